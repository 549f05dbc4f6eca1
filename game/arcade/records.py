"""What the arcade keeps between runs: the run under way, the high scores, and what has been unlocked."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import ClassVar

from game.arcade import migration
from game.arcade.powers import POWERS
from game.arcade.run import HARDEST_LEVEL, KITS, Run

HIGH_SCORES_KEPT = 10
DAYS_KEPT = 400
INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


@dataclass
class HighScore:
    initials: str
    score: int
    stages: int
    day: str = ""  # of a daily run
    level: int = 0


@dataclass
class Arcade:
    FILE: ClassVar = "arcade.json"
    VERSION: ClassVar = 4
    migrated: ClassVar = staticmethod(migration.migrated)

    run: Run | None = None
    scores: list[HighScore] = field(default_factory=list)  # from before the powers
    high_scores: list[HighScore] = field(default_factory=list)
    feats: list[str] = field(default_factory=list)
    level: int = 0  # the hardest that is open
    days_tried: list[str] = field(default_factory=list)

    @property
    def kits(self) -> list[str]:
        return [name for name, feat in KITS.items() if feat in ("", *self.feats)]

    def has_tried(self, day: str) -> bool:
        return day in self.days_tried or any(entry.day == day for entry in self.scores)

    def new_run(self, seed: int) -> Run:
        return Run(seed, known=self.feats, level=self.level)

    def daily_run(self, day: date) -> Run:
        return Run.daily(day, is_scored=not self.has_tried(day.isoformat()))

    def advance(self, before: Run, after: Run | None) -> bool:
        """Replaces the run, unless it is no longer `before`: another window has then played on or ended it."""
        if self.run != before and not self._can_begin(before):
            return False
        self.run = after and replace(after)
        if after and after.day and after.day not in self.days_tried:
            self.days_tried = [*self.days_tried, after.day][-DAYS_KEPT:]
        return True

    def _can_begin(self, run: Run) -> bool:
        """Whether a run is new, replaces none that is under way, and would not score a day for a second time."""
        if run.has_begun or (self.run and self.run.has_begun):
            return False
        return not (run.day and run.is_scored and self.has_tried(run.day))

    def table_for(self, run: Run) -> list[HighScore]:
        return self.high_scores if run.old_stages is None else self.scores

    def is_high_score(self, run: Run) -> bool:
        better = sum(entry.score >= run.score for entry in self.table_for(run))
        return run.is_scored and run.score > 0 and better < HIGH_SCORES_KEPT

    def unlocks(self, run: Run) -> list[str]:
        """Says what the run adds to later ones."""
        new_feats = [feat for feat in run.feats if feat not in self.feats]
        unlocked = [f"the power {power.name}" for power in POWERS.values() if power.unlock in new_feats]
        unlocked += [f"a start with {name}" for name, feat in KITS.items() if feat in new_feats]
        level = self._level_after(run)
        if level > self.level:
            unlocked.append(f"stronger opponents at level {level + 1}")
        return unlocked

    def _level_after(self, run: Run) -> int:
        if "win" not in run.feats:
            return self.level
        return max(self.level, min(HARDEST_LEVEL, run.level + 1))

    def enter(self, run: Run, initials: str) -> HighScore:
        """Takes in a run that has ended: its score, its feats and the level that it opens."""
        entry = HighScore(initials, run.score, run.old_stages or run.stage, run.day, run.level)
        if self.is_high_score(run):
            table = self.table_for(run)
            table.append(entry)
            table.sort(key=lambda other: -other.score)
            del table[HIGH_SCORES_KEPT:]
        self.level = self._level_after(run)
        self.feats = sorted({*self.feats, *run.feats})
        return entry
