"""What we ask of the system for a bot, and how we read what the bot uses. The system's side is a fake."""

import os
import shutil
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import psutil
import pytest

from game.bots import computer, confinement, host, limits, process, trial, usage
from game.bots.computer import ShortageWatch
from game.bots.failures import CannotRun
from game.bots.limits import MEGABYTE
from game.bots.readable import packages_on_python_path
from game.bots.scratch import Quarantine, Scratch

LINUX_ONLY = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these")


def fake_process(pid, seconds=0, status=psutil.STATUS_SLEEPING, megabytes=0, own_megabytes=0):
    return SimpleNamespace(
        pid=pid,
        oneshot=nullcontext,
        status=lambda: status,
        cpu_times=lambda: SimpleNamespace(user=seconds / 2, system=seconds / 2),
        memory_info=lambda: SimpleNamespace(rss=megabytes * MEGABYTE),
        memory_full_info=lambda: SimpleNamespace(pss=own_megabytes * MEGABYTE),
    )


def last_reading(*groups):
    meter = usage.Meter(leader=1)
    meter._group = iter(groups).__next__
    return [meter.read() for _ in groups][-1]


def test_of_several_processes_the_busiest_since_the_last_reading_counts():
    assert last_reading([fake_process(1, 10)], [fake_process(1, 13), fake_process(2, 2)]).seconds == 3


def test_a_process_that_has_ended_does_not_count():
    assert last_reading([fake_process(1), fake_process(2, status=psutil.STATUS_ZOMBIE)]).processes == 1


@LINUX_ONLY
@pytest.mark.parametrize(
    ("seconds", "status", "is_idle"),
    [(0, "sleeping", True), (1, "sleeping", False), (0, "running", False), (0, "disk-sleep", False)],
)
def test_a_bot_is_idle_only_if_it_neither_computes_nor_is_kept_waiting(seconds, status, is_idle):
    assert last_reading([fake_process(1, seconds, status)]).is_idle == is_idle


@pytest.mark.parametrize(("platform", "megabytes"), [("linux", 700), ("darwin", 1200)])
def test_memory_that_processes_share_counts_once_where_the_system_tells(monkeypatch, platform, megabytes):
    monkeypatch.setattr(usage, "sys", SimpleNamespace(platform=platform))
    group = [fake_process(pid, megabytes=600, own_megabytes=350) for pid in (1, 2)]
    assert last_reading(group).memory == megabytes * MEGABYTE


def test_without_psutil_the_time_that_passes_counts_but_not_a_pause_of_ours(monkeypatch):
    monkeypatch.setattr(process, "find_spec", lambda _name: None)
    monkeypatch.setattr(process, "time", SimpleNamespace(perf_counter=iter([5, 5.05, 5.07, 60]).__next__))
    read = process._meter_for(os.getpid())
    assert [read().seconds for _ in range(3)] == pytest.approx([0.05, 0.02, 0.1])


@pytest.mark.parametrize(
    ("memory", "disk", "kills", "words"),
    [(100, 100, 3, ""), (99, 100, 3, "the computer"), (100, 100, 4, "the computer"), (100, 99, 3, "the temporary")],
)
def test_the_computer_runs_short_below_100_mb_or_once_it_kills(monkeypatch, tmp_path, memory, disk, kills, words):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=memory * MEGABYTE))
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: SimpleNamespace(free=disk * MEGABYTE))
    monkeypatch.setattr(computer, "KERNEL_COUNTS", tmp_path / "counts")
    computer.KERNEL_COUNTS.write_text("oom_kill 3")
    watch = ShortageWatch(tmp_path)
    computer.KERNEL_COUNTS.write_text(f"oom_kill {kills}")
    assert watch.shortage().split()[:2] == words.split()


@pytest.fixture
def kernel_limits(monkeypatch):
    """The limits that are asked for. None is set."""
    asked = {}
    monkeypatch.setattr(limits, "_set_limit", asked.__setitem__)
    for name in ("cpu_count", "process_cpu_count"):
        monkeypatch.setattr(os, name, lambda: 64, raising=False)
    return asked


def test_an_entry_is_told_of_two_cores(kernel_limits):
    limits.limit_entry()
    assert os.cpu_count() == os.process_cpu_count() == 2


@LINUX_ONLY
def test_the_kernel_stops_an_entry_only_beyond_the_limits_that_we_watch(kernel_limits):
    limits.limit_entry()
    assert kernel_limits["RLIMIT_FSIZE"] > limits.MOST_WRITTEN and kernel_limits["RLIMIT_NPROC"] > limits.RUNAWAY_TASKS


@LINUX_ONLY
def test_a_process_has_a_gigabyte(kernel_limits):
    limits.limit_memory()
    assert kernel_limits["RLIMIT_DATA"] == 1024 * MEGABYTE


