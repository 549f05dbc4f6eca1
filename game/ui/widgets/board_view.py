"""The board on screen: its grid, its markers, the cursor, and the winning lines."""

import math
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.coach.threats import threats
from game.core.lines import captures_on_offer, winning_lines
from game.core.position import Change, Pair, PlayedMove, Position, Step, markers_of, turn_order
from game.core.rules import Cell, Line, all_cells, on_board
from game.ui.draw.fonts import Face, Size
from game.ui.draw.painter import CENTRE, TRIANGLE, Painter
from game.ui.draw.theme import Colour, mix
from game.ui.screen import Screen
from game.ui.widgets.effects import Effects, ease_out
from game.ui.widgets.grid import LABELS, RIM, Grid

CELL_GAP = 1.5  # on top of the picture's own margin, which vanishes on a large board
MARKER_SHARE = 0.86  # of a cell
GONE_SHARE = 0.76
LANDING_SECONDS = 0.34
FALLING_SHARE = 0.3  # of a landing; the rest is its bounce
SLAB_RADIUS = 18
SLAB_RIM = 5
SLAB_DEPTH = 9
SWEEP_SECONDS = 0.5
# Where threats go within a cell, as shares of it: right, down, size.
LONE_THREAT = [(0.0, 0.0, 0.68)]
SHARED_THREAT = [(-0.14, -0.14, 0.56), (0.24, 0.22, 0.36), (-0.16, 0.28, 0.3)]


