import pytest

from game import IllegalMove
from game.core.match import Match
from game.core.modes import TRIO
from game.core.outcome import Outcome, Reason, Result
from game.core.player import HUMAN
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


def test_only_a_dead_game_can_be_finished_early():
    with pytest.raises(ValueError, match="still"):
        Match(TRIO.rules, players_labelled([HUMAN] * 3)).finish_early()
    match = match_of(drawn("X O X\nX O O\nO X ."))
    match.finish_early()
    assert match.outcome == Outcome(Result.DRAW, None, Reason.NO_LINE)
    with pytest.raises(IllegalMove):
        match.play((2, 2))


def test_the_tally_follows_a_player_round_the_seats():
    series = Series([HUMAN, "hard"])
    series.count(winner=0)
    series.rematches += 1
    assert series.seating == ("hard", HUMAN)
    series.count(winner=0)
    assert series.wins == [1, 1]
