"""Every line is understood, or plainly a caption, or named in a message."""

from contextlib import suppress

import pytest
from hypothesis import given, settings, strategies

from game.core.modes import CLASSIC, GOMOKU
from game.records.common import SEVERAL_GAMES, RecordError
from game.records.files import read_text

TAGS = '[Event "?"]\n[Black "Caro"]\n[White "a1"]\n[Result "1-0"]\n[GameType "61,15"]\n\n'
WON = "1. h8 a1 2. i8 a3 3. j8 a5 4. k8 a7{}5. l8 1-0\n"
REMARKS = ["(best)", "!?", "Black resigns", "{a note}", "# a note", "1-0", "Game 2", "2024", "A: Ann", "(or j9)", "é"]


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_game_sites_export(gap):
    record = read_text(TAGS + WON.format(gap))
    match = record.match
    assert (len(match.moves), match.position.winner, match.labels, record.notes) == (9, 0, ("Caro", "a1"), ())
    assert read_text(2 * (TAGS + WON.format(gap))).notes == (SEVERAL_GAMES,)


def test_an_export_gives_its_size_and_a_result_that_the_moves_do_not_show():
    match = read_text('[BoardSize "19"]\n1. s19 a1\n0-1').match
    assert (match.rules.rows, match.position.moves, match.outcome.winner) == (19, ((0, 18), (18, 0)), 1)


@pytest.mark.parametrize(
    "source",
    [
        "h8 i9 i7 g9\nj7 (best)\nk7 j8",
        "h8 i9 h1\n0 (best)",
        "h8 i9 1-0\nj7",
        "h8 i9\n8,8",
        "h8\nhl0\ni9",
        "h8\npass\ni9",
        "Rules: classic\n2 2\nMoves: 1 1",
    ],
)
def test_a_line_that_may_hold_a_move_is_named(source):
    with pytest.raises(RecordError, match="line 2"):
        read_text(source)


def test_a_file_with_no_clean_move_names_the_line_that_came_nearest():
    with pytest.raises(RecordError, match='Line 2, "h8 i9 i7!", is none of these'):
        read_text("A game\nh8 i9 i7!")


def test_words_below_the_first_move_are_named():
    assert read_text("My game\nh8 i9\n---\nWhite resigns").notes == ('Line 4, "White resigns", is read as a caption.',)


def test_captions_and_a_label_change_nothing():
    for source in ("Moves: h8 i9", "Gomoku 15x15, player1 against player2\nh8\nWell played!\ni9\n---"):
        position = read_text(source).match.position
        assert (position.rules, position.moves) == (GOMOKU.rules, ((7, 7), (6, 8)))


@pytest.mark.parametrize(
    "source",
    [
        "---------------\n| X || O ||   |\n---------------\n|   || X ||   |\n---------------\n|   ||   ||   |",
        " X | O | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | 9",
        "['X','O',2, 3,'X',5, 6,7,8]",
        "X O 9\n4 X 6\n1 2 3",
    ],
)
def test_a_tutorials_board(source):
    position = read_text(source).match.position
    assert (position.rules, position.turn, len(position.legal_moves())) == (CLASSIC.rules, 1, 6)
    assert [position[cell] for cell in ((0, 0), (0, 1), (1, 1))] == [0, 1, 0]


@settings(max_examples=600)
@given(
    strategies.sampled_from(["", "Moves: ", "Rules: gomoku\n", "Rules: gomoku\nMoves: ", TAGS]),
    strategies.sampled_from(["h8 i9 h10 g9 j7 k12", "h8i9h10g9j7k12", "1. h8 i9 2. h10 g9 3. j7 k12"]),
    strategies.lists(
        strategies.tuples(
            strategies.integers(0, 30),
            strategies.sampled_from(
                ["\n", *(form.format(one) for one in REMARKS for form in (" {} ", "\n{}\n", " {}\n"))]
            ),
        ),
        max_size=4,
    ),
)
def test_remarks_captions_and_line_breaks_give_the_same_game_or_a_refusal(head, moves, insertions):
    game = read_text(moves).match.position
    for place, words in sorted(insertions, reverse=True):
        while words != "\n" and moves[place : place + 1].isdigit() and place:  # a remark never splits a move
            place -= 1
        moves = moves[:place] + words + moves[place:]
    with suppress(RecordError):
        assert read_text(head + moves).match.position.moves == game.moves
