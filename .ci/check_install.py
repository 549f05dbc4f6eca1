"""Installs the game from each source outside the checkout, and plays it from another folder."""

import os
import subprocess
import sys
import tempfile
import urllib.request
import venv
import zipfile
from pathlib import Path


def check_file_list(wheel):
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if name.startswith("game/")}
    tracked = subprocess.check_output(["git", "ls-files", "game", "assets"], text=True).split()
    assert packed == {name.replace("assets/", "game/_assets/") for name in tracked}, "the wheel's files are not git's"


def check_playing(scripts, folder):
    headless = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "TIC_TAC_TRIO_HOME": str(folder / "home")}
    options = {"cwd": folder, "env": os.environ | headless, "text": True}
    game, brain = scripts / "tic-tac-trio", scripts / "pbrain-tic-tac-trio"
    assert "Draw" in subprocess.check_output([game, "console"], input="start hard hard\n", **options)
    assert subprocess.check_output([brain], input="START 15\nEND\n", **options) == "OK\n"
    with subprocess.Popen([game, "--players", "hard,hard", "--verbose"], stderr=subprocess.PIPE, **options) as window:
        lines = [window.stderr.readline() for _ in range(10)]
        window.kill()
    assert lines[-1] == "Draw\n", "".join(lines)
    with subprocess.Popen([game, "serve", "--port", "0"], stdout=subprocess.PIPE, **options) as server:
        try:
            page, opener = (
                server.stdout.readline().split()[-1],
                urllib.request.build_opener(urllib.request.ProxyHandler({})),
            )
            assert (
                b'id="marker-a"' in opener.open(page, timeout=30).read()
                and opener.open(f"{page}main.js", timeout=30).read()
            )
        finally:
            server.kill()


check_file_list(sys.argv[1])
for source in sys.argv[1:]:
    with tempfile.TemporaryDirectory() as name:
        venv.create(Path(name, "venv"), with_pip=True)
        scripts = Path(name, "venv", "bin")
        subprocess.run([scripts / "pip", "install", "-q", source], check=True)
        check_playing(scripts, Path(name))
    print("plays when installed from", source.rpartition("/")[2])
