import socket
from functools import partial

import pygame
import pytest

from game.core.modes import CLASSIC
from game.core.series import HouseRules
from game.net.joined_room import JoinedRoom, _match_in
from game.net.limits import Limits
from game.net.links import link_in
from game.net.listening import listen
from game.net.protocol import Game, Seat, State
from game.records import text
from game.storage.friends import Friends
from game.ui.scenes.friends.room import RoomScene
from tests.net.helpers import FIRST_SEAT_WINS, Guest, serving


def typed(game, words):
    game.post(pygame.KEYDOWN, key=pygame.K_m, mod=0)  # as a real keyboard sends beside the text
    game.post(pygame.TEXTINPUT, text=words)
    game.keys("return")
    game.wait()


def host(game, name="Ann"):
    game.click("Friends", "Host")
    if game.where == "Typing":
        typed(game, name)
    (room,) = (scene.room for scene in game.app.go.scenes if isinstance(scene, RoomScene))
    game.wait_until(lambda: room.state)
    return room


def my_move(game, cell):
    game.wait_until(lambda: game.scene.match and game.widget("board").is_open)
    game.click_cell(cell)
    game.wait_until(lambda: cell in game.moves)


def their_move(guest, seat, cell):
    if not guest.state["game"] or guest.state["game"]["turn"] != seat:
        guest.until(holds=lambda state: state["game"] and state["game"]["turn"] == seat)
    guest.send("move", at=guest.state["at"], row=cell[0], col=cell[1])
    guest.until(holds=lambda state: [*cell, seat] in state["game"]["moves"])


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_friends_at_one_computer_have_names_a_match_and_no_help(launch):
    game = launch(mode="blitz")
    game.click("Friends", "You")
    typed(game, "hard")
    game.click("First to", across=0.1)
    game.click("Play here")
    assert "Undo" not in game.written() and not game.app.screen.settings.muted
    for cell in FIRST_SEAT_WINS[:5]:
        game.click_cell(cell)
    game = launch()
    game.click("Continue")
    for cell in FIRST_SEAT_WINS[5:]:
        game.click_cell(cell)
    assert "The match goes to hard!" in game.written()
    assert not any(player.is_computer for player in text.read(text.write(game.scene.match)).match.players)


def test_the_clock_plays_mediums_move_and_stands_still_meanwhile(launch):
    game = launch(mode="classic")
    game.click("Friends")
    game.click("Turn clock", across=0.3)
    game.click("Play here")
    for cell in ((0, 0), (1, 1), (0, 1)):
        game.click_cell(cell)
    game.wait(6, frames=6)
    game.keys("f1")
    game.wait(60)
    game.keys("escape")
    assert "Player 2's turn: 4 s" in game.written()
    game.wait(5, frames=5)
    assert game.moves[3] == (0, 2) and "Time was up for Player 2" in game.toasts


def test_a_hosted_game_survives_the_window_and_lands_in_games(launch):
    game = launch(mode="blitz")
    room = host(game)
    port, link = room.hosting.port, room.link
    assert link_in(link) == link and link in game.written()
    game.wait(31)
    assert "firewall" in game.written()
    guests = [Guest(port, room=room.id) for _ in range(2)]
    for place, guest in enumerate(guests, 1):
        guest.send("join", name=f"Guest {place}", place=place)
    game.wait_until(lambda: game.written().count("Has arrived") == 2)
    game.click("Start")
    for number, cell in enumerate(FIRST_SEAT_WINS):
        if number == 4:
            game = launch()
            assert not is_listening(port)
            assert host(game).link == link
            guests = [guest.again(port) for guest in guests]
        if seat := number % 3:
            their_move(guests[seat - 1], seat, cell)
        else:
            my_move(game, cell)
    assert "You win" in game.written()
    game.click("Close room", "Close it")
    game.wait_until(lambda: game.where == "Friends")
    library = game.app.profile.library
    (past,) = map(library.past_game, library.past_names())
    assert (past.match.labels, past.match.human_seats) == (("Ann", "Guest 1", "Guest 2"), [0])
    assert not is_listening(port) and game.app.profile.store.get(Friends).hosted is None


def test_a_pasted_link_joins_and_gets_the_same_seat_and_a_missed_end_again(launch, tmp_path):
    with serving(tmp_path / "rooms") as port:
        ann, game = Guest(port, name="Ann", mode="classic"), launch()
        game.paste(f"Come and play! {ann.welcome['link']}")
        typed(game, "Bo")
        game.wait_until(lambda: game.scene.room.state)
        game.click("seat 1")
        ann.until(holds=lambda state: state["seats"][1]["member"])
        ann.send("command", what="start")
        for col in range(2):
            their_move(ann, 0, (0, col))
            my_move(game, (1, col))
        game = launch()
        their_move(ann, 0, (0, 2))
        ann.send("command", what="start")
        for _ in range(2):
            game.paste(ann.welcome["link"])
            game.wait_until(lambda: game.scene.match)
        assert (game.activity.room.seat, len(game.app.profile.library.past_names())) == (0, 1)
        ann.send("remove", member=game.activity.room.you)
        game.wait_until(lambda: game.where == "Friends")
        assert "removed you" in game.toasts


