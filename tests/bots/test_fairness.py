"""An entry forfeits for what its own code does, and never for a failure of ours or of the computer's."""

import errno
import json
import os
import random
import shutil
import signal
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from game import Position
from game.ai import Budget
from game.arena.download.entries import read_download
from game.arena.download.single import copy_with_its_files
from game.bots import bot, computer, limits, process, trial, usage
from game.bots.bot import Bot
from game.bots.confinement import why_unavailable
from game.bots.failures import CannotRun, Forfeit
from game.bots.limits import MEGABYTE
from game.bots.scratch import Quarantine
from game.cli import main
from game.core.modes import CLASSIC
from tests.helpers import COMMAND, FAILING_BOT, FIRST_CELL_BOT, ROOT, run

START = Position(CLASSIC.rules)
QUICK = ("--mode", "classic", "--games", "1", "--field-games", "1", "--seconds", "30", "--json")
LINUX_ONLY = pytest.mark.skipif(sys.platform != "linux", reason="it forks, or uses Linux's signals")
CONFINED_ONLY = pytest.mark.skipif(bool(why_unavailable()), reason="this system cannot confine a process")


@pytest.fixture
def entry(write, tmp_path):
    """Makes a tournament's entry of some code, which is followed by a `choose_move` unless it has one."""
    (tmp_path / "scratch").mkdir()
    made = []

    def make(code):
        path = write(code)
        if "choose_move" not in code:
            path.write_text(f"{path.read_text()}\n{FIRST_CELL_BOT}")
        made.append(Bot(path, False, Quarantine(path.parent, tmp_path / "scratch", not why_unavailable())))
        return made[-1]

    yield make
    for player in made:
        player.close()


def move_of(player, seconds=30):
    return player(START, Budget(seconds), random.Random()).move


def forfeit_of(player, seconds=30):
    with pytest.raises(Forfeit) as raised:
        move_of(player, seconds)
    return str(raised.value)


@pytest.mark.parametrize(
    "code",
    [
        "log = open('log', 'w')\nwhile True: log.write('x' * 9999)",
        "import logging\nlogging.basicConfig(filename='log')\nwhile True: logging.error('x' * 9999)",
        "import os\nos.makedirs('a/b')\nfor n in range(60): open(f'a/b/{n}', 'wb').write(bytes(1 << 20))",
        "for n in range(20_000): open(str(n), 'w').close()",
    ],
    ids=["one file", "swallowed errors", "many files", "empty files"],
)
def test_an_entry_that_writes_without_end_forfeits_and_leaves_nothing(entry, tmp_path, code):
    assert forfeit_of(entry(code)) == "mine.py: it took too much disk space: it may write 50 MB"
    assert not list((tmp_path / "scratch").iterdir())


def test_what_earlier_games_wrote_does_not_cost_a_later_one(entry):
    player = entry("open('log', 'ab').write(bytes(20 << 20))")
    for _ in range(4):
        player.new_game()
        assert move_of(player) == (0, 0)


FORKS = """
import os, time
TABLE = b"x" * ({shared} << 20)
done, tell = os.pipe()
for _ in range({children}):
    if not os.fork():
        own = b"x" * ({each} << 20)
        os.write(tell, b".")
        time.sleep(99)
    os.read(done, 1)
"""


@pytest.fixture
def little_memory(monkeypatch):
    for module in (limits, usage):
        monkeypatch.setattr(module, "MEMORY", 200 * MEGABYTE)


@LINUX_ONLY
def test_the_memory_of_all_an_entrys_processes_counts(entry, little_memory):
    assert "too much memory" in forfeit_of(entry(FORKS.format(shared=0, children=3, each=70)))


@LINUX_ONLY
def test_memory_that_an_entrys_processes_share_counts_once(entry, little_memory):
    assert move_of(entry(FORKS.format(shared=70, children=3, each=0))) == (0, 0)


