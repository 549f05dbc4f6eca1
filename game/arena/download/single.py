"""One student's bot, taken from its folder or its zip as if they had handed that in."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.arena.download.choosing import GAMES_MARK, GAMES_PYTHON, LARGEST_ENTRY, as_python, is_python
from game.arena.download.entries import Entry, read_entry
from game.arena.download.listing import ListedFile, Unusable, files_in
from game.arena.download.reading import imported_names, mentions
from game.arena.download.sites import by_student
from game.arena.download.wrapping import holds_a_class, unwrapped

A_WHOLE_CLASS = "it seems to hold the bots of several students. Give it to arena --tournament, or name one bot's file"


def copy_as_an_entry(source: Path, copy: Path) -> Entry:
    """A tournament's own rules pick the file that plays in a folder or a zip."""
    try:
        files = files_in(source, _is_unreadable)
        is_a_class = holds_a_class(files)
    except Unusable as error:
        raise Unusable(f"it {error}") from None
    if is_a_class:
        raise Unusable(A_WHOLE_CLASS)
    from_a_site = [own for student, own in by_student(unwrapped(files, is_a_zip=True)).items() if student.site]
    if from_a_site:
        return read_entry(source.name, from_a_site[0], copy, may_repeat=True)
    return read_entry(source.name, [replace(file, origin=f"{source.name}/{file.origin}") for file in files], copy)


def copy_with_its_files(bot: Path, copy: Path) -> Path:
    """Returns the copy of the bot. It takes the working directory if the bot lies in that, or else the bot's folder.

    If those are too large to hand in, it takes only what the bot's code names.
    """
    for folder in (Path.cwd(), bot.parent):
        if bot.is_relative_to(folder):
            with suppress(Unusable):
                return _copy(bot, folder, copy, _is_not_handed_in)
    return _copy(bot, bot.parent, copy, partial(_is_not_needed, bot, _code_in_use(bot)))


def _copy(bot: Path, folder: Path, copy: Path, is_left_out: Callable[[Path], bool]) -> Path:
    files = [file for file in files_in(folder, is_left_out, LARGEST_ENTRY) if not file.fault]
    contents = {file.parts: file.read() for file in files}
    if bot.relative_to(folder).parts not in contents and folder != bot.parent:
        raise Unusable("does not hold the bot")  # it lies in a hidden folder, or behind a link
    for script in filter(is_python, map(as_python, files)):
        contents.setdefault(script.parts, script.read())
    own = script_in(bot)  # even if it is hidden itself, or a link
    own_parts = (*bot.relative_to(folder).parts[:-1], own.name)
    contents[own_parts] = own.read()
    for parts, content in contents.items():
        path = copy.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return copy.joinpath(*own_parts)


def script_in(path: Path) -> ListedFile:
    """A notebook or a ".py.txt" as the Python file that it stands for. It has a fault if it holds none."""
    return as_python(ListedFile(path.name, (path.name,), read=path.read_bytes))


def _is_not_handed_in(path: Path) -> bool:
    """Students often write their bot in a clone of the project, of which a tournament uses nothing."""
    is_the_games = (path.name,) in GAMES_PYTHON and path.parent.joinpath(*GAMES_MARK).exists()
    return is_the_games or _is_unreadable(path)


def _is_unreadable(path: Path) -> bool:
    return not os.access(path, os.R_OK)


def _is_not_needed(bot: Path, code: str, path: Path) -> bool:
    is_named = path.name.removesuffix(".py") in imported_names(code) or mentions(code, path.name)
    return _is_not_handed_in(path) or (path.parent == bot.parent and not is_named)


def _code_in_use(bot: Path) -> str:
    """The source of the bot, and of the files and packages beside it that it imports, directly or not."""
    paths = [bot]
    code = ""
    for path in paths:
        source = script_in(path).source
        code += f"{source}\n"
        for name in sorted(imported_names(source)):
            modules = [*bot.parent.glob(f"{name}.py"), *bot.parent.glob(f"{name}/*.py")]
            paths += [one for one in modules if one not in paths and not _is_not_handed_in(one)]
    return code
