"""What the review says of a step."""

from game.activity.looking_back import closing_words, count_words, step_remark, step_title, ways_on
from game.ai import Basis, Decision, Watch
from game.coach.remarks import Reader
from game.coach.review import review
from game.core.match import Match
from game.core.modes import CLASSIC, TRIO
from game.core.position import Change
from game.players.lineup import players_labelled
from tests.activity.test_free import DRAW_WITH_A_MISSED_WIN, FIRST_SEAT_WINS


def classic(moves):
    return Match(CLASSIC.rules, players_labelled(["human", "easy"]), moves=moves)


def test_a_move_is_counted_among_its_player_s_own():
    counts = [count_words(classic(FIRST_SEAT_WINS), shown) for shown in (0, 3, 4)]
    assert counts == ["Move 0 of 3", "Move 2 of 3", "Move 2 of 2"]


def test_a_power_has_a_name_and_no_number():
    match = Match(TRIO.rules, players_labelled(["human", "easy", "easy"]), moves=[(0, 0), (1, 1), (2, 2)])
    match.change(Change("Pluck", 0, (((1, 1), None),), (0, 0, 0), turn=0))
    match.play((4, 4))
    assert (step_title(match, 3), count_words(match, 4)) == ("Pluck", "After move 1 of 2")
    assert step_title(match, 4) == "Move 2 at (5, 5)"


def test_the_closing_words_name_the_cell_that_the_last_board_does_not_mark():
    match = classic(DRAW_WITH_A_MISSED_WIN)
    assert closing_words(match, review(match, Watch())).startswith("Draw. Your move 2 missed a sure win at (")


def test_a_win_on_the_board_needs_no_story():
    assert closing_words(classic(FIRST_SEAT_WINS), None) == "You win."


def test_a_lone_person_plays_on_in_their_own_seat():
    assert ways_on(classic(FIRST_SEAT_WINS), 1)[1].label == "As X, against Easy"


def test_a_step_is_told_by_its_verdict_once_there_is_one():
    match = classic(FIRST_SEAT_WINS)
    found = review(match, Watch())
    assert step_remark(match, 3, found, None) == found.verdicts[3].remark != step_remark(match, 3, None, None)


def test_a_computer_says_how_it_chose():
    match = classic(FIRST_SEAT_WINS)
    remark = step_remark(match, 1, None, Decision((1, 0), Basis.CHANCE))
    assert Reader.of(match).words(remark).endswith("How Pip chose: it was picked at random.")
