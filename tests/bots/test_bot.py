import json
import random
import runpy
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game import Position
from game.ai import Budget
from game.arena.download.notebooks import script_of
from game.arena.matches import ArenaResult, play_out
from game.bots import bot
from game.bots.bot import Bot
from game.bots.failures import Forfeit
from game.core.match import Match
from game.core.modes import BLITZ, CAPTURE, CLASSIC
from game.core.outcome import Outcome, Reason, Result
from game.players.lineup import players_typed
from game.records import text
from game.records.files import read_file
from tests.helpers import FAILING_BOT, FIRST_CELL_BOT, ROOT, run

START = Position(CLASSIC.rules).play((0, 0))
LINUX_ONLY = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is sure to limit memory and to crash alike")


def move_of(path, position=START, budget=Budget(seconds=30, nodes=50)):  # noqa: B008 (it is frozen)
    with closing(Bot(path)) as player:
        return player(position, budget, random.Random(1)).move


def fault_of(path, **options):
    with pytest.raises(Forfeit) as raised:
        move_of(path, **options)
    return str(raised.value)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("return 1 / 0", "line 3: ZeroDivisionError: division by zero"),
        ("return 0, 0", "line 2: choose_move returned (0, 0), but that cell is occupied"),
        ("return 3, 3", "(3, 3), but that cell is off the 3x3 board. Rows and columns count from 0"),
        ("position[3, 3]", "(3, 3) is off the 3x3 board. Cells are (row, col), counted from 0"),
        ("position[1][1]", "write position[row, col], with two whole numbers in one pair of brackets"),
        ("position[1, 1] = 0", "a position cannot be changed: position.play((row, col)) returns the next one"),
        ("position.turn = 0", "A position cannot be changed: position.play(move) returns the next one"),
        ("position.board", "is_over, legal_moves() and play(move)"),
        ("pass", "line 2: choose_move returned None, but a move is a pair of whole numbers (row, col)"),
        ("input('Your move? ')", "line 3: EOFError: a bot has nobody to answer input()"),
        ("sys.exit(0)", "line 3: it called sys.exit()"),
        ("return position.play((0, 0))", "line 3: IllegalMove: that cell is occupied"),
        ("raise ValueError('\\x1b[2J\\n=1')", "line 3: ValueError: [2J =1"),
        ("return choose_move(position, seconds)", "line 3: RecursionError: maximum recursion depth exceeded"),
        ("return (", "line 3: SyntaxError: '(' was never closed"),
        ("os._exit(1)", "it ended its process"),
        pytest.param("[bytearray(10**8) for _ in range(20)]", "line 3: it ran out of memory", marks=LINUX_ONLY),
        pytest.param("os.abort()", "line 3: aborted", marks=LINUX_ONLY),
    ],
)
def test_a_fault_is_told_with_its_file_line_and_cause(write, line, fault):
    told = fault_of(write(f"import os, sys\ndef choose_move(position, seconds):\n    {line}\n"))
    assert told.startswith("mine.py") and told.endswith(fault)


@pytest.mark.parametrize("loop", ["while True: pass", "sum(range(10**18))"])
def test_an_endless_loop_is_stopped_and_found(write, monkeypatch, loop):
    monkeypatch.setattr(bot, "SPARE_SECONDS", 0.2)
    path = write(f"def choose_move(position, seconds):\n    {loop}\n", "z\u00e9ro.py")
    assert fault_of(path, budget=Budget(0.5)) == "z\u00e9ro.py, line 2: it took too long: a move has 0.5 s"


@LINUX_ONLY
def test_a_loop_in_python_says_where_it_is_without_the_handler_that_can_crash(write, monkeypatch):
    monkeypatch.setattr(bot, "SPARE_SECONDS", 0.05)
    path = write("""
        import faulthandler, signal
        def choose_move(position, seconds):
            assert [faulthandler.unregister(one) for one in (signal.SIGUSR1, signal.SIGUSR2)] == [False, True]
            while position.moves: pass
    """)
    assert fault_of(path, budget=Budget(0.05)) == "mine.py, line 4: it took too long: a move has 0.05 s"


