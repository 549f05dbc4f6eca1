"""One number for everything that the search does. A change that is not meant to alter the search leaves it alone."""

import random
import zlib

from game import Rules
from game.ai import Budget
from game.arena.matches import play_out
from game.core.match import Match
from game.core.modes import BLITZ, CLASSIC, GOMOKU, TRIO
from game.players.lineup import players_labelled
from game.players.roster import strategy_of

BOARDS = (TRIO.rules, BLITZ.rules, CLASSIC.rules, GOMOKU.rules, Rules(rows=5, cols=20, line=6, players=3))


def signature():
    """The nodes searched, and a checksum of the moves and their values."""
    nodes, found = 0, []
    for rules in BOARDS:
        match = play_out(Match(rules, players_labelled(["careful"] * rules.players), seed=1), Budget())
        for position in match.positions[2:-1][:25:4]:
            for kind, rank in (("tricky", 4), ("hard", None)):
                decision = strategy_of(kind, rank, [0])(position, Budget(nodes=1500), random.Random(1))
                nodes += decision.nodes
                found.append((decision.move, [branch.value for branch in decision.candidates]))
    return nodes, zlib.crc32(repr(found).encode())


def test_the_search_is_unchanged():
    assert signature() == (23303, 4134125172)
