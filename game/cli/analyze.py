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
from dataclasses import asdict, dataclass, replace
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
from game.cli import own_move, textbook
from game.cli.arguments import BAD_USAGE, Refusal
from game.cli.files import load, protect, refuse_to_replace, tell_notes
from game.cli.own_move import OwnMove
from game.cli.watchdog import Watchdog
from game.coach import wording
from game.core.modes import cell_name, marker
from game.core.position import Position, most_moves_left
from game.core.rules import describe, rule_fields
from game.lab import analysis, graphviz
from game.lab.own_search import failed_at, why_not_its_evaluation
from game.lab.steps import Subtree, all_values_words
from game.lab.table import remainder, signed, table
from game.records.claims import outcome_words
from game.system.disk import write_atomically
from game.system.plain import plain

BOUND_NAMES = {EXACT: "exact", AT_LEAST: "at least", AT_MOST: "at most"}
SHOWN_CANDIDATES = 9  # every move of the 3x3 board
WHOLE_TREE_CELLS = 9  # with no more empty cells, the picture's search tries every move
PROGRESS_AFTER = 1.5  # seconds


@dataclass(frozen=True)
class _Findings:
    value: float
    parts: Breakdown | NamedTerms
    decision: Decision  # of our search
    root: Subtree | None  # of a textbook search
    was_interrupted: bool
    own_move: OwnMove | None = None


def run(arguments: argparse.Namespace) -> None:
    asks_for_tree = arguments.textbook or arguments.maxn
    arguments.textbook = asks_for_tree or bool(arguments.bot)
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
    if arguments.bot:
        watchdog = Watchdog(arguments.bot.name, arguments.seconds or 0)
        with _debugging(arguments.bot, keeps_stdout_clean=arguments.json), watchdog.watching():
            found = _with_bot(position, arguments, watchdog)
    else:
        found = _search(position, arguments, None, arguments.seconds)
    root = found.root
    if arguments.tree:
        try:
            write_atomically(arguments.tree, graphviz.as_dot(root or _small_tree(position, arguments.depth)))
        except OSError as error:
            raise Refusal(f"{arguments.tree}: {error.strerror}") from None
    if arguments.json:
        _print_json(position, found)
    elif found.own_move:
        print(*_report_on_own_move(position, found, found.own_move, asks_for_tree), sep="\n")
    else:
        print(*report(position, found.value, found.parts, found.decision, root), sep="\n")
    if found.was_interrupted:
        raise KeyboardInterrupt


def _with_bot(position: Position, arguments: argparse.Namespace, watchdog: Watchdog) -> _Findings:
    file = BotFile(arguments.bot)
    seed = arguments.seed or 0
    if watchdog.timed("loading", file.load)(seed):
        return _with_own_search(position, arguments, watchdog, file)
    found = _search(position, arguments, watchdog.timed("evaluate", file.evaluation), arguments.seconds)
    return replace(found, parts=watchdog.timed("terms", file.terms)(position))


def _with_own_search(position: Position, arguments: argparse.Namespace, watchdog: Watchdog, file: BotFile) -> _Findings:
    """The seconds are the bot's alone, so that more time for a slow one does not make our search longer too."""
    name = arguments.bot.name
    budget = Budget(arguments.seconds or DEFAULT_SECONDS)
    started = budget.clock()
    move = watchdog.timed("choose_move", file.decide)(position, budget, arguments.seed or 0).move
    seconds = budget.clock() - started
    why_not = watchdog.timed("evaluate", why_not_its_evaluation)(file, name, position)
    own = None if why_not else watchdog.timed("evaluate", file.evaluation)
    found = _search(position, arguments, own, seconds=None)
    parts = watchdog.timed("terms", file.terms)(position) if own else found.parts
    looks = own_move.looks_by(own or evaluate, position)
    return replace(found, parts=parts, own_move=OwnMove(arguments.bot, move, seconds, why_not, looks))


def _print_json(position: Position, found: _Findings) -> None:
    if isinstance(found.parts, NamedTerms) and found.parts.why_none:
        print(found.parts.why_none, file=sys.stderr)
    fields = as_json(position, found.value, found.parts, found.decision)
    if found.own_move:
        fields |= own_move.as_json(found.own_move, found.decision.move)
        if found.own_move.why_not_its_evaluation:
            print(found.own_move.why_not_its_evaluation, file=sys.stderr)
    if found.root:
        fields["tree"] = textbook.as_json(found.root)
    print(json.dumps(fields))


