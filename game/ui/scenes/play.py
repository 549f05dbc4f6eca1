"""A game being played."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ai.decision import Decision
from game.arcade.scoring import points_for
from game.coach.hints import Hint
from game.coach.moments import moment_of
from game.match import HUMAN, Match
from game.modes import cell_name, marker
from game.rules import Cell, turn_order
from game.ui import cards
from game.ui.adviser import Adviser
from game.ui.board_view import BoardView
from game.ui.effects import Counter
from game.ui.layout import columns, rows, stack
from game.ui.painter import Painter
from game.ui.scene import Scene
from game.ui.sittings import ArcadeSitting, FreeSitting, Sitting
from game.ui.turns import ComputerTurns
from game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.ui.app import App

BUTTON_HEIGHT = 40
DOTS_PER_SECOND = 3


class PlayScene(Scene):
    focus = BoardView.name

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.board = BoardView(app, self.match.position, self._place)
        self.adviser = Adviser(app, self.match)
        self._turns = ComputerTurns(app, sitting)
        self._decisions: dict[int, Decision] = {}  # by the number of moves before them
        self._followed_hint: Hint | None = None
        self._score = Counter(app, sitting.score if isinstance(sitting, ArcadeSitting) else 0)

    @property
    def match(self) -> Match:
        return self.sitting.match

    def leave(self) -> None:
        self._turns.forget()
        self.adviser.forget_hint()

    def update(self) -> None:
        if decision := self._turns.next_move():
            self._decisions[len(self.match.position.moves)] = decision
            self._place(decision.move)
        if (hint := self.adviser.hint) and hint is not self._followed_hint:
            self._followed_hint, self.board.cursor = hint, hint.cell  # so that Enter plays it
        if self.match.mover != HUMAN or self.adviser.is_thinking:
            self.app.redraw(0.1)

    def back(self) -> None:
        if self._has_something_to_lose() and self.sitting.save_failed:
            self.app.go.ask("This game could not be saved. Leave it, and lose it?", "Leave", self.app.pop)
        else:
            self.app.pop()
            if self._has_something_to_lose():
                self.app.toasts.add("Your game is saved", urgent=True)

    def _has_something_to_lose(self) -> bool:
        return self.match.last_human_move() is not None

    def _place(self, cell: Cell) -> None:
        match, before = self.match, self.match.position
        self.app.log(f"{marker(match.rules, before.turn)} {cell_name(cell)} ({match.mover})")
        match.play(cell)
        moment = moment_of(before, match.position)
        self.board.effects.announce(moment, points_for(moment) if isinstance(self.sitting, ArcadeSitting) else 0)
        self._changed()

    def _changed(self) -> None:
        self._turns.forget()
        self.sitting.save()
        self.board.show(self.match.position)
        self.adviser.look_again()
        self.focus = BoardView.name
        if self.match.is_over:
            self.app.log(self.match.verdict)
            self.app.go.result(self.sitting, self.board)
        elif isinstance(self.sitting, ArcadeSitting):
            self._score.set(self.sitting.score)

    def _undo(self) -> None:
        self.match.undo()
        made = len(self.match.position.moves)
        self._decisions = {number: decision for number, decision in self._decisions.items() if number < made}
        self._changed()

    def _finish(self) -> None:
        self.match.finish_early()
        self._changed()

    def _restart(self, sitting: FreeSitting) -> None:
        def restart() -> None:
            sitting.restart(self.app.go.seed())
            self.app.go.play(sitting)

        if self._has_something_to_lose():
            self.app.go.ask("Give up this game, and start again?", "Restart", restart)
        else:
            restart()

    def _why(self) -> None:
        self.app.go.why(self.match, self._decisions)

    def _toggle_threats(self) -> None:
        self.app.change_setting("show_threats", not self.app.settings.show_threats)

    def _areas(self) -> list[FRect]:
        """Header, score, cards, message, buttons."""
        arcade = isinstance(self.sitting, ArcadeSitting)
        buttons = (2 if arcade else 3) * (BUTTON_HEIGHT + 8) - 8
        heights = (cards.HEADER_HEIGHT, 34 if arcade else -8, cards.CARDS_HEIGHT, None, buttons)
        return stack(self.app.stage.panel, *heights)

    def _offer(self) -> Button | None:
        """The button in the message box."""
        rect = stack(self._areas()[3].inflate(-20, -20), None, 36)[1]
        if self.adviser.is_dead:
            return Button("Finish now", rect, self._finish, pygame.K_f, primary=True)
        return Button("Skip the tips", rect, self.adviser.skip_lessons, pygame.K_s) if self.adviser.lesson else None

    def widgets(self) -> list[Widget]:
        sitting, area, unplaced = self.sitting, self._areas()[4], FRect()
        self.board.is_open = self.match.mover == HUMAN
        shows = self.app.settings.show_threats
        why = Button("Why?", unplaced, self._why, pygame.K_w, bool(self._decisions))
        threats = Button("Threats", unplaced, self._toggle_threats, pygame.K_t, primary=shows)
        menu = Button("Menu", unplaced, self.back)
        table = [[why, threats], [menu]]
        if isinstance(sitting, FreeSitting):
            hint = Button("Hint", unplaced, self.adviser.ask_for_hint, pygame.K_h, self.board.is_open)
            undo = Button("Undo", unplaced, self._undo, pygame.K_u, self._has_something_to_lose())
            table = [
                [hint, undo],
                [why, threats],
                [Button("Restart", unplaced, lambda: self._restart(sitting), pygame.K_r), menu],
            ]
        for buttons, row in zip(table, rows(area, len(table)), strict=True):
            for button, rect in zip(buttons, columns(row, len(buttons)), strict=True):
                button.rect = rect
        return [
            self.board.fit(self.app.stage.board),
            *filter(None, [self._offer()]),
            *(b for row in table for b in row),
        ]

    def draw(self, paint: Painter) -> None:
        sitting, match, theme = self.sitting, self.match, paint.theme
        header, score, players, box, _ = self._areas()
        cards.draw_header(paint, header, sitting.title, match.rules)
        goal = f"Get {match.rules.line} in a row: across, down or diagonally."
        if isinstance(sitting, ArcadeSitting):
            cards.draw_score(paint, score, sitting.run.lives, self._score.shown)
            goal = f"{sitting.stage.goal} Forks and blocks earn points."
        for seat, (who, rect) in enumerate(zip(sitting.contestants, rows(players, match.rules.players), strict=True)):
            cards.draw_card(
                paint,
                rect,
                match,
                seat,
                who,
                self._status(seat) or who.caption,
                "calm" if self.adviser.is_dead else cards.mood_of(match.position, seat),
            )

        message = self.adviser.message
        edge = theme.danger if self.adviser.warning and self.adviser.warning in message else theme.accent
        cards.draw_message(paint, box, message or goal, edge if message else None, below=42 if self._offer() else 0)

    def _status(self, seat: int) -> str:
        wait = turn_order(self.match.position).index(seat)
        if wait == 0:
            dots = 3 if self.app.settings.reduced_motion else 1 + int(self.app.now * DOTS_PER_SECOND) % 3
            return "Your turn" if self.match.mover == HUMAN else "Thinking" + "." * dots
        return "Next" if wait == 1 else ""

    def draw_over(self, paint: Painter) -> None:
        if self.adviser.shows_threats:
            self.board.draw_threats(paint)
        if self.adviser.hint:
            self.board.suggest(paint, self.adviser.hint.cell)
        self.board.effects.draw(paint)
