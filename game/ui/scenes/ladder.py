"""The arcade ladder, and the opponents of its next stage."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.arcade.ladder import STAGES
from game.arcade.run import Arcade, Run
from game.core.modes import mode_of
from game.core.rules import describe
from game.players.lineup import character_of
from game.sitting.arcade import ArcadeSitting
from game.storage.profile import Profile
from game.ui.draw.layout import Areas, beside, columns, named_rows, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.overlays import QuestionScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.scenes.scores import ScoresScene
from game.ui.widgets import cards
from game.ui.widgets.controls import Button, Widget, in_row


def open_arcade(go: Navigator, profile: Profile) -> None:
    """At the run under way, at the end of one that has not been entered yet, or at a new one."""
    run = profile.store.get(Arcade).run or Run(profile.new_seed())
    if run.is_over:
        go.from_menu(ScoresScene(go, profile.store, run, new_run=partial(open_arcade, go, profile)))
    else:
        go.from_menu(LadderScene(go, profile, run))


class LadderScene(Scene):
    def __init__(self, go: Navigator, profile: Profile, run: Run) -> None:
        super().__init__(go)
        self._profile = profile
        self.run, self.look = run, STAGES[run.stage].look

    def _areas(self) -> Areas:
        ladder, rest = beside(self.screen.view.content, 300, None, gap=20)
        stage = named_rows(rest, score=44, title=44, rules=24, opponents=None, goal=44, start=56, foot=40)
        return Areas(stage, ladder=ladder)

    def notice_area(self) -> FRect:
        return self._areas().goal.inflate(0, 12)

    def widgets(self) -> list[Widget]:
        run, areas = self.run, self._areas()
        end = self.opens(QuestionScene, "End this run, and keep its score?", "End run", self._end)
        return [
            Button("start", "Resume" if run.record else "Start", self._start, primary=True).at(areas.start),
            *in_row(
                areas.foot,
                Button("scores", "High scores", self.opens(ScoresScene, self._profile.store)),
                Button("end", "End run", end, enabled=bool(run.games or run.record)),
                Button("menu", "Menu", self.back),
            ),
        ]

    def _start(self) -> None:
        self.go.play(ArcadeSitting(self._profile, self.run))

    def _end(self) -> None:
        ended = replace(self.run, lives=0, record="", games=self.run.games + 1)
        with self._profile.store.editing(Arcade) as arcade:
            arcade.advance(self.run, ended)
        open_arcade(self.go, self._profile)

    def draw(self, paint: Painter) -> None:
        run, stage, theme = self.run, STAGES[self.run.stage], paint.theme
        areas = self._areas()
        self._draw_ladder(paint, areas.ladder)
        cards.draw_score(paint, areas.score, run.lives, run.score)
        paint.heading(f"Stage {run.stage + 1}: {stage.title}", areas.title, 34, align=CENTRE)
        paint.note(f"{mode_of(stage.rules).title}: {describe(stage.rules)}", areas.rules, 17, CENTRE)
        characters = filter(None, map(character_of, stage.players))
        for who, rect in zip(characters, columns(areas.opponents, len(stage.opponents)), strict=True):
            paint.panel(rect, radius=18)
            portrait, name, nickname, habit = stack(rect.inflate(-24, -20), None, 36, 22, 46, gap=0)
            paint.picture("art/glow", portrait.center, 190, theme.hover)
            paint.face(who.face, "calm", portrait.center, 130)
            paint.heading(who.name, name, 28, align=CENTRE)
            paint.heading(who.title, nickname, 17, theme.accent, CENTRE)
            paint.note(who.habit, habit, align=CENTRE)
        paint.text(stage.goal + (" Another draw costs a life." if run.has_drawn else ""), areas.goal, 18, align=CENTRE)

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
