"""The page, in a real browser. Skipped without Playwright or a Chromium on the PATH, unless NEEDS_BROWSER is set.

NEEDS_BROWSER=firefox runs them in the Firefox on the PATH.
"""

import os
import re
import shutil
import socket
from contextlib import contextmanager
from urllib.parse import urljoin

import pytest

from tests.net.helpers import FIRST_SEAT_TAKES_FIVE_PAIRS, FIRST_SEAT_WINS, PATIENCE, Guest, play, table_of_three

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
if not os.environ.get("NEEDS_BROWSER"):
    pytest.importorskip("playwright")
    pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no browser")


from playwright.sync_api import expect, sync_playwright  # noqa: E402

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--no-proxy-server"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
IS_FIREFOX, TOUCH = os.environ.get("NEEDS_BROWSER") == "firefox", {"ui.allPointerCapabilities": 1}
BROUGHT_ABOUT = "establish a connection|disallowed MIME type"  # by the tests, and reported only by Firefox
MARKUP = "<img src=x>"
AFTER_A_DOUBLE_PRESS = 600  # milliseconds
HOME_NETWORK = f"{socket.gethostname().lower()}.local"  # The server answers to it, and a browser finds it insecure.


@pytest.fixture
def device(served):
    """Opens a page on a device of its own. None may ask another host, or break the page's policy."""
    faults = []
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        if IS_FIREFOX:
            firefox = shutil.which("firefox") or shutil.which("firefox-esr")
            browser = playwright.firefox.launch(
                channel="moz-firefox", executable_path=firefox, firefox_user_prefs=TOUCH
            )
        else:
            mapping = f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1"
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, mapping])

        def device(kind, link=served.page):
            page = browser.new_context(**kind).new_page()
            site = urljoin(link, "/")
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
            page.on("request", lambda request: request.url.startswith(site) or faults.append(request.url))
            page.goto(link)
            return page

        yield device
        browser.close()
    assert [fault for fault in faults if not re.search(BROUGHT_ABOUT, str(fault))] == []


def cell(page, row, col, holds="empty"):
    return page.get_by_role("button", name=f"row {row + 1}, column {col + 1}, {holds}", exact=True)


def press(page, name):
    """As a key does, which is never half of a double tap."""
    button = page.get_by_role("button", name=name).first
    expect(button).to_be_enabled()
    button.evaluate("(button) => { button.focus(); button.click(); }")


def tap(target):
    if IS_FIREFOX:  # its driver has no finger
        expect(target).to_be_enabled()
        target.dispatch_event("pointerdown", {"pointerType": "touch"})
        target.dispatch_event("click")
    else:
        target.tap()


# Taps a spot, lets the page change, and taps it again. The events carry their own times, so no load can part them.
DOUBLE_TAP = """async (button) => {
  button.scrollIntoView({block: "nearest"});
  const box = button.getBoundingClientRect(), [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
  const pressed = [], note = (event) => pressed.push(event.target.textContent);
  window.tappedAt = (window.tappedAt ?? 1e9) + 10000;
  document.addEventListener("click", note, {capture: true});
  for (const delay of [0, 300]) {
    const tap = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX, clientY});
    Object.defineProperty(tap, "timeStamp", {value: window.tappedAt + delay});
    document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  document.removeEventListener("click", note, {capture: true});
  return pressed;
}"""


def tap_twice(page, *names):
    """Each button must be in the open, and be all that is pressed."""
    for name in names:
        button = page.get_by_role("button", name=name).locator("visible=true").last
        expect(button).to_be_enabled()
        assert len(button.evaluate(DOUBLE_TAP)) == 1


def seated_on_a_phone(served, device, mode="blitz", kind=PHONE, **house):
    """The page has Ann's seat, and so is the host."""
    guests = table_of_three(served.port, mode, **house)
    page, welcome = device(kind), guests[0].welcome
    page.evaluate(
        "([key, secret]) => localStorage.setItem(key, secret)", [f"secret {welcome['room']}", welcome["secret"]]
    )
    page.goto(f"{served.page}?fbclid=abc#{welcome['room']}).")
    expect(page.locator("#status")).to_contain_text("Your turn")
    return page, guests


