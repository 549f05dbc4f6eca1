"""A long list, a page at a time."""

import math

import pygame
from pygame import FRect

from game.ui.draw.layout import Areas, beside, named_columns, named_rows
from game.ui.scenes.scene import Scene
from game.ui.widgets.controls import Button, Choice, Widget


class PagedScene(Scene):
    per_page = 9
    page = 0

    def count(self) -> int:
        raise NotImplementedError

    @property
    def shown(self) -> range:
        """The indexes on this page."""
        first = self.page * self.per_page
        return range(first, min(first + self.per_page, self.count()))

    @property
    def _pages(self) -> range:
        return range(max(1, math.ceil(self.count() / self.per_page)))

    def turn_to(self, page: int) -> None:
        self.page = max(0, min(page, self._pages[-1]))

    def on_wheel(self, down: int) -> None:
        self.turn_to(self.page + down)

    def on_key(self, key: int) -> bool:
        pages = {
            pygame.K_PAGEUP: self.page - 1,
            pygame.K_PAGEDOWN: self.page + 1,
            pygame.K_HOME: 0,
            pygame.K_END: self._pages[-1],
        }
        if key in pages:
            self.turn_to(pages[key])
        return key in pages

    def areas(self) -> Areas:
        return named_rows(self.screen.view.centred(760), title=52, body=None, foot=44, gap=12)

    def notice_area(self) -> FRect:
        return named_columns(self.areas().title, heading=240, rest=None).rest.inflate(0, 14)

    def foot(self, *buttons: Button) -> list[Widget]:
        """The controls at the foot: Back, the pages if there are several, and at most one more button."""
        back, pages, other = beside(self.areas().foot, 170, None, 170, gap=60)
        found: list[Widget] = [Button("back", "Back", self.back).at(back)]
        if len(self._pages) > 1:
            found.append(Choice("page", self._pages, self.page, self.turn_to, self._words).at(pages))
        return [*found, *(button.at(other) for button in buttons)]

    def _words(self, page: int) -> str:
        return f"Page {page + 1:,} of {len(self._pages):,}"
