"""The review of an arcade stage claims only what holds whatever its goal and its last turn were."""

import json

import pytest

from game.ai import Watch
from game.cli import main
from game.coach.mistakes import own_puzzles
from game.coach.review import review
from game.coach.stages import is_stage
from game.coach.verdicts import Quality, Slip
from game.records import text
from tests.helpers import ROOT, in_letters

OLD_PATH = ROOT / "tests" / "records" / "stage-in-version-4.txt"
OLD = OLD_PATH.read_text()
CLEARED = OLD.replace("Draw (time)", "A wins (the stage's rules)")
CLEARED_BY_A = "A wins (the stage's rules)"
LOST_TO_B = "B wins (the stage's rules)"
THREE = "5 3, 5 4, 5 5"
FOUR = "5 2, 5 3, 5 4, 5 5"


def stage(placed, moves, result, changes=""):
    lines = ["Rules: capture", "Arcade stage: Test", "Players: human, tricky, tricky", placed, f"Moves: {moves}"]
    return text.read("\n".join([*lines, f"Changes: {changes}", f"Result: {result}"])).match


def slips(match):
    return {number: verdict.slip for number, verdict in review(match, Watch()).verdicts.items() if verdict.slip}


def all_words(found):
    return " ".join(in_letters(verdict.remark) for verdict in found.verdicts.values())


@pytest.mark.parametrize("record", [OLD, CLEARED], ids=["old", "new"])
def test_the_clearing_move_is_no_blunder_and_no_win_is_told_of_that_no_turns_remained_for(record):
    found = review(text.read(record).match, Watch())
    assert in_letters(found.verdicts[32].remark) == "A's move captures a pair."
    assert "win" not in all_words(found) and found.moments == ()


def test_a_cleared_stage_has_no_chances_but_those_of_its_result():
    found = review(text.read(CLEARED).match, Watch())
    assert (set(found.chances[:-1]), found.chances[-1]) == ({()}, (1, 0, 0, 0))


def test_a_failed_stage_is_reviewed_as_a_loss():
    found = review(stage("", "1 1, 1 9, 9 9", LOST_TO_B), Watch())
    assert found.chances[-1] == (0, 1, 0, 0)


@pytest.mark.parametrize(
    ("result", "story"), [(CLEARED_BY_A, "You met the goal."), (LOST_TO_B, "You did not meet the goal in time.")]
)
def test_the_story_of_a_stage_says_whether_its_goal_was_met(result, story):
    assert in_letters(review(stage("", "1 1, 1 9, 9 9", result), Watch()).story, you=0) == story


def test_an_old_record_of_a_stage_is_not_reviewed_as_a_draw(capsys):
    assert main(["review", str(OLD_PATH), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert {(move["chances"], move["draw"]) for move in printed["moves"]} == {(None, None)}
    assert printed["story"] == "This record does not tell whether the stage was cleared."


def test_an_old_record_of_a_stage_is_written_as_it_was():
    assert text.write(text.read(OLD).match) == OLD


@pytest.mark.parametrize(
    ("rules", "players", "result", "is_one"),
    [
        ("capture", "human, tricky, tricky", "Draw (time)", True),
        ("capture", "human, tricky, tricky", "Draw (agreement)", False),
        ("capture", "human, Ann, tricky", "Draw (time)", False),
        ("trio", "human, tricky, tricky", "Draw (time)", False),
    ],
)
def test_an_old_stage_without_powers_is_known_by_its_result(rules, players, result, is_one):
    assert is_stage(text.read(f"Rules: {rules}\nPlayers: {players}\nMoves: 5 5\nResult: {result}").match) == is_one


@pytest.mark.parametrize(
    ("moves", "result", "found"),
    [
        ("1 1", CLEARED_BY_A, {}),
        ("1 1, 5 6, 9 9", CLEARED_BY_A, {}),
        ("1 1, 5 6, 9 9", LOST_TO_B, {0: Slip.MISSED_WIN}),
        ("1 1, 5 6, 9 9, 1 9", CLEARED_BY_A, {0: Slip.MISSED_WIN}),
    ],
)
def test_a_win_in_one_is_missed_unless_the_move_cleared_the_stage(moves, result, found):
    assert slips(stage(f"Placed A: {FOUR}\nPlaced B: 5 1", moves, result)) == found


def test_a_missed_win_shows_the_win_and_no_moves_that_may_lie_past_the_last_turn():
    verdict = review(stage(f"Placed A: {FOUR}\nPlaced B: 5 1", "1 1, 5 6, 9 9", LOST_TO_B), Watch()).verdicts[0]
    assert (verdict.line, verdict.other_line) == ((), ((4, 5),))


def test_an_opponent_is_blamed_for_a_missed_block_only_if_the_player_had_a_turn_to_use_it():
    placed = f"Placed A: {THREE}\nPlaced B: 5 2"
    assert slips(stage(placed, "5 6, 1 1, 9 9", LOST_TO_B)) == {}
    assert slips(stage(placed, "5 6, 1 1, 9 9, 5 7", "A wins")) == {2: Slip.MISSED_BLOCK}


def test_a_missed_block_that_lost_the_stage_is_blamed_but_becomes_no_puzzle():
    match = stage("", "1 1, 5 1, 9 1, 1 3, 5 2, 9 3, 1 9, 5 3, 9 9, 3 9, 5 4, 7 9, 3 1, 5 5", "B wins")
    found = review(match, Watch())
    assert (found.lost_by, found.verdicts[12].other_line, own_puzzles(match, found)) == ((12,), ((4, 4),), [])


def test_an_opponents_win_is_not_called_forced_while_the_player_may_meet_the_goal_first():
    match = stage("Placed C: 5 2, 5 3, 5 4, 2 5, 3 5, 4 5\nFirst: C", "5 5, 1 1, 9 9, 5 6", "C wins")
    assert "forced" not in all_words(review(match, Watch()))


def test_the_players_triple_threat_is_praised_only_if_a_turn_remained_for_the_win():
    placed = "Placed A: 5 2, 5 3, 5 4, 2 5, 3 5, 4 5"
    won = stage(placed, "5 5, 5 1, 5 6, 6 5", "A wins")
    late = stage(placed, "5 5, 5 1, 5 6", LOST_TO_B)
    assert [review(match, Watch()).verdicts[0].quality for match in (won, late)] == [Quality.GOOD, None]


def test_a_move_that_a_power_followed_is_not_judged_as_if_the_opponents_were_next():
    again = "after 1: Momentum by A; no cells; pairs 0 0 0; A to move"
    assert slips(stage(f"Placed B: {FOUR}\nPlaced A: 5 1", "1 1, 5 6", CLEARED_BY_A, again)) == {}


def test_a_missed_win_in_one_shows_the_opponents_win_that_it_allows():
    match = stage(f"Placed A: {FOUR}\nPlaced B: 5 1, 8 1, 8 2, 8 3, 8 4", "1 1, 8 5", "B wins")
    verdict = review(match, Watch()).verdicts[0]
    assert (verdict.slip, verdict.line) == (Slip.MISSED_WIN, ((7, 4),))


def test_a_move_is_not_judged_if_a_strike_ended_its_round():
    strike = "after 3: Swoop by B; 1 1 empty; pairs 0 0 0; A to move"
    assert slips(stage(f"Placed A: {FOUR}\nPlaced B: 5 1", "1 1, 5 6, 9 9, 1 9", LOST_TO_B, strike)) == {}
