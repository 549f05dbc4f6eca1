import os
import random

import pygame

from game.arcade.records import Arcade
from game.core.position import Change
from game.storage.games import Library
from game.storage.store import Store
from tests import helpers
from tests.helpers import OPEN_FOUR
from tests.ui.test_scenes import BLUNDER

SEED = int(os.environ.get("MONKEY_SEED", "1"))
EVENTS = int(os.environ.get("MONKEY_EVENTS", "2000"))
LONG_RUN = 6000  # events; CI sends so many
KEYS = [*["return", "space", "up", "down", "left", "right"] * 4, "tab", "home", "end", "page up", "page down"]
KEYS += [*"heturdlsnpcvma12", "escape", "backspace", "f1", "f11"]
SIZES = [(640, 480), (700, 900), (800, 600), (1001, 481)]
SCENES = 22  # of the rest, some need a file or a long game; the tour in test_looks.py stops at all


def random_event(game, rng, files):
    roll = rng.random()
    if roll < 0.5:
        # Mostly the big things, so that games get finished and not only abandoned.
        widgets = game.scene.widgets()
        rect = rng.choices(widgets, [widget.rect.w * widget.rect.h for widget in widgets])[0].rect
        point = game.app.screen.view.to_pixels((rng.uniform(rect.left, rect.right), rng.uniform(rect.top, rect.bottom)))
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            game.post(kind, pos=point, button=1)
    elif roll < 0.6:
        kind = rng.choice([pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        game.post(kind, pos=(rng.randrange(-50, 1100), rng.randrange(-50, 950)), button=rng.randrange(1, 6))
    elif roll < 0.96:
        modifiers = rng.choices([0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL], [20, 2, 1])[0]
        game.post(pygame.KEYDOWN, key=pygame.key.key_code(rng.choice(KEYS)), mod=modifiers)
    elif roll < 0.965:
        game.post(pygame.TEXTINPUT, text=rng.choice(["Ann", " ", "\u5929"]))
    elif roll < 0.99:
        game.post(pygame.MOUSEWHEEL, x=0, y=rng.choice([-3, -1, 1]))
    elif roll < 0.996:
        game.post(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE]))
    elif roll < 0.998:
        game.app.window.size = rng.choice(SIZES)
    else:
        game.post(pygame.DROPFILE, file=str(rng.choice(files)))


def check_the_game(game):
    """The board, the game and the file agree, and nobody has moved for another. True if there was a file to check."""
    sitting, store = game.activity.sitting, Store(game.app.profile.store.folder)
    match, moves = sitting.match, game.moves
    assert game.board.position.moves == moves
    assert not match.is_over
    for number in range(min(sitting.decisions, default=len(match.steps)), len(match.steps)):
        if isinstance(match.steps[number], Change):
            continue
        decided = sitting.decisions[number].move if number in sitting.decisions else None
        assert decided == (
            match.steps[number].cell if match.players[match.positions[number].turn].is_computer else None
        )
    if not (sitting.is_saved and moves):
        return False
    saved = store.get(Arcade).run.match() if game.where == "Stage" else Library(store).to_continue()[1].match
    assert (saved.position.moves, saved.players) == (moves, match.players)
    return True


def test_random_input_breaks_nothing_and_escape_always_leads_home(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)  # thousands of saves; their safety is tested elsewhere
    monkeypatch.setattr(helpers, "NODES", 40)
    files = [tmp_path, tmp_path / "missing"]
    for number, content in enumerate([OPEN_FOUR, BLUNDER, "(;PB[\u200b]PW[" + "\u5929" * 999 + "];B[aa])", "\0junk"]):
        files.append(tmp_path / str(number))
        files[-1].write_text(content, encoding="utf-8")
    game, rng, visited, checked = launch(seed=SEED), random.Random(SEED), set(), 0

    for number in range(EVENTS):
        random_event(game, rng, files)
        if rng.random() < 0.3:
            continue  # several events in one frame
        game.app.screen.is_visible = rng.random() < 0.2
        game.app.thinker.is_held = rng.random() < 0.2
        game.wait(rng.choice([0.016, 0.3, 1.0]), frames=1)
        visited.add(game.where)
        if game.where in ("Play", "Stage"):
            checked += check_the_game(game)
        if number % 200 == 0:
            while "Room" in str(game.app.go.scenes):
                game.app.go.back()  # Escape only asks whether to close a room
            game.keys(*["escape"] * 12)
            assert game.where == "Menu"
            game.click(rng.choice([widget.name for widget in game.scene.widgets()]))
    assert len(visited) >= (SCENES if EVENTS >= LONG_RUN else 5)
    assert checked >= EVENTS / 200
    assert not list(game.app.profile.store.folder.rglob("*.damaged-*"))
