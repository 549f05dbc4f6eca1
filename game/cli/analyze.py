"""Shows how the search and the evaluation see the last position of a game file."""

import argparse
import json
import math
import signal
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from tqdm import tqdm

from game.ai.budget import DEFAULT_SECONDS, Budget
from game.ai.decision import Decision
from game.ai.evaluation import FULL_WEIGHT
from game.ai.narrowed import Switches
from game.ai.values import AT_LEAST, AT_MOST, EXACT
from game.cli import textbook
from game.cli.arguments import BAD_USAGE, Refusal
from game.cli.files import load, protect, tell_notes
from game.coach import tree, wording
from game.coach.analysis import analyse, breakdown, verdicts
from game.core.modes import cell_name, marker
from game.core.position import Position
from game.core.rules import describe, rule_fields
from game.records import grid
from game.records.claims import outcome_words
from game.system.disk import write_atomically

BOUND_NAMES = {EXACT: "exact", AT_LEAST: "at least", AT_MOST: "at most"}
SHOWN_CANDIDATES = 9
PROGRESS_AFTER = 1.5  # seconds


def run(arguments: argparse.Namespace) -> None:
    if not arguments.textbook and (arguments.no_pruning or arguments.no_ordering or arguments.width):
        raise Refusal("--no-pruning, --no-ordering and --width go with --textbook", BAD_USAGE)
    record = load(arguments.file)
    match = record.match
    if match.is_over:
        raise Refusal(f"the game is over ({outcome_words(match)}), so there is no move to find; remove its last move")
    if arguments.tree:
        protect(arguments.file, arguments.tree)
    tell_notes(record)
    position = match.position
    interrupts: list[object] = []
    seconds = arguments.seconds or (math.inf if arguments.depth else DEFAULT_SECONDS)
    budget = Budget(seconds, depth=arguments.depth, cancelled=lambda: bool(interrupts))
    handler = signal.signal(signal.SIGINT, lambda *signalled: interrupts.append(signalled))
    with tqdm(unit=" nodes", unit_scale=True, delay=PROGRESS_AFTER, leave=False, disable=None) as bar:

        def show_progress(depth: int, nodes: int) -> None:
            bar.set_description_str(f"Depth {depth} (Ctrl+C stops)", refresh=False)
            bar.update(nodes - bar.n)

        if arguments.textbook:
            switches = Switches(
                width=arguments.width, prunes=not arguments.no_pruning, orders=not arguments.no_ordering
            )
            root, decision = textbook.search(position, switches, budget, show_progress)
        else:
            root, decision = None, analyse(position, budget, tree.PLIES if arguments.tree else 0, show_progress)
    signal.signal(signal.SIGINT, handler)
    if arguments.tree:
        try:
            write_atomically(arguments.tree, tree.as_dot(position, decision))
        except OSError as error:
            raise Refusal(f"{arguments.tree}: {error.strerror}") from None
    if arguments.json:
        print(json.dumps(as_json(position, decision) | ({"tree": textbook.as_json(root)} if root else {})))
    else:
        print(*report(position, decision, list(textbook.outline(root)) if root else []), sep="\n")
    if interrupts:
        raise KeyboardInterrupt


def report(position: Position, decision: Decision, outline: list[str]) -> Iterator[str]:
    rules, parts = position.rules, breakdown(position, position.turn)
    me = marker(rules, position.turn)
    yield from (f"{describe(rules)}, {me} to move", grid.write(position), "", f"Evaluation for {me}")
    for seat, score in enumerate(parts.scores):
        for term in (term for term in parts.terms if term.seat == seat):
            what = f"{wording.counted(len(term.windows), 'window')} with {wording.counted(term.markers, 'marker')}"
            yield f"  {marker(rules, seat)}  {what:<28} x {term.worth:>3} = {term.points:>5}"
        weight, weighed = wording.points(parts.weights[seat]), wording.points(score * parts.weights[seat])
        yield f"  {marker(rules, seat)}  score {score:<21} x {weight} = {weighed:>7}"
    yield f"  Value {wording.points(parts.value)}"

    if outline:
        yield from ("", "The tree", *outline)
    yield from ("", f"Candidates at depth {decision.depth}")
    for branch in decision.candidates[:SHOWN_CANDIDATES]:
        value = wording.value_words(branch, rules.players, decision.solved)
        yield f"  {cell_name(branch.cell or decision.move):<6} {value}"
    if solved := verdicts(position):
        yield from ("", "With best play to the end")
        yield from (f"  {cell_name(b.cell or decision.move):<6} {wording.value_words(b, 2, True)}" for b in solved)
    yield from ("", f"Best move: {cell_name(decision.move)}. {wording.BASIS_WORDS[decision.basis]}")
    if decision.line:
        yield f"Expected line: {wording.line_words(position, decision.line)}"
    if decision.iterations:
        yield from ("", "Depth     Nodes    Pruned")
        yield from (f"{step.depth:>5}{step.nodes:>10}{step.pruned:>10}" for step in decision.iterations)
    yield wording.effort_words(decision)


def as_json(position: Position, decision: Decision) -> dict[str, Any]:
    parts = breakdown(position, position.turn)
    return {
        "rules": rule_fields(position.rules),
        "turn": position.turn,
        "best_move": decision.move,
        "evaluation": {
            "value": parts.value / FULL_WEIGHT,
            "scores": parts.scores,
            "weights": [weight / FULL_WEIGHT for weight in parts.weights],
            "terms": [
                {"seat": term.seat, "markers": term.markers, "windows": len(term.windows), "worth": term.worth}
                for term in parts.terms
            ],
        },
        "candidates": [
            {
                "move": branch.cell,
                "value": branch.value / FULL_WEIGHT,
                "bound": BOUND_NAMES[branch.bound],
                "meaning": wording.value_words(branch, position.rules.players, decision.solved),
            }
            for branch in decision.candidates
        ],
        "line": decision.line,
        "depths": [asdict(step) for step in decision.iterations],
        "nodes": decision.nodes,
        "seconds": decision.seconds,
    }
