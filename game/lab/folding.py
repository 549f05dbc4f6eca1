"""Which nodes of a tree are in view at a step, and in which row and column."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.lab.steps import Subtree


class Slot(NamedTuple):
    """A node shares its row with its first child, so that nothing moves while the tree grows."""

    subtree: Subtree
    row: int
    parent_row: int
    is_folded: bool = False
    is_cut: bool = False  # it stands for the moves of `subtree` that were cut off

    @property
    def column(self) -> int:
        depth = len(self.subtree.path)
        return depth + 1 if self.is_cut else depth


def slots(root: Subtree, step: int, is_open: Callable[[Subtree], bool]) -> list[Slot]:
    row = 0

    def walk(subtree: Subtree, parent_row: int) -> Iterator[Slot]:
        nonlocal row
        own_row = row
        has_below = bool(subtree.node.children) and step > subtree.start
        is_shown = has_below and is_open(subtree)
        yield Slot(subtree, own_row, parent_row, is_folded=has_below and not is_shown)
        if not is_shown:
            row += 1
            return
        for child in subtree.children:
            if child.start <= step:
                yield from walk(child, own_row)
        if subtree.node.cut and step >= subtree.end:
            yield Slot(subtree, row, own_row, is_cut=True)
            row += 1

    return list(walk(root, 0))


def from_row(all_slots: list[Slot], top: int) -> list[Slot]:
    """The slots from that row down. The nodes that lead to the first of them move down too, and so stay in view."""
    below = [slot._replace(parent_row=max(top, slot.parent_row)) for slot in all_slots if slot.row >= top]
    path = below[0].subtree.path

    def leads_there(slot: Slot) -> bool:
        return not slot.is_cut and slot.subtree.path == path[: slot.column]

    above = [slot for slot in all_slots if slot.row < top and leads_there(slot)]
    return [*(slot._replace(row=top, parent_row=top) for slot in above), *below]


def rows_unfolded(root: Subtree) -> int:
    rows = 0
    nodes = [root.node]
    while nodes:
        node = nodes.pop()
        if node.cut or not node.children:
            rows += 1
        nodes += node.children
    return rows
