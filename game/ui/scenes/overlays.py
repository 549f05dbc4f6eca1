"""Small scenes over a dimmed one: a question, and the list of keys."""

import textwrap
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.core.modes import MARKERS
from game.core.rules import Rules
from game.system.plain import plain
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
    "In a game": {
        "H": "Hint",
        "W": "Why that move?",
        "T": "Show threats",
        "U": "Undo",
        "R": "Restart",
        "L": "Open it in the lab",
    },
    "In a replay": {"Home, End": "First or last move", "P": "Play by itself", "N": "Move numbers", "R": "Review"},
}
LINES = 12  # in each column


class Overlay(Scene):
    size: tuple[float, float]

    def __init__(self, screen: Screen, go: Ways, below: Scene) -> None:
        super().__init__(screen, go)
        self._below, self.look = below, below.look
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
    size = (520, 220)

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


class RunFileScene(QuestionScene):
    """Asks before a saved game runs a bot's file. Enter alone declines."""

    def __init__(self, screen: Screen, go: Ways, below: Scene, file: str, action: Callable[[], object]) -> None:
        super().__init__(screen, go, below, "", "Run it", action)
        self.focus = "Cancel"
        self._file = plain(file)

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        question, path, _ = stack(self.inside, 52, None, 48)
        paint.text("This game is against a bot. Run its file, if you trust it?", question, 19, align=CENTRE)
        pieces = textwrap.wrap(self._file, 56)[-3:]
        for piece, line in zip(pieces, rows(path, len(pieces), gap=0), strict=False):
            paint.note(piece, line, 15, CENTRE)


class SeatScene(Overlay):
    """Asks where a bot should sit, when its file was not dropped on a seat."""

    size = QuestionScene.size

    def __init__(
        self, screen: Screen, go: Ways, below: Scene, name: str, rules: Rules, seat: Callable[[int], object]
    ) -> None:
        super().__init__(screen, go, below)
        self._name, self._letters, self._seat = name, MARKERS[rules.players], seat
        self.focus = f"Seat {self._letters[1]}"

    def widgets(self) -> list[Widget]:
        no, *spots = columns(stack(self.inside, None, 48)[1], 1 + len(self._letters), gap=12)
        seats = enumerate(zip(self._letters, spots, strict=True))
        return [
            Button("Cancel", no, self.back),
            *(
                Button(f"Seat {letter}", spot, partial(self._take, seat), primary=True)
                for seat, (letter, spot) in seats
            ),
        ]

    def _take(self, seat: int) -> None:
        self.back()
        self._seat(seat)

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        question, warning, _ = stack(self.inside, None, 44, 48)
        paint.text(f"Which seat should {self._name} take?", question, 21, align=CENTRE)
        paint.note("It will run like any program of yours, so seat only code that you trust.", warning, align=CENTRE)


class MoreScene(Overlay):
    """What the menu need not show at first sight."""

    size = (340, 376)

    def widgets(self) -> list[Widget]:
        go = self.go
        places = {"My record": go.record, "Games": go.games, "Settings": go.settings, "Keys": go.help, "Quit": go.quit}
        *spots, back = rows(self.inside, len(places) + 1, gap=10)
        return [
            *(
                Button(label, spot, partial(self._leave_for, place))
                for (label, place), spot in zip(places.items(), spots, strict=True)
            ),
            Button("Back", back, self.back, primary=True),
        ]

    def _leave_for(self, place: Callable[[], None]) -> None:
        self.back()
        place()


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
