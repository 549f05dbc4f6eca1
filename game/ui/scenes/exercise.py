"""What a puzzle and a lesson share: a try on the board, its judgement, and the replies."""

from functools import partial
from typing import Protocol

import pygame
from pygame import FRect

from game.ai.budget import Watch
from game.coach.moments import moment_of
from game.coach.puzzles import Grade, Judgement
from game.coach.remarks import Reader, Remark, say, verbatim
from game.core.match import Match
from game.core.position import Position
from game.core.rules import Cell
from game.players.worker import Task, Thinker
from game.storage.documents import PAUSES
from game.ui.draw.layout import columns, rows, stack
from game.ui.draw.painter import Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget

LONG_TITLE = 20  # letters


class Examiner(Protocol):
    def judge(self, position: Position, cell: Cell, moves_left: int, watch: Watch) -> Judgement: ...
    def solution(self, position: Position, moves_left: int, watch: Watch) -> Cell | None: ...


class ExerciseScene(Scene):
    focus = BoardView.name
    title = ""
    task = Remark()
    onward_label = ""

    def __init__(
        self, screen: Screen, go: Ways, thinker: Thinker, match: Match, examiner: Examiner, moves: int
    ) -> None:
        super().__init__(screen, go)
        self._thinker, self._match, self._examiner = thinker, match, examiner
        self.seat = match.position.turn
        self.board = BoardView(screen, match.position, self._try)
        self.judgement: Judgement | None = None
        self.moves_left = moves
        self._question: partial[Judgement] | None = None  # from a try until its judgement
        self._task: Task[Judgement] | None = None
        self._hint: Task[Cell | None] | None = None
        self._replies: list[Cell] = []
        self._moved_at = screen.now

    def solved(self) -> None:
        raise NotImplementedError

    def retry(self) -> None:
        raise NotImplementedError

    def onward(self) -> None:
        raise NotImplementedError

    def status(self) -> str:
        """Of the player, while the exercise is open."""
        return ""

    def draw_success(self, paint: Painter, area: FRect, words: str) -> None:
        paint.text(words, area)

    @property
    def match(self) -> Match:
        return self._match

    @property
    def grade(self) -> Grade:
        return self.judgement.grade if self.judgement else Grade.RIGHT

    def leave(self) -> None:
        if self._task:
            self._task.cancel()
        if self._hint:
            self._hint.cancel()
        self._task = self._hint = None

    def update(self) -> None:
        if self._hint and not self._hint.done:
            self.screen.redraw(0.1)
        elif self._hint and self._hint.error:
            self.screen.toasts.add(f"There is no hint: {self._hint.error}", urgent=True)
            self._hint = None
        if self._question:
            self._task = self._task or self._thinker.submit(self._question, urgent=True)
            if self._task.result:
                self._take(self._task.result)
            elif self._task.error:
                self._take(Judgement(Grade.WRONG, (), verbatim(f"That move could not be checked: {self._task.error}.")))
        elif self._replies and self.screen.now - self._moved_at >= PAUSES[self.screen.settings.pace]:
            self._place(self._replies.pop(0))

    def _ask_for_hint(self) -> None:
        job = partial(self._examiner.solution, self.match.position, self.moves_left)
        self._hint = self._hint or self._thinker.submit(job, urgent=True)

    def _try(self, cell: Cell) -> None:
        self.leave()
        self._question = partial(self._examiner.judge, self.match.position, cell, self.moves_left)
        self.moves_left -= 1
        self._place(cell)

    def _place(self, cell: Cell) -> None:
        before = self.match.position
        self.match.play(cell)
        self.board.show(self.match.position)
        self.board.effects.announce(moment_of(before, self.match.position))
        self._moved_at = self.screen.now

    def _take(self, judgement: Judgement) -> None:
        self.judgement, self._replies, self._question, self._task = judgement, list(judgement.replies), None, None
        self.screen.redraw()
        if judgement.grade is Grade.SOLVED:
            if self.match.outcome.winner == self.seat:
                self.screen.play_sound("win")
                self.board.effects.celebrate(self.seat)
            self.focus = "Next"
            self.solved()
        elif judgement.grade is not Grade.RIGHT:
            self.screen.play_sound("refuse")
            self.focus = "Retry"

    def _areas(self) -> list[FRect]:
        return stack(self.screen.view.panel, cards.HEADER_HEIGHT, cards.CARDS_HEIGHT, None, 38, 46, 38)

    def notice_area(self) -> FRect:
        return self._areas()[2]

    def widgets(self) -> list[Widget]:
        *_, hint, main, rest = self._areas()
        retry, lab, back = columns(rest, 3)
        self.board.is_open = self.grade is Grade.RIGHT and not self._question and not self._replies
        return [
            self.board.fit(self.screen.view.board),
            Button("Show the move", hint, self._ask_for_hint, pygame.K_h, self.board.is_open),
            Button(self.onward_label, main, self.onward, pygame.K_n, primary=self.grade is Grade.SOLVED, name="Next"),
            Button("Retry", retry, self.retry, pygame.K_r, primary=self.grade in (Grade.WRONG, Grade.TOO_SLOW)),
            Button("Lab", lab, partial(self.go.lab, self.match.position), pygame.K_l),
            Button("Back", back, self.back),
        ]

    @property
    def words(self) -> str:
        return Reader.of(self.match).words(self.remark)

    @property
    def remark(self) -> Remark:
        if self._question:
            return say("Checking every defence...")
        return self.judgement.remark if self.judgement else self.task

    def draw(self, paint: Painter) -> None:
        match, theme = self.match, paint.theme
        header, players, box, *_ = self._areas()
        paint.heading(self.title, header, 26 if len(self.title) < LONG_TITLE else 22)
        for seat, rect in enumerate(rows(players, match.rules.players)):
            status = self.status() if seat == self.seat and self.grade is Grade.RIGHT else ""
            cards.draw_card(paint, rect, match, seat, status, cards.mood_of(match.position, seat))
        if self.grade is Grade.SOLVED:
            paint.panel(box, theme.accent)
            self.draw_success(paint, box.inflate(-28, -14), self.words)
        else:
            cards.draw_message(paint, box, self.words, theme.accent if self.grade is Grade.RIGHT else theme.danger)

    def draw_over(self, paint: Painter) -> None:
        if self._hint and self._hint.result:
            self.board.suggest(paint, self._hint.result)
        self.board.light(paint, self.remark.cells, paint.theme.danger)
        self.board.effects.draw(paint)
