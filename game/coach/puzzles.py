"""Proven "win in N" puzzles, and the judge that answers each try with the toughest defence."""

import json
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from game.ai.budget import Budget, Watch
from game.ai.search.deepening import UNLIMITED, Search
from game.ai.search.proof import ANY_MOVES, Prover
from game.coach.wording import counted, line_words
from game.folders import assets_folder
from game.modes import marker
from game.rules import Cell, Position, Rules, position_after, winning_cells

VERSION = 1
SLOWER_BY = 2  # moves
SLOWER_NODES = 15_000


@dataclass(frozen=True)
class Puzzle:
    id: str
    rules: Rules
    moves: tuple[Cell, ...]
    win_in: int

    @property
    def position(self) -> Position:
        return position_after(self.rules, self.moves)


class Grade(Enum):
    SOLVED = auto()
    RIGHT = auto()
    TOO_SLOW = auto()
    WRONG = auto()


@dataclass(frozen=True)
class Judgement:
    grade: Grade
    replies: tuple[Cell, ...]
    sentence: str


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    entries = json.loads((assets_folder() / "puzzles.json").read_bytes())["puzzles"]
    return tuple(
        Puzzle(entry["id"], Rules(**entry["rules"]), tuple(map(tuple, entry["moves"])), entry["win_in"])
        for entry in entries
    )


def judge(position: Position, cell: Cell, moves_left: int, watch: Watch) -> Judgement:
    """Judge a try by the side to move, who has `moves_left` moves to win, this one included."""
    attacker, after = position.turn, position.play(cell)
    if after.winner is not None:
        return Judgement(Grade.SOLVED, (), "Solved!")
    if needed := fastest_win(after, attacker, moves_left - 1, watch):
        replies = _defence(after, attacker, needed - 1, watch)
        return Judgement(Grade.RIGHT, replies, f"Right. Now win in {counted(moves_left - 1, 'move')}.")

    replies = _defence(after, attacker, moves_left - 1, watch)
    if needed := fastest_win(after, attacker, moves_left - 1 + SLOWER_BY, watch, SLOWER_NODES):
        return Judgement(Grade.TOO_SLOW, replies, f"Too slow: that wins in {needed + 1} moves, not {moves_left}.")
    rules, end = position.rules, position_after(position.rules, after.moves + replies)
    named = line_words(after, replies, " and ")
    outcome = "there is no win in time" if end.winner is None else f"{marker(rules, end.winner)} wins"
    return Judgement(Grade.WRONG, replies, f"Not that one. After {named or 'it'}, {outcome}.")


def solution(position: Position, moves_left: int, watch: Watch) -> Cell | None:
    """A move that wins in time."""
    search = Search(position, Budget().watched(watch))
    decision = Prover(search, ANY_MOVES).decision(moves_left)
    return decision.move if decision else None


def fastest_win(position: Position, attacker: int, most_moves: int, watch: Watch, nodes: int = UNLIMITED) -> int | None:
    if position.is_over:
        return None
    search = Search(position, Budget().watched(watch))
    return Prover(search, ANY_MOVES, attacker=attacker).fastest_win(most_moves, nodes)


def _defence(position: Position, attacker: int, moves_to_survive: int, watch: Watch) -> tuple[Cell, ...]:
    """The most natural replies after which the attacker cannot win within `moves_to_survive`."""
    if position.is_over or position.turn == attacker:
        return ()
    search = Search(position)
    urgent = winning_cells(position, position.turn) + winning_cells(position, attacker)
    replies = [*urgent, *map(search.cell_at, search.root_moves())]
    holding = (cell for cell in replies if not fastest_win(position.play(cell), attacker, moves_to_survive, watch))
    reply = next(holding, replies[0])
    return (reply, *_defence(position.play(reply), attacker, moves_to_survive, watch))
