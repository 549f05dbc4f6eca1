"""One game of an arcade run."""

from dataclasses import replace

from game.ai import DEFAULT_SECONDS, Budget
from game.arcade.charges import why_unusable
from game.arcade.effects import Picks
from game.arcade.powers import Power, options, why_not_there
from game.arcade.records import Arcade
from game.arcade.run import Run
from game.arcade.scoring import STRIKE_STOPPED, awards, captures
from game.arcade.stages import STAGE_NODES, Stage, is_cleared
from game.arcade.turns import BOSS_SEAT, SEAT
from game.coach.ending import plain_story
from game.coach.moments import Moment
from game.coach.remarks import Reader, Remark, say
from game.core.match import PARRY
from game.core.outcome import Reason
from game.core.position import Change, IllegalMove
from game.sitting.sitting import Event, PowerUsed, Sitting, Superseded
from game.storage.games import SavedGame, new_name
from game.storage.profile import Profile


class ArcadeSitting(Sitting):
    allows_help = False

    def __init__(self, profile: Profile, run: Run, stage: Stage) -> None:
        super().__init__(run.match(stage), Budget(DEFAULT_SECONDS, STAGE_NODES))
        self.before = run  # as it stood when the stage was taken up
        self.run = replace(run)
        self.stage = stage
        self._profile = profile
        self.teaches_captures = not profile.store.get(Arcade).has_captured
        self.awards = awards(stage, run.stage, self.match, run.lives)
        if not run.record:
            self._changed()  # The door is stored at once, so that no board can be looked at and then declined.

    @property
    def title(self) -> str:
        return self.stage.title

    @property
    def score(self) -> int:
        return self.before.score + sum(award.points for award in self.awards)

    @property
    def story(self) -> Remark:
        """Says more than the record could, since the stage's goal is known here."""
        match = self.match
        goal = self.stage.goal
        if match.outcome.reason is not Reason.STAGE or self.stage.turns is None:
            return plain_story(match)
        if is_cleared(match):
            return say(f"{goal.words}: done.")
        progress = f"at {goal.progress(match)} of {goal.needed}"
        if match.position.is_over:
            return say(f"The board is full, {progress}.")
        if lost_turns := self.stage.turns - match.moves_by(SEAT):
            return say(f"The turns ran out, {progress}. Strikes took {lost_turns} of them.")
        return say(f"The turns ran out, {progress}.")

    def caption(self, seat: int) -> str:
        return "Boss" if self.stage.boss and seat == BOSS_SEAT else ""

    def why_unusable(self, power: Power) -> str:
        return why_unusable(self.match, power, self.stage.level.only_own_captures)

    def use(self, power: Power, picks: Picks) -> list[Event]:
        """Raises IllegalMove, and changes nothing, unless the power can be used there now."""
        if power not in self.before.powers:
            raise IllegalMove("It is not yours.")
        position = self.match.position
        if fault := self.why_unusable(power):
            raise IllegalMove(fault)
        if picks not in options(position, power):
            raise IllegalMove(why_not_there(position, power, picks[: len(power.targets)]) or "It needs other cells.")
        change = options(position, power)[picks]
        self.match.change(change)
        points = self._latest_points()
        return self._changed(PowerUsed(change, position, f"+{points}" if points else ""))

    def _points_for(self, moment: Moment) -> int:
        return self._latest_points()

    def _latest_points(self) -> int:
        return sum(capture.points for capture in captures(self.match) if capture.number == len(self.match.steps) - 1)

    def _changed(self, *events: Event) -> list[Event]:
        match = self.match
        known = replace(self.run)
        changes_made = len(match.changes)
        self.stage.settle(match)
        self.awards = awards(self.stage, self.before.stage, match, self.before.lives)
        self.run.note(self.stage, match, Reader.of(match).words(self.story.without_cells()) if match.is_over else "")
        store = self._profile.store
        with store.editing(Arcade) as arcade:
            if not arcade.advance(known, self.run):
                return [Superseded()]
            arcade.has_captured = arcade.has_captured or any(captures(match))
            if match.is_over:
                self._profile.library.save(new_name(), SavedGame.of(match, self.budget.seconds))
        self.is_saved = store.is_saved(store.folder / Arcade.FILE)
        falls = map(self._fall, match.changes[changes_made:])
        return super()._changed(*events, *falls)

    def _fall(self, change: Change) -> PowerUsed:
        note = f"+{STRIKE_STOPPED}" if change.name == PARRY else f"-{self.stage.level.strike_cost} turns"
        return PowerUsed(change, self.match.positions[-2], note)
