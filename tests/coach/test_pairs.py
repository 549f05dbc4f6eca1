import pytest

from game.coach.pairs import MoveWarning, last_pair_warning, move_warning, pair_advice, pairs_at_risk
from tests.coach.games import trio
from tests.grids import arranged
from tests.helpers import (
    in_letters,
)


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (arranged("B A"), MoveWarning("This leaves a pair", ((0, 2), (0, 1)))),
        (arranged("B A", captured=(0, 4, 0)), MoveWarning("This opens a win", ((0, 3),))),
        (trio("B A"), None),
        (arranged("B A / . . A / . . A / . . A / . . A"), None),
        (arranged(". / . / B B B B"), None),
    ],
    ids=["a pair", "the last pair", "no captures", "the move wins", "the win was open already"],
)
def test_a_move_is_warned_of_if_it_leaves_a_pair_or_opens_a_win(position, expected):
    assert move_warning(position, (0, 2)) == expected


def test_a_pair_is_at_risk_from_the_first_player_who_can_take_it():
    assert pairs_at_risk(arranged("C A A . A A B / . / B C C"), 0) == {(0, 3): 1}


@pytest.mark.parametrize(
    ("grid", "words", "is_warning"),
    [
        ("A B B / . / B A A", "You can capture a pair at (1, 4).", False),
        ("C A A / . / B A A", "B can capture from you at (3, 4).", True),
    ],
)
def test_the_coach_points_out_your_capture_or_else_that_of_the_rival_who_moves_first(grid, words, is_warning):
    advice = pair_advice(arranged(grid))
    assert (in_letters(advice.remark), advice.is_warning) == (words, is_warning)


@pytest.mark.parametrize("grid", ["B C C", "A B B / . / C C C C"])
def test_the_coach_says_nothing_of_the_others_pairs_or_of_any_while_a_win_threatens(grid):
    assert pair_advice(arranged(grid)) is None


@pytest.mark.parametrize(
    ("grid", "pairs", "words", "is_warning"),
    [
        ("", (3, 3, 3), "", False),
        ("", (4, 0, 0), "You need only one more pair!", False),
        ("", (0, 4, 0), "B needs only one more pair!", True),
        ("", (0, 4, 4), "B and C each need only one more pair!", True),
        ("B A A", (0, 4, 4), "B threatens to win! C needs only one more pair!", True),
        ("C C C C / . / B B B B / . / A A A A", None, "B and C each threaten to win, B first!", True),
    ],
)
def test_everybody_is_told_who_could_win_and_who_lacks_only_one_pair(grid, pairs, words, is_warning):
    advice = last_pair_warning(arranged(grid, captured=pairs), 0)
    assert (in_letters(advice.remark, you=0), advice.is_warning) == (words, is_warning)


@pytest.mark.parametrize("position", [trio("B B B B"), arranged("", captured=(5, 4, 0))])
def test_there_is_no_such_warning_without_captures_or_after_the_end(position):
    assert not last_pair_warning(position).remark
