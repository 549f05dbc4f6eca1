from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.arcade.bosses import BOSSES
from game.arcade.powers import POWERS
from game.arcade.run import FEATS, KITS, BestMove, Run, Visit
from game.arcade.stages import STEPS, offers
from game.records import text
from tests.arcade.playing import CONTEST, DRAW, DUEL, LOSS, WIN_BY_FORK, after_turns, played
from tests.grids import arranged

TODAY = date(2030, 1, 1)
WON = played(Run(1), WIN_BY_FORK)
LOST = played(Run(1), LOSS)
UNDER_WAY = text.write(played(Run(1), WIN_BY_FORK[:2]))
BOSS_DUEL = replace(DUEL, boss=BOSSES[0])


def after(match, stage=DUEL, step=0, **fields):
    run = Run(1, stage=step, **fields)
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


@pytest.mark.parametrize(
    "fields", [{}, {"games": 1}, {"record": text.write(CONTEST.match([])), "choice": 0}, {"stage": 1}, {"lives": 0}]
)
def test_a_run_has_begun_once_anything_has_happened_in_it(fields):
    assert Run(1, **fields).has_begun == bool(fields)


def test_a_stages_points_are_added_to_the_score():
    assert after(WON, score=1000).score == 1000 + 230 + 300 + 300


def test_the_path_tells_of_each_stage():
    assert after(LOST, BOSS_DUEL).path == [Visit("Duel", is_cleared=False, is_risky=True, story="So it went.")]


def test_the_best_move_is_the_one_that_scored_most_with_its_chain():
    assert after(WON).best == BestMove(text.write(WON), number=6, points=300)


def test_a_better_move_of_an_earlier_stage_stays_the_best():
    best = BestMove(UNDER_WAY, number=0, points=900)
    assert after(WON, best=best).best == best


@pytest.mark.parametrize("choice", [0, 1])
def test_a_stage_is_resumed_where_it_was_left(choice):
    run = Run(1)
    stage = run.offered[choice]
    match = played(run, [(0, 0)], stage)
    resumed = run.match()
    assert run.offered == (stage,)
    assert (resumed.positions, resumed.players, resumed.seed) == (match.positions, match.players, match.seed)


def test_a_run_offers_the_stages_of_its_step_try_and_level():
    assert Run(5, stage=3, tries=1, level=2).offered == offers(5, step=3, tries=1, level=2)


@pytest.mark.parametrize(("step", "feat"), [(2, "act 1"), (5, "act 2"), (8, "win")])
def test_beating_a_boss_is_a_feat(step, feat):
    assert after(WON, BOSS_DUEL, step).feats == [feat]


def test_neither_an_ordinary_stage_nor_a_lost_fight_is_a_feat():
    assert after(WON).feats == after(LOST, BOSS_DUEL).feats == []


def test_two_pairs_at_once_are_a_feat_that_counts_once():
    match = after_turns(arranged(". B B A / C / C / A", captured=(1, 0, 0)), (0, 0))
    assert after(match, CONTEST).feats == after(match, CONTEST, feats=["double"]).feats == ["double"]


def test_a_chain_of_four_is_a_feat():
    position = arranged("A B B / . / A C C / . / A B C / . / A C B", captured=(0, 1, 0))
    assert after(after_turns(position, (0, 3), (2, 3), (4, 3), (6, 3)), CONTEST).feats == ["chain"]


def test_every_feat_unlocks_something_and_nothing_waits_for_another():
    assert {power.unlock for power in POWERS.values()} | set(KITS.values()) == {"", *FEATS}


@pytest.mark.parametrize(("stage", "is_rare"), [(DUEL, False), (replace(DUEL, is_risky=True), True), (BOSS_DUEL, True)])
def test_a_cleared_stage_offers_three_powers_which_are_rare_after_a_risk_or_a_boss(stage, is_rare):
    assert [power.is_rare for power in after(WON, stage).rewards] == [is_rare] * 3


def powers_ever_offered(**fields):
    paths = [[Visit("", True, is_risky)] for is_risky in (False, True)]
    runs = [Run(seed, stage=1, path=path, **fields) for seed in range(40) for path in paths]
    return {power.name for run in runs for power in run.rewards}


def test_neither_a_locked_power_nor_one_that_you_have_is_offered():
    assert POWERS.keys() - powers_ever_offered() == {"Glide", "Lullaby", "Thorns", "Quake", "Second wind"}


def test_a_feat_of_an_earlier_run_adds_its_power_to_those_offered():
    assert powers_ever_offered(known=["act 1"]) - powers_ever_offered() == {"Quake"}


@pytest.mark.parametrize(
    "fields",
    [{"picks": 1}, {"lives": 0}, {"record": text.write(CONTEST.match([])), "choice": 0}],
    ids=["taken", "over", "playing"],
)
def test_no_power_is_offered_unless_one_is_due(fields):
    assert Run(1, stage=1, **fields).rewards == []


def test_taking_no_power_pays_200_points():
    run = Run(1, stage=1, score=5)
    run.pick(None)
    assert (run.score, run.build, run.picks) == (205, ["Glide"], 1)


def test_a_power_takes_the_slot_of_the_one_that_is_dropped():
    run = Run(1, stage=1, build=["Glide", "Lasso", "Trade", "Swap"])
    run.pick(POWERS["Pluck"], "Lasso")
    assert (run.build, run.score) == (["Glide", "Trade", "Swap", "Pluck"], 0)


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
        {"build": ["Glide", "Lasso", "Trade", "Swap", "Pluck"]},
        {"record": text.write(WON), "choice": 0},
        {"record": text.write(CONTEST.match([])), "choice": 0, "lives": 0},
        {"record": "Rules: classic\nPlayers: human, Ann\nMoves: 1 1"},
    ],
)
def test_a_run_that_makes_no_sense_is_refused(fields):
    with pytest.raises(ValueError, match=r"the (run|game under way)"):
        Run(1, **fields)


def test_a_best_move_must_be_in_its_game():
    with pytest.raises(ValueError, match="not in its game"):
        BestMove(UNDER_WAY, number=2, points=100)
