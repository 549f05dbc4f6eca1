"""All the puzzles, with those solved so far."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.coach.puzzles import all_puzzles
from game.storage.documents import Progress
from game.storage.store import Store
from game.ui.draw.layout import beside, columns, stack
from game.ui.draw.painter import RIGHT, Painter
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Widget

PER_ROW = 11


class PuzzlesScene(Scene):
    def __init__(self, screen: Screen, go: Ways, store: Store) -> None:
        super().__init__(screen, go)
        self._store = store
        self._solved: set[int] = set()
        self._rows: list[tuple[str, list[int]]] = []  # a label, and the puzzles' indexes
        for win_in, group in groupby(range(len(all_puzzles())), key=lambda index: all_puzzles()[index].win_in):
            indexes = list(group)
            starts = range(0, len(indexes), PER_ROW)
            self._rows += [("" if start else f"Win in {win_in}", indexes[start : start + PER_ROW]) for start in starts]

    def enter(self) -> None:
        ids = set(self._store.get(Progress).puzzles_solved)
        self._solved = {index for index, puzzle in enumerate(all_puzzles()) if puzzle.id in ids}
        self.focus = str(1 + min(set(range(len(all_puzzles()))) - self._solved, default=0))

    def _areas(self) -> list[FRect]:
        return stack(self.screen.view.centred(760), 52, *[None] * len(self._rows), 10, 44, gap=10)

    def widgets(self) -> list[Widget]:
        _, *lines, _, foot = self._areas()
        widgets: list[Widget] = []
        for (_, indexes), line in zip(self._rows, lines, strict=True):
            for index, rect in zip(indexes, columns(beside(line, 100, None)[1], PER_ROW), strict=False):
                solved = index in self._solved
                opens = partial(self.go.puzzle, index)
                widgets.append(Button(str(index + 1), rect.inflate(0, -4), opens, primary=solved, icon="tick" * solved))
        return [*widgets, Button("Back", beside(foot, 170, None)[0], self.back)]

    def draw(self, paint: Painter) -> None:
        title, *lines, _, foot = self._areas()
        left, right = beside(title, 200, None)
        paint.heading("Puzzles", left, 38)
        paint.heading(f"{len(self._solved)} of {len(all_puzzles())} solved", right, 22, paint.theme.accent, RIGHT)
        for (label, _), line in zip(self._rows, lines, strict=True):
            paint.heading(label, beside(line, 100, None)[0], 21)
        paint.note("Each is a proven win against every defence.", beside(foot, 170, None)[1], align=RIGHT)
