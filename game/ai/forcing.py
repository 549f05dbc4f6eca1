"""What the racer does with the rest of its time in a game of three: it follows threats, ever deeper.

The race assumes that the opponents block only winning cells. Here they may do anything, so whatever
is found is proven: a win of mine that starts with a quiet three, or one of theirs that my move allows.
"""

from dataclasses import replace

from game.ai.candidates import promise
from game.ai.decision import Basis, Decision, Iteration
from game.ai.deepening import Thought, depths_for
from game.ai.evaluation import FULL_WEIGHT
from game.ai.proof import THREES
from game.ai.prover import Prover
from game.ai.shortlist import soundest
from game.ai.state import MAX_PLY, STOPPED
from game.rules import turn_order

SHORTEST = 3  # moves; the shortlist and the search for fours have dealt with quicker wins
DEFENCES_TRIED = 12


def follow_threats(thought: Thought, decision: Decision) -> Decision:
    """A proven win if there is one, or else `decision`, or a defence if that would lose by force."""
    mine, *theirs = (Prover(thought, THREES, seat) for seat in turn_order(thought.position))
    deepest = min(thought.budget.depth or MAX_PLY, MAX_PLY - 3, thought.empty_cells)
    last_effort = 0
    for moves in range(SHORTEST, (deepest + 2) // 3 + 1):
        started = thought.nodes
        if mine.wins_within(moves):
            return mine.opening_of(moves) or decision
        for rival in list(theirs):
            if rival.wins_within(moves, after=thought.index_of(decision.move)):
                defence = _defence(thought, theirs, moves)
                decision = defence or decision
                if defence is None:
                    theirs.remove(rival)  # only its own mistake can save me now
        if thought.search.counters[STOPPED]:
            break
        effort, plies = thought.nodes - started, 3 * moves - 2
        if plies > decision.depth:
            decision = replace(decision, iterations=(*decision.iterations, Iteration(plies, effort, 0)))
        if effort == last_effort:  # every line ended before the horizon
            break
        last_effort = effort
    return thought.signed(decision)


def _defence(thought: Thought, rivals: list[Prover], moves: int) -> Decision | None:
    """The best move after which no rival wins within `moves`."""
    board, me = thought.board, thought.search.me
    cells = sorted(soundest(thought, thought.root_moves()), key=lambda cell: -promise(board, cell, me, FULL_WEIGHT))
    holding = [
        cell
        for cell in cells[:DEFENCES_TRIED]
        if not any(rival.wins_within(moves, after=cell) or rival.gave_up for rival in rivals)
    ]
    return replace(thought.deepen(holding, depths_for(thought)), basis=Basis.DEFENCE) if holding else None
