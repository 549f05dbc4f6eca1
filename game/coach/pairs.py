"""What the coach says about pairs, in Capture."""

from dataclasses import dataclass
from functools import lru_cache

from game.coach.remarks import Advice, Remark, joined, listed, say
from game.core.lines import captures_on_offer, pairs_left_open, winning_cells
from game.core.position import Position, pairs_needed, pairs_taken, turn_order
from game.core.rules import Cell

OPENS_A_WIN = "This opens a win"


@dataclass(frozen=True)
class MoveWarning:
    """What is wrong with a move that the player is about to make."""

    label: str
    cells: tuple[Cell, ...]  # to light


@lru_cache(maxsize=4)
def move_warning(position: Position, cell: Cell) -> MoveWarning | None:
    after = position.play(cell)
    if (opened := winning_cells(after, after.turn)) and not winning_cells(position, after.turn):
        return MoveWarning(OPENS_A_WIN, tuple(opened))
    if not after.is_over and (pairs := pairs_left_open(position, cell)):
        return MoveWarning("This leaves a pair", tuple(pairs[0].cells))
    return None


def pairs_at_risk(position: Position, seat: int) -> dict[Cell, int]:
    """The cells on which a marker of `seat` can be captured, each with the first player who could."""
    offers = ((rival, captures_on_offer(position, rival)) for rival in reversed(turn_order(position)))
    return {cell: rival for rival, found in offers for cell in found if any(seat in pair.seats for pair in found[cell])}


@lru_cache(maxsize=4)
def last_pair_warning(position: Position, me: int | None = None) -> Advice:
    """With captures, everybody is told who but `me` could win at once, in the order of play, and who lacks a pair."""
    if position.is_over or not position.rules.captures:
        return Advice()
    rivals = [seat for seat in turn_order(position) if seat != me and winning_cells(position, seat)]
    close = [seat for seat in turn_order(position) if pairs_needed(position, seat) == 1 and seat not in rivals]
    parts = []
    if rivals:
        words = "{all} each threaten to win, {one} first!" if rivals[1:] else "{one} threatens to win!"
        parts.append(say(words, all=listed(rivals), one=rivals[0]))
    if close:
        words = "{all} each need only one more pair!" if close[1:] else "{one} {one:needs|need} only one more pair!"
        parts.append(say(words, all=listed(close), one=close[0]))
    return Advice(joined(" ", parts), is_warning=bool({*rivals, *close} - {me}))


def pair_advice(position: Position) -> Advice | None:
    """With a win to take or to stop, there is none."""
    me = position.turn
    if any(winning_cells(position, seat) for seat in turn_order(position)):
        return None
    if cells := tuple(captures_on_offer(position, me)):
        return Advice(say("You can capture a pair {cell}.", cell=cells[0]))
    if risks := pairs_at_risk(position, me):
        cell = min(risks, key=lambda cell: turn_order(position).index(risks[cell]))
        return Advice(say("{rival} can capture from you {cell}.", rival=risks[cell], cell=cell), is_warning=True)
    return None


def pair_merit(position: Position, cell: Cell) -> Remark | None:
    """What a move does about pairs, as the rest of a sentence about it."""
    me, after = position.turn, position.play(cell)
    stopped = [
        seat for seat in turn_order(position)[1:] if winning_cells(position, seat) and not winning_cells(after, seat)
    ]
    if pairs := pairs_taken(position, cell, me):
        taken = "captures a pair" if len(pairs) == 1 else f"captures {len(pairs)} pairs"
        return say(taken + (", which stops {rival}" if stopped else ""), rival=stopped[0] if stopped else "")
    if stopped or winning_cells(after, me):
        return None
    for rival in turn_order(position)[1:]:
        if cell in captures_on_offer(position, rival):
            return say("keeps {rival} from capturing a pair", rival=rival)
    if new := captures_on_offer(after, me).keys() - captures_on_offer(position, me).keys():
        return say("threatens to capture a pair" if len(new) == 1 else f"threatens {len(new)} captures at once")
    return None
