"""What the students wrote: their files as they were handed in, and the text of their notebooks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.arena.download.choosing import COPY_OF_THE_GAME
from game.arena.download.entries import BAD_NAMES, Submission
from game.arena.download.listing import LARGEST_ARCHIVES, Allowance, ListedFile, Unusable, portable
from game.arena.download.notebooks import text_cells
from game.system.plain import plain

ORIGINALS_FOLDER = "handed-in"
LONGEST_TEXT = 20_000  # letters of one notebook in the report
PASTED_PICTURE = re.compile(r"(?<=;base64,)[\w+/=]{100,}")  # Colab puts a whole picture into a cell's text


class NotebookText(NamedTuple):
    file: str  # its path in the download
    text: str
    is_cut: bool
    shared_cells: int  # left out, since they must be the teacher's


def keep_originals(students: Sequence[Submission], results: Path) -> dict[str, Path]:
    """Copies the files, with their zips opened. It returns each copy by the file's path in the download."""
    copies = {}
    for student in students:
        allowance = Allowance(*LARGEST_ARCHIVES)
        for file in sorted(student.files, key=lambda file: file.size):  # so that only the largest exceed it
            if file.fault and not file.size:  # it is hidden, a link or an empty folder
                continue
            path = results.joinpath(ORIGINALS_FOLDER, *map(portable, file.origin.split("/")))
            with suppress(Unusable):  # the account of the files says why
                allowance.take(file.size)
                copies[plain(file.origin)] = _keep(file.notebook or file.read(), path)
    return copies


def _keep(content: bytes, wanted: Path) -> Path:
    """A file that differs is never replaced, since the teacher may have written into it. The copy goes beside it."""
    path = wanted
    numbers = count(2)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        while path.exists():
            if path.is_file() and path.read_bytes() == content:
                return path
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        path.write_bytes(content)
    except (FileExistsError, NotADirectoryError):
        raise Unusable("lies in a folder that has the name of a file") from None
    except OSError as error:
        if error.errno not in BAD_NAMES:
            raise
        raise Unusable("has a name that this system refuses") from None
    return path


def notebook_texts(students: Sequence[Submission]) -> dict[str, list[NotebookText]]:
    """The text of each student's notebooks, without the cells that most of the class has handed in unchanged."""
    notebooks = {student.name: list(_notebooks_of(student)) for student in students}
    holders = Counter[str]()
    for own in notebooks.values():
        holders.update({cell for _, cells in own for cell in cells})
    shared = {cell for cell, holding in holders.items() if holding > max(1, len(students) / 2)}
    return {name: [_text(file, cells, shared) for file, cells in own] for name, own in notebooks.items()}


def _notebooks_of(student: Submission) -> Iterator[tuple[ListedFile, list[str]]]:
    for file in student.files:
        if file.notebook and file.fault != COPY_OF_THE_GAME and (cells := text_cells(file.notebook)):
            yield file, cells


def _text(file: ListedFile, cells: Sequence[str], shared: set[str]) -> NotebookText:
    own = [cell for cell in cells if cell not in shared]
    text = PASTED_PICTURE.sub("...", "\n\n".join(own))
    lines = map(_plain_line, text[:LONGEST_TEXT].splitlines())
    return NotebookText(plain(file.origin), "\n".join(lines), len(text) > LONGEST_TEXT, len(cells) - len(own))


def _plain_line(line: str) -> str:
    """It keeps its indent, which shows the depth of a list or of code."""
    indent = len(line) - len(line.lstrip())
    return " " * indent + plain(line)
