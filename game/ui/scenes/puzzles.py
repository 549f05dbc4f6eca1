"""All the puzzles, by theme, with those solved so far."""

from pygame import FRect

from game.coach.puzzles import Puzzle, all_puzzles, daily_puzzle
from game.coach.wins import Tactic
from game.core.modes import mode_of
from game.players.worker import Thinker
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.ui.draw.layout import beside, grid, stack
from game.ui.draw.painter import CENTRE, RIGHT, Painter
from game.ui.scenes.paged import PagedScene
from game.ui.scenes.puzzle import PuzzleScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Button, Segments, Widget
from game.ui.widgets.thumbnail import Thumbnail

ALL, OWN = "all", "my games"
SHELVES = (
    ALL,
    *(tactic.value for tactic in (Tactic.TRIPLE_THREAT, Tactic.FREE_MOVE, Tactic.CHAIN, Tactic.FORK, Tactic.CAPTURE)),
    OWN,
)


class PuzzlesScene(PagedScene):
    def __init__(self, go: Navigator, profile: Profile, thinker: Thinker) -> None:
        super().__init__(go)
        self._profile, self._store, self._thinker = profile, profile.store, thinker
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
            f"puzzle {index}",
            puzzle.tactic.value.capitalize(),
            self.opens(PuzzleScene, self._profile, self._thinker, puzzle, self.puzzles),
            position=puzzle.position,
            notes=(mode_of(puzzle.rules).caption, f"Win in {puzzle.win_in}"),
            is_done=puzzle.id in self._solved,
        ).at(rect)

    def widgets(self) -> list[Widget]:
        shelves, cards = stack(self.areas().body, 38, None, gap=10)
        daily = self.opens(
            PuzzleScene, self._profile, self._thinker, daily_puzzle(self._profile.today()), all_puzzles()
        )
        return [
            Segments("shelf", SHELVES, self._shelf, self._open, str.capitalize).at(shelves),
            *(
                self._card(index, self.puzzles[index], rect)
                for index, rect in zip(self.shown, grid(cards, 3, 3), strict=False)
            ),
            *self.foot(Button("daily", "Today's puzzle", daily, primary=True)),
        ]

    def draw(self, paint: Painter) -> None:
        left, right = beside(self.areas().title, 200, None)
        paint.heading("Puzzles", left, 38)
        solved = sum(puzzle.id in self._solved for puzzle in self.puzzles)
        if self.puzzles:
            paint.heading(f"{solved} of {len(self.puzzles)} solved", right, 22, paint.theme.accent, RIGHT)
        else:
            paint.note("A win that you miss in a game of your own comes back here.", self.areas().body, 20, CENTRE)
