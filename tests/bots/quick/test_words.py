"""What a student reads about a mistake: the file, the line, the cause and a hint."""

import json
import sysconfig
from bdb import BdbQuit
from pathlib import Path

import pytest

from game import Position, Rules
from game.bots import error_hints, host
from game.bots.error_hints import hint_for_error, hint_for_move
from game.bots.source import PACKAGE, BadAnswer
from game.bots.stacks import frames_in, location_of
from game.bots.terms import HOW, NamedTerm, NamedTerms, named_terms

FROM_0 = ". Rows and columns count from 0"
ROW_FIRST = ". The row comes first, and then the column"
FOLDER = Path("class").absolute()
#  . X . .
#  . . . .
#  . . . X
POSITION = Position.arranged(Rules(rows=3, cols=4, line=3, players=2), {(0, 1): 0, (2, 3): 0}, turn=1)


@pytest.mark.parametrize(
    ("answer", "hint"),
    [
        ((2, 3), FROM_0),
        ((3, 7), FROM_0),
        ((7, 4), FROM_0),
        ((0, 1), ROW_FIRST),
        ((3, 1), FROM_0 + ROW_FIRST),
        ((7, 7), ""),
        ((1.5, 1.5), ""),
        (None, ""),
    ],
)
def test_an_illegal_move_gets_the_hints_that_would_explain_it(answer, hint):
    assert hint_for_move(POSITION, answer) == hint


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (AttributeError("property 'turn' of 'Position' object has no setter"), "A position cannot be changed"),
        (AttributeError("'Position' object has no attribute 'board'"), "A position has [row, col]"),
        (FileNotFoundError(), "A path starts from the folder"),
        (ModuleNotFoundError(name="google.colab"), "does not run in Colab"),
    ],
)
def test_a_usual_mistake_gets_its_hint(error, words):
    assert words in hint_for_error(error)


@pytest.mark.parametrize("error", [AttributeError("'list' object"), ModuleNotFoundError(name="pandas"), KeyError()])
def test_any_other_error_gets_no_hint(error):
    assert hint_for_error(error) == ""


def test_the_download_says_which_packages_it_has(monkeypatch):
    monkeypatch.setattr(error_hints, "IS_DOWNLOAD", True)
    assert "only the standard library and numpy" in hint_for_error(ModuleNotFoundError(name="pandas"))


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (SystemExit(0), "it called sys.exit()"),
        (MemoryError(), "it ran out of memory"),
        (ValueError(), "ValueError"),
        (ValueError("x" * 999), "ValueError: " + "x" * 240),
        (SyntaxError("invalid syntax", ("mine.py", 1, 1, "def")), "SyntaxError: invalid syntax"),
        (BadAnswer("it is no bot"), "it is no bot"),
        (KeyError(object()), "KeyError: <object object>"),
        (FileNotFoundError("gone"), "FileNotFoundError: gone. A path starts from the folder that holds your bot"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_an_error_is_told_by_its_cause(error, cause):
    assert host._cause(error, host.Setup(FOLDER / "mine.py", False, None, False)) == cause


def test_an_entrys_error_calls_its_folder_a_dot_and_the_scratch_folder_a_tilde():
    setup = host.Setup(FOLDER / "entry" / "mine.py", False, FOLDER, True)
    assert host._cause(OSError(f"{FOLDER / 'entry'} or {FOLDER}"), setup) == "OSError: . or ~"


def test_a_syntax_error_is_found_at_its_own_line():
    assert host._frames(SyntaxError("invalid syntax", ("mine.py", 7, 1, "def"))) == [("mine.py", 7, "")]


def frame(file, line, function="<module>"):
    return [str(FOLDER / file), line, function]


@pytest.mark.parametrize(
    ("frames", "location"),
    [
        ([], "mine.py"),
        ([frame("mine.py", 3)], "mine.py, line 3"),
        ([frame("mine.py", 0), frame("mine.py", 3)], "mine.py, line 3"),
        ([frame("helper.py", 2), frame("mine.py", 3)], "mine.py, in helper.py, line 2"),
        ([frame("mine.py", 3, "f"), frame("mine.py", 4, "f"), frame("mine.py", 9)], "mine.py, line 3"),
        ([frame("mine.py", 3, "<lambda>"), frame("mine.py", 4, "f")], "mine.py, line 3"),
        ([frame("mine.py", 3, "f"), frame("mine.py", 9, "g")], "mine.py, line 3, in f(), called from line 9 in g()"),
    ],
)
def test_a_failure_is_located_at_the_students_innermost_line(frames, location):
    assert location_of("mine.py", frames) == location


@pytest.mark.parametrize(
    "file",
    [PACKAGE / "a.py", Path(sysconfig.get_path("stdlib"), "a.py"), FOLDER / "site-packages" / "a.py", "<string>"],
    ids=["the game", "Python", "a library", "no file"],
)
def test_a_line_that_the_student_did_not_write_is_passed_over(file):
    assert location_of("mine.py", [[str(file), 1, "f"], frame("mine.py", 3)]) == "mine.py, line 3"


def test_a_name_that_a_dump_has_garbled_is_not_taken_for_another_file():
    dump = f'  File "{FOLDER / "z-xe9ro.py"}", line 2 in choose_move\n'
    assert location_of("z\u00e9ro.py", frames_in(dump)) == "z\u00e9ro.py, line 2"


def terms_of(answer):
    return named_terms(lambda position, me: answer, POSITION)


def test_a_term_has_its_points_and_may_have_cells():
    terms = terms_of({"a": 1, "b": (-2.5, [(2, 3), [0, 0], (2, 3)])}).terms
    assert terms == (NamedTerm("a", 1), NamedTerm("b", -2.5, ((0, 0), (2, 3))))


def test_the_terms_are_those_of_the_player_to_move():
    assert named_terms(lambda position, me: {"seat": me}, POSITION).terms == (NamedTerm("seat", 1),)


def test_terms_travel_as_json_unchanged():
    terms = terms_of({"a": (1, [(0, 0)])})
    assert NamedTerms.from_json(json.loads(json.dumps(terms))) == terms


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ([1], "which is not a dict"),
        (dict.fromkeys(map(str, range(1001)), 0), "the limit is 1,000"),
        ({1: 1}, "which is not a string"),
        ({"a": "1"}, "cannot be added up"),
        ({"a": float("nan")}, "cannot be added up"),
        ({"a": 1e16}, "cannot be added up"),
        ({"a": (1, [], 3)}, "cannot be added up"),
        ({"a": (1, (0, 0))}, "not a list of (row, col)"),
        ({"a": (1, [(3, 0)])}, "which is off the board"),
    ],
)
def test_a_sentence_takes_the_place_of_terms_that_are_no_table(answer, words):
    terms, why_none = terms_of(answer)
    assert not terms and words in why_none


@pytest.mark.parametrize("function", [None, lambda position: {}])
def test_a_bot_without_terms_is_told_how_to_define_them(function):
    assert named_terms(function, POSITION) == NamedTerms(why_none=HOW)


def test_terms_that_fail_are_told_with_the_students_line_and_a_hint():
    def terms(position, me):
        return position.board

    why_none = named_terms(terms, POSITION).why_none
    assert why_none.startswith(f"Your terms failed in line {terms.__code__.co_firstlineno + 1} with AttributeError")
    assert "A position has" in why_none


def test_quitting_the_debugger_inside_terms_ends_the_command():
    def terms(position, me):
        raise BdbQuit

    with pytest.raises(BdbQuit):
        named_terms(terms, POSITION)
