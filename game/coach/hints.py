"""A suggested move, and one plain sentence about it."""

from dataclasses import dataclass

from game.ai import Budget, Decision, Watch, analyse, is_proven
from game.coach.descriptions import what_it_achieves, what_quiet_move_does
from game.coach.forced import SURE_MOVES, decisive_win, holding_moves, holds, winner_by_force
from game.coach.remarks import Remark, say
from game.coach.wording import moves_to_end
from game.core.position import Position
from game.core.rules import Cell

HOLDING_OUT = "The marked move plays on, in case somebody slips."


@dataclass(frozen=True)
class Suggestion:
    cell: Cell
    remark: Remark


def hint(position: Position, budget: Budget, watch: Watch) -> Suggestion:
    """Suggests the search's move, unless the review would find a fault in it."""
    decision = analyse(position, budget.watched(watch))
    win = decisive_win(position)
    if win and win.seat != position.turn:
        how = "too many threats to stop" if win.moves == 1 else win.words
        words = "This game is lost: {rival} has {how}. " + HOLDING_OUT
        return Suggestion(decision.move, say(words, rival=win.seat, how=how))
    if win and win.key and winner_by_force(position.play(decision.move)) != position.turn:
        return _suggestion(position, win.key, win.moves)
    if holds(position, decision.move):
        return _suggestion(position, decision.move, _moves_to_win(position, decision))
    if holding := next(holding_moves(position), None):
        return _suggestion(position, holding, wins_in=0)
    return Suggestion(decision.move, say(f"This game is lost: no move can save it. {HOLDING_OUT}"))


def _moves_to_win(position: Position, decision: Decision) -> int:
    """Returns the length of the win that the search has proven, or 0."""
    value = decision.candidates[0].value if decision.candidates else 0
    return moves_to_end(value, position.rules.players) if value > 0 and is_proven(value) else 0


def _suggestion(position: Position, cell: Cell, wins_in: int) -> Suggestion:
    does = what_it_achieves(position, cell)
    if wins_in > SURE_MOVES or (wins_in and not does):  # A long win is more to the point than its first move.
        does = say(f"starts a sure win in {wins_in}")
    return Suggestion(cell, say("The marked move {does}.", does=does or what_quiet_move_does(position, cell)))
