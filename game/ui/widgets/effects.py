"""Light and sound for what happens on the board. Each effect is a function of its age, and none delays input."""

import math
import random
from collections.abc import Callable

from pygame import Vector2

from game.coach.moments import TRIPLE_THREAT, Moment
from game.core.lines import winning_cells
from game.core.modes import marker
from game.core.position import Pair, PlayedMove, markers_of
from game.core.rules import Cell
from game.ui.draw.layout import Point, foot_of, head_of
from game.ui.draw.painter import CENTRE, Painter
from game.ui.screen import Screen
from game.ui.widgets.grid import Grid

Draw = Callable[[Painter, float], None]  # takes the share of its time that has passed

CONFETTI = 70
FANFARE_SECONDS = 2.0
FLANKING_SHARE = 0.4  # of a capture's time
FLASH_SECONDS = 0.5  # no cell flashes again sooner


def ease_out(share: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


def overshoot(share: float) -> float:
    """From small, past full size, and back."""
    return 0.4 + 0.6 * ease_out(share) + 0.25 * math.sin(math.pi * share)


class Effects:
    def __init__(self, screen: Screen, board: Grid) -> None:
        self._screen = screen
        self._board = board
        self._running: list[tuple[float, float, Draw]] = []
        self._refused: tuple[Cell, float] | None = None

    def clear(self) -> None:
        self._running.clear()

    def draw(self, paint: Painter) -> None:
        now = self._screen.now
        self._running = [(start, seconds, draw) for start, seconds, draw in self._running if now < start + seconds]
        for start, seconds, draw in self._running:
            draw(paint, (now - start) / seconds)

    def refuse(self, cell: Cell) -> None:
        self._screen.play_sound("refuse")
        if self._refused and self._refused[0] == cell and self._screen.now < self._refused[1]:
            return
        self._refused = cell, self._screen.now + FLASH_SECONDS
        self._add(
            FLASH_SECONDS, lambda paint, share: self._board.outline(paint, cell, paint.theme.danger, 2 - 2 * share)
        )
        self._label(cell, "Taken", None)

    def announce(self, moment: Moment, points: int, captor: Point) -> None:
        """Captured markers fly to the `captor`."""
        self._screen.play_sound(f"place-{moment.move.seat}")
        self._ripple(moment.move.cell, moment.move.seat)
        for pair in moment.move.pairs:
            self._capture(moment.move, pair, captor)
        words = f"{moment.name.capitalize()}!" + (f" +{points}" if points else "")
        if moment.name:
            self._screen.play_sound(moment.name)
            for cell in moment.threats or [moment.move.cell]:
                self._glow(cell, moment.move.seat)
        if moment.tactic:
            self._fanfare(moment, words)
        elif moment.kind:
            self._label(moment.move.cell, words, moment.move.seat)

    def _fanfare(self, moment: Moment, words: str) -> None:
        """A beam to each winning cell, and a ribbon where it hides least. A triple threat also sends out waves."""
        board, move = self._board, moment.move
        cells = winning_cells(board.position, move.seat)

        def draw(paint: Painter, share: float) -> None:
            is_still, colour = self._screen.settings.reduced_motion, paint.theme.seats[move.seat]
            start, grown = Vector2(board.centre(move.cell)), 1.0 if is_still else ease_out(4 * share)
            for cell in cells:
                tip = start.lerp(board.centre(cell), grown)
                paint.line((start.x, start.y), (tip.x, tip.y), colour, board.side * 0.1)
                paint.picture("art/glow", (tip.x, tip.y), 1.9 * board.side, colour, opacity=4 - 4 * share)
                board.outline(paint, cell, colour, grown)
            for cell in (cell for cell, seat in markers_of(board.position).items() if seat == move.seat):
                paint.marker(board.position.rules, move.seat, board.centre(cell), 0.86 * board.side)
            for wave in range(3 if moment.tactic == TRIPLE_THREAT and not is_still else 0):
                if 0 < (age := 3 * share - 0.4 * wave) < 1:
                    paint.picture("art/ring", (start.x, start.y), 3 * board.side, colour, None, 1 - age, ease_out(age))
            heights = [board.centre(cell)[1] for cell in (*cells, move.cell)]
            is_above = min(heights) - board.rect.top > board.rect.bottom - max(heights)
            ribbon = (head_of if is_above else foot_of)(board.rect.inflate(-40, -56), 58)
            paint.box(ribbon.scale_by(max(0.2, grown), 1), colour, paint.theme.panel, radius=29)
            if grown > 0.9:
                paint.heading(words, ribbon.inflate(-50, -4), 38, paint.theme.ink, CENTRE)

        self._add(FANFARE_SECONDS, draw)

    def celebrate(self, seat: int) -> None:
        if self._screen.settings.reduced_motion:
            return
        board, rng = self._board, random.Random(len(self._board.position.moves))
        rules, origin = board.position.rules, (board.position.moves or [(0, 0)])[-1]
        pieces = [
            (rng.uniform(-420, 420), rng.uniform(-900, -150), rng.choice([seat, rng.randrange(rules.players)]))
            for _ in range(CONFETTI)
        ]

        def draw(paint: Painter, share: float) -> None:
            x, y = board.centre(origin)
            for index, (across, up, owner) in enumerate(pieces):
                centre = (x + across * ease_out(share), y + up * share + 1100 * share**2)
                shape = f"art/shape-{marker(rules, owner).lower()}"
                paint.picture(shape, centre, 9 + 4 * (index % 3), paint.theme.seats[owner], opacity=3 - 3 * share)

        self._add(1.8, draw)

    def _add(self, seconds: float, draw: Draw) -> None:
        self._running.append((self._screen.now, seconds, draw))
        self._screen.redraw(seconds)

    def _ripple(self, cell: Cell, seat: int) -> None:
        def draw(paint: Painter, share: float) -> None:
            centre, zoom = self._board.centre(cell), 0.5 + ease_out(share) / 2
            paint.picture("art/ring", centre, 1.7 * self._board.side, paint.theme.seats[seat], None, 1 - share, zoom)

        if not self._screen.settings.reduced_motion:
            self._add(0.4, draw)

    def _capture(self, move: PlayedMove, pair: Pair, captor: Point) -> None:
        """The flanking line closes on the two markers, and then they fly."""
        board = self._board

        def draw(paint: Painter, share: float) -> None:
            is_still, colour = self._screen.settings.reduced_motion, paint.theme.seats[move.seat]
            start, end = Vector2(board.centre(move.cell)), Vector2(board.centre(pair.flank))
            tip = end if is_still else start.lerp(end, ease_out(share / FLANKING_SHARE))
            thickness = board.side * 0.2 * (1 if is_still else min(1.0, 3 - 3 * share))
            paint.line((start.x, start.y), (tip.x, tip.y), colour, thickness)
            for cell in (move.cell, pair.flank):
                paint.picture("art/glow", board.centre(cell), 1.9 * board.side, colour, opacity=1 - share)
                if board.position[cell] == move.seat:
                    paint.marker(board.position.rules, move.seat, board.centre(cell), 0.86 * board.side)
            flown = 0.0 if is_still else max(0.0, (share - FLANKING_SHARE) / (1 - FLANKING_SHARE)) ** 2
            for cell, seat in zip(pair.cells, pair.seats, strict=True):
                x, y = Vector2(board.centre(cell)).lerp(captor, flown) - (0, 70 * math.sin(math.pi * flown))
                paint.marker(board.position.rules, seat, (x, y), 0.86 * board.side, zoom=1 - 0.6 * flown)

        self._add(1.2, draw)

    def _glow(self, cell: Cell, seat: int) -> None:
        def draw(paint: Painter, share: float) -> None:
            strength = math.sin(math.pi * share)
            paint.picture(
                "art/glow", self._board.centre(cell), 1.5 * self._board.side, paint.theme.seats[seat], None, strength
            )

        self._add(1.0, draw)

    def _label(self, cell: Cell, words: str, seat: int | None) -> None:
        def draw(paint: Painter, share: float) -> None:
            rise = 0 if self._screen.settings.reduced_motion else 12 * ease_out(share)
            self._board.label(paint, cell, words, paint.theme.danger if seat is None else paint.theme.seats[seat], rise)

        self._add(0.9, draw)


class RollingNumber:
    """A number that counts up to its value."""

    SECONDS = 0.8

    def __init__(self, screen: Screen, value: int) -> None:
        self._screen = screen
        self._from = self.value = value
        self._changed_at = screen.now

    def set(self, value: int) -> None:
        if value != self.value:
            self._from, self.value, self._changed_at = self.shown, value, self._screen.now
            self._screen.redraw(self.SECONDS)

    @property
    def shown(self) -> int:
        share = (
            1
            if self._screen.settings.reduced_motion
            else ease_out((self._screen.now - self._changed_at) / self.SECONDS)
        )
        return round(self._from + (self.value - self._from) * share)
