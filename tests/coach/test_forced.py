import pytest

from game.ai import Tactic
from game.coach.forced import decisive_win, holding_moves, is_solved, winner_by_force, winning_line
from game.core.rules import Rules
from tests.coach.games import classic
from tests.grids import arranged, match_from
from tests.helpers import (
    OPEN_FOUR,
    TRIPLE_THREAT,
    drawn,
)


@pytest.mark.parametrize(("empty", "solved"), [(9, True), (10, False)])
def test_every_move_is_tried_once_nine_cells_are_left(empty, solved):
    markers = "X O X" if empty == 9 else "X O"
    assert is_solved(arranged(markers, rules=Rules(rows=3, cols=4, line=4, players=2))) == solved


@pytest.mark.parametrize(
    ("position", "winner"),
    [
        (classic("X O"), 0),
        (classic("X / . O"), None),
        (classic("O O O / X X"), 1),
        (drawn(TRIPLE_THREAT), 0),
        (drawn(OPEN_FOUR), None),
    ],
)
def test_a_win_is_forced_if_it_comes_against_every_defence(position, winner):
    assert winner_by_force(position) == winner


def test_only_the_moves_that_allow_no_forced_win_hold():
    assert list(holding_moves(classic("X", turn=1))) == [(1, 1)]


def test_a_forced_win_is_played_to_its_end():
    line = winning_line(classic("X O"))
    assert (len(line), match_from(classic("X O"), *line).outcome.winner) == (5, 0)


def test_there_is_no_winning_line_without_a_forced_win():
    assert winning_line(classic("X / . O")) == ()


def test_on_a_nearly_full_board_a_long_win_is_found_even_if_it_takes_a_quiet_move():
    win = decisive_win(classic(". / X . O / . X O"))
    assert (win.seat, win.moves, win.tactic) == (0, 3, Tactic.QUIET)
