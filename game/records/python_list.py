"""Finds a board that is written as a list of lists: in Python's source, or as print() or numpy shows it.

Nothing is evaluated or parsed as Python, since what numpy prints is not Python. The text is cut at its brackets.
"""

import re

from game.core.rules import SIDES
from game.records.common import Lines, RecordError, quoted
from game.records.drawing import EMPTY, MARKERS, TYPESET
from game.records.numbered import numbered_rows

FREE_WORDS = ("NONE", "EMPTY", "NULL")
SYMBOLS = {letter: letter for letter in MARKERS} | dict.fromkeys(("", *EMPTY, *FREE_WORDS), ".")
STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
PROMPT = re.compile(r"^\s*(?:>[> ]*|\.\.\.:? )")  # It comes from an interpreter, or marks a quotation in a post.
COMMENT = re.compile(r"""#(?!['"]).*""")  # A "#" in quotes is a cell.
ROW = re.compile(r"(?<!\w)[\[(]([^\[\]()]*)[\])]")  # Brackets straight after a name are a call or an index.
LIST = re.compile(
    rf"(?P<opening>[\[(]\s*)?(?P<rows>{ROW.pattern}(?:[\s,\\]*{ROW.pattern})+)(?P<closing>[\s,]*[\])])?",
)
ITEM = re.compile(r"""'[^'\n]*'|"[^"\n]*"|[^\s,]+""")
OWNER = re.compile(r"^\w+\.(?=\w)")  # An example is the "ttt." of "ttt.EMPTY".
ONLY_IN_CODE = re.compile(rf"""['"]|\b(?:{"|".join(FREE_WORDS)})\b""", re.IGNORECASE)
ONLY_IN_A_DRAWING = re.compile(r"[\[,] *,|, +\]|[|;]")  # A cell is left blank, or cells lie between bars.


class Listing:
    """The boards among a text's lists. Other lists, such as the cells of each winning line, are passed over."""

    def __init__(self, lines: Lines) -> None:
        self._line_numbers = [number for number, _ in lines]
        self._code = "\n".join(_code_in(line) for _, line in lines)
        self.boards = list(filter(_is_board, LIST.finditer(self._code)))

    def first_board(self) -> list[str]:
        """The first board's rows, with "." for an empty cell."""
        board = self.boards[0]
        if bool(board["opening"]) != bool(board["closing"]):  # A row that lacks a bracket would be lost silently.
            broken_end = board.end() if board["opening"] else board.start()
            raise self._error(broken_end, "the list must hold only rows, each in brackets, and close after them")
        rows = list(ROW.finditer(self._code, *board.span("rows")))
        values = [_values_in(row[1]) for row in rows]
        width = len(values[0])
        for row, cells in zip(rows, values, strict=True):
            if len(cells) != width:
                raise self._error(row.start(), f"this row has {len(cells)} cells, but the first has {width}")
        return numbered_rows([" ".join(cells) for cells in values]) or list(map(self._symbols_of, rows))

    def _symbols_of(self, row: re.Match[str]) -> str:
        symbols = ""
        for item in ITEM.finditer(self._code, *row.span(1)):
            value = _value_of(item[0])
            if value not in SYMBOLS:
                cause = f"{quoted(value)} is not A, B, C, X, O or an empty cell (None, EMPTY, ' ')"
                raise self._error(item.start(), cause)
            symbols += SYMBOLS[value]
        return symbols

    def _error(self, offset: int, cause: str) -> RecordError:
        number = self._line_numbers[self._code.count("\n", 0, offset)]
        return RecordError(f"line {number}: {cause}")


def _code_in(line: str) -> str:
    line = line.translate(STRAIGHT_QUOTES).translate(TYPESET)
    return COMMENT.sub("", PROMPT.sub("", line))


def _is_board(found: re.Match[str]) -> bool:
    """Brackets also frame the cells of a drawing and the tags of a game site, which are for other readers."""
    text = found["rows"]
    is_code = ONLY_IN_CODE.search(text) or (found["opening"] and not ONLY_IN_A_DRAWING.search(text))
    rows = [_values_in(row) for row in ROW.findall(text)]
    if not is_code or max(map(len, rows)) < SIDES[0]:
        return False
    words = [value for row in rows for value in row if not value.isdigit()]
    cells = [word for word in words if word in SYMBOLS]
    return 2 * len(cells) > len(words)


def _values_in(row: str) -> list[str]:
    return list(map(_value_of, ITEM.findall(row)))


def _value_of(item: str) -> str:
    return OWNER.sub("", item).strip("'\" ").upper()
