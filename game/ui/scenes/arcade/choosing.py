"""Between the games of a run: the choice of a power, and of the next stage."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.arcade.charges import recharging_words
from game.arcade.levels import LEVELS
from game.arcade.powers import Power
from game.arcade.records import Arcade
from game.arcade.run import Run
from game.arcade.stages import ACT_STEPS, Stage
from game.sitting.arcade import ArcadeSitting
from game.storage.profile import Profile
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, beside, columns, head_of, named_rows
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.arcade.recap import RecapScene
from game.ui.scenes.arcade.scores import ScoresScene
from game.ui.scenes.overlays import QuestionScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.widgets import cards
from game.ui.widgets.controls import Button, Choice, Widget, in_row
from game.ui.widgets.power_cards import PowerCard, draw_build
from game.ui.widgets.stage_card import StageCard
from game.ui.widgets.track import draw_track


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
        return named_rows(page, title=38, track=46, note=20, cards=None, build=82, foot=38)

    def notice_area(self) -> FRect:
        return head_of(self.areas().title.inflate(-60, 0), 60)

    def advance(self, after: Run) -> None:
        with self._profile.store.editing(Arcade) as arcade:
            arcade.advance(self.run, after)
        open_arcade(self.go, self._profile)

    def draw_run(self, paint: Painter, title: str, note: str) -> None:
        run = self.run
        areas = self.areas()
        heading, score = beside(areas.title, None, 240)
        paint.heading(title, heading, Size.HEADING)
        cards.draw_score(paint, score, run.lives, run.score)
        draw_track(paint, areas.track, run)
        paint.text(note, areas.note, Size.SMALL, align=CENTRE)
        draw_build(paint, areas.build, run.powers)


class RewardScene(RunScene):
    def widgets(self) -> list[Widget]:
        areas = self.areas()
        rewards = self.run.rewards
        spots = columns(areas.cards.inflate(-40, -8), len(rewards), gap=16)
        offers = [
            PowerCard(f"power {index}", "", partial(self._pick, power), power=power).at(spots[index])
            for index, power in enumerate(rewards)
        ]
        foot = [Button("menu", "Menu", self.back)]
        if self.run.can_take_a_heart:
            foot.append(Button("heart", "Take a heart back instead", partial(self._pick, None)))
        return [*offers, *in_row(areas.foot.inflate(280 * len(foot) - areas.foot.w, 0), *foot)]

    def _pick(self, power: Power | None) -> None:
        after = replace(self.run)
        after.pick(power)
        self.screen.play_sound("rank up")
        self.advance(after)

    def draw(self, paint: Painter) -> None:
        run = self.run
        recharging = recharging_words(LEVELS[run.level].only_own_captures)
        note = f"One power a turn. Your markers capture wherever it puts them. {recharging}"
        if run.stage - run.picks > 1 or run.record or not run.stage:
            note = "The powers have changed since this run began, so it is owed a choice."
        self.draw_run(paint, "Choose a power", note)


class StagesScene(RunScene):
    def __init__(self, go: Navigator, profile: Profile, run: Run) -> None:
        super().__init__(go, profile, run)
        self._arcade = profile.store.get(Arcade)

    def widgets(self) -> list[Widget]:
        areas = self.areas()
        stages = self.run.offered
        row = areas.cards.inflate(0, -6)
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
        label = "Resume" if self.run.record else "Play"
        turns = stage.turns_left(self.run.match(stage))
        return StageCard(f"stage {index}", label, partial(self._start, stage), stage=stage, turns=turns)

    def _start(self, stage: Stage) -> None:
        self.go.play(ArcadeSitting(self._profile, self.run, stage))

    def draw(self, paint: Painter) -> None:
        title = f"Act {self.run.stage // ACT_STEPS + 1}"
        if not self.run.is_scored:
            title += ": a second try, not scored"
        elif self.run.day:
            title += f": the run of {self.run.day}"
        stake = "If you fail, you lose a heart." if self.run.lives > 1 else "If you fail, the run is over."
        self.draw_run(paint, title, " ".join(LEVELS[self.run.level].rules) or stake)
