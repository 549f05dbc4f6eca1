"""What all scenes share: the stack in which they lie, their widgets, and turning events into clicks and keys."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path
from typing import Concatenate, ParamSpec

import pygame
from pygame import FRect

from game.activity.activity import Activity, Services, Window
from game.ai import Decision
from game.core.match import Match
from game.core.position import Position
from game.ui.ambience import Ambience
from game.ui.draw.layout import HEIGHT, Point, foot_of
from game.ui.draw.painter import Painter
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Widget

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
P = ParamSpec("P")
Action = Callable[[], object]
CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class Navigator(Window):
    """The scenes, the front one last. A scene makes and pushes those that only it leads to.

    The few places that many scenes lead to, and that lead back to them, are left to routes.py.
    """

    services: Services

    def __init__(self, screen: Screen, fade: Callable[[], None]) -> None:
        self.screen = screen
        self._fade = fade
        self.scenes: list[Scene] = []

    @property
    def scene(self) -> "Scene":
        return self.scenes[-1]

    def show(self, *scenes: "Scene", fade: bool = True) -> None:
        if self.scenes:
            self.scene.leave()
        for scene in self.scenes:
            if scene not in scenes:
                scene.close()
        self.scenes = list(scenes)
        if fade:
            self._fade()
        self.screen.redraw()
        self.scene.enter()

    def push(self, scene: "Scene") -> None:
        """One of the front scene's own kind takes its place, so that Back does not lead through them all."""
        self.show(*(self.scenes[:-1] if type(scene) is type(self.scene) else self.scenes), scene)

    def from_menu(self, *scenes: "Scene") -> None:
        self.show(self.scenes[0], *scenes)

    def back(self) -> None:
        self.show(*self.scenes[:-1])

    @abstractmethod
    def quit(self) -> None: ...

    @abstractmethod
    def review(self, match: Match, decisions: Mapping[int, Decision] | None = None, at: int | None = None) -> None: ...

    @abstractmethod
    def lab(self, position: Position | None = None, bot: Path | None = None) -> None: ...

    @abstractmethod
    def why_there(self, match: Match, number: int) -> None:
        """Shows Tricky's search for the move that has so many before it."""

    @abstractmethod
    def open(self, source: Path | None) -> None:
        """A file, or else what is on the clipboard."""


