"""A game being played."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.coach.chatter import chatter
from game.coach.ending import forfeits
from game.coach.hints import Suggestion
from game.coach.moments import Moment
from game.coach.remarks import Reader
from game.core.match import Match
from game.core.modes import cell_name, marker
from game.core.outcome import verdict
from game.core.position import turn_order
from game.core.rules import Cell
from game.players.worker import Thinker
from game.sitting.sitting import Announcement, Ended, Event, Moved, Sitting, Superseded
from game.sitting.turns import Turns
from game.storage.documents import PAUSES
from game.storage.profile import Profile
from game.ui.draw.layout import Point, columns, index_at, rows, stack
from game.ui.draw.painter import Painter
from game.ui.scenes.adviser import Adviser
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.effects import RollingNumber

BUTTON_HEIGHT = 40
DOTS_PER_SECOND = 3
REMARK_SECONDS = 2.5
SILENT_SECONDS = 6.0  # after a remark, so that nobody prattles
MESSAGE_HEIGHT = 104


class PlayScene(Scene):
    focus = BoardView.name

    def __init__(
        self, screen: Screen, go: Ways, profile: Profile, thinker: Thinker, sitting: Sitting, log: Callable[[str], None]
    ) -> None:
        super().__init__(screen, go)
        self._profile = profile
        self._thinker = thinker
        self._log = log
        self.sitting = sitting
        self.board = BoardView(screen, self.match.position, self._place)
        self.adviser = Adviser(screen.settings, thinker, sitting)
        self.look = sitting.look
        self.remarks: dict[int, tuple[str, float]] = {}  # by seat, with when each ends
        self._remark_on(None)
        self._turns = Turns(sitting, thinker)
        self._followed_hint: Suggestion | None = None
        self._score = RollingNumber(screen, (sitting.lives_and_score or (0, 0))[1])

    @property
    def match(self) -> Match:
        return self.sitting.match

    def leave(self) -> None:
        self._turns.stop()
        self.adviser.forget_hint()

    def close(self) -> None:
        self.sitting.close()

    def seat_at(self, point: Point) -> int | None:
        return index_at(rows(self._areas()[2], self.match.rules.players), point)

    def update(self) -> None:
        self._show(self._turns.poll(self.screen.now, PAUSES[self.screen.settings.pace]))
        if (hint := self.adviser.hint) and hint is not self._followed_hint:
            self._followed_hint, self.board.cursor = hint, hint.cell  # so that Enter plays it
        if not self.match.awaits_person or self.adviser.is_thinking or self.sitting.turn_seconds:
            self.screen.redraw(0.1)

    def _remark_on(self, moment: Moment | None) -> None:
        now = self.screen.now
        for seat, words in chatter(self.match, moment).items() if self.screen.settings.chatter else ():
            if seat not in self.remarks or now > self.remarks[seat][1] + SILENT_SECONDS:
                self.remarks[seat] = words, now + REMARK_SECONDS
                self.screen.redraw(REMARK_SECONDS)

    def back(self) -> None:
        if self._has_something_to_lose() and self.sitting.is_saved is False:
            self.go.ask("This game could not be saved. Leave it, and lose it?", "Leave", self.go.back)
        else:
            self.go.back()
            if self._has_something_to_lose() and self.sitting.is_saved:
                self.screen.toasts.add("Your game is saved", urgent=True)

    def _has_something_to_lose(self) -> bool:
        return self.match.last_human_move() is not None

    def _place(self, cell: Cell) -> None:
        self._show(self.sitting.submit(self.match.position.turn, cell))

    def _show(self, events: list[Event]) -> None:
        if not events:
            return
        match = self.match
        self.board.show(match.position)
        self.adviser.look_again()
        self.focus = BoardView.name
        for event in events:
            if isinstance(event, Moved):
                seat, cell = event.moment.move.seat, event.moment.move.cell
                self._log(f"{marker(match.rules, seat)} {cell_name(cell)} ({match.players[seat].label})")
                self.board.effects.announce(event.moment, event.points)
                self._remark_on(event.moment)
            elif isinstance(event, Ended):
                self._log(verdict(match.rules, match.outcome))
                self.go.result(self.sitting, self.board)
            elif isinstance(event, Announcement):
                self.screen.toasts.add(event.text, urgent=True)
            elif isinstance(event, Superseded):
                self.screen.toasts.add("This run has moved on in another window.", urgent=True)
                self.go.arcade()

    def _hint(self) -> None:
        self.sitting.note_help()
        self.adviser.ask_for_hint()

    def _restart(self) -> None:
        def restart() -> None:
            self.sitting.restart(self.go.seed())
            self.go.play(self.sitting)

        if self._has_something_to_lose():
            self.go.ask("Give up this game, and start again?", "Restart", restart)
        else:
            restart()

    def _lab(self) -> None:
        self.sitting.note_help()
        self.go.lab(self.match.position)

    def _why(self) -> None:
        self.go.why(self.sitting)

    def _toggle_threats(self) -> None:
        self._profile.change_setting("show_threats", not self.screen.settings.show_threats)

    def _areas(self) -> list[FRect]:
        """Header, score, cards, message, buttons."""
        buttons = (3 if self.sitting.allows_help else 2) * (BUTTON_HEIGHT + 8) - 8
        heights = (cards.HEADER_HEIGHT, 34 if self.sitting.lives_and_score else -8, cards.CARDS_HEIGHT, None, buttons)
        return stack(self.screen.view.panel, *heights)

    def notice_area(self) -> FRect:
        return self._areas()[3]

    def _offer(self) -> Button | None:
        """The button in the message box."""
        rect = stack(self._areas()[3].inflate(-20, -20), None, 36)[1]
        finish = Button("Finish now", rect, lambda: self._show(self.sitting.finish_early()), pygame.K_f, primary=True)
        return finish if self.adviser.is_dead else None

    def widgets(self) -> list[Widget]:
        sitting, area, unplaced = self.sitting, self._areas()[4], FRect()
        self.board.is_open = self.match.awaits_person
        shows = self.screen.settings.show_threats
        why = Button("Why?", unplaced, self._why, pygame.K_w, bool(sitting.decisions))
        threats = Button("Threats", unplaced, self._toggle_threats, pygame.K_t, primary=shows)
        menu = Button("Menu", unplaced, self.back)
        table = [[why, threats], [menu]]
        if sitting.allows_help:
            hint = Button("Hint", unplaced, self._hint, pygame.K_h, self.board.is_open)
            undo = Button(
                "Undo", unplaced, lambda: self._show(sitting.undo()), pygame.K_u, self._has_something_to_lose()
            )
            table = [
                [hint, undo],
                [why, threats],
                [
                    Button("Restart", unplaced, self._restart, pygame.K_r),
                    Button("Lab", unplaced, self._lab, pygame.K_l),
                    menu,
                ],
            ]
        for buttons, row in zip(table, rows(area, len(table)), strict=True):
            for button, rect in zip(buttons, columns(row, len(buttons)), strict=True):
                button.rect = rect
        return [
            self.board.fit(self.screen.view.board),
            *filter(None, [self._offer()]),
            *(b for row in table for b in row),
        ]

    def draw(self, paint: Painter) -> None:
        sitting, match = self.sitting, self.match
        header, score, players, box, _ = self._areas()
        cards.draw_header(paint, header, sitting.title, match.rules)
        if sitting.lives_and_score:
            lives, points = sitting.lives_and_score
            self._score.set(points)
            cards.draw_score(paint, score, lives, self._score.shown)
        for seat, rect in enumerate(rows(players, match.rules.players)):
            mood = "calm" if self.adviser.is_dead else cards.mood_of(match.position, seat)
            remark, until = self.remarks.get(seat, ("", 0.0))
            status = self._status(seat) or sitting.caption(seat)
            cards.draw_card(paint, rect, match, seat, status, mood, remark * (self.screen.now < until))
        self._draw_box(paint, box)

    def _draw_box(self, paint: Painter, box: FRect) -> None:
        """The moves so far, below any message."""
        match, theme, advice = self.match, paint.theme, self.adviser.advice
        message = Reader.of(match, match.position.turn).words(advice.remark or forfeits(match))
        edge = theme.danger if advice.is_warning or not advice.remark else theme.accent
        if self.adviser.is_dead:
            cards.draw_message(paint, box, message, edge, below=42)
        elif words := message:
            top, rest = stack(box, MESSAGE_HEIGHT, None)
            cards.draw_message(paint, top, words, edge)
            cards.draw_moves(paint, rest, match)
        elif match.awaits_person and match.last_human_move() is None:
            cards.draw_message(paint, box, f"Click an empty cell. {self.sitting.goal}")
        else:
            cards.draw_moves(paint, box, match)

    def _status(self, seat: int) -> str:
        wait = turn_order(self.match.position).index(seat)
        if wait == 0:
            dots = 3 if self.screen.settings.reduced_motion else 1 + int(self.screen.now * DOTS_PER_SECOND) % 3
            return cards.turn_words(self._turns.seconds_left) if self.match.awaits_person else "Thinking" + "." * dots
        return "Next" if wait == 1 and not self.sitting.caption(seat) else ""

    def draw_over(self, paint: Painter) -> None:
        adviser, theme = self.adviser, paint.theme
        tactic = adviser.advice
        if adviser.shows_threats:
            self.board.draw_threats(paint)
        if adviser.hint:
            self.board.suggest(paint, adviser.hint.cell)
        elif tactic and tactic.label:
            for cell in tactic.cells:
                self.board.tag(paint, cell, tactic.label, theme.danger if tactic.is_warning else theme.accent)
        else:
            self.board.light(paint, tactic.remark.cells, theme.danger if tactic.is_warning else theme.accent)
        self.board.effects.draw(paint)
