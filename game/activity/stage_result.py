"""The result of an arcade stage, and what it has earned."""

from dataclasses import replace

from game.activity.result import GameResult
from game.activity.view import Action, GoalView, Score, TableView
from game.arcade.stages import STEPS, Stage, is_cleared
from game.arcade.turns import just_taken
from game.coach.remarks import Remark
from game.core.match import Match
from game.core.outcome import Reason
from game.sitting.arcade import ArcadeSitting


def goal_view(stage: Stage, match: Match) -> GoalView:
    goal = stage.goal
    turns_left = stage.turns_left(match)
    return GoalView(goal.words, goal.picture, goal.progress(match), goal.needed, turns_left, stage.small_print)


class StageResult(GameResult):
    sitting: ArcadeSitting

    def view(self) -> TableView:
        sitting = self.sitting
        view = super().view()
        return replace(
            view,
            subtitle=f"Stage {sitting.before.stage + 1} of {STEPS}",
            headline=self._headline(),
            goal=goal_view(sitting.stage, self.match),
            marks=replace(view.marks, flags=sitting.stage.goal.flags, struck=just_taken(self.match)),
            look=sitting.stage.look,
            is_boss=sitting.stage.boss is not None,
            has_chatter=False,  # The awards take the room of the players' words.
            corner=Score(sitting.run.lives, sitting.score, awards=tuple(sitting.awards)),
        )

    def _headline(self) -> str:
        if not is_cleared(self.match):
            return "You lose a heart" if self.sitting.run.lives else "No hearts left"
        boss = self.sitting.stage.boss
        return f"{boss.name} is beaten!" if boss else "Stage cleared!"

    def _story(self) -> Remark | None:
        """The review does not know the stage's goal."""
        return self.sitting.story if self.match.outcome.reason is Reason.STAGE else super()._story()

    def _onward(self) -> Action:
        return Action("onward", "Go on", self._window.arcade, is_primary=True)