@LINUX_ONLY
def test_an_entry_with_over_twenty_processes_forfeits(entry):
    assert "too many processes: the limit is 20" in forfeit_of(entry(FORKS.format(shared=0, children=20, each=0)))


@LINUX_ONLY
def test_an_entry_has_twenty_processes_in_each_game(entry):
    player = entry(FORKS.format(shared=0, children=19, each=0))
    for _ in range(2):
        player.new_game()
        assert move_of(player) == (0, 0)


def test_an_entry_sees_two_cores_on_any_computer(entry, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import os\nos.cpu_count = lambda: 64")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert move_of(entry("import multiprocessing\nassert multiprocessing.cpu_count() == 2")) == (0, 0)


def test_time_in_which_an_entry_waits_for_a_core_is_not_its_own(entry, monkeypatch):
    monkeypatch.setattr(bot, "SPARE_SECONDS", 0.1)
    monkeypatch.setattr(bot, "IDLE_SECONDS", 0.1)
    player = entry("import time\ndef choose_move(position, seconds):\n    time.sleep(0.8)\n    return 0, 0")
    assert "slept or waited" in forfeit_of(player, seconds=0.05)
    monkeypatch.setattr(usage, "_is_kept_waiting", lambda _status: True)
    assert move_of(player, seconds=0.05) == (0, 0)


def test_overruns_add_up_within_a_game(entry, monkeypatch):
    monkeypatch.setattr(bot, "SPARE_SECONDS", 0.5)
    player = entry("""
        import time
        def choose_move(position, seconds):
            end = time.process_time() + 0.35
            while time.process_time() < end: pass
            return 0, 0
    """)
    move_of(player, seconds=0.01)
    player.new_game()
    move_of(player, seconds=0.01)
    assert forfeit_of(player, seconds=0.01).endswith("it took too long: a move has 0.01 s")


@LINUX_ONLY
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_an_entry_that_kills_itself_forfeits(entry, name):
    assert forfeit_of(entry(f"import os, signal\nos.kill(os.getpid(), signal.{name})")).endswith("ended its process")


@LINUX_ONLY
def test_an_entry_may_ask_whether_its_own_process_is_alive(entry):
    assert move_of(entry("import os\nfor _ in range(1000): os.kill(os.getpid(), 0)")) == (0, 0)


@LINUX_ONLY
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_an_entry_that_another_program_kills_does_not_forfeit(entry, name):
    before = set(psutil.Process().children())
    player = entry("")
    player.load()
    (started,) = set(psutil.Process().children()) - before
    started.send_signal(getattr(signal, name))
    with pytest.raises(CannotRun, match="another program has killed its process"):
        move_of(player)


@pytest.mark.parametrize(
    ("library", "function", "answer", "words"),
    [
        (shutil, "disk_usage", SimpleNamespace(free=MEGABYTE), "has less than 100 MB free"),
        (psutil, "virtual_memory", SimpleNamespace(available=MEGABYTE), "run out of memory"),
        (computer, "_kills_for_memory", 10**9, "run out of memory"),
    ],
    ids=["disk", "memory", "container"],
)
def test_no_failure_is_a_forfeit_while_the_computer_runs_short(entry, monkeypatch, library, function, answer, words):
    player = entry(FAILING_BOT)
    player.load()
    monkeypatch.setattr(library, function, lambda *_: answer)
    with pytest.raises(CannotRun, match=words):
        move_of(player)


def test_an_entry_cannot_stop_the_run_by_claiming_that_the_disk_is_full(entry):
    assert "No space" in forfeit_of(entry(f"raise OSError({errno.ENOSPC}, 'No space left on device')"))


def test_a_process_that_fails_as_it_starts_is_no_forfeit(entry, monkeypatch):
    monkeypatch.setattr(process, "START", "import no_such_package")
    with pytest.raises(CannotRun, match="No module named 'no_such_package'"):
        move_of(entry(""))


def test_a_process_that_cannot_be_started_is_no_forfeit(entry, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no such program")
    with pytest.raises(CannotRun, match="no process can be started"):
        move_of(entry(""))


@LINUX_ONLY
def test_a_run_that_the_computer_stops_stores_no_forfeit_and_resumes(write, tmp_path):
    command = ("arena", "--tournament", write(FIRST_CELL_BOT).parent, "--trust", *QUICK)
    (flaky := tmp_path / "flaky.py").write_text(
        "import os, subprocess\n"
        "def choose_move(position, seconds):\n"
        "    if not os.path.exists('killed'):\n"
        "        subprocess.run(['sh', '-c', f'touch killed; kill -9 {os.getpid()}'])\n"
        "    return position.legal_moves()[0]"
    )
    status, output, errors = run(*command, "--players", flaky)
    assert (status, output) == (1, "") and "flaky.py cannot be run" in errors and "The same command resumes" in errors
    assert "Traceback" not in errors and not list(tmp_path.rglob("ranking.csv"))
    players = json.loads(run(*command, "--players", flaky)[1])["players"]
    assert [(row["causes"], row["field"]["causes"]) for row in players] == [([], [])] * 2


@CONFINED_ONLY
def test_where_the_trial_move_fails_confined_the_teacher_is_asked_and_trust_is_heeded(write, monkeypatch, capsys):
    monkeypatch.setattr(trial, "USES_EVERY_FOLDER", f"\nopen({str(ROOT / 'README.md')!r})")
    command = ["arena", "--tournament", str(write(FIRST_CELL_BOT).parent), *QUICK]
    assert main(command) == 1
    errors = capsys.readouterr().err
    assert "cannot be confined here (our own starter.py" in errors and "PermissionError" in errors
    assert main([*command, "--trust"]) == 0
    assert not any(row["forfeits"] for row in json.loads(capsys.readouterr().out)["players"])


def test_where_the_trial_move_fails_either_way_nothing_is_ranked(write, monkeypatch, capsys):
    monkeypatch.setattr(trial, "USES_EVERY_FOLDER", "\nimport no_such_package")
    assert main(["arena", "--tournament", str(write(FIRST_CELL_BOT).parent), *QUICK, "--trust"]) == 1
    assert "our own starter.py" in capsys.readouterr().err


@CONFINED_ONLY
def test_a_class_plays_confined_when_all_packages_are_on_pythonpath(write, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "solution.py").write_text("")
    folders = [tmp_path / "own", *(folder for folder in sys.path if folder.endswith("-packages"))]
    write(f"import solution\n{FIRST_CELL_BOT}", "bo.py")
    folder = write(f"import numpy\n{FIRST_CELL_BOT}", "ann.py").parent
    command = [tmp_path / "bare" / "bin" / "python", COMMAND[1], "arena", "--tournament", folder, *QUICK]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))})
    causes = {row["name"]: row["causes"] for row in json.loads(output)["players"]}
    assert causes["ann.py"] == [] and causes["bo.py"][0].endswith("No module named 'solution'")