@pytest.mark.parametrize(
    ("computer", "face", "moves"),
    [("bot", "", []), (None, "../x", []), (None, "", [[0, 0, 0], [0, 0, 1]]), (None, "", [[1]])],
)
def test_a_server_cannot_make_the_window_break_the_rules_or_run_a_file(computer, face, moves):
    seats = [Seat("X", 0, "mine.py", None, computer, face), Seat("O", 1)]
    with pytest.raises(ValueError):
        game = Game(moves, 0, None, "", None, 0, 1, [], [], "", None)
        _match_in(State(1, CLASSIC.rules, HouseRules(), 1, seats, [], game, [], False))


def test_the_host_gives_a_seat_back_and_an_expired_game_is_kept(launch, monkeypatch):
    game = launch(mode="classic")
    room = host(game)
    bo, other = (Guest(room.hosting.port, room=room.id) for _ in range(2))
    bo.send("join", name="Bo", place=1)
    game.wait_until(lambda: "Has arrived" in game.written())
    game.click("Start")
    my_move(game, (0, 0))
    assert "runs this room" in other.refusal("claim", place=0)
    game.click("Guests")
    other.send("claim", place=1)
    game.wait_until(lambda: room.state.claims)
    assert room.link in game.written()
    game.click("Back", "Seat asked")
    assert game.default_answer == "Not now"
    game.click("Agree")
    game.wait_until(lambda: room.state.seats[1].member == other.welcome["you"])
    game = launch()
    monkeypatch.setattr("game.net.hosting.Limits", partial(Limits, idle_seconds=0.001))
    joined = JoinedRoom(game.app.profile, None)
    joined.close()
    library = game.app.profile.library
    assert [past.match.position.moves for past in map(library.past_game, library.past_names())] == [((0, 0),)]
    assert ["expired" in notice or "under Games" in notice for notice in game.app.profile.store.notices] == [True, True]


def guest_in_a_window(launch, port):
    """Ann hosts a lobby for Classic, and the window watches as Bo."""
    ann = Guest(port, name="Ann", mode="classic")
    game = launch()
    game.paste(ann.welcome["link"])
    typed(game, "Bo")
    game.wait_until(lambda: game.scene.room.state)
    return ann, game


def seated_in_a_window(launch, port):
    ann, game = guest_in_a_window(launch, port)
    game.click("seat 1")
    ann.until(holds=lambda state: state["seats"][1]["member"])
    return ann, game


def test_the_lobby_counts_the_wait_for_its_host_down(launch, tmp_path):
    with serving(tmp_path / "rooms") as port:
        ann, game = seated_in_a_window(launch, port)
        ann.close()
        game.wait_until(lambda: game.scene.room.state.waits)
        game.wait(90)
        assert "The host is away. Bo takes over in 3:" in game.written()


@pytest.mark.parametrize(("command", "keeps_the_seat"), [("lobby", False), ("start", True)])
def test_a_window_that_leaves_hands_the_hosts_role_over_at_once(launch, tmp_path, command, keeps_the_seat):
    with serving(tmp_path / "rooms") as port:
        ann, game = seated_in_a_window(launch, port)
        room = game.scene.room
        ann.send("command", what=command)
        ann.send("leave")
        ann.send("join", name="Ann", place=0)
        game.wait_until(lambda: room.is_host and room.state.seats[0].member)
        game.click("Leave")
        ann.until("notice", lambda notice: "Ann is the host now" in notice["words"])
        assert bool(ann.again(port).state["seats"][1]["member"]) == keeps_the_seat and game.where == "Friends"


