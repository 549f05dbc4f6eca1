"""A game to step through, review, and take up again from any move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.coach.ending import ending_of, story
from game.coach.moments import strides
from game.coach.remarks import Reader
from game.coach.review import Review, TurningPoint
from game.core.match import Match
from game.core.modes import cell_words, marker, mode_of
from game.core.player import STRANGER, Player
from game.core.position import Position
from game.players.lineup import one_person_against
from game.players.roster import difficulties
from game.players.worker import Task
from game.records.claims import whose_word
from game.sitting.reviews import Reviews
from game.storage.profile import Profile
from game.ui.clipboard import copy_game
from game.ui.draw.layout import Areas, beside, named_rows, rows, stack
from game.ui.draw.painter import RIGHT, Painter
from game.ui.scenes.scene import Navigator, Scene
from game.ui.scenes.starting import play_on
from game.ui.widgets import cards, timeline
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Choice, Widget, in_row
from game.ui.widgets.timeline import Timeline

AUTOPLAY_SECONDS = 0.6
AS_SEATED = "as seated"  # in place of a level to play on against
LISTED = 3  # turning points at a time
LINE_HEIGHT = 25


@dataclass
class SlipRow(Button):
    better: str = ""

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        self.draw_base(paint, theme.text if self.primary else theme.raised if hovered is None else theme.hover, focused)
        slip, better = beside(self.rect.inflate(-20, -4), None, 70, gap=2)
        paint.text(self.label, slip, 14, theme.panel if self.primary else None)
        paint.text(f"try {self.better}", better, 14, theme.panel if self.primary else theme.accent, RIGHT)


class ReplayScene(Scene):
    focus = Timeline.name

    def __init__(self, go: Navigator, profile: Profile, reviews: Reviews, match: Match) -> None:
        super().__init__(go)
        self._profile, self._reviews = profile, reviews
        self._match, self._strides = match, strides(match)
        ending = ending_of(match)
        self._story = {ending.number + 1: story(match, {})} if ending else {}  # by the moves shown
        self.board = BoardView(self.screen, match.position)
        self.board.numbered_from = match.setup
        self._level = next((who.kind for who in match.players if who.kind in difficulties()), profile.level)
        if match.human_seats and all(who.kind != STRANGER for who in match.players):
            self._level = AS_SEATED
        self._next_step: float | None = None  # while it plays by itself
        self._task: Task[Review] | None = None
        self._is_waiting = False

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

    def update(self) -> None:
        if self._task and self._is_waiting:
            self.screen.redraw(0.1)
            self._is_waiting = not self._task.done
            if self._task.error:
                self.screen.toasts.add(f"The review failed: {self._task.error}", urgent=True)
                self._task = None
            elif self.review:
                self._show_worst_slip(self.review.turning_points)
        if self._next_step is not None and self.screen.now >= self._next_step:
            self.jump(self.shown + 1)
            self.screen.play_sound(f"place-{self.match.moves[self.shown - 1].seat}")
            self._next_step = (
                self.screen.now + AUTOPLAY_SECONDS if self.shown < len(self.match.position.moves) else None
            )

    def _show_worst_slip(self, points: list[TurningPoint]) -> None:
        """A replay that has been moved from its end stays where it is."""
        if points and self.shown == len(self.match.position.moves):
            self.jump(next((point for point in points if point.lost), points[-1]).number + 1)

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
        self._next_step = None if was_playing or not self.match.moves else self.screen.now + AUTOPLAY_SECONDS / 2

    def _toggle_numbers(self) -> None:
        self.board.numbered_from = self.match.setup if self.board.numbered_from is None else None

    def start_review(self) -> None:
        self._task, self._is_waiting = self._reviews.of(self.match), True

    def _set_level(self, level: str) -> None:
        self._level = level

    @property
    def _taken_up(self) -> Position:
        """At a turning point, the position before it went wrong."""
        return self.match.positions[self.shown - 1 if self.turning_point else self.shown]

    @property
    def _my_seat(self) -> int:
        """A person keeps their own. In other people's game, it is the side to move."""
        people = self.match.human_seats
        return people[0] if len(people) == 1 else self._taken_up.turn

    def _play_on(self) -> None:
        match, players = self.match, self._players_from(self._my_seat)
        seed, moves = self._profile.new_seed(), self._taken_up.moves
        play_on(self.go, self._profile, Match(match.rules, players, seed, moves, match.setup, match.start))

    def _players_from(self, mine: int) -> Sequence[Player]:
        seated = self.match.players
        if self._level != AS_SEATED:
            return one_person_against(self._level, self.match.rules, mine)
        return [
            Player(player.name or f"Player {seat + 1}") if player.kind == STRANGER else replace(player, forfeit="")
            for seat, player in enumerate(seated)
        ]

    def _level_words(self, level: str) -> str:
        if level != AS_SEATED:
            return f"Against {level.capitalize()}"
        return "The same players" if any(player.is_computer for player in self.match.players) else "Between people"

    def _areas(self) -> Areas:
        panel = self.screen.view.panel
        areas = named_rows(
            panel, header=30, graph=timeline.HEIGHT, steps=32, review=None, level=30, play_on=38, foot=32, gap=7
        )
        listed = min(LISTED, len(self.review.turning_points)) if self.review else 1.3
        return Areas(areas, named_rows(areas.review, slips=listed * (LINE_HEIGHT + 3) - 4, words=None, gap=5))

    def notice_area(self) -> FRect:
        return self._areas().review

    def widgets(self) -> list[Widget]:
        areas, jump, position = self._areas(), self.jump, self.board.position
        is_mine = len(self.match.human_seats) == 1 or self._level != AS_SEATED
        onward = (
            f"Play on as {marker(position.rules, self._my_seat)}" if is_mine and not position.is_over else "Play on"
        )
        onward = "Try again from here" if self.turning_point else onward
        can_play_on = bool(self.turning_point) or not position.is_over
        playing = "play" if self._next_step is None else "pause"
        points, levels = self.review.turning_points if self.review else (), [*difficulties(), AS_SEATED]
        return [
            Timeline(self.match, self._strides, self.shown, jump, points).at(areas.graph),
            *in_row(
                areas.steps,
                Button("first", "First", partial(jump, 0), pygame.K_HOME, icon="first"),
                Button("earlier", "Earlier", partial(jump, self.shown - 1), icon="left"),
                Button("autoplay", "Autoplay", self._toggle_autoplay, pygame.K_p, icon=playing),
                Button("later", "Later", partial(jump, self.shown + 1), icon="right"),
                Button("last", "Last", partial(jump, len(self.match.moves)), pygame.K_END, icon="last"),
                gap=6,
            ),
            *self._review_widgets(),
            Choice("level", levels, self._level, self._set_level, self._level_words).at(areas.level),
            Button("play on", onward, self._play_on, enabled=can_play_on, primary=True).at(areas.play_on),
            *in_row(
                areas.foot,
                Button("numbers", "Numbers", self._toggle_numbers, pygame.K_n),
                Button("copy", "Copy", lambda: self.screen.toasts.add(copy_game(self.match), urgent=True), width=58),
                Button("lab", "Lab", partial(self.go.lab, position), pygame.K_l, width=50),
                Button("back", "Back", self.back, width=58),
                gap=5,
            ),
        ]

    def _review_widgets(self) -> list[Widget]:
        """Of a long list, those round the move shown."""
        area = self._areas().slips
        if not self.review:
            label = f"Reviewing: {self._task.progress:.0%}" if self._task else "Review"
            return [Button("review", label, self.start_review, pygame.K_r, not self._task).at(area)]
        points = self.review.turning_points
        first = max(0, min(len(points) - LISTED, sum(point.number + 1 < self.shown for point in points) - 1))
        listed = points[first : first + LISTED]
        return [
            SlipRow(
                f"slip {point.number}",
                f"Move {point.number + 1 - self.match.setup}: {point.label}",
                partial(self.jump, point.number + 1),
                primary=point is self.turning_point,
                better=cell_words(point.better),
            ).at(rect)
            for point, rect in zip(listed, rows(area, len(listed), gap=3), strict=True)
        ]

    def draw(self, paint: Painter) -> None:
        match, point, theme = self.match, self.turning_point, paint.theme
        self.board.fit(self.screen.view.board).draw(paint, False, None)
        self.board.draw_captured(paint, match.moves[: self.shown][-1:])
        cards.draw_header(paint, self._areas().header, mode_of(match.rules).title, match.rules)
        words = f"Move {self.shown - match.setup} of {len(match.position.moves) - match.setup}."
        if self.shown == len(match.moves):
            words += f" {cards.result_words(match)}{whose_word(match)}."
        if match.rules.captures:
            taken = zip(Reader.of(match).names, self.board.position.captured, strict=True)
            words += " Pairs: " + ", ".join(f"{name} {pairs}" for name, pairs in taken) + "."
        if remark := (point.remark if point else self._story.get(self.shown)):
            words = Reader.of(match).words(remark)
            self.board.light(paint, () if point else remark.cells)
        if point:
            self.board.suggest(paint, point.better)
            self.board.ghost(paint, point.better, point.seat)
        box = self._areas().words
        paint.panel(box, theme.accent if point else None)
        said, summary = stack(box.inflate(-22, -10), *((None, None) if self.review else (None, 0)), gap=0)
        paint.text(words, said, 16)
        if self.review:
            paint.note(self.review.summary, summary, 14)
