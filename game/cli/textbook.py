"""The lab's search for `analyze --textbook`: as a decision, as an outline, and as JSON."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from game.ai.budget import Budget, Watch
from game.ai.decision import Basis, Branch, Decision, Iteration
from game.ai.minimax import WIN, Evaluation
from game.ai.narrowed import Switches
from game.ai.strategies.textbook import in_tenths
from game.cli.arguments import Refusal
from game.coach.wording import BOUND_WORDS, counted
from game.core.modes import cell_name, marker
from game.core.position import Position
from game.lab.steps import INFINITY, Place, all_values_words, value_words
from game.lab.tree import grow

MOST_PRINTED = 1000  # nodes


def search(
    position: Position, switches: Switches, own: Evaluation | None, budget: Budget, progress: Callable[[int, int], None]
) -> tuple[Place, Decision]:
    """The one depth that the budget names, or else deeper and deeper while there is time."""
    started, root, iterations, nodes = budget.clock(), None, [], 0

    def cancelled() -> bool:  # asked once for each node
        nonlocal nodes
        nodes += 1
        progress(depth, nodes)
        return budget.cancelled()

    for depth in [budget.depth] if budget.depth else range(1, len(position.legal_moves()) + 1):
        left = budget.less(budget.clock() - started)
        tree = grow(position, replace(switches, depth=depth), left, Watch(cancelled), own, MOST_PRINTED)
        if tree.root is None:
            break
        root = Place(tree, tree.root)
        iterations.append(Iteration(depth, tree.nodes, tree.cut))
        if abs(tree.root.value) >= WIN:
            break
    if root is None and budget.cancelled():
        raise KeyboardInterrupt
    if root is None:
        raise Refusal(f"depth {depth} was not finished in {budget.seconds:g} s, after {counted(nodes, 'node')}")
    effort = {"nodes": sum(step.nodes for step in iterations), "seconds": budget.clock() - started}
    return root, _decision(root, tuple(iterations), effort)


def _decision(root: Place, iterations: tuple[Iteration, ...], effort: dict[str, Any]) -> Decision:
    position, switches, line = root.tree.position, root.tree.switches, root.best_line()
    empty = len(position.legal_moves())
    tries_all = not switches.width or (switches.width >= empty and not position.rules.captures)

    def replies(place: Place) -> tuple[Branch, ...]:
        """The best for whoever chooses comes first."""
        return tuple(map(branch, sorted(place.children, key=place.value_of, reverse=place.is_max)))

    def branch(place: Place) -> Branch:
        node, is_proof = place.node, tries_all and not (switches.maxn and position.rules.players == 3)
        return Branch(node.move, in_tenths(node.value, switches.depth, is_proof), node.bound, replies(place), node.cut)

    solved = tries_all and position.rules.players == 2 and switches.depth >= empty and not position.rules.captures
    candidates = replies(root)
    return Decision(
        line[0], Basis.SEARCH, candidates, line, switches.depth, iterations=iterations, solved=solved, **effort
    )


def outline(place: Place) -> Iterator[str]:
    """Alpha and beta are shown as they stood when the node was done."""
    node, indent = place.node, "  " * len(place.path)
    rules, (alpha, beta) = place.tree.position.rules, map(value_words, place.window())
    window = f"  alpha {alpha}  beta {beta}".replace(INFINITY, "inf") if place.tree.switches.has_alpha_beta else ""
    move = f"{marker(rules, place.mover)} plays {cell_name(node.move)} -> " if node.move else ""
    chooser = f"{marker(rules, place.seat)} ({'max' if place.is_max else 'min'})"
    value = all_values_words(place) or BOUND_WORDS[node.bound] + value_words(node.value)
    below = f"  ({counted(node.size, 'node')})" if node.size > 1 and not node.children else ""
    yield f"{indent}{move}{chooser}{':' if node.values else ''} {value}{window}{below}"
    for child in place.children:
        yield from outline(child)
    if node.cut:
        yield f"{indent}  cut-off: {counted(node.cut, 'move')}"


def as_json(place: Place) -> dict[str, Any]:
    """JSON has no infinity, so an open alpha or beta is null."""
    node = place.node
    alpha, beta = (value if math.isfinite(value) and not node.values else None for value in place.window())
    values: dict[str, Any] = {"move": node.move, "max": place.is_max, "alpha": alpha, "beta": beta, "value": node.value}
    values |= {"values": node.values} if node.values else {}
    return values | {"nodes": node.size, "cut": node.cut, "children": list(map(as_json, place.children))}
