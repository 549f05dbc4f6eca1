"""How to get to each scene. Scenes come here, and so need not import each other."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ai.decision import Decision
from game.arcade.run import Arcade, Run
from game.match import Match
from game.player import players_labelled
from game.sitting.arcade import ArcadeSitting
from game.sitting.free import FreeSitting
from game.sitting.sitting import Sitting
from game.ui.scenes.games import GamesScene
from game.ui.scenes.ladder import LadderScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.overlays import HelpScene, QuestionScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.puzzle import PuzzleScene
from game.ui.scenes.puzzles import PuzzlesScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.result import ArcadeResultScene, FreeResultScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.scores import ScoresScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.why import WhyScene
from game.ui.widgets.board_view import BoardView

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
        profile = self._app.profile
        if (older := profile.library.to_continue()) and older[1].match.position.moves:
            self._app.toasts.add("Your unfinished game will be kept in Games", urgent=True)
        self.play_on(Match(profile.choices.rules, players_labelled(profile.choices.lineup), self.seed()))

    def play_on(self, match: Match) -> None:
        self.play(FreeSitting(self._app.profile, match, self._app.profile.choices.seconds))

    def continue_game(self) -> None:
        if sitting := FreeSitting.continued(self._app.profile):
            self.play(sitting)
        else:
            self._app.toasts.add("That game has been finished in another window.", urgent=True)
            self._from_menu()

    def play(self, sitting: Sitting) -> None:
        self._from_menu(PlayScene(self._app, sitting))

    def result(self, sitting: Sitting, board: BoardView) -> None:
        app = self._app
        if isinstance(sitting, FreeSitting):
            app.swap(FreeResultScene(app, sitting, board), fade=False)
        elif isinstance(sitting, ArcadeSitting):
            app.swap(ArcadeResultScene(app, sitting, board), fade=False)

    def why(self, match: Match, decisions: dict[int, Decision], number: int | None = None) -> None:
        self._app.push(WhyScene(self._app, match, decisions, number))

    def replay(self, match: Match, review: bool = False) -> None:
        below = self._app.scenes[:-1] if isinstance(self._app.scene, ReplayScene) else self._app.scenes
        self._app.show(*below, ReplayScene(self._app, match, review))

    def arcade(self, run: Run | None = None) -> None:
        run = run or self._app.profile.store.get(Arcade).run or Run(self.seed())
        self._from_menu(ScoresScene(self._app, run) if run.is_over else LadderScene(self._app, run))

    def stage(self, run: Run) -> None:
        self.play(ArcadeSitting(self._app.profile, run))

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
