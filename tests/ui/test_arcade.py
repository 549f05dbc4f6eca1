import pygame
import pytest

from game.ai import Budget, analyse
from game.arcade.records import Arcade
from game.arcade.run import Run, Visit
from game.arcade.stages import STEPS
from game.core.match import Match
from game.core.modes import CAPTURE
from game.core.position import Position
from game.players.lineup import players_labelled
from game.records import text
from game.storage.store import Store
from tests.coach.test_stage_review import FOUR, LOST_TO_B

TWO_CAPTURES = {(4, 4): 0, (4, 5): 1, (4, 6): 2, (0, 0): 0, (0, 1): 1, (0, 2): 1, (7, 0): 1, (7, 1): 2}
MOVES = [(4, 7), (8, 8), (8, 6), (0, 3), (6, 8), (2, 8)]


def awake(**more):
    """A run whose game under way has woken its powers, with the player to move."""
    players = players_labelled(["human", "tricky", "tricky"])
    match = Match(
        CAPTURE.rules, players, moves=MOVES, start=Position.arranged(CAPTURE.rules, TWO_CAPTURES, 0, (0, 1, 0))
    )
    return Run(seed=1, choice=0, record=text.write(match), **more)


def stored(game):
    return game.app.profile.store.get(Arcade)


def test_a_power_is_aimed_shown_cancelled_used_and_kept_by_mouse_and_by_keys(launch, monkeypatch):
    game, shown = launch(), []
    monkeypatch.setattr("game.ui.widgets.board_view.BoardView.preview", lambda *arguments: shown.append(arguments[-1]))
    game.open_arcade(awake(build=["Glide", "Lasso"]))
    game.click("stage 0", "Glide")
    game.click_cell((4, 4))
    game.post(pygame.MOUSEMOTION, pos=game.app.screen.view.to_pixels(game.board.centre((3, 3))))
    game.wait()
    assert dict(shown[-1].cells) == {(4, 4): None, (3, 3): 0}
    game.keys("escape")
    assert (game.where, game.view.marks.aim, game.scene.match.changes) == ("Stage", None, [])
    game.keys("2")
    game.key_cell((7, 0))
    game.key_cell((7, 1))
    game.keys("1")
    assert "One power a turn" in game.written()
    game = launch()
    game.click("Arcade", "stage 0")
    assert (game.scene.match.position.captured[0], game.widget("Lasso").label) == (3, "x0")


def test_a_run_climbs_picks_a_power_ends_in_a_recap_and_enters_the_table(launch):
    game = launch()
    game.app.screen.is_visible = False
    game.open_arcade(awake(build=["Glide", "Lasso", "Trade", "Swap"]))
    game.click("stage 0")
    game.play_to_the_end(game.click_cell, lambda position: analyse(position, Budget(depth=3)).move)
    assert "Stage cleared!" in game.written() and "+300" not in game.written()
    game.wait(9, frames=20)
    assert "Stage cleared +300" in game.written()
    game.click("Review", "Back", "Go on")
    taken = game.widget("power 0").power.name
    game.click("power 0", "Trade")
    assert (game.where, stored(game).run.build) == ("Stages", ["Glide", "Lasso", "Swap", taken])
    game.click("End run", "End run")
    assert "Your best move" in game.written() and "You ended it." in game.written()
    game.keys("return", "m", "a", "x", "return")
    assert (stored(game).run, stored(game).high_scores[0].initials, stored(game).high_scores[0].stages) == (
        None,
        "MAX",
        1,
    )
    assert not game.app.screen.settings.muted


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
    game, last = launch(), Visit("Last", bool(lives), False, "So it went.")
    game.open_arcade(Run(seed=1, stage=stage, lives=lives, games=9, path=[last]))
    assert "Last: So it went." in game.written()
    game.open_arcade(Run(seed=1, stage=stage, lives=lives, games=9))
    assert "Your path" in game.written() and "You ended it." not in game.written()


def test_the_review_of_a_lost_stage_shows_its_blunder_but_no_chances_and_no_second_try(launch):
    game = launch()
    game.paste(f"Rules: capture\nArcade stage: Test\nPlaced A: {FOUR}\nMoves: 1 1, 5 6, 5 1\nResult: {LOST_TO_B}")
    game.wait_until(lambda: game.where == "Review" and game.scene.review and game.scene.review.chances)
    game.keys("end")
    written = game.written()
    assert "A did not meet the goal in time." in written and "missed a win" in written and "no chances" in written
    assert "%" not in written and "again" not in written
