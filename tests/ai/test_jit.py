import json
import multiprocessing
import shutil
import subprocess
import sys
import time
from contextlib import closing

import pytest

from game.ai.jit import loading
from game.ai.search import backend
from game.players.worker import Thinker
from tests.helpers import ROOT

needs_numba = pytest.mark.skipif(not loading.is_available(), reason="the optional numba is not installed")
ALL_WELL = dict.fromkeys(("ready", "same", "cancelled", "little_to_collect"), True)
ALL_WELL |= {"compiled_late": False, "recursive_signatures": 1}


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
    assert not loading.compile_a_part()
    cached = {path: path.stat().st_mtime_ns for path in home.rglob("*.nbc")}
    (ROOT / "game" / "ai" / "search" / "board.py").touch()  # as a checkout does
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


def test_warm_up_says_so_when_numba_is_broken_or_missing(without_numba):
    assert probe() == {"ready": False}


@needs_numba
def test_the_cache_is_another_for_other_sources_places_and_versions(tmp_path, monkeypatch):
    folders = [loading._writable_cache()]
    shutil.copytree(ROOT / "game" / "ai", tmp_path / "ai")
    monkeypatch.setattr(loading, "__file__", str(tmp_path / "ai" / "jit" / "loading.py"))
    folders.append(loading._writable_cache())
    (tmp_path / "ai" / "search" / "board.py").write_text("")
    folders.append(loading._writable_cache())
    monkeypatch.setattr(sys, "version", "4.0")
    folders.append(loading._writable_cache())
    monkeypatch.setattr("importlib.metadata.version", lambda _name: "9.9")
    assert len({*folders, loading._writable_cache()}) == 5
