"""Steps through a recorded search. It holds the step, the node looked at, and what is folded."""

from game.core.rules import Cell
from game.lab.folding import Slot, slots
from game.lab.steps import Subtree, sentence, summary

LONGEST_KEPT_OPEN = 200  # steps; no longer branch fits the view
MOST_OPENED = 12  # by hand; the oldest folds again, so that a frame's work stays small


class Stepper:
    def __init__(self, root: Subtree, rows_in_view: int) -> None:
        self.root = root
        self.last_step = root.end + 1
        self._rows_in_view = rows_in_view
        self.go_to(0)

    def go_to(self, step: int) -> None:
        self.step = max(0, min(step, self.last_step))
        self.current = self.root.at(self.step)
        self._is_browsing = False
        self._toggled: dict[tuple[Cell, ...], bool] = {}
        line = self.root.best_line() if self.step == self.last_step else self.current.path
        self._open = {line[:length] for length in range(len(line) + 1)}
        self._lay_out()
        self._open_latest_branches()
        self._lay_out()

    def _open_latest_branches(self) -> None:
        """The branches that were searched last stay open, while they fit the view."""
        spare = self._rows_in_view - self.slots[-1].row - 1
        for slot in sorted(self.slots, key=lambda slot: -slot.subtree.end):
            if not slot.is_folded or slot.subtree.node.steps >= LONGEST_KEPT_OPEN:
                continue
            branch = slots(slot.subtree, self.step, is_open=lambda _subtree: True)
            if branch[-1].row <= spare:
                spare -= branch[-1].row
                self._open |= {below.subtree.path for below in branch}

    def show_result(self) -> None:
        """Goes to the last step, and shows only the root's moves, so that no branch hides one of their values."""
        self.go_to(self.last_step)
        self._open = {()}
        self._lay_out()

    def skip(self) -> None:
        """Goes past a whole branch: the one just entered, or else the one that comes next."""
        for step in (self.step, self.step + 1):
            subtree = self.root.at(step)
            if subtree.start >= self.step:
                self.go_to(subtree.end + 1)
                return
        self.go_to(self.step + 1)

    def look_at(self, subtree: Subtree) -> None:
        self.current = subtree
        self._is_browsing = True

    def choose(self, subtree: Subtree) -> None:
        """Looks at a node and unfolds it. Choosing it a second time folds it."""
        is_again = self._is_browsing and subtree.path == self.current.path
        is_open = not (is_again and self._is_open(subtree))
        others = [(path, was_opened) for path, was_opened in self._toggled.items() if path != subtree.path]
        kept = others[-MOST_OPENED:]
        above = {subtree.path[:length]: True for length in range(len(subtree.path))}
        self._toggled = dict(kept) | above | {subtree.path: is_open}
        self.look_at(subtree)
        self._lay_out()

    def move(self, right: int, down: int) -> None:
        """Looks at a child or the parent, or at the next node up or down the column."""
        path = self.current.path
        if right > 0:
            self._is_browsing = False
            self.choose(self.current)
        column = [slot.subtree for slot in self.slots if slot.column == len(path) + right and not slot.is_cut]
        if right:
            relatives = (subtree for subtree in column if subtree.path[: len(path)] == path[: len(subtree.path)])
            self.look_at(next(relatives, self.current))
        else:
            index = [subtree.path for subtree in column].index(path) + down
            self.look_at(column[index] if 0 <= index < len(column) else self.current)

    @property
    def slot(self) -> Slot:
        """The slot to keep in view."""
        own = [slot for slot in self.slots if slot.subtree.path == self.current.path]
        return own[0] if self._is_browsing or self.step != self.current.end else own[-1]

    @property
    def words(self) -> str:
        return summary(self.current, self.step) if self._is_browsing else sentence(self.root, self.step)

    def _is_open(self, subtree: Subtree) -> bool:
        return self._toggled.get(subtree.path, subtree.path in self._open)

    def _lay_out(self) -> None:
        self.slots = slots(self.root, self.step, self._is_open)
