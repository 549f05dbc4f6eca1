"""Prints a game file's board and result."""

import argparse
import json

from game.cli.files import load, tell_notes
from game.core.modes import marker
from game.core.outcome import Result
from game.core.position import markers_of
from game.core.rules import describe_fully, rule_fields
from game.records import changes
from game.records.claims import outcome_words


def run(arguments: argparse.Namespace) -> None:
    record = load(arguments.file)
    tell_notes(record)
    match = record.match
    rules = match.rules
    position = match.position
    if arguments.json:
        game: dict[str, object] = {
            "rules": rule_fields(rules),
            "moves": [move.cell for move in match.moves],
            "result": match.outcome.result.value,
            "winner": match.outcome.winner,
        }
        if match.is_arranged:
            markers = [[*cell, seat] for cell, seat in markers_of(match.start).items()]
            start: dict[str, object] = {"markers": markers, "turn": match.start.turn}
            game["start"] = start
            if any(match.start.captured):
                start["captured"] = match.start.captured
        if rules.captures:
            game["captured"] = position.captured
        if match.changes:
            game["changes"] = [line.strip() for line in changes.written(match)]
        if match.variant:
            game["variant"] = match.variant
        print(json.dumps(game))
        return
    print(f"Rules: {describe_fully(rules)}")
    for seat, name in enumerate(match.labels):
        if name:
            print(f"{marker(rules, seat)}: {name}")
    print(position)
    to_move = f": {marker(rules, position.turn)} to move" if match.outcome.result is Result.UNFINISHED else ""
    print(outcome_words(match) + to_move)
