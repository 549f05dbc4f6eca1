"""An arcade stage being played, with the player's powers and the boss's announced strike."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.activity.activity import Services, Sound
from game.activity.aiming import Aiming
from game.activity.game import LocalGame
from game.activity.stage_result import StageResult
from game.activity.view import Action, Caption, Picture, PowerSlot, Score, TableView
from game.arcade.bosses import announced_strike
from game.arcade.parts import LINE_GOALS
from game.arcade.powers import SEAT, Power, captures_to_wake, charges_left, why_unusable
from game.arcade.scoring import LONGEST_CHAIN
from game.coach.wording import counted
from game.core.match import Match
from game.core.position import Change
from game.core.rules import Cell, capture_hint, goal_words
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
        boss = self._stage.boss
        strike = announced_strike(self.match, boss) if boss else None
        marks = replace(
            view.marks,
            announced_strike=tuple(strike.cells) if strike else (),
            struck=tuple(_struck(self.match)),
            aim=self._aiming.view() if self._aiming else None,
        )
        return replace(
            view,
            subtitle=self._goal_words(),
            caption=self._caption(view.caption),
            marks=marks,
            look=self._stage.look,
            is_boss=boss is not None,
            corner=self._score(),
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
            self._tell(Sound("choose" if self._aiming.picked else "refuse"))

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
        was_aimed = self._aiming is not None and self._aiming.power is power
        self._aiming = None
        self._refusal = ""
        if reason := self._why_not(power):
            self._refusal = f"{power.words} {reason}"
        elif not was_aimed:
            self._aiming = Aiming(self.match.position, power)

    def _why_not(self, power: Power) -> str:
        return why_unusable(self.match, self._build, power) if power.charges else "It works by itself."

    def _slot(self, number: int, power: Power) -> PowerSlot:
        if not power.charges:
            state = ""
        elif missing := captures_to_wake(self.match, self._build, power):
            state = f"needs {missing}"
        else:
            state = f"x{charges_left(self.match, self._build, power)}"
        choose = partial(self._choose, power)
        return PowerSlot(power, Action(power.name, state, choose, str(number), is_primary=not self._why_not(power)))

    def _score(self) -> Score:
        chain = self.sitting.chain
        note = f"Chain: score again for x{min(LONGEST_CHAIN, chain + 1)}" if chain else ""
        return Score(self.sitting.run.lives, self.sitting.score, note)

    def _goal_words(self) -> str:
        stage = self._stage
        left = stage.turns_left(self.match)
        if left is None:
            return goal_words(self.match.rules)
        if stage.quota:
            by_pairs = f"gather {stage.quota} pairs"
        else:
            by_pairs = "lead or tie in pairs" if stage.twist.shortfall else "lead in pairs"
        by_line = f"get {self.match.rules.line} in a row"
        ways = (by_line, by_pairs) if stage.goal in LINE_GOALS else (by_pairs, by_line)
        turns = "One last turn" if left <= 1 else counted(left, "turn")
        return f"{turns} to {', or '.join(ways)}"

    def _caption(self, advice: Caption) -> Caption:
        if self._aiming:
            return Caption(self._aiming.words, offer=Action("cancel", "Cancel", self.back))
        if self._refusal:
            return Caption(self._refusal)
        if advice.words:
            return advice
        boss = self._stage.boss
        if boss and (strike := announced_strike(self.match, boss)):
            when = "After this turn" if strike.turns == 1 and self.match.awaits_person else "Soon"
            return Caption(f"{when}, {boss.threat}")
        return self._first_stage_tip() or Caption(self._stage.task)

    def _first_stage_tip(self) -> Caption | None:
        """Teaches the capture, and then the power."""
        match = self.match
        if self.sitting.before.stage or not self._turns_taken:
            return None
        if not match.position.captured[SEAT]:
            return Caption(f"{capture_hint(match.rules)} T shows where you can.", picture=Picture.RULE)
        power = next((power for power in self._build if power.charges), None)
        if power and match.awaits_person and not match.changes:
            return Caption(f"{power.name} is your power. {self._why_not(power) or 'It is awake: press its button.'}")
        return None


def _struck(match: Match) -> Iterator[tuple[Cell, int]]:
    """Yields the cells from which a power has just taken another player's marker, each with that player's seat."""
    steps = list(zip(match.steps, match.positions, strict=False))
    for step, before in steps[-match.rules.players - 1 :]:
        if not isinstance(step, Change):
            continue
        moves_a_rival = any(owner not in (None, step.seat) for _, owner in step.cells)
        for cell, _ in step.cells:
            seat = before[cell]
            if seat is not None and seat != step.seat and match.position[cell] is None and not moves_a_rival:
                yield cell, seat
