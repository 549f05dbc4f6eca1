import random

import pygame
import pytest

from game import Rules
from game.ai import Budget, Watch
from game.arcade.records import Arcade
from game.coach.puzzles import Judge, all_puzzles
from game.core.modes import TRIO
from game.records.files import read_text
from game.sitting.puzzles import Course
from game.storage.games import SavedGame, new_name
from game.storage.progress import Progress
from game.storage.results import Results, Statistics, Totals
from tests.helpers import HARD, OPEN_FOUR, drawn, match_of

BLUNDER = "Rules: classic\nX: Ann\nO: Bo\nMoves: 1 1, 2 2, 1 2, 3 3, 1 3"


def best_move(position):
    return HARD(position, Budget(nodes=2000), random.Random(0)).move


def test_a_pasted_game_is_replayed_and_copied_back(launch):
    game = launch()
    game.paste(BLUNDER)
    shown = []
    for key in ("home", "right", "right", "left", "end"):
        game.keys(key)
        shown.append(game.scene.shown)
    assert shown == [0, 1, 2, 1, 5]
    game.keys("p")
    game.wait_until(lambda: game.scene.shown == 3)
    game.keys("c", mod=pygame.KMOD_LCTRL)
    assert pygame.scrap.get_text().endswith("X: Ann\nO: Bo\nMoves: 1 1, 2 2, 1 2, 3 3, 1 3\nResult: X wins\n")


def test_review_leads_to_trying_again(launch):
    game = launch()
    game.paste(BLUNDER)
    game.wait()
    game.click("moment 3")
    assert game.scene.review.label(3) == "lost the game"
    game.click("Play on", "hard")
    assert (len(game.moves), game.scene.match.labels) == (3, ("hard", "human"))
    game.keys("escape")
    assert game.where == "Menu"


def test_a_pasted_game_can_be_played_on_between_its_people(launch):
    game = launch()
    game.paste(BLUNDER)
    game.keys("left")
    game.click("Play on", "Between people")
    assert [(player.name, player.kind) for player in game.scene.match.players] == [("Ann", "human"), ("Bo", "human")]


def test_a_dropped_grid_is_set_up_that_undo_does_not_take_back(launch, tmp_path):
    game = launch()
    (tmp_path / "grid.psq").write_text(OPEN_FOUR)
    game.post(pygame.DROPFILE, file=str(tmp_path / "grid.psq"))
    game.wait()
    game.click("Play on")
    game.keys("u")
    assert game.scene.match.position == drawn(OPEN_FOUR)


def test_a_bad_drop_says_why_and_keeps_the_game(launch, tmp_path):
    game = launch()
    game.keys("return", "return")
    game.post(pygame.DROPFILE, file=str(tmp_path / "gone.txt"))
    game.wait(0.01)
    assert (game.where, game.moves) == ("Play", ((4, 4),))
    assert "no such file" in game.toasts


def test_the_games_screen_reads_only_the_page_in_view(launch, home, monkeypatch):
    game = launch()
    game.app.profile.library.save(
        new_name(), SavedGame.of(match_of(drawn("X X X\nO O .\n. . ."), ["newest", "easy"]), 1.0)
    )
    for number in range(10_000):
        (home / "games" / f"2000-{number}.json").touch()
    read = []
    monkeypatch.setattr(
        game.app.profile.store,
        "load",
        lambda path, kind, load=game.app.profile.store.load: read.append(kind) or load(path, kind),
    )
    game.click("More", "Games", "game 0")
    assert game.scene.match.labels[0] == "newest"
    assert read.count(SavedGame) == 9


def test_a_puzzle_is_failed_retried_solved_and_remembered(launch):
    game = launch()
    puzzle = next(one for one in all_puzzles() if (one.win_in, one.rules) == (2, TRIO.rules))
    game.scene._solve(Course(game.app.profile.store, puzzle, [puzzle]))
    assert "5 in a row" in game.view.caption.words and "triple" not in game.written().lower()
    game.click_cell(puzzle.position.legal_moves()[0])
    game.wait(3, frames=10)
    assert game.activity.grade.name in ("WRONG", "TOO_SLOW")
    game.keys("return")
    for moves_left in (2, 1):
        game.click("Show the move")
        game.click_cell(Judge(game.activity.seat).solution(game.scene.match.position, moves_left, Watch()))
        game.wait(3, frames=10)
    assert game.app.profile.store.get(Progress).puzzles_solved == [puzzle.id]


def test_settings_are_kept(launch):
    game = launch()
    game.click("More", "Settings", "Effects", "Music", "Music", "Theme", "Reduced motion", "Computer pace", across=0.9)
    game.keys("m")
    settings = launch().app.screen.settings
    assert (settings.volume, settings.music, settings.theme, settings.pace) == (8, 9, "high contrast", "quick")
    assert settings.muted
    assert settings.reduced_motion


@pytest.mark.parametrize(("stored", "is_saved"), [('{"version": 1}', True), ('{"version": 99}', False)])
def test_the_arcade_says_saved_only_when_it_is(launch, home, stored, is_saved):
    home.mkdir()
    (home / Arcade.FILE).write_text(stored)
    game = launch()
    game.click("Arcade", "Today's run", "stage 0")
    game.click_cell(game.scene.match.position.legal_moves()[0])
    game.keys("escape")
    assert (game.where, "is saved" in game.toasts) == ("Menu", is_saved)


def test_every_scene_goes_on_when_its_job_fails(launch):
    def fail(_job):
        raise MemoryError("out of memory")

    game = launch()
    game.app.thinker.run = fail
    game.app.go.review(read_text(BLUNDER).match)
    game.wait()
    assert "review failed: out of memory" in game.written()
    game.keys("escape", "return", "return")
    game.await_turn()
    assert (len(game.moves), "simple move" in game.toasts) == (3, True)
    game.keys("h", "tab")
    assert "no hint" in game.written()
    game.keys("r", "tab", "escape", "escape")
    game.click("Puzzles")
    game.click_cell(game.scene.match.position.legal_moves()[0])
    game.wait()
    assert "could not be checked" in game.toasts


def test_an_arrangement_is_shown_played_on_reviewed_and_continued(launch):
    game = launch()
    game.paste("4 in a row\nB to move\nA A . . .\nA A . . .\n. . . B .\n. . . . .")
    game.click("Play on")
    game.click_cell((3, 4))
    game.await_turn()
    game.keys("u")
    position = game.scene.match.position
    assert (position.turn, position.moves, position[1, 1]) == (1, (), 0)
    game = launch()
    game.click("Continue")
    assert game.scene.match.position == position
    game.play_to_the_end(game.click_cell)
    game.keys("r", "end")
    game.wait()
    assert len(game.scene.review.chances) == 1 + len(game.moves)


def test_my_record_names_modes_and_opponents_as_the_player_met_them(launch):
    game = launch()
    with game.app.profile.store.editing(Statistics) as statistics:
        short = Rules(rows=9, cols=9, line=5, players=3, captures=3)
        statistics.results = [Results(short, ["blocker", "human", "tricky"], Totals(games=1))]
    game.click("More", "My record")
    game.click("mode", across=0.25)
    assert "Brick with Vix or Hoot (Capture, 3 pairs)" in game.written()
