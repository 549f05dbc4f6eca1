"""The lab's tree for `analyze --textbook`: as an outline, and as JSON."""

import math
from collections.abc import Iterator
from typing import Any

from game.coach.wording import BOUND_WORDS, counted
from game.core.modes import cell_name, marker
from game.lab.steps import INFINITY, Place, all_values_words, value_words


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
