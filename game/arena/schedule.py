"""Who plays whom. Every entry has the same number of games, however many entries there are."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

Seating = tuple[int, ...]  # the entries, by seat
SHUFFLES = 100  # tried for each round


def schedule(entries: int, seats: int, games_each: int, seed: int) -> list[Seating]:
    """Rounds in which the entries stand in a ring, and all neighbours play: one way round, and then the other.

    So everybody has every seat equally often, and follows each opponent as often as they lead them.
    Of several rings, the one with the fewest repeated meetings is taken.
    """
    rng = random.Random(f"{seed}/schedule")
    met = Counter[Seating]()
    seatings: list[Seating] = []

    def repeats(round_: list[Seating]) -> int:
        return sum(met[pair] for pair in _meetings(round_))

    rounds = math.ceil(games_each / (2 * seats))
    for _ in range(rounds):
        rings = [rng.sample(range(entries), entries) for _ in range(SHUFFLES)]
        round_ = min((_neighbours(ring, seats) for ring in rings), key=repeats)
        met.update(_meetings(round_))
        for seating in round_:
            seatings += [seating, seating[::-1]]
    return seatings


def _neighbours(ring: Sequence[int], seats: int) -> list[Seating]:
    return [tuple(ring[(first + seat) % len(ring)] for seat in range(seats)) for first in range(len(ring))]


def _meetings(seatings: Sequence[Seating]) -> list[Seating]:
    return [pair for seating in seatings for pair in combinations(sorted(seating), 2)]
