"""A boss's strike in small positions. test_sentences.py checks every strike in real stages."""

import pytest

from game.arcade import strikes
from game.arcade.goals import Parries
from game.arcade.stages import is_cleared
from game.core.match import PARRY
from tests.arcade.playing import boss_with, position_of, stage_of, take_turns, use

CHARMED = ". / . A"


def fight(grid, *kinds, **fields):
    return stage_of(grid, boss=boss_with(*kinds), **fields)


def test_a_strike_is_marked_from_the_first_turn_and_counts_down():
    stage = fight(CHARMED, strikes.CHARM)
    marks = [stage.strike(take_turns(stage, *[None] * turns)) for turns in range(3)]
    assert [(marked.cells, marked.countdown) for marked in marks] == [(((1, 1),), count) for count in (3, 2, 1)]


def test_a_strike_that_lands_costs_three_turns():
    stage = fight(CHARMED, strikes.CHARM, turns=12)
    match = take_turns(stage, None, None, None)
    assert (match.position[1, 1], stage.turns_left(match)) == (1, 6)


def test_a_strike_that_is_stopped_costs_nothing_and_may_meet_the_goal():
    stage = fight(CHARMED, strikes.CHARM, turns=12, goal=Parries(1))
    match = take_turns(stage, (0, 0), (0, 2), (2, 0))
    assert (match.steps[-1].name, stage.turns_left(match), is_cleared(match)) == (PARRY, 9, True)


@pytest.mark.parametrize("by_a_power", [False, True])
def test_a_capture_stops_a_swoop_whether_a_move_or_a_power_makes_it(by_a_power):
    stage = fight(". / A B B", strikes.SWOOP)
    match = use(stage.match(), "Hook", (2, 2)) if by_a_power else stage.match()
    take_turns(stage, None if by_a_power else (1, 3), None, None, match=match)
    assert match.changes[-1].name == PARRY


def test_no_strike_is_marked_that_would_not_have_the_time_to_fall():
    stage = fight(CHARMED, strikes.CHARM, turns=2)
    assert stage.strike(stage.match()) is None


def test_a_boss_with_two_strikes_uses_them_in_turn():
    stage = fight(CHARMED, strikes.CHARM, strikes.SPRINT, turns=12)
    assert stage.strike(take_turns(stage, None, None, None)).strike is strikes.SPRINT


def test_a_swoop_marks_two_markers_that_can_be_captured():
    position = position_of("B B / . / . . . . B / . / . B C . B C / . / . B B B")
    assert set(strikes.SWOOP.areas(position)) == {((4, 1), (4, 4))}


@pytest.mark.parametrize(("grid", "squares"), [("A B B / B B", 1), ("A B B / B B B", 0)])
def test_the_dice_mark_a_square_with_room_to_stop_them(grid, squares):
    assert len(list(strikes.DICE.areas(position_of(grid)))) == squares


def test_moving_away_does_not_stop_a_charm():
    stage = fight(CHARMED, strikes.CHARM, turns=12)
    match = take_turns(stage, None, None, None, match=use(stage.match(), "Glide", (1, 1), (1, 2)))
    assert (match.position[1, 1], stage.turns_left(match)) == (1, 6)


def test_a_swoop_still_comes_when_no_marker_can_be_captured():
    stage = fight("B B", strikes.SWOOP)
    assert stage.strike(stage.match()).cells == ((0, 0), (0, 1))
