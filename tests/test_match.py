import pytest

from game import IllegalMove
from game.core.match import Match
from game.core.modes import TRIO
from game.core.outcome import Outcome, Reason, Result
from game.core.player import HUMAN
from game.core.position import Change
from game.core.series import Series
from game.players.lineup import players_labelled
from tests.helpers import drawn, match_of

MOVES = [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (5, 5)]


def test_undo_goes_back_to_the_humans_previous_turn_and_no_further():
    match = Match(TRIO.rules, players_labelled(["easy", HUMAN, "easy"]), moves=MOVES)
    lengths = []
    for _ in range(3):
        match.undo()
        lengths.append(len(match.position.moves))
    assert lengths == [4, 1, 1]


def test_undo_leaves_the_set_up_alone():
    match = Match(TRIO.rules, players_labelled([HUMAN] * 3), moves=MOVES, setup=6)
    match.undo()
    assert len(match.position.moves) == 6


def test_a_live_game_cannot_be_finished_early():
    with pytest.raises(ValueError, match="still"):
        Match(TRIO.rules, players_labelled([HUMAN] * 3)).finish_early()


def test_a_dead_game_that_is_finished_early_is_a_draw():
    match = match_of(drawn("X O X\nX O O\nO X ."))
    match.finish_early()
    assert match.outcome == Outcome(Result.DRAW, None, Reason.NO_LINE)


def test_no_move_follows_an_early_draw():
    match = match_of(drawn("X O X\nX O O\nO X ."))
    match.finish_early()
    with pytest.raises(IllegalMove):
        match.play((2, 2))


def test_the_tally_follows_a_player_round_the_seats():
    series = Series([HUMAN, "hard"])
    series.count(winner=0)
    series.rematches += 1
    assert series.seating == ("hard", HUMAN)
    series.count(winner=0)
    assert series.wins == [1, 1]


def test_each_player_s_moves_are_numbered_from_one():
    match = Match(TRIO.rules, players_labelled([HUMAN] * 3), moves=MOVES)
    assert [match.move_number(index) for index in range(6)] == [1, 1, 1, 2, 2, 2]


def test_neither_the_set_up_nor_a_power_counts_as_a_move():
    match = Match(TRIO.rules, players_labelled([HUMAN] * 3), moves=MOVES[:3], setup=3)
    match.change(Change("Pluck", 0, (((1, 1), None),), (0, 0, 0), turn=0))
    match.play((8, 8))
    assert match.move_number(4) == 1


def test_a_power_is_a_step_but_no_move():
    match = Match(TRIO.rules, players_labelled([HUMAN] * 3), moves=MOVES[:3])
    pluck = Change("Pluck", 0, (((1, 1), None),), (0, 0, 0), turn=0)
    match.change(pluck)
    assert match.steps == [*match.moves, pluck]
