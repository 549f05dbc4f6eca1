"""What earlier releases stored of the arcade opens in the present format."""

import json

import pytest

from game.arcade.records import Arcade, HighScore
from game.arcade.stages import STEPS
from game.arcade.unlocks import locked_powers
from game.core.rules import goal_words
from game.storage.store import Store
from tests.arcade.playing import DRAW, LOSS, WIN_BY_FORK, played
from tests.helpers import ROOT

CLASSIC_GAME = "Tic-Tac-Trio record 1\nRules: classic\nX: human\nO: tricky:4\nMoves: {} {}\nResult: Unfinished\n"


@pytest.fixture
def loaded(home):
    """Stores a run as an older version did, and returns the arcade after it has been loaded, saved and loaded again."""

    def loaded(version, **run):
        home.mkdir(exist_ok=True)
        (home / Arcade.FILE).write_text(json.dumps({"version": version, "run": {"seed": 1, **run}}))
        with Store(home).editing(Arcade):
            pass
        return Store(home).get(Arcade)

    return loaded


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(("of_ten", "of_nine"), [(0, 0), (5, 4), (9, 8), (10, STEPS)])
def test_a_run_from_before_the_powers_keeps_its_share_of_the_way(loaded, version, of_ten, of_nine):
    run = loaded(version, stage=of_ten, lives=2, score=900, has_drawn=False).run
    assert (run.stage, run.lives, run.score) == (of_nine, 2, 900)


def test_a_run_from_before_the_powers_is_owed_one_for_each_stage(loaded):
    run = loaded(2, stage=3, lives=2, has_drawn=False).run
    assert (run.stage - run.picks, len(run.rewards)) == (2, 3)


def test_a_run_from_before_the_powers_that_is_played_on_counts_among_the_new_scores(loaded):
    arcade = loaded(2, stage=5, lives=2, score=900, has_drawn=False)
    assert arcade.table_for(arcade.run) is arcade.high_scores


@pytest.mark.parametrize(
    ("version", "fields", "cleared"),
    [
        (2, {"stage": 10, "lives": 1}, 10),
        (2, {"stage": 4, "lives": 0}, 4),
        (2, {"stage": 0, "lives": 0}, 0),
        (3, {"stage": 3, "lives": 0, "is_old": True}, 4),
    ],
)
def test_a_run_that_ended_before_the_powers_joins_the_older_scores(loaded, version, fields, cleared):
    arcade = loaded(version, score=900, **fields)
    arcade.enter(arcade.run, "AAA")
    assert (arcade.scores, arcade.high_scores) == ([HighScore("AAA", 900, cleared)], [])


@pytest.mark.parametrize(("moves", "stage", "lives"), [(WIN_BY_FORK, 1, 3), (DRAW, 1, 3), (LOSS, 0, 2)])
def test_a_game_from_before_the_powers_is_played_to_its_end_and_a_draw_clears_it(loaded, moves, stage, lives):
    row, col = moves[0]
    run = loaded(2, stage=0, lives=3, record=CLASSIC_GAME.format(row + 1, col + 1)).run
    played(run, moves[1:], *run.offered)
    assert (run.stage, run.lives, run.record) == (stage, lives, "")


def test_a_game_from_before_the_powers_keeps_its_opponent(loaded):
    opponent = loaded(2, stage=0, lives=3, record=CLASSIC_GAME.format(1, 1)).run.match().players[1]
    assert (opponent.name, opponent.rank) == ("Vix", 4)


def test_a_run_of_version_3_keeps_the_stories_of_its_stages():
    run = Store(ROOT / "tests" / "storage" / "version-5").get(Arcade).run
    assert ([visit.story for visit in run.path], run.old_stages) == (["You completed a line."], None)


def test_a_game_under_way_keeps_its_board_and_is_played_out_by_its_own_rules():
    run = Store(ROOT / "tests" / "storage" / "version-5").get(Arcade).run
    [stage] = run.offered
    assert (run.match().stage, stage.turns, run.match().steps[3].name) == ("Where you left off", None, "Glide")
    assert stage.standing_rule == f"Whoever gets {goal_words(stage.rules)} first wins."


def test_a_run_that_holds_dropped_powers_chooses_another_for_each(loaded):
    run = loaded(3, stage=3, picks=3, build=["Lasso", "Swap", "Second wind", "Trade"]).run
    for _ in range(3):
        run.pick(run.rewards[0])
    assert (len(run.build), run.build[0], run.rewards) == (4, "Swap", [])


def test_an_older_score_is_one_item(loaded):
    assert loaded(3, stage=1, score=900).run.awards == [("Before the update", 900)]


def test_every_older_feat_still_unlocks_something_and_the_levels_stay_open(home):
    home.mkdir()
    feats = ["act 1", "act 2", "chain", "double", "win"]
    (home / Arcade.FILE).write_text(json.dumps({"version": 3, "feats": feats, "level": 2}))
    arcade = Store(home).get(Arcade)
    assert (len(arcade.kits), locked_powers(arcade.feats), arcade.level) == (4, set(), 2)


@pytest.mark.parametrize(
    ("version", "fields"),
    [
        (2, {"stage": 11}),
        (2, {"stage": "4"}),
        (3, {"stage": 10**400, "is_old": True}),
        (3, {"stage": 1, "path": 7}),
        (3, {"stage": 1, "path": [7]}),
    ],
)
def test_an_older_run_that_makes_no_sense_is_set_aside(loaded, home, version, fields):
    assert loaded(version, **fields).run is None
    assert list(home.glob("*.damaged-*"))
