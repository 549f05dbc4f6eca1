"""How the coach studies a duel on a large board: a win by threats, or else the best move that allows none.

Hard plays without these proofs, since they cost as much time as they save.
"""

from functools import cache

from game.ai.decision import Decision
from game.ai.search.attacker import Attacker
from game.ai.search.deepening import Search
from game.ai.search.selective_root import deepen_selectively

# Shares of the budget.
OWN_WINS = {0: 0.05, 2: 0.6, 1: 0.1}  # by the quiet moves in them
RIVALS_WIN = 0.05  # after each move that would be chosen
UNCHECKED = 0.3  # until then the search still changes its mind too often


def study_duel(search: Search, moves: list[int]) -> Decision:
    me, budget = search.position.turn, search.budget
    if budget.depth:  # a threat search would look further than it was asked to
        return deepen_selectively(search, moves)
    for quiet_moves, share in OWN_WINS.items():
        with search.for_a_share(share):
            if win := Attacker(search, me, quiet_moves).win():
                return win
    rival = Attacker(search, 1 - me)

    @cache
    def allows_a_win(cell: int) -> bool:
        with search.for_a_share(RIVALS_WIN):
            return rival.wins_after(cell)

    def loses(cell: int) -> bool:
        return search.share_spent > UNCHECKED and allows_a_win(cell)

    return deepen_selectively(search, moves, loses=loses)
