"""Sound, looks and pace. Each change is used and saved at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.storage.documents import LOUDEST, PAUSES
from game.storage.profile import Profile
from game.ui.draw.theme import themes
from game.ui.scenes.form import FormScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Choice, Segments, Widget, switch


class SettingsScene(FormScene):
    title = "Settings"

    def __init__(self, go: Navigator, profile: Profile) -> None:
        super().__init__(go)
        self._profile = profile

    def fields(self) -> dict[str, Widget]:
        settings = self.screen.settings

        def setter(name: str) -> Callable[[Any], None]:
            return partial(self._profile.change_setting, name)

        def loudness(volume: int) -> str:
            return "Muted" if settings.muted else f"{volume / LOUDEST:.0%}"

        def volume(name: str) -> Widget:
            choose = partial(self._set_volume, name)
            return Choice(name, range(LOUDEST + 1), getattr(settings, name), choose, loudness, wraps=False)

        def toggle(name: str) -> Widget:
            return switch(name, getattr(settings, name), setter(name))

        return {
            "Music": volume("music"),
            "Effects": volume("volume"),
            "Theme": Segments("theme", list(themes()), settings.theme, setter("theme"), str.capitalize),
            "Full screen": toggle("fullscreen"),
            "Reduced motion": toggle("reduced_motion"),
            "Show threats": toggle("show_threats"),
            "The coach's tips": toggle("coach"),
            "Opponents talk": toggle("chatter"),
            "Computer pace": Segments("pace", list(PAUSES), settings.pace, setter("pace"), str.capitalize),
        }

    def _set_volume(self, name: str, volume: int) -> None:
        self._profile.change_setting(name, volume)
        self._profile.change_setting("muted", False)
