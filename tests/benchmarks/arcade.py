"""Measures the arcade: `python -m tests.benchmarks.arcade [TABLE ...] [--games N] [--seed N]`."""

import argparse
from collections import defaultdict
from functools import partial
from itertools import count
from statistics import fmean, median
from typing import NamedTuple

from game.ai import Budget
from game.arcade.bosses import FINALE, FIRST_ACT, SECOND_ACT, bosses_of
from game.arcade.doors import offers
from game.arcade.levels import LEVELS
from game.arcade.powers import POWERS, options
from game.arcade.run import Run
from game.arcade.stages import ACT_STEPS, ACTS, STAGE_NODES, STEPS, is_cleared
from game.arcade.turns import SEAT
from game.arcade.unlocks import ALL_FEATS
from game.arena.arcade_stand_in import StandIn
from game.arena.runs import play_run, play_stage, run_at
from game.cli.pool import on_all_cores
from game.core.match import game_seed
from game.core.position import changed
from game.core.rules import DIRECTIONS, all_cells

BUDGET = Budget(nodes=STAGE_NODES)
KITS = {"lines": "Glide", "pairs": "Hook", "tricks": "Swap"}


class Played(NamedTuple):
    stages: int  # that were cleared
    turns: int
    turns_with_a_power: int  # that could be used as they began


def results(job, items):
    return [result for _, result in on_all_cores(job, items)]


def kit_of(number):
    """The builds take turns."""
    return list(KITS.values())[number % len(KITS)]


def whole_run(seed, build, level, number):
    run = Run(game_seed(seed, number), build=[KITS[build]], known=ALL_FEATS, level=level)
    turns = []

    class Counting(StandIn):
        def __call__(self, match):
            turns.append(bool(self.usable_powers(match)))
            return super().__call__(match)

    play_run(BUDGET, run, build, Counting)
    return Played(run.stage, len(turns), sum(turns))


def run_row(name, runs):
    shares = [fmean(run.stages >= ACT_STEPS * act for run in runs) for act in range(1, ACTS + 1)]
    ready = sum(run.turns_with_a_power for run in runs) / sum(run.turns for run in runs)
    turns = [run.turns for run in runs if run.stages == STEPS]
    length = f"{median(turns):.0f}" if turns else "-"
    print(f"| {name} |", " | ".join(f"{share:.0%}" for share in (*shares, ready)), f"| {length} |", flush=True)


def run_table(seed, games):
    """Prints the share of runs that clear each act, of turns with a power to use, and the turns of a run that wins."""
    for build in KITS:
        run_row(build, results(partial(whole_run, seed, build, 0), range(games)))


def run_of_any_build(seed, level, number):
    return whole_run(seed, list(KITS)[number % len(KITS)], level, number)


def level_table(seed, games):
    for level in range(1, len(LEVELS)):
        run_row(f"level {level + 1}", results(partial(run_of_any_build, seed, level), range(games)))


def boss_fight(step, heeds_strikes, game):
    number, seed = game
    [stage] = offers(seed, step)
    powers = run_at(seed, step, kit_of(number), ALL_FEATS).powers
    return is_cleared(play_stage(BUDGET, stage, StandIn(stage, powers, heeds_strikes)))


def boss_table(seed, games):
    """Prints the share of each boss's stages that is cleared when its strikes are heeded, and when they are not."""
    for act, bosses in enumerate((FIRST_ACT, SECOND_ACT, (FINALE,))):
        step = (act + 1) * ACT_STEPS - 1
        for boss in bosses:
            seeds = (game_seed(seed, number) for number in count())
            meetings = (one for one in seeds if bosses_of(one)[act].name == boss.name)
            fights = list(zip(range(games), meetings, strict=False))
            shares = [fmean(results(partial(boss_fight, step, heeds), fights)) for heeds in (True, False)]
            print(f"| {boss.name} |", " | ".join(f"{share:.0%}" for share in shares), "|", flush=True)


def by_rote(stage, powers, way, match):
    """Fills a line from the middle outwards, and then the lines beside it. Any power that fits is aimed there."""
    rules = stage.rules

    def order(cell):
        down = cell[0] - rules.rows // 2
        right = cell[1] - rules.cols // 2
        return abs(down * way[1] - right * way[0]), abs(down) + abs(right)

    row = sorted(all_cells(rules), key=order)
    position = match.position
    wanted = next(cell for cell in row if position[cell] != SEAT)
    usable = StandIn(stage, powers).usable_powers(match)
    aimed = (change for power in usable for picks, change in options(position, power).items() if wanted in picks)
    change = next(aimed, None)
    if change:
        position = changed(position, change)
    return change, next((cell for cell in row if position[cell] is None), None)


def rote_stage(seed, way, number):
    run = run_at(game_seed(seed, number), number // len(KITS) % STEPS, kit_of(number), ALL_FEATS)
    stage = run.offered[number % len(run.offered)]
    return stage.goal.NAME, is_cleared(play_stage(BUDGET, stage, partial(by_rote, stage, run.powers, way)))


def rote_table(seed, games):
    """Prints the share of all stages, and of each goal's, that is cleared by rote along each direction."""
    for way in DIRECTIONS:
        by_goal = defaultdict(list)
        for goal, has_cleared in results(partial(rote_stage, seed, way), range(games)):
            by_goal["all"].append(has_cleared)
            by_goal[goal].append(has_cleared)
        print(way, ", ".join(f"{goal} {fmean(cleared):.0%}" for goal, cleared in sorted(by_goal.items())), flush=True)


def stage_with(seed, name, number):
    stage = offers(game_seed(seed, number), number // 2 % 2)[number % 2]
    return is_cleared(play_stage(BUDGET, stage, StandIn(stage, [POWERS[name]] if name else [])))


def power_table(seed, games):
    """Prints the share of the first two stages that is cleared with no power, and with each alone at level 1."""
    for name in ("", *POWERS):
        print(f"| {name or 'None'} | {fmean(results(partial(stage_with, seed, name), range(games))):.0%} |", flush=True)


TABLES = {"runs": run_table, "levels": level_table, "bosses": boss_table, "rote": rote_table, "powers": power_table}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2071)
    arguments = parser.parse_args()
    for table in arguments.tables:
        TABLES[table](arguments.seed, arguments.games)
