"""A stage: a board, a goal and some turns in which to meet it."""

from dataclasses import dataclass

from game.arcade.bosses import Boss
from game.arcade.goals import Goal, Line
from game.arcade.levels import LEVELS, Level
from game.arcade.strikes import MarkedStrike, fall, marked_strike, strikes_landed
from game.arcade.turns import SEAT
from game.core.match import Match
from game.core.player import YOU
from game.core.position import Position
from game.core.rules import Rules, goal_words
from game.players.lineup import at_rank, cast

ACTS = 3
ACT_STEPS = 3  # The last step of each act is a boss.
STEPS = ACTS * ACT_STEPS
USUAL_OPPONENTS = ("Vix", "Hoot")  # for an older game that does not name its own
STAGE_NODES = 3000  # for an opponent's move, so that a run is the same on every computer


@dataclass(frozen=True, kw_only=True)
class Stage:
    title: str
    look: str  # in assets/looks.json
    start: Position
    opponents: tuple[str, ...]  # characters of the roster
    rank: int
    goal: Goal
    turns: int | None  # Only a game from an earlier release has no limit.
    seed: int = 0
    boss: Boss | None = None
    level: Level = LEVELS[0]

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def standing_rule(self) -> str:
        """A game from an earlier release can be won by pairs too."""
        rules = self.rules
        if rules.no_first_lines:
            return f"{rules.line} in a row wins for an opponent, but not for you."
        win = f"{rules.line} in a row" if rules.needs_a_goal else goal_words(rules)
        return f"Whoever gets {win} first wins."

    @property
    def small_print(self) -> str:
        return f"{self.goal.NOTE} {self.standing_rule}"

    @property
    def strike_cost_words(self) -> str:
        return f"Stop it, or lose {self.level.strike_cost} turns."

    def match(self) -> Match:
        opponents = [at_rank(cast()[name], self.rank) for name in self.opponents]
        match = Match(self.rules, [YOU, *opponents], self.seed, start=self.start)
        match.stage = self.title
        return match

    def turns_left(self, match: Match) -> int | None:
        """Counts the moves that the player may still make. It is None if there is no limit."""
        if self.turns is None:
            return None
        return max(0, self.turns - match.moves_by(SEAT) - self.level.strike_cost * strikes_landed(match))

    def strike(self, match: Match) -> MarkedStrike | None:
        """Returns the strike that is marked. None is marked that the turns would not leave the time to fall."""
        if not self.boss or match.is_over:
            return None
        marked = marked_strike(match, self.boss.strikes)
        return marked if marked and marked.countdown <= (self.turns_left(match) or 0) else None

    def settle(self, match: Match) -> None:
        """Lets a strike fall if it is due, and ends a stage that is cleared or failed. Call it after each step."""
        marked = self.strike(match)
        if marked and marked.countdown == 0 and not self._is_met(match):
            match.change(fall(match.position, marked))
        if match.outcome.winner is not None:
            return
        is_draw_held = match.is_over and self.turns is None
        if self._is_met(match) or is_draw_held:
            match.end_stage(SEAT)
        elif match.is_over or self.turns_left(match) == 0:
            match.end_stage(leading_rival(match.position))

    def _is_met(self, match: Match) -> bool:
        return self.goal.progress(match) >= self.goal.needed


def leading_rival(position: Position) -> int:
    """Returns the opponent with the most pairs, or the first of those who tie."""
    rivals = (seat for seat in range(position.rules.players) if seat != SEAT)
    return max(rivals, key=lambda seat: position.captured[seat])


def is_cleared(match: Match) -> bool:
    return match.outcome.winner == SEAT


def stage_around(match: Match) -> Stage:
    """Makes a stage of a game that an earlier release began. It keeps its own rules, and a draw clears it."""
    opponents = tuple(player.name for player in match.players[1:])
    if not cast().keys() >= set(opponents):
        opponents = USUAL_OPPONENTS[: len(opponents)]
    return Stage(
        title="Where you left off",
        look="meadow",
        start=match.start,
        opponents=opponents,
        rank=max(player.rank or 1 for player in match.players),
        goal=Line(match.rules.line),
        turns=None,
    )
