"""Small scenes over a dimmed one: a question, a list of buttons, and the list of keys."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from game.ui.ambience import Ambience
from game.ui.draw import art
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import beside, columns, foot_of, head_of, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.scene import Action, Navigator, Scene
from game.ui.widgets.controls import Button, Widget, in_row

DIMMING = 0.72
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
        "P": "Pause",
        "H, U": "Hint, undo",
        "T": "Show threats",
        "R": "Review",
        "E": "Give up, or offer a draw",
        "L": "The lab, if help is allowed",
    },
    "In a review": {
        "Home, End": "First or last move",
        "P": "Play by itself",
        "W": "Tricky's search",
        "L": "The lab, if help is allowed",
    },
}
CONTROLLER = "On a controller, A is Enter, B is Esc, and the shoulders are Tab. X hints, Y reviews, Start pauses."
LINES = 12  # in each column


class Overlay(Scene):
    size: tuple[float, float]

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._below = go.scene
        self._dimmed: pygame.Surface | None = None

    @property
    def ambience(self) -> Ambience:
        return self._below.ambience

    @property
    def inside(self) -> FRect:
        return self.screen.view.centred(*self.size).inflate(-48, -40)

    def closing(self, action: Action) -> Action:
        """For a button that closes the overlay, and then acts."""

        def close_and_act() -> None:
            self.back()
            action()

        return close_and_act

    def draw(self, paint: Painter) -> None:
        if self._dimmed is None or self._dimmed.size != paint.surface.size:
            self._dimmed = paint.surface.copy()
            self._below.render(paint.onto(self._dimmed, (0, 0)), active=False)
            self._dimmed = art.veiled(self._dimmed, paint.theme.backdrop, DIMMING)
        paint.surface.blit(self._dimmed)
        paint.plate(self.screen.view.centred(*self.size), paint.theme.hover, radius=20)


class QuestionScene(Overlay):
    """Its default is always the way back, so that a stray Enter loses nothing."""

    size = (520, 220)
    focus = "cancel"

    def __init__(
        self,
        go: Navigator,
        question: str,
        answer: str,
        action: Action,
        *others: tuple[str, Action],
        way_back: str = "Cancel",
    ) -> None:
        super().__init__(go)
        self._question = question
        self._answers = (*others, (answer, action))
        self._way_back = way_back

    def widgets(self) -> list[Widget]:
        cancel = Button("cancel", self._way_back, self.back, primary=True)
        answers = (Button(answer, answer, self.closing(action)) for answer, action in self._answers)
        return [*in_row(foot_of(self.inside, 48), cancel, *answers, gap=12)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        paint.text(self._question, head_of(self.inside, self.inside.h - 56), Size.LARGE, align=CENTRE)


class ButtonsScene(Overlay):
    """What a scene need not show at first sight. Each of its buttons closes it first."""

    focus = "back"

    def __init__(self, go: Navigator, title: str, buttons: Sequence[Button], way_back: str = "Back") -> None:
        super().__init__(go)
        self._title = title
        self._buttons = [
            Button("back", way_back, self.back, pygame.K_p, primary=True),
            *(replace(button, action=self.closing(button.action), primary=False) for button in buttons),
        ]
        self.size = 340, 84 + 50 * len(self._buttons)

    def widgets(self) -> list[Widget]:
        spots = rows(foot_of(self.inside, self.inside.h - 54), len(self._buttons), gap=10)
        return list(map(Button.at, self._buttons, spots))

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        paint.heading(self._title, head_of(self.inside, 42), Size.HEADING, align=CENTRE)


class HelpScene(Overlay):
    size = (700, 510)

    def widgets(self) -> list[Widget]:
        return [Button("close", "Close", self.back, primary=True).at(foot_of(self.inside, 44).inflate(-380, 0))]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        title, body, _ = stack(self.inside, 44, None, 50)
        paint.heading("Keys", title, Size.HEADING, align=CENTRE)
        sides = [rows(side, LINES, gap=0) for side in columns(body, 2, gap=16)]
        paint.note(CONTROLLER, sides[0][-3].union(sides[0][-1]))
        for number, (group, meanings) in enumerate(KEYS.items()):
            lines = sides[min(1, number)]
            paint.heading(group, lines.pop(0), Size.LARGE, paint.theme.accent)
            for keys, meaning in meanings.items():
                key_area, meaning_area = beside(lines.pop(0), 116, None)
                paint.text(keys, key_area, face=Face.BOLD)
                paint.note(meaning, meaning_area, Size.BODY)
