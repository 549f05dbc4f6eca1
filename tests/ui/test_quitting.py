"""Quitting after a save has failed."""

import signal
import subprocess
import sys
from unittest.mock import patch

import pygame
import pytest

from game.storage.documents import Settings
from game.storage.games import Library
from game.storage.store import Store
from tests.helpers import COMMAND


def close_the_window(game):
    game.post(pygame.WINDOWCLOSE)
    game.post(pygame.QUIT)
    game.wait()


def press_quit(game):
    game.app.go.from_menu()
    game.click("More", "Quit")


def saved_moves(home):
    _name, game = Library(Store(home)).to_continue()
    return game.match.position.moves


@pytest.fixture
def unsaved(launch, home):
    """A window with one move that it could not save, until `home` is removed."""
    home.write_text("a file, where the folder should be")
    game = launch(seats=["human"] * 3)
    game.keys("return", "return")
    return game


def test_a_window_with_nothing_unsaved_closes_at_once(launch):
    game = launch()
    close_the_window(game)
    assert game.app.go.has_quit


@pytest.mark.parametrize("leave", [close_the_window, press_quit])
def test_quitting_saves_what_could_not_be_saved_before(unsaved, home, leave):
    home.unlink()
    leave(unsaved)
    assert unsaved.app.go.has_quit
    assert saved_moves(home) == ((4, 4),)


@pytest.mark.parametrize("leave", [close_the_window, press_quit])
def test_quitting_asks_first_if_saving_still_fails(unsaved, leave):
    leave(unsaved)
    assert not unsaved.app.go.has_quit
    assert "progress cannot be saved" in unsaved.written()
    assert unsaved.default_answer == "Stay"
    unsaved.click("Quit anyway")
    assert unsaved.app.go.has_quit


def test_staying_goes_back_to_the_game(unsaved):
    close_the_window(unsaved)
    unsaved.keys("return")
    assert (unsaved.app.go.has_quit, unsaved.where, unsaved.moves) == (False, "Play", ((4, 4),))


def test_trying_again_says_that_it_failed_or_else_saves_and_quits(unsaved, home):
    close_the_window(unsaved)
    unsaved.click("Try again")
    assert "failed again" in unsaved.toasts and not unsaved.app.go.has_quit
    home.unlink()
    unsaved.click("Try again")
    assert unsaved.app.go.has_quit
    assert saved_moves(home) == ((4, 4),)


def test_a_minimised_window_comes_back_to_ask(unsaved):
    unsaved.post(pygame.WINDOWMINIMIZED)
    with patch.object(unsaved.app._input, "_window") as window:
        close_the_window(unsaved)
    assert window.restore.called


def test_a_change_to_a_newer_versions_file_is_not_dropped_unasked(launch, home):
    home.mkdir()
    (home / Settings.FILE).write_text('{"version": 99}')
    game = launch()
    game.keys("m")
    close_the_window(game)
    assert "cannot be saved (a file must be left as it is)" in game.written()


def window_that_cannot_save(home):
    """The real command. It returns when the computers have played a whole game."""
    home.write_text("a file, where the folder should be")
    command = [*COMMAND, "--players", "easy,easy", "--verbose"]
    window = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    next(line for line in window.stderr if "(easy)" not in line)
    return window


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGHUP"])
def test_ending_the_game_from_its_terminal_saves_too(home, without_numba, ending):
    with window_that_cannot_save(home) as window:
        home.unlink()
        window.send_signal(getattr(signal, ending))
        assert window.stderr.read() == ""
    assert len(Library(Store(home)).past_names()) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_the_terminal_is_told_what_was_lost_and_why(home, without_numba):
    with window_that_cannot_save(home) as window:
        window.send_signal(signal.SIGINT)
        assert "could not be saved (File exists)" in window.stderr.read()
