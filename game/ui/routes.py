"""How to get to each scene. Scenes come here, and so need not import each other."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ai.decision import Decision
from game.arcade.run import Arcade, Run
from game.match import Match
from game.ui.board_view import BoardView
from game.ui.scene import Scene
from game.ui.scenes.games import GamesScene
from game.ui.scenes.ladder import LadderScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.overlays import HelpScene, QuestionScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.puzzle import PuzzleScene
from game.ui.scenes.puzzles import PuzzlesScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.result import ArcadeResultScene, FreeResultScene
from game.ui.scenes.scores import ScoresScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.why import WhyScene
from game.ui.sittings import ArcadeSitting, FreeSitting, Sitting

if TYPE_CHECKING:
    from game.ui.app import App


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app

    def seed(self) -> int:
        return self._app.rng.getrandbits(32)

    def menu(self) -> Scene:
        return MenuScene(self._app)

    def _from_menu(self, *scenes: Scene) -> None:
        self._app.show(self._app.scenes[0], *scenes)

    def new_game(self) -> None:
        choices = self._app.choices
        if self._app.library.to_continue():
            self._app.toasts.add("Your unfinished game will be kept in Games", urgent=True)
        self.play_on(Match(choices.rules, choices.lineup, self.seed()))

    def play_on(self, match: Match) -> None:
        self.play(FreeSitting(self._app.library, match, self._app.choices.seconds))

    def continue_game(self) -> None:
        library = self._app.library
        if found := library.to_continue():
            name, game = found
            self.play(FreeSitting(library, game.match, game.seconds, library.take_over(name)))
        else:
            self._app.toasts.add("That game has been finished in another window.", urgent=True)
            self._from_menu()

    def play(self, sitting: FreeSitting) -> None:
        self._from_menu(PlayScene(self._app, sitting))

    def result(self, sitting: Sitting, board: BoardView) -> None:
        app = self._app
        scene = (
            FreeResultScene(app, sitting, board)
            if isinstance(sitting, FreeSitting)
            else ArcadeResultScene(app, sitting, board)
        )
        app.swap(scene, fade=False)

    def why(self, match: Match, decisions: dict[int, Decision]) -> None:
        self._app.push(WhyScene(self._app, match, decisions))

    def replay(self, match: Match, review: bool = False) -> None:
        below = self._app.scenes[:-1] if isinstance(self._app.scene, ReplayScene) else self._app.scenes
        self._app.show(*below, ReplayScene(self._app, match, review))

    def arcade(self, run: Run | None = None) -> None:
        run = run or self._app.store.get(Arcade).run or Run(self.seed())
        self._from_menu(ScoresScene(self._app, run) if run.is_over else LadderScene(self._app, run))

    def stage(self, run: Run) -> None:
        self._from_menu(PlayScene(self._app, ArcadeSitting(self._app.store, self._app.library, run)))

    def scores(self) -> None:
        self._app.push(ScoresScene(self._app, None))

    def puzzles(self) -> None:
        self._app.push(PuzzlesScene(self._app))

    def puzzle(self, index: int) -> None:
        self._app.show(*self._app.scenes[:2], PuzzleScene(self._app, index))

    def games(self) -> None:
        self._app.push(GamesScene(self._app))

    def setup(self) -> None:
        self._app.push(SetupScene(self._app))

    def settings(self) -> None:
        self._app.push(SettingsScene(self._app))

    def help(self) -> None:
        if isinstance(self._app.scene, HelpScene):
            self._app.pop()
        else:
            self._app.push(HelpScene(self._app))

    def ask(self, question: str, answer: str, action: Callable[[], object]) -> None:
        self._app.push(QuestionScene(self._app, question, answer, action))
