"""The words under the board. There is no caption while there is nothing to say."""

from pygame import FRect

from game.activity.view import Picture, TableView, Tone
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, named_columns
from game.ui.draw.painter import CENTRE, LEFT, Painter
from game.ui.screen import Screen
from game.ui.table.marks import colour_of, draw_countdown
from game.ui.widgets.rule_picture import RulePicture

OFFER_WIDTH = 132
OFFER_HEIGHT = 36
COUNTDOWN_SIZE = 44


def offer_area(view: TableView, rect: FRect) -> FRect:
    column = _areas(view, rect).offer
    return column.inflate(0, OFFER_HEIGHT - column.h).move(0, -1)


def draw(paint: Painter, screen: Screen, rect: FRect, view: TableView, own_seat: int) -> None:
    """Draws all but the offer, which is a button."""
    caption = view.caption
    if not caption.words:
        return
    areas = _areas(view, rect)
    paint.plate(rect, None if caption.tone is Tone.PLAIN else colour_of(caption.tone, paint.theme))
    paint.text(caption.words, areas.words, Size.BODY, None, LEFT if caption.picture or caption.offer else CENTRE)
    if picture := _picture(view):
        picture.draw(paint, screen, areas.picture, view.match.rules, own_seat)
    elif caption.picture is Picture.COUNTDOWN and view.marks.strike:
        draw_countdown(paint, areas.picture.center, COUNTDOWN_SIZE, view.marks.strike)


def _picture(view: TableView) -> RulePicture | None:
    match view.caption.picture:
        case Picture.RULE:
            return RulePicture.of_rules(view.match.rules)
        case Picture.OPEN_THREE:
            return RulePicture.of_open_three()
    return None


def _areas(view: TableView, rect: FRect) -> Areas:
    picture = _picture(view)
    picture_width = picture.width if picture else COUNTDOWN_SIZE
    before = {"picture": picture_width} if view.caption.picture else {}
    after = {"offer": OFFER_WIDTH} if view.caption.offer else {}
    return named_columns(rect.inflate(-22, -8), **before, words=None, **after)
