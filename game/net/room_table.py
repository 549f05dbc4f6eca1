"""A room's table as one member sees it. The window draws this view, and the page is sent its words."""

from collections.abc import Sequence

from game.activity.plain import plain_view
from game.activity.view import TableView
from game.coach.remarks import Remark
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
    seconds_left: float | None = None,
    story: Remark | None = None,
) -> TableView:
    """Shows the game to the member in `seat`, or to a watcher."""

    own_seats = played_seats(match, seats, seat)
    return plain_view(match, own_seats, lambda other: _status(seats[other], is_own=other == seat), seconds_left, story)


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
