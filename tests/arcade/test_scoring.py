"""The table of points in docs/arcade.md."""

from dataclasses import replace

import pytest

from game.arcade.goals import Harvest
from game.arcade.scoring import awards, captures, prize_for
from game.arcade.stages import STEPS
from game.arcade.strikes import CHARM
from tests.arcade.playing import boss_with, stage_of, take_turns, use

SIX_PAIRS = "A B B / A C C / . / A B C / A C B / . / A B B / A C C"
CAPTURING_CELLS = [(row, 3) for row in (0, 3, 6, 1, 4, 7)]


@pytest.mark.parametrize(
    ("grid", "points"),
    [(". B B A", 100), (". B B A / C / C / A", 400), (". B B A / C B / C . C / A . . A", 900)],
)
def test_one_two_and_three_pairs_at_once_score_100_400_and_900(grid, points):
    assert [capture.points for capture in captures(take_turns(stage_of(grid), (0, 0)))] == [points]


def test_a_chain_multiplies_a_capture_by_up_to_five():
    match = take_turns(stage_of(SIX_PAIRS), *CAPTURING_CELLS)
    assert [capture.points for capture in captures(match)] == [100, 200, 300, 400, 500, 500]


def test_a_turn_without_a_capture_breaks_the_chain():
    match = take_turns(stage_of(SIX_PAIRS), (0, 3), None, (3, 3))
    assert [capture.chain for capture in captures(match)] == [1, 1]


def test_a_powers_capture_scores_and_chains_as_a_moves_does():
    stage = stage_of("A B B / . / A C C C / . / A B B")
    match = use(take_turns(stage, (0, 3)), "Net", (2, 4))
    take_turns(stage, (4, 3), match=match)
    assert [capture.points for capture in captures(match)] == [100, 200, 200]


def test_a_cleared_stage_pays_for_its_captures_its_spare_turns_and_itself():
    stage = stage_of(SIX_PAIRS, Harvest(2), turns=5)
    earned = awards(stage, 3, take_turns(stage, (0, 3), (3, 3)), hearts=2)
    assert dict(earned) == {"Captures": 200, "Chains": 100, "Turns to spare": 300, "Cleared": 600}


def test_a_failed_stage_keeps_what_it_earned_on_the_way():
    stage = stage_of(". / . A", turns=3, boss=boss_with(CHARM))
    assert dict(awards(stage, 2, take_turns(stage, (0, 0), (0, 2), (2, 0)), hearts=2)) == {"Strikes stopped": 200}


def test_the_prize_grows_with_the_act_and_doubles_for_a_boss():
    boss = replace(stage_of(), boss=boss_with())
    assert [prize_for(stage_of(), 0), prize_for(boss, 2), prize_for(stage_of(), 7)] == [300, 600, 900]


def test_the_last_stage_pays_for_each_heart():
    stage = stage_of("A B B", Harvest(1))
    assert dict(awards(stage, STEPS - 1, take_turns(stage, (0, 3)), hearts=2))["Hearts left"] == 6000
