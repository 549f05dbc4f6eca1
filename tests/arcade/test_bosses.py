from dataclasses import replace

import pytest

from game.arcade.bosses import BOSSES, announced_strike, turn_starts
from game.arcade.powers import POWERS, options
from game.core.position import markers_of
from game.core.rules import distance
from tests.arcade.playing import CONTEST, after_turns, build_of, play, play_idly
from tests.grids import arranged, match_from

BOSS = {boss.name: boss for boss in BOSSES}
VIX = BOSS["Vix"]
QUIET_TURNS = [(8, 0), (8, 2), (6, 0), (6, 3)]


def fight(name, grid, moves):
    return after_turns(arranged(grid), *moves, stage=replace(CONTEST, boss=BOSS[name]))


def struck(name, grid):
    (strike,) = fight(name, grid, QUIET_TURNS[:3]).changes
    return dict(strike.cells)


@pytest.mark.parametrize(("turns", "turns_left"), [(0, None), (1, 2), (2, 1), (3, None), (4, 2)])
def test_a_strike_is_marked_two_turns_before_it_comes(turns, turns_left):
    announced = announced_strike(fight("Vix", "A A", QUIET_TURNS[:turns]), VIX)
    assert (announced and announced.turns) == turns_left


@pytest.mark.parametrize("name", BOSS)
def test_a_boss_strikes_only_on_the_cells_that_it_marked(name):
    first, second = (announced_strike(fight(name, "A A", QUIET_TURNS[:turns]), BOSS[name]).cells for turns in (1, 2))
    assert set(struck(name, "A A")) <= set(first) == set(second)


def test_a_strike_comes_as_your_fourth_turn_begins():
    match = fight("Vix", "A A", QUIET_TURNS[:3])
    assert (match.steps[9].name, match.position.turn) == ("Charm", 0)


def test_toro_clears_the_row_of_your_best_marker_of_all_markers_but_its_own():
    assert struck("Toro", ". / A A A . . C . B") == dict.fromkeys([(1, 0), (1, 1), (1, 2), (1, 5)])


def test_lucky_marks_a_square_around_a_marker_that_is_not_its_own():
    match = fight("Lucky", "B B . B / B . B B / . B B", QUIET_TURNS[:1])
    squares = [
        [(row, col) for row in range(9) for col in range(9) if distance((row, col), middle) <= 1]
        for middle in [(8, 0), (8, 6)]
    ]
    assert announced_strike(match, BOSS["Lucky"]).cells in squares


def test_brick_fills_the_two_cells_that_your_line_needs():
    assert struck("Brick", "A A A . . C") == {(0, 3): 1, (0, 4): 1}


def test_dash_places_a_marker_in_its_own_best_line():
    assert struck("Dash", "B B B . . C") in ({(0, 3): 1}, {(0, 4): 1})


def test_vix_takes_over_your_best_marker():
    assert struck("Vix", "A . . / . / A A A / . / A") == {(2, 0): 1}


def test_hoot_removes_two_of_your_markers():
    assert struck("Hoot", ". / . / . . A A") == {(2, 2): None, (2, 3): None}


def test_nothing_is_marked_if_the_boss_has_nothing_to_aim_at():
    match = match_from(arranged("B A"), (0, 2), (0, 3), (8, 8))
    assert announced_strike(match, BOSS["Toro"]) is None


@pytest.mark.parametrize(
    ("grid", "moves", "strikes"),
    [
        ("A B C", [(8, 0), (0, 3), (8, 2)], False),
        ("A B C", [(8, 0), (8, 2), (0, 3)], False),
        ("A C C", [(8, 0), (0, 3), (8, 2)], True),
        ("A B C", [(0, 3), (8, 0), (8, 2)], True),
    ],
    ids=["at once", "in the last turn", "from the other opponent", "before the marks"],
)
def test_a_capture_from_the_boss_while_cells_are_marked_calls_its_strike_off(grid, moves, strikes):
    assert bool(fight("Vix", grid, moves).changes) == strikes


def test_the_other_opponents_capture_from_the_boss_calls_nothing_off():
    match = fight("Vix", "C B B", QUIET_TURNS[:1])
    play(match, (8, 2), (0, 8), (0, 3))
    assert announced_strike(match, VIX).turns == 1


def test_a_strike_follows_the_answer_of_a_passive_power():
    stage = replace(CONTEST, boss=VIX)
    match = fight("Vix", "C A B / . / . . A A", QUIET_TURNS[:2])
    play(match, (6, 0), (0, 8), (0, 3), stage=stage, build=build_of("Thorns"))
    assert [change.name for change in match.changes] == ["Thorns", "Charm"]


def test_a_strike_that_found_nothing_does_not_come_after_your_power():
    match = play_idly(match_from(arranged("A A")), 9)
    match.change(next(iter(options(match.position, POWERS["Glide"]).values())))
    assert announced_strike(match, VIX) is None


def test_a_boss_does_not_strike_once_the_game_is_over():
    match = fight("Vix", "C C C C / . / A A", QUIET_TURNS[:2])
    play(match, (6, 0), (0, 8), (0, 4), stage=replace(CONTEST, boss=VIX))
    assert (match.outcome.winner, match.changes) == (2, [])


def test_a_boss_completes_no_line_by_a_strike():
    assert (0, 4) not in markers_of(fight("Dash", "B B B B", QUIET_TURNS[:3]).position)


def test_a_move_that_a_power_grants_is_no_new_turn():
    assert turn_starts(after_turns(arranged("A B B"), (0, 3), (8, 0), build=build_of("Momentum"))) == [0, 5]


def test_your_first_turn_begins_after_the_opponents_who_start():
    assert turn_starts(play_idly(match_from(arranged("", turn=1)), 2)) == [2]
