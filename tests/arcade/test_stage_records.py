"""A stage's record holds what its powers did."""

import pytest

from game.ai import Watch
from game.arcade.strikes import CHARM
from game.coach.remarks import Reader
from game.coach.review import review
from game.coach.rounds import round_account
from game.records import text
from game.records.common import RecordError
from game.records.files import write_file
from tests.arcade.playing import boss_with, seeded_games, stage_of, take_turns, use

RECORD = """Tic-Tac-Trio record 4
Rules: 9x9, 5 in a row or 5 pairs, 3 players
Moves: 5 5, 1 1, 9 9, 5 7
Changes:
  after 3: Glide by A; 5 5 empty, 5 6 A; pairs 0 0 0; A to move
Result: Unfinished
"""


def test_every_seeded_stage_is_written_and_read_back_whole():
    for _, match in seeded_games():
        read = text.read(text.write(match)).match
        assert (read.positions, read.steps, read.outcome) == (match.positions, match.steps, match.outcome)


def test_stages_with_powers_and_strikes_are_reviewed_step_by_step():
    for _, match in seeded_games()[::24]:
        assert len(review(match, Watch()).verdicts) == len(match.steps)


def test_a_power_may_end_a_game_and_the_story_names_it():
    match = use(stage_of("A A A . A A").match(), "Encore", (0, 3))
    story = review(text.read(text.write(match)).match, Watch()).story
    assert Reader.of(match).words(story) == "You used Encore. You completed a line."


def test_a_strike_that_was_stopped_is_not_told_as_a_power():
    stage = stage_of(". / . A", boss=boss_with(CHARM))
    match = take_turns(stage, (0, 0), (0, 2), (2, 0))
    assert Reader.of(match).words(round_account(match).remark) == "You stopped the strike."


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
        ("pairs 0 0 0", "pairs 5 5 0", "two winners"),
        ("; A to move", "", "is not a change like"),
    ],
)
def test_a_bad_change_is_refused_with_its_line(old, new, cause):
    with pytest.raises(RecordError, match=f"line 5: .*{cause}"):
        text.read(RECORD.replace(old, new))