def _small_tree(position: Position, depth: int | None) -> Subtree:
    """Hard's search keeps no tree, so the picture is that of the lab's."""
    if most_moves_left(position) <= WHOLE_TREE_CELLS:
        root, _ = analysis.search(position, Switches(width=None), None, Budget(depth=depth))
    else:
        root, _ = analysis.search(position, Switches(width=graphviz.MOST_BRANCHES), None, Budget(depth=graphviz.PLIES))
    return root


@contextmanager
def _debugging(bot: Path, keeps_stdout_clean: bool) -> Iterator[None]:
    """A bot runs in this process, so that its author gets Python's own traceback and debugger."""
    try:
        with redirect_stdout(sys.stderr if keeps_stdout_clean else sys.stdout):
            yield
    except BadAnswer as fault:
        location = f"{bot.name}, line {fault.lineno}" if fault.lineno else bot.name
        raise Refusal(plain(f"{location}: {fault}")) from None
    except BdbQuit:
        raise KeyboardInterrupt from None
    except SystemExit as error:
        if any(frame.f_globals.get("__name__") == "pdb" for frame, _ in traceback.walk_tb(error.__traceback__)):
            raise KeyboardInterrupt from None  # from Python 3.14, the debugger quits so
        raise Refusal(plain(f"{failed_at(bot.name, error)}: it called sys.exit()")) from None
    except Refusal:
        raise
    except Exception as error:
        traceback.print_exception(error)
        raise Refusal(f"{plain(bot.name)} failed, as the traceback shows{hint_for_error(error)}") from None


def _search(
    position: Position, arguments: argparse.Namespace, own: Evaluation | None, seconds: float | None
) -> _Findings:
    width = arguments.width
    depth = arguments.depth
    if arguments.bot and not (depth or seconds):  # as in the lab, and with no clock to run out at a breakpoint
        width = width or Switches.width
        depth = Switches.depth
    switches = Switches(
        width=width, prunes=not arguments.no_pruning, orders=not arguments.no_ordering, maxn=arguments.maxn
    )
    interrupts: list[object] = []
    seconds = seconds or (math.inf if depth else DEFAULT_SECONDS)
    handler = signal.getsignal(signal.SIGINT)
    if not own:  # whose Ctrl+C is the watchdog's, which names the line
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
    value = (own or evaluate)(position, position.turn)
    parts = NamedTerms() if own else terms(position, position.turn)
    return _Findings(value, parts, decision, root, was_interrupted=bool(interrupts))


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
    yield from ("", f"Candidates at depth {decision.depth}")
    yield from _candidates(position, decision, root)
    yield from ("", f"Best move: {cell_name(decision.move)}. {wording.BASIS_WORDS[decision.basis]}")
    if decision.line:
        yield f"Expected line: {wording.line_words(position, decision.line)}"
    if decision.iterations:
        yield from ("", "Depth     Nodes    Pruned")
        for iteration in decision.iterations:
            yield f"{iteration.depth:>5}{iteration.nodes:>10}{iteration.pruned:>10}"
    yield wording.effort_words(decision)


def _report_on_own_move(position: Position, found: _Findings, own: OwnMove, shows_tree: bool) -> Iterator[str]:
    """The two moves come last, where a terminal shows them."""
    root = found.root
    assert root
    me = marker(position.rules, position.turn)
    ours = found.decision.move
    if own.why_not_its_evaluation:
        yield from (own.why_not_its_evaluation, "")
    yield f"Value for {me}, by {own.evaluation_words}"
    yield from _table(position, found.value, found.parts)
    if shows_tree:
        yield from ("", "Our search's tree", *textbook.outline(root))
    yield from ("", f"Our search's candidates, from {wording.counted(found.decision.nodes, 'node')}")
    yield from _candidates(position, found.decision, root)
    yield from ("", f"{describe(position.rules)}, {me} to move", own_move.board(position, own, ours), "")
    yield from own_move.comparison(position, own, ours, root.tree.switches)


def _candidates(position: Position, decision: Decision, root: Subtree | None) -> Iterator[str]:
    by_maxn = {child.node.move: all_values_words(child) for child in root.children} if root else {}
    for branch in decision.candidates[:SHOWN_CANDIDATES]:
        meaning = by_maxn.get(branch.cell) or wording.value_words(branch, position.rules.players, decision.solved)
        yield f"  {cell_name(branch.cell):<6} {meaning}"
    if solved := solved_moves(position):
        yield from ("", "With best play to the end")
        for branch in solved:
            yield f"  {cell_name(branch.cell):<6} {wording.value_words(branch, 2, True)}"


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
