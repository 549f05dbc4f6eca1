"""Adds puzzles to assets/puzzles.json until it has those wanted: `python -m tests.coach.puzzle_generator`."""

import argparse
import json
import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from game.ai import Budget, Tactic, ranked_moves
from game.ai.capture.board import board_for
from game.ai.capture.proofs import CaptureProver
from game.ai.lines import named_win
from game.ai.lines.jit import warm_up
from game.ai.lines.patterns import FOUR
from game.ai.lines.proofs import ANY_MOVES, Prover
from game.ai.lines.search import UNLIMITED, Search
from game.coach.puzzles import VERSION, Puzzle, all_puzzles
from game.core.modes import BLITZ, CAPTURE, CLASSIC, GOMOKU, TRIO
from game.core.position import Position, markers_of, turn_order
from game.core.rules import Rules, rule_fields
from game.system.disk import write_atomically
from game.system.folders import assets_folder

WANTED = {  # how many, by whether they are free moves and by the moves to the win
    (False, 1): {CLASSIC: 1, BLITZ: 2, TRIO: 2, GOMOKU: 1, CAPTURE: 8},
    (False, 2): {CLASSIC: 2, BLITZ: 60, TRIO: 110, GOMOKU: 25, CAPTURE: 92},
    (False, 3): {CLASSIC: 1, BLITZ: 55, TRIO: 130, GOMOKU: 8},
    (False, 4): {BLITZ: 5, TRIO: 5, GOMOKU: 4},
    (True, 2): {BLITZ: 20, TRIO: 50},
}
MOST_SOLUTIONS = 2
MOST_NODES = 20_000  # for judging any one try, which keeps the wait short on a plain install
CHOICES = 10  # a builder picks among this many of its best cells


def builder_game(rules: Rules, rng: random.Random, fours_from: int) -> Iterator[Position]:
    """Yields the positions of a game between builders, who never block and make no four before move `fours_from`."""
    position = Position(rules)
    while not position.is_over and 2 * len(position.moves) <= rules.rows * rules.cols + 1:
        yield position
        search = Search(position, defence=0)
        threat, base = search.board.threat, position.turn * search.board.cells
        may_threaten = len(position.moves) >= fours_from
        cells = [cell for cell in search.root_moves(rng) if may_threaten or threat[base + cell] < FOUR]
        if not cells:
            return
        position = position.play(search.cell_at(rng.choice(cells[:CHOICES])))


def capture_game(rules: Rules, rng: random.Random) -> Iterator[Position]:
    """Yields the positions of a game between careless players in which somebody can win, or is near it."""
    position = Position(rules)
    while not position.is_over:
        if max(position.captured) >= rules.captures - 2:
            yield position
        position = position.play(rng.choice(ranked_moves(position)[: rng.choice((1, 3, CHOICES))]))


def is_about_pairs(position: Position, win_in: int) -> bool:
    """Whether the win is gone when nothing can be captured."""
    plain = Position.arranged(replace(position.rules, captures=0), markers_of(position), position.turn)
    return not _prove(plain, position.turn, win_in, selfish=False)[0]


def _prove(position: Position, attacker: int, moves: int, selfish: bool) -> tuple[int | None, bool]:
    """Returns the fastest win, and whether the search gave up."""
    if position.rules.captures:
        board = board_for(position.rules)
        proof = CaptureProver(board, attacker, lambda nodes: nodes > MOST_NODES)
        found = proof.fastest_win(board.state_of(position), moves)
        return found and found.moves, proof.nodes > MOST_NODES
    search = Search(position, Budget(nodes=MOST_NODES))
    prover = Prover(search, ANY_MOVES, attacker, selfish)
    return prover.fastest_win(moves), prover.gave_up


