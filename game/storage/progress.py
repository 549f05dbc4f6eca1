"""What the player has learned and solved."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from itertools import count
from typing import ClassVar

from game.ai import Tactic
from game.coach.mistakes import LESSONS
from game.coach.puzzles import LONGEST_PUZZLE, Puzzle
from game.coach.verdicts import Slip
from game.core.position import position_after
from game.core.rules import Cell, Rules

MOST_MISSED_WINS = 24  # the newest are kept
DAYS_KEPT = 400  # of tries at the daily puzzle, which is over a year


@dataclass
class MissedWin:
    """A puzzle from the player's own game."""

    rules: Rules
    moves: list[list[int]]
    win_in: int
    theme: str  # a Tactic's value

    def __post_init__(self) -> None:
        if self.puzzle.position.is_over or not 1 <= self.win_in <= LONGEST_PUZZLE:
            raise ValueError("there is no puzzle in it")

    @classmethod
    def of(cls, puzzle: Puzzle) -> "MissedWin":
        return cls(puzzle.rules, list(map(list, puzzle.moves)), puzzle.win_in, puzzle.tactic.value)

    @property
    def puzzle(self) -> Puzzle:
        return _puzzle_at(self.rules, tuple((row, col) for row, col in self.moves), self.win_in, self.theme)


@lru_cache(maxsize=2 * MOST_MISSED_WINS)  # the file is read on every return to the menu
def _puzzle_at(rules: Rules, moves: tuple[Cell, ...], win_in: int, theme: str) -> Puzzle:
    return Puzzle.at(position_after(rules, moves), win_in, Tactic(theme))


@dataclass
class DailyTries:
    day: int = 0  # as an ordinal
    misses: int = 0  # before it was solved
    was_shown: bool = False


@dataclass
class Progress:
    FILE: ClassVar = "progress.json"
    VERSION: ClassVar = 4  # it has the last two fields, and a missed win may be a missed "defence"

    puzzles_solved: list[str] = field(default_factory=list)
    lessons_seen: list[str] = field(default_factory=list)  # It may also name tips that the first release showed.
    days_solved: list[int] = field(default_factory=list)  # whose daily puzzle was solved on the day, as ordinals
    missed_wins: list[MissedWin] = field(default_factory=list)  # the newest first
    puzzle_skill: int = 20  # an index into the puzzles, from the easiest on
    best_rush: int = 0
    daily: DailyTries = field(default_factory=DailyTries)
    mistakes: dict[str, int] = field(default_factory=dict)  # how many of each kind, by the values of Slip
    earlier_days: list[DailyTries] = field(default_factory=list)  # so that a date that is set back hides no help

    def streak(self, today: date) -> int:
        """The days in a row whose puzzle was solved. Today's may still be to solve."""
        days = set(self.days_solved)
        day = today.toordinal()
        return _run_back_from(day if day in days else day - 1, days)

    @property
    def best_streak(self) -> int:
        days = set(self.days_solved)
        return max((_run_back_from(day, days) for day in days if day + 1 not in days), default=0)

    @property
    def commonest_mistake(self) -> Slip | None:
        """The commonest of the kinds of mistake that have a lesson."""
        made = [slip for slip in LESSONS if self.mistakes.get(slip.value, 0) > 0]
        return max(made, key=lambda slip: self.mistakes[slip.value], default=None)

    def note_tries(self, tries: DailyTries) -> None:
        others = [other for other in (self.daily, *self.earlier_days) if other.day not in (0, tries.day)]
        self.daily = tries
        self.earlier_days = others[:DAYS_KEPT]

    def note_mistakes(self, slips: Iterable[Slip], puzzles: Sequence[Puzzle]) -> None:
        for slip in slips:
            self.mistakes[slip.value] = self.mistakes.get(slip.value, 0) + 1
        new = [win for win in map(MissedWin.of, puzzles) if win not in self.missed_wins]
        self.missed_wins = [*new, *self.missed_wins][:MOST_MISSED_WINS]


def _run_back_from(day: int, days: set[int]) -> int:
    return next(length for length in count() if day - length not in days)
