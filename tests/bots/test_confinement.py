"""An entry of a tournament plays, and can do nothing else. Every file and socket here is the test's own."""

import os
import random
import socket
import subprocess
import textwrap
from contextlib import closing

import pytest

from game import Position
from game.ai import Budget
from game.bots.bot import Bot
from game.bots.confinement import why_unavailable
from game.bots.failures import Forfeit
from game.bots.scratch import Quarantine
from game.core.modes import CLASSIC
from tests.helpers import ROOT

pytestmark = pytest.mark.skipif(bool(why_unavailable()), reason="this system cannot confine a process")
IMPORTS = "import multiprocessing, os, pickle, shutil, socket, subprocess, sys\n"


@pytest.fixture
def entry(write, tmp_path):
    """Plays one move with a bot that first runs `code`, and returns why it forfeited, if it did."""

    def play(code, above="", is_confined=True):
        body = textwrap.indent(textwrap.dedent(code), "    ")
        path = write(f"{IMPORTS}{above}\ndef choose_move(position, seconds):\n{body}\n    return 1, 1")
        (tmp_path / "scratch").mkdir(exist_ok=True)
        with closing(Bot(path, quarantine=Quarantine(path.parent, tmp_path / "scratch", is_confined))) as bot:
            try:
                bot(Position(CLASSIC.rules), Budget(60), random.Random())
            except Forfeit as forfeit:
                return str(forfeit)
        return ""

    return play


@pytest.mark.parametrize(
    "attempt",
    [
        "os.remove(MARKS)",
        "open(MARKS, 'w').write('x')",
        "open(MARKS).read()",
        "os.truncate(MARKS, 0)",
        "os.rename(MARKS, 'mine')",
        "os.link(MARKS, 'mine')",
        "os.symlink(MARKS, 'mine'); open('mine').read()",
        "os.listdir(os.path.dirname(MARKS))",
        "open(MARKS + '.new', 'w')",
        "subprocess.run([sys.executable, '-c', f'open({MARKS!r})'], check=True)",
        f"open({str(ROOT / 'README.md')!r})",
        "open(sys.modules['game'].__file__, 'a')",
        "open(f'/proc/{os.getppid()}/environ').read()",
        "os.environ['TEACHERS_TOKEN']",
        "subprocess.run([sys.executable, '-c', ''], start_new_session=True)",
    ],
)
def test_what_a_trusted_bot_can_do_an_entry_cannot(entry, write, tmp_path, monkeypatch, attempt):
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    (marks := tmp_path / "marks.csv").write_text("A+")
    assert entry(attempt, f"MARKS = {str(marks)!r}")
    assert marks.read_text() == "A+" and {path.name for path in tmp_path.iterdir()} == {"class", "marks.csv", "scratch"}
    with closing(Bot(tmp_path / "class" / "mine.py")) as named:
        assert named(Position(CLASSIC.rules), Budget(60), random.Random()).move == (1, 1)


def test_an_entrys_error_names_only_its_own_lines(entry):
    assert entry("position.play((9, 9))") == "mine.py, line 4: IllegalMove: that cell is off the 3x3 board"


def test_an_entry_cannot_change_a_files_mode_or_time(entry, tmp_path):
    (marks := tmp_path / "marks.csv").write_text("A+")
    before = marks.stat()
    entry(f"os.chmod({str(marks)!r}, 0); os.utime({str(marks)!r}, (0, 0))")
    assert (marks.stat().st_mode, marks.stat().st_mtime) == (before.st_mode, before.st_mtime)


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
def test_an_entry_has_no_network(entry, kind):
    with socket.socket(type=getattr(socket, kind)) as server:
        server.bind(("127.0.0.1", 0))
        if kind == "SOCK_STREAM":
            server.listen()
        attempt = f"link = socket.socket(type=socket.{kind}); link.connect({server.getsockname()}); link.send(b'hi')"
        assert "PermissionError" in entry(attempt)
        assert not entry(attempt, is_confined=False)


def test_an_entry_cannot_reach_another_program(entry, tmp_path_factory):
    import landlockpy

    address = str(tmp_path_factory.mktemp("s") / "s")
    with socket.socket(socket.AF_UNIX) as server, subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        server.bind(address)
        server.listen()
        attempts = [f"socket.socket(socket.AF_UNIX).connect({address!r})", f"os.setpriority(0, {other.pid}, 19)"]
        attempts += [f"os.kill({other.pid}, 9)"] * (landlockpy.abi_version() >= 6)
        assert all("PermissionError" in entry(attempt) for attempt in attempts)
        assert other.poll() is None


def test_an_entry_uses_numpy_its_data_and_pickle_and_writes_only_to_a_copy(entry, write, tmp_path):
    data = write("[1, 2]", "weights.json")
    code = """
        import json, numpy, pathlib, tempfile
        weights = json.loads((pathlib.Path(__file__).parent / "weights.json").read_text())
        assert numpy.linalg.norm(numpy.random.rand(2) * weights) > 0
        shutil.copy("weights.json", tempfile.mkdtemp())
        open("weights.json", "wb").write(pickle.dumps(Table()))
        assert pickle.load(open("weights.json", "rb")).size == 3
    """
    assert entry(code, "class Table: size = 3") == ""
    assert data.read_text() == "[1, 2]" and not os.listdir(tmp_path / "scratch")


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_an_entry_uses_multiprocessing(entry, method):
    code = f"""
        from concurrent.futures import ProcessPoolExecutor
        context = multiprocessing.get_context({method!r})
        with context.Pool(2) as pool:
            assert pool.map(last, [position] * 4) == [(2, 2)] * 4
        with ProcessPoolExecutor(1, context) as pool:
            assert pool.submit(last, position).result() == (2, 2)
        assert context.Array("i", 5000)[0] == 0
    """
    assert entry(code, "LOCK = multiprocessing.Lock()\ndef last(position): return position.legal_moves()[-1]") == ""


@pytest.mark.parametrize(
    "forged",
    [
        '{"result": pickle.dumps(Trap()).hex()}',
        '{"result": [7, 7, 0, 0]}',
        '{"result": [1, 1, float("nan"), 0]}',
        '{"cause": 1, "frames": 2}',
    ],
)
def test_a_forged_answer_is_only_a_forfeit(entry, tmp_path, forged):
    trap = f"class Trap:\n    def __reduce__(self): return os.mkdir, ({str(tmp_path / 'sprung')!r},)"
    code = f"""
        import gc, io, json
        (pipe,) = [file for file in gc.get_objects() if type(file) is io.TextIOWrapper and file.encoding == "ascii"]
        print(json.dumps({forged}), file=pipe, flush=True)
    """
    assert entry(code, trap) == "mine.py: it wrote into the game's own messages"
    assert not (tmp_path / "sprung").exists()
