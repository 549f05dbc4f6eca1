"""A run through the arcade, as it is stored. Its lists are replaced and never changed, since copies share them."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date

from game.arcade.bosses import Boss, bosses_of
from game.arcade.doors import offers
from game.arcade.goals import Goal
from game.arcade.levels import HARDEST_LEVEL
from game.arcade.powers import POWERS, SLOTS, Power
from game.arcade.scoring import Award, awards, captures
from game.arcade.stages import ACT_STEPS, STEPS, Stage, is_cleared, stage_around
from game.arcade.strikes import parries
from game.arcade.unlocks import ALL_FEATS, FEAT_CHAIN, FEAT_PARRIES, FEAT_SCORE, FIRST_KIT, kits, locked_powers
from game.core.match import Match
from game.records import text

LIVES = 3
POWERS_OFFERED = 3  # after a cleared stage
SCORE_LIMIT = 10**9  # No run comes near it, so such a score is damage.


@dataclass
class Visit:
    """A stage that has been played. One from an earlier release does not name its goal."""

    title: str
    is_cleared: bool
    story: str = ""  # how it ended
    goal: str = ""

    def __post_init__(self) -> None:
        if self.goal and self.goal not in {kind.NAME for kind in Goal.__subclasses__()}:
            raise ValueError("a stage has a goal that there is not")


@dataclass
class BestMove:
    record: str
    number: int  # of the steps before it
    points: int

    def __post_init__(self) -> None:
        if not 0 <= self.number < len(text.read(self.record).match.steps):
            raise ValueError("the best move is not in its game")


@dataclass
class Run:
    seed: int
    stage: int = 0  # how many have been cleared, and so the step that it is at
    lives: int = LIVES
    score: int = 0
    points: dict[str, int] = field(default_factory=dict)  # the score, by what has earned it
    parries: int = 0
    games: int = 0
    record: str = ""  # of the game under way
    tries: int = 0  # games at this step. Earlier steps change nothing, so that a daily run is the same for all.
    day: str = ""  # of a daily run
    choice: int | None = None  # which of the stages on offer is under way, if one of them is
    build: list[str] = field(default_factory=lambda: [FIRST_KIT])  # each power's name, once for each level
    picks: int = 0  # of a power or a heart. One is due for each stage that was cleared.
    level: int = 0
    known: list[str] = field(default_factory=list)  # the feats of earlier runs, whose powers can be offered
    feats: list[str] = field(default_factory=list)  # of this one
    path: list[Visit] = field(default_factory=list)
    best: BestMove | None = None
    is_scored: bool = True  # only the first try at a daily run is
    old_stages: int | None = None  # those that it cleared, if its score belongs in the table of older scores
    is_given_up: bool = False

    def __post_init__(self) -> None:
        in_range = (
            -SLOTS <= self.picks <= self.stage <= STEPS,  # A migrated run may be owed a pick for each slot.
            self.stage >= 0,
            0 <= self.lives <= LIVES,
            0 <= self.score < SCORE_LIMIT,
            0 <= self.level <= HARDEST_LEVEL,
            self.tries >= 0,
        )
        if not all(in_range):
            raise ValueError("the run is out of range")
        levels = Counter(self.build)
        are_powers = all(name in POWERS and level <= len(POWERS[name].levels) for name, level in levels.items())
        if len(levels) > SLOTS or not are_powers:
            raise ValueError("the run has powers that there are not")
        if self.record and (self.is_over or self.match().is_over):
            raise ValueError("the game under way is over")

    @classmethod
    def daily(cls, day: date, is_scored: bool) -> "Run":
        """A daily run offers every power, so that it is the same for everybody."""
        every_kit = kits(ALL_FEATS)
        kit = every_kit[day.toordinal() % len(every_kit)]
        return cls(day.toordinal(), day=day.isoformat(), build=[kit], known=list(ALL_FEATS), is_scored=is_scored)

    @property
    def is_over(self) -> bool:
        return self.lives == 0 or self.stage == STEPS

    @property
    def has_begun(self) -> bool:
        return bool(self.games or self.record or self.stage or self.is_over)

    @property
    def powers(self) -> list[Power]:
        return [replace(POWERS[name], level=level) for name, level in Counter(self.build).items()]

    @property
    def bosses(self) -> tuple[Boss, ...]:
        """The boss of each act."""
        return bosses_of(self.seed)

    @property
    def awards(self) -> list[Award]:
        """The score, item by item."""
        return [Award(label, points) for label, points in self.points.items()]

    @property
    def offered(self) -> tuple[Stage, ...]:
        """The stage under way, or else those to choose from."""
        stages = offers(self.seed, self.stage, self.tries, self.level)
        if not self.record:
            return stages
        if self.choice is None:
            return (stage_around(text.read(self.record).match),)
        return (stages[self.choice % len(stages)],)

    def match(self, stage: Stage | None = None) -> Match:
        """Returns the game under way, or else a new one of `stage`. Its players, seed and title are the stage's."""
        fresh = (stage or self.offered[0]).match()
        if not self.record:
            return fresh
        resumed = text.read(self.record).match
        resumed.players = fresh.players
        resumed.seed = fresh.seed
        resumed.stage = fresh.stage
        return resumed

    def note(self, stage: Stage, match: Match, story: str = "") -> None:
        """Takes in the game as it stands after a step. The `story` says how it ended, if it has."""
        if not self.record:
            self.choice = self.offered.index(stage)
        self.record = text.write(match)
        if match.is_over:
            self._end_game(stage, match, story)

    def _end_game(self, stage: Stage, match: Match, story: str) -> None:
        for award in awards(stage, self.stage, match, self.lives):
            self.score += award.points
            self.points = self.points | {award.label: self.points.get(award.label, 0) + award.points}
        self.parries += parries(match)
        self._note_captures(match)
        self.record = ""
        self.choice = None
        self.games += 1
        self.path = [*self.path, Visit(stage.title, is_cleared(match), story, stage.goal.NAME)]
        if is_cleared(match):
            self.stage += 1
            self.tries = 0
        else:
            self.lives -= 1
            self.tries += 1
        self._achieve("act 1", self.stage >= ACT_STEPS)
        self._achieve("act 2", self.stage >= 2 * ACT_STEPS)
        self._achieve("parries", self.parries >= FEAT_PARRIES)
        self._achieve("score", self.score >= FEAT_SCORE)

    def _note_captures(self, match: Match) -> None:
        for capture in captures(match):
            if capture.points > (self.best.points if self.best else 0):
                self.best = BestMove(self.record, capture.number, capture.points)
            self._achieve("chain", capture.chain >= FEAT_CHAIN)
            self._achieve("double", capture.pairs > 1)

    def _achieve(self, feat: str, is_done: bool) -> None:
        if is_done and feat not in self.feats:
            self.feats = [*self.feats, feat]

    @property
    def rewards(self) -> list[Power]:
        """Returns the powers to choose from, if a choice is due, each at the level that it would then have.

        All powers are shuffled before any is left out, so that runs with one seed get offers as alike as can be.
        """
        if self.picks == self.stage or self.is_over:
            return []
        shuffled = random.Random(f"{self.seed}/rewards/{self.picks}").sample(list(POWERS), len(POWERS))
        return list(filter(None, map(self._offer_of, shuffled)))[:POWERS_OFFERED]

    def _offer_of(self, name: str) -> Power | None:
        held = {power.name: power for power in self.powers}
        if name in held:
            return held[name].stronger
        return POWERS[name] if len(held) < SLOTS and name not in locked_powers(self.known) else None

    @property
    def can_take_a_heart(self) -> bool:
        return self.lives < LIVES

    def pick(self, power: Power | None) -> None:
        """Takes a power, or else a lost heart back."""
        self.picks += 1
        if power:
            self.build = [*self.build, power.name]
        else:
            self.lives = min(LIVES, self.lives + 1)