def place(page, row, col):
    expect(page.locator("#status")).to_contain_text("Your turn")
    expect(page.locator("#connection")).to_be_hidden()
    cell(page, row, col).click()
    expect(cell(page, row, col).or_(page.locator(".sent"))).to_have_count(0)


def test_three_devices_play_a_game_through_a_reload_a_lost_connection_and_a_restart(served, device):
    host = device(DESKTOP)
    press(host, "Blitz")
    press(host, "Create a room")
    expect(host.locator("#code")).to_be_visible()
    link = host.locator("#link").input_value()
    pages = [host, device(PHONE, link), device(PHONE, link)]
    for page, name, seat in zip(pages[1:], ("Bo", MARKUP), "BC", strict=True):
        page.get_by_label("Your name").fill(name)
        press(page, f"Sit here, as {seat}")
        expect(host.locator("#seats")).to_contain_text(name)
    press(host, "Start")

    for number, (row, col) in enumerate(FIRST_SEAT_WINS):
        if number == 1:
            pages[1].reload()
        if number == 2:
            pages[2].goto("about:blank")
            expect(host.get_by_role("button", name=f"Let a computer play for {MARKUP}")).to_be_visible()
            pages[2].goto(link)
        if number == 5:
            served.kill()
            expect(host.locator("#connection")).to_contain_text("Your seat is kept")
            served.start()
        place(pages[number % 3], row, col)

    expect(host.locator("#status")).to_have_text("You win!")
    expect(pages[1].locator("#status")).to_have_text("Host wins")
    expect(host.locator("#words")).to_contain_text("<img src=x> had to block you here")
    expect(pages[2].locator("#words")).to_contain_text("You had to block Host here")
    expect(pages[1].locator(".marked")).to_have_accessible_name("row 1, column 4, A")
    expect(pages[1].locator(".winning")).to_have_count(4)
    assert host.locator("img").count() == 0
    press(pages[1], "Good game")
    expect(host.locator(".remark")).to_have_text("Good game")
    expect(host.locator(".away")).to_have_count(0)
    for page in pages:
        press(page, "Next game")
    expect(pages[2].locator("#status")).to_have_text("Your turn")
    expect(host.locator("#players")).to_contain_text("You, 1 win")


def test_a_capture_is_seen_and_heard(served, device):
    guests = table_of_three(served.port, "capture")
    page = device(PHONE, f"{served.page}#{guests[0].welcome['room']}")
    play(guests, [(0, 0), (0, 1), (0, 2)])
    expect(cell(page, 0, 2, "C")).to_be_visible()
    play(guests, [(0, 3)])
    expect(page.locator("#spoken")).to_contain_text("That captures C at row 1, column 3, and B at row 1, column 2")
    expect(page.locator(".gone")).to_have_count(2)
    expect(page.locator(".seat-0 .pips .taken")).to_have_count(1)


