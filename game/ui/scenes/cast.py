"""Picks who takes a seat."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.modes import marker
from game.core.player import BOT, HUMAN
from game.players.lineup import MACHINE_FACE, cast, character_of, players_typed
from game.players.roster import Role, kinds, levels
from game.storage.profile import Profile
from game.ui.draw.fonts import Size
from game.ui.draw.layout import grid
from game.ui.draw.painter import Painter
from game.ui.scenes.files import FilesScene
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.scene import Action, Navigator
from game.ui.widgets.controls import Widget
from game.ui.widgets.portrait import BOT_WORDS, Portrait, about


class CastScene(PagedScene):
    per_page = 15

    def __init__(
        self, go: Navigator, profile: Profile, seat: int, for_study: bool = False, then: Action = bool
    ) -> None:
        """Players pick among all the characters, and students among the textbook's and their own files."""
        super().__init__(go)
        self._profile = profile
        self._seat = seat
        self._then = then
        names = [name.lower() for name, who in cast().items() if not for_study or who.kind in kinds(Role.LESSON)]
        self._choices = [*names, BOT] if for_study else [HUMAN, *names]
        seated = players_typed(profile.choices.lineup)[seat]
        character = character_of(seated)
        self.focus = character.name.lower() if character else seated.kind
        self.turn_to(self._choices.index(self.focus) // self.per_page if self.focus in self._choices else 0)

    def count(self) -> int:
        return len(self._choices)

    def _take(self, choice: str) -> None:
        self.back()
        if choice == BOT:
            self.go.push(FilesScene(self.go, "Choose a bot", [".py"], Path.cwd(), self._seat_player))
        else:
            self._seat_player(choice)

    def _seat_player(self, player: Path | str) -> None:
        self._profile.take_seat(self._seat, str(player))
        self._then()

    def _portrait(self, choice: str, rect: FRect) -> Widget:
        take = partial(self._take, choice)
        if choice == BOT:
            return Portrait(choice, "Bot", take, face=MACHINE_FACE, note=BOT_WORDS).at(rect)
        (who,) = players_typed([choice])
        label = choice.capitalize()
        if who.kind in levels():
            label += f" ({who.kind.capitalize()})"
        return Portrait(choice, label, take, face=who.face, note=about(who)).at(rect)

    def widgets(self) -> list[Widget]:
        spots = zip(self.shown, grid(self.areas().body, 5, 3), strict=False)
        return [*(self._portrait(self._choices[index], rect) for index, rect in spots), *self.foot()]

    def draw(self, paint: Painter) -> None:
        paint.heading(
            f"Who takes seat {marker(self._profile.choices.rules, self._seat)}?", self.areas().title, Size.TITLE
        )
