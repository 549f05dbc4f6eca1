import multiprocessing
import os

import pytest

from game.cli.arguments import Refusal
from game.cli.pool import on_all_cores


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
