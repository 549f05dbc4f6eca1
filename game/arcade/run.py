"""A run through the arcade. It is stored."""

import random
from dataclasses import InitVar, dataclass, field
from datetime import date

from game.arcade.parts import Twist
from game.arcade.powers import SLOTS, Power, amount_of, powers
from game.arcade.scoring import awards, scored_moves
from game.arcade.stages import ACT_STEPS, STEPS, Stage, is_cleared, offers
from game.core.match import Match
from game.core.rules import PAIR_COUNTS
from game.players.lineup import cast
from game.records import text

LIVES, HARDEST_LEVEL, PICKED_FROM, PASS_POINTS = 3, 3, 3, 200
OLD_STEPS = 10  # of a run that version 1 or 2 stored
KITS = {
    "Glide": "",
    "Lasso": "act 1",
    "Swap": "act 2",
    "Momentum": "win",
}  # a first power, and the feat that unlocks it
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
    told: str = ""  # how it ended


@dataclass
class BestMove:
    record: str
    number: int  # of the moves before it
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
    # Versions 1 and 2 have none of these.
    choice: int | None = None  # which of the stages on offer is under way
    build: list[str] = field(default_factory=lambda: [next(iter(KITS))])  # the names of its powers
    picks: int = 0  # of a power, made or passed over. One is due for each stage that was cleared.
    level: int = 0
    known: list[str] = field(default_factory=list)  # the feats of earlier runs, whose powers can be offered
    feats: list[str] = field(default_factory=list)  # of this one
    path: list[Visit] = field(default_factory=list)
    best: BestMove | None = None
    is_scored: bool = True  # only the first try at a daily run is
    is_old: bool = False  # its score belongs with those from before the powers
    is_given_up: bool = False

    has_drawn: InitVar[bool | None] = None  # only versions 1 and 2 have it

    def __post_init__(self, has_drawn: bool | None) -> None:
        if has_drawn is not None and 0 <= self.stage <= OLD_STEPS:
            self.is_old = self.lives == 0 or self.stage == OLD_STEPS
            self.stage = self.stage * STEPS // OLD_STEPS
        if not (0 <= self.stage <= STEPS and 0 <= self.lives <= LIVES and 0 <= self.score < 10**9):
            raise ValueError("the run is out of range")
        if not (0 <= self.level <= HARDEST_LEVEL and 0 <= self.picks <= self.stage and self.tries >= 0):
            raise ValueError("the run is out of range")
        if len(self.build) > SLOTS or not powers().keys() >= set(self.build):
            raise ValueError("the run has powers that there are not")
        if self.record and (self.is_over or self.match().is_over):
            raise ValueError("the game under way is over")

    @classmethod
    def daily(cls, day: date, is_scored: bool) -> "Run":
        """It offers every power, so that it is the same for everybody."""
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
        return [powers()[name] for name in self.build]

    @property
    def offered(self) -> tuple[Stage, ...]:
        """The stage under way, or else those to choose from."""
        stages = offers(self.seed, self.stage, self.tries, self.level)
        if not self.record:
            return stages
        if self.choice is not None:
            return (stages[self.choice % len(stages)],)
        old = text.read(self.record).match  # a game from before the powers is played out, and a draw will do
        names, rank = tuple(who.name for who in old.players[1:]), max(who.rank or 1 for who in old.players)
        if not cast().keys() >= set(names):
            raise ValueError("the game under way has no opponents")
        return (
            Stage(
                "Where you left off",
                "meadow",
                old.rules,
                names,
                rank,
                twist=Twist("", turns=0, shortfall=len(PAIR_COUNTS)),
            ),
        )

    def match(self, stage: Stage | None = None) -> Match:
        """The game under way, or else a new one of `stage`."""
        fresh = (stage or self.offered[0]).match(self.powers)
        if not self.record:
            return fresh
        kept = text.read(self.record).match
        kept.players, kept.seed = fresh.players, fresh.seed
        kept.stage = fresh.stage  # a record before version 5 does not name it
        return kept

    def note(self, stage: Stage, match: Match, told: str = "") -> None:
        """Take in the game as it stands after a step."""
        if not self.record:
            self.choice = int(stage.is_risky)
        self.record = text.write(match)
        if not match.is_over:
            return
        self.score += sum(award.points for award in awards(stage, self.stage, match, self.lives))
        self._note_feats(match)
        self.record, self.choice, self.games = "", None, self.games + 1
        self.path = [*self.path, Visit(stage.title, is_cleared(match), stage.is_risky or bool(stage.boss), told)]
        if not is_cleared(match):
            self.lives, self.tries = self.lives - 1, self.tries + 1
            return
        self.stage, self.tries = self.stage + 1, 0
        if stage.boss:
            self._achieve("win" if self.stage == STEPS else f"act {self.stage // ACT_STEPS}")
            self._heal(amount_of(self.powers, "heal"))

    def _note_feats(self, match: Match) -> None:
        for move in scored_moves(match):
            if move.points * move.chain > (self.best.points if self.best else 0):
                self.best = BestMove(self.record, move.number, move.points * move.chain)
            if move.chain >= FEAT_CHAIN:
                self._achieve("chain")
            if move.pairs > 1:
                self._achieve("double")

    def _achieve(self, feat: str) -> None:
        self.feats = list(dict.fromkeys([*self.feats, feat]))

    def _heal(self, hearts: int) -> None:
        self.lives = min(LIVES, self.lives + hearts)

    @property
    def rewards(self) -> list[Power]:
        """The powers to choose from, if a choice is due. A risk or a boss pays rare ones."""
        if self.picks == self.stage or self.is_over or self.record:
            return []
        is_rare = bool(self.path) and self.path[-1].is_risky
        fitting = [one for one in powers().values() if one.unlock in ("", *self.known) and one.name not in self.build]
        random.Random(f"{self.seed}/rewards/{self.picks}").shuffle(fitting)
        return sorted(fitting, key=lambda power: power.is_rare != is_rare)[:PICKED_FROM]

    def pick(self, power: Power | None, dropped: str = "") -> None:
        """With every slot taken, one power must be `dropped`. To take none pays a few points."""
        self.picks += 1
        if power is None:
            self.score += PASS_POINTS
        else:
            self.build = [*(name for name in self.build if name != dropped), power.name]
            self._heal(amount_of([power], "heal"))
