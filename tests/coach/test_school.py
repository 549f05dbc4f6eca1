from functools import reduce

import pytest

from game.ai import Budget, Tactic, Watch, forced_win, tactics
from game.coach.chatter import voices
from game.coach.hints import hint
from game.coach.occasions import MOODS
from game.coach.puzzles import Grade
from game.coach.school import TaskGoal, lessons
from game.coach.tactics import tactical_advice
from game.core.position import Position
from game.players.lineup import cast
from game.system.folders import assets_folder
from tests.coach import puzzle_checker
from tests.helpers import drawn, in_letters

OPEN, TRIPLE, LEAVE, FREE, GIFT, STOP = (lesson.tasks[0].position for lesson in lessons()[:6])


def proven(position, seat):
    """By the prover, and by the checker that shares none of its code."""
    win = forced_win(position, seat, 2)
    assert (win and win.moves) == puzzle_checker.fastest_win_in(position, seat, 2, selfish=True)
    return win and win.tactic


@pytest.mark.parametrize(
    ("position", "seat", "tactic"),
    [
        (OPEN, 0, None),
        (TRIPLE, 0, Tactic.TRIPLE_THREAT),
        (LEAVE.play((4, 5)), 1, None),
        (LEAVE.play((4, 5)), 2, None),
        (FREE, 0, Tactic.FREE_MOVE),
        (GIFT.play((2, 5)), 1, Tactic.FREE_MOVE),
        (GIFT.play((0, 0)), 1, None),
        (STOP.play((0, 0)), 1, Tactic.TRIPLE_THREAT),
        (STOP.play((5, 5)), 1, None),
    ],
)
def test_the_prover_confirms_what_each_lesson_says(position, seat, tactic):
    assert proven(position, seat) is tactic


def test_school_has_six_lessons_on_trio_and_four_on_capture():
    assert [lesson.tasks[0].position.rules.captures for lesson in lessons()] == [0] * 6 + [5] * 4


def task_of(name, index=0):
    return next(lesson for lesson in lessons() if lesson.name == name).tasks[index]


@pytest.mark.parametrize(
    ("name", "cell", "words"),
    [
        ("open-four", (4, 1), "That is no open four."),
        ("no-gift", (0, 0), "That is no four."),
        ("capture-a-pair", (0, 0), "That takes nothing."),
        ("keep-pairs", (0, 0), "That leaves a pair for B."),
        ("leave-the-block", (1, 6), "That is safe, but you did B's work"),
        ("leave-the-block", (0, 0), "Good, B blocks. But use the move that you gained"),
        ("stop-triple", (0, 0), "That allowed B a triple threat."),
    ],
)
def test_a_wrong_try_is_told_what_it_lacks(name, cell, words):
    task = task_of(name)
    assert in_letters(task.judge(task.position, cell, 2, Watch()).remark).startswith(words)


def test_a_marker_that_is_safe_must_also_make_a_three():
    task = task_of("keep-pairs", 1)
    assert in_letters(task.judge(task.position, (8, 0), 2, Watch()).remark) == "That is safe, but it makes no three."


def test_a_win_is_rewarded_with_the_moral():
    task = task_of("triple-threat")
    position = reduce(Position.play, [(4, 4), (4, 0), (4, 5)], task.position)
    assert task.judge(position, (5, 4), 1, Watch()).remark == task.moral


@pytest.mark.parametrize(
    "task", [task for lesson in lessons() for task in lesson.tasks], ids=lambda task: task.goal.value
)
def test_every_task_has_a_right_move_and_a_wrong_one(task):
    right = task.solution(task.position, 2, Watch())
    wrong = (tactics(task.position).gifts if task.goal is TaskGoal.SAFE else ()) or [(0, 0)]
    assert task.judge(task.position, right, 2, Watch()).grade in (Grade.RIGHT, Grade.SOLVED)
    assert task.judge(task.position, wrong[0], 2, Watch()).grade is Grade.WRONG


@pytest.mark.parametrize("goal", [TaskGoal.OPEN_FOUR, TaskGoal.FOUR, TaskGoal.CAPTURE])
def test_a_move_that_was_missed_is_still_there_to_be_found(goal):
    task = next(task for lesson in lessons() for task in lesson.tasks if task.goal is goal)
    assert task.judge(task.position, (0, 0), 2, Watch()).replies == ()


def test_no_lesson_says_solved_over_the_pupils_defeat():
    endings = set()
    for task in (task for lesson in lessons() for task in lesson.tasks if task.goal is not TaskGoal.WIN):
        cell = task.solution(task.position, 2, Watch())
        found = task.judge(task.position, cell, 2, Watch())
        endings.add((found.headline, reduce(Position.play, (cell, *found.replies), task.position).winner))
    assert endings == {("Solved!", None), ("That is how it loses", 1)}


def test_the_replies_to_an_open_four_block_both_ends():
    assert set(task_of("open-four").judge(OPEN, (4, 2), 2, Watch()).replies) == {(4, 1), (4, 6)}


def test_the_replies_to_a_gift_play_on_to_the_loss():
    replies = task_of("no-gift").judge(GIFT, (2, 5), 2, Watch()).replies
    assert reduce(Position.play, replies, GIFT.play((2, 5))).winner == 1


@pytest.mark.parametrize(
    ("position", "named"),
    [
        (TRIPLE, "You have a triple threat"),
        (LEAVE, "You can leave the block to B"),
        (FREE, "You have a free move!"),
        (GIFT, "A four now gives B a free move."),
        (STOP, "B is one move from a triple threat."),
    ],
)
def test_the_coach_speaks_the_schools_language(position, named):
    assert in_letters(tactical_advice(position).remark.without_cells()).startswith(named)


@pytest.mark.parametrize(
    ("position", "hinted"),
    [
        (TRIPLE, "makes a triple threat"),
        (LEAVE, "leaves it to B to block C"),
        (FREE, "takes the free move"),
        (STOP, "stops B's triple threat in time"),
    ],
)
def test_a_hint_speaks_the_schools_language(position, hinted):
    assert hinted in in_letters(hint(position, Budget(nodes=3000), Watch()).remark)


def test_a_hint_gives_no_free_move_away():
    assert hint(GIFT, Budget(nodes=3000), Watch()).cell not in tactics(GIFT).gifts


def test_a_fork_whose_end_the_block_takes_is_no_free_move():
    position = drawn("B . C . . . .\n. . C . . . B\n. . C . . . .\n. . C . . . B\n. . . . A A A\nA . . . . . B")
    assert tactics(position).free_moves == () and proven(position, 0) is None


def test_everybody_in_the_cast_has_a_voice():
    assert voices().keys() == cast().keys()


def test_every_voice_has_a_short_line_for_every_occasion():
    spoken = [occasion for occasion in MOODS if occasion not in ("spoiler", "spoiled")]
    for voice in voices().values():
        assert list(voice) == ["moods", *spoken, "memories"]
        assert all(0 < len(line) <= 30 for occasion in spoken for line in voice[occasion])


def test_every_mood_has_an_occasion_and_a_face():
    for voice in voices().values():
        for occasion, mood in (MOODS | voice["moods"]).items():
            assert occasion in MOODS
            assert (assets_folder() / f"faces/mood-{mood}.svg").exists()


def test_a_try_that_allows_a_win_is_shown_it():
    replies = task_of("stop-triple").judge(STOP, (0, 0), 2, Watch()).replies
    assert reduce(Position.play, replies, STOP.play((0, 0))).winner == 1
