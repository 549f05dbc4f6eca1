import re
import subprocess
from itertools import count

import pytest

from game.cli.brain import Brain
from tests.helpers import COMMAND, run

pytestmark = pytest.mark.usefixtures("without_numba")


def replies(*lines, ending="\r\n"):
    status, output, errors = run("brain", typed=ending.join(["INFO timeout_turn 0", *lines, ""]).encode())
    assert (status, errors) == (0, "")
    return output.splitlines()


def stones(owner, *cells):
    return [f"{x},{y},{owner}" for x, y in cells]


@pytest.mark.parametrize("ending", ["\r\n", "\n", "\r"])
def test_a_short_match(ending):
    about, started, first, taken_back, restarted = replies(
        "ABOUT", "START 15", "INFO folder C:\\x", "TURN 0,0", "TAKEBACK 0,0", "RESTART", "END", "ABOUT", ending=ending
    )
    assert about.startswith('name="Tic-Tac-Trio", version="')
    assert started == taken_back == restarted == "OK"
    assert re.fullmatch(r"\d+,\d+", first)


def test_x_runs_along_the_width():
    theirs, ours = stones(2, (16, 1), (17, 1), (18, 1), (19, 1)), stones(1, (0, 0), (5, 4), (9, 2))
    assert replies("RECTSTART 20,5", "BOARD", *theirs, *ours, "DONE") == ["OK", "15,1"]


def test_a_board_with_uneven_counts_is_played_too():
    assert replies("START 9", "BOARD", *stones(1, (0, 3), (1, 3), (2, 3), (3, 3)), "DONE") == ["OK", "4,3"]


def test_a_bad_command_is_answered_and_play_goes_on():
    answers = replies(
        *("BEGIN", "START 4", "START 21", "START x", "START 9", "TURN 9,0", "TURN 1", "TAKEBACK 1,1", "DANCE"),
        *("BOARD", "1,1,1", "1,1,2", "2,2,2", "DONE", "INFO rule 4", "BEGIN", "INFO rule 0", "BEGIN"),
    )
    kinds = [answer.split()[0] for answer in answers]
    assert kinds == [*["ERROR"] * 4, "OK", *["ERROR"] * 3, "UNKNOWN", "ERROR", "ERROR", "4,4"]


@pytest.mark.parametrize(
    ("info", "most"),
    [
        ("timeout_turn 2000", 1.8),
        ("timeout_turn 0", 0),
        ("time_left 10000", 0.5),
        ("time_left -5", 0),
        ("timeout_match 20000", 1),
    ],
)
def test_it_plans_to_stay_within_every_limit(info, most):
    brain = Brain(iter([]))
    brain.answer("INFO timeout_turn 30000")
    assert brain.seconds_for_move() > 20
    brain.answer(f"INFO {info}")
    assert brain.seconds_for_move() <= most


def test_it_trusts_a_time_left_that_increments_have_raised():
    ticks = count(step=0.5)
    brain = Brain(iter([]), clock=lambda: next(ticks))
    for line in ("INFO max_memory 1", "INFO timeout_turn 0", "INFO timeout_match 1000", "START 9", "BEGIN", "BEGIN"):
        brain.answer(line)
    brain.answer("INFO timeout_turn 5000")
    assert brain.seconds_for_move() < 0
    brain.answer("INFO time_left 20000")
    assert brain.seconds_for_move() == pytest.approx(0.955)


def test_a_swap2_board_and_an_endless_line_are_each_answered_once():
    answers = replies("START 9", "SWAP2BOARD", "1,1", "2,2", "3,3", "DONE", "x" * 20_000_000, "RESTART")
    assert [answer.split()[0] for answer in answers] == ["OK", "UNKNOWN", "UNKNOWN", "OK"]


def test_warming_up_says_what_is_missing():
    status, _, errors = run("brain", "--warm-up")
    assert (status, "numba" in errors) == (1, True)


@pytest.mark.parametrize(("turn", "seconds"), [(300, 0.255), (5000, 4.25), (100, 0.055)])
def test_it_uses_most_of_a_turn_but_keeps_a_reserve(turn, seconds):
    brain = Brain(iter(()))
    brain.answer(f"INFO timeout_turn {turn}")
    assert brain.seconds_for_move() + brain._start_up == pytest.approx(seconds)


def test_end_stops_the_thinking_and_nothing_more_is_written():
    with subprocess.Popen([*COMMAND, "brain"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as brain:
        brain.stdin.write(b"INFO timeout_turn 3000000\nSTART 20\nBOARD\n9,9,1\n10,9,2\n9,11,2\nDONE\n")
        assert brain.stdout.readline().strip() == b"OK"
        brain.stdin.write(b"END\n")
        try:
            assert (brain.wait(60), brain.stdout.read()) == (0, b"")
        finally:
            brain.kill()
