"""Boards as students of Python write and print them."""

import json
import pprint

import pytest
from hypothesis import given, strategies

from game.records.common import SEVERAL_GAMES, RecordError
from game.records.files import read_text
from tests.records.test_positions import rows_of

BOARD = [[None, "O", "X"], [None, "X", None], [None, None, None]]
MODULE = """\
X = "X"
O = "O"
EMPTY = None
LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
NAMES = [["top", "left", "X"], ["low", "right", "O"]]

def initial_state():
    return [[EMPTY, O, X],  # it's [X, O, X] later
            # [X, X, X],
            [EMPTY, X, EMPTY],
            [EMPTY, EMPTY, EMPTY]]

print(minimax(initial_state()))
"""
LISTS = {
    "print": str(BOARD),
    "a module": MODULE,
    "an assignment": 'board = [\n    [" ", "O", "X"],\n    [" ", "X", " "],\n    [" ", " ", " "],\n]\n',
    "no spaces": "b=[['','o','x'],['','x',''],['','','']]",
    "trailing commas": "[[None, 'O', 'X', ], [None, 'X', None,], [None, None, None, ], ]",
    "imported names": "ttt.winner([[ttt.EMPTY, ttt.O, ttt.X], [ttt.EMPTY, ttt.X, ttt.EMPTY], [None, None, None]])",
    "underscores": "[[_, O, X], [_, X, _], [_, _, _]]",
    "dashes and dots": "[['-', 'O', 'X'], ['.', 'X', '_'], ['-', '-', '-']]",
    "tuples": str(tuple(map(tuple, BOARD))),
    "pprint": pprint.pformat(BOARD, width=30),
    "json": json.dumps(BOARD, indent=2),
    "row by row": ">>> for row in board: print(row)\n" + "\n".join(map(str, BOARD)),
    "the interpreter": ">>> b = [[None, O, X],\n...      [None, X, None],\n...      [None, None, None]]",
    "a notebook": f"In [3]: board\nOut[3]: {BOARD}",
    "numpy printed": "[[None 'O' 'X']\n [None 'X' None]\n [None None None]]",
    "numpy's blanks": "[[' ' 'O' 'X']\n [' ' 'X' ' ']\n [' ' ' ' ' ']]",
    "numpy shown": "array([['', 'O', 'X'],\n       ['', 'X', ''],\n       ['', '', '']], dtype='<U1')",
    "a post": f"Why does my AI lose here?\n```python\n{BOARD}\n```\nThanks!",
    "quoted": "> [[None, O, X],\n> [None, X, None],\n> [None, None, None]]",
    "a word processor": str(BOARD).replace("'O'", "\u2018O\u2019").replace("'X'", "\u201cX\u201d"),
    "numbered cells": "[[1, 'O', 'X'], [4, 'X', 6], [7, 8, 9]]",
}


@pytest.mark.parametrize("how", LISTS)
def test_a_list_of_lists_is_a_board(how):
    record = read_text(LISTS[how])
    assert rows_of(LISTS[how]) == [".OX", ".X.", "..."]
    assert (record.match.position.turn, record.notes) == (1, ())


@given(data=strategies.data(), free=strategies.sampled_from([None, " ", ""]), width=strategies.integers(20, 200))
def test_every_cell_of_a_printed_board_keeps_its_place(data, free, width):
    columns = data.draw(strategies.integers(3, 4))
    row = strategies.lists(strategies.sampled_from([free, "X"]), min_size=columns, max_size=columns)
    board = data.draw(strategies.lists(row, min_size=3, max_size=4))
    expected = ["".join("X" if cell == "X" else "." for cell in row) for row in board]
    assert rows_of(pprint.pformat(board, width=width)) == expected


def test_the_largest_board_fits_on_one_line():
    assert rows_of(str([[None] * 20] * 20).replace("None", "EMPTY")) == ["." * 20] * 20


def test_a_comment_may_say_whose_turn_it_is():
    assert read_text("[[X, O, None], [None, None, None], [None, None, None]]  # O to move").match.position.turn == 1


def test_of_several_boards_the_first_is_read_and_a_note_says_so():
    source = f"before = {BOARD}\nafter = [[O, O, X], [EMPTY, X, EMPTY], [EMPTY, EMPTY, EMPTY]]"
    assert rows_of(source) == [".OX", ".X.", "..."]
    assert read_text(source).notes == (SEVERAL_GAMES,)


@pytest.mark.parametrize(
    "source",
    [
        "[[X,  , O],\n [ , X,  ],\n [O,  ,  ]]",
        "[[X | . | O]\n [. | X | .]\n [O | . | .]]",
        "['X'][' ']['O']\n[' ']['X'][' ']\n['O'][' '][' ']",
    ],
    ids=ascii,
)
def test_a_drawing_in_brackets_is_still_a_drawing(source):
    assert rows_of(source) == ["X.O", ".X.", "O.."]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("[[X, O, X],\n\n [O, None],\n [X, O, X]]", "line 3: this row has 2 cells, but the first has 3"),
        ("[[X, O, X],\n [O, EMTPY, X],\n [X, O, X]]", 'line 2: "EMTPY" is not A, B, C, X, O or an empty cell'),
        ("[['X', '0', ' '], [' ', ' ', ' '], [' ', ' ', ' ']]", 'line 1: "0" is not'),
        ("[['X', '#', ' '], [' ', ' ', ' '], [' ', ' ', ' ']]", 'line 1: "#" is not'),
        ("[[X, O, X],\n [O, X, O],\n [X, O, X],\n O, X, O]]", "line 3: the list must hold only rows"),
        ("[[X, O, X,\n [O, None, O],\n [X, O, X],\n [O, X, O]]", "line 2: the list must hold only rows"),
        ("[[X, O, X], [O, X, O], [EMPTY] * 3]", "line 1: the list must hold only rows"),
        ("[[X, O, X], [O, X, O], [X, O, X], exit()]", "line 1: the list must hold only rows"),
        (str([[None] * 21] * 21), "too large"),
    ],
    ids=lambda value: value[:30],
)
def test_a_slip_in_a_list_is_refused_with_its_line_and_cause(source, cause):
    with pytest.raises(RecordError, match=cause):
        read_text(source)
