import json
import multiprocessing
import shutil
import subprocess
import sys
import time
from contextlib import closing

import pytest

from game.ai import jit
from game.ai.lines import backend
from game.players.worker import Thinker
from tests.helpers import ROOT

needs_numba = pytest.mark.skipif(not jit.is_available(), reason="the optional numba is not installed")
ALL_WELL = dict.fromkeys(("ready", "same", "cancelled", "little_to_collect"), True)
ALL_WELL |= {"compiled_late": False, "recursive_signatures": 1}
TOLD = "tic-tac-trio: numba is installed but fails, so the search is slower: "
TOLD += "ImportError: Numba needs NumPy 2.0 or less\n"
WORKERS = """
import multiprocessing, game
from game.players.worker import Thinker
thinkers = [Thinker(), Thinker()]
for thinker in thinkers:
    thinker.speed_up()
for worker in multiprocessing.active_children():
    worker.join()
for thinker in thinkers:
    thinker.poll()
"""


def is_compiled(_watch):
    return backend.current() is not backend.INTERPRETED


def becomes_compiled(thinker):
    deadline = time.monotonic() + 240
    while not (compiled := thinker.run_now(is_compiled)) and time.monotonic() < deadline:
        time.sleep(0.05)
    return compiled


def probe():
    return json.loads(subprocess.check_output([sys.executable, "-m", "tests.ai.jit_probe"], cwd=ROOT, timeout=300))


@needs_numba
def test_the_compiled_search_is_the_same_search_from_an_empty_a_full_and_a_damaged_cache(home):
    assert probe() == ALL_WELL
    assert not jit.compile_a_part()
    cached = {path: path.stat().st_mtime_ns for path in home.rglob("*.nbc")}
    (ROOT / "game" / "ai" / "lines" / "board.py").touch()  # as a checkout does
    assert probe() == ALL_WELL
    assert cached == {path: path.stat().st_mtime_ns for path in home.rglob("*.nbc")}
    assert cached
    assert not list((ROOT / "game").rglob("*.nb[ci]"))
    for path in cached:
        path.write_bytes(path.read_bytes()[:100])
    assert probe() == ALL_WELL


@needs_numba
def test_a_worker_compiles_and_then_takes_over_and_so_does_its_replacement():
    with closing(Thinker()) as thinker:
        thinker.start()
        thinker.speed_up()
        assert becomes_compiled(thinker)
        for child in multiprocessing.active_children():
            child.kill()
            child.join()
        assert becomes_compiled(thinker)


@needs_numba
def test_a_cache_that_cannot_be_written_only_costs_time(home):
    home.write_text("a file, where the folder should be")
    code = "import game; print(game.warm_up())"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "True"


@pytest.fixture
def broken_numba(tmp_path, monkeypatch):
    (tmp_path / "numba.py").write_text("print('noise')\nraise ImportError('Numba needs\\nNumPy 2.0 or less')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


def run(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True, timeout=300)


def test_a_missing_numba_is_passed_over_in_silence(without_numba):
    assert (probe(), run("-c", WORKERS + "game.warm_up()").stderr) == ({"ready": False}, "")


@pytest.mark.parametrize("code", ["import game; assert not game.warm_up() and not game.warm_up()", WORKERS])
def test_a_broken_numba_is_told_of_once_with_its_cause(broken_numba, code):
    done = run("-c", code)
    assert (done.returncode, done.stderr.replace("noise\n", "")) == (0, TOLD)


def test_workers_keep_a_broken_numba_out_of_stdout(broken_numba):
    assert run("-c", WORKERS).stdout == ""
    assert run("-c", "import sys; sys.stderr = None" + WORKERS).stdout == ""


def test_a_numba_that_imports_but_cannot_compile_is_told_of_too(broken_numba, tmp_path):
    (tmp_path / "numba.py").write_text("")
    assert run("-c", WORKERS).stderr.count("numba is installed but fails") == 1


def test_the_brain_does_not_ask_for_a_numba_that_is_there(broken_numba):
    assert run("main.py", "brain", "--warm-up").stderr.endswith("repair or remove numba\n")


@needs_numba
def test_the_cache_is_another_for_other_sources_places_and_versions(tmp_path, monkeypatch):
    folders = [jit._writable_cache()]
    shutil.copytree(ROOT / "game" / "ai", tmp_path / "ai")
    monkeypatch.setattr(jit, "__file__", str(tmp_path / "ai" / "lines" / "jit.py"))
    folders.append(jit._writable_cache())
    (tmp_path / "ai" / "lines" / "board.py").write_text("")
    folders.append(jit._writable_cache())
    monkeypatch.setattr(sys, "version", "4.0")
    folders.append(jit._writable_cache())
    monkeypatch.setattr("importlib.metadata.version", lambda _name: "9.9")
    assert len({*folders, jit._writable_cache()}) == 5
