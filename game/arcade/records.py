"""What the arcade keeps between runs: the run under way, the high scores, and what has been unlocked."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import ClassVar

from game.arcade import migration
from game.arcade.levels import HARDEST_LEVEL
from game.arcade.run import Run
from game.arcade.stages import STEPS
from game.arcade.unlocks import FIRST_KIT, UNLOCKS, Unlock, kits, level_unlock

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
    VERSION: ClassVar = 5
    migrated: ClassVar = staticmethod(migration.migrated)

    run: Run | None = None
    scores: list[HighScore] = field(default_factory=list)  # from before the powers
    high_scores: list[HighScore] = field(default_factory=list)
    feats: list[str] = field(default_factory=list)  # those that have unlocked something
    level: int = 0  # the hardest that is open
    days_tried: list[str] = field(default_factory=list)
    initials: str = "AAA"  # of the latest high score
    kit: str = FIRST_KIT  # of the latest run that was not a day's
    has_captured: bool = False  # and so needs no lesson on it

    def __post_init__(self) -> None:
        if len(self.initials) != len(Arcade.initials) or not set(self.initials) <= set(INITIALS):
            raise ValueError("the initials are not three letters")

    @property
    def kits(self) -> list[str]:
        return kits(self.feats)

    def has_tried(self, day: str) -> bool:
        return day in self.days_tried or any(entry.day == day for entry in self.scores)

    def new_run(self, seed: int) -> Run:
        kit = self.kit if self.kit in self.kits else FIRST_KIT
        return Run(seed, build=[kit], known=self.feats, level=self.level)

    def daily_run(self, day: date) -> Run:
        return Run.daily(day, is_scored=not self.has_tried(day.isoformat()))

    def advance(self, before: Run, after: Run | None) -> bool:
        """Replaces the run, unless it is no longer `before`: another window has then played on or ended it."""
        if self.run != before and not self._can_begin(before):
            return False
        self.run = after and replace(after)
        if not (before.has_begun or before.day):
            self.kit = before.build[0]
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

    def unlocked_by(self, run: Run) -> Unlock | None:
        """Returns the one thing that a run adds to later ones: the level that its win opens, or else a feat's."""
        if run.stage == STEPS and self.level <= run.level < HARDEST_LEVEL:
            return level_unlock(run.level + 1)
        return next((unlock for unlock in self._locked() if unlock.feat in run.feats), None)

    def next_unlock(self, run: Run) -> Unlock | None:
        """Returns what to play for after that run: a feat's unlock, or else the next level."""
        unlocked = self.unlocked_by(run)
        levels = map(level_unlock, range(self.level + 1, HARDEST_LEVEL + 1))
        found = next((unlock for unlock in (*self._locked(), *levels) if unlock != unlocked), None)
        if found and found.feat in run.feats:
            return found._replace(task=f"{found.task} You did, but a run unlocks only one thing.")
        return found

    def _locked(self) -> list[Unlock]:
        return [unlock for unlock in UNLOCKS if unlock.feat not in self.feats]

    def enter(self, run: Run, initials: str) -> HighScore:
        """Takes in a run that has ended: its score, and what it unlocks."""
        entry = HighScore(initials, run.score, run.old_stages or run.stage, run.day, run.level)
        if self.is_high_score(run):
            table = self.table_for(run)
            table.append(entry)
            table.sort(key=lambda other: -other.score)
            del table[HIGH_SCORES_KEPT:]
            self.initials = initials
        unlocked = self.unlocked_by(run)
        if unlocked and unlocked.feat:
            self.feats = [*self.feats, unlocked.feat]
        elif unlocked:
            self.level = unlocked.level
        return entry
