"""A stage's record holds what its powers did."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai import Budget, Watch
from game.arcade.powers import POWERS
from game.arcade.stages import STEPS, offers
from game.arena.runs import play_stage
from game.coach.review import review
from game.records import text
from game.records.common import RecordError
from game.records.files import write_file

RECORD = """Tic-Tac-Trio record 4
Rules: 9x9, 5 in a row or 5 pairs, 3 players
Moves: 5 5, 1 1, 9 9, 5 7
Changes:
  after 3: Glide by A; 5 5 empty, 5 6 A; pairs 0 0 0; A to move
Result: Unfinished
"""


@settings(max_examples=10)
@given(
    st.integers(0, 999), st.integers(0, STEPS - 1), st.lists(st.sampled_from(sorted(POWERS)), max_size=4, unique=True)
)
def test_a_stage_with_any_powers_is_written_and_read_back_whole(seed, step, names):
    stage = replace(offers(seed, step)[-1], rank=1)
    match = play_stage(Budget(nodes=50), stage, [POWERS[name] for name in names])
    read = text.read(text.write(match)).match
    assert (read.positions, read.moves, read.outcome) == (match.positions, match.moves, match.outcome)


def test_a_change_is_made_when_it_is_read():
    position = text.read(RECORD).match.position
    assert (position[4, 4], position[4, 5]) == (None, 0)


def test_a_change_is_written_as_it_was_read():
    assert text.write(text.read(RECORD).match) == RECORD


def test_a_change_is_a_step_of_the_review():
    assert len(review(text.read(RECORD).match, Watch()).verdicts) == 5


def test_a_game_with_a_change_can_be_taken_up_after_any_step():
    match = text.read(RECORD).match
    assert [match.taken_up(steps, match.players, 0).position for steps in range(6)] == match.positions


def test_no_other_format_takes_a_game_with_a_change(tmp_path):
    with pytest.raises(RecordError, match="only our own record"):
        write_file(tmp_path / "game.moves", text.read(RECORD).match)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("after 3", "after 9", "more moves than there are"),
        ("5 6 A", "5 60 A", "off the board"),
        ("5 6 A", "5 6 X", "X"),
        ("pairs 0 0 0", "pairs 5 0 0", "only a move can end a game"),
        ("; A to move", "", "is not a change like"),
    ],
)
def test_a_bad_change_is_refused_with_its_line(old, new, cause):
    with pytest.raises(RecordError, match=f"line 5: .*{cause}"):
        text.read(RECORD.replace(old, new))
