"""The tactics of three players, spotted without a search and called by the names that the school teaches."""

from collections import defaultdict

from game.coach.pairs import pair_advice
from game.coach.remarks import Advice, say
from game.core.lines import live_windows, winning_cells
from game.core.position import Position, turn_order
from game.core.rules import Cell

TRIPLE = 3  # winning cells


def fours(position: Position, seat: int) -> dict[Cell, set[Cell]]:
    """Each cell on which `seat` would make a four, with the winning cells that this would add."""
    made = defaultdict(set)
    for _, owner, gaps in live_windows(position):
        if owner == seat and len(gaps) == 2:
            made[gaps[0]].add(gaps[1])
            made[gaps[1]].add(gaps[0])
    return dict(sorted(made.items()))


def overloads(position: Position, seat: int, least: int, taken: Cell | None = None) -> tuple[Cell, ...]:
    """The cells that make `least` winning cells or more, if somebody else is about to have `taken` one."""
    return tuple(cell for cell, made in fours(position, seat).items() if cell != taken and len(made - {taken}) >= least)


def overloads_stopped(before: Position, after: Position, seat: int) -> tuple[Cell, ...]:
    """Where `seat` could have made more threats than the others can block, if a move has left it no such cell."""
    least = before.rules.players
    return () if overloads(after, seat, least) else overloads(before, seat, least)


def free_moves(position: Position) -> tuple[Cell, ...]:
    """The mover's forks, while the next player has to block the previous one."""
    me, following, previous = turn_order(position)
    pending = winning_cells(position, previous)
    return (
        overloads(position, me, 2, pending[0]) if len(pending) == 1 and not winning_cells(position, following) else ()
    )


def gifts(position: Position) -> tuple[Cell, ...]:
    """The mover's single fours that give the next player a free move."""
    single = (cell for cell, made in fours(position, position.turn).items() if len(made) == 1)
    return tuple(cell for cell in single if free_moves(position.play(cell)))


def tactical_advice(position: Position) -> Advice | None:
    """The one that matters most to the player to move. With a win to take or a block to make, there is none."""
    if position.rules.captures:
        return pair_advice(position)
    if position.rules.players != 3 or position.is_over:
        return None
    me, following, previous = turn_order(position)

    pending = winning_cells(position, previous)
    if winning_cells(position, me) or winning_cells(position, following) or len(pending) > 1:
        return None

    def advice(words: str, cells: tuple[Cell, ...], label: str, is_warning: bool = False, **seats: int) -> Advice:
        return Advice(say(words, cell=cells[0], next=following, previous=previous, **seats), is_warning, cells, label)

    if cells := free_moves(position):
        return advice("You have a free move! {next} must block {previous}, so two threats {cell} win.", cells, "free")
    if not pending and (cells := overloads(position, me, TRIPLE)):
        return advice("You have a triple threat {cell}: three winning cells, and only two to block.", cells, "triple")
    for seat in (following, previous):
        if (cells := overloads(position, seat, TRIPLE)) and not (pending and seat == following):
            words = "{rival} is one move from a triple threat {cell}. Stop it in time."
            return advice(words, cells, "stop", is_warning=True, rival=seat)
    if pending:
        return advice("You can leave the block {cell} to {next}, who must stop {previous} or lose.", (pending[0],), "")
    if cells := gifts(position):
        four = "A four" if position.rules.line == 5 else "A single threat"
        return advice(four + " {cell} now gives {next} a free move.", cells, "not now", is_warning=True)
    return None
