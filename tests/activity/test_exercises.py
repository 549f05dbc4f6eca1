"""Puzzles, lessons and second tries, with no window."""

import random

import pytest

from game.activity.lesson import LessonExercise
from game.activity.puzzle import PuzzleExercise
from game.activity.second_try import MistakeExercise
from game.activity.view import Clock, Tone
from game.ai import Tactic
from game.coach.puzzles import Puzzle, by_difficulty
from game.coach.school import lessons
from game.coach.verdicts import judge
from game.core.match import Match
from game.core.modes import BLITZ, CLASSIC, TRIO
from game.core.position import position_after
from game.players.lineup import players_labelled
from game.sitting.puzzles import RUSH_SECONDS, Course, Rush, Stream
from game.storage.progress import Progress
from tests.activity.helpers import action, action_names, wait

WIN_AT_ONCE = Puzzle.at(position_after(CLASSIC.rules, [(0, 0), (1, 0), (0, 1), (1, 1)]), 1, Tactic.QUIET)
RIGHT = 0, 2
WRONG = 2, 2


def puzzle(services, cell=None):
    exercise = PuzzleExercise(services, Course(services.profile.store, WIN_AT_ONCE, [WIN_AT_ONCE]))
    if cell:
        exercise.submit(cell)
        wait(exercise, services, seconds=4)
    return exercise


def rush(services):
    exercise = PuzzleExercise(services, Rush(services.profile.store, random.Random(1)))
    exercise.poll(0)
    return exercise


def solved(exercise, services):
    action(exercise, "hint").do()
    wait(exercise, services)
    exercise.submit(exercise.view().marks.hint)
    wait(exercise, services, seconds=6)
    return exercise


def test_a_puzzle_opens_with_its_task_and_the_moves_left(services):
    view = puzzle(services).view()
    assert view.caption.words == "You are X. Get 3 in a row in 1 move."
    assert view.seats[0].status == "1 move left"


def test_a_puzzle_of_blitz_says_so_and_what_wins(services):
    blitz = next(one for one in by_difficulty() if one.rules == BLITZ.rules)
    view = PuzzleExercise(services, Course(services.profile.store, blitz)).view()
    assert view.title == "Blitz, 4 in a row"
    assert view.caption.words.startswith("This is Blitz, where 4 in a row wins. You are")


def test_only_a_newcomer_s_first_puzzle_is_sure_to_be_of_trio(services):
    streams = [Stream(services.profile.store, random.Random(seed)) for seed in range(12)]
    assert {stream.puzzle.rules for stream in streams} == {TRIO.rules}
    assert {stream.following().puzzle.rules for stream in streams} != {TRIO.rules}


def test_no_second_move_is_taken_while_the_first_is_judged(services):
    exercise = puzzle(services)
    exercise.submit(WRONG)
    exercise.submit(RIGHT)
    assert exercise.match.position.moves[-1] == WRONG


def test_a_right_try_is_cheered_and_enter_goes_on(services):
    view = puzzle(services, RIGHT).view()
    assert (view.headline, view.caption.words, view.default_action) == ("Solved!", "That wins.", "next")


def test_a_wrong_try_is_a_warning_and_enter_tries_again(services):
    view = puzzle(services, WRONG).view()
    assert (view.headline, view.caption.tone, view.default_action) == ("Not this time", Tone.WARNING, "retry")


@pytest.mark.parametrize(("cell", "stored"), [(RIGHT, [WIN_AT_ONCE.id]), (WRONG, [])])
def test_only_a_solved_puzzle_is_stored(services, cell, stored):
    puzzle(services, cell)
    assert services.profile.store.get(Progress).puzzles_solved == stored


def test_a_try_is_still_judged_after_a_pause(services):
    exercise = puzzle(services)
    exercise.submit(RIGHT)
    exercise.poll(0)
    exercise.pause()
    wait(exercise, services, seconds=2)
    assert exercise.view().headline == "Solved!"


def test_a_rush_has_neither_help_nor_the_lab(services):
    exercise = rush(services)
    exercise.open_lab()
    assert action_names(exercise) == ["next", "back"] and not services.window.lab.called


def test_a_rush_s_clock_runs_only_while_it_is_in_view(services):
    exercise = rush(services)
    exercise.poll(10)
    exercise.poll(20, is_in_view=False)
    exercise.pause()
    exercise.poll(30)
    assert exercise.view().corner == Clock(lives=3, seconds_left=RUSH_SECONDS - 10)


def test_a_rush_ends_when_its_time_is_up(services):
    exercise = rush(services)
    exercise.poll(RUSH_SECONDS)
    view = exercise.view()
    assert (view.headline, view.takes_a_move, view.default_action) == ("Time is up", False, "next")


def test_a_lesson_counts_as_seen_only_after_its_last_task(services):
    index, lesson = next((index, lesson) for index, lesson in enumerate(lessons()) if len(lesson.tasks) == 2)
    seen = []
    for task_index in range(2):
        solved(LessonExercise(services, index, task_index), services)
        seen.append(services.profile.store.get(Progress).lessons_seen)
    assert seen == [[], [lesson.name]]


def test_a_lesson_leads_to_the_next(services):
    action(LessonExercise(services, 0, len(lessons()[0].tasks) - 1), "next").do()
    assert services.window.begin.call_args.args[0].view().title == lessons()[1].title


def test_the_last_lesson_leads_back(services):
    finish = action(LessonExercise(services, len(lessons()) - 1, len(lessons()[-1].tasks) - 1), "next")
    finish.do()
    assert finish.label == "Finish" and services.window.back.called


def test_a_second_try_names_the_player_s_own_move_number(services):
    game = Match(CLASSIC.rules, players_labelled(["hard", "human"]), moves=[(1, 1), (0, 0), (0, 1), (2, 2)])
    exercise = MistakeExercise(services, game, {3: judge(game.positions[3], (2, 2))})
    assert exercise.view().caption.words.startswith("Your move 2 was played here")


def test_a_second_try_has_the_colours_of_its_game(services):
    game = Match(CLASSIC.rules, players_labelled(["hard", "human"]), moves=[(1, 1), (0, 1)])
    game.rotation = 1
    assert MistakeExercise(services, game, {1: judge(game.positions[1], (0, 1))}).view().match.rotation == 1


def test_a_lesson_says_which_one_it_is(services):
    assert LessonExercise(services, 1).view().seats[0].status == f"Lesson 2 of {len(lessons())}"


def test_second_tries_go_from_one_mistake_to_the_next_and_then_back(services):
    game = Match(CLASSIC.rules, players_labelled(["hard", "human"]), moves=[(1, 1), (0, 1), (0, 0), (1, 0)])
    mistakes = {index: judge(game.positions[index], game.steps[index].cell) for index in (1, 3)}
    action(MistakeExercise(services, game, mistakes), "next").do()
    second = services.window.begin.call_args.args[0]
    assert (second.view().seats[1].status, action(second, "next").label) == ("Mistake 2 of 2", "Finish")


def test_a_puzzle_s_player_has_their_usual_colour(services):
    second = Puzzle.at(position_after(CLASSIC.rules, [(2, 2), (0, 0), (1, 0), (0, 1), (2, 1)]), 1, Tactic.QUIET)
    assert PuzzleExercise(services, Course(services.profile.store, second)).match.rotation == 1
