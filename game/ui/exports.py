"""What the lab saves for a report. Each function returns what to tell the user."""

import io
from collections.abc import Callable

import pygame
from pygame import FRect

from game.core.match import Match
from game.core.position import Position
from game.core.rules import Cell
from game.lab.folding import rows_unfolded, slots
from game.lab.stepper import Stepper
from game.records import text
from game.storage.documents import Settings
from game.system.disk import write_new
from game.system.folders import documents_folder
from game.system.plain import plain
from game.ui.draw.layout import View
from game.ui.draw.painter import Painter
from game.ui.draw.theme import theme_named
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.tree_view import COLUMN, ROW, TreeView

SCALE = 2  # pixels to a unit
THEME = "light"  # for paper
BOARD_SIDE = 500
MARGIN = 12
MOST_ROWS = 90  # a larger tree is saved as it is folded on the screen, and cut off here


def save_record(match: Match) -> str:
    return _save("position", ".txt", text.write(match).encode())


def save_board(position: Position, best_move: Cell | None) -> str:
    def draw(paint: Painter, area: FRect) -> None:
        board = BoardView(Screen(Settings(), paint.view), position).fit(area)
        board.draw(paint, False, None)
        if best_move:
            board.suggest(paint, best_move)

    return _save_picture("board", BOARD_SIDE, BOARD_SIDE, draw)


def save_tree(stepper: Stepper) -> str:
    shown = (
        slots(stepper.root, stepper.step, lambda _place: True)
        if rows_unfolded(stepper.root) <= MOST_ROWS
        else stepper.slots
    )
    height, width = min(MOST_ROWS, shown[-1].row + 1), max(slot.column for slot in shown) + 1

    def draw(paint: Painter, area: FRect) -> None:
        TreeView(shown, stepper.step, stepper.current).at(area).draw(paint, False, None)

    return _save_picture("tree", width * COLUMN, height * ROW, draw)


def _save_picture(name: str, width: int, height: int, draw: Callable[[Painter, FRect], None]) -> str:
    area, theme, file = FRect(MARGIN, MARGIN, width, height), theme_named(THEME), io.BytesIO()
    surface = pygame.Surface((SCALE * (width + 2 * MARGIN), SCALE * (height + 2 * MARGIN)))
    surface.fill(theme.panel)
    draw(Painter(surface, View(SCALE, width, (0, 0)), theme), area)
    pygame.image.save(surface, file, "png")
    return _save(name, ".png", file.getvalue())


def _save(name: str, ending: str, content: bytes) -> str:
    try:
        path = write_new(documents_folder(), name, ending, content)
    except OSError as error:
        return f"Saving failed ({error.strerror})."
    return plain(f"Saved as {path.name}, in {path.parent}")
