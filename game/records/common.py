"""What all the formats share: their errors, and turning what they read into a match."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from game.core.match import Match
from game.core.modes import MARKERS, cell_name, marker
from game.core.position import IllegalMove, Position, markers_of
from game.core.rules import SIDES, Cell, Rules
from game.players.lineup import players_labelled
from game.system.plain import plain

USUAL_LINE = 5  # where a file does not say
QUOTE_LENGTH = 30  # letters of a file's own text in a message
LONGEST_NAME = 200  # letters, of a player or a stage
MOST_LINES = 2000  # of one game
SEVERAL_GAMES = "The file holds several games. This is the first."
SIZE = re.compile(r"(\d{1,6})\s*[x\u00d7*]\s*(\d{1,6})", re.IGNORECASE)
LINE_NOTE = re.compile(r"\b(\d{1,3})\s*in\s+a\s+row\b", re.IGNORECASE)

Lines = list[tuple[int, str]]  # each with its number in the file


class RecordError(ValueError):
    """The text is not a game that can be read. The message says where and why, in one line."""


@dataclass(frozen=True)
class Record:
    match: Match
    notes: tuple[str, ...] = ()  # what the reader assumed or left out


def quoted(text: str) -> str:
    text = text.strip()
    return f'"{plain(text[:QUOTE_LENGTH])}{"..." if len(text) > QUOTE_LENGTH else ""}"'


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold more than spaces, with their numbers. None is looked at before it is asked for."""
    number = 1
    counted_to = 0
    for found in re.finditer(r"(?:\S|\t)[^\n]*", text):
        number += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        yield number, text[text.rfind("\n", 0, counted_to) + 1 : found.end()]


def checked_rules(rows: int, cols: int, line: int | None, players: int, **optional: Any) -> Rules:
    """Where a file does not say how long a line is, it is five, or all that fits."""
    if rows not in SIDES or cols not in SIDES:
        fault = "large" if max(rows, cols) > SIDES[-1] else "small"
        raise RecordError(f"a {rows}x{cols} board is too {fault}: sides go from {SIDES[0]} to {SIDES[-1]}")
    try:
        line = usual_line(rows, cols) if line is None else line
        return Rules(rows=rows, cols=cols, line=line, players=players, **optional)
    except ValueError as error:
        raise RecordError(str(error)) from None


def usual_line(rows: int, cols: int) -> int:
    return min(USUAL_LINE, max(rows, cols))


def stated_line(text: str) -> int | None:
    found = LINE_NOTE.search(text)
    return int(found[1]) if found else None


def stated_pairs(text: str) -> int:
    """How many captured pairs win, or 0 if the text does not say."""
    found = re.search(r"\b(\d{1,3}) +(?:captured +)?pairs?\b|\bcaptures[ =:]+(\d{1,3})\b", text, re.IGNORECASE)
    return int(found[1] or found[2]) if found else 0


def pairs_in(text: str, rules: Rules, line: int) -> list[int]:
    """The pairs that each seat has taken, from "A 2, B 0, C 1"."""
    taken = [0] * rules.players
    for part in filter(str.strip, re.split(r"[,;]", text)):
        found = re.fullmatch(r"\s*(\w)[\s:=]*(\d{1,3})\s*", part)
        if not found:
            raise RecordError(f'line {line}: the pairs taken are written like "A 2, B 0, C 1", not {quoted(text)}')
        taken[seat_named(found[1], rules, line)] = int(found[2])
    if not rules.captures:
        raise RecordError(f'line {line}: pairs are taken only in Capture; add "Rules: capture"')
    return taken


def seat_named(letter: str, rules: Rules, line: int) -> int:
    """The seat of a marker's letter or a colour. Black is X and White is O."""
    letters = list(MARKERS[rules.players])
    letter = letter.strip().upper()
    letter = {"BLACK": "X", "WHITE": "O"}.get(letter, letter)
    if letter not in letters:
        raise RecordError(f"line {line}: {quoted(letter)} is not one of the players, {', '.join(letters)}")
    return letters.index(letter)


def start_match(start: Position, names: Sequence[str], setup: Sequence[Cell] = ()) -> Match:
    players = players_labelled([plain(name[:LONGEST_NAME]) for name in names])
    return Match(start.rules, players, moves=setup, setup=len(setup), start=start)


def play(match: Match, cell: Cell, line: int | None = None) -> None:
    try:
        match.play(cell)
    except IllegalMove as error:
        winner = match.position.winner
        cause = error if winner is None else f"{marker(match.rules, winner)} has already won"
        if variant := match.variant:
            cause = f"{cause} by our rules. The file says {variant}, but we play only freestyle"
        where = f"line {line}, " if line else ""
        raise RecordError(f"{where}move {len(match.moves) + 1} ({cell_name(cell)}): {cause}") from None


def require_duel(match: Match, format_name: str) -> None:
    if match.rules.captures:
        raise RecordError(f"{format_name} files cannot hold the rule of Capture; use .txt for this game")
    if match.rules.players != 2:
        raise RecordError(f"{format_name} files hold only two-player games; use .txt for this one")


def require_turns(match: Match, format_name: str) -> None:
    if markers_of(match.start):
        raise RecordError(f"{format_name} files hold only moves made in turn; use .txt or .sgf for this arrangement")
