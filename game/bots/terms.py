"""The table that a bot's `terms(position, me)` gives of its evaluation. No game depends on it."""

import inspect
import reprlib
import traceback
from bdb import BdbQuit
from collections.abc import Mapping
from operator import index
from typing import Any, NamedTuple

from game.bots.error_hints import hint_for_error
from game.core.position import Position
from game.core.rules import Cell, on_board
from game.system.plain import plain

MOST_TERMS = 1000  # far more than anybody would read
MOST_POINTS = 1e15  # beyond this, floats no longer add up to the point
LONGEST_CAUSE = 160  # letters, which fit where the table would be
HOW = "For a table, define terms(position, me), and return a dict from each name to its points, or to (points, cells)."


class NamedTerm(NamedTuple):
    name: str  # as the student wrote it, so not yet safe to show
    points: float
    cells: tuple[Cell, ...] = ()


class NamedTerms(NamedTuple):
    terms: tuple[NamedTerm, ...] = ()
    why_none: str = ""  # with how to get them

    @classmethod
    def from_json(cls, fields: list[Any]) -> "NamedTerms":
        terms, why_none = fields
        named = [NamedTerm(name, points, tuple(map(tuple, cells))) for name, points, cells in terms]
        return cls(tuple(named), why_none)


class _NotATable(Exception):
    """An answer that is no table."""


def named_terms(function: Any, position: Position) -> NamedTerms:
    """The terms for the player to move. A student's own helper may have that name, so no failure is a forfeit."""
    try:
        inspect.signature(function).bind(position, position.turn)
    except (TypeError, ValueError):
        return NamedTerms(why_none=HOW)
    try:
        return NamedTerms(_checked(function(position, position.turn), position))
    except _NotATable as error:
        cause = str(error)
    except BdbQuit:
        raise
    except (Exception, SystemExit) as error:
        file = getattr(inspect.unwrap(function), "__globals__", {}).get("__file__")
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
        where = f" in line {lines[-1]}" if lines else ""
        cause = f"terms failed{where} with {type(error).__name__}: {error}"[:LONGEST_CAUSE] + hint_for_error(error)
    return NamedTerms(why_none=plain(f"Your {cause.rstrip('.: ')}. {HOW}"))


def _checked(answer: object, position: Position) -> tuple[NamedTerm, ...]:
    if not isinstance(answer, Mapping):
        raise _NotATable(f"terms returned {reprlib.repr(answer)}, which is not a dict")
    if len(answer) > MOST_TERMS:
        raise _NotATable(f"terms returned {len(answer):,} names, and the limit is {MOST_TERMS:,}")
    terms = []
    for name, entry in answer.items():
        if not isinstance(name, str):
            raise _NotATable(f"terms returned the name {reprlib.repr(name)}, which is not a string")
        has_cells = isinstance(entry, tuple | list) and len(entry) == 2
        points, cells = entry if has_cells else (entry, ())
        can_be_added = hasattr(points, "__float__") and points == points and abs(points) <= MOST_POINTS
        if not can_be_added:
            raise _NotATable(f"term {reprlib.repr(name)} has {reprlib.repr(points)} points, which cannot be added up")
        terms.append(NamedTerm(name, float(points), _checked_cells(name, cells, position)))
    return tuple(terms)


def _checked_cells(name: str, cells: Any, position: Position) -> tuple[Cell, ...]:
    try:
        found = sorted({(index(row), index(col)) for row, col in cells})
    except (TypeError, ValueError):
        raise _NotATable(f"term {reprlib.repr(name)} has {reprlib.repr(cells)}, not a list of (row, col)") from None
    if outside := [cell for cell in found if not on_board(position.rules, cell)]:
        raise _NotATable(f"term {reprlib.repr(name)} has {outside[0]}, which is off the board. Cells count from 0")
    return tuple(found)
