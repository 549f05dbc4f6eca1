"""A run up the ladder, and the high scores. Both are stored."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from game.arcade.ladder import STAGES
from game.arcade.scoring import awards
from game.core.match import Match
from game.core.outcome import Result
from game.records import text

LIVES = 3
HIGH_SCORES_KEPT = 10
INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


@dataclass
class Run:
    seed: int
    stage: int = 0  # how many have been cleared
    lives: int = LIVES
    score: int = 0
    games: int = 0
    has_drawn: bool = False  # on this stage. Only the first draw is free, or draws could be farmed for points.
    record: str = ""  # of the game under way

    def __post_init__(self) -> None:
        if not (0 <= self.stage <= len(STAGES) and 0 <= self.lives <= LIVES and 0 <= self.score < 10**9):
            raise ValueError("the run is out of range")
        if self.record and (self.is_over or self.match().is_over):
            raise ValueError("the game under way is over")

    @property
    def is_over(self) -> bool:
        return self.lives == 0 or self.stage == len(STAGES)

    def match(self) -> Match:
        """The game under way, or the next one."""
        stage = STAGES[self.stage]
        moves = text.read(self.record).match.position.moves if self.record else ()
        return Match(stage.rules, stage.players, self.seed + self.games, moves)

    def note(self, match: Match) -> None:
        """Take in the game as it stands after a move."""
        self.record = "" if match.is_over else text.write(match)
        if not match.is_over:
            return
        self.games += 1
        self.score += sum(award.points for award in awards(match, self.stage))
        if STAGES[self.stage].is_cleared_by(match):
            self.stage, self.has_drawn = self.stage + 1, False
        elif match.outcome.result is Result.DRAW and not self.has_drawn:
            self.has_drawn = True
        else:
            self.lives -= 1


@dataclass
class HighScore:
    initials: str
    score: int
    stages: int


@dataclass
class Arcade:
    FILE: ClassVar = "arcade.json"
    VERSION: ClassVar = 1

    run: Run | None = None
    scores: list[HighScore] = field(default_factory=list)

    def advance(self, before: Run, after: Run | None) -> bool:
        """Replace the run, unless it is no longer `before`: another window has then played on or ended it."""
        is_current = self.run == before or (self.run is None and before == Run(before.seed))
        if is_current:
            self.run = after and replace(after)
        return is_current

    def earns_a_place(self, score: int) -> bool:
        return score > 0 and sum(entry.score >= score for entry in self.scores) < HIGH_SCORES_KEPT

    def enter(self, run: Run, initials: str) -> HighScore:
        entry = HighScore(initials, run.score, run.stage)
        if self.earns_a_place(run.score):
            self.scores = sorted([*self.scores, entry], key=lambda other: -other.score)[:HIGH_SCORES_KEPT]
        return entry
