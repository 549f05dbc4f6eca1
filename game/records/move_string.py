"""Moves such as "h8i9i7", the usual way to post a Gomoku position, perhaps with a game site's tags and result.

Every line is understood, or plainly a caption, or named in a message.
"""

import re
from itertools import islice

from game.core.match import Match
from game.core.modes import GOMOKU
from game.core.outcome import Outcome, Reason
from game.core.position import Position
from game.core.rules import Rules, describe_fully, on_board
from game.records import text as text_format
from game.records.claims import claimed, differs_from_the_board, variant_in
from game.records.common import (
    MOST_LINES,
    SEVERAL_GAMES,
    Record,
    RecordError,
    checked_rules,
    numbered_lines,
    play,
    quoted,
    start_match,
)
from game.records.letters import LETTER_MOVES, MOVE, cells_named, letter_cells, letter_name

LONGEST_LINE = 5000
TAG = re.compile(r'\[(\w+)\s+"(.*)"\]')
WINNERS = {"1-0": 0, "0-1": 1, "1/2-1/2": None, "\u00bd-\u00bd": None}
RESULT = re.compile(rf"(?:^|\s)({'|'.join(WINNERS)}|\*)$")
SIZE_TAGS = {"boardsize": r"(\d{1,3})", "size": r"(\d{1,3})", "gametype": r"\d+,(\d{1,3})"}
# Such as "h", "10", "hl0", "pass", "8,8" or "h (best) 8".
FRAGMENT = re.compile(r"\W{0,2}(?:\w{0,2}\d|[^\W\d]\W?\d{0,2}|pass|\d{1,2}\W{1,2}\d{1,2}|[b-z] .* \d{1,2})\W{0,2}")
BROKEN_MOVE = re.compile(r"(?<![a-z])[a-z]\d?\n\d(?!\d\d)", re.IGNORECASE)


def is_in(text: str) -> bool:
    """A single move counts only if it is all there is, since a grid may have a caption such as "Q1"."""
    lines = [
        RESULT.sub("", line[:LONGEST_LINE].strip())
        for _, line in islice(numbered_lines(text), MOST_LINES)
        if not (text_format.START.match(line) or TAG.match(line.strip()))
    ]
    moves = sum(len(MOVE.findall(line)) for line in lines if LETTER_MOVES.fullmatch(line))
    return moves > 1 or moves == len(lines) == 1


def read(text: str) -> Record:
    lines, notes = _first_game(text)
    tags = {found[1].lower(): found[2] for _, line in lines if (found := TAG.fullmatch(line))}
    rules = _rules(lines, tags)
    names = [tags.get(colour, "").strip("?") for colour in ("black", "white")] if rules.players == 2 else [""] * 3
    match = start_match(Position(rules), names)
    match.variant = variant_in([line for _, line in lines if not TAG.fullmatch(line)] + _rule_tags(tags))
    result, above = "", ""
    for number, line in lines:
        ending = RESULT.search(line)
        moves = RESULT.sub("", line)
        if LETTER_MOVES.fullmatch(moves) and result:
            raise RecordError(f"line {number}: these moves come after the result, {result}")
        if LETTER_MOVES.fullmatch(moves):
            for cell in letter_cells(moves, rules, number):
                play(match, cell, number)
        elif moves and not (TAG.fullmatch(line) or text_format.START.match(line)):
            notes += _check_caption(number, line, above, match)
            ending = None
        result, above = ending[1] if ending else result, line
    if (result := result or tags.get("result", "")) in WINNERS and rules.players == 2:
        declared = Outcome.of(WINNERS[result], Reason.DECLARED)
        match.declared = declared if match.variant or differs_from_the_board(match, declared) else None
    return Record(match, notes)


def _first_game(text: str) -> tuple[text_format.Lines, tuple[str, ...]]:
    lines: text_format.Lines = []
    has_ended = False
    for number, line in numbered_lines(text):
        line = line.strip()
        if has_ended and TAG.match(line[:LONGEST_LINE]):
            return lines, (SEVERAL_GAMES,)
        if len(line) > LONGEST_LINE or len(lines) == MOST_LINES:
            raise RecordError(f"line {number}: too long for a list of moves")
        has_ended |= bool(RESULT.fullmatch(line) or (RESULT.search(line) and LETTER_MOVES.match(line)))
        lines.append((number, line))
    return lines, ()


def _rules(lines: text_format.Lines, tags: dict[str, str]) -> Rules:
    for number, line in lines:
        if text_format.START.match(line):
            return text_format.read_rules(number, re.split("[:=]", line)[1], 2)
    sides = (found[1] for name, form in SIZE_TAGS.items() if (found := re.match(form, tags.get(name, ""))))
    side = int(next(sides, GOMOKU.rules.rows))
    return checked_rules(side, side, None, 2)


def _rule_tags(tags: dict[str, str]) -> list[str]:
    """A player called Caro says nothing of the rule."""
    return [tags[name] for name in ("variant", "rule", "rules", "game") if name in tags]


def _check_caption(number: int, line: str, above: str, match: Match) -> tuple[str, ...]:
    """Refuses a line that may hold a move or a piece of one. Words are plainly a caption only above the moves."""
    rules = match.rules
    named = cells_named(line.lower().replace(f"{rules.rows}x{rules.cols}", ""), rules)
    is_a_piece = FRAGMENT.fullmatch(line) or BROKEN_MOVE.search(f"{above[-3:]}\n{line[:3]}")
    if is_a_piece or any(on_board(rules, cell) for cell in named):
        raise RecordError(f'line {number}: {quoted(line)} is not a list of moves such as "h8 i9 i7"')
    is_doubtful = named or (match.moves and any(map(str.isalnum, line)))
    return (f"Line {number}, {quoted(line)}, is read as a caption.",) if is_doubtful else ()


def write(match: Match) -> str:
    rules = match.rules
    if match.is_arranged or match.variant or claimed(match) or not match.position.moves:
        raise RecordError("a move string holds only moves from an empty board, and no other rule or result; use .txt")
    stated = f"Rules: {describe_fully(rules)}\n" if rules != GOMOKU.rules else ""
    return stated + "".join(letter_name(cell, rules) for cell in match.position.moves) + "\n"
