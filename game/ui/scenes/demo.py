"""The game that plays itself behind the menu."""

import random
from functools import partial

from game.ai import DEFAULT_SECONDS, Budget, Decision, decide
from game.core.lines import no_line_possible
from game.core.position import Position
from game.core.rules import Rules
from game.players.roster import strategy_of
from game.players.worker import Task, Thinker
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView

PLAYER = "racer"
MOVE_SECONDS = 0.9
END_SECONDS = 3.0


class Demo:
    def __init__(self, screen: Screen, thinker: Thinker, rules: Rules) -> None:
        self._screen = screen
        self._thinker = thinker
        self._rng = random.Random()  # not the games', or time spent in the menu would change a seeded game
        self._task: Task[Decision] | None = None
        self._due = screen.now + MOVE_SECONDS / 2
        self._ended = False
        self.board = BoardView(screen, Position(rules))

    def update(self) -> None:
        screen = self._screen
        position = self.board.position
        if screen.now < self._due or not (screen.has_focus and screen.is_visible) or screen.settings.reduced_motion:
            return
        if self._ended:
            self._show(Position(position.rules))
        elif self._task is None:
            rng = random.Random(self._rng.random())
            everybody = range(position.rules.players)  # so they give each other free moves, and somebody wins
            strategy = strategy_of(PLAYER, people=everybody)
            self._task = self._thinker.submit(partial(decide, strategy, position, Budget(DEFAULT_SECONDS), rng))
        elif self._task.result:
            self._show(position.play(self._task.result.move))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _show(self, position: Position) -> None:
        self.board.show(position)
        self._task = None
        self._ended = position.is_over or no_line_possible(position)
        self._due = self._screen.now + (END_SECONDS if self._ended else MOVE_SECONDS)
