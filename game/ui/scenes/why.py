"""Why a computer made its move, from the very search that chose it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.ai.decision import Decision
from game.ai.evaluation import WINDOW_WORTH, Term
from game.ai.values import EXACT
from game.coach import wording
from game.coach.analysis import Breakdown
from game.coach.explanation import Explanation, explain
from game.match import Match
from game.modes import cell_name, marker
from game.ui.draw.fonts import Face
from game.ui.draw.layout import beside, rows, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.draw.theme import mix
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.worker import Thinker

LISTED = 4  # candidates
GHOSTS = 8
LABEL_WIDTH = 92
COOLEST, HOTTEST = 0.12, 0.62


@dataclass
class TermCell(Widget):
    """One term in the table. Pointing at it, or giving it the focus, lights its windows on the board."""

    rect: FRect
    term: Term
    board: BoardView

    def __post_init__(self) -> None:
        self.name = f"term {self.term.seat} {self.term.markers}"

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        lit, colour = focused or hovered is not None, paint.theme.seats[self.term.seat]
        paint.box(self.rect, colour if lit else paint.theme.raised, radius=6)
        paint.text(str(len(self.term.windows)), self.rect, 15, paint.theme.ink if lit else None, CENTRE)
        if lit:
            self.board.draw_windows(paint, self.term.windows, colour)


class WhyScene(Scene):
    focus = "Back"

    def __init__(
        self,
        screen: Screen,
        go: Ways,
        thinker: Thinker,
        match: Match,
        decisions: Mapping[int, Decision],
        number: int | None,
    ) -> None:
        super().__init__(screen, go)
        self._thinker = thinker
        self._match, self._decisions = match, decisions
        self._open(max(decisions) if number is None else number)

    def _open(self, number: int) -> None:
        self._number, self._decision, self._before = number, self._decisions[number], self._match.positions[number]
        self._board = BoardView(self.screen, self._match.positions[number + 1])
        self._task = self._thinker.submit(partial(explain, self._before, self._decision, self._match.human_seats))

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

    def _areas(self) -> list[FRect]:
        """Title, reason, candidates, effort, evaluation, buttons."""
        return stack(self.screen.view.panel, 32, 60, 34 + 22 * LISTED, 20, None, 40, gap=6)

    def _table(self) -> list[list[FRect]]:
        """Heading, column heads, a row for each number of markers, score, weight, value."""
        rules, area = self._match.rules, self._areas()[4].inflate(-20, -12)
        lines = rows(area, rules.line + 4, gap=2)
        return [beside(line, LABEL_WIDTH, *[None] * rules.players, gap=4) for line in lines]

    def widgets(self) -> list[Widget]:
        earlier, back, later = beside(self._areas()[5], 52, None, 52)
        before = max((number for number in self._decisions if number < self._number), default=None)
        after = min((number for number in self._decisions if number > self._number), default=None)
        table, terms = self._table(), self.explanation.breakdown.terms if self.explanation else []
        return [
            Button("Earlier", earlier, lambda: self._open(before or 0), enabled=before is not None, icon="left"),
            Button("Back", back, self.back, primary=True),
            Button("Later", later, lambda: self._open(after or 0), enabled=after is not None, icon="right"),
            *(TermCell(table[1 + term.markers][1 + term.seat], term, self._board) for term in terms),
        ]

    def draw(self, paint: Painter) -> None:
        decision, rules = self._decision, self._match.rules
        title, reason, candidates, effort, evaluation, _ = self._areas()
        self._draw_board(paint)
        paint.heading(f"Why {marker(rules, self._before.turn)} played {cell_name(decision.move)}", title, 26)
        paint.text(self.explanation.sentence if self.explanation else self._task.error, reason, 16)
        self._draw_candidates(paint, candidates)
        paint.note(wording.effort_words(decision), effort, 14, CENTRE)
        paint.panel(evaluation)
        if self.explanation:
            self._draw_evaluation(paint, self.explanation.breakdown)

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
            seat = (before.turn + ply) % before.rules.players
            board.ghost(paint, ghost, seat)
            badge = FRect(0, 0, 16, 16).move_to(bottomright=board.cell_rect(ghost).bottomright)
            badge.topleft = max(badge.x, board.centre(ghost)[0]), max(badge.y, board.centre(ghost)[1])
            paint.box(badge, theme.seats[seat], radius=8)
            paint.text(str(order), badge, 12, theme.ink, CENTRE, Face.BOLD)
        guide = "Stronger green ranked higher. Faint markers show the play that it expects."
        guide = guide if branches else ""
        if decision.overlooked:
            guide = "It searched the board without the lines that glow."
        solved = f"What each cell held for {marker(before.rules, before.turn)}, with best play. All proven."
        paint.note(solved if verdicts else guide, legend, 14, CENTRE)

    def _draw_candidates(self, paint: Painter, area: FRect) -> None:
        decision = self._decision
        paint.panel(area)
        head, *lines = rows(area.inflate(-20, -12), 1 + LISTED, gap=0)
        paint.heading(
            f"Best of {len(decision.candidates)}, {decision.depth} moves ahead"
            if decision.candidates
            else "No moves were compared",
            head,
            16,
            paint.theme.accent,
        )
        for branch, line in zip(decision.candidates, lines, strict=False):
            cell, value = beside(line, 56, None)
            paint.text(cell_name(branch.cell or decision.move), cell, 16, face=Face.BOLD)
            words = wording.value_words(branch, self._match.rules.players, decision.solved)
            paint.text(words, value, 16, None if branch.bound == EXACT else paint.theme.muted, RIGHT)

    def _draw_evaluation(self, paint: Painter, parts: Breakdown) -> None:
        rules = self._match.rules
        heading, head, *counts, score, weight, value = self._table()
        paint.heading("Open lines now: point at one", heading[0].unionall(heading), 16, paint.theme.accent)
        paint.note("lines that hold", head[0], 13)
        for markers, row in enumerate(counts, 1):
            paint.text(f"{markers}, worth {WINDOW_WORTH[rules.line - markers]}", row[0], 14)
        paint.text("Score", score[0], 14, face=Face.BOLD)
        paint.text("Weight", weight[0], 14)
        for seat in range(rules.players):
            paint.marker(rules, seat, head[1 + seat].center, 22)
            paint.text(str(parts.scores[seat]), score[1 + seat], 15, align=CENTRE, face=Face.BOLD)
            paint.text(wording.points(parts.weights[seat]), weight[1 + seat], 15, align=CENTRE)
        words = f"Value for {marker(rules, self._before.turn)} right now: {wording.points(parts.value)}"
        paint.text(words, value[0].unionall(value), 15, face=Face.BOLD)
