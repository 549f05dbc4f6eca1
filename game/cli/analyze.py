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
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from game.ai.budget import DEFAULT_SECONDS, Budget
from game.ai.capture.board import board_for
from game.ai.capture.evaluation import CaptureEvaluation, Style
from game.ai.decision import Decision
from game.ai.evaluation import PAIR_WORTH, evaluate
from game.ai.minimax import Evaluation
from game.ai.narrowed import Switches
from game.ai.terms import Breakdown, breakdown
from game.ai.values import AT_LEAST, AT_MOST, EXACT, FULL_WEIGHT
from game.bots.cures import cure_for_error
from game.bots.source import BadAnswer, BotFile
from game.cli import textbook
from game.cli.arguments import BAD_USAGE, Refusal
from game.cli.files import load, protect, refuse_to_replace, tell_notes
from game.coach import tree, wording
from game.coach.analysis import analyse, verdicts
from game.core.modes import cell_name, marker
from game.core.position import Position
from game.core.rules import describe, rule_fields
from game.lab.steps import Place, all_values_words, value_words
from game.records.claims import outcome_words
from game.system.disk import write_atomically
from game.system.plain import plain

BOUND_NAMES = {EXACT: "exact", AT_LEAST: "at least", AT_MOST: "at most"}
SHOWN_CANDIDATES = 9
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
    position, own = match.position, None
    with _debugging(arguments.bot, keeps_stdout_clean=arguments.json):
        if arguments.bot:
            file = BotFile(arguments.bot)
            file.load(arguments.seed or 0)
            if not file.has_evaluation:
                move = file.decide(position, Budget(arguments.seconds or DEFAULT_SECONDS), arguments.seed or 0).move
                print(
                    json.dumps({"best_move": move}) if arguments.json else f"It plays {cell_name(move)}.",
                    file=sys.__stdout__,
                )
                return
            own = file.evaluation
        root, decision, was_interrupted = _search(position, arguments, own)
        value = (own or evaluate)(position, position.turn)
    is_maxn = arguments.maxn or (bool(position.rules.captures) and not root)
    parts = None if own else breakdown(position, position.turn)
    if arguments.tree:
        try:
            write_atomically(arguments.tree, tree.as_dot(position, decision, is_maxn))
        except OSError as error:
            raise Refusal(f"{arguments.tree}: {error.strerror}") from None
    if arguments.json:
        print(
            json.dumps(as_json(position, value, parts, decision) | ({"tree": textbook.as_json(root)} if root else {}))
        )
    else:
        print(*report(position, value, parts, decision, root), sep="\n")
    if was_interrupted:
        raise KeyboardInterrupt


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
        raise Refusal(plain(f"{bot.name}{f', line {fault.lineno}' if fault.lineno else ''}: {fault}")) from None
    except BdbQuit:
        raise KeyboardInterrupt from None
    except Refusal:
        raise
    except Exception as error:
        traceback.print_exception(error)
        raise Refusal(f"{plain(bot.name)} failed, as the traceback shows{cure_for_error(error)}") from None


def _search(
    position: Position, arguments: argparse.Namespace, own: Evaluation | None
) -> tuple[Place | None, Decision, bool]:
    """The tree of a textbook search, the decision, and whether Ctrl+C cut it short."""
    switches = Switches(width=arguments.width, prunes=not arguments.no_pruning, orders=not arguments.no_ordering)
    switches, depth = replace(switches, maxn=arguments.maxn), arguments.depth
    if own and not (depth or arguments.seconds):  # as in the lab, and with no clock to run out at a breakpoint
        switches, depth = replace(switches, width=switches.width or Switches.width), Switches.depth
    interrupts: list[object] = []
    seconds = arguments.seconds or (math.inf if depth else DEFAULT_SECONDS)
    budget = Budget(seconds, depth=depth, cancelled=lambda: bool(interrupts))
    handler = signal.getsignal(signal.SIGINT)
    if not own:  # whose endless loop only a real interrupt ends
        signal.signal(signal.SIGINT, lambda *signalled: interrupts.append(signalled))
    with tqdm(unit=" nodes", unit_scale=True, delay=PROGRESS_AFTER, leave=False, disable=bool(own) or None) as bar:

        def show_progress(depth: int, nodes: int) -> None:
            if not bar.disable:
                bar.set_description_str(f"Depth {depth} (Ctrl+C stops)", refresh=False)
                bar.update(nodes - bar.n)

        if arguments.textbook:
            root, decision = textbook.search(position, switches, own, budget, show_progress)
        else:
            root, decision = None, analyse(position, budget, tree.PLIES if arguments.tree else 0, show_progress)
    signal.signal(signal.SIGINT, handler)
    return root, decision, bool(interrupts)


