"""The board on screen: its grid, its markers, the cursor, and the winning lines."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.coach.threats import threats
from game.core.lines import captures_on_offer, winning_lines
from game.core.modes import marker
from game.core.position import Pair, PlayedMove, Position, markers_of, turn_order
from game.core.rules import Cell, Line, all_cells, on_board
from game.ui.draw.fonts import Face
from game.ui.draw.painter import CENTRE, Painter
from game.ui.draw.theme import Colour, mix
from game.ui.screen import Screen
from game.ui.widgets.effects import Effects, ease_out, overshoot
from game.ui.widgets.grid import LABELS, Grid

CELL_GAP = 1.5  # on top of the picture's own margin, which vanishes on a large board
MARKER_SHARE = 0.86  # of a cell
LANDING_SECONDS = 0.25
SWEEP_SECONDS = 0.5
# Where threats go within a cell, as shares of it: right, down, size.
LONE_THREAT = [(0.0, 0.0, 0.68)]
SHARED_THREAT = [(-0.14, -0.14, 0.56), (0.24, 0.22, 0.36), (-0.16, 0.28, 0.3)]


class BoardView(Grid):
    name = "board"

    def __init__(self, screen: Screen, position: Position, choose: Callable[[Cell], object] | None = None) -> None:
        super().__init__(screen, position)
        self.enabled = choose is not None
        self.choose = choose  # None makes it a picture only
        self.is_open = False  # whether a marker may be placed now
        self.cursor: Cell = (position.rules.rows // 2, position.rules.cols // 2)
        self.numbered_from: int | None = None  # the first move that shows its number
        self.tints: dict[Cell, Colour] = {}
        self.effects = Effects(screen, self)
        if markers := markers_of(position):  # on an empty cell, its ghost marker would look like advice
            self.cursor = min(markers, key=partial(math.dist, self.cursor))
        self._moved_at = -SWEEP_SECONDS
        self._layer: tuple[Hashable, dict[Cell, int], pygame.Surface] | None = None

    def show(self, position: Position) -> None:
        """One move more than before lands. Any other change is simply there."""
        is_next = position.moves and position.moves[:-1] == self.position.moves
        self._moved_at = self._screen.now if is_next and not self._screen.settings.reduced_motion else -SWEEP_SECONDS
        if not is_next:
            self.effects.clear()
        self.position = position
        self._screen.redraw(LANDING_SECONDS if position.winner is None else SWEEP_SECONDS)

    def click(self, part: Any) -> None:
        self.cursor = part
        if not (self.choose and self.is_open):
            return
        if self.position[part] is None:
            self.choose(part)
        else:
            self.effects.refuse(part)

    @property
    def pointed_at(self) -> Cell:
        pointer = self._screen.pointer
        return (pointer and self.part_at(pointer)) or self.cursor

    def confirm(self) -> bool:
        self.click(self.pointed_at)
        return True

    def arrow(self, right: int, down: int) -> bool:
        if on_board(self.position.rules, cell := (self.cursor[0] + down, self.cursor[1] + right)):
            self.cursor = cell
        return True

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        position, theme, age = self.position, paint.theme, self._screen.now - self._moved_at
        rules, moves = position.rules, position.moves
        landing = age < LANDING_SECONDS
        owners = markers_of(position)
        self._draw_settled(paint, {cell: seat for cell, seat in owners.items() if not (landing and cell == moves[-1])})
        if position.winner is None:
            for cell in owners.keys() & moves[-rules.players :]:
                self.outline(paint, cell, theme.seats[owners[cell]])
        elif winning_lines(position) or not moves:
            self._draw_winning_lines(paint, position.winner, ease_out(age / SWEEP_SECONDS))
        else:  # the last pair
            paint.picture("art/glow", self.centre(moves[-1]), self.side * 1.8, theme.seats[position.winner])
            self._draw_marker(paint, moves[-1])
        if landing:
            self._draw_marker(paint, moves[-1], zoom=overshoot(age / LANDING_SECONDS))

        pointed = hovered or (self.cursor if focused and self._screen.pointer is None else None)
        if pointed:
            self.draw_pointer(paint, pointed)
            if not hovered:
                paint.picture(
                    "art/cursor", self.centre(pointed), self.side, theme.text, opacity=1 if self.is_open else 0.4
                )

    def draw_pointer(self, paint: Painter, cell: Cell) -> None:
        if self.is_open and self.position[cell] is None:
            self.ghost(paint, cell, self.position.turn)

    def ghost(self, paint: Painter, cell: Cell, seat: int) -> None:
        paint.marker(self.position.rules, seat, self.centre(cell), self.side * MARKER_SHARE, opacity=0.4)

    def suggest(self, paint: Painter, cell: Cell) -> None:
        paint.picture("art/glow", self.centre(cell), self.side * 1.5, paint.theme.accent, opacity=0.6)
        self.outline(paint, cell, paint.theme.accent)

    def light(self, paint: Painter, cells: Iterable[Cell], colour: Colour | None = None) -> None:
        for cell in set(cells):
            paint.picture(
                "art/ring", self.centre(cell), min(self.side * 1.15, self.side + 8), colour or paint.theme.accent
            )

    def tag(self, paint: Painter, cell: Cell, words: str, colour: Colour) -> None:
        self.outline(paint, cell, colour)
        paint.text(words, self.cell_rect(cell).scale_by(0.8), min(15, self.side * 0.3), colour, CENTRE, Face.BOLD)

    def draw_windows(self, paint: Painter, windows: Sequence[Line], colour: Colour) -> None:
        for window in windows:
            paint.line(self.centre(window[0]), self.centre(window[-1]), colour, self.side * 0.07)
            for end in (window[0], window[-1]):
                paint.line(self.centre(end), self.centre(end), paint.theme.text, self.side * 0.16)
        for cell in {cell for window in windows for cell in window if self.position[cell] is not None}:
            self._draw_marker(paint, cell)

    def frame_window(self, paint: Painter, window: Line, colour: Colour) -> None:
        for cell in window:
            self.outline(paint, cell, colour)
        self.draw_windows(paint, [window], colour)

    def draw_pair(self, paint: Painter, start: Cell, pair: Pair, colour: Colour) -> None:
        """A thin line, from where it could be captured to the marker that flanks it."""
        first, last = pygame.Vector2(self.centre(start)), pygame.Vector2(self.centre(pair.flank))
        first, last = first.lerp(last, 0.08), first.lerp(last, 0.9)
        paint.line((first.x, first.y), (last.x, last.y), colour, self.side * 0.05)
        for cell in pair.cells:
            if self.position[cell] is not None:
                self._draw_marker(paint, cell)

    def draw_captured(self, paint: Painter, moves: Iterable[PlayedMove], shows_threats: bool = False) -> None:
        """Ghosts of the markers that those moves took, struck through in the captor's colour. Other marks go first."""
        marked = {self.pointed_at} if self.is_open and self._screen.pointer else set()
        for seat in turn_order(self.position) if shows_threats else ():
            marked |= {*captures_on_offer(self.position, seat), *(threat.cell for threat in threats(self.position))}
        for move in moves:
            for pair in move.pairs:
                for cell, seat in zip(pair.cells, pair.seats, strict=True):
                    if self.position[cell] is None and cell not in marked:
                        paint.marker(self.position.rules, seat, self.centre(cell), self.side * 0.6, opacity=0.35)
                        cross = self.cell_rect(cell).scale_by(0.44)
                        for ends in ((cross.topleft, cross.bottomright), (cross.topright, cross.bottomleft)):
                            paint.line(*ends, paint.theme.seats[move.seat], self.side * 0.04)

    def draw_threats(self, paint: Painter) -> None:
        """Each owner's shape, hollow. Where several share a cell, the one who gets there first is largest."""
        theme = paint.theme
        winning = {threat.cell for threat in threats(self.position)}
        for seat in reversed(turn_order(self.position)):
            for cell, pairs in captures_on_offer(self.position, seat).items():
                for pair in pairs:
                    self.draw_pair(paint, cell, pair, theme.seats[seat])
                if cell not in winning:
                    letter = marker(self.position.rules, seat).lower()
                    paint.picture(f"art/threat-{letter}", self.centre(cell), 0.4 * self.side, theme.seats[seat])
        for threat in threats(self.position):
            x, y = self.centre(threat.cell)
            self.outline(paint, threat.cell, theme.accent if threat.seats[0] == self.position.turn else theme.danger)
            spots = LONE_THREAT if len(threat.seats) == 1 else SHARED_THREAT
            for seat, (right, down, share) in zip(threat.seats, spots, strict=False):
                letter, size = marker(self.position.rules, seat).lower(), share * self.side
                centre = (x + right * self.side, y + down * self.side)
                paint.picture(f"art/threat-{letter}", centre, size, theme.seats[seat])

    def _draw_settled(self, paint: Painter, markers: dict[Cell, int]) -> None:
        """The grid and the markers at rest are kept as one picture, which is drawn afresh only if one has gone."""
        area = paint.pixels(self.rect)
        numbers = None if self.numbered_from is None else (self.numbered_from, self.position.moves)
        looks = (paint.surface.size, tuple(area), paint.theme, numbers, tuple(self.tints.items()))
        if self._layer and self._layer[0] == looks and self._layer[1].items() <= markers.items():
            _, drawn, surface = self._layer
        else:
            drawn, surface = {}, pygame.Surface(area.size)
            surface.blit(paint.surface, (0, 0), area)  # opaque, with the backdrop in its corners: far quicker to show
            self._draw_grid(paint.onto(surface, area.topleft))
        for cell in markers.keys() - drawn:
            self._draw_marker(paint.onto(surface, area.topleft), cell)
        self._layer = looks, markers, surface
        paint.surface.blit(surface, area)

    def _draw_grid(self, paint: Painter) -> None:
        theme, rules = paint.theme, self.position.rules
        paint.box(self.rect, theme.panel, theme.cell_edge, radius=18)
        for cell in all_cells(rules):
            paint.picture(
                "art/cell", self.centre(cell), self.side - CELL_GAP, self.tints.get(cell, theme.cell), theme.cell_edge
            )
        size = min(14, self.side * 0.55)
        for row in range(rules.rows):
            label = FRect(self.rect.x + 4, 0, LABELS - 4, 16).move_to(centery=self.centre((row, 0))[1])
            paint.note(str(row + 1), label, size, CENTRE)
        for col in range(rules.cols):
            label = FRect(0, self.rect.y + 6, self.side, 16).move_to(centerx=self.centre((0, col))[0])
            paint.note(str(col + 1), label, size, CENTRE)

    def _draw_marker(self, paint: Painter, cell: Cell, zoom: float = 1.0) -> None:
        rules, moves = self.position.rules, self.position.moves
        seat, size = self.position[cell] or 0, self.side * MARKER_SHARE
        number = len(moves) - 1 - moves[::-1].index(cell) if cell in moves else -1  # the latest on that cell
        if self.numbered_from is None or number < self.numbered_from:
            paint.marker(rules, seat, self.centre(cell), size, zoom=zoom)
            return
        letter = marker(rules, seat).lower()
        paint.picture(f"art/shape-{letter}", self.centre(cell), self.side, paint.theme.seats[seat], zoom=zoom)
        label = self.cell_rect(cell).scale_by(0.66, 0.4).move(0, self.side * 0.12 if letter == "a" else 0)
        paint.text(str(number + 1 - self.numbered_from), label, self.side * 0.38, paint.theme.ink, CENTRE, Face.BOLD)

    def _draw_winning_lines(self, paint: Painter, winner: int, share: float) -> None:
        theme = paint.theme
        for line in winning_lines(self.position):
            lit = line[: 1 + round(share * (len(line) - 1))]
            start = pygame.Vector2(self.centre(line[0]))
            end = start.lerp(self.centre(line[-1]), share)
            for cell in lit:
                paint.picture("art/glow", self.centre(cell), self.side * 1.8, theme.seats[winner], opacity=0.6)
            for cell in lit:
                paint.picture(
                    "art/cell", self.centre(cell), self.side, mix(theme.cell, theme.seats[winner], 0.3), theme.text
                )
            paint.line((start.x, start.y), (end.x, end.y), theme.text, self.side * 0.12)
            for cell in lit:
                self._draw_marker(paint, cell)
