"""Writing files so that nothing is lost."""

import os
import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
TEMPORARY = f".{'[0-9a-f]' * 12}.tmp"
ABANDONED_AFTER = 3600  # seconds; a younger temporary file may be another window's
PRIVATE_FOLDER = 0o700
PRIVATE_FILE = 0o600
USUAL_FILE = 0o666  # of which the user's umask takes some away
PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15) if os.name == "nt" else ()  # seconds between tries at a locked file


def write_atomically(path: Path, content: str, mode: int = USUAL_FILE) -> None:
    """Whatever happens meanwhile, `path` holds either all of the old content or all of the new.

    A symbolic link is written through, and a file keeps its mode: `mode` is for a new one.
    """
    if path.exists() and not path.is_file():  # a device or a pipe is not ours to replace
        path.write_bytes(content.encode())
        return
    path = Path(os.path.realpath(path))
    temporary = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with open(temporary, "wb", opener=partial(os.open, mode=mode)) as file:
            with suppress(OSError):  # there is no old file, or this file system has no modes
                shutil.copymode(path, temporary)
            file.write(content.encode())
            file.flush()
            os.fsync(file.fileno())
        retry_if_locked(lambda: temporary.replace(path))
    finally:
        with suppress(OSError):
            temporary.unlink()


def retry_if_locked(action: Callable[[], T]) -> T:
    """Windows refuses to touch a file while anything else has it open, as a virus scanner briefly does."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def clear_temporary_files(folder: Path) -> None:
    """Removes those that a crash in the middle of a write left behind."""
    with suppress(OSError):
        for path in folder.glob(TEMPORARY):
            if time.time() - path.stat().st_mtime > ABANDONED_AFTER:
                path.unlink()


def write_new(folder: Path, name: str, ending: str, content: bytes) -> Path:
    """Writes NAME-1.ENDING, or takes the first number that is free."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / f"{name}-{number}{ending}"
        with suppress(FileExistsError), path.open("xb") as file:
            file.write(content)
            break
    return path
