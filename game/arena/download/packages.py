"""The packages that an entry imports, and that this Python lacks."""

import sys
from collections.abc import Sequence
from importlib.util import find_spec

from game.arena.download.choosing import is_python
from game.arena.download.listing import ListedFile
from game.arena.download.reading import mentions, required_imports

# A bot is given the first two. Nobody can install the last, and its error says what to do.
NOT_TO_INSTALL = ("__main__.", "IPython.", "google.colab.")


def missing_packages(bot: ListedFile, files: Sequence[ListedFile]) -> list[str]:
    """It follows the bot's imports through the entry's own modules, and runs none of them."""
    modules = list(filter(is_python, files))
    own = {name.removesuffix(".py") for file in modules for name in file.parts}
    packages = set()
    users = [bot]
    for user in users:
        for name in required_imports(user.source):
            path = name.split(".")
            users += [file for file in modules if file not in users and _is_imported(file, path)]
            is_written_by_a_cell = mentions(user.source, f"{path[0]}.py")
            if path[0] and not is_written_by_a_cell and not f"{name}.".startswith(NOT_TO_INSTALL):
                packages.add(path[0])
    return sorted(name for name in packages - own - sys.stdlib_module_names if not find_spec(name))


def _is_imported(file: ListedFile, path: Sequence[str]) -> bool:
    module = "/".join(file.parts).removesuffix(".py").removesuffix("/__init__")
    return module.rpartition("/")[2] in path
