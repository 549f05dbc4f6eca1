"""Prints a game file's board and result."""

import argparse
import json
from dataclasses import asdict

from game.cli.files import load
from game.modes import describe, marker
from game.records import grid


def run(arguments: argparse.Namespace) -> None:
    match = load(arguments.file).match
    rules, position = match.rules, match.position
    if arguments.json:
        game = {
            "rules": asdict(rules),
            "moves": position.moves,
            "result": match.result.value,
            "winner": position.winner,
        }
        print(json.dumps(game))
        return
    print(f"Rules: {describe(rules)}, {rules.players} players")
    for seat, name in enumerate(match.labels):
        if name:
            print(f"{marker(rules, seat)}: {name}")
    print(grid.write(position))
    print(match.verdict if match.is_over else f"{match.verdict}: {marker(rules, position.turn)} to move")
