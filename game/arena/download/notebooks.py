"""A notebook's code cells as one Python file, and its text."""

import ast
import json
import re
import textwrap
import warnings

from game.arena.download.listing import Unusable
from game.bots.jupyter import holds_python

MOST_MAGICS = 200  # in a cell
MAGICS = (
    (re.compile(r"^(\s*)%time\s+(.*)"), r"\1\2"),
    (re.compile(r"^(\s*[\w, ]+=\s*)[%!].*"), r"\1[]"),  # files = !ls
    (re.compile(r"^(\s*)(?:[%!?].*|[\w.*]+\?\??\s*|(?:pip|conda) .*)$"), r"\1pass"),
)


def script_of(notebook: bytes) -> bytes:
    script = "\n\n".join(filter(str.strip, map(_as_python, _cells(notebook, ("code",)))))
    if not script:
        raise Unusable("holds no code")
    return f"{script}\n".encode(errors="replace")


def text_cells(notebook: bytes) -> list[str]:
    try:
        return [cell.strip() for cell in _cells(notebook, ("markdown", "raw")) if cell.strip()]
    except Unusable:  # the account of the files says so
        return []


def _cells(notebook: bytes, kinds: tuple[str, ...]) -> list[str]:
    try:
        return ["".join(cell["source"]) for cell in json.loads(notebook)["cells"] if cell["cell_type"] in kinds]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Unusable("is not a notebook that can be read") from None


def _as_python(cell: str) -> str:
    if not cell.lstrip().startswith("%%"):
        return _without_line_magics(cell)
    head, _, body = cell.lstrip().removeprefix("%%").partition("\n")
    magic, _, line = head.strip().partition(" ")
    writing = f"get_ipython().write_file({line!r}, {body!r})\n" if magic == "writefile" and line else ""
    return writing + (_without_line_magics(body) if holds_python(magic, line) else "")


def _without_line_magics(cell: str) -> str:
    """Only a line that Python refuses is taken for a magic, so "% 2" or "!= 0" may go on from the line above."""
    lines = textwrap.dedent(cell.replace("\u00a0", " ")).replace("\r\n", "\n").split("\n")
    for _ in range(MOST_MAGICS):
        at = _first_error(lines)
        if at is None:
            break
        magic = next((form for form in MAGICS if form[0].match(lines[at])), None)
        if magic is None:
            break
        while lines[at].endswith("\\") and at + 1 < len(lines):
            lines[at] = lines[at][:-1] + lines.pop(at + 1)
        pattern, python = magic
        lines[at] = pattern.sub(python, lines[at])
    return "\n".join(lines)


def _first_error(lines: list[str]) -> int | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    except (ValueError, RecursionError, MemoryError):  # loading it will say why
        pass
    return None
