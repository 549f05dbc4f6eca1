"""A stage on offer, as a card: who plays, the goal, the turns, and a boss's strikes. It never shows the board."""

from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.arcade.stages import Stage
from game.arcade.strikes import COUNTDOWN
from game.coach.wording import counted
from game.players.lineup import cast
from game.ui.draw import art
from game.ui.draw.fonts import Size
from game.ui.draw.layout import View, beside, columns, named_rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.widgets.controls import Button

SCENE_HEIGHT = 370  # in a look's units, from its top
PICTURE_SIZE = 36


@dataclass
class StageCard(Button):
    stage: Stage | None = None
    turns: int | None = None  # that are left

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        assert self.stage
        stage = self.stage
        theme = paint.theme
        is_lit = focused or hovered is not None
        self.draw_base(paint, theme.panel if hovered is None else theme.raised, focused)
        inner = self.rect.inflate(-18, -18)
        if stage.boss:
            inner, strikes = beside(inner, None, 0.4 * inner.w, gap=12)
            _draw_strikes(paint, strikes, stage)
        areas = named_rows(inner, scene=None, who=22, goal=44, turns=26, rule=20, button=34, gap=3)
        _draw_opponents(paint, areas.scene, stage, "smug" if is_lit else "calm")
        paint.note(f"{stage.title}: {' and '.join(stage.opponents)}, rank {stage.rank}", areas.who, Size.SMALL, CENTRE)
        _draw_goal(paint, areas.goal, stage)
        if self.turns:
            paint.heading(f"You have {counted(self.turns, 'turn')}", areas.turns, Size.LARGE, theme.accent, CENTRE)
        paint.note(stage.standing_rule, areas.rule, Size.SMALL, CENTRE)
        paint.box(areas.button, theme.accent if is_lit else theme.hover)
        paint.heading(self.label, areas.button, Size.LARGE, theme.ink if is_lit else theme.text, CENTRE)


def _draw_goal(paint: Painter, area: FRect, stage: Stage) -> None:
    goal = stage.goal
    width = min(area.w, PICTURE_SIZE + 14 + paint.heading_width(goal.words, Size.HEADING))
    picture, words = beside(area.inflate(width - area.w, 0), PICTURE_SIZE, None)
    paint.picture(goal.picture, picture.center, PICTURE_SIZE, paint.theme.accent)
    paint.heading(goal.words, words, Size.HEADING)


def _draw_strikes(paint: Painter, area: FRect, stage: Stage) -> None:
    assert stage.boss
    boss = stage.boss
    paint.box(area, paint.theme.cell)
    title, *sentences, cost = stack(area.inflate(-24, -16), 32, *[None] * len(boss.strikes), 64, gap=0)
    paint.heading(f"{boss.name} strikes", title, Size.LARGE, paint.theme.danger)
    for strike, spot in zip(boss.strikes, sentences, strict=True):
        paint.text(strike.words(boss.name), spot, Size.BODY)
    paint.note(f"A strike is marked {COUNTDOWN} moves before it falls. {stage.strike_cost_words}", cost, Size.SMALL)


def _draw_opponents(paint: Painter, area: FRect, stage: Stage, mood: str) -> None:
    """Draws a stage's opponents at the table, in front of its look."""
    window = paint.pixels(area)
    scale = max(window.h / SCENE_HEIGHT, window.w / art.LOOK_WIDTH * 1.2)
    view = View(scale, window.w / scale, (0, round(window.h - SCENE_HEIGHT * scale)))
    paint.surface.blit(art.backdrop(window.size, view, paint.theme, stage.look), window)
    edge = area.bottom - (SCENE_HEIGHT - art.TABLE_EDGE) * scale / paint.view.scale
    spots = columns(area.inflate(-90, 0), len(stage.opponents))
    for name, spot in zip(stage.opponents, spots, strict=True):
        paint.face(cast()[name].face, mood, (spot.centerx, edge - 36), 92)
