import pytest

from game.coach.descriptions import step_name, step_words, what_it_achieves, what_quiet_move_does
from game.coach.remarks import Reader
from game.core.modes import BLITZ, TRIO
from game.core.position import Change, Position
from tests.coach.games import classic, trio
from tests.grids import arranged, match_from
from tests.helpers import (
    in_letters,
)


def achieved(position, cell):
    return in_letters(what_it_achieves(position, cell), position.rules)


@pytest.mark.parametrize(
    ("grid", "cell", "words"),
    [
        (". A A A A", (0, 0), "wins"),
        (". B B B B", (0, 0), "blocks B"),
        (". C C C C", (0, 0), "blocks C"),
        (". A A A", (0, 0), "makes a threat"),
        (". A A A / A / A / A", (0, 0), "makes two threats"),
        (". A A A / A A / A . A / A . . A", (0, 0), "makes a triple threat: too many to block"),
        (". . A A", (0, 4), "makes an open three"),
        (". . B B B", (0, 5), "closes B's open three"),
        (". B B B . C / B / B / B / . / C", (0, 0), "keeps B from making two threats at once"),
        (". A A . . C / A / A / A / . / C", (0, 3), "prepares two threats at once"),
        (". C C C / C C / C . C / C . . C", (0, 0), "stops C's triple threat in time"),
        ("C C C C", (8, 8), "leaves it to B to block C"),
        (". . B B B", (8, 8), ""),
        (". C C C / C C / C . C / C . . C", (8, 8), ""),
        (". . A A A", (8, 8), ""),
        (". C C C C", (8, 8), ""),
        ("C C C C / . / B B B B", (8, 8), ""),
    ],
)
def test_a_move_of_trio_is_told_by_what_it_achieves(grid, cell, words):
    assert achieved(trio(grid), cell) == words


@pytest.mark.parametrize(
    ("grid", "cell", "words"),
    [
        (". B C A", (0, 0), "captures a pair"),
        (". B C A / B / B / A", (0, 0), "captures 2 pairs"),
        ("A / B B B B / C", (3, 0), "captures a pair, which stops B"),
        (". A A B", (0, 0), "keeps B from capturing a pair"),
        (". B C", (0, 0), "threatens to capture a pair"),
        (". B C / B / C", (0, 0), "threatens 2 captures at once"),
        (". B B B B C / C / C", (0, 0), "blocks B"),
        (". A A A / C / C", (0, 0), "makes a threat"),
        (". B C A / . / B B B B", (0, 0), "captures a pair"),
        ("A B C", (8, 8), ""),
    ],
)
def test_a_move_of_capture_is_told_by_its_pairs_unless_a_win_is_at_stake(grid, cell, words):
    assert achieved(arranged(grid), cell) == words


def test_a_win_by_the_last_pair_is_called_one():
    assert achieved(arranged(". B C A", captured=(4, 0, 0)), (0, 0)) == "wins by capturing"


def test_an_open_three_of_blitz_is_an_open_pair():
    assert achieved(arranged(". . A", rules=BLITZ.rules), (0, 3)) == "makes an open pair"


def test_a_marker_of_classic_is_no_open_three():
    assert achieved(classic(""), (1, 1)) == ""


@pytest.mark.parametrize(
    ("position", "cell", "words"),
    [
        (trio("A"), (0, 1), "builds up A's lines"),
        (trio("A"), (8, 8), "starts a new line"),
        (trio("B B B / . / . / . / . / . / . . A A A"), (0, 3), "gets in the way of B's lines"),
        (trio("B B"), (8, 8), "starts a new line"),
        (trio("B B B"), (0, 3), "gets in the way of B's lines"),
        (trio(". B C / B B / C . C"), (0, 0), "changes little"),
        (arranged("B A"), (0, 2), "leaves a pair open to capture"),
        (classic("X O X / X O O / O X"), (2, 2), "is as good as any: nobody can win now"),
    ],
)
def test_a_quiet_move_is_told_by_what_it_changes(position, cell, words):
    assert in_letters(what_quiet_move_does(position, cell)) == words


def test_a_step_is_named_by_its_players_own_count_or_by_its_power():
    match = match_from(trio(""), (0, 0), (2, 2), (4, 4), (6, 6))
    match.change(Change("Charm", 1, (((0, 0), 1),), (0, 0, 0), turn=1))
    assert [Reader.of(match).words(step_name(match, number)) for number in (3, 4)] == ["Your move 2", "Vix's Charm"]


def test_a_step_is_told_as_a_move_or_as_a_power():
    match = match_from(trio("A A A"), (0, 3))
    match.change(Change("Charm", 1, (((0, 0), 1),), (0, 0, 0), turn=1))
    assert [in_letters(step_words(match, number)) for number in (0, 1)] == ["A's move makes a threat.", "B used Charm."]


def test_a_free_move_with_three_threats_is_called_what_the_result_calls_it():
    markers = dict.fromkeys([(4, 1), (4, 2), (4, 3), (1, 4), (2, 4), (3, 4)], 0) | {(8, col): 2 for col in range(4)}
    position = Position.arranged(TRIO.rules, markers, turn=0)
    assert in_letters(what_it_achieves(position, (4, 4))) == "makes a triple threat: too many to block"
