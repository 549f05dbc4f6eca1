"""Small scenes over a dimmed one: a question, and the list of keys."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ui.fonts import Face
from game.ui.layout import beside, columns, rows, stack
from game.ui.painter import CENTRE, RIGHT, Painter
from game.ui.scene import Scene
from game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.ui.app import App

DIMMING = 200  # of 255
KEYS = {
    "Arrows, Tab": "Move the cursor or the focus",
    "Enter, Space": "Place a marker, press a button",
    "Esc": "Go back",
    "H, W": "A hint; why did the computer play that?",
    "T": "Show the cells that would win at once",
    "U, R": "Undo; restart, retry or review",
    "F, S": "Finish a dead game; skip the tips",
    "Home, End, P, N": "In a replay: jump, autoplay, move numbers",
    "Ctrl+C, Ctrl+V": "Copy the game as text; open a pasted one",
    "M": "Mute",
    "F11, F1": "Full screen; this list",
}


class Overlay(Scene):
    size: tuple[float, float]

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._below = app.scene
        self._dimmed: pygame.Surface | None = None

    @property
    def inside(self) -> FRect:
        return self.app.stage.centred(*self.size).inflate(-48, -40)

    def draw(self, paint: Painter) -> None:
        if self._dimmed is None or self._dimmed.size != paint.surface.size:
            self._dimmed = paint.surface.copy()
            self._below.render(paint.onto(self._dimmed, (0, 0)), active=False)
            veil = pygame.Surface(self._dimmed.size)
            veil.fill(paint.theme.backdrop)
            veil.set_alpha(DIMMING)
            self._dimmed.blit(veil)
        paint.surface.blit(self._dimmed)
        paint.box(self.app.stage.centred(*self.size), paint.theme.panel, paint.theme.hover, radius=20)


class QuestionScene(Overlay):
    size = (460, 200)

    def __init__(self, app: App, question: str, answer: str, action: Callable[[], object]) -> None:
        super().__init__(app)
        self._question, self._answer, self._action = question, answer, action
        self.focus = answer

    def widgets(self) -> list[Widget]:
        no, yes = columns(stack(self.inside, None, 48)[1], 2, gap=12)
        return [Button("Cancel", no, self.back), Button(self._answer, yes, self._agree, primary=True)]

    def _agree(self) -> None:
        self.back()
        self._action()

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        paint.text(self._question, stack(self.inside, None, 48)[0], 21, align=CENTRE)


class HelpScene(Overlay):
    size = (620, 520)

    def widgets(self) -> list[Widget]:
        return [Button("Close", stack(self.inside, None, 44)[1].inflate(-380, 0), self.back, primary=True)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        title, table, _ = stack(self.inside, 44, None, 50)
        paint.heading("Keys", title, 32, align=CENTRE)
        for (keys, meaning), row in zip(KEYS.items(), rows(table, len(KEYS), gap=0), strict=True):
            left, right = beside(row, 170, None, gap=20)
            paint.text(keys, left, 17, paint.theme.accent, RIGHT, Face.BOLD)
            paint.text(meaning, right)
