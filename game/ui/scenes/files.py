"""Picks a file, for those who cannot drag one onto the window."""

import os
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from game.system.plain import plain
from game.ui.draw.fonts import Size
from game.ui.draw.layout import beside, columns, rows
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Button, Widget

PATH_LETTERS = 70  # that fit beside the title, from the path's end


class _Entry(NamedTuple):
    is_folder: bool
    name: str


@dataclass
class FileRow(Button):
    is_folder: bool = False

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        usual = theme.panel if self.is_folder else theme.raised
        self.draw_base(paint, usual if hovered is None else theme.hover, focused)
        words, arrow = beside(self.rect.inflate(-28, -18), None, 16)
        paint.text(self.label, words, Size.BODY, theme.muted if self.is_folder else theme.text)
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
        self._title = title
        self._endings = tuple(endings)
        self._take = take
        self._look_in(next((folder for folder in (start, *start.parents) if os.path.isdir(folder)), start))

    def _look_in(self, folder: Path) -> None:
        self._folder = folder
        self.page = 0
        self._fault = ""
        try:
            found = [_Entry(entry.is_dir(), entry.name) for entry in os.scandir(folder) if entry.name[0] not in "._"]
        except OSError as error:
            found = []
            self._fault = f"This folder cannot be read ({error.strerror})."
        wanted = (entry for entry in found if entry.is_folder or entry.name.lower().endswith(self._endings))
        self._entries = sorted(wanted, key=lambda entry: (entry.is_folder, entry.name.lower()))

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
        found: list[Widget] = []
        for index, spot in zip(self.shown, spots, strict=False):
            is_folder, name = self._entries[index]
            choose = partial(self._choose, is_folder, name)
            found.append(FileRow(f"./{name}", plain(name), choose, is_folder=is_folder).at(spot))
        parent = self._folder.parent
        up = partial(self._look_in, parent)
        return [*found, *self.foot(Button("folder up", "Folder up", up, pygame.K_BACKSPACE, self._folder != parent))]

    def draw(self, paint: Painter) -> None:
        areas = self.areas()
        left, right = beside(areas.title, 280, None)
        paint.heading(self._title, left, Size.TITLE)
        paint.note(plain(str(self._folder))[-PATH_LETTERS:], right.inflate(0, -28), align=RIGHT)
        if not self._entries:
            paint.note(
                self._fault or "Nothing here. You can also drop a file on the window.", areas.body, Size.LARGE, CENTRE
            )
