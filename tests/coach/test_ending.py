import pytest

from game.ai import (
    Watch,
)
from game.coach.ending import losing_moves, most_telling, plain_story, story, winning_finish
from game.coach.review import first_look
from game.core.modes import CAPTURE, CLASSIC, TRIO
from game.core.position import Change
from game.records import text
from tests.ai.test_ranks import SPLIT_FOUR
from tests.ai.test_trio import FREE_MOVE_FOR_B
from tests.coach.games import CURE_LOSES, ONE_BLOCK_HOLDS, after, classic, classic_game, trio
from tests.grids import arranged, match_from
from tests.helpers import (
    OPEN_FOUR,
    TRIPLE_THREAT,
    drawn,
    in_letters,
    match_of,
)

PEOPLE = ["human"] * 3


def story_after(grid, *moves, players=("human", "tricky", "tricky")):
    position = drawn(grid)
    match = match_of(position, players[: position.rules.players])
    for cell in moves:
        match.play(cell)
    return in_letters(story(match), position.rules, you=0)


@pytest.mark.parametrize(
    ("grid", "moves", "words"),
    [
        (TRIPLE_THREAT, [(4, 4), (4, 0), (4, 5), (5, 4)], "You made a triple threat at (5, 5), too many to stop."),
        (OPEN_FOUR, [(4, 1), (7, 7), (4, 6)], "You broke through with two threats at (5, 6)."),
        ("X O .\n. X .\n. . O", [(1, 0), (1, 2), (2, 0)], "You made two threats at (2, 1), too many to stop."),
    ],
    ids=["triple threat", "open four", "fork"],
)
def test_a_person_who_beats_computers_gets_the_credit(grid, moves, words):
    assert story_after(grid, *moves) == words


@pytest.mark.parametrize(
    ("grid", "moves", "words"),
    [
        (
            OPEN_FOUR,
            [(7, 7), (4, 1), (4, 6)],
            "B did not stop your threats, and C could not do it alone. A block at (5, 7) would have held.",
        ),
        (OPEN_FOUR, [(4, 1), (7, 7), (4, 6)], "C had to block you at (5, 7), and did not."),
        (SPLIT_FOUR, [(6, 5), (7, 7), (2, 2)], "C had to block you at (3, 3), and did not."),
    ],
    ids=["the first of two blocks", "the second", "a split four"],
)
def test_a_missed_block_is_told_with_its_cell(grid, moves, words):
    assert story_after(grid, *moves, players=PEOPLE) == words


def test_a_loss_to_a_free_move_names_the_threat_that_gave_it():
    assert story_after(FREE_MOVE_FOR_B, (6, 5), (2, 4), (6, 1), (6, 6)).endswith("gave B a free move.")


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("1 1, 1 2, 2 2, 3 3, 2 1, 2 3, 3 1", "O's move 1, at (1, 2), left X room for one threat after another."),
        ("1 1, 2 1, 1 2, 2 2, 3 3, 2 3", "X's move 3 missed a sure win at (1, 3), and left O one."),
    ],
)
def test_a_loser_is_told_of_the_move_that_lost(moves, words):
    assert in_letters(story(classic_game(moves, PEOPLE[:2])), CLASSIC.rules) == words


def test_between_computers_the_loser_is_blamed():
    match = classic_game("1 1, 1 2, 2 2, 3 3, 2 1, 2 3, 3 1", ["easy", "easy"])
    assert in_letters(story(match), CLASSIC.rules).startswith("O's move 1")


def test_a_game_that_is_not_won_on_the_board_has_no_losing_move():
    assert losing_moves(classic_game("1 1, 1 2, 2 2")) == {}


