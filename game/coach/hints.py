"""A suggested move, and one plain sentence about it."""

from dataclasses import dataclass

from game.ai.budget import Budget, Watch
from game.ai.decision import Basis, Decision
from game.ai.evaluation import scores
from game.ai.values import is_decisive, is_proven
from game.coach.analysis import analyse
from game.coach.moments import moment_of
from game.coach.tactics import TRIPLE, free_moves, overloads_stopped
from game.coach.wins import quickest_win
from game.coach.wording import counted, moves_to_end
from game.core.lines import no_line_possible, winning_cells
from game.core.modes import cell_words, marker
from game.core.position import Position, turn_order
from game.core.rules import Cell

LONGEST_LOSS, LOSS_NODES = 4, 1500
THREAT_COUNTS = {1: "a threat", 2: "two threats", 3: "three threats"}


@dataclass(frozen=True)
class Suggestion:
    cell: Cell
    sentence: str


def hint(position: Position, budget: Budget, watch: Watch) -> Suggestion:
    decision = analyse(position, budget.watched(watch))
    cell, rules = cell_words(decision.move), position.rules
    if doom := _doom(position, decision):
        hope = f"{cell} holds out, in case of a slip."
        return Suggestion(decision.move, f"This game is lost: {marker(rules, doom[0])} has {doom[1]}. {hope}")
    return Suggestion(decision.move, f"{cell} {merit(position, decision, 'your')}.")


def _doom(position: Position, decision: Decision) -> tuple[int, str] | None:
    """Who wins whatever the mover does, and by what."""
    rivals = turn_order(position)[1:]
    if win := quickest_win(position, rivals, LONGEST_LOSS, LOSS_NODES):
        return win.seat, "too many threats to block" if win.moves == 1 else win.words
    value = decision.candidates[0].value if decision.candidates else 0
    if len(rivals) == 1 and value < 0 and is_decisive(value):
        # Otherwise only the best-looking moves were tried.
        was_forced = decision.solved or decision.basis is Basis.BLOCK
        return rivals[0], "a forced win" + " against every move tried" * (not (was_forced and is_proven(value)))
    return None


def merit(position: Position, decision: Decision, whose: str) -> str:
    """What the move does, as the rest of a sentence about it."""
    rules, me, after = position.rules, position.turn, position.play(decision.move)
    if after.winner is not None:
        return "wins"
    if words := _tactical_merit(position, decision.move):
        return words
    moment = moment_of(position, after)
    if moment.blocked:
        return f"blocks {' and '.join(marker(rules, seat) for seat in moment.blocked)}"
    value = decision.candidates[0].value if decision.candidates else 0
    if value > 0 and is_proven(value):
        return f"starts a forced win in {moves_to_end(value, rules.players)}"
    if moment.threats:
        return f"makes {THREAT_COUNTS.get(len(moment.threats)) or counted(len(moment.threats), 'threat')}"
    if no_line_possible(position):
        return "is as good as any: nobody can win now"

    old, new = scores(position), scores(after)
    loss, rival = max((old[seat] - new[seat], seat) for seat in range(rules.players) if seat != me)
    if loss > new[me] - old[me]:
        return f"gets in the way of {marker(rules, rival)}'s lines"
    return f"builds up {whose} lines" if new[me] > old[me] else "gives nothing away"


def _tactical_merit(position: Position, cell: Cell) -> str:
    if position.rules.players != 3:
        return ""
    (me, following, previous), after = turn_order(position), position.play(cell)
    left, right = (marker(position.rules, seat) for seat in (following, previous))
    pending = winning_cells(after, previous)
    if winning_cells(after, following) or len(pending) > 1:
        return ""
    if cell in free_moves(position):
        return f"takes the free move: two threats, while {left} has to block {right}"
    if not pending and len(winning_cells(after, me)) >= TRIPLE:
        return "makes a triple threat: too many to block"
    for seat in (following, previous):
        if cell not in winning_cells(position, seat) and overloads_stopped(position, after, seat):
            return f"stops {marker(position.rules, seat)}'s triple threat in time"
    return f"leaves the block of {right} to {left}" if pending and cell not in winning_cells(position, previous) else ""
