"""Stages, built from parts: a look, opponents, a board, a goal and a twist. docs/benchmarks.md measures them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.arcade.bosses import BOSSES, HOW_OFTEN, Boss, strike, turn_starts
from game.arcade.parts import (
    BOARD_SIDES,
    BOSS_FIGHT,
    CONTEST,
    LINE_GOALS,
    LOOKS,
    OPEN,
    PAIR_GOALS,
    RISKY_TWISTS,
    SAFE_TWISTS,
    WINNING_PAIRS,
    Goal,
    Twist,
)
from game.arcade.powers import CORNER, CORNER_PAIR, SEAT, Passive, Power, amount_of, follow_up
from game.core.lines import captures_on_offer, live_windows
from game.core.match import Match
from game.core.player import YOU
from game.core.position import Position
from game.core.rank import RANKS
from game.core.rules import PAIR_COUNTS, Cell, Rules, all_cells, distance, goal_words
from game.players.lineup import at_rank, cast

ACTS = 3
ACT_STEPS = 3  # The last step of each act is a boss.
STEPS = ACTS * ACT_STEPS
# The opponents' rank at each step. The first is gentle, so that a newcomer gets to choose a power.
STEP_RANKS = (3, 6, 6, 6, 6, 7, 7, 7, 7)
RISK_RANKS = 1  # more, for a risk or a boss
STAGE_NODES = 3000  # for an opponent's move, so that a run is the same on every computer
RUNAWAY = 3  # pairs
BOSS_RUNAWAY = 4
ACT_LEADS = (0, 0, 1)  # the pairs with which the opponents start
BOSS_RULES = Rules(rows=8, cols=8, line=5, players=3, captures=6)


@dataclass(frozen=True)
class Stage:
    title: str
    look: str  # in assets/looks.json
    rules: Rules
    opponents: tuple[str, ...]  # characters of the roster
    rank: int
    seed: int = 0
    goal: Goal = CONTEST
    twist: Twist = OPEN
    is_risky: bool = False
    boss: Boss | None = None
    lead: int = 0  # the pairs with which each opponent starts, before the twist

    @property
    def pays_more(self) -> bool:
        """Whether it pays rare powers and twice the points."""
        return self.is_risky or self.boss is not None

    @property
    def rival_pairs(self) -> int:
        """The pairs with which each opponent starts."""
        return self.lead + self.twist.pairs

    @property
    def quota(self) -> int:
        """The pairs that clear the stage, or 0 if it has no such goal. They rise with the opponents' start."""
        if not self.goal.quota:
            return 0
        return min(self.rules.captures, self.goal.quota + self.rival_pairs - self.twist.shortfall)

    @property
    def runaway(self) -> int:
        """The lead in pairs that ends the stage at once, since to sit on such a lead would be dull."""
        return BOSS_RUNAWAY if self.boss else RUNAWAY

    @property
    def task(self) -> str:
        turns = self.twist.turns
        win = goal_words(self.rules)
        if not turns:
            return f"Get {win}, or hold the draw."
        if self.quota:
            return f"Gather {self.quota} pairs within {turns} turns. Anybody wins at once with {win}."
        lead = "have no fewer pairs than anybody" if self.twist.shortfall else "have the most pairs"
        if self.goal in LINE_GOALS:
            return f"Be first to {win}. Failing that, {lead} after {turns} turns, or lead by {self.runaway}."
        return f"After {turns} turns, {lead}. You win sooner with {win}, or a lead of {self.runaway}."

    @property
    def conditions(self) -> str:
        """Says what sets the stage apart from others with its goal."""
        words = f"{HOW_OFTEN.capitalize()}, {self.boss.threat}" if self.boss else self.twist.words
        if not self.rival_pairs:
            return words
        pairs = "a pair" if self.rival_pairs == 1 else f"{self.rival_pairs} pairs"
        return f"{words} Each opponent starts with {pairs}.".strip()

    def match(self, build: Sequence[Power]) -> Match:
        opponents = [at_rank(cast()[name], self.rank) for name in self.opponents]
        match = Match(self.rules, [YOU, *opponents], self.seed, start=self._start(build))
        match.stage = self.title
        return match

    def _start(self, build: Sequence[Power]) -> Position:
        rivals = range(1, self.rules.players)
        markers = self._starting_markers()
        if amount_of(build, Passive.PAIR_IN_THE_CORNER):
            markers |= {CORNER: SEAT, CORNER_PAIR[0]: rivals[0], CORNER_PAIR[1]: rivals[-1]}
        pairs = [amount_of(build, Passive.STARTING_PAIRS), *(self.rival_pairs for _ in rivals)]
        return Position.arranged(self.rules, markers, self.twist.first, pairs)

    def _starting_markers(self) -> dict[Cell, int]:
        """The twist's markers are dealt in turn near the middle, where nobody can capture or threaten at once."""
        rules = self.rules
        rng = random.Random(self.seed)
        middle = (rules.rows // 2, rules.cols // 2)
        cells = sorted(all_cells(rules), key=lambda cell: distance(cell, middle) + 2 * rng.random())
        counts = [self.twist.own_markers if seat == SEAT else self.twist.rival_markers for seat in range(rules.players)]
        markers: dict[Cell, int] = {}
        for dealt in range(max(counts)):
            for seat, count in enumerate(counts):
                if dealt < count:
                    tries = (markers | {cell: seat} for cell in cells if cell not in markers)
                    markers = next(tried for tried in tries if _is_quiet(Position.arranged(rules, tried, SEAT)))
        return markers

    def turns_left(self, match: Match) -> int | None:
        """Counts the player's turns, the one under way included. It is None if there is no limit."""
        if not self.twist.turns:
            return None
        to_come = self.twist.turns - len(turn_starts(match))
        return to_come + 1 if match.position.turn == SEAT else to_come

    def settle(self, match: Match, build: Sequence[Power]) -> None:
        """Makes the changes that are due after a step, and ends a stage that the pairs have decided."""
        if answer := follow_up(match, build):
            match.change(answer)
        if self.boss and (struck := strike(match, self.boss)):
            match.change(struck)
        mine, *others = match.position.captured
        is_late = self.turns_left(match) == 0 and match.position.turn == SEAT  # The last turn's replies are made.
        is_met = mine >= (self.quota or max(others) + self.runaway)
        if (is_late or is_met or match.is_over) and match.outcome.winner is None:
            match.end_stage(self._winner_on_pairs(match.position))

    def _winner_on_pairs(self, position: Position) -> int:
        mine, *others = position.captured
        needed = self.quota or max(others) + 1 - self.twist.shortfall
        return SEAT if mine >= needed else leading_rival(position)


def leading_rival(position: Position) -> int:
    """Returns the opponent with the most pairs, or the first of those who tie."""
    rivals = (seat for seat in range(position.rules.players) if seat != SEAT)
    return max(rivals, key=lambda seat: position.captured[seat])


def is_cleared(match: Match) -> bool:
    return match.outcome.winner == SEAT


def _is_quiet(position: Position) -> bool:
    can_capture = any(captures_on_offer(position, seat) for seat in range(position.rules.players))
    return not can_capture and all(len(window.gaps) > 2 for window in live_windows(position))


def boss_of(seed: int, act: int) -> Boss:
    return random.Random(f"{seed}/bosses").sample(BOSSES, ACTS)[act]


def _goal_of(seed: int, step: int, tries: int) -> Goal:
    """Pairs and lines take turns, pairs first. A stage that is failed is tried again with the next goal."""
    rng = random.Random(f"{seed}/goals")
    pair_goals = rng.sample(PAIR_GOALS, 2)
    line_goals = rng.sample(LINE_GOALS, 2)
    order = [pair_goals[0], line_goals[0], pair_goals[1], line_goals[1]]
    bosses_passed = step // ACT_STEPS
    return order[(step - bosses_passed + tries) % len(order)]


def offers(seed: int, step: int, tries: int = 0, level: int = 0) -> tuple[Stage, ...]:
    """Returns the act's boss, or else a safer and a riskier stage, which share their goal but no look or opponent."""
    act, step_in_act = divmod(step, ACT_STEPS)
    rng = random.Random(f"{seed}/{step}/{tries}")
    boss = boss_of(seed, act)
    names = [other.name for other in rng.sample(BOSSES, len(BOSSES)) if other is not boss]
    rank = STEP_RANKS[step] + level
    if step_in_act == ACT_STEPS - 1:
        fight = Stage(
            title=f"{boss.name}'s {boss.power.lower()}",
            look=boss.look,
            rules=BOSS_RULES,
            opponents=(boss.name, names[0]),
            rank=min(RANKS[-1], rank + RISK_RANKS),
            seed=rng.getrandbits(32),
            twist=BOSS_FIGHT,
            boss=boss,
            lead=ACT_LEADS[act],
        )
        return (fight,)
    goal = _goal_of(seed, step, tries)

    def ordinary(look: str, twists: Sequence[Twist], more_ranks: int) -> Stage:
        twist = rng.choice([twist for twist in twists if twist.first == SEAT or not goal.must_move_first])
        return Stage(
            title=f"{twist.title} {goal.title}",
            look=look,
            rules=_rules_for(goal, rng),
            opponents=tuple(names.pop() for _ in range(1, goal.players)),
            rank=min(RANKS[-1], rank + goal.ranks + more_ranks),
            seed=rng.getrandbits(32),
            goal=goal,
            twist=twist,
            is_risky=twist in RISKY_TWISTS,
            lead=ACT_LEADS[act],
        )

    safe_look, risky_look = rng.sample(LOOKS, 2)
    return ordinary(safe_look, SAFE_TWISTS, 0), ordinary(risky_look, RISKY_TWISTS, RISK_RANKS)


def _rules_for(goal: Goal, rng: random.Random) -> Rules:
    side = rng.choice(BOARD_SIDES)
    line = rng.choice(goal.lines)
    return Rules(rows=side, cols=side, line=line, players=goal.players, captures=rng.choice(WINNING_PAIRS))


def stage_around(match: Match) -> Stage:
    """Makes a stage of a game that no offer began. It is played out by its own rules, and a draw clears it."""
    opponents = tuple(player.name for player in match.players[1:])
    if not cast().keys() >= set(opponents):
        raise ValueError("the game under way has no opponents")
    return Stage(
        title="Where you left off",
        look="meadow",
        rules=match.rules,
        opponents=opponents,
        rank=max(player.rank or 1 for player in match.players),
        twist=Twist("", turns=0, shortfall=len(PAIR_COUNTS)),
    )
