"""The board, who takes each seat, how long computers think, and the rules of a custom game."""

from pygame import FRect

from game.ai import has_ranks
from game.core.modes import MODES, marker
from game.core.rank import RANKS
from game.core.rules import Rules, describe_fully
from game.players.lineup import players_typed
from game.players.tables import seated
from game.storage.profile import Profile
from game.ui.draw.layout import Point, index_at
from game.ui.scenes.cast import CastScene
from game.ui.scenes.form import FormScene, rule_choices
from game.ui.scenes.scene import Navigator
from game.ui.scenes.starting import new_game
from game.ui.widgets.controls import Button, Choice, Segments, Widget
from game.ui.widgets.portrait import Portrait, about

FOLLOWING = 0  # in place of a pinned rank
THINKING_TIMES = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0)


class SetupScene(FormScene):
    title = "Your game"

    def __init__(self, go: Navigator, profile: Profile) -> None:
        super().__init__(go)
        self._profile = profile
        self._standing = profile.standing(profile.choices.rules)

    def fields(self) -> dict[str, Widget]:
        choices = self._profile.choices
        players = players_typed(choices.lineup)
        fields: dict[str, Widget] = {
            "Board": Segments("board", list(MODES), choices.mode, self._set_mode, str.capitalize)
        }
        if MODES[choices.mode].adjustable:
            fields |= rule_choices(choices.rules, self._set_rules)
        self.footnote = f"{describe_fully(choices.rules)}. Click a seat to change who takes it."
        for seat, player in enumerate(seated(choices.rules, players, self._standing.rank)):
            choose = self.opens(CastScene, self._profile, seat)
            portrait = Portrait(f"seat {seat}", player.name, choose, face=player.face, note=about(player))
            fields[f"Seat {marker(choices.rules, seat)}"] = portrait
        if any(has_ranks(player.kind) and not player.rank for player in players):
            pinned = self._standing.pinned or FOLLOWING
            fields["Rank"] = Choice("rank", [FOLLOWING, *RANKS], pinned, self._pin, self._rank_words)
        times = sorted({*THINKING_TIMES, choices.seconds})
        fields["Thinking time"] = Choice("time", times, choices.seconds, self._set_time, "{:g} s".format, wraps=False)
        return fields

    def buttons(self) -> list[Button]:
        return [Button("back", "Back", self.back), Button("play", "Play", self.confirm, primary=True)]

    def confirm(self) -> None:
        new_game(self.go, self._profile)

    def _rank_words(self, pinned: int) -> str:
        if pinned:
            return f"A visit to {pinned}, which does not count"
        return f"{self._standing.earned} of {RANKS[-1]}, and it follows your results"

    def _pin(self, rank: int) -> None:
        self._profile.pin_rank(self._profile.choices.rules, rank or None)
        self._standing = self._profile.standing(self._profile.choices.rules)

    def seat_at(self, point: Point) -> int | None:
        seats = (field.rect for field in self.widgets() if isinstance(field, Portrait))
        return index_at([FRect(0, rect.y, rect.right, rect.h) for rect in seats], point)

    def _set_mode(self, name: str) -> None:
        self._profile.change_choices(mode=name)
        self._standing = self._profile.standing(self._profile.choices.rules)

    def _set_rules(self, rules: Rules) -> None:
        self._profile.change_choices(custom=rules)

    def _set_time(self, seconds: float) -> None:
        self._profile.change_choices(seconds=seconds)
