"""A suggested move, and one plain sentence about it."""

from dataclasses import dataclass

from game.ai.budget import Budget, Watch
from game.ai.decision import Decision
from game.ai.evaluation import scores
from game.ai.values import is_proven
from game.coach.analysis import analyse
from game.coach.moments import moment_of
from game.coach.wording import counted, moves_to_end
from game.modes import cell_name, marker
from game.rules import Cell, Position, no_line_possible

THREAT_COUNTS = {1: "a threat", 2: "two threats", 3: "three threats"}


@dataclass(frozen=True)
class Hint:
    cell: Cell
    sentence: str


def hint(position: Position, budget: Budget, watch: Watch) -> Hint:
    decision = analyse(position, budget.watched(watch))
    return Hint(decision.move, f"{cell_name(decision.move)} {merit(position, decision, 'your')}.")


def merit(position: Position, decision: Decision, whose: str) -> str:
    """What the move does, as the rest of a sentence about it."""
    rules, me, after = position.rules, position.turn, position.play(decision.move)
    if after.winner is not None:
        return "wins"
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
