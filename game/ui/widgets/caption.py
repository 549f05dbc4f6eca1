"""The words under the board. There is no caption while there is nothing to say."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.draw.layout import Areas, named_columns
from game.ui.draw.painter import CENTRE, LEFT, Painter
from game.ui.draw.theme import Colour
from game.ui.widgets.controls import Button
from game.ui.widgets.rule_picture import RulePicture

OFFER_WIDTH, OFFER_HEIGHT = 132, 36


@dataclass
class Caption:
    words: str
    picture: RulePicture | None = None
    offer: Button | None = None  # a button that follows from the words

    def areas(self, rect: FRect) -> Areas:
        before = {"picture": self.picture.width} if self.picture else {}
        after = {"offer": OFFER_WIDTH} if self.offer else {}
        return named_columns(rect.inflate(-22, -4), **before, words=None, **after)

    def widgets(self, rect: FRect) -> list[Button]:
        if not self.offer:
            return []
        spot = self.areas(rect).offer
        return [self.offer.at(spot.inflate(0, OFFER_HEIGHT - spot.h).move(0, -1))]

    def draw(self, paint: Painter, rect: FRect, edge: Colour | None) -> None:
        """All but the picture and the offer."""
        if self.words:
            paint.plate(rect, edge)
            paint.text(self.words, self.areas(rect).words, 16, None, LEFT if self.picture or self.offer else CENTRE)
