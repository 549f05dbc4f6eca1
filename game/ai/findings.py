"""What an engine can tell about a position, in forms that are the same under every rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import NamedTuple

from game.core.lines import live_windows, winning_cells
from game.core.position import Position, turn_order
from game.core.rules import Cell, Line


class Harm(IntEnum):
    """What a move that does not win gives away at once."""

    NONE = 0
    PREVIOUS_PLAYER_WINS = 1  # whatever the next player does
    NEXT_PLAYER_WINS = 2


def least_harmful(position: Position, harms: Mapping[Cell, Harm]) -> list[Cell]:
    """The moves that give away least. In a lost game a block still counts, since the winner must find another cell."""
    least = min(harms.values())
    cells = [cell for cell, harm in harms.items() if harm == least]
    if least is Harm.NONE:
        return cells
    threats = {cell for seat in turn_order(position)[1:] for cell in winning_cells(position, seat)}
    return [cell for cell in cells if cell in threats] or cells


class Tactic(Enum):
    """The kind of a win. Its value is stored in files, and so must not change."""

    LAST_MOVE = "last move"
    FORK = "fork"
    TRIPLE_THREAT = "triple threat"
    FREE_MOVE = "free move"  # the only kind that needs the opponents to block each other
    CHAIN = "chain of fours"
    QUIET = "quiet move"
    CAPTURE = "capture"  # any longer win under that rule
    DEFENCE = "defence"  # no win, but the move that stops one


@dataclass(frozen=True)
class Win:
    seat: int
    moves: int  # of the winner's own
    tactic: Tactic
    key: Cell | None  # its first move, if the winner is to move

    @property
    def words(self) -> str:
        if self.tactic in (Tactic.QUIET, Tactic.CAPTURE):
            return f"a sure win in {self.moves}"
        return "a win" if self.tactic is Tactic.LAST_MOVE else f"a {self.tactic.value}"


class Proof(NamedTuple):
    moves: int  # of the winner's own
    key: Cell | None  # its first move, if the winner is to move


@dataclass(frozen=True)
class Tactics:
    """Moves that are sure to decide a game without captures, spotted without a search."""

    overloads: tuple[tuple[Cell, ...], ...]  # by seat: those that make more winning cells than the others can block
    free_moves: tuple[Cell, ...] = ()  # the mover's forks, while the next player has to block the previous one
    gifts: tuple[Cell, ...] = ()  # the mover's single fours that give the next player a free move


@dataclass(frozen=True)
class Term:
    """A part of a player's score: so many things of one kind, each of the same worth."""

    seat: int
    kind: str  # "window", "pair" or "offer"
    count: int
    worth: float
    lines: tuple[Line, ...] = ()  # the cells of each, as far as they are on the board
    markers: int = 0  # in each window

    @property
    def points(self) -> float:
        return round(self.count * self.worth, 6)


@dataclass(frozen=True)
class Breakdown:
    """An evaluation, taken apart."""

    terms: list[Term]
    weights: list[float]  # of the seats' scores

    @property
    def scores(self) -> list[float]:
        seats = range(len(self.weights))
        return [round(sum(term.points for term in self.terms if term.seat == seat), 6) for seat in seats]


def window_terms(position: Position, worth: Sequence[int]) -> list[Term]:
    """A term for each seat's windows with each number of markers. `worth` goes by the markers that a window lacks."""
    line = position.rules.line
    live: dict[tuple[int, int], list[Line]] = {}  # by seat and markers
    for window, seat, gaps in live_windows(position):
        if seat is not None:
            live.setdefault((seat, line - len(gaps)), []).append(window)
    return [
        Term(seat, "window", len(found), worth[line - held], tuple(found), held)
        for (seat, held), found in sorted(live.items())
    ]
