import pygame
import pytest

from game.arcade.goals import Harvest
from game.arcade.records import Arcade
from game.arcade.run import Run, Visit
from game.arcade.stages import ACT_STEPS, STEPS
from game.arena.runs import run_at
from game.storage.store import Store
from game.ui.draw.fonts import ELLIPSIS
from tests.arcade.playing import SEEDS, stage_of
from tests.coach.test_stage_review import FOUR, LOST_TO_B

HARVEST = stage_of("A B B / . / . / . / . . . . A B C / . / . / B C", Harvest(2))


def at_the_harvest(game, monkeypatch, **more):
    monkeypatch.setattr("game.arcade.run.offers", lambda *_: (HARVEST,))
    game.open_arcade(Run(seed=1, **more))
    game.click("stage 0")


def point_at(game, point):
    game.post(pygame.MOUSEMOTION, pos=game.app.screen.view.to_pixels(point))
    game.wait()


def stored(game):
    return game.app.profile.store.get(Arcade)


def test_a_power_is_aimed_shown_cancelled_used_and_kept_by_mouse_and_by_keys(launch, monkeypatch):
    game, shown = launch(), []
    monkeypatch.setattr("game.ui.widgets.board_view.BoardView.preview", lambda *arguments: shown.append(arguments[-1]))
    at_the_harvest(game, monkeypatch, build=["Glide", "Pin"])
    game.click("Glide")
    game.click_cell((4, 4))
    point_at(game, game.board.centre((3, 3)))
    assert dict(shown[-1].cells) == {(4, 4): None, (3, 3): 0}
    game.keys("escape")
    assert (game.where, game.view.marks.aim, game.scene.match.changes) == ("Stage", None, [])
    game.keys("2")
    game.key_cell((7, 2))
    game.keys("1")
    assert "One power a turn" in game.written()
    game = launch()
    game.click("Arcade", "stage 0")
    assert "1 of 2" in game.written()


def test_pointing_at_a_power_or_at_the_goal_explains_it(launch, monkeypatch):
    game = launch()
    at_the_harvest(game, monkeypatch, build=["Glide", "Net"])
    point_at(game, game.widget("Net").rect.center)
    assert "captures a row of three. Nothing on the board fits it now." in game.written()
    point_at(game, game.scene.table.areas.left.move(20, 20).topleft)
    assert HARVEST.small_print in game.written()


def test_a_run_climbs_picks_a_power_ends_in_a_recap_and_enters_the_table(launch, monkeypatch):
    game = launch()
    game.app.screen.is_visible = False
    at_the_harvest(game, monkeypatch, build=["Glide", "Pin"])
    game.click("Pin")
    game.click_cell((7, 2))
    game.click_cell((0, 3))
    game.wait(0.01)
    assert "Stage cleared!" in game.written() and "+300" not in game.written()
    game.wait(9, frames=20)
    assert "Cleared +300" in game.written()
    game.click("Review", "Back", "Go on")
    taken = game.widget("power 0").power.name
    assert "heart" not in game.written()
    game.click("power 0")
    assert (game.where, stored(game).run.build) == ("Stages", ["Glide", "Pin", taken])
    game.click("End run", "End run")
    for words in ("Best move", "You ended it.", "Captures 200", "Your next run can unlock", "Beat the first boss."):
        assert words in game.written()
    game.keys("return", "m", "a", "x", "return")
    assert (stored(game).run, stored(game).high_scores[0].initials, stored(game).high_scores[0].stages) == (
        None,
        "MAX",
        1,
    )
    assert not game.app.screen.settings.muted
    game.click("Menu", "More", "My record")
    assert "Arcade Won 1 of 1 stage played" in game.written()
    game.click("Games")
    assert "Test" in game.written() and "Custom" not in game.written()


