"""A run through the arcade, as it is stored. Its lists are replaced and never changed, since copies share them."""

import random
from dataclasses import dataclass, field
from datetime import date

from game.arcade.powers import POWERS, SLOTS, Passive, Power, amount_of
from game.arcade.scoring import awards, scored_moves
from game.arcade.stages import ACT_STEPS, STEPS, Stage, is_cleared, offers, stage_around
from game.core.match import Match
from game.records import text

LIVES = 3
HARDEST_LEVEL = 3  # Levels count from 0, and each adds one to the opponents' rank.
POWERS_OFFERED = 3  # after a cleared stage
PASS_POINTS = 200  # for taking none of them
SCORE_LIMIT = 10**9  # No run comes near it, so such a score is damage.
FIRST_KIT = "Glide"
# The powers with which a run can start, each with the feat that unlocks it.
KITS = {FIRST_KIT: "", "Lasso": "act 1", "Swap": "act 2", "Momentum": "win"}
FEATS = {
    "double": "Capture two pairs at once",
    "chain": "Make a chain of four",
    "act 1": "Beat the first boss",
    "act 2": "Beat the second boss",
    "win": "Win a run",
}
FEAT_CHAIN = 4


@dataclass
class Visit:
    """A stage that has been played."""

    title: str
    is_cleared: bool
    is_risky: bool = False  # or a boss
    story: str = ""  # how it ended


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
    games: int = 0
    record: str = ""  # of the game under way
    tries: int = 0  # games at this step. Earlier steps change nothing, so that a daily run is the same for all.
    day: str = ""  # of a daily run
    choice: int | None = None  # which of the stages on offer is under way, if one of them is
    build: list[str] = field(default_factory=lambda: [FIRST_KIT])  # the names of its powers
    picks: int = 0  # of a power, made or passed over. One is due for each stage that was cleared.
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
            0 <= self.picks <= self.stage <= STEPS,
            0 <= self.lives <= LIVES,
            0 <= self.score < SCORE_LIMIT,
            0 <= self.level <= HARDEST_LEVEL,
            self.tries >= 0,
        )
        if not all(in_range):
            raise ValueError("the run is out of range")
        if len(self.build) > SLOTS or not POWERS.keys() >= set(self.build):
            raise ValueError("the run has powers that there are not")
        if self.record and (self.is_over or self.match().is_over):
            raise ValueError("the game under way is over")

    @classmethod
    def daily(cls, day: date, is_scored: bool) -> "Run":
        """A daily run offers every power, so that it is the same for everybody."""
        kit = list(KITS)[day.toordinal() % len(KITS)]
        return cls(day.toordinal(), day=day.isoformat(), build=[kit], known=list(FEATS), is_scored=is_scored)

    @property
    def is_over(self) -> bool:
        return self.lives == 0 or self.stage == STEPS

    @property
    def has_begun(self) -> bool:
        return bool(self.games or self.record or self.stage or self.is_over)

    @property
    def powers(self) -> list[Power]:
        return [POWERS[name] for name in self.build]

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
        fresh = (stage or self.offered[0]).match(self.powers)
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
            self.choice = 1 if stage.is_risky else 0
        self.record = text.write(match)
        if match.is_over:
            self._end_game(stage, match, story)

    def _end_game(self, stage: Stage, match: Match, story: str) -> None:
        self.score += sum(award.points for award in awards(stage, self.stage, match, self.lives))
        self._note_feats(match)
        self.record = ""
        self.choice = None
        self.games += 1
        self.path = [*self.path, Visit(stage.title, is_cleared(match), stage.pays_more, story)]
        if not is_cleared(match):
            self.lives -= 1
            self.tries += 1
            return
        self.stage += 1
        self.tries = 0
        if stage.boss:
            self._achieve("win" if self.stage == STEPS else f"act {self.stage // ACT_STEPS}")
            self._heal(amount_of(self.powers, Passive.HEARTS))

    def _note_feats(self, match: Match) -> None:
        for move in scored_moves(match):
            points = move.points * move.chain
            if points > (self.best.points if self.best else 0):
                self.best = BestMove(self.record, move.number, points)
            if move.chain >= FEAT_CHAIN:
                self._achieve("chain")
            if move.pairs > 1:
                self._achieve("double")

    def _achieve(self, feat: str) -> None:
        if feat not in self.feats:
            self.feats = [*self.feats, feat]

    def _heal(self, hearts: int) -> None:
        self.lives = min(LIVES, self.lives + hearts)

    @property
    def rewards(self) -> list[Power]:
        """The powers to choose from, if a choice is due. A risk or a boss pays rare ones."""
        if self.picks == self.stage or self.is_over or self.record:
            return []
        is_rare = bool(self.path) and self.path[-1].is_risky
        unlocked = [power for power in POWERS.values() if power.unlock in ("", *self.known)]
        fitting = [power for power in unlocked if power.name not in self.build]
        random.Random(f"{self.seed}/rewards/{self.picks}").shuffle(fitting)
        return sorted(fitting, key=lambda power: power.is_rare != is_rare)[:POWERS_OFFERED]

    def pick(self, power: Power | None, dropped: str = "") -> None:
        """With every slot taken, one power must be `dropped`. To take none pays a few points."""
        self.picks += 1
        if power is None:
            self.score += PASS_POINTS
        else:
            kept = [name for name in self.build if name != dropped]
            self.build = [*kept, power.name]
            self._heal(amount_of([power], Passive.HEARTS))
