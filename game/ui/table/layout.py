"""Where everything lies on the screen of a game: the board in the middle, and the players round it."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.core.rules import Rules
from game.ui.draw.art import TABLE_EDGE
from game.ui.draw.layout import HEIGHT, Areas, foot_of
from game.ui.widgets.cards import plate_height

EDGE = 10  # round the view
AISLE = 12  # beside the board
LARGEST_BOARD = 468
NARROWEST_SIDE = 162
WIDEST_SIDE = 200
STRIP_HEIGHT = 40
CAPTION_HEIGHT = 62
FAR_FIGURE = 168
NEAR_FIGURE = 132  # where the plates leave room
HEAD_REACH = 1.1  # of a figure's height, since its head stands a little above it


class Chair(NamedTuple):
    figure: FRect
    plate: FRect


@lru_cache(maxsize=2)
def table_areas(width: float) -> Areas:
    side = min(LARGEST_BOARD, width - 2 * (EDGE + NARROWEST_SIDE + AISLE))
    middle = FRect((width - side) / 2, 6, side, HEIGHT - 12)
    room = middle.left - AISLE - EDGE
    left = FRect(0, EDGE - 4, min(WIDEST_SIDE, room), HEIGHT - 2 * EDGE + 6).move_to(centerx=EDGE + room / 2)
    caption = foot_of(middle, CAPTION_HEIGHT).move(0, -2)
    top = middle.top + STRIP_HEIGHT + 10
    return Areas(
        strip=FRect(middle.topleft, (side, STRIP_HEIGHT)),
        board=FRect(middle.x, top, side, caption.top - 16 - top),
        caption=caption,
        left=left,
        right=left.move_to(right=width - left.left),
    )


def chairs(areas: Areas, rules: Rules, nearest: int) -> dict[int, Chair]:
    """Returns each seat's chair. Play goes clockwise from the `nearest`, who in a duel sits at the left."""

    def far(side: FRect) -> Chair:
        size = min(FAR_FIGURE, 0.92 * side.w)
        return Chair(
            FRect(side.x, TABLE_EDGE - size, side.w, size), FRect(side.x, TABLE_EDGE + 20, side.w, plate_height(rules))
        )

    plate = foot_of(areas.left, plate_height(rules))
    height = min(NEAR_FIGURE, (plate.top - far(areas.left).plate.bottom) / HEAD_REACH)
    near = Chair(FRect(plate.x, plate.top - height, plate.w, height), plate)
    in_order = [near, far(areas.left), far(areas.right)][-rules.players :]
    return dict(sorted(((nearest + step) % rules.players, chair) for step, chair in enumerate(in_order)))
