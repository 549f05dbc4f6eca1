"""The static evaluation: how good a position looks without searching. Designed by hand.

A *window* is a run of `line` cells. It is *live* for a player while it holds that player's markers and nobody else's.
docs/evaluation.md justifies each number, and works through an example.

Every computer player judges by these numbers, but in Capture, which has capture/evaluation.py. To try an evaluation of
your own, run `python main.py new-bot mine.py`.
"""

from collections.abc import Sequence

from game.core.lines import live_windows
from game.core.position import Position
from game.core.rules import checked_seat

# What a live window is worth, by the number of markers that it still lacks.
WINDOW_WORTH = (
    5000,  # none: the line is complete. A win ends the search before it asks for this.
    180,  # one: a threat that costs an opponent a move.
    32,  # two: one move from a threat. An open three lies in up to three such windows.
    8,  # three: raw material. Two that cross are how forks begin.
    2,  # four: room to grow, which draws the first moves to the centre.
    1,  # five: the same, when the line is six long.
)
CAUTION = 0.1  # with three players, an opponent's lines count a tenth: spoiling them helps the third player too
INITIATIVE = 1.2  # with two, the lines of the side to move count a fifth more, since they grow first


def evaluate(position: Position, me: int, worth: Sequence[int] = WINDOW_WORTH, caution: float | None = None) -> float:
    """The value of `position` for the seat `me`. The higher, the better. The lab's sliders set the other two."""
    weights = seat_weights(position.rules.players, checked_seat(position.rules, me), position.turn, caution)
    value = sum(weight * score for weight, score in zip(weights, scores(position, worth), strict=True))
    return round(value, 6)  # so that equal values compare equal


def scores(position: Position, worth: Sequence[int] = WINDOW_WORTH) -> list[int]:
    """For each seat, what its live windows are worth together."""
    score = [0] * position.rules.players
    for window in live_windows(position):
        if window.seat is not None:
            score[window.seat] += worth[len(window.gaps)]
    return score


def seat_weights(players: int, me: int, turn: int, caution: float | None = None) -> list[float]:
    """How much each seat's score counts for `me`, with `turn` to move."""
    if caution is None:
        caution = CAUTION if players == 3 else 1
    weights = [1.0 if seat == me else -caution for seat in range(players)]
    if players == 2:
        weights[turn] *= INITIATIVE
    return weights
