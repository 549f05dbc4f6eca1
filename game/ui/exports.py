"""What the lab saves for a report. Each function returns what to tell the user."""

import io
from collections.abc import Callable

import pygame
from pygame import FRect

from game.ai import Breakdown, Term
from game.core.match import Match
from game.core.modes import marker
from game.core.position import Position
from game.lab.folding import rows_unfolded, slots
from game.lab.stepper import Stepper
from game.lab.steps import caption, term_words, value_words
from game.records import text
from game.storage.documents import Settings
from game.system.disk import write_new
from game.system.folders import documents_folder
from game.system.plain import plain
from game.ui.draw.fonts import Face
from game.ui.draw.layout import GAP, View, beside, stack
from game.ui.draw.painter import RIGHT, Painter
from game.ui.draw.theme import theme_named
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.tree_view import COLUMN, HEAD, ROW, TreeView

SCALE = 2  # pixels to a unit
THEME = "light"  # for paper
BOARD_SIDE, SUM_WIDTH = 500, 370
CAPTION_HEIGHT = 60
MARGIN = 12
MOST_ROWS = 90  # a larger tree is folded but for its best line, and cut off here


def save_record(match: Match) -> str:
    return _save("position", ".txt", text.write(match).encode())


def save_evaluation(
    position: Position, value: float, parts: Breakdown | None, bot: str, stepped: tuple[Term, int] | None
) -> str:
    """The board with one chosen window, or else with each player's fullest, and the sum beside it."""
    rules, me = position.rules, marker(position.rules, position.turn)
    fullest = list({term.seat: term for term in parts.terms if term.markers > 1}.values()) if parts else []
    lines: list[tuple[int | None, str, str]] = [(None, f"Evaluation for {me}, who is to move", "")]
    for seat, score in enumerate(parts.scores) if parts else ():
        assert parts
        lines += [
            (seat, f"{term_words(term)} \u00d7 {round(term.worth, 1):g}", f"{term.points:g}")
            for term in parts.terms
            if term.seat == seat
        ]
        weight = parts.weights[seat]
        lines.append(
            (
                None,
                f"{marker(rules, seat)}'s score {score:g} \u00d7 {round(weight, 2):+}",
                f"{score * weight + 0.0:+.1f}",
            )
        )
    lines.append((None, f"Value by {plain(bot)}" if bot else "Value", value_words(value)))

    def draw(paint: Painter, area: FRect) -> None:
        left, right = beside(area, BOARD_SIDE, None, gap=24)
        board = BoardView(Screen(Settings(), paint.view), position).fit(left)
        board.draw(paint, False, None)
        is_stepped = stepped and parts and stepped[0] in parts.terms
        if stepped and is_stepped:
            board.frame_window(paint, stepped[0].lines[stepped[1]], paint.theme.seats[stepped[0].seat])
        for term in () if is_stepped else fullest:
            board.draw_windows(paint, term.lines, paint.theme.seats[term.seat])
        *spots, key = stack(right, *[min(28, (right.h - 44) / len(lines))] * len(lines), 44, gap=0)
        for (seat, words, number), spot in zip(lines, spots, strict=True):
            face, colour = (Face.BOLD, None) if seat is None else (Face.TEXT, paint.theme.seats[seat])
            paint.text(words, spot, 16, colour, face=face)
            paint.text(number, spot, 16, colour, RIGHT, face)
        if parts:
            paint.note(
                "The line marks one window."
                if is_stepped
                else "The lines mark each player's fullest windows of two or more markers.",
                key,
            )

    return _save_picture("evaluation", BOARD_SIDE + SUM_WIDTH, BOARD_SIDE, draw)


def save_tree(stepper: Stepper, bot: str) -> str:
    """As far as it has been stepped. At the first step, that would be nothing, so it is then the whole search."""
    root, step = stepper.root, stepper.step or stepper.last_step
    fits, best = rows_unfolded(root) <= MOST_ROWS, root.best_line()
    shown = slots(root, step, lambda place: fits or place.path == best[: len(place.path)])
    rows, width = min(MOST_ROWS, shown[-1].row + 1), max(3, *(slot.column + 1 for slot in shown))
    words = caption(root.tree) + (f" The evaluation is that of {plain(bot)}." if bot else "")
    words += f" Shown up to step {step} of {stepper.last_step}." if step < stepper.last_step else ""

    def draw(paint: Painter, area: FRect) -> None:
        tree, below = stack(area, None, CAPTION_HEIGHT)
        TreeView(shown, step, stepper.current).at(tree).draw(paint, False, None)
        paint.text(words, below, 15)

    return _save_picture("tree", width * COLUMN, HEAD + rows * ROW + GAP + CAPTION_HEIGHT, draw)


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
