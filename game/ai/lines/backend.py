"""Runs the search's inner loops, interpreted or compiled, from one source.

A function marked `@hot` is ordinary Python that keeps to what numba can compile: integers, named
tuples, and flat integer sequences that it only indexes. twins.py makes a twin of each.
"""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any, TypeVar

Ints = list[int]
Function = TypeVar("Function", bound=Callable[..., Any])

HOT_FUNCTIONS: list[Callable[..., Any]] = []

# Compiled code cannot be handed a Python function, so it finds the running search's clock here.
stop_signal: ContextVar[Callable[[], bool]] = ContextVar("stop_signal")


def hot(function: Function) -> Function:
    HOT_FUNCTIONS.append(function)
    return function


def told_to_stop() -> bool:
    return stop_signal.get()()


class Backend:
    """The interpreted backend. The compiled one overrides all of it."""

    nodes_per_second = 30_000  # roughly
    nodes_between_polls = 32  # a few milliseconds on the largest board

    def ints(self, values: Sequence[int]) -> Ints:
        return list(values)

    def zeros(self, count: int) -> Ints:
        return [0] * count

    def version_of(self, function: Function) -> Function:
        """The version of a hot function that works on this backend's sequences."""
        return function


INTERPRETED = Backend()
_current = INTERPRETED


def current() -> Backend:
    return _current


def use(backend: Backend) -> None:
    global _current
    _current = backend
