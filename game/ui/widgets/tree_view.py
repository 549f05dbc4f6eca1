"""A search's tree, from left to right. It folds what does not fit, and scrolls."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pygame import FRect

from game.coach.wording import counted
from game.core.modes import cell_name, marker
from game.lab.folding import Slot, from_row
from game.lab.steps import ALPHA, BETA, BOUND_SIGNS, Subtree, value_words
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import Point, beside, columns, head_of, rows
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.draw.theme import mix
from game.ui.widgets.controls import Widget

CARD_WIDTH = 146
CARD_HEIGHT = 42
COLUMN = 157  # a card's width, and room for the edges between two
ROW = 47  # a card's height, and a gap
HEAD = 24  # above each column, for who moves there


@dataclass
class TreeView(Widget):
    slots: list[Slot]
    step: int
    current: Subtree  # which is lit, with the way to it
    choose: Callable[[Subtree], object] = bool
    corner: tuple[int, int] = (0, 0)  # the first row and column in view
    move: Callable[[int, int], object] = max
    name: str = "tree"

    def __post_init__(self) -> None:
        self.slots = from_row(self.slots, self.corner[0])

    @staticmethod
    def room_in(rect: FRect) -> tuple[int, int]:
        """How many whole rows and columns fit."""
        height = int((rect.h - HEAD + ROW - CARD_HEIGHT) // ROW)
        width = int((rect.w + COLUMN - CARD_WIDTH) // COLUMN)
        return height, width

    def _card(self, row: int, column: int) -> FRect:
        top, left = self.corner
        x = self.rect.x + (column - left) * COLUMN
        y = self.rect.y + HEAD + (row - top) * ROW
        return FRect(x, y, CARD_WIDTH, CARD_HEIGHT)

    def _in_view(self) -> list[Slot]:
        top, left = self.corner
        height, width = self.room_in(self.rect)
        return [slot for slot in self.slots if 0 <= slot.row - top < height and 0 <= slot.column - left < width]

    def part_at(self, point: Point) -> tuple[int, int] | None:
        spots = ((slot.row, slot.column) for slot in self._in_view() if not slot.is_cut)
        return next((spot for spot in spots if self._card(*spot).collidepoint(point)), None)

    def click(self, part: Any) -> None:
        self.choose(next(slot.subtree for slot in self.slots if (slot.row, slot.column) == part))

    def confirm(self) -> bool:
        self.choose(self.current)
        return True

    def arrow(self, right: int, down: int) -> bool:
        self.move(right, down)
        return True

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        if focused:
            paint.box(self.rect.inflate(14, 12), paint.theme.backdrop, paint.theme.hover)
        bottom = self.corner[0] + self.room_in(self.rect)[0]
        edges = {
            (slot.parent_row, min(slot.row, bottom), slot.column): slot
            for slot in self.slots
            if slot.parent_row < bottom
        }
        for slot in sorted(edges.values(), key=self._is_on_the_way):
            self._draw_edge(paint, slot)
        for slot in self._in_view():
            card = self._card(slot.row, slot.column)
            if slot.is_cut:
                paint.box(card.inflate(0, -10), paint.theme.panel, paint.theme.danger, radius=6)
                words = f"{counted(slot.subtree.node.cut, 'move')} cut off"
                paint.text(words, card.inflate(-10, -16), Size.BODY, paint.theme.danger, CENTRE, Face.BOLD)
            else:
                self._draw_node(paint, slot, card, hovered == (slot.row, slot.column))
        for column, subtree in {slot.column: slot.subtree for slot in self._in_view() if not slot.is_cut}.items():
            self._draw_head(paint, subtree, self._card(self.corner[0], column).move(0, -HEAD))
        self._draw_scroll_bar(paint)

    def _draw_head(self, paint: Painter, subtree: Subtree, card: FRect) -> None:
        words = f"{marker(subtree.tree.position.rules, subtree.seat)} to move: {'max' if subtree.is_max else 'min'}"
        if len(subtree.path) == subtree.tree.switches.depth:
            paint.note("Evaluated", head_of(card, HEAD - 4), Size.SMALL, CENTRE)
        else:
            paint.text(words, head_of(card, HEAD - 4), Size.SMALL, paint.theme.seats[subtree.seat], CENTRE, Face.BOLD)

    def _is_on_the_way(self, slot: Slot) -> bool:
        return not slot.is_cut and slot.subtree.path == self.current.path[: slot.column]

    def _draw_edge(self, paint: Painter, slot: Slot) -> None:
        """An edge is cut short where it leaves the view, which shows that there is more."""
        theme = paint.theme
        bounds = self.rect.inflate(COLUMN - CARD_WIDTH + 2, 8)
        parent = self._card(slot.parent_row, slot.column - 1)
        card = self._card(slot.row, slot.column)
        spine = (parent.right + card.left) / 2
        if not (slot.column and bounds.left <= spine <= bounds.right):
            return
        lit = self._is_on_the_way(slot)
        usual = theme.danger if slot.is_cut else theme.muted
        colour = theme.accent if lit else usual
        corners = (parent.midright, (spine, parent.centery), (spine, card.centery), card.midleft)
        for start, end in pairwise(corners):
            if piece := bounds.clipline(start, end):
                paint.line(*piece, colour, 3 if lit else 1.5)

    def _draw_node(self, paint: Painter, slot: Slot, card: FRect, is_hovered: bool) -> None:
        subtree = slot.subtree
        switches = subtree.tree.switches
        self._draw_card(paint, slot, card, is_hovered)
        inside = card.inflate(-14, -4)
        top, bottom = rows(inside, 2, gap=0) if switches.prunes or switches.maxn else (inside, inside)
        badge, move, value = beside(top, 16, 58 if switches.maxn else 42, None, gap=3)
        if subtree.node.move:
            paint.marker(subtree.tree.position.rules, subtree.mover, badge.center, 16)
            paint.text(cell_name(subtree.node.move), move, Size.SMALL, face=Face.BOLD)
        else:
            paint.text("Start", badge.union(move), Size.SMALL, face=Face.BOLD)
        if switches.maxn:
            self._draw_all_values(paint, subtree, value, bottom)
        else:
            self._draw_value(paint, subtree, value)
        if switches.has_alpha_beta:
            self._draw_alpha_and_beta(paint, subtree, bottom)

    def _draw_card(self, paint: Painter, slot: Slot, card: FRect, is_hovered: bool) -> None:
        """A max node has corners, and a min node is round."""
        theme = paint.theme
        radius = 4 if slot.subtree.is_max else 16
        is_current = slot.subtree.path == self.current.path
        if is_current:
            ground = mix(theme.panel, theme.accent, 0.14)
        elif is_hovered:
            ground = theme.hover
        else:
            ground = theme.raised if slot.subtree.is_max else theme.panel
        if slot.is_folded:
            paint.box(card.move(5, 3), theme.panel, theme.muted, radius)
        paint.box(card, ground, theme.accent if is_current else theme.cell_edge, radius)

    def _draw_value(self, paint: Painter, subtree: Subtree, area: FRect) -> None:
        node = subtree.node
        if self.step >= subtree.end:
            paint.text(BOUND_SIGNS[node.bound] + value_words(node.value), area, Size.BODY, align=RIGHT, face=Face.BOLD)
        elif best := subtree.best_child(self.step):
            paint.note(f"{value_words(best.node.value)}?", area, Size.SMALL, RIGHT)
        else:
            paint.note("?", area, Size.SMALL, RIGHT)

    def _draw_all_values(self, paint: Painter, subtree: Subtree, note: FRect, area: FRect) -> None:
        if self.step >= subtree.end:
            values = subtree.node.values
        elif best := subtree.best_child(self.step):
            values = best.node.values
            paint.note("so far", note, Size.SMALL, RIGHT)
        else:
            paint.note("?", note, Size.SMALL, RIGHT)
            return
        for seat, spot in enumerate(columns(area.inflate(4, 0), len(values), gap=1)):
            paint.text(
                value_words(values[seat]), spot.inflate(-3, 0), Size.SMALL, paint.theme.seats[seat], CENTRE, Face.BOLD
            )

    def _draw_alpha_and_beta(self, paint: Painter, subtree: Subtree, area: FRect) -> None:
        for letter, limit, half in zip((ALPHA, BETA), subtree.window(self.step), columns(area, 2, gap=2), strict=True):
            name, number = beside(half, 11, None, gap=2)
            paint.text(letter, name.inflate(0, 4), Size.BODY, paint.theme.muted, face=Face.GREEK)
            paint.note(value_words(limit), number, Size.SMALL)

    def _draw_scroll_bar(self, paint: Painter) -> None:
        total = self.slots[-1].row + 1
        height, _ = self.room_in(self.rect)
        if total > height:
            first_row, _ = self.corner
            x = self.rect.right + 10
            top = self.rect.y + self.rect.h * first_row / total
            bottom = self.rect.y + self.rect.h * (first_row + height) / total
            paint.line((x, self.rect.top), (x, self.rect.bottom), paint.theme.raised, 4)
            paint.line((x, top), (x, bottom), paint.theme.muted, 4)
