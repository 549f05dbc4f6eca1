"""Light and sound for what happens on the board. Each effect is a function of its age, and none delays input."""

import math
import random
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.arcade.turns import BOSS_SEAT, taken_by
from game.coach.moments import TRIPLE_THREAT, Moment
from game.core.lines import winning_cells
from game.core.position import Change, Pair, PlayedMove, Position, markers_of
from game.core.rules import Cell
from game.ui.draw.layout import Point
from game.ui.draw.painter import Painter
from game.ui.screen import Screen
from game.ui.widgets.grid import Grid

Draw = Callable[[Painter, float], None]  # takes the share of its time that has passed

CONFETTI = 70
FANFARE_SECONDS = 2.0
SHOUT_SECONDS = 0.9
BEAM_SECONDS = 0.16  # A capture's beam closes on its pairs,
FREEZE_SECONDS = 0.14  # then holds still so long for each of them,
FLIGHT_SECONDS = 0.6  # and then they fly to the tray.
SHAKE_SECONDS = 0.22  # for each pair
SHAKE = 4  # units, for each pair
FLASH_SECONDS = 0.5  # no cell flashes again sooner
SHOUTS = {"block": "blocked", "capture": "captured"}  # or they would read as orders
CAPTURES = ("", "capture", "double capture", "triple capture")


