"""A position as a grid of markers, the way a student would type it."""

import re
from collections.abc import Callable

from game.modes import MARKERS, MODES, describe, marker
from game.records import text as text_format
from game.records.arrange import legal_order
from game.records.common import Record, RecordError, checked_rules, numbered_lines, quoted, start_match, stated_line
from game.rules import SIDES, Cell, Position, Rules

EMPTY = "._-"
SYMBOLS = set("ABCXO" + EMPTY)
BETWEEN_CELLS = re.compile(r"""[\s,;|"'\[\]]""")
ROW_NUMBER = re.compile(r"^\d{1,2}[\s|:,;]+")
BOXED_ROW = re.compile(r"\|( [XO_ ]){3} \|", re.IGNORECASE)  # the console's 3x3, where a space is an empty cell
LONGEST_ROW, MOST_LINES = 2000, 2000
NO_GAME = "no game found: expected a record, a grid of markers, a .psq game or an SGF game"
TYPESET = str.maketrans({"\u2026": "...", "\u00b7": ".", "\u2013": "-"})  # what word processors make of our symbols

Rows = list[tuple[int, str]]


def write(position: Position, decorate: Callable[[Cell, str], str] = lambda _cell, text: text) -> str:
    """The grid, with row and column numbers."""
    rules = position.rules
    width, margin = len(str(rules.cols)), len(str(rules.rows))

    def symbol(cell: Cell) -> str:
        seat = position[cell]
        return " " * (width - 1) + ("." if seat is None else decorate(cell, marker(rules, seat)))

    lines = [" ".join([" " * margin, *(f"{col + 1:{width}}" for col in range(rules.cols))])]
    lines += [
        " ".join([f"{row + 1:{margin}}", *(symbol((row, col)) for col in range(rules.cols))])
        for row in range(rules.rows)
    ]
    return "\n".join(lines)


def read(text: str) -> Record:
    lines = numbered_lines(text)
    if len(lines) > MOST_LINES:
        raise RecordError(NO_GAME)
    rows = _rows(lines)
    letters = {char for _, row in rows for char in row} - set(EMPTY)
    counts = [count for count, markers in MARKERS.items() if letters <= set(markers)]
    if not counts:
        raise RecordError("the grid mixes A, B, C with X, O")
    rules, notes = _rules(lines, len(rows), len(rows[0][1]), counts)
    owners = {
        (row, col): MARKERS[rules.players].index(char)
        for row, (_, cells) in enumerate(rows)
        for col, char in enumerate(cells)
        if char not in EMPTY
    }
    return Record(start_match(rules, [""] * rules.players, legal_order(rules, owners)), notes)


def _symbols(line: str) -> str:
    if BOXED_ROW.fullmatch(line):
        return line[2:7:2].replace(" ", ".").upper()
    return BETWEEN_CELLS.sub("", ROW_NUMBER.sub("", line[:LONGEST_ROW])).translate(TYPESET).upper()


def _rows(lines: Rows) -> Rows:
    cleaned = [(number, symbols) for number, line in lines if (symbols := _symbols(line))]
    rows = [(number, symbols) for number, symbols in cleaned if set(symbols) <= SYMBOLS]
    width = next((len(symbols) for _, symbols in rows if set(symbols) != {"-"}), len(rows[0][1]) if rows else 0)
    rows = [(number, symbols) for number, symbols in rows if set(symbols) != {"-"} or len(symbols) == width]  # borders
    if len(rows) < 2:
        raise RecordError(NO_GAME)
    if len(rows) > SIDES[-1]:
        raise RecordError(f"a board of {len(rows)} rows is too large: sides go from {SIDES[0]} to {SIDES[-1]}")

    for number, symbols in cleaned:
        strangers = [char for char in symbols if char not in SYMBOLS]
        # A row with a slip in it must not pass for a title, or the grid would silently lose a row.
        nearly_a_row = abs(len(symbols) - width) <= 1 and 2 * len(strangers) < len(symbols)
        if strangers and (nearly_a_row or (rows[0][0] < number < rows[-1][0] and set(strangers) != {"+"})):
            raise RecordError(f"line {number}: {quoted(strangers[0])} is not A, B, C, X, O or an empty cell (. _ -)")
    for number, symbols in rows:
        if len(symbols) != width:
            raise RecordError(f"line {number}: this row has {len(symbols)} cells, but the first has {width}")
    return rows


def _rules(lines: Rows, rows: int, cols: int, player_counts: list[int]) -> tuple[Rules, tuple[str, ...]]:
    """The rules that a line of the file states, or else the likeliest for a grid of this size."""
    for number, line in lines:
        labelled = text_format.LABELLED.fullmatch(line)
        stated = labelled[2] if labelled and labelled[1].lower() in ("rules", "mode") else None
        if stated is not None or line.lower() in MODES:
            rules = text_format.read_rules(number, stated or line, player_counts[0])
            if (rules.rows, rules.cols) != (rows, cols) or rules.players not in player_counts:
                raise RecordError(f"line {number}: these rules do not fit the markers of this {rows}x{cols} grid")
            return rules, ()
    length = next(filter(None, (stated_line(line) for _, line in lines)), None)
    for mode in MODES.values():
        rules = mode.rules
        fits = (rules.rows, rules.cols) == (rows, cols) and rules.players in player_counts
        if fits and length in (None, rules.line) and not mode.adjustable:
            return rules, ()
    rules = checked_rules(rows, cols, length, player_counts[0])
    return rules, () if length else (f'Read as {describe(rules)}. A title such as "4 in a row" changes that.',)
