"""The board, the line and the number of players in the lab."""

from functools import partial

from game.core.modes import MODES, marker, mode_of
from game.core.rules import Rules
from game.lab.state import LabState
from game.ui.scenes.form import FormScene, rule_choices
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Choice, Segments, Widget

NAMED = [name for name, mode in MODES.items() if not mode.adjustable]


class SizeScene(FormScene):
    title = "The lab's board"
    footnote = "The markers that still fit stay where they are."
    is_in_lab = True

    def __init__(self, go: Navigator, lab: LabState) -> None:
        super().__init__(go)
        self._lab = lab
        self._rules = lab.position.rules
        self._pairs = dict(enumerate(lab.position.captured))

    @property
    def _captured(self) -> list[int]:
        return [min(self._pairs.get(seat, 0), self._rules.captures) for seat in range(self._rules.players)]

    def fields(self) -> dict[str, Widget]:
        mode = mode_of(self._rules).name
        like = Segments("like", NAMED, mode, lambda name: self._set(MODES[name].rules), str.capitalize)
        fields = {"Like": like, **rule_choices(self._rules, self._set)}
        if self._rules.captures:
            for seat, taken in enumerate(self._captured):
                set_pairs = partial(self._pairs.__setitem__, seat)
                control = Choice if self._rules.needs_a_goal else Segments
                pairs = control(f"pairs {seat}", range(self._rules.captures), taken, set_pairs)
                fields[f"Pairs of {marker(self._rules, seat)}"] = pairs
        return fields

    def _set(self, rules: Rules) -> None:
        self._rules = rules

    def back(self) -> None:
        """Makes all the changes as one edit, so that passing through a small size loses no marker."""
        try:
            self._lab.set_rules(self._rules, self._captured)
        except ValueError:
            self.screen.toasts.add("Two players would then have a line. Erase some markers first.", urgent=True)
        super().back()
