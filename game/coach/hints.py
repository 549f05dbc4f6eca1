"""A suggested move, and one plain sentence about it."""

from dataclasses import dataclass

from game.ai import Budget, Watch, analyse, is_proven
from game.coach.forced import SURE_MOVES, decisive_win, holding_moves, holds, winner_by_force
from game.coach.merits import merit, quiet_merit
from game.coach.remarks import Remark, say
from game.coach.wording import moves_to_end
from game.core.position import Position
from game.core.rules import Cell

HOLDING_OUT = "The marked move plays on, in case of a slip."


@dataclass(frozen=True)
class Suggestion:
    cell: Cell
    remark: Remark


def hint(position: Position, budget: Budget, watch: Watch) -> Suggestion:
    """The search's move, unless the review would find a fault in it."""
    decision, win, me = analyse(position, budget.watched(watch)), decisive_win(position), position.turn
    cell, value = decision.move, decision.candidates[0].value if decision.candidates else 0
    wins_in = moves_to_end(value, position.rules.players) if value > 0 and is_proven(value) else 0
    if win and win.seat != me:
        how = "too many threats to stop" if win.moves == 1 else win.words
        return Suggestion(cell, say("This game is lost: {rival} has {how}. " + HOLDING_OUT, rival=win.seat, how=how))
    if win and win.key and winner_by_force(position.play(cell)) != me:
        cell, wins_in = win.key, win.moves
    elif not holds(position, cell):
        if (holding := next(holding_moves(position), None)) is None:
            return Suggestion(cell, say(f"This game is lost: every move allows a forced win. {HOLDING_OUT}"))
        cell, wins_in = holding, 0
    does = merit(position, cell) if wins_in <= SURE_MOVES else Remark()  # a long win is more to the point
    does = does or (say(f"starts a forced win in {wins_in}") if wins_in else quiet_merit(position, cell))
    return Suggestion(cell, say("The marked move {does}.", does=does))
