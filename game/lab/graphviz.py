"""The top of the lab's tree, as a Graphviz file."""

from collections.abc import Iterator
from itertools import count

from game.coach.wording import counted, value_words
from game.core.modes import cell_name, marker
from game.lab.analysis import branch_of, is_solved
from game.lab.steps import Subtree, all_values_words, caption

PLIES = 3  # one round among three; more would not fit a page
MOST_BRANCHES = 5  # at a node; a whole tree would be too wide to read


def as_dot(root: Subtree) -> str:
    """Boxes maximise and ovals minimise. An edge is a move, and a node holds the value backed up to it."""
    rules = root.tree.position.rules
    numbers = count(1)

    def statements(number: int, subtree: Subtree) -> Iterator[str]:
        role, shape = ("max", "box") if subtree.is_max else ("min", "oval")
        mover = f"{marker(rules, subtree.seat)} ({role})"
        value = all_values_words(subtree) or value_words(branch_of(subtree), rules.players, is_solved(root.tree))
        yield f'n{number} [shape={shape}, label="{mover}\\n{value}"]'
        if len(subtree.path) == PLIES:
            return
        ranked = sorted(subtree.children, key=subtree.value_of, reverse=subtree.is_max)
        for child in ranked[:MOST_BRANCHES]:
            below = next(numbers)
            thickness = 2.5 if child is ranked[0] else 1
            yield from statements(below, child)
            yield f'n{number} -> n{below} [label=" {cell_name(child.path[-1])}", penwidth={thickness}]'
        if len(ranked) > MOST_BRANCHES:
            yield from note(number, f"{len(ranked) - MOST_BRANCHES} more searched")
        if subtree.node.cut:
            yield from note(number, f"cut-off: {counted(subtree.node.cut, 'move')}")

    def note(number: int, label: str) -> Iterator[str]:
        below = next(numbers)
        yield f'n{below} [shape=plaintext, label="{label}"]'
        yield f"n{number} -> n{below} [style=dashed]"

    lines = ["rankdir=LR", f'label="{caption(root.tree)}"', *statements(0, root)]
    return "digraph minimax {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"
