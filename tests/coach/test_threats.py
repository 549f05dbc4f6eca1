import pytest

from game.coach.threats import Threat, is_match_point, one_step_from_winning, threats, warning
from tests.coach.games import trio
from tests.grids import arranged
from tests.helpers import (
    drawn,
    in_letters,
)


@pytest.mark.parametrize(
    ("grid", "sentence"),
    [
        ("C C . A .\n. . . . B\nA . B . .", "C wins at (1, 3) unless you or B block it."),
        ("B B . A .\n. . . . C\nA . C . .", "B wins at (1, 3) unless you block it."),
        (". C C . A\n. . . . B\nA B . . .", "C wins at (1, 1) or (1, 4) unless you and B block both."),
        (". B B . A\n. . . . C\nA C . . .", "B wins at (1, 1) or (1, 4): too many to block."),
        ("B B . C C\n. . . . .\nA . . . A", "B wins at (1, 3) unless you block it. So would C, but B is first."),
        ("A A . C C\n. . . . .\nB . . . B", "You win at (1, 3), and get there before C."),
        ("A . . . .\n. . . . .\n. . . . .", ""),
    ],
)
def test_the_warning_says_who_must_block(grid, sentence):
    advice = warning(drawn(grid, line=3))
    assert (in_letters(advice.remark), advice.is_warning) == (sentence, sentence[:1] in ("B", "C"))


def test_a_shared_winning_cell_lists_its_owners_in_turn_order():
    assert threats(drawn("A A . C C\n. . . . .\nB . A . B", line=3).play((2, 1)))[0] == Threat((0, 2), (2, 0))


@pytest.mark.parametrize(
    ("grid", "sentence"),
    [
        ("B B B B / . / A C C", "B wins at (1, 5) unless that is blocked, or spoiled by a capture."),
        (". C C C C / . / A B B", "C wins at (1, 1) or (1, 6) unless that is blocked, or spoiled by a capture."),
        ("B B B B", "B wins at (1, 5) unless you block it."),
    ],
)
def test_the_warning_allows_for_a_capture_if_you_have_one(grid, sentence):
    assert in_letters(warning(arranged(grid)).remark) == sentence


def test_the_warning_allows_for_the_next_players_capture():
    position = arranged(". / . C C C C / . . . . C / . . . . B / . / C C C C")
    assert in_letters(warning(position).remark).endswith("unless that is blocked, or spoiled by a capture.")


def test_the_warning_names_only_one_of_your_wins():
    assert in_letters(warning(trio(". A A A A")).remark) == "You win at (1, 1)."


@pytest.mark.parametrize(("grid", "pairs", "seats"), [("B B B B", (0, 0, 4), {1, 2}), ("B B B", (3, 0, 0), set())])
def test_a_player_is_one_step_from_winning_with_a_winning_cell_or_all_pairs_but_one(grid, pairs, seats):
    assert one_step_from_winning(arranged(grid, captured=pairs)) == seats


@pytest.mark.parametrize(
    ("grid", "pairs", "is_one"), [("", (0, 4, 0), True), (". B B B B", None, True), ("B B B B", (3, 3, 3), False)]
)
def test_it_is_match_point_when_somebody_lacks_one_pair_or_cannot_be_stopped(grid, pairs, is_one):
    assert is_match_point(arranged(grid, captured=pairs)) == is_one
