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
    SIZE,
    Lines,
    Record,
    RecordError,
    numbered_lines,
    play,
    quoted,
    start_match,
)
from game.records.letters import LETTER_MOVES, MOVE, cells_named, letter_cells, letter_name
from game.records.tags import NAME_TAGS, Tags, pieces_of

LONGEST_LINE = 5000
WINNERS = {"1-0": 0, "0-1": 1, "1/2-1/2": None, "\u00bd-\u00bd": None}
RESULT = re.compile(rf"(?:^|\s)({'|'.join(WINNERS)}|\*)$")
# Such as "h", "10", "hl0", "pass", "8,8" or "h (best) 8".
FRAGMENT = re.compile(r"\W{0,2}(?:\w{0,2}\d|[^\W\d]\W?\d{0,2}|pass|\d{1,2}\W{1,2}\d{1,2}|[b-z] .* \d{1,2})\W{0,2}")
BROKEN_MOVE = re.compile(r"(?<![a-z])[a-z]\d?\n\d(?!\d\d)", re.IGNORECASE)


def is_in(text: str) -> bool:
    """Whether the text is a string of moves. One move among other lines is not: a grid's caption may be "Q1"."""
    tags = Tags()
    rests = (
        RESULT.sub("", tags.take_from(number, line[:LONGEST_LINE]))
        for number, line in islice(numbered_lines(text), MOST_LINES)
        if not text_format.START.match(line)
    )
    lines = list(filter(None, rests))
    moves = sum(len(MOVE.findall(line)) for line in lines if LETTER_MOVES.fullmatch(line))
    is_one_move_alone = moves == 1 and len(lines) == 1
    has_only_tags = not lines and bool(tags.named("game", "site"))
    return moves > 1 or is_one_move_alone or has_only_tags


def read(text: str) -> Record:
    lines, tags, notes = _first_game(text)
    rules = _rules(lines, tags)
    names = [tags.value(*seat) for seat in NAME_TAGS] if rules.players == 2 else [""] * 3
    match = start_match(Position(rules), names)
    match.variant = variant_in([line for _, line in lines], rules) or tags.variant
    result = ""
    above = ""
    for number, line in lines:
        ending = RESULT.search(line)
        moves = RESULT.sub("", line)
        if LETTER_MOVES.fullmatch(moves) and result:
            raise RecordError(f"line {number}: these moves come after the result, {result}")
        if LETTER_MOVES.fullmatch(moves):
            for cell in letter_cells(moves, rules, number, tags.columns):
                play(match, cell, number)
        elif moves and not (text_format.START.match(line) or _numbers_the_next_move(moves, match)):
            notes += _check_caption(number, line, above, match)
            ending = None
        if ending:
            result = ending[1]
        above = line
    result = result or tags.value("result")
    if result in WINNERS and rules.players == 2:
        declared = Outcome.of(WINNERS[result], Reason.DECLARED)
        match.declared = declared if match.variant or differs_from_the_board(match, declared) else None
    return Record(match, (*tags.notes, *notes))


def _first_game(text: str) -> tuple[Lines, Tags, tuple[str, ...]]:
    """The first game's lines, tags and notes. The next begins at a tag that follows the result, or is repeated."""
    lines: Lines = []
    tags = Tags()
    has_moves = False
    has_ended = False
    for number, line in numbered_lines(text):
        for piece in pieces_of(number, line[:LONGEST_LINE]):
            if isinstance(piece, str):
                has_moves |= bool(LETTER_MOVES.fullmatch(piece))
                has_ended |= bool(RESULT.fullmatch(piece) or (RESULT.search(piece) and LETTER_MOVES.match(piece)))
                lines.append((number, piece))
            elif has_ended or (has_moves and any(tag.name == piece.name for tag in tags.found)):
                return lines, tags, (SEVERAL_GAMES,)
            else:
                tags.found.append(piece)
        if len(line.strip()) > LONGEST_LINE or len(lines) + len(tags.found) > MOST_LINES:
            raise RecordError(f"line {number}: too long for a list of moves")
    return lines, tags, ()


def _rules(lines: Lines, tags: Tags) -> Rules:
    number, stated = next(((number, line) for number, line in lines if text_format.START.match(line)), (0, ""))
    rules = text_format.read_rules(number, re.split("[:=]", stated)[1], 2) if stated else tags.rules()
    tags.check(rules)
    return rules


def _numbers_the_next_move(line: str, match: Match) -> bool:
    """Any other number that stands alone could be the end of a move."""
    made = len(match.moves)
    return line[-1] in ".)" and line[:-1] in (str(made + 1), str(made // match.rules.players + 1))


def _check_caption(number: int, line: str, above: str, match: Match) -> tuple[str, ...]:
    """Refuses a line that may hold a move or a piece of one. Words are plainly a caption only above the moves."""
    rules = match.rules
    size = SIZE.search(line)
    if size and size[1] == size[2] and not int(size[1]) == rules.rows == rules.cols:
        raise RecordError(
            f"line {number}: {quoted(line)} names another board than {rules.rows}x{rules.cols}. "
            f'If it is this game\'s, state it: "Rules: {size[1]}x{size[2]}, 5 in a row"'
        )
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
