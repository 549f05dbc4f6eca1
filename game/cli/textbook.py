"""The lab's tree for `analyze --textbook`: as an outline, and as JSON."""

import math
from collections.abc import Iterator
from typing import Any

from game.coach.wording import BOUND_WORDS, counted
from game.core.modes import cell_name, marker
from game.lab.steps import INFINITY, Subtree, all_values_words, value_words


def outline(subtree: Subtree) -> Iterator[str]:
    """Alpha and beta are shown as they stood when the node was done."""
    node = subtree.node
    rules = subtree.tree.position.rules
    indent = "  " * len(subtree.path)
    alpha, beta = map(value_words, subtree.window())
    window = f"  alpha {alpha}  beta {beta}".replace(INFINITY, "inf") if subtree.tree.switches.has_alpha_beta else ""
    move = f"{marker(rules, subtree.mover)} plays {cell_name(node.move)} -> " if node.move else ""
    chooser = f"{marker(rules, subtree.seat)} ({'max' if subtree.is_max else 'min'})"
    value = all_values_words(subtree) or BOUND_WORDS[node.bound] + value_words(node.value)
    below = f"  ({counted(node.size, 'node')})" if node.size > 1 and not node.children else ""
    yield f"{indent}{move}{chooser}{':' if node.values else ''} {value}{window}{below}"
    for child in subtree.children:
        yield from outline(child)
    if node.cut:
        yield f"{indent}  cut-off: {counted(node.cut, 'move')}"


def as_json(subtree: Subtree) -> dict[str, Any]:
    """JSON has no infinity, so an open alpha or beta is null."""
    node = subtree.node
    alpha, beta = (value if math.isfinite(value) and not node.values else None for value in subtree.window())
    values: dict[str, Any] = {
        "move": node.move,
        "max": subtree.is_max,
        "alpha": alpha,
        "beta": beta,
        "value": node.value,
    }
    if node.values:
        values["values"] = node.values
    return values | {"nodes": node.size, "cut": node.cut, "children": list(map(as_json, subtree.children))}
