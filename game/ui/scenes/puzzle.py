"""One puzzle being solved."""

from functools import partial

import pygame
from pygame import FRect

from game.coach.moments import moment_of
from game.coach.puzzles import Grade, Judgement, all_puzzles, judge, solution
from game.coach.wording import counted
from game.match import Match
from game.modes import marker
from game.player import YOU, Player
from game.rules import Cell
from game.storage.documents import PAUSES, Progress
from game.storage.store import Store
from game.ui.draw.layout import columns, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.worker import Task, Thinker

DEFENDER = Player("Defender", "hard", face="robot")


class PuzzleScene(Scene):
    focus = BoardView.name

    def __init__(self, screen: Screen, go: Ways, store: Store, thinker: Thinker, index: int) -> None:
        super().__init__(screen, go)
        self._store = store
        self._thinker = thinker
        self._index = index
        self.puzzle = puzzle = all_puzzles()[index]
        self._seat = puzzle.position.turn
        players = [YOU if seat == self._seat else DEFENDER for seat in range(puzzle.rules.players)]
        self._match = Match(puzzle.rules, players, moves=puzzle.moves, setup=len(puzzle.moves))
        self.board = BoardView(screen, self.match.position, self._try)
        self.judgement: Judgement | None = None
        self._moves_left = puzzle.win_in
        self._question: partial[Judgement] | None = None  # from a try until its judgement
        self._task: Task[Judgement] | None = None
        self._hint: Task[Cell | None] | None = None
        self._solved_so_far = 0
        self._replies: list[Cell] = []
        self._moved_at = screen.now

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
                self._take(Judgement(Grade.WRONG, (), f"That move could not be checked: {self._task.error}."))
        elif self._replies and self.screen.now - self._moved_at >= PAUSES[self.screen.settings.pace]:
            self._place(self._replies.pop(0))

    def _ask_for_hint(self) -> None:
        self._hint = self._hint or self._thinker.submit(partial(solution, self.match.position, self._moves_left))

    def _try(self, cell: Cell) -> None:
        self.leave()
        self._question = partial(judge, self.match.position, cell, self._moves_left)
        self._moves_left -= 1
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
            self.screen.play_sound("win")
            self.board.effects.celebrate(self._seat)
            self.focus = "Next"
            with self._store.editing(Progress) as progress:
                progress.puzzles_solved = sorted({*progress.puzzles_solved, self.puzzle.id})
            self._solved_so_far = len(progress.puzzles_solved)
        elif judgement.grade is not Grade.RIGHT:
            self.screen.play_sound("refuse")
            self.focus = "Retry"

    def _areas(self) -> list[FRect]:
        return stack(self.screen.view.panel, cards.HEADER_HEIGHT, cards.CARDS_HEIGHT, None, 40, 48, 40)

    def widgets(self) -> list[Widget]:
        *_, hint, main, rest = self._areas()
        retry, lab, back = columns(rest, 3)
        go, solved = self.go, self.grade is Grade.SOLVED
        self.board.is_open = self.grade is Grade.RIGHT and not self._question and not self._replies
        following = partial(go.puzzle, (self._index + 1) % len(all_puzzles()))
        failed = self.grade in (Grade.WRONG, Grade.TOO_SLOW)
        return [
            self.board.fit(self.screen.view.board),
            Button("Show the move", hint, self._ask_for_hint, pygame.K_h, self.board.is_open),
            Button("Next puzzle", main, following, pygame.K_n, primary=solved, name="Next"),
            Button("Retry", retry, partial(go.puzzle, self._index), pygame.K_r, primary=failed),
            Button("Lab", lab, partial(go.lab, self.match.position), pygame.K_l),
            Button("Back", back, self.back),
        ]

    def draw(self, paint: Painter) -> None:
        match, theme = self.match, paint.theme
        header, players, box, *_ = self._areas()
        cards.draw_header(paint, header, f"Puzzle {self._index + 1}", match.rules)
        for seat, rect in enumerate(rows(players, match.rules.players)):
            mine = seat == self._seat
            status = f"{counted(self._moves_left, 'move')} left" if mine and self.grade is Grade.RIGHT else ""
            cards.draw_card(paint, rect, match, seat, status, cards.mood_of(match.position, seat))
        task = f"You are {marker(match.rules, self._seat)}. Win in {counted(self.puzzle.win_in, 'move')}"
        task += ", whatever the defence does." if self.puzzle.win_in > 1 else "."
        words = "Checking every defence..." if self._question else self.judgement.sentence if self.judgement else task
        if self.grade is Grade.SOLVED:
            paint.panel(box, theme.accent)
            cheer, count = stack(box.inflate(-20, 90 - box.h), 60, None, gap=0)
            paint.heading(words, cheer, 46, theme.accent, CENTRE)
            paint.note(f"{self._solved_so_far} of {len(all_puzzles())} so far", count, 17, CENTRE)
            return
        cards.draw_message(paint, box, words, theme.accent if self.grade is Grade.RIGHT else theme.danger)

    def draw_over(self, paint: Painter) -> None:
        if self._hint and self._hint.result:
            self.board.suggest(paint, self._hint.result)
        self.board.effects.draw(paint)
