"""Unpacks the download's zip somewhere else, and plays it with no Python on the path: check.py ZIP [RUNNER]."""

import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from websockets.sync.client import connect

PATIENCE = 120  # seconds
BOTS = {
    "plain.py": "import statistics, numpy\ndef choose_move(position, seconds):\n    return position.legal_moves()[0]\n",
    "needy.py": "import pandas\n",
}


def unpacked(archive, folder):
    with zipfile.ZipFile(archive) as packed:
        for entry in packed.infolist():
            os.chmod(packed.extract(entry, folder), entry.external_attr >> 16 or 0o755)
    return next((folder / "Tic-Tac-Trio").glob("Tic-Tac-Trio*"))


def check_the_window(start, home):
    with start("--players", "hard,hard", "--verbose") as window:
        lines = [window.stdout.readline().strip() for _ in range(10)]
        deadline = time.monotonic() + PATIENCE
        while not list(home.glob("games/*.json")) and time.monotonic() < deadline:
            time.sleep(0.1)
        window.kill()
    assert lines[-1] == "Draw" and all(line.endswith("(hard)") for line in lines[:-1]), lines  # no worker complains
    assert list(home.glob("games/*.json")), "the game was not saved"


def check_bots(start, folder):
    for name, source in BOTS.items():
        (folder / name).write_text(source)
    said = start("arena", "--mode", "classic", "--players", ",".join(BOTS), "--games", "2").communicate(
        timeout=PATIENCE
    )
    assert "plain.py," not in said[0].replace("plain.py, needy.py", "") and "This download has only" in said[0], said


def check_a_tournament(start, folder):
    (folder / "class").mkdir()
    (folder / "class" / "plain.py").write_text(BOTS["plain.py"])
    flags = ("--mode", "classic", "--games", "1", "--field-games", "1", "--seconds", "9", "--trust", "--json")
    found = json.loads(
        start("arena", "--tournament", "class", "--players", "easy", *flags).communicate(timeout=PATIENCE)[0]
    )
    assert not any(row["causes"] for row in found["players"]) and (folder / found["report"]).exists(), found


def check_a_room(start):
    with start("serve", "--port", "0") as server:
        try:
            with connect(server.stdout.readline().split()[-1].replace("http", "ws") + "ws", proxy=None) as socket:
                socket.send(
                    json.dumps({"type": "create", "version": 2, "name": "Me", "mode": "trio", "against": "hard"})
                )
                socket.send(json.dumps({"type": "move", "at": 1, "row": 4, "col": 4}))
                while (message := json.loads(socket.recv(PATIENCE))).get("at") != 4:
                    assert message["type"] != "notice", message
        finally:
            server.kill()


def main(archive, *runner):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        program = unpacked(archive, folder)
        licences = {path.stem for path in (program.parent / "licences").iterdir()}
        assert {"Python", "pygame-ce", "numpy", "websockets", "font-manrope"} <= licences, licences
        settings = {name: value for name, value in os.environ.items() if name.startswith("WINE")} | {"PATH": name}
        settings |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "TIC_TAC_TRIO_HOME": "home"}

        def start(*arguments):
            pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
            return subprocess.Popen([*runner, program, *arguments], cwd=folder, env=settings, text=True, **pipes)

        check_the_window(start, folder / "home")
        check_bots(start, folder)
        check_a_tournament(start, folder)
        check_a_room(start)
    print("the download thinks, saves, runs a bot and a tournament, and serves a room")


if __name__ == "__main__":
    main(*sys.argv[1:])
