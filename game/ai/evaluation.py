"""The static evaluation: how good a position looks without searching. Designed by hand.

A *window* is a run of `line` cells. It is *live* for a player while it holds that player's markers
and nobody else's. A player's *score* is the sum of what their live windows are worth.
docs/evaluation.md justifies each weight and works through an example.
"""

from dataclasses import dataclass

from game.ai.search.backend import Ints, hot
from game.rules import Line, Position, live_windows

# What a live window is worth, by the number of markers that it still lacks.
WINDOW_WORTH = (
    5000,  # none: the line is complete. It only orders moves, since a win ends the search.
    180,  # one: a threat that costs an opponent a move.
    32,  # two: one move from a threat. An open three lies in up to three such windows.
    8,  # three: raw material. Two that cross are how forks begin.
    2,  # four: room to grow, which draws the first moves to the centre.
    1,  # five: the same, when the line is six long.
)

# Scores are weighed in tenths, so that the search can stay with whole numbers.
FULL_WEIGHT = 10
INITIATIVE_WEIGHT = 12  # in a duel, the lines of the side to move count a fifth more


@hot
def weight_of(seat: int, me: int, turn: int, players: int, caution: int) -> int:
    """How much the score of `seat` counts for `me`, in tenths, with `turn` to move.

    A duel is symmetric. With three players, spoiling one opponent's line helps the other opponent
    as much as me, so their scores count only by `caution`.
    """
    if players == 2:
        weight = INITIATIVE_WEIGHT if seat == turn else FULL_WEIGHT
        return weight if seat == me else -weight
    return FULL_WEIGHT if seat == me else -caution


@hot
def evaluate(scores: Ints, me: int, turn: int, players: int, caution: int) -> int:
    """The value of a position for `me`, given every player's score."""
    value = 0
    for seat in range(players):
        value += weight_of(seat, me, turn, players, caution) * scores[seat]
    return value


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


def terms(position: Position) -> list[Term]:
    """Every player's score, term by term. The search keeps the same sums up to date move by move."""
    rules = position.rules
    live: dict[tuple[int, int], list[Line]] = {}
    for window, seat, gaps in live_windows(position):
        if seat is not None:
            live.setdefault((seat, rules.line - len(gaps)), []).append(window)
    return [
        Term(seat, markers, WINDOW_WORTH[rules.line - markers], tuple(found))
        for (seat, markers), found in sorted(live.items())
    ]
