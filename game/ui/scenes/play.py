"""A game being played at this computer."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.coach.chatter import chatter
from game.coach.ending import forfeits
from game.coach.hints import Suggestion
from game.coach.moments import Moment
from game.coach.remarks import Advice
from game.core.modes import cell_name, marker
from game.core.outcome import verdict
from game.core.position import turn_order
from game.core.rules import Cell
from game.players.worker import Thinker
from game.sitting.arcade import ArcadeSitting
from game.sitting.free import FreeSitting
from game.sitting.reviews import Reviews
from game.sitting.sitting import Ended, Event, Moved, Sitting, Superseded
from game.sitting.turns import Turns
from game.storage.documents import PAUSES
from game.storage.profile import Profile
from game.ui.draw.layout import GAP, Point, foot_of, head_of, index_at, stack
from game.ui.draw.painter import Painter
from game.ui.scenes.adviser import Adviser
from game.ui.scenes.game import HEADER_HEIGHT, GameScene
from game.ui.scenes.ladder import open_arcade
from game.ui.scenes.overlays import QuestionScene
from game.ui.scenes.result import ArcadeResultScene, FreeResultScene
from game.ui.scenes.scene import Navigator
from game.ui.scenes.why import WhyScene
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.effects import RollingNumber

BUTTON_HEIGHT = 40
SCORE_HEIGHT = 34
DOTS_PER_SECOND = 3
SILENT_SECONDS = 6.0  # after somebody has spoken, so that nobody prattles
MESSAGE_HEIGHT = 104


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
        self.row_heights = (BUTTON_HEIGHT,) * (3 if sitting.allows_help else 2)
        if sitting.lives_and_score:
            self.header_height += GAP + SCORE_HEIGHT
        self.adviser = Adviser(self.screen.settings, thinker, sitting)
        self._turns = Turns(sitting, thinker)
        self._followed_hint: Suggestion | None = None
        self._score = RollingNumber(self.screen, (sitting.lives_and_score or (0, 0))[1])
        self._chat(None)

    @property
    def advice(self) -> Advice:
        advice = self.adviser.advice
        return advice if advice.remark else Advice(forfeits(self.match), is_warning=True)

    @property
    def hinted(self) -> Cell | None:
        return self.adviser.hint.cell if self.adviser.hint else None

    def leave(self) -> None:
        self._turns.stop()
        self.adviser.forget_hint()

    def close(self) -> None:
        self.sitting.close()

    def seat_at(self, point: Point) -> int | None:
        return index_at(self._cards(), point)

    def update(self) -> None:
        if events := self._turns.poll(self.screen.now, PAUSES[self.screen.settings.pace]):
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
        for seat, words in chatter(self.match, moment).items() if self.screen.settings.chatter else ():
            if seat not in self.speech or self.screen.now > self.speech[seat][1] + SILENT_SECONDS:
                self.speak(seat, words)

    def _show_result(self) -> None:
        review = self._reviews.of(self.match, is_own=True) if self.own_seats else None
        shared = (self.go, self._profile, self._thinker, self.board, review)
        if isinstance(self.sitting, ArcadeSitting):
            self.go.show(*self.go.scenes[:-1], ArcadeResultScene(*shared, self.sitting), fade=False)
        elif isinstance(self.sitting, FreeSitting):
            self.go.show(*self.go.scenes[:-1], FreeResultScene(*shared, self.sitting), fade=False)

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

    def _restart(self) -> None:
        def restart() -> None:
            self.sitting.restart(self._profile.new_seed())
            self.go.play(self.sitting)

        if self._has_something_to_lose():
            self.go.push(QuestionScene(self.go, "Give up this game, and start again?", "Restart", restart))
        else:
            restart()

    def _lab(self) -> None:
        self.sitting.note_help()
        self.go.lab(self.match.position)

    def buttons(self) -> list[list[Button]]:
        sitting, shows = self.sitting, self.screen.settings.show_threats
        toggle = partial(self._profile.change_setting, "show_threats", not shows)
        why = Button("why", "Why?", self.opens(WhyScene, self._thinker, sitting), pygame.K_w, bool(sitting.decisions))
        threats = Button("threats", "Threats", toggle, pygame.K_t, primary=shows)
        menu = Button("menu", "Menu", self.back)
        if not sitting.allows_help:
            return [[why, threats], [menu]]
        hint = Button("hint", "Hint", self._hint, pygame.K_h, self.takes_a_move)
        undo = Button("undo", "Undo", lambda: self.show(sitting.undo()), pygame.K_u, self._has_something_to_lose())
        restart = Button("restart", "Restart", self._restart, pygame.K_r)
        return [[hint, undo], [why, threats], [restart, Button("lab", "Lab", self._lab, pygame.K_l), menu]]

    def widgets(self) -> list[Widget]:
        board, *buttons = super().widgets()
        if self.is_dead:
            finish = Button(
                "finish", "Finish now", lambda: self.show(self.sitting.finish_early()), pygame.K_f, primary=True
            )
            buttons.insert(0, finish.at(foot_of(self.areas().box.inflate(-20, -20), 36)))
        return [board, *buttons]

    def status(self, seat: int) -> str:
        wait = turn_order(self.match.position).index(seat)
        if wait == 0:
            dots = 3 if self.screen.settings.reduced_motion else 1 + int(self.screen.now * DOTS_PER_SECOND) % 3
            return cards.turn_words(self._turns.seconds_left) if self.match.awaits_person else "Thinking" + "." * dots
        return self.sitting.caption(seat) or ("Next" if wait == 1 else "")

    def draw_header(self, paint: Painter, area: FRect) -> None:
        super().draw_header(paint, head_of(area, HEADER_HEIGHT))
        if self.sitting.lives_and_score:
            lives, points = self.sitting.lives_and_score
            self._score.set(points)
            cards.draw_score(paint, foot_of(area, SCORE_HEIGHT), lives, self._score.shown)

    def draw_box(self, paint: Painter, area: FRect) -> None:
        if self.is_dead:
            cards.draw_message(paint, area, self.words, paint.theme.accent, below=42)
        elif self.advice.remark and area.h < 1.5 * MESSAGE_HEIGHT:
            super().draw_box(paint, area)
        elif self.advice.remark:
            message, moves = stack(area, MESSAGE_HEIGHT, None)
            super().draw_box(paint, message)
            cards.draw_moves(paint, moves, self.match)
        elif self.match.awaits_person and self.match.last_human_move() is None:
            cards.draw_message(paint, area, f"Click an empty cell. {self.sitting.goal}")
        else:
            super().draw_box(paint, area)

    def draw_over(self, paint: Painter) -> None:
        if self.adviser.shows_threats:
            self.board.draw_threats(paint)
        super().draw_over(paint)
