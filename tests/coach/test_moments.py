import pytest

from game.coach.moments import moment_of, moments
from game.core.match import Match
from game.core.modes import GOMOKU, TRIO
from game.core.position import Change
from game.players.lineup import players_labelled
from tests.coach.games import trio
from tests.grids import arranged
from tests.helpers import (
    TRIPLE_THREAT,
    drawn,
)


def moment(position, cell):
    return moment_of(position, position.play(cell))


@pytest.mark.parametrize(
    ("grid", "name"),
    [
        (". A", ""),
        (". A A A", "threat"),
        (". B B B B", "block"),
        (". B B B B / A / A / A", "block"),
        (". A A A / A / A / A", "fork"),
        (". A A A / A A / A . A / A . . A", "triple threat"),
        (". A A A / A / A / A / . / . / C C C C", "free move"),
        (". B C A", "capture"),
        (". A A A A", ""),
    ],
)
def test_a_move_is_named_for_what_it_achieves(grid, name):
    assert moment(arranged(grid), (0, 0)).name == name


def test_a_moment_has_the_winning_cells_that_were_made():
    assert set(moment(drawn(TRIPLE_THREAT), (4, 4)).threats) == {(4, 0), (4, 5), (0, 4), (5, 4)}


def test_a_moment_has_the_players_who_were_blocked():
    assert moment(trio(". B B B B / C / C / C / C"), (0, 0)).blocked == (1, 2)


def test_a_capture_that_wins_is_still_a_capture():
    assert moment(arranged(". B C A", captured=(4, 0, 0)), (0, 0)).name == "capture"


def test_a_duel_has_no_triple_threat():
    assert moment(arranged(". X X X / X X / X . X / X . . X", rules=GOMOKU.rules), (0, 0)).name == "fork"


def test_threats_made_instead_of_a_win_are_no_tactic():
    assert moment(trio(". A A A / A / A / A / . / . / A A A A"), (0, 0)).name == "fork"


def test_neither_the_set_up_nor_a_power_is_a_moment():
    match = Match(TRIO.rules, players_labelled(["human"] * 3), moves=[(0, 0), (1, 1)], setup=1)
    match.change(Change("Pluck", 2, (((0, 0), None),), (0, 0, 0), turn=2))
    assert [found.move.cell for found in moments(match)] == [(1, 1)]
