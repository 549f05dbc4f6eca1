"""Turns a bot's file into a strategy, and checks what its functions return. Runs only in the bot's process."""

import inspect
import math
import numbers
import random
import reprlib
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from game.ai.budget import Budget
from game.ai.decision import Basis, Decision, Strategy
from game.ai.minimax import WIN
from game.ai.strategies.textbook import textbook
from game.core.position import IllegalMove, Position
from game.system.decoding import decode

LARGEST_FILE = 5 * 1024 * 1024
LARGE_VALUE = WIN / 10
SIGNATURES = {"choose_move": "choose_move(position, seconds)", "evaluate": "evaluate(position, me)"}


class BadAnswer(Exception):
    """A fault that raises nothing in the bot's own code. It points at the function's first line."""

    def __init__(self, cause: str, function: object = None) -> None:
        super().__init__(cause)
        code = getattr(inspect.unwrap(function) if callable(function) else None, "__code__", None)
        self.filename: str | None = code.co_filename if code else None
        self.lineno: int | None = code.co_firstlineno if code else None


def load(path: Path) -> Strategy:
    names = _run(path)
    if getattr(names.get("choose_move"), "__module__", "").startswith("game."):
        del names["choose_move"]  # only imported, to be called
    name = next((name for name in SIGNATURES if callable(names.get(name))), None)
    if name is None:
        raise BadAnswer(f"it defines neither {' nor '.join(SIGNATURES.values())}")
    function = names[name]
    try:
        inspect.signature(function).bind(None, None)
    except TypeError:
        raise BadAnswer(f"it must be {SIGNATURES[name]}", function) from None
    if name == "evaluate":
        return partial(textbook, evaluation=partial(_checked_value, function))
    return partial(_checked_move, function)


def _run(path: Path) -> dict[str, Any]:
    """From the source every time, so that an edit is never hidden by a cache."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadAnswer(f"it cannot be read ({error.strerror})") from None
    if len(data) > LARGEST_FILE:
        raise BadAnswer("it is too large: the limit is 5 MB")
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = str(path)
    sys.dont_write_bytecode = True
    sys.path.append(str(path.parent))  # last, so that a classmate's "random.py" hides nothing
    source = (
        decode(data).lstrip("\ufeff").replace("\u00a0", " ").rstrip("\x1a")
    )  # as code copied from a web page is indented
    exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    return dict(vars(module))


def _checked_move(choose_move: Callable[..., Any], position: Position, budget: Budget, _rng: random.Random) -> Decision:
    answer = choose_move(position, budget.seconds)
    try:
        return Decision(position.play(answer).moves[-1], Basis.FILE)
    except IllegalMove as error:
        cause = str(error).partition(", not ")[0]
        raise BadAnswer(f"choose_move returned {reprlib.repr(answer)}, but {cause}", choose_move) from None


def _checked_value(evaluate: Callable[..., Any], position: Position, me: int) -> float:
    """Huge values keep their order, but stay below the search's own value for a win."""
    value: Any = evaluate(position, me)
    if not isinstance(value, numbers.Real) and hasattr(value, "__float__"):
        value = float(value)  # such as a Decimal, or one of numpy's truth values
    if not isinstance(value, numbers.Real) or value != value:
        raise BadAnswer(f"evaluate returned {reprlib.repr(value)}, which is not a number", evaluate)
    size: Any = abs(value)
    if size > LARGE_VALUE:
        return (-1 if value < 0 else 1) * min(WIN - 1.0, LARGE_VALUE + 1000 * (math.log(size) - math.log(LARGE_VALUE)))
    return float(value)