def test_an_endless_sleep_is_stopped_and_found(write, monkeypatch):
    monkeypatch.setattr(bot, "IDLE_SECONDS", 0.2)
    path = write("import time\ndef choose_move(position, seconds):\n    time.sleep(999)")
    assert fault_of(path, budget=Budget(0.1)) == "mine.py, line 3: it took too long, while it slept or waited"


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("x = 1", "mine.py: it defines neither choose_move(position, seconds) nor evaluate(position, me)"),
        ("def evaluate(position): return 1", "mine.py, line 1: it must be evaluate(position, me)"),
        ("def evaluate(position, me): pass", "mine.py, line 1: evaluate returned None, which is not a number"),
        ("def evaluate(p, me): return float('nan')", "mine.py, line 1: evaluate returned nan, which is not a number"),
        ("import helper", "mine.py, in helper.py, line 2: NameError: name 'oops' is not defined"),
    ],
)
def test_a_file_that_is_no_player_says_why(write, source, fault):
    write("pass\noops", "helper.py")
    assert fault_of(write(source)) == fault


def test_a_move_that_would_be_legal_the_other_way_round_says_so(write):
    told = fault_of(write("def choose_move(position, seconds): return 0, 1"), position=START.play((0, 1)))
    assert told.endswith("occupied. The row comes first, and then the column")


def test_an_error_in_a_helper_names_the_call_too(write):
    told = fault_of(write("def share(n):\n    return 1 / n\ndef evaluate(position, me):\n    return share(0)"))
    assert told.startswith("mine.py, line 2, in share(), called from line 4 in evaluate(): ZeroDivisionError")


def test_a_bot_unpickles_its_own_class(write):
    path = write("""
        import pickle
        class Table: cell = 2, 1
        if __name__ == "__main__": open("table", "wb").write(pickle.dumps(Table()))
        def choose_move(position, seconds): return pickle.load(open("table", "rb")).cell
    """)
    subprocess.run([sys.executable, path], cwd=path.parent, check=True)
    assert move_of(path) == (2, 1)


def test_a_bot_spawns_processes_that_get_positions(write):
    path = write("""
        import multiprocessing
        def last(position): return position.legal_moves()[-1]
        def choose_move(position, seconds):
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                return pool.apply(last, [position])
    """)
    assert move_of(path) == (2, 2)


ANALYZE = ("analyze", ROOT / "docs" / "sample.txt", "--bot")


def test_analyze_searches_with_a_bots_evaluation_and_keeps_its_prints_out_of_the_json(write):
    path = write("def evaluate(position, me):\n    print('hm')\n    return 7 + (position[8, 8] == me)")
    found = json.loads(run(*ANALYZE, path, "--json")[1])
    assert (found["evaluation"], found["best_move"], found["tree"]["value"]) == ({"value": 7}, [8, 8], 8)


def test_analyze_shows_pythons_own_traceback(write):
    status, _, errors = run(*ANALYZE, write("def evaluate(position, me):\n    return position.board"))
    assert status == 1 and "line 2, in evaluate\n    return position.board" in errors.replace("\r", "")


def test_analyze_opens_the_debugger_at_a_breakpoint(write):
    path = write("def evaluate(position, me):\n    breakpoint()\n    return 0")
    _, output, errors = run(*ANALYZE, path, typed=b"p me + 4240\nq\ny\n")
    assert "4240" in output and "Traceback" not in errors


@pytest.mark.parametrize("name", ["random.py", "Game", "pygame.py"])
def test_a_starter_never_hides_a_module(tmp_path, name):
    status, _, errors = run("new-bot", name, cwd=tmp_path)
    assert status == 1 and "would hide" in errors and not list(tmp_path.glob("*.py"))


def test_a_match_keeps_its_games_and_tells_a_bots_depth(write, tmp_path):
    flags = ("--mode", "classic", "--players", f"{write('def evaluate(p, me): return 0')},easy", "--nodes", 12)
    for _ in range(2):
        found = json.loads(run("arena", *flags, "--games", 2, "--records", tmp_path / "kept", "--json")[1])
    assert found["players"][0]["depth"] in (1, 2)
    assert [read_file(path).match.labels[0] for path in sorted(Path(found["records"]).iterdir())] == ["mine.py", "easy"]
    assert len(list(tmp_path.glob("kept/*/*.txt"))) == 4


