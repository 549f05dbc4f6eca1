"""Which nodes of a tree are in view at a step, and in which row and column."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.lab.steps import Place


class Slot(NamedTuple):
    """A node shares its row with its first child, so that nothing moves while the tree grows."""

    place: Place
    row: int
    parent_row: int
    is_folded: bool = False
    is_cut: bool = False  # it stands for the moves of `place` that were cut off

    @property
    def column(self) -> int:
        return len(self.place.path) + self.is_cut


def slots(root: Place, step: int, is_open: Callable[[Place], bool]) -> list[Slot]:
    row = 0

    def walk(place: Place, parent_row: int) -> Iterator[Slot]:
        nonlocal row
        own_row, has_below = row, bool(place.node.children) and step > place.start
        is_shown = has_below and is_open(place)
        yield Slot(place, own_row, parent_row, is_folded=has_below and not is_shown)
        if not is_shown:
            row += 1
            return
        for child in place.children:
            if child.start <= step:
                yield from walk(child, own_row)
        if place.node.cut and step >= place.end:
            yield Slot(place, row, own_row, is_cut=True)
            row += 1

    return list(walk(root, 0))


def from_row(all_slots: list[Slot], top: int) -> list[Slot]:
    """Those from that row down. The nodes that lead to its first one move down with it, and so stay in view."""
    below = [slot._replace(parent_row=max(top, slot.parent_row)) for slot in all_slots if slot.row >= top]
    path = below[0].place.path
    above = (
        slot for slot in all_slots if slot.row < top and not slot.is_cut and slot.place.path == path[: slot.column]
    )
    return [*(slot._replace(row=top, parent_row=top) for slot in above), *below]


def rows_unfolded(root: Place) -> int:
    rows, nodes = 0, [root.node]
    while nodes:
        node = nodes.pop()
        rows += bool(node.cut or not node.children)
        nodes += node.children
    return rows
