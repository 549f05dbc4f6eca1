"""Our own record: short plain text that people can read, type and paste. See docs/files.md."""

import re
from collections.abc import Sequence

from game.core.drawing import pairs_words
from game.core.lines import no_line_possible
from game.core.match import Match
from game.core.modes import GOMOKU, MARKERS, MODES, cell_name, marker
from game.core.outcome import Reason, result_in_letters
from game.core.position import Position, markers_of
from game.core.rules import NO_FIRST_LINES, Cell, Rules, describe_fully, on_board
from game.players.lineup import recorded_names
from game.records import changes
from game.records.arrange import arranged
from game.records.claims import claimed, claimed_words, read_claimed, variant_in, variant_named
from game.records.common import (
    LONGEST_NAME,
    MOST_LINES,
    SEVERAL_GAMES,
    SIZE,
    Lines,
    Record,
    RecordError,
    checked_rules,
    numbered_lines,
    pairs_in,
    play,
    quoted,
    seat_named,
    start_match,
    stated_line,
    stated_pairs,
)
from game.records.letters import LETTER_MOVES, cells_named, letter_cells
from game.records.tags import Tags
from game.system.plain import plain

VERSION = 5
MOVES_PER_LINE = 12  # which keeps a line under 90 letters, and ends it with a round
LONGEST_LINE = 20_000  # letters, which is far more than all the moves of the largest board take

HEADING = re.compile(r"tic-tac-trio record,? (?:version )?(\d{1,9})", re.IGNORECASE)
LABELLED = re.compile(
    r"(rules|mode|variant|arcade stage|placed [abcxo]|first|pairs|set-?up|moves|changes|result|players|[abcxo])"
    r"\s*[:=]\s*(.*)",
    re.IGNORECASE,
)
HAS_MOVES = re.compile(r"^[^\w\n]{0,20}(moves|set-?up)[ \t]*[:=]", re.IGNORECASE | re.MULTILINE)
START = re.compile(r"^[^\w\n]{0,20}(rules|mode|moves|set-?up)[ \t]*[:=]", re.IGNORECASE | re.MULTILINE)
WRITTEN_MOVES = re.compile(rb"^(?:Setup|Moves):.*(?:\n  .*)*", re.MULTILINE)  # only as `write` lays them out
PLAYER_COUNT = re.compile(r"\b(\d{1,3})\s*players?\b", re.IGNORECASE)
MOVE_NUMBER = re.compile(r"(?<![\d.])\d{1,3}\.(?!\d)")
NUMBER_MOVE = re.compile(r"\b\d{1,2} \d{1,2}\b")
SEPARATORS = re.compile(r"[,;|()\[\]]")
ALIASES = {"mode": "rules", "set-up": "setup"}


def write(match: Match) -> str:
    rules = match.rules
    moves = [move.cell for move in match.moves]
    lines = [f"Tic-Tac-Trio record {_oldest_version_for(match)}", f"Rules: {describe_fully(rules)}"]
    if match.stage:
        lines.append(f"Arcade stage: {match.stage}")
    if match.variant:
        lines.append(f"Variant: {match.variant}")
    for letter, name in zip(MARKERS[rules.players], recorded_names(match), strict=True):
        if name:
            lines.append(f"{letter}: {name}")
    for seat, letter in enumerate(MARKERS[rules.players]):
        if placed := [cell for cell, owner in markers_of(match.start).items() if owner == seat]:
            lines.append(_write_moves(f"Placed {letter}", placed))
    if any(match.start.captured):
        lines.append(pairs_words(rules, match.start.captured))
    if match.is_arranged:
        lines.append(f"First: {marker(rules, match.start.turn)}")
    if match.setup:
        lines.append(_write_moves("Setup", moves[: match.setup]))
    lines.append(_write_moves("Moves", moves[match.setup :]))
    if match.changes:
        lines += ["Changes:", *changes.written(match)]
    early = f" ({Reason.NO_LINE.value})" if match.outcome.reason is Reason.NO_LINE else ""
    lines.append(f"Result: {claimed_words(match) or result_in_letters(rules, match.outcome) + early}")
    return "\n".join(lines) + "\n"


