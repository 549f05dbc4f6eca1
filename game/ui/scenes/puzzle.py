"""One puzzle being solved."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.coach.puzzles import Judge, Puzzle, daily_puzzle
from game.coach.remarks import say
from game.coach.wording import counted
from game.core.match import Match
from game.core.modes import marker
from game.core.rules import goal_words
from game.players.lineup import one_person_against
from game.players.worker import Thinker
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.ui.draw.layout import stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.exercise import ExerciseScene
from game.ui.scenes.scene import Navigator


class PuzzleScene(ExerciseScene):
    onward_label = "Next puzzle"

    def __init__(
        self, go: Navigator, profile: Profile, thinker: Thinker, puzzle: Puzzle, among: Sequence[Puzzle]
    ) -> None:
        rules, me = puzzle.rules, puzzle.position.turn
        players = one_person_against("hard", rules, me)
        match = Match(rules, players, moves=puzzle.moves, setup=len(puzzle.moves))
        super().__init__(go, thinker, match, Judge(me, puzzle.is_selfish), puzzle.win_in)
        self._store, self.puzzle, self._among = profile.store, puzzle, among
        self._open: Callable[[Puzzle], None] = lambda other: go.push(PuzzleScene(go, profile, thinker, other, among))
        today = profile.today()
        self._day = today if puzzle == daily_puzzle(today) else None
        self.title = "Today's puzzle" if self._day else puzzle.tactic.value.capitalize()
        defence = (
            ". Your opponents will block each other, too." if puzzle.is_selfish else ", whatever the defence does."
        )
        goal = f"You are {marker(rules, me)}. Get {goal_words(rules)} in {counted(puzzle.win_in, 'move')}"
        self.task = say(goal + (defence if puzzle.win_in > 1 else "."))
        self._tally = ""

    def progress(self) -> str:
        return f"{counted(self.moves_left, 'move')} left"

    def solved(self) -> None:
        with self._store.editing(Progress) as progress:
            progress.puzzles_solved = sorted({*progress.puzzles_solved, self.puzzle.id})
            self._tally = f"{counted(len(progress.puzzles_solved), 'puzzle')} so far"
            if self._day:
                progress.days_solved = sorted({*progress.days_solved, self._day.toordinal()})
                self._tally = f"A streak of {counted(progress.streak(self._day), 'day')}. There is a new one tomorrow."

    def retry(self) -> None:
        self._open(self.puzzle)

    def onward(self) -> None:
        """To the next one that is unsolved, if there is one."""
        among, solved = self._among, set(self._store.get(Progress).puzzles_solved)
        after = among.index(self.puzzle) + 1 if self.puzzle in among and not self._day else 0
        following = [*among[after:], *among[:after]]
        self._open(next((puzzle for puzzle in following if puzzle.id not in solved), following[0]))

    def draw_success(self, paint: Painter, area: FRect, words: str) -> None:
        cheer, tally = stack(area.inflate(0, 110 - area.h), 60, None, gap=0)
        paint.heading(words, cheer, 46, paint.theme.accent, CENTRE)
        paint.note(self._tally, tally, 17, CENTRE)