@pytest.mark.parametrize(
    "code",
    [
        "import mimetypes; assert mimetypes.guess_type('weights.json')[0]",
        "import getpass; assert getpass.getuser() == 'entry'",
        "import zoneinfo; [zoneinfo.ZoneInfo(name) for name in sorted(zoneinfo.available_timezones())[:1]]",
        "import platform, psutil; platform.platform(); psutil.Process().memory_info(); psutil.virtual_memory()",
        pytest.param(
            "import _multiprocessing as m; m.SemLock(kind=0, value=1, maxvalue=1, name='/x', unlink=True).acquire()",
            marks=CONFINED_ONLY,
        ),
        "import multiprocessing, os\nfor _ in range(99): multiprocessing.Lock()\nassert len(os.listdir('..')) < 9",
    ],
    ids=["mimetypes", "getpass", "zoneinfo", "psutil", "as joblib asks for a lock", "locks are freed"],
)
def test_ordinary_libraries_work_in_an_entry(entry, code):
    assert move_of(entry(code)) == (0, 0)


@pytest.mark.parametrize(
    ("code", "ending"),
    [
        ("import os; open(os.path.abspath('weights.json'))", f"{os.path.join('.', 'weights.json')!r}"),
        ("import os; open(os.path.expanduser(os.path.join('~', 'book')))", f"{os.path.join('~', 'book')!r}"),
        ("{}[object()]", "KeyError: <object object>"),
        ("def choose_move(position, seconds): yield 1", "a pair of whole numbers (row, col)"),
    ],
)
def test_one_mistake_has_the_same_words_in_every_game(entry, code, ending):
    player = entry(code)
    first = forfeit_of(player)
    assert ending in first and forfeit_of(player) == first


