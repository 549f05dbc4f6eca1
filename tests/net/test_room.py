"""A room's decisions, with no socket."""

import pytest

from game.core.modes import BLITZ, CLASSIC
from game.core.series import HouseRules
from game.net.protocol import Answer, Ask, Command, Computer, Configure, Join, Move, Refused
from game.net.room import Room
from game.net.saved_room import SavedRoom, key_of
from game.net.view import state_of
from tests.net.helpers import FIRST_SEAT_WINS


@pytest.fixture
def away():
    return set()


@pytest.fixture
def room(away):
    """Ann, Bo and Cy have begun a game of Blitz."""
    room = Room(SavedRoom("id", BLITZ.rules, HouseRules(first_to=2), [None] * 3), lambda member: member not in away)
    for place, name in enumerate(("Ann", "Bo", "Cy")):
        room.join(room.enter(None, most_watchers=1)[0], Join(name, place))
    room.command(Command("start"))
    return room


def play(room, cells):
    for cell in cells:
        room.move(room.members.at(room.place_at(room.sitting.match.position.turn)), Move(room.saved.at, *cell))


def ask(room, place, what):
    room.ask(room.members.at(place), Ask(room.saved.at, what))


@pytest.mark.parametrize(
    "meddle",
    [
        lambda room: room.command(Command("start")),
        lambda room: room.configure(Configure(BLITZ.rules, HouseRules())),
        lambda room: room.seat_computer(Computer(1, "easy")),
        lambda room: room.join(room.members.at(1), Join("Bo", None)),
        lambda room: ask(room, 0, "rematch"),
        lambda room: ask(room, 0, "undo"),
        lambda room: ask(room, 0, "hint"),
    ],
)
def test_nobody_disturbs_a_live_game(room, meddle):
    play(room, FIRST_SEAT_WINS[:2])
    before = state_of(room, None)
    with pytest.raises(Refused):
        meddle(room)
    assert state_of(room, None) == before


def test_a_rematch_takes_the_vote_of_everybody_who_is_there(room, away):
    play(room, FIRST_SEAT_WINS)
    away.add(room.members.at(2).id)
    for _ in range(2):
        ask(room, 0, "rematch")
    ask(room, 1, "rematch")
    assert not room.update_absences(0, 30) and not room.update_absences(9, 30)  # Cy may only be reloading
    assert room.sitting.match.is_over
    assert room.update_absences(11, 30)
    assert [player.name for player in room.sitting.match.players] == ["Cy", "Ann", "Bo"]
    assert (room.sitting.match.moves, room.ready) == ([], set())


def test_a_win_is_credited_to_the_player_and_not_the_seat(room):
    for _ in range(2):
        play(room, FIRST_SEAT_WINS)
        room.command(Command("start"))
    assert {seat.name: seat.wins for seat in state_of(room, None).seats} == {"Ann": 1, "Bo": 0, "Cy": 1}


def test_the_state_tells_the_end_to_each_reader_also_after_a_restart(room):
    play(room, FIRST_SEAT_WINS)
    game = state_of(room, None).game
    assert state_of(Room(room.as_saved(), room.members.is_present), None).game == game
    assert game.board[0] == "AAAA....."
    assert [story.split()[0] for story in game.stories] == ["You", "Ann", "Ann", "Ann"]


def test_the_hosts_role_passes_to_a_player_who_is_there(room, away):
    away.update((1, 2, 3))
    assert not any(room.update_absences(now, 30) for now in (0, 100))
    away.remove(3)
    assert not any(room.update_absences(now, 30) for now in (200, 229))
    assert room.update_absences(231, 30) and not room.update_absences(300, 30)
    assert (state_of(room, None).host, room.news) == (3, ["The host is away, so Cy is the host now."])


def test_a_seat_moves_only_when_it_is_asked_for_and_the_host_agrees(room):
    play(room, FIRST_SEAT_WINS)
    guest, _ = room.enter(None, most_watchers=1)
    with pytest.raises(Refused, match="asks for no seat"):
        room.answer(Answer(guest.id, agrees=True))
    with pytest.raises(Refused, match="Only a watcher"):
        room.members.claim(room.members.at(1), 0)
    room.members.claim(guest, 0)
    assert room.answer(Answer(guest.id, agrees=False)) is None and guest.place is None
    room.members.claim(guest, 0)
    assert room.answer(Answer(guest.id, agrees=True)).id == 1
    state = state_of(room, None)
    assert (state.host, state.claims, state.game.finished.members) == (guest.id, [], [guest.id, 2, 3])
    assert (state.seats[0].name, state.seats[0].member, state.seats[0].wins) == ("Ann", guest.id, 1)


def test_a_result_keeps_its_names_when_a_replaced_guest_returns(room, away):
    room.sitting.series.wins[0] = 1
    play(room, FIRST_SEAT_WINS[:-1])
    away.add(1)
    room.seat_computer(Computer(0, "medium"))
    room.apply_events(room.sitting.submit(0, FIRST_SEAT_WINS[-1]))
    before = state_of(room, None)
    room.members.at(0).key = key_of("secret")
    room.enter("secret", most_watchers=1)
    for after in (state_of(room, None), state_of(Room(room.as_saved(), room.members.is_present), None)):
        assert (after.game.news, after.game.champion, after.seats[0].name) == (before.game.news, 0, "Moss for Ann")
    room.command(Command("start"))
    assert not any(player.is_computer for player in room.sitting.match.players)


def test_a_smaller_table_says_who_must_watch_and_a_larger_one_seats_them_again(room):
    play(room, FIRST_SEAT_WINS[:1])
    room.command(Command("lobby"))
    room.configure(Configure(CLASSIC.rules, HouseRules()))
    assert room.news == ["The host has ended the game.", "This game has 2 seats, so Cy watches until there is another."]
    room.configure(Configure(BLITZ.rules, HouseRules()))
    assert [seat.name for seat in state_of(room, None).seats] == ["Ann", "Bo", "Cy"]


def test_no_computer_has_a_guests_name(room):
    room.join(room.members.at(0), Join("vix", 0))
    room.remove(2)
    assert [player.name for player in room.lineup()] == ["vix", "Hoot", "Cy"]
