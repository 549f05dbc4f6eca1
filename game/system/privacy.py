"""Keeps the data folder, which holds the rooms' secrets, from the computer's other users."""

import re
import stat
from contextlib import suppress
from pathlib import Path

from game.system.disk import PRIVATE_FOLDER

WITH_SECRETS = re.compile(r"(friends|pending)\.json.*|hosted|rooms")
WITHOUT_SECRETS = re.compile(
    r"(settings|choices|ranks|progress|statistics|arcade)\.json.*|playing|games|cache|documents|lock"
    r"|\.[0-9a-f]+\.tmp|\.DS_Store"
)


def make_private(folder: Path, may_be_shared: bool) -> None:
    """Makes the folder if need be. A fault is left for whoever saves there to tell of.

    One that the user has named may be their home, a project or /tmp. Then only the secrets in it are ours to close.
    """
    with suppress(OSError):
        folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        if not may_be_shared or _is_only_ours(folder):
            _close(folder)
        for path in folder.iterdir():
            if WITH_SECRETS.fullmatch(path.name) and not path.is_symlink():  # a link may be another user's doing
                _close(path)


def _is_only_ours(folder: Path) -> bool:
    is_for_everybody = folder.stat().st_mode & stat.S_ISVTX
    names = (path.name for path in folder.iterdir())
    return not is_for_everybody and all(
        WITH_SECRETS.fullmatch(name) or WITHOUT_SECRETS.fullmatch(name) for name in names
    )


def _close(path: Path) -> None:
    with suppress(OSError):  # it is another user's, or this file system has no modes
        path.chmod(stat.S_IMODE(path.stat().st_mode) & ~(stat.S_IRWXG | stat.S_IRWXO))
