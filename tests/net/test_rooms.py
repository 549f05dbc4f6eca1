import json
import time
from dataclasses import replace
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from game.core.modes import CAPTURE
from game.net.server import TICK_SECONDS
from game.records import text
from tests.net.helpers import FIRST_SEAT_WINS, ROOMY, Guest, play, serving, table_of_three


def names(guest):
    return [seat["name"] for seat in guest.state["seats"]]


def test_a_match_is_first_to_its_wins_with_the_seats_rotating(port):
    ann, bo, cy = guests = table_of_three(port, first_to=2)
    for winner in ("Ann", "Cy", "Bo", "Ann"):
        assert names(cy)[0] == winner
        play(guests, FIRST_SEAT_WINS)
        game = cy.state["game"]
        assert (game["winner"], game["lines"]) == (0, [[[0, 0], [0, 1], [0, 2], [0, 3]]])
        for guest in guests:
            guest.send("ask", at=guest.state["at"], what="rematch")
        for guest in guests:
            guest.until(holds=lambda state: not state["game"]["moves"])
    assert game["news"] == "The match goes to Ann!"
    assert text.read(game["finished"]["record"]).match.labels == ("Ann", "Bo", "Cy")
    assert [seat["wins"] for seat in ann.state["seats"]] == [0, 0, 0]
    assert len(bo.again(port).welcome["finished"]) == 4


def test_a_repeated_late_or_foreign_move_changes_nothing(port):
    ann, bo, cy = guests = table_of_three(port)
    at, watcher = ann.state["at"], Guest(port, room=ann.welcome["room"])
    assert "it is A's turn" in bo.refusal("move", at=at, row=0, col=0)
    assert "not playing" in watcher.refusal("move", at=at, row=0, col=0)
    assert "off the 9x9 board" in ann.refusal("move", at=at, row=-1, col=10**30)
    play(guests, [(0, 0)])
    assert "moved on" in ann.refusal("move", at=at, row=0, col=0)
    assert "occupied" in bo.refusal("move", at=at + 1, row=0, col=0)
    assert "cannot be done" in bo.refusal("ask", at=at + 1, what="undo")
    ann.send("ask", at=at + 1, what="undo")
    assert "moved on" in ann.refusal("move", at=at, row=0, col=0)  # the same board, but an old message
    assert cy.again(port).moves == []


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("command", {"what": "close"}),
        ("remove", {"member": 1}),
        ("computer", {"place": 0, "level": "easy"}),
        ("configure", {"rules": {"rows": 3, "cols": 3, "line": 3, "players": 2}, "house": {}}),
    ],
)
def test_only_the_host_hosts(port, kind, fields):
    guest = Guest(port, room=Guest(port, name="Ann", mode="trio").welcome["room"])
    assert guest.refusal(kind, **fields) == "Only the host can do that."


def test_seats_and_names_are_not_taken_twice_and_only_levels_are_computers(port):
    ann = Guest(port, name="Ann", mode="trio")
    guest = Guest(port, room=ann.welcome["room"], secret="a guess")
    assert "taken" in guest.refusal("join", name="Bo", place=0)
    assert "no such seat" in guest.refusal("join", name="Bo", place=-1)
    assert "that name" in guest.refusal("join", name="ANN", place=1)
    assert "one letter" in guest.refusal("join", name="\u200b \n", place=1)
    for level in ("mine.py", "textbook", "tricky:10"):
        assert "one of easy" in ann.refusal("computer", place=1, level=level)
    guest.send("join", name="B\x1b[2J\u202e\n" + "o" * 99, place=1)
    assert guest.until(holds=lambda state: state["seats"][1]["name"])["seats"][1]["name"] == "B [2J " + "o" * 10


def test_a_computer_stands_in_for_somebody_away_until_they_are_back(port):
    ann, bo, cy = table_of_three(port)
    assert "Bo has that seat" in ann.refusal("computer", place=1, level="medium")
    bo.close()
    ann.until(holds=lambda state: state["seats"][1]["is_away"])
    ann.send("computer", place=1, level="medium")
    play([ann, cy], [(4, 4)])
    cy.until(holds=lambda state: state["game"]["turn"] == 2)
    assert names(cy)[1] == "Moss for Bo"
    back = bo.again(port)
    assert (names(back)[1], back.welcome["you"], back.moves) == ("Bo", bo.welcome["you"], cy.moves)


def test_a_removed_guest_is_told_and_a_computer_takes_the_seat(port):
    ann, bo, _ = table_of_three(port)
    ann.send("remove", member=bo.welcome["you"])
    with pytest.raises(ConnectionClosed, match="removed you"):
        bo.until("never")
    again = bo.again(port)
    assert again.state["seats"][1]["computer"] == "tricky" and "has begun" in again.refusal("join", name="Bo", place=1)


def test_one_tap_starts_a_game_alone_with_hints(port):
    me = Guest(port, name="Me", mode="classic", against="hard")
    me.send("ask", at=me.state["at"], what="hint")
    hint = me.until("hint")
    play([me], [(hint["row"], hint["col"])])
    assert len(me.until(holds=lambda state: state["game"]["turn"] == 0)["game"]["moves"]) == 2


