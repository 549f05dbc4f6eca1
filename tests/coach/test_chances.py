import pytest

from game.coach.chances import Outlook, outlook, percentages
from tests.coach.games import (
    classic,
    trio,
)
from tests.grids import arranged
from tests.helpers import (
    TRIPLE_THREAT,
    drawn,
)


@pytest.mark.parametrize(
    ("position", "chances"),
    [
        (trio("B B B B B"), (0, 1, 0, 0)),
        (classic("X O X / X O O / O X X"), (0, 0, 1)),
        (trio("A A A A"), (0.99, 0.005, 0.005, 0)),
        (drawn(TRIPLE_THREAT), (0.85, 0.075, 0.075, 0)),
        (classic("X / . O"), (0.03, 0.03, 0.94)),
    ],
    ids=["won", "drawn", "a win in one", "a longer win", "a solved draw"],
)
def test_a_result_and_a_proof_have_fixed_chances(position, chances):
    assert outlook(position).chances == pytest.approx(chances)


def test_a_draw_is_worth_an_equal_share_to_each_player():
    assert Outlook((0.2, 0.1, 0.1, 0.6)).worth(0) == pytest.approx(0.4)


def test_an_open_game_is_judged_after_a_round_of_the_searchs_moves():
    assert len(outlook(arranged("")).line) == 3


def test_chances_add_up_to_one():
    assert sum(outlook(arranged("", captured=(0, 3, 0))).chances) == pytest.approx(1)


def test_chances_follow_the_pairs():
    level, ahead = (outlook(arranged("", captured=(0, pairs, 0))).chances[1] for pairs in (0, 3))
    assert ahead > 0.6 > 0.4 > level


@pytest.mark.parametrize(
    ("chances", "shown"),
    [
        ((0.075, 0.85, 0.075, 0), [8, 85, 7, 0]),
        ((0.005, 0.99, 0.005, 0), [1, 99, 0, 0]),
        ((0.332, 0.334, 0.333, 0.001), [33, 34, 33, 0]),
        ((0.29, 0.57, 0.14), [29, 57, 14]),
    ],
)
def test_percentages_add_up_to_100_and_stay_near_the_chances(chances, shown):
    assert percentages(chances) == shown
