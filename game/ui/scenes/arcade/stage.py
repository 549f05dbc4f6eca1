"""A stage being played, with the player's powers and the boss's omen, and then its result."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.arcade.bosses import BOSS_SEAT, omen
from game.arcade.parts import LINE_GOALS
from game.arcade.powers import (
    NO_LAST_BLOW,
    SEAT,
    Picks,
    Power,
    captures_to_wake,
    charges_left,
    ends_the_game,
    hindrance,
    options,
)
from game.arcade.scoring import LONGEST_CHAIN
from game.arcade.stages import STEPS, is_cleared
from game.coach.chatter import Reaction
from game.coach.moments import Moment
from game.coach.remarks import Advice
from game.coach.wording import counted
from game.core.outcome import Reason
from game.core.position import Change
from game.core.rules import Cell, capture_hint, goal_words
from game.players.worker import Thinker
from game.sitting.arcade import ArcadeSitting
from game.sitting.reviews import Reviewing, Reviews
from game.sitting.sitting import Event, Superseded
from game.storage.profile import Profile
from game.ui.draw.layout import beside, foot_of, grid, head_of, rows
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.arcade.choosing import open_arcade
from game.ui.scenes.game import BUTTON_PITCH, GameScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets import cards
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.caption import Caption
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.effects import RollingNumber
from game.ui.widgets.power_cards import PowerTile, terms_of
from game.ui.widgets.rule_picture import RulePicture

TILE_PITCH = 54
AWARD_LINE, AWARD_SECONDS = 19, 0.45  # of the tally, and between one line and the next


class StageScene(PlayScene):
    sitting: ArcadeSitting
    buttons_in_view = 1  # the powers take the room

    def __init__(
        self,
        go: Navigator,
        profile: Profile,
        thinker: Thinker,
        reviews: Reviews,
        sitting: ArcadeSitting,
        log: Callable[[str], None],
    ) -> None:
        super().__init__(go, profile, thinker, reviews, sitting, log)
        self._build, self._score = sitting.before.powers, RollingNumber(self.screen, sitting.score)
        self.aiming: Power | None = None
        self._picked: Picks = ()
        self._refusal = ""  # of a power, until the next step

    @property
    def subtitle(self) -> str:
        stage, line = self.sitting.stage, f"{self.match.rules.line} in a row"
        if (left := stage.turns_left(self.match)) is None:
            return goal_words(self.match.rules)
        lead = "lead or tie in pairs" if stage.twist.shortfall else "lead in pairs"
        ways = [f"gather {stage.quota} pairs" if stage.quota else lead, f"get {line}"]
        goal = ", or ".join(reversed(ways) if stage.goal in LINE_GOALS else ways)
        return f"{'One last turn' if left <= 1 else counted(left, 'turn')} to {goal}"

    def show(self, events: Sequence[Event]) -> None:
        self._aim(None)
        if any(isinstance(event, Superseded) for event in events):
            self.screen.toasts.add("This run has moved on in another window.", urgent=True)
            open_arcade(self.go, self._profile)
        else:
            super().show(events)
            self._score.set(self.sitting.score if not self.match.is_over else self._score.value)

    def result(self, review: Reviewing) -> ResultScene:
        return StageResultScene(self, self._profile, review, self.sitting, self._score.value)

    # Using a power.

    def _aim(self, power: Power | None) -> None:
        self.aiming, self._picked, self._refusal = power, (), ""
        self.board.pick = self._pick if power else None

    def _choose(self, power: Power) -> None:
        if fault := hindrance(self.match, self._build, power) if power.charges else terms_of(power):
            self._aim(None)
            self._refusal = f"{power.words} {fault}"
        else:
            self._aim(None if power is self.aiming else power)
            self.focus = BoardView.name

    @property
    def _targets(self) -> dict[Cell, Picks]:
        """The cells that can be picked next, each with a whole use of the power that goes on so."""
        made, found = len(self._picked), options(self.match.position, self.aiming) if self.aiming else {}
        return {picks[made]: picks for picks in found if picks[:made] == self._picked}

    def _pick(self, cell: Cell) -> None:
        assert self.aiming
        if (picks := self._targets.get(cell)) is None:
            self.screen.play_sound("refuse")
            tried = (*self._picked, cell)
            is_last_blow = ends_the_game(self.match.position, self.aiming, tried)
            self._picked, self._refusal = (), NO_LAST_BLOW if is_last_blow else ""
        elif picks == (*self._picked, cell):
            self.show(self.sitting.use(self.aiming, picks))
        else:
            self.screen.play_sound("choose")
            self._picked, self._refusal = (*self._picked, cell), ""

    def back(self) -> None:
        if self.aiming:
            self._aim(None)
        else:
            super().back()

    def _tile(self, index: int, power: Power) -> PowerTile:
        match, build = self.match, self._build
        state = f"x{charges_left(match, build, power)}" if power.charges else ""
        if power.charges and (missing := captures_to_wake(match, build, power)):
            state = f"needs {missing}"
        is_ready = bool(power.charges) and not hindrance(match, build, power)
        choose = partial(self._choose, power)
        return PowerTile(power.name, state, choose, pygame.K_1 + index, primary=is_ready, power=power)

    def widgets(self) -> list[Widget]:
        *others, pause = super().widgets()
        lines = -(-len(self._build) // 2)
        area = foot_of(self.areas().right, lines * TILE_PITCH - 8).move(0, -BUTTON_PITCH)
        spots = grid(area, lines, min(2, len(self._build))) if self._build else []
        return [
            *others,
            *(self._tile(*entry).at(spot) for entry, spot in zip(enumerate(self._build), spots, strict=False)),
            pause,
        ]

    # What is said and drawn.

    def caption(self) -> Caption:
        stage, due = self.sitting.stage, self.sitting.stage.boss and omen(self.match, self.sitting.stage.boss)
        if self.aiming:
            ask = "Now choose the second cell." if self._picked else "Choose a marked cell."
            return Caption(self._refusal or f"{self.aiming.words} {ask}", offer=Button("cancel", "Cancel", self.back))
        if self._refusal or self.words:
            return Caption(self._refusal or self.words)
        if stage.boss and due:
            when = "After this turn" if due.turns == 1 and self.takes_a_move else "Soon"
            return Caption(f"{when}, {stage.boss.threat}")
        if self.turns_taken and not (self.sitting.before.stage or self.match.position.captured[SEAT]):
            return Caption(
                f"{capture_hint(self.match.rules)} T shows where you can.", RulePicture.of_rules(self.match.rules)
            )
        is_new_to_powers = self.turns_taken and not self.sitting.before.stage and not self.match.changes
        power = next((power for power in self._build if power.charges), None)
        if is_new_to_powers and power and self.takes_a_move:
            fault = hindrance(self.match, self._build, power)
            return Caption(f"{power.name} is your power. {fault or 'It is awake: press its button.'}")
        return Caption(stage.task)

    def draw_marks(self, paint: Painter) -> None:
        board, theme, boss = self.board, paint.theme, self.sitting.stage.boss
        if boss and (due := omen(self.match, boss)):
            for cell in due.cells:
                paint.picture("art/omen", board.centre(cell), board.side, theme.seats[BOSS_SEAT])
        if not self.aiming:
            super().draw_marks(paint)
            for cell, seat in self._struck():
                paint.picture("art/cross", board.centre(cell), 0.6 * board.side, theme.seats[seat], theme.cell)
            return
        targets = self._targets
        board.light(paint, self._picked, theme.text)
        for cell in targets:
            board.outline(paint, cell, theme.accent, 0.7)
        if (picks := targets.get(board.pointed_at)) and len(picks) == len(self._picked) + 1:
            board.preview(paint, options(self.match.position, self.aiming)[picks])

    def _struck(self) -> Iterator[tuple[Cell, int]]:
        """The cells from which a power has just taken another player's marker, each with the power's owner."""
        match = self.match
        for move, before in list(zip(match.steps, match.positions, strict=False))[-match.rules.players - 1 :]:
            if isinstance(move, Change) and all(seat in (None, move.seat) for _, seat in move.cells):
                lost = (cell for cell, _ in move.cells if before[cell] not in (None, move.seat))
                yield from ((cell, move.seat) for cell in lost if match.position[cell] is None)

    def draw_corner(self, paint: Painter, area: FRect) -> None:
        chain = self.sitting.chain
        paint.plate(sign := head_of(area, 64 if chain else 44))
        cards.draw_score(paint, head_of(sign, 44).inflate(-18, 0), self.sitting.run.lives, self._score.shown)
        if chain:
            words = f"Chain: score again for x{min(LONGEST_CHAIN, chain + 1)}"
            paint.text(words, foot_of(sign, 22).inflate(-12, 0).move(0, -4), 13, paint.theme.accent, CENTRE)


class StageResultScene(ResultScene):
    def __init__(
        self, played: GameScene, profile: Profile, review: Reviewing, sitting: ArcadeSitting, shown: int
    ) -> None:
        self._profile, self._sitting, self._counted, self._in_play = profile, sitting, 0, shown
        super().__init__(played, review, sitting)
        self._is_cleared = is_cleared(self.match)
        self._score = RollingNumber(self.screen, sitting.before.score)

    def react(self, moment: Moment | None = None, is_urgent: bool = False) -> None:
        """Only with their faces, since the tally takes the room of their words."""
        for seat in range(self.match.rules.players):
            self.figures.show(seat, Reaction("happy" if seat == self.match.outcome.winner else "worried"))

    @property
    def subtitle(self) -> str:
        return f"Stage {self._sitting.before.stage + 1} of {STEPS}"

    @property
    def verdict(self) -> str:
        if self._is_cleared and self._sitting.stage.boss:
            return f"{self._sitting.stage.boss.name} is beaten!"
        return (
            "Stage cleared!"
            if self._is_cleared
            else "You lose a heart"
            if self._sitting.run.lives
            else "No hearts left"
        )

    @property
    def advice(self) -> Advice:
        if self.match.outcome.reason is Reason.STAGE:
            return Advice(self._sitting.story, is_warning=self._is_lost)
        return super().advice

    def update(self) -> None:
        super().update()
        awards = self._sitting.awards
        if self.headline_age > AWARD_SECONDS * (self._counted + 2) and self._counted < len(awards):
            self._score.set(self._score.value + awards[self._counted].points)
            self._counted += 1
            self.screen.play_sound("tally")

    def onward(self) -> Button:
        return Button("onward", "Go on", partial(open_arcade, self.go, self._profile), primary=True)

    def draw_corner(self, paint: Painter, area: FRect) -> None:
        paint.plate(sign := head_of(area, 44))
        cards.draw_score(paint, sign.inflate(-18, 0), self._sitting.run.lives, max(self._in_play, self._score.shown))
        if self._counted:
            paint.plate(tally := head_of(area.move(0, 52), AWARD_LINE * self._counted + 16))
            for award, line in zip(
                self._sitting.awards, rows(tally.inflate(-18, -16), self._counted, gap=0), strict=False
            ):
                label, points = beside(line, None, 52, gap=2)
                paint.text(award.label, label, 14)
                paint.heading(f"+{award.points:,}", points, 14, paint.theme.accent, RIGHT)
