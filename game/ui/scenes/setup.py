"""Who takes each seat, how long computers think, and the rules of a custom game."""

from functools import partial

from pygame import FRect

from game.core.modes import MARKERS, MODES
from game.core.rank import RANKS
from game.core.rules import Rules
from game.players.lineup import players_typed
from game.players.roster import has_ranks
from game.storage.profile import Profile
from game.ui.draw.layout import Point, columns, index_at
from game.ui.scenes.form import FormScene, rule_choices
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Choice, Widget
from game.ui.widgets.portrait import Portrait, about

FOLLOWING = 0  # in place of a pinned rank
THINKING_TIMES = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0)


class SetupScene(FormScene):
    title = "Your game"
    footnote = "Click a seat to change it, or drop a bot's Python file on it."

    def __init__(self, screen: Screen, go: Ways, profile: Profile) -> None:
        super().__init__(screen, go)
        self._profile = profile
        self._standing = profile.standing(profile.choices.rules)

    def fields(self) -> list[Widget]:
        choices, unplaced = self._profile.choices, FRect()
        fields = rule_choices(choices.rules, self._set_rules) if MODES[choices.mode].adjustable else []
        for seat, (name, player) in enumerate(zip(self._seat_names(), players_typed(choices.lineup), strict=True)):
            choose = partial(self.go.cast, seat)
            fields.append(Portrait(player.name, unplaced, choose, name=name, face=player.face, note=about(player)))
        if any(has_ranks(player.kind) and not player.rank for player in players_typed(choices.lineup)):
            pinned = self._standing.pinned or FOLLOWING
            fields.append(Choice("Rank", unplaced, [FOLLOWING, *RANKS], pinned, self._pin, self._rank_words))
        times = sorted({*THINKING_TIMES, choices.seconds})
        fields.append(
            Choice("Thinking time", unplaced, times, choices.seconds, self._set_time, "{:g} s".format, wraps=False)
        )
        return fields

    def buttons(self, area: FRect) -> list[Widget]:
        back, play = columns(area, 2)
        return [Button("Back", back, self.back), Button("Play", play, self.confirm, primary=True)]

    def confirm(self) -> None:
        self.go.new_game()

    def _seat_names(self) -> list[str]:
        return [f"Seat {letter}" for letter in MARKERS[self._profile.choices.rules.players]]

    def _rank_words(self, pinned: int) -> str:
        return (
            f"Pinned at {pinned}" if pinned else f"{self._standing.earned} of {RANKS[-1]}, and it follows your results"
        )

    def _pin(self, rank: int) -> None:
        self._profile.pin_rank(self._profile.choices.rules, rank or None)
        self._standing = self._profile.standing(self._profile.choices.rules)

    def seat_at(self, point: Point) -> int | None:
        seats = (field.rect for field in self.widgets() if field.name in self._seat_names())
        return index_at([FRect(0, rect.y, rect.right, rect.h) for rect in seats], point)

    def _set_rules(self, rules: Rules) -> None:
        self._profile.change_choices(custom=rules)

    def _set_time(self, seconds: float) -> None:
        self._profile.change_choices(seconds=seconds)
