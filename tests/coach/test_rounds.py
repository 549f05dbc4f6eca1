import pytest

from game.coach.remarks import Reader
from game.coach.rounds import round_account
from game.core.modes import CAPTURE
from game.core.position import Change, Position
from tests.coach.games import classic
from tests.grids import arranged, match_from


@pytest.mark.parametrize(
    ("markers", "cells", "words"),
    [
        ({(4, 4): 0, (4, 5): 0}, [(0, 0), (4, 3)], "Hoot set up a capture."),
        ({}, [(0, 0), (8, 8)], "Vix and Hoot made quiet moves."),
        ({(4, 3): 1, (4, 4): 2, (4, 5): 0}, [(4, 6), (8, 8)], "Vix took a pair from you and Hoot."),
        ({(4, 3): 2, (4, 4): 1, (4, 5): 1}, [(0, 0), (4, 6)], "Hoot took Vix's pair."),
        (
            {(4, 3): 1, (4, 4): 0, (4, 5): 2, (5, 6): 2, (6, 6): 2, (7, 6): 1},
            [(4, 6), (0, 0)],
            "Vix took two pairs, with one of your markers.",
        ),
        ({(4, col): 0 for col in range(2, 6)}, [(4, 1), (4, 6)], "Vix and Hoot each blocked you."),
        ({(0, col): 1 for col in range(3)}, [(0, 3), (0, 4)], "Vix made a threat. Hoot blocked Vix."),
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
        (". B B B / B / B / B", "Vix made 2 threats."),
        (". C C B / C / C / B", "Vix took two pairs."),
        (". A A A A / B / B / B", "Vix blocked you and made a threat."),
        (". A A A A / B C / B . C / B . . B", "Vix took Hoot's pair and made a threat."),
    ],
)
def test_a_move_is_told_by_two_things_that_it_did_at_most(grid, words):
    assert account(match_from(arranged(grid, turn=1), (0, 0), (8, 8))) == words


def test_a_capture_that_was_there_before_is_not_said_to_be_set_up():
    assert account(match_from(arranged("B A A", turn=1), (8, 0), (8, 8))) == "Vix and Hoot made quiet moves."


def test_a_quiet_move_in_a_duel_needs_no_words():
    assert account(match_from(classic("X", turn=1), (1, 1))) == ""


def test_your_own_move_and_earlier_rounds_are_left_out():
    match = match_from(arranged(""), (0, 0), (2, 2), (4, 4), (6, 6), (8, 8), (8, 0))
    assert round_account(match).cells == ((8, 8), (8, 0))


def test_a_power_is_told_after_the_rounds_captures():
    match = match_from(arranged(". A A B / . / A", turn=1), (0, 0), (8, 8))
    match.change(Change("Swoop", 1, (((2, 0), None),), (0, 1, 0), turn=0))
    assert (account(match), round_account(match).cells) == ("Vix took your pair. Vix used Swoop.", ((2, 0),))
