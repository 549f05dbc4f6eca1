import json
import re

import pytest

from game.ai import (
    Watch,
)
from game.cli import main
from game.coach.chances import Outlook, favouring
from game.coach.remarks import Remark
from game.coach.review import first_look, own_slips, review
from game.coach.verdicts import Quality, Slip, Verdict
from game.core.modes import CLASSIC
from tests.coach.games import ALREADY_LOST, CURE_LOSES, DRAW_WITH_A_MISSED_WIN, after, classic_game
from tests.helpers import (
    in_letters,
    match_of,
)

X_WINS_BY_A_FORK = "1 1, 1 2, 2 2, 3 3, 2 1, 2 3, 3 1"


def reviewed(moves, players=None):
    return review(classic_game(moves, players), Watch())


def test_an_equally_good_winning_move_is_no_slip():
    verdicts = review(match_of(after(CLASSIC.rules, "1 1, 1 2, 2 2, 3 3, 2 1")), Watch()).verdicts
    assert [verdict.quality for verdict in verdicts.values()] == [None, Quality.BLUNDER, Quality.GOOD, None, None]


def test_blame_goes_to_the_last_move_that_could_have_held():
    assert reviewed(ALREADY_LOST).lost_by == (2,)


def test_the_moments_are_the_move_that_lost_the_one_that_set_up_the_win_and_the_next_slip():
    assert reviewed(ALREADY_LOST).moments == (2, 3, 1)


@pytest.mark.parametrize(("players", "first"), [(["human", "easy"], (2, 1)), (["easy", "human"], (1, 2))])
def test_the_review_opens_at_the_persons_own_deciding_move(players, first):
    assert first_look(classic_game(X_WINS_BY_A_FORK, players), Watch()).moments == first


def moments_among(monkeypatch, grades, chances, players):
    """Returns the moments of an unfinished game of four moves, if it had those grades and X had those chances."""
    match = classic_game("1 1, 2 2, 3 3, 1 2", players)
    verdicts = {
        "-": Verdict(Remark()),
        "!": Verdict(Remark(), Quality.GOOD),
        "?": Verdict(Remark(), Quality.MISTAKE, Slip.WEAK),
    }
    by_position = dict(zip(match.positions, chances, strict=True))
    monkeypatch.setattr("game.coach.review.verdict_on", lambda _, number: verdicts[grades[number]])
    monkeypatch.setattr("game.coach.review.outlook", lambda one: Outlook(favouring(one, 0, by_position[one])))
    return review(match, Watch()).moments


def test_the_three_largest_swings_are_the_moments_the_largest_first(monkeypatch):
    assert moments_among(monkeypatch, "????", [0.5, 0.3, 0.7, 0.8, 0.5], ["easy", "easy"]) == (1, 3, 0)


def test_a_slip_is_a_weightier_moment_than_praise(monkeypatch):
    assert moments_among(monkeypatch, "!-?-", [0.1, 0.9, 0.9, 0.8, 0.8], ["easy", "easy"]) == (2, 0)


def test_a_persons_slip_is_a_weightier_moment_than_a_computers(monkeypatch):
    assert moments_among(monkeypatch, "??--", [0.9, 0.1, 0.2, 0.2, 0.2], ["easy", "human"]) == (1, 0)


@pytest.mark.parametrize(
    ("moves", "labels"),
    [
        (X_WINS_BY_A_FORK, ["", "lost the game", "set up a win", "", "", "", ""]),
        ("1 1, 2 2", ["", "the only move"]),
        ("1 1, 1 2, 3 2", ["", "missed the danger", "missed a win"]),
    ],
)
def test_each_graded_move_has_a_label(moves, labels):
    found = reviewed(moves)
    assert [found.label(number) for number in found.verdicts] == labels


def test_a_win_that_is_missed_after_it_was_set_up_is_still_graded():
    assert reviewed("1 1, 1 2, 2 2, 3 3, 3 2").verdicts[4].quality is Quality.BLUNDER


def test_the_set_up_is_neither_graded_nor_charted():
    found = review(match_of(after(CLASSIC.rules, X_WINS_BY_A_FORK), setup=4), Watch())
    assert (list(found.verdicts), len(found.chances), found.moments) == ([4, 5, 6], 4, (4,))


def test_the_chances_run_from_before_the_first_move_to_after_the_last():
    assert [chances[0] for chances in reviewed("1 1, 1 2").chances] == pytest.approx([0.03, 0.03, 0.85])


def test_a_review_reports_its_progress():
    progress = []
    review(classic_game("1 1, 2 2"), Watch(report=progress.append))
    assert progress == [0.5, 1]


def test_a_review_that_is_cancelled_is_its_first_look():
    match = classic_game(ALREADY_LOST)
    assert review(match, Watch(cancelled=lambda: True)) == first_look(match, Watch())


