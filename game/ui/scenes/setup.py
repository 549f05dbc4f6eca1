"""Who takes each seat, how long computers think, and the rules of a custom game."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ai.players.levels import split_rank
from game.modes import MODES, marker
from game.rules import LINE_LENGTHS, PLAYER_COUNTS, SIDES
from game.storage.documents import SEAT_CHOICES
from game.ui.draw.layout import columns
from game.ui.scenes.form import FormScene
from game.ui.widgets.controls import Button, Choice, Segments, Widget

THINKING_TIMES = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0)


class SetupScene(FormScene):
    title = "Your game"

    def fields(self) -> list[Widget]:
        choices, rules, unplaced = self._profile.choices, self._profile.choices.rules, FRect()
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
                Segments(
                    f"Seat {marker(rules, seat)}", unplaced, SEAT_CHOICES, split_rank(player)[0], choose, str.capitalize
                )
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
        self.go.new_game()

    def _set_rule(self, name: str, value: int) -> None:
        rules = vars(self._profile.choices.custom) | {name: value}
        rules["line"] = min(rules["line"], max(rules["rows"], rules["cols"]))
        self._profile.change_choices(custom=replace(self._profile.choices.custom, **rules))

    def _set_seat(self, seat: int, player: str) -> None:
        seats = [player if other == seat else old for other, old in enumerate(self._profile.choices.seats)]
        self._profile.change_choices(seats=seats)

    def _set_time(self, seconds: float) -> None:
        self._profile.change_choices(seconds=seconds)