def test_a_huge_evaluation_keeps_its_order_but_never_outbids_a_win(write):
    path = write("def evaluate(position, me): return 10**400 * (position[2, 1] == me) + 10**9")
    near_a_win = START.play((1, 0)).play((2, 2)).play((1, 1)).play((0, 2))
    assert (move_of(path, budget=Budget(nodes=10)), move_of(path, near_a_win)) == ((2, 1), (1, 2))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_may_print_and_import_however_it_was_saved(write, capfd, encoding):
    write("CELL = 1", "helper.py")
    for shadow in ("game.py", "numpy.py"):
        write("raise SystemExit", shadow)
    source = """
        import helper, numpy  # caf\u00e9
        from game import choose_move as built_in
        def choose_move(position, seconds):
            print('{"move": [2, 2]}')
            return numpy.array([helper.CELL, 2])
        if __name__ == "__main__":
            input()
    """
    assert move_of(write(source, encoding=encoding)) == (1, 2)
    assert [text.strip() for text in capfd.readouterr()] == ["", '{"move": [2, 2]}']


def test_what_jupyter_exports_runs_without_jupyter(write):
    path = write("""
        import IPython.display
        from IPython import display as shown
        from IPython.display import HTML, clear_output
        get_ipython().run_line_magic('matplotlib', 'inline')
        get_ipython().system('pip install numpy')
        files = get_ipython().getoutput('ls')
        get_ipython().run_line_magic('time', 'row = 2')
        get_ipython().run_cell_magic('time', '', 'def cell():\\n    return row, 1')
        get_ipython().run_cell_magic('html', '', '<b>Not Python</b>')
        display({"row": row}, HTML("<hr>"))
        clear_output(wait=True)
        def choose_move(position, seconds): return cell()
    """)
    assert move_of(path) == (2, 1)


def test_a_bot_that_imports_colab_is_told_what_to_do(write):
    assert "does not run in Colab" in fault_of(write("from google.colab import drive"))


def test_a_notebook_writes_the_files_that_it_then_reads_but_replaces_none(write):
    cells = ["%%writefile helper.py\nROW = 2", "%%writefile col.txt\n1", "%%writefile -a mine.py\nX = 0"]
    cells += ["import helper\ndef choose_move(position, seconds): return helper.ROW, int(open('col.txt').read())"]
    script = script_of(json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]}).encode())
    path = write(script.decode())
    assert move_of(path) == (2, 1) and path.read_text() == script.decode()


UMLAUTS = "gr\u00f6\u00dfe = 2\ndef choose_move(position, seconds): return gr\u00f6\u00dfe, ord('\u00f6') - 245"


def test_a_file_is_utf_8_however_late_its_first_umlaut_comes(write):
    assert move_of(write(f"# {'plain ' * 50_000}\n{UMLAUTS}")) == (2, 1)


def test_a_file_may_name_another_encoding_as_python_allows(write):
    assert move_of(write(f"# coding: cp1252\n{UMLAUTS}", encoding="cp1252")) == (2, 1)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_file_in_an_encoding_that_it_does_not_name_is_refused(write, encoding):
    assert fault_of(write(UMLAUTS, encoding=encoding)) == "mine.py: Python cannot read its encoding. Save it as UTF-8"


def test_a_new_game_in_the_same_process_forgets_the_variables_of_helpers_too(write):
    write("cells = [(2, 2), (1, 1)]", "helper.py")
    with closing(Bot(write("import helper\ndef choose_move(position, seconds): return helper.cells.pop()"))) as player:
        first = player(START, Budget(30), random.Random()).move
        player.new_game()
        assert player(START, Budget(30), random.Random()).move == first == (1, 1)


def test_variables_last_for_a_game_and_an_edit_counts_from_the_next(write):
    source = "cells = [(1, 1), (2, 2)]\ndef choose_move(position, seconds): return cells.pop({})"
    with closing(Bot(write(source.format(0)))) as player:
        moves = [player(START, Budget(30), random.Random()).move]
        write(source.format(1))
        moves.append(player(START, Budget(30), random.Random()).move)
        player.close()
        assert [*moves, player(START, Budget(30), random.Random()).move] == [(1, 1), (2, 2), (2, 2)]


