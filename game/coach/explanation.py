"""Why a computer made a move, as a story, from the decision that it really took."""

from dataclasses import dataclass

from game.ai.budget import Watch
from game.ai.decision import Basis, Branch, Decision
from game.ai.values import DRAW, DRAW_OF_THREE, is_decisive, is_proven
from game.coach.analysis import verdicts
from game.coach.hints import merit
from game.coach.remarks import Remark, joined, say
from game.coach.tactics import gifts, overloads_stopped
from game.coach.wording import BASIS_WORDS, line_remark, moves_to_end, oversight_remark
from game.core.lines import captures_on_offer, winning_cells
from game.core.position import Position, turn_order

UNSEEING = (Basis.CHANCE, Basis.FILE)  # nothing is known of what such a move feared or expects
TOLD_ANYWAY = (Basis.WIN, Basis.BLOCK, Basis.PROOF, Basis.SEARCH, Basis.DEFENCE)
REPLIES_TOLD = 3


@dataclass(frozen=True)
class Explanation:
    does: Remark
    feared: Remark
    expects: Remark
    verdicts: tuple[Branch, ...]  # the true value of every empty cell before it, on a board small enough


def explain(position: Position, decision: Decision, _watch: Watch) -> Explanation:
    basis = "" if decision.basis in TOLD_ANYWAY else BASIS_WORDS[decision.basis]
    does = joined(" ", [say("It {does}.", does=merit(position, decision, "its")), say(basis)])
    if decision.basis in UNSEEING:
        unknown = say("It does not look." if decision.basis is Basis.CHANCE else "Only its file knows.")
        return Explanation(does, unknown, unknown, verdicts(position))
    missed = oversight_remark(position.turn, decision.overlooked) if decision.overlooked else Remark()
    feared = joined(" ", [missed, _feared(position, decision)]) or say("Nothing that it had to answer.")
    return Explanation(does, feared, _expects(position, decision), verdicts(position))


def _feared(position: Position, decision: Decision) -> Remark:
    """Only of players whose lines it saw."""
    rules, after = position.rules, position.play(decision.move)
    if after.is_over:
        return Remark()
    rivals = [seat for seat in turn_order(position)[1:] if all(row.seat != seat for row in decision.overlooked)]
    for seat in rivals:
        if decision.move in winning_cells(position, seat):
            return say("{rival} would have won on that cell.", rival=seat)
    for seat in rivals:
        if spoiled := sorted(captures_on_offer(position, seat).keys() - captures_on_offer(after, seat).keys()):
            return say("{rival} could have captured a pair at {cell:name}.", rival=seat, cell=spoiled[0])
    for seat in () if rules.captures else rivals:
        if cells := overloads_stopped(position, after, seat):
            blow = "a triple threat" if rules.players == 3 else "two threats at once"
            return say(
                "{rival} {rival:was|were} about to make {blow} at {cell:name}.", rival=seat, blow=blow, cell=cells[0]
            )
    if decision.basis is Basis.DEFENCE:
        return say(BASIS_WORDS[Basis.DEFENCE])
    losing = [branch.cell for branch in decision.candidates if _is_loss(branch.value)]
    if (
        rules.players == 3
        and not (decision.overlooked or rules.captures)
        and (cells := gifts(position))
        and decision.move not in cells
    ):
        return say("A threat at {cell:name} would have given {next} a free move.", cell=cells[0], next=after.turn)
    if losing and losing[0] and decision.move not in losing:
        return say("It saw a move at {cell:name} lead to a loss.", cell=losing[0])
    return Remark()


def _is_loss(value: int) -> bool:
    return value < 0 and is_decisive(value) and value != DRAW_OF_THREE


def _expects(position: Position, decision: Decision) -> Remark:
    after, players = position.play(decision.move), position.rules.players
    if after.is_over:
        return say("The game is over.")
    replies = decision.line[1 : 1 + REPLIES_TOLD]
    line = say("Next: {line}.", line=line_remark(after, replies, ", ")) if any(replies) else Remark()
    if not decision.candidates:
        return say("It did not look further.")
    value = decision.candidates[0].value
    if value > 0 and is_proven(value):
        outlook = f"It has proven a win in {moves_to_end(value, players)}."
    elif value > 0 and is_decisive(value):
        outlook = "It hopes to win, unless it is stopped in time."
    elif _is_loss(value):
        outlook = "It expects to lose, unless somebody slips."
    elif value == DRAW_OF_THREE or (decision.solved and value == DRAW):
        outlook = "It sees a draw."
    else:
        outlook = "It sees no win or loss yet."
    return joined(" ", [line, say(outlook)])
