"""Sound, looks and pace. Each change is used and saved at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.storage.documents import LOUDEST, PAUSES
from game.storage.profile import Profile
from game.ui.draw.theme import themes
from game.ui.scenes.form import FormScene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Choice, Segments, Widget, switch


class SettingsScene(FormScene):
    title = "Settings"

    def __init__(self, screen: Screen, go: Ways, profile: Profile) -> None:
        super().__init__(screen, go)
        self._profile = profile

    def fields(self) -> list[Widget]:
        settings, unplaced = self.screen.settings, FRect()

        def setter(name: str) -> Callable[[Any], None]:
            return partial(self._profile.change_setting, name)

        def loudness(volume: int) -> str:
            return "Muted" if settings.muted else f"{volume / LOUDEST:.0%}"

        return [
            Choice("Volume", unplaced, range(LOUDEST + 1), settings.volume, self._set_volume, loudness, wraps=False),
            Segments("Theme", unplaced, list(themes()), settings.theme, setter("theme"), str.capitalize),
            switch("Full screen", unplaced, settings.fullscreen, setter("fullscreen")),
            switch("Reduced motion", unplaced, settings.reduced_motion, setter("reduced_motion")),
            switch("Show threats", unplaced, settings.show_threats, setter("show_threats")),
            switch("Name the tactics", unplaced, settings.coach, setter("coach")),
            switch("Opponents talk", unplaced, settings.chatter, setter("chatter")),
            Segments("Computer pace", unplaced, list(PAUSES), settings.pace, setter("pace"), str.capitalize),
        ]

    def buttons(self, area: FRect) -> list[Widget]:
        return [Button("Done", area.inflate(-340, 0), self.back, primary=True)]

    def confirm(self) -> None:
        self.back()

    def _set_volume(self, volume: int) -> None:
        self._profile.change_setting("volume", volume)
        self._profile.change_setting("muted", False)
        self.screen.play_sound("place-0")
