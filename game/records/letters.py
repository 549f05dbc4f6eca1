"""Cells as Gomoku players write them: "h8" is column h, and row 8 counted from the bottom."""

import re
from string import ascii_lowercase

from game.core.rules import Cell, Rules, on_board
from game.records.common import RecordError

# The columns, as two customs name them.
EVERY_LETTER = ascii_lowercase
WITHOUT_I = ascii_lowercase.replace("i", "")

MOVE = re.compile(r"([a-z])([0-9]{1,2})", re.IGNORECASE | re.ASCII)
GAP = r"""[\s,;_"'`>-]{0,20}"""
NUMBER = r"(?<![0-9])[0-9]{1,3}[.)]"
MOVES = rf"{GAP}(?:(?:{NUMBER}\s{{0,9}})?[a-z][0-9]{{1,2}}{GAP}){{1,999}}(?:{NUMBER}\s?|\.)?"  # may wrap after a number
LETTER_MOVES = re.compile(MOVES, re.IGNORECASE | re.ASCII)


def cells_named(line: str, rules: Rules) -> list[Cell]:
    """The cells that a line of words names, even those off the board. "Round1" names none, and "h8i9" two."""
    found = re.findall(r"(?<![^\W\d_])([a-z])([0-9]{1,2})(?![0-9])", line.lower())
    return [(rules.rows - int(row), ascii_lowercase.index(letter)) for letter, row in found]


def letter_cells(line: str, rules: Rules, number: int, columns: str) -> list[Cell]:
    cells = []
    for letter, row in MOVE.findall(line):
        if letter.lower() not in columns:
            raise RecordError(f"line {number}: {letter}{row} is no cell, since this game's board has no column I")
        cells.append((rules.rows - int(row), columns.index(letter.lower())))
        if not on_board(rules, cells[-1]):
            raise RecordError(
                f"line {number}: {letter}{row} is off the {rules.rows}x{rules.cols} board. "
                'For another size, state it: "Rules: 20x20, 5 in a row, 2 players"'
            )
    return cells


def letter_name(cell: Cell, rules: Rules) -> str:
    return f"{ascii_lowercase[cell[1]]}{rules.rows - cell[0]}"
