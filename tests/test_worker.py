import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial

import pytest

from game.players.worker import Thinker
from game.records.files import read_pasted
from tests.helpers import ROOT

PATIENCE = 60  # seconds; only a broken worker comes near it


def process_id(_watch):
    return os.getpid()


def until_cancelled(watch):
    watch.report(0.5)
    while not watch.cancelled():
        time.sleep(0.001)
    return "stale"


def slow_the_first_time(mark, watch):
    if mark.exists():
        return "second run"
    mark.touch()
    return until_cancelled(watch)


def deadly_to_workers(_watch):
    if multiprocessing.parent_process():
        os._exit(1)
    return "ran in the caller"


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def wait(thinker, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        thinker.poll()
        time.sleep(0.002)


def test_a_cancelled_jobs_answer_is_never_delivered(thinker):
    stale = thinker.submit(until_cancelled)
    wait(thinker, lambda: stale.progress)
    stale.cancel()
    fresh = thinker.submit(process_id)
    wait(thinker, lambda: fresh.done)
    assert fresh.result not in ("stale", os.getpid())
    assert stale.result is None


def test_an_urgent_job_goes_ahead_and_the_other_is_run_again(thinker, tmp_path):
    slow = thinker.submit(partial(slow_the_first_time, tmp_path / "mark"))
    wait(thinker, lambda: slow.progress)
    urgent = thinker.submit(process_id, urgent=True)
    wait(thinker, lambda: slow.done)
    assert urgent.done
    assert slow.result == "second run"


def test_a_worker_that_dies_is_replaced_and_its_job_is_finished(thinker, tmp_path):
    task = thinker.submit(partial(slow_the_first_time, tmp_path / "mark"))
    wait(thinker, lambda: task.progress)
    for child in multiprocessing.active_children():
        child.kill()
    wait(thinker, lambda: task.done)
    assert task.result == "second run"


def test_a_job_that_kills_its_workers_fails_and_runs_in_the_caller_only_if_that_waits_anyway(thinker):
    task = thinker.submit(deadly_to_workers)
    wait(thinker, lambda: task.done)
    assert (task.result, "stopping" in task.error) == (None, True)
    thinker.start()
    assert thinker.run_now(deadly_to_workers) == "ran in the caller"


def test_a_job_that_raises_is_answered_and_the_worker_lives_on(thinker):
    before, failed, after = (thinker.submit(job) for job in (process_id, partial(read_pasted, ""), process_id))
    wait(thinker, lambda: after.done)
    assert (failed.done, failed.error) == (True, "The clipboard: there is nothing in it")
    assert before.result == after.result


def test_no_process_outlives_a_killed_parent():
    code = """
from game.players.worker import Thinker
from tests.test_worker import until_cancelled, wait
thinker = Thinker()
task = thinker.submit(until_cancelled)
wait(thinker, lambda: task.progress)
print("thinking", flush=True)
wait(thinker, lambda: False)
"""
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline().strip() == b"thinking"
        parent.kill()
        # The output ends only when every process that inherited it has gone.
        assert parent.communicate(timeout=PATIENCE)[0] == b""
