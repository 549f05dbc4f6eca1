"""The scenes, front one last, and how each is reached. Here each is handed what it needs."""

import os
import random
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.arcade.run import Arcade, Run
from game.coach.puzzles import Puzzle, all_puzzles, daily_puzzle
from game.core.match import Match
from game.core.player import HUMAN, LONGEST_NAME, Player, checked_name
from game.core.position import Position
from game.lab.state import LabState
from game.net.links import link_in
from game.players.lineup import is_bot_file, players_labelled, players_typed
from game.players.roster import USUAL_LEVEL
from game.players.worker import Job, Task, Thinker
from game.records.common import Record, RecordError
from game.records.files import WRITERS, read_dropped, read_pasted
from game.sitting.arcade import ArcadeSitting
from game.sitting.free import FreeSitting
from game.sitting.reviews import Reviews
from game.sitting.sitting import Sitting
from game.storage.friends import UNNAMED, Friends
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.system.folders import documents_folder
from game.system.plain import plain
from game.ui.clipboard import pasted_text
from game.ui.draw.layout import Point
from game.ui.scenes.cast import CastScene
from game.ui.scenes.files import FilesScene
from game.ui.scenes.friends.setup import FriendsScene
from game.ui.scenes.friends.typing import TypingScene
from game.ui.scenes.games import GamesScene
from game.ui.scenes.lab.position import LabScene
from game.ui.scenes.lab.search import SearchScene
from game.ui.scenes.lab.size import SizeScene
from game.ui.scenes.lab.trial import TrialScene
from game.ui.scenes.ladder import LadderScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.overlays import HelpScene, MoreScene, QuestionScene, RunFileScene, SeatScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.puzzle import PuzzleScene
from game.ui.scenes.puzzles import PuzzlesScene
from game.ui.scenes.record import RecordScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.result import ArcadeResultScene, FreeResultScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.school import LessonScene, SchoolScene
from game.ui.scenes.scores import ScoresScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.ways import Prompt
from game.ui.scenes.why import WhyScene
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView


