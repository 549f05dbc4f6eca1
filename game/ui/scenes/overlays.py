"""Small scenes over a dimmed one: a question, and the list of keys."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.draw.fonts import Face
from game.ui.draw.layout import beside, columns, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Widget

DIMMING = 200  # of 255
KEYS = {
    "Everywhere": {
        "Arrows, Tab": "Move about",
        "Enter, Space": "Place, or press",
        "Esc": "Go back",
        "Ctrl+C": "Copy the game as text",
        "Ctrl+V": "Open a pasted game",
        "M": "Mute",
        "F11": "Full screen",
        "F1": "This list",
    },
    "In a game": {"H": "Hint", "W": "Why that move?", "T": "Show threats", "U": "Undo", "R": "Restart"},
    "In a replay": {"Home, End": "First or last move", "P": "Play by itself", "N": "Move numbers", "R": "Review"},
}
LINES = 11  # in each column


class Overlay(Scene):
    size: tuple[float, float]

    def __init__(self, screen: Screen, go: Ways, below: Scene) -> None:
        super().__init__(screen, go)
        self._below = below
        self._dimmed: pygame.Surface | None = None

    @property
    def inside(self) -> FRect:
        return self.screen.view.centred(*self.size).inflate(-48, -40)

    def draw(self, paint: Painter) -> None:
        if self._dimmed is None or self._dimmed.size != paint.surface.size:
            self._dimmed = paint.surface.copy()
            self._below.render(paint.onto(self._dimmed, (0, 0)), active=False)
            veil = pygame.Surface(self._dimmed.size)
            veil.fill(paint.theme.backdrop)
            veil.set_alpha(DIMMING)
            self._dimmed.blit(veil)
        paint.surface.blit(self._dimmed)
        paint.box(self.screen.view.centred(*self.size), paint.theme.panel, paint.theme.hover, radius=20)


class QuestionScene(Overlay):
    size = (460, 200)

    def __init__(
        self, screen: Screen, go: Ways, below: Scene, question: str, answer: str, action: Callable[[], object]
    ) -> None:
        super().__init__(screen, go, below)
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
    size = (700, 510)

    def widgets(self) -> list[Widget]:
        return [Button("Close", stack(self.inside, None, 44)[1].inflate(-380, 0), self.back, primary=True)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        title, table, _ = stack(self.inside, 44, None, 50)
        paint.heading("Keys", title, 32, align=CENTRE)
        sides = [rows(side, LINES, gap=0) for side in columns(table, 2, gap=16)]
        paint.note("Cells are named by row, then column.", sides[0][-1])
        for number, (group, meanings) in enumerate(KEYS.items()):
            lines = sides[min(1, number)]
            paint.heading(group, lines.pop(0), 20, paint.theme.accent)
            for keys, meaning in meanings.items():
                key_area, meaning_area = beside(lines.pop(0), 116, None)
                paint.text(keys, key_area, face=Face.BOLD)
                paint.note(meaning, meaning_area, 17)
