import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.cli import main
from tests.helpers import COMMAND, run

pytestmark = pytest.mark.usefixtures("without_numba")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal or signals")
COMMAND_PROMPT, MOVE_PROMPT = "Input command: ", "Enter the coordinates: "


def grid(*rows):
    return "---------\n" + "".join(f"| {' '.join(row)} |\n" for row in rows) + "---------\n"


EMPTY = grid("   ", "   ", "   ")


def test_the_dialogue_to_the_letter():
    typed = b"start user\nstart user hard\n1 1\n2 2\none\n4 1\nexit\n"
    assert run("console", typed=typed) == (
        0,
        f"{COMMAND_PROMPT}Bad parameters!\n{COMMAND_PROMPT}{EMPTY}{MOVE_PROMPT}{grid('X  ', '   ', '   ')}"
        f'Making move level "hard"\n{grid("X  ", " O ", "   ")}'
        f"{MOVE_PROMPT}This cell is occupied! Choose another one!\n"
        f"{MOVE_PROMPT}You should enter numbers!\n"
        f"{MOVE_PROMPT}Coordinates should be from 1 to 3!\n{MOVE_PROMPT}",
        "",
    )


def test_input_as_people_type_it():
    typed = b"\xef\xbb\xbf  START\tUser   USER \r\n1,1\r\n(2, 1)\n 1\t2 \n2  2\n01 +3"
    assert run("console", typed=typed)[1].endswith(f"{grid('XXX', 'OO ', '   ')}X wins\n\n{COMMAND_PROMPT}")


def test_anything_else_gets_a_message_and_keeps_the_game():
    not_numbers = [b"", b"1", b"1 2 3", b"1.5 2", "\u00b2 1".encode(), b"\xff\xfe 1", b"1 \x00", b"9" * 3_000_000]
    off_the_board = [b"9" * 5000 + b" 1", b"0 1", b"-1 2", b"1 1000"]
    output = run("console", typed=b"\n".join([b"start user user", *not_numbers, *off_the_board, b"2 2"]))[1]
    assert output.split(MOVE_PROMPT)[1:-1] == [
        *["You should enter numbers!\n"] * len(not_numbers),
        *["Coordinates should be from 1 to 3!\n"] * len(off_the_board),
        grid("   ", " X ", "   "),
    ]


def test_three_names_start_trio_unless_a_flag_has_set_the_mode():
    typed = b"start user textbook maxn\n5 5\n"
    output = run("console", "--seconds", 0.05, typed=typed)[1]
    assert (
        output == run("console", "--mode", "trio", typed=b"start user user user\n")[1] + output.split(MOVE_PROMPT, 1)[1]
    )
    assert 'Making move level "textbook"' in output
    assert 'Making move level "maxn"' in output
    assert run("console", "--mode", "classic", typed=typed)[1].count("Bad parameters!") == 2


def test_hard_draws_against_itself():
    assert run("console", typed=b"start hard hard\n" * 3)[1].count("Draw\n\n") == 3


def test_a_seed_repeats_a_run_and_without_one_runs_differ():
    typed = b"start easy medium\n" * 10
    assert run("console", "--seed", 5, typed=typed) == run("--seed", 5, "console", typed=typed)
    assert run("console", typed=typed) != run("console", typed=typed)


def test_other_boards_have_numbers_and_their_own_limits():
    typed = b"start user\nstart user user user\n3 1\n1 12\n4 1\n"
    output = run("console", "--size", "3x12", "--line", 4, typed=typed)[1]
    assert "   1  2  3  4  5  6  7  8  9 10 11 12\n1  .  .  .  .  .  .  .  .  .  .  .  B\n" in output
    assert output.endswith(f"Coordinates should be from 1 to 3 and from 1 to 12!\n{MOVE_PROMPT}")
    assert "\x1b" not in output


def test_trio_takes_three_names_and_is_played_to_its_end():
    output = run("console", "--mode", "trio", "--seconds", 0.02, typed=b"start easy easy\nstart easy tricky hard\n")[1]
    assert output.startswith(f"{COMMAND_PROMPT}Bad parameters!")
    assert output.endswith((f" wins\n\n{COMMAND_PROMPT}", f"Draw\n\n{COMMAND_PROMPT}"))


def test_it_needs_no_installed_package():
    command = [sys.executable, "-S", *COMMAND[1:], "console"]
    assert b"Draw" in subprocess.run(command, input=b"start hard hard\n", capture_output=True, check=True).stdout


def test_a_bot_plays_and_is_timed_with_no_installed_package(write):
    path = write("def choose_move(position, seconds):\n    while position.moves: pass\n    return 0, 0")
    command = [sys.executable, "-S", *COMMAND[1:], "console", "--seconds", "0.01"]
    done = subprocess.run(command, input=b"start mine.py easy\n", capture_output=True, cwd=path.parent)
    assert b"O wins" in done.stdout and b"mine.py, line 2: it took too long" in done.stderr


@posix_only
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_gets_colour_unless_it_asks_for_none(no_colour):
    ours, theirs = os.openpty()
    environment = os.environ | {"NO_COLOR": no_colour, "TERM": "xterm"}
    with subprocess.Popen([*COMMAND, "console", "--mode", "trio"], stdin=theirs, stdout=theirs, env=environment):
        os.write(ours, b"start user user user\n5 5\n")
        output = b""
        while output.count(MOVE_PROMPT.encode()) < 2:
            output += os.read(ours, 4096)
        os.write(ours, b"exit\n")
    os.close(ours)
    os.close(theirs)
    assert (b"\x1b[1;33;7mA\x1b[0m" in output) == (not no_colour)


@pytest.mark.parametrize("ending", [pytest.param("interrupt", marks=posix_only), "closed pipe"])
def test_it_ends_without_a_traceback(ending):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "console"], **pipes) as console:
        assert console.stdout.read(len(COMMAND_PROMPT)) == COMMAND_PROMPT.encode()
        if ending == "interrupt":
            console.send_signal(signal.SIGINT)
        else:
            console.stdout.close()
            console.stdin.write(b"start easy easy\n")
            console.stdin.flush()
        assert console.stderr.read() == b""


def test_it_runs_inside_a_checker_whose_streams_can_only_read_and_write(monkeypatch):
    typed, written = ["start user\n", "start user hard\n", "1 1\n", "exit\n"], []
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(readline=lambda: typed.pop(0)))
    monkeypatch.setattr(sys, "stdout", SimpleNamespace(write=written.append, flush=list))
    assert main(["console"]) == 0
    assert "Bad parameters!" in written
    assert "|   O   |" in "".join(written)
