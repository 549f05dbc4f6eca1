"""Prints the review of a game file: every move's chances and grade, and what decided the game."""

import argparse
import json
from textwrap import fill
from typing import NoReturn

from tqdm import tqdm

from game.ai import Watch
from game.cli.files import load, tell_notes
from game.coach.chances import percentages
from game.coach.descriptions import step_name
from game.coach.remarks import Reader
from game.coach.review import Review, review
from game.coach.wording import line_words
from game.core.match import Match
from game.core.modes import MARKERS, cell_name
from game.core.position import Change, PlayedMove, Step
from game.core.rules import Cell
from game.records.claims import outcome_words

WIDTH = 100
INDENT = " " * 6


def run(arguments: argparse.Namespace) -> None:
    record = load(arguments.file)
    tell_notes(record)
    match = record.match
    with tqdm(total=1.0, bar_format="{l_bar}{bar}|", leave=False, disable=None) as bar:
        found = review(match, Watch(report=lambda share: _show_progress(bar, share)))
    reader = Reader(list(MARKERS[match.rules.players]), sees_marks=False)
    story = reader.words(found.story)
    if arguments.json:
        printed = {
            "moves": [_as_json(match, found, number, reader) for number in found.verdicts],
            "result": match.outcome.result.value,
            "winner": match.outcome.winner,
            "story": story,
            "moments": [number - match.setup for number in found.moments],
        }
        print(json.dumps(printed))
        return
    columns = (*reader.names, "Draw") if any(found.chances) else ()
    print(" ".join(["Move", " " * 7, *(f"{name:>4}" for name in columns)]).rstrip())
    for number in found.verdicts:
        _print_move(match, found, number, reader)
    print(f"\n{outcome_words(match)}. {story}".strip(" "))
    for number in sorted(found.moments):
        print(f"{reader.words(step_name(match, number))}: {found.label(number)}")


def _show_progress(bar: "tqdm[NoReturn]", share: float) -> None:
    bar.update(share - bar.n)


def _as_json(match: Match, found: Review, number: int, reader: Reader) -> dict[str, object]:
    step = match.steps[number]
    verdict = found.verdicts[number]
    chances = [round(chance, 4) for chance in found.chances[number + 1 - match.setup]]
    return {
        "seat": step.seat,
        "cell": _cell_of(step),
        "change": step.name if isinstance(step, Change) else None,
        "chances": chances[:-1] if chances else None,
        "draw": chances[-1] if chances else None,
        "grade": verdict.quality and verdict.quality.value,
        "lost_the_game": number in found.lost_by,
        "better": verdict.better,
        "line": verdict.line,
        "other_line": verdict.other_line,
        "proven": verdict.is_proven,
        "words": reader.words(verdict.remark),
    }


def _cell_of(step: Step) -> Cell | None:
    """Returns a move's cell, or the first that a power changed."""
    if isinstance(step, PlayedMove):
        return step.cell
    return next((cell for cell, _ in step.cells), None)


def _print_move(match: Match, found: Review, number: int, reader: Reader) -> None:
    step = match.steps[number]
    verdict = found.verdicts[number]
    name = reader.names[step.seat]
    if isinstance(step, Change):
        start = f"{'':4} {name} {step.name:5}"
    else:
        start = f"{match.move_number(number):4} {name} {cell_name(step.cell):5}"
    chances = " ".join(f"{share:3}%" for share in percentages(found.chances[number + 1 - match.setup]))
    grade = f"  {verdict.quality.value.capitalize()}: {found.label(number)}" if verdict.quality else ""
    print(f"{start} {chances}{grade}".rstrip())
    if verdict.quality:
        before, after = match.positions[number : number + 2]
        parts = [reader.words(verdict.remark)]
        parts += [f"Then: {line_words(after, verdict.line)}"] if verdict.line else []
        other = "Better" if verdict.better else "Any other move loses, as in"
        parts += [f"{other}: {line_words(before, verdict.other_line)}"] if verdict.other_line else []
        for part in parts:
            print(fill(part, WIDTH, initial_indent=INDENT, subsequent_indent=INDENT))
