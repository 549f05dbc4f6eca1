import json
import subprocess
import sys

import pygame
import pytest

from game.lab.state import sample
from game.records.files import read_file
from game.storage.documents import Choices
from game.system.folders import documents_folder
from tests.helpers import FAILING_BOT, FIRST_CELL_BOT, OPEN_FOUR, ROOT, drawn
from tests.ui.test_scenes import BLUNDER


@pytest.fixture
def lab(launch):
    game = launch()
    game.click("School", "The lab")
    return game


def drop(game, path, widget=None):
    point = game.widget(widget).rect.center if widget else (1, 1)
    game.post(pygame.MOUSEMOTION, pos=game.app.screen.view.to_pixels(point))
    game.post(pygame.DROPFILE, file=str(path))
    game.wait(frames=3)


def test_the_value_and_the_best_move_follow_edits_and_sliders(lab):
    assert "+55.4" in lab.written() and lab.scene.best_move == (3, 3)
    lab.click_cell((0, 0))
    assert "+65.4" in lab.written()  # two new windows, and a second marker in the diagonal one
    lab.keys("u")
    slider, view = lab.widget("share").rect, lab.app.screen.view
    lab.post(pygame.MOUSEBUTTONDOWN, pos=view.to_pixels(slider.center), button=1)
    lab.post(pygame.MOUSEMOTION, pos=view.to_pixels((slider.right + 200, 0)))
    lab.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    lab.wait(frames=3)
    assert "-222.0" in lab.written() and lab.scene.best_move != (3, 3)
    lab.click("Reset weights")
    assert "+55.4" in lab.written()


def test_the_keyboard_alone_edits(lab):
    lab.keys("up", "c", "down", "delete")
    assert (lab.scene.lab.position[3, 4], lab.scene.lab.position[4, 4]) == (2, None)


def test_what_is_saved_opens_again_and_nothing_is_overwritten(lab):
    lab.click_cell((0, 0))
    edited = lab.scene.lab.position
    lab.click("Save", "Picture", "Clear", "Save", "Open", "./position-1.txt")
    assert (lab.where, lab.scene.lab.position) == ("Lab", edited)
    lab.click("Step through the search", "Picture")
    assert read_file(documents_folder() / "position-2.txt").match.position != edited
    for name in ("evaluation-1.png", "tree-1.png"):
        picture = pygame.image.load(documents_folder() / name)
        assert pygame.transform.average_color(picture) != tuple(picture.get_at((0, 0)))


def test_a_file_without_moves_opens_in_the_lab_and_a_game_in_a_replay(launch):
    game = launch()
    drop(game, ROOT / "docs" / "sample.txt")
    assert (game.where, game.scene.lab.position) == ("Lab", sample())
    game.paste(OPEN_FOUR)
    game.wait()
    assert game.scene.lab.position == drawn(OPEN_FOUR)
    game.keys("escape")
    game.paste(BLUNDER)
    game.wait()
    game.keys("left")
    shown = game.scene.board.position
    game.keys("l")
    assert (game.where, game.scene.lab.position) == ("Lab", shown)


def test_a_folder_lists_its_games_and_each_can_start_at_its_first_move(launch, write):
    game = launch()
    drop(game, write(BLUNDER, "0001.txt").parent)
    game.click("./0001.txt")
    game.wait()
    assert (game.where, game.scene.shown) == ("Review", len(game.scene.match.moves))
    game.keys("escape")
    game.app.go.opener.starts_at_first_move = True
    game.click("./0001.txt")
    game.wait()
    assert (game.where, game.scene.shown) == ("Review", 0) and game.scene.review is None


def test_a_game_opened_in_the_lab_is_a_game_with_help(launch):
    game = launch()
    game.keys("return", "l", "escape")
    assert game.where == "Play" and not game.activity.sitting.is_ranked


def test_a_game_against_the_weights_is_kept_with_them(lab, launch):
    lab.click("share", "Play them")
    lab.click_cell((0, 0))
    lab.await_turn()
    lab.keys("escape")
    assert lab.where == "Lab"
    game = launch()
    game.click("Continue")
    assert [player.weights and player.weights.share for player in game.scene.match.players] == [None, 10, 10]
    assert (game.scene.match.start, len(game.moves)) == (sample(), 3)


def test_a_test_of_the_weights_can_be_stopped(lab):
    lab.click("Test them")
    lab.wait_until(lambda: lab.scene.trial.games_compared)
    lab.click("Stop")
    played = lab.scene.trial.games_compared
    lab.wait(frames=5)
    assert lab.scene.trial.games_compared == played and "No difference in these games" in lab.written()


def test_stepping_shows_each_nodes_position_and_the_switches_change_the_tree(lab):
    lab.keys("s")
    lab.wait()
    assert lab.scene.stepper.step == 0
    lab.keys("return", "right")
    assert lab.scene.stepper.current.path == ((3, 3), (4, 1))
    lab.keys("left", "s")
    assert "alpha rises" in lab.scene.stepper.words
    lab.keys("p")
    lab.wait_until(lambda: lab.scene.stepper.step == lab.scene.stepper.last_step)
    lab.click("Pruning", across=0.2)
    lab.wait()
    assert lab.scene.stepper.root.tree.nodes == 31 and "19 19 31 31" in lab.written()
    lab.click(*["Depth"] * 4, across=0.9)
    assert "too large" in lab.written()


def test_a_terms_windows_are_stepped_through_one_at_a_time(lab):
    lab.click("term 1 3", "term 1 3")
    assert "Window 2 of 3 runs from (2, 3) to (6, 7)" in lab.written()
    lab.click("term 1 3", "term 1 3")
    assert "B has 3 windows" in lab.written()


