"""One student's bot, taken from its folder as if they had handed that in."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.arena.download.choosing import GAMES_MARK, GAMES_PYTHON, LARGEST_ENTRY
from game.arena.download.listing import Unusable, files_in
from game.arena.download.reading import imported_names, mentions, text_of
from game.bots.source import LARGEST_FILE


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
    contents = {file.parts: file.read() for file in files_in(folder, is_left_out, LARGEST_ENTRY) if not file.fault}
    if bot.relative_to(folder).parts not in contents and folder != bot.parent:
        raise Unusable("does not hold the bot")  # it lies in a hidden folder, or behind a link
    contents[bot.relative_to(folder).parts] = bot.read_bytes()  # even if it is hidden itself, or a link
    for parts, content in contents.items():
        path = copy.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return copy / bot.relative_to(folder)


def _is_not_handed_in(path: Path) -> bool:
    """Students often write their bot in a clone of the project, of which a tournament uses nothing."""
    is_the_games = (path.name,) in GAMES_PYTHON and path.parent.joinpath(*GAMES_MARK).exists()
    return is_the_games or not os.access(path, os.R_OK)


def _is_not_needed(bot: Path, code: str, path: Path) -> bool:
    is_named = path.name.removesuffix(".py") in imported_names(code) or mentions(code, path.name)
    return _is_not_handed_in(path) or (path.parent == bot.parent and not is_named)


def _code_in_use(bot: Path) -> str:
    """The source of the bot, and of the files and packages beside it that it imports, directly or not."""
    paths = [bot]
    code = ""
    for path in paths:
        with path.open("rb") as file:
            source = text_of(file.read(LARGEST_FILE))
        code += f"{source}\n"
        for name in sorted(imported_names(source)):
            modules = [*bot.parent.glob(f"{name}.py"), *bot.parent.glob(f"{name}/*.py")]
            paths += [one for one in modules if one not in paths and not _is_not_handed_in(one)]
    return code
