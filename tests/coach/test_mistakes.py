import pytest

from game.ai import (
    Tactic,
    Watch,
)
from game.coach.mistakes import LESSONS, SecondTry, own_puzzles
from game.coach.puzzles import Grade
from game.coach.remarks import Remark
from game.coach.review import Review, review
from game.coach.school import lessons
from game.coach.verdicts import Quality, Slip, Verdict
from game.core.modes import CLASSIC, TRIO
from game.core.rules import Rules
from tests.coach.games import BEFORE_A_GIFT, after, classic, classic_game
from tests.grids import match_from
from tests.helpers import (
    in_letters,
    match_of,
)

ONLY_AVOIDS = "That only avoids the mistake. It looks better to play (3, 4): it makes an open three."


@pytest.mark.parametrize(
    ("cell", "headline", "words"),
    [
        ((0, 8), "Safe, but no more", ONLY_AVOIDS),
        ((3, 4), "Solved!", "That avoids the mistake."),
        ((6, 1), "Solved!", "Well found. Your move closes B's open three."),
        ((4, 1), "Not this time", "Not that one: it loses, like this."),
    ],
)
def test_a_second_try_is_praised_only_if_it_does_something(cell, headline, words):
    found = SecondTry().judge(after(TRIO.rules, BEFORE_A_GIFT), cell, 1, Watch())
    assert (found.headline, in_letters(found.remark, you=0)) == (headline, words)


def test_after_a_mistake_that_is_only_an_opinion_a_second_try_must_be_close_to_the_best():
    position, examiner = after(TRIO.rules, BEFORE_A_GIFT), SecondTry(is_proven=False)
    assert [examiner.judge(position, cell, 1, Watch()).grade for cell in ((0, 8), (3, 4))] == [
        Grade.WRONG,
        Grade.SOLVED,
    ]


def test_a_second_try_that_misses_the_win_again_is_not_shown_it():
    found = SecondTry().judge(classic("X X / O O"), (2, 2), 1, Watch())
    assert (found.replies, in_letters(found.remark)) == ((), "Not that one: there is a sure win to find.")


def test_a_second_try_at_a_game_that_was_lost_anyway_is_not_accepted():
    assert SecondTry().judge(classic("O O / O X / . . X"), (2, 0), 1, Watch()).grade is Grade.WRONG


@pytest.mark.parametrize(
    ("position", "cell"), [(classic("X X / O O"), (0, 2)), (classic("X", turn=1), (1, 1)), (classic("O O / O X"), None)]
)
def test_the_solution_of_a_second_try_wins_or_holds(position, cell):
    assert SecondTry().solution(position, 1, Watch()) == cell


def puzzles_of(match):
    return [(len(puzzle.moves), puzzle.goal) for puzzle in own_puzzles(match, review(match, Watch()))]


def test_a_missed_defence_becomes_a_puzzle():
    assert puzzles_of(classic_game("1 1, 1 2", ["hard", "human"])) == [(1, "Find the defence")]


def test_a_missed_win_becomes_a_puzzle():
    assert puzzles_of(classic_game("1 1, 1 2, 3 2", ["human", "hard"])) == [(2, "Win in 3")]


def test_a_win_that_was_missed_again_and_again_becomes_one_puzzle():
    rules = Rules(rows=5, cols=6, line=5, players=2)
    match = match_of(after(rules, "1 1, 5 1, 1 2, 5 3, 1 3, 5 5, 1 4, 4 2, 3 6, 3 1, 5 6"), ["human", "hard"], setup=8)
    assert puzzles_of(match) == [(8, "Win in 1")]


@pytest.mark.parametrize(
    "match",
    [
        classic_game("1 1, 1 2", ["human", "hard"]),
        classic_game("1 1, 1 2", ["human", "human"]),
        match_from(classic("O"), (0, 1)),
    ],
    ids=["a computer's", "between people", "an arranged game"],
)
def test_only_the_mistakes_of_a_games_only_person_become_puzzles(match):
    assert puzzles_of(match) == []


def test_a_mistake_that_is_only_an_opinion_becomes_no_puzzle():
    match = classic_game("1 1", ["human", "hard"])
    opinion = Verdict(Remark(), Quality.MISTAKE, Slip.WEAK, is_proven=False, other_line=((1, 1),))
    assert own_puzzles(match, Review(Remark(), {0: opinion}, (), ())) == []


def test_a_missed_win_of_capture_becomes_a_puzzle():
    rules = Rules(rows=9, cols=9, line=5, players=2, captures=1)
    match = match_of(after(rules, "5 5, 5 6, 1 1, 5 7, 9 9"), ["human", "hard"])
    (puzzle,) = own_puzzles(match, review(match, Watch()))
    assert (puzzle.position, puzzle.tactic) == (match.positions[4], Tactic.LAST_MOVE)


def test_every_kind_of_mistake_but_a_weak_move_has_a_lesson():
    assert set(LESSONS) == set(Slip) - {Slip.WEAK} and set(LESSONS.values()) <= {lesson.name for lesson in lessons()}


def test_of_several_moves_that_hold_the_solution_is_the_searchs_own(monkeypatch):
    monkeypatch.setattr("game.coach.mistakes.best_move", lambda _: (2, 1))
    assert SecondTry().solution(classic(""), 1, Watch()) == (2, 1)


def test_a_long_win_by_a_quiet_move_becomes_no_puzzle():
    match = match_of(after(CLASSIC.rules, "2 1, 2 3, 3 2, 3 3, 1 1"), ["human", "hard"], setup=4)
    assert (review(match, Watch()).verdicts[4].slip, puzzles_of(match)) == (Slip.MISSED_WIN, [])