def test_a_window_takes_its_seat_back_from_a_computer(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("game.net.waits.IDLE_SECONDS", 0)
    with serving(tmp_path / "rooms") as port:
        ann, game = seated_in_a_window(launch, port)
        ann.send("command", what="start")
        ann.send("computer", place=1, level="easy")
        game.wait_until(lambda: "A computer is playing for you." in game.written())
        game.click("Take my seat back")
        game.wait_until(lambda: game.scene.match.players[1].name == "Bo")


def test_a_hosting_window_lets_a_computer_play_for_an_idle_guest(launch, monkeypatch):
    monkeypatch.setattr("game.net.waits.IDLE_SECONDS", 0)
    game = launch(mode="classic")
    room = host(game)
    bo = Guest(room.hosting.port, room=room.id)
    bo.send("join", name="Bo", place=1)
    game.wait_until(lambda: "Has arrived" in game.written())
    game.click("Start")
    my_move(game, (0, 0))
    game.click("Let a computer play")
    assert bo.until(holds=lambda state: state["seats"][1]["computer"])["seats"][1]["name"] == "Vix for Bo"


@pytest.mark.parametrize(("answer", "headline"), [("I am new", "Cy wins"), ("That is me", "You win!")])
def test_a_window_that_is_given_the_winners_seat_has_won_only_as_the_same_person(launch, tmp_path, answer, headline):
    with serving(tmp_path / "rooms") as port:
        ann, game = guest_in_a_window(launch, port)
        room = game.scene.room
        cy = Guest(port, room=room.id)
        ann.send("join", name="Ann", place=1)
        ann.until(holds=lambda state: state["seats"][1]["member"])
        cy.send("join", name="Cy", place=0)
        ann.until(holds=lambda state: state["seats"][0]["member"])
        ann.send("command", what="start")
        for col in range(2):
            their_move(cy, 0, (0, col))
            their_move(ann, 1, (1, col))
        their_move(cy, 0, (0, 2))
        game.wait_until(lambda: room.match.is_over)
        game.click("Guests", "Cy", answer)
        ann.until(holds=lambda state: state["claims"])
        ann.send("answer", member=room.you, agrees=True)
        game.wait_until(lambda: room.seat == 0)
        assert game.view.headline == room.state.game.headlines[0] == headline


def test_an_input_methods_draft_is_shown_and_keeps_its_keys(launch):
    game = launch()
    game.click("Friends", "You")
    game.post(pygame.TEXTEDITING, text="tian", start=4, length=0)
    game.keys("return")
    assert game.where == "Typing" and "[tian]" in game.written()
    typed(game, "\u5929")
    assert game.app.profile.store.get(Friends).names[0] == "\u5929"


def test_an_invisible_name_is_refused_and_a_stored_one_gives_way(launch):
    game = launch()
    game.click("Friends", "You")
    typed(game, "\u3164")
    assert "at least one letter" in game.written()
    assert Friends(["\u3164", "Bo\u3164", ""]).names == ["Player 1", "Bo", ""]


def test_a_hosted_room_listens_only_on_this_computer_and_at_the_invitations_address(launch, monkeypatch):
    def listen_here(address, port):
        sockets[address] = listen("127.0.0.1", port if address == "127.0.0.1" else 0)
        return sockets[address]

    def listened_on():
        return [address for address, listener in sockets.items() if listener.fileno() != -1]

    sockets = {}
    monkeypatch.delenv("TIC_TAC_TRIO_LISTEN")
    monkeypatch.setattr("game.net.hosting.listen", listen_here)
    monkeypatch.setattr("game.net.hosting.own_addresses", lambda: ["home.invalid", "vpn.invalid"])
    game = launch()
    room = host(game)
    assert listened_on() == ["127.0.0.1", "home.invalid"] and "home.invalid" in room.link
    game.click("Another address")
    game.wait_until(lambda: listened_on() == ["127.0.0.1", "vpn.invalid"])
    assert "vpn.invalid" in room.link and game.app.profile.store.get(Friends).hosted.address == "vpn.invalid"


def test_a_name_that_a_room_would_refuse_is_refused_as_it_is_typed(launch):
    game = launch()
    game.click("Friends", "Host")
    typed(game, "you")
    assert game.where == "Typing" and "Choose another" in game.written()
    assert game.app.profile.store.get(Friends).names[0] == "Player 1"


def test_a_stored_name_that_a_room_would_refuse_is_asked_for_again(launch, home):
    home.mkdir()
    (home / Friends.FILE).write_text('{"version": 2, "names": ["You", "Bo", ""]}')
    game = launch()
    assert host(game, "Ann").state.seats[0].name == "Ann"
    assert game.app.profile.store.get(Friends).names == ["Ann", "Bo", ""]


def test_the_lobby_copies_the_rooms_link(launch):
    game = launch()
    room = host(game)
    game.click("Copy the link")
    assert pygame.scrap.get_text() == f"http://127.0.0.1:{room.hosting.port}/#{room.id}"
    assert "is copied" in game.toasts


def test_a_copy_that_fails_is_not_claimed(launch, monkeypatch):
    def refuse(_text):
        raise pygame.error("the clipboard is busy")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    game = launch()
    host(game)
    game.click("Copy the link")
    assert game.toasts == "Copying failed: the clipboard is busy"
