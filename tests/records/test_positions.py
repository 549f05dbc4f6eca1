"""Positions and games as people bring them."""

import json
import re
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, strategies

from game import Position, Rules
from game.core.match import Match
from game.core.modes import GOMOKU
from game.core.outcome import Outcome, Reason
from game.core.position import markers_of
from game.core.rules import all_cells
from game.players.lineup import players_labelled
from game.records import move_string, psq, sgf, text
from game.records.claims import outcome_words
from game.records.common import RecordError
from game.records.files import LARGEST_FILE, read_bytes, read_text
from tests.helpers import ROOT, run

DRAWINGS = {  # of X.. / X.O / .O.
    "bars and rules": "X |   |  \n---------\nX |   | O\n---------\n  | O |  ",
    "trailing blanks lost": "X |   |\n--+---+--\nX |   | O\n--+---+--\n  | O |",
    "tight": "X| | \n-+-+-\nX| |O\n-+-+-\n |O| ",
    "tight rules with bars": "X| | \n-|-|-\nX| |O\n-|-|-\n |O| ",
    "padded": " X |   |   \n---|---|---\n X |   | O \n---|---|---\n   | O |   ",
    "framed": "+---+---+---+\n| X |   |   |\n+---+---+---+\n| X |   | O |\n+---+---+---+\n|   | O |   |\n+---+---+---+",
    "indented frame": "    |X| | |\n    |X| |O|\n    | |O| |",
    "underscores": "_X_|___|___\n_X_|___|_O_\n   | O |",
    "underscore cells": "X|_|_\nX|_|O\n_|O|_",
    "tall": "   |   |\n X |   |\n___|___|___\n   |   |\n X |   | O\n___|___|___\n   |   |\n   | O |\n   |   |",
    "box characters": "\u250c\u2500\u252c\u2500\u252c\u2500\u2510\n\u2502X\u2502 \u2502 \u2502\n"
    "\u2502X\u2502 \u2502O\u2502\n\u2502 \u2502O\u2502 \u2502\n\u2514\u2500\u2534\u2500\u2534\u2500\u2518",
    "brackets": "[X][ ][ ]\n[X][ ][O]\n[ ][O][ ]",
    "python": "[['X', ' ', ' '],\n ['X', ' ', 'O'],\n [' ', 'O', ' ']]",
    "spreadsheet": "X,,\nX,,O\n,O,",
    "padded spreadsheet": ",,,,\nX,.,.,,\nX,.,O,,\n,,,,\n.,O,.,,",
    "dots and blanks": "X| |.\nX| |O\n |O|.",
    "tabs": "X\t\t\nX\t\tO\n\tO\t",
    "markdown": "| | a | b | c |\n|---|---|---|---|\n| 1 | X | | |\n| 2 | X | | O |\n| 3 | | O | |",
    "letters above": "  A B C\n1 X . .\n2 X . O\n3 . O .",
    "letters beside": "  1 2 3\nA X . .\nB X . O\nC . O .",
    "letters below": "3 x . .\n2 x . o\n1 . o .\n  a b c",
    "labels all round": "  a b c\n3 X . . 3\n2 X . O 2\n1 . O . 1\n  a b c",
    "labels on the right": "X . . 1\nX . O 2\n. O . 3",
    "labels and bars": "    1   2   3\n1 | X |   |   |\n2 | X |   | O |\n3 |   | O |   |",
    "labels and inner bars": "   A   B   C\n1  X |   |\n  ---+---+---\n2  X |   | O\n  ---+---+---\n3    | O |",
    "labels and blanks": "  0 1 2\n0 X\n1 X   O\n2   O",
    "a caption": "Can anybody help? Box 1, it's a draw, no?\n\nX . .\nX . O\n. O .\nThanks!",
    "quoted": "```\n> X . .\n> X . O\n> . O .\n```",
    "dashes": "X--\nX-O\n-O-",
}


def rows_of(source):
    return [row.split(maxsplit=1)[1].replace(" ", "") for row in str(read_text(source).match.position).split("\n")[1:]]


@pytest.mark.parametrize("how", DRAWINGS)
def test_a_board_as_it_is_drawn_in_a_post(how):
    assert rows_of(DRAWINGS[how]) == ["X..", "X.O", ".O."]


