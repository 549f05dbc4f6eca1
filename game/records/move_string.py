"""A bare string of moves such as "h8i9i7", the usual way to post a Gomoku position."""

import re
from itertools import islice

from game.core.match import Match
from game.core.modes import GOMOKU
from game.core.position import Position
from game.core.rules import describe_fully
from game.records import text as text_format
from game.records.claims import claimed, variant_in
from game.records.common import MOST_LINES, Record, RecordError, numbered_lines, play, quoted, start_match
from game.records.letters import LETTER_MOVES, MOVE, letter_cells, letter_name

LONGEST_LINE = 5000


def is_in(text: str) -> bool:
    """A single move counts only if it is all there is, since a grid may have a caption such as "Q1"."""
    lines = [line for _, line in islice(numbered_lines(text), MOST_LINES) if not text_format.START.match(line)]
    moves = sum(len(MOVE.findall(line)) for line in lines if LETTER_MOVES.fullmatch(line[:LONGEST_LINE]))
    return moves > 1 or moves == len(lines) == 1


def read(text: str) -> Record:
    lines = [(number, line[:LONGEST_LINE].strip()) for number, line in islice(numbered_lines(text), MOST_LINES)]
    stated = [(number, line) for number, line in lines if text_format.START.match(line)]
    rules = text_format.read_rules(stated[0][0], re.split("[:=]", stated[0][1])[1], 2) if stated else GOMOKU.rules
    match = start_match(Position(rules), [""] * rules.players)
    match.variant = variant_in([line for _, line in lines])
    for number, line in lines:
        if LETTER_MOVES.fullmatch(line):
            for cell in letter_cells(line, rules, number):
                play(match, cell, number)
        elif len(MOVE.findall(line)) > 1:  # moves with a slip among them must not pass for a caption
            raise RecordError(f'line {number}: {quoted(line)} is not a list of moves such as "h8 i9 i7"')
    return Record(match)


def write(match: Match) -> str:
    rules = match.rules
    if match.is_arranged or match.variant or claimed(match) or not match.position.moves:
        raise RecordError("a move string holds only moves from an empty board, and no other rule or result; use .txt")
    stated = f"Rules: {describe_fully(rules)}\n" if rules != GOMOKU.rules else ""
    return stated + "".join(letter_name(cell, rules) for cell in match.position.moves) + "\n"
