import multiprocessing
import os
import sys

import pytest

from game.cli.arguments import Refusal
from game.cli.pool import call, on_all_cores
from game.system import cores


def test_every_item_comes_back_once_with_its_own_result():
    assert sorted(on_all_cores(abs, range(-20, 0))) == [(number, -number) for number in range(-20, 0)]
    assert list(on_all_cores(abs, [])) == []


@pytest.mark.parametrize(("job", "item", "words"), [(os._exit, 1, "Is the memory full"), (int, "x", "invalid literal")])
def test_a_job_that_cannot_be_done_is_refused_and_leaves_no_worker(job, item, words):
    before = set(multiprocessing.active_children())
    with pytest.raises(Refusal, match=words):
        list(on_all_cores(job, [item]))
    for worker in set(multiprocessing.active_children()) - before:
        worker.join(60)
        assert not worker.is_alive()


@pytest.mark.skipif(sys.platform != "linux", reason="these limits are Linux's")
@pytest.mark.parametrize(
    ("allowed", "quota", "workers"),
    [({5}, "max 100000", 1), ({0, 1, 2}, "250000 100000", 2), ({0, 1}, "50000 100000", 1), ({0, 1}, "", 2)],
)
def test_there_are_no_more_workers_than_cores_that_we_may_use(monkeypatch, tmp_path, allowed, quota, workers):
    (tmp_path / "cpu.max").write_text(quota)
    monkeypatch.setattr(cores, "CONTAINER_QUOTA", tmp_path / "cpu.max")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _process: allowed)
    assert len({process for _, process in on_all_cores(call, [os.getpid] * 8)}) == workers
