"""A screen of labelled rows, with buttons below."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.rules import LINE_LENGTHS, PLAYER_COUNTS, SIDES, Rules
from game.ui.draw.layout import beside, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.scene import Scene
from game.ui.widgets.controls import Choice, Segments, Widget

ROW_HEIGHT = 46
MOST_HEIGHT = 400  # of all the rows
LABEL_WIDTH = 170


class FormScene(Scene):
    title = ""
    footnote = ""

    def fields(self) -> list[Widget]:
        """A field's name is its label. Its rect is set here."""
        raise NotImplementedError

    def buttons(self, area: FRect) -> list[Widget]:
        raise NotImplementedError

    def _areas(self, count: int) -> tuple[FRect, list[FRect], FRect, FRect]:
        row = min(ROW_HEIGHT, MOST_HEIGHT / count - 8)
        height = count * (row + 8) + 28 + 14 * bool(self.footnote)
        title, panel, foot = stack(self.screen.view.centred(760, height + 126), 54, height, 52, gap=10)
        return title, stack(panel.inflate(-44, -36), *[row] * count), panel, foot

    def widgets(self) -> list[Widget]:
        fields = self.fields()
        _, rows, _, foot = self._areas(len(fields))
        for field, row in zip(fields, rows, strict=True):
            field.rect = beside(row, LABEL_WIDTH, None)[1]
        return [*fields, *self.buttons(foot)]

    def draw(self, paint: Painter) -> None:
        fields = self.fields()
        title, rows, panel, _ = self._areas(len(fields))
        paint.heading(self.title, title, 38, align=CENTRE)
        paint.panel(panel, radius=18)
        for field, row in zip(fields, rows, strict=True):
            paint.text(field.name, beside(row, LABEL_WIDTH, None)[0], 18)
        paint.note(self.footnote, stack(panel.inflate(-44, -12), None, 20)[1], 14, CENTRE)


def rule_choices(rules: Rules, change: Callable[[Rules], object]) -> list[Widget]:
    def set_rule(name: str, value: int) -> None:
        new = vars(rules) | {name: value}
        change(Rules(**(new | {"line": min(new["line"], max(new["rows"], new["cols"]))})))

    lengths, unplaced = [length for length in LINE_LENGTHS if length <= max(rules.rows, rules.cols)], FRect()
    return [
        Choice("Rows", unplaced, SIDES, rules.rows, partial(set_rule, "rows"), wraps=False),
        Choice("Columns", unplaced, SIDES, rules.cols, partial(set_rule, "cols"), wraps=False),
        Segments("In a row to win", unplaced, lengths, rules.line, partial(set_rule, "line")),
        Segments("Players", unplaced, PLAYER_COUNTS, rules.players, partial(set_rule, "players")),
    ]
