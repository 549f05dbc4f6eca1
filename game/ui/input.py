"""Sorts pygame's events: some are for the window, some work everywhere, and the rest go to the front scene."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.records import text
from game.records.common import Record, RecordError
from game.records.files import read_file, read_text
from game.ui.draw.layout import Point
from game.ui.scenes.scene import ARROWS

if TYPE_CHECKING:
    from game.ui.app import App

DOUBLE_CLICK_SECONDS = 0.5
DOUBLE_CLICK_REACH = 8  # units
REPEATING_KEYS = {*ARROWS, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN}


class Input:
    def __init__(self, app: App) -> None:
        self._app = app
        self._held: set[int] = set()
        self._opening_click: tuple[float, Point] | None = None  # the last one that changed the scene

    def handle(self, event: pygame.Event) -> None:
        app = self._app
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                app.has_focus = event.type == pygame.WINDOWFOCUSGAINED
                self._held.clear()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                app.is_visible = False
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                app.is_visible = True
            case pygame.WINDOWLEAVE:
                app.pointer = None
            case pygame.MOUSEMOTION:
                app.pointer = self._point(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(self._point(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(self._point(event))
            case pygame.MOUSEWHEEL if event.y:
                app.scene.on_wheel(-event.y)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._held.discard(getattr(event, "scancode", 0))
            case pygame.DROPFILE:
                open_record(app, partial(read_file, Path(event.file)))

    def _point(self, event: pygame.Event) -> Point:
        """On a high-DPI screen, the surface has more pixels than the window has points."""
        window = self._app.window
        density = window.get_surface().width / max(1, window.size[0])
        return self._app.view.to_units((event.pos[0] * density, event.pos[1] * density))

    def _press(self, point: Point) -> None:
        app = self._app
        app.pointer = point
        if self._opening_click:
            when, where = self._opening_click
            if app.now - when < DOUBLE_CLICK_SECONDS and math.dist(point, where) < DOUBLE_CLICK_REACH:
                return  # the second half of a double click was not aimed at the new scene
        app.scene.press(point)

    def _release(self, point: Point) -> None:
        scene = self._app.scene
        scene.release(point)
        if self._app.scene is not scene:
            self._opening_click = self._app.now, point

    def _key_down(self, event: pygame.Event) -> None:
        app, key, modifiers = self._app, event.key, getattr(event, "mod", 0)
        if scancode := getattr(event, "scancode", 0):
            if scancode in self._held and key not in REPEATING_KEYS:
                return  # a held Enter must not run through scene after scene
            self._held.add(scancode)
        if key in REPEATING_KEYS:
            app.pointer = None
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            if key == pygame.K_c:
                copy_game(app)
            elif key == pygame.K_v:
                paste_game(app)
        elif app.scene.on_key(key):
            pass
        elif key == pygame.K_F1:
            app.go.help()
        elif key == pygame.K_F11:
            app.profile.change_setting("fullscreen", not app.settings.fullscreen)
        elif key == pygame.K_m:
            app.profile.change_setting("muted", not app.settings.muted)
            app.toasts.add("Sound off" if app.settings.muted else "Sound on", urgent=True)
        else:
            scene = app.scene
            scene.key(key, bool(modifiers & pygame.KMOD_SHIFT))
            if app.scene is not scene:
                app.pointer = None  # a parked mouse must not aim the next Enter


def copy_game(app: App) -> None:
    if app.scene.match:
        try:
            pygame.scrap.put_text(text.write(app.scene.match))
            app.toasts.add("Game copied as text", urgent=True)
        except pygame.error as error:
            app.toasts.add(f"Copying failed: {error}", urgent=True)


def paste_game(app: App) -> None:
    def read_clipboard() -> Record:
        try:
            return read_text(pygame.scrap.get_text())
        except (RecordError, pygame.error, UnicodeError) as error:
            raise RecordError(f"The clipboard: {error}") from None

    open_record(app, read_clipboard)


def open_record(app: App, read: Callable[[], Record]) -> None:
    try:
        record = read()
    except RecordError as error:
        app.toasts.add(str(error), urgent=True)
        return
    app.go.replay(record.match)
    for note in record.notes:
        app.toasts.add(note)
