"""What happens to the arena's processes is never a bot's fault."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from filelock import FileLock

from tests.helpers import COMMAND, run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these signals are Unix's")
PATIENCE = 60  # seconds


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def arena(path, *flags):
    command = [*COMMAND, "arena", "--mode", "classic", "--players", f"{path},easy", "--json", *map(str, flags)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True)


def test_a_pause_is_not_held_against_a_bot(write):
    path = write("""
        import os, signal, subprocess, time
        def choose_move(position, seconds):
            if position.moves[2:]:
                time.sleep(0.2)  # beyond its time, which the spare seconds cover
            else:
                group = os.getpgid(os.getppid())
                subprocess.Popen(["sh", "-c", f"sleep 3.5; kill -s CONT -- -{group}"])
                os.killpg(group, signal.SIGSTOP)
            return position.legal_moves()[0]
    """)
    assert json.loads(arena(path, "--games", 1).communicate()[0])["players"][0]["causes"] == []


def test_a_killed_workers_game_is_played_again(write):
    path = write("""
        import os, signal
        def choose_move(position, seconds):
            if not os.path.exists("killed"):
                open("killed", "w").close()
                os.kill(os.getppid(), signal.SIGKILL)
            return position.legal_moves()[0]
    """)
    found = json.loads(run("arena", "--mode", "classic", "--players", f"{path},easy", "--games", 4, "--json")[1])
    assert found["players"][0]["forfeits"] == 0 and path.with_name("killed").exists()


def test_ctrl_c_ends_what_a_bot_has_started(write):
    path = write("""
        import subprocess, sys, time
        CHILD = "import fcntl, time; held = open('lock', 'w'); fcntl.flock(held, 2); open('ready', 'w'); time.sleep(99)"
        def choose_move(position, seconds):
            subprocess.run([sys.executable, "-c", CHILD])
    """)
    process = arena(path, "--games", 1, "--seconds", 99)
    wait_until(path.with_name("ready").exists)
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(PATIENCE) == 130
    with FileLock(path.with_name("lock"), timeout=PATIENCE / 2) as lock:
        assert lock.is_locked
