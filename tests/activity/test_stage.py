"""An arcade stage and its result, with no window."""

from dataclasses import replace

import pytest
from game.arcade.parts import Twist

from game.activity.activity import Sound
from game.activity.stage import StageGame
from game.arcade.bosses import BOSSES
from game.arcade.run import Run
from game.arcade.stages import Stage
from game.core.match import Match
from game.core.modes import CAPTURE
from game.core.position import Position
from game.records import text
from game.sitting.arcade import ArcadeSitting
from game.sitting.sitting import PowerUsed
from tests.activity.helpers import action, wait

STAGE = Stage("Short contest", "den", CAPTURE.rules, ("Vix", "Hoot"), 1, twist=Twist("", turns=4))
TWO_PAIRS = {(0, 0): 0, (0, 1): 1, (0, 2): 1, (8, 0): 0, (8, 1): 2, (8, 2): 2, (4, 4): 1}
TWO_CAPTURES = [(0, 3), (2, 8), (6, 8), (8, 3), (2, 6), (6, 6)]


def stage_game(services, build=("Glide",), moves=(), stage=STAGE):
    match = Match(stage.rules, stage.match([]).players, start=Position.arranged(stage.rules, TWO_PAIRS, 0))
    sitting = ArcadeSitting(services.profile, Run(seed=1, choice=0, build=list(build)), stage)
    sitting.match = replace(sitting.run, record=text.write(match)).match(stage)
    for cell in moves:
        sitting.submit(sitting.match.position.turn, cell)
    return StageGame(services, sitting)


def aiming(services, power="Glide"):
    game = stage_game(services, [power], TWO_CAPTURES)
    action(game, power).do()
    return game


def test_the_goal_and_the_turns_left_stand_under_the_title(services):
    assert stage_game(services).view().subtitle == "4 turns to lead in pairs, or get 5 in a row"


def test_a_stage_opens_with_its_task(services):
    assert stage_game(services).view().caption.words == STAGE.task


@pytest.mark.parametrize(("moves", "state", "is_ready"), [([], "needs 2", False), (TWO_CAPTURES, "x2", True)])
def test_a_power_shows_its_state(services, moves, state, is_ready):
    slot = action(stage_game(services, moves=moves), "Glide")
    assert (slot.label, slot.is_primary) == (state, is_ready)


@pytest.mark.parametrize(("power", "reason"), [("Glide", "It wakes after 2 more"), ("Thorns", "It works by itself")])
def test_a_power_that_cannot_be_used_says_why(services, power, reason):
    game = stage_game(services, [power])
    action(game, power).do()
    assert reason in game.view().caption.words and game.view().marks.aim is None


def test_aiming_marks_the_cells_that_can_be_picked(services):
    assert aiming(services).view().marks.aim.targets == dict.fromkeys([(0, 0), (0, 3), (8, 0), (8, 3)])


def test_the_last_pick_is_shown_with_its_effect(services):
    game = aiming(services)
    game.submit((0, 0))
    assert dict(game.view().marks.aim.targets[1, 0].cells) == {(0, 0): None, (1, 0): 0}


def test_two_picks_use_the_power(services):
    game = aiming(services)
    game.submit((0, 0))
    game.submit((1, 0))
    used = [event.change.name for event in wait(game, services) if isinstance(event, PowerUsed)]
    assert (used, game.view().marks.aim) == (["Glide"], None)


def test_a_wrong_pick_is_refused_and_takes_back_the_first(services):
    game = aiming(services)
    game.submit((0, 0))
    game.submit((5, 5))
    assert (wait(game, services), game.view().marks.aim.picked) == ([Sound("choose"), Sound("refuse")], ())


def test_choosing_a_power_again_puts_it_away(services):
    game = aiming(services)
    action(game, "Glide").do()
    assert game.view().marks.aim is None


def test_escape_puts_a_power_away_before_it_leaves(services):
    game = aiming(services)
    game.back()
    assert game.view().marks.aim is None and not services.window.back.called


@pytest.mark.parametrize(
    ("power", "picks", "struck"), [("Pluck", [(4, 4)], (((4, 4), 1),)), ("Shove", [(4, 4), (4, 5)], ())]
)
def test_a_marker_that_a_power_took_leaves_an_outline_and_one_that_it_moved_does_not(services, power, picks, struck):
    game = aiming(services, power)
    for cell in picks:
        game.submit(cell)
    assert game.match.changes and game.view().marks.struck == struck


def test_a_chain_says_what_the_next_score_is_worth(services):
    assert stage_game(services, moves=TWO_CAPTURES).view().corner.note == "Chain: score again for x3"


def test_a_cleared_stage_counts_out_its_awards(services):
    stage = replace(STAGE, twist=Twist("", turns=2))
    view = stage_game(services, moves=TWO_CAPTURES, stage=stage).result().view()
    assert (view.headline, view.subtitle) == ("Stage cleared!", "Stage 1 of 9")
    assert view.corner.points == sum(award.points for award in view.corner.awards) > 0


def test_a_failed_stage_costs_a_heart_and_says_why(services):
    stage = replace(STAGE, twist=Twist("", turns=1))
    view = stage_game(services, moves=[(6, 2), (2, 8), (6, 8)], stage=stage).result().view()
    assert (view.headline, view.corner.lives) == ("You lose a heart", 2)
    assert view.caption.words.startswith("The turns ran out.")


@pytest.mark.parametrize(("rounds", "when"), [(1, "Soon"), (2, "After this turn")])
def test_a_boss_s_strike_is_announced_with_its_cells(services, rounds, when):
    quiet = [(6, 2), (2, 8), (6, 8), (2, 2), (2, 6), (6, 6)]
    game = stage_game(services, moves=quiet[: 3 * rounds], stage=replace(STAGE, boss=BOSSES[0]))
    assert game.view().caption.words == f"{when}, {BOSSES[0].threat}" and game.view().marks.announced_strike
