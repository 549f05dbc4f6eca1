"""The folder that a teacher hands back, which holds a page for each student and nothing else."""

import unicodedata
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from game.arena.download.choosing import PYTHON_ENDING
from game.arena.download.entries import Submission
from game.arena.download.listing import portable
from game.arena.download.sites import FEEDBACK
from game.arena.folder import REPLACED, write_keeping_old
from game.system.disk import write_new

FEEDBACK_FOLDER = "feedback"


def page_paths(students: Sequence[Submission]) -> dict[str, Path]:
    """Each student's page within the folder. No two differ only in case, which Windows and macOS ignore."""
    paths = {}
    taken = set()
    for student in students:
        wanted = Path(*map(portable, student.path_for_feedback or [_page_name(student)]))
        path = wanted
        numbers = count(2)
        while str(path).casefold() in taken:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        taken.add(str(path).casefold())
        paths[student.name] = path
    return paths


def _page_name(student: Submission) -> str:
    name = PYTHON_ENDING.sub("", student.name).removesuffix(".zip")
    if student.id not in name:
        name += f"_{student.id}"
    return f"{name}_{FEEDBACK}"


def write_feedback(pages: Mapping[Path, str], results: Path) -> list[Path]:
    """Whatever else lies in the folder is moved out, like a page that differs. It returns where those are kept."""
    folder = results / FEEDBACK_FOLDER
    kept = []
    for within, page in pages.items():
        path = folder / within
        path.parent.mkdir(parents=True, exist_ok=True)
        if copy := write_keeping_old(path, page, results):
            kept.append(copy)
    ours = {_identity(folder / within) for within in pages}
    for path in sorted(folder.rglob("*"), reverse=True):  # a folder comes after what it holds
        if path.is_file() and _identity(path) not in ours:
            kept.append(write_new(results / REPLACED, path.stem, path.suffix, path.read_bytes()))
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    return kept


def _identity(path: Path) -> str:
    """It is the same for all the spellings that a file system may take for one name."""
    return unicodedata.normalize("NFC", str(path)).casefold()
