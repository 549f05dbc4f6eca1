import pytest

from game.coach.tactics import tactical_advice
from game.core.modes import BLITZ, TRIO
from tests.coach.games import classic, trio
from tests.grids import arranged
from tests.helpers import (
    in_letters,
)


def triple_for(letter):
    """Draws three threes that meet at the top left corner."""
    return ". A A A / A A / A . A / A . . A".replace("A", letter)


@pytest.mark.parametrize(
    ("grid", "label", "is_warning"),
    [
        (triple_for("A"), "triple", False),
        (triple_for("B"), "stop", True),
        (triple_for("C"), "stop", True),
        (". A A A / A / A / A / . / . / C C C C", "free", False),
        (triple_for("C") + " / . / . / . / . / C C C C", "stop", True),
    ],
)
def test_the_coach_labels_the_cell_of_a_tactic(grid, label, is_warning):
    advice = tactical_advice(trio(grid))
    assert (advice.cells[0], advice.label, advice.is_warning) == ((0, 0), label, is_warning)


@pytest.mark.parametrize("four", ["A A A A", "B B B B", ". C C C C"])
def test_the_coach_names_no_tactic_while_there_is_a_win_to_take_or_a_block_to_make(four):
    assert tactical_advice(trio(f"{triple_for('C')} / . / . / . / . / {four}")) is None


def test_the_next_players_triple_threat_can_wait_while_that_player_must_block():
    advice = tactical_advice(trio(triple_for("B") + " / . / . / . / . / C C C C"))
    assert in_letters(advice.remark) == "You can leave the block at (9, 5) to B, who must stop C or lose."


@pytest.mark.parametrize(
    ("rules", "grid", "threat"),
    [(TRIO.rules, "A A A / . / . / . . B B B", "A four"), (BLITZ.rules, "A A / . / . / . . B B", "A single threat")],
)
def test_the_coach_warns_of_a_threat_that_gives_a_free_move(rules, grid, threat):
    advice = tactical_advice(arranged(grid, rules=rules))
    assert in_letters(advice.remark.without_cells()) == f"{threat} now gives B a free move."


def test_a_capture_is_pointed_out_before_any_tactic():
    assert in_letters(tactical_advice(arranged("A B B")).remark) == "You can capture a pair at (1, 4)."


@pytest.mark.parametrize("position", [trio("A B C"), classic("X O"), trio(triple_for("B") + " / . / . / C C C C C")])
def test_a_quiet_position_a_duel_and_a_finished_game_have_no_tactic(position):
    assert tactical_advice(position) is None
