"""Finds the cells of a board in text, however it is drawn: with bars, ruled lines, blanks, labels and captions."""

import re
from collections.abc import Sequence
from itertools import groupby, product
from string import ascii_uppercase

from game.core.rules import SIDES
from game.records.common import Lines, RecordError, quoted
from game.records.numbered import numbered_rows

DrawnRow = tuple[int, list[str]]  # a line's number and its cells. A blank cell is "".

NO_GAME = "no game found: expected a record, a grid of markers, a string of moves, a .psq game or an SGF game"
MARKERS = "ABCXO"
EMPTY = "._-"
SYMBOLS = set(MARKERS + EMPTY)
# What word processors make of our symbols, and the characters for drawing boxes.
TYPESET = str.maketrans(
    {"\u2026": "...", "\u00b7": ".", "\u2013": "-", "\u2014": "-", "\u00d7": "X"}
    | dict.fromkeys(map(chr, range(0x2500, 0x2571)), "+")
    | dict.fromkeys("\u2502\u2503\u2551", "|")
)
BAR = re.compile(r"\]\s*\[|[|,;\t]")
WRAPPING = re.compile(r"""^\s*(?:> ?)+|["'`]|(?<=\]),\s*$""")
RULED_LINE = re.compile(r"[-+=_|:\s]+")
CONSOLE_ROW = re.compile(r"\s*\|(?: [ABCXO._ -]){3,} \|")  # where a space is an empty cell
LABEL = re.compile(r"\d+|[A-Z]")
LABEL_IN_CELL = re.compile(r"\s*(\d+|[A-Z]) +[ABCXO.] *\|")  # as in "1  X |   | O"
NEARLY_A_GAME = re.compile(r"\b[a-z]\d\d?\b|\|.{0,60}[a-z]{2}")  # a move, or a row of cells, among other words
ALPHABETS = (ascii_uppercase, ascii_uppercase.replace("I", ""))  # Go boards skip the I


def drawn_rows(lines: Lines) -> list[str]:
    """The board's rows, with "." for an empty cell."""
    near_miss = next((numbered for numbered in lines if NEARLY_A_GAME.search(numbered[1])), None)
    lines = [(number, WRAPPING.sub("", line).translate(TYPESET).upper()) for number, line in lines]
    lines = _with_single_bars(lines)
    if numbered := numbered_rows([line for _, line in lines]):
        return numbered
    lines, header = _without_column_labels(lines)
    if any(LABEL_IN_CELL.match(line) for _, line in lines):
        lines = [(number, re.sub(r"^\s*(\d+|[A-Z])\s", r"\1|", line)) for number, line in lines]
    ruled_lines = _ruled_lines(lines)
    rows = _rows([(number, line) for number, line in lines if number not in ruled_lines], header)
    if len(rows) < 2 and near_miss:
        number, line = near_miss
        raise RecordError(f"{NO_GAME}. Line {number}, {quoted(line.strip())}, is none of these")
    if len(rows) < 2:
        raise RecordError(NO_GAME)
    _refuse_mistyped_rows(lines, rows, ruled_lines)
    rows = _without_edges(_one_line_per_row(_without_padding(rows), ruled_lines), header)
    if len(rows) > SIDES[-1]:
        raise RecordError(f"a board of {len(rows)} rows is too large: sides go from {SIDES[0]} to {SIDES[-1]}")

    width = len(LABEL.findall(header)) or len(rows[0][1])
    for number, cells in rows:
        if invalid_symbol := next((cell for cell in cells if cell and cell not in SYMBOLS), None):
            raise _not_a_symbol(number, invalid_symbol)
        if len(cells) != width:
            wanted = "the labels say" if header else "the first has"
            raise RecordError(f"line {number}: this row has {len(cells)} cells, but {wanted} {width}")
    return ["".join(cell if cell and cell in MARKERS else "." for cell in cells) for _, cells in rows]


def _with_single_bars(lines: Lines) -> Lines:
    """Where each cell has a box of its own, as in "| O || X ||   |", nothing lies between two bars."""
    barred = [line for _, line in lines if "|" in line]
    if all(line.count("||") > 1 and line.replace("||", "").count("|") <= 2 and "|||" not in line for line in barred):
        return [(number, line.replace("||", "|")) for number, line in lines]
    return lines


