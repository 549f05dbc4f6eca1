"""The names that Jupyter gives to a notebook's code, so that a notebook or its export runs as a plain script."""

import builtins
import sys
from importlib.util import find_spec
from types import ModuleType

PYTHON_CELLS = ("time", "capture", "prun", "writefile")  # any other cell magic is another language
DISPLAY_NAMES = ("clear_output", "HTML", "Image", "Latex", "Markdown", "Math", "SVG")  # the usual ones


def provide_notebook_names() -> None:
    vars(builtins).setdefault("display", _display)
    vars(builtins).setdefault("get_ipython", _Shell)
    if not find_spec("IPython"):
        module = ModuleType("IPython.display")
        vars(module).update(dict.fromkeys(DISPLAY_NAMES, _do_nothing), display=_display)
        sys.modules[module.__name__] = module


def _display(*values: object, **_options: object) -> None:
    print(*values, sep="\n")


def _do_nothing(*_arguments: object, **_options: object) -> None:
    pass


class _Shell:
    """An export turns each magic and shell command into a call of this. Only those that wrap Python do anything."""

    def run_line_magic(self, name: str, line: str) -> None:
        if name == "time":
            _run_in_script(line)

    def run_cell_magic(self, name: str, _line: str, cell: str) -> None:
        if name in PYTHON_CELLS:
            _run_in_script(cell)

    def getoutput(self, _command: str) -> list[str]:
        return []

    system = magic = _do_nothing


def _run_in_script(code: str) -> None:
    script = sys._getframe(2)  # the caller of the shell's method
    exec(code, script.f_globals, script.f_locals)