def _oldest_version_for(match: Match) -> int:
    if match.stage or match.outcome.reason is Reason.STAGE:
        return 5
    if match.changes:
        return 4
    if match.rules.captures:
        return 3
    return 2 if match.is_arranged or match.variant or claimed(match) else 1


def _write_moves(label: str, moves: Sequence[Cell]) -> str:
    rows = (moves[start : start + MOVES_PER_LINE] for start in range(0, len(moves), MOVES_PER_LINE))
    return (f"{label}: " + ",\n  ".join(", ".join(map(cell_name, row)) for row in rows)).rstrip()


def read(text: str) -> Record:
    tags = Tags()
    fields, notes = _fields(text, tags)
    if "rules" in fields:
        rules = read_rules(*fields["rules"][0])
    elif any(LETTER_MOVES.fullmatch(line) for _, line in fields.get("moves", [])):
        rules = tags.rules()  # as for a bare string of moves
    else:
        raise RecordError(
            'the rules are missing: add a line such as "Rules: trio" or "Rules: 9x9, 5 in a row, 3 players"'
        )
    tags.check(rules)
    match = start_match(_start(fields, rules, tags.columns), _names(fields, rules))
    stated = variant_named(fields["variant"][0][1]) if "variant" in fields else ""
    match.variant = stated or variant_in([line for _, line in fields.get("rules", [])], rules) or tags.variant
    if "arcade stage" in fields:
        match.stage = plain(fields["arcade stage"][0][1][:LONGEST_NAME])
    for line, cell in _cells(fields.get("setup", []), rules, tags.columns):
        play(match, cell, line)
    match.setup = len(match.moves)
    changes.play_with(match, _cells(fields.get("moves", []), rules, tags.columns), fields.get("changes", []))
    if "result" in fields:
        _check_result(match, *fields["result"][0])
    return Record(match, notes)


def _fields(text: str, tags: Tags) -> tuple[dict[str, Lines], tuple[str, ...]]:
    """The lines under each label. Text above the first label and below the result is not ours, but for its tags."""
    fields: dict[str, Lines] = {}
    label = ""
    for index, (number, line) in enumerate(numbered_lines(text)):
        if index == MOST_LINES and label != "result":
            raise RecordError(f"line {number}: more lines than any game record has")
        if index == MOST_LINES:
            break
        if len(line) > LONGEST_LINE:
            raise RecordError(f"line {number}: too long for a game record")
        line = line.lstrip("> \t").rstrip()  # as quoted in a reply
        heading = HEADING.match(line)
        if heading and int(heading[1]) > VERSION:
            raise RecordError(f"line {number}: this record is from a newer version of the game; update to open it")
        if labelled := LABELLED.fullmatch(line):
            label = ALIASES.get(labelled[1].lower(), labelled[1].lower())
            if label in fields and "result" in fields:
                return fields, (SEVERAL_GAMES,)
            if label in fields:
                raise RecordError(f'line {number}: a second "{labelled[1]}" line')
            fields[label] = [(number, labelled[2])]
        elif label.startswith(("setup", "moves", "placed", "changes")) and not line.startswith(("#", "```")):
            fields[label].append((number, line))
        elif _may_hold_a_move(line, follows_moves="moves" in fields and "result" not in fields):
            raise RecordError(f'line {number}: {quoted(line)} looks like moves, but is not under "Moves:"')
        elif "result" not in fields and not line.startswith("#"):
            tags.take_from(number, line)
    return fields, ()


def _may_hold_a_move(line: str, follows_moves: bool) -> bool:
    if line.startswith("#"):
        return False
    if follows_moves and (cells_named(line, GOMOKU.rules) or NUMBER_MOVE.search(line)):
        return True
    return bool(LETTER_MOVES.fullmatch(line) or re.fullmatch(rf"(?:{NUMBER_MOVE.pattern}(?:,\s*|$))+", line))


