from functools import reduce

import pytest

from game.ai import Budget, Tactic, Watch, forced_win, tactics
from game.coach.chatter import MOODS, voices
from game.coach.hints import hint
from game.coach.puzzles import Grade
from game.coach.school import TaskGoal, lessons
from game.coach.tactics import tactical_advice
from game.core.lines import winning_cells
from game.core.position import Position
from game.players.lineup import cast
from game.system.folders import assets_folder
from tests.coach import puzzle_checker
from tests.helpers import OPEN_FOUR, drawn, in_letters

OPEN, TRIPLE, LEAVE, FREE, GIFT, STOP = (lesson.tasks[0].position for lesson in lessons()[:6])


def proven(position, seat):
    """By the prover, and by the checker that shares none of its code."""
    win = forced_win(position, seat, 2)
    assert (win and win.moves) == puzzle_checker.fastest_win_in(position, seat, 2, selfish=True)
    return win and win.tactic


def test_the_prover_confirms_what_each_lesson_says():
    assert (proven(OPEN, 0), len(winning_cells(OPEN.play((4, 2)), 0))) == (None, 2)
    assert proven(TRIPLE, 0) is Tactic.TRIPLE_THREAT
    assert [proven(LEAVE.play((4, 5)), seat) for seat in (1, 2)] == [None, None]
    assert proven(FREE, 0) is Tactic.FREE_MOVE
    assert (proven(GIFT.play((2, 5)), 1), proven(GIFT.play((0, 0)), 1)) == (Tactic.FREE_MOVE, None)
    assert (proven(STOP.play((0, 0)), 1), proven(STOP.play((5, 5)), 1)) == (Tactic.TRIPLE_THREAT, None)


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


def test_the_replies_show_what_the_moral_says():
    blocks = lessons()[0].tasks[0].judge(OPEN, (4, 2), 2, Watch()).replies
    assert set(blocks) == {(4, 1), (4, 6)}
    position = GIFT.play((2, 5))
    for cell in lessons()[4].tasks[0].judge(GIFT, (2, 5), 2, Watch()).replies:
        position = position.play(cell)
    assert position.winner == 1


@pytest.mark.parametrize(
    ("position", "named", "hinted"),
    [
        (TRIPLE, "You have a triple threat", "makes a triple threat"),
        (LEAVE, "You can leave the block to B", "leaves it to B to block C"),
        (FREE, "You have a free move!", "takes the free move"),
        (GIFT, "A four now gives B a free move.", ""),
        (STOP, "B is one move from a triple threat.", "stops B's triple threat in time"),
    ],
)
def test_the_coach_speaks_the_schools_language(position, named, hinted):
    assert in_letters(tactical_advice(position).remark.without_cells()).startswith(named)
    advice = hint(position, Budget(nodes=3000), Watch())
    assert hinted in in_letters(advice.remark) and advice.cell not in tactics(position).gifts


def test_a_fork_whose_end_the_block_takes_is_no_free_move():
    position = drawn("B . C . . . .\n. . C . . . B\n. . C . . . .\n. . C . . . B\n. . . . A A A\nA . . . . . B")
    assert tactics(position).free_moves == () and proven(position, 0) is None


def test_a_hint_in_a_lost_position_says_so():
    lost = GIFT.play((2, 5)).play((6, 2)).play((2, 6))
    doomed, open_four = (in_letters(hint(one, Budget(nodes=3000), Watch()).remark) for one in (lost, drawn(OPEN_FOUR)))
    assert doomed.startswith("This game is lost: B has too many threats") and "lost" not in open_four


def test_everybody_in_the_cast_has_a_short_line_for_every_occasion():
    assert voices().keys() == cast().keys()
    for voice in voices().values():
        assert list(voice) == ["moods", *MOODS] and voice["moods"].keys() <= MOODS.keys()
        assert all((assets_folder() / f"faces/mood-{mood}.svg").exists() for mood in (MOODS | voice["moods"]).values())
        assert all(0 < len(line) <= 30 for occasion in MOODS for line in voice[occasion])