@pytest.mark.parametrize(("players", "numbers"), [(["human", "easy"], [2]), (["easy", "easy"], [1, 2])])
def test_the_slips_to_try_again_are_the_peoples_or_else_everybodys(players, numbers):
    match = classic_game("1 1, 1 2, 3 2", players)
    assert list(own_slips(match, review(match, Watch()))) == numbers


def test_a_draw_without_a_missed_win_keeps_its_plain_story():
    found = reviewed("2 2, 1 1, 1 2, 3 2, 2 1, 2 3, 1 3, 3 1, 3 3")
    assert in_letters(found.story) == "Every line was blocked in time."


def printed_review(tmp_path, capsys, record, *flags):
    (tmp_path / "game.txt").write_text(record)
    assert main(["review", str(tmp_path / "game.txt"), *flags]) == 0
    return capsys.readouterr().out


def test_the_terminal_prints_which_move_lost_the_game(tmp_path, capsys):
    assert "Blunder: lost the game" in printed_review(tmp_path, capsys, f"Rules: classic\nMoves: {ALREADY_LOST}")


def test_the_json_has_each_moves_grade_and_better_move(tmp_path, capsys):
    moves = json.loads(printed_review(tmp_path, capsys, f"Rules: classic\nMoves: {ALREADY_LOST}", "--json"))["moves"]
    expected = {"seat": 0, "cell": [0, 1], "grade": "blunder", "better": [2, 0], "proven": True, "lost_the_game": True}
    assert [number for number, move in enumerate(moves) if move["lost_the_game"]] == [2]
    assert moves[2].items() >= expected.items()


def test_the_json_calls_a_long_missed_win_a_mistake(tmp_path, capsys):
    printed = json.loads(printed_review(tmp_path, capsys, "Rules: classic\nMoves: 1 1, 1 2, 3 2", "--json"))
    assert [move["grade"] for move in printed["moves"]] == [None, "blunder", "mistake"]


@pytest.mark.parametrize(
    ("result", "winner", "chances", "story"),
    [
        ("O wins (time)", 1, [0, 1, 0], "X ran out of time."),
        ("O wins (resignation)", 1, [0, 1, 0], "X resigned."),
        ("X wins (forfeit)", 0, [1, 0, 0], "O forfeited."),
        ("O wins (declared)", 1, [0, 1, 0], "No reason is given."),
        ("Draw (agreement)", None, [0, 0, 1], "The result was agreed."),
        ("Draw (forfeit)", None, [0, 0, 1], "Somebody forfeited."),
        ("Draw (declared)", None, [0, 0, 1], "No reason is given."),
        ("Unfinished", None, [0.99, 0.01, 0], ""),
    ],
)
def test_a_review_ends_with_the_real_result_and_says_why(tmp_path, capsys, result, winner, chances, story):
    record = f"Rules: classic\nMoves: 2 2, 1 2, 1 1, 3 3, 2 1\nResult: {result}"
    printed = json.loads(printed_review(tmp_path, capsys, record, "--json"))
    last = printed["moves"][-1]
    assert (printed["winner"], [*last["chances"], last["draw"]], printed["story"]) == (winner, chances, story)
    assert printed["result"] in result.lower()
    assert f"{story}\nO's move 1" in printed_review(tmp_path, capsys, record)


def test_every_line_of_chances_in_the_terminal_adds_up_to_100(tmp_path, capsys):
    lines = printed_review(tmp_path, capsys, f"Rules: trio\nMoves: {CURE_LOSES}").splitlines()
    sums = [sum(map(int, re.findall(r"(\d+)%", line))) for line in lines if "%" in line]
    assert sums == [100] * 13


def test_the_story_of_a_draw_tells_of_the_win_that_was_missed(tmp_path, capsys):
    record = f"Tic-Tac-Trio record 1\nRules: classic\nMoves: {DRAW_WITH_A_MISSED_WIN}\n"
    assert "Draw. X's move 2 missed a sure win at" in printed_review(tmp_path, capsys, record)


def test_a_win_that_was_forced_in_the_set_up_is_praised_at_its_first_move():
    assert (
        review(match_of(after(CLASSIC.rules, X_WINS_BY_A_FORK), setup=4), Watch()).verdicts[4].quality is Quality.GOOD
    )


def test_the_first_look_finds_a_win_that_was_forced_from_the_first_move_after_the_set_up():
    assert first_look(match_of(after(CLASSIC.rules, X_WINS_BY_A_FORK), setup=2), Watch()).moments == (2,)


def test_a_plain_block_is_no_moment_although_it_was_the_only_move():
    found = reviewed("1 1, 2 2, 1 2, 1 3")
    assert (found.label(3), found.moments) == ("the only move", (1,))


def test_a_block_that_makes_a_winning_threat_is_a_moment():
    assert 4 in reviewed("1 1, 2 2, 3 3, 1 3, 3 1").moments
