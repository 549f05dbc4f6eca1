"""The search's speed, and how well it keeps to its budget, interpreted and then compiled."""

import random
import statistics
import time

from game import Rules, choose_move, warm_up
from game.ai import Budget, analyse, is_proven, player
from game.coach.puzzles import all_puzzles
from game.core.modes import BLITZ, TRIO
from tests.benchmarks.common import careful_game, percentile, use_scratch_home
from tests.helpers import random_position

HARD = player("hard")
MIDDLE_GAMES = [careful_game(TRIO.rules, seed).positions[number] for seed in range(6) for number in (15, 19, 23)]
WHOLE_GAMES = [
    p for mode in (TRIO, BLITZ) for seed in range(3) for p in careful_game(mode.rules, seed).positions[3:-1:3]
]
SHORT_BUDGET = 0.05


def overruns():
    rng = random.Random(1)
    for side in range(3, 21):
        for _ in range(12):
            rules = Rules(rows=side, cols=side, line=min(side, rng.randint(4, 6)), players=rng.randint(2, 3))
            position = random_position(rules, rng.randrange(side * side // 2), rng.random())
            if not position.is_over:
                started = time.perf_counter()
                choose_move(position, "hard", SHORT_BUDGET, seed=1)
                yield time.perf_counter() - started - SHORT_BUDGET


def measure(backend):
    searches = [analyse(position, Budget(depth=9)) for position in MIDDLE_GAMES]
    nodes, seconds = sum(search.nodes for search in searches), sum(search.seconds for search in searches)
    print(f"{backend}: {nodes} nodes at {nodes / seconds:,.0f} a second", end="; ")
    print(f"slowest of three rounds: {max(search.seconds for search in searches):.3f} s")
    puzzles = [
        HARD(puzzle.position, Budget(1.0), random.Random(1)) for puzzle in all_puzzles() if not puzzle.is_selfish
    ]
    solved = [move.seconds for move in puzzles if not move.candidates or is_proven(move.candidates[0].value)]
    print(f"  puzzles proven: {len(solved)} of {len(puzzles)}, the slowest in {max(solved):.2f} s")
    moves = [HARD(position, Budget(1.0), random.Random(1)) for position in WHOLE_GAMES]
    reach = [move.iterations[-1].depth for move in moves if move.iterations]
    times = [move.seconds for move in moves if move.iterations]
    print(f"  Hard's depth in a second: median {statistics.median(reach)}, most {max(reach)}", end="; ")
    print(f"{sum(seconds > 0.95 for seconds in times)} of {len(times)} searches use all of it")
    rates = [move.nodes / move.seconds for move in moves if move.nodes > 2000]
    print(f"  Hard in whole games: slowest {min(rates):,.0f}, median {statistics.median(rates):,.0f} nodes a second")
    late = list(overruns())
    print(
        f"  past the budget, sides 3 to 20: p99 {1000 * percentile(late, 0.99):.0f} ms, worst {1000 * max(late):.0f} ms"
    )


if __name__ == "__main__":
    use_scratch_home()
    measure("interpreted")
    if warm_up():
        measure("compiled")