def test_a_forfeit_ends_a_duel_and_its_record_says_so(write):
    match = play_out(Match(CLASSIC.rules, players_typed(["easy", str(write(FAILING_BOT))])), Budget(30))
    assert match.outcome == Outcome(Result.WIN, 0, Reason.FORFEIT)
    read = text.read(text.write(match)).match
    assert (read.outcome, read.labels) == (match.outcome, ("easy", "mine.py (forfeited)"))
    assert not read.players[1].is_computer


def test_among_three_easy_finishes_the_seat_but_cannot_win_for_it(write):
    players = players_typed(["easy", "easy", str(write(FAILING_BOT))])
    match = Match(BLITZ.rules, players, moves=[(0, 0), (8, 0), (4, 0), (0, 8), (8, 8), (4, 1), (0, 4), (8, 4)])
    match.forfeit("it failed")
    for cell in ((4, 2), (2, 2), (6, 6), (4, 3)):
        match.play(cell)
    assert (match.position.winner, ArenaResult.of(match, range(3))) == (2, ArenaResult(None, 12, {2: "it failed"}))
    assert match.outcome == text.read(text.write(match)).match.outcome == Outcome(Result.DRAW, None, Reason.FORFEIT)


def test_among_three_a_game_goes_on_after_a_forfeit(write):
    players = players_typed(["easy", "easy", str(write(FAILING_BOT))])
    assert play_out(Match(BLITZ.rules, players), Budget(30)).players[2].forfeit.endswith("division by zero")


def test_the_console_credits_nobody_with_a_line_made_in_a_forfeited_seat(write):
    bad = write(FAILING_BOT, "bad.py")
    flags = ("--size", "4x4", "--line", 3, "--seed", 3, "--seconds", 30)
    assert "\nDraw\n" in run("console", *flags, typed=b"start bad.py easy easy\n", cwd=bad.parent)[1]


def test_show_credits_nobody_with_a_line_made_in_a_forfeited_seat(write):
    record = write(
        "Rules: 4x4, 3 in a row, 3 players\nMoves: 1 1, 2 1, 3 1, 1 2, 2 2, 3 2, 1 3\nResult: Draw (forfeit)"
    )
    shown = json.loads(run("show", record, "--json")[1])
    assert (shown["result"], shown["winner"]) == ("draw", None)


def test_the_console_takes_a_file(write):
    good = write(FIRST_CELL_BOT, "My Bot.py")
    write(FAILING_BOT)
    typed = b'start "My Bot.py" mine.py\nstart user lost.py\n'
    _, output, errors = run("console", "--seconds", 30, typed=typed, cwd=good.parent)
    assert 'Making move level "My Bot.py"' in output and "X wins" in output and "Bad parameters!" in output
    assert "mine.py, line 2: ZeroDivisionError" in errors and "lost.py: there is no such file" in errors


def test_the_arena_takes_a_file(write):
    good = write(FIRST_CELL_BOT, "My Bot.py")
    bad = write(FAILING_BOT)
    arena = run("arena", "--mode", "classic", "--players", f"{good},{bad}", "--games", 2, "--json")
    assert [(row["wins"], row["forfeits"]) for row in json.loads(arena[1])["players"]] == [(2, 0), (0, 2)]


def test_the_starter_for_capture_counts_pairs(tmp_path):
    run("new-bot", "mine.py", "--mode", "capture", cwd=tmp_path)
    evaluate = runpy.run_path(str(tmp_path / "mine.py"))["evaluate"]
    ahead = Position.arranged(CAPTURE.rules, {}, turn=0, captured=(1, 0, 0))
    assert evaluate(ahead, 0) > evaluate(Position(CAPTURE.rules), 0) > evaluate(ahead, 1)


def test_a_starter_never_overwrites(write):
    path = write("mine")
    status, _, errors = run("new-bot", path)
    assert (status, path.read_text()) == (1, "mine") and "exists already" in errors
