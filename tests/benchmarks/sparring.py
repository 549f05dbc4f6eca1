"""Plays our brain against another Gomocup brain on 15x15, each opening once with each colour."""

import argparse
import re
import subprocess
import time
from collections import Counter
from pathlib import Path

from game import warm_up
from game.modes import GOMOKU
from game.rules import position_after
from tests.benchmarks.common import use_scratch_home
from tests.helpers import COMMAND

SIDE = GOMOKU.rules.cols


class Brain:
    def __init__(self, command, milliseconds):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ask(f"START {SIDE}", f"INFO timeout_turn {milliseconds}")
        self.slowest = 0.0

    def ask(self, *lines):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)
        return next(line for line in self.process.stdout if not line.startswith(("MESSAGE", "DEBUG")))

    def move(self, position, is_first):
        stones = [f"{col},{row},{1 + (n + position.turn) % 2}" for n, (row, col) in enumerate(position.moves)]
        started = time.perf_counter()
        reply = self.ask("BOARD", *stones, "DONE") if is_first else self.ask(f"TURN {stones[-1][:-2]}")
        self.slowest = max(self.slowest, time.perf_counter() - started)
        col, row = map(int, reply.split(","))
        return row, col


def play(brains, opening):
    position = position_after(GOMOKU.rules, opening)
    for brain in brains:
        brain.ask("RESTART")
    while not position.is_over:
        position = position.play(brains[position.turn].move(position, len(position.moves) < len(opening) + 2))
    return None if position.winner is None else brains[position.winner]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", help="the other brain's executable")
    parser.add_argument("openings", type=Path, help="one opening a line: x,y offsets from the centre")
    parser.add_argument("--milliseconds", type=int, default=500)
    arguments = parser.parse_args()
    use_scratch_home()
    warm_up()
    ours, theirs = (Brain(command, arguments.milliseconds) for command in ([*COMMAND, "brain"], [arguments.rival]))
    results = Counter()
    for line in filter(str.strip, arguments.openings.read_text().splitlines()):
        opening = [(SIDE // 2 + int(y), SIDE // 2 + int(x)) for x, y in re.findall(r"(-?\d+),(-?\d+)", line)]
        for brains in ((ours, theirs), (theirs, ours)):
            results[{ours: "wins", theirs: "losses", None: "draws"}[play(brains, opening)]] += 1
    print(dict(results), f"slowest replies: ours {ours.slowest:.3f} s, theirs {theirs.slowest:.3f} s")
    for brain in (ours, theirs):
        brain.process.communicate("END\n")
