"""What a puzzle, a lesson and a second try share: a try on the board, its judgement, and the replies."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial
from typing import Protocol

from game.activity.activity import Activity, Services, Sound, Updated
from game.activity.plain import plain_view, reader_for
from game.activity.view import Action, Caption, TableView
from game.ai import DEFAULT_SECONDS, Budget, Watch
from game.coach.puzzles import Grade, Judgement
from game.coach.remarks import Advice, Remark, say
from game.core.match import Match
from game.core.position import Position
from game.core.rules import Cell
from game.players.lineup import is_gentle
from game.players.worker import Task
from game.sitting.sitting import Sitting
from game.storage.documents import PAUSES


class Examiner(Protocol):
    def judge(self, position: Position, cell: Cell, moves_left: int, watch: Watch) -> Judgement: ...
    def solution(self, position: Position, moves_left: int, watch: Watch) -> Cell | None: ...


class Exercise(Activity):
    def __init__(self, services: Services, match: Match, examiner: Examiner, task: Remark, moves: int) -> None:
        super().__init__()
        self.match = match
        self.seat = match.position.turn
        self.moves_left = moves
        self.judgement = Judgement(Grade.RIGHT, (), task)  # The task stands until a try has been judged.
        self._services = services
        self._window = services.window
        self._examiner = examiner
        self._sitting = Sitting(match, Budget(DEFAULT_SECONDS))
        self._unjudged: partial[Judgement] | None = None  # It outlives its task, which a pause cancels.
        self._judging: Task[Judgement] | None = None
        self._hint: Task[Cell | None] | None = None
        self._replies: list[Cell] = []
        self._now = 0.0
        self._moved_at = 0.0

    def view(self) -> TableView:
        match = self.match
        view = plain_view(match, [self.seat], self._status)
        marks = replace(
            view.marks,
            hint=self._hint.result if self._hint else None,
            warns_of_pairs=self._services.profile.settings.coach and is_gentle(match),
        )
        actions = self._actions()
        return replace(
            view,
            takes_a_move=self._takes_a_move,
            account=view.account if self._takes_a_move else Caption(),
            headline=self.judgement.headline,
            caption=Caption.of(self._advice(), reader_for(match, [self.seat])),
            marks=marks,
            has_chatter=False,
            actions=tuple(actions),
            default_action=next((action.name for action in actions if action.is_primary), ""),
        )

    def submit(self, cell: Cell) -> None:
        if not self._takes_a_move:
            return
        self._stop_thinking()
        self._unjudged = partial(self._examiner.judge, self.match.position, cell, self.moves_left)
        self.moves_left -= 1
        self._play(cell)

    @property
    def grade(self) -> Grade:
        return self.judgement.grade

    @property
    def is_waiting(self) -> bool:
        return self._hint is not None and not self._hint.done

    def back(self) -> None:
        self._window.back()

    def open_lab(self) -> None:
        self._window.lab(self.match.position)

    def pause(self) -> None:
        self._stop_thinking()

    # What each kind of exercise adds.

    @abstractmethod
    def _progress(self) -> str:
        """Returns the words under the player's name, while the exercise is open."""

    @abstractmethod
    def _onward_label(self) -> str: ...

    @abstractmethod
    def _go_on(self) -> None: ...

    @abstractmethod
    def _retry(self) -> None: ...

    @abstractmethod
    def _note_solved(self) -> None: ...

    def _note_missed(self) -> None:
        pass

    # What they share.

    @property
    def _takes_a_move(self) -> bool:
        return self.grade is Grade.RIGHT and not self._unjudged and not self._replies

    @property
    def _has_failed(self) -> bool:
        return self.grade in (Grade.WRONG, Grade.TOO_SLOW)

    def _status(self, seat: int) -> str:
        return self._progress() if seat == self.seat and self.grade is Grade.RIGHT else ""

    def _advice(self) -> Advice:
        if self._unjudged:
            return Advice(say("Checking every defence..."))
        return Advice(self.judgement.remark, is_warning=self._has_failed)

    def _actions(self) -> list[Action]:
        onward = Action("next", self._onward_label(), self._go_on, "n", is_primary=self.grade is Grade.SOLVED)
        retry = Action("retry", "Retry", self._retry, "r", is_primary=self._has_failed)
        back = Action("back", "Back", self.back)
        if self._has_failed:
            return [retry, onward, back]
        if self.grade is Grade.SOLVED:
            return [onward, retry, back]
        hint = Action("hint", "Show the move", self._ask_for_hint, "h", is_enabled=self._takes_a_move)
        return [hint, onward, retry, back]

    def _ask_for_hint(self) -> None:
        if not self._hint:
            job = partial(self._examiner.solution, self.match.position, self.moves_left)
            self._hint = self._services.thinker.submit(job, urgent=True)

    def _stop_thinking(self) -> None:
        for task in (self._judging, self._hint):
            if task:
                task.cancel()
        self._judging = None
        self._hint = None

    def _advance(self, now: float, is_in_view: bool) -> None:
        self._now = now
        if self._hint and self._hint.error:
            self._window.notify(f"There is no hint: {self._hint.error}")
            self._hint = None
        if self._unjudged:
            self._await_judgement(self._unjudged)
        elif self._replies and now - self._moved_at >= PAUSES[self._services.profile.settings.pace]:
            self._play(self._replies.pop(0))

    def _await_judgement(self, job: "partial[Judgement]") -> None:
        if not self._judging:
            self._judging = self._services.thinker.submit(job, urgent=True)
        if self._judging.result:
            self._take(self._judging.result)
        elif self._judging.error:
            self._window.notify(f"That move could not be checked: {self._judging.error}.")
            self._retry()

    def _take(self, judgement: Judgement) -> None:
        self.judgement = judgement
        self._replies = list(judgement.replies)
        self._unjudged = None
        self._judging = None
        self._tell(Updated())
        if judgement.grade is Grade.SOLVED:
            self._note_solved()
        elif self._has_failed:
            self._tell(Sound("refuse"))
            self._note_missed()

    def _play(self, cell: Cell) -> None:
        self._tell(*self._sitting.submit(self.match.position.turn, cell))
        self._moved_at = self._now