def _are_in_sequence(labels: Sequence[str]) -> bool:
    """Whether these are the first numbers or letters, in either direction."""
    starts = [[str(number) for number in range(first, first + len(labels))] for first in (0, 1)]
    starts += [list(alphabet[: len(labels)]) for alphabet in ALPHABETS]
    labels = [label.lstrip("0") or "0" for label in labels]
    return len(labels) >= SIDES[0] and (labels in starts or labels[::-1] in starts)


def _without_column_labels(lines: Lines) -> tuple[Lines, str]:
    """The other lines, and one line of labels if there is any."""

    def is_labels(line: str) -> bool:
        if re.search(r"[^\w\s|,;+]", line):
            return False
        is_spaced = " " in line or BAR.search(line)
        return _are_in_sequence(LABEL.findall(line) if is_spaced else line)

    found = [(number, line) for number, line in lines if is_labels(line)]
    others = [line for number, line in lines if (number, line) not in found and _is_row(_cells(line))]
    # "A B C" could be a row of a three-player game, unless the other rows show that it is not.
    if not any(re.search(r"[XO\d]", line) for line in others):
        found = [(number, line) for number, line in found if not set(LABEL.findall(line)) <= SYMBOLS]
    header = found[0][1] if found else ""
    return [line for line in lines if line not in found], header


def _ruled_lines(lines: Lines) -> set[int]:
    """The lines that only rule off rows. A line of dashes or underscores can also be a row of empty cells."""
    dashed = {number: line for number, line in lines if RULED_LINE.fullmatch(line) and re.search("[-+=_]", line)}
    rows = [(number, line) for number, line in lines if number not in dashed and _is_row(_cells(line))]
    widths = {len([cell for cell in _cells(line) if not cell.isdigit()]) for _, line in rows}
    used = {char for _, line in rows for char in line}
    inner = [number for number, _ in lines if rows and rows[0][0] <= number <= rows[-1][0]]
    alternate = len(rows) >= SIDES[0] and [number for number in inner if number in dashed] == inner[1::2]

    def is_ruled_line(line: str) -> bool:
        dash = "-" if "-" in line else "_"
        if re.search("[+=:]|--.*[|]|[|].*--", line) or (rows and len(_cells(line)) not in widths):
            return True
        return dash not in used and (alternate or ("__" in line and "|" in line and len(rows) >= SIDES[0]))

    return {number for number, line in dashed.items() if is_ruled_line(line)}


def _cells(line: str) -> list[str]:
    """The cells of a line. Its labels, and whatever lies outside the outermost bars, are still among them."""
    if CONSOLE_ROW.fullmatch(line):
        return [char.strip() for char in line.strip()[2:-2:2]]
    parts = [part.strip(" []") for part in BAR.split(line)]
    parts = [part.strip("_") or part[:1] for part in parts]  # as in "_X_|___"
    if len(parts) >= SIDES[0] and all(len(part) <= 1 or part.isdigit() for part in parts):
        return parts
    return re.findall(r"\d+|[^\s|,;:\[\]]", re.sub(r"^(\s*\d+)[.)](?=\s)", r"\1", line))


def _is_row(cells: list[str]) -> bool:
    """Whether it holds nothing but our symbols, apart from a label at either end."""
    filled = [cell for cell in cells if cell]
    ends_fit = all(cell in SYMBOLS or LABEL.fullmatch(cell) for cell in filled[:1] + filled[-1:])
    has_a_cell = any(not cell or cell in SYMBOLS for cell in cells)
    return len(cells) > 1 and ends_fit and set(filled[1:-1]) <= SYMBOLS and has_a_cell


def _rows(lines: Lines, header: str) -> list[DrawnRow]:
    row_lines = [(number, line) for number, line in lines if _is_row(_cells(line)) and not _is_word(line)]
    rows = [(number, _cells(line)) for number, line in row_lines]
    columns = [label.span() for label in LABEL.finditer(header)]
    if not columns or any(BAR.search(line) for _, line in row_lines):
        return rows
    if all(len(cells) >= len(columns) for _, cells in rows):
        return rows
    # With neither bars nor dots, only the label above a marker tells its column.
    placed = []
    for number, line in lines:
        cells = [line[start:end].strip() for start, end in columns]
        inside = line[columns[0][0] : columns[-1][1]]
        if "".join(cells) == inside.replace(" ", "") and LABEL.fullmatch(line[: columns[0][0]].strip()):
            placed.append((number, cells))
    return placed if dict(rows).keys() <= dict(placed).keys() else rows


