"""What the lab saves for a report. Each function returns what to tell the user."""

import io
from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from game.ai import Breakdown, Term
from game.core.match import Match
from game.core.modes import marker
from game.core.position import Position
from game.lab.folding import rows_unfolded, slots
from game.lab.stepper import Stepper
from game.lab.steps import caption
from game.lab.table import Row, page, table
from game.records import text
from game.storage.documents import Settings
from game.system.disk import write_new
from game.system.folders import documents_folder
from game.system.plain import plain
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import GAP, View, beside, head_of, stack
from game.ui.draw.painter import RIGHT, Painter
from game.ui.draw.theme import theme_named
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.bot_terms import light_cells
from game.ui.widgets.terms import light_term
from game.ui.widgets.tree_view import COLUMN, HEAD, ROW, TreeView

SCALE = 2  # pixels to a unit
THEME = "light"  # for paper
BOARD_SIDE = 500
SUM_WIDTH = 400
CAPTION_HEIGHT = 60
MARGIN = 12
TERM_HEIGHT = 24
MOST_TERMS = 40  # which still fit a printed page
MOST_ROWS = 90  # a larger tree is folded but for its best line, and cut off here


def save_record(match: Match) -> str:
    return _save("position", ".txt", text.write(match).encode())


def save_evaluation(position: Position, value: float, parts: Breakdown, stepped: tuple[Term, int] | None) -> str:
    """The board has the one line that was stepped to, or else each player's fullest windows and captures on offer."""
    fullest = {term.seat: term for term in parts.terms if term.markers > 1}.values()
    offers = [term for term in parts.terms if term.kind == "offer" and term.lines]
    lit: list[tuple[Term, int | None]]
    key = []
    if stepped and stepped[0] in parts.terms:
        lit = [stepped]
        key.append(f"The line marks one {'capture on offer' if stepped[0] in offers else 'window'}.")
    else:
        lit = [(term, None) for term in (*fullest, *offers)]
        if fullest:
            key.append("The lines mark each player's fullest windows of two or more markers.")
        if offers:
            key.append("A line from a ring marks a capture on offer.")

    def light(paint: Painter, board: BoardView) -> None:
        for term, line in lit:
            light_term(paint, board, term, line)

    return _save_table(position, [*table(position.rules, parts, value), Row("Value", value)], light, " ".join(key))


def save_bots_evaluation(position: Position, value: float, rows: Sequence[Row], bot: str, chosen: str) -> str:
    """The board has the cells of the `chosen` term, or else of the one that weighs most."""
    lit = max((row for row in rows if row.cells), key=lambda row: (row.words == chosen, abs(row.points)), default=None)
    key = f"The framed cells are those of \u201c{lit.words}\u201d." if lit else ""
    shown = [*page(rows, 0, MOST_TERMS), Row(f"Value by {plain(bot)}", value)]
    return _save_table(position, shown, lambda paint, board: light_cells(paint, board, lit.cells if lit else ()), key)


def _save_table(
    position: Position, rows: Sequence[Row], light: Callable[[Painter, BoardView], object], key: str
) -> str:
    """The last row is the value."""
    heights = [32, *[TERM_HEIGHT] * (len(rows) - 1), 36, CAPTION_HEIGHT]

    def draw(paint: Painter, area: FRect) -> None:
        left, right = beside(area, BOARD_SIDE, None, gap=24)
        board = BoardView(Screen(Settings(), paint.view), position).fit(head_of(left, BOARD_SIDE))
        board.draw(paint, False, None)
        light(paint, board)
        title, *spots, below = stack(right, *heights, gap=0)
        paint.text(
            f"Evaluation for {marker(position.rules, position.turn)}, who is to move", title, Size.LARGE, face=Face.BOLD
        )
        for row, spot in zip(rows, spots, strict=True):
            face = Face.BOLD if row.seat is None else Face.TEXT
            colour = None if row.seat is None else paint.theme.seats[row.seat]
            words, amount = beside(spot, None, 90)
            paint.text(
                f"{row.words} \u00d7 {row.factor}" if row.factor else row.words, words, Size.BODY, colour, face=face
            )
            paint.text(row.amount, amount, Size.BODY, colour, RIGHT, face)
        paint.line(spots[-1].move(0, 3).topleft, spots[-1].move(0, 3).topright, paint.theme.muted, 1)
        paint.note(key, below)

    return _save_picture("evaluation", BOARD_SIDE + SUM_WIDTH, max(BOARD_SIDE, sum(heights)), draw)


def save_tree(stepper: Stepper, bot: str) -> str:
    """Saves the tree as far as it has been stepped. At the first step that would be nothing, so it saves it all."""
    root = stepper.root
    step = stepper.step or stepper.last_step
    fits = rows_unfolded(root) <= MOST_ROWS
    best = root.best_line()
    shown = slots(root, step, is_open=lambda subtree: fits or subtree.path == best[: len(subtree.path)])
    rows = min(MOST_ROWS, shown[-1].row + 1)
    width = max(3, *(slot.column + 1 for slot in shown))
    words = caption(root.tree)
    if bot:
        words += f" The evaluation is that of {plain(bot)}."
    if step < stepper.last_step:
        words += f" Shown up to step {step} of {stepper.last_step}."

    def draw(paint: Painter, area: FRect) -> None:
        tree, below = stack(area, None, CAPTION_HEIGHT)
        TreeView(shown, step, stepper.current).at(tree).draw(paint, False, None)
        paint.text(words, below, Size.BODY)

    return _save_picture("tree", width * COLUMN, HEAD + rows * ROW + GAP + CAPTION_HEIGHT, draw)


def _save_picture(name: str, width: int, height: int, draw: Callable[[Painter, FRect], None]) -> str:
    theme = theme_named(THEME)
    surface = pygame.Surface((SCALE * (width + 2 * MARGIN), SCALE * (height + 2 * MARGIN)))
    surface.fill(theme.panel)
    draw(Painter(surface, View(SCALE, width, (0, 0)), theme), FRect(MARGIN, MARGIN, width, height))
    file = io.BytesIO()
    pygame.image.save(surface, file, "png")
    return _save(name, ".png", file.getvalue())


def _save(name: str, ending: str, content: bytes) -> str:
    try:
        path = write_new(documents_folder(), name, ending, content)
    except OSError as error:
        return f"Saving failed ({error.strerror})."
    return plain(f"Saved as {path.name}, in {path.parent}")
