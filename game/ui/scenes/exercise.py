"""What a puzzle and a lesson share: a try on the board, its judgement, and the replies."""

from functools import partial
from typing import Protocol

import pygame

from game.ai import DEFAULT_SECONDS, Budget, Watch
from game.coach.puzzles import Grade, Judgement
from game.coach.remarks import Advice, Remark, say
from game.core.match import Match
from game.core.position import Position
from game.core.rules import Cell
from game.players.worker import Task, Thinker
from game.sitting.sitting import Sitting
from game.storage.documents import PAUSES
from game.ui.scenes.game import GameScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Button


class Examiner(Protocol):
    def judge(self, position: Position, cell: Cell, moves_left: int, watch: Watch) -> Judgement: ...
    def solution(self, position: Position, moves_left: int, watch: Watch) -> Cell | None: ...


class ExerciseScene(GameScene):
    has_chatter = False
    task = Remark()
    onward_label = ""

    def __init__(self, go: Navigator, thinker: Thinker, match: Match, examiner: Examiner, moves: int) -> None:
        super().__init__(go, match)
        self._thinker, self._examiner, self._sitting = thinker, examiner, Sitting(match, Budget(DEFAULT_SECONDS))
        self.seat = match.position.turn
        self.judgement: Judgement | None = None
        self.moves_left = moves
        self._question: partial[Judgement] | None = None  # from a try until its judgement
        self._task: Task[Judgement] | None = None
        self._hint: Task[Cell | None] | None = None
        self._replies: list[Cell] = []
        self._moved_at = self.screen.now

    def solved(self) -> None:
        raise NotImplementedError

    def missed(self) -> None:
        pass

    def retry(self) -> None:
        raise NotImplementedError

    def onward(self) -> None:
        raise NotImplementedError

    def progress(self) -> str:
        """Of the player, while the exercise is open."""
        return ""

    def status(self, seat: int) -> str:
        return self.progress() if seat == self.seat and self.grade is Grade.RIGHT else ""

    @property
    def takes_a_move(self) -> bool:
        return self.grade is Grade.RIGHT and not self._question and not self._replies

    @property
    def hinted(self) -> Cell | None:
        return self._hint.result if self._hint else None

    @property
    def advice(self) -> Advice:
        if self._question:
            return Advice(say("Checking every defence..."))
        return Advice(self.judgement.remark if self.judgement else self.task, is_warning=self._has_failed)

    @property
    def headline(self) -> str:
        return self.judgement.headline if self.judgement else ""

    @property
    def _has_failed(self) -> bool:
        return self.grade in (Grade.WRONG, Grade.TOO_SLOW)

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
                self.screen.toasts.add(f"That move could not be checked: {self._task.error}.", urgent=True)
                self.retry()
        elif self._replies and self.screen.now - self._moved_at >= PAUSES[self.screen.settings.pace]:
            self._play(self._replies.pop(0))

    def open_lab(self) -> None:
        self.go.lab(self.match.position)

    def ask_for_hint(self) -> None:
        job = partial(self._examiner.solution, self.match.position, self.moves_left)
        self._hint = self._hint or self._thinker.submit(job, urgent=True)

    def place(self, cell: Cell) -> None:
        self.leave()
        self._question = partial(self._examiner.judge, self.match.position, cell, self.moves_left)
        self.moves_left -= 1
        self._play(cell)

    def _play(self, cell: Cell) -> None:
        self.show(self._sitting.submit(self.match.position.turn, cell))
        self._moved_at = self.screen.now

    def _take(self, judgement: Judgement) -> None:
        self.judgement, self._replies, self._question, self._task = judgement, list(judgement.replies), None, None
        self.screen.redraw()
        if judgement.grade is Grade.SOLVED:
            self.focus = "next"
            self.solved()
        elif self._has_failed:
            self.screen.play_sound("refuse")
            self.focus = "retry"
            self.missed()

    def buttons(self) -> list[Button]:
        onward, back = self.onward_button(), Button("back", "Back", self.back)
        hint = Button("hint", "Show the move", self.ask_for_hint, pygame.K_h, self.takes_a_move)
        retry = Button("retry", "Retry", self.retry, pygame.K_r, primary=self._has_failed)
        if self.grade is Grade.RIGHT:
            return [hint, onward, retry, back]
        return [retry, onward, back] if self._has_failed else [onward, retry, back]

    def onward_button(self) -> Button:
        return Button("next", self.onward_label, self.onward, pygame.K_n, primary=self.grade is Grade.SOLVED)
