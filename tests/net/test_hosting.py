"""A room that a window hosts, and the window's socket, with no window."""

import time
from contextlib import closing
from functools import partial
from unittest.mock import create_autospec

import pytest

from game.activity.activity import Window
from game.core.modes import CLASSIC
from game.core.series import HouseRules
from game.net.client import Client, Trouble
from game.net.joined_room import JoinedRoom
from game.net.limits import Limits
from game.net.listening import listen
from game.net.protocol import VERSION, Command, Create, Hello, Move, State, Welcome
from game.net.room_controls import RoomControls
from game.storage.friends import Friends
from game.storage.profile import Profile
from game.storage.store import Store
from tests.net.helpers import PATIENCE, Guest, serving


def until(source, holds):
    """Polls a client or a room, and returns what arrived last."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for message in source.poll():
            if holds(message):
                return message
        time.sleep(0.005)
    raise TimeoutError


def until_state(room, holds=lambda _state: True):
    until(room, lambda message: isinstance(message, State) and holds(room.state))


@pytest.fixture
def profile(home, monkeypatch):
    monkeypatch.setattr("game.net.hosting.USUAL_PORT", 0)
    profile = Profile(Store(home))
    profile.change_choices(mode="classic")
    return profile


def begin_a_game(room):
    """A guest sits down, and the host makes the first move."""
    until_state(room)
    bo = Guest(room.hosting.port, room=room.id)
    bo.send("join", name="Bo", place=1)
    until_state(room, lambda state: state.seats[1].member)
    room.send(Command("start"))
    until_state(room, lambda state: state.game)
    room.send(Move(room.state.at, 1, 1))
    until_state(room, lambda state: state.game.moves)
    bo.close()


def past_moves(profile):
    return [game.match.position.moves for game in map(profile.library.past_game, profile.library.past_names())]


def test_a_new_room_has_the_rules_and_the_house_rules_that_were_chosen(profile):
    house = HouseRules(first_to=5, turn_seconds=60)
    with profile.store.editing(Friends) as friends:
        friends.house = house
    with closing(JoinedRoom(profile, None)) as room:
        until_state(room, lambda state: state.house == house)
        assert (room.state.rules, room.is_host, room.seat, profile.store.notices) == (CLASSIC.rules, True, 0, [])


def test_a_reopened_room_has_the_same_link_seat_and_game(profile):
    with closing(JoinedRoom(profile, None)) as first:
        begin_a_game(first)
    with closing(JoinedRoom(profile, None)) as room:
        until_state(room)
        assert (room.link, room.seat, room.match.position.moves) == (first.link, 0, ((1, 1),))
    assert profile.store.notices == past_moves(profile) == []


def test_a_room_whose_port_is_taken_reopens_on_another(profile):
    with closing(JoinedRoom(profile, None)) as first:
        until_state(first)
    with listen("127.0.0.1", first.hosting.port), closing(JoinedRoom(profile, None)) as room:
        until_state(room)
        assert room.id == first.id and room.link != first.link


def test_an_expired_rooms_unfinished_game_is_kept(profile, monkeypatch):
    with closing(JoinedRoom(profile, None)) as room:
        begin_a_game(room)
    monkeypatch.setattr("game.net.hosting.Limits", partial(Limits, idle_seconds=0))
    JoinedRoom(profile, None).close()
    assert past_moves(profile) == [((1, 1),)] and "had expired" in profile.store.notices[0]


def test_closing_a_room_takes_a_question_and_keeps_its_unfinished_game(profile):
    window = create_autospec(Window, instance=True)
    with closing(JoinedRoom(profile, None)) as room:
        begin_a_game(room)
        leave = RoomControls(window, room, show_guests=None).leave_action()
        leave.do()
        _question, (close,) = window.ask.call_args.args
        close.do()
        until(room, lambda _news: room.trouble)
    assert (leave.label, past_moves(profile), profile.store.get(Friends).hosted) == ("Close room", [((1, 1),)], None)


def test_only_one_window_hosts_at_a_time(profile):
    with closing(JoinedRoom(profile, None)), pytest.raises(OSError, match="another window is hosting"):
        JoinedRoom(profile, None)


def test_a_room_moves_to_the_next_address_and_reopens_there(profile, monkeypatch):
    def listen_here(address, port):
        listened_on.append(address)
        return listen("127.0.0.1", port if address == "127.0.0.1" else 0)

    listened_on = []
    monkeypatch.delenv("TIC_TAC_TRIO_LISTEN")
    monkeypatch.setattr("game.net.hosting.listen", listen_here)
    monkeypatch.setattr("game.net.hosting.own_addresses", lambda: ["a.invalid", "b.invalid", "c.invalid"])
    with closing(JoinedRoom(profile, None)) as room:
        until_state(room)
        room.try_another_address()
    with closing(JoinedRoom(profile, None)) as room:
        assert room.link.startswith("http://b.invalid:")
    assert listened_on == ["127.0.0.1", "a.invalid", "b.invalid", "127.0.0.1", "b.invalid"]


def client_of(port, greeting, path="ws"):
    return closing(Client(f"ws://127.0.0.1:{port}/{path}", greeting))


@pytest.mark.parametrize(
    ("limits", "path", "words", "is_final"),
    [
        (Limits(), "ws", "no such room", True),
        (Limits(), "elsewhere", "no room at that link (error 404)", True),
        (Limits(connections=0), "ws", "server is full", False),
    ],
)
def test_a_client_says_why_it_is_kept_out_and_whether_it_tries_again(home, limits, path, words, is_final):
    with serving(home, limits) as port, client_of(port, Hello(VERSION, "gone"), path) as client:
        trouble = until(client, bool)
    assert words in trouble.words and trouble.is_final == is_final


def test_a_client_comes_back_by_itself_as_the_same_member(served):
    with client_of(served.port, Create(VERSION, "Ann", "trio")) as client:
        first = until(client, bool)
        served.kill()
        assert not until(client, lambda message: isinstance(message, Trouble)).is_final
        served.start()
        again = until(client, lambda message: isinstance(message, Welcome))
    assert (again.room, again.you) == (first.room, first.you)
