import random
import subprocess
import sys
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from hypothesis import assume, strategies

from game import Position, Rules
from game.ai import Budget, Watch, player
from game.coach.remarks import Reader
from game.core.lines import winning_cells
from game.core.match import Match
from game.core.modes import MARKERS, TRIO
from game.core.position import position_after
from game.players.lineup import players_labelled
from game.players.worker import Task
from game.records.arrange import set_up
from game.records.common import RecordError

NODES = 300
HARD = player("hard")
FIRST_CELL_BOT = "def choose_move(position, seconds):\n    return position.legal_moves()[0]\n"
FAILING_BOT = "def choose_move(position, seconds):\n    return 1 / 0\n"
ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, str(ROOT / "main.py")]


def run(*arguments, typed=b"", **options):
    """The program's exit status, output and errors."""
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, timeout=120, **options)
    return done.returncode, done.stdout.decode().replace("\r\n", "\n"), done.stderr.decode()


class InlineThinker:
    """Runs each job at the next frame, in this process, with a few nodes in place of its seconds."""

    def __init__(self):
        self.tasks = []
        self.is_held = False

    def submit(self, job, urgent=False):
        arguments = [replace(a, seconds=float("inf"), nodes=NODES) if isinstance(a, Budget) else a for a in job.args]
        self.tasks.append(Task(partial(job.func, *arguments, **job.keywords), urgent))
        return self.tasks[-1]

    def poll(self):
        while self.tasks and not self.is_held:
            task = self.tasks.pop(0)
            if not task.cancelled:
                try:
                    task.result = self.run(task.job)
                except (RecordError, MemoryError) as error:  # anything else is a fault that a test should show
                    task.error = str(error)
                task.done = True

    def run(self, job):
        return job(Watch())

    def close(self):
        pass


def drawn(grid, line=5):
    """The position in a grid of letters and dots."""
    rows = [row.split() for row in grid.strip().splitlines()]
    players = 2 if "X" in grid else 3
    rules = Rules(rows=len(rows), cols=len(rows[0]), line=min(line, max(len(rows), len(rows[0]))), players=players)
    owners = {
        (row, col): MARKERS[players].index(letter)
        for row, letters in enumerate(rows)
        for col, letter in enumerate(letters)
        if letter != "."
    }
    start, moves, _ = set_up(rules, owners, len(owners) % players)
    assert start == Position(rules), "taking turns cannot give these markers"
    return position_after(rules, moves)


def in_letters(remark, rules=TRIO.rules, you=None):
    return Reader(MARKERS[rules.players], you, sees_marks=False).words(remark)


def random_position(rules, moves, seed):
    rng, position = random.Random(seed), Position(rules)
    while len(position.moves) < moves and not position.is_over:
        position = position.play(rng.choice(position.legal_moves()))
    return position


@strategies.composite
def positions(draw, largest=8, players=(2, 3)):
    rows, cols = draw(strategies.integers(3, largest)), draw(strategies.integers(3, largest))
    line = draw(strategies.integers(3, min(6, max(rows, cols))))
    rules = Rules(rows=rows, cols=cols, line=line, players=draw(strategies.sampled_from(players)))
    return random_position(rules, draw(strategies.integers(0, rows * cols)), draw(strategies.integers(0, 10**6)))


@strategies.composite
def unfinished(draw, largest=8, most_empty=None, quiet=False):
    """Nobody has won, and if it is `quiet`, the mover cannot win at once. Few examples are thrown away."""
    position = Position(draw(positions(largest)).rules)
    rng, cells = random.Random(draw(strategies.integers(0, 10**6))), len(position.legal_moves())
    for _ in range(cells - draw(strategies.integers(1, min(cells, most_empty or cells)))):
        following = (position.play(cell) for cell in rng.sample(position.legal_moves(), len(position.legal_moves())))
        position = next((p for p in following if not (p.is_over or (quiet and winning_cells(p, p.turn)))), position)
    assume(len(position.legal_moves()) <= (most_empty or cells))
    return position


def match_of(position, players=None, setup=0):
    return Match(position.rules, players_labelled(players or [""] * position.rules.players), 0, position.moves, setup)


@cache
def solve(position):
    """Plain negamax for a duel: 100 less the plies to a win for the mover, negated for a loss, or 0."""
    if position.is_over:
        return 0 if position.winner is None else -100
    best = max(-solve(position.play(cell)) for cell in position.legal_moves())
    return best - (best > 0) + (best < 0)


@cache
def all_classic_positions():
    found, frontier = set(), {Position(Rules(rows=3, cols=3, line=3, players=2))}
    while frontier:
        found |= frontier
        frontier = {position.play(cell) for position in frontier for cell in position.legal_moves()}
    return sorted(found, key=lambda position: position.moves)


# A has an open four, and B is to move.
OPEN_FOUR = """
    B . . . . . . . C
    . . . . . . . . .
    . . . . . . B . .
    . . . . . . . . .
    . . A A A A . . .
    . . . . . . . . .
    . C . . . . . . .
    . . . . . . . . .
    B . . . . . . . C
"""

# A is to move, and 5 5 makes three winning cells or more.
TRIPLE_THREAT = """
    B . C . . . B . C
    . . . . A . . . .
    . . . . A . . . B
    . . . . A . . . .
    . A A A . . . . C
    . . . . . . . . .
    C . . . . . . . B
    . . . . . . . . .
    B . C . . B . . C
"""