def test_on_a_large_board_a_finger_aims_before_it_places(device):
    page = device(PHONE)
    press(page, "Gomoku")
    press(page, "Play the computers")
    for spot in ((7, 7), (7, 8)):
        tap(cell(page, *spot))
    expect(page.locator(".aimed")).to_have_accessible_name("row 8, column 9, empty")
    tap(page.get_by_role("button", name="Place here"))
    expect(cell(page, 7, 8, "X")).to_be_visible()
    expect(cell(page, 7, 7, "X")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_the_keyboard_alone_plays_and_a_screen_reader_is_told(device):
    page = device(DESKTOP)
    page.get_by_role("button", name="Play the computers").press("Enter")
    cell(page, 4, 4).focus()
    for key in ("ArrowUp", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(cell(page, 3, 3, "A")).to_be_focused()
    expect(page.locator("#spoken")).to_contain_text("Hoot played row")
    assert page.locator('.cell[tabindex="0"]').count() == 1
    press(page, "Undo")
    expect(page.locator("#spoken")).to_contain_text("Taken back: A at row 4, column 4, and B at")
    expect(cell(page, 3, 3)).to_be_focused()
    page.wait_for_timeout(AFTER_A_DOUBLE_PRESS)
    page.keyboard.press("Enter")
    expect(cell(page, 3, 3, "A")).to_be_focused()
    press(page, "Change level")
    press(page, "Hard")
    expect(page.locator("#spoken")).to_contain_text("A new game begins. You are A.")
    expect(page.locator(".cell:focus")).to_have_count(1)


def test_alone_no_double_tap_does_harm_and_the_front_page_leads_back(device):
    page = device(PHONE)
    tap_twice(page, "Sound", "Theme", "Gomoku", "Easy", "Play the computers")
    expect(cell(page, 7, 7)).to_be_visible()
    assert page.locator(".cell svg").count() == 0 and "room" not in page.locator("body").inner_text().lower()
    tap(cell(page, 7, 7))
    tap_twice(page, "Place here", "Hint", "New game", "Cancel", "Change level", "Cancel")
    expect(cell(page, 7, 7, "X")).to_be_visible()
    press(page, "Leave")
    page.get_by_role("link", name="Back to your game").click()
    tap_twice(page, "Undo")
    expect(page.locator(".cell svg")).to_have_count(0)


def test_among_friends_no_double_tap_does_harm_and_the_board_stays_put(served, device):
    page, guests = seated_on_a_phone(served, device, first_to=1, allows_help=True)
    board = page.locator("#board").bounding_box()
    assert board["width"] == PHONE["viewport"]["width"]
    tap(cell(page, *FIRST_SEAT_WINS[0]))
    for guest in guests:
        guest.until(holds=lambda state: state["game"]["moves"])
    play(guests, FIRST_SEAT_WINS[1:])
    expect(page.locator("#champion")).to_contain_text("You win the match!")
    assert page.locator("#board").bounding_box() == board
    tap_twice(
        page,
        "You win the match",
        "Nice!",
        "Invite",
        "Back",
        "New table",
        "Cancel",
        "Close the room",
        "Cancel",
        "Rematch",
    )
    expect(page.locator("#players")).to_contain_text("Ready, 1 win")
    guests[2].close()
    guests[0].send("command", what="start")
    expect(page.get_by_role("button", name="Let a computer play")).to_be_in_viewport()
    tap_twice(page, "Let a computer play", "Remove a guest", "Remove Cy", "New table", "End it")
    tap_twice(page, "Copy the link", "Only watch", "Sit here, as A", "Classic", "30 s", "Start")
    expect(page.locator("#status")).to_contain_text("Your turn")
    assert page.locator(".cell svg").count() == 0


def test_a_seat_is_asked_for_in_another_browser(served, device):
    host, guests = seated_on_a_phone(served, device)
    other = device(PHONE, f"{served.page}%23{guests[0].welcome['room']}.")
    tap_twice(other, "Ask for a seat", "I am Bo")
    tap_twice(host, "Refuse")
    tap_twice(other, "Ask for a seat", "I am Bo")
    tap_twice(host, "Agree")
    expect(other.locator("#tally")).to_contain_text("You are B")


def test_a_silent_connection_is_noticed_and_a_move_sent_into_it_still_arrives(served, device):
    page, guests = seated_on_a_phone(served, device)
    board = page.locator("#board").bounding_box()
    page.evaluate("() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; }")
    expect(page.locator("#connection")).to_contain_text("Your seat is kept")
    tap(cell(page, 4, 4))
    expect(cell(page, 4, 4, "sending")).to_be_visible()
    assert page.locator("#board").bounding_box() == board
    page.evaluate("() => { WebSocket.prototype.send = window.send; dispatchEvent(new Event('online')); }")
    assert guests[1].until(holds=lambda state: state["game"]["moves"])["game"]["moves"] == [[4, 4, 0]]


def test_a_browser_that_cannot_read_the_scripts_is_told_what_works(device):
    page = device(PHONE)
    page.route("**/board.js", lambda route: route.fulfill(body="export {}", content_type="text/plain"))
    page.reload()
    expect(page.get_by_text("Safari 15.4")).to_be_visible()


# As a phone does to a page that is left: hidden, its sockets cut, and its timers stopped.
HIDE = """(isHidden) => {
  Object.defineProperty(document, "hidden", {value: isHidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEP_SOCKETS = """const Socket = WebSocket; window.sockets = [];
window.WebSocket = class extends Socket { constructor(url) { super(url); sockets.push(this); } };"""


@contextmanager
def put_away(page):
    session = page.context.new_cdp_session(page)
    page.evaluate(HIDE, True)
    page.evaluate("() => { for (const socket of sockets) { socket.onclose = null; socket.close(); } }")
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    yield
    session.send("Page.setWebLifecycleState", {"state": "active"})
    page.evaluate(HIDE, False)


@pytest.mark.skipif(IS_FIREFOX, reason="only Chromium can freeze a page")
def test_a_page_that_is_hidden_and_frozen_comes_back_in_the_lobby_and_in_a_game(served, device):
    page = device(PHONE)
    page.add_init_script(KEEP_SOCKETS)
    page.reload()
    press(page, "Classic")
    press(page, "Create a room")
    expect(page.locator("#code")).to_be_visible()
    with put_away(page):
        guest = Guest(served.port, room=page.url.partition("#")[2])
        guest.send("join", name="Bo", place=1)
        guest.until(holds=lambda state: state["seats"][0]["is_away"] and state["seats"][1]["member"])
    expect(page.locator("#seats")).to_contain_text("Bo")
    press(page, "Start")
    place(page, 0, 0)
    with put_away(page):
        guest.until(holds=lambda state: state["game"] and state["game"]["moves"] and state["seats"][0]["is_away"])
        guest.send("move", at=guest.state["at"], row=1, col=1)
        guest.until(holds=lambda state: len(state["game"]["moves"]) == 2)
    expect(cell(page, 1, 1, "O")).to_be_visible()
    place(page, 0, 1)


def test_a_rematch_keeps_each_colour_and_shape_and_both_last_moves_are_framed(served, device):
    page, guests = seated_on_a_phone(served, device)
    play(guests, FIRST_SEAT_WINS)
    guests[0].send("command", what="again")
    guests[0].until(holds=lambda state: not state["game"]["moves"])
    play(guests, [(0, 0), (1, 1), (2, 2), (3, 3)])
    own = cell(page, 1, 1, "B")
    expect(own.locator('.seat-0 [href="#marker-a"] + [href="#letter-b"]')).to_have_count(1)
    expect(cell(page, 3, 3, "A")).to_have_class(re.compile("seat-2 recent"))
    expect(cell(page, 2, 2, "C")).to_have_class(re.compile("seat-1 recent"))
    expect(page.locator(".recent")).to_have_count(2)


def test_a_screen_reader_is_told_everything_once_in_order_and_cleanly_spaced(served, device):
    page, guests = seated_on_a_phone(served, device, "capture")
    play(guests, [(0, 1), (0, 0), (0, 2), (8, 8), (0, 3), (0, 1)])
    expect(cell(page, 0, 1, "C, a marker was captured here")).to_be_visible()
    expect(page.locator("#words")).to_contain_text("Bo took a pair from you and Cy.")
    expect(page.locator(".gone")).to_have_count(2)
    cell(page, 0, 0, "B").press("Enter")
    expect(page.locator("#spoken p").last).to_have_text("That cell is taken.")
    assert page.locator("#spoken p").all_text_contents()[-4:-1] == [
        "You played row 9, column 9. Bo's turn.",
        "Bo played row 1, column 4. That captures C at row 1, column 3, and A at row 1, column 2,"
        " and makes 1\u00a0pair. Cy's turn.",
        "Cy played row 1, column 2. Your turn.",
    ]


@pytest.mark.parametrize("size", [(375, 553), (320, 568)], ids=str)
def test_on_a_small_phone_the_board_and_its_words_are_on_the_screen_together(device, size):
    page = device(PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))})
    assert page.locator("#front-mode button").evaluate_all("(all) => all.every((b) => b.scrollWidth <= b.clientWidth)")
    press(page, "Capture")
    press(page, "Play the computers")
    for part in ("#players", "#tally", "#words", "#board", "#hint"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#players")).to_contain_text("Tricky")


def test_on_a_small_phone_a_move_in_gomoku_is_confirmed_without_scrolling(device):
    page = device(SMALL_PHONE)
    press(page, "Gomoku")
    press(page, "Play the computers")
    for part in ("#words", "#board", "#confirm"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_deciding_moments_are_played_out_on_a_small_phone(served, device):
    page, guests = seated_on_a_phone(served, device, kind=SMALL_PHONE)
    play(guests, FIRST_SEAT_WINS)
    expect(page.locator("#moments")).to_be_in_viewport(ratio=0.99)
    press(page, "Cy's move 3: lost the game")
    expect(page.locator(".slip")).to_have_accessible_name("row 5, column 3, C, the mistake")
    expect(page.locator(".better")).to_have_accessible_name("row 1, column 4, empty, the better move")
    expect(page.locator("#row-numbers")).to_be_visible()
    press(page, "Cy's move 3: lost the game")
    expect(page.locator("#status")).to_have_text("You win!")


# The history of the cards and the board is kept, so that a slow computer cannot make the test miss a step.
WATCH_REPLAY = """() => {
  const count = (selector) => document.querySelectorAll(selector).length;
  const note = () => window.seen.push([count(".seat-0 .pips .taken"), count(".gone"), count("#players .lit")]);
  window.seen = [];
  new MutationObserver(note).observe(document.getElementById("status-words"), {childList: true});
}"""


def test_a_replay_of_capture_shows_and_tells_its_own_pairs_and_winner(served, device):
    page, guests = seated_on_a_phone(served, device, "capture")
    play(guests, FIRST_SEAT_TAKES_FIVE_PAIRS)
    expect(page.locator("#moments")).to_be_visible()
    page.evaluate(WATCH_REPLAY)
    press(page, "lost the game")
    expect(page.locator("#spoken")).to_contain_text("and makes 5\u00a0pairs. The sure win: You win.")
    assert page.evaluate("seen")[:3] == [[4, 0, 0], [4, 0, 0], [5, 2, 1]]


def test_a_busy_server_does_not_push_out_the_words_about_a_capture(served, device):
    def relay(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket.send(text.replace('"is_rushed":false', '"is_rushed":true')))

    if IS_FIREFOX:
        pytest.skip("its driver cannot change a socket's messages")
    page, guests = seated_on_a_phone(served, device, "capture")
    page.route_web_socket("**/ws", relay)
    page.reload()
    expect(page.locator("#words")).to_contain_text("The server is busy")
    play(guests, [(0, 1), (0, 0), (0, 2), (8, 8), (0, 3), (0, 1)])
    expect(page.locator("#words")).to_have_text("Bo took a pair from you and Cy.")


def test_play_the_computers_goes_on_with_the_same_game_and_asks_before_giving_it_up(device):
    page = device(DESKTOP)
    press(page, "Play the computers")
    place(page, 4, 4)
    link = page.url
    for name in ("Leave", "Hard"):
        press(page, name)
    expect(page.get_by_role("link")).to_have_text(["Back to your game of Trio"])
    press(page, "Play the computers")
    expect(cell(page, 4, 4, "A")).to_be_attached()
    press(page, "Play Hard")
    expect(page.locator("#players")).to_contain_text("Max")
    assert page.url == link


def test_play_the_computers_starts_afresh_when_the_last_game_has_expired(device):
    page = device(DESKTOP)
    page.evaluate("localStorage.setItem('left', 'gone game of Trio,a room of Trio,b room of Blitz,c room of Classic')")
    press(page, "Play the computers")
    press(page, "Leave")
    expect(page.get_by_role("link")).to_have_count(4)
    assert "gone" not in page.evaluate("localStorage.getItem('left')")


def test_a_host_who_leaves_hands_over_at_once_and_one_who_is_away_is_counted_down(served, device):
    host = device(PHONE)
    link = create_room(host)
    guest = device(PHONE, link)
    guest.get_by_label("Your name").fill("Bo")
    press(guest, "Sit here, as B")
    host.goto("about:blank")
    expect(guest.locator("#agreed")).to_contain_text(re.compile(r"The host is away\. Bo takes over in 4:5\d"))
    host.goto(link)
    press(host, "Leave")
    expect(guest.get_by_role("button", name="Start")).to_be_visible()


def test_an_idle_player_takes_the_seat_back_from_a_computer(device, port, monkeypatch):
    monkeypatch.setattr("game.net.waits.IDLE_SECONDS", 0)
    ann = Guest(port, name="Ann", mode="classic")
    page = device(PHONE, ann.welcome["link"])
    page.get_by_label("Your name").fill("Bo")
    press(page, "Sit here, as O")
    ann.until(holds=lambda state: state["seats"][1]["member"])
    ann.send("command", what="start")
    ann.send("computer", place=1, level="easy")
    expect(page.locator("#words")).to_have_text("A computer is playing for you.")
    press(page, "Take my seat back")
    ann.until(holds=lambda state: state["game"])
    play([ann], [(0, 0)])
    place(page, 1, 1)


def test_the_front_page_remembers_and_explains_a_bad_link(served, device):
    page = device(DESKTOP)
    for mode in ("Classic", "Gomoku"):
        press(page, mode)
        press(page, "Play the computers")
        press(page, "Leave")
    expect(page.get_by_role("button", name="Gomoku")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("link")).to_have_text(["Back to your game of Gomoku", "Back to your game of Classic"])
    page.evaluate("localStorage.setItem('left', 'gone game of Trio')")
    for stray, words in (("#!", "That link is broken"), ("#%20gone", "That game has expired")):
        page.goto(served.page + stray)
        expect(page.locator("#front-words")).to_contain_text(words)


def test_what_is_chosen_while_the_server_is_down_is_what_happens(served, device):
    page = device(PHONE)
    served.kill()
    press(page, "Play the computers")
    press(page, "Gomoku")
    press(page, "Play the computers")
    served.start()
    expect(cell(page, 14, 14)).to_be_visible()
    served.kill()
    expect(page.locator("#connection")).to_be_visible()
    press(page, "Change level")
    expect(page.get_by_role("button", name="Tricky (as now)")).to_be_visible()
    press(page, "Hard")
    served.start()
    expect(page.locator("#players")).to_contain_text("Hard")


def test_a_request_for_a_seat_survives_a_restart_and_leaving_a_lobby_frees_a_seat(served, device):
    host, guests = seated_on_a_phone(served, device)
    other = device(PHONE, f"{served.page}#{guests[0].welcome['room']}")
    press(other, "Ask for a seat")
    press(other, "I am new here")
    other.get_by_label("Your name, for the host").fill("Di")
    press(other, "Bo's seat")
    expect(other.locator("#my-seat-now")).to_contain_text("code")
    code = other.locator("#my-seat-now").inner_text()[-4:]
    served.kill()
    expect(host.locator("#connection")).to_be_visible()
    served.start()
    expect(host.locator("#connection")).to_be_hidden()
    expect(host.locator("#claim")).to_contain_text(f"Di (code {code}) asks to play instead of Bo")
    for name in ("Agree", "New table", "End it"):
        press(host, name)
    expect(other.locator("#seats")).to_contain_text("Di")
    press(other, "Leave")
    expect(host.get_by_role("button", name="Sit here, as B")).to_be_visible()


def pasted(page):
    """What Ctrl+V puts into a field of another tab."""
    tab = page.context.new_page()
    tab.set_content("<input>")
    tab.locator("input").press("ControlOrMeta+v")
    return tab.locator("input").input_value()


def create_room(page, is_playing=False):
    """Returns its link. In a game, the invitation is open."""
    press(page, "Create a room")
    expect(page.locator("#code")).to_be_visible()
    if is_playing:
        press(page, "Start")
        press(page, "Invite")
    return page.url


@pytest.mark.skipif(IS_FIREFOX, reason="only Chromium is told where the home network is")
@pytest.mark.parametrize("is_playing", [False, True], ids=["lobby", "game"])
@pytest.mark.parametrize(("host", "kind"), [("127.0.0.1", DESKTOP), (HOME_NETWORK, PHONE)], ids=["secure", "insecure"])
def test_a_link_that_is_copied_can_be_pasted(served, device, host, kind, is_playing):
    page = device(kind, f"http://{host}:{served.port}/")
    assert page.evaluate("isSecureContext") == (host != HOME_NETWORK)
    link = create_room(page, is_playing)
    page.get_by_role("button", name="Copy the link").last.click()
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    assert pasted(page) == link


@pytest.mark.parametrize("is_playing", [False, True], ids=["lobby", "game"])
def test_a_browser_that_will_not_copy_says_so_and_leaves_the_link_selected(device, is_playing):
    page = device(DESKTOP)
    link = create_room(page, is_playing)
    page.evaluate("() => { document.execCommand = () => false; }")
    page.get_by_role("button", name="Copy the link").last.click()
    expect(page.get_by_text("would not copy")).to_be_visible()
    page.keyboard.press("ControlOrMeta+c")
    assert pasted(page) == link


# Every event happens at the time in `sessionStorage.now`, so no load on the computer can part two of them.
STOPPED_CLOCK = """Object.defineProperty(Event.prototype, "timeStamp", {
  get: () => Number(sessionStorage.now ?? 0) - performance.timeOrigin,
});"""


def with_stopped_clock(page):
    page.add_init_script(STOPPED_CLOCK)
    page.reload()
    return page


def let_pass(page, milliseconds):
    page.evaluate("(more) => { sessionStorage.now = Number(sessionStorage.now ?? 0) + more; }", milliseconds)


def assert_the_next_move_is_the_first(page):
    page.locator(".cell").first.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".cell.taken.seat-0")).to_have_accessible_name("row 2, column 1, A")


@pytest.mark.parametrize("key", ["Enter", "Space"])
@pytest.mark.parametrize("way", [("New game", "Start a new one"), ("Change level", "Easy"), ("Undo",)], ids=str)
def test_a_second_key_plays_no_move_on_the_board_that_the_first_has_cleared(device, way, key):
    page = with_stopped_clock(device(DESKTOP))
    press(page, "Play the computers")
    place(page, 4, 4)
    expect(page.locator("#status")).to_contain_text("Your turn")
    for name in way[:-1]:
        press(page, name)
    page.get_by_role("button", name=way[-1]).last.press(key)
    expect(cell(page, 4, 4)).to_be_focused()
    let_pass(page, 400)
    page.keyboard.press(key)
    assert_the_next_move_is_the_first(page)


def test_an_enter_that_is_held_down_presses_once(device):
    page = with_stopped_clock(device(DESKTOP))
    page.get_by_role("button", name="Play the computers").focus()
    page.keyboard.down("Enter")
    expect(cell(page, 4, 4)).to_be_focused()
    let_pass(page, AFTER_A_DOUBLE_PRESS)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert_the_next_move_is_the_first(page)


def test_a_second_tap_presses_nothing_on_the_page_that_the_first_has_loaded(device):
    page = with_stopped_clock(device(PHONE))
    press(page, "Play the computers")
    press(page, "Leave")
    link = page.get_by_role("link", name="Back to your game")
    expect(link).to_be_visible()
    box = link.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    expect(page.locator("#status")).to_contain_text("Your turn")
    assert page.evaluate("(spot) => document.elementFromPoint(...spot).matches('.cell')", spot)
    let_pass(page, 400)
    page.mouse.click(*spot)
    assert_the_next_move_is_the_first(page)


def test_a_space_in_a_name_is_no_press(device):
    page = with_stopped_clock(device(DESKTOP))
    create_room(page)
    page.get_by_label("Your name").clear()
    page.keyboard.type("Ann \n")
    expect(page.locator("#seats")).to_contain_text("Ann")


@pytest.mark.parametrize("question", ["New table", "Remove a guest", "Close the room"])
def test_the_green_and_focused_answer_is_the_one_that_loses_nothing(served, device, question):
    page, _guests = seated_on_a_phone(served, device)
    press(page, question)
    expect(page.locator("dialog .primary")).to_have_text(["Cancel"])
    expect(page.locator("dialog .primary")).to_be_focused()


def rename(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").blur()


def test_only_a_name_that_the_room_has_accepted_is_remembered(served, device):
    page = device(DESKTOP)
    create_room(page)
    assert page.evaluate("localStorage.getItem('name')") is None
    rename(page, "Ann")
    expect(page.locator("#seats")).to_contain_text("Ann")
    rename(page, "You")
    expect(page.locator("#notice")).to_contain_text("Choose another")
    page.goto(served.page)
    press(page, "Play the computers")
    expect(page.locator("#players")).to_contain_text("Ann")


def test_a_guests_name_is_remembered_for_the_next_room(served, device):
    host = Guest(served.port, name="Ann", mode="trio")
    page = device(PHONE, f"{served.page}#{host.welcome['room']}")
    page.get_by_label("Your name").fill("Bo")
    press(page, "Sit here, as B")
    expect(page.locator("#seats")).to_contain_text("Bo")
    page.goto(served.page)
    create_room(page)
    expect(page.locator("#seats")).to_contain_text("Bo")


@pytest.mark.parametrize(
    ("stored", "way", "name"), [("You", "Play the computers", "Player"), ("\u200b", "Create a room", "Host")], ids=ascii
)
def test_a_remembered_name_that_is_refused_does_not_block_the_front_page(device, stored, way, name):
    page = device(PHONE)
    page.evaluate("(name) => localStorage.setItem('name', name)", stored)
    press(page, way)
    expect(page.locator(".card:visible").first).to_contain_text(name)
    assert not page.evaluate("localStorage.getItem('name')")


def win_as_the_guide_says(page):
    """The server's games are not seeded, and the guide does not win every one, so it plays until it has won."""
    for _ in range(200):
        page.locator(".cell[aria-disabled=false], #rematch:not([hidden])").first.wait_for()
        if page.locator("#status-words").inner_text() == "You win!":
            return
        choices = (page.locator(one) for one in ("#rematch:visible", ".cell.hinted", ".cell[aria-disabled=false]"))
        next(choice for choice in choices if choice.count()).first.evaluate("(one) => { one.focus(); one.click(); }")
        page.wait_for_timeout(100)


def test_a_newcomer_is_shown_the_cells_and_after_a_win_only_the_plan(device):
    page = device(DESKTOP)
    press(page, "Play the computers")
    win_as_the_guide_says(page)
    expect(page.locator("#status-words")).to_have_text("You win!")
    page.reload()
    press(page, "Play again")
    expect(page.locator("#words")).to_contain_text("Keep an open three until")
    expect(page.locator(".cell.hinted")).to_have_count(0)


def test_the_guide_can_be_sent_off(device):
    page = device(SMALL_PHONE)
    press(page, "Play the computers")
    expect(page.locator(".cell.hinted")).to_have_count(1)
    press(page, "No tips")
    expect(page.locator(".cell.hinted")).to_have_count(0)
