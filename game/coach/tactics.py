"""The tactics of three players, spotted without a search and called by the names that the school teaches."""

from game.ai import safe_moves, tactics
from game.coach.pairs import pair_advice
from game.coach.remarks import Advice, say
from game.core.lines import winning_cells
from game.core.position import Position, turn_order
from game.core.rules import Cell


def tactical_advice(position: Position) -> Advice | None:
    """Names the tactic that matters most to the mover, unless there is a win to take or a block to make."""
    if about_pairs := pair_advice(position):
        return about_pairs
    if position.rules.players != 3 or position.is_over:
        return None
    me, following, previous = turn_order(position)
    found = tactics(position)
    pending = winning_cells(position, previous)
    if winning_cells(position, me) or winning_cells(position, following) or len(pending) > 1:
        return None

    def advice(words: str, cells: tuple[Cell, ...], label: str, is_warning: bool = False, **seats: int) -> Advice:
        return Advice(say(words, cell=cells[0], next=following, previous=previous, **seats), is_warning, cells, label)

    if cells := found.free_moves:
        return advice("You have a free move! {next} must block {previous}, so two threats {cell} win.", cells, "free")
    if not pending and (cells := found.overloads[me]):
        return advice("You have a triple threat {cell}: three winning cells, and only two to block.", cells, "triple")
    for seat in (following, previous):
        if (cells := found.overloads[seat]) and not (pending and seat == following):
            words = "{rival} is one move from a triple threat {cell}. Stop it in time."
            return advice(words, cells, "stop", is_warning=True, rival=seat)
    if pending and set(safe_moves(position)) - {pending[0]}:
        return advice("You can leave the block {cell} to {next}, who must stop {previous} or lose.", (pending[0],), "")
    if cells := found.gifts:
        four = "A four" if position.rules.line == 5 else "A single threat"
        return advice(four + " {cell} now gives {next} a free move.", cells, "not now", is_warning=True)
    return None
