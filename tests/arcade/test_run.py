import json
from dataclasses import replace
from datetime import date
from itertools import chain

import pytest

from game.arcade.positions import positions
from game.arcade.run import HIGH_SCORES_KEPT, Arcade, Run
from game.arcade.scoring import Award, for_clearing
from game.arcade.stages import FINAL, STAGES, Stage, offers
from game.core.modes import CLASSIC
from game.core.position import position_after
from game.storage.store import Store
from game.system.folders import assets_folder
from tests.arcade.position_generator import LISTS
from tests.helpers import ROOT

DUEL = Stage("Duel", "Game", "meadow", CLASSIC.rules, ("Pip",))
WIN_BY_FORK = [(0, 0), (0, 1), (1, 1), (2, 2), (1, 0), (1, 2), (2, 0)]
LOSS = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (1, 2)]
DRAW = [(1, 1), (0, 0), (0, 1), (2, 1), (1, 0), (1, 2), (0, 2), (2, 0), (2, 2)]


def played(run, moves, stage=DUEL):
    match = run.match(stage)
    for cell in moves:
        match.play(cell)
        stage.end_if_due(match)
        run.note(stage, match)
    return match


def test_a_win_scores_for_speed_and_forks_and_climbs_a_step():
    run = Run(seed=1)
    earned = {award.label: award.points for award in Run(seed=1).awards(DUEL, played(run, WIN_BY_FORK))}
    assert earned == {"Stage cleared": 500, "Speed": 200, "Fork": 50}
    assert (run.stage, run.lives, run.score, run.record) == (1, 3, 750, "")


def test_the_riskier_stage_pays_twice_and_later_steps_pay_more():
    won = played(Run(seed=1), WIN_BY_FORK)
    assert [for_clearing(won, step, 4, is_risky=True) for step in (0, 9)] == [
        [Award("Stage cleared", points), Award("Risk", points)] for points in (500, 1400)
    ]
    assert [Run(seed=1).is_risky(stage) for stage in Run(seed=1).offered] == [False, True]


def test_only_the_first_draw_at_a_step_is_free():
    run, lives = Run(seed=1), []
    for moves in (DRAW, DRAW, WIN_BY_FORK, DRAW, LOSS, LOSS):
        played(run, moves)
        lives.append(run.lives)
    assert (lives, run.is_over) == ([3, 2, 2, 2, 1, 0], True)


def test_an_objective_ends_with_its_last_move_and_a_hold_after_the_replies():
    objective, hold = Run(seed=1), Run(seed=1)
    assert played(objective, DRAW[:3], replace(DUEL, moves=2)).is_over
    assert played(hold, DRAW[:4], replace(DUEL, moves=2, draw_clears=True)).is_over
    assert (objective.stage, objective.has_drawn, hold.stage) == (0, True, 1)


def test_a_round_takes_all_its_wins_and_forgives_one_miss():
    run, stage = Run(seed=1), replace(DUEL, wins=2)
    for moves in (WIN_BY_FORK, LOSS):
        played(run, moves, stage)
    assert (run.stage, run.wins, run.lives) == (0, 1, 3)
    played(run, WIN_BY_FORK, stage)
    assert (run.stage, run.wins) == (1, 0)


@pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)
def test_every_stage_starts_with_the_player_to_move_and_resumes(stage):
    run = Run(seed=1)
    match = played(run, run.match(stage).position.legal_moves()[:1], stage)
    assert (match.start.turn, match.start.rules, replace(run).match().position) == (0, stage.rules, match.position)
    assert not stage.positions or len(set(positions(stage.positions))) >= 20


@pytest.mark.parametrize("name", ["openings", "trio ahead", "blitz behind"])
def test_the_stored_positions_are_what_their_generator_checks(name):
    entry = json.loads((assets_folder() / "positions.json").read_bytes())[name][0]
    mode, fits = LISTS[name]
    assert fits(position_after(mode.rules, [tuple(cell) for cell in entry["moves"]]))


def test_runs_differ_and_each_step_offers_two_kinds_that_come_only_once():
    plans = [offers(seed) for seed in range(20)]
    assert len({tuple(plan) for plan in plans}) == 20
    for *steps, last in plans:
        assert last == (FINAL,) and len(set(chain(*steps))) == 2 * len(steps)
        assert all(safe.kind != risky.kind for safe, risky in steps)


def test_a_daily_run_is_the_same_for_everybody_however_they_got_to_a_step():
    one, other = (replace(Run.daily(date(2030, 1, 1)), stage=4, games=games) for games in (4, 6))
    assert (one.offered, one.match().start, one.match().seed) == (
        other.offered,
        other.match().start,
        other.match().seed,
    )
    assert offers(one.seed) != offers(Run.daily(date(2030, 1, 2)).seed)


def test_a_run_of_version_1_plays_its_game_out_and_goes_on_with_its_score_and_lives():
    run = replace(Store(ROOT / "tests" / "storage" / "version-1").get(Arcade).run, lives=2, score=700)
    played(run, [(0, 1), (0, 0), (2, 2), (1, 0), (1, 2), (2, 0)], run.offered[0])
    assert (run.stage, run.lives, run.score > 1200, len(run.offered)) == (1, 2, True, 2)


def test_a_window_that_lags_does_not_undo_anothers_progress():
    arcade = Arcade(Run(seed=1, stage=3, games=3))
    assert not arcade.advance(Run(seed=1, stage=1, games=1), Run(seed=1, stage=4, games=4))
    assert not arcade.advance(Run(seed=2), Run(seed=2, games=1))
    assert arcade.run.stage == 3


def test_the_table_keeps_the_best_ten():
    arcade = Arcade()
    for score in range(0, 1300, 100):
        arcade.enter(Run(seed=1, lives=0, score=score), "ABC")
    assert [entry.score for entry in arcade.scores] == list(range(1200, 200, -100))
    assert len(arcade.scores) == HIGH_SCORES_KEPT
    assert not arcade.earns_a_place(300)


def test_no_position_comes_twice_at_a_step():
    for seed in range(40):
        starts = {Run(seed, tries=tries).match(STAGES["Last stand"]).start for tries in range(6)}
        assert len(starts) == 6
