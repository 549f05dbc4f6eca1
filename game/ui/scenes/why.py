"""Why a computer made its move, from the very search that chose it."""

from functools import partial

import pygame
from pygame import FRect

from game.ai.values import EXACT
from game.coach import wording
from game.coach.explanation import Explanation, explain
from game.coach.remarks import Reader
from game.core.modes import cell_words
from game.core.position import seat_after
from game.players.worker import Thinker
from game.sitting.sitting import Sitting
from game.ui.draw.fonts import Face
from game.ui.draw.layout import Areas, beside, columns, named_rows, rows, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.draw.theme import mix
from game.ui.scenes.scene import Navigator, Scene
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget

LISTED = 8  # candidates
KEY = 'A value is of the board at the end of the play that it expects. "At most" marks a move that pruning cut short.'
GHOSTS = 8
COOLEST, HOTTEST = 0.12, 0.62


class WhyScene(Scene):
    focus = "back"

    def __init__(self, go: Navigator, thinker: Thinker, sitting: Sitting, number: int | None = None) -> None:
        super().__init__(go)
        self._thinker = thinker
        self._sitting, self._match, self._decisions, self.look = sitting, sitting.match, sitting.decisions, sitting.look
        self._reader = Reader.of(sitting.match)
        self.shows_numbers = False
        self._open(max(self._decisions) if number is None else number)

    def _open(self, number: int) -> None:
        self._number, self._decision, self._before = number, self._decisions[number], self._match.positions[number]
        self._board = BoardView(self.screen, self._match.positions[number + 1])
        self._task = self._thinker.submit(partial(explain, self._before, self._decision), urgent=True)

    @property
    def explanation(self) -> Explanation | None:
        return self._task.result

    def update(self) -> None:
        if not self._task.done:
            self.screen.redraw(0.1)

    def on_key(self, key: int) -> bool:
        if key == pygame.K_w:
            self.back()
        return key == pygame.K_w

    def _areas(self) -> Areas:
        return named_rows(self.screen.view.panel, title=36, body=None, further=38, steps=42)

    def notice_area(self) -> FRect:
        return self._areas().body

    def _open_lab(self) -> None:
        if not self._match.is_over:
            self._sitting.note_help()
        self.go.lab(self._before)

    def widgets(self) -> list[Widget]:
        areas = self._areas()
        (numbers, lab), (earlier, back, later) = columns(areas.further, 2), beside(areas.steps, 52, None, 52)
        before = max((number for number in self._decisions if number < self._number), default=None)
        after = min((number for number in self._decisions if number > self._number), default=None)
        turn_over = partial(setattr, self, "shows_numbers", not self.shows_numbers)
        return [
            Button("numbers", "Story" if self.shows_numbers else "Numbers", turn_over, pygame.K_n).at(numbers),
            Button("lab", "Lab", self._open_lab, pygame.K_l, self._sitting.allows_help or self._match.is_over).at(lab),
            Button("earlier", "Earlier", lambda: self._open(before or 0), enabled=before is not None, icon="left").at(
                earlier
            ),
            Button("back", "Back", self.back, primary=True).at(back),
            Button("later", "Later", lambda: self._open(after or 0), enabled=after is not None, icon="right").at(later),
        ]

    def draw(self, paint: Painter) -> None:
        title, body = self._areas().title, self._areas().body
        self._draw_board(paint)
        paint.heading(
            f"Why {self._reader.names[self._before.turn]} played {cell_words(self._decision.move)}", title, 26
        )
        if self.shows_numbers:
            self._draw_candidates(paint, body)
        elif told := self.explanation:
            parts = {"What it does": told.does, "What it feared": told.feared, "What it expects": told.expects}
            for (heading, remark), rect in zip(parts.items(), rows(body, len(parts)), strict=True):
                paint.panel(rect)
                head, text = stack(rect.inflate(-26, -16), 26, None, gap=0)
                paint.heading(heading, head, 19, paint.theme.accent)
                paint.text(self._reader.words(remark), text)
            self._board.light(paint, told.feared.cells, paint.theme.danger)
        else:
            paint.note(self._task.error, body)

    def _draw_board(self, paint: Painter) -> None:
        board, decision, theme, before = self._board, self._decision, paint.theme, self._before
        area, legend = stack(self.screen.view.board, None, 20, gap=4)
        verdicts = self.explanation.verdicts if self.explanation else ()
        branches = verdicts or decision.candidates
        ranks = sorted({branch.value for branch in branches})
        heat = {
            value: HOTTEST - (HOTTEST - COOLEST) * index / len(ranks) for index, value in enumerate(reversed(ranks))
        }
        strength = 0.4 if verdicts else 1  # words go on those cells
        board.tints = {b.cell: mix(theme.cell, theme.accent, strength * heat[b.value]) for b in branches if b.cell}
        board.fit(area).draw(paint, False, None)

        for row in decision.overlooked:
            for marked in row.markers:
                paint.picture("art/glow", board.centre(marked), board.side * 1.7, theme.danger, opacity=0.8)
            board.draw_windows(paint, [row.window], theme.danger)
        for branch in verdicts:
            outcome, moves = wording.verdict_words(branch, before)
            cell = board.cell_rect(branch.cell or decision.move).inflate(-20, -16)
            label = FRect(0, 0, cell.w, 30).move_to(midbottom=cell.midbottom) if branch.cell == decision.move else cell
            if branch.cell == decision.move:
                paint.box(label, theme.panel)
            paint.heading(f"{outcome.capitalize()} in {moves}", label, 24, align=CENTRE)
        expected = [(ply, ghost) for ply, ghost in enumerate(decision.line) if ply and ghost and not verdicts]
        for order, (ply, ghost) in enumerate(expected[:GHOSTS], 1):
            seat = seat_after(before, ply)
            board.ghost(paint, ghost, seat)
            badge = FRect(0, 0, 16, 16).move_to(bottomright=board.cell_rect(ghost).bottomright)
            badge.topleft = max(badge.x, board.centre(ghost)[0]), max(badge.y, board.centre(ghost)[1])
            paint.box(badge, theme.seats[seat], radius=8)
            paint.text(str(order), badge, 12, theme.ink, CENTRE, Face.BOLD)
        guide = "Stronger green ranked higher. Faint markers show the play that it expects."
        guide = guide if branches else ""
        if decision.overlooked:
            guide = "It searched the board without the lines that glow."
        solved = f"What each cell held for {self._reader.names[before.turn]}, with best play. All proven."
        paint.note(solved if verdicts else guide, legend, 14, CENTRE)

    def _draw_candidates(self, paint: Painter, area: FRect) -> None:
        decision = self._decision
        paint.panel(area)
        head, *lines, key, effort = stack(area.inflate(-26, -16), 30, *[26] * LISTED, None, 22, gap=0)
        compared = (
            f"{wording.counted(len(decision.candidates), 'move')} compared"
            if decision.candidates
            else "No moves were compared"
        )
        paint.heading(compared, head, 19, paint.theme.accent)
        for branch, line in zip(decision.candidates, lines, strict=False):
            cell, value = beside(line, 70, None)
            paint.text(cell_words(branch.cell or decision.move), cell, 16, face=Face.BOLD)
            words = wording.value_words(branch, self._match.rules.players, decision.solved)
            paint.text(words, value, 16, None if branch.bound == EXACT else paint.theme.muted, RIGHT)
        if decision.candidates:
            paint.note(KEY, key, 14)
        paint.note(wording.effort_words(decision), effort, 14)