@pytest.mark.parametrize(
    ("is_entry", "is_confined", "steps"),
    [(False, False, ["memory"]), (True, False, ["entry", "memory"]), (True, True, ["entry", "confined", "memory"])],
)
def test_only_an_entry_is_confined_and_only_where_that_was_asked(monkeypatch, tmp_path, is_entry, is_confined, steps):
    taken = []
    monkeypatch.setattr(host, "limit_memory", lambda: taken.append("memory"))
    monkeypatch.setattr(host, "limit_entry", lambda: taken.append("entry"))
    monkeypatch.setattr(confinement, "confine", lambda _scratch: taken.append("confined"))
    host._limit_this_process(host.Setup(tmp_path / "mine.py", False, tmp_path if is_entry else None, is_confined))
    assert taken == steps


@pytest.mark.parametrize(
    ("platform", "landlock", "cause"),
    [("darwin", 3, "that takes Linux"), ("linux", 2, "that takes Linux 6.2 or newer, with Landlock"), ("linux", 3, "")],
)
def test_confinement_takes_linux_6_2(monkeypatch, platform, landlock, cause):
    monkeypatch.setattr(confinement, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setitem(sys.modules, "landlockpy", SimpleNamespace(abi_version=lambda: landlock))
    monkeypatch.setitem(sys.modules, "pyseccomp", SimpleNamespace())
    assert confinement.why_unavailable() == cause


@pytest.mark.parametrize(("usual", "chosen"), [("forkserver", "spawn"), ("fork", "fork")])
def test_an_entrys_processes_start_in_a_way_that_needs_no_socket(monkeypatch, usual, chosen):
    default = SimpleNamespace(_default_context=usual)
    library = SimpleNamespace(
        get_all_start_methods=lambda: [usual], get_context=str, context=SimpleNamespace(_default_context=default)
    )
    monkeypatch.setattr(confinement, "multiprocessing", library)
    monkeypatch.setitem(sys.modules, "game.bots.semaphores", SimpleNamespace(keep_in_temporary_folder=lambda: None))
    confinement.adapt_multiprocessing()
    assert default._default_context == chosen


@pytest.mark.parametrize("cause", ["", "it failed"])
def test_entries_are_confined_only_if_our_own_starter_plays_confined(monkeypatch, tmp_path, cause):
    monkeypatch.setattr(trial, "why_unavailable", lambda: "")
    monkeypatch.setattr(trial, "_failure_of", lambda *_, is_confined: cause if is_confined else "")
    assert trial.why_not_confined(tmp_path) == cause


def test_no_entry_runs_if_our_own_starter_cannot_play_at_all(monkeypatch, tmp_path):
    monkeypatch.setattr(trial, "_failure_of", lambda *_, is_confined: "it failed")
    with pytest.raises(CannotRun, match="it failed"):
        trial.why_not_confined(tmp_path)


@pytest.fixture
def scratch(write, tmp_path):
    return Scratch(Quarantine(write("x" * 99_999).parent, tmp_path))


def test_the_files_that_an_entry_handed_in_do_not_count_as_written(scratch):
    (scratch.folder / "log").write_bytes(bytes(5000))
    assert scratch.bytes_written() == 5000


def test_an_entry_gets_only_the_environment_variables_that_python_needs(scratch, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    monkeypatch.setenv("LD_LIBRARY_PATH", "libraries")
    assert "TEACHERS_TOKEN" not in scratch.environment() and scratch.environment()["LD_LIBRARY_PATH"] == "libraries"


def test_from_pythonpath_an_entry_reads_only_installed_packages(monkeypatch, tmp_path):
    for name in ("listed-1.dist-info", "unlisted-1.dist-info"):
        (tmp_path / name).mkdir()
    (tmp_path / "listed-1.dist-info" / "RECORD").write_text("library.py,,")
    for name in ("library.py", "solution.py"):
        (tmp_path / name).touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert packages_on_python_path() == {str(tmp_path): {str(tmp_path / "library.py")}}


def test_joblib_is_told_to_work_without_processes(scratch):
    assert scratch.environment()["JOBLIB_MULTIPROCESSING"] == "0"


@LINUX_ONLY
def test_every_process_in_a_bots_group_counts_even_if_its_parent_has_ended(monkeypatch):
    groups = {1: 1, 2: 1, 3: 3}
    monkeypatch.setattr(usage, "os", SimpleNamespace(getpgid=groups.get))
    monkeypatch.setattr(psutil, "pids", lambda: list(groups))
    monkeypatch.setattr(psutil, "Process", fake_process)
    assert usage.Meter(leader=1).read().processes == 2


def test_the_download_starts_a_bot_with_its_own_program(monkeypatch, tmp_path):
    monkeypatch.setattr(process, "IS_DOWNLOAD", True)
    monkeypatch.setattr(process.subprocess, "Popen", lambda command, **_options: command)
    assert process._launch(tmp_path, shows_prints=False, scratch=None) == [sys.executable, process.BOT_FLAG]
