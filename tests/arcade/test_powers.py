"""What the powers do in small positions, when they are charged, and why they refuse."""

from itertools import product

import pytest

from game.arcade.charges import is_charged, why_unusable
from game.arcade.powers import POWERS, THEIR_LINE, demonstration, options, why_not_there
from game.arcade.turns import taken_by
from game.core.position import changed
from game.system.folders import assets_folder
from tests.arcade.playing import position_of, power, stage_of, take_turns, use
from tests.grids import grid_of


@pytest.mark.parametrize(
    ("name", "level", "grid", "picks", "after", "pairs"),
    [
        ("Glide", 1, "A", [(0, 0), (1, 1)], ". / . A", 0),
        ("Glide", 1, "A B C / . . . A", [(1, 3), (0, 3)], "A . . A", 1),
        ("Encore", 1, "A . A", [(0, 1)], "A A A", 0),
        ("Turncoat", 3, "A B B B / . . A", [(0, 3)], "A . . A / . . A", 1),
        ("Hook", 1, "A B C", [(1, 2)], "A / . . A", 1),
        ("Hook", 3, "A B C", [(1, 3)], "A / . . . A", 1),
        ("Net", 1, "A B C B", [(0, 4)], "A . . . A", 1),
        ("Net", 1, "A B C B / . . . . B / . . . . B / . . . . A", [(0, 4)], "A . . . A / . / . / . . . . A", 2),
        ("Pin", 1, "B C", [(0, 2)], ". . A", 1),
        ("Leap", 1, "A B", [(0, 0), (0, 2)], ". . A", 0),
        ("Leap", 2, "A B C", [(0, 0), (0, 3)], ". . . A", 1),
        ("Shove", 1, "A B", [(0, 1), (1, 1)], "A / . B", 0),
        ("Swap", 1, "A B", [(0, 0), (0, 1)], "B A", 0),
        ("Pluck", 1, "A B A", [(0, 1)], "A . A", 0),
    ],
)
def test_a_power_changes_the_board_and_captures_as_a_move_would(name, level, grid, picks, after, pairs):
    position = use(stage_of(grid).match(), name, *picks, level=level).position
    assert (grid_of(position), position.captured, position.turn) == (after, (pairs, 0, 0), 0)


def test_a_power_may_finish_the_players_line():
    assert use(stage_of("A A A . A A").match(), "Encore", (0, 3)).outcome.winner == 0


@pytest.mark.parametrize(("name", "level"), list(product(POWERS, (1, 2, 3))))
def test_each_power_has_an_icon_and_an_example_that_fits_its_card(name, level):
    before, change = demonstration(power(name, level))
    rows = len(power(name, level).current.example.rows)
    assert changed(before, change) != before and all(row < rows for (row, _), _ in change.cells)
    assert (assets_folder() / f"{power(name).icon}.svg").exists()


@pytest.mark.parametrize(("name", "level"), list(product(POWERS, (2, 3))))
def test_a_stronger_powers_example_shows_what_it_could_not_do_before(name, level):
    before, change = demonstration(power(name, level))
    assert change not in options(before, power(name, level - 1)).values()


def test_a_power_has_three_levels():
    assert power("Glide").stronger.stronger == power("Glide", 3) and power("Glide", 3).stronger is None


@pytest.mark.parametrize(
    ("name", "picks", "taken"),
    [("Pluck", [(0, 1)], {(0, 1): 1}), ("Shove", [(0, 1), (1, 1)], {}), ("Glide", [(0, 0), (1, 0)], {})],
)
def test_a_marker_that_is_only_moved_is_not_taken(name, picks, taken):
    match = use(stage_of("A B A").match(), name, *picks)
    assert taken_by(match.steps[0], match.start) == taken


def test_a_swap_that_captures_takes_its_pair():
    match = use(stage_of("A B C C A").match(), "Swap", (0, 0), (0, 1))
    assert taken_by(match.steps[0], match.start) == {(0, 2): 2, (0, 3): 2}


def after_a_glide(grid):
    stage = stage_of(f"{grid} / . / . / A")
    return stage, use(stage.match(), "Glide", (3, 0), (4, 0))


@pytest.mark.parametrize("name", POWERS)
def test_every_power_starts_a_stage_charged(name):
    assert is_charged(stage_of().match(), power(name), only_own=True)


def test_a_power_that_was_used_is_empty_and_the_others_are_not():
    stage, match = after_a_glide(".")
    take_turns(stage, None, match=match)
    assert why_unusable(match, power("Glide"), False) == "It is empty. Any capture recharges it, even an opponent's."
    assert why_unusable(match, power("Encore", 3), False) == ""


def test_a_capture_by_a_move_recharges_a_power():
    stage, match = after_a_glide("A B B")
    assert why_unusable(take_turns(stage, (0, 3), match=match), power("Glide"), True) == ""


def test_a_capture_by_another_power_recharges_it_too():
    stage, match = after_a_glide("A B B B")
    use(take_turns(stage, None, match=match), "Net", (0, 4))
    assert is_charged(match, power("Glide"), True) and is_charged(match, power("Net"), True)


@pytest.mark.parametrize(("only_own", "reason"), [(False, ""), (True, "It is empty. A capture of yours recharges it.")])
def test_an_opponents_capture_recharges_it_at_the_first_level_alone(only_own, reason):
    _, match = after_a_glide("B C C")
    for cell in [(8, 8), (0, 3), (6, 8)]:
        match.play(cell)
    assert why_unusable(match, power("Glide"), only_own) == reason


def test_no_second_power_follows_in_a_turn_even_after_a_capture():
    match = use(stage_of("A B B B").match(), "Net", (0, 4))
    assert {why_unusable(match, power(name), False) for name in POWERS} == {"One power a turn: now make your move."}


def test_no_power_is_used_in_an_opponents_turn():
    match = stage_of("A").match()
    match.play((4, 4))
    assert why_unusable(match, power("Glide"), False) == "Wait for your turn."


def test_a_power_with_no_use_says_so():
    assert why_unusable(stage_of("A").match(), power("Net"), False) == "Nothing on the board fits it now."


def test_a_use_that_would_finish_an_opponents_line_is_refused_for_that_reason():
    position = position_of("B B B B B A B")
    assert list(options(position, power("Swap"))) == [((0, 5), (0, 4))]
    assert why_not_there(position, power("Swap"), ((0, 5), (0, 6))) == THEIR_LINE


def test_a_power_whose_only_use_would_do_that_says_so_too():
    match = stage_of("A B B B B B / B / B / B / B / B").match()
    assert why_unusable(match, power("Swap"), False) == THEIR_LINE


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        ([(0, 1)], "That is not one of your markers."),
        ([(0, 0), (0, 1)], "That is not a free cell."),
        ([(0, 0), (3, 0)], "It does not fit there. Move one of your markers one or two free cells, in a line."),
        ([(0, 0)], ""),
        ([(0, 0), (1, 0)], ""),
    ],
)
def test_a_pick_that_is_refused_is_told_why(picks, reason):
    assert why_not_there(position_of("A B"), power("Glide"), tuple(picks)) == reason
