import pytest

from tests.net.helpers import Served, serving


@pytest.fixture
def port(home):
    with serving(home / "rooms") as port:
        yield port


@pytest.fixture
def served():
    served = Served("--verbose")
    yield served
    if served.process.returncode is None:
        assert "Traceback" not in served.kill()
