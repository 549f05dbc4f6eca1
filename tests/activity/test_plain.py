"""The view that the window, the page and the console all start from."""

import subprocess
import sys

import pytest

from game.activity.plain import plain_view, reader_for, result_words
from game.activity.view import Tone
from game.coach.remarks import say
from game.core.match import Match
from game.core.modes import CAPTURE, TRIO
from game.core.outcome import Reason
from game.core.player import Player
from game.players.lineup import at_rank, players_labelled
from tests.activity.helpers import match_at, row_of

PEOPLE = ("human", "human", "human")


def won_by_the_first_seat():
    match = match_at(row_of(0, 4), PEOPLE)
    match.play((0, 4))
    return match


def test_no_activity_loads_pygame():
    modules = ", ".join(f"game.activity.{name}" for name in ("free", "stage", "puzzle", "lesson", "second_try"))
    check = f"import sys, {modules}, game.net.room_activity; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize(
    ("own_seats", "headline"),
    [([0], "You win!"), ([1], "Player 1 wins"), ([], "Player 1 wins"), ([0, 1], "Player 1 wins")],
)
def test_only_a_lone_winner_reads_you_win(own_seats, headline):
    assert plain_view(won_by_the_first_seat(), own_seats).headline == headline


@pytest.mark.parametrize(("own_seats", "tone"), [([0], Tone.ADVICE), ([1], Tone.WARNING), ([], Tone.ADVICE)])
def test_the_story_is_a_warning_only_to_a_loser(own_seats, tone):
    assert plain_view(won_by_the_first_seat(), own_seats).caption.tone is tone


def test_a_draw_is_no_loss_and_no_cheer():
    match = match_at({})
    match.call_draw(Reason.AGREEMENT)
    assert (plain_view(match, [0]).caption.tone, plain_view(match, []).headline) == (Tone.ADVICE, "Draw")


def test_the_reviews_story_replaces_the_plain_one():
    assert plain_view(won_by_the_first_seat(), [0], story=say("A tale.")).caption.words == "A tale."


def test_a_game_under_way_has_no_headline():
    assert plain_view(match_at({}), [0]).headline == ""


def test_a_game_that_was_given_up_says_so():
    match = match_at({})
    match.was_given_up = True
    assert result_words(match) == "Given up"


@pytest.mark.parametrize(
    ("own_seats", "words"), [([0], "Your turn"), ([1], "Player 1's turn"), ([0, 1], "Player 1's turn")]
)
def test_the_turn_is_yours_only_if_you_sit_alone(own_seats, words):
    assert plain_view(match_at({}, PEOPLE), own_seats).turn == words


def test_a_clock_is_rounded_up():
    assert plain_view(match_at({}), [0], seconds_left=3.2).turn == "Your turn: 4 s"


@pytest.mark.parametrize(("own_seats", "takes_a_move"), [([0], True), ([1], False), ([], False)])
def test_only_the_mover_s_view_takes_a_move(own_seats, takes_a_move):
    assert plain_view(match_at({}, PEOPLE), own_seats).takes_a_move is takes_a_move


def test_the_round_is_told_only_to_the_mover():
    match = match_at(row_of(1, 3), PEOPLE, turn=1)
    match.play((0, 3))
    told = "Player 2 made four in a row. You or Player 1 must block Player 2."
    assert [plain_view(match, [seat]).account.words for seat in (0, 2)] == ["", told]


def test_a_watcher_is_never_called_you():
    match = match_at(row_of(0, 4), rules=CAPTURE.rules, turn=1)
    match.players = (Player("Ann"), *match.players[1:])
    assert plain_view(match, []).caption.words == "Ann threatens to win!"


def test_a_rival_s_four_is_an_alarm_and_one_s_own_is_not():
    seats = plain_view(match_at(row_of(1, 4) | row_of(2, 4, row=8), PEOPLE), [2]).seats
    assert [(seat.status, seat.is_alarming) for seat in seats[1:]] == [("Threatens to win!", True), ("", False)]


def test_the_mover_keeps_their_status_although_they_can_win():
    view = plain_view(match_at(row_of(1, 4), turn=1), [0], lambda _seat: "Thinking")
    assert view.seats[1].status == "Thinking"


def test_a_player_who_lacks_one_pair_says_so():
    view = plain_view(match_at({}, rules=CAPTURE.rules, pairs=(0, 4, 3)), [0])
    assert ([seat.status for seat in view.seats], view.is_match_point) == (["", "One pair to go!", ""], True)


def test_a_four_makes_the_game_tense_until_it_is_over():
    assert [plain_view(match, [0]).is_tense for match in (match_at(row_of(1, 4)), won_by_the_first_seat())] == [1, 0]


def test_a_rank_is_shown_where_there_is_no_other_status():
    match = Match(TRIO.rules, [at_rank(player, 4) for player in players_labelled(["human", "tricky", "tricky"])])
    view = plain_view(match, [0], lambda seat: "Thinking" if seat == 1 else "")
    assert [seat.status for seat in view.seats] == ["", "Thinking", "Rank 4"]


def test_the_captures_that_are_still_shown_begin_with_one_s_own_last_move():
    match = Match(TRIO.rules, players_labelled(PEOPLE), moves=[(0, 0), (1, 1), (2, 2), (3, 3), (4, 4)])
    assert [move.cell for move in plain_view(match, [0]).marks.recent_moves] == [(3, 3), (4, 4)]


def test_the_mover_is_lit_and_then_the_winner():
    assert [plain_view(match, []).lit_seat for match in (match_at({}, turn=2), won_by_the_first_seat())] == [2, 0]


def test_an_opening_is_no_match_point():
    assert not plain_view(match_at({}), [0]).is_match_point


def test_among_several_people_you_is_the_mover_until_the_end():
    assert [reader_for(match, [0, 1, 2]).seat for match in (match_at({}, turn=2), won_by_the_first_seat())] == [2, None]


@pytest.mark.parametrize(
    ("own_seats", "made", "framed"),
    [([0], 6, {4, 5}), ([0], 5, {4}), ([0], 4, set()), ([2], 2, {0, 1}), ([0, 1, 2], 5, {3, 4}), ([], 4, {2, 3})],
)
def test_the_moves_since_one_s_own_are_framed(own_seats, made, framed):
    match = Match(TRIO.rules, players_labelled(PEOPLE), moves=[(0, col) for col in range(made)])
    assert {move.cell[1] for move in plain_view(match, own_seats).marks.framed_moves} == framed


def test_a_move_that_was_captured_at_once_leaves_no_frame():
    moves = [(8, 8), (8, 0), (0, 0), (0, 1), (0, 2), (0, 3)]
    match = Match(CAPTURE.rules, players_labelled(PEOPLE), moves=moves)
    assert [move.cell for move in plain_view(match, [0]).marks.framed_moves] == [(0, 3)]


def test_nothing_is_framed_beside_a_winning_line():
    match = Match(TRIO.rules, players_labelled(PEOPLE), moves=[(2 * (n % 3), n // 3) for n in range(13)])
    assert plain_view(match, [1]).marks.framed_moves == ()