def read_rules(number: int, text: str, players: int | None = None) -> Rules:
    """Reads a mode's name, or else a size, a line and, unless it is known already, a number of players."""
    if mode := MODES.get(text.strip(" .").lower()):
        return mode.rules
    size = SIZE.search(text)
    line = stated_line(text)
    if count := PLAYER_COUNT.search(text):
        players = int(count[1])
    if size is None or line is None or players is None:
        raise RecordError(f'line {number}: {quoted(text)} is neither a mode nor like "9x9, 5 in a row, 3 players"')
    others = {"captures": stated_pairs(text), "no_first_lines": NO_FIRST_LINES in text.lower()}
    try:
        return checked_rules(int(size[1]), int(size[2]), line, players, **others)
    except RecordError as error:
        raise RecordError(f"line {number}: {error}") from None


def _names(fields: dict[str, Lines], rules: Rules) -> list[str]:
    if "players" in fields:
        number, text = fields["players"][0]
        names = text.split(",")
        if len(names) != rules.players:
            raise RecordError(f"line {number}: {len(names)} names for {rules.players} players")
        return names
    return [fields[letter][0][1] if letter in fields else "" for letter in MARKERS[rules.players].lower()]


def _start(fields: dict[str, Lines], rules: Rules, columns: str) -> Position:
    markers: dict[Cell, int] = {}
    for label in fields:
        if not label.startswith("placed"):
            continue
        seat = seat_named(label[-1], rules, fields[label][0][0])
        for number, cell in _cells(fields[label], rules, columns):
            if not on_board(rules, cell) or markers.setdefault(cell, seat) != seat:
                raise RecordError(f"line {number}: {cell_name(cell)} is taken, or off the board")
    number, first = fields.get("first", [(0, marker(rules, 0))])[0]
    captured = None
    if "pairs" in fields:
        pairs_line, pairs = fields["pairs"][0]
        captured = pairs_in(pairs, rules, pairs_line)
    return arranged(rules, markers, seat_named(first, rules, number), captured)


def _cells(lines: Lines, rules: Rules, columns: str) -> list[tuple[int, Cell]]:
    """Each move with the number of its line."""
    cells: list[tuple[int, Cell]] = []
    for number, line in lines:
        if len(cells) > LONGEST_LINE:
            break  # far more than any board holds, so one of these is refused
        if LETTER_MOVES.fullmatch(line):
            cells += [(number, cell) for cell in letter_cells(line, rules, number, columns)]
            continue
        line = MOVE_NUMBER.sub(",", line)
        words = SEPARATORS.sub(" ", line).split()
        if odd := next((word for word in words if not re.fullmatch(r"[0-9]{1,4}", word)), None):
            raise RecordError(f"line {number}: {quoted(odd)} is not a row or column number")
        # In "5 5, 4, 3 3, 2" the count is even, but pairing across the commas would invent moves.
        inner_gaps = re.findall(r"(?<=\d)\D+(?=\d)", line)[::2]
        if len(words) % 2 or len({gap.isspace() for gap in inner_gaps if gap != ","}) > 1:
            raise RecordError(f"line {number}: a move needs a row and a column")
        cells += [(number, (int(row) - 1, int(col) - 1)) for row, col in zip(words[::2], words[1::2], strict=True)]
    return cells


def _check_result(match: Match, number: int, text: str) -> None:
    said = " ".join(text.lower().split())
    if said.startswith("draw") and not match.is_over and no_line_possible(match.position):
        match.finish_early()
    declared = read_claimed(text, match.rules)
    by_the_moves = result_in_letters(match.rules, match.outcome)
    if declared and declared.reason is Reason.STAGE:
        if declared.winner is None or match.position.winner is not None:
            raise RecordError(f"line {number}: a stage's rules give a winner, and only where the moves give none")
        match.end_stage(declared.winner)
    elif declared and match.outcome.reason is not Reason.NO_LINE:
        match.declared = declared
    elif said and not said.startswith(by_the_moves.lower()):
        hint = "" if match.is_over else '. For a game that ended early, give the reason, as in "O wins (resignation)"'
        raise RecordError(f'line {number}: the result says {quoted(text)}, but the moves say "{by_the_moves}"{hint}')
