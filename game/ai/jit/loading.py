"""Switches this process to the compiled search, if the optional numba is there."""

import gc
import os
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from game.ai.budget import Budget
from game.ai.search import backend
from game.ai.search.attacker import Attacker
from game.ai.search.deepening import Search
from game.ai.search.proof import ANY_MOVES, Prover
from game.ai.search.selective_root import deepen_selectively
from game.ai.search.workspace import SearchSettings
from game.core.position import Position
from game.core.rules import Rules
from game.system.folders import cache_folder

_WARMING_UP = threading.Lock()
# Small searches that between them call every entry point, the clock included, so that nothing compiles later.
EXERCISES: tuple[Callable[[Search], object], ...] = (
    lambda search: Prover(search, ANY_MOVES).fastest_win(2),
    lambda search: Attacker(search, search.position.turn).win(1),
    lambda search: search.deepen(search.root_moves(), range(1, 9)),
    lambda search: deepen_selectively(
        Search(search.position, Budget(nodes=9), SearchSettings(selective=True), search.backend), [0]
    ),
)


def is_available() -> bool:
    try:
        return find_spec("numba") is not None
    except (ImportError, ValueError):
        return False


def compile_a_part() -> bool:
    """Into the cache. False if there is none left, or it cannot be done.

    numba never gives back the memory that it compiles with, so each part is best done by a process of its own.
    """
    cache = _writable_cache() if is_available() else None
    parts = [number for number in range(len(EXERCISES)) if cache and not _marker(cache, number).exists()]
    if not (cache and parts):
        return False
    with suppress(Exception):  # a broken numba, which `_exercised` reports
        from game.ai.jit.twins import compile_frugally

        compile_frugally()
    return bool(_exercised(cache, parts[:1]) and _marker(cache, parts[0]).exists())


def _marker(cache: Path, part: int) -> Path:
    return cache / f"compiled-{part}"


def warm_up() -> bool:
    """Block until the compiled search is ready, and use it from then on. False if it cannot be."""
    with _WARMING_UP:  # numba is told of the cache through a global, which a second thread would put back too soon
        return _warm_up()


def _warm_up() -> bool:
    if backend.current() is not backend.INTERPRETED:
        return True
    if not is_available():
        return False
    import shutil

    cache = _writable_cache()
    if _load(cache):
        return True
    if cache is None:
        return False
    shutil.rmtree(cache, ignore_errors=True)  # numba does not repair a damaged cache by itself
    return _load(cache) or _load(None)


def _exercised(cache: Path | None, parts: Iterable[int]) -> backend.Backend | None:
    try:
        from game.ai.jit.twins import CompiledBackend

        compiled = CompiledBackend(cache)
        position = Position(Rules(rows=9, cols=9, line=5, players=2)).play((4, 4)).play((4, 5)).play((5, 5))
        for part in parts:
            budget = Budget(nodes=3 * compiled.nodes_between_polls)
            EXERCISES[part](Search(position, budget, SearchSettings(width=20), compiled))
            if cache:
                with suppress(OSError):
                    _marker(cache, part).touch()
    except Exception:  # whatever is wrong with numba or its cache, the interpreted search still works
        return None
    return compiled


def _load(cache: Path | None) -> bool:
    if (compiled := _exercised(cache, range(len(EXERCISES)))) is None:
        return False
    backend.use(compiled)
    # numba leaves so many objects that each full collection would pause a move for over 0.1 s.
    gc.collect()
    gc.freeze()
    return True


def _writable_cache() -> Path | None:
    """A folder named after all that the compiled code depends on: numba misses changes in a function's callees."""
    import hashlib
    import tempfile
    from importlib.metadata import version

    package = Path(__file__).resolve().parent.parent
    sources = b"".join(path.read_bytes() for path in sorted(package.rglob("*.py")))
    try:
        setting = os.fsencode(f"{package} {sys.version} {version('numba')}")
        folder = cache_folder() / f"search-{hashlib.sha256(setting + sources).hexdigest()[:16]}"
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, ImportError):
        return None
    return folder