def test_a_lost_heart_can_be_taken_back_in_place_of_a_power(launch):
    game = launch()
    game.open_arcade(Run(seed=1, stage=1, lives=1))
    game.click("heart")
    assert (game.where, stored(game).run.lives, stored(game).run.build) == ("Stages", 2, ["Glide"])


def test_a_level_shows_its_rules_before_the_run_begins(launch):
    game = launch()
    with game.app.profile.store.editing(Arcade) as arcade:
        arcade.level = 1
    game.click("Arcade")
    assert "Only your own captures" in game.written()
    game.click("level")
    assert "Only your own captures" not in game.written()


def test_a_second_try_at_todays_run_says_that_it_is_not_scored(launch):
    game = launch()
    game.click("Arcade", "Today's run", "stage 0")
    game.click_cell(game.scene.match.position.legal_moves()[0])
    game.click("Menu", "Arcade", "End run", "End run", "Go on", "New run", "Today's run")
    assert "not scored" in game.written()


def test_a_run_that_another_window_has_ended_neither_comes_back_nor_scores_twice(launch):
    game, run = launch(), Run(seed=1, games=1, score=900)
    game.open_arcade(run)
    game.click("stage 0")
    with Store(game.app.profile.store.folder).editing(Arcade) as other:
        other.enter(run, "ABC")
        other.run = Run(seed=2, games=1)
    game.await_turn()
    game.click_cell(game.scene.match.position.legal_moves()[0])
    assert (game.where, game.scene.run.seed) == ("Stages", 2)
    assert "another window" in game.toasts

    game.open_arcade(ended := Run(seed=1, lives=0, score=900))
    with Store(game.app.profile.store.folder).editing(Arcade) as other:
        other.advance(ended, None)
    game.keys("return", "return")
    assert len(stored(game).high_scores) == 1


@pytest.mark.parametrize(("stage", "lives"), [(STEPS, 3), (4, 0)])
def test_a_run_from_an_earlier_release_is_not_said_to_be_given_up(launch, stage, lives):
    game, last = launch(), Visit("Last", bool(lives), "So it went.")
    game.open_arcade(Run(seed=1, stage=stage, lives=lives, games=9, path=[last]))
    assert "Last. So it went." in game.written()
    game.open_arcade(Run(seed=1, stage=stage, lives=lives, games=9))
    assert "points" in game.written() and "You ended it." not in game.written()


def test_the_review_of_a_lost_stage_shows_its_blunder_but_no_chances_and_no_second_try(launch):
    game = launch()
    game.paste(f"Rules: capture\nArcade stage: Test\nPlaced A: {FOUR}\nMoves: 1 1, 5 6, 5 1\nResult: {LOST_TO_B}")
    game.wait_until(lambda: game.where == "Review" and game.scene.review and game.scene.review.chances)
    game.keys("end")
    written = game.written()
    assert "A did not meet the goal in time." in written and "missed a win" in written and "cannot say" in written
    assert "%" not in written and "again" not in written


def test_games_calls_a_stage_failed_whose_turns_ran_out_and_its_review_offers_no_free_game(launch, monkeypatch):
    game = launch()
    monkeypatch.setattr("game.arcade.run.offers", lambda *_: (stage_of(turns=1),))
    game.open_arcade(Run(seed=1))
    game.click("stage 0")
    game.click_cell((4, 4))
    game = launch()
    game.click("more", "games")
    assert "Failed, 1 move" in game.written()
    game.click("game 0")
    assert game.where == "Review" and "Play on" not in game.written()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_words_of_a_boss_are_cut_off_in_the_narrowest_window(launch, seed):
    game = launch()
    game.resize(640, 480)
    for step in range(ACT_STEPS - 1, STEPS, ACT_STEPS):
        run = run_at(seed, step, "Glide")
        game.open_arcade(run)
        assert ELLIPSIS not in game.written()
        game.click("stage 0")
        assert run.offered[0].goal.words in game.written() and ELLIPSIS not in game.written()