class Scene:
    focus = ""  # the name of the widget that takes the keys
    takes_text = False  # then the keypad types digits
    is_in_lab = False  # then a file that is opened goes to the lab

    def __init__(self, go: Navigator) -> None:
        self.go = go
        self.screen = go.screen
        self._pressed: tuple[str, Hashable] | None = None
        self._look = go.scene.ambience.look if go.scenes else Ambience.look

    @property
    def ambience(self) -> Ambience:
        return Ambience(self._look)

    @property
    def match(self) -> Match | None:
        """The game that Ctrl+C copies."""
        return None

    @property
    def pictured_match(self) -> Match | None:
        """The game whose players' colours and shapes are shown."""
        return self.match

    def notice_area(self) -> FRect:
        """Where a notice hides least: never the board, nor a title."""
        return foot_of(self.screen.view.centred(700, HEIGHT - 8), 60)

    def seat_at(self, point: Point) -> int | None:
        """The seat that a bot's file takes if it is dropped there."""
        return None

    def widgets(self) -> list[Widget]:
        return []

    def hidden_buttons(self) -> list[Button]:
        """Returns the buttons that are out of view, but whose keys work."""
        return []

    def skip(self) -> None:
        """A click or a key has come, so any show should give way."""

    def enter(self) -> None:
        """It has come to the front, for the first time or again."""

    def leave(self) -> None:
        """Another scene has come to the front. Any thinking for this one should stop."""

    def close(self) -> None:
        """It will not come to the front again."""

    def update(self) -> None:
        """Time has moved on to `screen.now`."""

    def draw(self, paint: Painter) -> None:
        """What lies under the widgets."""

    def draw_over(self, paint: Painter) -> None:
        """What lies over them."""

    def on_key(self, key: int) -> bool:
        """A key of its own, ahead of all others. True if it was used."""
        return False

    def on_text(self, typed: str) -> None:
        pass

    def on_composing(self, draft: str) -> None:
        """An input method, as for Chinese, holds this text so far."""

    def paste(self) -> None:
        self.go.open(None)

    def on_wheel(self, down: int) -> None:
        pass

    def confirm(self) -> None:
        """Enter, when the focused widget has no use for it."""

    def back(self) -> None:
        self.go.back()

    def open_lab(self) -> None:
        """L, where there is a position for it and no rule against help."""

    def opens(self, kind: Callable[Concatenate[Navigator, P], "Scene"], *args: P.args, **named: P.kwargs) -> Action:
        """Returns what a button does to make a scene and bring it to the front."""
        return lambda: self.go.push(kind(self.go, *args, **named))

    def begins(self, kind: Callable[Concatenate[Services, P], Activity], *args: P.args, **named: P.kwargs) -> Action:
        """Returns what a button does to make an activity and show it."""
        return lambda: self.go.begin(kind(self.go.services, *args, **named))

    def render(self, paint: Painter, active: bool = True) -> None:
        if match := self.pictured_match:
            paint = paint.seated(match.rules, match.rotation)
        self.draw(paint)
        widgets = self.widgets()
        pointer = self.screen.pointer
        focused = self._focused(widgets) if active else None
        for widget in widgets:
            hovered = widget.part_at(pointer) if pointer and active and widget.enabled else None
            widget.draw(paint, widget is focused, hovered)
        self.draw_over(paint)

    def press(self, point: Point) -> None:
        self.skip()
        hit = self._hit(point)
        self._pressed = hit and (hit[0].name, hit[1])
        self.drag(point)

    def drag(self, point: Point) -> None:
        for widget in self.widgets() if self._pressed else ():
            if widget.follows_drag and self._pressed and widget.name == self._pressed[0]:
                inside = min(max(point[0], widget.rect.left + 1), widget.rect.right - 1), widget.rect.centery
                widget.click(widget.part_at(inside))

    def release(self, point: Point) -> None:
        hit = self._hit(point)
        pressed = self._pressed
        self._pressed = None
        if hit and (hit[0].name, hit[1]) == pressed:
            self._sound_for(hit[0])
            hit[0].click(hit[1])

    def key(self, key: int, shift: bool) -> None:
        widgets = [widget for widget in self.widgets() if widget.enabled]
        focused = self._focused(widgets)
        hidden = (button for button in self.hidden_buttons() if button.enabled)
        if key not in ARROWS:
            self.skip()
        if key == pygame.K_ESCAPE:
            self.screen.play_sound("back")
            self.back()
        elif key in CONFIRM_KEYS:
            self._sound_for(focused)
            if not (focused and focused.confirm()):
                self.confirm()
        elif focused and key == pygame.K_TAB:
            names = [widget.name for widget in widgets]
            self.focus = names[(names.index(focused.name) + (-1 if shift else 1)) % len(names)]
            self.screen.play_sound("focus")
        elif focused and key in ARROWS:
            self._sound_for(focused, "focus")
            if not focused.arrow(*ARROWS[key]):
                self.focus = _neighbour(focused, widgets, *ARROWS[key]).name
        elif keyed := next((one for one in (*widgets, *hidden) if one.hotkey == key), None):
            self._sound_for(keyed)
            keyed.confirm()
        elif key == pygame.K_l:
            self.open_lab()

    def _sound_for(self, widget: Widget | None, sound: str = "choose") -> None:
        if widget is None or not widget.is_silent:
            self.screen.play_sound(sound)

    def pointed_widget(self) -> Widget | None:
        """The one under the pointer, or the one with the focus while the keyboard is in use."""
        return self.widget_at(self.screen.pointer)

    def widget_at(self, point: Point | None) -> Widget | None:
        """The widget that a click there presses. Without a point, it is the one that Enter presses."""
        if point is None:
            return self._focused(self.widgets())
        hit = self._hit(point)
        return hit[0] if hit else None

    def _focused(self, widgets: list[Widget]) -> Widget | None:
        usable = [widget for widget in widgets if widget.enabled]
        return next((widget for widget in usable if widget.name == self.focus), next(iter(usable), None))

    def _hit(self, point: Point) -> tuple[Widget, Hashable] | None:
        parts = ((widget, widget.part_at(point)) for widget in self.widgets() if widget.enabled)
        return next(((widget, part) for widget, part in parts if part is not None), None)


def _neighbour(start: Widget, widgets: list[Widget], right: int, down: int) -> Widget:
    """The nearest widget in that direction, or `start` if there is none."""

    def gaps(other: Widget) -> tuple[float, float]:
        """Returns how far the other lies in that direction, and how far to the side."""
        here = start.rect
        there = other.rect
        horizontal = there.left - here.right, here.left - there.right
        vertical = there.top - here.bottom, here.top - there.bottom
        forwards, backwards = horizontal if right else vertical
        aside = vertical if right else horizontal
        return forwards if right + down > 0 else backwards, max(0, *aside)

    def distance(other: Widget) -> int:
        ahead, aside = gaps(other)
        return round(ahead + 3 * aside)

    candidates = [widget for widget in widgets if widget is not start and gaps(widget)[0] > -1]
    return min(candidates, key=distance, default=start)
