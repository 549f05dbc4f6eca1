"""The static evaluation: how good a position looks without searching. Designed by hand.

A *window* is a run of `line` cells. It is *live* for a player while it holds that player's markers
and nobody else's. A player's *score* is the sum of what their live windows are worth, and the
*value* of a position weighs the scores. docs/evaluation.md justifies each weight and works through
an example. The textbook search calls `evaluate`; the fast one keeps the same sums move by move.
"""

from dataclasses import dataclass

from game.core.lines import live_windows
from game.core.player import Weights
from game.core.position import Position
from game.core.rules import Line, checked_seat

# What a live window is worth, by the number of markers that it still lacks.
WINDOW_WORTH = (
    5000,  # none: the line is complete. It only orders moves, since a win ends the search.
    180,  # one: a threat that costs an opponent a move.
    32,  # two: one move from a threat. An open three lies in up to three such windows.
    8,  # three: raw material. Two that cross are how forks begin.
    2,  # four: room to grow, which draws the first moves to the centre.
    1,  # five: the same, when the line is six long.
)

# Scores are weighed in tenths, so that the fast search can stay with whole numbers.
FULL_WEIGHT = 10
INITIATIVE_WEIGHT = 12  # in a duel, the lines of the side to move count a fifth more
CAUTION = 1  # with three players, an opponent's lines count a tenth: spoiling them helps the third player too


def evaluate(position: Position, me: int) -> float:
    """The value of `position` for the seat `me`. The higher, the better."""
    return evaluate_with(BUILT_IN, position, checked_seat(position.rules, me))


BUILT_IN = Weights(WINDOW_WORTH)


def evaluate_with(tried: Weights, position: Position, me: int) -> float:
    weighed = seat_weights(tried, position.rules.players, me, position.turn)
    pairs = zip(weighed, scores(position, tried.worth), strict=True)
    return sum(weight * score for weight, score in pairs) / FULL_WEIGHT


def seat_weights(tried: Weights, players: int, me: int, turn: int) -> list[float]:
    usual = usual_share(players)
    share = usual if tried.share is None else tried.share
    return [weight if weight > 0 else weight * share / usual for weight in weights(players, me, turn)]


def usual_share(players: int) -> int:
    return CAUTION if players == 3 else FULL_WEIGHT


def weights(players: int, me: int, turn: int, caution: int = CAUTION) -> list[int]:
    """How much each seat's score counts for `me`, in tenths, with `turn` to move."""
    if players == 2:
        own, other = (INITIATIVE_WEIGHT, FULL_WEIGHT) if turn == me else (FULL_WEIGHT, INITIATIVE_WEIGHT)
    else:
        own, other = FULL_WEIGHT, caution
    return [own if seat == me else -other for seat in range(players)]


def scores(position: Position, worth: tuple[int, ...] = WINDOW_WORTH) -> list[int]:
    """By seat."""
    found = terms(position, worth)
    return [sum(term.points for term in found if term.seat == seat) for seat in range(position.rules.players)]


@dataclass(frozen=True)
class Term:
    """One player's live windows that hold the same number of markers."""

    seat: int
    markers: int
    worth: int
    windows: tuple[Line, ...]

    @property
    def points(self) -> int:
        return self.worth * len(self.windows)


def terms(position: Position, worth: tuple[int, ...] = WINDOW_WORTH) -> list[Term]:
    """Every player's score, term by term."""
    line = position.rules.line
    live: dict[tuple[int, int], list[Line]] = {}
    for window, seat, gaps in live_windows(position):
        if seat is not None:
            live.setdefault((seat, line - len(gaps)), []).append(window)
    return [Term(seat, markers, worth[line - markers], tuple(found)) for (seat, markers), found in sorted(live.items())]