def is_fair(position: Position, win_in: int, selfish: bool) -> bool:
    """Whether it is a win in exactly `win_in`, with few solutions, and quick to judge."""
    if _prove(position, position.turn, win_in, selfish)[0] != win_in:
        return False
    solutions = 0
    for cell in position.legal_moves():
        after = position.play(cell)
        moves, gave_up = (1, False) if after.winner is not None else _prove(after, position.turn, win_in - 1, selfish)
        if moves is not None:
            solutions += 1
        if gave_up or solutions > MOST_SOLUTIONS:
            return False
    return True


def find(rules: Rules, win_in: int, rng: random.Random, free_move: bool = False) -> Puzzle:
    """Finds a puzzle in a game of its own, so that no two are a move apart."""
    while rules.captures:
        for position in capture_game(rules, rng):
            if is_fair(position, win_in, selfish=False) and is_about_pairs(position, win_in):
                return Puzzle.at(position, win_in, Tactic.CAPTURE)
    while True:
        shortest = 3 * rules.players if rules.rows > 3 else 2
        fours_from = rng.randrange(shortest, 4 * shortest) if win_in == 1 or free_move else rules.rows * rules.cols
        for position in builder_game(rules, rng, fours_from):
            if len(position.moves) >= shortest and is_fair(position, win_in, free_move):
                tactic = tactic_of(position, win_in)
                if tactic and (tactic is Tactic.FREE_MOVE) == free_move:
                    return Puzzle.at(position, win_in, tactic)


def tactic_of(position: Position, win_in: int) -> Tactic | None:
    win = named_win(position, position.turn, win_in, UNLIMITED, ANY_MOVES)
    return win.tactic if win and win.moves == win_in else None


def shape_of(puzzle: Puzzle) -> object:
    """Positions have one shape if they differ only by turning, mirroring or shifting, or by who is called A."""
    markers = markers_of(puzzle.position)
    shapes = []
    for down, right, turned in product((1, -1), (1, -1), (1, -1)):
        cells = [(row * down, col * right)[::turned] for row, col in markers]
        top, left = map(min, zip(*cells, strict=True))
        waits = map(turn_order(puzzle.position).index, markers.values())
        shapes.append(sorted((row - top, col - left, wait) for (row, col), wait in zip(cells, waits, strict=True)))
    return puzzle.rules, tuple(min(shapes))


def extended(puzzles: Sequence[Puzzle], seed: int) -> list[Puzzle]:
    """The puzzles that there are stay, so players keep their progress."""
    found = {shape_of(puzzle): puzzle for puzzle in puzzles}
    for (free_move, win_in), modes in WANTED.items():
        for mode, wanted in modes.items():
            rng = random.Random(f"{seed}/{win_in}/{mode.name}")
            kind = (mode.rules, win_in, free_move)
            while sum((old.rules, old.win_in, old.is_selfish) == kind for old in found.values()) < wanted:
                puzzle = find(mode.rules, win_in, rng, free_move)
                found.setdefault(shape_of(puzzle), puzzle)
            print(f"win in {win_in}: {wanted} in {mode.title}", file=sys.stderr)
    return sorted(found.values(), key=lambda puzzle: puzzle.win_in)


def as_json(puzzle: Puzzle) -> dict[str, object]:
    facts = {"id": puzzle.id, "rules": rule_fields(puzzle.rules), "moves": puzzle.moves, "win_in": puzzle.win_in}
    return facts | {"theme": puzzle.tactic.value}


def list_for(puzzle: Puzzle) -> str:
    if puzzle.rules.captures:
        return "captures"
    return "free_moves" if puzzle.is_selfish else "puzzles"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    seed = parser.parse_args().seed
    warm_up()
    puzzles = extended(all_puzzles(), seed)
    lists: dict[str, list[str]] = {"puzzles": [], "free_moves": [], "captures": []}
    for puzzle in puzzles:
        lists[list_for(puzzle)].append(json.dumps(as_json(puzzle)))
    content = ", ".join(f'"{name}": [\n' + ",\n".join(lines) + "\n]" for name, lines in lists.items())
    write_atomically(assets_folder() / "puzzles.json", f'{{"version": {VERSION}, {content}}}\n')


if __name__ == "__main__":
    main()
