"""Who takes each seat, how long computers think, and the rules of a custom game."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.modes import MODES, marker
from game.rules import LINE_LENGTHS, PLAYER_COUNTS, SIDES
from game.storage.documents import SEAT_CHOICES
from game.ui.layout import columns
from game.ui.scenes.form import FormScene
from game.ui.widgets import Button, Choice, Segments, Widget

THINKING_TIMES = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0)


class SetupScene(FormScene):
    title = "Your game"

    def fields(self) -> list[Widget]:
        choices, rules, unplaced = self.app.choices, self.app.choices.rules, FRect()
        fields: list[Widget] = []
        if MODES[choices.mode].adjustable:
            lengths = [length for length in LINE_LENGTHS if length <= max(rules.rows, rules.cols)]
            fields += [
                Choice("Rows", unplaced, SIDES, rules.rows, partial(self._set_rule, "rows"), wraps=False),
                Choice("Columns", unplaced, SIDES, rules.cols, partial(self._set_rule, "cols"), wraps=False),
                Segments("In a row to win", unplaced, lengths, rules.line, partial(self._set_rule, "line")),
                Segments("Players", unplaced, PLAYER_COUNTS, rules.players, partial(self._set_rule, "players")),
            ]
        for seat, player in enumerate(choices.lineup):
            choose = partial(self._set_seat, seat)
            fields.append(
                Segments(f"Seat {marker(rules, seat)}", unplaced, SEAT_CHOICES, player, choose, str.capitalize)
            )
        times = sorted({*THINKING_TIMES, choices.seconds})
        fields.append(
            Choice("Thinking time", unplaced, times, choices.seconds, self._set_time, "{:g} s".format, wraps=False)
        )
        return fields

    def buttons(self, area: FRect) -> list[Widget]:
        back, play = columns(area, 2)
        return [Button("Back", back, self.back), Button("Play", play, self.confirm, primary=True)]

    def confirm(self) -> None:
        self.app.go.new_game()

    def _set_rule(self, name: str, value: int) -> None:
        rules = vars(self.app.choices.custom) | {name: value}
        rules["line"] = min(rules["line"], max(rules["rows"], rules["cols"]))
        self.app.change_choices(custom=replace(self.app.choices.custom, **rules))

    def _set_seat(self, seat: int, player: str) -> None:
        self.app.choices.seats[seat] = player
        self.app.change_choices()

    def _set_time(self, seconds: float) -> None:
        self.app.change_choices(seconds=seconds)
