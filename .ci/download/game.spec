# The game as a folder and a zip in dist/, for the system that this runs on. docs/download.md has the command.
import runpy
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

NAME, HERE = "Tic-Tac-Trio", Path(SPECPATH)
ROOT = HERE.parents[1]
SYSTEMS = ("libstdc++", "libgcc_s")
FONTS = ["font_fredoka_one", "font_manrope"]
UNWANTED = "antigravity curses dbm distutils ensurepip idlelib lib2to3 pydoc_data readline sqlite3 tkinter turtle".split()
UNWANTED += "turtledemo venv _curses _curses_panel _dbm _gdbm _sqlite3 _tkinter nis crypt _crypt".split()
UNWANTED += "game.ai.lines.twins numba llvmlite PIL hypothesis pytest setuptools pkg_resources pygame.docs".split()
UNWANTED += "IPython ipywidgets matplotlib pandas".split()  # which tqdm would bring along, where they are installed
extras = runpy.run_path(str(HERE / "extras.py"))

# The commands are imported by name, and a student's bot may import any of the standard library.
own = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in (ROOT / "game" / "cli").glob("[a-z]*.py")]
standard = [name for name in sys.stdlib_module_names if name[0] != "_" and name not in UNWANTED and find_spec(name)]
found = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "assets"), *(data for font in FONTS for data in collect_data_files(font))],
    hiddenimports=[*own, *FONTS, *standard, "concurrent.futures.process", "concurrent.futures.thread"],
    excludes=UNWANTED,
)
# A zip would hold a second copy of whatever a link points to. A C++ library older than the system's breaks its drivers.
files = [entry for entry in found.binaries + found.datas if entry[2] != "SYMLINK" and not entry[0].startswith(SYSTEMS)]

icon = extras["draw_icon"](ROOT, Path(workpath))
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=False, icon=str(icon))
COLLECT(program, files, name=NAME)
extras["finish"](Path(DISTPATH) / NAME, icon, [source for _, source, _ in found.pure + files if source])
