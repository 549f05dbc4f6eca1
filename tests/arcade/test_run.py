from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.arcade.doors import offers
from game.arcade.goals import Harvest
from game.arcade.powers import POWERS
from game.arcade.run import BestMove, Run, Visit
from game.arcade.stages import STEPS
from game.arcade.strikes import CHARM
from game.arcade.unlocks import FEAT_SCORE
from game.records import text
from tests.arcade.playing import (
    DRAW,
    DUEL,
    LOSS,
    WIN_BY_FORK,
    boss_with,
    played,
    power,
    stage_of,
    take_turns,
    under_way,
)

TODAY = date(2030, 1, 1)
WON = played(Run(1), WIN_BY_FORK)
LOST = played(Run(1), LOSS)
UNDER_WAY = text.write(played(Run(1), WIN_BY_FORK[:2]))
TWO_PAIRS = stage_of("A B B / . / A C C", Harvest(2), turns=2)
GATHERED = take_turns(TWO_PAIRS, (0, 3), (2, 3))


def after(match, stage=DUEL, step=0, **fields):
    run = replace(under_way(stage, **fields), stage=step)
    run.note(stage, match, "So it went.")
    return run


def test_a_cleared_stage_climbs_a_step():
    run = after(WON, tries=2)
    assert (run.stage, run.lives, run.tries, run.games, run.record) == (1, 3, 0, 1, "")


@pytest.mark.parametrize("moves", [LOSS, DRAW])
def test_a_failed_stage_costs_a_heart_and_is_tried_again(moves):
    run = after(played(Run(1), moves))
    assert (run.stage, run.lives, run.tries, run.games) == (0, 2, 1, 1)


@pytest.mark.parametrize(
    ("fields", "is_over"), [({"lives": 0}, True), ({"stage": STEPS}, True), ({"lives": 1, "stage": STEPS - 1}, False)]
)
def test_a_run_ends_with_its_last_heart_or_its_last_stage(fields, is_over):
    assert Run(1, **fields).is_over == is_over


@pytest.mark.parametrize("fields", [{}, {"games": 1}, {"record": UNDER_WAY, "choice": 0}, {"stage": 1}, {"lives": 0}])
def test_a_run_has_begun_once_anything_has_happened_in_it(fields):
    assert Run(1, **fields).has_begun == bool(fields)


def test_a_stages_points_are_added_to_the_score_item_by_item():
    run = after(GATHERED, TWO_PAIRS, score=1000, points={"Captures": 1000})
    assert (run.score, run.awards) == (1600, [("Captures", 1200), ("Chains", 100), ("Cleared", 300)])


def test_the_path_tells_of_each_stage():
    assert after(LOST).path == [Visit("Duel", is_cleared=False, story="So it went.", goal="line")]


def test_the_best_move_is_the_one_that_scored_most_with_its_chain():
    assert after(GATHERED, TWO_PAIRS).best == BestMove(text.write(GATHERED), number=3, points=200)


def test_a_better_move_of_an_earlier_stage_stays_the_best():
    best = BestMove(UNDER_WAY, number=0, points=900)
    assert after(GATHERED, TWO_PAIRS, best=best).best == best


@pytest.mark.parametrize("choice", [0, 1])
def test_a_stage_is_resumed_where_it_was_left(choice):
    run = Run(1)
    stage = run.offered[choice]
    match = run.match(stage)
    match.play(match.position.legal_moves()[0])
    run.note(stage, match)
    resumed = run.match()
    assert run.offered == (stage,)
    assert (resumed.positions, resumed.players, resumed.seed) == (match.positions, match.players, match.seed)


def test_a_run_offers_the_stages_of_its_step_try_and_level():
    assert Run(5, stage=3, tries=1, level=2).offered == offers(5, step=3, tries=1, level=2)


@pytest.mark.parametrize(("step", "feats"), [(1, []), (2, ["act 1"]), (5, ["act 1", "act 2"])])
def test_beating_a_boss_is_a_feat(step, feats):
    assert (after(WON, step=step).feats, after(LOST, step=2).feats) == (feats, [])


def test_two_pairs_at_once_are_a_feat_that_counts_once():
    stage = stage_of(". B B A / C / C / A", Harvest(2))
    match = take_turns(stage, (0, 0))
    assert after(match, stage).feats == after(match, stage, feats=["double"]).feats == ["double"]


