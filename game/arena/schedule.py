"""Who plays whom. Every entry has the same number of games, however many entries there are."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

Table = tuple[int, ...]  # the entries, by seat
SHUFFLES = 100  # tried for each round


def schedule(entries: int, seats: int, games_each: int, seed: int) -> list[Table]:
    """Rounds in which the entries stand in a ring, and all neighbours play: one way round, and then the other.

    So everybody has every seat equally often, and follows each opponent as often as they lead them.
    Of several rings, the one with the fewest repeated meetings is taken.
    """
    rng, met = random.Random(f"{seed}/schedule"), Counter[Table]()
    tables: list[Table] = []

    def repeats(round_: list[Table]) -> int:
        return sum(met[pair] for pair in _meetings(round_))

    for _ in range(-(-games_each // (2 * seats))):
        round_ = min((_neighbours(rng.sample(range(entries), entries), seats) for _ in range(SHUFFLES)), key=repeats)
        met.update(_meetings(round_))
        tables += [way for table in round_ for way in (table, table[::-1])]
    return tables


def _neighbours(ring: Sequence[int], seats: int) -> list[Table]:
    return [tuple(ring[(first + seat) % len(ring)] for seat in range(seats)) for first in range(len(ring))]


def _meetings(tables: Sequence[Table]) -> list[Table]:
    return [pair for table in tables for pair in combinations(sorted(table), 2)]