def test_with_help_off_there_is_none(port):
    ann, *_ = guests = table_of_three(port, allows_help=False)
    assert "cannot be done" in ann.refusal("ask", at=ann.state["at"], what="hint")
    play(guests, [(0, 0)])
    assert "cannot be done" in ann.refusal("ask", at=ann.state["at"], what="undo")


def test_a_killed_server_loses_no_move_that_anybody_heard_of_and_tells_no_secret(served, home):
    guests, log = table_of_three(served.port), ""
    for cell in FIRST_SEAT_WINS[:3]:
        play(guests, [cell])
        log += served.kill()
        served.start()
        everything = (
            json.dumps([guest.heard[1:] for guest in guests]) + log + next(home.rglob("rooms/*/*.jsonl")).read_text()
        )
        assert not any(guest.welcome["secret"] in everything for guest in guests)
        guests = [guest.again(served.port) for guest in guests]
    assert guests[0].moves == FIRST_SEAT_WINS[:3]
    assert "'Bo' takes a seat" in log and guests[0].welcome["room"] not in log


def test_the_clock_moves_for_somebody_who_does_not(port, monkeypatch):
    hurried = SimpleNamespace(
        monotonic=partial(next, count(time.monotonic())), time=time.time
    )  # a second with every look
    ann, bo, _ = table_of_three(port, turn_seconds=10)
    assert 0 < ann.state["game"]["seconds_left"] <= 10
    monkeypatch.setattr("game.net.server.time", hurried)
    assert "Time was up for Ann" in bo.until("notice")["words"]
    assert bo.until()["game"]["moves"]


def test_a_room_tells_of_a_capture(port):
    guests = table_of_three(port, CAPTURE.name, allows_help=True)
    play(guests, [(0, 0), (0, 1), (0, 2)])
    assert guests[1].state["game"]["capturing"]["offers"] == [[0, 3, 0, 0]]
    play(guests, [(0, 3)])
    game = guests[1].state["game"]
    assert (game["board"][0], game["kind"], game["capturing"]["pairs"]) == ("A..A.....", "capture", [1, 0, 0])
    assert game["capturing"]["taken"] == [{"move": 3, "markers": [[0, 2, 2], [0, 1, 1]], "flank": [0, 0]}]


def test_a_seat_moves_to_another_browser_and_the_old_secret_stops_working(port):
    ann, bo, _ = table_of_three(port)
    other = Guest(port, room=ann.welcome["room"])
    other.send("claim", place=1)
    (claim,) = ann.until(holds=lambda state: state["claims"])["claims"]
    assert "Only the host" in other.until("notice")["words"] + other.refusal("answer", **claim, agrees=True)
    ann.send("answer", member=claim["member"], agrees=True)
    with pytest.raises(ConnectionClosed, match="another device"):
        bo.until("never")
    again = bo.again(port)
    assert again.state["seats"][1]["member"] == other.welcome["you"] != again.welcome["you"]


def test_a_player_whose_seat_goes_to_a_new_friend_is_told_so(port):
    ann, bo, _ = table_of_three(port)
    di = Guest(port, room=ann.welcome["room"])
    di.send("claim", place=1, name="Di", is_new=True)
    ann.until(holds=lambda state: state["claims"])
    ann.send("answer", member=di.welcome["you"], agrees=True)
    with pytest.raises(ConnectionClosed, match="given your seat to Di"):
        bo.until("never")


def test_a_player_who_comes_back_to_no_seat_is_told_so_and_nobody_else_is(port):
    ann, bo, _ = table_of_three(port)
    ann.send("remove", member=bo.welcome["you"])
    with pytest.raises(ConnectionClosed):
        bo.until("never")
    assert "no seat here" in bo.again(port).welcome["notice"]
    assert ann.welcome["notice"] == ann.again(port).welcome["notice"] == ""


def test_a_message_that_the_protocol_does_not_have_is_refused(port):
    ann = Guest(port, name="Ann", mode="trio")
    assert "no use here" in ann.refusal("react", reaction="Rude words")
    ann.send("ping")
    ann.until("pong")


def test_a_room_outlives_its_host_also_after_a_restart(home):
    with serving(home, replace(ROOMY, host_seconds=0.01)) as port:
        ann, bo, cy = table_of_three(port)
        ann.close()
        cy.until("notice", lambda notice: "Bo is the host now" in notice["words"])
    with serving(home) as port:
        bo = bo.again(port)
        bo.send("command", what="lobby")
        assert bo.until(holds=lambda state: not state["game"])["host"] == bo.welcome["you"]


def test_a_reviewed_game_sends_no_more_states(port):
    ann, *_ = guests = table_of_three(port)
    play(guests, FIRST_SEAT_WINS)
    ann.until(holds=lambda state: state["game"]["moments"])
    with pytest.raises(TimeoutError):
        ann.socket.recv(timeout=5 * TICK_SECONDS)


def test_the_story_of_a_finished_game_soon_becomes_the_reviews(port):
    guests = table_of_three(port)
    play(guests, FIRST_SEAT_WINS)
    assert guests[0].state["game"]["stories"][-1].startswith("Ann")
    told = guests[0].until(holds=lambda state: not state["game"]["stories"][-1].startswith("Ann"))
    assert told["game"]["stories"][2].startswith("You")
    moment = told["game"]["moments"][-1]
    assert moment["titles"][2] == "Your move 3: lost the game" and moment["steps"][1]["title"] == "The sure win"
