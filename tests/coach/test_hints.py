import pytest

from game.ai import (
    EXACT,
    PROVEN_WIN,
    Basis,
    Branch,
    Budget,
    Decision,
    Watch,
)
from game.coach.hints import hint
from game.core.modes import CAPTURE
from tests.coach.games import LOST_BEFORE_THE_BLOCK, after, classic, trio
from tests.helpers import (
    OPEN_FOUR,
    TRIPLE_THREAT,
    drawn,
    in_letters,
)


@pytest.mark.parametrize(
    ("grid", "ending"),
    [
        ("X X .\nO O .\n. . .", "The marked move wins."),
        (OPEN_FOUR, "blocks A."),
        (TRIPLE_THREAT, "makes a triple threat: too many to block."),
        ("X O .\n. . .\n. . .", "starts a sure win in 3."),
    ],
)
def test_a_hint_says_what_its_move_does(grid, ending):
    position = drawn(grid)
    found = hint(position, Budget(nodes=5000), Watch())
    assert in_letters(found.remark, position.rules).endswith(ending)
    assert "wins" not in ending or found.cell == (0, 2)


def test_a_hint_in_a_lost_game_of_capture_promises_no_block():
    words = in_letters(hint(after(CAPTURE.rules, LOST_BEFORE_THE_BLOCK), Budget(nodes=300), Watch()).remark)
    assert words.startswith("This game is lost") and "blocks" not in words


def hinted(monkeypatch, position, move, value=0):
    """Returns the hint's cell and words, if the search were to choose that move."""
    decision = Decision(move, Basis.SEARCH, (Branch(move, value, EXACT),))
    monkeypatch.setattr("game.coach.hints.analyse", lambda *_: decision)
    found = hint(position, Budget(), Watch())
    return found.cell, in_letters(found.remark, position.rules)


def test_a_hint_is_the_searchs_move_if_the_review_finds_no_fault_in_it(monkeypatch):
    assert hinted(monkeypatch, trio("A"), (0, 1)) == ((0, 1), "The marked move builds up A's lines.")


def test_a_hint_keeps_a_win_that_the_search_would_miss(monkeypatch):
    assert hinted(monkeypatch, classic("X X / O O"), (2, 2)) == ((0, 2), "The marked move wins.")


def test_a_hint_holds_where_the_searchs_move_would_lose(monkeypatch):
    assert hinted(monkeypatch, classic("O O / . X"), (2, 2)) == ((0, 2), "The marked move blocks O.")


@pytest.mark.parametrize(
    ("value", "does"),
    [
        (PROVEN_WIN - 7, "starts a sure win in 3"),
        (PROVEN_WIN - 4, "makes an open three"),
        (8 - PROVEN_WIN, "makes an open three"),
        (500, "makes an open three"),
    ],
)
def test_a_hint_tells_of_a_long_proven_win_before_what_its_move_does(monkeypatch, value, does):
    assert hinted(monkeypatch, trio(". . A A"), (0, 4), value)[1] == f"The marked move {does}."


def test_a_hint_tells_of_a_short_proven_win_if_its_move_does_nothing_else(monkeypatch):
    assert hinted(monkeypatch, trio("A"), (0, 1), PROVEN_WIN - 4)[1] == "The marked move starts a sure win in 2."


def test_a_hint_says_why_a_game_is_lost(monkeypatch):
    _, words = hinted(monkeypatch, classic("O O / O X / . . X"), (2, 0))
    assert (
        words == "This game is lost: O has too many threats to stop. The marked move plays on, in case somebody slips."
    )


@pytest.mark.parametrize("move", [(1, 0), (1, 1), (2, 0)])
def test_a_hint_may_be_any_move_that_keeps_a_forced_win(monkeypatch, move):
    assert hinted(monkeypatch, classic("X O"), move)[0] == move


def test_a_hint_does_not_trade_a_forced_win_for_a_draw(monkeypatch):
    assert hinted(monkeypatch, classic("X O"), (2, 1))[1] == "The marked move starts a sure win in 3."
