"""Shows how the search and the evaluation see the last position of a game file."""

import argparse
import json
import math
import signal
import sys
import traceback
from bdb import BdbQuit
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tqdm import tqdm

from game.ai import (
    AT_LEAST,
    AT_MOST,
    DEFAULT_SECONDS,
    EXACT,
    FULL_WEIGHT,
    Breakdown,
    Budget,
    Decision,
    Switches,
    analyse,
    evaluate,
    solved_moves,
    terms,
)
from game.ai.minimax import Evaluation
from game.bots.error_hints import hint_for_error
from game.bots.source import BadAnswer, BotFile
from game.bots.terms import NamedTerms
from game.cli import textbook
from game.cli.arguments import BAD_USAGE, Refusal
from game.cli.files import load, protect, refuse_to_replace, tell_notes
from game.coach import wording
from game.core.modes import cell_name, marker
from game.core.position import Position, most_moves_left
from game.core.rules import describe, rule_fields
from game.lab import analysis, graphviz
from game.lab.steps import Subtree, all_values_words
from game.lab.table import remainder, signed, table
from game.records.claims import outcome_words
from game.system.disk import write_atomically
from game.system.plain import plain

BOUND_NAMES = {EXACT: "exact", AT_LEAST: "at least", AT_MOST: "at most"}
SHOWN_CANDIDATES = 9  # every move of the 3x3 board
WHOLE_TREE_CELLS = 9  # with no more empty cells, the picture's search tries every move
PROGRESS_AFTER = 1.5  # seconds


def run(arguments: argparse.Namespace) -> None:
    arguments.textbook = arguments.textbook or arguments.maxn or bool(arguments.bot)
    if not arguments.textbook and (arguments.no_pruning or arguments.no_ordering or arguments.width):
        raise Refusal("--no-pruning, --no-ordering and --width go with --textbook", BAD_USAGE)
    record = load(arguments.file)
    match = record.match
    if match.is_over:
        raise Refusal(f"the game is over ({outcome_words(match)}), so there is no move to find; remove its last move")
    if arguments.tree:
        protect(arguments.file, arguments.tree)
        refuse_to_replace(arguments.tree, arguments.force)
    tell_notes(record)
    position = match.position
    own = None
    with _debugging(arguments.bot, keeps_stdout_clean=arguments.json):
        if arguments.bot:
            file = BotFile(arguments.bot)
            file.load(arguments.seed or 0)
            if not file.has_evaluation:
                move = file.decide(position, Budget(arguments.seconds or DEFAULT_SECONDS), arguments.seed or 0).move
                answer = json.dumps({"best_move": move}) if arguments.json else f"It plays {cell_name(move)}."
                print(answer, file=sys.__stdout__)
                return
            own = file.evaluation
        root, decision, was_interrupted = _search(position, arguments, own)
        value = (own or evaluate)(position, position.turn)
        parts = file.terms(position) if own else terms(position, position.turn)
    if arguments.tree:
        try:
            write_atomically(arguments.tree, graphviz.as_dot(root or _small_tree(position, arguments.depth)))
        except OSError as error:
            raise Refusal(f"{arguments.tree}: {error.strerror}") from None
    if arguments.json:
        if isinstance(parts, NamedTerms) and parts.why_none:
            print(parts.why_none, file=sys.stderr)
        found = as_json(position, value, parts, decision)
        if root:
            found["tree"] = textbook.as_json(root)
        print(json.dumps(found))
    else:
        print(*report(position, value, parts, decision, root), sep="\n")
    if was_interrupted:
        raise KeyboardInterrupt


def _small_tree(position: Position, depth: int | None) -> Subtree:
    """Hard's search keeps no tree, so the picture is that of the lab's."""
    if most_moves_left(position) <= WHOLE_TREE_CELLS:
        root, _ = analysis.search(position, Switches(width=None), None, Budget(depth=depth))
    else:
        root, _ = analysis.search(position, Switches(width=graphviz.MOST_BRANCHES), None, Budget(depth=graphviz.PLIES))
    return root


@contextmanager
def _debugging(bot: Path | None, keeps_stdout_clean: bool) -> Iterator[None]:
    """A bot runs in this process, so that its author gets Python's own traceback and debugger."""
    if bot is None:
        yield
        return
    try:
        with redirect_stdout(sys.stderr if keeps_stdout_clean else sys.stdout):
            yield
    except BadAnswer as fault:
        location = f"{bot.name}, line {fault.lineno}" if fault.lineno else bot.name
        raise Refusal(plain(f"{location}: {fault}")) from None
    except BdbQuit:
        raise KeyboardInterrupt from None
    except Refusal:
        raise
    except Exception as error:
        traceback.print_exception(error)
        raise Refusal(f"{plain(bot.name)} failed, as the traceback shows{hint_for_error(error)}") from None


