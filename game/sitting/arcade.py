"""One game of an arcade run."""

from dataclasses import replace

from game.ai import DEFAULT_SECONDS, Budget
from game.arcade.bosses import BOSS_SEAT
from game.arcade.effects import Picks
from game.arcade.powers import SEAT, Power, options, why_unusable
from game.arcade.records import Arcade
from game.arcade.run import Run
from game.arcade.scoring import awards, scored_moves
from game.arcade.stages import STAGE_NODES, Stage, is_cleared, leading_rival
from game.coach.ending import plain_story
from game.coach.moments import Moment
from game.coach.remarks import Reader, Remark, say
from game.coach.wording import counted
from game.core.outcome import Reason
from game.core.position import IllegalMove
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
        self._count()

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
        quota = self.stage.quota
        if match.outcome.reason is not Reason.STAGE or not match.rules.captures:
            return plain_story(match)
        rival = leading_rival(match.position)
        mine = match.position.captured[SEAT]
        theirs = match.position.captured[rival]
        if quota and is_cleared(match):
            return say(f"You gathered the {quota} pairs that you needed.")
        if quota:
            return say(f"{self._why_it_ended()} You had {mine} of the {quota} pairs that you needed.")
        words = f"{self._why_it_ended()} You had {counted(mine, 'pair')}, and {{rival}} had {theirs}."
        if mine == theirs and not is_cleared(match):
            words += " A tie is not enough."
        return say(words, rival=rival)

    def _why_it_ended(self) -> str:
        if self.match.position.is_over:
            return "The board is full."
        return "You ran away with it." if self.stage.turns_left(self.match) else "The turns ran out."

    def caption(self, seat: int) -> str:
        return "Boss" if self.stage.boss and seat == BOSS_SEAT else ""

    def use(self, power: Power, picks: Picks) -> list[Event]:
        """Raises IllegalMove, and changes nothing, unless the power can be used there now."""
        fault = (
            why_unusable(self.match, self.before.powers, power) if power in self.before.powers else "it is not yours"
        )
        if fault or picks not in options(self.match.position, power):
            raise IllegalMove(fault or "it cannot be used there")
        change = options(self.match.position, power)[picks]
        self.match.change(change)
        return self._changed(PowerUsed(change))

    def _count(self) -> None:
        self.awards = awards(self.stage, self.before.stage, self.match, self.before.lives)
        self.chain = next((move.chain for move in reversed(list(scored_moves(self.match)))), 0)

    def _points_for(self, moment: Moment) -> int:
        scored = list(scored_moves(self.match))[-1:] if moment.move.seat == SEAT else []
        return sum(move.points * move.chain for move in scored)

    def _changed(self, *events: Event) -> list[Event]:
        match = self.match
        known = replace(self.run)
        made = len(self.match.changes)
        self.stage.settle(match, self.before.powers)
        self._count()
        self.run.note(self.stage, match, Reader.of(match).words(self.story.without_cells()) if match.is_over else "")
        store = self._profile.store
        with store.editing(Arcade) as arcade:
            if not arcade.advance(known, self.run):
                return [Superseded()]
            if match.is_over:
                self._profile.library.save(new_name(), SavedGame.of(match, self.budget.seconds))
        self.is_saved = store.is_saved(store.folder / Arcade.FILE)
        changes = map(PowerUsed, match.changes[made:])
        return super()._changed(*events, *changes)
