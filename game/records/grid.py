"""A position as a grid of markers, the way a student would type it. drawing.py or python_list.py finds its rows."""

import re
from itertools import islice

from game.core.modes import CAPTURE, MARKERS, MODES, marker
from game.core.position import seat_after
from game.core.rules import Rules, describe
from game.records import text as text_format
from game.records.arrange import set_up
from game.records.claims import variant_in
from game.records.common import (
    MOST_LINES,
    SEVERAL_GAMES,
    Lines,
    Record,
    RecordError,
    checked_rules,
    numbered_lines,
    pairs_in,
    seat_named,
    start_match,
    stated_line,
    stated_pairs,
)
from game.records.drawing import NO_GAME, drawn_rows
from game.records.python_list import Listing
from game.records.tags import Tags

SEAT = r"(?<![a-z'])([abcxo]|black|white)"
TURN_LINES = (
    re.compile(SEAT + r"(?:\s+is)?\s+(?:to\s+(?:move|play|go)|moves|plays|next)\b", re.IGNORECASE),
    re.compile(SEAT + r"['\u2019]s\s+(?:turn|move|go)\b", re.IGNORECASE),
    re.compile(r"\b(?:turn|next|to\s+move|to\s+play)\s*[:=]\s*" + SEAT + r"\b", re.IGNORECASE),
)
PAIRS = re.compile(r"pairs\s*[:=](.*)", re.IGNORECASE)
LONGEST_LINE = 3000  # The largest board must fit when it is a Python list on one line.


def read(text: str) -> Record:
    lines = [(number, line[:LONGEST_LINE]) for number, line in islice(numbered_lines(text), MOST_LINES + 1)]
    if len(lines) > MOST_LINES or sum(len(line) for _, line in lines) > MOST_LINES * 100:
        raise RecordError(NO_GAME)
    tags = Tags()
    captions = [(number, tags.take_from(number, line)) for number, line in lines]
    tags.check_game()  # its moves may be why no board is found
    listing = Listing(lines)
    rows = listing.first_board() if listing.boards else drawn_rows(lines)
    turns = _turns_named(captions)
    letters = {char for row in rows for char in row} - {"."}
    counts = [count for count, markers in MARKERS.items() if letters <= set(markers)]
    if not counts:
        raise RecordError("the grid mixes A, B, C with X, O")
    rules, notes = _rules([(number, line.strip()) for number, line in lines], len(rows), len(rows[0]), counts)
    tags.check(rules)
    seats = {seat_named(letter, rules, number) for number, letter in turns}
    if len(seats) > 1:
        raise RecordError(f"line {turns[-1][0]}: this is not the player to move that line {turns[0][0]} names")
    markers = {
        (row, col): MARKERS[rules.players].index(char)
        for row, cells in enumerate(rows)
        for col, char in enumerate(cells)
        if char != "."
    }
    stated = [pairs_in(found[1], rules, number) for number, line in captions if (found := PAIRS.fullmatch(line))]
    start, moves, assumed = set_up(rules, markers, min(seats, default=None), stated[-1] if stated else None)
    match = start_match(start, [""] * rules.players, moves)
    match.variant = variant_in([line for _, line in captions], rules) or tags.variant
    if assumed:
        other = marker(rules, seat_after(match.position, 1))
        notes += (f'{assumed} A line such as "{other} to move" changes that.',)
    if len(listing.boards) > 1:
        notes += (SEVERAL_GAMES,)
    return Record(match, notes)


def _turns_named(captions: Lines) -> Lines:
    """Each player whom a caption names as the one to move, with the number of that line."""
    turns = []
    for number, line in captions:
        for form in TURN_LINES:
            if found := form.search(line):
                turns.append((number, found[1]))
    return turns


def _rules(lines: Lines, rows: int, cols: int, player_counts: list[int]) -> tuple[Rules, tuple[str, ...]]:
    """The rules that a line of the file states, or else the likeliest for a grid of this size."""
    for number, line in lines:
        labelled = text_format.LABELLED.fullmatch(line)
        stated = labelled[2] if labelled and labelled[1].lower() in ("rules", "mode") else None
        if stated is not None or line.lower() in MODES:
            rules = text_format.read_rules(number, stated or line, player_counts[0])
            if (rules.rows, rules.cols) != (rows, cols) or rules.players not in player_counts:
                raise RecordError(f"line {number}: these rules do not fit the markers of this {rows}x{cols} grid")
            return rules, ()
    length = next(filter(None, (stated_line(line) for _, line in lines)), None)
    pairs = max(stated_pairs(line) for _, line in lines)
    if not pairs and any(PAIRS.fullmatch(line) for _, line in lines):
        pairs = CAPTURE.rules.captures
    if pairs:
        return checked_rules(rows, cols, length, player_counts[-1], captures=pairs), ()
    for mode in MODES.values():
        rules = mode.rules
        fits = (rules.rows, rules.cols) == (rows, cols) and rules.players in player_counts
        if fits and length in (None, rules.line) and not mode.adjustable:
            return rules, ()
    rules = checked_rules(rows, cols, length, player_counts[0])
    if length:
        return rules, ()
    return rules, (f'Read as {describe(rules)}. A title such as "4 in a row" changes that.',)
