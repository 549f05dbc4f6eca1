"""Redraws the pictures in these docs with the game's own code: `python -m docs.make_pictures`."""

import os
import random
import tempfile
from pathlib import Path

from game.ai import terms

os.environ["SDL_VIDEODRIVER"] = "dummy"

import io
import shutil

import pygame
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from game.ai import Budget, ranked_moves
from game.coach.moments import moments
from game.players.standins import tactician
from game.records.files import read_file
from game.system.folders import data_folder
from game.ui.draw.painter import Painter
from game.ui.draw.theme import theme_named
from game.ui.widgets.board_view import BoardView
from tests.net.helpers import play, serving, table_of_three
from tests.ui.driver import Driver

HOMES = tempfile.TemporaryDirectory()
DOCS = Path(__file__).parent
FRAME_SECONDS = 0.08
SIZE = (832, 520)
LONGEST_GAME = 31  # moves


def image_of(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def newcomer(**options):
    os.environ["TIC_TAC_TRIO_HOME"] = tempfile.mkdtemp(dir=HOMES.name)
    return Driver(**options)


def film(seed):
    """A Trio game through real key presses, with the tactician stand-in in the player's seat."""
    game, frames, rng = newcomer(seed=seed), [], random.Random(seed)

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
            shoot(1.2)
            marked = game.view.caption.cells
            game.key_cell(marked[0] if marked else tactician(game.scene.match.position, Budget(), rng).move)
    won = any(moment.tactic and moment.move.seat == 0 for moment in moments(game.scene.match))
    shoot(3)
    game.app.close()
    return frames if won else None


def draw_play():
    frames = next(filter(None, map(film, range(100))))
    palette = frames[-30].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames[-1:] * 8 + frames)
    first.save(DOCS / "play.gif", save_all=True, append_images=rest, duration=1000 * FRAME_SECONDS, loop=0)


def draw_gallery():
    """A capture in the window, the same game on a phone, and the lab."""
    game = newcomer(seed=3, mode="capture", seats=["human", "vix", "toro"])
    game.resize(*SIZE)
    game.keys("return")
    while len(game.moves) < 15 or not game.scene.match.moves[-1].pairs:
        game.await_turn()
        game.key_cell(ranked_moves(game.scene.match.position)[0])
    game.wait(0.55)
    pictures, moves = [image_of(game.app.window.get_surface())], game.moves
    with serving(data_folder() / "rooms") as port, sync_playwright() as playwright:
        guests = table_of_three(port, "capture")
        play(guests, moves[:-1])
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, welcome = browser.new_page(viewport={"width": 360, "height": 700}, is_mobile=True), guests[0].welcome
        page.add_init_script(f"localStorage.setItem('secret {welcome['room']}', '{welcome['secret']}')")
        page.goto(welcome["link"])
        page.wait_for_timeout(1000)
        pictures.append(ImageOps.contain(Image.open(io.BytesIO(page.screenshot())), SIZE))
    game.app.go.lab(read_file(DOCS / "sample.txt").match.position)
    game.keys("s")
    game.wait(3, frames=10)
    game.keys("end")
    game.wait(2, frames=10)
    pictures.append(image_of(game.app.window.get_surface()))
    for name, picture in zip(("capture", "phone", "lab"), pictures, strict=True):
        picture.convert("RGB").quantize(255).save(DOCS / f"{name}.png", optimize=True)


def draw_sample():
    """The sample position, with the windows that hold three markers."""
    app, position = Driver().app, read_file(DOCS / "sample.txt").match.position
    paint, board = (
        Painter(app.window.get_surface(), app.screen.view, theme_named("dark")),
        BoardView(app.screen, position),
    )
    paint.surface.fill(paint.theme.backdrop)
    board.draw(paint, False, None)
    for term in terms(position, 0).terms:
        if term.markers == 3:
            board.draw_windows(paint, term.lines, paint.theme.seats[term.seat])
    image_of(paint.surface.subsurface(paint.pixels(board.rect))).save(DOCS / "sample.png", optimize=True)


if __name__ == "__main__":
    with HOMES:
        draw_play()
        draw_gallery()
        draw_sample()
