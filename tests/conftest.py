import os
import signal
import textwrap

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["TIC_TAC_TRIO_LISTEN"] = "127.0.0.1"
# A shell's background job ignores Ctrl+C, and so would the games that the tests start and interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    monkeypatch.setenv("TIC_TAC_TRIO_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def write(tmp_path):
    """Writes a bot's file."""

    def write(source, name="mine.py", encoding="utf-8"):
        path = tmp_path / "class" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(textwrap.dedent(source).lstrip("\n"), encoding=encoding)
        return path

    return write


@pytest.fixture
def without_numba(tmp_path, monkeypatch):
    """Child processes find no numba, and so do not spend seconds compiling."""
    (tmp_path / "no-numba").mkdir()
    (tmp_path / "no-numba" / "sitecustomize.py").write_text("import sys\nsys.modules['numba'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "no-numba"))
