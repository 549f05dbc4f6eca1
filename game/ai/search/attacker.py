"""Asks attack.py about one position: who wins by threats, with which move, and after which of the mover's."""

from game.ai.decision import Basis, Branch, Decision
from game.ai.search.attack import plies_to_win
from game.ai.search.board import NO_CELL
from game.ai.search.deepening import SMALL_TABLE_ENTRIES, UNLIMITED, Search
from game.ai.search.patterns import WINNING
from game.ai.search.table import recall
from game.ai.search.threats import find_threat
from game.ai.search.workspace import NODES, STOPPED, SearchSettings
from game.ai.values import AT_LEAST, INFINITY, WIN

MOST_THREATS = 12


class Attacker:
    """One player of a duel, who may use so many `quiet_moves` among the threes and fours."""

    def __init__(self, search: Search, seat: int, quiet_moves: int = 0) -> None:
        self._search, self._quiet_moves = search, quiet_moves
        self._work = search.with_table(SMALL_TABLE_ENTRIES << quiet_moves)._replace(
            me=seat, settings=SearchSettings(selective=True)
        )

    def win(self, nodes: int = UNLIMITED) -> Decision | None:
        """For the player to move. There may be a quicker one."""
        search, me = self._search, self._work.me
        if not (plies := self.plies(nodes)):
            return None
        forced = find_threat(search.board, me if plies == 1 else 1 - me, WINNING)
        move = search.cell_at(recall(self._work, 0, 0, -INFINITY, INFINITY)[2] if forced == NO_CELL else forced)
        return search.signed(Decision(move, Basis.PROOF, (Branch(move, WIN - plies, AT_LEAST),), (move,), plies))

    def wins_after(self, cell: int) -> bool:
        """For the player who waits: whether the mover's `cell` loses."""
        self._search.place(cell, self._search.position.turn)
        plies = self.plies(ply=2)
        self._search.lift(cell)
        return plies > 0

    def plies(self, nodes: int = UNLIMITED, ply: int | None = None) -> int:
        """Within which a win is found, or 0. It tries ever more threats, until no line needs them all."""
        search, counters, last_effort = self._search, self._work.counters, 0
        ply = int(search.position.turn != self._work.me) if ply is None else ply
        with search.limited(nodes):
            for threats in range(2, MOST_THREATS + 1, 2):
                started = counters[NODES]
                plies = search.runner(plies_to_win)(self._work, ply, threats, self._quiet_moves, NO_CELL)
                if plies or counters[STOPPED] or counters[NODES] - started == last_effort:
                    return plies
                last_effort = counters[NODES] - started
        return 0
