"""Turns any game controller into keys, so that it works wherever the keyboard does."""

from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.ui.scenes.scene import ARROWS

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: pygame.K_RETURN,
    pygame.CONTROLLER_BUTTON_B: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_X: pygame.K_h,
    pygame.CONTROLLER_BUTTON_Y: pygame.K_r,
    pygame.CONTROLLER_BUTTON_START: pygame.K_p,
    pygame.CONTROLLER_BUTTON_BACK: pygame.K_l,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: pygame.K_TAB,  # with Shift
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: pygame.K_TAB,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
}
AXES = {  # the keys for their two ends
    pygame.CONTROLLER_AXIS_LEFTX: (pygame.K_LEFT, pygame.K_RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (pygame.K_UP, pygame.K_DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (pygame.K_PAGEUP, pygame.K_PAGEUP),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (pygame.K_PAGEDOWN, pygame.K_PAGEDOWN),
}
# How far a stick is moved, of 32,767. The gap between the two keeps a shaky thumb from pressing twice.
PUSHED = 20_000
RELEASED = 12_000
FIRST_REPEAT = 0.35  # seconds, for which an arrow is held before it repeats
REPEAT = 0.11  # seconds between its repeats
TWIN_SECONDS = 0.3  # for which no other device is heard, since Steam shows one controller as two


class Controllers:
    def __init__(self) -> None:
        self._plugged: list[controller.Controller] = []  # one that is not kept open sends nothing
        self._pushed: dict[int, int] = {}  # the key of each axis that is off its centre
        self._held: tuple[int, float] | None = None  # an arrow, and when it next repeats
        self._device = 0  # the one in use
        self._heard_at = -TWIN_SECONDS

    def start(self) -> None:
        """Starts listening. The controllers that are there already are announced like new ones."""
        with suppress(pygame.error):
            controller.init()

    def keys(self, events: Sequence[pygame.Event], now: float) -> list[pygame.Event]:
        pressed = []
        for event in events:
            if key := self._key_of(event, now):
                pressed.append(key)
        if self._held:
            arrow, due = self._held
            if now >= due:
                pressed.append(self._press(arrow, now - FIRST_REPEAT + REPEAT))
        return pressed

    def _key_of(self, event: pygame.Event, now: float) -> pygame.Event | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it has gone again
                    self._plugged.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._plugged = [device for device in self._plugged if device.attached()]
                self._held = None
                self._pushed.clear()
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS and self._may_press(event.instance_id, now):
                is_back = event.button == pygame.CONTROLLER_BUTTON_LEFTSHOULDER
                return self._press(BUTTONS[event.button], now, pygame.KMOD_LSHIFT if is_back else 0)
            case pygame.CONTROLLERBUTTONUP if event.instance_id == self._device:
                self._held = None
            case pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                return self._key_of_axis(event, now)
        return None

    def _key_of_axis(self, event: pygame.Event, now: float) -> pygame.Event | None:
        """A flicked stick can reach the far side without being seen in the middle."""
        low_end, high_end = AXES[event.axis]
        key = high_end if event.value > 0 else low_end
        pushed = self._pushed.get(event.axis)
        if pushed and event.instance_id == self._device and (abs(event.value) < RELEASED or key != pushed):
            del self._pushed[event.axis]
            self._held = None
        if abs(event.value) > PUSHED and event.axis not in self._pushed and self._may_press(event.instance_id, now):
            self._pushed[event.axis] = key
            return self._press(key, now)
        return None

    def _may_press(self, device: int, now: float) -> bool:
        if device != self._device:
            if now < self._heard_at + TWIN_SECONDS:
                return False
            self._pushed.clear()
        self._device = device
        self._heard_at = now
        return True

    def _press(self, key: int, now: float, mod: int = 0) -> pygame.Event:
        self._held = (key, now + FIRST_REPEAT) if key in ARROWS else None
        return pygame.Event(pygame.KEYDOWN, key=key, mod=mod)
