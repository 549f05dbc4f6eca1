"""Keeps the second half of a double click or a double Enter from whatever the first half has brought up."""

import math
from typing import NamedTuple

from game.ui.draw.layout import Point
from game.ui.scenes.scene import Navigator, Scene

DOUBLE_PRESS_SECONDS = 0.5
DOUBLE_CLICK_REACH = 8  # units


class Press(NamedTuple):
    time: float
    point: Point | None  # A key has none.
    target: tuple[Scene, str | None]  # The scene, and the name of the widget that was pressed.

    def repeats(self, first: "Press") -> bool:
        """Whether the hand did the same thing again, too soon to have seen what came of the first press."""
        if self.time - first.time >= DOUBLE_PRESS_SECONDS:
            return False
        if self.point and first.point:
            return math.dist(self.point, first.point) < DOUBLE_CLICK_REACH
        return self.point == first.point


class DoublePressGuard:
    """One widget may be pressed as quickly as the player likes, as when stepping through a game."""

    def __init__(self, go: Navigator) -> None:
        self._go = go
        self._last: Press | None = None

    def admits(self, point: Point | None) -> bool:
        """Notes a click at the point, or an Enter if there is no point, and returns whether it counts."""
        scene = self._go.scene
        widget = scene.widget_at(point)
        press = Press(self._go.screen.now, point, (scene, widget.name if widget else None))
        if self._last and press.repeats(self._last) and press.target != self._last.target:
            return False
        self._last = press
        return True

    def forget(self) -> None:
        """Another key has come between, which shows that the next press is meant."""
        self._last = None
