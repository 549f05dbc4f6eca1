"""The view that any game has. Each activity, the page and the console start from it, and so they cannot disagree."""

import math
from collections.abc import Callable, Sequence
from itertools import takewhile

from game.activity.view import Caption, Marks, SeatView, TableView
from game.coach.ending import plain_story
from game.coach.pairs import last_pair_warning
from game.coach.remarks import Advice, Reader, Remark, say
from game.coach.rounds import round_account
from game.coach.threats import is_match_point, one_step_from_winning
from game.core.match import Match
from game.core.modes import mode_of
from game.core.position import PlayedMove, pairs_needed
from game.core.rules import goal_words


def plain_view(
    match: Match,
    own_seats: Sequence[int],
    status: Callable[[int], str] = lambda _seat: "",
    seconds_left: float | None = None,
    story: Remark | None = None,
) -> TableView:
    """Shows a game to the people in `own_seats`, or to a watcher.

    `status` words a seat about which the board has nothing urgent to say. `story` is the review's, once it is known.
    """
    reader = reader_for(match, own_seats)
    position = match.position
    is_under_way = not match.is_over
    takes_a_move = is_under_way and position.turn in own_seats
    if is_under_way:
        advice = last_pair_warning(position, reader.seat)
    else:
        is_lost = bool(own_seats) and match.outcome.winner not in (None, *own_seats)
        advice = Advice(story or plain_story(match), is_warning=is_lost)
    return TableView(
        match=match,
        own_seats=tuple(own_seats),
        title=mode_of(match.rules).title,
        subtitle=goal_words(match.rules),
        seats=tuple(_seat_view(match, seat, own_seats, status(seat)) for seat in range(match.rules.players)),
        takes_a_move=takes_a_move,
        turn=_turn_words(match, own_seats, reader, seconds_left),
        account=Caption.of(round_account(match), reader) if takes_a_move else Caption(),
        headline="" if is_under_way else _headline(match, reader),
        caption=Caption.of(advice, reader),
        marks=Marks(recent_moves=_recent_moves(match, own_seats), framed_moves=_framed_moves(match, own_seats)),
        is_tense=is_under_way and bool(one_step_from_winning(position)),
        is_match_point=is_under_way and is_match_point(position),
    )


def reader_for(match: Match, own_seats: Sequence[int]) -> Reader:
    """Among several people at one screen, "you" is the one who is to move."""
    names = Reader.of(match).names
    if len(own_seats) == 1:
        return Reader(names, own_seats[0])
    if match.position.turn in own_seats and not match.is_over:
        return Reader(names, match.position.turn)
    return Reader(names)


def result_remark(match: Match) -> Remark:
    """Says how a game stands, as "You win", "Vix wins", "Draw", "Unfinished" or "Given up"."""
    outcome = match.outcome
    if match.was_given_up:
        return say("Given up")
    if outcome.winner is None:
        return say(outcome.result.value.capitalize())
    return win_remark(outcome.winner)


def win_remark(winner: int) -> Remark:
    return say("{winner} {winner:wins|win}", winner=winner)


def result_words(match: Match) -> str:
    """Words a result for a list or a review, where the reader is the game's only person if it has just one."""
    return Reader.of(match).words(result_remark(match))


def _headline(match: Match, reader: Reader) -> str:
    words = reader.words(result_remark(match))
    is_own_win = reader.seat is not None and reader.seat == match.outcome.winner
    return f"{words}!" if is_own_win else words


def _turn_words(match: Match, own_seats: Sequence[int], reader: Reader, seconds_left: float | None) -> str:
    seat = match.position.turn
    words = "Your turn" if list(own_seats) == [seat] else f"{reader.names[seat]}'s turn"
    if seconds_left is None:
        return words
    return f"{words}: {math.ceil(seconds_left)} s"


def _seat_view(match: Match, seat: int, own_seats: Sequence[int], status: str) -> SeatView:
    position = match.position
    player = match.players[seat]
    is_close = not match.is_over and seat in one_step_from_winning(position)
    is_alarming = is_close and seat not in own_seats
    is_waiting = seat != position.turn
    if player.forfeit:
        status = "Forfeited" if match.is_over else "Forfeited, Easy plays"
    elif is_close and is_waiting and pairs_needed(position, seat) == 1:
        status = "One pair to go!"
    elif is_alarming and is_waiting:
        status = "Threatens to win!"
    elif player.rank and not status:
        status = f"Rank {player.rank}"
    return SeatView(status, is_alarming)


def _framed_moves(match: Match, own_seats: Sequence[int]) -> tuple[PlayedMove, ...]:
    """Returns what the others have played since the person's last move, or else the mover's, and is still there."""
    position = match.position
    if position.winner is not None:
        return ()
    seat = own_seats[0] if len(own_seats) == 1 else position.turn
    since = takewhile(lambda move: move.seat != seat, reversed(match.moves))
    return tuple(move for move in since if position[move.cell] == move.seat)


def _recent_moves(match: Match, own_seats: Sequence[int]) -> tuple[PlayedMove, ...]:
    """Returns the last round. For a lone person, that is their last move and those after it."""
    recent = match.moves[-match.rules.players :]
    own = [index for index, move in enumerate(recent) if [move.seat] == list(own_seats)]
    return tuple(recent[max(own, default=0) :])
