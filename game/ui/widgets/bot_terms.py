"""A bot's evaluation as a table: its value for each seat, and the terms that it names."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.core.modes import marker
from game.core.rules import Cell
from game.lab.state import LabState
from game.lab.table import REMAINDER, SCALING, Row, page, signed, table
from game.lab.tree import Tree
from game.system.plain import plain
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import beside, columns, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.terms import LABEL_SHARE, turn_control

ROOM = 9  # rows
RELOADS = "Edit the file and save it, and the lab reads it again."
ABOUT_REST = {
    REMAINDER: "Your terms do not add up to what your evaluate returns. This is the difference.",
    SCALING: "Values beyond 90,000 are scaled down, so that none is mistaken for a win.",
}


@dataclass(kw_only=True)
class TermRow(Button):
    row: Row
    is_chosen: bool = False
    turns_page: bool = False

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        lit = focused or hovered is not None
        paint.box(self.rect, theme.accent if lit else theme.raised, theme.accent if self.is_chosen else None, radius=6)
        words, amount = beside(self.rect.inflate(-14, 0), None, 76)
        usual = theme.accent if self.turns_page else None
        colour = theme.ink if lit else usual
        paint.text(self.label, words, Size.BODY, colour)
        paint.text(self.row.amount, amount, Size.BODY, colour, RIGHT, Face.BOLD)


class BotPanel:
    """Shows a bot's terms. It keeps its page and its chosen term while the position and the file change."""

    def __init__(self, lab: LabState) -> None:
        self._lab = lab
        self._first = 0  # the row at which its page begins
        self.chosen = ""  # the words of the row whose cells stay lit

    def rows(self, tree: Tree | None) -> list[Row]:
        if not (tree and tree.named):
            return []
        return table(tree.position.rules, tree.named, tree.evaluated[tree.position.turn])

    def _choose(self, row: Row) -> None:
        self.chosen = row.words if row.cells and row.words != self.chosen else ""

    def widgets(self, area: FRect, tree: Tree | None) -> list[Widget]:
        (_, turn), _, below = _parts(area)
        rows = self.rows(tree)
        first = self._first if self._first < len(rows) else 0
        shown = page(rows, first, ROOM)
        found = []
        for number, row in enumerate(shown):
            choose = partial(self._choose, row)
            found.append(TermRow(f"term {number}", row.words, choose, row=row, is_chosen=row.words == self.chosen))
        if len(rows) > ROOM:
            turn_page = partial(setattr, self, "_first", first + ROOM - 1)
            found[-1] = TermRow("other terms", f"{shown[-1].words}\u2026", turn_page, row=shown[-1], turns_page=True)
        spots = stack(below, *[None] * ROOM, gap=2)
        placed = [row.at(spots[-1] if row.turns_page else spot) for row, spot in zip(found, spots, strict=False)]
        return [turn_control(self._lab).at(turn), *placed]

    def draw(self, paint: Painter, area: FRect, tree: Tree | None, fault: str) -> None:
        (label, _), (name, values), below = _parts(area)
        assert self._lab.bot
        paint.text("To move", label.move(6, 0), Size.BODY, face=Face.BOLD)
        paint.heading(plain(self._lab.bot.name), name.inflate(-12, 0), Size.LARGE)
        if tree and tree.has_bots_evaluation:
            for value, spot in zip(tree.evaluated, columns(values, len(tree.evaluated), 4), strict=True):
                paint.text(signed(value), spot, Size.BODY, align=CENTRE, face=Face.BOLD)
        if fault:
            paint.text(fault, below.inflate(-12, 0), Size.BODY, paint.theme.danger)
        elif tree and tree.named and not self.rows(tree):
            paint.note(tree.named.why_none or "It names no terms in this position.", below.inflate(-12, 0), Size.BODY)

    def words_about(self, widget: Widget | None, tree: Tree | None) -> str:
        if not (tree and tree.has_bots_evaluation):
            return RELOADS
        if not isinstance(widget, TermRow):
            pointing = " Point at a term to light its cells." if any(row.cells for row in self.rows(tree)) else ""
            return f"Each player's value stands under their marker.{pointing} {RELOADS}"
        row = widget.row
        position = self._lab.position
        if widget.turns_page:
            return "This is the sum of the terms that do not fit. Click to see the next ones."
        adds = f"This term adds {row.amount} to the value for {marker(position.rules, position.turn)}."
        if not row.cells:
            return ABOUT_REST.get(row.words) or f"{adds} To light its cells, return (points, cells) for it."
        return f"{adds} Click to {'stop keeping' if widget.is_chosen else 'keep'} its cells lit, here and in Picture."


def light_cells(paint: Painter, board: BoardView, cells: Iterable[Cell]) -> None:
    for cell in cells:
        board.outline(paint, cell, paint.theme.accent)


def _parts(area: FRect) -> tuple[list[FRect], list[FRect], FRect]:
    """The line of the turn and that of the values, each with its label, and the room for the rows."""
    turn, values, below = stack(area, 34, 26, None, gap=4)
    return beside(turn, LABEL_SHARE * area.w, None), beside(values, LABEL_SHARE * area.w, None), below
