"""Keeps the data folder, which holds the rooms' secrets, from the computer's other users."""

import re
import stat
from contextlib import suppress
from pathlib import Path

from game.system.disk import PRIVATE_FOLDER

WITH_SECRETS = re.compile(r"(friends|pending)\.json.*|hosted|rooms")
WITHOUT_SECRETS = re.compile(
    r"(settings|choices|ranks|rivals|progress|statistics|arcade)\.json.*|playing|games|cache|documents|lock"
    r"|\.[0-9a-f]+\.tmp|\.DS_Store"
)


def make_private(folder: Path, may_be_shared: bool) -> None:
    """Makes the folder if need be. Errors are ignored, since saving there will report them.

    A folder that the user has named may be their home or /tmp. Then only our secret files in it are made private.
    """
    with suppress(OSError):
        folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        if not may_be_shared or _holds_only_our_files(folder):
            _close_to_others(folder)
        for path in folder.iterdir():
            if WITH_SECRETS.fullmatch(path.name) and not path.is_symlink():  # a link may be another user's doing
                _close_to_others(path)


def _holds_only_our_files(folder: Path) -> bool:
    is_for_everybody = folder.stat().st_mode & stat.S_ISVTX
    if is_for_everybody:
        return False
    return all(WITH_SECRETS.fullmatch(path.name) or WITHOUT_SECRETS.fullmatch(path.name) for path in folder.iterdir())


def _close_to_others(path: Path) -> None:
    with suppress(OSError):  # it is another user's, or this file system has no modes
        path.chmod(stat.S_IMODE(path.stat().st_mode) & ~(stat.S_IRWXG | stat.S_IRWXO))
