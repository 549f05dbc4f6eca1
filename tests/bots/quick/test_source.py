"""What a bot's file may define and return. The file runs in the tests' own process here, which is quick."""

import builtins
import random
import sys
from decimal import Decimal
from types import ModuleType

import numpy
import pytest

from game import Position
from game.ai import Budget
from game.bots import source
from game.bots.source import BadAnswer, BotFile
from game.bots.starters import starter_for
from game.core.modes import CAPTURE, CLASSIC
from tests.helpers import FIRST_CELL_BOT

START = Position(CLASSIC.rules)
FLAT_BOT = "def evaluate(position, me): return 0\n"


@pytest.fixture
def load(write, monkeypatch, tmp_path):
    """Loads some code as a bot's file. What that does to this process is undone afterwards."""
    for name in ("__main__", "__mp_main__", "__bot__"):
        monkeypatch.setitem(sys.modules, name, sys.modules.get(name))
    for name in ("display", "get_ipython"):
        monkeypatch.setitem(vars(builtins), name, None)
        del vars(builtins)[name]
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", sys.dont_write_bytecode)
    monkeypatch.chdir(tmp_path)

    def load(code, seed=0, top=None):
        file = BotFile(write(code), top)
        file.load(seed)
        return file

    yield load
    for folder in (tmp_path, tmp_path / "class"):
        source._forget_modules_in(folder)


def move_of(file, seed=0):
    return file.decide(START, Budget(seconds=7, depth=1), seed).move


def value_of(load, expression):
    return load(f"import decimal\ndef evaluate(position, me): return {expression}").evaluation(START, 0)


def test_a_file_with_both_functions_does_its_own_searching(load):
    assert move_of(load(f"{FLAT_BOT}def choose_move(position, seconds): return 2, 1")) == (2, 1)


@pytest.mark.parametrize(("code", "searches"), [(FIRST_CELL_BOT, True), (FLAT_BOT, False)])
def test_loading_tells_whether_a_file_searches_itself_or_has_an_evaluation(load, code, searches):
    file = load(code)
    assert (file.load(0), file.has_evaluation) == (searches, not searches)


def test_the_games_own_choose_move_does_not_play_for_a_file_that_imports_it(load):
    assert move_of(load("from game import choose_move\ndef evaluate(p, me): return p[2, 1] == me")) == (2, 1)


def test_choose_move_is_told_its_seconds(load):
    assert move_of(load("def choose_move(position, seconds): return 0, seconds - 5")) == (0, 2)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("evaluate = 3", "it defines neither"),
        ("def choose_move(position): pass", "it must be choose_move"),
        ("def evaluate(position): pass", "it must be evaluate"),
    ],
)
def test_a_file_without_a_usable_function_does_not_load(load, code, cause):
    with pytest.raises(BadAnswer, match=cause):
        load(code)


def test_a_file_that_only_chooses_moves_has_no_evaluation_to_show(load):
    with pytest.raises(BadAnswer, match="it does not define evaluate"):
        load(FIRST_CELL_BOT).evaluation(START, 0)


def test_a_file_that_is_too_large_is_refused_rather_than_cut_short(load, monkeypatch):
    monkeypatch.setattr(source, "LARGEST_FILE", len(FLAT_BOT) + 5)
    with pytest.raises(BadAnswer, match="too large"):
        load(FLAT_BOT + "#" * 9)


def test_a_bad_answer_points_at_the_first_line_of_its_function(load):
    with pytest.raises(BadAnswer) as raised:
        move_of(load("pass\ndef choose_move(position, seconds): return 3, 3"))
    assert (raised.value.filename[-7:], raised.value.lineno) == ("mine.py", 2)


def test_an_illegal_move_is_told_with_its_hint(load):
    with pytest.raises(BadAnswer, match=r"returned \(3, 3\), but that cell is off the 3x3 board\. Rows and columns"):
        move_of(load("def choose_move(position, seconds): return 3, 3"))


@pytest.mark.parametrize("expression", ["None", "'1'", "float('nan')"])
def test_a_value_must_be_a_number(load, expression):
    with pytest.raises(BadAnswer, match="which is not a number"):
        value_of(load, expression)


@pytest.mark.parametrize("value", [0, -3, 2.5, 90_000, -90_000, Decimal("1.5")])
def test_a_value_up_to_90_000_counts_as_it_is(load, value):
    assert value_of(load, repr(value).replace("Decimal", "decimal.Decimal")) == value


def test_values_beyond_90_000_are_scaled_down_in_the_same_order(load):
    values = [value_of(load, expression) for expression in ("90_000", "90_001", "10**9", "10**300", "float('inf')")]
    assert values == sorted(set(values)) and values[1] < 90_001 and values[-1] < 100_000


