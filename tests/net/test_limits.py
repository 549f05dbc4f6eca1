import asyncio
import json
import random
import shutil
import socket
import time
from dataclasses import replace
from http.client import HTTPConnection
from types import SimpleNamespace

import ifaddr
import pytest
from hypothesis import given, strategies
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.ai import Budget
from game.core.modes import TRIO
from game.core.series import HouseRules
from game.net.journal import Journal, last_line
from game.net.limits import MESSAGE_BYTES, THINKING, USUAL_PORT, Limits
from game.net.links import link_in, own_addresses, page_at, socket_and_room
from game.net.listening import listen
from game.net.live_room import LiveRoom
from game.net.peer import Peer
from game.net.protocol import Refused, Request, read_reply, read_request
from game.net.room import Room
from game.net.saved_room import SavedRoom
from game.net.server import Server
from game.net.site import site
from game.players.shared_thinkers import SharedThinkers
from tests.helpers import ROOT, run
from tests.net.helpers import FIRST_SEAT_WINS, PATIENCE, ROOMY, Guest, play, serving, table_of_three

KINDS = [kind.__name__.lower() for kind in Request.__args__]
FIELDS = sorted({name for kind in Request.__args__ for name in kind.__dataclass_fields__})
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    10**40,
    1.5,
    float("nan"),
    "",
    "hint",
    "undo",
    "rematch",
    "start",
    "lobby",
    "easy",
]
VALUES += [
    "\ud800",
    "Nice!",
    "x" * 99,
    [],
    [[]],
    {},
    {"rows": 9},
    {"rows": 3, "cols": 3, "line": 3, "players": 2},
    {"first_to": 9},
]


