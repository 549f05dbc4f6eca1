"""A room's table as one member sees it. The window draws this view, and the page is sent its words."""

from collections.abc import Sequence
from dataclasses import replace

from game.activity.plain import plain_view, reader_for
from game.activity.view import Caption, TableView
from game.coach.remarks import Advice, Remark
from game.coach.tips import block_first, free_move_tip
from game.coach.wording import counted
from game.core.match import Match
from game.net.protocol import Seat


def played_seats(match: Match, seats: Sequence[Seat], seat: int | None) -> list[int]:
    """A member's seat counts as their own unless a computer stands in, or they came after the game had ended."""
    if seat is None or not seats[seat].has_played or match.players[seat].is_computer:
        return []
    return [seat]


def room_table(
    match: Match,
    seats: Sequence[Seat],
    seat: int | None,
    allows_help: bool,
    seconds_left: float | None = None,
    story: Remark | None = None,
) -> TableView:
    """Shows the game to the member in `seat`, or to a watcher."""

    own_seats = played_seats(match, seats, seat)
    view = plain_view(match, own_seats, lambda other: _status(seats[other], is_own=other == seat), seconds_left, story)
    if view.takes_a_move and allows_help and (tip := _tip(match)):
        return replace(view, account=Caption.of(Advice(tip), reader_for(match, own_seats)))
    return view


def _status(seat: Seat, is_own: bool) -> str:
    if not seat.has_played:
        return "You play next" if is_own else f"{seat.name} plays next"
    wins = counted(seat.wins, "win")
    note = _note_on(seat, is_own)
    return f"{note}, {wins}" if note else wins


def _note_on(seat: Seat, is_own: bool) -> str:
    if seat.computer:
        return seat.computer.capitalize()
    if seat.is_away:
        return "Away"
    if seat.is_ready:
        return "Ready"
    return "You" if is_own else ""


def _tip(match: Match) -> Remark | None:
    """Friends among themselves are given tips only in Capture."""
    if not match.rules.captures and not any(player.is_computer for player in match.players):
        return None
    return block_first(match, match.position.turn) or free_move_tip(match, match.position.turn)
