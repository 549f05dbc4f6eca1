"""A run through the arcade, and the high scores. Both are stored."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import ClassVar

from game.arcade.scoring import Award, for_clearing, for_moves
from game.arcade.stages import FINAL, STAGES, STEPS, Stage, offers
from game.core.match import Match, game_seed
from game.core.outcome import Result
from game.players.lineup import cast
from game.records import text

LIVES = 3
HIGH_SCORES_KEPT = 10
INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


@dataclass
class Run:
    seed: int
    stage: int = 0  # how many have been cleared, and so the step that it is at
    lives: int = LIVES
    score: int = 0
    games: int = 0
    has_drawn: bool = False  # at this step. The first draw or missed puzzle is free.
    record: str = ""  # of the game under way
    # Version 1 has none of these.
    chosen: str = ""  # the title of the stage under way
    wins: int = 0  # in that stage
    tries: int = 0  # games at this step. Earlier steps change nothing, so that a daily run is the same for all.
    day: str = ""  # of a daily run

    def __post_init__(self) -> None:
        if not (
            0 <= self.stage <= STEPS and 0 <= self.lives <= LIVES and 0 <= self.score < 10**9 and 0 <= self.tries < 100
        ):
            raise ValueError("the run is out of range")
        if self.chosen not in ("", *STAGES) or (self.record and (self.is_over or self.match().is_over)):
            raise ValueError("the game under way is over, or of no stage")

    @classmethod
    def daily(cls, day: date) -> "Run":
        return cls(day.toordinal(), day=day.isoformat())

    @property
    def is_over(self) -> bool:
        return self.lives == 0 or self.stage == STEPS

    @property
    def has_begun(self) -> bool:
        return self != Run(self.seed, day=self.day)

    @property
    def offered(self) -> tuple[Stage, ...]:
        """The stage under way, or else those to choose from."""
        if self.chosen:
            return (STAGES[self.chosen],)
        if not self.record:
            return offers(self.seed)[self.stage]
        old = text.read(self.record).match  # a game of version 1 is played out as it began
        names, rank = tuple(who.name for who in old.players[1:]), max(who.rank or 1 for who in old.players)
        if not cast().keys() >= set(names):
            raise ValueError("the game under way has no opponents")
        return (
            Stage("Where you left off", "Game", "meadow", old.rules, names, rank, draw_clears=self.stage == STEPS - 1),
        )

    def is_risky(self, stage: Stage) -> bool:
        return stage in (*offers(self.seed)[self.stage][1:], FINAL)

    def match(self, stage: Stage | None = None) -> Match:
        """The game under way, or else the next one of `stage`."""
        stage = stage or self.offered[0]
        match = stage.match([game_seed(self.seed, 100 * self.stage + tried) for tried in range(self.tries + 1)])
        if not self.record:
            return match
        kept = text.read(self.record).match
        return Match(stage.rules, match.players, match.seed, kept.position.moves, start=kept.start)

    def awards(self, stage: Stage, match: Match) -> list[Award]:
        """What that game has earned so far."""
        is_cleared = match.is_over and stage.is_won_by(match) and self.wins + 1 == stage.wins
        return (for_moves(match) if stage.pays_for_moves else []) + (
            for_clearing(match, self.stage, stage.moves, self.is_risky(stage)) if is_cleared else []
        )

    def note(self, stage: Stage, match: Match) -> None:
        """Take in the game as it stands after a move."""
        self.chosen, self.record = stage.title if stage.title in STAGES else "", text.write(match)
        if not match.is_over:
            return
        self.score += sum(award.points for award in self.awards(stage, match))
        self.record, self.games, self.tries = "", self.games + 1, self.tries + 1
        if stage.is_won_by(match):
            self.wins += 1
            if self.wins == stage.wins:
                self.stage, self.chosen, self.wins, self.tries, self.has_drawn = self.stage + 1, "", 0, 0, False
        elif not self.has_drawn and (match.outcome.result is Result.DRAW or stage.wins > 1):
            self.has_drawn, self.chosen = True, self.chosen if self.wins else ""
        else:
            self.lives, self.chosen, self.wins = self.lives - 1, "", 0


@dataclass
class HighScore:
    initials: str
    score: int
    stages: int
    day: str = ""  # of a daily run


@dataclass
class Arcade:
    FILE: ClassVar = "arcade.json"
    VERSION: ClassVar = 2

    run: Run | None = None
    scores: list[HighScore] = field(default_factory=list)

    def advance(self, before: Run, after: Run | None) -> bool:
        """Replace the run, unless it is no longer `before`: another window has then played on or ended it."""
        is_current = self.run == before or not (before.has_begun or (self.run and self.run.has_begun))
        if is_current:
            self.run = after and replace(after)
        return is_current

    def earns_a_place(self, score: int) -> bool:
        return score > 0 and sum(entry.score >= score for entry in self.scores) < HIGH_SCORES_KEPT

    def enter(self, run: Run, initials: str) -> HighScore:
        entry = HighScore(initials, run.score, run.stage, run.day)
        if self.earns_a_place(run.score):
            self.scores = sorted([*self.scores, entry], key=lambda other: -other.score)[:HIGH_SCORES_KEPT]
        return entry
