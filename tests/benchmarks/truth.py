"""Measures the review: `python -m tests.benchmarks.truth [TABLE ...] [--games N] [--seed N]`."""

import argparse
import time
from collections import Counter, defaultdict
from functools import partial
from statistics import fmean, median

from tabulate import tabulate
from tqdm import tqdm

from game.ai import Watch
from game.cli.pool import on_all_cores
from game.coach.review import first_look, review
from game.core.modes import BLITZ, CAPTURE, CLASSIC, CUSTOM, GOMOKU, TRIO
from tests.coach.audit import Audit, seeded_game

MIX = (*[CLASSIC] * 7, *[BLITZ] * 3, *[CUSTOM] * 3, *[CAPTURE] * 3, *[GOMOKU] * 2, *[TRIO] * 2)
BANDS = 5  # of chances, each as wide as the others
GAMES_TIMED = 10  # of each mode


def audited(seed, number):
    mode = MIX[number % len(MIX)]
    match = seeded_game(mode.rules, seed, number)
    audit = Audit(match)
    chances = [
        (chance, seat == match.outcome.winner)
        for row in audit.review.chances[:-1]
        for seat, chance in enumerate(row[:-1])
    ]
    return mode.title, audit.checked, audit.false, chances


def truth_table(seed, games):
    checked = Counter()
    wrong = 0
    bands = defaultdict(list)
    results = on_all_cores(partial(audited, seed), range(games), compiled=True)
    for number, (title, counts, false, chances) in tqdm(results, total=games, mininterval=10):
        checked += counts
        wrong += len(false)
        for statement in false:
            print("False:", title, *statement, flush=True)
        for chance, has_won in chances:
            for group in (title, "All"):
                bands[group, min(BANDS - 1, int(BANDS * chance))].append((number, chance, has_won))
    print(tabulate(checked.most_common()), f"{checked.total()} statements, of which {wrong} are false", sep="\n")
    rows = []
    for key, given in sorted(bands.items()):
        numbers, chances, wins = zip(*given, strict=True)
        rows.append((*key, len(given), len(set(numbers)), fmean(chances), fmean(wins)))
    print(tabulate(rows, ("Mode", "Band", "Chances given", "In games", "Their mean", "Won"), floatfmt=".2f"))


def seconds_for(match):
    started = time.perf_counter()
    first_look(match, Watch())
    first = time.perf_counter() - started
    review(match, Watch())
    return first, 60 * (time.perf_counter() - started) / len(match.moves)


def speed_table(seed, _games):
    """Times one game at a time, without numba."""
    rows = []
    for mode in (TRIO, CAPTURE, BLITZ, GOMOKU):
        times = [seconds_for(seeded_game(mode.rules, seed, number)) for number in range(GAMES_TIMED)]
        rows.append((mode.title, *(pick(column) for column in zip(*times, strict=True) for pick in (median, max))))
    print(tabulate(rows, ("Mode", "First moment: median", "most", "60 moves: median", "most"), floatfmt=".1f"))


TABLES = {"truth": truth_table, "speed": speed_table}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2051)
    options = parser.parse_args()
    for name in options.tables:
        TABLES[name](options.seed, options.games)
