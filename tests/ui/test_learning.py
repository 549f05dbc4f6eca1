import re
from datetime import timedelta

import pygame
import pytest

from game.activity.lesson import LessonExercise
from game.ai import Watch
from game.coach.puzzles import Grade, Judge, by_difficulty, daily_puzzle
from game.coach.school import lessons
from game.core.match import Match
from game.core.modes import CLASSIC, TRIO
from game.players.lineup import players_labelled
from game.storage.progress import Progress
from game.ui.scenes.review import MomentRow
from tests.helpers import TRIPLE_THREAT, drawn
from tests.ui.driver import TODAY


def solve(game):
    while game.activity.grade is Grade.RIGHT:
        game.wait_until(lambda: game.widget("board").is_open)
        game.click("Show the move")
        game.click_cell(game.view.marks.hint)
        game.wait()
    assert game.activity.grade is Grade.SOLVED


def lose_by_a_free_move(game):
    start = lessons()[4].tasks[0].position
    game.play_on(Match(TRIO.rules, players_labelled(["human", "hard", "hard"]), start=start))
    game.click_cell((2, 5))
    game.play_to_the_end(game.click_cell)


def test_a_loss_is_explained_shown_and_tried_again_from_my_own_seat(launch):
    game = launch()
    lose_by_a_free_move(game)
    game.wait()
    assert "Your threat here gave Max a free move." in game.written()
    game.click("Review")
    assert (game.scene.shown, game.scene.review.label(0)) == (1, "lost the game")
    assert [row.note for row in game.scene.widgets() if isinstance(row, MomentRow)][:2] == [
        "lost the game",
        "set up a win",
    ]
    assert "The move played" in game.written() and game.board.position.moves == ((2, 5),)
    game.wait_until(lambda: game.scene.variations)
    seen = [(game.wait(0.7, frames=1), game.scene.variations.shown.title, game.board.position) for _ in range(12)]
    assert ("The sure win", 1) in {(title, position.winner) for _, title, position in seen}
    assert (seen[-1][1], seen[-1][2].moves[0]) == ("The better move", game.scene.verdict.better)
    game.click("graph", across=0.99)
    assert (game.scene.shown, game.scene.variations) == (len(game.moves), None)
    game.keys("left", "left")
    game.click("Play on", "same")
    assert game.scene.match.labels == ("human", "hard", "hard")


def test_a_mistake_is_tried_again_kept_as_a_puzzle_and_leads_to_its_lesson(launch):
    game = launch(mode="classic")
    game.play_on(Match(CLASSIC.rules, players_labelled(["hard", "human"]), moves=((1, 1),)))
    game.click_cell((0, 1))
    game.play_to_the_end(game.click_cell)
    game.click("Review", "again")
    for cell, grade in (((1, 0), Grade.WRONG), ((0, 0), Grade.SOLVED), ((2, 2), Grade.SOLVED)):
        game.click("Retry")
        game.click_cell(cell)
        game.wait_until(lambda: game.view.headline)
        assert game.activity.grade is grade
    game.keys("escape", "escape", "escape")
    game.click("Puzzles", "My games")
    game.click("Find the defence")
    solve(game)
    game.keys("escape", "escape", "escape")
    game.click("More", "My record")
    assert "missed the danger (1 time)" in game.written()
    game.click("See the lesson")
    assert game.view.title == "Stop a triple threat in time"


def test_the_review_of_a_game_that_was_lost_on_time_ends_with_its_result(launch):
    game = launch()
    game.paste("Rules: classic\nMoves: 2 2, 1 2, 1 1, 3 3, 2 1\nResult: O wins (time)")
    game.wait_until(lambda: game.where == "Review" and game.scene.review)
    game.keys("end")
    assert "X ran out of time." in game.written() and "0% 100%" in game.written()


def test_the_chances_under_the_graph_add_up_to_100_at_every_move(launch):
    game = launch()
    lose_by_a_free_move(game)
    game.click("Review")
    game.keys("home")
    for _ in game.moves:
        assert sum(map(int, re.findall(r"(\d+)%", game.written()))) == 100
        game.keys("right")


def test_school_can_be_gone_through_from_its_first_lesson_to_its_last(launch):
    game = launch()
    game.app.screen.is_visible = False
    game.click("School", "lesson 0")
    while game.where == "Lesson":
        solve(game)
        game.keys("return")
    seen = game.app.profile.store.get(Progress).lessons_seen
    assert (game.where, sum(lesson.name in seen for lesson in lessons())) == ("School", 10)


