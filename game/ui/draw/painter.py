"""Draws boxes, pictures and text that are measured in the view's units."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Rect

from game.core.match import rotated
from game.core.modes import marker, shape
from game.core.rules import Rules
from game.system.pictures import bodies, face_layers
from game.ui.draw import art, fonts
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import Point, View
from game.ui.draw.theme import Colour, Theme, shaded

# As an alignment, each is the share of the spare width that lies before the text.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

RADIUS = 12
LARGEST_KEPT_BOX = 100_000  # pixels
# A triangle has less room for its letter, and has it lower down. Both are shares of the marker's size.
TRIANGLE = "art/marker-a"
TRIANGLE_LETTER_SIZE = 0.84
TRIANGLE_LETTER_DROP = 0.07
LIP = 3  # units: the side of a thing that stands proud


@dataclass(frozen=True)
class Painter:
    surface: pygame.Surface
    view: View
    theme: Theme
    rotation: int = 0

    def seated(self, rules: Rules, rotation: int) -> "Painter":
        """Returns a painter for a game of a series, in which each colour and shape has moved on with its player."""
        colours = self.theme.seats
        moved = rotated(colours[: rules.players], rotation - self.rotation)
        theme = replace(self.theme, seats=moved + colours[rules.players :])
        return replace(self, theme=theme, rotation=rotation)

    def onto(self, surface: pygame.Surface, corner: tuple[int, int]) -> "Painter":
        """A painter for a surface that will be shown with its top left at the pixel `corner`."""
        left, top = self.view.origin
        return replace(self, surface=surface, view=replace(self.view, origin=(left - corner[0], top - corner[1])))

    def length(self, units: float) -> int:
        return max(1, round(units * self.view.scale))

    def pixels(self, rect: FRect) -> Rect:
        left, top = self.view.to_pixels(rect.topleft)
        right, bottom = self.view.to_pixels(rect.bottomright)
        return Rect(left, top, right - left, bottom - top)

    def box(self, rect: FRect, colour: Colour, edge: Colour | None = None, radius: float = RADIUS) -> None:
        area = self.pixels(rect)
        outline = self.length(2) if edge else 0
        if min(area.size) > 0 and area.w * area.h <= LARGEST_KEPT_BOX:
            self.surface.blit(art.box(area.size, self.length(radius), colour, edge, outline), area)
        else:
            art.fill_box(self.surface, area, self.length(radius), colour, edge, outline)

    def panel(self, rect: FRect, edge: Colour | None = None, radius: float = RADIUS) -> None:
        self.box(rect, self.theme.panel, edge or self.theme.raised, radius)

    def plate(self, rect: FRect, edge: Colour | None = None, radius: float = RADIUS) -> None:
        """A panel that stands on the table."""
        self.lip(rect, edge or self.theme.raised, radius=radius)
        self.panel(rect, edge, radius)

    def lip(self, rect: FRect, colour: Colour, depth: float = LIP, radius: float = RADIUS) -> None:
        """The shaded side of a box of that colour, which is to be drawn over it."""
        height = min(rect.h, 2 * radius + depth)
        side = FRect(rect.x, rect.bottom + depth - height, rect.w, height)
        self.box(side, shaded(colour), radius=radius)

    def rim(self, rect: FRect, hole: FRect, colour: Colour, width: float, radius: float) -> None:
        """A panel with a wide edge, but for the `hole`, which something else will cover."""
        area = self.pixels(rect)
        inside = tuple(self.pixels(hole).move(-area.x, -area.y))
        image = art.box(area.size, self.length(radius), self.theme.panel, colour, self.length(width), inside)
        self.surface.blit(image, area)

    @contextmanager
    def above(self, level: float) -> Iterator[None]:
        """Inside this, nothing is drawn below the level."""
        self.surface.set_clip((0, 0, self.surface.width, self.view.to_pixels((0, level))[1]))
        yield
        self.surface.set_clip(None)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        first = pygame.Vector2(self.view.to_pixels(start))
        last = pygame.Vector2(self.view.to_pixels(end))
        radius = self.length(width / 2)
        if first != last:
            side = (last - first).normalize().rotate(90) * (radius - 0.5)
            corners = [point - (0.5, 0.5) for point in (first + side, last + side, last - side, first - side)]
            pygame.draw.aalines(self.surface, colour, True, corners)
            pygame.draw.polygon(self.surface, colour, [(round(x), round(y)) for x, y in corners])
        for point in (first, last):
            self.surface.blit(art.disc(radius, colour), point - (radius, radius))

    def picture(
        self,
        name: str,
        centre: Point,
        size: float,
        tint: Colour = "#ffffff",
        second: Colour | None = None,
        opacity: float = 1.0,
        zoom: float = 1.0,
    ) -> None:
        """`zoom` is for motion: it stretches the cached picture instead of drawing a new one every frame."""
        if opacity <= 0:
            return
        is_plain = zoom == 1 and opacity >= 1
        make = art.packed if is_plain else art.picture
        is_on_white = self.theme.is_day and tint in self.theme.seats
        image = make(name, self.length(size), tint, second or self.theme.ink, is_on_white)
        if zoom != 1:
            image = pygame.transform.smoothscale(image, (self.length(size * zoom),) * 2)
        if not is_plain:
            image.set_alpha(round(255 * min(1.0, opacity)))
        self.surface.blit(image, image.get_rect(center=self.view.to_pixels(centre)))

    def marker(
        self, rules: Rules, seat: int, centre: Point, size: float, opacity: float = 1.0, zoom: float = 1.0
    ) -> None:
        body = self.art_of("marker", rules, seat)
        self.picture(body, centre, size, self.theme.seats[seat], opacity=opacity, zoom=zoom)
        if rules.players == 2:  # X and O are their own letters.
            return
        x, y = centre
        if body == TRIANGLE:
            y += TRIANGLE_LETTER_DROP * size * zoom
            size *= TRIANGLE_LETTER_SIZE
        self.picture(f"art/letter-{marker(rules, seat).lower()}", (x, y), size, opacity=opacity, zoom=zoom)

    def shape(
        self, rules: Rules, seat: int, centre: Point, size: float, opacity: float = 1.0, zoom: float = 1.0
    ) -> None:
        """Draws a marker flat and without its letter."""
        self.picture(self.art_of("shape", rules, seat), centre, size, self.theme.seats[seat], None, opacity, zoom)

    def gone_marker(self, rules: Rules, seat: int, centre: Point, size: float) -> None:
        """Draws the dashed outline that a marker leaves when it is taken."""
        colour = self.theme.legible(self.theme.seats[seat])
        self.picture(self.art_of("gone", rules, seat), centre, size, colour)

    def art_of(self, kind: str, rules: Rules, seat: int) -> str:
        """Names the picture of that kind which has the seat's shape."""
        return f"art/{kind}-{shape(rules, seat, self.rotation)}"

    def face(
        self, name: str, mood: str, centre: Point, size: float, watched: Point | None = None, tint: Colour = "#ffffff"
    ) -> None:
        """A calm face turns its eyes to what is `watched`."""
        if watched and mood == "calm":
            self.face(name, "watching", centre, size, tint=tint)
            x, y = pygame.Vector2(centre).move_towards(watched, 0.04 * size)
            self.picture("faces/pupils", (x, y), size)
            return
        head, *features = face_layers(name, mood)
        self.picture(f"faces/{head}", centre, size, tint)
        for feature in features:
            self.picture(f"faces/{feature}", centre, size)

    def hand(self, face: str, centre: Point, size: float) -> None:
        body = bodies()[face]
        self.picture("art/wing" if body.is_bird else "art/paw", centre, size, body.hands)

    def text(
        self,
        text: str,
        rect: FRect,
        size: float = Size.BODY,
        colour: Colour | None = None,
        align: float = LEFT,
        face: Face = Face.TEXT,
    ) -> None:
        """Draws text within `rect`, in the middle from top to bottom. It is wrapped, and made smaller if it must be."""
        area = self.pixels(rect)
        lines, pixels = fonts.fitted(text, face, self.length(size), area.w, area.h)
        ink = self.theme.legible(colour or self.theme.text)
        step = pixels * fonts.LINE_SPACING
        for index, line in enumerate(lines):
            image = fonts.rendered(line, face, pixels, ink)
            middle = round(area.centery + (index - (len(lines) - 1) / 2) * step)
            where = image.get_rect(x=area.x + round((area.w - image.width) * align), centery=middle)
            self.put_text(line, image, where)

    def lines_needed(self, text: str, width: float, size: float) -> int:
        lines, _ = fonts.fitted(text, Face.TEXT, self.length(size), self.length(width) - 1, self.surface.height)
        return len(lines) if text else 0

    def heading_width(self, text: str, size: float) -> float:
        return fonts.width_of(text, Face.DISPLAY, self.length(size)) / self.view.scale

    def title(self, text: str, centre: Point, size: float, colour: Colour) -> None:
        """Draws text with an outline, for where there is no panel."""
        image = fonts.outlined(text, self.length(size), colour, self.theme.ink)
        self.put_text(text, image, image.get_rect(center=self.view.to_pixels(centre)))

    def put_text(self, _line: str, image: pygame.Surface, where: Rect) -> None:
        """Every line of text passes here, where tests check that none is clipped or overlaps."""
        self.surface.blit(image, where)

    def heading(
        self, text: str, rect: FRect, size: float = Size.HEADING, colour: Colour | None = None, align: float = LEFT
    ) -> None:
        self.text(text, rect, size, colour, align, Face.DISPLAY)

    def note(self, text: str, rect: FRect, size: float = Size.SMALL, align: float = LEFT) -> None:
        self.text(text, rect, size, self.theme.muted, align)
