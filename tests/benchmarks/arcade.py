"""Measures the arcade: `python -m tests.benchmarks.arcade [TABLE ...] [--games N] [--seed N]`."""

import argparse
from collections import defaultdict
from functools import partial
from statistics import fmean
from typing import NamedTuple

from game.ai import Budget
from game.arcade.powers import POWERS, SEAT, Passive
from game.arcade.run import FEATS, Run
from game.arcade.stages import ACT_STEPS, ACTS, STAGE_NODES, is_cleared, offers
from game.arena.runs import play_run, play_stage
from game.cli.pool import on_all_cores
from game.core.match import game_seed
from game.players.standins import careful, planner

BUDGET = Budget(nodes=STAGE_NODES)
PARTNER = "Glide"
NEED_A_PARTNER = (Passive.EARLIER_WAKING, Passive.MORE_CHARGES, Passive.EARNED_CHARGES)
KITS = {"lines": "Glide", "pairs": "Lasso", "tricks": "Swap"}


class Played(NamedTuple):
    is_cleared: bool
    parts: list[str]  # the stage's boss, or else its twist and its goal
    moves: int


def one_stage(seed, step, choice, names, number):
    """An act's two ordinary steps take turns, since between them they have every goal."""
    if step % ACT_STEPS == 0:
        step += number % 2
    stage = offers(game_seed(seed, number), step)[choice]
    match = play_stage(BUDGET, stage, [POWERS[name] for name in names])
    parts = [stage.boss.name] if stage.boss else [stage.twist.title, stage.goal.title]
    return Played(is_cleared(match), parts, match.moves_by(SEAT))


def results(job, games):
    return [result for _, result in on_all_cores(job, range(games))]


def share_cleared(stages):
    return f"{fmean(stage.is_cleared for stage in stages):.0%}"


def power_table(seed, games):
    """Prints the share of the safer stages of the second act that is cleared with each power."""
    builds = [[PARTNER, name] if power.effect in NEED_A_PARTNER else [name] for name, power in POWERS.items()]
    for names in [[], *builds]:
        stages = results(partial(one_stage, seed, ACT_STEPS, 0, names), games)
        print(f"| {' and '.join(names) or 'None'} | {share_cleared(stages)} |", flush=True)


def stage_table(seed, games):
    """Prints the shares of safer, riskier and boss stages that are cleared with the same two powers."""
    by_part = defaultdict(list)
    for act in range(ACTS):
        row = []
        for step, choice in ((0, 0), (0, 1), (ACT_STEPS - 1, 0)):
            stages = results(partial(one_stage, seed, act * ACT_STEPS + step, choice, ["Glide", "Lasso"]), games)
            row.append(share_cleared(stages))
            for stage in stages:
                for part in stage.parts:
                    by_part[part].append(stage)
        print(f"| Act {act + 1} |", " | ".join(row), "|", flush=True)
    for part, stages in sorted(by_part.items()):
        print(f"{part}: {share_cleared(stages)} cleared, {fmean(stage.moves for stage in stages):.0f} moves")


def whole_run(seed, build, number):
    run = Run(game_seed(seed, number), build=[KITS[build]] if build else [], known=list(FEATS))
    if not build:
        return play_run(BUDGET, run, [], planner)
    wanted = sorted(POWERS, key=lambda name: (POWERS[name].build != build, not POWERS[name].is_rare))
    return play_run(BUDGET, run, wanted, careful)


def run_table(seed, games):
    """Prints how far whole runs get, by the build that the stand-in prefers. With no powers it plays as `planner`."""
    for build in (*KITS, ""):
        runs = results(partial(whole_run, seed, build), games)
        shares = (f"{fmean(run.stage >= ACT_STEPS * act for run in runs):.0%}" for act in range(1, ACTS + 1))
        print(f"| {build or 'none'} |", " | ".join(shares), f"| {fmean(run.games for run in runs):.1f} |", flush=True)


TABLES = {"powers": power_table, "stages": stage_table, "runs": run_table}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2061)
    options = parser.parse_args()
    for name in options.tables:
        TABLES[name](options.seed, options.games)