def ease_out(share: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


def overshoot(share: float) -> float:
    """From small, past full size, and back."""
    return 0.4 + 0.6 * ease_out(share) + 0.25 * math.sin(math.pi * min(1.0, max(0.0, share)))


class Shout(NamedTuple):
    """Words for above the board."""

    words: str
    seat: int | None  # None for a warning
    is_big: bool
    since: float
    until: float


class Effects:
    def __init__(self, screen: Screen, board: Grid) -> None:
        self._screen = screen
        self._board = board
        self._running: list[tuple[float, float, Draw]] = []
        self._refused: tuple[Cell, float] | None = None
        self._shout: Shout | None = None
        self._captured: tuple[PlayedMove, float] | None = None  # and when the pairs leave the board

    def clear(self) -> None:
        self._running.clear()
        self._shout = self._captured = None

    def draw(self, paint: Painter) -> None:
        now = self._screen.now
        self._running = [(start, seconds, draw) for start, seconds, draw in self._running if now < start + seconds]
        for start, seconds, draw in self._running:
            draw(paint, (now - start) / seconds)

    @property
    def shout(self) -> Shout | None:
        return self._shout if self._shout and self._screen.now < self._shout.until else None

    def pairs_in_flight(self, seat: int) -> int:
        if self._captured and self._captured[0].seat == seat and self._screen.now < self._captured[1] + FLIGHT_SECONDS:
            return len(self._captured[0].pairs)
        return 0

    @property
    def shake(self) -> Point:
        """How far the board is thrown just now."""
        if not self._captured or self._screen.settings.reduced_motion:
            return 0, 0
        force = min(2.5, len(self._captured[0].pairs))
        age = self._screen.now - self._captured[1]
        if age <= 0:
            return 0, 0
        reach = SHAKE * force * max(0.0, 1 - age / (SHAKE_SECONDS * force))
        return reach * math.cos(70 * age), reach * math.sin(47 * age)

    def refuse(self, cell: Cell) -> None:
        self._screen.play_sound("refuse")
        if self._refused and self._refused[0] == cell and self._screen.now < self._refused[1]:
            return
        self._refused = cell, self._screen.now + FLASH_SECONDS
        self._add(
            FLASH_SECONDS, lambda paint, share: self._board.outline(paint, cell, paint.theme.danger, 2 - 2 * share)
        )
        self._say("That cell is taken", None)

    def announce(self, moment: Moment, points: int, tray: Sequence[Point], listeners: Collection[int]) -> None:
        """Captured pairs fly to those spots of the `tray`. They sound like a loss to `listeners` who are robbed."""
        move = moment.move
        sound = moment.name
        self._screen.play_sound(f"place-{move.seat}")
        self._ripple(move.cell, move.seat)
        if move.pairs:
            self._captured = move, self._screen.now + BEAM_SECONDS + FREEZE_SECONDS * len(move.pairs)
            for pair, spot in zip(move.pairs, tray, strict=True):
                self._capture(move, pair, spot)
            is_robbed = move.seat not in listeners and any(seat in listeners for p in move.pairs for seat in p.seats)
            sound = moment.tactic or ("robbed" if is_robbed else CAPTURES[min(2, len(move.pairs))])
        if sound:
            self._screen.play_sound(sound)
            name = moment.tactic or CAPTURES[min(3, len(move.pairs))] or moment.kind
            words = f"{SHOUTS.get(name, name).capitalize()}!" + (f" +{points}" if points else "")
            self._say(words, move.seat, is_big=bool(moment.tactic or move.pairs[1:]))
            self._glow(move.cell, move.seat)
        if moment.tactic:
            self._fanfare(moment)

    def announce_change(self, change: Change, before: Position, note: str, tray: Point) -> None:
        """The markers that it takes fly to the `tray`."""
        pairs = change.pairs[change.seat] - before.captured[change.seat]
        if change.seat == BOSS_SEAT:
            self._screen.play_sound("robbed")
        else:
            self._screen.play_sound(CAPTURES[min(2, pairs)] or "fork")
        self._say(f"{change.name}! {note}".strip(), change.seat, is_big=True)
        for cell, _ in change.cells:
            self._ripple(cell, change.seat)
            self._glow(cell, change.seat)
        if not self._screen.settings.reduced_motion:
            self._add(FLIGHT_SECONDS, partial(self._draw_flight, taken_by(change, before), tray))

    def _draw_flight(self, markers: Mapping[Cell, int], tray: Point, paint: Painter, flown: float) -> None:
        board = self._board
        for cell, seat in markers.items():
            x, y = Vector2(board.centre(cell)).lerp(tray, flown**2) - (0, 70 * math.sin(math.pi * flown))
            paint.marker(board.position.rules, seat, (x, y), 0.86 * board.side, zoom=1 - 0.45 * flown)

    def _say(self, words: str, seat: int | None, is_big: bool = False) -> None:
        now = self._screen.now
        seconds = FANFARE_SECONDS if is_big else SHOUT_SECONDS
        if is_big or not (self.shout and self.shout.is_big):
            self._shout = Shout(words, seat, is_big, now, now + seconds)
            self._screen.redraw(seconds)

    def _fanfare(self, moment: Moment) -> None:
        """A beam to each winning cell. A triple threat also sends out waves."""
        board = self._board
        move = moment.move
        cells = winning_cells(board.position, move.seat)

        def draw(paint: Painter, share: float) -> None:
            is_still = self._screen.settings.reduced_motion
            colour = paint.theme.seats[move.seat]
            start = Vector2(board.centre(move.cell))
            grown = 1.0 if is_still else ease_out(4 * share)
            for cell in cells:
                tip = start.lerp(board.centre(cell), grown)
                paint.line((start.x, start.y), (tip.x, tip.y), colour, board.side * 0.1)
                paint.picture("art/glow", (tip.x, tip.y), 1.9 * board.side, colour, opacity=4 - 4 * share)
            for cell in (cell for cell, seat in markers_of(board.position).items() if seat == move.seat):
                paint.marker(board.position.rules, move.seat, board.centre(cell), 0.86 * board.side)
            for wave in range(3 if moment.tactic == TRIPLE_THREAT and not is_still else 0):
                if 0 < (age := 3 * share - 0.4 * wave) < 1:
                    paint.picture("art/ring", (start.x, start.y), 3 * board.side, colour, None, 1 - age, ease_out(age))

        self._add(FANFARE_SECONDS, draw)

    def celebrate(self, seat: int) -> None:
        if self._screen.settings.reduced_motion:
            return
        board = self._board
        rng = random.Random(len(self._board.position.moves))
        rules = board.position.rules
        origin = (board.position.moves or [(0, 0)])[-1]
        pieces = [
            (rng.uniform(-420, 420), rng.uniform(-900, -150), rng.choice([seat, rng.randrange(rules.players)]))
            for _ in range(CONFETTI)
        ]

        def draw(paint: Painter, share: float) -> None:
            x, y = board.centre(origin)
            for index, (across, up, owner) in enumerate(pieces):
                centre = (x + across * ease_out(share), y + up * share + 1100 * share**2)
                paint.shape(rules, owner, centre, 9 + 4 * (index % 3), opacity=3 - 3 * share)

        self._add(1.8, draw)

    def _add(self, seconds: float, draw: Draw) -> None:
        self._running.append((self._screen.now, seconds, draw))
        self._screen.redraw(seconds)

    def _ripple(self, cell: Cell, seat: int) -> None:
        def draw(paint: Painter, share: float) -> None:
            centre = self._board.centre(cell)
            zoom = 0.5 + ease_out(share) / 2
            paint.picture("art/ring", centre, 1.7 * self._board.side, paint.theme.seats[seat], None, 1 - share, zoom)

        if not self._screen.settings.reduced_motion:
            self._add(0.4, draw)

    def _capture(self, move: PlayedMove, pair: Pair, tray: Point) -> None:
        """The beam closes on the two markers, everything holds still for a moment, and then they fly."""
        board = self._board
        flight_starts = BEAM_SECONDS + FREEZE_SECONDS * len(move.pairs)
        seconds = flight_starts + FLIGHT_SECONDS

        def draw(paint: Painter, share: float) -> None:
            is_still = self._screen.settings.reduced_motion
            colour = paint.theme.seats[move.seat]
            age = share * seconds
            flown = 0.0 if is_still else max(0.0, age - flight_starts) / FLIGHT_SECONDS
            start = Vector2(board.centre(move.cell))
            end = Vector2(board.centre(pair.flank))
            tip = end if is_still else start.lerp(end, ease_out(age / BEAM_SECONDS))
            for ink, width in ((colour, 0.3), (paint.theme.text, 0.1)):
                paint.line((start.x, start.y), (tip.x, tip.y), ink, board.side * width * (1 - flown))
            for cell in (move.cell, pair.flank):
                paint.picture("art/glow", board.centre(cell), 1.9 * board.side, colour, opacity=1 - flown)
                if board.position[cell] == move.seat:
                    paint.marker(board.position.rules, move.seat, board.centre(cell), 0.86 * board.side)
            for cell in pair.cells if age > BEAM_SECONDS and not is_still else ():
                paint.picture("art/rays", board.centre(cell), 2 * board.side, paint.theme.text, None, 1 - 4 * flown)
            self._draw_flight(dict(zip(pair.cells, pair.seats, strict=True)), tray, paint, flown)

        self._add(seconds, draw)

    def _glow(self, cell: Cell, seat: int) -> None:
        def draw(paint: Painter, share: float) -> None:
            strength = math.sin(math.pi * share)
            paint.picture(
                "art/glow", self._board.centre(cell), 1.5 * self._board.side, paint.theme.seats[seat], None, strength
            )

        self._add(1.0, draw)


class RollingNumber:
    """A number that counts up to its value."""

    SECONDS = 0.8

    def __init__(self, screen: Screen, value: int) -> None:
        self._screen = screen
        self._from = self.value = value
        self._changed_at = screen.now

    def set(self, value: int) -> None:
        if value != self.value:
            self._from = self.shown
            self.value = value
            self._changed_at = self._screen.now
            self._screen.redraw(self.SECONDS)

    @property
    def shown(self) -> int:
        share = ease_out(self._screen.age_of(self._changed_at) / self.SECONDS)
        return round(self._from + (self.value - self._from) * share)
