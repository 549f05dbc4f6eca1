"""One puzzle of a course being solved."""

import math
import random
from dataclasses import replace
from functools import partial

from game.activity.activity import Services, Updated
from game.activity.exercise import Exercise
from game.activity.view import Action, Clock, TableView
from game.ai import Tactic
from game.coach.mistakes import SecondTry
from game.coach.puzzles import Grade, Judge, Puzzle
from game.coach.remarks import Advice, Remark, say, verbatim
from game.coach.wording import counted
from game.core.match import Match
from game.core.modes import BLITZ, marker, mode_of
from game.core.rules import Rules, goal_words
from game.players.lineup import one_person_against
from game.sitting.puzzles import Course, Daily, Rush, Stream

# A rush moves on by itself after so many seconds. A miss needs longer, since its refutation is played out.
SECONDS_AFTER_A_SOLUTION = 0.9
SECONDS_AFTER_A_MISS = 2.5


class PuzzleExercise(Exercise):
    def __init__(self, services: Services, course: Course) -> None:
        puzzle = course.puzzle
        me = puzzle.position.turn
        players = one_person_against("hard", puzzle.rules, me)
        match = Match(puzzle.rules, players, moves=puzzle.moves, setup=len(puzzle.moves))
        match.rotation = me  # The player keeps the colour that they have in their own games.
        self._is_defence = puzzle.tactic is Tactic.DEFENCE
        examiner = SecondTry() if self._is_defence else Judge(me, puzzle.is_selfish)
        super().__init__(services, match, examiner, _task(puzzle), puzzle.win_in)
        self.course = course
        self.puzzle = puzzle
        self._polled_at: float | None = None
        self._moves_on_at = math.inf

    def view(self) -> TableView:
        course = self.course
        view = super().view()
        title = self.puzzle.goal if self._is_defence else _game_words(self.puzzle.rules)
        subtitle = f"{course.title}: {course.status}" if course.status else course.title
        view = replace(view, title=title, subtitle=subtitle)
        if isinstance(course, Stream | Daily):
            rush = Action("rush", "Rush", self._start_a_rush)
            view = replace(view, elsewhere=(rush, Action("list", "My games", self._window.own_puzzles)))
        if course.to_share:
            copy = partial(self._window.copy, course.to_share, "Result copied")
            view = replace(view, caption=replace(view.caption, offer=Action("copy", "Copy the result", copy, "c")))
        return _in_a_rush(view, course) if isinstance(course, Rush) else view

    @property
    def is_waiting(self) -> bool:
        return super().is_waiting or self._is_timed

    def open_lab(self) -> None:
        if self.course.allows_help:
            self.course.note_help()
            super().open_lab()

    def pause(self) -> None:
        super().pause()
        self._polled_at = None

    @property
    def _is_timed(self) -> bool:
        return isinstance(self.course, Rush) and not self.course.is_over

    @property
    def _takes_a_move(self) -> bool:
        return super()._takes_a_move and not self.course.is_over

    def _advance(self, now: float, is_in_view: bool) -> None:
        """A rush's clock runs only while a move can be made."""
        if self._is_timed and self._takes_a_move and is_in_view and self._polled_at is not None:
            self.course.spend(now - self._polled_at)
            if self.course.is_over:
                self._tell(Updated())
        self._polled_at = now
        super()._advance(now, is_in_view)
        if self._is_timed and now >= self._moves_on_at:
            self._go_on()

    def _advice(self) -> Advice:
        if self.course.is_over:
            return Advice(verbatim(f"The rush is over: {self.course.status}"))
        if self.grade is not Grade.SOLVED or self._is_defence:
            return super()._advice()
        if self.puzzle.win_in == 1:
            return Advice(say("That wins."))
        return Advice(say(f"You won by a {self.puzzle.tactic.value}."))  # Only now is the tactic named.

    def _actions(self) -> list[Action]:
        *usual, back = super()._actions()
        if isinstance(self.course, Rush):
            # It has no key, and is off while the rush moves on by itself, so that a stray press costs no life.
            is_enabled = self.grade is Grade.RIGHT or self.course.is_over
            is_primary = self.course.is_over
            return [Action("next", self._onward_label(), self._go_on, "", is_enabled, is_primary), back]
        return [*usual, back]

    def _progress(self) -> str:
        return f"{counted(self.moves_left, 'move')} left"

    def _onward_label(self) -> str:
        return self.course.onward_label

    def _note_solved(self) -> None:
        self._moves_on_at = self._now + SECONDS_AFTER_A_SOLUTION
        self.course.note_solved()

    def _note_missed(self) -> None:
        self._moves_on_at = self._now + SECONDS_AFTER_A_MISS
        self.course.note_miss()

    def _ask_for_hint(self) -> None:
        self.course.note_help()
        super()._ask_for_hint()

    def _retry(self) -> None:
        self._open(self.course)

    def _go_on(self) -> None:
        self._open(self.course.following())

    def _start_a_rush(self) -> None:
        profile = self._services.profile
        self._open(Rush(profile.store, random.Random(profile.new_seed())))

    def _open(self, course: Course) -> None:
        self._window.begin(PuzzleExercise(self._services, course))


def _game_words(rules: Rules) -> str:
    mode = mode_of(rules)
    return goal_words(rules).capitalize() if mode.adjustable else mode.caption


def _task(puzzle: Puzzle) -> Remark:
    who = f"You are {marker(puzzle.rules, puzzle.position.turn)}."
    if puzzle.rules == BLITZ.rules:  # Its board looks just like Trio's.
        who = f"This is Blitz, where {goal_words(puzzle.rules)} wins. {who}"
    if puzzle.tactic is Tactic.DEFENCE:
        return say(f"{who} Find a move that leaves nobody a sure win.")
    aim = "Win" if puzzle.rules == BLITZ.rules else f"Get {goal_words(puzzle.rules)}"
    goal = f"{aim} in {counted(puzzle.win_in, 'move')}"
    if puzzle.win_in == 1:
        return say(f"{who} {goal}.")
    return say(f"{who} {goal}, against the best defence.")


def _in_a_rush(view: TableView, rush: Rush) -> TableView:
    view = replace(view, corner=Clock(rush.lives, rush.seconds_left))
    if rush.is_over:
        return replace(view, headline="Time is up" if rush.lives else "No lives left")
    return view