@pytest.mark.parametrize(("days", "streak"), [((0, 1, 2), 3), ((0, 2), 1), ((0, 0), 1)])
def test_the_daily_puzzle_keeps_a_streak(launch, days, streak):
    for day in (TODAY + timedelta(days=offset) for offset in days):
        game = launch(today=day)
        game.click("Today's puzzle")
        assert game.activity.puzzle == daily_puzzle(day)
        solve(game)
    progress = game.app.profile.store.get(Progress)
    assert [progress.streak(day + timedelta(days=later)) for later in range(3)] == [streak, streak, 0]
    game.keys("escape")
    assert f"A streak of {streak} day" in game.written()


def miss(game):
    game.click_cell(game.scene.match.position.legal_moves()[0])
    game.wait_until(lambda: game.activity.grade is not Grade.RIGHT)


def solve_unaided(game):
    exercise = game.activity
    judge = Judge(exercise.seat, exercise.puzzle.is_selfish)
    while exercise.grade is Grade.RIGHT:
        game.wait_until(lambda: game.widget("board").is_open)
        game.click_cell(judge.solution(exercise.match.position, exercise.moves_left, Watch()))
        game.wait()


def test_the_daily_puzzle_counts_tries_past_midnight_and_has_a_result_with_no_spoiler(launch):
    game = launch()
    game.click("Today's puzzle")
    miss(game)
    game.app.profile.today = lambda: TODAY + timedelta(days=1)
    game.click("Retry")
    solve_unaided(game)
    game.click("Copy the result")
    assert (
        pygame.scrap.get_text()
        == "Tic-Tac-Trio puzzle of 2030-01-01: \U0001f7e5\U0001f7e9 solved on try 2, a streak of 1 day"
    )


def test_the_stream_follows_the_first_try_at_each_puzzle(launch):
    game, skills = launch(), []
    with game.app.profile.store.editing(Progress) as progress:
        progress.puzzle_skill = 100
    game.click("Puzzles")
    assert abs(by_difficulty().index(game.activity.puzzle) - 100) <= 6
    for act, button in ((solve_unaided, "next"), (miss, "Retry"), (solve_unaided, "next")):
        act(game)
        game.click(button)
        skills.append(game.app.profile.store.get(Progress).puzzle_skill)
    assert skills == [118, 76, 76]


def test_a_rush_ends_with_its_third_miss_and_keeps_its_best(launch):
    game = launch()
    game.click("Puzzles", "Rush")
    solve_unaided(game)
    game.wait(1)
    miss(game)
    game.keys("n")
    game.wait(3)
    assert game.activity.course.lives == 2
    game.click("Pass, for a life", "Pass, for a life")
    assert "Rush over: 1 solved, a new best!" in game.written() and not game.view.takes_a_move
    assert game.app.profile.store.get(Progress).best_rush == 1


def test_no_lesson_opens_with_a_ghost_marker(launch):
    game = launch()
    for index in range(len(lessons())):
        game.app.go.begin(LessonExercise(game.app.go.services, index))
        assert game.scene.match.position[game.board.cursor] is not None


def test_a_missed_win_comes_back_as_a_puzzle_without_a_review_being_opened(launch):
    game, position = launch(), drawn(TRIPLE_THREAT)
    game.play_on(Match(TRIO.rules, players_labelled(["human", "hard", "hard"]), moves=position.moves))
    game.play_to_the_end(game.click_cell)
    game.keys("escape")
    game.click("Puzzles", "My games")
    game.click("Win in 2")
    assert game.scene.match.position == position and "triple" not in game.written().lower()
    assert Judge(0).solution(position, game.activity.moves_left, Watch()) == (4, 4)


def test_my_record_shows_the_rank_and_the_results(launch):
    game = launch()
    game.keys("return")
    game.play_to_the_end(game.click_cell)
    game.click("Menu", "More", "My record")
    assert "Rank 1: Garden 0 wins in 1 game, best rank 1" in game.written()
    assert "Won 0, drew 0, lost 1" in game.written()


def test_a_rush_moves_on_by_itself_counts_a_streak_and_ends_after_three_minutes(launch):
    game = launch()
    game.click("Puzzles", "Rush")
    for _ in range(2):
        first = game.activity.puzzle
        solve_unaided(game)
        game.wait(1)
        assert game.activity.puzzle != first
    assert "2 in a row" in game.written()
    game.wait()
    game.wait(180)
    assert "Time is up" in game.written() and not game.view.takes_a_move
    assert game.app.profile.store.get(Progress).best_rush == 2


def test_help_with_a_daily_puzzle_is_not_forgotten_when_the_date_is_set_back(launch):
    for day in (TODAY, TODAY + timedelta(days=1)):
        game = launch(today=day)
        game.click("Today's puzzle")
        solve(game)
    game = launch()
    game.click("Today's puzzle")
    assert "solved with help" in game.activity.course.to_share
