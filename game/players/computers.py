"""From who a computer player is to how it thinks."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.ai import Strategy, tuned_player
from game.bots.bot import Bot
from game.core.match import Match
from game.players.roster import strategy_of


class Computers:
    """The computer players of one game. A bot keeps its process, and so its variables, until `close`."""

    def __init__(self, new_bot: Callable[[Path], Bot] = Bot) -> None:
        self._new_bot = new_bot
        self._bots: dict[int, Bot] = {}

    def to_move(self, match: Match, people: Iterable[int]) -> Strategy:
        player = match.mover
        if player.forfeit:
            return strategy_of("easy")
        if player.file:
            return self._bots.setdefault(match.position.turn, self._new_bot(Path(player.file)))
        if player.weights:
            return tuned_player(player.weights)
        return strategy_of(player.kind, player.rank, people)

    def close(self) -> None:
        while self._bots:
            _, bot = self._bots.popitem()
            bot.close()
