import pytest

from game.coach.chances import outlook
from game.coach.verdicts import judge


@pytest.fixture(autouse=True)
def fresh_verdicts():
    """A test that replaces a part of the search must neither find remembered verdicts nor leave its own."""
    judge.cache_clear()
    outlook.cache_clear()
    yield
    judge.cache_clear()
    outlook.cache_clear()
