"""The tables of docs/review.md: `python -m tests.benchmarks.truth [--games N] [--seed N]`."""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from functools import partial

from tabulate import tabulate

from game.ai import Watch
from game.cli.pool import on_all_cores
from game.coach.review import first_look, review
from game.core.modes import BLITZ, CAPTURE, CLASSIC, CUSTOM, GOMOKU, TRIO
from tests.coach.audit import Audit, seeded_game

MIX = (*[CLASSIC] * 7, *[BLITZ] * 3, *[CUSTOM] * 3, *[CAPTURE] * 3, *[GOMOKU] * 2, *[TRIO] * 2)
BANDS = 5


def audited(seed, number):
    mode = MIX[number % len(MIX)]
    match, times = seeded_game(mode.rules, seed, number), [time.perf_counter()]
    for job in (first_look, review):
        job(match, Watch())
        times.append(time.perf_counter())
    audit = Audit(match)
    chances = [
        (chance, seat == match.outcome.winner)
        for row in audit.review.chances[:-1]
        for seat, chance in enumerate(row[:-1])
    ]
    seconds = times[1] - times[0], 60 * (times[2] - times[0]) / len(match.moves)
    return mode.title, audit.checked, audit.false, chances, seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2050)
    options = parser.parse_args()
    checked, wrong, bands, times = Counter(), 0, defaultdict(list), defaultdict(list)
    for _, (title, counts, false, chances, seconds) in on_all_cores(
        partial(audited, options.seed), range(options.games)
    ):
        checked, wrong = checked + counts, wrong + len(false)
        times[title].append(seconds)
        for statement in false:
            print("False:", title, *statement, flush=True)
        for chance, has_won in chances:
            for group in (title, "All"):
                bands[group, min(BANDS - 1, int(BANDS * chance))].append((chance, has_won))
    print(tabulate(checked.most_common()), f"{checked.total()} statements, of which {wrong} are false", sep="\n")
    shares = [(*key, len(rows), *map(statistics.fmean, zip(*rows, strict=True))) for key, rows in sorted(bands.items())]
    print(tabulate(shares, ("Mode", "Band", "Chances given", "Their mean", "Won"), floatfmt=".2f"))
    speeds = [
        (title, len(rows), *(pick(column) for column in zip(*rows, strict=True) for pick in (statistics.median, max)))
        for title, rows in times.items()
    ]
    print(tabulate(speeds, ("Mode", "Games", "First look: median", "most", "60 moves: median", "most"), floatfmt=".1f"))
