"""The numbers of evaluation.py, as the whole numbers that the fast search needs.

They are a copy, so that Tricky and Hard stay the same opponents while a student edits that file.
"""

from game.ai.values import FULL_WEIGHT

WINDOW_WORTH = (5000, 180, 32, 8, 2, 1)
CAUTION, INITIATIVE_WEIGHT = 1, 12  # in tenths


def weights(players: int, me: int, turn: int, caution: int = CAUTION) -> list[int]:
    """How much each seat's score counts for `me`, in tenths, with `turn` to move."""
    if players == 2:
        own, other = (INITIATIVE_WEIGHT, FULL_WEIGHT) if turn == me else (FULL_WEIGHT, INITIATIVE_WEIGHT)
    else:
        own, other = FULL_WEIGHT, caution
    return [own if seat == me else -other for seat in range(players)]
