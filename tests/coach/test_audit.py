import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.modes import CLASSIC, MODES
from game.core.rules import Rules
from tests.coach.audit import Audit, seeded_game
from tests.coach.games import ALREADY_LOST, after
from tests.helpers import (
    match_of,
)

SMALL = (
    CLASSIC.rules,
    Rules(rows=3, cols=3, line=3, players=3),
    Rules(rows=4, cols=4, line=3, players=2),
    Rules(rows=5, cols=5, line=4, players=3, captures=1),
    Rules(rows=5, cols=5, line=4, players=2, captures=2),
)


@settings(max_examples=12)
@given(st.sampled_from(SMALL), st.integers(0, 999))
def test_the_referee_finds_no_false_statement_on_small_boards(rules, number):
    assert Audit(seeded_game(rules, 1, number)).false == []


@pytest.mark.parametrize("mode", MODES)
def test_the_referee_finds_no_false_statement_in_the_end_of_a_game_of_any_mode(mode):
    games = (seeded_game(MODES[mode].rules, 2, number) for number in range(50))
    position = next(game.position for game in games if game.outcome.winner is not None)
    audit = Audit(match_of(position, setup=max(0, len(position.moves) - 6)))
    assert audit.false == [] and audit.checked.total() > 6


def test_the_referee_notices_a_better_move_that_loses(monkeypatch):
    monkeypatch.setattr("game.coach.verdicts.holds", lambda *_: True)
    monkeypatch.setattr("game.coach.verdicts.best_move", lambda position: position.legal_moves()[-1])
    assert "the better move holds" in {kind for kind, *_ in Audit(match_of(after(CLASSIC.rules, ALREADY_LOST))).false}
