"""The stages on offer at each step of a run, and how hard they are. docs/benchmarks.md measures them."""

import random
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.arcade.boards import dealt, drawn, scattered_flags, with_every_line_blocked
from game.arcade.bosses import FIRST_ACT, SECOND_ACT, Boss, bosses_of
from game.arcade.goals import Flags, Goal, Harvest, Lead, Line
from game.arcade.levels import LEVELS
from game.arcade.stages import ACT_STEPS, Stage
from game.arcade.turns import SEAT
from game.core.position import Position
from game.core.rank import RANKS
from game.core.rules import ENDLESS_PAIRS, Rules

LOOKS = ("garden", "meadow", "pond", "den", "storm", "city", "wall")
STEP_RANKS = (3, 4, 4, 5, 5, 6, 6, 7, 8)  # the opponents'
ACT_SIDES = (7, 8, 8)  # of the board, except a boss's
LONG_LINE = 6  # with which an opponent wins, where the goal is no line
SPARE_FLAGS = 1  # more than are needed
OWN_MARKERS = 3  # with which the player starts
RIVAL_MARKERS = 4  # with which each opponent starts
BOSS_MARKERS = 1  # that each opponent adds to a boss's own board


class Task(NamedTuple):
    needed: int
    turns: int
    own_markers: int = OWN_MARKERS


# What each goal asks at the six steps without a boss.
TASKS: dict[type[Goal], tuple[Task, ...]] = {
    Harvest: (Task(4, 7), Task(7, 8), Task(8, 8), Task(9, 9), Task(9, 8), Task(10, 9)),
    Line: (Task(5, 10), Task(5, 6, 1), Task(6, 6, 1), Task(6, 6, 1), Task(6, 5, 0), Task(6, 5, 0)),
    Flags: (Task(4, 8), Task(5, 8), Task(6, 8), Task(6, 8), Task(7, 8), Task(7, 8)),
    Lead: (Task(3, 7), Task(6, 8), Task(7, 8), Task(8, 8), Task(8, 8), Task(8, 8)),
}


@lru_cache(maxsize=4)
def offers(seed: int, step: int, tries: int = 0, level: int = 0) -> tuple[Stage, ...]:
    """Returns the act's boss, or else two stages that share no goal, look or opponent."""
    act, step_in_act = divmod(step, ACT_STEPS)
    rng = random.Random(f"{seed}/{step}/{tries}")
    rank = min(RANKS[-1], STEP_RANKS[step] + level)
    boss = bosses_of(seed)[act]
    if step_in_act == ACT_STEPS - 1:
        return (_fight(boss, rank, level, rng),)
    names = [other.name for other in (*FIRST_ACT, *SECOND_ACT) if other is not boss]
    rng.shuffle(names)
    stages = []
    for kind, look in zip(_goals_at(seed, step, tries), rng.sample(LOOKS, 2), strict=True):
        task = TASKS[kind][step - act]
        goal, start = _set_out(kind, task, ACT_SIDES[act], rng)
        stage = Stage(
            title=f"{look.capitalize()} {kind.NAME}",
            look=look,
            start=start,
            opponents=(names.pop(), names.pop()),
            rank=rank,
            goal=goal,
            turns=task.turns - LEVELS[level].turns_fewer,
            seed=rng.getrandbits(32),
            level=LEVELS[level],
        )
        stages.append(stage)
    return tuple(stages)


def _goals_at(seed: int, step: int, tries: int) -> list[type[Goal]]:
    """An act offers each goal once, and a run begins with a harvest. A step that is failed offers the other two."""
    act, step_in_act = divmod(step, ACT_STEPS)
    kinds = random.Random(f"{seed}/goals/{act}").sample(list(TASKS), len(TASKS))
    if act == 0:
        kinds.sort(key=lambda kind: kind is not Harvest)
    return kinds[2:] if (step_in_act + tries) % 2 else kinds[:2]


def _set_out(kind: type[Goal], task: Task, side: int, rng: random.Random) -> tuple[Goal, Position]:
    needed = task.needed
    rules = _rules_for(kind(needed), side, side, players=3)
    flags = scattered_flags(rules, needed + SPARE_FLAGS, rng) if kind is Flags else ()
    markers = {flag: 1 + number % 2 for number, flag in enumerate(flags)}
    if kind is Line:
        markers = with_every_line_blocked(rules, markers, rng)
    rivals = [1, 2] * RIVAL_MARKERS
    markers = dealt(rules, markers, [*rivals[len(markers) :], *[SEAT] * task.own_markers], rng)
    return kind(needed, flags), Position.arranged(rules, markers, SEAT)


def _fight(boss: Boss, rank: int, level: int, rng: random.Random) -> Stage:
    rows = boss.board.split()
    rules = _rules_for(boss.goal, len(rows), len(rows[0]), players=1 + len(boss.opponents))
    seats = [*range(1, rules.players)] * BOSS_MARKERS + [SEAT] * OWN_MARKERS
    return Stage(
        title=boss.title,
        look=boss.look,
        start=Position.arranged(rules, dealt(rules, drawn(boss.board), seats, rng), SEAT),
        opponents=boss.opponents,
        rank=rank,
        goal=boss.goal,
        turns=boss.turns - LEVELS[level].turns_fewer,
        seed=rng.getrandbits(32),
        boss=boss,
        level=LEVELS[level],
    )


def _rules_for(goal: Goal, rows: int, cols: int, players: int) -> Rules:
    """Where the goal is no line, the player's would be a way round it, and powers make one in a few turns."""
    rules = Rules(rows=rows, cols=cols, line=LONG_LINE, players=players, captures=ENDLESS_PAIRS)
    if isinstance(goal, Line):
        return replace(rules, line=goal.needed)
    return replace(rules, no_first_lines=True)
