"""Among one student's files: which version of each counts, and which belong together."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from game.arena.download.listing import (
    SAME_TIME,
    Allowance,
    ListedFile,
    UnpackedSize,
    Unusable,
    storable,
    with_archives_opened,
)
from game.arena.download.notebooks import script_of
from game.arena.download.reading import DEFINES_BOT, imported_names, is_starter, mentions, text_of
from game.bots.limits import MEGABYTE
from game.bots.source import LARGEST_FILE, PACKAGE

LARGEST_ENTRY = UnpackedSize(bytes=50 * MEGABYTE, files=1000)
PYTHON_ENDING = re.compile(r"(\.py|\.py(?:-\d+| ?\(\d+\))?\.txt|\.ipynb)$", re.IGNORECASE)
REPEAT = re.compile(r"(?:-(\d\d?)| ?\((\d\d?)\))(?=\.|$)")  # a site's or a browser's number for a file that came again
DISCARDED = re.compile(r"(?<![a-z])(old|backup|bak|scratch)(?![a-z])", re.IGNORECASE)
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tar.gz", ".tgz")
GAMES_MARK = ("game", "ai", "minimax.py")
GAMES_PYTHON = (("game",), ("tests",), ("docs",), ("assets",), ("main.py",))
GAMES_NOTEBOOK = ("docs", "minimax.py")  # it defines an evaluate() of its own
COPY_OF_THE_GAME = "is part of a copy of the game"
CHANGED_COPY = "differs from the game's own, but is not used: only evaluate() or choose_move() can play"


def current_files(handed_in: Sequence[ListedFile], may_repeat: bool) -> list[ListedFile]:
    """All the files, with zips opened and notebooks as Python. One that does not count has its fault."""
    files = list(with_archives_opened(handed_in))
    sizes = [file.size for file in files if not file.fault]
    try:
        Allowance(*LARGEST_ENTRY).take(sum(sizes), len(sizes))
    except Unusable as error:
        raise Unusable(f"it {error}") from None
    files = _without_the_game([as_python(file) for file in files])
    if may_repeat:
        code = "\n".join(file.source for file in files)
        files = [_without_repeat(file, code) for file in files]
    best = {file.parts: file for file in sorted(files, key=_version) if not file.fault}
    return [file if file.fault or best[file.parts] is file else _replaced(file, best[file.parts]) for file in files]


def _replaced(file: ListedFile, by: ListedFile) -> ListedFile:
    if file.origin.endswith(".ipynb"):  # it gets its own ending back, so that the two can be told apart
        file = replace(file, parts=(*file.parts[:-1], file.name.removesuffix(".py") + ".ipynb"))
    is_no_older = (file.attempt, file.repeat) >= (by.attempt, by.repeat)
    return file.unused(f"is replaced by {by.origin}", is_surprising=is_no_older)


def is_python(file: ListedFile) -> bool:
    return not file.fault and file.name.endswith(".py")


def needed_by(bot: ListedFile, files: Iterable[ListedFile]) -> list[ListedFile]:
    """The bot, and whatever it or its helpers import or name."""
    needed = [bot]
    others = [file for file in files if file is not bot and not file.fault]
    for user in needed:
        if user.source:
            names = imported_names(user.source)
            found = [file for file in others if _refers_to(user, names, file)]
            needed += found
            others = [file for file in others if file not in found]
    return needed


def _refers_to(user: ListedFile, imported: set[str], file: ListedFile) -> bool:
    folder = user.parts[:-1]
    if file.parts[: len(folder)] != folder:
        return not is_python(file) and mentions(user.source, file.name)
    path = file.parts[len(folder) :]  # from the user's folder
    if is_python(file):
        is_in_an_imported_folder = bool(path) and path[0] != file.name and path[0] in imported
        return file.name.removesuffix(".py") in imported or is_in_an_imported_folder
    return any(mentions(user.source, name) for name in (file.name, *path[:1]))


def _version(file: ListedFile) -> tuple[object, ...]:
    """A key by which the version that counts is the highest. Within one attempt, a plain file beats a zipped one.

    A notebook beats its export only if it was saved later, and does not just try that out.
    """
    saved = file.saved
    if not file.origin.endswith(".py") and file.source:
        saved = saved - SAME_TIME if DEFINES_BOT.search(file.source) else -math.inf
    return not is_discarded(file), file.attempt, file.repeat, -len(file.archives), saved


def is_discarded(file: ListedFile) -> bool:
    return any(map(DISCARDED.search, (*file.archives, *file.parts)))


def as_python(file: ListedFile) -> ListedFile:
    file = replace(file, parts=tuple(map(storable, file.parts)))
    if not file.fault and file.name.lower().endswith(OTHER_ARCHIVES):
        return file.unused("cannot be unpacked, since it is not a zip")
    if file.fault or not PYTHON_ENDING.search(file.name):
        return file
    try:
        data = file.read()
        if file.name.lower().endswith(".ipynb"):
            file = replace(file, notebook=data)
            data = script_of(data)
    except Unusable as error:
        return file.unused(error)
    parts = (*file.parts[:-1], PYTHON_ENDING.sub(".py", file.name))
    return replace(file, parts=parts, read=lambda: data, source=text_of(data[:LARGEST_FILE]))


def _without_repeat(file: ListedFile, code: str) -> ListedFile:
    """A data file may be meant to have its number, unless the code names it without."""
    found = REPEAT.search(file.name)
    if not found or not found.start() or file.archives:
        return file
    name = REPEAT.sub("", file.name)
    if not (is_python(file) or mentions(code, name)):
        return file
    return replace(file, parts=(*file.parts[:-1], name), repeat=int(found[1] or found[2]))


def _without_the_game(files: list[ListedFile]) -> list[ListedFile]:
    """A student may hand in the whole project. Its Python does not play, unless they have written a bot into it."""
    for mark in [file for file in files if file.parts[-len(GAMES_MARK) :] == GAMES_MARK]:
        aside = _set_aside_copy(mark, files)
        files = [aside.get(file, file) for file in files]
    return files


def _set_aside_copy(mark: ListedFile, files: list[ListedFile]) -> dict[ListedFile, ListedFile]:
    """Maps each Python file of the copy of the game around `mark` to itself as unused, unless a bot needs it."""
    root = mark.parts[: -len(GAMES_MARK)]
    paths = {file: file.parts[len(root) :] for file in files if file.parts[: len(root)] == root}
    copies = {file: path for file, path in paths.items() if path[:1] in GAMES_PYTHON and is_python(file)}
    changes = {file: _change_in(file, path) for file, path in copies.items() if file.archives == mark.archives}
    bots = [file for file, change in changes.items() if change and _may_be_a_students_bot(file)]
    added = [file for file, change in changes.items() if change == "new"]
    own = {file for bot in bots for file in needed_by(bot, added)}
    unused = [file for file in copies if file not in own]
    edited = [file for file in unused if changes.get(file) == "edited"]
    # A copy of another release differs in many files, so only one is pointed out.
    pointed_out = max(edited, key=lambda file: (file is mark, "ai" in file.parts), default=None)
    return {
        file: file.unused(CHANGED_COPY if file in edited else COPY_OF_THE_GAME, is_surprising=file is pointed_out)
        for file in unused
    }


def _change_in(file: ListedFile, path: tuple[str, ...]) -> Literal["", "edited", "new"]:
    """How a file differs from our own. An installed game lacks some of the project's files, so those seem "new" too."""
    ours = PACKAGE.parent.joinpath(*path)
    is_same = ours.is_file() and text_of(ours.read_bytes()).split() == file.source.split()
    if is_same or path == GAMES_NOTEBOOK or is_starter(file.source):  # the last parses it, which is slow
        return ""
    return "edited" if ours.is_file() else "new"


def _may_be_a_students_bot(file: ListedFile) -> bool:
    return bool(DEFINES_BOT.search(file.source)) and file.name != "choose_move.py"
