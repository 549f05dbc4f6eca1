"""A computer player that searches. Tricky, Hard and the arcade's characters are settings of it."""

import random
from dataclasses import dataclass, replace

from game.ai.budget import Budget
from game.ai.decision import Basis, Decision
from game.ai.deepening import Thought
from game.ai.patterns import FOUR, LINE
from game.ai.prover import Prover
from game.ai.state import Style, is_decisive
from game.ai.temperament import cells_threatening, read_neighbours, safest
from game.rules import Position, no_line_possible

ENDGAME_CELLS = 16  # with no more empty cells than this, a duel is searched to the end
PROOF_MOVES = 5
PROOF_NODES = 1000
BOLD_SHARE = 0.75  # of the budget; the rest is kept for the ordinary search
ROUNDS_TO_TRUST = 5
SHORT_LINE = 4  # up to here, threats come faster than any one player can guard against them
ROUNDS_WIDE_AWAKE = 4  # no blind spot so early, or laying five in a row from the first move would win


@dataclass(frozen=True)
class Searcher:
    duel: Style  # with two players
    trio: Style  # with three
    bold: Style | None = None  # with three, for as long as both neighbours play only obvious moves
    sprint: Style | None = None  # with three and a short line, for as long as the next player looks sound
    nodes: int | None = None  # makes it the same opponent on every computer
    blind_spot: bool = False  # answers the previous player's open four with a four of its own

    def __call__(self, position: Position, budget: Budget, rng: random.Random) -> Decision:
        budget = budget.capped(self.nodes)
        started = budget.clock()
        style, spent = self.style_for(position), 0
        neighbours = read_neighbours(position) if position.rules.players == 3 and (self.bold or self.sprint) else None
        if self.bold and neighbours and neighbours.predictable:
            decision = self._decide(
                Thought(position, self.bold, budget.less(budget.clock() - started).share(BOLD_SHARE)), rng
            )
            # Relying on neighbours is a risk. It takes a win in sight, or a long record of theirs.
            sees_win = any(best.value > 0 and is_decisive(best.value) for best in decision.candidates[:1])
            if sees_win or len(position.moves) >= 3 * ROUNDS_TO_TRUST:
                return decision
            spent = decision.nodes
        if self.sprint and neighbours and neighbours.next_is_sound and position.rules.line <= SHORT_LINE:
            style = self.sprint
        decision = self._decide(Thought(position, style, budget.less(budget.clock() - started, spent)), rng)
        return replace(decision, nodes=decision.nodes + spent, seconds=budget.clock() - started)

    def style_for(self, position: Position) -> Style:
        if position.rules.players == 3:
            return self.trio
        is_endgame = self.duel.sharp and len(position.legal_moves()) <= ENDGAME_CELLS
        return self.duel._replace(width=ENDGAME_CELLS + 1) if is_endgame else self.duel  # wide enough for every move

    def _decide(self, thought: Thought, rng: random.Random) -> Decision:
        moves, basis = self.shortlist(thought, rng)
        if len(moves) == 1 or basis is Basis.WIN or no_line_possible(thought.position):
            return thought.signed(Decision(thought.cell_at(moves[0]), basis))
        if thought.board.players == 3 and thought.search.style.sharp:
            proof = Prover(thought, fours_only=True).decision(PROOF_MOVES, PROOF_NODES)
            if proof:
                return proof
        return thought.deepen(moves, depths_for(thought), rng)

    def shortlist(self, thought: Thought, rng: random.Random) -> tuple[list[int], Basis]:
        """The moves worth a search, and what would decide the move if there is only one."""
        board, me, style = thought.board, thought.search.me, thought.search.style
        moves = thought.root_moves(rng)
        following, previous = (me + 1) % board.players, (me - 1) % board.players
        if wins := cells_threatening(board, me, LINE, moves):
            return wins, Basis.WIN
        if blocks := cells_threatening(board, following, LINE, moves):
            return blocks, Basis.BLOCK

        blocks = cells_threatening(board, previous, LINE, moves)
        blind = self.blind_spot and len(thought.position.moves) >= 3 * ROUNDS_WIDE_AWAKE
        if blind and len(blocks) > 1 and (races := cells_threatening(board, me, FOUR, moves)):
            return races[:1], Basis.RACE
        if len(blocks) > (1 if style.trusting else 0):
            return blocks, Basis.BLOCK

        if style.guarded and board.players == 3:
            moves = safest(thought, moves)
        return moves[: style.width], Basis.ONLY_MOVE


def depths_for(thought: Thought) -> list[int]:
    """The depths, in plies, that iterative deepening goes through."""
    empty, deepest, limit = thought.empty_cells, thought.search.style.depth, thought.budget.depth
    if thought.board.players == 3:
        depths = list(range(3, deepest + 1, 3))  # whole rounds, so that every threat is answered
    else:
        depths = list(range(1, min(deepest, empty) + 1))
        if empty <= min(ENDGAME_CELLS, deepest):
            depths = [depth for depth in depths if depth <= 5 or depth == empty]
    if limit is None:
        return depths
    return [*(depth for depth in depths if depth < min(limit, depths[-1])), min(limit, depths[-1])]