class BoardView(Grid):
    name = "board"
    is_silent = True

    def __init__(self, screen: Screen, position: Position, choose: Callable[[Cell], object] | None = None) -> None:
        super().__init__(screen, position)
        self.enabled = choose is not None
        self.choose = choose  # None makes it a picture only
        self.is_aiming = False  # Any cell can be chosen while a power is aimed.
        self.is_open = False  # whether a marker may be placed now
        self.cursor: Cell = (position.rules.rows // 2, position.rules.cols // 2)
        self.numbered_from: int | None = None  # the first move that shows its number
        self.effects = Effects(screen, self)
        if markers := markers_of(position):  # on an empty cell, its ghost marker would look like advice
            self.cursor = min(markers, key=partial(math.dist, self.cursor))
        self.rim: int | None = None  # the seat in whose colour it is lit
        self._placed_at: Cell | None = None  # until the pointer leaves that cell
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
        if self.is_aiming:
            self.choose(part)
        elif self.position[part] is None:
            self._placed_at = part
            self.choose(part)
        else:
            self.effects.refuse(part)

    @property
    def pointed_at(self) -> Cell:
        pointer = self._screen.pointer
        return (pointer and self.part_at(pointer)) or self.cursor

    @property
    def aimed_at(self) -> Cell | None:
        """Where the player has moved the pointer or the cursor since placing a marker."""
        cell = self.part_at(self._screen.pointer) if self._screen.pointer else self.cursor
        if cell != self._placed_at:
            self._placed_at = None
        return None if self._placed_at else cell

    def confirm(self) -> bool:
        self.click(self.pointed_at)
        return True

    def arrow(self, right: int, down: int) -> bool:
        if on_board(self.position.rules, cell := (self.cursor[0] + down, self.cursor[1] + right)):
            self.cursor = cell
        return True

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        position = self.position
        theme = paint.theme
        age = self._screen.now - self._moved_at
        moves = position.moves
        landing = age < LANDING_SECONDS
        owners = markers_of(position)
        self._draw_slab(paint)
        self._draw_settled(paint, {cell: seat for cell, seat in owners.items() if not (landing and cell == moves[-1])})
        if position.winner is None:
            for cell in owners.keys() & moves[-1:]:
                self.outline(paint, cell, theme.seats[owners[cell]])
        elif winning_lines(position) or not moves:
            self._draw_winning_lines(paint, position.winner, ease_out(age / SWEEP_SECONDS))
        elif not landing:  # the last pair
            paint.picture("art/glow", self.centre(moves[-1]), self.side * 1.8, theme.seats[position.winner])
            self._draw_marker(paint, moves[-1])
        if landing:
            self._draw_landing(paint, moves[-1], age / LANDING_SECONDS)

        pointed = hovered or (self.cursor if focused and self._screen.pointer is None else None)
        if pointed:
            self.draw_pointer(paint, pointed)
            if not hovered:
                paint.picture(
                    "art/cursor", self.centre(pointed), self.side, theme.text, opacity=1 if self.is_open else 0.4
                )

    def draw_pointer(self, paint: Painter, cell: Cell) -> None:
        if self.is_open and self.position[cell] is None and cell != self._placed_at and not self.is_aiming:
            self.ghost(paint, cell, self.position.turn)

    def ghost(self, paint: Painter, cell: Cell, seat: int) -> None:
        paint.marker(self.position.rules, seat, self.centre(cell), self.side * MARKER_SHARE, opacity=0.4)

    def preview(self, paint: Painter, change: Change) -> None:
        """What it would take away is an outline, and what it would bring is faint."""
        theme = paint.theme
        rules = self.position.rules
        for cell, seat in change.cells:
            paint.box(self.cell_rect(cell).scale_by(0.94), theme.cell, theme.accent, radius=0.16 * self.side)
            if seat is not None:
                paint.marker(rules, seat, self.centre(cell), self.side * MARKER_SHARE, opacity=0.55)
            elif (owner := self.position[cell]) is not None:
                paint.gone_marker(rules, owner, self.centre(cell), self.side * GONE_SHARE)

    def suggest(self, paint: Painter, cell: Cell) -> None:
        paint.picture("art/glow", self.centre(cell), self.side * 1.5, paint.theme.accent, opacity=0.6)
        self.light(paint, [cell])

    def light(self, paint: Painter, cells: Iterable[Cell], colour: Colour | None = None) -> None:
        for cell in set(cells):
            paint.picture(
                "art/ring", self.centre(cell), min(self.side * 1.15, self.side + 8), colour or paint.theme.accent
            )

    def tag(self, paint: Painter, cell: Cell, words: str, colour: Colour) -> None:
        self.light(paint, [cell], colour)
        self.note(paint, cell, words, colour)

    def note(self, paint: Painter, cell: Cell, words: str, colour: Colour) -> None:
        if cell == self.aimed_at and self.is_open:
            return  # The marker that would be placed is shown there.
        paint.text(
            words, self.cell_rect(cell).scale_by(0.9), min(Size.BODY, self.side * 0.3), colour, CENTRE, Face.BOLD
        )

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

    def draw_pair(self, paint: Painter, start: Cell, pair: Pair, colour: Colour, width: float = 0.05) -> None:
        """A line from where it could be captured to the marker that flanks it."""
        first = pygame.Vector2(self.centre(start))
        last = pygame.Vector2(self.centre(pair.flank))
        first, last = first.lerp(last, 0.13), first.lerp(last, 0.9)  # It stops short of both ends.
        paint.line((first.x, first.y), (last.x, last.y), colour, self.side * width)
        for cell in pair.cells:
            if self.position[cell] is not None:
                self._draw_marker(paint, cell)

    def draw_captured(self, paint: Painter, steps: Iterable[Step], marked: Collection[Cell] = ()) -> None:
        """Outlines the markers that those moves took. A cell that was emptied twice shows the later one."""
        pairs = [pair for step in steps if isinstance(step, PlayedMove) for pair in step.pairs]
        owners = {cell: seat for pair in pairs for cell, seat in zip(pair.cells, pair.seats, strict=True)}
        for cell, seat in owners.items():
            self.draw_gone(paint, cell, seat, marked)

    def draw_gone(self, paint: Painter, cell: Cell, seat: int, marked: Collection[Cell]) -> None:
        """On a cell that holds a marker again, or is `marked`, the outline goes into a corner."""
        spot = self.cell_rect(cell).scale_by(GONE_SHARE)
        if self.position[cell] is not None or cell in marked:
            spot = spot.scale_by(0.5).move_to(topright=self.cell_rect(cell).topright)
            paint.box(spot, paint.theme.cell, radius=0.3 * spot.w)
        paint.gone_marker(self.position.rules, seat, spot.center, spot.w)

    def draw_threats(self, paint: Painter, hidden: int | None = None) -> set[Cell]:
        """Boldly what wins, but for the seat that is `hidden`, and quietly what is on offer. Returns the cells.

        Where several would win on a cell, the one who gets there first is largest.
        """
        theme = paint.theme
        position = self.position
        found = {threat.cell: [seat for seat in threat.seats if seat != hidden] for threat in threats(position)}
        winning = {cell: seats for cell, seats in found.items() if seats}
        offers = [(cell, seat) for seat in turn_order(position) for cell in captures_on_offer(position, seat)]
        for cell, seat in offers:
            is_decisive = seat in winning.get(cell, ())
            for pair in captures_on_offer(position, seat)[cell] if is_decisive or cell == self.aimed_at else ():
                self.draw_pair(paint, cell, pair, theme.seats[seat], 0.14 if is_decisive else 0.05)
            if cell not in winning:
                sharers = [other for spot, other in offers if spot == cell]
                dot = self.cell_rect(cell).move(self.side * 0.27 * (sharers.index(seat) - (len(sharers) - 1) / 2), 0)
                paint.shape(position.rules, seat, dot.center, (0.28 if sharers[1:] else 0.38) * self.side)
        for cell, seats in winning.items():
            paint.box(self.cell_rect(cell).scale_by(0.94), theme.seats[seats[0]], radius=0.16 * self.side)
            for seat, (right, down, share) in zip(seats, SHARED_THREAT if seats[1:] else LONE_THREAT, strict=False):
                centre = self.cell_rect(cell).move(right * self.side, down * self.side).center
                paint.picture(paint.art_of("threat", position.rules, seat), centre, share * self.side, theme.ink)
        return {*winning, *(cell for cell, _ in offers)}

    @property
    def inside(self) -> FRect:
        """All but the rim. Nothing under it shows."""
        return self.rect.inflate(2 - 2 * RIM, 2 - 2 * RIM)

    def _draw_slab(self, paint: Painter) -> None:
        theme = paint.theme
        rect = self.rect
        colour = theme.cell_edge if self.rim is None else theme.seats[self.rim]
        paint.lip(rect, colour, SLAB_DEPTH, SLAB_RADIUS)
        paint.rim(rect, self.inside, colour, SLAB_RIM, SLAB_RADIUS)

    def _draw_settled(self, paint: Painter, markers: dict[Cell, int]) -> None:
        """The grid and the markers at rest are kept as one picture, which is drawn afresh only if one has gone."""
        area = paint.pixels(self.inside)
        numbers = None if self.numbered_from is None else (self.numbered_from, self.position.moves)
        looks = (paint.surface.size, tuple(area), paint.theme, numbers)
        if self._layer and self._layer[0] == looks and self._layer[1].items() <= markers.items():
            _, drawn, surface = self._layer
        else:
            drawn = {}
            surface = pygame.Surface(area.size)
            surface.fill(paint.theme.panel)  # opaque, which is far quicker to show
            self._draw_grid(paint.onto(surface, area.topleft))
        for cell in markers.keys() - drawn:
            self._draw_marker(paint.onto(surface, area.topleft), cell)
        self._layer = looks, markers, surface
        paint.surface.blit(surface, area)

    def _draw_grid(self, paint: Painter) -> None:
        theme = paint.theme
        rules = self.position.rules
        for cell in all_cells(rules):
            paint.picture("art/cell", self.centre(cell), self.side - CELL_GAP, theme.cell, theme.cell_shade)
        size = min(Size.SMALL, self.side * 0.5)
        for row in range(rules.rows):
            label = FRect(self.rect.x + RIM - 1, 0, LABELS - RIM + 1, 16).move_to(centery=self.centre((row, 0))[1])
            paint.note(str(row + 1), label, size, CENTRE)
        for col in range(rules.cols):
            label = FRect(0, self.rect.y + RIM - 2, self.side, 16).move_to(centerx=self.centre((0, col))[0])
            paint.note(str(col + 1), label, size, CENTRE)

    def _draw_landing(self, paint: Painter, cell: Cell, share: float) -> None:
        """It falls towards its shadow, and bounces once."""
        falling = share / FALLING_SHARE
        bounce = (share - FALLING_SHARE) / (1 - FALLING_SHARE)
        height = 1 - falling**2 if falling < 1 else 0.16 * math.sin(math.pi * min(1.0, 1.5 * bounce))
        paint.picture("art/glow", self.centre(cell), self.side, "#000000", opacity=1 - height)
        lifted = paint.onto(paint.surface, (0, paint.length(0.7 * self.side * height)))
        self._draw_marker(lifted, cell, zoom=1 + 0.4 * height)

    def _draw_marker(self, paint: Painter, cell: Cell, zoom: float = 1.0) -> None:
        rules = self.position.rules
        moves = self.position.moves
        seat = self.position[cell] or 0
        size = self.side * MARKER_SHARE
        number = len(moves) - 1 - moves[::-1].index(cell) if cell in moves else -1  # the latest on that cell
        if self.numbered_from is None or number < self.numbered_from:
            paint.marker(rules, seat, self.centre(cell), size, zoom=zoom)
            return
        paint.shape(rules, seat, self.centre(cell), self.side, zoom=zoom)
        is_triangle = paint.art_of("marker", rules, seat) == TRIANGLE
        label = self.cell_rect(cell).scale_by(0.66, 0.4).move(0, self.side * 0.12 if is_triangle else 0)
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
                tint = mix(theme.cell, theme.seats[winner], 0.35)
                paint.box(self.cell_rect(cell).scale_by(0.94), tint, theme.text, radius=0.16 * self.side)
            paint.line((start.x, start.y), (end.x, end.y), theme.text, self.side * 0.12)
            for cell in lit:
                self._draw_marker(paint, cell)
