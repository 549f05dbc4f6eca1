"""Where the selective search saves its effort. Depth counts in tenths of a ply, and values in tenths of a point."""

import math

from game.ai.search.backend import hot
from game.ai.search.patterns import FOUR
from game.ai.values import LIKELY_WIN, MARGIN

PLY = 10
DECIDED = LIKELY_WIN - MARGIN
OVERTIME = 2 * PLY
FALL, RISE = 150, 450  # how far a ply is likely to move the mover's value
REDUCTION = 8  # so the tenth move, with nine plies left, is first searched four plies less
ROOT_WIDTH = 30  # a move left out here is never played


@hot
def is_at_the_horizon(depth: int, is_threatened: bool) -> bool:
    """An open three flatters whoever made it, so it is answered before the board is judged."""
    return depth <= (-OVERTIME if is_threatened else 0)


@hot
def is_out_of_reach(static: int, depth: int, alpha: int, beta: int, is_threatened: bool) -> bool:
    """Whether the depth that is left could hardly change a yes-or-no answer. The expected line is never cut so."""
    if beta - alpha > 1 or abs(beta) > DECIDED:
        return False
    if static + RISE * max(depth, 0) // PLY <= alpha:
        return True
    return not is_threatened and static - FALL * depth // PLY >= beta


@hot
def reduction(depth: int, index: int, threat: int) -> int:
    """How much less deeply a move is first looked at. The later it is listed, the less likely it is to matter."""
    if depth <= PLY:
        return 0
    less = int(REDUCTION * math.log(depth // PLY + 1) * math.log(index + 1))
    return less if threat in (0, FOUR) else less // 3  # a three may start an attack, and leaves few answers


@hot
def width_at(depth: int) -> int:
    """How many moves are tried. A move that is missed costs more, the more of the tree lies below it."""
    return min(24, 8 + depth // PLY)
