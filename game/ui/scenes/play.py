"""A game being played at this computer."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.coach.ending import forfeits
from game.coach.hints import Suggestion
from game.coach.moments import Moment
from game.coach.remarks import Advice
from game.coach.threats import threats
from game.coach.tips import block_first, free_move_tip
from game.core.lines import forks
from game.core.modes import TRIO, cell_name, marker
from game.core.outcome import result_in_letters
from game.core.position import turn_order
from game.core.rules import Cell
from game.players.worker import Thinker
from game.sitting.free import FreeSitting
from game.sitting.reviews import Reviewing, Reviews
from game.sitting.sitting import Ended, Event, Moved, Sitting
from game.sitting.turns import Turns
from game.storage.documents import PAUSES
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.results import Statistics
from game.ui.ambience import Ambience
from game.ui.draw.layout import Point, index_at
from game.ui.draw.painter import Painter
from game.ui.scenes.adviser import Adviser
from game.ui.scenes.game import GameScene
from game.ui.scenes.overlays import HelpScene, QuestionScene
from game.ui.scenes.result import FreeResultScene, ResultScene
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.scene import Action, Navigator
from game.ui.scenes.school import SchoolScene
from game.ui.scenes.settings import SettingsScene
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.caption import Caption
from game.ui.widgets.controls import Button
from game.ui.widgets.rule_picture import RulePicture

RULE_TURNS = 2  # of the player's own, for which a first game shows its rule
WAITING_FRAME_SECONDS = 0.1  # for a clock, or a depth that grows
DOTS_PER_SECOND = 3
ORDINALS = ("first", "second", "third")
SCHOOL_TIP = "Two opponents block an open four. School shows what wins."


class PlayScene(GameScene):
    more_label = "Pause"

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
        self.sitting, self.title = sitting, sitting.title
        self.setting = Ambience.at_table(sitting.look or self.setting.place, sitting.is_boss)
        self.adviser = Adviser(self.screen.settings, thinker, sitting)
        self._turns = Turns(sitting, thinker)
        self._followed_hint: Suggestion | None = None
        is_unschooled = not profile.store.get(Progress).lessons_done
        self._needs_school = is_unschooled and sitting.allows_help and sitting.match.rules == TRIO.rules
        self._is_coached = sitting.allows_help and self.screen.settings.coach
        self._is_new_mode = not profile.store.get(Statistics).has_played(self.match.rules)
        self.react()

    @property
    def advice(self) -> Advice:
        if self.turns_taken == 0 and not self.sitting.allows_help:
            return Advice()  # so that the stage's goal is read first
        advice = self.adviser.advice
        return advice if advice.remark else Advice(forfeits(self.match), is_warning=True)

    @property
    def hinted(self) -> Cell | None:
        return self.adviser.hint.cell if self.adviser.hint else None

    @property
    def seconds_left(self) -> float | None:
        return self._turns.seconds_left

    def draw_threats(self, paint: Painter) -> set[Cell]:
        hidden = self.own_seats[0] if self.sitting.is_scored else None
        return self.board.draw_threats(paint, hidden) if self.adviser.shows_threats else set()

    def leave(self) -> None:
        self._turns.stop()
        self.adviser.forget_hint()

    def close(self) -> None:
        self.sitting.close()

    def seat_at(self, point: Point) -> int | None:
        return index_at([chair.figure.union(chair.plate) for chair in self.chairs().values()], point)

    def update(self) -> None:
        if events := self._turns.poll(self.screen.now, PAUSES[self.screen.settings.pace], self.screen.is_visible):
            self.show(events)
        if (hint := self.adviser.hint) and hint is not self._followed_hint:
            self.screen.redraw()
            self._followed_hint, self.board.cursor = hint, hint.cell  # so that Enter plays it
        if not self.match.awaits_person or self.adviser.is_thinking or self.sitting.turn_seconds:
            self.screen.redraw_at(self.screen.now + WAITING_FRAME_SECONDS)

    def place(self, cell: Cell) -> None:
        self.show(self.sitting.submit(self.match.position.turn, cell))

    def show(self, events: Sequence[Event]) -> None:
        super().show(events)
        self.adviser.look_again()
        self.focus, rules = BoardView.name, self.match.rules
        for event in events:
            match event:
                case Moved(moment=Moment(move=move)):
                    what = cell_name(move.cell)
                    self._log(f"{marker(rules, move.seat)} {what} ({self.match.labels[move.seat]})")
                case Ended():
                    self._log(result_in_letters(rules, self.match.outcome))
                    self._show_result()

    def _show_result(self) -> None:
        review = self._reviews.of(self.match, is_own=bool(self.own_seats))
        self.go.show(*self.go.scenes[:-1], self.result(review), fade=False)

    def result(self, review: Reviewing) -> ResultScene:
        assert isinstance(self.sitting, FreeSitting)
        return FreeResultScene(self, self._profile, review, self.sitting, self._school())

    def back(self) -> None:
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
        self.go.push(QuestionScene(self.go, question, "Give up", restart, *draw, way_back="Play on"))

    def _offer_draw(self) -> None:
        self.show(self.sitting.offer_draw())

    def _school(self) -> Action:
        return self.opens(SchoolScene, self._profile, self._thinker)

    def open_lab(self) -> None:
        if self.sitting.allows_help:
            self.sitting.note_help()
            self.go.lab(self.match.position)

    def buttons(self) -> list[Button]:
        sitting, shows = self.sitting, self.screen.settings.show_threats
        toggle = partial(self._profile.change_setting, "show_threats", not shows)
        look_back = self.opens(ReviewScene, self._profile, self._thinker, self.match, sitting.decisions, None)
        marks = Button("threats", "Hide threats" if shows else "Show threats", toggle, pygame.K_t)
        review = Button("review", "Review", look_back, pygame.K_r, bool(self.match.moves))
        leaving = [
            Button("settings", "Settings", self.opens(SettingsScene, self._profile)),
            Button("keys", "Keys", self.opens(HelpScene)),
            Button("menu", "Menu", self.back),
        ]
        if not sitting.allows_help:
            return [marks, review, *leaving]
        hint = Button("hint", "Hint", self._hint, pygame.K_h, self.takes_a_move)
        undo = Button("undo", "Undo", lambda: self.show(sitting.undo()), pygame.K_u, self._has_something_to_lose())
        return [hint, undo, marks, review, Button("end", "End game", self._end, pygame.K_e), *leaving]

    @property
    def turns_taken(self) -> int:
        """By the person who has had the most."""
        seats = [move.seat for move in self.match.moves[self.match.setup :]]
        return max(map(seats.count, self.own_seats), default=RULE_TURNS)

    def caption(self) -> Caption:
        if self.adviser.is_dead:
            offer = Button("draw", "Take the draw", self._offer_draw, pygame.K_d, primary=True)
            return Caption(self.words, offer=offer)
        return Caption(self.words) if self.words else self._tip()

    def _tip(self) -> Caption:
        """No tip may lure the player from a win or a block."""
        position, turns, seats = self.match.position, self.turns_taken, self.own_seats
        is_calm, welcome = not threats(position), ""
        if turns == 0 and len(seats) == 1 and not self.match.is_arranged:
            welcome = f"You are {marker(position.rules, seats[0])}, and move {ORDINALS[seats[0]]}. "
        if self._is_new_mode and turns < RULE_TURNS and is_calm:
            return Caption(welcome + self.sitting.goal, RulePicture.of_rules(position.rules))
        can_fork = self._needs_school and self.takes_a_move and is_calm and bool(forks(position, position.turn))
        if self._is_coached and len(seats) == 1:
            if warning := block_first(self.match, seats[0]):
                return Caption(self.reader.words(warning))
            if tip := free_move_tip(self.match, seats[0]):
                return Caption(welcome + self.reader.words(tip), RulePicture.of_open_three())
        if self._needs_school and len(seats) == 1 and (can_fork or turns == 0):
            return Caption(welcome + SCHOOL_TIP, offer=Button("school", "School", self._school()))
        return Caption(welcome + self.sitting.goal if turns == 0 else "")

    def status(self, seat: int) -> str:
        wait = turn_order(self.match.position).index(seat)
        caption, rank = self.sitting.caption(seat), self.match.players[seat].rank
        if wait == 0 and self._turns.depth:
            return f"Thinking: depth {self._turns.depth}"
        if wait == 0 and not self.match.awaits_person:
            dots = 3 if self.screen.settings.reduced_motion else 1 + int(self.screen.now * DOTS_PER_SECOND) % 3
            return "Thinking" + "." * dots
        return ", ".join(filter(None, (caption, f"rank {rank}" if rank else "")))
