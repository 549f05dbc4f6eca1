"""The move of a bot's own `choose_move` beside that of our search, for `analyze --bot`."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.ai import Switches
from game.ai.minimax import Evaluation
from game.cli.arguments import program
from game.coach.wording import counted
from game.core.modes import CAPTURE, cell_name
from game.core.position import Position
from game.core.rules import Cell
from game.system.plain import plain

BOTS_MARK = "*"
OUR_MARK = "+"
FLAGS = "Only your bot gets --seconds. Only our search gets --depth, --width, --maxn, --no-pruning and --no-ordering."


@dataclass(frozen=True)
class OwnMove:
    path: Path
    cell: Cell
    seconds: float
    why_not_its_evaluation: str  # if our search could not use it
    looks: dict[Cell, float]  # what our search's evaluation makes of each legal move

    @property
    def evaluation_words(self) -> str:
        return "the game's evaluation" if self.why_not_its_evaluation else "your evaluate"


def looks_by(evaluation: Evaluation, position: Position) -> dict[Cell, float]:
    """A search need not evaluate a game that is over, so there are none if a move would end it."""
    after = {cell: position.play(cell) for cell in position.legal_moves()}
    if any(one.is_over for one in after.values()):
        return {}
    return {cell: evaluation(one, position.turn) for cell, one in after.items()}


def board(position: Position, own: OwnMove, ours: Cell) -> str:
    """The board, with both moves marked."""
    lines = str(position).splitlines()
    margin = len(str(position.rules.rows))
    width = 1 + len(str(position.rules.cols))
    for (row, col), mark in {ours: OUR_MARK, own.cell: BOTS_MARK}.items():
        line = lines[row + 1]
        end = margin + width * (col + 1)
        lines[row + 1] = line[: end - 1] + mark + line[end:]
    return "\n".join(lines)


def comparison(position: Position, own: OwnMove, ours: Cell, switches: Switches) -> Iterator[str]:
    name = plain(own.path.name)
    method = "max^n" if switches.maxn else "minimax"
    width = counted(switches.width, "move") if switches.width else "every move"
    our_mark = BOTS_MARK if ours == own.cell else OUR_MARK
    yield f"Your bot plays {cell_name(own.cell)} ({BOTS_MARK}), by the choose_move in {name}, in {own.seconds:.2f} s."
    search = f"{method} to depth {switches.depth}, with {width} at a node and {own.evaluation_words}"
    yield f"Our search plays {cell_name(ours)} ({our_mark}), by {search}."
    if ours != own.cell and own.looks:
        yield _standing(own)
    yield ""
    yield "One position proves little, and right searches can differ. To check yours on proven positions, run:"
    mode = f" --mode {CAPTURE.name}" if position.rules.captures else ""
    yield f"  {program()} score {_as_typed(own.path)}{mode}"
    yield FLAGS


def _as_typed(path: Path) -> str:
    short = plain(str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path))
    return f'"{short}"' if " " in short else short


def _standing(own: OwnMove) -> str:
    value = own.looks[own.cell]
    higher = sum(look > value for look in own.looks.values())
    lower = sum(look < value for look in own.looks.values())
    rates = f"{own.evaluation_words} rates {counted(higher, 'move')} above {cell_name(own.cell)}, and {lower} below"
    suspicion = " Is a sign wrong, or are min and max swapped?" if higher and not lower else ""
    return f"One move ahead, {rates}.{suspicion}"


def as_json(own: OwnMove, ours: Cell) -> dict[str, Any]:
    return {
        "best_move": own.cell,
        "bot_seconds": own.seconds,
        "our_move": ours,
        "our_evaluation": "game" if own.why_not_its_evaluation else "bot",
    }