@pytest.mark.parametrize(
    ("source", "rows"),
    [
        ("|X|O|X| |\n|O|X|O| |\n|X|O|X| |\n| | | | |", "XOX. OXO. XOX. ...."),
        ("X|O|X|\nO|X|O|\nX|O|X|\n | | |", "XOX. OXO. XOX. ...."),
        ("  | X |\n---------\n  |   |\n---------\n  | O |", ".X. ... .O."),
        ("_|_|_\n_|X|_\n_|_|_", "... .X. ..."),
        ("___|___|___\n___|_X_|___\n   |   |", "... .X. ..."),
        ("X\t\t\n\t\t\n\t\tO\n", "X.. ... ..O"),
        ("- - -\n- X -\n- - -", "... .X. ..."),
        ("A B C\n. . .\n. . .", "ABC ... ..."),
        ("A . .\nB . .\nC . .", "A.. B.. C.."),
        ("  A B C\n1 A . .\n2 . B .\n3 . . .", "A.. .B. ..."),
        ("  A B C D\nA A . . .\nB . B . .\nC . . . .\nD . . . .", "A... .B.. .... ...."),
    ],
)
def test_neither_an_empty_edge_nor_a_row_that_looks_like_labels_is_lost(source, rows):
    assert rows_of(source) == rows.split()


@pytest.mark.parametrize(
    ("source", "turn", "is_assumed"),
    [
        ("O . .\n. X .\n. . O", 0, False),
        ("X . .\n. . .\n. . .", 1, False),
        ("X . .\n. O .\n. . .", 0, True),
        *(
            (f"{line}\nX . .\n. O .\n. . .", 1, False)
            for line in ("O to move", "White to play and win", "O's turn", "Turn: o")
        ),
        ("X X .\nX . .\n. . .\nX to move", 0, False),
        ("A A . A\nA . . .\n. B B .", 2, True),
        ("(;SZ[15]AB[hh]AW[ih]PL[W])", 1, False),
        ("(;SZ[15]AB[hh][hi][hj]PL[B])", 0, False),
        ("(;SZ[15]AB[hh][hi][hj])", 1, True),
        ("(;SZ[15];W[hh])", 0, False),
    ],
)
def test_the_turn_is_as_stated_or_else_the_assumption_is(source, turn, is_assumed):
    record = read_text(source)
    assert (record.match.position.turn, "taken to be" in " ".join(record.notes)) == (turn, is_assumed)


@pytest.mark.parametrize(
    "source",
    [
        "h8i9i7",
        "H8 I9 I7\n",
        "h8,i9, i7",
        "h8_i9_i7",
        "1. h8 i9\n2. i7",
        "Is this won?\nh8i9i7",
        "Rules: gomoku\nMoves: h8 i9i7",
    ],
)
def test_a_string_of_moves(source):
    match = read_text(source).match
    assert (match.rules, match.position.moves) == (GOMOKU.rules, ((7, 7), (6, 8), (8, 8)))
    assert move_string.write(match) == "h8i9i7\n"


def test_a_string_of_moves_on_another_board_states_its_rules():
    match = read_text("Rules: 20x20, 5 in a row, 2 players\nMoves: 1 20").match
    assert read_text(move_string.write(match)).match.position.moves == ((0, 19),)


@given(data=strategies.data())
def test_any_arrangement_is_written_and_read_back(data):
    rules = Rules(rows=5, cols=6, line=6, players=data.draw(strategies.integers(2, 3)))
    seats = strategies.integers(0, rules.players - 1)
    markers = data.draw(strategies.dictionaries(strategies.sampled_from(all_cells(rules)), seats, max_size=10))
    match = Match(
        rules, players_labelled([""] * rules.players), start=Position.arranged(rules, markers, data.draw(seats))
    )
    for cell in match.position.legal_moves()[: data.draw(strategies.integers(0, 1))]:
        match.play(cell)
    for module in [text, *([sgf, *([psq] if not markers else [])] if rules.players == 2 else [])]:
        again = read_text(module.write(match)).match
        assert (again.position, again.position.moves[again.setup :]) == (match.position, match.position.moves)


def test_a_record_of_version_2_opens_whole():
    record = (ROOT / "tests" / "records" / "version-2.txt").read_text()
    match = read_text(record).match
    assert (markers_of(match.start), match.start.turn) == ({(7, 7): 0, (7, 8): 0, (8, 8): 1}, 0)
    assert (match.variant, match.outcome, text.write(match)) == ("renju", Outcome.of(1, Reason.TIME), record)


