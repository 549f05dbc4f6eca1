"""Measures the depths and the evaluation: `python -m tests.benchmarks.minimax [TABLE ...] [--games N]`.

Each row is a search that plays against the fixed field, as a student's bot does under `score`.
"""

import argparse
from functools import partial

from game.ai import Budget, evaluate, evaluation
from game.ai.evaluation import CAUTION, WINDOW_WORTH
from game.ai.maxn import MaxN
from game.ai.minimax import Minimax, promising_moves
from game.ai.textbook import best_move
from game.arena import field
from game.arena.matches import Share, numbered_match, play_out
from game.cli.pool import on_all_cores
from game.core.modes import CAPTURE, TRIO
from game.players.lineup import players_labelled

EVALUATIONS_DEPTH = 4  # the least that sees a free move
ONE, TWO, THREE, FOUR = 4, 3, 2, 1  # a window's place in WINDOW_WORTH, by its markers


def minimax_player(depth, worth, caution, position, _budget, _rng):
    judge = partial(evaluation.evaluate, worth=worth, caution=caution)
    moves = partial(promising_moves, me=position.turn, caution=caution)
    return best_move(Minimax(position.turn, judge, moves), position, Budget(depth=depth))


def maxn_player(depth, position, _budget, _rng):
    return best_move(MaxN(evaluate, partial(promising_moves, me=position.turn)), position, Budget(depth=depth))


def result(rules, player, game):
    lineup = players_labelled(["textbook", *field.opponents_in(rules, game)])
    winner = play_out(numbered_match(rules, lineup, field.SEED, game), Budget(), {"textbook": player}).outcome.winner
    if winner is None:
        return "draw"
    return "win" if winner == game % rules.players else "loss"


def row(title, rules, player, games):
    results = [found for _, found in on_all_cores(partial(result, rules, player), range(games))]
    score = Share.of_points(results.count("win"), results.count("draw"), games, rules.players)
    print(f"| {title} | {score.bracket} | {results.count('draw') / games:.0%} |", flush=True)


def trio_depths(games=540):
    for depth in range(1, 8):
        row(depth, TRIO.rules, partial(minimax_player, depth, WINDOW_WORTH, CAUTION), games)


def capture_depths(games=180):
    for depth in range(1, 6):
        row(depth, CAPTURE.rules, partial(maxn_player, depth), games)


def scaled(window, factor):
    return tuple(round(worth * factor) if place == window else worth for place, worth in enumerate(WINDOW_WORTH))


def choices(games=360):
    """Halving or doubling all the worths at once would change no move, so it changes one, or the step between them."""
    worths = {
        "ours": WINDOW_WORTH,
        "a four halved": scaled(FOUR, 0.5),
        "a four doubled": scaled(FOUR, 2),
        "a three halved": scaled(THREE, 0.5),
        "a three doubled": scaled(THREE, 2),
        "the step halved": (5000, 16, 8, 4, 2, 1),
        "the step doubled": (5000, 1024, 128, 16, 2, 1),
        "flat": (5000, 2, 2, 2, 2, 2),
    }
    for title, worth in worths.items():
        numbers = ", ".join(str(worth[window]) for window in (ONE, TWO, THREE, FOUR))
        player = partial(minimax_player, EVALUATIONS_DEPTH, worth, CAUTION)
        row(f"{title} | {numbers} | {CAUTION}", TRIO.rules, player, games)
    for caution in (0, 0.3, 0.6, 1):
        player = partial(minimax_player, EVALUATIONS_DEPTH, WINDOW_WORTH, caution)
        row(f"another weight | ours | {caution}", TRIO.rules, player, games)


TABLES = {"trio": trio_depths, "capture": capture_depths, "evaluation": choices}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int)
    options = parser.parse_args()
    for name in options.tables:
        print(f"\n{name}: the score with its 95% interval, and the draws")
        TABLES[name](options.games) if options.games else TABLES[name]()
