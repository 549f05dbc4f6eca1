"""What a move does, in words that anybody can check on the board."""

from game.ai import safe_moves, tactics
from game.ai.evaluation import scores
from game.coach.moments import moment_of
from game.coach.pairs import what_it_does_about_pairs
from game.coach.plans import Plan, Stopped, plan_made, plan_stopped, triple_threat_stopped
from game.coach.remarks import Remark, listed, say
from game.coach.wording import open_three_words, threat_words
from game.core.lines import live_windows, no_line_possible, pairs_left_open, winning_cells
from game.core.match import PARRY, Match
from game.core.position import Change, Position, pairs_needed, turn_order
from game.core.rules import Cell


def what_it_achieves(position: Position, cell: Cell) -> Remark:
    """Returns the rest of a sentence about a move, which is empty if the move does nothing worth telling."""
    after = position.play(cell)
    if after.winner is not None:
        return say("wins by capturing" if pairs_needed(after, position.turn) <= 0 else "wins")
    if tactical := what_it_does_about_pairs(position, cell) or _tactic_of_three(position, cell):
        return tactical
    moment = moment_of(position, after)
    if moment.blocked:
        return say("blocks {seats}", seats=listed(moment.blocked))
    if moment.threats:
        return say(f"makes {threat_words(len(moment.threats))}")
    return _what_it_does_about_plans(position, after)


def _what_it_does_about_plans(before: Position, after: Position) -> Remark:
    three = open_three_words(before.rules)
    match plan_stopped(before, after):
        case Stopped(rival, Plan.OPEN_THREE):
            return say("closes {rival:'s} " + three, rival=rival)
        case Stopped(rival, _):
            return say("keeps {rival} from making two threats at once", rival=rival)
    match plan_made(before, after):
        case Plan.TRIPLE_THREAT:
            return say("prepares three threats at once")
        case Plan.OPEN_THREE:
            return say(f"makes an {three}")
        case Plan.FORK:
            return say("prepares two threats at once")
    return Remark()


def move_words(position: Position, cell: Cell) -> Remark:
    does = what_it_achieves(position, cell) or what_quiet_move_does(position, cell)
    return say("{me:'s} move {does}.", me=position.turn, does=does)


def step_words(match: Match, number: int) -> Remark:
    step = match.steps[number]
    if isinstance(step, Change):
        return change_words(step)
    return move_words(match.positions[number], step.cell)


def change_words(change: Change) -> Remark:
    words = "{seat} stopped the strike." if change.name == PARRY else "{seat} used {name}."
    return say(words, seat=change.seat, name=change.name)


def step_name(match: Match, number: int) -> Remark:
    """Names a step as "your move 6" or "Vix's Charm"."""
    step = match.steps[number]
    name = step.name if isinstance(step, Change) else f"move {match.move_number(number)}"
    return say("{seat:'s} {name}", seat=step.seat, name=name)


def what_quiet_move_does(position: Position, cell: Cell) -> Remark:
    if no_line_possible(position):
        return say("is as good as any: nobody can win now")
    if pairs_left_open(position, cell):
        return say("leaves a pair open to capture")
    me, *rivals = turn_order(position)
    old = scores(position)
    new = scores(position.play(cell))
    loss, rival = max((old[seat] - new[seat], seat) for seat in rivals)
    if loss > new[me] - old[me]:
        return say("gets in the way of {rival:'s} lines", rival=rival)
    if any(owner == me and cell in gaps for _, owner, gaps in live_windows(position)):
        return say("builds up {me:'s} lines", me=me)
    return say("starts a new line" if new[me] > old[me] else "changes little")


def _tactic_of_three(position: Position, cell: Cell) -> Remark | None:
    if position.rules.players != 3:
        return None
    me, following, previous = turn_order(position)
    after = position.play(cell)
    pending = winning_cells(after, previous)
    if winning_cells(after, following) or len(pending) > 1:
        return None
    is_free_move = cell in tactics(position).free_moves
    if cell in tactics(position).overloads[me] and (is_free_move or not pending):
        return say("makes a triple threat: too many to block")
    if is_free_move:
        words = "takes the free move: two threats, while {next} {next:has|have} to block {previous}"
        return say(words, next=following, previous=previous)
    if (rival := triple_threat_stopped(position, after)) is not None:
        return say("stops {rival:'s} triple threat in time", rival=rival)
    if pending and cell not in winning_cells(position, previous) and cell in safe_moves(position):
        return say("leaves it to {next} to block {previous}", next=following, previous=previous)
    return None