def test_in_capture_pairs_and_captures_on_offer_have_their_rows(lab):
    lab.paste("Rules: capture\nMoves: 5 5, 5 6, 5 7, 4 4, 4 5, 3 3, 6 6, 4 6, 7 7, 4 7, 2 2, 6 7")
    lab.wait()
    assert all(words in lab.written() for words in ("1 for 130", "2 \u00d7 112", "418", "+369.25"))
    lab.click("term 0 offer")
    assert "Capture 1 of 2: a marker on (1, 1) would take (2, 2) and (3, 3)." in lab.written()
    lab.click("Picture", "term 0 pair", "worth 3")
    assert "+369.25" not in lab.written() and (documents_folder() / "evaluation-1.png").exists()
    lab.click("Reset weights")
    assert "+369.25" in lab.written()


def test_a_bots_terms_are_paged_and_a_chosen_one_is_marked_in_the_picture(lab, write):
    source = """
        def evaluate(position, me): return 100
        def terms(position, me): return {f"Idea {n}": (n, [(0, n % 9)]) for n in range(1, 12)}
    """
    drop(lab, write(source))
    lab.wait_until(lambda: lab.scene.best_move)
    assert "Idea 8 +8.0 4 other terms\u2026 +64.0" in lab.written()
    lab.click("Picture", "term 0", "Picture", "other terms")
    assert "Idea 11 +11.0 The rest of evaluate +34.0 8 other terms\u2026 +36.0" in lab.written()
    assert len({path.read_bytes() for path in documents_folder().glob("*.png")}) == 2


def test_a_maxn_node_shows_all_three_values(lab):
    lab.keys("s")
    lab.click("method", across=0.9)
    lab.keys("end")
    assert " ".join(f"{value:+.1f}" for value in lab.scene.stepper.root.node.values) in lab.written()


def test_a_dropped_evaluation_is_shown_and_read_again_when_it_changes(lab, write):
    drop(lab, write("def evaluate(position, me): return 7 + me + (position[8, 8] == me)"))
    lab.wait_until(lambda: lab.scene.best_move)
    assert lab.scene.best_move == (8, 8) and "+7.0 +8.0 +9.0" in lab.written()
    assert "For a table, define terms(position, me)" in lab.written()
    write("def evaluate(position, me): return position[4][4]")
    lab.wait_until(lambda: "mine.py, line 1: TypeError: write position[row, col]" in lab.written())
    lab.click("Back to the weights")
    assert "+55.4" in lab.written()


def test_a_bots_own_move_stands_beside_ours_and_follows_the_position_and_the_file(lab, write):
    drop(lab, write("def choose_move(position, seconds): return position.legal_moves()[len(position.moves) - 9]"))
    lab.wait_until(lambda: "Your bot plays (1, 1)" in lab.written() and lab.scene.best_move)
    assert "Ours, at depth 3 (4, 4)" in lab.written() and "uses the game's evaluation" in lab.written()
    lab.click("Clear")
    lab.wait_until(lambda: "Your bot plays (9, 1)" in lab.written())
    write("def evaluate(position, me): return 7\ndef choose_move(position, seconds): return 1 / 0")
    lab.wait_until(lambda: "mine.py, line 2: ZeroDivisionError" in lab.written() and "+7.0" in lab.written())
    lab.click("Back to the weights")
    assert "Your bot" not in lab.written()


def test_a_bot_is_dropped_on_a_seat_and_never_runs_again_unasked(launch, write, home):
    ran = write("", "ran.txt")
    path = write(f"open('ran.txt', 'a').write('x')\n{FIRST_CELL_BOT}")
    game = launch(seconds=30.0)
    game.click("boards")
    drop(game, path, "Seat C")
    game.click("Play")
    game.click_cell((4, 4))
    game.await_turn()
    assert (game.moves[2], ran.read_text()) == ((0, 0), "x")
    assert json.loads((home / Choices.FILE).read_text())["seats"] == ["human", "tricky", "tricky"]

    game = launch()
    game.click("Continue")
    game.keys("return")
    assert (game.where, ran.read_text()) == ("Menu", "x")
    game.click("Continue", "Run it")
    game.click_cell((8, 8))
    game.await_turn()
    assert ran.read_text() == "xx"
    game.paste("Rules: classic\nX: human\nO: " + str(path) + "\nMoves: 1 1")
    game.wait()
    game.click("Play on", "same")
    assert game.where == "Play" and not game.activity.sitting.bot_files


@pytest.mark.parametrize(("mode", "where"), [("trio", "Play"), ("classic", "FreeResult")])
def test_a_bots_fault_costs_it_the_game_and_the_window_goes_on(launch, write, mode, where):
    game = launch(mode=mode, seconds=30.0)
    drop(game, write(FAILING_BOT))
    assert game.default_answer == "Cancel"
    game.click("seat 1", "Play")
    game.click_cell((1, 1))
    game.await_turn()
    assert game.where == where and "mine.py, line 2: ZeroDivisionError" in game.toasts
    assert "Forfeited" in game.written()
    if mode == "classic":
        write(FIRST_CELL_BOT)
        game.click("onward")
        game.await_turn()
        assert (game.activity.sitting.series.wins, game.moves) == ([1, 0], ((0, 0),))


def test_the_window_starts_without_loading_the_lab():
    code = "import sys, game.ui.app; print([name for name in sys.modules if 'lab' in name.split('.')])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).splitlines()[-1] == "[]"
