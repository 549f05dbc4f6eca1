"""Compares the textbook three-player searches, and other balances of attack and defence, with Hard.

The textbook ones share Hard's board and move ordering. They search one round, and our next move.
"""

from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import get_context

from game import warm_up
from game.ai.board import EMPTY, board_of, lift, place
from game.ai.budget import PLAIN_INSTALL_NODES, Budget
from game.ai.candidates import promise
from game.ai.decision import Basis, Decision
from game.ai.evaluation import evaluate
from game.ai.levels import HARD
from game.ai.roster import PLAYERS
from game.ai.state import INFINITY, WIN
from game.ai.threats import can_win_now
from game.arena import play_game, shares
from game.modes import BLITZ, TRIO
from game.rules import winning_cells
from tests.benchmarks.common import use_scratch_home

GAMES, SEED, WIDTH, PLIES, CAUTION = 60, 2027, 5, 4, 5
MATCHES = [(TRIO, "medium"), (TRIO, "careful"), (TRIO, "casual"), (BLITZ, "careful")]


def children(board, seat):
    """Yields each candidate while it is on the board."""
    empty = (cell for cell in range(board.cells) if board.owner[cell] == EMPTY)
    for cell in sorted(empty, key=lambda cell: -promise(board, cell, seat, 10))[:WIDTH]:
        place(board, cell, seat)
        try:
            yield cell
        finally:
            lift(board, cell)


def worth(board, me):
    return evaluate(board.score, me, me, 3, CAUTION)


def paranoid(board, me, turn, depth, alpha=-INFINITY, beta=INFINITY, best_reply=False):
    """Both opponents minimise. With `best_reply`, only the more harmful of them moves in each round."""
    seats = [(me + 1) % 3, (me + 2) % 3] if best_reply and turn != me else [turn]
    if any(can_win_now(board, seat) for seat in seats):
        return WIN + depth if turn == me else -WIN - depth
    if depth == 0 or EMPTY not in board.owner:
        return worth(board, me)
    for seat in seats:
        for _ in children(board, seat):
            value = paranoid(board, me, (seats[-1] + 1) % 3, depth - 1, alpha, beta, best_reply)
            alpha, beta = (max(alpha, value), beta) if turn == me else (alpha, min(beta, value))
            if alpha >= beta:
                break
    return alpha if turn == me else beta


def max_n(board, turn, depth):
    """Everybody maximises their own value."""
    if can_win_now(board, turn):
        return [WIN + depth if seat == turn else -WIN - depth for seat in range(3)]
    if depth == 0 or EMPTY not in board.owner:
        return [worth(board, seat) for seat in range(3)]
    return max(
        (max_n(board, (turn + 1) % 3, depth - 1) for _ in children(board, turn)), key=lambda values: values[turn]
    )


@dataclass(frozen=True)
class Textbook:
    kind: str

    def __call__(self, position, _budget, rng):
        me, following = position.turn, (position.turn + 1) % 3
        if forced := winning_cells(position, me) or winning_cells(position, following):
            return Decision(forced[0], Basis.BLOCK)
        board = board_of(position)

        def value():
            if self.kind == "max^n":
                return max_n(board, following, PLIES - 1)[me]
            return paranoid(board, me, following, PLIES - 1, best_reply=self.kind == "best-reply")

        best = max((value(), rng.random(), cell) for cell in children(board, me))[2]
        return Decision(divmod(best, position.rules.cols), Basis.SEARCH)


def ordinary(**changes):
    return replace(HARD, trio=HARD.trio._replace(**changes), bold=None, sprint=None)


ENTRANTS = {kind: Textbook(kind) for kind in ("paranoid", "max^n", "best-reply")} | {
    "blocks, fours and passes; guarded": ordinary(),
    "the same, with defence and caution 0.5": ordinary(defence=5, caution=5),
    "the same, unguarded": ordinary(guarded=False),
    "Hard: guarded, and reads its neighbours": HARD,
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
