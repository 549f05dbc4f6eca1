"""Asks proof.py about one position, within a thought's budget."""

from game.ai.board import EMPTY, NO_CELL
from game.ai.decision import Basis, Decision
from game.ai.deepening import SMALL_TABLE_ENTRIES, UNLIMITED, Thought
from game.ai.patterns import LINE
from game.ai.proof import wins_within
from game.ai.state import EXACT, INFINITY, NODE_LIMIT, NODES, STOPPED, WIN
from game.ai.table import ENTRY_SIZE, recall
from game.ai.threats import find_threat
from game.ai.trace import Branch
from game.rules import Cell


class Prover:
    """Looks for forced wins of `attacker`, by default the side to move.

    `attack` names the moves that it may use. The fewer, the quicker, but the more quiet wins it misses.
    """

    def __init__(self, thought: Thought, attack: int, attacker: int | None = None) -> None:
        turn = thought.position.turn
        attacker = turn if attacker is None else attacker
        self._thought = thought
        self._attack = attack
        self._ply = (turn - attacker) % thought.board.players
        table = thought.engine.zeros(SMALL_TABLE_ENTRIES * ENTRY_SIZE)
        self._search = thought.search._replace(me=attacker, table=table, table_mask=SMALL_TABLE_ENTRIES - 1)
        self.gave_up = False  # whether the last answer was cut short, so that "no" means "not found"

    def fastest_win(self, most_moves: int, nodes: int = UNLIMITED) -> int | None:
        """The fewest moves of the attacker's own that win, if a proof is found within `nodes`."""
        counters = self._search.counters
        own_limit = counters[NODE_LIMIT]
        counters[NODE_LIMIT] = min(own_limit, counters[NODES] + nodes)
        found = next((moves for moves in range(1, most_moves + 1) if self.wins_within(moves) or self.gave_up), None)
        counters[NODE_LIMIT], counters[STOPPED] = own_limit, 0
        return None if self.gave_up else found

    def wins_within(self, moves: int, after: int = NO_CELL) -> bool:
        """Whether the attacker wins within `moves`, now or once the side to move has played `after`."""
        thought, counters = self._thought, self._search.counters
        if after != NO_CELL:
            thought.place(after, thought.position.turn)
        won = thought.runner(wins_within)(self._search, self._ply + (after != NO_CELL), moves, self._attack)
        if after != NO_CELL:
            thought.lift(after)
        self.gave_up = bool(counters[STOPPED])
        return won

    def key_move(self) -> Cell | None:
        """The first move of the win that was just found for the side to move."""
        board = self._thought.board
        cell = find_threat(board, self._thought.position.turn, LINE)
        if cell == NO_CELL:
            cell = recall(self._search, self._ply, 0, -INFINITY, INFINITY)[2]
        return None if cell == NO_CELL or board.owner[cell] != EMPTY else self._thought.cell_at(cell)

    def decision(self, most_moves: int, nodes: int = UNLIMITED) -> Decision | None:
        """The first move of the mover's fastest proven win."""
        moves = self.fastest_win(most_moves, nodes)
        return self.opening_of(moves) if moves else None

    def opening_of(self, moves: int) -> Decision | None:
        """The first move of the win in `moves` that was just found for the side to move."""
        move = self.key_move()
        if move is None:
            return None
        plies = (moves - 1) * self._thought.board.players + 1
        return self._thought.signed(Decision(move, Basis.PROOF, (Branch(move, WIN - plies, EXACT),), (move,), plies))
