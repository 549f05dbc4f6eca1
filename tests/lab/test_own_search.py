from functools import partial

import pytest

from game import Position
from game.ai import Watch
from game.core.modes import CLASSIC
from game.lab import own_search
from game.lab.own_search import OwnSearch
from game.players.worker import Task

START = Position(CLASSIC.rules)
NEXT = START.play((1, 1))
WON = Position.arranged(START.rules, {(0, col): 0 for col in range(3)}, turn=1)


@pytest.fixture
def tasks(monkeypatch):
    """The tasks that have been started. None runs until a test says so."""
    started = []

    def hold(job):
        started.append(Task(job, urgent=True))
        return started[-1]

    monkeypatch.setattr(own_search, "wait_for", hold)
    return started


def finish(task, result):
    task.result = result
    task.done = True


def test_a_bot_is_asked_again_only_when_the_position_or_the_file_changes(tasks, write):
    search = OwnSearch()
    follow = partial(search.follow, write("one"))
    for position in (START, START, NEXT):
        follow(position)
    write("another")
    follow(NEXT)
    assert [task.cancelled for task in tasks] == [True, True, False]


def test_a_move_is_shown_only_in_its_own_position(tasks, write):
    search = OwnSearch()
    search.follow(write(""), START)
    assert search.is_thinking
    finish(tasks[0], (0, 0))
    assert (search.move_in(START), search.move_in(NEXT), search.is_thinking) == ((0, 0), None, False)


def test_leaving_stops_a_bot_that_thinks_but_keeps_an_answer(tasks, write):
    search = OwnSearch()
    path = write("")
    search.follow(path, START)
    search.stop()
    search.follow(path, START)
    finish(tasks[1], (0, 0))
    search.stop()
    search.follow(path, START)
    assert [task.cancelled for task in tasks] == [True, False] and search.move_in(START) == (0, 0)


@pytest.mark.parametrize(
    ("source", "position", "exists"),
    [
        ("def evaluate(position, me): return 0", START, False),
        (
            "def choose_move(position, seconds): 1 / 0",
            WON,
            True,
        ),
    ],
)
def test_there_is_no_own_move_without_a_search_or_after_the_end(tasks, write, source, position, exists):
    search = OwnSearch()
    search.follow(write(source), position)
    assert (tasks[0].job(Watch()), search.exists) == (None, exists)


def test_a_search_is_shown_while_the_next_is_awaited_and_goes_with_its_file(tasks, write):
    search = OwnSearch()
    search.exists = True
    search.follow(write(""), START)
    assert search.exists
    search.follow(None, START)
    assert not search.exists
