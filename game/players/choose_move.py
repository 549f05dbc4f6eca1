"""How an outside program asks a level for its move."""

import operator
import random
from collections.abc import Iterable

from game.ai import DEFAULT_SECONDS, Budget, has_ranks
from game.core.position import Position
from game.core.rank import RANKS
from game.core.rules import Cell, whole_number
from game.players.lineup import split_rank
from game.players.roster import levels, strategy_of

USUAL_RANK = 2  # the manual promises it to outside programs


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
    "tricky" plays, by default 2; the level "tricky:7" says the same.
    `people` are the seats where people sit. Only to them may a low rank give a free move.
    """
    name, named_rank = split_rank(level) if isinstance(level, str) else (level, None)
    if name not in levels():
        raise ValueError(f"level must be one of {', '.join(levels())}, not {level!r}")
    if rank is not None:
        rank = whole_number(rank, RANKS, "rank")
    if (rank or named_rank) and not has_ranks(name):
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
    strategy = strategy_of(name, rank or named_rank or USUAL_RANK, seats)
    return strategy(position, budget, random.Random(seed)).move
