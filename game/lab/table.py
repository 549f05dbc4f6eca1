"""An evaluation, ours or a bot's, as rows that add up to its value. The terminal, the lab and its picture show them."""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import NamedTuple

from game.ai import Breakdown, Term
from game.bots.source import LARGE_VALUE
from game.bots.terms import NamedTerms
from game.coach.wording import counted
from game.core.modes import marker
from game.core.rules import Cell, Rules
from game.system.plain import plain

DECIMALS = 3  # as many as it takes to check the sum by hand
LONGEST_NAME = 48  # letters of a bot's term, so that its row fits a line
REMAINDER = "The rest of evaluate"
SCALING = "The rest, and scaling down"


class Row(NamedTuple):
    words: str
    points: float
    factor: str = ""  # by which the number in `words` is multiplied
    seat: int | None = None  # whose score it is a part of. The rows without one add up to the value.
    cells: tuple[Cell, ...] = ()

    @property
    def amount(self) -> str:
        return signed(self.points) if self.seat is None else unsigned(self.points)


def signed(points: float) -> str:
    return f"{round(points, DECIMALS) + 0.0:+}"  # adding 0.0 turns -0.0 into 0.0


def unsigned(points: float) -> str:
    return signed(points).removeprefix("+").removesuffix(".0")


def table(rules: Rules, parts: Breakdown | NamedTerms, value: float) -> list[Row]:
    return list(_built_in_rows(rules, parts) if isinstance(parts, Breakdown) else _named_rows(parts, value))


def remainder(parts: NamedTerms, value: float) -> float:
    """What a bot's `evaluate` counts and its terms do not."""
    return round(value - fsum(term.points for term in parts.terms), 9) + 0.0


def page(rows: Sequence[Row], first: int, room: int) -> list[Row]:
    """The rows of a bot's that fit from `first` on. The others are summed in the last, so that it still adds up."""
    if len(rows) <= room:
        return list(rows)
    others = [*rows[:first], *rows[first + room - 1 :]]
    summed = Row(counted(len(others), "other term"), fsum(row.points for row in others))
    return [*rows[first : first + room - 1], summed]


def _built_in_rows(rules: Rules, parts: Breakdown) -> Iterator[Row]:
    for seat, (score, weight) in enumerate(zip(parts.scores, parts.weights, strict=True)):
        yield from (_term_row(term) for term in parts.terms if term.seat == seat)
        yield Row(f"{marker(rules, seat)}'s score of {unsigned(score)}", score * weight, signed(weight))


def _term_row(term: Term) -> Row:
    if term.kind == "pair":  # each is worth more than the last, so there is no one factor
        return Row(f"{counted(term.count, 'pair')} taken", term.points, seat=term.seat)
    windows = f"{counted(term.count, 'window')} with {counted(term.markers, 'marker')}"
    words = windows if term.kind == "window" else f"{counted(term.count, 'capture')} on offer"
    return Row(words, term.points, unsigned(term.worth), term.seat)


def _named_rows(parts: NamedTerms, value: float) -> Iterator[Row]:
    for term in parts.terms:
        name = plain(term.name) or "(no name)"
        if len(name) > LONGEST_NAME:
            name = f"{name[: LONGEST_NAME - 3]}..."
        yield Row(name, term.points, cells=term.cells)
    rest = remainder(parts, value)
    if not parts.why_none and round(rest, DECIMALS):
        yield Row(SCALING if abs(value) > LARGE_VALUE else REMAINDER, rest)
