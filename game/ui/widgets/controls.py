"""Controls that work alike with the mouse and the keyboard. Scenes make them afresh whenever they need them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import pygame
from pygame import FRect

from game.activity.view import Action
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import GAP, Point, beside, columns, index_at
from game.ui.draw.painter import CENTRE, LIP, RADIUS, Painter
from game.ui.draw.theme import mix

T = TypeVar("T")
W = TypeVar("W", bound="Widget")
ARROW_WIDTH = 36


class Widget:
    """A click counts when the button goes down and up on the same *part* of a widget."""

    name: str  # how the focus remembers it, whatever it says
    rect: FRect = FRect()
    enabled: bool = True
    hotkey: int | None = None
    is_silent: bool = False  # or has sounds of its own
    follows_drag: bool = False  # it is clicked wherever the pressed pointer goes

    def at(self: W, rect: FRect) -> W:
        self.rect = rect
        return self

    def part_at(self, point: Point) -> Hashable | None:
        return 0 if self.rect.collidepoint(point) else None

    def click(self, part: Any) -> None:
        pass

    def confirm(self) -> bool:
        """Handles Enter, while it has the focus. False leaves the key to the scene."""
        return False

    def arrow(self, right: int, down: int) -> bool:
        """Handles an arrow key, while it has the focus. False moves the focus instead."""
        return False

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        pass

    def draw_base(self, paint: Painter, colour: str, focused: bool) -> None:
        if focused:
            ring = self.rect.inflate(7, 7 + LIP).move(0, LIP / 2)
            paint.box(ring, paint.theme.backdrop, paint.theme.text, RADIUS + 3)
        paint.lip(self.rect, colour)
        paint.box(self.rect, colour)


@dataclass
class Button(Widget):
    name: str
    label: str
    action: Callable[[], object]
    hotkey: int | None = None
    enabled: bool = True
    primary: bool = False
    icon: str = ""  # shown in place of the label
    width: float | None = None  # in a row, where the others share what is left

    @staticmethod
    def of(action: Action) -> "Button":
        hotkey = pygame.key.key_code(action.key) if action.key else None
        return Button(action.name, action.label, action.do, hotkey, action.is_enabled, action.is_primary)

    def click(self, part: Any) -> None:
        self.action()

    def confirm(self) -> bool:
        self.action()
        return True

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        lit = hovered is not None
        if not self.enabled:
            colour = mix(theme.backdrop, theme.raised, 0.35)
            ink = mix(theme.backdrop, theme.muted, 0.8)
        elif self.primary:
            colour = mix(theme.accent, "#ffffff", 0.3 if lit else 0)
            ink = theme.ink
        else:
            colour = theme.hover if lit else theme.raised
            ink = theme.text
        self.draw_base(paint, colour, focused)
        if self.icon:
            paint.picture(f"art/{self.icon}", self.rect.center, 22, ink)
            return
        inner = self.rect.inflate(-14, 0)
        key = pygame.key.name(self.hotkey).upper() if self.hotkey else ""
        if len(key) == 1 and inner.w > 100:
            inner, badge = beside(inner, None, 20, gap=0)
            paint.text(
                key, badge, Size.SMALL, ink if self.primary or not self.enabled else theme.muted, CENTRE, Face.BOLD
            )
        paint.text(self.label, inner, _label_size(self.rect), ink, CENTRE, Face.DISPLAY)


@dataclass
class Choice(Widget, Generic[T]):
    """Steps through `options`, between two arrows."""

    name: str
    options: Sequence[T]
    value: T | None
    choose: Callable[[T], object]
    words: Callable[[T], str] = str
    wraps: bool = True
    enabled: bool = True
    placeholder: str = ""  # shown while no option is chosen

    def part_at(self, point: Point) -> Hashable | None:
        if not self.rect.collidepoint(point):
            return None
        return -1 if point[0] < self.rect.x + self.rect.w / 3 else 1

    def click(self, part: Any) -> None:
        # With no option chosen yet, the right arrow takes the first and the left arrow the last.
        index = self.options.index(self.value) + part if self.value in self.options else min(0, part)
        if self.wraps or 0 <= index < len(self.options):
            self.choose(self.options[index % len(self.options)])

    def arrow(self, right: int, down: int) -> bool:
        if right:
            Choice.click(self, right)
        return bool(right)

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        self.draw_base(paint, theme.raised if self.enabled else theme.panel, focused)
        left, middle, right = beside(self.rect, ARROW_WIDTH, None, ARROW_WIDTH, gap=0)
        if self.enabled:
            self._draw_arrow(paint, "left", left, hovered == -1, end=self.options[0])
            self._draw_arrow(paint, "right", right, hovered == 1, end=self.options[-1])
        words = self.placeholder if self.value is None else self.words(self.value)
        ink = theme.text if self.enabled else theme.muted
        paint.text(words, middle, min(Size.LARGE, _label_size(self.rect)), ink, CENTRE, Face.DISPLAY)

    def _draw_arrow(self, paint: Painter, icon: str, rect: FRect, is_hovered: bool, end: T) -> None:
        if is_hovered:
            paint.box(rect, paint.theme.hover)
        at_end = not self.wraps and self.value == end
        paint.picture(f"art/{icon}", rect.center, 18, paint.theme.accent, opacity=0.25 if at_end else 1)


class Segments(Choice[T]):
    """Shows all its options side by side."""

    def part_at(self, point: Point) -> Hashable | None:
        return index_at(columns(self.rect, len(self.options), gap=0), point)

    def click(self, part: Any) -> None:
        self.choose(self.options[part])

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        self.draw_base(paint, theme.raised, focused)
        for index, rect in enumerate(columns(self.rect.inflate(-6, -6), len(self.options), gap=0)):
            chosen = self.options[index] == self.value
            if chosen or hovered == index:
                paint.box(rect, theme.text if chosen else theme.hover, radius=RADIUS - 3)
            self.draw_option(paint, self.options[index], rect, theme.panel if chosen else theme.text)

    def draw_option(self, paint: Painter, option: T, rect: FRect, ink: str) -> None:
        paint.text(self.words(option), rect.inflate(-6, 0), Size.BODY, ink, CENTRE, Face.DISPLAY)


class Slider(Choice[T]):
    """Its words stand above its track."""

    follows_drag = True

    @property
    def _track(self) -> FRect:
        return FRect(self.rect.x + 10, self.rect.centery + 9, self.rect.w - 20, 0)

    def part_at(self, point: Point) -> Hashable | None:
        share = min(1.0, max(0.0, (point[0] - self._track.x) / self._track.w))
        return round(share * (len(self.options) - 1)) if self.rect.collidepoint(point) else None

    def click(self, part: Any) -> None:
        self.choose(self.options[part])

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        track = self._track
        assert self.value is not None
        if focused:
            paint.box(self.rect, theme.panel, theme.text, radius=8)
        paint.text(self.words(self.value), FRect(self.rect.x + 6, track.y - 26, self.rect.w - 8, 20), Size.SMALL)
        knob = track.x + track.w * self.options.index(self.value) / (len(self.options) - 1), track.y
        paint.line(track.topleft, track.topright, theme.hover, 5)
        paint.line(track.topleft, knob, theme.accent, 5)
        paint.line(knob, knob, theme.text, 12 if hovered is None else 15)


def _label_size(rect: FRect) -> Size:
    if rect.h >= 54:
        return Size.HEADING
    return Size.LARGE if rect.h >= 38 else Size.BODY


def in_row(area: FRect, *buttons: Button, gap: float = GAP) -> list[Button]:
    spots = beside(area, *(button.width for button in buttons), gap=gap)
    return [button.at(spot) for button, spot in zip(buttons, spots, strict=True)]


def switch(name: str, is_on: bool, choose: Callable[[bool], object]) -> Segments[bool]:
    return Segments(name, (False, True), is_on, choose, lambda value: "On" if value else "Off")
