"""A game to step through: what each move did, why a computer chose it, and where a person went wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.ai import Decision
from game.coach.explanation import Explanation, explain
from game.coach.moments import strides
from game.coach.remarks import Reader, Remark, verbatim
from game.coach.review import Review, TurningPoint
from game.core.match import Match
from game.core.modes import cell_words, marker
from game.core.player import STRANGER, Player
from game.core.position import Position
from game.players.lineup import one_person_against
from game.players.roster import difficulties
from game.players.worker import Task, Thinker
from game.records.claims import result_source
from game.storage.profile import Profile
from game.ui.clipboard import copy_game
from game.ui.draw.layout import Areas, beside, named_rows, rows
from game.ui.draw.painter import RIGHT, Painter
from game.ui.scenes.scene import Navigator, Scene
from game.ui.scenes.starting import play_on
from game.ui.widgets import cards, decision_view, timeline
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


class ReviewScene(Scene):
    """A game that is still being played has no `review`, which would be help, and cannot be taken up elsewhere."""

    focus = Timeline.name

    def __init__(
        self,
        go: Navigator,
        profile: Profile,
        thinker: Thinker,
        match: Match,
        decisions: Mapping[int, Decision],
        review: Task[Review] | None,
    ) -> None:
        super().__init__(go)
        self._profile, self._thinker, self._decisions, self._task = profile, thinker, decisions, review
        self._match, self._strides = match, strides(match)
        self.board = BoardView(self.screen, match.position)
        self.shows_numbers = False
        self._level = next((who.kind for who in match.players if who.kind in difficulties()), profile.level)
        if match.human_seats and all(who.kind != STRANGER for who in match.players):
            self._level = AS_SEATED
        self._next_step: float | None = None  # while it plays by itself
        self._explaining: Task[Explanation] | None = None
        self._is_waiting = True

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

    @property
    def explanation(self) -> Explanation | None:
        return self._explaining.result if self._explaining else None

    def enter(self) -> None:
        self.jump(self.shown)

    def update(self) -> None:
        if self._is_waiting:
            self.screen.redraw(0.1)
        self._is_waiting = any(task and not task.done for task in (self._task, self._explaining))
        if self._next_step is not None and self.screen.now >= self._next_step:
            self.jump(self.shown + 1)
            self.screen.play_sound(f"place-{self.match.moves[self.shown - 1].seat}")
            self._next_step = (
                self.screen.now + AUTOPLAY_SECONDS if self.shown < len(self.match.position.moves) else None
            )

    def jump(self, moves: int) -> None:
        match, self._next_step, self._is_waiting = self.match, None, True
        self.board.show(match.positions[max(match.setup, min(moves, len(match.moves)))])
        if self._explaining:
            self._explaining.cancel()
        self._explaining, number = None, self.shown - 1
        if number >= match.setup:
            move, decision = match.moves[number].cell, self._decisions.get(number)
            job = partial(explain, match.positions[number], decision, move, match.outcome.winner)
            self._explaining = self._thinker.submit(job, urgent=True)

    def open_lab(self) -> None:
        if self._task:
            self.go.lab(self.board.position)

    def on_key(self, key: int) -> bool:
        if key in (pygame.K_HOME, pygame.K_END):
            self.jump(0 if key == pygame.K_HOME else len(self.match.moves))
        elif key == pygame.K_r:
            self.back()
        return key in (pygame.K_HOME, pygame.K_END, pygame.K_r)

    def on_wheel(self, down: int) -> None:
        self.jump(self.shown + down)

    def confirm(self) -> None:
        self._toggle_autoplay()

    def _toggle_autoplay(self) -> None:
        was_playing = self._next_step is not None
        self.jump(0 if self.shown == len(self.match.position.moves) else self.shown)
        self._next_step = None if was_playing or not self.match.moves else self.screen.now + AUTOPLAY_SECONDS / 2

    def _toggle_numbers(self) -> None:
        self.shows_numbers = not self.shows_numbers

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
        listed = min(LISTED, len(self.review.turning_points)) if self.review and not self._decision else 0
        slips = {"slips": listed * (LINE_HEIGHT + 3) - 3} if listed else {}
        onward = {"level": 28, "play_on": 36} if self._task else {}
        heights = {"header": 30, "graph": timeline.HEIGHT, "steps": 32, "words": None, **slips, **onward, "foot": 32}
        return named_rows(self.screen.view.panel, **heights, gap=6)

    def notice_area(self) -> FRect:
        return self._areas().words

    @property
    def _decision(self) -> Decision | None:
        """The one whose numbers are shown."""
        return self._decisions.get(self.shown - 1) if self.shows_numbers else None

    def widgets(self) -> list[Widget]:
        areas, jump = self._areas(), self.jump
        playing = "play" if self._next_step is None else "pause"
        points = self.review.turning_points if self.review else ()
        return [
            Timeline(self.match, self._strides, self.shown, jump, points).at(areas.graph),
            *in_row(
                areas.steps,
                Button("earlier", "Earlier", partial(jump, self.shown - 1), icon="left"),
                Button("autoplay", "Autoplay", self._toggle_autoplay, pygame.K_p, icon=playing),
                Button("later", "Later", partial(jump, self.shown + 1), icon="right"),
                gap=6,
            ),
            *(self._slips(areas.slips, points) if points and not self._decision else []),
            *(self._ways_on(areas) if self._task else []),
            *in_row(
                areas.foot,
                Button("numbers", "Numbers", self._toggle_numbers, pygame.K_n, primary=self.shows_numbers),
                Button("copy", "Copy", lambda: self.screen.toasts.add(copy_game(self.match), urgent=True), width=66),
                Button("back", "Back", self.back, width=66),
                gap=6,
            ),
        ]

    def _ways_on(self, areas: Areas) -> list[Widget]:
        position, levels = self.board.position, [*difficulties(), AS_SEATED]
        is_mine = (len(self.match.human_seats) == 1 or self._level != AS_SEATED) and not position.is_over
        onward = f"Play on as {marker(position.rules, self._my_seat)}" if is_mine else "Play on"
        onward = "Try again from here" if self.turning_point else onward
        can_play_on = bool(self.turning_point) or not position.is_over
        return [
            Choice("level", levels, self._level, self._set_level, self._level_words).at(areas.level),
            Button("play on", onward, self._play_on, enabled=can_play_on, primary=True).at(areas.play_on),
        ]

    def _slips(self, area: FRect, points: Sequence[TurningPoint]) -> list[Widget]:
        """Of a long list, those round the move shown."""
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
        match, point, theme, board, areas = self.match, self.turning_point, paint.theme, self.board, self._areas()
        decision, verdicts = self._decision, self.explanation.verdicts if self.explanation else ()
        board.tints = decision_view.heat(theme, decision, verdicts) if decision else {}
        board.numbered_from = match.setup if self.shows_numbers and not (decision and verdicts) else None
        board.fit(self.screen.view.board).draw(paint, False, None)
        board.draw_captured(paint, match.moves[: self.shown][-1:])
        title, count = beside(areas.header, 96, None)
        paint.heading("Review", title, 26)
        pairs = f", pairs {'-'.join(map(str, board.position.captured))}" if match.rules.captures else ""
        paint.note(f"Move {self.shown - match.setup} of {len(match.moves) - match.setup}{pairs}", count, 14, RIGHT)
        paint.panel(areas.words, theme.accent if point else None)
        inside = areas.words.inflate(-22, -12)
        if decision:
            decision_view.draw_on_board(paint, board, match.positions[self.shown - 1], decision, verdicts)
            decision_view.draw_candidates(paint, inside, decision, match.rules.players)
        elif remark := self._remark():
            paint.text(Reader.of(match).words(remark), inside, 16)
            board.light(paint, () if point else remark.cells)
        if point and not decision:
            board.suggest(paint, point.better)
            board.ghost(paint, point.better, point.seat)

    def _remark(self) -> Remark:
        match, task = self.match, self._task
        if self.turning_point:
            return self.turning_point.remark
        if task and self.shown == len(match.moves):
            found = self.review.summary if self.review else f"The review failed: {task.error}." if task.error else ""
            return verbatim(
                f"{cards.result_words(match)}{result_source(match)}. {found or f'Reviewing: {task.progress:.0%}'}"
            )
        return self.explanation.remark if self.explanation else Remark()