def _terms(position: Position, value: float, parts: Breakdown) -> Iterator[str]:
    for seat, score in enumerate(parts.scores):
        letter = marker(position.rules, seat)
        for term in (term for term in parts.terms if term.seat == seat):
            what = f"{wording.counted(len(term.windows), 'window')} with {wording.counted(term.markers, 'marker')}"
            yield f"  {letter}  {what:<28} x {term.worth:>3} = {term.points:>5}"
        if pairs := position.captured[seat]:
            yield f"  {letter}  {wording.counted(pairs, 'pair'):<28} x {PAIR_WORTH:>3} = {pairs * PAIR_WORTH:>5}"
        weight, weighed = wording.points(parts.weights[seat]), wording.points(score * parts.weights[seat])
        yield f"  {letter}  score {score:<21} x {weight} = {weighed:>7}"
    if parts.total != value:
        yield f"  These terms make {parts.total:+.1f}, but evaluation.py has been edited."


def _capture_terms(position: Position) -> Iterator[str]:
    board = board_for(position.rules)
    evaluation, state = CaptureEvaluation(board, Style()), board.state_of(position)
    scores = evaluation.scores(state)[0]
    yield f"{'':5}{'lines':>7}{'pairs':>7}{'offers':>7}{'score':>7}{'value':>9}"
    for seat, value in enumerate(evaluation.values(scores)):
        parts = "".join(f"{part:>7.0f}" for part in (*evaluation.parts(state, seat), scores[seat]))
        yield f"  {marker(position.rules, seat)}  {parts}{value:>+9.1f}"


def report(
    position: Position, value: float, parts: Breakdown | None, decision: Decision, root: Place | None
) -> Iterator[str]:
    rules, me = position.rules, marker(position.rules, position.turn)
    yield from (f"{describe(rules)}, {me} to move", str(position), "", f"Evaluation for {me}")
    yield from _terms(position, value, parts) if parts else ()
    yield f"  Value {value_words(value)}"
    if rules.captures and not root:
        yield from ("", "As the search for Capture sees it", *_capture_terms(position))

    if root:
        yield from ("", "The tree", *textbook.outline(root))
    by_maxn = {child.node.move: all_values_words(child) for child in root.children} if root else {}
    yield from ("", f"Candidates at depth {decision.depth}")
    for branch in decision.candidates[:SHOWN_CANDIDATES]:
        meaning = by_maxn.get(branch.cell) or wording.value_words(branch, rules.players, decision.solved)
        yield f"  {cell_name(branch.cell or decision.move):<6} {meaning}"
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


def _terms_as_json(parts: Breakdown) -> dict[str, Any]:
    return {
        "scores": parts.scores,
        "weights": [weight / FULL_WEIGHT for weight in parts.weights],
        "terms": [
            {"seat": term.seat, "markers": term.markers, "windows": len(term.windows), "worth": term.worth}
            for term in parts.terms
        ],
    }


def as_json(position: Position, value: float, parts: Breakdown | None, decision: Decision) -> dict[str, Any]:
    return {
        "rules": rule_fields(position.rules),
        "turn": position.turn,
        "best_move": decision.move,
        "evaluation": {"value": value} | (_terms_as_json(parts) if parts else {}),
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
