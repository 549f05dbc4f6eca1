"""The table of points in docs/arcade.md."""

from dataclasses import replace

import pytest

from game.arcade.bosses import BOSSES
from game.arcade.powers import POWERS, options
from game.arcade.scoring import awards, prize_for, scored_moves
from game.arcade.stages import STEPS
from game.core.match import Match
from tests.arcade.playing import CONTEST, DUEL, LOSS, WIN_BY_FORK, after_turns, play, play_idly
from tests.grids import arranged, match_from


def points_for(grid, cell):
    (move,) = scored_moves(match_from(arranged(grid), cell))
    return move.points


def chains(match):
    return [move.chain for move in scored_moves(match)]


def use(match, name, *picks):
    match.change(options(match.position, POWERS[name])[picks])
    return match


@pytest.mark.parametrize(
    ("grid", "points"),
    [(". B B A", 100), (". B B A / C / C / A", 400), (". B B A / C B / C . C / A . . A", 900)],
)
def test_one_two_and_three_pairs_at_once_score_100_400_and_900(grid, points):
    assert points_for(grid, (0, 0)) == points


@pytest.mark.parametrize(
    ("grid", "points"),
    [
        pytest.param(". A A A / A A / A . A / A . . A", 300, id="triple threat"),
        pytest.param(". A A A / A / A / A / . / . / . / . / C C C C", 300, id="free move"),
        pytest.param(". A A A / A / A / A", 100, id="fork"),
        pytest.param(". A A A", 30, id="threat"),
        pytest.param(". B B B B", 30, id="block"),
        pytest.param(". A A A A", 100, id="winning move"),
        pytest.param(". A", 0, id="quiet move"),
    ],
)
def test_a_move_scores_by_what_it_achieves(grid, points):
    assert points_for(grid, (0, 0)) == points


def test_the_opponents_moves_score_nothing():
    assert list(scored_moves(match_from(arranged("B C C", turn=1), (0, 3)))) == []


def test_the_moves_that_set_a_game_up_score_nothing():
    match = Match(DUEL.rules, DUEL.match([]).players, moves=WIN_BY_FORK, setup=6)
    assert [move.number for move in scored_moves(match)] == [6]


def test_a_power_scores_the_pairs_that_it_gains():
    (step,) = scored_moves(use(match_from(arranged("B C")), "Lasso", (0, 0), (0, 1)))
    assert step.points == 100


def test_a_quiet_move_breaks_a_chain():
    assert chains(after_turns(arranged("A B B / . / A C C"), (0, 3), (8, 0), (2, 3))) == [1, 0, 1]


def test_a_power_that_gains_nothing_does_not_break_a_chain():
    match = use(after_turns(arranged("A B B / . / A C C / . / B"), (0, 3)), "Pluck", (4, 0))
    assert chains(play(match, (2, 3))) == [1, 2]


def test_a_chain_counts_five_times_at_most():
    match = match_from(arranged("A B / C B / B C / C B / B C / C B / B C", rules=replace(CONTEST.rules, captures=9)))
    for row in range(1, 7):
        use(match, "Lasso", (row, 0), (row, 1))
    assert chains(match) == [1, 2, 3, 4, 5, 5]


def test_each_move_of_a_chain_counts_once_more_than_the_last():
    earned = dict(awards(DUEL, 0, play(DUEL.match([]), *WIN_BY_FORK, stage=DUEL), hearts=3))
    assert earned == {"Moves": 30 + 100 + 100, "Chains": 100 + 2 * 100, "Stage cleared": 300}


def test_each_turn_to_spare_pays_50():
    match = play_idly(match_from(arranged("", captured=(3, 0, 0))), 1)
    assert dict(awards(CONTEST, 0, match, hearts=3))["Speed"] == 11 * 50


def test_a_failed_stage_pays_only_for_its_moves():
    assert dict(awards(DUEL, STEPS - 1, play(DUEL.match([]), *LOSS, stage=DUEL), hearts=3)) == {"Moves": 30}


def test_a_stage_pays_300_600_or_900_by_its_act():
    assert [prize_for(CONTEST, step) for step in range(STEPS)] == [300] * 3 + [600] * 3 + [900] * 3


@pytest.mark.parametrize("stage", [replace(CONTEST, is_risky=True), replace(CONTEST, boss=BOSSES[0])])
def test_a_risk_or_a_boss_pays_twice_as_much(stage):
    assert prize_for(stage, 3) == 1200


@pytest.mark.parametrize(("step", "points"), [(STEPS - 2, None), (STEPS - 1, 6000)])
def test_each_heart_pays_3000_when_the_run_is_won(step, points):
    match = play(DUEL.match([]), *WIN_BY_FORK, stage=DUEL)
    assert dict(awards(DUEL, step, match, hearts=2)).get("Hearts left") == points
