"""A game to step through, review, and take up again from any move."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.ai.players.levels import DIFFICULTIES
from game.coach.review import Review, TurningPoint, review
from game.coach.wording import counted
from game.match import Match
from game.modes import marker, mode_of
from game.player import HUMAN, STRANGER, Player, players_labelled
from game.records.claims import outcome_words
from game.ui.clipboard import copy_game
from game.ui.draw.layout import beside, columns, stack
from game.ui.draw.painter import RIGHT, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Choice, Widget
from game.ui.widgets.timeline import Timeline
from game.worker import Task, Thinker

AUTOPLAY_SECONDS = 0.6
AS_SEATED = "as seated"  # in place of a level to play on against


class ReplayScene(Scene):
    focus = Timeline.name

    def __init__(
        self, screen: Screen, go: Ways, thinker: Thinker, match: Match, usual_level: str, with_review: bool
    ) -> None:
        super().__init__(screen, go)
        self._thinker = thinker
        self._match = match
        self.board = BoardView(screen, match.position)
        self.board.numbered_from = match.setup
        self._level = next((who.kind for who in match.players if who.kind in DIFFICULTIES), usual_level)
        if len(match.human_seats) > 1:
            self._level = AS_SEATED
        self._next_step: float | None = None  # while it plays by itself
        self._wants_review = with_review
        self._task: Task[Review] | None = None

    @property
    def match(self) -> Match:
        return self._match

    @property
    def shown(self) -> int:
        return len(self.board.position.moves)

    @property
    def review(self) -> Review | None:
        return self._task.result if self._task else None

    @property
    def turning_point(self) -> TurningPoint | None:
        """The one whose move is the last on the board."""
        points = self.review.turning_points if self.review else []
        return next((point for point in points if point.number + 1 == self.shown), None)

    def leave(self) -> None:
        if self._task and not self._task.done:
            self._task.cancel()
            self._task = None

    def update(self) -> None:
        if self._task and self._task.error:
            self.screen.toasts.add(f"The review failed: {self._task.error}", urgent=True)
            self._task, self._wants_review = None, False
        elif self._wants_review and not self.review:
            self._task = self._task or self._thinker.submit(
                partial(review, self.match.position, self.match.setup, start=self.match.start)
            )
            self.screen.redraw(0.1)
        elif self._wants_review and self.review:
            self._wants_review = False
            self._show_last_mistake(self.review.turning_points)
        if self._next_step is not None and self.screen.now >= self._next_step:
            self.jump(self.shown + 1)
            self.screen.play_sound(f"place-{(self.board.position.turn - 1) % self.match.rules.players}")
            self._next_step = (
                self.screen.now + AUTOPLAY_SECONDS if self.shown < len(self.match.position.moves) else None
            )

    def _show_last_mistake(self, points: list[TurningPoint]) -> None:
        """A human's, if there is one. A replay that has been moved from its end stays where it is."""
        own = [point for point in points if point.seat in self.match.human_seats]
        if points and self.shown == len(self.match.position.moves):
            self.jump((own or points)[-1].number + 1)

    def jump(self, moves: int) -> None:
        self._next_step = None
        self.board.show(self.match.positions[max(self.match.setup, min(moves, len(self.match.position.moves)))])

    def on_wheel(self, down: int) -> None:
        self.jump(self.shown + down)

    def confirm(self) -> None:
        self._toggle_autoplay()

    def _toggle_autoplay(self) -> None:
        was_playing = self._next_step is not None
        self.jump(0 if self.shown == len(self.match.position.moves) else self.shown)
        self._next_step = None if was_playing else self.screen.now + AUTOPLAY_SECONDS / 2

    def _toggle_numbers(self) -> None:
        self.board.numbered_from = self.match.setup if self.board.numbered_from is None else None

    def _start_review(self) -> None:
        self._wants_review = True

    def _set_level(self, level: str) -> None:
        self._level = level

    def _play_on(self) -> None:
        """The player takes the side to move: at a turning point, the one that went wrong, before it did."""
        match = self.match
        position = match.positions[self.shown - bool(self.turning_point)]
        players = self._players_from(position.turn)
        self.go.play_on(Match(match.rules, players, self.go.seed(), position.moves, match.setup, match.start))

    def _players_from(self, turn: int) -> Sequence[Player]:
        seated = self.match.players
        if self._level != AS_SEATED:
            return players_labelled([HUMAN if seat == turn else self._level for seat in range(len(seated))])
        return [
            Player(player.name or f"Player {seat + 1}") if player.kind == STRANGER else replace(player, forfeit="")
            for seat, player in enumerate(seated)
        ]

    def _level_words(self, level: str) -> str:
        if level != AS_SEATED:
            return f"Against {level.capitalize()}"
        return "The same players" if any(player.is_computer for player in self.match.players) else "Between people"

    def _areas(self) -> list[FRect]:
        """Header, names, timeline, steps, turning points, message, level, play on, the rest."""
        names = 22 * self.match.rules.players
        return stack(self.screen.view.panel, cards.HEADER_HEIGHT, names, None, 36, 36, 72, 36, 42, 36)

    def widgets(self) -> list[Widget]:
        _, _, timeline, steps, points, _, level, play_on, rest = self._areas()
        first, earlier, autoplay, later, last = columns(steps, 5, gap=6)
        numbers, copy, lab, back = beside(rest, None, 58, 50, 58, gap=5)
        jump, end, position = self.jump, len(self.match.position.moves), self.board.position
        progress = self._task.progress if self._task else None
        onward = (
            "Play on"
            if position.is_over or self._level == AS_SEATED
            else f"Play on as {marker(position.rules, position.turn)}"
        )
        onward = "Try again from here" if self.turning_point else onward
        playing = "play" if self._next_step is None else "pause"
        return [
            Timeline(timeline, self.match, self.shown, jump, self.review, progress),
            Button("First", first, partial(jump, 0), pygame.K_HOME, icon="first"),
            Button("Earlier", earlier, partial(jump, self.shown - 1), icon="left"),
            Button("Autoplay", autoplay, self._toggle_autoplay, pygame.K_p, icon=playing),
            Button("Later", later, partial(jump, self.shown + 1), icon="right"),
            Button("Last", last, partial(jump, end), pygame.K_END, icon="last"),
            self._review_widget(points),
            Choice("level", level, [*DIFFICULTIES, AS_SEATED], self._level, self._set_level, self._level_words),
            Button(
                onward,
                play_on,
                self._play_on,
                enabled=bool(self.turning_point) or not position.is_over,
                primary=True,
                name="Play on",
            ),
            Button("Numbers", numbers, self._toggle_numbers, pygame.K_n),
            Button("Copy", copy, lambda: self.screen.toasts.add(copy_game(self.match), urgent=True)),
            Button("Lab", lab, partial(self.go.lab, position), pygame.K_l),
            Button("Back", back, self.back),
        ]

    def _review_widget(self, rect: FRect) -> Widget:
        if not self.review:
            return Button("Review", rect, self._start_review, pygame.K_r, not self._wants_review)
        points = self.review.turning_points
        return Choice(
            "Review",
            rect,
            points,
            self.turning_point,
            lambda point: self.jump(point.number + 1),
            lambda point: f"Move {point.number + 1 - self.match.setup}: {point.label}",
            enabled=bool(points),
            placeholder=counted(len(points), "turning point"),
        )

    def draw(self, paint: Painter) -> None:
        match, point = self.match, self.turning_point
        header, names, _, _, _, message, *_ = self._areas()
        self.board.fit(self.screen.view.board).draw(paint, False, None)
        cards.draw_header(paint, header, mode_of(match.rules).title, match.rules)
        for seat, row in enumerate(stack(names, *[22] * match.rules.players, gap=0)):
            badge, name, result = beside(row, 22, None, 56)
            paint.marker(match.rules, seat, badge.center, 20)
            paint.text(cards.player_words(match.players[seat]), name, 16)
            paint.text("winner" if seat == match.outcome[1] else "", result, 15, paint.theme.accent, RIGHT)
        if point:
            self.board.suggest(paint, point.better)
            self.board.ghost(paint, point.better, point.seat)
            cards.draw_message(paint, message, point.sentence, paint.theme.accent)
            return
        words = f"Move {self.shown - match.setup} of {len(match.position.moves) - match.setup}."
        words += f" {outcome_words(match)}." * (self.shown == len(match.position.moves))
        cards.draw_message(
            paint, message, words + " The graph shows each player's share of the evaluation." * bool(self.review)
        )
