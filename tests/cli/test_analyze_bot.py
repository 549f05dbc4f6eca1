import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game import Position, Rules
from game.ai import Switches
from game.cli import own_move
from game.core.modes import CAPTURE, TRIO
from tests.helpers import ROOT, run

ANALYZE = ("analyze", ROOT / "docs" / "sample.txt", "--bot")
LIKES_THE_CORNER = "def evaluate(position, me): return (position[8, 8] == me) - (position[0, 0] == me)\n"
PLAYS_FIRST_CELL = "def choose_move(position, seconds): return 0, 0\n"
IMPATIENT = """
import sys
from game.cli import main, watchdog
watchdog.LIMITS[sys.argv.pop()] = 0.3
sys.exit(main(sys.argv[1:]))
"""


def impatient(name, path, *flags):
    """The command, with a short limit for the function of that name."""
    command = [sys.executable, "-c", IMPATIENT, *map(str, (*ANALYZE, path, *flags)), name]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, cwd=ROOT, text=True, **pipes)


def test_a_wrong_sign_shows_the_board_both_moves_and_where_to_check(write):
    _, output, _ = run(*ANALYZE, write(LIKES_THE_CORNER + PLAYS_FIRST_CELL), "--depth", 1)
    assert "1 * . . . . . . . .\n" in output and "9 . . . . . . . . +\n" in output
    assert "Your bot plays 1 1 (*)" in output and "Our search plays 9 9 (+)" in output
    assert "your evaluate rates 71 moves above 1 1, and 0 below. Is a sign wrong" in output
    assert "score " in output


def test_no_sign_is_suspected_of_a_move_that_is_not_the_worst():
    looks = {(0, 0): 1, (0, 1): 2, (0, 2): 0}
    move = own_move.OwnMove(Path("mine.py"), (0, 0), 0, "", looks)
    assert own_move._standing(move) == "One move ahead, your evaluate rates 1 move above 1 1, and 1 below."


def compared(rules, ours, looks):
    move = own_move.OwnMove(Path("my bot.py").absolute(), (0, 0), 0, "", looks)
    return "\n".join(own_move.comparison(Position(rules), move, ours, Switches()))


def test_the_same_move_has_one_mark_and_no_suspicion():
    words = compared(TRIO.rules, (0, 0), {(0, 0): 0, (0, 1): 1})
    assert "Our search plays 1 1 (*), by minimax to depth 3, with 3 moves at a node" in words and "sign" not in words


def test_the_suggested_command_is_for_the_positions_game():
    assert 'score "my bot.py" --mode capture\n' in compared(CAPTURE.rules, (1, 1), {})


def test_the_marks_stand_in_their_columns_on_a_wide_board():
    move = own_move.OwnMove(Path("mine.py"), (9, 10), 0, "", {})
    lines = own_move.board(Position(Rules(rows=10, cols=11, line=5, players=3)), move, (9, 0)).splitlines()
    assert lines[10] == "10  +" + "  ." * 9 + "  *"


@pytest.mark.parametrize(
    ("evaluate", "ours", "whose"),
    [
        (LIKES_THE_CORNER, [8, 8], "bot"),
        ("", [3, 3], "game"),
        ("def evaluate(board): return 0\n", [3, 3], "game"),
        ("def evaluate(board, me): return board[0][0]\n", [3, 3], "game"),
    ],
)
def test_the_best_move_is_the_bots_own_and_ours_uses_its_evaluate_if_it_can(write, evaluate, ours, whose):
    found = json.loads(run(*ANALYZE, write(evaluate + PLAYS_FIRST_CELL), "--json")[1])
    assert (found["best_move"], found["our_move"], found["our_evaluation"]) == ([0, 0], ours, whose)
    assert found["tree"]["nodes"] == found["nodes"]


ENDLESS = {
    "loading": "import time\ntime.sleep(999)",
    "evaluate": "def evaluate(position, me):\n    while True: pass",
    "terms": LIKES_THE_CORNER + "def terms(position, me): return {n: 0 for n in iter(int, 1)}",
    "choose_move": "def choose_move(position, seconds):\n    while position.moves: pass",
}


@pytest.mark.parametrize("name", ENDLESS)
def test_an_endless_loop_is_stopped_at_its_line(write, name):
    with impatient(name, write(ENDLESS[name])) as process:
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 1 and "mine.py, line 2" in errors
    assert f"{name} was stopped here after 0.3 s" in errors and "--seconds" in errors


def test_a_loop_in_c_code_is_stopped_too(write):
    with impatient("choose_move", write("def choose_move(position, seconds):\n    sum(range(10**18))")) as process:
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 1 and 'mine.py", line 2 in choose_move' in errors


def test_seconds_give_a_slow_search_more_time_and_ours_none(write):
    path = write("""
        import time
        def choose_move(position, seconds):
            time.sleep(0.6)
            return 0, int(seconds == 1000)
    """)
    with impatient("choose_move", path, "--seconds", 1000, "--json") as process:
        output, _ = process.communicate(timeout=60)
    assert json.loads(output)["best_move"] == [0, 1]


def test_a_breakpoint_may_outlast_the_limit(write):
    path = write("def choose_move(position, seconds):\n    breakpoint()\n    return 0, 0")
    with impatient("choose_move", path) as process:
        output, _ = process.communicate("!import time; time.sleep(0.8)\nc\n", timeout=60)
    assert "Your bot plays 1 1" in output


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_names_the_line_even_of_a_loop_that_catches_everything(write):
    path = write("""
        import time
        def choose_move(position, seconds):
            while True:
                try: print("go", flush=True); time.sleep(999)
                except BaseException: pass
    """)
    with impatient("terms", path) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 130 and "mine.py, line 4: Ctrl+C stopped choose_move here" in errors


def test_sys_exit_is_named_with_its_line(write):
    status, _, errors = run(*ANALYZE, write("import sys\ndef choose_move(position, seconds): sys.exit()"))
    assert status == 1 and "mine.py, line 2: it called sys.exit()" in errors


@pytest.mark.parametrize("name", ["homework.ipynb", "homework.zip"])
def test_a_notebook_or_a_zip_is_refused_with_what_to_do(write, name):
    status, _, errors = run("analyze", ROOT / "docs" / "sample.txt", "--bot", write("{}", name))
    assert status == 2 and "save your code as a .py file" in errors
