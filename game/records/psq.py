"""Piskvork's .psq: a header with width x height, then `x,y,milliseconds` from 1, then a trailer."""

import re
from itertools import dropwhile, islice, takewhile

from game.core.match import Match
from game.core.position import Position
from game.core.rules import Rules
from game.players.lineup import recorded_names
from game.records.claims import claimed_words, read_claimed, variant_named
from game.records.common import (
    MOST_LINES,
    SEVERAL_GAMES,
    Record,
    RecordError,
    checked_rules,
    numbered_lines,
    play,
    quoted,
    require_duel,
    require_turns,
    start_match,
    usual_line,
)

START = re.compile(
    r"""^[ \t"]{0,20}piskvorky[ \t]*(\d{1,6})[ \t]*x[ \t]*(\d{1,6})(?:[,; \t]+\d+:\d+[,; \t]+(\d))?""",
    re.IGNORECASE | re.MULTILINE,
)
MOVE = re.compile(r"(-?\d{1,6})[,;\s]+(-?\d{1,6})(?:[,;\s]+-?\d{1,12})?[,;]*", re.ASCII)
WHOLE_MOVE = re.compile(r"[1-9]\d{0,5}[,;\s]+[1-9]\d{0,5}[,;\s]+\d{1,12}", re.ASCII)
END_OF_NAMES = re.compile(r"-?\d{1,9}([,;].*)?", re.ASCII)
PERSON = re.compile(r"homo-\d*", re.IGNORECASE)  # Piskvork takes any other name for the path of a program
TOURNAMENT_RULE = re.compile(r"\d[,;\s]+([a-z][\w -]{0,30})", re.IGNORECASE)
# The format has no field for these, so they go last, where other programs do not look.
NOTE = re.compile(r"(line|setup|first|x|o|variant|result)=(.*)", re.IGNORECASE)


def read(text: str) -> Record:
    header = START.search(text)
    assert header
    header_line = text.count("\n", 0, header.start()) + 1
    after_header = dropwhile(lambda line: line[0] <= header_line, numbered_lines(text))
    lines = [(number, line.strip()) for number, line in islice(after_header, MOST_LINES) if line.strip()]
    moves = []
    for number, line in lines:
        move = MOVE.fullmatch(line)
        if move is None or int(move[1]) == int(move[2]) <= 0:  # some programs end with "-1,-1" or "0,0"
            break
        moves.append((number, (int(move[2]) - 1, int(move[1]) - 1)))
    trailer = list(takewhile(lambda line: not START.match(line[1]), lines[len(moves) :]))
    if any(WHOLE_MOVE.fullmatch(line) for _, line in trailer[:2]):
        raise RecordError(f"line {trailer[0][0]}: {quoted(trailer[0][1])} is not a move, but more moves follow")

    rules = checked_rules(int(header[2]), int(header[1]), None, 2)
    match, setup = _begin(rules, header[3] == "1", [line for _, line in trailer])
    for number, cell in moves:
        play(match, cell, number)
    match.setup = min(setup, len(moves))
    has_more = len(moves) + len(trailer) < len(lines)
    return Record(match, (SEVERAL_GAMES,) if has_more else ())


def _begin(rules: Rules, second_name_starts: bool, trailer: list[str]) -> tuple[Match, int]:
    """The match before its moves, as the trailer describes it, and how many of them are set-up."""
    if len(trailer) >= 2 and not any(END_OF_NAMES.fullmatch(line) for line in trailer[:2]):
        names = ["" if PERSON.fullmatch(name) else _unquoted(name) for name in trailer[:2]]
        rest = trailer[2:]
    else:
        names = ["", ""]
        rest = trailer
    notes = {found[1].lower(): found[2] for line in rest if (found := NOTE.fullmatch(line))}
    numbers = {name: int(value) for name, value in notes.items() if re.fullmatch(r"[0-9]{1,3}", value)}
    rules = checked_rules(rules.rows, rules.cols, numbers.get("line"), 2)
    first = 1 if notes.get("first", "").upper() == "O" else 0
    if second_name_starts and not first:  # whoever starts is X
        names.reverse()
    match = start_match(Position.arranged(rules, {}, first), [notes.get("x", names[0]), notes.get("o", names[1])])
    stated = [found[1] for line in rest[:3] if (found := TOURNAMENT_RULE.fullmatch(line))]
    match.variant = variant_named(notes.get("variant", stated[0] if stated else ""))
    match.declared = read_claimed(notes.get("result", ""), rules)
    return match, numbers.get("setup", 0)


def write(match: Match) -> str:
    require_duel(match, ".psq")
    require_turns(match, ".psq")
    rules = match.rules
    first = match.start.turn
    notes = {
        "line": "" if rules.line == usual_line(rules.rows, rules.cols) else rules.line,
        "setup": match.setup,
        "first": "O" if first else "",
        **dict(zip("XO", recorded_names(match), strict=True)),
        "variant": match.variant,
        "result": claimed_words(match),
    }
    lines = [f"Piskvorky {rules.cols}x{rules.rows}, 0:0, {first}"]  # a level of 0 seats a person
    lines += [f"{col + 1},{row + 1},0" for row, col in match.position.moves]
    lines += ["homo-1", "homo-2", "-1", *(f"{name}={value}" for name, value in notes.items() if value)]
    return "\r\n".join(lines) + "\r\n"


def _unquoted(name: str) -> str:
    """Files that we exported once had single quotes round a name that looked like a move or a number."""
    return name[1:-1] if len(name) > 1 and name[0] == name[-1] == "'" else name
