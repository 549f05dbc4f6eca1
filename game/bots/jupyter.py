"""The names that Jupyter gives to a notebook's code, so that a notebook or its export runs as a plain script."""

import builtins
import sys
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

PYTHON_CELLS = ("time", "timeit", "capture", "prun")  # any other cell magic is another language
DISPLAY_NAMES = ("clear_output", "HTML", "Image", "Latex", "Markdown", "Math", "SVG")  # the usual ones


def holds_python(magic: str, line: str) -> bool:
    """Whether a cell under this magic is to be run. The file that a cell writes may be the bot itself."""
    return magic in PYTHON_CELLS or (magic == "writefile" and line.strip().endswith(".py"))


def provide_notebook_names(source: str) -> None:
    vars(builtins).setdefault("display", _display)
    vars(builtins).setdefault("get_ipython", _Shell)
    if "IPython" in source and not find_spec("IPython"):  # only then, since libraries would take it for the real one
        display = _new_module("IPython.display", display=_display, **dict.fromkeys(DISPLAY_NAMES, _do_nothing))
        _new_module("IPython", display=display, get_ipython=_do_nothing, version_info=(0, 0))


def _new_module(name: str, **contents: object) -> ModuleType:
    module = module_from_spec(ModuleSpec(name, loader=None))
    sys.modules[name] = module
    vars(module).update(contents)
    return module


def _display(*values: object, **_options: object) -> None:
    print(*values, sep="\n")


def _do_nothing(*_arguments: object, **_options: object) -> None:
    pass


class _Shell:
    """An export turns each magic and shell command into a call of this. Only those that wrap Python do anything."""

    def run_line_magic(self, name: str, line: str) -> None:
        if name == "time":
            _run_in_script(line)

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        if name == "writefile":
            self.write_file(line, cell)
        if holds_python(name, line):
            _run_in_script(cell)

    def write_file(self, line: str, cell: str) -> None:
        """A file that is there already is the student's, and stays."""
        path = Path(line.split()[-1])
        if not path.exists():
            path.write_text(cell, encoding="utf-8")
            invalidate_caches()

    def getoutput(self, _command: str) -> list[str]:
        return []

    system = _do_nothing
    magic = _do_nothing


def _run_in_script(code: str) -> None:
    script = sys._getframe(2)  # the caller of the shell's method
    exec(code, script.f_globals, script.f_locals)
