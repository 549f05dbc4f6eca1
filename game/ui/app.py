"""The window and its one event loop."""

import sys
import time

import pygame

from game.players.worker import Thinker
from game.sitting.reviews import Reviews
from game.storage.profile import Profile
from game.ui.controller import Controllers
from game.ui.display import DisplayError
from game.ui.draw import art
from game.ui.draw.layout import View
from game.ui.draw.painter import Painter
from game.ui.draw.theme import theme_named
from game.ui.input import Input
from game.ui.routes import Routes
from game.ui.screen import Screen

TITLE = "Tic-Tac-Trio"
USUAL_SIZE = (1152, 720)
SMALLEST_SIZE = (640, 480)
FRAMES_PER_SECOND = 60
HIDDEN_FRAMES_PER_SECOND = 5
FADE_SECONDS = 0.2
RAW_CONTROLLER_EVENTS = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)


class App:
    def __init__(self, profile: Profile, verbose: bool = False, thinker: Thinker | None = None) -> None:
        self.profile = profile
        self.thinker = thinker or Thinker()
        self.window = _open_window()
        self.screen = Screen(profile.settings, View.fitting(self.window.get_surface().size))
        self._verbose = verbose
        self._fading: tuple[pygame.Surface, float] | None = None
        self._is_fullscreen = False
        self._apply_fullscreen()
        self._follower = None if thinker else Thinker(gives_way=True)  # A given thinker does all the thinking.
        self._reviews = Reviews(self.thinker, profile.store, self._follower)
        self.go = Routes(self.screen, self._fade, profile, self.thinker, self._reviews, self._log)
        self.controllers = Controllers()
        self._input = Input(self.window, self.screen, self.go, profile)

    def run(self) -> None:
        self.frame(0.0)
        self.thinker.start()
        if self._follower:
            self._follower.start()
        self.screen.speaker.start()
        self.controllers.start()
        self.thinker.speed_up()
        clock = pygame.Clock()
        last = time.perf_counter()
        while not self.go.has_quit:
            clock.tick(self.frame_rate)
            now = time.perf_counter()
            self.frame(now - last)
            last = now

    @property
    def frame_rate(self) -> int:
        return FRAMES_PER_SECOND if self.screen.is_visible else HIDDEN_FRAMES_PER_SECOND

    def frame(self, elapsed: float) -> None:
        screen = self.screen
        notices = self.profile.store.notices
        screen.advance(elapsed)
        events = pygame.event.get()  # first, since this is when the surface learns of a new size
        screen.view = View.fitting(self.window.get_surface().size)
        for event in (*events, *self.controllers.keys(events, screen.now)):
            if event.type in RAW_CONTROLLER_EVENTS:  # a drifting stick must not keep a still screen busy
                continue
            self._input.handle(event)
            screen.redraw()
        self._apply_fullscreen()
        self.thinker.poll()
        self._reviews.poll()
        self.go.opener.poll()
        self.go.scene.update()
        ambience = self.go.scene.ambience
        screen.speaker.follow(ambience.music, ambience.is_tense, screen.is_visible, elapsed)
        while notices:
            screen.toasts.add(notices.pop(0))
        if screen.toasts.update(screen.now):
            screen.redraw()
        if screen.is_visible and screen.must_draw:
            self.draw()
            self.window.flip()
        elif screen.is_visible:
            screen.speaker.look_for_device(elapsed)

    def draw(self) -> None:
        screen = self.screen
        surface = self.window.get_surface()
        screen.view = View.fitting(surface.size)
        screen.must_draw = False
        paint = Painter(surface, screen.view, theme_named(screen.settings.theme))
        ambience = self.go.scene.ambience
        surface.blit(art.backdrop(surface.size, screen.view, paint.theme, ambience.look, ambience.veil))
        self.go.scene.render(paint)
        if self._fading:
            old, started = self._fading
            if (left := 1 - (screen.now - started) / FADE_SECONDS) > 0 and old.size == surface.size:
                old.set_alpha(round(254 * left))
                surface.blit(old)
            else:
                self._fading = None
        screen.toasts.draw(paint, self.go.scene.notice_area())

    def _fade(self) -> None:
        """Let what is on the screen now fade into what is drawn next."""
        if self.screen.now and not self.screen.settings.reduced_motion:
            self._fading = self.window.get_surface().copy(), self.screen.now
            self.screen.redraw(FADE_SECONDS)

    def _log(self, line: str) -> None:
        if self._verbose:
            print(line, file=sys.stderr, flush=True)

    def _apply_fullscreen(self) -> None:
        if self.screen.settings.fullscreen == self._is_fullscreen:
            return
        self._is_fullscreen = self.screen.settings.fullscreen
        try:
            if self._is_fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        except pygame.error:
            self.screen.toasts.add("This display has no full screen.")

    def close(self) -> None:
        for scene in self.go.scenes:
            scene.close()
        self.thinker.close()
        if self._follower:
            self._follower.close()
        self.screen.speaker.close()
        self.window.destroy()


def _open_window() -> pygame.Window:
    desktop = pygame.display.get_desktop_sizes()[0]
    # The usual size suits a 1080p desktop. It grows on a denser one, and shrinks to fit a small one.
    zoom = min(max(1.0, desktop[1] / 1080), 0.9 * desktop[0] / USUAL_SIZE[0], 0.85 * desktop[1] / USUAL_SIZE[1])
    size = [max(least, round(side * zoom)) for side, least in zip(USUAL_SIZE, SMALLEST_SIZE, strict=True)]
    try:
        window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        window.minimum_size = SMALLEST_SIZE
        window.get_surface()
    except pygame.error as error:
        raise DisplayError(f"the window cannot be opened: {error}") from None
    theme = theme_named("")
    window.set_icon(art.picture("art/icon", 64, theme.seats[0], theme.ink))
    pygame.key.stop_text_input()  # or an input method swallows the letter keys
    pygame.key.set_repeat(300, 70)
    return window
