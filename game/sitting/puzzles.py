"""The ways to meet puzzles: a stream that follows the player's skill, a rush, the daily one, and a list."""

import random
from collections.abc import Collection, Sequence
from datetime import date

from game.coach.puzzles import Puzzle, by_difficulty, daily_puzzle
from game.coach.wording import counted
from game.core.modes import TRIO
from game.storage.progress import DailyTries, Progress
from game.storage.store import Store

# A skill is an index among the puzzles by difficulty. These steps settle it where seven in ten are solved at once.
STEP_UP = 18
STEP_DOWN = 42
NEAREST = 12  # puzzles, from which one is drawn for a skill
RUSH_LIVES = 3
RUSH_STEP = 22  # in skill, for each puzzle that is solved
RUSH_SECONDS = 180
LEVELS = 20


class Course:
    """Keeps the open puzzle, and what its tries count for. By itself it goes through a list."""

    title = "Puzzle"
    allows_help = True  # the solution, and trying again
    lives: int | None = None
    seconds_left: float | None = None

    def __init__(self, store: Store, puzzle: Puzzle, among: Sequence[Puzzle] = ()) -> None:
        self._store = store
        self.puzzle = puzzle
        self._among = among
        self.status = ""  # how it is going
        self.to_share = ""  # a result that gives nothing away

    @property
    def onward_label(self) -> str:
        return "Next puzzle"

    @property
    def is_over(self) -> bool:
        return self.lives == 0 or self.seconds_left == 0

    def spend(self, seconds: float) -> None:
        """The puzzle has been in view for so long."""

    def note_help(self) -> None:
        pass

    def note_miss(self) -> None:
        pass

    def note_solved(self) -> None:
        with self._store.editing(Progress) as progress:
            progress.puzzles_solved = sorted({*progress.puzzles_solved, self.puzzle.id})

    def following(self) -> "Course":
        """At the next puzzle that is unsolved, if there is one."""
        solved = set(self._store.get(Progress).puzzles_solved)
        after = self._among.index(self.puzzle) + 1
        rest = [*self._among[after:], *self._among[:after]]
        return Course(self._store, next((one for one in rest if one.id not in solved), rest[0]), self._among)


def _near(skill: int, seen: Collection[str], rng: random.Random) -> Puzzle:
    puzzles = by_difficulty()
    indexes = sorted(range(len(puzzles)), key=lambda index: (puzzles[index].id in seen, abs(index - skill)))
    return puzzles[rng.choice(indexes[:NEAREST])]


def _first_puzzle() -> Puzzle:
    """The easiest puzzles are mostly of Blitz, but a newcomer knows only Trio."""
    return next(puzzle for puzzle in by_difficulty() if puzzle.rules == TRIO.rules and puzzle.win_in > 1)


class Stream(Course):
    """Only the first try at each puzzle moves the skill."""

    title = "Puzzles"

    def __init__(self, store: Store, rng: random.Random, seen: Collection[str] = ()) -> None:
        progress = store.get(Progress)
        known = {*progress.puzzles_solved, *seen}
        is_new = not known and progress.puzzle_skill == Progress().puzzle_skill
        super().__init__(store, _first_puzzle() if is_new else _near(progress.puzzle_skill, known, rng))
        self._rng = rng
        self._seen = {*seen, self.puzzle.id}
        self._is_counted = False
        self._show(progress)

    def _show(self, progress: Progress) -> None:
        level = 1 + LEVELS * self._within_range(progress.puzzle_skill) // len(by_difficulty())
        self.status = f"Level {level} of {LEVELS}"

    def _within_range(self, skill: int) -> int:
        return max(0, min(skill, len(by_difficulty()) - 1))

    def _count(self, step: int) -> None:
        if not self._is_counted:
            self._is_counted = True
            with self._store.editing(Progress) as progress:
                progress.puzzle_skill = self._within_range(progress.puzzle_skill + step)
            self._show(progress)

    def note_help(self) -> None:
        self._count(-STEP_DOWN)

    def note_miss(self) -> None:
        self._count(-STEP_DOWN)

    def note_solved(self) -> None:
        with self._store.together():
            super().note_solved()
            self._count(STEP_UP)

    def following(self) -> Course:
        return Stream(self._store, self._rng, self._seen)