OVERLINE = ";B[ch];W[cc];B[dh];W[dc];B[eh];W[ec];B[gh];W[mm];B[hh];W[fc];B[fh]"


@pytest.mark.parametrize("module", [text, psq, sgf])
@pytest.mark.parametrize(
    ("source", "noted", "outcome"),
    [
        (f"(;GM[4]RU[4]RE[W+1]{OVERLINE})", "renju.*gives the game to O .White", "O wins, says the file"),
        (f"(;GM[4]RU[Renju]{OVERLINE})", "renju", "X wins by freestyle rules"),
        (f"(;GM[4]RE[W+]{OVERLINE})", "to O .*by its moves X wins", "X wins"),
        (f"(;GM[4]RU[0]RE[B+1]{OVERLINE})", "^$", "X wins"),
        ("(;RE[W+1]TE[White win by time forfeit];B[hh])", "White., by time", "O wins, says the file (time)"),
        ("(;RE[B+Resign];B[hh])", "by resignation", "X wins, says the file (resignation)"),
        ("(;RE[0];B[hh])", "a draw", "Draw, says the file"),
        ("(;GM[1]RU[Japanese];B[hh])", "says Go", "Unfinished"),
        ("(;GM[11];B[hh])", "says Hex", "Unfinished"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\na\nb\n-1\n1,Standard", "exactly five", "Unfinished"),
        ("Renju problem\nh8i9", "renju", "Unfinished"),
        ("Rules: gomoku\nMoves: 8 8\nResult: O wins on time", "by time", "O wins, says the file (time)"),
    ],
    ids=lambda value: value[:24],
)
def test_what_a_file_says_of_itself_is_told_and_survives_converting(module, source, noted, outcome):
    first = read_text(source)
    again = read_text(module.write(first.match))
    for record in (first, again):
        assert re.search(noted, " ".join(record.notes))
        assert outcome_words(record.match) == outcome


def test_a_game_that_only_another_rule_allows_is_refused_by_that_rules_name():
    with pytest.raises(RecordError, match=r"move 12.*exactly five"):
        read_text(f"(;GM[4]RU[1]{OVERLINE};W[gc])")


def test_a_psq_names_its_starter_and_is_written_as_a_game_between_people():
    match = read_text("Piskvorky 15x15, 11:11, 1\n8,8,0\nsecond\nfirst\n-1").match
    assert match.labels == ("first", "second")
    assert psq.write(match).split() == [
        "Piskvorky",
        "15x15,",
        "0:0,",
        "0",
        "8,8,0",
        "homo-1",
        "homo-2",
        "-1",
        "X=first",
        "O=second",
    ]
    assert read_text("Piskvorky 9x9, 5:5, 0\n1,1,0\n'1,2,3'\nBo\n-1\nline=4\nsetup=1").match.labels == ("1,2,3", "Bo")


def test_show_and_analyze_follow_an_arrangement(tmp_path):
    (tmp_path / "problem").write_text("4 in a row\nX to move\n. X X X .\n. . . . .\n. O . . X")
    assert json.loads(run("analyze", tmp_path / "problem", "--json")[1])["best_move"] == [0, 0]
    assert json.loads(run("show", tmp_path / "problem", "--json")[1])["start"]["markers"][-1] == [2, 4, 0]


HUGE = {
    "nested": ("(;B[aa]", "(;"),
    "unclosed": ("(;B[aa]C[", "\\]"),
    "collection": ("", "(;B[aa])"),
    "variations": ("(;B[aa]", "(;W[bb])"),
    "trailer": ("Piskvorky 15x15, 1:1, 0\n1,1,0\n", "a\n"),
    "record": ("Rules: trio\nMoves: 1 1\n", ",\n"),
    "letters": ("", "h8"),
    "blanks": ("x", " "),
    "rows": ("", "X|" * 999 + "\n"),
    "high bytes": ("(;PB[", "\xe9 "),
}


@pytest.mark.parametrize("kind", HUGE)
def test_a_file_just_under_the_limit_takes_little_memory(kind):
    head, filler = HUGE[kind]
    data = (head + filler * ((LARGEST_FILE - 100) // len(filler))).encode("cp1252")
    tracemalloc.start()
    with suppress(RecordError):
        read_bytes(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50 * 2**20
