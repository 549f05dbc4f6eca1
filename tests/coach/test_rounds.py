import pytest

from game.coach.remarks import Reader
from game.coach.rounds import round_account
from game.core.modes import CAPTURE
from game.core.position import Change, Position
from tests.coach.games import classic, trio
from tests.grids import arranged, match_from


@pytest.mark.parametrize(
    ("markers", "cells", "words"),
    [
        ({(4, 4): 0, (4, 5): 0}, [(0, 0), (4, 3)], "Hoot set up a capture."),
        ({}, [(0, 0), (8, 8)], ""),
        ({(4, 3): 1, (4, 4): 2, (4, 5): 0}, [(4, 6), (8, 8)], "Vix took a pair from you and Hoot."),
        ({(4, 3): 2, (4, 4): 1, (4, 5): 1}, [(0, 0), (4, 6)], "Hoot took Vix's pair."),
        (
            {(4, 3): 1, (4, 4): 0, (4, 5): 2, (5, 6): 2, (6, 6): 2, (7, 6): 1},
            [(4, 6), (0, 0)],
            "Vix took two pairs, with one of your markers.",
        ),
        ({(4, col): 0 for col in range(2, 6)}, [(4, 1), (4, 6)], "Vix and Hoot each blocked you."),
        ({(0, col): 1 for col in range(3)}, [(0, 3), (0, 4)], "Vix made four in a row. Hoot blocked Vix."),
    ],
)
def test_a_round_is_told_in_a_line(markers, cells, words):
    match = match_from(Position.arranged(CAPTURE.rules, markers, turn=1))
    for cell in cells:
        match.play(cell)
    account = round_account(match)
    assert Reader.of(match).words(account.remark) == words and set(cells) <= set(account.cells)


def account(match):
    return Reader.of(match).words(round_account(match).remark)


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        (". B B B / B / B / B", "Vix made four in a row."),
        (". C C B / C / C / B", "Vix took two pairs."),
        (". A A A A / B / B / B", "Vix blocked you and made four in a row."),
        (". A A A A / B C / B . C / B . . B", "Vix took Hoot's pair and made four in a row."),
    ],
)
def test_a_move_is_told_by_two_things_that_it_did_at_most(grid, words):
    assert account(match_from(arranged(grid, turn=1), (0, 0), (8, 8))) == words


def test_a_capture_that_was_there_before_is_not_said_to_be_set_up():
    assert account(match_from(arranged("B A A", turn=1), (8, 0), (8, 8))) == ""


def test_a_quiet_move_in_a_duel_needs_no_words():
    assert account(match_from(classic("X", turn=1), (1, 1))) == ""


def test_your_own_move_and_earlier_rounds_are_left_out():
    match = match_from(arranged(""), (0, 0), (2, 2), (4, 4), (6, 6), (8, 8), (8, 0))
    assert round_account(match).cells == ((8, 8), (8, 0))


def test_a_strike_that_fell_before_a_capture_is_told_before_it():
    match = match_from(arranged(". A A B / . / A"), (6, 6))
    match.change(Change("Swoop", 1, (((2, 0), None),), (0, 0, 0), turn=1))
    match.play((0, 0))
    match.play((8, 8))
    assert account(match) == "Vix used Swoop. Vix took your pair."


def test_a_power_that_followed_a_capture_is_told_after_it():
    match = match_from(arranged(". A A B / . / A", turn=1), (0, 0), (8, 8))
    match.change(Change("Swoop", 1, (((2, 0), None),), (0, 1, 0), turn=0))
    assert (account(match), round_account(match).cells) == ("Vix took your pair. Vix used Swoop.", ((2, 0),))


@pytest.mark.parametrize(
    ("grid", "cells", "words"),
    [
        (". A A A / A A / A . A / A . . A", [(0, 0), (8, 8)], "Vix stopped your triple threat."),
        (". . A A A", [(0, 5), (8, 8)], "Vix closed your open three."),
        (". A A A . C / A / A / A / . / C", [(0, 0), (8, 8)], "Vix spoiled your plan."),
        (". . C C", [(8, 8), (0, 4)], "Hoot made an open three."),
        (". C C . . A / C / C / C / . / A", [(8, 8), (0, 3)], "Hoot prepared two threats."),
        (". B B / B B / B . B / B . . B", [(0, 3), (8, 8)], "Vix prepared three threats. Vix holds an open three."),
        (". C C C / C C / C . C / C . . C", [(8, 8), (0, 0)], "Hoot made a triple threat."),
        ("B B B / . / . C C C", [(0, 3), (2, 4)], "Vix made four in a row. Hoot took a free move."),
        (". . A A A", [(8, 0), (8, 8)], "You hold an open three."),
        (". . B B B", [(8, 0), (8, 8)], "Vix holds an open three."),
        (". . A A A / . / . . C C C", [(8, 0), (8, 8)], "You and Hoot each hold an open three."),
        ("B B B", [(0, 4), (8, 8)], "Vix made four with a gap. You must block Vix."),
        ("C C C / . / . . A A A", [(8, 8), (0, 3)], "Hoot made four in a row. You or Vix must block Hoot."),
        (". C C C", [(8, 8), (0, 4)], "Hoot made four in a row. You and Vix must both block."),
        ("C . C . C . C", [(8, 8), (0, 3)], "Hoot made two threats. You and Vix must both block."),
        ("C C C / . / A A A A", [(8, 8), (0, 3)], "Hoot made four in a row."),
    ],
)
def test_a_round_of_trio_tells_who_stopped_whom_who_holds_an_open_three_and_who_must_block(grid, cells, words):
    assert account(match_from(trio(grid, turn=1), *cells)) == words


def test_a_threat_to_take_the_last_pair_is_no_four():
    match = match_from(arranged(". A A", turn=1, captured=(0, 4, 0)), (0, 0), (8, 8))
    assert account(match) == "Vix threatened to win. You must stop Vix."


def test_a_round_that_is_too_long_for_the_line_loses_its_lightest_news():
    match = match_from(trio(". . B B / . / C C C", turn=1), (0, 4), (2, 3))
    assert account(match) == "Hoot made four in a row. You or Vix must block Hoot."


def test_where_one_capture_might_stop_two_threats_nobody_is_told_that_both_must_block():
    match = match_from(arranged(". C C C", turn=1), (8, 8), (0, 4))
    assert account(match) == "Hoot made four in a row. You and Vix must stop Hoot."
