"""A room's decisions, with no socket."""

import pytest

from game.core.modes import BLITZ
from game.core.series import HouseRules
from game.net.protocol import Ask, Command, Computer, Configure, Join, Move, Refused
from game.net.room import Room, SavedRoom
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
        room.move(room.member_at(room.place_at(room.sitting.match.position.turn)), Move(room.saved.at, *cell))


def ask(room, place, what):
    room.ask(room.member_at(place), Ask(room.saved.at, what))


@pytest.mark.parametrize(
    "meddle",
    [
        lambda room: room.command(Command("start")),
        lambda room: room.configure(Configure(BLITZ.rules, HouseRules())),
        lambda room: room.seat_computer(Computer(1, "easy")),
        lambda room: room.join(room.member_at(1), Join("Bo", None)),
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
    away.add(room.member_at(2).id)
    for _ in range(2):
        ask(room, 0, "rematch")
    assert room.sitting.match.is_over
    ask(room, 1, "rematch")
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
    assert state_of(Room(room.as_saved(), room.is_present), None).game == game
    assert game.board[0] == "AAAA....."
    assert [story.split()[0] for story in (game.story, *game.stories)] == ["C", "Cy", "Cy", "You", "Cy"]
