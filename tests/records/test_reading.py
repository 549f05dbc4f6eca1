import pytest
from hypothesis import given, settings, strategies

from game.core.lines import no_line_possible
from game.core.modes import BLITZ, TRIO
from game.core.outcome import Result
from game.records import psq, sgf, text
from game.records.common import RecordError
from game.records.files import LARGEST_FILE, read_bytes, read_text
from game.system.plain import plain
from tests.helpers import OPEN_FOUR, match_of, positions

MOVES = ((7, 7), (7, 8), (8, 6))
SAMPLES = {
    "text": "Rules: 15x15, 5 in a row, 2 players\nX: Ann\nO: Bo\nMoves: 8 8, 8 9, 9 7\nResult: Unfinished\n",
    "psq": "Piskvorky 15x15, 11:11, 0\n8,8,10\n9,8,0\n7,9,5\nAnn\nBo\n-1\n2,Fastgame\n",
    "sgf": "(;GM[4]SZ[15]PB[Ann]PW[Bo]\n;B[hh]\n;W[ih]\n;B[gi])\n",
    "grid": "X . O\n. X .\n. . .\n",
}
SAVED_AS = {
    "CRLF": lambda source: source.replace("\n", "\r\n").encode(),
    "CR": lambda source: source.replace("\n", "\r").encode(),
    "byte-order mark": lambda source: source.encode("utf-8-sig"),
    "UTF-16": lambda source: source.encode("utf-16"),
    "UTF-16 unmarked": lambda source: source.encode("utf-16-be"),
    "lower case": lambda source: source.lower().encode(),
    "upper case": lambda source: source.upper().encode(),
    "spaces for commas": lambda source: source.replace(",", " ").encode(),
    "blank lines": lambda source: ("\n" + source.replace("\n", "  \n\n")).encode(),
    "title": lambda source: f"Caf\u00e9 club, round 2\n{source}".encode("cp1252"),
    "terminal colours": lambda source: ("\x1b[1;33m" + source.replace("\n", "\x1b[0m\n")).encode(),
    "no final newline": lambda source: source.strip().encode(),
}


@pytest.mark.parametrize("how", SAVED_AS)
@pytest.mark.parametrize("kind", SAMPLES)
def test_a_file_as_people_save_it_reads_like_a_clean_one(kind, how):
    expected = ((0, 0), (0, 2), (1, 1)) if kind == "grid" else MOVES
    assert read_bytes(SAVED_AS[how](SAMPLES[kind])).match.position.moves == expected


