"""What the arcade keeps from run to run."""

from dataclasses import replace
from datetime import date

import pytest

from game.arcade.records import Arcade, HighScore
from game.arcade.run import Run
from game.arcade.stages import STEPS
from game.arcade.unlocks import ALL_FEATS

TODAY = date(2030, 1, 1)


def ended(**fields):
    return Run(1, lives=0, **fields)


def won(**fields):
    return Run(1, stage=STEPS, **fields)


def test_a_run_unlocks_one_thing_however_many_feats_it_has_done():
    arcade = Arcade(feats=["double"])
    arcade.enter(ended(feats=ALL_FEATS), "AAA")
    assert arcade.new_run(seed=2).known == ["double", "act 1"]


def test_it_takes_nine_runs_to_unlock_everything_and_each_is_shown_the_next():
    arcade = Arcade()
    words = []
    while unlocked := arcade.unlocked_by(run := won(feats=ALL_FEATS, level=arcade.level)):
        words.append(unlocked.words)
        assert (arcade.next_unlock(run) is None) == (len(words) == 9) and arcade.next_unlock(run) != unlocked
        arcade.enter(run, "AAA")
    assert len(set(words)) == 9 and words[0] == "Level 2: Only your own captures recharge your powers."


def test_a_run_without_a_new_feat_unlocks_nothing_and_is_shown_what_to_do():
    arcade = Arcade(feats=["act 1"])
    run = ended(feats=["act 1"])
    assert (arcade.unlocked_by(run), arcade.next_unlock(run).task) == (None, "Capture two pairs at once.")


def test_after_the_feats_the_next_unlock_is_a_level():
    assert Arcade(feats=ALL_FEATS, level=1).next_unlock(ended()).task == "Win a run at level 2."


def test_a_feat_adds_a_power_to_start_with():
    assert (Arcade().kits, Arcade(feats=["act 1"]).kits) == (["Glide"], ["Glide", "Hook"])


@pytest.mark.parametrize(("open_level", "played_at", "then_open"), [(0, 0, 1), (1, 1, 2), (2, 0, 2), (3, 3, 3)])
def test_a_win_at_the_hardest_open_level_opens_the_next_of_four(open_level, played_at, then_open):
    arcade = Arcade(level=open_level)
    arcade.enter(won(level=played_at), "AAA")
    assert arcade.new_run(seed=2).level == then_open


def test_the_initials_are_remembered():
    arcade = Arcade()
    arcade.enter(ended(score=5), "MAX")
    assert arcade.initials == "MAX"


@pytest.mark.parametrize(("day", "kit"), [("", "Hook"), ("2030-01-01", "Glide")])
def test_the_starting_power_is_remembered_unless_the_day_chose_it(day, kit):
    arcade = Arcade(feats=["act 1"])
    run = Run(1, build=["Hook"], day=day)
    arcade.advance(run, replace(run, games=1))
    assert arcade.new_run(seed=2).build == [kit]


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


def test_a_feat_that_a_run_has_done_in_vain_says_why_it_must_be_done_again():
    run = Run(1, stage=STEPS, feats=["act 1"])
    assert Arcade().next_unlock(run).task == "Beat the first boss. You did, but a run unlocks only one thing."
