"""Measures Capture: `python -m tests.benchmarks.capture [TABLE ...] [--games N] [--seed N]`."""

import argparse
import random
import statistics
from collections import Counter
from dataclasses import replace
from functools import partial

from game.ai import DEFAULT_SECONDS, Budget
from game.arena.matches import numbered_match, play_out
from game.cli.pool import on_all_cores
from game.core.lines import winning_cells
from game.core.modes import CAPTURE
from game.core.outcome import Reason
from game.core.player import Player
from game.core.rank import NEWCOMER_RANK, RANKS
from game.players.lineup import players_labelled
from game.players.roster import Role, kinds, strategy_of
from tests.benchmarks.common import percentile

SEED, NODES = 2040, 3000
WEAK = "weak"  # Hard with a tenth of the nodes


def weak(position, budget, rng):
    return strategy_of("hard")(position, replace(budget, nodes=budget.nodes // 10), rng)


def gives_nothing(after, winner):
    """By the rules alone: nobody wins next, and the next player can stop `winner`."""
    if after.is_over or winning_cells(after, after.turn):
        return after.is_over
    replies = map(after.play, after.legal_moves())
    return not winning_cells(after, winner) or any(not winning_cells(reply, winner) for reply in replies)


def was_handed(match):
    """Whether a computer let the other computer win, in the last round, when it had a move that did not."""
    winner = match.outcome.winner
    is_computer = [player.kind not in kinds(Role.STAND_IN) for player in match.players]
    for before, after in zip(match.positions[-4:-2], match.positions[-3:-1], strict=True):
        if winner is not None and is_computer[winner] and is_computer[before.turn] and not gives_nothing(after, winner):
            others = [seat for seat in range(3) if seat != before.turn]
            if any(all(gives_nothing(before.play(cell), seat) for seat in others) for cell in before.legal_moves()):
                return True
    return False


def play(lineup, budget, seed, number):
    players = [Player(WEAK, WEAK) if name == WEAK else players_labelled([name])[0] for name in lineup]
    match = play_out(numbered_match(CAPTURE.rules, players, seed, number), budget, {WEAK: weak})
    winner = match.outcome.winner
    place = None if winner is None else (winner - number) % 3
    return place, winner, len(match.moves), match.outcome.reason is Reason.LINE, was_handed(match)


def row(lineup, games, options, budget=None):
    job = partial(play, lineup, budget or Budget(nodes=options.nodes), options.seed)
    places, seats, moves, lines, handed = zip(
        *(one for _, one in on_all_cores(job, range(options.games or games))), strict=True
    )
    by_place, by_seat = (", ".join(str(Counter(wins)[index]) for index in range(3)) for wins in (places, seats))
    figures = (
        len(places),
        by_place,
        places.count(None),
        by_seat,
        f"{statistics.fmean(moves):.0f}",
        sum(lines),
        sum(handed),
    )
    print("|", " | ".join([", ".join(lineup), *map(str, figures)]), "|", flush=True)


def speed(_options):
    games = [
        play_out(numbered_match(CAPTURE.rules, players_labelled(["careful"] * 3), SEED, n), Budget()) for n in range(6)
    ]
    for level in ("hard", "maxn"):
        think, rng = strategy_of(level), random.Random(1)
        found = [think(position, Budget(DEFAULT_SECONDS), rng) for game in games for position in game.positions[9:-4:9]]
        full = [one for one in found if one.seconds > 0.9 * DEFAULT_SECONDS]
        rate, depth = (
            statistics.median(one.nodes / one.seconds for one in full),
            statistics.median(one.depth for one in full),
        )
        late = [think(position, Budget(0.05), rng).seconds - 0.05 for game in games for position in game.positions[:-1]]
        print(
            f"{level}: {len(full)} searches, {rate:,.0f} nodes/s, depth {depth}, overrun {percentile(late, 0.99):.3f} s"
        )


NEWCOMER = f"tricky:{NEWCOMER_RANK}"
TABLES = {
    "equals": lambda options: row(["hard"] * 3, 300, options),
    "clock": lambda options: row(["hard"] * 3, 30, options, Budget(DEFAULT_SECONDS)),
    "careful": lambda options: row(["hard", "careful", "careful"], 300, options),
    "thinking": lambda options: row(["hard", WEAK, WEAK], 600, options),
    "newcomer": lambda options: row(["casual", NEWCOMER, NEWCOMER], 300, options),
    "ranks": lambda options: [row(["planner", *[f"tricky:{rank}"] * 2], 120, options) for rank in RANKS],
    "speed": speed,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--nodes", type=int, default=NODES)
    options = parser.parse_args()
    print("| Players | Games | Wins of each | Draws | Wins of A, B, C | Moves | By a line | Handed |")
    for name in options.tables:
        TABLES[name](options)
