"""SGF five-in-a-row games. sgf_nodes.py finds the nodes, and here they get their meaning."""

import re
from itertools import product
from string import ascii_lowercase

from game.core.match import Match
from game.core.outcome import Outcome, Reason, Result
from game.core.position import markers_of
from game.core.rules import Cell, Rules, on_board
from game.players.lineup import recorded_names
from game.records.arrange import set_up
from game.records.claims import VARIANTS, claimed, differs_from_the_board, variant_named
from game.records.common import (
    LINE_NOTE,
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
from game.records.sgf_nodes import SgfNode, escaped, main_line

START = re.compile(r"\(\s*;[\s;]*[A-Za-z]{1,20}\s*\[")
COLOURS = ("B", "W")
COLOUR_NAMES = ("Black", "White")
SET_UP = {"AE": None, "AB": 0, "AW": 1}  # the seat that each property gives a cell to
MOST_SET_UP = 2000
USUAL_SIZE = "15"
FIVE_IN_A_ROW = "4"
GAMES = {"1": "Go", "2": "Othello", "3": "chess", "5": "nine men's morris", "6": "backgammon", "11": "Hex"}  # by GM
RULE_NUMBERS = {"1": "exactly five", "4": "renju", "8": "caro"}  # as tournament managers write RU
REASONS = {"T": Reason.TIME, "R": Reason.RESIGNATION, "F": Reason.FORFEIT}  # by their letter in RE


def read(text: str) -> Record:
    start = START.search(text)
    assert start
    nodes, notes = main_line(text[start.start() :])
    root = _game_info(nodes)
    variant = _variant(root)
    declared = _declared(root)
    try:
        match, assumed = _match_of(nodes, root, variant)
    except RecordError as error:
        if variant and variant not in str(error):
            raise RecordError(f"{error}. The file says {variant}, but we play only freestyle") from None
        raise
    if declared and (variant or declared.reason is not Reason.DECLARED or differs_from_the_board(match, declared)):
        match.declared = declared
    if assumed:
        notes += (f"{assumed} PL[B] or PL[W] in the file changes that.",)
    return Record(match, notes)


def _game_info(nodes: list[SgfNode]) -> SgfNode:
    """The game's properties. They belong in the first node, but some editors leave that empty, or add some later."""
    return {name: values for node in reversed(nodes) for name, values in node.items()}


def _text(node: SgfNode, name: str) -> str:
    return node[name][0].strip() if name in node else ""


def _rules(root: SgfNode) -> Rules:
    size_text = _text(root, "SZ") or USUAL_SIZE
    size = re.fullmatch(r"(\d{1,6})(?:\s*:\s*(\d{1,6}))?", size_text)
    if size is None:
        raise RecordError(f"the board size {quoted(size_text)} is not a number")
    return checked_rules(int(size[2] or size[1]), int(size[1]), stated_line(_text(root, "RU")), 2)


def _variant(root: SgfNode) -> str:
    game = _text(root, "GM") or FIVE_IN_A_ROW
    rule = LINE_NOTE.sub("", _text(root, "RU")).strip(" ,")
    if rule in RULE_NUMBERS:
        rule = RULE_NUMBERS[rule]
    elif rule.isdigit() and rule != "0":
        rule = f"rule {rule}"
    variant = variant_named(rule)
    if game != FIVE_IN_A_ROW and variant not in VARIANTS:  # editors made for Go call everything Go
        return GAMES.get(game, variant_named(f"game {game}"))
    return variant


def _declared(root: SgfNode) -> Outcome | None:
    result = _text(root, "RE").upper()
    if result in ("0", "DRAW", "JIGO"):
        return Outcome.of(None, Reason.DECLARED)
    won = re.match(r"([BW])(?:LACK|HITE)?\s*(?:\+\s*(.?)|WIN|$)", result)
    if not won:
        return None
    explanation = _text(root, "TE").lower()  # one tournament manager gives its reason here
    if won[2] in REASONS:
        reason = REASONS[won[2]]
    elif "time" in explanation:
        reason = Reason.TIME
    elif "forbidden" in explanation:
        reason = Reason.FORFEIT
    else:
        reason = Reason.DECLARED
    return Outcome.of(COLOURS.index(won[1]), reason)


def _match_of(nodes: list[SgfNode], root: SgfNode, variant: str) -> tuple[Match, str]:
    """The match, and what had to be assumed about the player to move."""
    rules = _rules(root)
    if sum(len(node.get(name, ())) for node in nodes for name in SET_UP) > MOST_SET_UP:
        raise RecordError("set-up: far more stones than the board has cells")
    stones: dict[Cell, int] = {}
    moves: list[tuple[int, str]] = []
    turn = None
    for node in nodes:
        if moves and node.keys() & SET_UP:
            raise RecordError(f"stones are set up after move {len(moves)}, which no game allows")
        _set_up(node, rules, stones)
        moves += [(COLOURS.index(name), value) for name in node if name in COLOURS for value in node[name]]
        if "PL" in node and not moves:
            turn = 1 if _text(node, "PL").upper().startswith(("W", "2")) else 0
    while moves and _is_pass(moves[-1][1], rules):
        moves.pop()

    start, setup, assumed = set_up(rules, stones, moves[0][0] if moves else turn)
    match = start_match(start, [_text(root, "PB"), _text(root, "PW")], setup)
    match.variant = variant
    for seat, value in moves:
        where = f"move {len(match.position.moves) + 1}"
        if _is_pass(value, rules):
            raise RecordError(f"{where}: a pass, which these rules do not allow")
        if seat != match.position.turn and not match.is_over:
            raise RecordError(f"{where}: {COLOUR_NAMES[seat]} moves, but it is {COLOUR_NAMES[1 - seat]}'s turn")
        play(match, _cell(value, where))
    return match, assumed


def _set_up(node: SgfNode, rules: Rules, stones: dict[Cell, int]) -> None:
    for name, seat in SET_UP.items():
        for value in dict.fromkeys(node.get(name, [])):
            if not value.strip():
                continue
            first, _, last = value.partition(":")  # "aa:cc" is a rectangle
            top, left = _cell(first, "set-up")
            bottom, right = _cell(last or first, "set-up")
            if not on_board(rules, (max(top, bottom), max(left, right))):
                raise RecordError(f"set-up: a stone is off the {rules.rows}x{rules.cols} board")
            for cell in product(range(top, bottom + 1), range(left, right + 1)):
                if seat is None:
                    stones.pop(cell, None)
                elif stones.setdefault(cell, seat) != seat:
                    raise RecordError("set-up: a black and a white stone share a cell")


def _is_pass(value: str, rules: Rules) -> bool:
    return not value.strip() or (value.lower() == "tt" and not on_board(rules, (19, 19)))


def _cell(value: str, where: str) -> Cell:
    letters = value.strip().lower()
    if not re.fullmatch("[a-z]{2}", letters):
        raise RecordError(f"{where}: {quoted(letters)} is not a cell")
    return ascii_lowercase.index(letters[1]), ascii_lowercase.index(letters[0])


def write(match: Match) -> str:
    require_duel(match, "SGF")
    rules = match.rules
    variant = match.variant
    arranged = match.positions[match.setup]
    game = next((number for number, name in GAMES.items() if name == variant), FIVE_IN_A_ROW)
    rule = [f"{rules.line} in a row"] if rules.line != usual_line(rules.rows, rules.cols) else []
    if variant and game == FIVE_IN_A_ROW:
        rule.append(next((number for number, name in RULE_NUMBERS.items() if name == variant), variant))
    size = f"{rules.cols}" if rules.rows == rules.cols else f"{rules.cols}:{rules.rows}"
    fields = {"FF": "4", "GM": game, "CA": "UTF-8", "SZ": size, "RU": ", ".join(rule), "RE": _result(match)}
    fields |= {f"P{colour}": name for colour, name in zip(COLOURS, recorded_names(match), strict=True)}
    root = "".join(f"{name}[{escaped(value)}]" for name, value in fields.items() if value)
    for seat, colour in enumerate(COLOURS):
        if stones := [_point(cell) for cell, owner in markers_of(arranged).items() if owner == seat]:
            root += f"A{colour}{''.join(stones)}"
    if match.setup or match.is_arranged:
        root += f"PL[{COLOURS[arranged.turn]}]"
    moves = "".join(f";{COLOURS[move.seat]}{_point(move.cell)}" for move in match.moves[match.setup :])
    return f"(;{root}\n{moves})\n"


def _point(cell: Cell) -> str:
    return f"[{ascii_lowercase[cell[1]]}{ascii_lowercase[cell[0]]}]"


def _result(match: Match) -> str:
    outcome = claimed(match) or (Outcome() if match.variant else match.outcome)  # we do not judge a variant
    if outcome.winner is None:
        return "0" if outcome.result is Result.DRAW else ""
    letter = next((letter for letter, reason in REASONS.items() if reason is outcome.reason), "")
    return f"{COLOURS[outcome.winner]}+{letter}"
