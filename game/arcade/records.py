"""What the arcade keeps between runs: the run under way, the high scores, and what has been unlocked."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from game.arcade.powers import powers
from game.arcade.run import HARDEST_LEVEL, KITS, OLD_STEPS, Run
from game.arcade.stages import STEPS

HIGH_SCORES_KEPT, DAYS_KEPT = 10, 400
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
    VERSION: ClassVar = 4  # 3 adds the last four fields and a run's powers; 4 has records that name their stage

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

    def advance(self, before: Run, after: Run | None) -> bool:
        """Replace the run, unless it is no longer `before`: another window has then played on or ended it."""
        is_repeat = before.is_scored and not before.has_begun and bool(before.day) and self.has_tried(before.day)
        is_current = self.run == before or not (before.has_begun or is_repeat or (self.run and self.run.has_begun))
        if is_current:
            self.run = after and replace(after)
            if after and after.day and after.day not in self.days_tried:
                self.days_tried = [*self.days_tried, after.day][-DAYS_KEPT:]
        return is_current

    def table_for(self, run: Run) -> list[HighScore]:
        return self.scores if run.is_old else self.high_scores

    def earns_a_place(self, run: Run) -> bool:
        better = sum(entry.score >= run.score for entry in self.table_for(run))
        return run.is_scored and run.score > 0 and better < HIGH_SCORES_KEPT

    def unlocks(self, run: Run) -> list[str]:
        """What the run adds to later ones, in words."""
        new = [feat for feat in run.feats if feat not in self.feats]
        return [
            *(f"the power {power.name}" for power in powers().values() if power.unlock in new),
            *(f"a start with {name}" for name, feat in KITS.items() if feat in new),
            *(
                [f"stronger opponents at level {self._level_after(run) + 1}"]
                if self._level_after(run) > self.level
                else []
            ),
        ]

    def _level_after(self, run: Run) -> int:
        return max(self.level, min(HARDEST_LEVEL, run.level + 1) if "win" in run.feats else 0)

    def enter(self, run: Run, initials: str) -> HighScore:
        stages = -(-run.stage * OLD_STEPS // STEPS) if run.is_old else run.stage
        entry, table = HighScore(initials, run.score, stages, run.day, run.level), self.table_for(run)
        if self.earns_a_place(run):
            table[:] = sorted([*table, entry], key=lambda other: -other.score)[:HIGH_SCORES_KEPT]
        self.level, self.feats = self._level_after(run), sorted({*self.feats, *run.feats})
        return entry
