"""The puzzles from the player's own games."""

from collections.abc import Callable

from pygame import FRect

from game.coach.puzzles import Puzzle
from game.core.modes import mode_of
from game.sitting.puzzles import Course
from game.storage.progress import Progress
from game.storage.store import Store
from game.ui.draw.fonts import Size
from game.ui.draw.layout import beside, grid
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Widget
from game.ui.widgets.thumbnail import Thumbnail


class PuzzlesScene(PagedScene):
    def __init__(self, go: Navigator, store: Store, start: Callable[[Course], object]) -> None:
        super().__init__(go)
        self._store = store
        self._start = start
        self.puzzles = [missed.puzzle for missed in store.get(Progress).missed_wins]

    def enter(self) -> None:
        self._solved = set(self._store.get(Progress).puzzles_solved)

    def count(self) -> int:
        return len(self.puzzles)

    def _card(self, index: int, puzzle: Puzzle, rect: FRect) -> Widget:
        return Thumbnail(
            f"puzzle {index}",
            puzzle.goal,
            lambda: self._start(Course(self._store, puzzle, self.puzzles)),
            position=puzzle.position,
            notes=(
                mode_of(puzzle.rules).caption,
                puzzle.tactic.value.capitalize() if puzzle.id in self._solved else "",
            ),
            is_done=puzzle.id in self._solved,
        ).at(rect)

    def widgets(self) -> list[Widget]:
        spots = zip(self.shown, grid(self.areas().body, 3, 3), strict=False)
        cards = [self._card(index, self.puzzles[index], rect) for index, rect in spots]
        return [*cards, *self.foot()]

    def draw(self, paint: Painter) -> None:
        left, right = beside(self.areas().title, 200, None)
        paint.heading("My games", left, Size.TITLE)
        solved = sum(puzzle.id in self._solved for puzzle in self.puzzles)
        if self.puzzles:
            paint.heading(f"{solved} of {len(self.puzzles)} solved", right, Size.LARGE, paint.theme.accent, RIGHT)
        else:
            words = "A win or a defence that you miss in a game of your own comes back here."
            paint.note(words, self.areas().body, Size.LARGE, CENTRE)