def _is_word(line: str) -> bool:
    has_a_run = re.search("[A-Z]{2}|[A-Z][0-9]", line)
    has_other_letters = re.search("[D-NP-WYZ]", line)
    has_an_empty_cell = re.search("[._-].", line)
    return bool(has_a_run and has_other_letters and not has_an_empty_cell)


def _refuse_mistyped_rows(lines: Lines, rows: list[DrawnRow], ruled_lines: set[int]) -> None:
    """A row with a slip in it must not pass for a caption, or the board would silently lose a row."""
    taken = dict(rows)
    width = len(rows[0][1])
    for number, line in lines:
        if number in taken or number in ruled_lines:
            continue
        cells = _cells(line)
        invalid_symbols = [cell for cell in cells if cell and cell not in SYMBOLS]
        nearly_a_row = abs(len(cells) - width) <= 1 and 2 * len(invalid_symbols) < len(cells)
        start = set(cells[:width])  # a row may also have a remark behind it
        is_dotted = len(start) > 1 or bool(re.match(r"\s*\S \S ", line))
        nearly_a_row |= start <= SYMBOLS and not start.isdisjoint(EMPTY) and is_dotted
        if invalid_symbols and (nearly_a_row or rows[0][0] < number < rows[-1][0]):
            starts_with_label = len(invalid_symbols) > 1 and invalid_symbols[0].isdigit()
            raise _not_a_symbol(number, invalid_symbols[1 if starts_with_label else 0])


def _not_a_symbol(number: int, text: str) -> RecordError:
    return RecordError(f"line {number}: {quoted(text)} is not A, B, C, X, O or an empty cell (. _ -)")


def _without_padding(rows: list[DrawnRow]) -> list[DrawnRow]:
    """Where dots stand for empty cells, blank rows and columns round them are only what a spreadsheet adds."""
    if not any("." in cells for _, cells in rows):
        return rows
    rows = [(number, cells) for number, cells in rows if any(cells)]
    used = [index for _, cells in rows for index, cell in enumerate(cells) if cell]
    return [(number, cells[min(used) : max(used) + 1]) for number, cells in rows]


def _one_line_per_row(rows: list[DrawnRow], ruled_lines: set[int]) -> list[DrawnRow]:
    """A tall drawing spends several lines on each row, between one ruled line and the next."""
    bands = [list(band) for _, band in groupby(rows, key=lambda row: sum(ruled < row[0] for ruled in ruled_lines))]
    filled = [[row for row in band if any(row[1])] for band in bands]
    if len(bands) < SIDES[0] or any(len(band) > 1 for band in filled):
        return rows
    return [(full or band)[0] for band, full in zip(bands, filled, strict=True)]


def _without_edges(rows: list[DrawnRow], header: str) -> list[DrawnRow]:
    """Drop the row labels, and the blanks that lie outside the bars of a frame."""
    is_duel = any(cell in ("X", "O") for _, cells in rows for cell in cells)

    def column(index: int) -> list[str]:
        return [cells[index] if len(cells) > abs(index) else "?" for _, cells in rows]

    def are_labels(cells: list[str]) -> bool:
        could_be_markers = set(cells) <= SYMBOLS and not (is_duel or header)
        return all(map(str.isdigit, cells)) or (_are_in_sequence(cells) and not could_be_markers)

    has_label = False
    for outer, inner, rest in ((0, 1, slice(1, None)), (-1, -2, slice(-1))):
        if not any(column(outer)) and are_labels(column(inner)):
            rows = [(number, cells[rest]) for number, cells in rows]
        if are_labels(column(outer)):
            rows = [(number, cells[rest]) for number, cells in rows]
            has_label = True

    # A blank first or last column is either empty cells or the outside of a frame. Labels decide, or else a square.
    starts_blank = not any(column(0))
    ends_blank = not any(column(-1))
    is_framed_right = ends_blank and (starts_blank or has_label)
    surplus = len(rows[0][1]) - (len(LABEL.findall(header)) or len(rows))
    # Each way says whether the first column and the last are dropped. The likeliest comes first.
    ways = [(starts_blank, is_framed_right), *product({False, starts_blank}, {False, ends_blank})]
    otherwise = (starts_blank and ends_blank, is_framed_right)
    drops_first, drops_last = next((way for way in ways if way.count(True) == surplus), otherwise)
    if drops_first:
        rows = [(number, cells[1:]) for number, cells in rows]
    if drops_last:
        rows = [(number, cells[:-1]) for number, cells in rows]
    return rows
