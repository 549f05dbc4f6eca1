"""Where things go, as a pure function of the window's size.

Scenes measure in *units*. The *view* is always 600 units high and at least 800 wide, and is scaled
to fill the window.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

Point = tuple[float, float]

HEIGHT = 600
NARROWEST = 800  # four by three
WIDEST = 960  # sixteen by ten. A wider window shows more of the backdrop.
MARGIN = 16
GAP = 8
NARROWEST_PANEL = 264


@dataclass(frozen=True)
class View:
    scale: float  # pixels per unit
    width: float
    origin: tuple[int, int]  # in pixels

    @classmethod
    def fitting(cls, size: tuple[int, int]) -> "View":
        across, down = size
        scale = max(0.05, min(across / NARROWEST, down / HEIGHT))
        width = min(WIDEST, max(NARROWEST, across / scale))
        left = round((across - width * scale) / 2)
        top = round((down - HEIGHT * scale) / 2)
        return cls(scale, width, (left, top))

    def to_units(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return self.origin[0] + round(point[0] * self.scale), self.origin[1] + round(point[1] * self.scale)

    @property
    def content(self) -> FRect:
        return FRect(MARGIN, MARGIN, self.width - 2 * MARGIN, HEIGHT - 2 * MARGIN)

    @property
    def board(self) -> FRect:
        content = self.content
        return FRect(content.topleft, (min(content.h, content.w - NARROWEST_PANEL - MARGIN), content.h))

    @property
    def panel(self) -> FRect:
        """The area beside the board."""
        left = self.board.right + MARGIN
        return FRect(left, MARGIN, self.content.right - left, self.content.h)

    def centred(self, width: float, height: float = HEIGHT - 2 * MARGIN) -> FRect:
        return FRect((self.width - width) / 2, (HEIGHT - height) / 2, width, height)


def stack(area: FRect, *heights: float | None, gap: float = GAP) -> list[FRect]:
    """Rows of these heights from the top of `area`. Those of height None share what is left."""
    left_over = area.h - gap * (len(heights) - 1) - sum(filter(None, heights))
    spare = left_over / max(1, heights.count(None))
    rows = []
    top = area.y
    for height in heights:
        rows.append(FRect(area.x, top, area.w, spare if height is None else height))
        top = rows[-1].bottom + gap
    return rows


def beside(area: FRect, *widths: float | None, gap: float = GAP) -> list[FRect]:
    """Columns of these widths from the left of `area`. Those of width None share what is left."""
    turned = stack(FRect(area.y, area.x, area.h, area.w), *widths, gap=gap)
    return [FRect(part.y, part.x, part.h, part.w) for part in turned]


class Areas:
    """Rectangles by name: those given, and those of other `Areas`."""

    def __init__(self, *others: "Areas", **named: FRect) -> None:
        for part in (*map(vars, others), named):
            vars(self).update(part)

    def __getattr__(self, name: str) -> FRect:
        raise AttributeError(f"there is no area called {name!r}")


def named_rows(area: FRect, *, gap: float = GAP, **heights: float | None) -> Areas:
    return Areas(**dict(zip(heights, stack(area, *heights.values(), gap=gap), strict=True)))


def named_columns(area: FRect, *, gap: float = GAP, **widths: float | None) -> Areas:
    return Areas(**dict(zip(widths, beside(area, *widths.values(), gap=gap), strict=True)))


def head_of(area: FRect, height: float) -> FRect:
    return FRect(area.x, area.y, area.w, height)


def foot_of(area: FRect, height: float) -> FRect:
    return FRect(area.x, area.bottom - height, area.w, height)


def rows(area: FRect, count: int, gap: float = GAP) -> list[FRect]:
    return stack(area, *[None] * count, gap=gap)


def columns(area: FRect, count: int, gap: float = GAP) -> list[FRect]:
    return beside(area, *[None] * count, gap=gap)


def grid(area: FRect, down: int, across: int, gap: float = GAP) -> list[FRect]:
    """Equal parts of `area`, listed row by row."""
    return [spot for row in rows(area, down, gap) for spot in columns(row, across, gap)]


def index_at(rects: Sequence[FRect], point: Point) -> int | None:
    return next((index for index, rect in enumerate(rects) if rect.collidepoint(point)), None)
