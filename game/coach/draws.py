"""When a game is so far gone that a computer accepts a draw, and the table offers one."""

from game.core.lines import forks, is_contained, lines_weigh_less, no_line_possible, winning_cells
from game.core.position import Position

SLIM_CHANCES = 1.5  # as the weight of a player's lines. docs/benchmarks.md says how few games are won from there.
SHORTEST_LINE = 5  # The weight was measured in Trio, and a shorter line is made too quickly for it.


def has_chances(position: Position, seat: int) -> bool:
    """Among three, a player with few lines left and no way to two threats has none, since two opponents block.

    In any other game, only a proof rules them out.
    """
    rules = position.rules
    if rules.players == 2 or rules.captures or rules.line < SHORTEST_LINE:
        return not is_contained(position, seat)
    if winning_cells(position, seat) or forks(position, seat):
        return True
    return not lines_weigh_less(position, seat, SLIM_CHANCES)


def is_dead(position: Position) -> bool:
    """Whether a win has become unlikely. It need not be impossible."""
    if position.is_over:
        return position.winner is None
    return no_line_possible(position) or not any(has_chances(position, seat) for seat in range(position.rules.players))