def get(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_only_the_pages_own_files_are_served_and_they_are_small(port):
    status, headers, body = get(port, "/")
    assert status == 200 and "default-src 'none'" in headers["Content-Security-Policy"] and b'id="marker-a"' in body
    for path in ("/../main.py", "/%2e%2e/themes.json", "/assets/web/main.js", "//etc/passwd", "/rooms"):
        assert get(port, path)[0] == 404
    assert sum(len(file.body) for file in site(creates_rooms=True).values()) < 300_000


def test_another_origin_or_name_is_refused(home):
    with serving(home, public_url="https://games.example/") as port:
        assert [get(port, "/", Host=name)[0] for name in ("rebound.example", "games.example", "[::1]:80")] == [
            403,
            200,
            200,
        ]
        for origin in ("http://other.example", "null", f"http://127.0.0.1:{port + 1}"):
            with (
                pytest.raises(InvalidStatus, match="403"),
                connect(f"ws://127.0.0.1:{port}/ws", origin=origin, proxy=None),
            ):
                pass
        with connect(f"ws://127.0.0.1:{port}/ws", origin="https://games.example", proxy=None):
            assert Guest(port, name="Ann", mode="trio").welcome["link"].startswith("https://games.example/#")


@pytest.mark.parametrize(
    ("limits", "greeting", "words"),
    [
        (Limits(rooms=1), {"name": "Bo", "mode": "trio"}, "as many rooms"),
        (Limits(connections=1), {"name": "Bo", "mode": "trio"}, "server is full"),
        (Limits(), {"room": "guessed"}, "no such room"),
        (Limits(), {"room": "any", "version": 1}, "different versions"),
        (Limits(), {"name": "Bo", "mode": "trio", "version": 3}, "different versions"),
        (Limits(), {"name": "Bo", "mode": "trio", "against": "mine.py"}, "no such mode or level"),
        (Limits(), {"name": "B" * 2000, "mode": "trio"}, "too big"),
    ],
)
def test_past_a_limit_the_refusal_says_why(home, limits, greeting, words):
    with serving(home, limits) as port:
        ann = Guest(port, name="Ann", mode="trio")
        with pytest.raises(ConnectionClosed, match=words):
            Guest(port, **greeting)
        ann.send("react", reaction="Nice!")
        assert ann.until("reaction")["reaction"] == "Nice!"


def test_watchers_tabs_and_the_rate_are_limited(home):
    with serving(home, Limits(watchers=0, tabs=2, burst=5, messages_a_second=0)) as port:
        ann, bo, _ = table_of_three(port)
        with pytest.raises(ConnectionClosed, match="room is full"):
            Guest(port, room=ann.welcome["room"])
        tabs = [bo.again(port), bo.again(port)]
        with pytest.raises(ConnectionClosed, match="too many tabs"):
            bo.until("never")
        with pytest.raises(ConnectionClosed, match="too quickly"):
            for _ in range(9):
                tabs[0].refusal("junk")


def test_a_silent_client_and_an_idle_room_expire(home):
    with serving(home, Limits(hello_seconds=0.5)) as port, pytest.raises(ConnectionClosed, match="No hello"):
        Guest(port).until("never")
    with serving(home, Limits(idle_seconds=0.3)) as port, pytest.raises(ConnectionClosed, match="idle for too long"):
        Guest(port, name="Ann", mode="trio").until("never")
    assert not list(home.glob("*.jsonl"))


def test_at_the_limit_the_empty_room_that_is_worth_least_makes_way(home):
    with serving(home) as port:
        friends = table_of_three(port, first_to=2)
        play(friends, FIRST_SEAT_WINS)
        lobby, begun = Guest(port, name="Di", mode="trio"), Guest(port, name="Ed", mode="classic", against="easy")
    with serving(home, Limits(rooms=3)) as port:
        for left in (begun, lobby):
            assert Guest(port, name="Bo", mode="classic", against="easy").state["game"]
            with pytest.raises(ConnectionClosed, match="no such room"):
                left.again(port)
        with pytest.raises(ConnectionClosed, match="as many rooms"):
            Guest(port, name="Bo", mode="classic")
        assert friends[0].again(port).moves == FIRST_SEAT_WINS


def test_at_the_limit_even_a_match_between_friends_makes_way_after_an_hour(home):
    with serving(home) as port:
        play(table_of_three(port, first_to=2), FIRST_SEAT_WINS)
    (path,) = home.glob("*.jsonl")
    path.write_text(json.dumps(json.loads(last_line(path.read_bytes())) | {"touched": time.time() - 3601}))
    with serving(home, Limits(rooms=1)) as port:
        assert Guest(port, name="Bo", mode="classic").welcome["room"] != path.stem


@pytest.mark.parametrize("damage", [b"\n", b"\0" * 99, b"\0" * 99 + b"\n", b'{"version": 2, \0\0}\n', b"\r\n \n0\n"])
def test_a_damaged_last_line_loses_only_itself(home, damage):
    with serving(home) as port:
        play(guests := table_of_three(port), [(4, 4)])
    with next(home.glob("*.jsonl")).open("ab") as journal:
        journal.write(damage)
    with serving(home) as port:
        assert guests[0].again(port).moves == [(4, 4)]


def test_neither_the_wall_clock_nor_another_rooms_fault_stops_a_game(port, monkeypatch):
    broken, me = (Guest(port, name="Me", mode=mode, against="easy") for mode in ("trio", "classic"))
    a_year_on = SimpleNamespace(monotonic=time.monotonic, time=lambda: time.time() + 3e7)
    monkeypatch.setattr("game.net.live_room.time", a_year_on)
    monkeypatch.setattr(Room, "pass_time", lambda room, *_: room.saved.rules.players == 3 and 1 / 0)
    assert "met a fault" in broken.until("notice")["words"]
    play([me], [(0, 0)])
    assert len(me.until(holds=lambda state: state["game"]["turn"] == 0)["game"]["moves"]) == 2


def test_stopping_waits_for_no_idle_connection(home):
    with socket.socket() as idle:
        with serving(home, Limits(hello_seconds=None)) as port:
            idle.connect(("127.0.0.1", port))
            get(port, "/")
        assert idle.recv(1) == b""


def test_a_wrong_address_leads_on(port):
    for path in (f"/%23{'a' * 22}", f"/?fbclid=1%23{'a' * 22})."):
        assert get(port, path)[1]["Location"] == f"/#{'a' * 22}"
    status, headers, body = get(port, "/some/where")
    assert status == 404 and b'href="/">Go to the game' in body
    assert f"connect-src 'self' ws://127.0.0.1:{port} " in headers["Content-Security-Policy"]


def test_head_has_no_body(port):
    with socket.create_connection(("127.0.0.1", port)) as asking:
        asking.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert asking.makefile("rb").read().partition(b"\r\n\r\n")[2] == b""


def test_the_code_prefers_the_wifi_to_a_bridge_or_a_vpn(monkeypatch):
    named = {"bridge100": "192.168.64.1", "wg0": "10.0.0.2", "en0": "10.1.2.3", "lo": "127.0.0.1"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert own_addresses()[0] == "10.1.2.3"


def test_the_longer_the_queue_the_less_time_a_job_gets(monkeypatch):
    monkeypatch.setattr("game.ai.lines.jit.is_available", lambda: False)
    thinkers, shares = SharedThinkers(2), []
    for _ in range(6):
        shares.append(thinkers.share_of(Budget(1.0)).seconds)
        thinkers.submit(str)
    assert shares[0] == shares[1] == 1.0 > shares[2] == shares[3] > shares[4]


@pytest.mark.parametrize("form", ["#{}.", "#{})", "#{}?utm_source=x", "?fbclid=abc#{}", "%23{}", "?a=b&c=d%23{}&e=f"])
def test_a_link_is_read_after_a_chat_app_has_changed_it(form):
    assert link_in("See (https://host/" + form.format("a" * 22)) == f"https://host/#{'a' * 22}"


def test_a_client_that_never_reads_holds_up_nobody(port):
    guests = table_of_three(port)
    deaf = socket.create_connection(("127.0.0.1", port))
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    with connect(f"ws://127.0.0.1:{port}/ws", sock=deaf, max_queue=1, close_timeout=0) as watcher:
        watcher.send(json.dumps({"type": "hello", "version": 2, "room": guests[0].welcome["room"]}))
        for _ in range(3000):
            guests[0].send("react", reaction="Nice!")
        play(guests, FIRST_SEAT_WINS)
        assert guests[2].state["game"]["winner"] == 0


def test_a_server_that_cannot_save_says_so_and_goes_on(home):
    home.write_text("a file, where the folder should be")
    with serving(home / "rooms") as port:
        assert "cannot save" in json.dumps(Guest(port, name="Ann", mode="trio").heard)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_room_of_every_version_opens(home, version):
    shutil.copytree(ROOT / "tests" / "storage" / f"version-{version}" / "rooms", home)
    with serving(home, replace(ROOMY, idle_seconds=float("inf"))) as port:
        watcher = Guest(port, room=min(home.glob("*.jsonl")).stem)
        assert (watcher.moves, watcher.state["seats"][1]["name"]) == ([(4, 4)], "Bo")


def test_an_old_room_keeps_its_computers_its_stand_in_and_its_tally(home):
    shutil.copytree(ROOT / "tests" / "storage" / "version-3" / "rooms", home)
    with serving(home, replace(ROOMY, idle_seconds=float("inf"))) as port:
        seats = Guest(port, room="standInAndTally0000000").state["seats"]
    assert [(seat["name"], seat["wins"]) for seat in seats] == [("Vix for Bo", 0), ("Hoot", 1), ("Ann", 1)]


@pytest.mark.parametrize(
    "damage",
    [
        {"computers": ["mine.py", None, None]},
        {"computers": ["textbook", None, None]},
        {"computers": [None, None]},
        {"members": [{"id": 1}]},
        {"game": {"series": None}},
        {"rules": {"rows": 9, "cols": 9, "line": 5, "players": 3}},
        {"touched": -1},
    ],
    ids=str,
)
def test_a_room_that_makes_no_sense_is_set_aside(home, damage):
    sample = ROOT / "tests" / "storage" / "version-3" / "rooms" / "standInAndTally0000000.jsonl"
    home.mkdir()
    (home / sample.name).write_text(json.dumps(json.loads(sample.read_text()) | damage))
    server = Server(home, ROOMY)
    assert not server.rooms and "set aside" in server.notices[0]


@given(strategies.text() | strategies.binary() | strategies.just("[" * 5000))
def test_any_text_is_a_message_or_a_refusal(junk):
    for read in (read_request, read_reply):
        with pytest.raises(Refused):
            read(junk)


def test_seeded_junk_from_the_host_breaks_neither_its_room_nor_the_connection(port):
    rng, ann = random.Random(1), Guest(port, name="Ann", mode="classic")
    for _ in range(3000):
        fields = {name: rng.choice(VALUES) for name in FIELDS if name != "version"}
        fields |= (
            {"at": ann.state["at"], "row": rng.randrange(3), "col": rng.randrange(3)} if rng.random() < 0.7 else {}
        )
        ann.send(rng.choice(KINDS), **{name: value for name, value in fields.items() if len(json.dumps(value)) < 60})
        ann.send("marker")
        ann.until("notice", lambda notice: "no type" in notice["words"])
    assert ann.again(port).state["at"] > 0
    assert not any(ann.welcome["secret"] in json.dumps(message) for message in ann.heard[1:])


def test_the_usual_limits_are_those_of_the_manual():
    limits = Limits()
    assert (limits.rooms, limits.connections, limits.watchers, limits.tabs) == (250, 900, 40, 4)
    assert (limits.messages_a_second, limits.burst, limits.hello_seconds) == (10, 30, 10)
    assert (limits.idle_seconds, limits.unused_seconds) == (24 * 3600, 3600)
    assert (THINKING.seconds, THINKING.nodes, USUAL_PORT, MESSAGE_BYTES) == (1, 10_000, 8335, 1024)


def test_the_allowance_of_messages_grows_back_with_time_up_to_a_burst(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr("game.net.peer.time", clock)
    now = 50
    peer = Peer(None, Limits())
    now = 150
    assert [peer.is_too_fast() for _ in range(31)] == [False] * 30 + [True]
    now = 151
    assert [peer.is_too_fast() for _ in range(10)] == [False] * 9 + [True]


@pytest.mark.parametrize(
    ("hours", "has_had_a_game", "has_a_guest", "has_expired"),
    [(0.9, 0, 0, False), (1.1, 0, 0, True), (1.1, 0, 1, False), (23, 1, 0, False), (25, 1, 1, True)],
)
def test_a_room_expires_after_a_day_or_after_an_hour_if_it_is_unused(
    home, hours, has_had_a_game, has_a_guest, has_expired
):
    saved = SavedRoom.empty("id", TRIO.rules, HouseRules(), touched=time.time() - 3600 * hours)
    saved.at = has_had_a_game
    live = LiveRoom(saved, home, None, Limits(), print)
    live.peers = [Peer(None, Limits())] if has_a_guest else []
    assert live.has_expired == has_expired


def test_a_journal_adds_lines_until_it_is_long_and_then_starts_afresh(home, monkeypatch):
    monkeypatch.setattr("game.net.journal.LONGEST", 10)
    journal = Journal(home, "room")
    contents = []
    for line in ("one", "two", "three", "four"):
        assert asyncio.run(journal.add(line)) == ""
        contents.append((home / "room.jsonl").read_text().split())
    assert contents[2:] == [["one", "two", "three"], ["four"]]


def test_a_home_network_comes_first_and_a_dead_address_never(monkeypatch):
    addresses = ["203.0.113.5", "172.16.0.2", "169.254.1.1", "192.168.1.5"]
    adapter = ifaddr.Adapter("en0", "en0", [ifaddr.IP(address, 24, "en0") for address in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert own_addresses() == ["192.168.1.5", "172.16.0.2", "203.0.113.5"]
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    assert own_addresses() == ["127.0.0.1"]


def test_an_ipv6_address_is_put_in_brackets():
    assert (page_at("::1", 80), page_at("10.0.0.2", 80)) == ("http://[::1]:80/", "http://10.0.0.2:80/")


def test_true_is_no_number_and_an_unknown_field_is_ignored():
    assert read_request('{"type": "remove", "member": 1, "why": "later"}').member == 1
    with pytest.raises(Refused, match="lacks a fitting member"):
        read_request('{"type": "remove", "member": true}')


def test_the_page_has_its_font_and_a_colour_for_each_seat():
    files = site(creates_rooms=True)
    themes = files["/themes.css"].body
    assert "/display.ttf" in files and b"--seat-2:#" in themes and b"--text:" in themes and b"--seats" not in themes


def test_a_link_is_found_as_a_friend_sends_it():
    room = "a" * 21 + "-"
    assert link_in(f"Join us: HTTP://192.168.1.5:8335/#{room}!") == link_in(f"192.168.1.5:8335#{room}")
    assert socket_and_room(link_in(f"<https://example.org/trio/#{room}>")) == ("wss://example.org/trio/ws", room)
    assert link_in("Rules: trio") is link_in(f"http://example.org/#{room}x") is None


def test_serve_says_why_it_cannot_listen(port):
    status, _, errors = run("serve", "--port", port)
    assert status == 1 and f"cannot listen on 127.0.0.1, port {port}" in errors and errors.count("\n") == 1


def test_no_message_waits_for_another():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
