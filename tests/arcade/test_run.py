import json
from dataclasses import replace
from datetime import date

import pytest

from game.arcade.parts import HARVEST, OPEN, Twist
from game.arcade.powers import SLOTS, powers
from game.arcade.records import HIGH_SCORES_KEPT, Arcade
from game.arcade.run import FEATS, KITS, PASS_POINTS, Run
from game.arcade.scoring import HEART, scored_moves
from game.arcade.stages import ACT_STEPS, STEPS, Stage, boss_of, is_cleared, offers
from game.core.lines import live_windows
from game.core.match import Match
from game.core.modes import CAPTURE, CLASSIC
from game.core.outcome import Outcome, Reason
from game.core.position import Position
from game.storage.store import Store

DUEL = Stage("Duel", "meadow", CLASSIC.rules, ("Pip",), 1, twist=replace(OPEN, turns=0))
WIN_BY_FORK = [(0, 0), (0, 1), (1, 1), (2, 2), (1, 0), (1, 2), (2, 0)]
LOSS = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (1, 2)]
DRAW = [(1, 1), (0, 0), (0, 1), (2, 1), (1, 0), (1, 2), (0, 2), (2, 0), (2, 2)]
TODAY = date(2030, 1, 1)


def played(run, moves, stage=DUEL):
    match = run.match(stage)
    for cell in moves:
        match.play(cell)
        stage.carry_on(match, run.powers)
        run.note(stage, match)
    return match


def test_a_win_climbs_a_step_and_its_chain_multiplies_and_any_failure_costs_a_heart():
    run = Run(seed=1)
    match = played(run, WIN_BY_FORK)
    assert [(move.points, move.chain) for move in scored_moves(match)] == [(0, 0), (30, 1), (100, 2), (100, 3)]
    assert (run.stage, run.lives, run.score, run.record, run.best.points) == (1, 3, 530 + 300, "", 300)
    for moves in (DRAW, LOSS, LOSS):
        played(run, moves)
    assert (run.is_over, [visit.is_cleared for visit in run.path]) == (True, [True, False, False, False])


@pytest.mark.parametrize(
    ("pairs", "shortfall", "is_won"), [((2, 1, 1), 0, True), ((1, 1, 0), 0, False), ((1, 1, 0), 1, True)]
)
def test_when_the_turns_run_out_the_pairs_decide(pairs, shortfall, is_won):
    stage = Stage("Short", "den", CAPTURE.rules, ("Vix", "Hoot"), 1, twist=Twist("", turns=1, shortfall=shortfall))
    match = Match(stage.rules, stage.match([]).players, start=Position.arranged(stage.rules, {}, 0, pairs))
    for col in range(3):
        assert not match.is_over
        match.play((0, 2 * col))
        stage.carry_on(match, [])
    assert match.outcome == Outcome.of(0 if is_won else 1, Reason.STAGE)


def test_a_lead_of_three_pairs_ends_a_stage_early():
    stage = Stage("Long", "den", CAPTURE.rules, ("Vix", "Hoot"), 1)
    matches = [
        Match(stage.rules, stage.match([]).players, start=Position.arranged(stage.rules, {}, 2, (3, n, 0)))
        for n in (0, 1)
    ]
    for match in matches:
        match.play((0, 0))
        stage.carry_on(match, [])
    assert [is_cleared(match) for match in matches] == [True, False]


@pytest.mark.parametrize(("pairs", "is_won"), [((4, 4, 4), True), ((3, 0, 0), False)])
def test_a_harvest_asks_for_its_pairs_whatever_the_others_have(pairs, is_won):
    stage = Stage("Harvest", "den", CAPTURE.rules, ("Vix", "Hoot"), 1, goal=HARVEST)
    match = Match(stage.rules, stage.match([]).players, start=Position.arranged(stage.rules, {}, 0, pairs))
    match.play((0, 0))
    stage.carry_on(match, [])
    assert (match.is_over, is_cleared(match)) == (is_won, is_won)


def test_the_hearts_that_are_left_pay_when_the_run_is_won():
    runs = [Run(1, stage=STEPS - 1, picks=STEPS - 1, lives=lives) for lives in (1, 3)]
    for run in runs:
        played(run, WIN_BY_FORK)
    assert runs[1].score - runs[0].score == 2 * HEART


def test_a_run_meets_every_goal_and_both_cards_have_the_same():
    for seed in range(10):
        goals = [{stage.goal for stage in offers(seed, step)} for step in (0, 1, 3, 4)]
        assert [len(both) for both in goals] == [1] * 4 and len(set.union(*goals)) == 4


