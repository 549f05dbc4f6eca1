"""Iterative deepening: minimax one level deeper at a time, so that a move is ready whenever time runs out."""

import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from game.ai.budget import Budget
from game.ai.decision import Basis, Branch, Decision, Iteration
from game.ai.search import backend as backends
from game.ai.search.alphabeta import alphabeta, depth_after
from game.ai.search.backend import Backend, Function, stop_signal
from game.ai.search.board import EMPTY, NO_CELL, board_of, lift, place
from game.ai.search.move_lists import promise
from game.ai.search.table import ENTRY_SIZE, recall
from game.ai.search.trace import MAX_NOTES, NOTE_SIZE, take_replies
from game.ai.search.workspace import (
    LONGEST_CHAIN,
    MAX_PLY,
    NODE_LIMIT,
    NODES,
    PASS,
    PRUNED,
    STOPPED,
    TRACED,
    SearchSettings,
    Workspace,
    bound_of,
    seat_at,
)
from game.ai.search.worths import weights
from game.ai.values import EXACT, INFINITY, WIN, is_proven
from game.core.position import Position
from game.core.rules import Cell

NO_LIMIT, USUAL_SETTINGS = Budget(), SearchSettings()
UNLIMITED = 1 << 62
MOST_NODES = 20_000_000  # of which a share is taken, where the budget names none
TABLE_ENTRIES = 1 << 18
SMALL_TABLE_ENTRIES = 1 << 14
FEW_NODES = 50_000  # below this, clearing the large table would be most of the work
ENDGAME_CELLS = 16  # with no more empty cells than this, a duel is searched to the end
SHALLOW = 9  # plies
LOOK_FOR_FASTER_WIN = 4  # plies


