"""The scenes that many others lead to. Here each is handed what it needs."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.activity.activity import Activity, Services
from game.activity.free import FreeGame
from game.activity.puzzle import PuzzleExercise
from game.activity.stage import StageGame
from game.activity.view import Action
from game.ai import Decision
from game.core.match import Match
from game.core.position import Position
from game.core.series import Series
from game.players.worker import Thinker
from game.sitting.arcade import ArcadeSitting
from game.sitting.free import FreeSitting
from game.sitting.puzzles import Course
from game.sitting.reviews import Reviews
from game.storage.profile import Profile
from game.ui.clipboard import copy_text
from game.ui.opening import Opener
from game.ui.scenes.arcade.choosing import open_arcade
from game.ui.scenes.bots import with_consent
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.overlays import HelpScene, QuestionScene
from game.ui.scenes.playing import PlayingScene
from game.ui.scenes.puzzles import PuzzlesScene
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.scene import Navigator
from game.ui.scenes.school import SchoolScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.starting import play_on
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.lab.state import LabState


class Routes(Navigator):
    def __init__(
        self,
        screen: Screen,
        fade: Callable[[], None],
        profile: Profile,
        thinker: Thinker,
        reviews: Reviews,
        log: Callable[[str], None],
    ) -> None:
        super().__init__(screen, fade)
        self.services = Services(self, profile, thinker, reviews, log)
        self._profile = profile
        self._thinker = thinker
        self._lab: LabState | None = None  # from when it is first opened until the window closes
        self._quit_question: QuestionScene | None = None
        self.has_quit = False
        self.opener = Opener(self, profile, thinker)
        self.show(MenuScene(self, profile, thinker))

    def quit(self) -> None:
        """Whatever could not be saved is tried once more, and is dropped only if the player says so."""
        store = self._profile.store
        if store.save_again():
            self._end()
        elif self.scene is not self._quit_question:  # One click on the window's cross sends two events.
            question = f"Your latest progress cannot be saved ({store.fault}). Quit, and lose it?"
            retry = "Try again", self._try_quitting_again
            self._quit_question = QuestionScene(self, question, "Quit anyway", self._end, retry, way_back="Stay")
            self.push(self._quit_question)

    def _try_quitting_again(self) -> None:
        self.quit()
        if not self.has_quit:
            self.screen.toasts.add("Saving failed again.", urgent=True)

    def _end(self) -> None:
        self.has_quit = True

    def notify(self, words: str) -> None:
        self.screen.toasts.add(words, urgent=True)

    def ask(self, question: str, answers: Sequence[Action], way_back: str = "Cancel") -> None:
        *others, last = ((answer.label, answer.do) for answer in answers)
        self.push(QuestionScene(self, question, *last, *others, way_back=way_back))

    def copy(self, text: str, notice: str) -> None:
        self.notify(copy_text(text, notice))

    def begin(self, activity: Activity) -> None:
        self.push(PlayingScene(self, activity))

    def play(self, sitting: FreeSitting | ArcadeSitting) -> None:
        """Every game starts here, so no bot's file runs unasked."""

        def start() -> None:
            if isinstance(sitting, ArcadeSitting):
                self.from_menu(PlayingScene(self, StageGame(self.services, sitting)))
            else:
                lab = [scene for scene in self.scenes if scene.is_in_lab][:1]
                self.from_menu(*lab, PlayingScene(self, FreeGame(self.services, sitting)))

        with_consent(self, sitting.bot_files, self._profile.bots_allowed, start)

    def new_game(self, match: Match, series: Series) -> None:
        play_on(self, self._profile, match, series)

    def review(self, match: Match, decisions: Mapping[int, Decision] | None = None, at: int | None = None) -> None:
        scene = ReviewScene(self, self._profile, match, decisions or {}, self.services.reviews.of(match))
        scene.jump(len(match.steps) if at is None else at)
        scene.awaits_moment = at is None
        scene.keeps_the_secret = at == match.setup < len(match.steps)
        self.push(scene)

    def look_back(self, match: Match, decisions: Mapping[int, Decision]) -> None:
        self.push(ReviewScene(self, self._profile, match, decisions, reviewing=None))

    def school(self) -> None:
        self.push(SchoolScene(self, self._profile))

    def arcade(self) -> None:
        open_arcade(self, self._profile)

    def own_puzzles(self) -> None:
        def solve(course: Course) -> None:
            self.begin(PuzzleExercise(self.services, course))

        self.push(PuzzlesScene(self, self._profile.store, solve))

    def settings(self) -> None:
        self.push(SettingsScene(self, self._profile))

    def keys(self) -> None:
        self.push(HelpScene(self))

    def lab(self, position: Position | None = None, bot: Path | None = None) -> None:
        from game.lab.state import LabState  # the lab is slow to load, and the first frame does not need it
        from game.ui.scenes.lab.position import LabScene

        self._lab = self._lab or LabState()
        self._lab.bot = bot or self._lab.bot
        if position:
            self._lab.load(position)
        below = list(self.scenes)
        while below[-1].is_in_lab:
            below.pop()
        self.show(*below, LabScene(self, self._profile, self._thinker, self._lab))

    def why_there(self, match: Match, number: int) -> None:
        from game.ui.scenes.lab.thought import ThoughtScene  # slow to load, like the rest of the lab

        self.push(ThoughtScene(self, self._thinker, match, number))

    def open(self, source: Path | None) -> None:
        if source:
            self.opener.open(source)
        else:
            self.opener.paste()
