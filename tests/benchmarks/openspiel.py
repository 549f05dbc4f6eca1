"""Against OpenSpiel: solving the empty 4x4 board, and Gomoku against its C++ MCTS bot at equal time."""

import random
import time
from collections import Counter

import pyspiel
from open_spiel.python.algorithms.minimax import alpha_beta_search

from game import Position, Rules, choose_move, warm_up
from game.ai import Budget
from game.arena.matches import random_opening
from game.coach.wording import value_words
from game.core.modes import GOMOKU
from game.core.position import position_after
from tests.benchmarks.common import use_scratch_home
from tests.helpers import HARD

GAMES, SECONDS = 40, 0.2


def solve_four_by_four():
    for line in (3, 4):
        position = Position(Rules(rows=4, cols=4, line=line, players=2))
        decision = HARD(position, Budget(), random.Random(0))
        print(
            f"line {line}: {value_words(decision.candidates[0], 2, decision.solved)}, {decision.seconds * 1000:.1f} ms"
        )
    started = time.perf_counter()
    value, _ = alpha_beta_search(pyspiel.load_game("mnk", {"m": 4, "n": 4, "k": 3}), maximum_depth=16)
    print(f"OpenSpiel's alpha-beta, line 3: value {value}, {(time.perf_counter() - started) * 1000:.0f} ms")


def gomoku_game(number, spent):
    game, side = pyspiel.load_game("gomoku"), GOMOKU.rules.cols
    rollouts = pyspiel.RandomRolloutEvaluator(1, number)
    bot = pyspiel.MCTSBot(game, rollouts, 2.0, 10**9, 1000, True, number, False, max_wall_clock_time=SECONDS)
    position = position_after(GOMOKU.rules, random_opening(GOMOKU.rules, random.Random(number // 2)))
    while not position.is_over:
        state, ours, started = game.new_initial_state(), position.turn == number % 2, time.perf_counter()
        for row, col in position.moves:
            state.apply_action(row * side + col)
        position = position.play(
            choose_move(position, "hard", SECONDS, number) if ours else divmod(bot.step(state), side)
        )
        spent["Hard" if ours else "MCTS"] += time.perf_counter() - started
    return {None: "draws", number % 2: "wins"}.get(position.winner, "losses")


if __name__ == "__main__":
    use_scratch_home()
    print("compiled:", warm_up())
    solve_four_by_four()
    spent = Counter()
    print(Counter(gomoku_game(number, spent) for number in range(GAMES)), "seconds spent:", spent)