class Search:
    """One player's thinking about one position, within one budget."""

    def __init__(
        self,
        position: Position,
        budget: Budget = NO_LIMIT,
        settings: SearchSettings = USUAL_SETTINGS,
        backend: Backend | None = None,
    ) -> None:
        if position.rules.captures:
            raise ValueError("the fast search knows no captures: use ai/capture")
        self._started = budget.clock()
        self.budget = budget
        self._seconds = budget.seconds  # from the start, until the question in hand must stop
        self.backend = backend = backend or backends.current()
        self.position = position
        self.empty_cells = len(position.legal_moves())
        self.depth = 0  # that is being searched
        self.board = board = board_of(position, backend)
        players = board.players
        self.work = Workspace(
            board=board,
            me=position.turn,
            settings=settings,
            weights=backend.ints(
                [w for turn in range(players) for w in weights(players, position.turn, turn, settings.caution)]
            ),
            moves=backend.zeros((MAX_PLY + 1) * (board.cells + 1)),
            ranks=backend.zeros(board.cells + 1),
            table=backend.zeros(1),  # until it is needed
            table_mask=0,
            counters=backend.zeros(TRACED + 1),
            poll_mask=backend.nodes_between_polls - 1,
            trace=backend.zeros(1),
            trace_plies=0,
            path=backend.ints([NO_CELL] * (MAX_PLY + 2)),
            chain=backend.zeros(LONGEST_CHAIN + 1),
            values=backend.zeros(board.cells),
            marks=backend.zeros(board.cells),
        )
        self.work.counters[NODE_LIMIT] = UNLIMITED if budget.nodes is None else budget.nodes

    def with_table(self, entries: int) -> Workspace:
        return self.work._replace(table=self.backend.zeros(entries * ENTRY_SIZE), table_mask=entries - 1)

    def table_entries(self) -> int:
        nodes = min(
            self.work.counters[NODE_LIMIT], 3**self.board.cells, self.budget.seconds * self.backend.nodes_per_second
        )
        return SMALL_TABLE_ENTRIES if nodes < FEW_NODES or self.work.settings.depth <= SHALLOW else TABLE_ENTRIES

    def record_tree(self, plies: int) -> None:
        """Keep the top `plies` of the searched tree in the candidates. The selective search keeps none."""
        self.work = self.work._replace(settings=self.work.settings._replace(selective=False))
        self.work = self.work._replace(trace=self.backend.zeros(MAX_NOTES * NOTE_SIZE), trace_plies=plies)

    @contextmanager
    def limited(self, nodes: int) -> Iterator[None]:
        """For a question that may take only so many of the search's nodes."""
        counters = self.work.counters
        own_limit = counters[NODE_LIMIT]
        counters[NODE_LIMIT] = min(own_limit, counters[NODES] + nodes)
        try:
            yield
        finally:
            counters[NODE_LIMIT], counters[STOPPED] = own_limit, 0

    @contextmanager
    def for_a_share(self, share: float) -> Iterator[None]:
        """For a question that may take only so much of the budget, be that time or nodes."""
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
        return sorted(cells, key=lambda cell: -promise(self.board, cell, self.work.me, self.work.settings.defence))

    def deepen(
        self,
        moves: Sequence[int],
        depths: Iterable[int],
        rng: random.Random | None = None,
        exact: bool = False,
        margin: int = 0,
    ) -> Decision:
        """Search `moves` to each depth in turn, and decide by the deepest search that told us anything.

        `rng` chooses among equal moves in a duel. `exact` buys true values for the moves that are not best,
        and `margin` only for those that fall short by no more than that.
        """
        if not self.work.table_mask:
            self.work = self.with_table(self.table_entries())
        decision = Decision(self.cell_at(moves[0]), Basis.GLANCE)
        most_promising_first: list[Cell | None] = [self.cell_at(cell) for cell in moves]
        iterations: list[Iteration] = []
        counters = self.work.counters
        for depth in depths:
            self.depth, nodes, pruned = depth, counters[NODES], counters[PRUNED]
            branches = self._search_root(moves, depth, 2 * INFINITY if exact else margin)
            if len(branches) < len(moves):
                # The old best move went first, so a move that has beaten it is a real improvement.
                if branches and branches[0].cell != decision.move and branches[0].value > branches[1].value:
                    decision = self.decide(branches, depth)
                break
            iterations.append(Iteration(depth, counters[NODES] - nodes, counters[PRUNED] - pruned))
            equals = [branch for branch in branches if (branch.value, branch.bound) == (branches[0].value, EXACT)]
            equals = equals or branches[:1]
            if self.board.players == 3:  # of equally quick plans, start with the move that makes most
                chosen = min(equals, key=lambda branch: most_promising_first.index(branch.cell))
            else:
                chosen = rng.choice(equals) if rng else equals[0]
            branches.insert(0, branches.pop(branches.index(chosen)))
            decision = self.decide(branches, depth)
            moves = [self.index_of(branch.cell) for branch in branches if branch.cell]
            if not exact and self.is_settled(branches, depth):
                break
        return self.signed(replace(decision, iterations=tuple(iterations)))

    def _search_root(self, moves: Sequence[int], depth: int, margin: int) -> list[Branch]:
        """The values of as many of `moves` as the budget allows, best first."""
        work, run = self.work, self.runner(alphabeta)
        branches: list[Branch] = []
        alpha = -INFINITY
        for cell in moves:
            if self.must_stop():
                break
            deeper = depth_after(work, 0, depth, cell)
            self.place(cell, work.me)
            value = run(work, 1, deeper, alpha, INFINITY)
            self.lift(cell)
            replies, pruned = take_replies(work, self.position.rules.cols)
            if work.counters[STOPPED]:
                break
            branches.append(Branch(self.cell_at(cell), value, bound_of(value, alpha, INFINITY), replies, pruned))
            alpha = max(alpha, value - margin - 1)  # one more below the best, so that equal moves show as equal
        return sorted(branches, key=lambda branch: -branch.value)

    def is_settled(self, branches: list[Branch], depth: int) -> bool:
        """Whether a deeper search could not change the move."""
        best = branches[0].value
        if is_proven(best):
            plies = WIN - abs(best)
            return depth >= (plies - 2 if self._tries_everything() else min(plies - 2, LOOK_FOR_FASTER_WIN))
        others_lose = len(branches) > 1 and branches[1].value < 0 and is_proven(branches[1].value)
        return others_lose and self.board.players == 2 and self.budget.depth is None

    def _tries_everything(self) -> bool:
        return self.board.players == 2 and self.work.settings.width > self.empty_cells

    @property
    def share_spent(self) -> float:
        budget = self.budget
        by_clock = (budget.clock() - self._started) / budget.seconds if budget.seconds > 0 else 1
        return max(by_clock, self.nodes / (budget.nodes or MOST_NODES))

    @property
    def nodes(self) -> int:
        return self.work.counters[NODES]

    def decide(self, branches: list[Branch], depth: int) -> Decision:
        move = branches[0].cell
        assert move is not None  # the root never passes
        solved = self._tries_everything() and depth >= self.empty_cells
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

    def signed(self, decision: Decision) -> Decision:
        """The decision, with the settings, the nodes and the time that it took."""
        seconds = self.budget.clock() - self._started
        return replace(decision, nodes=self.nodes, seconds=seconds)

    def must_stop(self) -> bool:
        budget = self.budget
        return budget.clock() - self._started >= self._seconds or budget.cancelled()


def depths_for(search: Search) -> list[int]:
    """The depths, in plies, that iterative deepening goes through."""
    empty, limit = search.empty_cells, search.budget.depth
    deepest = limit or search.work.settings.depth
    if search.board.players == 3:
        return [*range(3, deepest, 3), deepest]  # whole rounds, so that every threat is answered
    deepest = min(deepest, empty)
    return [depth for depth in range(1, deepest + 1) if depth <= 5 or depth == deepest or empty > ENDGAME_CELLS]
