"""The compiled backend: numba twins of the hot functions. Only jit.py imports this module."""

import gc
import os
import types
from array import array
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, cast

import numba
from numba.core import event
from numba.extending import NativeValue, models, register_model, typeof_impl, unbox

from game.ai.lines import backend
from game.ai.lines.backend import HOT_FUNCTIONS, Backend, Function, Ints


class Int64Array(array):  # type: ignore[type-arg]
    """Integers that compiled code sees as a bare pointer.

    numpy arrays would be reference-counted at every call, which costs more than a node's real work.
    """

    @property
    def address(self) -> int:
        return self.buffer_info()[0]


class _Pointer(numba.types.CPointer):  # type: ignore[misc]
    """numba's type for an Int64Array."""


_POINTER = _Pointer(numba.types.int64)
register_model(_Pointer)(models.PointerModel)
typeof_impl.register(Int64Array)(lambda _value, _context: _POINTER)


def _unbox_pointer(pointer_type: Any, value: Any, context: Any) -> Any:
    address = context.pyapi.object_getattr_string(value, "address")
    pointer = context.pyapi.long_as_voidptr(address)
    context.pyapi.decref(address)
    return NativeValue(context.builder.bitcast(pointer, context.context.get_value_type(pointer_type)))


unbox(_Pointer)(_unbox_pointer)


def _told_to_stop() -> bool:
    with numba.objmode(stop="boolean"):
        stop = backend.told_to_stop()
    return stop  # noqa: RET504 (numba cannot return from inside objmode)


class _Sweeper(event.Listener):  # type: ignore[misc]
    def on_start(self, _event: Any) -> None:
        pass

    def on_end(self, _event: Any) -> None:
        gc.collect()


def compile_frugally() -> None:
    """Collects what each function's compiling leaves behind. It lasts, so it is for a process that only compiles."""
    gc.freeze()
    event.register("numba:compile", _Sweeper())


class CompiledBackend(Backend):
    nodes_per_second = 1_000_000
    nodes_between_polls = 1024

    def __init__(self, cache: Path | None) -> None:
        """Make the twins. Each is compiled, or read from `cache`, when it is first called."""
        callers_cache = numba.config.CACHE_DIR
        numba.config.CACHE_DIR = str(cache)
        try:
            self._twins = _make_twins(cache)
        finally:
            numba.config.CACHE_DIR = callers_cache

    def ints(self, values: Sequence[int]) -> Ints:
        return cast(Ints, Int64Array("q", values))

    def zeros(self, count: int) -> Ints:
        zeros = Int64Array("q", [0])
        zeros *= count
        return cast(Ints, zeros)

    def version_of(self, function: Function) -> Function:
        return cast(Function, self._twins[function])


def _unchanging(code: types.CodeType, cache: Path) -> types.CodeType:
    """The cache's name already follows the sources. numba would also drop it when only their times have changed."""
    stand_in = cache / Path(code.co_filename).name
    cache.mkdir(parents=True, exist_ok=True)
    if not stand_in.exists():
        stand_in.touch()
        os.utime(stand_in, (0, 0))
    return code.replace(co_filename=str(stand_in))


def _make_twins(cache: Path | None) -> dict[Callable[..., Any], Any]:
    """Copy each hot function into a namespace in which the functions that it calls are twins too."""
    twins: dict[Callable[..., Any], Any] = {backend.told_to_stop: numba.njit(_told_to_stop)}
    namespaces = {function.__module__: dict(function.__globals__) for function in HOT_FUNCTIONS}
    for function in HOT_FUNCTIONS:
        code = _unchanging(function.__code__, cache) if cache else function.__code__
        copy = types.FunctionType(code, namespaces[function.__module__])
        twins[function] = numba.njit(cache=cache is not None, error_model="numpy")(copy)
    for namespace in namespaces.values():
        for name, value in namespace.items():
            if isinstance(value, types.FunctionType) and value in twins:
                namespace[name] = twins[value]
    return twins
