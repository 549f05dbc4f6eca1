"""What the arcade keeps from run to run."""

from dataclasses import replace
from datetime import date

import pytest

from game.arcade.records import Arcade, HighScore
from game.arcade.run import Run
from game.arcade.stages import STEPS

TODAY = date(2030, 1, 1)


def ended(**fields):
    return Run(1, lives=0, **fields)


@pytest.mark.parametrize(
    ("feat", "unlocked"),
    [
        ("double", ["the power Thorns"]),
        ("chain", ["the power Lullaby"]),
        ("act 1", ["the power Quake", "a start with Lasso"]),
        ("act 2", ["the power Second wind", "a start with Swap"]),
        ("win", ["a start with Momentum", "stronger opponents at level 2"]),
    ],
)
def test_a_feat_says_what_it_unlocks(feat, unlocked):
    assert Arcade().unlocks(ended(feats=[feat])) == unlocked


def test_a_feat_unlocks_only_once():
    assert Arcade(feats=["win"], level=1).unlocks(ended(feats=["win"])) == []


def test_a_runs_feats_are_known_to_the_next_run():
    arcade = Arcade(feats=["double"])
    arcade.enter(ended(feats=["act 1"]), "AAA")
    assert arcade.new_run(seed=2).known == ["act 1", "double"]


def test_a_feat_adds_a_power_to_start_with():
    assert (Arcade().kits, Arcade(feats=["act 1"]).kits) == (["Glide"], ["Glide", "Lasso"])


@pytest.mark.parametrize(
    ("open_level", "played_at", "feats", "then_open"),
    [(0, 0, ["win"], 1), (1, 1, [], 1), (2, 0, ["win"], 2), (3, 3, ["win"], 3)],
)
def test_a_win_opens_the_next_of_four_levels(open_level, played_at, feats, then_open):
    arcade = Arcade(level=open_level)
    arcade.enter(ended(level=played_at, feats=feats), "AAA")
    assert arcade.new_run(seed=2).level == then_open


def test_a_high_score_tells_of_its_run():
    arcade = Arcade()
    arcade.enter(Run(1, stage=STEPS, score=50, day="2030-01-01", level=2), "ABC")
    assert arcade.high_scores == [HighScore("ABC", 50, STEPS, "2030-01-01", 2)]


def test_the_table_keeps_the_ten_best():
    arcade = Arcade()
    for score in range(1, 13):
        arcade.enter(ended(score=score), "AAA")
    assert [entry.score for entry in arcade.high_scores] == list(range(12, 2, -1))


@pytest.mark.parametrize(
    ("entries", "score", "is_high"), [(10, 50, False), (10, 51, True), (9, 1, True), (0, 0, False)]
)
def test_a_high_score_must_beat_the_tenth_and_be_more_than_nothing(entries, score, is_high):
    arcade = Arcade(high_scores=[HighScore("AAA", 50, 1)] * entries)
    assert arcade.is_high_score(ended(score=score)) == is_high


def test_only_the_first_try_at_todays_run_is_scored():
    arcade = Arcade()
    for score in (100, 200):
        run = arcade.daily_run(TODAY)
        lost = replace(run, lives=0, score=score)
        assert arcade.advance(run, lost)
        assert arcade.advance(lost, None)
        arcade.enter(lost, "AAA")
    assert [entry.score for entry in arcade.high_scores] == [100]


def test_a_day_is_noted_once_however_often_its_run_is_saved():
    arcade = Arcade()
    run = arcade.daily_run(TODAY)
    arcade.advance(run, run)
    arcade.advance(run, run)
    assert arcade.days_tried == ["2030-01-01"]


def test_a_day_with_an_older_score_has_been_tried():
    assert not Arcade(scores=[HighScore("AAA", 50, 1, "2030-01-01")]).daily_run(TODAY).is_scored


def test_two_windows_cannot_both_score_todays_run():
    run = Arcade().daily_run(TODAY)
    assert not Arcade(days_tried=["2030-01-01"]).advance(run, replace(run, games=1))


@pytest.mark.parametrize(
    ("stored", "before", "is_saved"),
    [
        (None, Run(1), True),
        (Run(2), Run(1), True),
        (Run(1, games=1), Run(1, games=1), True),
        (Run(1, games=2), Run(1, games=1), False),
        (None, Run(1, games=1), False),
        (Run(2, games=1), Run(1), False),
    ],
)
def test_a_run_is_saved_unless_another_window_has_played_on(stored, before, is_saved):
    arcade = Arcade(run=stored)
    after = replace(before, games=5)
    assert arcade.advance(before, after) == is_saved
    assert arcade.run == (after if is_saved else stored)
