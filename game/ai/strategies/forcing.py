"""What the racer does with the rest of its time in a game of three: it follows threats, ever deeper.

The race assumes that the opponents block only winning cells. Here they may do anything, so whatever
is found is proven: a win of mine that starts with a quiet three, or one of theirs that my move allows.
"""

from dataclasses import replace

from game.ai.decision import Basis, Decision, Iteration
from game.ai.search.deepening import Search, depths_for
from game.ai.search.move_lists import promise
from game.ai.search.proof import THREES, Prover
from game.ai.search.workspace import MAX_PLY, STOPPED
from game.ai.strategies.shortlist import soundest
from game.ai.values import FULL_WEIGHT
from game.core.position import turn_order

SHORTEST = 3  # moves; the shortlist and the search for fours have dealt with quicker wins
DEFENCES_TRIED = 12


def follow_threats(search: Search, decision: Decision) -> Decision:
    """A proven win if there is one, or else `decision`, or a defence if that would lose by force."""
    mine, *theirs = (Prover(search, THREES, seat) for seat in turn_order(search.position))
    deepest = min(search.budget.depth or MAX_PLY, MAX_PLY - 3, search.empty_cells)
    last_effort = 0
    for moves in range(SHORTEST, (deepest + 2) // 3 + 1):
        search.depth, started = 3 * moves - 2, search.nodes
        if mine.wins_within(moves):
            return mine.opening_of(moves) or decision
        for rival in list(theirs):
            if rival.wins_within(moves, after=search.index_of(decision.move)):
                defence = _defence(search, theirs, moves)
                decision = defence or decision
                if defence is None:
                    theirs.remove(rival)  # only its own mistake can save me now
        if search.work.counters[STOPPED]:
            break
        effort, plies = search.nodes - started, search.depth
        if plies > decision.depth:
            decision = replace(decision, iterations=(*decision.iterations, Iteration(plies, effort)))
        if effort == last_effort:  # every line ended before the horizon
            break
        last_effort = effort
    return search.signed(decision)


def _defence(search: Search, rivals: list[Prover], moves: int) -> Decision | None:
    """The best move after which no rival wins within `moves`."""
    board, me = search.board, search.work.me
    cells = sorted(soundest(search, search.root_moves()), key=lambda cell: -promise(board, cell, me, FULL_WEIGHT))
    holding = [
        cell
        for cell in cells[:DEFENCES_TRIED]
        if not any(rival.wins_within(moves, after=cell) or rival.gave_up for rival in rivals)
    ]
    return replace(search.deepen(holding, depths_for(search)), basis=Basis.DEFENCE) if holding else None