@pytest.mark.parametrize(("expression", "value"), [("0.1234567894", 0.123456789), ("12345.678901234", 12345.6789012)])
def test_only_9_decimals_and_12_digits_of_a_value_count(load, expression, value):
    assert value_of(load, expression) == value


@pytest.mark.parametrize(
    ("one", "other"), [("0.1 + 0.2", "0.3"), ("0.1 + 0.2 - 0.3", "0"), ("-(0.1 + 0.2) * 1e9", "-3e8")]
)
def test_values_that_differ_only_in_how_they_were_added_are_equal(load, one, other):
    assert value_of(load, one) == value_of(load, other)


@pytest.mark.parametrize(("more", "less"), [("1e-8", "0"), ("10**9 + 1", "10**9"), ("float('inf')", "1e300")])
def test_a_value_that_is_really_higher_stays_so(load, more, less):
    assert value_of(load, more) > value_of(load, less)


def test_terms_are_never_asked_for_to_choose_a_move(load, tmp_path):
    move_of(load(f"{FLAT_BOT}def terms(position, me): open('asked', 'w').close()"))
    assert not (tmp_path / "asked").exists()


@pytest.mark.parametrize("library", [random, numpy.random], ids=["random", "numpy"])
def test_a_bots_random_numbers_follow_the_games_seed(load, library):
    file = load(f"import {library.__name__} as r\ndef choose_move(p, seconds): return divmod(int(9 * r.random()), 3)")
    moves = [move_of(file, seed) for seed in range(9)]
    assert moves == [move_of(file, seed) for seed in range(9)] and len(set(moves)) > 1


def test_the_random_numbers_drawn_while_loading_follow_the_seed_too(load):
    code = "import random\nTASTE = random.random()\ndef evaluate(position, me): return TASTE"
    first, other, again = (load(code, seed).evaluation(START, 0) for seed in (1, 2, 1))
    assert first == again != other


def test_loading_again_forgets_the_variables_of_a_helper(load, write):
    write("cells = [(2, 2), (1, 1)]", "helper.py")
    code = "import helper\ndef choose_move(position, seconds): return helper.cells.pop()"
    assert move_of(load(code)) == move_of(load(code)) == (1, 1)


def test_loading_never_forgets_the_game_that_lies_beside_a_bot(load, monkeypatch, tmp_path):
    module = ModuleType("game.beside")
    module.__file__ = str(tmp_path / "class" / "game" / "beside.py")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    load(FLAT_BOT)
    assert module.__name__ in sys.modules


def test_an_entry_imports_from_the_top_of_its_files(load, tmp_path):
    (tmp_path / "upper.py").write_text("CELL = 2, 1")
    assert move_of(load("import upper\ndef choose_move(position, seconds): return upper.CELL", top=tmp_path)) == (2, 1)


def test_what_a_file_keeps_for_being_run_as_a_script_does_not_run(load):
    assert move_of(load(f"{FIRST_CELL_BOT}if __name__ == '__main__': 1 / 0")) == (0, 0)


def test_code_that_is_indented_with_no_break_spaces_runs(load):
    assert move_of(load("def choose_move(position, seconds):\n\u00a0\u00a0return 2, 1")) == (2, 1)


@pytest.mark.parametrize(
    ("call", "runs"),
    [
        ("run_line_magic('time', 'row = 2')", True),
        ("run_line_magic('timeit', 'row = 2')", False),
        ("run_cell_magic('time', '', 'row = 2')", True),
        ("run_cell_magic('bash', 'a.py', 'row = 2')", False),
        ("run_cell_magic('writefile', 'a.py', 'row = 2')", True),
        ("run_cell_magic('writefile', 'a.txt', 'row = 2')", False),
    ],
)
def test_of_a_notebooks_magics_only_those_that_wrap_python_run(load, call, runs):
    file = load(f"row = 0\nget_ipython().{call}\ndef choose_move(position, seconds): return row, 0")
    assert move_of(file) == ((2, 0) if runs else (0, 0))


def test_a_notebook_writes_a_file_only_where_there_is_none(load, tmp_path):
    for words in ("first", "second"):
        load(f"get_ipython().run_cell_magic('writefile', 'a.txt', {words!r})\n{FLAT_BOT}")
    assert (tmp_path / "a.txt").read_text() == "first"


@pytest.mark.parametrize(("is_installed", "is_stood_in"), [(False, True), (True, False)])
def test_ipython_is_stood_in_for_only_where_it_is_missing(load, monkeypatch, is_installed, is_stood_in):
    for name in ("IPython", "IPython.display"):
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.setattr("game.bots.jupyter.find_spec", lambda _name: is_installed)
    load(f"# IPython\n{FLAT_BOT}")
    assert bool(sys.modules["IPython.display"]) == is_stood_in


def test_capture_has_a_starter_of_its_own():
    assert ["position.captured" in starter_for(mode.rules) for mode in (CLASSIC, CAPTURE)] == [False, True]