def _search(
    position: Position, arguments: argparse.Namespace, own: Evaluation | None
) -> tuple[Subtree | None, Decision, bool]:
    """The tree of a textbook search, the decision, and whether Ctrl+C cut it short."""
    width = arguments.width
    depth = arguments.depth
    if own and not (depth or arguments.seconds):  # as in the lab, and with no clock to run out at a breakpoint
        width = width or Switches.width
        depth = Switches.depth
    switches = Switches(
        width=width, prunes=not arguments.no_pruning, orders=not arguments.no_ordering, maxn=arguments.maxn
    )
    interrupts: list[object] = []
    seconds = arguments.seconds or (math.inf if depth else DEFAULT_SECONDS)
    handler = signal.getsignal(signal.SIGINT)
    if not own:  # whose endless loop only a real interrupt ends
        signal.signal(signal.SIGINT, lambda *signalled: interrupts.append(signalled))
    with tqdm(bar_format="{desc} {elapsed}", delay=PROGRESS_AFTER, leave=False, disable=bool(own) or None) as bar:

        def is_interrupted() -> bool:
            bar.update(0)
            return bool(interrupts)

        def show_depth(depth: int) -> None:
            bar.set_description_str(f"Depth {depth} (Ctrl+C stops)", refresh=False)

        budget = Budget(seconds, depth=depth, cancelled=is_interrupted, report_depth=show_depth)
        try:
            if arguments.textbook:
                root, decision = analysis.search(position, switches, own, budget)
            else:
                root = None
                decision = analyse(position, budget)
        except TimeoutError:
            if interrupts:
                raise KeyboardInterrupt from None
            raise Refusal(f"depth {depth or 1} was not finished in {seconds:g} s") from None
    signal.signal(signal.SIGINT, handler)
    return root, decision, bool(interrupts)


def _table(position: Position, value: float, parts: Breakdown | NamedTerms) -> Iterator[str]:
    rows = table(position.rules, parts, value)
    labels = [row.words if row.seat is None else f"  {row.words}" for row in rows]
    width = max(map(len, labels), default=0)
    for label, row in zip(labels, rows, strict=True):
        factor = f"x {row.factor:>4} =" if row.factor else ""
        yield f"  {label:<{width}}  {factor:8} {row.amount:>7}"
    yield f"  Value {signed(value)}"
    if isinstance(parts, NamedTerms) and parts.why_none:
        yield f"  {parts.why_none}"


def report(
    position: Position, value: float, parts: Breakdown | NamedTerms, decision: Decision, root: Subtree | None
) -> Iterator[str]:
    rules = position.rules
    me = marker(rules, position.turn)
    yield from (f"{describe(rules)}, {me} to move", str(position), "", f"Evaluation for {me}")
    yield from _table(position, value, parts)

    if root:
        yield from ("", "The tree", *textbook.outline(root))
    by_maxn = {child.node.move: all_values_words(child) for child in root.children} if root else {}
    yield from ("", f"Candidates at depth {decision.depth}")
    for branch in decision.candidates[:SHOWN_CANDIDATES]:
        meaning = by_maxn.get(branch.cell) or wording.value_words(branch, rules.players, decision.solved)
        yield f"  {cell_name(branch.cell):<6} {meaning}"
    if solved := solved_moves(position):
        yield from ("", "With best play to the end")
        for branch in solved:
            yield f"  {cell_name(branch.cell):<6} {wording.value_words(branch, 2, True)}"
    yield from ("", f"Best move: {cell_name(decision.move)}. {wording.BASIS_WORDS[decision.basis]}")
    if decision.line:
        yield f"Expected line: {wording.line_words(position, decision.line)}"
    if decision.iterations:
        yield from ("", "Depth     Nodes    Pruned")
        for iteration in decision.iterations:
            yield f"{iteration.depth:>5}{iteration.nodes:>10}{iteration.pruned:>10}"
    yield wording.effort_words(decision)


def _terms_as_json(parts: Breakdown | NamedTerms, value: float) -> dict[str, Any]:
    if isinstance(parts, NamedTerms):
        named = [term._asdict() for term in parts.terms]
        return {} if parts.why_none else {"named_terms": named, "remainder": remainder(parts, value)}
    windows = []
    others = []
    for term in parts.terms:
        if term.markers:
            windows.append({"seat": term.seat, "markers": term.markers, "windows": term.count, "worth": term.worth})
        else:
            others.append({"seat": term.seat, "kind": term.kind, "count": term.count, "points": term.points})
    fields: dict[str, Any] = {"scores": parts.scores, "weights": parts.weights, "terms": windows}
    if others:
        fields["other_terms"] = others
    return fields


def as_json(position: Position, value: float, parts: Breakdown | NamedTerms, decision: Decision) -> dict[str, Any]:
    return {
        "rules": rule_fields(position.rules),
        "turn": position.turn,
        "best_move": decision.move,
        "evaluation": {"value": value} | _terms_as_json(parts, value),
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
        "depths": [asdict(iteration) for iteration in decision.iterations],
        "nodes": decision.nodes,
        "seconds": decision.seconds,
    }
