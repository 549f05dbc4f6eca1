"""Draws what a view marks on the board."""

from pygame import FRect

from game.activity.view import Aim, Caption, StrikeView, TableView, Tone
from game.arcade.turns import SEAT
from game.coach.pairs import MoveWarning, move_warning
from game.coach.threats import threats
from game.core.outcome import Reason
from game.core.rules import Cell
from game.ui.draw.layout import Point
from game.ui.draw.painter import CENTRE, Painter
from game.ui.draw.theme import Colour, Theme
from game.ui.widgets.board_view import BoardView

WINNING_PAIR_WIDTH = 0.14  # of a cell
WHITE = "#ffffff"


def colour_of(tone: Tone, theme: Theme) -> Colour:
    return theme.danger if tone is Tone.WARNING else theme.accent


def warning_at_pointer(board: BoardView, view: TableView) -> MoveWarning | None:
    position = view.match.position
    cell = board.aimed_at
    is_due = view.takes_a_move and view.marks.warns_of_pairs and not view.marks.aim
    return move_warning(position, cell) if is_due and cell and position[cell] is None else None


def draw_marks(paint: Painter, board: BoardView, view: TableView) -> None:
    marks = view.marks
    if board.position != view.match.position:  # The end is being replayed.
        board.light(paint, view.caption.cells)
    elif not marks.aim:
        _draw_present_marks(paint, board, view)
    for cell in marks.flags:
        _draw_flag(paint, board, cell)
    if marks.strike:
        _draw_strike(paint, board, marks.strike)
    if marks.aim:  # A strike's frames would hide these.
        _draw_aim(paint, board, marks.aim)
    if marks.strike:
        _draw_strikes_countdown(paint, board, marks.strike)


def _draw_flag(paint: Painter, board: BoardView, cell: Cell) -> None:
    """It stands in a corner, where no marker hides it."""
    colour = paint.theme.accent if board.position[cell] == SEAT else WHITE
    spot = board.cell_rect(cell).scale_by(0.56).move_to(topleft=board.cell_rect(cell).topleft)
    paint.picture("art/flag", spot.center, spot.w, colour)


def _draw_strike(paint: Painter, board: BoardView, strike: StrikeView) -> None:
    for cell in strike.cells:
        paint.picture("art/strike", board.centre(cell), board.side, _strike_colour(paint.theme, strike))


def _draw_strikes_countdown(paint: Painter, board: BoardView, strike: StrikeView) -> None:
    corner = board.cell_rect(strike.cells[-1]).scale_by(0.72).bottomright
    draw_countdown(paint, corner, 0.5 * board.side, strike)


def draw_countdown(paint: Painter, centre: Point, size: float, strike: StrikeView) -> None:
    colour = _strike_colour(paint.theme, strike)
    paint.line(centre, centre, paint.theme.panel, size + 3)
    paint.line(centre, centre, colour, size)
    spot = FRect(0, 0, size, size).move_to(center=centre)
    paint.heading(str(strike.countdown), spot, 0.74 * size, paint.theme.ink, CENTRE)


def _strike_colour(theme: Theme, strike: StrikeView) -> Colour:
    return theme.accent if strike.is_stopped else theme.danger


def _draw_aim(paint: Painter, board: BoardView, aim: Aim) -> None:
    board.light(paint, aim.picked, paint.theme.text)
    for cell in aim.targets:
        board.outline(paint, cell, paint.theme.accent, 0.7)
    if change := aim.targets.get(board.pointed_at):
        board.preview(paint, change)


def _draw_present_marks(paint: Painter, board: BoardView, view: TableView) -> None:
    theme = paint.theme
    marks = view.marks
    if view.match.outcome.reason is Reason.PAIRS and marks.recent_moves:
        last = marks.recent_moves[-1]
        for pair in last.pairs:
            board.draw_pair(paint, last.cell, pair, theme.seats[last.seat], WINNING_PAIR_WIDTH)
    for move in marks.framed_moves:
        board.outline(paint, move.cell, theme.seats[move.seat])
    marked = board.draw_threats(paint, marks.hidden_seat) if marks.shows_threats else set()
    in_use = marked | _written_cells(view.caption)
    board.draw_captured(paint, marks.recent_moves, in_use)
    for cell, seat in marks.struck:
        board.draw_gone(paint, cell, seat, in_use)
    if warning := warning_at_pointer(board, view):
        board.light(paint, warning.cells, theme.danger)
    if marks.hint:
        board.suggest(paint, marks.hint)
    _draw_caption_cells(paint, board, view, marked)


def _written_cells(caption: Caption) -> set[Cell]:
    labelled = caption.cells if caption.cell_label else ()
    return {*labelled, *(cell for cell, _ in caption.notes)}


def _draw_caption_cells(paint: Painter, board: BoardView, view: TableView, marked: set[Cell]) -> None:
    caption = view.caption
    colour = colour_of(caption.tone, paint.theme)
    for cell, word in caption.notes:
        board.note(paint, cell, word, paint.theme.text)
    if caption.cell_label:
        for cell in caption.cells:
            board.tag(paint, cell, caption.cell_label, colour)
        return
    bold_already = marked & {threat.cell for threat in threats(board.position)}
    board.light(paint, set(caption.cells) - bold_already, colour)
