"""Steps through a recorded search. It holds the step, the node looked at, and what is folded."""

from game.core.rules import Cell
from game.lab.folding import Slot, slots
from game.lab.steps import Place, sentence, summary

LONGEST_KEPT_OPEN = 200  # steps; no longer branch fits the view
MOST_OPENED = 12  # by hand; the oldest folds again, so that a frame's work stays small


class Stepper:
    def __init__(self, root: Place, rows_in_view: int) -> None:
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
        spare = self._rows_in_view - self.slots[-1].row - 1
        for slot in sorted(self.slots, key=lambda slot: -slot.place.end):  # the latest branches stay, while they fit
            branch = (
                slots(slot.place, self.step, lambda _place: True)
                if slot.is_folded and slot.place.node.steps < LONGEST_KEPT_OPEN
                else []
            )
            if branch and branch[-1].row <= spare:
                spare -= branch[-1].row
                self._open |= {below.place.path for below in branch}
        self._lay_out()

    def show_result(self) -> None:
        """The last step, with only the root's moves and their values, so that no branch hides one of them."""
        self.go_to(self.last_step)
        self._open = {()}
        self._lay_out()

    def skip(self) -> None:
        """Past a whole branch: the one just entered, or else the one that comes next."""
        entered = (place for place in map(self.root.at, (self.step, self.step + 1)) if place.start >= self.step)
        self.go_to(next((place.end + 1 for place in entered), self.step + 1))

    def look_at(self, place: Place) -> None:
        self.current, self._is_browsing = place, True

    def choose(self, place: Place) -> None:
        """Look at it and unfold it. A second time folds it."""
        is_again = self._is_browsing and place.path == self.current.path
        is_open = not (is_again and self._is_open(place))
        kept = [item for item in self._toggled.items() if item[0] != place.path][-MOST_OPENED:]
        above = {place.path[:length]: True for length in range(len(place.path))}
        self._toggled = dict(kept) | above | {place.path: is_open}
        self.look_at(place)
        self._lay_out()

    def move(self, right: int, down: int) -> None:
        """To a child or the parent, or up and down the column."""
        path = self.current.path
        if right > 0:
            self._is_browsing = False
            self.choose(self.current)
        column = [slot.place for slot in self.slots if slot.column == len(path) + right and not slot.is_cut]
        if right:
            near = [place for place in column if place.path[: len(path)] == path[: len(place.path)]]
        else:
            index = [place.path for place in column].index(path) + down
            near = column[index : index + 1] if index >= 0 else []
        self.look_at(near[0] if near else self.current)

    @property
    def slot(self) -> Slot:
        """The one to keep in view."""
        own = [slot for slot in self.slots if slot.place.path == self.current.path]
        return own[0] if self._is_browsing or self.step != self.current.end else own[-1]

    @property
    def words(self) -> str:
        return summary(self.current, self.step) if self._is_browsing else sentence(self.root, self.step)

    def _is_open(self, place: Place) -> bool:
        return self._toggled.get(place.path, place.path in self._open)

    def _lay_out(self) -> None:
        self.slots = slots(self.root, self.step, self._is_open)