class Rush(Course):
    """Ever harder puzzles, for three minutes or until three have been missed. To pass one over is to miss it."""

    title = "Rush"
    allows_help = False
    lives: int
    seconds_left: float

    def __init__(self, store: Store, rng: random.Random) -> None:
        super().__init__(store, _near(0, (), rng))
        self._rng = rng
        self._seen = {self.puzzle.id}
        self._is_open = True
        self.lives = RUSH_LIVES
        self.seconds_left = RUSH_SECONDS
        self.solved = self.streak = 0
        self._best = store.get(Progress).best_rush
        self._show()

    def _show(self) -> None:
        self.status = f"{self.solved} solved, " + ("a new best!" if self.solved > self._best else f"best {self._best}")
        self.status += f", {self.streak} in a row" if self.streak > 1 else ""
        self.title = "Rush over" if self.is_over else "Rush"

    def spend(self, seconds: float) -> None:
        if not self.is_over:
            self.seconds_left = max(0.0, self.seconds_left - seconds)
            self._show()

    @property
    def onward_label(self) -> str:
        if self.is_over:
            return "New rush"
        return "Pass, for a life" if self._is_open else "Next puzzle"

    def note_miss(self) -> None:
        self.lives -= 1
        self.streak = 0
        self._is_open = False
        self._show()

    def note_solved(self) -> None:
        self.solved += 1
        self.streak += 1
        self._is_open = False
        with self._store.together():
            super().note_solved()
            with self._store.editing(Progress) as progress:
                progress.best_rush = max(progress.best_rush, self.solved)
        self._show()

    def following(self) -> Course:
        if self.is_over:
            return Rush(self._store, self._rng)
        if self._is_open:
            self.note_miss()
        if self.lives:
            self.puzzle = _near(RUSH_STEP * self.solved, self._seen, self._rng)
            self._is_open = True
            self._seen.add(self.puzzle.id)
        return self


class Daily(Course):
    """It counts for the day on which it was opened."""

    title = "Today's puzzle"

    def __init__(self, store: Store, day: date, rng: random.Random) -> None:
        super().__init__(store, daily_puzzle(day))
        self._day = day
        self._rng = rng
        self._show(store.get(Progress))

    def _tries(self, progress: Progress) -> DailyTries:
        day = self._day.toordinal()
        return next((tries for tries in (progress.daily, *progress.earlier_days) if tries.day == day), DailyTries())

    def _show(self, progress: Progress) -> None:
        tries = self._tries(progress)
        self.status = f"{counted(tries.misses, 'wrong answer')} so far" if tries.misses else "First try"
        if self._day.toordinal() in progress.days_solved:
            how = _how_it_was_solved(tries)
            streak = f"a streak of {counted(progress.streak(self._day), 'day')}"
            squares = "\N{LARGE RED SQUARE}" * min(9, tries.misses) + "\N{LARGE GREEN SQUARE}"
            self.status = f"Solved {how}, {streak}"
            self.to_share = f"Tic-Tac-Trio puzzle of {self._day}: {squares} solved {how}, {streak}"

    def _note(self, misses: int = 0, was_shown: bool = False, is_solved: bool = False) -> None:
        day = self._day.toordinal()
        with self._store.editing(Progress) as progress:
            if day not in progress.days_solved:
                tries = self._tries(progress)
                progress.note_tries(DailyTries(day, tries.misses + misses, tries.was_shown or was_shown))
                if is_solved:
                    progress.days_solved = sorted([*progress.days_solved, day])
        self._show(progress)

    def note_help(self) -> None:
        self._note(was_shown=True)

    def note_miss(self) -> None:
        self._note(misses=1)

    def note_solved(self) -> None:
        with self._store.together():
            super().note_solved()
            self._note(is_solved=True)

    def following(self) -> Course:
        return Stream(self._store, self._rng)


def _how_it_was_solved(tries: DailyTries) -> str:
    if tries.was_shown:
        return "with help"
    return f"on try {tries.misses + 1}" if tries.day else "earlier"
