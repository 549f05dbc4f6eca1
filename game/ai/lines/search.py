"""Iterative deepening: minimax one level deeper at a time, so that a move is ready whenever time runs out."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from game.ai.decision import (
    EXACT,
    FULL_WEIGHT,
    INFINITY,
    NOISE_REACH,
    PROVEN_WIN,
    Basis,
    Branch,
    Budget,
    Decision,
    Iteration,
    chosen_with_noise,
    is_proven,
)
from game.ai.evaluation import CAUTION, seat_weights
from game.ai.lines import backend as backends
from game.ai.lines.backend import Backend, Function, stop_signal
from game.ai.lines.board import EMPTY, NO_CELL, board_of, lift, place
from game.ai.lines.patterns import WINNING
from game.ai.lines.threats import NOBODY, must_block, promise
from game.ai.lines.workspace import (
    ENTRY_SIZE,
    LONGEST_CHAIN,
    MAX_PLY,
    NODE_LIMIT,
    NODES,
    PASS,
    PRUNED,
    STOPPED,
    Workspace,
    bound_of,
    recall,
    seat_at,
)
from game.core.position import Position
from game.core.rules import Cell

# Searches the first so many of the root's moves to a depth, into `Workspace.values`, and returns how many it had time
# for. A value is exact unless an earlier move is better by the margin or more.
ValueMoves = Callable[[Workspace, int, int, int], int]

NO_LIMIT = Budget()
UNLIMITED = 1 << 62  # nodes, which still fit a compiled integer
MOST_NODES = 20_000_000  # of which a share is taken, where the budget names none
TABLE_ENTRIES = 1 << 18  # which take 10 MB
SMALL_TABLE_ENTRIES = 1 << 14  # for proofs, short searches and games of three
FEW_NODES = 50_000  # below this, clearing the large table would be most of the work
ENDGAME_CELLS = 16  # with no more empty cells than this, a duel is searched to the end
LOOK_FOR_FASTER_WIN = 4  # plies


class Search:
    """One player's thinking about one position, within one budget."""

    def __init__(
        self,
        position: Position,
        budget: Budget = NO_LIMIT,
        backend: Backend | None = None,
        defence: float = CAUTION,
        caution: float = CAUTION,
    ) -> None:
        """Among three, the others' lines count `defence` in choosing the moves to try, and `caution` in a value."""
        self._started = budget.clock()
        self.budget = budget
        self._seconds = budget.seconds  # from the start, until the question in hand must stop
        backend = backend or backends.current()
        board = board_of(position, backend)
        self.backend = backend
        self.board = board
        self.position = position
        self.empty_cells = len(position.legal_moves())
        players = board.players
        me = position.turn
        if players == 2:
            defence = 1
            caution = 1
        weights = [weight for turn in range(players) for weight in seat_weights(players, me, turn, caution)]
        self.work = Workspace(
            board=board,
            me=me,
            defence=round(FULL_WEIGHT * defence),
            is_exact=players == 2 and self.empty_cells <= ENDGAME_CELLS,
            weights=backend.ints([round(FULL_WEIGHT * weight) for weight in weights]),
            moves=backend.zeros((MAX_PLY + 1) * (board.cells + 1)),
            ranks=backend.zeros(board.cells + 1),
            table=backend.zeros(1),  # until it is needed
            table_mask=0,
            counters=backend.zeros(NODE_LIMIT + 1),
            poll_mask=backend.nodes_between_polls - 1,
            path=backend.ints([NO_CELL] * (MAX_PLY + 2)),
            chain=backend.zeros(LONGEST_CHAIN + 1),
            values=backend.zeros(board.cells),
            marks=backend.zeros(board.cells),
        )
        self.work.counters[NODE_LIMIT] = UNLIMITED if budget.nodes is None else budget.nodes

    def deepen(self, moves: Sequence[int], value_moves: ValueMoves, depths: Iterable[int], margin: int = 1) -> Decision:
        """Search `moves` to each depth in turn, and decide by the deepest search that told us anything.

        Of equal moves, the one that is first in `moves` is taken. A `margin` of 0 is quicker, but cannot tell equals.
        """
        if not self.work.table_mask:
            self.work = self.with_table(self.table_entries())
        decision = Decision(self.cell_at(moves[0]), Basis.GLANCE)
        order = list(moves)
        counters = self.work.counters
        iterations: list[Iteration] = []
        for depth in depths:
            nodes = counters[NODES]
            pruned = counters[PRUNED]
            branches = self._valued(order, value_moves, depth, margin)
            branches.sort(key=lambda one: (-one.value, one.bound != EXACT, moves.index(self.index_of(one.cell))))
            if len(branches) < len(moves):
                # The old best move went first, so a move that has beaten it is a real improvement.
                if len(branches) > 1 and branches[0].cell != decision.move:
                    decision = self._decision(branches, depth)
                break
            self.budget.report_depth(depth)
            iterations.append(Iteration(depth, counters[NODES] - nodes, counters[PRUNED] - pruned))
            decision = self._decision(branches, depth)
            best = self.index_of(decision.move)
            order.remove(best)
            order.insert(0, best)
            if margin < INFINITY and self._is_settled(branches, depth):
                break
        return self.with_stats(replace(decision, iterations=tuple(iterations)))

    def _valued(self, moves: Sequence[int], value_moves: ValueMoves, depth: int, margin: int) -> list[Branch]:
        """Values as many of `moves` as the budget allows."""
        work = self.work
        for index, cell in enumerate(moves):
            work.moves[index] = cell
        # In one call, since each costs the compiled search as much as a hundred nodes.
        finished = 0 if self.must_stop() else self.runner(value_moves)(work, len(moves), depth, margin)
        branches = []
        alpha = -INFINITY
        for cell, value in zip(moves[:finished], work.values, strict=False):
            branches.append(Branch(self.cell_at(cell), value, bound_of(value, alpha, INFINITY)))
            alpha = max(alpha, value - margin)
        return branches

    def with_noise(self, decision: Decision, noise: float, rng: random.Random) -> Decision:
        """May choose a move that is nearly as good. The search needs `margin_for(noise)`, to know which those are."""
        if not (decision.candidates and noise):
            return decision
        chosen = chosen_with_noise(decision.candidates, noise, rng)
        candidates = (chosen, *(one for one in decision.candidates if one is not chosen))
        line = self._expected_line(chosen.cell) if decision.line else ()
        return replace(decision, move=chosen.cell, candidates=candidates, line=line)

    def urgent_moves(self, moves: list[int]) -> tuple[list[int], Basis] | None:
        """The moves that win, or else the blocks that fall to me."""
        me = self.work.me
        if wins := self.cells_threatening(me, WINNING, moves):
            return wins, Basis.WIN
        rival = must_block(self.board, me)
        if rival == NOBODY:
            return None
        return self.cells_threatening(rival, WINNING, moves), Basis.BLOCK

    def cells_threatening(self, seat: int, least: int, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if self.threat(seat, cell) >= least]

    def unsearched(self, cell: int, basis: Basis) -> Decision:
        return self.with_stats(Decision(self.cell_at(cell), basis))

    def with_table(self, entries: int) -> Workspace:
        return self.work._replace(table=self.backend.zeros(entries * ENTRY_SIZE), table_mask=entries - 1)

    def table_entries(self) -> int:
        nodes_in_time = self.budget.seconds * self.backend.nodes_per_second
        nodes = min(self.work.counters[NODE_LIMIT], 3**self.board.cells, nodes_in_time)
        return SMALL_TABLE_ENTRIES if nodes < FEW_NODES or self.board.players == 3 else TABLE_ENTRIES

    @contextmanager
    def limited(self, nodes: int) -> Iterator[None]:
        """Allows the question inside it only so many of the search's nodes."""
        counters = self.work.counters
        own_limit = counters[NODE_LIMIT]
        counters[NODE_LIMIT] = min(own_limit, counters[NODES] + nodes)
        try:
            yield
        finally:
            counters[NODE_LIMIT] = own_limit
            counters[STOPPED] = 0

    @contextmanager
    def for_a_share(self, share: float) -> Iterator[None]:
        """Allows the question inside it only so much of the budget, be that time or nodes."""
        budget = self.budget
        self._seconds = min(budget.seconds, budget.clock() - self._started + share * budget.seconds)
        try:
            with self.limited(int(share * (budget.nodes or MOST_NODES))):
                yield
        finally:
            self._seconds = budget.seconds

    def place(self, cell: int, seat: int) -> None:
        self.backend.version_of(place)(self.board, cell, seat)

    def lift(self, cell: int) -> None:
        self.backend.version_of(lift)(self.board, cell)

    def cell_at(self, index: int) -> Cell:
        return divmod(index, self.position.rules.cols)

    def index_of(self, cell: Cell) -> int:
        return cell[0] * self.position.rules.cols + cell[1]

    def threat(self, seat: int, cell: int) -> int:
        """What a marker of `seat` on the empty `cell` would threaten."""
        return self.board.threat[seat * self.board.cells + cell]

    def root_moves(self, rng: random.Random | None = None) -> list[int]:
        """Every empty cell, the most promising first, and equals in the order of `rng`."""
        cells = [cell for cell in range(self.board.cells) if self.board.owner[cell] == EMPTY]
        if rng:
            rng.shuffle(cells)
        return sorted(cells, key=lambda cell: -promise(self.board, cell, self.work.me, self.work.defence))

    def _is_settled(self, branches: list[Branch], depth: int) -> bool:
        """Whether a deeper search could not change the move."""
        best = branches[0].value
        if is_proven(best):
            plies = PROVEN_WIN - abs(best)
            return depth >= (plies - 2 if self.work.is_exact else min(plies - 2, LOOK_FOR_FASTER_WIN))
        others_lose = len(branches) > 1 and branches[1].value < 0 and is_proven(branches[1].value)
        return others_lose and self.board.players == 2 and self.budget.depth is None

    @property
    def nodes(self) -> int:
        return self.work.counters[NODES]

    def _decision(self, branches: list[Branch], depth: int) -> Decision:
        move = branches[0].cell
        solved = self.work.is_exact and depth >= self.empty_cells
        return Decision(move, Basis.SEARCH, tuple(branches), self._expected_line(move), depth, solved=solved)

    def _expected_line(self, move: Cell) -> tuple[Cell | None, ...]:
        """Follow the best moves that the table holds."""
        line: list[int] = []
        cell = self.index_of(move)
        while cell == PASS or (cell != NO_CELL and self.board.owner[cell] == EMPTY):
            if cell != PASS:
                self.place(cell, seat_at(self.work, len(line)))
            line.append(cell)
            _, _, cell = recall(self.work, len(line), 0, -INFINITY, INFINITY)
        for cell in reversed(line):
            if cell != PASS:
                self.lift(cell)
        return tuple(None if cell == PASS else self.cell_at(cell) for cell in line)

    def runner(self, function: Function) -> Function:
        """A searching function, for this search's backend and under its clock."""
        stop_signal.set(self.must_stop)
        return self.backend.version_of(function)

    def with_stats(self, decision: Decision) -> Decision:
        """The decision, with the nodes and the time that it took."""
        seconds = self.budget.clock() - self._started
        return replace(decision, nodes=self.nodes, seconds=seconds)

    def must_stop(self) -> bool:
        budget = self.budget
        return budget.clock() - self._started >= self._seconds or budget.cancelled()


def margin_for(noise: float) -> int:
    return math.ceil(NOISE_REACH * noise * FULL_WEIGHT)
