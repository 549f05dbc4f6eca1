"""The static evaluation: how good a position looks without searching. Designed by hand.

A *window* is a run of `line` cells. It is *live* for a player while it holds that player's markers and nobody else's.
docs/evaluation.md justifies each number, and works through an example.

Change any number or function here, but keep their names. The levels "textbook" and "maxn", the lab and
`analyze --textbook` all call `evaluate`.
"""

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
PAIR_WORTH = 150  # of a captured pair, in the mode Capture
CAUTION = 0.1  # with three players, an opponent's lines count a tenth: spoiling them helps the third player too
INITIATIVE = 1.2  # with two, the lines of the side to move count a fifth more, since they grow first


def evaluate(position: Position, me: int) -> float:
    """The value of `position` for the seat `me`. The higher, the better."""
    score = scores(position)
    mine = score[checked_seat(position.rules, me)]
    others = sum(score) - mine
    if position.rules.players == 3:
        value = mine - CAUTION * others
    elif position.turn == me:
        value = INITIATIVE * mine - others
    else:
        value = mine - INITIATIVE * others
    return round(value, 6)  # so that equal values compare equal


def scores(position: Position) -> list[float]:
    """For each seat, what its live windows and its captured pairs are worth together."""
    score: list[float] = [PAIR_WORTH * pairs for pairs in position.captured]
    for window in live_windows(position):
        if window.seat is not None:
            score[window.seat] += WINDOW_WORTH[len(window.gaps)]
    return score
