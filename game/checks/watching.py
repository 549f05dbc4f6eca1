"""The job that asks for a move in the bot's process, and watches how the bot searches for it."""

import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from game.ai import Budget
from game.bots.source import BotFile
from game.core.position import Position
from game.core.rules import Cell


def watched_move(file: BotFile, position: Position, seconds: float, seed: int) -> dict[str, object]:
    """Returns the fields of an `Answer`."""
    started = time.perf_counter()
    with _counting_plays(position) as (depths, first_moves):
        move = file.decide(position, Budget(seconds), seed).move
    first_moves -= Counter([move])  # We have played that one ourselves, to see whether it is legal.
    has_started_over = max(first_moves.values(), default=0) > 1
    return {
        "move": move,
        "depth": max(depths) if first_moves else 0,
        "first_moves": len(first_moves),
        "used_chance": random.random() != random.Random(seed).random(),
        "met_the_clock": has_started_over and time.perf_counter() - started > seconds / 2,
    }


@contextmanager
def _counting_plays(start: Position) -> Iterator[tuple[set[int], Counter[Cell]]]:
    """Notes how far from `start` each call of `Position.play` leads, and how often each first move is played."""
    depths: set[int] = set()
    first_moves = Counter[Cell]()
    plain_play = Position.play

    def play(position: Position, cell: Cell) -> Position:
        after = plain_play(position, cell)
        depth = len(after.moves) - len(start.moves)
        depths.add(depth)
        if depth == 1:
            first_moves[after.moves[-1]] += 1
        return after

    Position.play = play  # type: ignore[method-assign,assignment]
    try:
        yield depths, first_moves
    finally:
        Position.play = plain_play  # type: ignore[method-assign]
