"""Picks a file, for those who cannot drag one onto the window."""

import os
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.system.plain import plain
from game.ui.draw.layout import beside, columns, rows
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Button, Widget

PATH_LETTERS = 70


@dataclass
class FileRow(Button):
    is_folder: bool = False

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        self.draw_base(
            paint, theme.hover if hovered is not None else theme.panel if self.is_folder else theme.raised, focused
        )
        words, arrow = beside(self.rect.inflate(-28, -18), None, 16)
        paint.text(self.label, words, 17, theme.muted if self.is_folder else theme.text)
        if self.is_folder:
            paint.picture("art/right", arrow.center, 16, theme.accent)


class FilesScene(PagedScene):
    per_page = 18

    def __init__(
        self,
        go: Navigator,
        title: str,
        endings: Collection[str],
        start: Path,
        take: Callable[[Path], object],
        stays_open: bool = False,
    ) -> None:
        super().__init__(go)
        self._stays_open = stays_open
        self._title, self._endings, self._take = title, tuple(endings), take
        self._look_in(next((folder for folder in (start, *start.parents) if os.path.isdir(folder)), start))

    def _look_in(self, folder: Path) -> None:
        self._folder, self.page, self._fault = folder, 0, ""
        try:
            found = [(entry.is_dir(), entry.name) for entry in os.scandir(folder) if entry.name[0] not in "._"]
        except OSError as error:
            found, self._fault = [], f"This folder cannot be read ({error.strerror})."
        wanted = (entry for entry in found if entry[0] or entry[1].lower().endswith(self._endings))
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].lower()))

    def count(self) -> int:
        return len(self._entries)

    def _choose(self, is_folder: bool, name: str) -> None:
        if is_folder:
            self._look_in(self._folder / name)
        else:
            if not self._stays_open:
                self.back()
            self._take(self._folder / name)

    def widgets(self) -> list[Widget]:
        spots = [spot for side in columns(self.areas().body, 2) for spot in rows(side, self.per_page // 2, gap=6)]
        entries = zip((self._entries[index] for index in self.shown), spots, strict=False)
        up = partial(self._look_in, self._folder.parent)
        return [
            *(
                FileRow(f"./{name}", plain(name), partial(self._choose, is_folder, name), is_folder=is_folder).at(spot)
                for (is_folder, name), spot in entries
            ),
            *self.foot(Button("folder up", "Folder up", up, pygame.K_BACKSPACE, self._folder != self._folder.parent)),
        ]

    def draw(self, paint: Painter) -> None:
        areas = self.areas()
        left, right = beside(areas.title, 280, None)
        paint.heading(self._title, left, 34)
        paint.note(plain(str(self._folder))[-PATH_LETTERS:], right.inflate(0, -28), align=RIGHT)
        if not self._entries:
            paint.note(self._fault or "Nothing here. You can also drop a file on the window.", areas.body, 20, CENTRE)
