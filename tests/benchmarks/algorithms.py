"""Compares the textbook three-player searches, and other balances of attack and defence, with Hard."""

from functools import partial
from multiprocessing import get_context

from game import warm_up
from game.ai import PLAIN_INSTALL_NODES, Budget
from game.ai.lines import trio
from game.ai.lines.search import Search
from game.arena.matches import ArenaResult, numbered_match, play_out, shares
from game.core.match import rotated
from game.core.modes import BLITZ, TRIO
from game.core.player import Player
from game.players.lineup import players_labelled
from tests.benchmarks.common import use_scratch_home
from tests.benchmarks.three_player_searches import Textbook
from tests.helpers import HARD

GAMES, SEED = 90, 2028
MATCHES = [(TRIO, "medium"), (TRIO, "casual"), (BLITZ, "careful")]


def wary_hard(position, budget, rng):
    return trio.choose_move(Search(position, budget, defence=0.5, caution=0.5), rng)


ENTRANTS = {kind: Textbook(kind) for kind in ("paranoid", "max^n", "best-reply")} | {
    "Hard, with defence and caution 0.5": wary_hard,
    "Hard": HARD,
}


def play(rules, entrant, other, number):
    lineup = [Player("Entrant", "entrant"), *players_labelled([other, other])]
    match = play_out(
        numbered_match(rules, lineup, SEED, number), Budget(nodes=PLAIN_INSTALL_NODES), {"entrant": entrant}
    )
    return ArenaResult.of(match, rotated(range(3), number))


if __name__ == "__main__":
    use_scratch_home()
    warm_up()
    print(f"{GAMES} games each:", [f"{mode.name} against two {other}" for mode, other in MATCHES])
    with get_context("spawn").Pool(initializer=warm_up) as pool:
        for name, entrant in ENTRANTS.items():
            row = []
            for mode, other in MATCHES:
                results = pool.map(partial(play, mode.rules, entrant, other), range(GAMES))
                row.append(" / ".join(str(share.count) for share in shares(results, 0).values()))
            print(f"| {name} | {' | '.join(row)} |", flush=True)
