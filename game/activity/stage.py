"""An arcade stage being played, with its goal, the player's powers and the boss's strike."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.activity.activity import Services, Sound
from game.activity.aiming import Aiming
from game.activity.game import LocalGame
from game.activity.stage_result import StageResult, goal_view
from game.activity.view import Action, Caption, Picture, PowerSlot, Score, StrikeView, TableView, Tone
from game.arcade.charges import is_charged, power_just_used, recharging_words
from game.arcade.powers import Power
from game.arcade.scoring import LONGEST_CHAIN
from game.arcade.stages import STEPS
from game.arcade.turns import BOSS_SEAT, SEAT, chain_after, just_taken
from game.core.rules import Cell, capture_hint
from game.sitting.arcade import ArcadeSitting
from game.sitting.sitting import Event, Superseded


class StageGame(LocalGame):
    sitting: ArcadeSitting

    def __init__(self, services: Services, sitting: ArcadeSitting) -> None:
        super().__init__(services, sitting)
        self._stage = sitting.stage
        self._build = sitting.before.powers
        self._aiming: Aiming | None = None
        self._refusal = ""  # why the power that was chosen cannot be used

    def view(self) -> TableView:
        view = super().view()
        marks = replace(
            view.marks,
            strike=self._strike(),
            flags=self._stage.goal.flags,
            struck=just_taken(self.match),
            aim=self._aiming.view() if self._aiming else None,
        )
        return replace(
            view,
            subtitle=f"Stage {self.sitting.before.stage + 1} of {STEPS}",
            goal=goal_view(self._stage, self.match),
            caption=self._caption(view.caption),
            marks=marks,
            look=self._stage.look,
            is_boss=self._stage.boss is not None,
            corner=Score(self.sitting.run.lives, self.sitting.score),
            powers=tuple(self._slot(number, power) for number, power in enumerate(self._build, 1)),
            actions=(*self._looking_actions(), *self._leaving_actions()),
        )

    def submit(self, cell: Cell) -> None:
        if not self._aiming:
            super().submit(cell)
            return
        self._aiming = self._aiming.after(cell)
        if self._aiming.is_complete:
            self._take(self.sitting.use(self._aiming.power, self._aiming.picked))
        else:
            self._tell(Sound("refuse" if self._aiming.refusal else "choose"))

    def back(self) -> None:
        if self._aiming:
            self._aiming = None
        else:
            super().back()

    def result(self) -> StageResult:
        return StageResult(self._services, self.sitting)

    def _take(self, events: Sequence[Event]) -> None:
        self._aiming = None
        self._refusal = ""
        if any(isinstance(event, Superseded) for event in events):
            self._window.notify("This run has moved on in another window.")
            self._window.arcade()
        else:
            super()._take(events)

    def _choose(self, power: Power) -> None:
        """Choosing the power that is being aimed puts it away."""
        was_aimed = self._aiming is not None and self._aiming.power == power
        self._aiming = None
        self._refusal = ""
        if self.sitting.why_unusable(power):
            self._refusal = self._words_for(power)
        elif not was_aimed:
            self._aiming = Aiming(self.match.position, power)

    def _words_for(self, power: Power) -> str:
        state = self.sitting.why_unusable(power) or recharging_words(self._stage.level.only_own_captures)
        return f"{power.name}: {power.words} {state}"

    def _slot(self, number: int, power: Power) -> PowerSlot:
        choose = partial(self._choose, power)
        action = Action(power.name, power.name, choose, str(number), is_primary=not self.sitting.why_unusable(power))
        has_its_charge = is_charged(self.match, power, self._stage.level.only_own_captures)
        return PowerSlot(power, action, has_its_charge, self._words_for(power))

    def _seat_words(self, seat: int) -> str:
        chain = min(LONGEST_CHAIN, chain_after(self.match, len(self.match.steps)))
        if seat == SEAT and chain > 1:
            return f"Chain x{chain}"
        if seat == BOSS_SEAT and (marked := self._stage.strike(self.match)):
            return f"Strikes in {marked.countdown}"
        return super()._seat_words(seat)

    def _strike(self) -> StrikeView | None:
        marked = self._stage.strike(self.match)
        if not marked:
            return None
        return StrikeView(marked.cells, marked.countdown, marked.strike.is_stopped(self.match.position, marked.cells))

    def _caption(self, advice: Caption) -> Caption:
        if self._aiming:
            return Caption(self._aiming.words, offer=Action("cancel", "Cancel", self.back))
        if self._refusal:
            return Caption(self._refusal)
        if advice.words:
            return advice
        return self._strike_caption() or self._after_a_power() or self._lesson() or Caption(self._stage.small_print)

    def _strike_caption(self) -> Caption | None:
        stage = self._stage
        marked = stage.strike(self.match)
        if not (marked and stage.boss):
            return None
        words = marked.strike.words(stage.boss.name)
        if marked.strike.is_stopped(self.match.position, marked.cells):
            return Caption(f"{words} As things stand, it is stopped.", Tone.ADVICE, picture=Picture.COUNTDOWN)
        return Caption(f"{words} {stage.strike_cost_words}", Tone.WARNING, picture=Picture.COUNTDOWN)

    def _after_a_power(self) -> Caption | None:
        power = next((power for power in self._build if power.name == power_just_used(self.match)), None)
        if not power:
            return None
        only_own = self._stage.level.only_own_captures
        if is_charged(self.match, power, only_own):
            return Caption(f"Now make your move. Your capture has recharged {power.name}.")
        return Caption(f"Now make your move. {power.name} is empty. {recharging_words(only_own)}")

    def _lesson(self) -> Caption | None:
        """Teaches the capture, the power and the chain, until the stage of the player's first capture has ended."""
        match = self.match
        if not self.sitting.teaches_captures:
            return None
        if not match.position.captured[SEAT]:
            return Caption(capture_hint(match.rules), picture=Picture.RULE)
        if self._build and not match.changes:
            use = f"Before a move, you may use a power. Click {self._build[0].name}, or press 1."
            return Caption(f"{use} Your markers capture wherever a power puts them.")
        return Caption("Turns that capture one after another make a chain, which multiplies their points.")
