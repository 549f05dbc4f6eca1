import pytest

from game.coach.tips import block_first, free_move_tip
from game.core.modes import BLITZ
from tests.coach.games import trio
from tests.grids import arranged, match_from
from tests.helpers import (
    in_letters,
)


def gentle(position, *moves, level="tricky:1"):
    return match_from(position, *moves, players=["human", level, level])


def test_against_low_ranks_in_trio_the_coach_starts_with_the_tip_for_a_free_move():
    assert in_letters(free_move_tip(gentle(trio("")), 0)) == "Keep an open three until C makes a four. Then make yours!"


@pytest.mark.parametrize(
    "match",
    [
        gentle(trio(""), level="tricky:5"),
        gentle(trio(""), level="easy"),
        gentle(arranged("")),
        gentle(arranged("", rules=BLITZ.rules)),
        gentle(trio("C C C C")),
    ],
    ids=["a high rank", "no rank", "Capture", "Blitz", "a threat"],
)
def test_the_tip_is_not_given_where_it_would_not_work(match):
    assert not free_move_tip(match, 0)


@pytest.mark.parametrize(("turns", "is_given"), [(5, True), (6, False)])
def test_the_tip_is_given_for_six_turns(turns, is_given):
    cells = [(row, col) for row in range(0, 9, 2) for col in range(0, 9, 2)]
    assert bool(free_move_tip(gentle(trio(""), *cells[: 3 * turns]), 0)) == is_given


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        ("C C C C / . / B B B B", "No free move now. Block B, who moves next and would win."),
        (". C C C C", "No free move now. C has two threats, so block one."),
        ("C C C C", ""),
        ("B B B B", ""),
        (". C C C C / . / A A A A", ""),
    ],
)
def test_the_tip_is_taken_back_when_the_four_has_come_but_a_block_falls_to_you(grid, words):
    assert in_letters(block_first(gentle(trio(grid)), 0)) == words


@pytest.mark.parametrize("match", [gentle(trio(". C C C C"), level="hard"), gentle(trio(". B B B B", turn=2))])
def test_the_tip_is_taken_back_only_from_a_mover_who_was_given_it(match):
    assert not block_first(match, 0)
