"""Stages, built from parts: a place, opponents, a board, a goal and a twist. docs/arcade.md measures them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.arcade.bosses import BOSSES, Boss, strike, turn_starts
from game.arcade.powers import SEAT, Power, amount_of, follow_up
from game.core.lines import captures_on_offer
from game.core.match import Match
from game.core.outcome import Reason, Result
from game.core.player import YOU
from game.core.position import Position
from game.core.rank import RANKS
from game.core.rules import Cell, Rules, all_cells, distance, goal_words
from game.players.lineup import at_rank, cast

ACTS, ACT_STEPS = 3, 3  # the last step of each is a boss
STEPS = ACTS * ACT_STEPS
# Of the opponents. The first is gentle, so that a newcomer gets to choose a power.
STEP_RANKS = (3, 6, 6, 6, 7, 7, 7, 7, 8)
RISK_RANKS = 1  # more, for a risk or a boss
STAGE_NODES = 3000  # for an opponent's move, so that a run is the same on every computer
RUNAWAY = 3  # pairs. Such a lead ends the stage, since to sit on it would be dull.
ACT_LEADS = (0, 0, 1)  # the pairs with which the opponents start
PLACES = ("garden", "meadow", "pond", "den", "storm", "city", "wall", "circuit")
SIDES, LINES, PAIRS = (7, 8, 9), (5, 6), (5, 6)
BOSS_RULES = Rules(rows=8, cols=8, line=5, players=3, captures=6)


@dataclass(frozen=True)
class Twist:
    title: str
    words: str = ""
    markers: tuple[int, int] = (0, 0)  # at the start: the player's, and each opponent's
    pairs: int = 0  # that each opponent has besides
    turns: int = 12  # that the player gets; 0 is no limit
    shortfall: int = 0  # by so many pairs, the player may fall short of the lead at the end
    first: int = SEAT


OPEN, BOSS_FIGHT = Twist("Open"), Twist("", turns=15)
SAFE_TWISTS = (
    OPEN,
    Twist("Crowded", "Everybody starts with three markers.", markers=(3, 3)),
    Twist("Long", turns=16),
    Twist("Besieged", "The others start with more markers.", markers=(1, 3), shortfall=1),
)
RISKY_TWISTS = (
    Twist("Hurried", markers=(1, 1), turns=8),
    Twist("Uphill", pairs=1),
    Twist("Hostile", "The others start with two markers each, and move first.", markers=(0, 2), first=1),
)


@dataclass(frozen=True)
class Stage:
    title: str
    look: str  # in assets/looks.json
    rules: Rules
    opponents: tuple[str, ...]  # characters of the roster
    rank: int
    seed: int = 0
    twist: Twist = OPEN
    is_risky: bool = False
    boss: Boss | None = None
    lead: int = 0  # the pairs with which each opponent starts, before the twist

    @property
    def goal(self) -> str:
        if not self.twist.turns:
            return f"Get {goal_words(self.rules)}, or hold the draw."
        lead = "have no fewer pairs than anybody" if self.twist.shortfall else "have the most pairs"
        sooner = f"a lead of {RUNAWAY}, {goal_words(self.rules)}"
        return f"After {self.twist.turns} turns, {lead}. Or win sooner, with {sooner}."

    @property
    def catch(self) -> str:
        """What sets it apart."""
        lead, words = self.lead + self.twist.pairs, self.twist.words
        if self.boss:
            words = f"Every four turns, {self.boss.name} {self.boss.words}."
        start = f"The others start with {'a pair' if lead == 1 else f'{lead} pairs'} each." if lead else ""
        return f"{words} {start}".strip()

    def match(self, build: Sequence[Power]) -> Match:
        players = [YOU, *(at_rank(cast()[name], self.rank) for name in self.opponents)]
        return Match(self.rules, players, self.seed, start=self._start(build))

    def _start(self, build: Sequence[Power]) -> Position:
        """The markers lie near the middle, where nobody can capture at once."""
        rules, twist, rng = self.rules, self.twist, random.Random(self.seed)
        rivals = rules.players - 1
        counts = [twist.markers[0], *[twist.markers[1]] * rivals]
        pairs = [amount_of(build, "start pairs"), *[self.lead + twist.pairs] * rivals]
        middle, markers = (rules.rows // 2, rules.cols // 2), dict[Cell, int]()
        cells = sorted(all_cells(rules), key=lambda cell: distance(cell, middle) + 2 * rng.random())
        for seat in (seat for count in range(max(counts)) for seat in range(rules.players) if count < counts[seat]):
            tries = (markers | {cell: seat} for cell in cells if cell not in markers)
            markers = next(tried for tried in tries if _is_quiet(Position.arranged(rules, tried, SEAT)))
        if amount_of(build, "start markers"):  # along the edge, where nothing else lies
            markers |= {(0, 1): SEAT, (0, 2): 1, (0, 3): rivals}
        return Position.arranged(rules, markers, twist.first, pairs if rules.captures else None)

    def turns_left(self, match: Match) -> int | None:
        """With the one that is under way."""
        begun = len(turn_starts(match))
        return self.twist.turns - begun + (match.position.turn == SEAT) if self.twist.turns else None

    def carry_on(self, match: Match, build: Sequence[Power]) -> None:
        """After every step: makes the changes that are due, and ends a game that the pairs have decided."""
        if answer := follow_up(match, build):
            match.change(answer)
        if self.boss and (struck := strike(match, self.boss)):
            match.change(struck)
        mine, *others = match.position.captured
        is_due = self.turns_left(match) == 0 or mine - max(others) >= RUNAWAY
        if is_due and match.position.turn == SEAT and not match.is_over:  # after the replies
            match.call_draw(Reason.TIME)

    def is_won_by(self, finished: Match) -> bool:
        mine, *others = finished.position.captured
        is_ahead = mine + self.twist.shortfall > max(others)
        return finished.outcome.winner == SEAT or (finished.outcome.result is Result.DRAW and is_ahead)


def _is_quiet(position: Position) -> bool:
    return not position.is_over and not any(captures_on_offer(position, seat) for seat in range(position.rules.players))


def boss_of(seed: int, act: int) -> Boss:
    return random.Random(f"{seed}/bosses").sample(BOSSES, ACTS)[act]


def offers(seed: int, step: int, tries: int = 0, level: int = 0) -> tuple[Stage, ...]:
    """The safer stage and the riskier one, which share no place and no opponent, or else the act's boss."""
    act, rng = step // ACT_STEPS, random.Random(f"{seed}/{step}/{tries}")
    boss, names = boss_of(seed, act), rng.sample([boss.name for boss in BOSSES], len(BOSSES))
    names.remove(boss.name)
    lead = ACT_LEADS[act]

    def rank(more: int) -> int:
        return min(RANKS[-1], STEP_RANKS[step] + more + level)

    if step % ACT_STEPS == ACT_STEPS - 1:
        title, pair = f"{boss.name}'s {boss.power.lower()}", (boss.name, names[0])
        return (
            Stage(
                title, boss.look, BOSS_RULES, pair, rank(RISK_RANKS), rng.getrandbits(32), BOSS_FIGHT, False, boss, lead
            ),
        )
    stages = []
    for is_risky, place in enumerate(rng.sample(PLACES, 2)):
        twist = rng.choice(RISKY_TWISTS if is_risky else SAFE_TWISTS)
        side, line, pairs = rng.choice(SIDES), rng.choice(LINES), rng.choice(PAIRS)
        rules, pair = Rules(rows=side, cols=side, line=line, players=3, captures=pairs), (names.pop(), names.pop())
        title = f"{twist.title} {place}"
        stages.append(
            Stage(
                title,
                place,
                rules,
                pair,
                rank(RISK_RANKS * is_risky),
                rng.getrandbits(32),
                twist,
                bool(is_risky),
                None,
                lead,
            )
        )
    return tuple(stages)
