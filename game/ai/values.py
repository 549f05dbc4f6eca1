"""What a searched value means. It takes the view of the searching player, and counts in tenths of a point."""

FULL_WEIGHT = 10  # tenths in a point

# Sooner wins and later losses are better.
WIN = 2_000_000  # minus the plies to the end: a win against every defence
LIKELY_WIN = 1_000_000  # minus some plies: a win against the defences that were tried
DRAW = 0
INFINITY = WIN + 1
MARGIN = 1000  # more plies than any game has
# With three players a draw is as bad as a loss. It only comes ahead of one so that no game is given away.
DRAW_OF_THREE = MARGIN - LIKELY_WIN

# What a value says about the true one, after alpha-beta has cut a search short.
EXACT, AT_LEAST, AT_MOST = 0, 1, 2


def is_proven(value: int) -> bool:
    return abs(value) > WIN - MARGIN


def is_decisive(value: int) -> bool:
    return abs(value) > LIKELY_WIN - MARGIN
