"""Switches this process to the compiled search, if the optional numba is there."""

import functools
import gc
import os
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from game.ai.decision import Budget
from game.ai.lines import backend, duel, trio
from game.ai.lines.attack import Attacker
from game.ai.lines.proofs import ANY_MOVES, Prover
from game.ai.lines.search import Search
from game.core.position import Position
from game.core.rules import Rules
from game.system.folders import APP_NAME, cache_folder
from game.system.plain import plain

LONGEST_CAUSE = 300  # letters; a compiler's complaint can fill pages
_WARMING_UP = threading.Lock()
_FAULT_REPORTED = threading.Lock()  # taken for good by whoever reports a fault first
# Small searches that between them call every entry point, the clock included, so that nothing compiles later.
EXERCISES: tuple[tuple[int, Callable[[Search], object]], ...] = (  # each with its number of players
    (2, lambda search: Prover(search, ANY_MOVES).fastest_win(2)),
    (2, lambda search: Attacker(search, search.position.turn).win(1)),
    (3, lambda search: search.deepen(search.root_moves(), trio.value_moves, [3, 6, 9])),
    (2, lambda search: search.deepen(search.root_moves(), duel.value_moves, range(1, 9))),
)


def is_available() -> bool:
    try:
        return find_spec("numba") is not None
    except (ImportError, ValueError):
        return False


def compile_a_part() -> bool:
    """Compiles the next part of the search into the cache. False if there is none left, or it cannot be done.

    numba never gives back the memory that it compiles with, so each part is best done by a process of its own.
    """
    if not is_available() or _import_fault():
        return False
    cache = _writable_cache()
    if cache is None:
        return False
    parts = [number for number in range(len(EXERCISES)) if not _marker(cache, number).exists()]
    if not parts:
        return False
    with suppress(Exception):  # `switch_over` meets the same fault, and names it
        from game.ai.lines.twins import compile_frugally

        compile_frugally()
    with suppress(Exception):
        _exercised(cache, parts[:1])
    return _marker(cache, parts[0]).exists()


def _marker(cache: Path, part: int) -> Path:
    return cache / f"compiled-{part}"


def warm_up() -> bool:
    """Block until the compiled search is ready, and use it from then on. False if it cannot be."""
    if not is_available():
        return False
    if fault := switch_over():
        tell_of_fault(fault)
    return not fault


def tell_of_fault(fault: str) -> None:
    """Prints the fault once, however many workers have met it."""
    if _FAULT_REPORTED.acquire(blocking=False) and sys.stderr:  # without a stderr, `print` would use stdout
        with suppress(OSError):
            print(f"{APP_NAME}: numba is installed but fails, so the search is slower: {fault}", file=sys.stderr)


def switch_over() -> str:
    """Switches to the compiled search, and prints nothing. Returns the fault, if there was one."""
    with _WARMING_UP:  # numba is told of the cache through a global, which a second thread would put back too soon
        if backend.current() is not backend.INTERPRETED:
            return ""
        if fault := _import_fault():
            return fault
        import shutil

        cache = _writable_cache()
        fault = _load(cache)
        if not fault or cache is None:
            return fault
        shutil.rmtree(cache, ignore_errors=True)  # numba does not repair a damaged cache by itself
        if not _load(cache):
            return ""
        return _load(None)


@functools.cache  # a second try meets a half-imported package, and blames that
def _import_fault() -> str:
    try:
        import_module("numba")
    except Exception as error:
        return _cause_of(error)
    return ""


def _cause_of(error: Exception) -> str:
    return plain(f"{type(error).__name__}: {' '.join(str(error).split())}"[:LONGEST_CAUSE])


def _exercised(cache: Path | None, parts: Iterable[int]) -> backend.Backend:
    from game.ai.lines.twins import CompiledBackend

    compiled = CompiledBackend(cache)
    for part in parts:
        players, exercise = EXERCISES[part]
        position = Position(Rules(rows=9, cols=9, line=5, players=players)).play((4, 4)).play((4, 5)).play((5, 5))
        exercise(Search(position, Budget(nodes=3 * compiled.nodes_between_polls), backend=compiled))
        if cache:
            with suppress(OSError):
                _marker(cache, part).touch()
    return compiled


def _load(cache: Path | None) -> str:
    """Compiles the search or reads it from the cache, and uses it. Returns the fault, if there was one."""
    try:
        backend.use(_exercised(cache, range(len(EXERCISES))))
    except Exception as error:  # whatever is wrong with numba or its cache, the interpreted search still works
        return _cause_of(error)
    # numba leaves so many objects that each full collection would pause a move for over 0.1 s.
    gc.collect()
    gc.freeze()
    return ""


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
