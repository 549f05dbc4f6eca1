"""The fixed field: the same opponents, openings and seats for every entry, so that scores can be compared.

Opponents that guard their rivals' lines draw with everybody. These race or drift, so an evaluation must both build and
watch. But each makes the block that falls to it, or a search that rightly counts on that would be marked down.
They are stand-ins, which no change to the game's own players can move.
"""

import math
import random
from collections.abc import Sequence
from contextlib import closing

from game.ai import DEFAULT_SECONDS, Budget, Decision, Watch, one_round_with
from game.ai.minimax import Evaluation
from game.arena.contestant import Contestant
from game.arena.matches import ArenaResult, numbered_match, play_out
from game.arena.schedule import Seating
from game.bots.failures import Forfeit
from game.bots.limits import BROKEN_LIMITS_IN_A_ROW, TOOK_TOO_MUCH
from game.core.match import Match, rotated
from game.core.player import BOT, Player
from game.core.position import Position
from game.core.rules import Rules
from game.players.lineup import players_labelled
from game.records import text

OPPONENTS = ("builder", "drifter", "careful")
TABLES = {  # by the number of players: who follows the entry
    3: (("builder", "builder"), ("builder", "drifter"), ("drifter", "builder")),
    2: (("builder",), ("drifter",), ("careful",)),
}
SEED = 0  # the same for everybody, whatever the tournament's own seed
USUAL_GAMES = 180
LARGE_BOARD = 100  # cells. A move takes far longer on more than that.
LARGE_BOARD_GAMES = 36
BATCH = 36  # games that share one process of a bot's
OWN_SEARCH_SECONDS = 0.02  # about what the starter's evaluation takes for all the moves


def games_in_field(rules: Rules, wanted: int | None = None) -> int:
    """The number of games, rounded up so that there is every seat at every table equally often."""
    usual = USUAL_GAMES if rules.rows * rules.cols <= LARGE_BOARD else LARGE_BOARD_GAMES
    cycle = len(TABLES[rules.players]) * rules.players
    return math.ceil((wanted or usual) / cycle) * cycle


def opponents_in(rules: Rules, game: int) -> tuple[str, ...]:
    """The opponents of that game, in the order in which they follow the entry."""
    tables = TABLES[rules.players]
    return tables[game // rules.players % len(tables)]


def field_seatings(rules: Rules, entries: int, games: int) -> list[Seating]:
    """All the games of the first entry, then those of the second. OPPONENTS have the places after the entries'."""
    seatings = []
    for place in range(entries):
        for game in range(games):
            opponents = [entries + OPPONENTS.index(name) for name in opponents_in(rules, game)]
            seatings.append(rotated([place, *opponents], game))
    return seatings


def batches(entries: int, games: int) -> list[range]:
    """Splits the numbers of the games in `field_seatings` into batches, each of one entry's games."""
    found = []
    for place in range(entries):
        own = range(place * games, (place + 1) * games)
        found += [own[first : first + BATCH] for first in range(0, games, BATCH)]
    return found


def play_batch(
    rules: Rules, contestant: Contestant, own_seconds: float | None, games: Sequence[tuple[int, Seating]]
) -> list[tuple[ArenaResult, str]]:
    """The result and the record of each of the contestant's games, which are numbered from 0.

    A bot's own search plays if it is given seconds for a move. Otherwise ours does, with the bot's evaluation.
    """
    with closing(_Entrant(rules, contestant, own_seconds)) as entrant:
        return [entrant.play(game, seating) for game, seating in games]


def play_with_evaluation(rules: Rules, player: Player, evaluation: Evaluation, game: int, watch: Watch) -> ArenaResult:
    """The game that a bot with this `evaluate` would play. It runs in this process, so it is for our own code only."""

    def move(position: Position, _budget: Budget, _rng: random.Random) -> Decision:
        return one_round_with(evaluation, position, Budget())

    match = play_out(_match(rules, player, game), _nodes(rules).watched(watch), {player.kind: move})
    return ArenaResult.of(match, rotated(range(rules.players), game))


def _match(rules: Rules, player: Player, game: int) -> Match:
    return numbered_match(rules, [player, *players_labelled(opponents_in(rules, game))], SEED, game)


def _nodes(rules: Rules) -> Budget:
    """A built-in level gets about as many nodes as a bot's evaluation gets calls."""
    return Budget(nodes=1 + rules.rows * rules.cols)


class _Entrant:
    def __init__(self, rules: Rules, contestant: Contestant, own_seconds: float | None) -> None:
        self._rules = rules
        self._own_seconds = own_seconds
        self._player = contestant.player
        self._bot = contestant.new_bot()
        self._broken_limits: list[str] = []  # of the latest games
        self._depths: list[int] = []

    def play(self, game: int, seating: Seating) -> tuple[ArenaResult, str]:
        """A result's depth is the least of the game, so 0 means that the clock stopped an evaluation."""
        match = _match(self._rules, self._player, game)
        self._bot.new_game()
        self._depths.clear()
        play_out(match, _nodes(self._rules), {BOT: self._move})
        seat = game % self._rules.players
        cause = match.players[seat].forfeit
        self._broken_limits = [*self._broken_limits, cause] if TOOK_TOO_MUCH in cause else []
        depths = {seat: [min(self._depths)]} if self._depths else {}
        return ArenaResult.of(match, seating, depths), text.write(match)

    def close(self) -> None:
        self._bot.close()

    def _move(self, position: Position, _budget: Budget, rng: random.Random) -> Decision:
        if len(self._broken_limits) >= BROKEN_LIMITS_IN_A_ROW:
            raise Forfeit(self._broken_limits[-1])
        self._bot.load(rng.getrandbits(32))
        if self._own_seconds:
            return self._bot(position, Budget(self._own_seconds), rng)
        decision = self._bot(position, Budget(DEFAULT_SECONDS), rng, one_round_with)
        self._depths.append(decision.depth)
        return decision
