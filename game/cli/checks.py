"""The checks of a bot's search, for the terminal and for programs."""

import textwrap
from collections.abc import Iterator, Sequence

from game.checks.answers import GroupResult, groups_passed
from game.checks.failure import Failure, first_failure, other_errors
from game.checks.groups import NEEDS_BLOCKS
from game.cli.tables import table_lines
from game.cli.terminal import shows_colour
from game.core.drawing import as_text
from game.core.position import owners_of
from game.core.rules import Cell

GREEN = "32"
RED = "31"
FAINT = "2"
WIDTH = 100  # of a paragraph


def check_lines(results: Sequence[GroupResult]) -> Iterator[str]:
    yield f"Its search passes {groups_passed(results)} of {len(results)} groups of checks."
    titles, *rows = table_lines(("", "passed", "depth", ""), map(_row, results))
    yield titles
    for result, row in zip(results, rows, strict=True):
        yield _coloured(row, RED if result.failures else GREEN)
    if any(result.group.counts_on_blocks for result in results):
        yield f"* {NEEDS_BLOCKS}"
    for error, group in other_errors(results).items():
        yield f'An error in "{group}": {error}'
    if failure := first_failure(results):
        yield ""
        yield from _failure_lines(failure)


def _row(result: GroupResult) -> tuple[object, ...]:
    group = result.group
    name = f"{group.name} *" if group.counts_on_blocks else group.name
    return name, f"{result.passed} of {len(group.checks)}", group.depth, "fails" if result.failures else "ok"


def _failure_lines(failure: Failure) -> Iterator[str]:
    position = failure.position
    idle = failure.idle_markers

    def faint_if_idle(cell: Cell, marker: str) -> str:
        return _coloured(marker.lower(), FAINT) if cell in idle else marker

    yield f'The first failure, in "{failure.group.name}":'
    yield as_text(position.rules, owners_of(position), position.captured, faint_if_idle, failure.signs)
    if idle:
        yield "The markers to look at are in capitals."
    paragraphs = failure.sentences
    if failure.cause:
        paragraphs.append(f"Likely cause: {failure.cause.title}. {failure.advice}")
    for paragraph in paragraphs:
        yield textwrap.fill(paragraph, WIDTH, break_long_words=False, break_on_hyphens=False)


def _coloured(text: str, code: str) -> str:
    return f"\x1b[{code}m{text}\x1b[0m" if shows_colour() else text


def checks_as_json(results: Sequence[GroupResult]) -> dict[str, object]:
    failure = first_failure(results)
    return {"checks": list(map(_group_as_json, results)), "first_failure": failure and _failure_as_json(failure)}


def _group_as_json(result: GroupResult) -> dict[str, object]:
    group = result.group
    fields = {"name": group.name, "passed": result.passed, "of": len(group.checks), "depth": group.depth}
    return fields | {"counts_on_blocks": True} if group.counts_on_blocks else fields


def _failure_as_json(failure: Failure) -> dict[str, object]:
    answer = failure.attempt.answer
    return {
        "group": failure.group.name,
        "moves": failure.position.moves,
        "played": answer.move,
        "right": failure.attempt.check.right_moves,
        "error": answer.error,
        "likely_cause": failure.cause and failure.cause.title,
    }
