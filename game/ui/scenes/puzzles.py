"""All the puzzles, by theme, with those solved so far."""

from functools import partial

from pygame import FRect

from game.coach.puzzles import Puzzle, all_puzzles
from game.coach.wins import Tactic
from game.core.modes import mode_of
from game.storage.progress import Progress
from game.storage.store import Store
from game.ui.draw.layout import beside, grid, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.controls import Button, Segments, Widget
from game.ui.widgets.thumbnail import Thumbnail

ALL, OWN = "all", "my games"
SHELVES = (ALL, *(tactic.value for tactic in (Tactic.TRIPLE_THREAT, Tactic.FREE_MOVE, Tactic.CHAIN, Tactic.FORK)), OWN)


class PuzzlesScene(PagedScene):
    def __init__(self, screen: Screen, go: Ways, store: Store) -> None:
        super().__init__(screen, go)
        self._store = store
        self._open(ALL)

    def enter(self) -> None:
        self._solved = set(self._store.get(Progress).puzzles_solved)

    def _open(self, shelf: str) -> None:
        """At its first unsolved puzzle."""
        self.enter()
        self._shelf = shelf
        self.puzzles = [puzzle for puzzle in all_puzzles() if shelf in (ALL, puzzle.tactic.value)]
        if shelf == OWN:
            self.puzzles = [missed.puzzle for missed in self._store.get(Progress).missed_wins]
        first = next((index for index, puzzle in enumerate(self.puzzles) if puzzle.id not in self._solved), 0)
        self.turn_to(first // self.per_page)
        self.focus = "shelf" if self.focus else f"puzzle {first}"

    def count(self) -> int:
        return len(self.puzzles)

    def _card(self, index: int, puzzle: Puzzle, rect: FRect) -> Widget:
        return Thumbnail(
            puzzle.tactic.value.capitalize(),
            rect,
            partial(self.go.puzzle, puzzle, self.puzzles),
            name=f"puzzle {index}",
            position=puzzle.position,
            notes=(mode_of(puzzle.rules).caption, f"Win in {puzzle.win_in}"),
            is_done=puzzle.id in self._solved,
        )

    def widgets(self) -> list[Widget]:
        shelves, cards = stack(self.areas()[1], 38, None, gap=10)
        return [
            Segments("shelf", shelves, SHELVES, self._shelf, self._open, str.capitalize),
            *(
                self._card(index, self.puzzles[index], rect)
                for index, rect in zip(self.shown, grid(cards, 3, 3), strict=False)
            ),
            *self.foot(Button("Today's puzzle", FRect(), self.go.daily_puzzle, primary=True)),
        ]

    def draw(self, paint: Painter) -> None:
        title, cards, _ = self.areas()
        left, right = beside(title, 200, None)
        paint.heading("Puzzles", left, 38)
        solved = sum(puzzle.id in self._solved for puzzle in self.puzzles)
        if self.puzzles:
            paint.heading(f"{solved} of {len(self.puzzles)} solved", right, 22, paint.theme.accent, RIGHT)
        else:
            paint.note("A win that you miss in a game of your own comes back here.", cards, 20, CENTRE)
