"""The forced wins that a player has to fear."""

from game.ai import Win, forced_win
from game.core.position import Position


def quickest_win(position: Position, seats: list[int], most_moves: int, nodes: int) -> Win | None:
    """Among three, only wins by fours are feared: the third player may well spoil a slower one."""
    quiet_moves = 1 if position.rules.players == 2 else None
    wins = (forced_win(position, seat, most_moves, nodes, quiet_moves) for seat in seats)
    return min(filter(None, wins), key=lambda win: win.moves, default=None)
