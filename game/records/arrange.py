"""Turns markers without a history into the start of a game."""

from collections.abc import Mapping

from game.core.lines import winning_lines
from game.core.modes import marker
from game.core.position import Position
from game.core.rules import Cell, Rules
from game.records.common import RecordError


def arranged(rules: Rules, markers: Mapping[Cell, int], turn: int, captured: list[int] | None = None) -> Position:
    try:
        return Position.arranged(rules, markers, turn, captured)
    except ValueError as error:
        raise RecordError(str(error)) from None


def set_up(
    rules: Rules, markers: Mapping[Cell, int], turn: int | None, captured: list[int] | None = None
) -> tuple[Position, list[Cell], str]:
    """A start and the moves that lead from it to `markers`, and what was assumed if `turn` is not known.

    Markers that taking turns could have placed become moves, which every format can hold.
    """
    seats = range(rules.players)
    final = arranged(rules, markers, 0)
    counts = [list(markers.values()).count(seat) for seat in seats]
    orders = {}  # by the seat that would have moved first
    for first in seats:
        order = _playing_order(final, markers, first)
        if order is not None:
            orders[first] = order
    turns = {first: (first + len(markers)) % rules.players for first in orders}
    assumed = ""
    if turn is None:
        turn = next(iter(turns.values()), counts.index(min(counts)))
        if markers and len(turns) != 1 and not final.is_over:
            assumed = f"The markers do not say whose turn it is, so it is taken to be {marker(rules, turn)}'s."
    for first, order in orders.items():
        if turns[first] == turn and not rules.captures:  # with captures, replaying could remove markers
            return Position.arranged(rules, {}, first), order, assumed
    return arranged(rules, markers, turn, captured), [], assumed


def _playing_order(final: Position, markers: Mapping[Cell, int], first: int) -> list[Cell] | None:
    """An order in which the markers could have been played, with `first` starting."""
    players = final.rules.players
    movers = [(first + number) % players for number in range(len(markers))]
    if sorted(movers) != sorted(markers.values()):
        return None
    held = [sorted(cell for cell, owner in markers.items() if owner == seat) for seat in range(players)]
    if final.winner is not None:
        last = _winning_move(final, markers)
        if last is None or movers[-1] != final.winner:
            return None
        held[final.winner].remove(last)
        held[final.winner].append(last)
    return [held[seat][number // players] for number, seat in enumerate(movers)]


def _winning_move(final: Position, markers: Mapping[Cell, int]) -> Cell | None:
    """A cell without which there is no line. The winner must have moved last, and there."""
    for cell in sorted(winning_lines(final)[0]):
        others = {other: seat for other, seat in markers.items() if other != cell}
        if Position.arranged(final.rules, others, 0).winner is None:
            return cell
    return None
