import pytest

from tests.net.helpers import Served, serving
from tests.net.table import Table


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


@pytest.fixture
def table():
    """Ann, Bo and Cy have begun a game of Blitz."""
    return Table("Ann", "Bo", "Cy").command("start")
