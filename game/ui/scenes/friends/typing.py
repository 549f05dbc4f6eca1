"""A line of text to type: a name, or a link."""

import string
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import pygame

from game.records.common import RecordError
from game.system.plain import plain
from game.ui.clipboard import pasted_text
from game.ui.draw.fonts import Size
from game.ui.draw.layout import foot_of, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.overlays import Overlay
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Button, Widget, in_row

PASSED_ON = (
    pygame.K_RETURN,
    pygame.K_KP_ENTER,
    pygame.K_ESCAPE,
    pygame.K_TAB,
    pygame.K_LEFT,
    pygame.K_RIGHT,
    pygame.K_F11,
)
SHOWN_LETTERS = 56
WHEEL = string.ascii_lowercase + string.ascii_uppercase + string.digits + " -_.:/#"  # for those with no keyboard


@dataclass(frozen=True)
class Prompt:
    question: str
    start: str
    longest: int
    read: Callable[[str], str]  # raises ValueError, with words for the user
    take: Callable[[str], object]
    nobody: str = ""  # the label of a button that answers with no text


class TypingScene(Overlay):
    size = (620, 250)
    focus = "ok"
    takes_text = True

    def __init__(self, go: Navigator, prompt: Prompt) -> None:
        super().__init__(go)
        self._prompt, self.text, self._fault = prompt, prompt.start, ""
        self._is_untouched = True  # the first letter replaces what was offered
        self._draft = ""

    def enter(self) -> None:
        pygame.key.start_text_input()

    def leave(self) -> None:
        pygame.key.stop_text_input()

    def on_text(self, typed: str) -> None:
        self.text = (typed if self._is_untouched else self.text + typed)[: self._prompt.longest]
        self._is_untouched, self._fault, self._draft = False, "", ""

    def on_composing(self, draft: str) -> None:
        if draft:
            self.on_text("")
        self._draft = plain(draft)

    def paste(self) -> None:
        with suppress(RecordError):
            self.on_text(plain(pasted_text()[: 10 * self._prompt.longest]))

    def on_key(self, key: int) -> bool:
        """Letters are for the text, and work no button."""
        if self._draft:
            return True  # every key is the input method's
        if key == pygame.K_BACKSPACE:
            self.text = self.text[:-1]
            self.on_text("")
        elif key in (pygame.K_UP, pygame.K_DOWN):
            turned = WHEEL[(WHEEL.find(self.text[-1:] or "#") + (1 if key == pygame.K_DOWN else -1)) % len(WHEEL)]
            self.text = self.text[:-1]
            self.on_text(turned)
        return key not in PASSED_ON

    def _answer(self, text: str, read: Callable[[str], str]) -> None:
        try:
            answer = read(text)
        except ValueError as error:
            self._fault = str(error)
            return
        self.back()
        self._prompt.take(answer)

    def widgets(self) -> list[Widget]:
        prompt = self._prompt
        nobody = [Button("nobody", prompt.nobody, lambda: self._answer("", str))] if prompt.nobody else []
        ok = Button("ok", "OK", lambda: self._answer(self.text, prompt.read), primary=True)
        erase = Button("erase", "Erase", partial(self.on_key, pygame.K_BACKSPACE), icon="left", width=46)
        add = Button("add", "Add a letter", partial(self.on_text, WHEEL[0]), icon="right", width=46)
        return [*in_row(foot_of(self.inside, 46), Button("cancel", "Cancel", self.back), *nobody, erase, add, ok)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        theme, (question, line, fault, _) = paint.theme, stack(self.inside, 40, 54, None, 46)
        paint.heading(self._prompt.question, question, Size.HEADING, align=CENTRE)
        paint.box(line, theme.backdrop, theme.accent)
        ink = theme.muted if self._is_untouched else theme.text
        shown = f"{self.text}[{self._draft}]" if self._draft else f"{self.text}_"
        paint.text(shown[-SHOWN_LETTERS:], line.inflate(-24, -20), Size.LARGE, ink, CENTRE)
        pygame.key.set_text_input_rect(paint.pixels(line))
        words = self._fault or "With no keyboard, up and down turn the last letter."
        paint.text(words, fault, Size.BODY, theme.danger if self._fault else theme.muted, CENTRE)
