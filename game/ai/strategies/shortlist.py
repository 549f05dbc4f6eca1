"""Which moves are worth a search at the root. Any of them is a sound move, however little time there is."""

import random

from game.ai.decision import Basis
from game.ai.search.deepening import Search
from game.ai.search.patterns import FOUR, WINNING
from game.ai.search.pruning import ROOT_WIDTH
from game.ai.search.threats import NOBODY, can_overload, must_block
from game.core.position import turn_order


def shortlist(search: Search, rng: random.Random) -> tuple[list[int], Basis]:
    """The moves, most promising first, and what would decide the move if there is only one."""
    me = search.position.turn
    moves, width = search.root_moves(rng), search.work.settings.width
    if wins := cells_threatening(search, me, WINNING, moves):
        return wins, Basis.WIN
    if (rival := must_block(search.board, me)) != NOBODY:
        return cells_threatening(search, rival, WINNING, moves), Basis.BLOCK
    if search.board.players == 2:
        return moves[: ROOT_WIDTH if search.work.settings.selective else width], Basis.ONLY_MOVE
    moves = soundest(search, moves)
    fours = cells_threatening(search, me, FOUR, moves)
    return [*fours[:width], *[cell for cell in moves if cell not in fours][:width]], Basis.ONLY_MOVE


def cells_threatening(search: Search, seat: int, least: int, cells: list[int]) -> list[int]:
    return [cell for cell in cells if search.threat(seat, cell) >= least]


def soundest(search: Search, moves: list[int]) -> list[int]:
    """The moves that leave no opponent a triple threat or a free move.

    If both cannot be stopped, I stop the next player, who can still stop the other.
    """
    seats = turn_order(search.position)

    def danger() -> list[bool]:
        return [can_overload(search.board, rival) for rival in seats[1:]]

    dangers = dict.fromkeys(moves, danger())
    for cell in moves:
        if any(search.threat(seat, cell) >= FOUR for seat in seats):
            search.place(cell, seats[0])
            dangers[cell] = danger()
            search.lift(cell)
    least = min(dangers.values())
    return [cell for cell in moves if dangers[cell] == least]
