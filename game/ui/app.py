"""The window and its one event loop."""

import random
import sys
import time

import pygame

from game.storage.profile import Profile
from game.ui.audio.speaker import Speaker
from game.ui.display import DisplayError
from game.ui.draw import art
from game.ui.draw.layout import Point, View
from game.ui.draw.painter import Painter
from game.ui.draw.theme import theme_named
from game.ui.input import Input
from game.ui.routes import Routes
from game.ui.scenes.scene import Scene
from game.ui.toasts import Toasts
from game.worker import Thinker

TITLE = "Tic-Tac-Trio"
USUAL_SIZE, SMALLEST_SIZE = (1152, 720), (640, 480)
FRAMES_PER_SECOND = 60
FADE_SECONDS = 0.2


class App:
    """Holds the scenes, front one last, and all that they share."""

    def __init__(
        self, profile: Profile, rng: random.Random, verbose: bool = False, thinker: Thinker | None = None
    ) -> None:
        self.profile = profile
        self.settings = profile.settings
        self.rng = rng
        self.thinker = thinker or Thinker()
        self.speaker = Speaker()
        self.toasts = Toasts()
        self.go = Routes(self)
        self.now = 0.0
        self.pointer: Point | None = None  # None while the keyboard is in use
        self.has_focus = True
        self.is_visible = True
        self.is_running = True
        self._verbose = verbose
        self._input = Input(self)
        self._moving_until = 0.0
        self._must_draw = True
        self._fading: tuple[pygame.Surface, float] | None = None

        self.window = _open_window()
        self.view = View.fitting(self.window.get_surface().size)
        self._is_fullscreen = False
        self._apply_fullscreen()
        self.scenes: list[Scene] = [self.go.menu()]
        self.scene.enter()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def run(self) -> None:
        self.frame(0.0)
        self.thinker.start()
        self.speaker.start()
        self.thinker.speed_up()
        clock, last = pygame.Clock(), time.perf_counter()
        while self.is_running:
            clock.tick(FRAMES_PER_SECOND)
            now = time.perf_counter()
            self.frame(now - last)
            last = now

    def frame(self, elapsed: float) -> None:
        was_moving = self.now <= self._moving_until  # so that an animation's last frame is drawn too
        self.now += elapsed
        events = pygame.event.get()  # first, since this is when the surface learns of a new size
        self.view = View.fitting(self.window.get_surface().size)
        for event in events:
            self._input.handle(event)
            self.redraw()
        self._apply_fullscreen()
        self.thinker.poll()
        self.scene.update()
        while self.profile.store.notices:
            self.toasts.add(self.profile.store.notices.pop(0))
        if self.toasts.update(self.now):
            self.redraw()
        if self.is_visible and (self._must_draw or was_moving):
            self.draw()
            self.window.flip()

    def draw(self) -> None:
        surface, theme = self.window.get_surface(), theme_named(self.settings.theme)
        self.view = View.fitting(surface.size)
        paint = Painter(surface, self.view, theme)
        self._must_draw = False
        surface.blit(art.backdrop(surface.size, theme))
        self.scene.render(paint)
        if self._fading:
            old, started = self._fading
            if (left := 1 - (self.now - started) / FADE_SECONDS) > 0 and old.size == surface.size:
                old.set_alpha(round(254 * left))
                surface.blit(old)
            else:
                self._fading = None
        self.toasts.draw(paint)

    def redraw(self, seconds: float = 0.0) -> None:
        """Draw the next frame, and all those of the next `seconds`. A still screen is not drawn at all."""
        self._must_draw = True
        if seconds:
            self._moving_until = max(self._moving_until, self.now + seconds)

    def show(self, *scenes: Scene, fade: bool = True) -> None:
        self.scene.leave()
        self.scenes = list(scenes)
        if fade and not self.settings.reduced_motion and self.now:
            self._fading = self.window.get_surface().copy(), self.now
        self.redraw(FADE_SECONDS)
        self.scene.enter()

    def push(self, scene: Scene) -> None:
        self.show(*self.scenes, scene)

    def swap(self, scene: Scene, fade: bool = True) -> None:
        self.show(*self.scenes[:-1], scene, fade=fade)

    def pop(self) -> None:
        self.show(*self.scenes[:-1])

    def play_sound(self, name: str) -> None:
        self.speaker.play(name, self.settings)

    def log(self, line: str) -> None:
        if self._verbose:
            print(line, file=sys.stderr, flush=True)

    def _apply_fullscreen(self) -> None:
        if self.settings.fullscreen == self._is_fullscreen:
            return
        self._is_fullscreen = self.settings.fullscreen
        try:
            if self._is_fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        except pygame.error:
            self.toasts.add("This display has no full screen.")

    def quit(self) -> None:
        self.is_running = False

    def close(self) -> None:
        self.thinker.close()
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
    window.set_icon(art.picture("art/marker-a", 64, theme.seats[0], theme.ink))
    pygame.key.set_repeat(300, 70)
    return window
