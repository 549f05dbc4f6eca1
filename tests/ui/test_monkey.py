import os
import random

import pygame

from game.rules import position_after
from tests.helpers import OPEN_FOUR
from tests.ui.test_scenes import BLUNDER

SEED = int(os.environ.get("MONKEY_SEED", "1"))
EVENTS = 30_000
KEYS = [*["return", "space", "up", "down", "left", "right"] * 4, "tab", "home", "end", "page up", "page down"]
KEYS += [*"hwturfsnpcvma1", "escape", "backspace", "f1", "f11"]
SIZES = [(640, 480), (700, 900), (800, 600), (1001, 481)]
SCENES = 15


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
    elif roll < 0.99:
        game.post(pygame.MOUSEWHEEL, x=0, y=rng.choice([-3, -1, 1]))
    elif roll < 0.996:
        game.post(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE]))
    elif roll < 0.998:
        game.app.window.size = rng.choice(SIZES)
    else:
        game.post(pygame.DROPFILE, file=str(rng.choice(files)))


def test_random_input_breaks_nothing_and_escape_always_leads_home(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)  # thousands of saves; their safety is tested elsewhere
    files = [tmp_path, tmp_path / "missing"]
    for number, content in enumerate([OPEN_FOUR, BLUNDER, "(;PB[\u200b]PW[" + "\u5929" * 999 + "];B[aa])", "\0junk"]):
        files.append(tmp_path / str(number))
        files[-1].write_text(content, encoding="utf-8")
    game, rng, visited = launch(seed=SEED), random.Random(SEED), set()

    for number in range(EVENTS):
        random_event(game, rng, files)
        if rng.random() < 0.3:
            continue  # several events in one frame
        game.app.screen.is_visible = rng.random() < 0.2
        game.app.thinker.is_held = rng.random() < 0.2
        game.wait(rng.choice([0.016, 0.3, 1.0]), frames=1)
        visited.add(game.where)
        if number % 200 == 0:
            if match := game.scene.match:
                assert position_after(match.rules, match.position.moves) == match.position
            game.keys(*["escape"] * 6)
            assert game.where == "Menu"
            game.click(rng.choice([widget.name for widget in game.scene.widgets()]))
    assert len(visited) == SCENES
    assert not list(game.app.profile.store.folder.rglob("*.damaged-*"))
