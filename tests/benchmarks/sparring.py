"""Plays the working tree's Hard against an earlier commit, or against another Gomocup brain, on 15x15.

Each opening is played with both colours. Unless --games is given, a sequential test ends the match.
"""

import argparse
import math
import os
import queue
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.ai.evaluation import scores
from game.core.lines import no_line_possible
from game.core.modes import GOMOKU
from game.core.position import position_after
from game.core.rules import all_cells, distance
from tests.benchmarks.common import megabytes, use_scratch_home
from tests.helpers import COMMAND, ROOT

RULES = GOMOKU.rules
EVEN, BETTER = 0.5, 0.55  # the scores that the test decides between
ENOUGH_EVIDENCE = math.log(0.95 / 0.05)  # for errors of 5% either way
FEWEST_PAIRS, MOST_PAIRS = 10, 1000
LONGEST_TRIAL = 80  # markers. A sequential test calls a longer game drawn, since those few take much of its time.
# Through the public library, which every commit has. Unlike their brains, they then all take the same time.
LIBRARY_BRAIN = """
import sys
from game import Position, Rules, choose_move, warm_up
assert sys.argv[2] == "plain" or warm_up(), "numba is needed, or else --interpreted"
for line in sys.stdin:
    position = Position(Rules(rows=15, cols=15, line=5, players=2))
    for cell in line.split():
        position = position.play(map(int, cell.split(",")))
    print(*choose_move(position, "hard", float(sys.argv[1])), sep=",", flush=True)
"""


def opening(seed, number):
    """Three to five markers close together, with the side to move a little behind, which its move makes up for."""
    rng = random.Random(f"{seed}/{number}")
    while True:
        centre = rng.randrange(2, RULES.rows - 2), rng.randrange(2, RULES.cols - 2)
        near = [cell for cell in all_cells(RULES) if distance(cell, centre) <= 2]
        position = position_after(RULES, rng.sample(near, rng.choice((3, 4, 5))))
        if -30 <= scores(position)[position.turn] - scores(position)[1 - position.turn] <= -8:
            return position


class Commit:
    def __init__(self, folder, milliseconds, interpreted):
        command = [
            sys.executable,
            "-c",
            LIBRARY_BRAIN,
            str(milliseconds / 1000),
            "plain" if interpreted else "compiled",
        ]
        self.process = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.move(opening(0, 0))

    def ask(self, *lines):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)
        return next(line for line in self.process.stdout if line[0].isdigit() or line.startswith("OK"))

    def restart(self):
        pass

    def move(self, position):
        return tuple(map(int, self.ask(" ".join(f"{row},{col}" for row, col in position.moves)).split(",")))


class Brain(Commit):
    def __init__(self, command, milliseconds, start_up=0):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ask(f"START {RULES.cols}")
        time.sleep(start_up)
        self._milliseconds = milliseconds
        self.restart()
        self.move(opening(0, 0))

    def restart(self):
        self.ask(f"INFO timeout_turn {self._milliseconds}", "RESTART")
        self._has_board = False

    def move(self, position):
        stones = [f"{col},{row},{1 + (n + position.turn) % 2}" for n, (row, col) in enumerate(position.moves)]
        reply = self.ask(f"TURN {stones[-1][:-2]}") if self._has_board else self.ask("BOARD", *stones, "DONE")
        self._has_board = True
        return tuple(map(int, reply.split(",")))[::-1]


def play(sides, our_seat, position, times, longest):
    """Our score."""
    for side in sides:
        side.restart()
    while not (position.is_over or no_line_possible(position) or len(position.moves) >= longest):
        theirs, started = position.turn != our_seat, time.perf_counter()
        position = position.play(sides[theirs].move(position))
        times[theirs].append(1000 * (time.perf_counter() - started))
    return 0.5 if position.winner is None else float(position.winner == our_seat)


def evidence(pairs):
    """The log-likelihood ratio of BETTER to EVEN, taking the pairs' mean scores as normal."""
    variance = max(0.01, statistics.pvariance(pairs))
    return len(pairs) * (BETTER - EVEN) * (statistics.fmean(pairs) - (BETTER + EVEN) / 2) / variance


def match(make_sides, seed, games):
    tables, times, results, pairs = queue.SimpleQueue(), ([], []), [], []
    longest = math.inf if games else LONGEST_TRIAL
    for _ in range(cores := os.cpu_count()):  # only one side of a table thinks at a time
        tables.put(make_sides())

    def play_pair(number):
        sides = tables.get()
        try:
            return [play(sides, seat, opening(seed, number), times, longest) for seat in (0, 1)]
        finally:
            tables.put(sides)

    with ThreadPoolExecutor(cores) as threads:
        for pair in threads.map(play_pair, range(games // 2 or MOST_PAIRS)):
            results += pair
            pairs.append(statistics.fmean(pair))
            if not games and len(pairs) >= FEWEST_PAIRS and abs(evidence(pairs)) > ENOUGH_EVIDENCE:
                print("Ours is stronger." if evidence(pairs) > 0 else "Ours is not stronger.")
                threads.shutdown(cancel_futures=True)
                break
        else:
            print("" if games else "The test could not decide.\n", end="")
    for _ in range(cores):
        sides = tables.get()
        memory = megabytes(sides[0].process.pid)
        for side in sides:
            side.process.kill()
    margin = 1.96 * statistics.stdev(pairs) / math.sqrt(len(pairs))
    print(*map(results.count, (1, 0.5, 0)), sep=" / ", end=f": {statistics.fmean(pairs):.1%} +- {margin:.1%}\n")
    for name, taken in zip(("ours", "theirs"), times, strict=True):
        mean, median = statistics.fmean(taken), statistics.median(taken)
        print(f"{name}: {mean:.0f} ms a move, median {median:.0f}, at most {max(taken):.0f}")
    print(f"ours: {memory:.0f} MB at the end")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", help="a commit, or the path of another brain's executable")
    parser.add_argument("--milliseconds", type=int, default=100)
    parser.add_argument("--games", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--interpreted", action="store_true", help="against a commit: both without numba")
    given = parser.parse_args()
    use_scratch_home()
    if os.path.isfile(given.rival):
        subprocess.run([*COMMAND, "brain", "--warm-up"], check=True)
        ours = [*COMMAND, "brain"]
        match(
            lambda: (Brain(ours, given.milliseconds, start_up=4), Brain([given.rival], given.milliseconds)),
            given.seed,
            given.games,
        )
    else:
        name = subprocess.check_output(["git", "rev-parse", given.rival], cwd=ROOT, text=True).strip()
        folder = Path(tempfile.gettempdir(), f"tic-tac-trio-{name}")  # kept, and with it the compiled cache
        subprocess.run(["git", "archive", "-o", f"{folder}.zip", name, "game"], cwd=ROOT, check=True)
        if not folder.exists():
            shutil.unpack_archive(f"{folder}.zip", folder)
        match(
            lambda: [Commit(tree, given.milliseconds, given.interpreted) for tree in (ROOT, folder)],
            given.seed,
            given.games,
        )
