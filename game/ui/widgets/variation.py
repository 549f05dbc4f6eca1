"""Moves that were never played, shown one after another on a board."""

from collections.abc import Sequence
from itertools import pairwise

from game.coach.verdicts import Variation
from game.core.position import PlayedMove, move_between
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView

STEP_SECONDS = 0.7
END_SECONDS = 2.2


class Variations:
    """Plays variations one after another."""

    def __init__(self, screen: Screen, board: BoardView, variations: Sequence[Variation]) -> None:
        self._screen = screen
        self._board = board
        self._steps = [(variation, position) for variation in variations for position in variation.positions]
        self._step()

    @property
    def played(self) -> list[PlayedMove]:
        pairs = pairwise(self.shown.positions[: 1 + len(self._board.position.moves) - len(self.shown.start.moves)])
        return [move_between(*pair) for pair in pairs]

    def update(self) -> bool:
        """Returns False once the last has been seen."""
        if self._steps and self._screen.now >= self._due:
            self._step()
        return self._screen.now < self._due

    def _step(self) -> None:
        self.shown, position = self._steps.pop(0)
        self._board.show(position)
        if position is not self.shown.start:
            self._screen.play_sound(f"place-{self.played[-1].seat}")
        is_ended = not self._steps or self._steps[0][0] is not self.shown
        self._due = self._screen.now + (END_SECONDS if is_ended else STEP_SECONDS)
