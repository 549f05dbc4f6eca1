"""A game site's export, and tags that name a game or a board."""

import pytest

from game.core.rules import Rules
from game.records import text
from game.records.common import SEVERAL_GAMES, RecordError
from game.records.files import read_text

PENTE = Rules(rows=19, cols=19, line=5, players=2, captures=5)
SITE = '[Game "{}"]\n[Site "Pente.org"]\n[Player 1 Name "ann"]\n[Player 2 Name "bo"]\n[Result "*"]\n\n'
CAPTURE = "1. K10 L11 2. K7 M12 3. N13 J10\n"
BODIES = ["1. h8 j9", "Moves: h8 j9", "Rules: gomoku\nMoves: 8 8", "\n".join(["X" + "." * 14] + ["." * 15] * 14)]


@pytest.mark.parametrize(
    "source",
    [
        SITE.format("Pente") + CAPTURE,
        SITE.format("Speed Pente") + CAPTURE,
        SITE.format("Pente").replace("Pente.org", "Another site") + CAPTURE,
        (SITE.format("Pente") + CAPTURE).replace("\n", " "),
        (SITE.format("Pente") + CAPTURE).replace("\n", ""),
        (SITE.format("Pente") + CAPTURE).replace(". ", ".\n"),
        (SITE.format("Pente") + CAPTURE).replace(' "', " \u201c").replace('"', "\u201d"),
    ],
)
def test_an_export_from_pente_org_is_capture_for_two(source):
    record = read_text(source)
    for match in record.match, read_text(text.write(record.match)).match:
        assert (match.rules, match.labels, match.position.captured) == (PENTE, ("ann", "bo"), (1, 0))
        assert match.position.moves == ((9, 9), (8, 10), (12, 9), (7, 11), (6, 12), (9, 8))
    assert record.notes == ()


def test_a_name_may_hold_quotes_and_brackets():
    assert read_text(r'[Black "A \"B\" [C]"] [White "D "E""] h8 i9').match.labels == ('A "B" [C]', 'D "E"')


def test_the_sites_gomoku_has_the_same_board_and_no_captures():
    position = read_text(SITE.format("Gomoku") + CAPTURE + "4. T19 A1").match.position
    assert (position.rules, position.moves[-2:]) == (Rules(rows=19, cols=19, line=5, players=2), ((0, 18), (18, 0)))


def test_an_export_may_have_few_moves_or_a_result_that_they_do_not_show():
    assert [len(read_text(SITE.format("Pente") + moves).match.moves) for moves in ("", "1. K10 *")] == [0, 1]
    assert read_text(SITE.format("Pente") + "1. K10 L11 2.\n0-1").notes == ("The file gives the game to O.",)


def test_a_second_export_is_not_played_on_in_the_first():
    record = read_text(SITE.format("Pente") + CAPTURE + SITE.format("Connect6") + "1. A1 B2")
    assert (len(record.match.moves), record.notes) == (6, (SEVERAL_GAMES,))


@pytest.mark.parametrize("source", ['[Game "Pente"]\n1. K10 L11', "Game: Pente\nK10 L11"])
def test_pente_from_elsewhere_says_how_its_columns_were_read(source):
    record = read_text(source)
    assert (record.match.rules, record.match.position.moves[0]) == (PENTE, (9, 9))
    assert "no column I" in record.notes[0]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (SITE.format("Pente") + "1. K10 I10", "line 7: I10 is no cell"),
        (SITE.format("Go (9x9)") + "1. E5 D4", r"line 1: .*Go \(9x9\).* do not play"),
        (SITE.format("Connect6") + "1. K10 L11,M12 ; pass", "line 1: .*Connect6.* do not play"),
        ('[Site "pente.org"]\n1. K10 L11', "line 1: .*several games"),
        (SITE.format("Pente") + "Rules: gomoku\nK10 L11", "line 1: .*does not fit"),
        ('[Size "15x19"]\nh8 j9', "line 1: .*which side"),
        ('[Size "15"]\n[Size "19"]\nh8 j9', "line 2: .*does not fit"),
        ("My game, 19x19\nh8 j9", "line 1: .*another board"),
        ("h8 i9 h1\n0.\nj7", "line 2"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(source, cause):
    with pytest.raises(RecordError, match=cause):
        read_text(source)


@pytest.mark.parametrize("body", BODIES)
@pytest.mark.parametrize(
    "tag",
    [
        '[Game "Keryo-Pente"]',
        '[Game "Poof-Pente"]',
        '[Variant "Connect6"]',
        '[BoardSize "huge"]',
        '[Size "99"]',
        '[Board "30x30"]',
        '[GameType "61,40"]',
        '[FEN "15/15"]',
        "Game: Keryo-Pente",
        "Board size: 99",
    ],
)
def test_a_game_or_board_that_cannot_be_shown_is_refused_in_every_format(tag, body):
    with pytest.raises(RecordError, match="line 1"):
        read_text(f"{tag}\n{body}")


@pytest.mark.parametrize(
    ("source", "variant"),
    [
        *((f'[Game "Hex"]\n{body}', "Hex") for body in BODIES),
        *((f"Rule: swap2\n{body}", "swap2") for body in BODIES),
        ('[GameType "20,15"]\nh8 j9', "game type 20"),
        ("A game of Keryo-Pente\nh8 j9", "Keryo-Pente"),
        ("Pente\nh8 j9", "Pente"),
        ("Rules: 19x19, 6 in a row, 2 players, Connect6\nMoves: 8 8", "Connect6"),
        ("Rules: gomoku\nVariant: Keryo-Pente\nMoves: 8 8", "Keryo-Pente"),
        ("(;GM[1]RU[Keryo-Pente]SZ[19];B[jj])", "Keryo-Pente"),
        ("(;FF[4];RU[Connect6];B[jj])", "Connect6"),
        ("Piskvorky 19x19, 0:0, 0\n10,10,0\na\nb\n1,Keryo-Pente", "Keryo-Pente"),
    ],
)
def test_any_other_game_gets_a_note(source, variant):
    record = read_text(source)
    assert (record.match.variant, record.notes[0].startswith(f"The file says {variant}")) == (variant, True)


@pytest.mark.parametrize("body", BODIES)
@pytest.mark.parametrize("tag", ['[Game "Gomoku"]', '[Game "3"] [Board "2"]', '[Size "15x15"]', '[Black "Keryo"]'])
def test_tags_that_agree_change_nothing(tag, body):
    record = read_text(f"{tag}\n{body}")
    assert (record.match.rules.rows, record.match.variant, record.notes) == (15, "", ())


@pytest.mark.parametrize("source", ['[Size "19x19"] h8 j9', "Size: 19\nMoves: h8 j9", "(;;SZ[19];B[hl])"])
def test_a_size_is_heeded(source):
    assert read_text(source).match.position.moves[0] == (11, 7)


@pytest.mark.parametrize("label", ["", "Moves: "])
@pytest.mark.parametrize("wrapped", [" 4.\n", "\n4.\n", " 4. \r\n  ", " 4.   "])
def test_moves_may_wrap_after_a_number(label, wrapped):
    assert read_text(f"{label}1. h8 a1 2. i8 a3 3. j8 a5{wrapped}k8 a7 5. l8").match.position.winner == 0
