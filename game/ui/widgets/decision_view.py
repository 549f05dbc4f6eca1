"""The numbers behind a computer's move: on the board, and as a list."""

from collections.abc import Sequence

from pygame import FRect

from game.ai import EXACT, Basis, Branch, Decision
from game.coach import wording
from game.core.modes import cell_words
from game.core.position import Position, seat_after
from game.core.rules import Cell
from game.ui.draw.fonts import Face
from game.ui.draw.layout import beside, foot_of, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.draw.theme import Colour, Theme, mix
from game.ui.widgets.board_view import BoardView

LISTED = 6  # candidates
GHOSTS = 8
COOLEST, HOTTEST = 0.12, 0.62


def heat(theme: Theme, decision: Decision, verdicts: Sequence[Branch]) -> dict[Cell, Colour]:
    """A tint for each move that was compared. The better it ranked, the stronger."""
    branches = verdicts or decision.candidates
    values = sorted({branch.value for branch in branches}, reverse=True)
    shares = {value: HOTTEST - (HOTTEST - COOLEST) * index / len(values) for index, value in enumerate(values)}
    strength = 0.4 if verdicts else 1  # words go on those cells
    return {one.cell: mix(theme.cell, theme.accent, strength * shares[one.value]) for one in branches}


def draw_on_board(
    paint: Painter, board: BoardView, before: Position, decision: Decision, verdicts: Sequence[Branch]
) -> None:
    theme = paint.theme
    for branch in verdicts:
        outcome, moves = wording.verdict_words(branch, before)
        label = board.cell_rect(branch.cell).inflate(-20, -16)
        if branch.cell == decision.move:
            paint.box(label := foot_of(label, 30), theme.panel)
        paint.heading(f"{outcome.capitalize()} in {moves}", label, 24, align=CENTRE)
    expected = [(ply, ghost) for ply, ghost in enumerate(decision.line) if ply and ghost and not verdicts]
    for order, (ply, ghost) in enumerate(expected[:GHOSTS], 1):
        seat = seat_after(before, ply)
        board.ghost(paint, ghost, seat)
        badge = FRect(0, 0, 16, 16).move_to(bottomright=board.cell_rect(ghost).bottomright)
        badge.topleft = max(badge.x, board.centre(ghost)[0]), max(badge.y, board.centre(ghost)[1])
        paint.box(badge, theme.seats[seat], radius=8)
        paint.text(str(order), badge, 12, theme.ink, CENTRE, Face.BOLD)


def draw_candidates(paint: Painter, area: FRect, decision: Decision, players: int) -> None:
    head, *lines, key = stack(area, 22, *[19] * LISTED, None, gap=0)
    paint.heading(wording.effort_words(decision), head, 15, paint.theme.accent)
    for branch, line in zip(decision.candidates, lines, strict=False):
        cell, value = beside(line, 62, None)
        paint.text(cell_words(branch.cell), cell, 14, face=Face.BOLD)
        words = wording.value_words(branch, players, decision.solved)
        paint.text(words, value, 14, None if branch.bound == EXACT else paint.theme.muted, RIGHT)
    outlook = "Faint markers are the play that it expects." if decision.line[1:] else ""
    guide = f"Green ranked higher. {wording.BASIS_WORDS[Basis.HASTE] if decision.depth == 1 else outlook}"
    guide = guide if decision.candidates else wording.BASIS_WORDS[decision.basis]
    paint.note(guide, key, 13)
