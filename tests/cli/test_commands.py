import json
import os
import signal
import subprocess
import sys

import pytest

from game import __version__
from tests.helpers import COMMAND, ROOT, TRIPLE_THREAT, run

GAME = "Rules: classic\nX: Ann\nMoves: 1 1, 2 1, 1 2, 2 2, 1 3\n"


@pytest.fixture
def game_file(tmp_path):
    (tmp_path / "game.txt").write_text(GAME)
    return tmp_path / "game.txt"


def refusal(*arguments, **options):
    status, output, errors = run(*arguments, **options)
    assert status != 0
    assert output == ""
    assert len(errors.splitlines()) == 1
    return errors


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--mode chess", "trio, capture, blitz, classic, gomoku, custom"),
        ("--players human,genius", "human, easy, medium, tricky, hard"),
        ("--mode trio --players human,hard", "takes 3 names"),
        ("--seconds nan", "above 0"),
        ("--seed x", "whole number"),
        ("--size 2x30", "from 3 to 20"),
        ("--size 4x4 --line 6", "does not fit"),
        ("arena", "--players"),
        ("show missing.txt", "missing.txt: no such file"),
        ("open missing.txt", "missing.txt: no such file"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_the_valid_ones(arguments, named):
    assert named in refusal(*arguments.split())


def test_version():
    assert run("--version")[1] == f"tic-tac-trio {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_a_clear_refusal():
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    assert "no display" in refusal(env={name: value for name, value in os.environ.items() if name not in hidden})


@pytest.mark.parametrize("source", ["", "raise ModuleNotFoundError(name='pygame')"])
def test_the_wrong_pygame_or_none_gets_the_fix(tmp_path, source):
    (tmp_path / "pygame.py").write_text(source)
    assert "pip install pygame-ce" in refusal(env=os.environ | {"PYTHONPATH": str(tmp_path)})


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_verbose_tells_a_whole_game_and_ctrl_c_is_quiet(without_numba):
    command = [*COMMAND, "--players", "hard,hard", "--verbose"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as window:
        lines = [window.stderr.readline() for _ in range(10)]
        os.killpg(window.pid, signal.SIGINT)
        assert window.stderr.read() == ""
    assert [line[0] for line in lines[:9]] == list("XOXOXOXOX")
    assert lines[9] == "Draw\n"


def test_show_prints_the_board_and_the_result(game_file):
    assert run("show", game_file)[1].endswith("X: Ann\n  1 2 3\n1 X X X\n2 O O .\n3 . . .\nX wins\n")
    assert json.loads(run("show", game_file, "--json")[1]) == {
        "rules": {"rows": 3, "cols": 3, "line": 3, "players": 2},
        "moves": [[0, 0], [1, 0], [0, 1], [1, 1], [0, 2]],
        "result": "win",
        "winner": 0,
    }


@pytest.mark.parametrize("name", ["out.psq", "out.SGF", "out.txt"])
def test_convert_goes_by_the_extension(game_file, name):
    assert run("convert", game_file, game_file.with_name(name))[0] == 0
    assert run("show", game_file.with_name(name)) == run("show", game_file)


def test_convert_refuses_and_leaves_the_old_file_alone(game_file):
    assert ".txt, .psq, .sgf" in refusal("convert", game_file, game_file.with_suffix(".doc"))
    assert "same file" in refusal("convert", game_file, game_file)
    game_file.with_suffix(".sgf").write_text("precious")
    game_file.write_text(TRIPLE_THREAT)
    assert "two-player" in refusal("convert", game_file, game_file.with_suffix(".sgf"), "--force")
    assert game_file.with_suffix(".sgf").read_text() == "precious"


@pytest.mark.parametrize("command", ["convert game.txt out.txt", "analyze game.txt --depth 1 --tree out.txt"])
def test_a_file_is_replaced_only_by_force(game_file, command):
    game_file.write_text(TRIPLE_THREAT)
    (output := game_file.with_name("out.txt")).write_text("precious")
    assert "out.txt exists already. Add --force" in refusal(*command.split(), cwd=game_file.parent)
    assert output.read_text() == "precious"
    assert run(*command.split(), "--force", cwd=game_file.parent)[0] == 0 and output.read_text() != "precious"


def test_analyze_finds_a_forced_win_and_refuses_a_finished_game(game_file):
    assert "over" in refusal("analyze", game_file)
    game_file.write_text(TRIPLE_THREAT)
    assert json.loads(run("analyze", game_file, "--depth", 6, "--json")[1])["best_move"] == [4, 4]
    assert "5 5    proven win in 2" in run("analyze", game_file, "--depth", 6)[1]


def test_analyze_writes_the_tree_with_its_cut_offs(game_file):
    game_file.write_text("...\n.X.\n...")
    assert (
        "1 2    proven loss in 3\n"
        in run("analyze", game_file, "--depth", 8, "--tree", game_file.with_suffix(".dot"))[1]
    )
    tree = game_file.with_suffix(".dot").read_text()
    assert 'n0 [shape=box, label="O (max)\\nproven draw"]' in tree
    assert "cut-off" in tree


posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, modes, devices or signals")


@posix_only
@pytest.mark.parametrize("command", ["convert {} {} --force", "analyze {} --tree {} --force"])
def test_no_command_writes_over_its_input(game_file, command):
    game_file.write_text(TRIPLE_THREAT)
    game_file.with_name("soft.txt").symlink_to(game_file)
    os.link(game_file, game_file.with_name("hard.txt"))
    for name in ("game.txt", "soft.txt", "hard.txt"):
        assert "same file" in refusal(*command.format("game.txt", name).split(), cwd=game_file.parent)
    assert game_file.read_text() == TRIPLE_THREAT


@posix_only
def test_convert_writes_through_a_link_and_keeps_the_mode(game_file):
    real, link = game_file.with_name("real.sgf"), game_file.with_name("link.sgf")
    real.touch(0o600)
    link.symlink_to(real)
    run("convert", game_file, link, "--force")
    assert (link.is_symlink(), real.read_text()[:2], real.stat().st_mode & 0o777) == (True, "(;", 0o600)


@pytest.mark.skipif(not os.path.exists("/dev/full") or os.name != "posix", reason="needs a full device")
@pytest.mark.parametrize("command", ["show game.txt", "--help", "console"])
def test_output_to_a_full_device_gets_one_line(game_file, command):
    with open("/dev/full", "w") as full:
        options = {"stdout": full, "stderr": subprocess.PIPE, "input": b"", "cwd": game_file.parent}
        done = subprocess.run([*COMMAND, *command.split()], env=os.environ | {"PYTHONUNBUFFERED": ""}, **options)
    assert (done.returncode, done.stderr) == (1, b"tic-tac-trio: the output: No space left on device\n")


@pytest.mark.parametrize("command", ["show {}", "convert game.txt {}", "analyze game.txt --depth 1 --tree {}"])
def test_a_file_name_that_is_too_long_gets_one_line(game_file, command):
    game_file.write_text(TRIPLE_THREAT)
    status, _, errors = run(*command.format("x" * 256 + ".txt").split(), cwd=game_file.parent)
    assert (status, errors.splitlines()[-1][:17]) == (1, "tic-tac-trio: xxx")


def test_with_nothing_installed_the_message_names_the_requirements():
    done = subprocess.run(
        [sys.executable, "-S", COMMAND[1]], capture_output=True, text=True, env=os.environ | {"PYTHONPATH": ""}
    )
    assert "requirements.txt" in done.stderr


@pytest.mark.parametrize("depth", [1, 2, 4, 5])
def test_analyze_searches_every_depth_as_asked(depth):
    found = json.loads(run("analyze", ROOT / "docs" / "sample.txt", "--depth", depth, "--seconds", 99, "--json")[1])
    assert found["depths"][-1]["depth"] == depth


@posix_only
def test_a_long_analysis_shows_progress_on_a_terminal_and_ctrl_c_prints_the_deepest_result():
    import pty
    import termios

    near, far = pty.openpty()
    if hasattr(termios, "tcsetwinsize"):
        termios.tcsetwinsize(far, (24, 80))
    command = [*COMMAND, "analyze", ROOT / "docs" / "sample.txt", "--depth", "60", "--seconds", "60", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=far) as analysis:
        os.close(far)
        shown = b""
        while b"\rDepth" not in shown:
            shown += os.read(near, 1000)
        analysis.send_signal(signal.SIGINT)
        assert 3 <= json.loads(analysis.stdout.read())["depths"][-1]["depth"] < 60
    os.close(near)


def test_the_ladder_plays_both_doors_of_each_step_and_each_boss():
    status, output, _ = run("arena", "--ladder", "--games", "1", "--nodes", "10", "--json")
    titles = [stage["title"] for stage in json.loads(output)["stages"]]
    assert (status, titles) == (0, (["The left door", "The right door"] * 2 + ["The boss"]) * 3)
