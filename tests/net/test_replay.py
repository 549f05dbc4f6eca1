"""The pictures from which the page replays what decided a game."""

from functools import cache

from game.ai import Watch
from game.coach.review import first_look
from game.core.modes import BLITZ, CAPTURE
from tests.net.helpers import FIRST_SEAT_TAKES_FIVE_PAIRS, FIRST_SEAT_WINS
from tests.net.table import Table


@cache
def losing_moment(mode):
    table = Table("Ann", "Bo", "Cy", rules=mode.rules).command("start")
    table.play(FIRST_SEAT_TAKES_FIVE_PAIRS if mode == CAPTURE else FIRST_SEAT_WINS)
    table.room.review = first_look(table.room.sitting.match, Watch())
    return table.state.game.moments[-1]


def line(moment, title):
    return [step for step in moment.steps if step.title == title]


def test_a_moment_is_named_by_its_players_own_count_of_moves():
    assert losing_moment(BLITZ).titles[1:3] == ["Cy's move 3: lost the game", "Your move 3: lost the game"]


def test_the_bad_move_and_the_better_one_are_marked_apart():
    moment = losing_moment(BLITZ)
    first = moment.steps[0]
    assert (first.move, first.slip, first.better) == ([4, 2, 2], [4, 2], [0, 3])
    assert [(step.slip, step.better) for step in line(moment, "The sure win")] == [([4, 2], []), ([], [])]
    assert [(step.slip, step.better) for step in line(moment, "The better move")[:2]] == [([], [0, 3])] * 2


def test_only_the_board_that_is_won_has_a_line_and_a_winner():
    start, end = line(losing_moment(BLITZ), "The sure win")
    assert (start.move, start.winner, start.lines, start.headlines) == ([], None, [], [])
    assert (end.winner, end.lines) == (0, [[[0, 0], [0, 1], [0, 2], [0, 3]]])
    assert end.headlines == ["You win", "Ann wins", "Ann wins", "Ann wins"]


def test_each_step_of_capture_has_the_pairs_of_its_own_board():
    start, end = line(losing_moment(CAPTURE), "The sure win")
    assert (start.pairs[0], start.taken, start.board[8][:4]) == (4, [], "ABC.")
    assert (end.pairs[0], end.taken[0].markers, end.board[8][:4]) == (5, [[8, 2, 2], [8, 1, 1]], "A..A")