def test_two_runs_share_few_stages_and_the_two_on_offer_differ():
    def parts(stage):
        return stage.title, stage.rules, stage.opponents

    first, second = ({parts(one) for step in range(STEPS) for one in offers(seed, step)} for seed in (1, 2))
    assert len(first) == 15 and len(first & second) <= 1
    for seed in range(20):
        safe, risky = offers(seed, 0)
        assert safe.look != risky.look and safe.rank < risky.rank and not set(safe.opponents) & set(risky.opponents)
        assert len({boss_of(seed, act) for act in range(3)}) == 3 and offers(seed, ACT_STEPS - 1)[0].boss == boss_of(
            seed, 0
        )


def test_every_stage_starts_with_the_most_that_powers_can_add():
    build = [powers()["Foothold"], powers()["Nest egg"]]
    for stage in (one for seed in range(4) for step in range(STEPS) for one in offers(seed, step, level=3)):
        match = stage.match(build)
        assert not match.is_over and match.position.captured[0] == 1


def test_no_stage_starts_with_a_threat_in_reach():
    for stage in (one for seed in range(30) for one in offers(seed, 1)):
        assert all(len(gaps) > 2 for *_, gaps in live_windows(stage.match([]).position))


@pytest.mark.parametrize("is_risky", [False, True])
def test_a_risk_pays_rare_powers_and_nothing_is_offered_before_it_is_unlocked(is_risky):
    for seed in range(20):
        played(run := Run(seed), WIN_BY_FORK, replace(DUEL, is_risky=is_risky))
        assert [(power.is_rare, power.unlock) for power in run.rewards] == [(is_risky, "")] * 3
    score = run.score
    run.pick(None)
    assert (run.rewards, run.score) == ([], score + PASS_POINTS)


def test_a_full_build_gives_one_up_and_second_wind_heals():
    run = Run(1, stage=1, lives=1, build=["Glide", "Lasso", "Trade", "Swap"])
    run.pick(powers()["Second wind"], "Lasso")
    assert (len(run.build), "Lasso" in run.build, run.lives) == (SLOTS, False, 2)


def test_feats_unlock_once_and_a_win_opens_the_next_level():
    arcade, run = Arcade(), Run(1, stage=STEPS, score=5, feats=["act 1", "win"])
    assert arcade.unlocks(run) == [
        "the power Quake",
        "a start with Lasso",
        "a start with Momentum",
        "stronger opponents at level 2",
    ]
    arcade.enter(run, "AAA")
    assert (arcade.unlocks(run), arcade.level, arcade.kits) == ([], 1, ["Glide", "Lasso", "Momentum"])
    assert {power.unlock for power in powers().values()} | set(KITS.values()) == {"", *FEATS}


def test_only_the_first_try_at_a_daily_run_is_scored():
    arcade = Arcade()
    for _ in range(3):
        run = Run.daily(TODAY, is_scored=not arcade.has_tried(TODAY.isoformat()))
        ended = replace(run, lives=0, score=100)
        assert arcade.advance(run, ended) and arcade.advance(ended, None)
        arcade.enter(ended, "AAA")
    assert len(arcade.high_scores) == 1
    run = Run.daily(TODAY, is_scored=True)  # in another window
    assert not arcade.advance(run, replace(run, games=1))


def test_the_table_keeps_the_best():
    arcade = Arcade()
    for score in range(1, 13):
        arcade.enter(Run(1, lives=0, score=score), "AAA")
    assert [entry.score for entry in arcade.high_scores] == list(range(12, 12 - HIGH_SCORES_KEPT, -1))


@pytest.mark.parametrize(("stage", "lives", "now", "is_old"), [(9, 2, 8, False), (10, 1, STEPS, True), (4, 0, 3, True)])
def test_an_older_run_keeps_its_score_and_lives_and_is_owed_its_powers(home, stage, lives, now, is_old):
    home.mkdir()
    run = {"seed": 1, "stage": stage, "lives": lives, "score": 900, "has_drawn": False, "chosen": "Traps", "wins": 1}
    (home / Arcade.FILE).write_text(json.dumps({"version": 2, "run": run}))
    for _ in range(2):
        with Store(home).editing(Arcade) as arcade:
            arcade.level = 1
    run = arcade.run
    assert (run.stage, run.lives, run.score, run.is_old, bool(run.rewards)) == (now, lives, 900, is_old, not is_old)
    if is_old:
        assert (arcade.enter(run, "AAA").stages, len(arcade.scores), arcade.high_scores) == (stage, 1, [])
