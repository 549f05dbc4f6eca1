from unittest.mock import create_autospec

import pytest

from game.activity.activity import Services, Window
from game.sitting.reviews import Reviews
from game.storage.profile import Profile
from game.storage.store import Store
from tests.helpers import InlineThinker


@pytest.fixture
def logged():
    return []


@pytest.fixture
def services(home, logged):
    """What an activity needs, with a recorder in place of the window."""
    profile = Profile(Store(home), seed=1)
    thinker = InlineThinker()
    window = create_autospec(Window, instance=True)
    return Services(window, profile, thinker, Reviews(thinker, profile.store), logged.append)
