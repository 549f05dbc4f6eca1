"""A game to step through: who was winning, what each move did, and what should have been played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.activity.looking_back import closing_words, count_words, step_remark, step_title, ways_on
from game.activity.second_try import MistakeExercise
from game.ai import Decision
from game.coach.descriptions import step_name
from game.coach.moments import moment_at
from game.coach.remarks import Reader, Remark, joined, verbatim
from game.coach.review import Review, own_slips
from game.coach.stages import is_stage
from game.coach.verdicts import Quality, Variation, Verdict
from game.coach.wording import counted
from game.core.match import Match
from game.core.player import Player
from game.core.position import Change, Step
from game.sitting.reviews import Reviewing
from game.storage.profile import Profile
from game.ui.clipboard import copy_game
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, foot_of, head_of, named_columns, named_rows, rows, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.draw.theme import Colour
from game.ui.scenes.overlays import ButtonsScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.scenes.starting import play_on
from game.ui.widgets import graph
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget, in_row
from game.ui.widgets.variation import Variations

AUTOPLAY_SECONDS = 0.6
PLAYED_MOVE_SECONDS = 3.0  # for which a moment shows only the move that was played
WAITING_FRAME_SECONDS = 0.1
FLAG_SIZE = 28
MOMENT_HEIGHT = 27
LINES_HEIGHT = 30
WHY_WIDTH = 116


@dataclass
class MomentRow(Button):
    note: str = ""
    is_good: bool = False

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        ground = theme.raised if hovered is None else theme.hover
        move_ink = theme.text
        note_ink = theme.accent if self.is_good else theme.danger
        if self.primary:
            ground = theme.text
            move_ink = note_ink = theme.panel
        self.draw_base(paint, ground, focused)
        move, note = beside(self.rect.inflate(-20, -2), None, 128, gap=2)
        paint.text(self.label, move, Size.SMALL, move_ink)
        paint.text(self.note, note, Size.SMALL, note_ink, RIGHT)


class ReviewScene(Scene):
    """A game that is still being played is not `reviewing`, which would be help, and cannot be taken up elsewhere."""

    focus = graph.Graph.name

    def __init__(
        self,
        go: Navigator,
        profile: Profile,
        match: Match,
        decisions: Mapping[int, Decision],
        reviewing: Reviewing | None,
    ) -> None:
        super().__init__(go)
        self._profile = profile
        self._decisions = decisions
        self._reviewing = reviewing
        self._match = match
        self.shown = len(match.steps)  # how many of the game's steps have been made
        self.board = BoardView(self.screen, match.position)
        self.variations: Variations | None = None
        self.awaits_moment = False  # it goes to what decided the game, as soon as that is known
        self.keeps_the_secret = False  # of how it went, until the last move is reached
        self._next_step: float | None = None  # while it plays by itself
        self._lines_due: float | None = None  # while a moment shows only the move that was played
        self._is_waiting = True

    @property
    def match(self) -> Match:
        return self._match

    @property
    def review(self) -> Review | None:
        return self._reviewing.found if self._reviewing and not self.keeps_the_secret else None

    @property
    def verdict(self) -> Verdict | None:
        """Returns the verdict on the last step that is shown."""
        return self.review.verdicts.get(self.shown - 1) if self.review else None

    def update(self) -> None:
        if self._is_waiting:
            self.screen.redraw_at(self.screen.now + WAITING_FRAME_SECONDS)
        self._is_waiting = self._reviewing is not None and not self._reviewing.whole.done
        if self.awaits_moment and self.review and self.review.moments:
            self.show_moment(self.review.moments[0])
        if self._lines_due is not None:
            self._wait_for_lines(self._lines_due)
        if self.variations and not self.variations.update():
            self.jump(self.shown)
        if self._next_step is not None and self.screen.now >= self._next_step:
            self.jump(self.shown + 1)
            self.screen.play_sound(f"place-{self.match.steps[self.shown - 1].seat}")
            self._next_step = self.screen.now + AUTOPLAY_SECONDS if self.shown < len(self.match.steps) else None

    def jump(self, moves: int) -> None:
        self._next_step = self._lines_due = self.variations = None
        self.shown = max(self.match.setup, min(moves, len(self.match.steps)))
        self.awaits_moment = False
        self.board.show(self.match.positions[self.shown])
        self.keeps_the_secret &= self.shown < len(self.match.steps)

    def show_moment(self, number: int) -> None:
        self.jump(number + 1)
        self._lines_due = self.screen.now + PLAYED_MOVE_SECONDS

    def _wait_for_lines(self, due: float) -> None:
        self.screen.redraw_at(due)
        if self.screen.now < due:
            return
        self._lines_due = None
        if not self.screen.settings.reduced_motion:
            self._play_out(*self._lines())

    def _lines(self) -> list[Variation]:
        return self.verdict.variations(*self.match.positions[self.shown - 1 : self.shown + 1]) if self.verdict else []

    def _play_out(self, *lines: Variation) -> None:
        self._next_step = self._lines_due = None
        self.variations = Variations(self.screen, self.board, lines) if lines else None

    def open_lab(self) -> None:
        if self._reviewing:
            self.go.lab(self.board.position)

    def on_key(self, key: int) -> bool:
        if key in (pygame.K_HOME, pygame.K_END):
            self.jump(0 if key == pygame.K_HOME else len(self.match.steps))
        elif key == pygame.K_r:
            self.back()
        return key in (pygame.K_HOME, pygame.K_END, pygame.K_r)

    def on_wheel(self, down: int) -> None:
        self.jump(self.shown + down)

    def confirm(self) -> None:
        """Starts or stops playing by itself. At the end, it starts from the beginning."""
        was_playing = self._next_step is not None
        is_at_the_end = self.shown == len(self.match.steps)
        self.jump(0 if is_at_the_end and not was_playing else self.shown)
        if not was_playing and self.shown < len(self.match.steps):
            self._next_step = self.screen.now + AUTOPLAY_SECONDS / 2

    @property
    def _is_at_a_slip(self) -> bool:
        return self.verdict is not None and self.verdict.slip is not None

    def _play_on_button(self) -> Button:
        """From a mistake, the game is taken up before it."""
        steps = self.shown - 1 if self._is_at_a_slip else self.shown

        def start(players: Sequence[Player]) -> None:
            play_on(self.go, self._profile, self.match.taken_up(steps, players, self._profile.new_seed()))

        ways = [Button(way.name, way.label, partial(start, way.players)) for way in ways_on(self.match, steps)]
        choose = self.opens(ButtonsScene, "Try it again" if self._is_at_a_slip else "Play on", ways)
        return Button("play on", "Play on", choose, enabled=not self.match.positions[steps].is_over)

    @property
    def _mistakes(self) -> dict[int, Verdict]:
        found = self.review
        if not (found and found.chances):
            return {}
        return {number: found.verdicts[number] for number in own_slips(self.match, found)}

    @property
    def _offers_a_second_try(self) -> bool:
        """A try at a stage could not be judged, since any move might meet its goal."""
        return bool(self._mistakes) and not is_stage(self.match)

    def _areas(self) -> Areas:
        listed = len(self.review.moments) if self.review else 0
        moments = {"moments": listed * (MOMENT_HEIGHT + 5) - 5} if listed else {}
        again = {"again": 34} if self._offers_a_second_try else {}
        heights = {"header": 28, "graph": graph.HEIGHT, "steps": 28, "words": None, **moments, **again, "foot": 32}
        panel = named_rows(self.screen.view.panel, **heights, gap=8)
        return Areas(panel, named_columns(panel.steps, stepping=None, why=WHY_WIDTH, gap=6))

    def notice_area(self) -> FRect:
        return self._areas().graph

    def widgets(self) -> list[Widget]:
        areas = self._areas()
        return [
            self._graph().at(areas.graph),
            *self._stepping_buttons(areas.stepping if self._can_ask_why else areas.steps),
            *self._why_buttons(areas.why),
            *self._line_buttons(foot_of(areas.words.inflate(-16, -20), LINES_HEIGHT)),
            *(self._moments(areas.moments, self.review) if self.review and self.review.moments else []),
            *([self._second_try_button().at(areas.again)] if self._offers_a_second_try else []),
            *in_row(areas.foot, *self._foot(), gap=6),
        ]

    def _stepping_buttons(self, area: FRect) -> list[Button]:
        icon = "play" if self._next_step is None else "pause"
        return in_row(
            area,
            Button("earlier", "Earlier", partial(self.jump, self.shown - 1), icon="left"),
            Button("autoplay", "Autoplay", self.confirm, pygame.K_p, icon=icon),
            Button("later", "Later", partial(self.jump, self.shown + 1), icon="right"),
            gap=6,
        )

    def _second_try_button(self) -> Button:
        mistakes = self._mistakes
        label = f"Try {counted(len(mistakes), 'mistake')} again"
        return Button("again", label, self.begins(MistakeExercise, self.match, mistakes), primary=True)

    def _foot(self) -> list[Button]:
        buttons = [
            Button("copy", "Copy", lambda: self.go.notify(copy_game(self.match))),
            Button("back", "Back", self.back),
        ]
        can_play_on = self._reviewing and not self.match.rules.needs_a_goal
        return [self._play_on_button(), *buttons] if can_play_on else buttons

    def _graph(self) -> graph.Graph:
        match = self.match
        found = self.review
        task = self._reviewing.whole if self._reviewing and not self.keeps_the_secret else None
        waiting = "Everybody's chances are shown here once the game is over."
        if is_stage(match):
            task = None
            waiting = "The review does not know a stage's goal, so it cannot say who was ahead."
        elif task:
            waiting = f"The review failed: {task.error}." if task.error else f"Reviewing: {task.progress:.0%}"
        flagged = {*found.moments, *self._mistakes} if found else ()
        flags = {number + 1 - match.setup: not found.verdicts[number].slip for number in flagged if found}
        return graph.Graph(
            match.rules,
            len(match.steps) - match.setup,
            self.shown - match.setup,
            lambda move: self.jump(match.setup + move),
            found.chances if found and all(found.chances) else (),
            flags,
            waiting if len(match.steps) > match.setup else "No move has been made.",
            task.progress if task else None,
        )

    @property
    def _can_ask_why(self) -> bool:
        """In a game that is still being played, Tricky's tree would be a hint."""
        return self._reviewing is not None and bool(self.match.thoughts)

    def _why_buttons(self, area: FRect) -> list[Button]:
        ask = partial(self.go.why_there, self.match, self.shown - 1)
        is_searched = self.shown - 1 in self.match.thoughts
        return [Button("why", "Why there?", ask, pygame.K_w, is_searched).at(area)] if self._can_ask_why else []

    def _line_buttons(self, area: FRect) -> list[Button]:
        playing = self.variations.shown if self.variations else None
        buttons = [
            Button(f"line {index}", line.title, partial(self._play_out, line), primary=line == playing)
            for index, line in enumerate(self._lines())
        ]
        return in_row(area, *buttons, gap=6) if buttons else []

    def _moments(self, area: FRect, found: Review) -> list[Widget]:
        reader = Reader.of(self.match)
        return [
            MomentRow(
                f"moment {number}",
                reader.words(step_name(self.match, number)),
                partial(self.show_moment, number),
                primary=number == self.shown - 1,
                note=found.label(number),
                is_good=not found.verdicts[number].slip,
            ).at(rect)
            for number, rect in zip(sorted(found.moments), rows(area, len(found.moments), gap=5), strict=True)
        ]

    def draw(self, paint: Painter) -> None:
        match = self.match
        areas = self._areas()
        self._draw_board(paint)
        title, count = beside(areas.header, 96, None)
        paint.heading("Review", title, Size.HEADING)
        pairs = f", pairs {'-'.join(map(str, self.board.position.captured))}" if match.rules.captures else ""
        paint.note(count_words(match, self.shown) + pairs, count, Size.SMALL, RIGHT)
        self._draw_words(paint, areas.words)

    def _draw_board(self, paint: Painter) -> None:
        match = self.match
        board = self.board
        board.numbered_from = len(self.variations.shown.start.moves) if self.variations else None
        board.fit(self.screen.view.board).draw(paint, False, None)
        board.draw_captured(paint, self.variations.played if self.variations else match.steps[: self.shown][-1:])
        if self.variations:
            self._draw_board_title(paint, self.variations.shown.title, paint.theme.accent)
        elif self.shown > match.setup:
            self._draw_step(paint, match.steps[self.shown - 1])

    def _draw_step(self, paint: Painter, step: Step) -> None:
        board = self.board
        verdict = self.verdict
        colour = paint.theme.seats[step.seat]
        if isinstance(step, Change):
            board.light(paint, dict(step.cells), colour)
            return
        board.light(paint, moment_at(self.match, self.shown - 1).threats, colour)
        if not (verdict and verdict.quality):
            return
        self._draw_board_title(paint, "The move played", colour)
        board.outline(paint, step.cell, paint.theme.text)
        corner = board.cell_rect(step.cell).scale_by(0.84).topright
        graph.draw_flag(paint, corner, min(FLAG_SIZE, 0.6 * board.side), is_good=not verdict.slip)
        if verdict.better and self._lines_due is None:
            board.suggest(paint, verdict.better)
            board.ghost(paint, verdict.better, step.seat)

    def _draw_board_title(self, paint: Painter, title: str, colour: Colour) -> None:
        label = FRect(0, 0, 190, 24).move_to(center=self.board.rect.move(0, -3).midtop)
        paint.box(label, colour)
        paint.heading(title, label, Size.BODY, paint.theme.ink, CENTRE)

    def _draw_words(self, paint: Painter, area: FRect) -> None:
        quality = self.verdict.quality if self.verdict else None
        tone = None
        if quality:
            tone = paint.theme.accent if quality is Quality.GOOD else paint.theme.danger
        paint.panel(area, tone)
        below = LINES_HEIGHT + 8 if self._lines() else 0
        head, body = stack(area.inflate(-22, -12 - below).move(0, -below / 2), 26, None, gap=0)
        match = self.match
        if self.shown == match.setup:
            paint.heading("The start", head, Size.LARGE)
        else:
            badge, title, grade = beside(head, 24, None, 68 if quality else 1, gap=4)
            paint.marker(match.rules, match.steps[self.shown - 1].seat, badge.center, 24)
            paint.heading(step_title(match, self.shown - 1), title, Size.BODY)
            paint.heading(quality.value.capitalize() if quality else "", grade, Size.BODY, tone, RIGHT)
        words = Reader.of(match).words(self._remark())
        paint.text(words, head_of(body, min(body.h, 6 + 22 * paint.lines_needed(words, body.w, Size.BODY))), Size.BODY)

    def _remark(self) -> Remark:
        index = self.shown - 1
        remark = step_remark(self.match, index, self.review, self._decisions.get(index))
        if self.shown < len(self.match.steps):
            return remark
        return joined(" ", (remark, verbatim(closing_words(self.match, self.review))))
