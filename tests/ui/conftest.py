import pytest

from game.ai import ranked_moves
from tests.ui.driver import Driver


@pytest.fixture
def launch(monkeypatch):
    """Opens the window, after closing the last one."""
    monkeypatch.setattr("game.net.hosting.USUAL_PORT", 0)
    monkeypatch.setattr("game.coach.chances.best_move", lambda position: ranked_moves(position)[0])  # quick reviews
    opened = []

    def launch(**options):
        if opened:
            opened.pop().app.close()
        opened.append(Driver(**options))
        return opened[0]

    yield launch
    for driver in opened:
        driver.app.close()
