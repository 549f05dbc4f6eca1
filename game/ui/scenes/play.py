"""A game being played at this computer."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.ai import sure_winner
from game.coach.chatter import chatter
from game.coach.ending import forfeits
from game.coach.hints import Suggestion
from game.coach.moments import Moment
from game.coach.remarks import Advice
from game.core.lines import first_winning_cells, forks
from game.core.modes import TRIO, cell_name, marker
from game.core.outcome import verdict
from game.core.position import turn_order
from game.core.rules import Cell
from game.players.lineup import may_miss_split_four
from game.players.worker import Thinker
from game.sitting.arcade import ArcadeSitting
from game.sitting.free import FreeSitting
from game.sitting.reviews import Reviews
from game.sitting.sitting import Ended, Event, Moved, Sitting, Superseded
from game.sitting.turns import Turns
from game.storage.documents import PAUSES
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.ui.draw.layout import Point, foot_of, head_of, index_at
from game.ui.draw.painter import Painter
from game.ui.scenes.adviser import Adviser
from game.ui.scenes.arcade import ArcadeResultScene, open_arcade
from game.ui.scenes.game import HEADER_HEIGHT, GameScene
from game.ui.scenes.overlays import QuestionScene
from game.ui.scenes.result import FreeResultScene
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.scene import Action, Navigator
from game.ui.scenes.school import SchoolScene
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button
from game.ui.widgets.effects import RollingNumber

BUTTON_HEIGHT = 36
SCORE_HEIGHT = 34
DIAGRAM_HEIGHT, SPLIT_FOUR_ROOM = 30, 56  # the tip's picture, and what the box needs for all of it
DOTS_PER_SECOND = 3
SILENT_SECONDS = 6.0  # after somebody has spoken, so that nobody prattles
ORDINALS = ("first", "second", "third")
SPLIT_FOUR_TIP = "Try a split four, like this. If you have a marker elsewhere too, the others may miss the gap."
SCHOOL_TIP = "Two opponents block an open four. School shows what wins."


class PlayScene(GameScene):
    def __init__(
        self,
        go: Navigator,
        profile: Profile,
        thinker: Thinker,
        reviews: Reviews,
        sitting: Sitting,
        log: Callable[[str], None],
    ) -> None:
        super().__init__(go, sitting.match)
        self._profile, self._thinker, self._reviews, self._log = profile, thinker, reviews, log
        self.sitting, self.title, self.look = sitting, sitting.title, sitting.look
        self.row_heights = (BUTTON_HEIGHT,) * (2 if sitting.allows_help else 1)
        if sitting.lives_and_score:
            self.header_height += SCORE_HEIGHT
        self.adviser = Adviser(self.screen.settings, thinker, sitting)
        self._turns = Turns(sitting, thinker)
        self._followed_hint: Suggestion | None = None
        self._score = RollingNumber(self.screen, (sitting.lives_and_score or (0, 0))[1])
        is_unschooled = not profile.store.get(Progress).lessons_done
        self._needs_school = is_unschooled and sitting.allows_help and sitting.match.rules == TRIO.rules
        is_coached = sitting.allows_help and self.screen.settings.coach and self.match.rules.line == TRIO.rules.line
        self._teaches_split_four = is_coached and may_miss_split_four(self.match)
        if self._teaches_split_four:
            self.box_height += SPLIT_FOUR_ROOM
        self._chat(None)

    @property
    def advice(self) -> Advice:
        if self._is_first_turn and not self.sitting.allows_help:
            return Advice()  # so that the stage's goal is read first
        advice = self.adviser.advice
        return advice if advice.remark else Advice(forfeits(self.match), is_warning=True)

    @property
    def hinted(self) -> Cell | None:
        return self.adviser.hint.cell if self.adviser.hint else None

    @property
    def shows_threats(self) -> bool:
        return self.adviser.shows_threats

    def leave(self) -> None:
        self._turns.stop()
        self.adviser.forget_hint()

    def close(self) -> None:
        self.sitting.close()

    def seat_at(self, point: Point) -> int | None:
        return index_at(list(self._cards().values()), point)

    def update(self) -> None:
        if events := self._turns.poll(self.screen.now, PAUSES[self.screen.settings.pace], self.screen.is_visible):
            self.show(events)
        if (hint := self.adviser.hint) and hint is not self._followed_hint:
            self._followed_hint, self.board.cursor = hint, hint.cell  # so that Enter plays it
        if not self.match.awaits_person or self.adviser.is_thinking or self.sitting.turn_seconds:
            self.screen.redraw(0.1)

    def place(self, cell: Cell) -> None:
        self.show(self.sitting.submit(self.match.position.turn, cell))

    def show(self, events: Sequence[Event]) -> None:
        super().show(events)
        self.adviser.look_again()
        self.focus, rules = BoardView.name, self.match.rules
        for event in events:
            match event:
                case Moved(moment=Moment(move=move)):
                    self._log(f"{marker(rules, move.seat)} {cell_name(move.cell)} ({self.match.labels[move.seat]})")
                    self._chat(event.moment)
                case Ended():
                    self._log(verdict(rules, self.match.outcome))
                    self._show_result()
                case Superseded():
                    self.screen.toasts.add("This run has moved on in another window.", urgent=True)
                    open_arcade(self.go, self._profile)

    def _chat(self, moment: Moment | None) -> None:
        is_decided = sure_winner(self.match.position) is not None
        for seat, words in chatter(self.match, moment).items() if self.screen.settings.chatter else ():
            if is_decided or seat not in self.speech or self.screen.now > self.speech[seat][1] + SILENT_SECONDS:
                self.speak(seat, words)

    def _show_result(self) -> None:
        review = self._reviews.of(self.match, is_own=True) if self.own_seats else None
        shared = (self.go, self._profile, self.board, review)
        if isinstance(self.sitting, ArcadeSitting):
            self.go.show(*self.go.scenes[:-1], ArcadeResultScene(*shared, self.sitting), fade=False)
        elif isinstance(self.sitting, FreeSitting):
            self.go.show(*self.go.scenes[:-1], FreeResultScene(*shared, self.sitting, self._school()), fade=False)

    def back(self) -> None:
        if self._has_something_to_lose() and self.sitting.is_saved is False:
            self.go.push(
                QuestionScene(self.go, "This game could not be saved. Leave it, and lose it?", "Leave", self.go.back)
            )
        else:
            self.go.back()
            if self._has_something_to_lose() and self.sitting.is_saved:
                self.screen.toasts.add("Your game is saved", urgent=True)

    def _has_something_to_lose(self) -> bool:
        return self.match.last_human_move() is not None

    def _hint(self) -> None:
        self.sitting.note_help()
        self.adviser.ask_for_hint()

    def _end(self) -> None:
        def restart() -> None:
            self.sitting.restart(self._profile.new_seed())
            self.go.play(self.sitting)

        if not self._has_something_to_lose():
            restart()
            return
        question = "Giving up this ranked game counts as a loss." if self.sitting.is_at_stake else "End this game?"
        draw = () if self.match.rules.captures else (("Offer a draw", self._offer_draw),)
        self.go.push(QuestionScene(self.go, question, "Give up", restart, *draw))

    def _offer_draw(self) -> None:
        self.show(self.sitting.offer_draw())

    def _school(self) -> Action:
        return self.opens(SchoolScene, self._profile, self._thinker)

    def open_lab(self) -> None:
        if self.sitting.allows_help:
            self.sitting.note_help()
            self.go.lab(self.match.position)

    def buttons(self) -> list[list[Button]]:
        sitting, shows = self.sitting, self.screen.settings.show_threats
        toggle = partial(self._profile.change_setting, "show_threats", not shows)
        look_back = self.opens(ReviewScene, self._profile, self._thinker, self.match, sitting.decisions, None)
        review = Button("review", "Review", look_back, pygame.K_r, bool(self.match.moves))
        threats = Button("threats", "Threats", toggle, pygame.K_t, primary=shows)
        menu = Button("menu", "Menu", self.back)
        if not sitting.allows_help:
            return [[threats, review, menu]]
        hint = Button("hint", "Hint", self._hint, pygame.K_h, self.takes_a_move)
        undo = Button("undo", "Undo", lambda: self.show(sitting.undo()), pygame.K_u, self._has_something_to_lose())
        return [[hint, undo, threats], [review, Button("end", "End game", self._end, pygame.K_e), menu]]

    def offer(self) -> Button | None:
        if self.adviser.is_dead:
            return Button("draw", "Take the draw", self._offer_draw, pygame.K_d, primary=True)
        return Button("school", "School, in a minute", self._school()) if self._points_to_school else None

    @property
    def _is_first_turn(self) -> bool:
        return bool(self.own_seats) and self.match.last_human_move() is None

    @property
    def _points_to_school(self) -> bool:
        """At the start, unless a tip needs the room, and when the player is about to find it out the slow way."""
        position = self.match.position
        can_fork = self.takes_a_move and bool(forks(position, position.turn))
        is_due = can_fork or (self._is_first_turn and not self._teaches_split_four)
        return self._needs_school and len(self.own_seats) == 1 and is_due and not self.advice.remark

    @property
    def _shows_split_four(self) -> bool:
        """It takes five moves to try, so the tip stays, but it must not lure the player from a win or a block."""
        return self._teaches_split_four and not first_winning_cells(self.match.position)

    @property
    def reminder(self) -> str:
        goal, seats = self.sitting.goal, self.own_seats
        if self._is_first_turn and len(seats) == 1 and not self.match.is_arranged:
            goal = f"You are {marker(self.match.rules, seats[0])}, and move {ORDINALS[seats[0]]}. {goal}"
        if self._shows_split_four:
            return f"{goal} {SPLIT_FOUR_TIP}" if self._is_first_turn else SPLIT_FOUR_TIP
        return f"{goal} {SCHOOL_TIP}" if self._points_to_school else goal

    def status(self, seat: int) -> str:
        wait = turn_order(self.match.position).index(seat)
        caption, rank = self.sitting.caption(seat), self.match.players[seat].rank
        if wait == 0 and self.match.awaits_person:
            return " \u00b7 ".join(filter(None, (cards.turn_words(self._turns.seconds_left), caption)))
        if wait == 0 and self._turns.depth:
            return f"Thinking: depth {self._turns.depth}"
        if wait == 0:
            dots = 3 if self.screen.settings.reduced_motion else 1 + int(self.screen.now * DOTS_PER_SECOND) % 3
            return "Thinking" + "." * dots
        return ", ".join(filter(None, (caption, f"rank {rank}" if rank else ""))) or ("Next" if wait == 1 else "")

    def draw_box(self, paint: Painter, area: FRect) -> None:
        if self.words or not self._shows_split_four:
            super().draw_box(paint, area)
        else:
            cards.draw_message(paint, area, self.reminder, below=DIAGRAM_HEIGHT + self.offer_room)
            diagram = foot_of(area, DIAGRAM_HEIGHT).move(0, -self.offer_room - 8)
            cards.draw_split_four(paint, diagram, self.match.rules, self.own_seats[0])

    def draw_header(self, paint: Painter, area: FRect) -> None:
        if not self.sitting.lives_and_score:
            super().draw_header(paint, area)
        else:
            paint.heading(self.title, head_of(area, HEADER_HEIGHT), 28)
            lives, points = self.sitting.lives_and_score
            self._score.set(points)
            cards.draw_score(paint, foot_of(area, SCORE_HEIGHT), lives, self._score.shown)
