"""What a move did, and why a computer made it, from the decision that it really took."""

from dataclasses import dataclass

from game.ai import (
    DRAW,
    DRAW_OF_THREE,
    Basis,
    Branch,
    Decision,
    Watch,
    forced_win,
    is_decisive,
    is_proven,
    sure_winner,
    tactics,
    verdicts,
)
from game.coach.hints import merit
from game.coach.remarks import Remark, joined, say
from game.coach.review import LONGEST_WIN, NODES_PER_QUESTION
from game.coach.tactics import overloads_stopped
from game.coach.wording import BASIS_WORDS, moves_to_end, split_four_words
from game.core.lines import captures_on_offer, first_winning_cells, winning_cells
from game.core.position import Position, turn_order
from game.core.rules import Cell

WITHOUT_FORESIGHT = (Basis.CHANCE, Basis.FILE, Basis.GLANCE, Basis.HASTE, Basis.OVERSIGHT)  # no known fear or hope
WORTH_TELLING = (Basis.CHANCE, Basis.FILE, Basis.PRESSURE)


@dataclass(frozen=True)
class Explanation:
    remark: Remark  # empty where there is nothing to tell
    verdicts: tuple[Branch, ...]  # the true value of every empty cell before it, on a board small enough


def explain(
    position: Position, decision: Decision | None, move: Cell, winner: int | None, _watch: Watch
) -> Explanation:
    """Of a person's move, or one from a file, there is no `decision`. `winner` is that of the whole game."""
    does = merit(position, move)
    parts = [say("{mover:'s} move {does}.", mover=position.turn, does=does) if does else Remark()]
    has_plan = decision and decision.candidates and sure_winner(position.play(move)) == position.turn
    if (decided := _decided(position, move)) and not has_plan:
        if sure_winner(position.play(move)) != position.turn and (cause := _short_sight(position, decision)):
            parts.append(say("{cause}.", cause=cause))
        parts.append(decided)
    elif decision:
        parts.append(say(BASIS_WORDS[decision.basis] if decision.basis in WORTH_TELLING else ""))
        if fatal := _fatal_haste(position, decision, winner):
            parts.append(fatal)
        elif decision.basis not in WITHOUT_FORESIGHT:
            parts += [_feared(position, decision), _expects(position, decision)]
    return Explanation(joined(" ", parts), verdicts(position))


def _decided(position: Position, move: Cell) -> Remark:
    after = position.play(move)
    if after.is_over or sure_winner(position) is not None or (seat := sure_winner(after)) is None:
        return Remark()
    return say("Now nobody can stop {seat}." if seat == position.turn else "This hands {seat} the game.", seat=seat)


def _short_sight(position: Position, decision: Decision | None) -> Remark:
    """What kept a computer from seeing a danger, if anything did, as the start of a sentence."""
    if decision and decision.basis is Basis.OVERSIGHT:
        gaps, line = first_winning_cells(position), split_four_words(position.rules)
        return say("{mover} missed the gap in the {line} {gaps}", mover=position.turn, line=line, gaps=list(gaps))
    if decision and (decision.depth == 1 or _is_reflex(position, decision)):
        return say("{mover} looked only one move ahead", mover=position.turn)
    return Remark()


def _is_reflex(position: Position, decision: Decision) -> bool:
    """A block that was made without a search, though it could have been left to the next player."""
    if decision.basis is not Basis.BLOCK or decision.depth:
        return False
    following, previous = turn_order(position)[1], turn_order(position)[-1]
    return not winning_cells(position, following) and winning_cells(position, previous) == [decision.move]


def _fatal_haste(position: Position, decision: Decision, winner: int | None) -> Remark:
    """Only where it changed the result: the game could be held before this move, and was won by force after it."""
    if not (cause := _short_sight(position, decision)) or winner is None or winner == position.turn:
        return Remark()
    before, after = (
        forced_win(one, winner, LONGEST_WIN, NODES_PER_QUESTION) for one in (position, position.play(decision.move))
    )
    if before or not after:
        return Remark()
    return say("{cause}, and allowed {winner} {win}.", cause=cause, winner=winner, win=after.words)


def _feared(position: Position, decision: Decision) -> Remark:
    rules, after = position.rules, position.play(decision.move)
    if after.is_over:
        return Remark()
    rivals = turn_order(position)[1:]
    for seat in rivals:
        if decision.move in winning_cells(position, seat):
            return say("{rival} would have won on that cell.", rival=seat)
    for seat in rivals:
        if spoiled := sorted(captures_on_offer(position, seat).keys() - captures_on_offer(after, seat).keys()):
            return say("{rival} could have captured a pair at {cell:name}.", rival=seat, cell=spoiled[0])
    if decision.depth == 1:  # the evaluation counts wins and captures on offer, but all the rest lay beyond it
        return Remark()
    for seat in rivals:
        if cells := overloads_stopped(position, after, seat):
            blow = "a triple threat" if rules.players == 3 else "two threats at once"
            return say(
                "{rival} {rival:was|were} about to make {blow} at {cell:name}.", rival=seat, blow=blow, cell=cells[0]
            )
    if decision.basis is Basis.DEFENCE:
        return say(BASIS_WORDS[Basis.DEFENCE])
    losing = [branch.cell for branch in decision.candidates if _is_loss(branch.value)]
    if (cells := tactics(position).gifts) and decision.move not in cells:
        return say("A threat at {cell:name} would have given {next} a free move.", cell=cells[0], next=after.turn)
    if losing and decision.move not in losing:
        return say("It saw a move at {cell:name} lead to a loss.", cell=losing[0])
    return Remark()


def _is_loss(value: int) -> bool:
    return value < 0 and is_decisive(value) and value != DRAW_OF_THREE


def _expects(position: Position, decision: Decision) -> Remark:
    if position.play(decision.move).is_over or not decision.candidates:
        return Remark()
    value = decision.candidates[0].value
    if value > 0 and is_proven(value):
        return say(f"It has proven a win in {moves_to_end(value, position.rules.players)}.")
    if value > 0 and is_decisive(value):
        return say("It hopes to win, unless it is stopped in time.")
    if _is_loss(value):
        return say("It expects to lose, unless somebody slips.")
    return say("It sees a draw." if value == DRAW_OF_THREE or (decision.solved and value == DRAW) else "")
