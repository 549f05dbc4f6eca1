"""One puzzle of a course being solved."""

import math
import random
from dataclasses import replace

import pygame
from pygame import FRect

from game.ai import Tactic
from game.coach.mistakes import SecondTry
from game.coach.puzzles import Grade, Judge
from game.coach.remarks import Advice, say, verbatim
from game.coach.wording import counted
from game.core.match import Match
from game.core.modes import marker
from game.core.rules import goal_words
from game.players.lineup import one_person_against
from game.players.worker import Thinker
from game.sitting.puzzles import Course, Rush, Stream
from game.storage.profile import Profile
from game.ui.clipboard import copy_text
from game.ui.draw.layout import beside, head_of
from game.ui.draw.painter import RIGHT, Painter
from game.ui.scenes.exercise import ExerciseScene
from game.ui.scenes.puzzles import PuzzlesScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets import cards
from game.ui.widgets.caption import Caption
from game.ui.widgets.controls import Button

CLOCK_FRAME_SECONDS, MOVING_ON_SECONDS = 0.2, (2.5, 0.9)  # after a miss, and after a solution


class PuzzleScene(ExerciseScene):
    def __init__(self, go: Navigator, profile: Profile, thinker: Thinker, course: Course) -> None:
        self._profile, self.course, self.puzzle = profile, course, course.puzzle
        puzzle, rules, me = self.puzzle, self.puzzle.rules, self.puzzle.position.turn
        match = Match(rules, one_person_against("hard", rules, me), moves=puzzle.moves, setup=len(puzzle.moves))
        is_defence = puzzle.tactic is Tactic.DEFENCE
        super().__init__(go, thinker, match, SecondTry() if is_defence else Judge(me, puzzle.is_selfish), puzzle.win_in)
        goal = f"You are {marker(rules, me)}. Get {goal_words(rules)} in {counted(puzzle.win_in, 'move')}"
        self.task = say(goal + (", against the best defence." if puzzle.win_in > 1 else "."))
        if is_defence:
            self.task = say(f"You are {marker(rules, me)}. Find a move that leaves nobody a forced win.")
        self.title = puzzle.goal if is_defence else goal_words(rules).capitalize()
        self._polled_at, self._judged_at = self.screen.now, math.inf

    def _open(self, course: Course) -> None:
        self.go.push(PuzzleScene(self.go, self._profile, self._thinker, course))

    @property
    def advice(self) -> Advice:
        if self.course.is_over:
            return Advice(verbatim(f"The rush is over: {self.course.status}"))
        if self.grade is Grade.SOLVED and self.puzzle.tactic is not Tactic.DEFENCE:  # only now is its tactic named
            return Advice(say("That wins." if self.puzzle.win_in == 1 else f"You won by a {self.puzzle.tactic.value}."))
        return super().advice

    @property
    def takes_a_move(self) -> bool:
        return super().takes_a_move and not self.course.is_over

    def progress(self) -> str:
        return f"{counted(self.moves_left, 'move')} left"

    @property
    def headline(self) -> str:
        return ("Time is up" if self.course.lives else "No lives left") if self.course.is_over else super().headline

    def enter(self) -> None:
        self._polled_at = self.screen.now

    def update(self) -> None:
        """A rush's clock runs only while a move can be made, and it moves on by itself."""
        course, screen = self.course, self.screen
        if self.takes_a_move and screen.is_visible:
            course.spend(screen.now - self._polled_at)
        self._polled_at = screen.now
        super().update()
        if course.seconds_left is not None and not course.is_over:
            screen.redraw_at(screen.now + CLOCK_FRAME_SECONDS)
            if screen.now >= self._judged_at + MOVING_ON_SECONDS[self.grade is Grade.SOLVED]:
                self.onward()

    def solved(self) -> None:
        self._judged_at = self.screen.now
        self.course.note_solved()
        if not self.course.allows_help:
            self.focus = "board"

    def missed(self) -> None:
        self._judged_at = self.screen.now
        self.course.note_miss()
        if not self.course.allows_help:
            self.focus = "next" if self.course.is_over else "board"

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

    def caption(self) -> Caption:
        def copy() -> None:
            self.screen.toasts.add(copy_text(self.course.to_share, "Result copied"), urgent=True)

        offer = Button("copy", "Copy the result", copy, pygame.K_c)
        return Caption(self.words, offer=offer if self.course.to_share else None)

    def buttons(self) -> list[Button]:
        profile, self.onward_label = self._profile, self.course.onward_label
        if not self.course.allows_help:
            # With no key, and dead while it moves on by itself, so that no press meant for one thing does another.
            is_open = self.grade is Grade.RIGHT or self.course.is_over
            return [replace(self.onward_button(), hotkey=None, enabled=is_open), Button("back", "Back", self.back)]
        rush = Button("rush", "Rush", lambda: self._open(Rush(profile.store, random.Random(profile.new_seed()))))
        listed = Button("list", "My games", self.opens(PuzzlesScene, profile.store, self._open))
        *usual, back = super().buttons()
        return [*usual, *([rush, listed] if isinstance(self.course, Stream) else []), back]

    @property
    def subtitle(self) -> str:
        return ": ".join(filter(None, (self.course.title, self.course.status)))

    def draw_corner(self, paint: Painter, area: FRect) -> None:
        if self.course.lives is not None:
            paint.plate(sign := head_of(area, 44))
            hearts, clock = beside(sign.inflate(-18, 0), 78, None)
            cards.draw_lives(paint, hearts, self.course.lives)
            minutes, seconds = divmod(math.ceil(self.course.seconds_left or 0), 60)
            paint.heading(
                f"{minutes}:{seconds:02}", clock, 26, paint.theme.accent if minutes else paint.theme.danger, RIGHT
            )
