"""Stages, built from parts: a place, opponents, a board, a goal and a twist. docs/arcade.md measures them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.arcade.bosses import BOSSES, HOW_OFTEN, Boss, strike, turn_starts
from game.arcade.parts import (
    BOSS_FIGHT,
    CONTEST,
    LINE_GOALS,
    OPEN,
    PAIR_GOALS,
    PAIRS,
    PLACES,
    RISKY_TWISTS,
    SAFE_TWISTS,
    SIDES,
    Goal,
    Twist,
)
from game.arcade.powers import FOOTHOLD, ITS_PAIR, SEAT, Power, amount_of, follow_up
from game.core.lines import captures_on_offer, live_windows
from game.core.match import Match
from game.core.player import YOU
from game.core.position import Position
from game.core.rank import RANKS
from game.core.rules import Cell, Rules, all_cells, distance, goal_words
from game.players.lineup import at_rank, cast

ACTS, ACT_STEPS = 3, 3  # the last step of each is a boss
STEPS = ACTS * ACT_STEPS
# Of the opponents. The first is gentle, so that a newcomer gets to choose a power.
STEP_RANKS = (3, 6, 6, 6, 6, 7, 7, 7, 7)
RISK_RANKS = 1  # more, for a risk or a boss
STAGE_NODES = 3000  # for an opponent's move, so that a run is the same on every computer
RUNAWAY = 3  # pairs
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
    def quota(self) -> int:
        """The pairs that clear it, if it has such a goal. They rise with the opponents' start."""
        return self.goal.quota and min(
            self.rules.captures, self.goal.quota + self.lead + self.twist.pairs - self.twist.shortfall
        )

    @property
    def runaway(self) -> int:
        """The lead in pairs that ends it at once, since to sit on such a lead would be dull."""
        return RUNAWAY + bool(self.boss)

    @property
    def task(self) -> str:
        turns, win = self.twist.turns, goal_words(self.rules)
        if not turns:
            return f"Get {win}, or hold the draw."
        if self.quota:
            return f"Gather {self.quota} pairs within {turns} turns. Anybody wins at once with {win}."
        lead = "have no fewer pairs than anybody" if self.twist.shortfall else "have the most pairs"
        if self.goal in LINE_GOALS:
            return f"Be first to {win}. Failing that, {lead} after {turns} turns, or lead by {self.runaway}."
        return f"After {turns} turns, {lead}. You win sooner with {win}, or a lead of {self.runaway}."

    @property
    def catch(self) -> str:
        """What sets it apart."""
        lead, words = self.lead + self.twist.pairs, self.twist.words
        if self.boss:
            words = f"{HOW_OFTEN.capitalize()}, {self.boss.threat}"
        start = f"Each opponent starts with {'a pair' if lead == 1 else f'{lead} pairs'}." if lead else ""
        return f"{words} {start}".strip()

    def match(self, build: Sequence[Power]) -> Match:
        players = [YOU, *(at_rank(cast()[name], self.rank) for name in self.opponents)]
        match = Match(self.rules, players, self.seed, start=self._start(build))
        match.stage = self.title
        return match

    def _start(self, build: Sequence[Power]) -> Position:
        """The markers lie near the middle, where nobody can capture or threaten at once."""
        rules, twist, rng = self.rules, self.twist, random.Random(self.seed)
        rivals = rules.players - 1
        counts = [twist.markers[0], *[twist.markers[1]] * rivals]
        pairs = [amount_of(build, "start pairs"), *[self.lead + twist.pairs] * rivals]
        middle, markers = (rules.rows // 2, rules.cols // 2), dict[Cell, int]()
        cells = sorted(all_cells(rules), key=lambda cell: distance(cell, middle) + 2 * rng.random())
        for seat in (seat for count in range(max(counts)) for seat in range(rules.players) if count < counts[seat]):
            tries = (markers | {cell: seat} for cell in cells if cell not in markers)
            markers = next(tried for tried in tries if _is_quiet(Position.arranged(rules, tried, SEAT)))
        if amount_of(build, "start markers"):
            markers |= {FOOTHOLD: SEAT, ITS_PAIR[0]: 1, ITS_PAIR[1]: rivals}
        return Position.arranged(rules, markers, twist.first, pairs if rules.captures else None)

    def turns_left(self, match: Match) -> int | None:
        """With the one that is under way."""
        begun = len(turn_starts(match))
        return self.twist.turns - begun + (match.position.turn == SEAT) if self.twist.turns else None

    def carry_on(self, match: Match, build: Sequence[Power]) -> None:
        """After every step: makes the changes that are due, and ends a stage that the pairs have decided."""
        if answer := follow_up(match, build):
            match.change(answer)
        if self.boss and (struck := strike(match, self.boss)):
            match.change(struck)
        mine, *others = match.position.captured
        is_late = self.turns_left(match) == 0 and match.position.turn == SEAT  # after the replies
        is_met = mine >= (self.quota or max(others) + self.runaway)
        if (is_late or is_met or match.is_over) and match.outcome.winner is None:
            match.end_stage(self._winner_on_pairs(match.position))

    def _winner_on_pairs(self, position: Position) -> int:
        mine, *others = position.captured
        is_enough = mine >= self.quota if self.quota else mine + self.twist.shortfall > max(others)
        return SEAT if is_enough else leading_rival(position)


def leading_rival(position: Position) -> int:
    """Returns the opponent with the most pairs, or the first of those who tie."""
    rivals = (seat for seat in range(position.rules.players) if seat != SEAT)
    return max(rivals, key=lambda seat: position.captured[seat])


def is_cleared(match: Match) -> bool:
    return match.outcome.winner == SEAT


def _is_quiet(position: Position) -> bool:
    can_capture = any(captures_on_offer(position, seat) for seat in range(position.rules.players))
    return not can_capture and all(len(gaps) > 2 for _, _, gaps in live_windows(position))


def boss_of(seed: int, act: int) -> Boss:
    return random.Random(f"{seed}/bosses").sample(BOSSES, ACTS)[act]


def _goal_of(seed: int, step: int, tries: int) -> Goal:
    """Pairs and lines take turns, pairs first. A stage that is failed is tried again with the next goal."""
    rng = random.Random(f"{seed}/goals")
    order = [goal for two in zip(rng.sample(PAIR_GOALS, 2), rng.sample(LINE_GOALS, 2), strict=True) for goal in two]
    return order[(step - step // ACT_STEPS + tries) % len(order)]


def offers(seed: int, step: int, tries: int = 0, level: int = 0) -> tuple[Stage, ...]:
    """The safer stage and the riskier one, which share their goal but no place or opponent, or else the act's boss."""
    act, rng = step // ACT_STEPS, random.Random(f"{seed}/{step}/{tries}")
    boss, names = boss_of(seed, act), rng.sample([boss.name for boss in BOSSES], len(BOSSES))
    names.remove(boss.name)

    def stage(title: str, look: str, rules: Rules, opponents: tuple[str, ...], more_ranks: int) -> Stage:
        rank = min(RANKS[-1], STEP_RANKS[step] + more_ranks + level)
        return Stage(title, look, rules, opponents, rank, rng.getrandbits(32), lead=ACT_LEADS[act])

    def ordinary(place: str, is_risky: bool) -> Stage:
        goal = _goal_of(seed, step, tries)
        twists = RISKY_TWISTS if is_risky else SAFE_TWISTS
        twist = rng.choice([one for one in twists if one.first == SEAT or not goal.must_move_first])
        side, line, pairs = rng.choice(SIDES), rng.choice(goal.lines), rng.choice(PAIRS)
        rules = Rules(rows=side, cols=side, line=line, players=goal.players, captures=pairs)
        opponents = tuple(names.pop() for _ in range(1, goal.players))
        built = stage(f"{twist.title} {goal.title}", place, rules, opponents, goal.ranks + RISK_RANKS * is_risky)
        return replace(built, goal=goal, twist=twist, is_risky=is_risky)

    if step % ACT_STEPS == ACT_STEPS - 1:
        fight = stage(f"{boss.name}'s {boss.power.lower()}", boss.look, BOSS_RULES, (boss.name, names[0]), RISK_RANKS)
        return (replace(fight, twist=BOSS_FIGHT, boss=boss),)
    return tuple(map(ordinary, rng.sample(PLACES, 2), (False, True)))
