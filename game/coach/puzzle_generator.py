"""Finds the puzzles: `python -m game.coach.puzzle_generator > puzzles.json`. The same seed finds the same ones."""

import argparse
import hashlib
import json
import random
import sys
from collections.abc import Iterator
from dataclasses import asdict

from game.ai.budget import Budget
from game.ai.jit.loading import warm_up
from game.ai.search.deepening import Search
from game.ai.search.patterns import FOUR
from game.ai.search.proof import ANY_MOVES, Prover
from game.ai.search.workspace import Style
from game.coach.puzzles import VERSION, Puzzle
from game.modes import BLITZ, CLASSIC, GOMOKU, TRIO
from game.rules import Position, Rules

WANTED = {  # how many, by the moves to the win
    1: {CLASSIC: 1, BLITZ: 2, TRIO: 2, GOMOKU: 1},
    2: {CLASSIC: 2, BLITZ: 8, TRIO: 8, GOMOKU: 4},
    3: {CLASSIC: 1, BLITZ: 8, TRIO: 8, GOMOKU: 5},
    4: {BLITZ: 5, TRIO: 5, GOMOKU: 4},
}
MOST_SOLUTIONS = 2
MOST_NODES = 20_000  # for judging any one try, which keeps the wait short on a plain install
CHOICES = 10  # a builder picks among this many of its best cells


def builder_game(rules: Rules, rng: random.Random, fours_from: int) -> Iterator[Position]:
    """The positions of a game between builders, who never block and make no four before move `fours_from`."""
    position = Position(rules)
    while not position.is_over and 2 * len(position.moves) <= rules.rows * rules.cols + 1:
        yield position
        search = Search(position, style=Style(defence=0))
        threat, base = search.board.threat, position.turn * search.board.cells
        may_threaten = len(position.moves) >= fours_from
        cells = [cell for cell in search.root_moves(rng) if may_threaten or threat[base + cell] < FOUR]
        if not cells:
            return
        position = position.play(search.cell_at(rng.choice(cells[:CHOICES])))


def _prove(position: Position, attacker: int, moves: int) -> tuple[int | None, bool, int]:
    """The fastest win, whether the search gave up, and its nodes."""
    search = Search(position, Budget(nodes=MOST_NODES))
    prover = Prover(search, ANY_MOVES, attacker=attacker)
    return prover.fastest_win(moves), prover.gave_up, search.nodes


def difficulty(position: Position, win_in: int) -> int | None:
    """The nodes that it takes to find the win, if the position makes a fair "win in `win_in`"."""
    moves, _, nodes = _prove(position, position.turn, win_in)
    if moves != win_in:
        return None
    solutions = 0
    for cell in position.legal_moves():
        after = position.play(cell)
        moves, gave_up, _ = (1, False, 0) if after.winner is not None else _prove(after, position.turn, win_in - 1)
        solutions += moves is not None
        if gave_up or solutions > MOST_SOLUTIONS:
            return None
    return nodes


def find(rules: Rules, win_in: int, rng: random.Random) -> tuple[int, Puzzle]:
    """One puzzle, after its difficulty."""
    while True:
        shortest = 3 * rules.players if rules.rows > 3 else 2
        fours_from = rng.randrange(shortest, 4 * shortest) if win_in == 1 else rules.rows * rules.cols
        for position in builder_game(rules, rng, fours_from):
            if len(position.moves) >= shortest and (nodes := difficulty(position, win_in)) is not None:
                markers = [sorted(position.moves[seat :: rules.players]) for seat in range(rules.players)]
                name = hashlib.sha256(json.dumps([asdict(rules), markers]).encode()).hexdigest()[:10]
                return nodes, Puzzle(name, rules, position.moves, win_in)


def generate(seed: int) -> Iterator[Puzzle]:
    for win_in, modes in WANTED.items():
        found: dict[str, tuple[int, Puzzle]] = {}
        for mode, wanted in modes.items():
            rng, goal = random.Random(f"{seed}/{win_in}/{mode.name}"), len(found) + wanted
            while len(found) < goal:
                nodes, puzzle = find(mode.rules, win_in, rng)
                found[puzzle.id] = nodes, puzzle
            print(f"win in {win_in}: {wanted} in {mode.title}", file=sys.stderr)
        yield from (puzzle for _, puzzle in sorted(found.values(), key=lambda pair: (pair[0], len(pair[1].moves))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    warm_up()
    entries = ",\n".join(json.dumps(asdict(puzzle)) for puzzle in generate(seed))
    print(f'{{"version": {VERSION}, "puzzles": [\n{entries}\n]}}')


if __name__ == "__main__":
    main()
