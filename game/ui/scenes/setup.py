"""Who takes each seat, how long computers think, and the rules of a custom game."""

from functools import partial

from pygame import FRect

from game.modes import MARKERS, MODES
from game.player import BOT, players_typed
from game.rules import Rules
from game.storage.documents import SEAT_CHOICES
from game.storage.profile import Profile
from game.ui.draw.layout import Point, columns, index_at
from game.ui.scenes.form import FormScene, rule_fields
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Choice, Segments, Widget

THINKING_TIMES = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0)


class SetupScene(FormScene):
    title = "Your game"
    footnote = "A bot is a Python file of your own. You can also drop one on a seat."

    def __init__(self, screen: Screen, go: Ways, profile: Profile) -> None:
        super().__init__(screen, go)
        self._profile = profile

    def fields(self) -> list[Widget]:
        choices, unplaced = self._profile.choices, FRect()
        fields = rule_fields(choices.rules, self._set_rules) if MODES[choices.mode].adjustable else []
        for seat, (name, player) in enumerate(zip(self._seat_names(), players_typed(choices.lineup), strict=True)):
            choose = partial(self._set_seat, seat)
            fields.append(Segments(name, unplaced, (*SEAT_CHOICES, BOT), player.kind, choose, str.capitalize))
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

    def label(self, field: Widget) -> str:
        players = zip(self._seat_names(), players_typed(self._profile.choices.lineup), strict=True)
        return next((f"{name}: {who.name}" for name, who in players if who.file and name == field.name), field.name)

    def seat_at(self, point: Point) -> int | None:
        seats = (field.rect for field in self.widgets() if field.name in self._seat_names())
        return index_at([FRect(0, rect.y, rect.right, rect.h) for rect in seats], point)

    def _set_rules(self, rules: Rules) -> None:
        self._profile.change_choices(custom=rules)

    def _set_seat(self, seat: int, player: str) -> None:
        if player == BOT:
            self.go.choose_bot(seat)
        else:
            self._profile.take_seat(seat, player)

    def _set_time(self, seconds: float) -> None:
        self._profile.change_choices(seconds=seconds)
