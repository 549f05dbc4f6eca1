"""Runs a bot's file, and checks what its functions return. The window never calls this in its own process."""

import inspect
import linecache
import math
import numbers
import os
import random
import reprlib
import sys
from collections.abc import Callable
from functools import partial
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import Any

from game.ai import Basis, BotSearch, Budget, Decision, with_evaluation
from game.ai.minimax import Evaluation
from game.bots.error_hints import hint_for_move
from game.bots.jupyter import provide_notebook_names
from game.bots.terms import NamedTerms, named_terms
from game.core.position import IllegalMove, Position

PACKAGE = Path(__file__).resolve().parents[1]
LARGEST_FILE = 5 * 1024 * 1024  # bytes. A larger file is data that was chosen by mistake.
LARGE_VALUE = 90_000  # larger ones would pass for wins
ROOM_ABOVE_LARGE = 9000  # for all the larger values, which are squeezed into it
# Only so many decimals and digits of a value count. Further ones depend on how this Python adds.
DECIMALS = 9
DIGITS = 12
SIGNATURES = {"choose_move": "choose_move(position, seconds)", "evaluate": "evaluate(position, me)"}


class BadAnswer(Exception):
    """A fault that raises nothing in the bot's own code. It points at the function's first line."""

    def __init__(self, cause: str, function: object = None) -> None:
        super().__init__(cause)
        code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
        self.filename: str | None = code.co_filename if code else None
        self.lineno: int | None = code.co_firstlineno if code else None


class BotFile:
    def __init__(self, path: Path, top: Path | None = None) -> None:
        """`top` is the folder that an entry handed in. A project's modules are often imported from there."""
        self._path = path
        self._folders = list(dict.fromkeys([path.parent, top or path.parent]))
        self._functions: dict[str, Callable[..., Any]] = {}
        self._terms: object = None

    def load(self, seed: int) -> bool:
        """Runs the file afresh, and its helpers too, so that no variable is left from an earlier game.

        Returns whether it does its own searching.
        """
        for folder in self._folders:
            _forget_modules_in(folder)
        _seed(seed)
        names = _run(self._path, self._folders)
        if getattr(names.get("choose_move"), "__module__", "").startswith("game."):
            del names["choose_move"]  # only imported, to be called
        self._functions = {name: names[name] for name in SIGNATURES if callable(names.get(name))}
        self._terms = names.get("terms")
        if not self._functions:
            raise BadAnswer(f"it defines neither {' nor '.join(SIGNATURES.values())}")
        searches_itself = "choose_move" in self._functions
        self._checked_function("choose_move" if searches_itself else "evaluate")
        return searches_itself

    @property
    def has_evaluation(self) -> bool:
        return "evaluate" in self._functions

    @property
    def evaluation(self) -> Evaluation:
        return partial(_checked_value, self._checked_function("evaluate"))

    def terms(self, position: Position) -> NamedTerms:
        return named_terms(self._terms, position)

    def decide(self, position: Position, budget: Budget, seed: int, search: BotSearch | None = None) -> Decision:
        """Given a `search` of ours, only the bot's evaluation counts, even if it has a search of its own."""
        _seed(seed)
        if search is None and "choose_move" in self._functions:
            return _checked_move(self._functions["choose_move"], position, budget)
        return (search or with_evaluation)(self.evaluation, position, budget)

    def move(self, position: Position, budget: Budget, seed: int, search: BotSearch | None) -> list[int]:
        """The decision's row, column, depth and nodes, which can travel as JSON."""
        decision = self.decide(position, budget, seed, search)
        return [*decision.move, decision.depth, decision.nodes]

    def _checked_function(self, name: str) -> Callable[..., Any]:
        function = self._functions.get(name)
        if function is None:
            raise BadAnswer(f"it does not define {SIGNATURES[name]}")
        try:
            inspect.signature(function).bind(None, None)
        except TypeError:
            raise BadAnswer(f"it must be {SIGNATURES[name]}", function) from None
        return function


def _seed(seed: int) -> None:
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed)


def _forget_modules_in(folder: Path) -> None:
    """Forgets only the modules that were imported from the folder, which may also hold the game or an environment."""
    for name, module in list(sys.modules.items()):
        package = name.partition(".")[0]
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        is_from_there = file.startswith((f"{folder / package}.py", f"{folder / package}{os.sep}"))
        if is_from_there and package != PACKAGE.name:
            del sys.modules[name]


def _run(path: Path, folders: list[Path]) -> dict[str, Any]:
    """Runs the file, and returns its names. The source is read every time, so that no cache hides an edit."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadAnswer(f"it cannot be read ({error.strerror})") from None
    if len(data) > LARGEST_FILE:
        raise BadAnswer("it is too large: the limit is 5 MB")
    # It is the main module, where pickle and multiprocessing look for its classes and functions. It has the name that
    # multiprocessing gives to one, so that what it keeps under `if __name__ == "__main__"` does not run.
    module = ModuleType("__mp_main__")
    sys.modules.update(dict.fromkeys(("__main__", "__mp_main__", "__bot__"), module))
    module.__file__ = str(path)
    sys.dont_write_bytecode = True
    # The folders come last, so that a classmate's "random.py" hides nothing.
    sys.path += [folder for folder in map(str, (*folders, PACKAGE.parent)) if folder not in sys.path]
    source = source_of(data)
    provide_notebook_names(source)
    linecache.cache[str(path)] = len(source), None, source.splitlines(keepends=True), str(path)  # for tracebacks
    exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    return dict(vars(module))


def source_of(data: bytes) -> str:
    """Decodes a file by Python's own rule. Code that is copied from a web page is indented with no-break spaces."""
    try:
        return decode_source(data).replace("\u00a0", " ").rstrip("\x1a")
    except (SyntaxError, UnicodeError, LookupError):
        raise BadAnswer("Python cannot read its encoding. Save it as UTF-8") from None


def _checked_move(choose_move: Callable[..., Any], position: Position, budget: Budget) -> Decision:
    answer = choose_move(position, budget.seconds)
    try:
        return Decision(position.play(answer).moves[-1], Basis.FILE)
    except IllegalMove as error:
        cause = str(error).partition(", not ")[0] + hint_for_move(position, answer)
        raise BadAnswer(f"choose_move returned {reprlib.repr(answer)}, but {cause}", choose_move) from None


def _checked_value(evaluate: Callable[..., Any], position: Position, me: int) -> float:
    """Huge values keep their order, but stay below the search's own value for a win."""
    value: Any = evaluate(position, me)
    if not isinstance(value, numbers.Real) and hasattr(value, "__float__"):
        value = float(value)  # such as a Decimal, or one of numpy's truth values
    if not isinstance(value, numbers.Real) or value != value:
        raise BadAnswer(f"evaluate returned {reprlib.repr(value)}, which is not a number", evaluate)
    size: Any = abs(value)
    if isinstance(size, float):
        size = _without_rounding_errors(size)
    if size > LARGE_VALUE:
        size = LARGE_VALUE + min(ROOM_ABOVE_LARGE, 10 * (math.log(size) - math.log(LARGE_VALUE)))
    return float(-size if value < 0 else size)


def _without_rounding_errors(value: float) -> float:
    """Moves that are equally good must tie, whichever way their values were added up."""
    return float(f"{round(float(value), DECIMALS):.{DIGITS}g}")
