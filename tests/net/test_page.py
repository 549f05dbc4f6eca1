"""The page, in a real browser. Skipped without Playwright or a Chromium on the PATH, unless NEEDS_BROWSER is set."""

import os
import shutil

import pytest

from tests.net.helpers import FIRST_SEAT_WINS, PATIENCE, play, table_of_three

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
if not os.environ.get("NEEDS_BROWSER"):
    pytest.importorskip("playwright")
    pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no browser")

from playwright.sync_api import expect, sync_playwright  # noqa: E402

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--no-proxy-server"]
PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
MARKUP = "<img src=x>"


@pytest.fixture
def device(served):
    """Opens a page on a device of its own. None may ask another host, or break the page's policy."""
    faults = []
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)

        def device(kind, link=served.page):
            page = browser.new_context(**kind).new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
            page.on("request", lambda request: request.url.startswith(served.page) or faults.append(request.url))
            page.goto(link)
            return page

        yield device
        browser.close()
    assert faults == []


def cell(page, row, col, holds="empty"):
    return page.get_by_role("button", name=f"row {row + 1}, column {col + 1}, {holds}", exact=True)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def place(page, row, col):
    expect(page.locator("#status")).to_contain_text("Your turn")
    expect(page.locator("#connection")).to_be_hidden()
    cell(page, row, col).click()
    expect(cell(page, row, col)).to_have_count(0)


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
        expect(host.locator("#places")).to_contain_text(name)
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

    expect(host.locator("#status")).to_have_text("You win")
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
    expect(page.locator(".ghost")).to_have_count(2)
    expect(page.locator(".seat-0 .pips .taken")).to_have_count(1)


def test_on_a_large_board_a_finger_aims_before_it_places(device):
    page = device(PHONE)
    press(page, "Gomoku")
    press(page, "Play the computers")
    for spot in ((7, 7), (7, 8)):
        cell(page, *spot).tap()
    expect(page.locator(".aimed")).to_have_accessible_name("row 8, column 9, empty")
    page.get_by_role("button", name="Place at (8, 9)").tap()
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
