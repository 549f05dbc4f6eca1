"""The tables of docs/arcade.md: `python -m tests.benchmarks.arcade [TABLE ...] [--games N] [--seed N]`."""

import argparse
from collections import defaultdict
from functools import partial
from statistics import fmean

from game.ai import Budget
from game.arcade.powers import powers
from game.arcade.run import FEATS, Run
from game.arcade.stages import ACT_STEPS, ACTS, STAGE_NODES, is_cleared, offers
from game.arena.runs import play_run, play_stage
from game.cli.pool import on_all_cores
from game.core.match import game_seed
from game.players.standins import careful, planner

BUDGET = Budget(nodes=STAGE_NODES)
PARTNER, NEED_A_PARTNER = "Glide", ("wake", "more charges", "earn charges")
KITS = {"lines": "Glide", "pairs": "Lasso", "tricks": "Swap"}


def cleared(seed, step, choice, names, number):
    """An act's two ordinary steps take turns, since between them they have every goal."""
    stage = offers(game_seed(seed, number), step + number % 2 * (step % ACT_STEPS == 0))[choice]
    match = play_stage(BUDGET, stage, [powers()[name] for name in names])
    turns = match.moves_by(0)
    return is_cleared(match), [stage.boss.name] if stage.boss else [stage.twist.title, stage.goal.title], turns


def results(job, games):
    return [result for _, result in on_all_cores(job, range(games))]


def power_table(seed, games):
    """The share of the safer stages of the second act that is cleared with each power."""
    for names in [[], *([PARTNER] * (one.effect in NEED_A_PARTNER) + [one.name] for one in powers().values())]:
        share = fmean(won for won, *_ in results(partial(cleared, seed, ACT_STEPS, 0, names), games))
        print(f"| {' and '.join(names) or 'None'} | {share:.0%} |", flush=True)


def stage_table(seed, games):
    """With the same two powers throughout: safer, riskier and boss."""
    by_part = defaultdict(list)
    for act in range(ACTS):
        row = []
        for step, choice in ((0, 0), (0, 1), (ACT_STEPS - 1, 0)):
            found = results(partial(cleared, seed, act * ACT_STEPS + step, choice, ["Glide", "Lasso"]), games)
            row.append(f"{fmean(won for won, *_ in found):.0%}")
            for won, parts, turns in found:
                for part in parts:
                    by_part[part].append((won, turns))
        print(f"| Act {act + 1} |", " | ".join(row), "|", flush=True)
    for part, found in sorted(by_part.items()):
        print(f"{part}: {fmean(won for won, _ in found):.0%} cleared, {fmean(turns for _, turns in found):.0f} moves")


def whole_run(seed, build, number):
    wanted = sorted(powers(), key=lambda name: (powers()[name].build != build, not powers()[name].is_rare))
    run = Run(game_seed(seed, number), build=[KITS[build]] if build else [], known=list(FEATS))
    return play_run(BUDGET, run, wanted if build else [], careful if build else planner)


def run_table(seed, games):
    """By the build that the stand-in prefers. With no powers it is `planner`, which plays better."""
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
