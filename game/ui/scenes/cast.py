"""Picks who takes a seat."""

from functools import partial

from pygame import FRect

from game.ai.strategies.levels import DIFFICULTIES
from game.arcade.characters import CHARACTERS
from game.core.modes import marker
from game.core.player import HUMAN, MACHINE_FACE, YOU, players_labelled, players_typed
from game.storage.profile import Profile
from game.ui.draw.layout import beside, grid, stack
from game.ui.draw.painter import Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.portrait import BOT_WORDS, Portrait, about


class CastScene(Scene):
    def __init__(self, screen: Screen, go: Ways, profile: Profile, seat: int) -> None:
        super().__init__(screen, go)
        self._profile, self._seat = profile, seat
        seated = players_typed(profile.choices.lineup)[seat]
        self.focus = "Bot" if seated.file else seated.name.split(" ")[0]

    def _areas(self) -> list[FRect]:
        return stack(self.screen.view.centred(768), 48, None, 40, gap=10)

    def _take(self, name: str) -> None:
        self._profile.take_seat(self._seat, name)
        self.back()

    def _choose_bot(self) -> None:
        self.back()
        self.go.choose_bot(self._seat)

    def widgets(self) -> list[Widget]:
        _, cards, foot = self._areas()
        entries = [("Human", "", about(YOU), partial(self._take, HUMAN))]
        entries += [("Textbook", MACHINE_FACE, about(*players_labelled(["textbook"])), partial(self._take, "textbook"))]
        entries += [("Bot", MACHINE_FACE, BOT_WORDS, partial(self._choose_bot))]
        for who in (character.player for character in CHARACTERS):
            level = f" ({who.kind.capitalize()})" * (who.kind in DIFFICULTIES)
            entries += [(who.name + level, who.face, about(who), partial(self._take, who.name.lower()))]
        return [
            *(
                Portrait(label, rect, action, name=label.split(" ")[0], face=face, note=note)
                for (label, face, note, action), rect in zip(entries, grid(cards, 5, 3), strict=True)
            ),
            Button("Back", beside(foot, 170, None)[0], self.back),
        ]

    def notice_area(self) -> FRect:
        return beside(self._areas()[2], 170, None)[1]

    def draw(self, paint: Painter) -> None:
        paint.heading(f"Who takes seat {marker(self._profile.choices.rules, self._seat)}?", self._areas()[0], 34)