def score_of(path):
    return run("score", path, "--mode", "classic", "--field-games", 1, "--json")


@CONFINED_ONLY
def test_score_meets_the_trouble_that_a_tournament_would(write, tmp_path):
    (outside := tmp_path / "weights.json").write_text("[]")
    status, _, errors = score_of(write(f"open({str(outside)!r})\n{FIRST_CELL_BOT}"))
    assert status == 1 and "mine.py, line 1: PermissionError" in errors


def test_score_gives_a_bot_a_copy_of_its_folder(write):
    write("CELL = 1", "helper.py")
    data = write("[]", "weights_1.json")
    path = write(f"import helper\nopen(f'weights_{{helper.CELL}}.json', 'r+').write('no')\n{FIRST_CELL_BOT}")
    assert json.loads(score_of(path)[1])["forfeits"] == 0 and data.read_text() == "[]"


def test_score_gives_a_bot_in_a_folder_of_the_working_directory_the_rest_of_that_too(write, tmp_path):
    (tmp_path / "weights.json").write_text("[]")
    write(f"open('../weights.json')\n{FIRST_CELL_BOT}")
    output = run("score", "class/mine.py", "--mode", "classic", "--field-games", 1, "--json", cwd=tmp_path)[1]
    assert json.loads(output)["forfeits"] == 0


def test_an_entry_imports_from_the_top_of_what_was_handed_in(write, tmp_path):
    write("CELLS = [(2, 2), (1, 1)]", "util.py").parent.rename(tmp_path / "src")
    path = tmp_path / "src" / "bot.py"
    path.write_text(f"from src.util import CELLS\nassert CELLS.pop() == (1, 1)\n{FIRST_CELL_BOT}")
    output = run("score", path, "--mode", "classic", "--field-games", 1, "--json", cwd=tmp_path)[1]
    assert json.loads(output)["forfeits"] == 0


def test_from_a_crowded_folder_score_takes_only_what_the_bot_needs(write, tmp_path):
    path = write("import helper")
    write("from tools import more", "helper.py")
    for name in ("tools", "data", "films"):
        path.with_name(name).mkdir()
    write("open('data/book')", "tools/more.py")
    write("", "data/book")
    write("", "other.py")
    with path.with_name("films").joinpath("long").open("wb") as film:
        film.truncate(51 * MEGABYTE)
    copy = copy_with_its_files(path, tmp_path / "copy").parent
    copied = {file.relative_to(copy).as_posix() for file in copy.rglob("*") if file.is_file()}
    assert copied == {"mine.py", "helper.py", "tools/more.py", "data/book"}
    write("open('films/long')")
    assert "mine.py, with the files that it names, is too large" in score_of(path)[2]


def test_a_full_disk_stops_the_unpacking_and_leaves_no_student_out(write, tmp_path, monkeypatch):
    def full(*_arguments, **_options):
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = write(FIRST_CELL_BOT).parent
    monkeypatch.setattr(type(folder), "mkdir", full)
    with pytest.raises(OSError, match="No space"):
        read_download(folder, tmp_path / "entries")
