"""A long list, a page at a time."""

import pygame
from pygame import FRect

from game.ui.draw.layout import beside, stack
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
        return range(self.count())[self.page * self.per_page :][: self.per_page]

    @property
    def _pages(self) -> range:
        return range(max(1, -(-self.count() // self.per_page)))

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

    def areas(self) -> list[FRect]:
        """Title, list, foot."""
        return stack(self.screen.view.centred(760), 52, None, 44, gap=12)

    def notice_area(self) -> FRect:
        return beside(self.areas()[0], 240, None)[1].inflate(0, 14)

    def foot(self, *buttons: Button) -> list[Widget]:
        """Back, the pages, and room for one more button."""
        back, pages, other = beside(self.areas()[2], 170, None, 170, gap=60)
        for button in buttons:
            button.rect = other
        turner = Choice("page", pages, self._pages, self.page, self.turn_to, self._words, enabled=len(self._pages) > 1)
        return [Button("Back", back, self.back), turner, *buttons]

    def _words(self, page: int) -> str:
        return f"Page {page + 1:,} of {len(self._pages):,}"
