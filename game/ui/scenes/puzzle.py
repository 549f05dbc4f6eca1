"""One puzzle of a course being solved."""

import random

import pygame
from pygame import FRect

from game.coach.puzzles import Grade, Judge
from game.coach.remarks import Advice, say
from game.coach.wording import counted
from game.core.match import Match
from game.core.modes import marker
from game.core.rules import goal_words
from game.players.lineup import one_person_against
from game.players.worker import Thinker
from game.sitting.puzzles import Course, Rush, Stream
from game.storage.profile import Profile
from game.ui.clipboard import copy_text
from game.ui.draw.layout import beside, stack
from game.ui.draw.painter import Painter
from game.ui.scenes.exercise import ExerciseScene
from game.ui.scenes.puzzles import PuzzlesScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets import cards
from game.ui.widgets.controls import Button


class PuzzleScene(ExerciseScene):
    header_height = 54

    def __init__(self, go: Navigator, profile: Profile, thinker: Thinker, course: Course) -> None:
        self._profile, self.course, self.puzzle = profile, course, course.puzzle
        puzzle, rules, me = self.puzzle, self.puzzle.rules, self.puzzle.position.turn
        match = Match(rules, one_person_against("hard", rules, me), moves=puzzle.moves, setup=len(puzzle.moves))
        super().__init__(go, thinker, match, Judge(me, puzzle.is_selfish), puzzle.win_in)
        goal = f"You are {marker(rules, me)}. Get {goal_words(rules)} in {counted(puzzle.win_in, 'move')}"
        self.task = say(goal + (", against the best defence." if puzzle.win_in > 1 else "."))
        if not course.allows_help:
            self.row_heights = self.row_heights[:1]
        elif isinstance(course, Stream):
            self.row_heights += (32,)

    def _open(self, course: Course) -> None:
        self.go.push(PuzzleScene(self.go, self._profile, self._thinker, course))

    @property
    def advice(self) -> Advice:
        if self.grade is Grade.SOLVED:  # only now is its tactic named
            return Advice(say("Solved!" if self.puzzle.win_in == 1 else f"Solved, by a {self.puzzle.tactic.value}!"))
        return super().advice

    @property
    def takes_a_move(self) -> bool:
        return super().takes_a_move and self.course.lives != 0

    def progress(self) -> str:
        return f"{counted(self.moves_left, 'move')} left"

    def solved(self) -> None:
        self.course.note_solved()

    def missed(self) -> None:
        self.course.note_miss()
        if not self.course.allows_help:
            self.focus = "next"

    def ask_for_hint(self) -> None:
        self.course.note_help()
        super().ask_for_hint()

    def open_lab(self) -> None:
        if self.course.allows_help:
            self.course.note_help()
            super().open_lab()

    def retry(self) -> None:
        self._open(self.course)

    def onward(self) -> None:
        self._open(self.course.following())

    def offer(self) -> Button | None:
        def copy() -> None:
            self.screen.toasts.add(copy_text(self.course.to_share, "Result copied"), urgent=True)

        return Button("copy", "Copy the result", copy, pygame.K_c) if self.course.to_share else None

    def buttons(self) -> list[list[Button]]:
        profile, self.onward_label = self._profile, self.course.onward_label
        rush = Button("rush", "Rush", lambda: self._open(Rush(profile.store, random.Random(profile.new_seed()))))
        listed = Button("list", "All puzzles", self.opens(PuzzlesScene, profile.store, self._open))
        return [*super().buttons(), [rush, listed]][: len(self.row_heights)]

    def draw_header(self, paint: Painter, area: FRect) -> None:
        top, status = stack(area, 34, None, gap=0)
        title, hearts = beside(top, None, 1 if self.course.lives is None else 90)
        paint.heading(self.course.title, title, 28)
        paint.note(self.course.status, status)
        if self.course.lives is not None:
            cards.draw_lives(paint, hearts, self.course.lives)
