"""From who a computer player is to how it thinks."""

from collections.abc import Callable, Iterable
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

    def __init__(self, new_bot: Callable[[Path], Bot] = Bot) -> None:
        self._new_bot = new_bot
        self._bots: dict[int, Bot] = {}

    def to_move(self, match: Match, people: Iterable[int]) -> Strategy:
        player = match.mover
        if player.forfeit:
            return easy
        if player.file:
            return self._bots.setdefault(match.position.turn, self._new_bot(Path(player.file)))
        if player.weights:
            return partial(tuned, player.weights)
        return strategy_of(player.kind, match.rules, player.rank, people)

    def close(self) -> None:
        while self._bots:
            self._bots.popitem()[1].close()