@pytest.mark.parametrize(("turns", "feats"), [(3, []), (4, ["chain"])])
def test_a_chain_of_four_is_a_feat(turns, feats):
    stage = stage_of("A B B / . / A C C / . / A B C / . / A C B", turns=turns)
    assert after(take_turns(stage, (0, 3), (2, 3), (4, 3), (6, 3)), stage).feats == feats


@pytest.mark.parametrize(("earlier", "feats"), [(4, []), (5, ["parries"])])
def test_six_strikes_stopped_in_a_run_are_a_feat(earlier, feats):
    stage = stage_of(". / . A", turns=3, boss=boss_with(CHARM))
    assert after(take_turns(stage, (0, 0), (0, 2), (2, 0)), stage, parries=earlier).feats == feats


def test_a_high_score_is_a_feat():
    assert after(LOST, score=FEAT_SCORE).feats == ["score"]


def powers_ever_offered(**fields):
    return {offer.name for seed in range(40) for offer in Run(seed, stage=1, **fields).rewards}


def test_a_locked_power_is_offered_only_after_its_feat():
    assert POWERS.keys() - powers_ever_offered() == {"Leap", "Pin"}
    assert powers_ever_offered(known=["double"]) - powers_ever_offered() == {"Leap"}


def test_taking_a_power_that_you_hold_makes_it_stronger():
    run = Run(1, stage=1, build=["Glide", "Net"])
    run.pick(power("Glide", 2))
    assert (run.powers, run.picks, run.rewards) == ([power("Glide", 2), power("Net")], 1, [])


def test_with_full_slots_only_powers_that_can_grow_are_offered():
    build = [*["Glide"] * 3, "Net", "Net", "Swap", *["Pluck"] * 3]
    assert set(Run(1, stage=1, build=build).rewards) == {power("Net", 3), power("Swap", 2)}


@pytest.mark.parametrize("seed", range(20))
def test_there_is_something_to_gain_after_every_stage_but_the_last(seed):
    run = Run(seed, stage=STEPS - 1)
    for _ in range(STEPS - 1):
        offer = run.rewards[seed % len(run.rewards)]
        assert offer not in run.powers
        run.pick(offer)
        assert offer in run.powers


@pytest.mark.parametrize("fields", [{"picks": 1}, {"lives": 0}], ids=["taken", "over"])
def test_no_power_is_offered_unless_one_is_due(fields):
    assert Run(1, stage=1, **fields).rewards == []


def test_taking_no_power_gives_a_heart_back():
    run = Run(1, stage=1, lives=2, score=5)
    assert run.can_take_a_heart
    run.pick(None)
    assert (run.lives, run.score, run.build, run.picks, run.can_take_a_heart) == (3, 5, ["Glide"], 1, False)


def test_todays_offers_are_the_same_whatever_was_taken_and_failed_before():
    daily = replace(Run.daily(TODAY, True), stage=3, picks=2)
    builds = (["Glide", "Net", "Swap"], ["Hook", "Hook", "Pin"])
    first, second = (replace(daily, build=build, games=3 + number) for number, build in enumerate(builds))
    assert [offer.name for offer in first.rewards] == [offer.name for offer in second.rewards]
    assert first.offered == second.offered


def test_todays_run_is_the_same_for_everybody_and_another_tomorrow():
    first, second, tomorrow = (Run.daily(day, True).offered for day in (TODAY, TODAY, TODAY + timedelta(days=1)))
    assert first == second != tomorrow


def test_todays_run_offers_every_power():
    assert powers_ever_offered(known=Run.daily(TODAY, True).known, build=[]) == set(POWERS)


@pytest.mark.parametrize(
    "fields",
    [
        {"stage": STEPS + 1},
        {"picks": 1},
        {"lives": 4},
        {"score": -1},
        {"level": 4},
        {"tries": -1},
        {"build": ["Fireball"]},
        {"build": ["Glide", "Net", "Hook", "Swap", "Pluck"]},
        {"build": ["Glide"] * 4},
        {"record": text.write(WON), "choice": 0},
        {"record": UNDER_WAY, "choice": 0, "lives": 0},
    ],
)
def test_a_run_that_makes_no_sense_is_refused(fields):
    with pytest.raises(ValueError, match=r"the (run|game under way)"):
        Run(1, **fields)


def test_a_best_move_must_be_in_its_game():
    with pytest.raises(ValueError, match="not in its game"):
        BestMove(UNDER_WAY, number=2, points=100)


def test_a_visit_must_name_a_goal_that_has_a_picture():
    with pytest.raises(ValueError, match="a goal that there is not"):
        Visit("Test", True, goal="../icon")
