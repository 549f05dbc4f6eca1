"""Between the games of a run: the choice of a power, and of the next stage."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pygame import FRect

from game.arcade.powers import SLOTS, Power
from game.arcade.records import Arcade
from game.arcade.run import Run
from game.arcade.stages import ACT_STEPS, Stage
from game.players.lineup import cast
from game.sitting.arcade import ArcadeSitting
from game.storage.profile import Profile
from game.ui.draw import art
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, View, beside, columns, head_of, named_rows
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.arcade.recap import RecapScene
from game.ui.scenes.arcade.scores import ScoresScene
from game.ui.scenes.overlays import QuestionScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.table.layout import TABLE_EDGE
from game.ui.widgets import cards
from game.ui.widgets.controls import Button, Choice, Widget, in_row
from game.ui.widgets.power_cards import PowerCard, draw_build
from game.ui.widgets.track import draw_track

CARD_SCENE_HEIGHT = 370  # in a look's units, from its top


def open_arcade(go: Navigator, profile: Profile) -> None:
    """Opens the run under way, the end of one that has not been entered yet, or a new one."""
    arcade = profile.store.get(Arcade)
    run = arcade.run or arcade.new_run(profile.new_seed())
    if run.is_over:
        go.from_menu(RecapScene(go, profile.store, run, partial(open_arcade, go, profile)))
    elif run.rewards:
        go.from_menu(RewardScene(go, profile, run))
    else:
        go.from_menu(StagesScene(go, profile, run))


class RunScene(Scene):
    """The run's track and score above a choice, and its powers below."""

    def __init__(self, go: Navigator, profile: Profile, run: Run) -> None:
        super().__init__(go)
        self._profile = profile
        self.run = run

    def areas(self) -> Areas:
        view = self.screen.view
        page = view.centred(min(860, view.content.w))
        return named_rows(page, title=38, track=46, note=20, cards=None, build=72, foot=38)

    def notice_area(self) -> FRect:
        return head_of(self.areas().title.inflate(-60, 0), 60)

    def advance(self, after: Run) -> None:
        with self._profile.store.editing(Arcade) as arcade:
            arcade.advance(self.run, after)
        open_arcade(self.go, self._profile)

    def draw_run(self, paint: Painter, title: str) -> None:
        run = self.run
        areas = self.areas()
        heading, score = beside(areas.title, None, 240)
        paint.heading(title, heading, Size.HEADING)
        cards.draw_score(paint, score, run.lives, run.score)
        draw_track(paint, areas.track, run)
        draw_build(paint, areas.build, run.powers, SLOTS)


class RewardScene(RunScene):
    def widgets(self) -> list[Widget]:
        areas = self.areas()
        rewards = self.run.rewards
        spots = columns(areas.cards.inflate(-40, -8), len(rewards), gap=16)
        offers = [
            PowerCard(f"power {index}", "", partial(self._pick, power), power=power).at(spots[index])
            for index, power in enumerate(rewards)
        ]
        menu = Button("menu", "Menu", self.back)
        none = Button("none", "Take a heart back instead", partial(self._pick, None))
        return [*offers, *in_row(areas.foot.inflate(-200, 0), menu, none)]

    def _pick(self, power: Power | None) -> None:
        after = replace(self.run)
        after.pick(power)
        self.screen.play_sound("rank up")
        self.advance(after)

    def draw(self, paint: Painter) -> None:
        self.draw_run(paint, "Choose a power")


@dataclass
class StageCard(Button):
    """A stage on offer. The label says what it pays."""

    stage: Stage | None = None
    stake: str = ""

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        assert self.stage
        stage = self.stage
        theme = paint.theme
        is_lit = focused or hovered is not None
        self.draw_base(paint, theme.panel if hovered is None else theme.raised, focused)
        inner = self.rect.inflate(-18, -18)
        areas = named_rows(inner, scene=None, title=32, kind=18, goal=76, stake=18, prize=32, gap=3)
        _draw_opponents(paint, areas.scene, stage, "smug" if is_lit else "calm")
        board = f"{stage.rules.rows}x{stage.rules.cols}"
        paint.heading(stage.title, areas.title, Size.HEADING, align=CENTRE)
        paint.note(
            f"{' and '.join(stage.opponents)} at rank {stage.rank} of 10, on {board}", areas.kind, Size.SMALL, CENTRE
        )
        paint.text(stage.goal.words, areas.goal, Size.BODY, align=CENTRE)
        paint.text(self.stake, areas.stake, Size.SMALL, theme.danger, CENTRE)
        paint.box(areas.prize, theme.accent if is_lit else theme.hover)
        paint.heading(self.label, areas.prize.inflate(-16, -4), Size.LARGE, theme.ink if is_lit else theme.text, CENTRE)


