"""The arcade ladder, and the opponents of its next stage."""

from dataclasses import replace

from pygame import FRect

from game.arcade.ladder import STAGES
from game.arcade.run import Arcade, Run
from game.core.modes import mode_of
from game.core.rules import describe
from game.players.lineup import character_of
from game.storage.store import Store
from game.ui.draw.layout import beside, columns, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets import cards
from game.ui.widgets.controls import Button, Widget


class LadderScene(Scene):
    def __init__(self, screen: Screen, go: Ways, store: Store, run: Run) -> None:
        super().__init__(screen, go)
        self._store = store
        self.run, self.look = run, STAGES[run.stage].look

    def _areas(self) -> tuple[FRect, list[FRect]]:
        ladder, rest = beside(self.screen.view.content, 300, None, gap=20)
        return ladder, stack(rest, 44, 44, 24, None, 44, 56, 40)

    def notice_area(self) -> FRect:
        return self._areas()[1][4].inflate(0, 12)

    def widgets(self) -> list[Widget]:
        *_, start, rest = self._areas()[1]
        scores, end, menu = columns(rest, 3)
        go, run = self.go, self.run
        question = "End this run, and keep its score?"
        return [
            Button("Resume" if run.record else "Start", start, lambda: go.stage(run), primary=True),
            Button("High scores", scores, go.scores),
            Button(
                "End run", end, lambda: go.ask(question, "End run", self._end), enabled=bool(run.games or run.record)
            ),
            Button("Menu", menu, self.back),
        ]

    def _end(self) -> None:
        ended = replace(self.run, lives=0, record="", games=self.run.games + 1)
        with self._store.editing(Arcade) as arcade:
            arcade.advance(self.run, ended)
        self.go.arcade()

    def draw(self, paint: Painter) -> None:
        run, stage, theme = self.run, STAGES[self.run.stage], paint.theme
        ladder, (score, title, rules, opponents, goal, *_) = self._areas()
        self._draw_ladder(paint, ladder)
        cards.draw_score(paint, score, run.lives, run.score)
        paint.heading(f"Stage {run.stage + 1}: {stage.title}", title, 34, align=CENTRE)
        paint.note(f"{mode_of(stage.rules).title}: {describe(stage.rules)}", rules, 17, CENTRE)
        characters = filter(None, map(character_of, stage.players))
        for who, rect in zip(characters, columns(opponents, len(stage.opponents)), strict=True):
            paint.panel(rect, radius=18)
            portrait, name, nickname, habit = stack(rect.inflate(-24, -20), None, 36, 22, 46, gap=0)
            paint.picture("art/glow", portrait.center, 190, theme.hover)
            paint.face(who.face, "calm", portrait.center, 130)
            paint.heading(who.name, name, 28, align=CENTRE)
            paint.heading(who.title, nickname, 17, theme.accent, CENTRE)
            paint.note(who.habit, habit, align=CENTRE)
        paint.text(stage.goal + (" Another draw costs a life." if run.has_drawn else ""), goal, 18, align=CENTRE)

    def _draw_ladder(self, paint: Painter, area: FRect) -> None:
        theme = paint.theme
        for index, (stage, rect) in enumerate(zip(STAGES, reversed(rows(area, len(STAGES), gap=6)), strict=True)):
            current, cleared = index == self.run.stage, index < self.run.stage
            paint.box(rect, theme.raised if current else theme.panel, theme.accent if current else theme.raised)
            number, title, faces = beside(rect.inflate(-16, -20), 30, None, 80)
            if cleared:
                paint.picture("art/tick", number.center, 22, theme.accent)
            else:
                paint.heading(str(index + 1), number, 20, theme.text if current else theme.muted, CENTRE)
            paint.heading(stage.title, title, 18, theme.text if current else theme.muted)
            for who, spot in zip(reversed(stage.players[1:]), reversed(columns(faces, 2, gap=0)), strict=False):
                paint.face(who.face, "worried" if cleared else "calm", spot.center, 38)
