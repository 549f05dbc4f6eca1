"""Piskvork's .psq: a header with width x height, then `x,y,milliseconds` from 1, then a trailer."""

import re

from game.match import Match
from game.records.common import (
    SEVERAL_GAMES,
    Record,
    RecordError,
    checked_rules,
    numbered_lines,
    play,
    quoted,
    require_duel,
    start_match,
    usual_line,
)

START = re.compile(r"""^[ \t"]{0,20}piskvorky[ \t]*(\d{1,6})[ \t]*x[ \t]*(\d{1,6})""", re.IGNORECASE | re.MULTILINE)
MOVE = re.compile(r"(-?\d{1,6})[,;\s]+(-?\d{1,6})(?:[,;\s]+-?\d{1,12})?[,;]*", re.ASCII)
WHOLE_MOVE = re.compile(r"[1-9]\d{0,5}[,;\s]+[1-9]\d{0,5}[,;\s]+\d{1,12}", re.ASCII)
END_OF_NAMES = re.compile(r"-?\d{1,9}([,;].*)?", re.ASCII)
# The format has no place for these two, so they go last, where other programs do not look.
LINE_NOTE = re.compile(r"line=(\d{1,3})", re.IGNORECASE)
SETUP_NOTE = re.compile(r"setup=(\d{1,3})", re.IGNORECASE)


def read(text: str) -> Record:
    header = START.search(text)
    assert header
    lines = numbered_lines(text)
    header_line = text.count("\n", 0, header.start()) + 1
    lines = [(number, line) for number, line in lines if number > header_line]
    moves = []
    for number, line in lines:
        move = MOVE.fullmatch(line)
        if move is None or int(move[1]) == int(move[2]) <= 0:  # some programs end with "-1,-1" or "0,0"
            break
        moves.append((number, (int(move[2]) - 1, int(move[1]) - 1)))
    trailer = lines[len(moves) :]
    has_more_games = bool(START.search(text, header.end()))
    if trailer and not has_more_games and any(WHOLE_MOVE.fullmatch(line) for _, line in trailer[:2]):
        raise RecordError(f"line {trailer[0][0]}: {quoted(trailer[0][1])} is not a move, but more moves follow")

    rest = [line for _, line in trailer]
    named = len(rest) >= 2 and not any(END_OF_NAMES.fullmatch(line) for line in rest[:2])
    names = [_unquoted(name) for name in rest[:2]] if named else ["", ""]
    notes = rest[2:] if named else rest
    match = start_match(checked_rules(int(header[2]), int(header[1]), _noted(LINE_NOTE, notes), 2), names)
    for number, cell in moves:
        play(match, cell, number)
    match.setup = min(_noted(SETUP_NOTE, notes) or 0, len(moves))
    return Record(match, (SEVERAL_GAMES,) * has_more_games)


def _noted(pattern: re.Pattern[str], lines: list[str]) -> int | None:
    return next((int(found[1]) for line in lines if (found := pattern.fullmatch(line))), None)


def write(match: Match) -> str:
    require_duel(match, ".psq")
    rules = match.rules
    lines = [f"Piskvorky {rules.cols}x{rules.rows}, {rules.cols // 2 + 1}:{rules.rows // 2 + 1}, 0"]
    lines += [f"{col + 1},{row + 1},0" for row, col in match.position.moves]
    lines += [*map(_safe_name, match.labels), "-1"]
    if rules.line != usual_line(rules.rows, rules.cols):
        lines.append(f"line={rules.line}")
    if match.setup:
        lines.append(f"setup={match.setup}")
    return "\r\n".join(lines) + "\r\n"


def _safe_name(name: str) -> str:
    """In single quotes, if the name could be taken for a move, a header or nothing at all."""
    return name if name[:1].isalpha() and not START.match(name) else f"'{name}'"


def _unquoted(name: str) -> str:
    return name[1:-1] if len(name) > 1 and name[0] == name[-1] == "'" else name
