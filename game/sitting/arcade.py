"""One game of an arcade run."""

from dataclasses import replace

from game.ai.budget import DEFAULT_SECONDS, PLAIN_INSTALL_NODES, Budget
from game.arcade.ladder import STAGES
from game.arcade.run import Arcade, Run
from game.arcade.scoring import awards, points_for
from game.coach.moments import Moment
from game.players.lineup import character_of
from game.sitting.sitting import Event, Sitting, Superseded
from game.storage.games import SavedGame, new_name
from game.storage.profile import Profile


class ArcadeSitting(Sitting):
    allows_help = False

    def __init__(self, profile: Profile, run: Run) -> None:
        super().__init__(run.match(), Budget(DEFAULT_SECONDS, PLAIN_INSTALL_NODES))  # the same ladder on every computer
        self.run = replace(run)
        self.before = run
        self._stage = STAGES[run.stage]
        self.look = self._stage.look
        self._profile = profile
        self._score = self._score_so_far()

    @property
    def title(self) -> str:
        return f"Stage {self.before.stage + 1}"

    @property
    def goal(self) -> str:
        return f"{self._stage.goal} Forks and blocks earn points."

    @property
    def lives_and_score(self) -> tuple[int, int]:
        return self.run.lives, self._score

    def caption(self, seat: int) -> str:
        character = character_of(self.match.players[seat])
        return character.title if character else ""

    def _points_for(self, moment: Moment) -> int:
        return points_for(moment)

    def _score_so_far(self) -> int:
        return self.before.score + sum(award.points for award in awards(self.match, self.before.stage))

    def _changed(self, *events: Event) -> list[Event]:
        self._score, known = self._score_so_far(), replace(self.run)
        self.run.note(self.match)
        with self._profile.store.editing(Arcade) as arcade:
            is_current = arcade.advance(known, self.run)
        if not is_current:
            return [Superseded()]
        self.is_saved = self._profile.store.is_saved(Arcade)
        if self.match.is_over:
            self._profile.library.save(new_name(), SavedGame.of(self.match, self.budget.seconds))
        return super()._changed(*events)
