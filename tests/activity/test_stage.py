"""An arcade stage and its result, with no window."""

from dataclasses import replace

import pytest

from game.activity.activity import Sound
from game.activity.stage import StageGame
from game.activity.view import Picture, StrikeView, Tone
from game.arcade.goals import Flags, Harvest
from game.arcade.strikes import CHARM
from game.sitting.sitting import PowerUsed
from tests.activity.helpers import action, wait
from tests.arcade.playing import boss_with, sitting_at, stage_of

STAGE = stage_of("A B B / . / . / . / . . . . B / . / . / . / A C C", Harvest(3), turns=4)
FIGHT = stage_of(". / . A", boss=boss_with(CHARM))
GUARDING = [(0, 0), (2, 8), (6, 8), (0, 4), (2, 6), (6, 6)]
TWO_CAPTURES = [(0, 3), (2, 8), (6, 8), (8, 3), (2, 6), (6, 6)]


def stage_game(services, build=("Glide",), moves=(), stage=STAGE):
    sitting = sitting_at(services.profile, stage, build=list(build))
    for cell in moves:
        sitting.submit(sitting.match.position.turn, cell)
    return StageGame(services, sitting)


def aiming(services, power="Glide", level=1):
    game = stage_game(services, [power] * level, TWO_CAPTURES)
    action(game, power).do()
    return game


def test_the_goal_shows_its_progress_and_the_turns_left(services):
    goal = stage_game(services, moves=TWO_CAPTURES).view().goal
    assert (goal.words, goal.progress, goal.needed, goal.turns_left) == ("Capture 3 pairs", 2, 3, 2)


def test_flags_are_marked_in_the_game_and_in_its_result(services):
    game = stage_game(services, moves=[(4, 4)], stage=stage_of(goal=Flags(1, ((4, 4),))))
    assert game.view().marks.flags == game.result().view().marks.flags == ((4, 4),)


def test_the_lesson_on_captures_is_shown_until_the_first_one_and_never_again(services):
    assert stage_game(services).view().caption.picture is Picture.RULE
    assert "Click Glide" in stage_game(services, moves=TWO_CAPTURES[:3]).view().caption.words
    assert stage_game(services).view().caption.words == STAGE.small_print


def test_a_power_is_ready_from_the_first_turn_and_says_what_it_does(services):
    [slot] = stage_game(services).view().powers
    assert slot.is_charged and slot.action.is_primary and slot.power.words in slot.words


def test_a_power_that_cannot_be_used_says_why(services):
    game = stage_game(services, ["Net"])
    action(game, "Net").do()
    assert game.view().caption.words.endswith("Nothing on the board fits it now.") and game.view().marks.aim is None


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


@pytest.mark.parametrize(("cell", "words"), [((1, 0), "Glide is empty. Any capture"), ((0, 3), "has recharged Glide")])
def test_after_a_power_the_caption_asks_for_the_move_and_tells_of_the_charge(services, cell, words):
    game = stage_game(services, ["Glide"] * 3)
    action(game, "Glide").do()
    game.submit((8, 0))
    game.submit(cell)
    assert game.view().caption.words.startswith("Now make your move.") and words in game.view().caption.words


def test_a_wrong_pick_is_refused_and_keeps_the_first(services):
    game = aiming(services)
    game.submit((0, 0))
    game.submit((5, 5))
    assert (wait(game, services), game.view().marks.aim.picked) == ([Sound("choose"), Sound("refuse")], ((0, 0),))


def test_another_marker_can_be_picked_in_place_of_the_first(services):
    game = aiming(services)
    game.submit((0, 0))
    game.submit((8, 0))
    assert game.view().marks.aim.picked == ((8, 0),)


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
    game = aiming(services, power, level=3)
    for cell in picks:
        game.submit(cell)
    assert game.match.changes and game.view().marks.struck == struck


def test_the_outline_lasts_through_a_round_with_a_strike_until_the_next_move(services):
    game = stage_game(services, ["Pluck"] * 3, GUARDING, FIGHT)
    action(game, "Pluck").do()
    game.submit((2, 8))
    for cell in [(4, 0), (8, 0), (8, 4)]:
        game.sitting.submit(game.match.position.turn, cell)
    assert len(game.match.changes) == 2 and game.view().marks.struck == (((2, 8), 1),)
    assert game.result().view().marks.struck == (((2, 8), 1),)
    game.submit((4, 4))
    assert game.view().marks.struck == ()


def test_a_chain_is_shown_under_the_players_name(services):
    assert stage_game(services, moves=TWO_CAPTURES).view().seats[0].status == "Chain x2"


def test_a_cleared_stage_counts_out_its_awards(services):
    view = stage_game(services, moves=TWO_CAPTURES[:4], stage=replace(STAGE, goal=Harvest(2))).result().view()
    assert (view.headline, view.subtitle) == ("Stage cleared!", "Stage 1 of 9")
    assert view.corner.points == sum(award.points for award in view.corner.awards) > 0


def test_a_failed_stage_costs_a_heart_and_says_why(services):
    view = stage_game(services, moves=[(6, 2)], stage=replace(STAGE, turns=1)).result().view()
    assert (view.headline, view.corner.lives) == ("You lose a heart", 2)
    assert view.caption.words == "The turns ran out, at 0 of 3."


@pytest.mark.parametrize(("turns", "more"), [(3, ""), (5, " Strikes took 2 of them.")])
def test_a_failed_stage_counts_the_turns_that_strikes_took(services, turns, more):
    stage = replace(FIGHT, turns=turns, goal=Harvest(3))
    view = stage_game(services, moves=[*GUARDING, (4, 0)], stage=stage).result().view()
    assert view.caption.words == f"The turns ran out, at 0 of 3.{more}"


@pytest.mark.parametrize(("level", "is_stopped", "tone"), [(0, False, Tone.WARNING), (2, True, Tone.ADVICE)])
def test_a_strike_shows_its_countdown_and_whether_it_is_stopped(services, level, is_stopped, tone):
    game = stage_game(services, ["Encore"] * level, GUARDING, FIGHT)
    if level:
        action(game, "Encore").do()
        game.submit((2, 0))
    view = game.view()
    assert (view.marks.strike, view.seats[1].status) == (StrikeView(((1, 1),), 1, is_stopped), "Strikes in 1")
    assert view.caption.tone is tone and view.caption.words.startswith(CHARM.words("Vix"))


@pytest.mark.parametrize(("last", "name", "note"), [((4, 0), "Charm", "-3 turns"), ((2, 0), "Parry", "+200")])
def test_a_strike_that_falls_says_what_it_costs_or_earns(services, last, name, note):
    game = stage_game(services, moves=GUARDING, stage=FIGHT)
    game.submit(last)
    falls = [event for event in game.poll(0) if isinstance(event, PowerUsed)]
    assert [(fall.change.name, fall.note) for fall in falls] == [(name, note)]
