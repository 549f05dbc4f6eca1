"""The four levels, and `choose_move`, which is how outside programs ask them."""

import random
from dataclasses import dataclass

from game.ai.budget import DEFAULT_SECONDS, Budget
from game.ai.decision import Basis, Decision, Player
from game.ai.searcher import Searcher
from game.ai.state import Style
from game.rules import Cell, Position, turn_order, winning_cells


def easy(position: Position, _budget: Budget, rng: random.Random) -> Decision:
    return Decision(rng.choice(position.legal_moves()), Basis.CHANCE)


def medium(position: Position, budget: Budget, rng: random.Random) -> Decision:
    for seat in turn_order(position):
        if cells := winning_cells(position, seat):
            return Decision(rng.choice(cells), Basis.WIN if seat == position.turn else Basis.BLOCK)
    return easy(position, budget, rng)


TRICKY = Searcher(
    duel=Style(width=2, depth=2, defence=2),
    trio=Style(width=4, depth=9, defence=0, caution=1, trusting=True),
    nodes=2000,
    blind_spot=True,
)
HARD = Searcher(
    duel=Style(width=14, sharp=True),
    trio=Style(width=14, depth=9, defence=1, caution=1, sharp=True, guarded=True),
    sprint=Style(width=14, depth=9, defence=1, caution=1, sharp=True, trusting=True),
    bold=Style(width=5, depth=21, defence=1, caution=1, sharp=True, trusting=True, predicts=True),
)


@dataclass(frozen=True)
class Level:
    name: str
    player: Player
    pitch: str


LEVELS = {
    level.name: level
    for level in (
        Level("easy", easy, "Plays anywhere at all. Good for learning the board."),
        Level("medium", medium, "Takes a win and blocks yours, but plans nothing."),
        Level("tricky", TRICKY, "Races to build its own lines, and can be outplayed."),
        Level("hard", HARD, "Looks far ahead and blocks in time. A draw is a good result."),
    )
}


def choose_move(
    position: Position, level: str = "hard", seconds: float = DEFAULT_SECONDS, seed: int | None = None
) -> Cell:
    """The (row, col) that `level` plays, after thinking for at most `seconds`.

    `seed` reproduces any choice that the clock did not cut short.
    """
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    if not seconds >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds!r}")
    if position.is_over:
        raise ValueError("the game is over")
    return LEVELS[level].player(position, Budget(seconds), random.Random(seed)).move
