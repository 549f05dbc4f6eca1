"""A screen of labelled rows, with buttons below."""

from collections.abc import Callable
from functools import partial

from game.core.modes import CAPTURE
from game.core.rules import LINE_LENGTHS, PLAYER_COUNTS, SIDES, Rules
from game.ui.draw.fonts import Size
from game.ui.draw.layout import GAP, Areas, foot_of, named_columns, named_rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.scene import Scene
from game.ui.widgets.controls import Button, Choice, Segments, Widget, in_row, switch

ROW_HEIGHT = 46
MOST_HEIGHT = 400  # of all the rows
CROWDED = 9  # rows
LABEL_WIDTH = 170


class FormScene(Scene):
    title = ""
    footnote = ""

    def fields(self) -> dict[str, Widget]:
        """The form's controls, by their labels."""
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        return [Button("done", "Done", self.back, primary=True)]

    def confirm(self) -> None:
        self.back()

    def _areas(self, count: int) -> tuple[Areas, list[Areas]]:
        """The areas of the whole form, and those of each field's row."""
        gap = GAP if count < CROWDED else GAP / 2
        row = min(ROW_HEIGHT, MOST_HEIGHT / count - gap)
        height = count * (row + gap) + (46 if self.footnote else 32)
        areas = named_rows(self.screen.view.centred(760, height + 126), title=54, panel=height, foot=52, gap=10)
        lines = stack(areas.panel.inflate(-44, -36), *[row] * count, gap=gap)
        return areas, [named_columns(line, label=LABEL_WIDTH, field=None) for line in lines]

    def widgets(self) -> list[Widget]:
        fields = self.fields().values()
        buttons = self.buttons()
        areas, lines = self._areas(len(fields))
        foot = areas.foot if len(buttons) > 1 else areas.foot.inflate(-340, 0)
        return [*(field.at(line.field) for field, line in zip(fields, lines, strict=True)), *in_row(foot, *buttons)]

    def draw(self, paint: Painter) -> None:
        labels = self.fields()
        areas, lines = self._areas(len(labels))
        paint.heading(self.title, areas.title, Size.TITLE, align=CENTRE)
        paint.panel(areas.panel, radius=18)
        for label, line in zip(labels, lines, strict=True):
            paint.text(label, line.label, Size.LARGE)
        paint.note(self.footnote, foot_of(areas.panel.inflate(-44, -12), 20), Size.SMALL, CENTRE)


def rule_choices(rules: Rules, change: Callable[[Rules], object]) -> dict[str, Widget]:
    def set_rule(name: str, value: int) -> None:
        new = {**vars(rules), name: value, "no_first_lines": False}
        new["line"] = min(new["line"], max(new["rows"], new["cols"]))
        change(Rules(**new))

    def set_captures(is_on: bool) -> None:
        set_rule("captures", CAPTURE.rules.captures if is_on else 0)

    lengths = [length for length in LINE_LENGTHS if length <= max(rules.rows, rules.cols)]
    return {
        "Rows": Choice("rows", SIDES, rules.rows, partial(set_rule, "rows"), wraps=False),
        "Columns": Choice("columns", SIDES, rules.cols, partial(set_rule, "cols"), wraps=False),
        "In a row to win": Segments("line", lengths, rules.line, partial(set_rule, "line")),
        "Players": Segments("players", PLAYER_COUNTS, rules.players, partial(set_rule, "players")),
        "Capture pairs": switch("captures", rules.captures > 0, set_captures),
    }
