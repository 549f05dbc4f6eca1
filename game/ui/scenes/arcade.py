"""Between the games of a run: the choice of the next stage, and the points of the last one."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pygame import FRect

from game.arcade.run import Arcade, Run
from game.arcade.scoring import prize_at
from game.arcade.stages import FINAL, STEPS, Stage
from game.coach.remarks import Advice, say
from game.core.outcome import Reason
from game.players.lineup import at_rank, cast
from game.sitting.arcade import ArcadeSitting
from game.sitting.reviews import Reviewing
from game.storage.profile import Profile
from game.ui.draw import art
from game.ui.draw.layout import Areas, View, beside, columns, head_of, named_rows, rows
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.game import GameScene
from game.ui.scenes.overlays import QuestionScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.scenes.scores import ScoresScene
from game.ui.widgets import cards
from game.ui.widgets.controls import Button, Widget, in_row
from game.ui.widgets.effects import RollingNumber
from game.ui.widgets.table import TABLE_EDGE

CARD_SCENE_HEIGHT = 400  # of a place's units, from its top
AWARD_LINE = 19
AWARD_SECONDS = 0.45  # between one line of the tally and the next


def open_arcade(go: Navigator, profile: Profile) -> None:
    """At the run under way, at the end of one that has not been entered yet, or at a new one."""
    run = profile.store.get(Arcade).run or Run(profile.new_seed())
    if run.is_over:
        go.from_menu(ScoresScene(go, profile.store, run, new_run=partial(open_arcade, go, profile)))
    else:
        go.from_menu(StagesScene(go, profile, run))


@dataclass
class StageCard(Button):
    stage: Stage = FINAL
    prize: str = ""

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        stage = self.stage
        theme = paint.theme
        self.draw_base(paint, theme.panel if hovered is None else theme.raised, focused)
        areas = named_rows(self.rect.inflate(-20, -20), scene=None, title=42, kind=22, goal=52, prize=38, gap=4)
        window = paint.pixels(areas.scene)
        scale = window.h / CARD_SCENE_HEIGHT
        paint.surface.blit(art.backdrop(window.size, View(scale, window.w / scale, (0, 0)), theme, stage.look), window)
        table_edge = areas.scene.top + areas.scene.h * TABLE_EDGE / CARD_SCENE_HEIGHT
        players = [at_rank(cast()[name], stage.rank) for name in stage.opponents]
        for who, spot in zip(players, columns(areas.scene.inflate(-40, 0), len(players)), strict=True):
            paint.face(who.face, "smug" if focused else "calm", (spot.centerx, table_edge - 50), 132)
        rank = max(who.rank or 0 for who in players)
        names = " and ".join(stage.opponents) + (f", rank {rank}" if rank else "")
        paint.heading(stage.title, areas.title, 32, align=CENTRE)
        paint.note(f"{stage.kind} \u00b7 {names}", areas.kind, 15, CENTRE)
        paint.text(stage.goal, areas.goal, 18, align=CENTRE)
        paint.box(areas.prize, theme.accent if focused or hovered is not None else theme.raised)
        ink = theme.ink if focused or hovered is not None else theme.text
        paint.heading(self.prize, areas.prize.inflate(-16, -4), 20, ink, CENTRE)


class StagesScene(Scene):
    def __init__(self, go: Navigator, profile: Profile, run: Run) -> None:
        super().__init__(go)
        self._profile, self.run = profile, run

    def _areas(self) -> Areas:
        return named_rows(self.screen.view.centred(760), title=44, steps=30, stages=None, note=18, foot=42, gap=12)

    def notice_area(self) -> FRect:
        return head_of(self._areas().stages.inflate(-60, -30), 60)

    def widgets(self) -> list[Widget]:
        run, areas = self.run, self._areas()
        spots = columns(areas.stages.inflate(0 if run.offered[1:] else -340, 0), len(run.offered), gap=20)
        if run.has_begun:
            end = self.opens(QuestionScene, "End this run, and keep its score?", "End run", self._end)
            other = Button("end", "End run", end)
        else:
            other = Button("other", "A run of my own" if run.day else "Today's run", self._swap)
        scores = Button("scores", "High scores", self.opens(ScoresScene, self._profile.store))
        return [
            *(
                self._card(index, stage).at(spot)
                for index, (stage, spot) in enumerate(zip(run.offered, spots, strict=True))
            ),
            *in_row(areas.foot, Button("menu", "Menu", self.back), scores, other),
        ]

    def _card(self, index: int, stage: Stage) -> Widget:
        run, is_risky = self.run, self.run.is_risky(stage)
        way = "Resume" if run.record else "Go on" if run.wins else "Play"
        if run.offered[1:]:
            way = "Riskier" if is_risky else "Safer"
        prize = f"{way}: {prize_at(run.stage) * (2 if is_risky else 1):,} points"
        return StageCard(
            f"stage {index}", "", partial(start_stage, self.go, self._profile, run, stage), stage=stage, prize=prize
        )

    def _swap(self) -> None:
        self.run = Run(self._profile.new_seed()) if self.run.day else Run.daily(self._profile.today())

    def _end(self) -> None:
        ended = replace(self.run, lives=0, record="", games=self.run.games + 1)
        with self._profile.store.editing(Arcade) as arcade:
            arcade.advance(self.run, ended)
        open_arcade(self.go, self._profile)

    def draw(self, paint: Painter) -> None:
        run, theme, areas = self.run, paint.theme, self._areas()
        title, score = beside(areas.title, None, 240)
        choice = "The final" if run.stage == STEPS - 1 else "Choose a stage" if run.offered[1:] else "Under way"
        paint.heading(f"Run of {run.day}" if run.day else choice, title, 34)
        cards.draw_score(paint, score, run.lives, run.score)
        slips = (
            "Now any failure costs a life." if run.has_drawn else "A first draw or missed puzzle here costs no life."
        )
        paint.note(slips, areas.note, 15, CENTRE)
        spots = [spot.center for spot in columns(areas.steps, STEPS)]
        paint.line(spots[0], spots[-1], theme.hover, 4)
        for step, spot in enumerate(spots):
            colour = theme.accent if step < run.stage else theme.text if step == run.stage else theme.hover
            paint.line(spot, spot, colour, 30 if step in (run.stage, STEPS - 1) else 24)
            ink = theme.muted if step > run.stage else theme.panel
            paint.heading(str(step + 1), FRect(0, 0, 26, 22).move_to(center=spot), 14, ink, CENTRE)


def start_stage(go: Navigator, profile: Profile, run: Run, stage: Stage) -> None:
    go.play(ArcadeSitting(profile, run, stage))


class ArcadeResultScene(ResultScene):
    def __init__(
        self, played: GameScene, profile: Profile, review: Reviewing, sitting: ArcadeSitting, shown_score: int
    ) -> None:
        super().__init__(played, review, sitting)
        self._profile, self._stage, self._run, self._before = profile, sitting.stage, sitting.run, sitting.before
        self._awards, self._counted = sitting.awards, 0
        self.figures.forget()  # the tally takes the room of their words
        self._score, self._in_play = RollingNumber(self.screen, self._before.score), shown_score

    @property
    def verdict(self) -> str:
        run, before = self._run, self._before
        if run.stage > before.stage:
            return "Stage cleared!"
        if run.lives < before.lives:
            return "You lose a life" if run.lives else "Game over"
        return f"{run.wins} of {self._stage.wins} solved" if run.wins > before.wins else "That one was free"

    @property
    def advice(self) -> Advice:
        if self.match.outcome.reason is not Reason.TIME:
            return super().advice
        return Advice(say("You held out!" if self._stage.draw_clears else "Your moves ran out."))

    def update(self) -> None:
        super().update()
        if self.headline_age > AWARD_SECONDS * (self._counted + 2) and self._counted < len(self._awards):
            self._score.set(self._score.value + self._awards[self._counted].points)
            self._counted += 1
            self.screen.play_sound("tally")

    def onward(self) -> Button:
        run, go, profile = self._run, self.go, self._profile
        if run.chosen:
            return Button("onward", "Next", partial(start_stage, go, profile, run, self._stage), primary=True)
        return Button("onward", "Finish" if run.is_over else "Go on", partial(open_arcade, go, profile), primary=True)

    def draw_corner(self, paint: Painter, area: FRect) -> None:
        paint.plate(sign := head_of(area, 44))
        cards.draw_score(paint, sign.inflate(-18, 0), self._run.lives, max(self._in_play, self._score.shown))
        if self._counted:
            paint.plate(tally := head_of(area.move(0, 52), AWARD_LINE * self._counted + 16))
            for award, line in zip(self._awards, rows(tally.inflate(-18, -16), self._counted, gap=0), strict=False):
                label, points = beside(line, None, 48, gap=2)
                paint.text(award.label, label, 14)
                paint.heading(f"+{award.points:,}", points, 14, paint.theme.accent, RIGHT)
