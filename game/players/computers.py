"""From who a computer player is to how it thinks."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.ai.decision import Strategy
from game.ai.strategies.levels import easy
from game.ai.strategies.tuned import tuned
from game.bots.bot import Bot
from game.core.match import Match
from game.players.roster import strategy_of


class Computers:
    """Those of one game. A bot keeps its process, and so its variables, until `close`."""

    def __init__(self, shows_prints: bool = True) -> None:
        self._shows_prints = shows_prints
        self._bots: dict[int, Bot] = {}

    def to_move(self, match: Match, people: Iterable[int]) -> Strategy:
        player = match.mover
        if player.forfeit:
            return easy
        if player.file:
            return self._bots.setdefault(match.position.turn, Bot(Path(player.file), self._shows_prints))
        if player.weights:
            return partial(tuned, player.weights)
        return strategy_of(player.kind, match.rules, player.rank, people)

    def close(self) -> None:
        while self._bots:
            self._bots.popitem()[1].close()
