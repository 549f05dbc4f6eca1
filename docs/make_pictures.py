"""Redraws the pictures in these docs with the game's own code: `python -m docs.make_pictures`. Needs Pillow."""

import os
import random
import tempfile
from pathlib import Path

from game.ai.terms import breakdown

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from PIL import Image

from game.ai.budget import Budget
from game.ai.strategies.standins import tactician
from game.records.files import read_file
from game.ui.draw.painter import Painter
from game.ui.draw.theme import theme_named
from game.ui.widgets.board_view import BoardView
from tests.ui.driver import Driver

DOCS = Path(__file__).parent
FRAME_SECONDS = 0.08
SIZE = (832, 520)
LONGEST_GAME = 31  # moves


def image_of(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def film(seed):
    """A Trio game through real key presses, with the tactician stand-in in the player's seat."""
    game, frames, rng = Driver(seed=seed), [], random.Random(seed)

    def shoot(seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            game.wait(FRAME_SECONDS, frames=1)
            frames.append(image_of(game.app.window.get_surface()))

    game.resize(*SIZE)
    game.app.screen.settings.pace = "quick"
    game.keys("return")
    game.wait()
    while game.where == "Play" and len(game.moves) < LONGEST_GAME:
        shoot(FRAME_SECONDS)
        if game.where == "Play" and game.scene.match.awaits_person:
            shoot(0.4)
            game.key_cell(tactician(game.scene.match.position, Budget(), rng).move)
    won = game.scene.match.position.winner == 0
    shoot(3)
    game.app.close()
    return frames if won else None


def draw_play():
    frames = next(filter(None, map(film, range(100))))
    palette = frames[-30].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames[-1:] * 8 + frames)
    first.save(DOCS / "play.gif", save_all=True, append_images=rest, duration=1000 * FRAME_SECONDS, loop=0)


def draw_sample():
    """The sample position, with the windows that hold three markers."""
    app, position = Driver().app, read_file(DOCS / "sample.txt").match.position
    paint, board = (
        Painter(app.window.get_surface(), app.screen.view, theme_named("dark")),
        BoardView(app.screen, position),
    )
    paint.surface.fill(paint.theme.backdrop)
    board.draw(paint, False, None)
    for term in breakdown(position, 0).terms:
        if term.markers == 3:
            board.draw_windows(paint, term.windows, paint.theme.seats[term.seat])
    image_of(paint.surface.subsurface(paint.pixels(board.rect))).save(DOCS / "sample.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TIC_TAC_TRIO_HOME"] = home
        draw_play()
        draw_sample()
