"""Compares the textbook three-player searches, and other balances of attack and defence, with Hard."""

from dataclasses import replace
from functools import partial
from multiprocessing import get_context

from game import warm_up
from game.ai.budget import PLAIN_INSTALL_NODES, Budget
from game.ai.strategies.levels import HARD
from game.arena.matches import play_game, shares
from game.core.modes import BLITZ, TRIO
from game.players.roster import PLAYERS
from tests.benchmarks.common import use_scratch_home
from tests.benchmarks.three_player_searches import Textbook

GAMES, SEED = 90, 2028
MATCHES = [(TRIO, "medium"), (TRIO, "casual"), (BLITZ, "careful")]


def racer(**changes):
    return replace(HARD, trio=HARD.trio._replace(**changes))


ENTRANTS = {kind: Textbook(kind) for kind in ("paranoid", "max^n", "best-reply")} | {
    "Hard, with defence and caution 0.5": racer(defence=5, caution=5),
    "Hard": HARD,
}

if __name__ == "__main__":
    use_scratch_home()
    warm_up()
    print(f"{GAMES} games each:", [f"{mode.name} against two {other}" for mode, other in MATCHES])
    with get_context("spawn").Pool(initializer=warm_up) as pool:
        for name, entrant in ENTRANTS.items():
            row = []
            for mode, other in MATCHES:
                lineup, budget = ["entrant", other, other], Budget(nodes=PLAIN_INSTALL_NODES)
                play = partial(play_game, mode.rules, lineup, budget, SEED, players=PLAYERS | {"entrant": entrant})
                row.append(" / ".join(str(share.count) for share in shares(pool.map(play, range(GAMES)), 0).values()))
            print(f"| {name} | {' | '.join(row)} |", flush=True)
