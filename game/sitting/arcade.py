"""One game of an arcade run."""

from dataclasses import replace

from game.ai import DEFAULT_SECONDS, PLAIN_INSTALL_NODES, Budget
from game.arcade.run import Arcade, Run
from game.arcade.scoring import points_for
from game.arcade.stages import FINAL, Stage
from game.coach.moments import Moment
from game.coach.wording import counted
from game.core.rules import capture_hint, goal_words
from game.players.lineup import character_of
from game.sitting.sitting import Event, Sitting, Superseded
from game.storage.games import SavedGame, new_name
from game.storage.profile import Profile


class ArcadeSitting(Sitting):
    allows_help = False

    def __init__(self, profile: Profile, run: Run, stage: Stage) -> None:
        super().__init__(run.match(stage), Budget(DEFAULT_SECONDS, PLAIN_INSTALL_NODES))  # alike on every computer
        self.run, self.before, self.stage, self.look = replace(run), run, stage, stage.look
        self._profile, self.is_boss = profile, stage == FINAL
        self.awards = run.awards(stage, self.match)

    @property
    def title(self) -> str:
        return self.stage.title

    @property
    def goal(self) -> str:
        stage = self.stage
        if stage.wins > 1:
            return (
                f"Puzzle {self.before.wins + 1} of {stage.wins}: get {goal_words(stage.rules)} in {stage.moves} moves."
            )
        return f"{stage.goal} {capture_hint(stage.rules)}".strip()

    @property
    def lives_and_score(self) -> tuple[int, int]:
        return self.run.lives, self.before.score + sum(award.points for award in self.awards)

    def caption(self, seat: int) -> str:
        if character := character_of(self.match.players[seat]):
            return character.title
        left = self.stage.moves_left(self.match)
        return "" if left is None else f"{counted(left, 'move')} left"

    def _points_for(self, moment: Moment) -> int:
        return points_for(moment) if self.stage.pays_for_moves else 0

    def _changed(self, *events: Event) -> list[Event]:
        self.stage.end_if_due(self.match)
        self.awards, known = self.before.awards(self.stage, self.match), replace(self.run)
        self.run.note(self.stage, self.match)
        store = self._profile.store
        with store.editing(Arcade) as arcade:
            if not arcade.advance(known, self.run):
                return [Superseded()]
            if self.match.is_over and not self.stage.positions:  # only whole games count in the player's record
                self._profile.library.save(new_name(), SavedGame.of(self.match, self.budget.seconds))
        self.is_saved = store.is_saved(store.folder / Arcade.FILE)
        return super()._changed(*events)
