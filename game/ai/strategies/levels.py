"""The levels, and `choose_move`, which is how outside programs ask them."""

import operator
import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.ai.budget import DEFAULT_SECONDS, Budget
from game.ai.decision import Basis, Decision, Strategy
from game.ai.search.workspace import Style
from game.ai.strategies.attention import NEWCOMER_RANK, RANKS
from game.ai.strategies.racer import Racer
from game.ai.strategies.textbook import textbook
from game.core.lines import winning_cells
from game.core.position import Position, turn_order
from game.core.rules import Cell, whole_number


def easy(position: Position, _budget: Budget, rng: random.Random) -> Decision:
    return Decision(rng.choice(position.legal_moves()), Basis.CHANCE)


def medium(position: Position, budget: Budget, rng: random.Random) -> Decision:
    for seat in turn_order(position):
        if cells := winning_cells(position, seat):
            return Decision(rng.choice(cells), Basis.WIN if seat == position.turn else Basis.BLOCK)
    return easy(position, budget, rng)


HARD = Racer(duel=Style(width=14, selective=True), trio=Style(width=8, depth=6, defence=1))
TRICKY = replace(HARD, duel=Style(width=14), nodes=2000, rank=NEWCOMER_RANK)


@dataclass(frozen=True)
class Level:
    name: str
    player: Strategy
    pitch: str


LEVELS = {
    level.name: level
    for level in (
        Level("easy", easy, "Plays anywhere at all."),
        Level("medium", medium, "Takes a win and blocks yours, but plans nothing."),
        Level("tricky", TRICKY, "Races you, and may overlook your lines."),
        Level("hard", HARD, "Notices everything. A draw is a good result."),
        Level("textbook", textbook, "Plain minimax, exactly as a student reads it."),
    )
}
DIFFICULTIES = ("easy", "medium", "tricky", "hard")  # the textbook is a lesson, and no step on this scale


def seated(player: Strategy, rank: int | None, people: Iterable[int]) -> Strategy:
    """The player at a table with `people`. Only one with a rank is told, and it only gets gentler."""
    if not isinstance(player, Racer) or player.rank is None:
        return player
    return replace(player, rank=rank or player.rank, people=frozenset(people))


def choose_move(
    position: Position,
    level: str = "hard",
    seconds: float = DEFAULT_SECONDS,
    seed: int | None = None,
    *,
    rank: int | None = None,
    people: Iterable[int] = (),
) -> Cell:
    """The (row, col) that `level` plays, after thinking for at most `seconds`.

    `seed` reproduces any choice that the clock did not cut short. `rank`, from 1 to 10, is how well
    "tricky" pays attention, by default as a newcomer meets it; the level "tricky:7" says the same.
    `people` are the seats where people sit. Only their lines can be overlooked.
    """
    name, named_rank = split_rank(level) if isinstance(level, str) else (level, None)
    if name not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    if rank is not None:
        rank = whole_number(rank, RANKS, "rank")
    if (rank or named_rank) and name != "tricky":
        raise ValueError(f"only tricky has a rank, and {name} has none")
    if rank and named_rank and rank != named_rank:
        raise ValueError(f"{level!r} and rank={rank} disagree")
    if not isinstance(people, Iterable):
        raise ValueError(f"people must be seats, such as (0,), not {people!r}")
    seats = [whole_number(seat, range(position.rules.players), "a seat in people") for seat in people]
    if not seconds >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds!r}")
    if position.is_over:
        raise ValueError("the game is over")
    if seed is not None and hasattr(seed, "__index__"):  # such as one of numpy's
        seed = operator.index(seed)
    budget = Budget(seconds, repeatable=seed is not None)
    return seated(LEVELS[name].player, rank or named_rank, seats)(position, budget, random.Random(seed)).move


def split_rank(name: str) -> tuple[str, int | None]:
    """Reads "tricky:7" as ("tricky", 7). A name with no valid rank stays whole."""
    kind, _, digits = name.rpartition(":")
    return (kind, int(digits)) if kind and digits in map(str, RANKS) else (name, None)
