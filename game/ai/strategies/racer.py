"""The one computer player that searches. Hard, Tricky and the arcade's characters are settings of it.

With three players it races: it builds its own lines, leaves the others' open threes alone, and
defends only against what would win by force. docs/opponents.md gives the reasons.
"""

import random
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.ai.budget import Budget
from game.ai.decision import Basis, Branch, Decision
from game.ai.rows import Row
from game.ai.search.board import NO_CELL, conceal
from game.ai.search.deepening import ENDGAME_CELLS, Search, depths_for
from game.ai.search.patterns import FORK, FOUR, GAIN_OF_A_THREE
from game.ai.search.proof import FOURS, Prover
from game.ai.search.selective_root import deepen_selectively
from game.ai.search.threats import find_threat
from game.ai.search.workspace import MAX_PLY, SearchSettings
from game.ai.strategies.attention import overlooked_rows
from game.ai.strategies.duel_study import study_duel
from game.ai.strategies.forcing import follow_threats
from game.ai.strategies.shortlist import cells_threatening, shortlist
from game.ai.values import EXACT, LIKELY_WIN, WIN, is_decisive, is_proven
from game.core.lines import no_line_possible
from game.core.position import Position, turn_order

PROOF_MOVES = 5
NEARLY_AS_GOOD = 60  # tenths of a point. While nobody has a three, such moves are chosen among at random.
PROOF_NODES = 2000
PROOF_SHARE = 4  # of a node limit, at most one part in so many goes into that first look for a win


class Fours(Enum):
    """When a racer makes a four that does not win. Each may be missed by a blocker, but uses up a three."""

    SAVED = auto()  # never for its own sake
    WHEN_SPARE = auto()  # unless it has an open three to keep for a free move
    AT_ONCE = auto()


@dataclass(frozen=True)
class Racer:
    duel: SearchSettings  # with two players
    trio: SearchSettings  # with three
    fours: Fours = Fours.WHEN_SPARE
    nodes: int | None = None  # makes it the same opponent on every computer
    rank: int | None = None  # of its attention; with none it sees everything
    people: frozenset[int] = frozenset()  # the seats whose lines it may overlook, and nothing else

    def __call__(self, position: Position, budget: Budget, rng: random.Random) -> Decision:
        search = self.search_of(position, budget)
        overlooked = overlooked_rows(position, self.people, self.rank, rng) if self.rank else ()
        conceal(search.board, position, overlooked)
        decision = self.choose(search, rng)
        return _unproven(decision, overlooked) if overlooked else decision

    def search_of(self, position: Position, budget: Budget) -> Search:
        settings = self.trio if position.rules.players == 3 else self.duel
        if position.rules.players == 2 and len(position.legal_moves()) <= ENDGAME_CELLS:
            settings = settings._replace(width=ENDGAME_CELLS + 1, selective=False)  # wide enough for every move
        return Search(position, budget.capped(self.nodes), settings)

    def choose(self, search: Search, rng: random.Random, for_study: bool = False) -> Decision:
        """`for_study` searches even a forced move, takes the first of equal ones, and looks for proofs in a duel."""
        moves, basis = shortlist(search, rng)
        if basis is Basis.WIN or (not for_study and (len(moves) == 1 or no_line_possible(search.position))):
            return search.signed(Decision(search.cell_at(moves[0]), basis))
        is_trio = search.board.players == 3
        proof_nodes = min(PROOF_NODES, (search.budget.nodes or PROOF_SHARE * PROOF_NODES) // PROOF_SHARE)
        proof_moves = min(PROOF_MOVES, ((search.budget.depth or MAX_PLY) + 2) // 3)
        if is_trio and (proof := Prover(search, FOURS).decision(proof_moves, proof_nodes)):
            return proof
        if search.work.settings.selective:
            if basis is Basis.BLOCK:
                return replace(deepen_selectively(search, moves), basis=basis)
            if for_study:
                return study_duel(search, moves)
            return deepen_selectively(search, moves, search.budget.may_use_memory)
        if is_trio and not for_study and max(search.board.all_threats) < FOUR:
            decision = _varied(search, search.deepen(moves, depths_for(search), margin=NEARLY_AS_GOOD), rng)
        else:
            decision = search.deepen(moves, depths_for(search), None if for_study else rng)
        if is_trio and decision.basis is Basis.GLANCE:  # a four forces replies, and there was no time to see them
            quiet = (cell for cell in moves if search.threat(search.work.me, cell) < FOUR)
            decision = replace(decision, move=search.cell_at(next(quiet, moves[0])))
        if basis is Basis.BLOCK:
            return replace(decision, basis=basis)
        return follow_threats(search, self._press(search, moves, decision)) if is_trio else decision

    def _press(self, search: Search, moves: list[int], decision: Decision) -> Decision:
        """With no win in sight, a four that is safe beats waiting for the draw."""
        fours = cells_threatening(search, search.work.me, FOUR, moves)
        if not fours or not decision.candidates or is_decisive(decision.candidates[0].value):
            return decision
        if self.fours is Fours.SAVED or (self.fours is Fours.WHEN_SPARE and _awaits_free_move(search)):
            return decision
        pressing = search.deepen(fours, depths_for(search))
        if not pressing.candidates or is_decisive(pressing.candidates[0].value):
            return decision
        return replace(pressing, basis=Basis.PRESSURE)


def _varied(search: Search, decision: Decision, rng: random.Random) -> Decision:
    """Any of the moves that are nearly as good as the best, so that no two games are alike."""
    branches = list(decision.candidates)
    if not branches or is_decisive(branches[0].value):
        return decision
    least = branches[0].value - NEARLY_AS_GOOD
    chosen = rng.choice([branches[0], *(one for one in branches[1:] if one.bound == EXACT and one.value >= least)])
    branches.remove(chosen)
    return search.signed(replace(search.decide([chosen, *branches], decision.depth), iterations=decision.iterations))


def _awaits_free_move(search: Search) -> bool:
    """Whether I hold an open three, the previous player can make a four, and there is something to do meanwhile."""
    board, (me, _, previous) = search.board, turn_order(search.position)
    if find_threat(board, me, FORK) == NO_CELL or board.all_threats[previous] < FOUR:
        return False
    quiet = (cell for cell in search.root_moves() if search.threat(me, cell) < FOUR)
    return any(board.gain[me * board.cells + cell] >= GAIN_OF_A_THREE for cell in quiet)


def _unproven(decision: Decision, overlooked: tuple[Row, ...]) -> Decision:
    """What holds on a board with lines missing is no proof."""

    def doubted(branch: Branch) -> Branch:
        discount = WIN - LIKELY_WIN if is_proven(branch.value) else 0
        return replace(branch, value=branch.value - discount if branch.value > 0 else branch.value + discount)

    basis = Basis.SEARCH if decision.basis is Basis.PROOF else decision.basis
    candidates = tuple(map(doubted, decision.candidates))
    return replace(decision, basis=basis, candidates=candidates, solved=False, overlooked=overlooked)
