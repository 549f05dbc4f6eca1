import pytest

from game.coach.draws import has_chances, is_dead
from game.core.lines import is_contained
from game.core.modes import BLITZ, CAPTURE, GOMOKU, TRIO
from game.core.position import Position, markers_of
from game.core.rules import Rules
from tests.coach.games import trio

WORN_OUT = """
C . . . . . . . .
. A . . . C . . .
. A A B A . . B .
. A C A C C C . .
. B A A A C B B .
. . A A C B B B .
. . A . C C B C .
. B B C B . B . .
. . . . . . A . .
""".strip().replace("\n", " / ")


def worn_out(more=(), rules=TRIO.rules):
    return Position.arranged(rules, markers_of(trio(WORN_OUT)) | dict(more), turn=2)


def test_a_game_of_trio_is_dead_before_any_proof_says_so():
    assert is_dead(worn_out())
    assert not any(is_contained(worn_out(), seat) for seat in range(3))


@pytest.mark.parametrize("mode", [TRIO, CAPTURE, BLITZ, GOMOKU])
def test_no_game_is_dead_at_its_start(mode):
    assert not is_dead(Position(mode.rules))


def test_a_game_of_capture_is_never_dead():
    assert not is_dead(worn_out(rules=CAPTURE.rules))


@pytest.mark.parametrize(("grid", "is_alive"), [("A A A A", True), (". A A A", True), ("A A A", False)])
def test_a_four_or_an_open_three_is_a_chance_however_few_lines_are_left(grid, is_alive):
    markers = markers_of(trio(grid))
    position = Position.arranged(Rules(rows=3, cols=6, line=5, players=3), markers, turn=1)
    assert (has_chances(position, 0), is_dead(position)) == (is_alive, not is_alive)


@pytest.mark.parametrize(("players", "line", "is_alive"), [(3, 5, False), (2, 5, True), (3, 4, True)])
def test_a_duel_or_a_shorter_line_is_played_on_until_there_is_a_proof(players, line, is_alive):
    assert has_chances(Position(Rules(rows=4, cols=line + 3, line=line, players=players)), 0) == is_alive


def test_a_game_that_is_won_is_not_dead():
    assert not is_dead(trio("A A A A A"))
