"""SGF five-in-a-row games. sgfmill's grammar does the parsing; its game classes are for Go alone."""

import re
from string import ascii_lowercase

from sgfmill import sgf_grammar

from game.match import Match
from game.records.arrange import legal_order
from game.records.common import (
    Record,
    RecordError,
    checked_rules,
    play,
    quoted,
    require_duel,
    start_match,
    stated_line,
    usual_line,
)
from game.rules import Cell, Rules, on_board

START = re.compile(r"\(\s*;[\s;]*[A-Za-z]{1,20}\s*\[")
VALUE_OR_NAME = re.compile(r"(\[[^\\\]]*(?:\\.[^\\\]]*)*\]?)|(?<![A-Za-z])[a-z]+(?![A-Za-z])", re.DOTALL)
COLOURS = ("B", "W")
COLOUR_NAMES = ("Black", "White")
SET_UP = {"AE": None, "AB": 0, "AW": 1}  # the seat that each property gives a cell to
MOST_SET_UP = 2000
USUAL_SIZE = "15"

Node = dict[str, list[bytes]]


def read(text: str) -> Record:
    start = START.search(text)
    assert start
    # sgfmill drops lower-case letters from property names, as old files need; "b[hh]" would vanish.
    source = VALUE_OR_NAME.sub(lambda found: found[1] or found[0].upper(), text[start.start() :]).encode(
        errors="replace"
    )
    try:
        games = sgf_grammar.parse_sgf_collection(source)
    except ValueError as error:
        raise RecordError(f"broken SGF: {str(error).partition(': ')[2] or error}") from None
    notes = [f"The file holds {len(games)} games. This is the first."] if len(games) > 1 else []

    tree, nodes = games[0], list(games[0].sequence)
    while tree.children:
        tree = tree.children[0]
        nodes += tree.sequence
    return Record(_match_of(nodes), tuple(notes))


def _text(node: Node, name: str) -> str:
    return str(sgf_grammar.simpletext_value(node[name][0]).decode(errors="replace")) if name in node else ""


def _match_of(nodes: list[Node]) -> Match:
    root = nodes[0]
    size_text = _text(root, "SZ").strip() or USUAL_SIZE
    size = re.fullmatch(r"(\d{1,6})(?:\s*:\s*(\d{1,6}))?", size_text)
    if size is None:
        raise RecordError(f"the board size {quoted(size_text)} is not a number")
    rules = checked_rules(int(size[2] or size[1]), int(size[1]), stated_line(_text(root, "RU")), 2)

    if sum(len(node.get(name, ())) for node in nodes for name in SET_UP) > MOST_SET_UP:
        raise RecordError("set-up: far more stones than the board has cells")
    stones: dict[Cell, int] = {}
    moves: list[tuple[int, bytes]] = []
    for node in nodes:
        if moves and node.keys() & SET_UP:
            raise RecordError(f"stones are set up after move {len(moves)}, which no game allows")
        _set_up(node, rules, stones)
        moves += [(COLOURS.index(name), value) for name in node if name in COLOURS for value in node[name]]
    while moves and _is_pass(moves[-1][1], rules):
        moves.pop()

    match = start_match(rules, [_text(root, "PB"), _text(root, "PW")], legal_order(rules, stones))
    for seat, value in moves:
        where = f"move {len(match.position.moves) + 1}"
        if _is_pass(value, rules):
            raise RecordError(f"{where}: a pass, which these rules do not allow")
        if seat != match.position.turn and not match.is_over:
            raise RecordError(f"{where}: {COLOUR_NAMES[seat]} moves, but it is {COLOUR_NAMES[1 - seat]}'s turn")
        play(match, _cell(value, where))
    return match


def _set_up(node: Node, rules: Rules, stones: dict[Cell, int]) -> None:
    for name, seat in SET_UP.items():
        for value in dict.fromkeys(node.get(name, [])):
            if not value.strip():
                continue
            first, _, last = value.partition(b":")  # "aa:cc" is a rectangle
            (top, left), (bottom, right) = _cell(first, "set-up"), _cell(last or first, "set-up")
            if not on_board(rules, (max(top, bottom), max(left, right))):
                raise RecordError(f"set-up: a stone is off the {rules.rows}x{rules.cols} board")
            for cell in ((row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)):
                if seat is None:
                    stones.pop(cell, None)
                elif stones.setdefault(cell, seat) != seat:
                    raise RecordError("set-up: a black and a white stone share a cell")


def _is_pass(value: bytes, rules: Rules) -> bool:
    return not value.strip() or (value.lower() == b"tt" and not on_board(rules, (19, 19)))


def _cell(value: bytes, where: str) -> Cell:
    letters = value.decode(errors="replace").strip().lower()
    if not re.fullmatch("[a-z]{2}", letters):
        raise RecordError(f"{where}: {quoted(letters)} is not a cell")
    return ascii_lowercase.index(letters[1]), ascii_lowercase.index(letters[0])


def write(match: Match) -> str:
    require_duel(match, "SGF")
    rules, winner = match.rules, match.position.winner
    points = [f"[{ascii_lowercase[col]}{ascii_lowercase[row]}]" for row, col in match.position.moves]
    root = f"FF[4]GM[4]CA[UTF-8]SZ[{rules.cols}{'' if rules.rows == rules.cols else f':{rules.rows}'}]"
    if rules.line != usual_line(rules.rows, rules.cols):
        root += f"RU[{rules.line} in a row]"
    for seat, colour in enumerate(COLOURS):
        if name := match.labels[seat]:
            root += f"P{colour}[{sgf_grammar.escape_text(name.encode()).decode()}]"
        if stones := points[seat : match.setup : 2]:
            root += f"A{colour}{''.join(stones)}"
    if match.is_over:
        root += f"RE[{'0' if winner is None else COLOURS[winner] + '+'}]"
    moves = "".join(f";{COLOURS[number % 2]}{points[number]}" for number in range(match.setup, len(points)))
    return f"(;{root}\n{moves})\n"