@pytest.mark.parametrize(
    "source",
    [
        "mode: gomoku\nmoves: 8,8 8,9 9,7",
        "Rules: gomoku\nMoves: (8, 8), (8, 9), (9, 7)",
        "Rules: gomoku\nMoves:\n1. 8 8\n2. 8 9\n3. 9 7",
        "Look at this!\n```\n> Rules: gomoku\n> Moves: 8 8; 8 9; 9 7\n```",
        "(;GM[1]SZ[15];;B[hh]C[Moves: 1 1](;W[ih];B[gi];W[])(;W[aa]))",
        "(;SZ[15];B[hh];W[ih];B[gi])(;SZ[9];B[aa])",
        "(;SZ[15]" + "(;" * 999 + "B[hh];W[ih];B[gi]" + ")" * 1000,
    ],
    ids=lambda source: source[:30],
)
def test_other_ways_to_write_the_same_game(source):
    assert read_text(source).match.position.moves == MOVES


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("Rules: classic\nMoves: 1 1,\n1 1", r"line 3, move 2 \(1 1\): that cell is occupied"),
        ("Rules: classic\nMoves: 1 1, 2 1, 1 2, 2 2, 1 3, 3 3", "move 6 .*X has already won"),
        ("Rules: classic\nMoves: 0 1", "off the 3x3 board"),
        ("Rules: classic\nMoves: 1 1, 2, 3 3, 1", "line 2: a move needs a row and a column"),
        ("Rules: classic\nMoves: 1.5 2", "line 2"),
        ("Rules: classic\nMoves: 1 1\nResult: O wins", "line 3: the result says"),
        ("Moves: 1 1", "rules are missing"),
        (f"Tic-Tac-Trio record {text.VERSION + 1}\nRules: trio\nMoves:", "newer version"),
        ("Piskvorky 50x50, 1:1, 0", "too large"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\n2,x,0\n3,3,0", "line 3"),
        ("(;SZ[15];B[aa];B[bb])", "move 2: Black moves"),
        ("(;SZ[15];B[aa];W[];B[bb])", "move 2: a pass"),
        ("(;SZ[15];B[aa]", "broken SGF"),
        pytest.param("(;SZ[15]" + "(;" * 1000, "nested too deeply", id="endless nesting"),
        ("h8 i9 q7", "q7 is off the 15x15 board"),
        ("h8 i9\ni7 j? k7", "line 2"),
        ("A to move\nX..\n...\n...", "line 1: .A. is not one of the players"),
        pytest.param("(;" + "AB[aa:oo];" * 3000 + ")", "far more stones", id="endless set-up"),
        pytest.param("a\n" * 3000, "no game found", id="endless lines"),
        ("XXX\nOOO\n...", "two winners"),
        ("XO.\n..\n...", "line 2: this row has 2 cells"),
        ("X.Z.\n....\n....\n.O..", 'line 1: "Z"'),
        ("X . . .\n. . . .\n. . . .\n. O . . <- is this a good move?", 'line 4: "<"'),
        ("XA.\n...\n...", "mixes"),
        ("Dear diary", "no game found"),
        (" \n", "nothing in it"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(source, cause):
    with pytest.raises(RecordError, match=cause):
        read_text(source)


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(RecordError, match="5 MB"):
        read_bytes(b" " * (LARGEST_FILE + 1))


def test_a_grid_is_all_set_up_and_its_counts_say_who_is_to_move():
    match = read_text(OPEN_FOUR).match
    assert (match.rules, match.setup, match.position.turn) == (TRIO.rules, 10, 1)
    assert read_text("Rules: blitz\nA" + "." * 8 + ("\n" + "_" * 9) * 8).match.rules == BLITZ.rules


def test_the_consoles_grid_reads_back():
    assert read_text("---------\n| X     |\n|   O   |\n|       |\n---------").match.position.moves == ((0, 0), (1, 1))


def test_sgf_set_up_stones_come_before_the_moves():
    match = read_text("(;SZ[15]AB[hh:hi]AW[ih];W[aa])").match
    assert (match.setup, match.position.moves) == (3, ((7, 7), (7, 8), (8, 7), (0, 0)))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("\u5929\u5143", "gbk"),
        ("\u674e\u660e\u534e", "gbk"),
        ("Jos\u00e9", "cp1252"),
        ("\u0418\u0432\u0430\u043d \u041f\u0435\u0442\u0440\u043e\u0432", "cp1251"),
    ],
)
def test_a_name_survives_a_wrongly_declared_charset(name, encoding):
    match = read_bytes(f"(;CA[UTF-8]SZ[15]PB[{name}];B[hh])".encode(encoding)).match
    assert (match.labels[0], match.position.moves) == (name, ((7, 7),))


def test_a_name_cannot_reach_the_terminal_as_a_control_code():
    assert read_text("(;PB[\x1b[2Jev\x00il\n\u202e])").match.labels[0] == "[2Jev il"


awkward_names = strategies.sampled_from(
    ["", "1,2,3", "-1", "'", "a]b\\", "(;B[aa])", "Moves: 1 1", "Piskvorky 3x3", "line=3"]
)
names = (strategies.text(max_size=12) | awkward_names).map(plain)


@pytest.mark.parametrize("module", [text, psq, sgf])
@settings(max_examples=150)
@given(data=strategies.data())
def test_round_trip(module, data):
    position = data.draw(positions(20, (2, 3) if module is text else (2,)))
    players = [data.draw(names) for _ in range(position.rules.players)]
    match = match_of(position, players, data.draw(strategies.integers(0, len(position.moves))))
    if module is text and no_line_possible(position):
        match.finish_early()
    again = read_bytes(module.write(match).encode()).match
    assert (again.position, again.labels, again.setup) == (position, match.labels, match.setup)
    assert again.position.moves[match.setup :] == position.moves[match.setup :]
    assert again.outcome.result == match.outcome.result


@given(positions(20))
def test_any_reachable_position_reads_back_from_its_grid(position):
    rules = position.rules
    stated = f"Rules: {rules.rows}x{rules.cols}, {rules.line} in a row, {rules.players} players\n"
    again = read_text(stated + str(position)).match.position
    assert (again, again.winner) == (position, position.winner)


@strategies.composite
def damaged_samples(draw):
    data = draw(strategies.sampled_from(list(SAMPLES.values()))).encode()
    start = draw(strategies.integers(0, len(data)))
    patch = draw(
        strategies.binary(max_size=4) | strategies.text("0123456789[]();:,-\n\\BWxX.", max_size=4).map(str.encode)
    )
    return data[:start] + patch + data[start + draw(strategies.integers(0, 6)) :]


@settings(max_examples=1500)
@given(strategies.binary(max_size=200) | damaged_samples())
def test_any_bytes_give_a_record_or_a_one_line_error(data):
    try:
        outcome = read_bytes(data).match.outcome.result
    except RecordError as error:
        outcome = len(str(error).splitlines())
    assert outcome in (*Result, 1)
