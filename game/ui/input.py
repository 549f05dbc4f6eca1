"""Sorts pygame's events: some are for the window, some work everywhere, and the rest go to the front scene."""

from pathlib import Path

import pygame

from game.storage.profile import Profile
from game.ui.clipboard import copy_game
from game.ui.double_press import DoublePressGuard
from game.ui.draw.layout import Point
from game.ui.routes import Routes
from game.ui.scenes.overlays import HelpScene
from game.ui.scenes.scene import ARROWS, CONFIRM_KEYS
from game.ui.screen import Screen

ASCII = 128
REPEATING_KEYS = {*ARROWS, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE}
KEYPAD = {
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_7: pygame.K_HOME,
    pygame.K_KP_1: pygame.K_END,
    pygame.K_KP_9: pygame.K_PAGEUP,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
}


class Input:
    def __init__(self, window: pygame.Window, screen: Screen, go: Routes, profile: Profile) -> None:
        self._window = window
        self._screen = screen
        self._go = go
        self._profile = profile
        self._held: set[int] = set()
        self._guard = DoublePressGuard(go)

    def handle(self, event: pygame.Event) -> None:
        screen = self._screen
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._quit()
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                screen.has_focus = event.type == pygame.WINDOWFOCUSGAINED
                self._held.clear()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                screen.is_visible = False
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                screen.is_visible = True
            case pygame.WINDOWLEAVE:
                screen.pointer = None
            case pygame.MOUSEMOTION:
                screen.pointer = self._point(event.pos)
                self._go.scene.drag(screen.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(self._point(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._go.scene.release(self._point(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                self._go.scene.on_wheel(-event.y)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.TEXTINPUT:
                self._go.scene.on_text(event.text)
            case pygame.TEXTEDITING:
                self._go.scene.on_composing(event.text)
            case pygame.KEYUP:
                self._held.discard(getattr(event, "scancode", 0))
            case pygame.DROPFILE:
                self._go.opener.open(Path(event.file), screen.pointer or self._point_of_drop())

    def _quit(self) -> None:
        """A window that is closed while it is minimised comes back if it has a question."""
        self._go.quit()
        if not (self._go.has_quit or self._screen.is_visible):
            self._window.restore()

    def _point_of_drop(self) -> Point:
        """A drop says nothing of where it was, and the window hears no motion while another program drags."""
        x, y = pygame.mouse.get_pos(desktop=True)
        left, top = self._window.position
        return self._point((x - left, y - top))

    def _point(self, spot: Point) -> Point:
        """On a high-DPI screen, the surface has more pixels than the window has points."""
        window = self._window
        density = window.get_surface().width / max(1, window.size[0])
        return self._screen.view.to_units((spot[0] * density, spot[1] * density))

    def _press(self, point: Point) -> None:
        self._screen.pointer = point
        if self._guard.admits(point):
            self._go.scene.press(point)

    def _key_down(self, event: pygame.Event) -> None:
        screen = self._screen
        key = event.key
        modifiers = getattr(event, "mod", 0)
        if not self._go.scene.takes_text:
            key = KEYPAD.get(key, key)
        if scancode := getattr(event, "scancode", 0):
            if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and not 0 < key < ASCII:
                key = pygame.K_a + scancode - pygame.KSCAN_A  # a layout without Latin letters: go by where the key lies
            if scancode in self._held and key not in REPEATING_KEYS:
                return  # a held Enter must not run through scene after scene
            self._held.add(scancode)
        if key not in CONFIRM_KEYS:
            self._guard.forget()
        elif not self._guard.admits(None):
            return
        if key in REPEATING_KEYS:
            screen.pointer = None
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            if key == pygame.K_c and self._go.scene.match:
                screen.toasts.add(copy_game(self._go.scene.match), urgent=True)
            elif key == pygame.K_v:
                self._go.scene.paste()
        elif self._go.scene.on_key(key):
            pass
        elif key == pygame.K_F1 and isinstance(self._go.scene, HelpScene):
            self._go.back()
        elif key == pygame.K_F1:
            self._go.push(HelpScene(self._go))
        elif key == pygame.K_F11:
            self._profile.change_setting("fullscreen", not screen.settings.fullscreen)
        elif key == pygame.K_m:
            self._profile.change_setting("muted", not screen.settings.muted)
            screen.toasts.add("Sound off" if screen.settings.muted else "Sound on", urgent=True)
        else:
            scene = self._go.scene
            scene.key(key, bool(modifiers & pygame.KMOD_SHIFT))
            if self._go.scene is not scene:
                screen.pointer = None  # a parked mouse must not aim the next Enter