@pytest.mark.parametrize(
    ("match", "words"),
    [
        (match_from(trio("A")), ""),
        (match_from(classic("X O X / X O O / O X"), (2, 2)), "Every line was blocked in time."),
        (match_from(trio("A A A A"), (0, 4)), "A completed a line."),
        (match_from(trio("A A A A"), (8, 8), (8, 0), (6, 0), (0, 4)), "A completed a line."),
        (match_from(trio("A A A"), (0, 3), (8, 0), (6, 0), (0, 4)), "A broke through with a threat at (1, 4)."),
        (
            match_from(arranged("A A A"), (0, 3), (8, 0), (6, 0), (0, 4)),
            "A broke through with a threat at (1, 4). A completed a line.",
        ),
        (match_from(arranged("A B B", captured=(4, 0, 0)), (0, 3)), "A took the last pair."),
        (
            match_from(trio(". A A A / A / A / A / . / . / C C C C"), (0, 0), (6, 4), (0, 4), (4, 0)),
            "A took a free move at (1, 1): two threats, while B had to stop C.",
        ),
    ],
)
def test_the_plain_story_tells_what_anybody_could_see(match, words):
    assert in_letters(plain_story(match)) == words


def test_a_tactic_that_followed_other_threats_crowns_a_chain():
    start = trio(". A A A / A A / A . A / A . . A / . / . / . / . / A A A")
    match = match_from(start, (8, 3), (8, 4), (6, 8), (0, 0), (0, 4), (4, 0), (4, 4))
    assert in_letters(plain_story(match)).endswith("too many to stop. It crowned a chain of 2 threats.")


@pytest.mark.parametrize(("user", "words"), [(0, "A used Encore."), (1, "A completed a line.")])
def test_a_win_is_credited_to_the_power_just_before_it_if_that_was_the_winners(user, words):
    match = match_from(trio("A A A"))
    match.change(Change("Encore", user, (((0, 3), 0),), (0, 0, 0), turn=0))
    match.play((0, 4))
    assert in_letters(plain_story(match)) == words


@pytest.mark.parametrize(("moves", "positions"), [("1 1, 2 1, 1 2, 2 2, 1 3", 4), ("1 1, 2 1, 1 2, 2 2", 0)])
def test_a_wins_finish_runs_from_before_the_winners_last_move_but_one(moves, positions):
    match = classic_game(moves)
    assert winning_finish(match) == match.positions[len(match.positions) - positions :]


def test_a_forfeit_is_told_with_its_cause():
    match = match_from(classic(""))
    match.forfeit("mine.py crashed")
    assert in_letters(plain_story(match)) == "mine.py crashed."


def test_a_line_in_a_forfeited_seat_is_said_to_win_nothing():
    match = match_from(trio("A A A A"))
    match.forfeit("mine.py crashed")
    match.play((0, 4))
    assert in_letters(plain_story(match)) == "mine.py crashed. A line made in a forfeited seat wins nothing."


def test_a_player_who_could_only_choose_the_winner_is_not_blamed():
    found = first_look(match_of(after(TRIO.rules, CURE_LOSES)), Watch())
    assert found.lost_by == () and "had to" not in in_letters(found.story)


def test_the_one_block_that_holds_is_found_among_all_the_moves_and_a_win_by_pairs_is_called_one():
    found = first_look(match_of(after(CAPTURE.rules, ONE_BLOCK_HOLDS)), Watch())
    assert (found.lost_by, found.verdicts[42].better) == ((42,), (4, 6))
    assert in_letters(found.story) == "A had to block C at (5, 7), and did not. C took the last pair."


def test_among_three_a_record_does_not_tell_who_resigned():
    match = text.read("Rules: trio\nMoves: 5 5\nResult: A wins (resignation)").match
    assert in_letters(first_look(match, Watch()).story) == "Somebody resigned."


@pytest.mark.parametrize(("players", "number"), [(["human", "easy"], 2), (["easy", "easy"], 3)])
def test_a_story_is_about_a_persons_last_slip_or_else_the_last_of_all(players, number):
    assert most_telling(classic_game("1 1, 2 2, 3 3, 1 2", players), range(4)) == number


def test_a_win_in_the_first_round_after_a_set_up_has_no_finish():
    assert winning_finish(match_of(after(CLASSIC.rules, "1 1, 2 1, 1 2, 2 2, 1 3"), setup=4)) == []