class Routes:
    def __init__(
        self,
        screen: Screen,
        profile: Profile,
        thinker: Thinker,
        rng: random.Random,
        fade: Callable[[], None],
        log: Callable[[str], None],
    ) -> None:
        self._screen, self._profile, self._thinker, self._rng = screen, profile, thinker, rng
        self._fade, self._log = fade, log
        self._reading: Task[Record] | None = None
        self._lab: LabState | None = None  # from the first visit to the lab until the window closes
        self._reviews = Reviews(thinker, profile.store)
        self.has_quit = False
        self.scenes: list[Scene] = [MenuScene(screen, self, profile, thinker)]
        self.scene.enter()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def _show(self, *scenes: Scene, fade: bool = True) -> None:
        self.scene.leave()
        for scene in self.scenes:
            if scene not in scenes:
                scene.close()
        self.scenes = list(scenes)
        if fade:
            self._fade()
        self._screen.redraw()
        self.scene.enter()

    def _push(self, scene: Scene) -> None:
        self._show(*self.scenes, scene)

    def _replace(self, scene: Scene, fade: bool = True) -> None:
        self._show(*self.scenes[:-1], scene, fade=fade)

    def _push_once(self, scene: Scene) -> None:
        """In place of one of its own kind, so that Back does not lead through them all."""
        (self._replace if type(scene) is type(self.scene) else self._push)(scene)

    def _from_menu(self, *scenes: Scene) -> None:
        self._show(self.scenes[0], *scenes)

    def back(self) -> None:
        self._show(*self.scenes[:-1])

    def quit(self) -> None:
        self.has_quit = True

    def seed(self) -> int:
        return self._rng.getrandbits(32)

    def ask(self, question: str, answer: str, action: Callable[[], object]) -> None:
        self._push(QuestionScene(self._screen, self, self.scene, question, answer, action))

    def new_game(self) -> None:
        choices, older = self._profile.choices, self._profile.library.to_continue()
        if older and older[1].match.has_begun:
            self._screen.toasts.add("Your unfinished game will be kept in Games", urgent=True)
        self.play_on(Match(choices.rules, players_typed(choices.lineup), self.seed()))

    def continue_game(self) -> None:
        if sitting := FreeSitting.continued(self._profile):
            self.play(sitting)
        else:
            self._screen.toasts.add("That game has been finished in another window.", urgent=True)
            self._from_menu()

    def play_on(self, match: Match) -> None:
        self.play(FreeSitting(self._profile, match, self._profile.choices.seconds))

    def play_from(self, position: Position, opponent: Player | None = None) -> None:
        """The player takes the side to move, against the menu's level unless an opponent is given."""
        level, seats = self._profile.choices.level or USUAL_LEVEL, range(position.rules.players)
        players = players_labelled([HUMAN if seat == position.turn else level for seat in seats])
        seated = [opponent if opponent and player.is_computer else player for player in players]
        self.play_on(Match(position.rules, seated, self.seed(), start=position))

    def play(self, sitting: Sitting) -> None:
        """Every game starts here, so this is where a saved game is kept from running a file unasked."""
        allowed = self._profile.bots_allowed
        if file := next((file for file in sitting.bot_files if file not in allowed), None):

            def agree() -> None:
                allowed.add(file)
                self.play(sitting)

            self._push(RunFileScene(self._screen, self, self.scene, file, agree))
            return
        lab = [scene for scene in self.scenes if isinstance(scene, LabScene)][-1:]
        self._from_menu(*lab, PlayScene(self._screen, self, self._profile, self._thinker, sitting, self._log))

    def result(self, sitting: Sitting, board: BoardView) -> None:
        review = self._reviews.of(sitting.match, is_own=True) if sitting.match.human_seats else None
        if isinstance(sitting, FreeSitting):
            is_unschooled = not self._profile.store.get(Progress).lessons_done
            self._replace(FreeResultScene(self._screen, self, sitting, board, review, is_unschooled), fade=False)
        elif isinstance(sitting, ArcadeSitting):
            self._replace(ArcadeResultScene(self._screen, self, sitting, board, review), fade=False)

    def why(self, sitting: Sitting, number: int | None = None) -> None:
        self._push(WhyScene(self._screen, self, self._thinker, sitting, number))

    def replay(self, match: Match, review: bool = False, at: int | None = None) -> None:
        scene = ReplayScene(self._screen, self, self._reviews, match, self._profile.choices.level or USUAL_LEVEL)
        if review:
            scene.start_review()
        if at is not None:
            scene.jump(at)
        self._push_once(scene)

    def paste(self) -> None:
        try:
            if link := link_in(pasted := pasted_text()):
                self.room(link)
            else:
                self._read(partial(read_pasted, pasted))
        except RecordError as error:
            self._screen.toasts.add(str(error), urgent=True)

    def open(self, path: Path, point: Point | None = None) -> None:
        """A file that was chosen, or dropped at `point`."""
        if not is_bot_file(path.name):
            self._read(partial(read_dropped, path))
        elif point and (seat := self.scene.seat_at(point)) is not None and seat < len(self._profile.choices.lineup):
            self._seat_bot(seat, path)
        else:
            rules, take = self._profile.choices.rules, partial(self._seat_bot, path=path)
            self._push(SeatScene(self._screen, self, self.scene, plain(path.name), rules, take))

    def _seat_bot(self, seat: int, path: Path) -> None:
        self._profile.take_seat(seat, os.path.abspath(path))
        if not isinstance(self.scene, SetupScene):
            self._from_menu(SetupScene(self._screen, self, self._profile))

    def choose_game(self) -> None:
        self._push(FilesScene(self._screen, self, "Open a position", WRITERS, documents_folder(), self.open))

    def choose_bot(self, seat: int) -> None:
        here = Path(os.path.abspath(os.curdir))
        self._push(FilesScene(self._screen, self, "Choose a bot", [".py"], here, partial(self._seat_bot, seat)))

    def _read(self, job: Job[Record]) -> None:
        """In the worker, so that no file holds up a frame."""
        if self._reading:
            self._reading.cancel()
        self._reading = self._thinker.submit(job, urgent=True)

    def update(self) -> None:
        if self._reading and self._reading.done:
            task, self._reading = self._reading, None
            if task.result:
                self.show_record(task.result)
            else:
                self._screen.toasts.add(task.error, urgent=True)
        self._reviews.poll()
        self.scene.update()

    def show_record(self, record: Record) -> None:
        match = record.match
        if len(match.position.moves) == match.setup or isinstance(self.scene, LabScene | SearchScene):
            self.lab(match.position)
        else:
            self.replay(match)
        for note in record.notes:
            self._screen.toasts.add(note)

    @property
    def lab_state(self) -> LabState:
        self._lab = self._lab or LabState()
        return self._lab

    def lab(self, position: Position | None = None) -> None:
        if position:
            self.lab_state.load(position)
        below = list(self.scenes)
        while isinstance(below[-1], LabScene | SearchScene | SizeScene | TrialScene):
            below.pop()
        self._show(*below, LabScene(self._screen, self, self._thinker, self.lab_state))

    def lab_search(self) -> None:
        self._push(SearchScene(self._screen, self, self._thinker, self.lab_state))

    def lab_size(self) -> None:
        self._push(SizeScene(self._screen, self, self.lab_state))

    def lab_trial(self) -> None:
        self._push(TrialScene(self._screen, self, self.scene, self._thinker, self.lab_state))

    def arcade(self) -> None:
        store = self._profile.store
        run = store.get(Arcade).run or Run(self.seed())
        self._from_menu((ScoresScene if run.is_over else LadderScene)(self._screen, self, store, run))

    def stage(self, run: Run) -> None:
        self.play(ArcadeSitting(self._profile, run))

    def scores(self) -> None:
        self._push(ScoresScene(self._screen, self, self._profile.store, None))

    def puzzles(self) -> None:
        self._push(PuzzlesScene(self._screen, self, self._profile.store))

    def puzzle(self, puzzle: Puzzle, among: Sequence[Puzzle]) -> None:
        self._push_once(PuzzleScene(self._screen, self, self._profile, self._thinker, puzzle, among))

    def daily_puzzle(self) -> None:
        self.puzzle(daily_puzzle(self._profile.today()), all_puzzles())

    def school(self) -> None:
        self._push(SchoolScene(self._screen, self, self._profile.store))

    def lesson(self, index: int, step: int = 0) -> None:
        self._push_once(LessonScene(self._screen, self, self._profile.store, self._thinker, index, step))

    def record(self) -> None:
        self._push(RecordScene(self._screen, self, self._profile))

    def friends(self) -> None:
        self._push(FriendsScene(self._screen, self, self._profile))

    def type_in(self, prompt: Prompt) -> None:
        self._push(TypingScene(self._screen, self, self.scene, prompt))

    def room(self, link: str | None) -> None:
        """Joins by a link, or else hosts. The others need a name to know the user by."""
        store = self._profile.store

        def named(name: str) -> None:
            with store.editing(Friends) as friends:
                friends.names[0] = name
            self._enter_room(link)

        if store.get(Friends).names[0] == UNNAMED[0]:
            self.type_in(Prompt("What is your name?", "", LONGEST_NAME, checked_name, named))
        else:
            self._enter_room(link)

    def _enter_room(self, link: str | None) -> None:
        self._from_menu(FriendsScene(self._screen, self, self._profile))  # which leaves any other room first
        try:
            from game.net.joined_room import JoinedRoom  # only now, which keeps the start quick
            from game.ui.scenes.friends.room import RoomScene

            self._push(RoomScene(self._screen, self, JoinedRoom(self._profile, link), self._profile.choices.custom))
        except ModuleNotFoundError as error:
            self._screen.toasts.add(
                f"This needs the package {error.name}. The README says how to install.", urgent=True
            )
        except OSError as error:
            self._screen.toasts.add(f"No room can be opened: {error.strerror or error}.", urgent=True)

    def guests(self) -> None:
        from game.ui.scenes.friends.room import GuestsScene, RoomScene

        assert isinstance(self.scene, RoomScene)
        self._push(GuestsScene(self._screen, self, self.scene))

    def more(self) -> None:
        self._push(MoreScene(self._screen, self, self.scene))

    def cast(self, seat: int) -> None:
        self._push(CastScene(self._screen, self, self._profile, seat))

    def games(self) -> None:
        self._push(GamesScene(self._screen, self, self._profile.library))

    def setup(self) -> None:
        self._push(SetupScene(self._screen, self, self._profile))

    def settings(self) -> None:
        self._push(SettingsScene(self._screen, self, self._profile))

    def help(self) -> None:
        if isinstance(self.scene, HelpScene):
            self.back()
        else:
            self._push(HelpScene(self._screen, self, self.scene))
