"""Works the real window through posted events and a clock of its own."""

import time
from datetime import date
from unittest.mock import patch

import pygame

from game.activity.activity import Activity
from game.arcade.records import Arcade
from game.core.rank import Standing
from game.storage.profile import Profile
from game.storage.results import Ranks
from game.storage.store import Store
from game.system.folders import data_folder
from game.ui.app import App
from game.ui.display import start_pygame
from game.ui.double_press import DOUBLE_PRESS_SECONDS
from game.ui.draw.painter import Painter
from game.ui.scenes.arcade.choosing import open_arcade
from game.ui.scenes.at_table import TableScene
from game.ui.scenes.form import FormScene
from game.ui.scenes.scene import CONFIRM_KEYS, Scene
from game.ui.scenes.starting import play_on
from tests.helpers import InlineThinker

TODAY = date(2030, 1, 1)
PATIENCE = 60  # seconds; only a stuck window comes near it


class Driver:
    def __init__(self, thinker=None, seed=1, today=TODAY, **choices):
        start_pygame()
        profile = Profile(Store(data_folder()), lambda: today, seed)
        vars(profile.choices).update(choices)
        self.app = App(profile, thinker=thinker or InlineThinker())
        self._last_key = None
        pygame.event.clear()
        self.resize(800, 600)

    @property
    def scene(self):
        return self.app.go.scene

    @property
    def where(self):
        """The front scene, or the activity that it shows."""
        return short_name(type(getattr(self.scene, "activity", self.scene)))

    @property
    def activity(self):
        return self.scene.activity

    @property
    def view(self):
        return self.activity.view()

    @property
    def board(self):
        return getattr(self.scene, "table", self.scene).board

    @property
    def moves(self):
        return self.scene.match.position.moves

    @property
    def toasts(self):
        return " ".join(text for text, _ in self.app.screen.toasts.queue)

    @property
    def default_answer(self):
        """The label of the one green button, which must also have the focus."""
        (green,) = (button for button in self.scene.widgets() if button.primary)
        assert green.name == self.scene.focus
        return green.label

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def wait(self, seconds=0.6, frames=2):
        for _ in range(frames):
            self.app.frame(seconds / frames)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"stuck in {self.where}"
            self.wait()

    def resize(self, *size):
        self.app.window.size = size
        self.wait(0.01)

    def keys(self, *names, mod=0):
        """Each is meant, so two Enters in a row are too far apart to be a double one."""
        for name in names:
            key = pygame.key.key_code(name)
            if key in CONFIRM_KEYS and self._last_key in CONFIRM_KEYS:
                self.app.screen.advance(DOUBLE_PRESS_SECONDS)
            self._last_key = key
            self.post(pygame.KEYDOWN, key=key, mod=mod)
            self.post(pygame.KEYUP, key=key, mod=mod)
            self.wait(0.01, frames=1)

    def click_at(self, point, release_at=None, button=1):
        view = self.app.screen.view
        self.post(pygame.MOUSEBUTTONDOWN, pos=view.to_pixels(point), button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=view.to_pixels(release_at or point), button=button)
        self.wait(0.01, frames=1)

    def widget(self, name):
        """By its name, or else by the label that a player sees."""
        widgets = self.scene.widgets()
        named = [widget for widget in widgets if widget.name == name.lower() or widget.name == name]
        if isinstance(self.scene, FormScene) and name in (labels := list(self.scene.fields())):
            return widgets[labels.index(name)]
        return (named or [widget for widget in widgets if getattr(widget, "label", "") == name])[0]

    def click(self, *names, across=0.5):
        for name in names:
            if any(name.lower() in (one.name, one.label.lower()) for one in self.scene.hidden_buttons()):
                self.click("more")
            rect = self.widget(name).rect
            self.click_at((rect.x + across * rect.w, rect.centery))
            self.wait()

    def click_cell(self, cell):
        self.click_at(self.widget("board").centre(cell))

    def key_cell(self, cell):
        row, col = self.board.cursor
        self.keys(*["down"] * (cell[0] - row), *["up"] * (row - cell[0]))
        self.keys(*["right"] * (cell[1] - col), *["left"] * (col - cell[1]), "return")

    def await_turn(self):
        self.wait_until(lambda: self.where not in ("Play", "Stage") or self.scene.match.awaits_person)

    def play_to_the_end(self, place, choose=lambda position: position.legal_moves()[0]):
        self.await_turn()
        while self.where in ("Play", "Stage"):
            place(choose(self.scene.match.position))
            self.await_turn()

    def open_arcade(self, run):
        with self.app.profile.store.editing(Arcade) as arcade:
            arcade.run = run
        open_arcade(self.app.go, self.app.profile)

    def play_on(self, match):
        play_on(self.app.go, self.app.profile, match)

    def written(self):
        """All the text on the screen."""
        lines = []
        with patch.object(Painter, "put_text", lambda _paint, line, *_: lines.append(line)):
            self.app.draw()
        return " ".join(lines).replace("\u00a0", " ")

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.keys("v", mod=pygame.KMOD_LCTRL)


def at_rank_two(game, mode):
    """A newcomer's rank cannot fall."""
    with game.app.profile.store.editing(Ranks) as ranks:
        ranks.modes[mode.name] = Standing(2)
    return game


def short_name(kind):
    names = {"FreeGame": "Play", "StageGame": "Stage"}
    return names.get(kind.__name__) or kind.__name__.removesuffix("Scene").removesuffix("Exercise")


def screen_names():
    """Names all that the window can show: each scene and activity on which no other builds."""

    def leaves(kind):
        below = [] if kind is TableScene else kind.__subclasses__()
        return {leaf for child in below for leaf in leaves(child)} or {kind}

    return set(map(short_name, (leaves(Scene) | leaves(Activity)) - {TableScene}))
