"""The top of the lab's tree, as a Graphviz file."""

from collections.abc import Iterator
from itertools import count

from game.coach.wording import counted, value_words
from game.core.modes import cell_name, marker
from game.lab.analysis import branch_of, is_solved
from game.lab.steps import Place, all_values_words, caption

PLIES = 3
MOST_BRANCHES = 5  # at a node; a whole tree would be too wide to read


def as_dot(root: Place) -> str:
    """Boxes maximise and ovals minimise. An edge is a move, and a node holds the value backed up to it."""
    rules, numbers = root.tree.position.rules, count(1)

    def statements(number: int, place: Place) -> Iterator[str]:
        mover = f"{marker(rules, place.seat)} ({'max' if place.is_max else 'min'})"
        value = all_values_words(place) or value_words(branch_of(place), rules.players, is_solved(root.tree))
        yield f'n{number} [shape={"box" if place.is_max else "oval"}, label="{mover}\\n{value}"]'
        if len(place.path) == PLIES:
            return
        ranked = sorted(place.children, key=place.value_of, reverse=place.is_max)
        for rank, child in enumerate(ranked[:MOST_BRANCHES]):
            yield from statements(below := next(numbers), child)
            yield f'n{number} -> n{below} [label=" {cell_name(child.path[-1])}", penwidth={1 if rank else 2.5}]'
        left_out, cut = len(ranked[MOST_BRANCHES:]), place.node.cut
        for amount, label in ((left_out, f"{left_out} more searched"), (cut, f"cut-off: {counted(cut, 'move')}")):
            if amount:
                yield f'n{(below := next(numbers))} [shape=plaintext, label="{label}"]'
                yield f"n{number} -> n{below} [style=dashed]"

    lines = ["rankdir=LR", f'label="{caption(root.tree)}"', *statements(0, root)]
    return "digraph minimax {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"