def _draw_opponents(paint: Painter, area: FRect, stage: Stage, mood: str) -> None:
    """Draws a stage's opponents at the table, in front of its look."""
    window = paint.pixels(area)
    scale = max(window.h / CARD_SCENE_HEIGHT, window.w / art.LOOK_WIDTH * 1.2)
    view = View(scale, window.w / scale, (0, round(window.h - CARD_SCENE_HEIGHT * scale)))
    paint.surface.blit(art.backdrop(window.size, view, paint.theme, stage.look), window)
    edge = area.bottom - (CARD_SCENE_HEIGHT - TABLE_EDGE) * scale / paint.view.scale
    spots = columns(area.inflate(-90, 0), len(stage.opponents))
    for name, spot in zip(stage.opponents, spots, strict=True):
        paint.face(cast()[name].face, mood, (spot.centerx, edge - 36), 92)


class StagesScene(RunScene):
    def __init__(self, go: Navigator, profile: Profile, run: Run) -> None:
        super().__init__(go, profile, run)
        self._arcade = profile.store.get(Arcade)

    def widgets(self) -> list[Widget]:
        areas = self.areas()
        stages = self.run.offered
        row = areas.cards.inflate(-300 if len(stages) == 1 else 0, -6)
        spots = columns(row, len(stages), gap=18)
        offers = [self._card(index, stage).at(spots[index]) for index, stage in enumerate(stages)]
        foot = self._foot()
        return [*offers, *map(Widget.at, foot, columns(areas.foot, len(foot)))]

    def _foot(self) -> list[Widget]:
        foot: list[Widget] = [Button("menu", "Menu", self.back)]
        if self.run.has_begun:
            end = partial(self.advance, replace(self.run, lives=0, record="", is_given_up=True))
            ask = self.opens(QuestionScene, "End this run, and keep its score?", "End run", end)
            foot.append(Button("end", "End run", ask))
        elif self.run.day:
            foot.append(Button("other", "A run of my own", self._choose_own_run))
        else:
            foot += self._unlocked_choices()
            foot.append(Button("other", "Today's run", self._choose_daily_run))
        foot.append(Button("scores", "High scores", self.opens(ScoresScene, self._profile.store)))
        return foot

    def _unlocked_choices(self) -> list[Widget]:
        levels = range(self._arcade.level + 1)
        kit = Choice("kit", self._arcade.kits, self.run.build[0], self._choose_kit, "With {}".format)
        level = Choice("level", levels, self.run.level, self._choose_level, lambda level: f"Level {level + 1}")
        return [choice for choice in (kit, level) if len(choice.options) > 1]

    def _choose_kit(self, name: str) -> None:
        self.run = replace(self.run, build=[name])

    def _choose_level(self, level: int) -> None:
        self.run = replace(self.run, level=level)

    def _choose_own_run(self) -> None:
        self.run = self._arcade.new_run(self._profile.new_seed())

    def _choose_daily_run(self) -> None:
        self.run = self._arcade.daily_run(self._profile.today())

    def _card(self, index: int, stage: Stage) -> Widget:
        stake = "If you fail, you lose a heart." if self.run.lives > 1 else "If you fail, the run is over."
        prize = "Resume" if self.run.record else "Play"
        return StageCard(f"stage {index}", prize, partial(self._start, stage), stage=stage, stake=stake)

    def _start(self, stage: Stage) -> None:
        self.go.play(ArcadeSitting(self._profile, self.run, stage))

    def draw(self, paint: Painter) -> None:
        title = f"Act {self.run.stage // ACT_STEPS + 1}"
        if not self.run.is_scored:
            title += ": a second try, not scored"
        elif self.run.day:
            title += f": the run of {self.run.day}"
        self.draw_run(paint, title)
