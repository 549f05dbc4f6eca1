"""The tactics of three players, spotted without a search and called by the names that the school teaches."""

from collections import defaultdict
from dataclasses import dataclass

from game.core.lines import live_windows, winning_cells
from game.core.modes import cell_words, marker
from game.core.position import Position, turn_order
from game.core.rules import Cell

TRIPLE = 3  # winning cells


@dataclass(frozen=True)
class Advice:
    words: str  # with "{at}" where the cell may be named
    cells: tuple[Cell, ...]
    label: str  # for those cells on the board, unless they hold a threat
    is_warning: bool

    def sentence(self, with_cell: bool) -> str:
        return self.words.format(at=f" at {cell_words(self.cells[0])}" * with_cell)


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
    if position.rules.players != 3 or position.is_over:
        return None
    me, following, previous = turn_order(position)
    left, right = (marker(position.rules, seat) for seat in (following, previous))
    pending = winning_cells(position, previous)
    if winning_cells(position, me) or winning_cells(position, following) or len(pending) > 1:
        return None
    if cells := free_moves(position):
        return Advice(
            f"You have a free move! {left} must block {right}, so two threats{{at}} win.", cells, "free", False
        )
    if not pending and (cells := overloads(position, me, TRIPLE)):
        return Advice(
            "You have a triple threat{at}: three winning cells, and only two to block.", cells, "triple", False
        )
    for seat, name in ((following, left), (previous, right)):
        if (cells := overloads(position, seat, TRIPLE)) and not (pending and seat == following):
            return Advice(f"{name} is one move from a triple threat{{at}}. Stop it in time.", cells, "stop", True)
    if pending:
        words = f"You can leave the block{{at}} to {left}, who must stop {right} or lose."
        return Advice(words, (pending[0],), "", False)
    if cells := gifts(position):
        return Advice(f"{_a_four(position)}{{at}} now gives {left} a free move.", cells, "not now", True)
    return None


def _a_four(position: Position) -> str:
    return "A four" if position.rules.line == 5 else "A single threat"
