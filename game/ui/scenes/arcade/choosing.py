"""Between the games of a run: the choice of a power, and of the next stage."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pygame import FRect

from game.arcade.bosses import HOW_OFTEN
from game.arcade.powers import SLOTS, Power
from game.arcade.records import Arcade
from game.arcade.run import PASS_POINTS, Run
from game.arcade.scoring import prize_for
from game.arcade.stages import ACT_STEPS, BOSS_RULES, STEPS, Stage, boss_of
from game.core.rules import capture_hint
from game.players.lineup import cast
from game.sitting.arcade import ArcadeSitting
from game.storage.profile import Profile
from game.ui.draw import art
from game.ui.draw.layout import Areas, View, beside, columns, head_of, named_rows
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.arcade.recap import RecapScene
from game.ui.scenes.arcade.scores import ScoresScene
from game.ui.scenes.overlays import ButtonsScene, QuestionScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.table.layout import TABLE_EDGE
from game.ui.widgets import cards
from game.ui.widgets.controls import Button, Choice, Widget, in_row
from game.ui.widgets.power_cards import PowerCard, draw_build
from game.ui.widgets.track import draw_track

CARD_SCENE_HEIGHT = 370  # of a place's units, from its top


def open_arcade(go: Navigator, profile: Profile) -> None:
    """At the run under way, at the end of one that has not been entered yet, or at a new one."""
    arcade = profile.store.get(Arcade)
    run = arcade.run or Run(profile.new_seed(), known=arcade.feats, level=arcade.level)
    if run.is_over:
        go.from_menu(RecapScene(go, profile.store, run, partial(open_arcade, go, profile)))
    else:
        go.from_menu((RewardScene if run.rewards else StagesScene)(go, profile, run))


class RunScene(Scene):
    """The run's track and score above a choice, and its powers below."""

    def __init__(self, go: Navigator, profile: Profile, run: Run) -> None:
        super().__init__(go)
        self._profile, self.run = profile, run

    def areas(self) -> Areas:
        view = self.screen.view
        return named_rows(
            view.centred(min(860, view.content.w)), title=38, track=46, note=20, cards=None, build=72, foot=38
        )

    def notice_area(self) -> FRect:
        return head_of(self.areas().title.inflate(-60, 0), 60)

    def advance(self, after: Run) -> None:
        with self._profile.store.editing(Arcade) as arcade:
            arcade.advance(self.run, after)
        open_arcade(self.go, self._profile)

    def draw_run(self, paint: Painter, title: str) -> None:
        run, areas, boss = self.run, self.areas(), boss_of(self.run.seed, self.run.stage // ACT_STEPS)
        heading, score = beside(areas.title, None, 240)
        paint.heading(title, heading, 30)
        cards.draw_score(paint, score, run.lives, run.score)
        draw_track(paint, areas.track, run)
        words = f"This act's boss: {HOW_OFTEN}, {boss.name} {boss.words}."
        paint.note(words if run.has_begun else f"{capture_hint(BOSS_RULES)} That makes a pair.", areas.note, 15, CENTRE)
        draw_build(paint, areas.build, run.powers, SLOTS)


class RewardScene(RunScene):
    def widgets(self) -> list[Widget]:
        areas, rewards = self.areas(), self.run.rewards
        spots = columns(areas.cards.inflate(-40, -8), len(rewards), gap=16)
        offers = (
            PowerCard(f"power {n}", "", partial(self._take, power), power=power) for n, power in enumerate(rewards)
        )
        none = Button("none", f"Take {PASS_POINTS} points instead", partial(self._pick, None))
        return [
            *map(Widget.at, offers, spots),
            *in_row(areas.foot.inflate(-200, 0), Button("menu", "Menu", self.back), none),
        ]

    def _take(self, power: Power) -> None:
        if len(self.run.build) < SLOTS:
            self._pick(power)
        else:
            drops = [Button(name, name, partial(self._pick, power, name)) for name in self.run.build]
            self.go.push(ButtonsScene(self.go, f"For {power.name}, drop", drops, "Keep them all"))

    def _pick(self, power: Power | None, dropped: str = "") -> None:
        after = replace(self.run)
        after.pick(power, dropped)
        self.screen.play_sound("rank up")
        self.advance(after)

    def draw(self, paint: Painter) -> None:
        self.draw_run(paint, "Choose a power")


@dataclass
class StageCard(Button):
    """Its label is what it pays."""

    stage: Stage | None = None
    stake: str = ""

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        assert self.stage
        stage, theme, is_lit = self.stage, paint.theme, focused or hovered is not None
        self.draw_base(paint, theme.panel if hovered is None else theme.raised, focused)
        areas = named_rows(
            self.rect.inflate(-18, -18), scene=None, title=32, kind=18, goal=76, stake=18, prize=32, gap=3
        )
        window = paint.pixels(areas.scene)
        scale = max(window.h / CARD_SCENE_HEIGHT, window.w / art.PLACE_WIDTH * 1.2)
        view = View(scale, window.w / scale, (0, round(window.h - CARD_SCENE_HEIGHT * scale)))
        paint.surface.blit(art.backdrop(window.size, view, theme, stage.look), window)
        edge = areas.scene.bottom - (CARD_SCENE_HEIGHT - TABLE_EDGE) * scale / paint.view.scale
        for name, spot in zip(stage.opponents, columns(areas.scene.inflate(-90, 0), len(stage.opponents)), strict=True):
            paint.face(cast()[name].face, "smug" if is_lit else "calm", (spot.centerx, edge - 36), 92)
        board = f"{stage.rules.rows}x{stage.rules.cols}"
        paint.heading(stage.title, areas.title, 26, align=CENTRE)
        paint.note(f"{' and '.join(stage.opponents)} at rank {stage.rank} of 10, on {board}", areas.kind, 14, CENTRE)
        paint.text(f"{stage.task} {stage.catch}", areas.goal, 15, align=CENTRE)
        paint.text(self.stake, areas.stake, 14, theme.danger, CENTRE)
        paint.box(areas.prize, theme.accent if is_lit else theme.hover)
        paint.heading(self.label, areas.prize.inflate(-16, -4), 18, theme.ink if is_lit else theme.text, CENTRE)


class StagesScene(RunScene):
    def __init__(self, go: Navigator, profile: Profile, run: Run) -> None:
        super().__init__(go, profile, run)
        self._arcade = profile.store.get(Arcade)

    def widgets(self) -> list[Widget]:
        run, areas, stages = self.run, self.areas(), self.run.offered
        spots = columns(areas.cards.inflate(0 if stages[1:] else -300, -6), len(stages), gap=18)
        foot: list[Widget] = [Button("menu", "Menu", self.back)]
        if run.has_begun:
            end = partial(self.advance, replace(run, lives=0, record="", is_given_up=True))
            foot.append(
                Button("end", "End run", self.opens(QuestionScene, "End this run, and keep its score?", "End run", end))
            )
        else:
            foot += [*self._options(), Button("other", "A run of my own" if run.day else "Today's run", self._swap)]
        foot.append(Button("scores", "High scores", self.opens(ScoresScene, self._profile.store)))
        offers = (self._card(index, stage) for index, stage in enumerate(stages))
        return [*map(Widget.at, offers, spots), *map(Widget.at, foot, columns(areas.foot, len(foot)))]

    def _options(self) -> list[Widget]:
        """Those that have been unlocked."""
        run, kits, levels = self.run, self._arcade.kits, range(self._arcade.level + 1)
        kit = Choice("kit", kits, run.build[0], lambda name: self._set(replace(run, build=[name])), "With {}".format)
        level = Choice(
            "level", levels, run.level, lambda n: self._set(replace(run, level=n)), lambda n: f"Level {n + 1}"
        )
        return [] if run.day else [choice for choice in (kit, level) if len(choice.options) > 1]

    def _set(self, run: Run) -> None:
        self.run = run

    def _swap(self) -> None:
        today, arcade = self._profile.today(), self._arcade
        if self.run.day:
            self.run = Run(self._profile.new_seed(), known=arcade.feats, level=arcade.level)
        else:
            self.run = Run.daily(today, is_scored=not arcade.has_tried(today.isoformat()))

    def _card(self, index: int, stage: Stage) -> Widget:
        run, is_rare = self.run, stage.is_risky or stage.boss
        way = "Resume" if run.record else "The boss" if stage.boss else "Riskier" if stage.is_risky else "Safer"
        reward = "the run" if run.stage == STEPS - 1 else "a rare power" if is_rare else "a common power"
        stake = "If you fail, you lose a heart." if run.lives > 1 else "If you fail, the run is over."
        prize = f"{way}: {reward}, and {prize_for(stage, run.stage):,} points"
        return StageCard(f"stage {index}", prize, partial(self._start, stage), stage=stage, stake=stake)

    def _start(self, stage: Stage) -> None:
        self.go.play(ArcadeSitting(self._profile, self.run, stage))

    def draw(self, paint: Painter) -> None:
        run = self.run
        daily = f": the run of {run.day}" if run.is_scored else ": a second try, not scored"
        self.draw_run(paint, f"Act {run.stage // ACT_STEPS + 1}" + (daily if run.day else ""))
