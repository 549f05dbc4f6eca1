"""A newcomer's first game of Trio, played by a stand-in that knows only what the guide shows it."""

import random
from collections import Counter
from statistics import median

from game.ai import Budget
from game.coach.guide import Help, tips_for
from game.core.match import Match, game_seed
from game.core.modes import TRIO
from game.players.computers import Computers
from game.players.lineup import players_labelled
from game.players.standins import casual

SEED = 2029
GAMES = 300
NODES = 3000  # more than rank 1 ever needs


def first_game(number, heeded=1.0):
    """The stand-in plays the marked cell on a share of its turns. Otherwise it is `casual`, which knows no tactic."""
    match = Match(TRIO.rules, players_labelled(["human", "tricky:1", "tricky:1"]), game_seed(SEED, number))
    computers = Computers()
    rng = random.Random(number)
    while not match.is_over:
        if match.awaits_person:
            tip = tips_for(match).get(Help.CELL)
            is_heeded = tip is not None and rng.random() < heeded
            match.play(tip.cell if is_heeded else casual(match.position, Budget(), rng).move)
        else:
            match.play(computers.to_move(match, [0])(match.position, Budget(nodes=NODES), match.rng()).move)
    return match


def main():
    print("| Tips heeded | Won / drawn / lost | Own moves, at the median |")
    for heeded in (1.0, 0.8, 0.5):
        games = [first_game(number, heeded) for number in range(GAMES if heeded == 1 else GAMES // 3)]
        winners = Counter(match.outcome.winner for match in games)
        results = f"{winners[0]} / {winners[None]} / {winners[1] + winners[2]}"
        print(f"| {heeded:.0%} | {results} | {median(match.moves_by(0) for match in games):.0f} |", flush=True)


if __name__ == "__main__":
    main()
