"""A search's tree, from left to right. It folds what does not fit, and scrolls."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pygame import FRect

from game.coach.wording import counted
from game.core.modes import cell_name, marker
from game.lab.folding import Slot, from_row
from game.lab.steps import ALPHA, BETA, BOUND_SIGNS, Visit, value_words
from game.ui.draw.fonts import Face
from game.ui.draw.layout import Point, beside, columns, head_of, rows
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.draw.theme import mix
from game.ui.widgets.controls import Widget

CARD_WIDTH, CARD_HEIGHT = 146, 42
COLUMN, ROW = 157, 47
HEAD = 24  # above each column, for who moves there


@dataclass
class TreeView(Widget):
    slots: list[Slot]
    step: int
    current: Visit  # which is lit, with the way to it
    choose: Callable[[Visit], object] = bool
    corner: tuple[int, int] = (0, 0)  # the first row and column in view
    move: Callable[[int, int], object] = max
    name: str = "tree"

    def __post_init__(self) -> None:
        self.slots = from_row(self.slots, self.corner[0])

    @staticmethod
    def room_in(rect: FRect) -> tuple[int, int]:
        """Whole rows and columns."""
        return int((rect.h - HEAD + ROW - CARD_HEIGHT) // ROW), int((rect.w + COLUMN - CARD_WIDTH) // COLUMN)

    def _card(self, row: int, column: int) -> FRect:
        top, left = self.corner
        x, y = self.rect.x + (column - left) * COLUMN, self.rect.y + HEAD + (row - top) * ROW
        return FRect(x, y, CARD_WIDTH, CARD_HEIGHT)

    def _in_view(self) -> list[Slot]:
        (top, left), (height, width) = self.corner, self.room_in(self.rect)
        return [slot for slot in self.slots if 0 <= slot.row - top < height and 0 <= slot.column - left < width]

    def part_at(self, point: Point) -> tuple[int, int] | None:
        spots = ((slot.row, slot.column) for slot in self._in_view() if not slot.is_cut)
        return next((spot for spot in spots if self._card(*spot).collidepoint(point)), None)

    def click(self, part: Any) -> None:
        self.choose(next(slot.visit for slot in self.slots if (slot.row, slot.column) == part))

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
                words = f"{counted(slot.visit.node.cut, 'move')} cut off"
                paint.text(words, card.inflate(-10, -16), 15, paint.theme.danger, CENTRE, Face.BOLD)
            else:
                self._draw_node(paint, slot, card, hovered == (slot.row, slot.column))
        for column, visit in {slot.column: slot.visit for slot in self._in_view() if not slot.is_cut}.items():
            self._draw_head(paint, visit, self._card(self.corner[0], column).move(0, -HEAD))
        self._draw_scroll_bar(paint)

    def _draw_head(self, paint: Painter, visit: Visit, card: FRect) -> None:
        words = f"{marker(visit.tree.position.rules, visit.seat)} to move: {'max' if visit.is_max else 'min'}"
        if len(visit.path) == visit.tree.switches.depth:
            paint.note("Evaluated", head_of(card, HEAD - 4), 14, CENTRE)
        else:
            paint.text(words, head_of(card, HEAD - 4), 14, paint.theme.seats[visit.seat], CENTRE, Face.BOLD)

    def _is_on_the_way(self, slot: Slot) -> bool:
        return not slot.is_cut and slot.visit.path == self.current.path[: slot.column]

    def _draw_edge(self, paint: Painter, slot: Slot) -> None:
        """Where it leaves the view it is cut short, which shows that there is more."""
        bounds, theme = self.rect.inflate(COLUMN - CARD_WIDTH + 2, 8), paint.theme
        parent, card = self._card(slot.parent_row, slot.column - 1), self._card(slot.row, slot.column)
        spine = (parent.right + card.left) / 2
        if not (slot.column and bounds.left <= spine <= bounds.right):
            return
        lit = self._is_on_the_way(slot)
        colour = theme.accent if lit else theme.danger if slot.is_cut else theme.muted
        corners = (parent.midright, (spine, parent.centery), (spine, card.centery), card.midleft)
        for start, end in pairwise(corners):
            if piece := bounds.clipline(start, end):
                paint.line(*piece, colour, 3 if lit else 1.5)

    def _draw_node(self, paint: Painter, slot: Slot, card: FRect, is_hovered: bool) -> None:
        """A max node has corners, and a min node is round."""
        theme, visit, node = paint.theme, slot.visit, slot.visit.node
        radius = 4 if visit.is_max else 16
        ground = theme.hover if is_hovered else theme.raised if visit.is_max else theme.panel
        is_current = visit.path == self.current.path
        if slot.is_folded:
            paint.box(card.move(5, 3), theme.panel, theme.muted, radius)
        ground = mix(theme.panel, theme.accent, 0.14) if is_current else ground
        paint.box(card, ground, theme.accent if is_current else theme.cell_edge, radius)
        switches, inside = visit.tree.switches, card.inflate(-14, -4)
        top, bottom = rows(inside, 2, gap=0) if switches.prunes or switches.maxn else (inside, inside)
        badge, move, value = beside(top, 16, 58 if switches.maxn else 42, None, gap=3)
        if node.move:
            paint.marker(visit.tree.position.rules, visit.mover, badge.center, 16)
        paint.text(
            cell_name(node.move) if node.move else "Start", move if node.move else badge.union(move), 14, face=Face.BOLD
        )
        is_known, best = self.step >= visit.end, visit.best_child(self.step)
        if switches.maxn:
            values = node.values if is_known else best.node.values if best else ()
            paint.note("" if is_known else "so far" if best else "?", value, 14, RIGHT)
            for seat, (own, spot) in enumerate(
                zip(values, columns(bottom.inflate(4, 0), len(values) or 1, gap=1), strict=False)
            ):
                paint.text(value_words(own), spot.inflate(-3, 0), 13, theme.seats[seat], CENTRE, Face.BOLD)
        elif is_known:
            paint.text(BOUND_SIGNS[node.bound] + value_words(node.value), value, 15, align=RIGHT, face=Face.BOLD)
        else:
            paint.note(value_words(best.node.value) + "?" if best else "?", value, 15, RIGHT)
        if switches.has_alpha_beta:
            for letter, limit, half in zip(
                (ALPHA, BETA), visit.window(self.step), columns(bottom, 2, gap=2), strict=True
            ):
                name, number = beside(half, 11, None, gap=2)
                paint.text(letter, name.inflate(0, 4), 15, theme.muted, face=Face.GREEK)
                paint.note(value_words(limit), number, 14)

    def _draw_scroll_bar(self, paint: Painter) -> None:
        total, height, x = self.slots[-1].row + 1, self.room_in(self.rect)[0], self.rect.right + 10
        if total > height:
            top, bottom = (self.rect.y + self.rect.h * row / total for row in (self.corner[0], self.corner[0] + height))
            paint.line((x, self.rect.top), (x, self.rect.bottom), paint.theme.raised, 4)
            paint.line((x, top), (x, bottom), paint.theme.muted, 4)
