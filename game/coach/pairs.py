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
    opened = winning_cells(after, after.turn)
    if opened and not winning_cells(position, after.turn):
        return MoveWarning(OPENS_A_WIN, tuple(opened))
    if not after.is_over and (pairs := pairs_left_open(position, cell)):
        return MoveWarning("This leaves a pair", tuple(pairs[0].cells))
    return None


def pairs_at_risk(position: Position, seat: int) -> dict[Cell, int]:
    """Returns the cells on which a marker of `seat` can be captured, each with the first player who could."""
    risks = {}
    for rival in reversed(turn_order(position)):
        for cell, pairs in captures_on_offer(position, rival).items():
            if any(seat in pair.seats for pair in pairs):
                risks[cell] = rival
    return risks


@lru_cache(maxsize=4)
def last_pair_warning(position: Position, me: int | None = None) -> Advice:
    """With captures, everybody is told who but `me` could win at once, in the order of play, and who lacks a pair."""
    if position.is_over or not position.rules.captures:
        return Advice()
    rivals = [seat for seat in turn_order(position) if seat != me and winning_cells(position, seat)]
    close = [seat for seat in turn_order(position) if pairs_needed(position, seat) == 1 and seat not in rivals]
    parts = []
    if len(rivals) == 1:
        parts.append(say("{rival} threatens to win!", rival=rivals[0]))
    elif rivals:
        parts.append(say("{all} each threaten to win, {first} first!", all=listed(rivals), first=rivals[0]))
    if len(close) == 1:
        parts.append(say("{seat} {seat:needs|need} only one more pair!", seat=close[0]))
    elif close:
        parts.append(say("{all} each need only one more pair!", all=listed(close)))
    return Advice(joined(" ", parts), is_warning=any(seat != me for seat in (*rivals, *close)))


def pair_advice(position: Position) -> Advice | None:
    """Points out a capture for the mover, or from the mover, unless there is a win to take or to stop."""
    me = position.turn
    if any(winning_cells(position, seat) for seat in turn_order(position)):
        return None
    if cells := tuple(captures_on_offer(position, me)):
        return Advice(say("You can capture a pair {cell}.", cell=cells[0]))
    if risks := pairs_at_risk(position, me):
        cell = min(risks, key=lambda cell: turn_order(position).index(risks[cell]))
        return Advice(say("{rival} can capture from you {cell}.", rival=risks[cell], cell=cell), is_warning=True)
    return None


def what_it_does_about_pairs(position: Position, cell: Cell) -> Remark | None:
    """Returns the rest of a sentence about a move, if it makes, stops or threatens a capture."""
    me, *rivals = turn_order(position)
    after = position.play(cell)
    stopped = [seat for seat in rivals if winning_cells(position, seat) and not winning_cells(after, seat)]
    if pairs := pairs_taken(position, cell, me):
        taken = "captures a pair" if len(pairs) == 1 else f"captures {len(pairs)} pairs"
        return say(taken + ", which stops {rival}", rival=stopped[0]) if stopped else say(taken)
    if stopped or winning_cells(after, me):
        return None
    for rival in rivals:
        if cell in captures_on_offer(position, rival):
            return say("keeps {rival} from capturing a pair", rival=rival)
    if new := captures_on_offer(after, me).keys() - captures_on_offer(position, me).keys():
        return say("threatens to capture a pair" if len(new) == 1 else f"threatens {len(new)} captures at once")
    return None
