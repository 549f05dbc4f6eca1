"""Who is winning, as each player's chance. Designed by hand: docs/opponents.md explains it."""

import math
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from game.ai import Budget, analyse, prospects, sure_winner
from game.coach.forced import POSITIONS_KEPT, decisive_win, is_solved
from game.core.position import Position
from game.core.rules import Cell

Chances = tuple[float, ...]  # by seat, and last the draw's. They add up to 1.
UNKNOWN: Chances = ()

# These are short of certain, since players slip.
WIN_IN_ONE = 0.99
LONGER_WIN = 0.85
SOLVED_DRAW = 0.94
NODES = 500  # for each move that is expected


class Outlook(NamedTuple):
    chances: Chances
    line: tuple[Cell, ...] = ()  # the round that the search expects, where nothing is proven

    def worth(self, seat: int) -> float:
        """Returns a player's chance, with an equal share of the draw's."""
        *wins, draw = self.chances
        return wins[seat] + draw / len(wins)


@lru_cache(maxsize=POSITIONS_KEPT)
def best_move(position: Position) -> Cell:
    return analyse(position, Budget(nodes=NODES)).move


@lru_cache(maxsize=POSITIONS_KEPT)
def outlook(position: Position) -> Outlook:
    """A position flatters whoever has just moved, so this is the mean over the next round of best play."""
    if position.is_over:
        return Outlook(_at_a_glance(position))
    if win := decisive_win(position):
        return Outlook(favouring(position, win.seat, WIN_IN_ONE if win.moves == 1 else LONGER_WIN))
    if is_solved(position):
        return Outlook(favouring(position, None, SOLVED_DRAW))
    line: list[Cell] = []
    glances = []
    for _ in range(position.rules.players):
        if not position.is_over:
            line.append(best_move(position))
            position = position.play(line[-1])
        glances.append(_at_a_glance(position))
    means = tuple(fmean(column) for column in zip(*glances, strict=True))
    return Outlook(means, tuple(line))


def _at_a_glance(position: Position) -> Chances:
    if position.is_over:
        return favouring(position, position.winner, 1)
    if (winner := sure_winner(position)) is not None:
        return favouring(position, winner, LONGER_WIN)
    weights = prospects(position)
    return tuple(weight / sum(weights) for weight in weights)


def favouring(position: Position, winner: int | None, chance: float) -> Chances:
    """Gives that chance to the winner, or to the draw if that is None. The other players share the rest."""
    players = position.rules.players
    if winner is None:
        return *[(1 - chance) / players] * players, chance
    rest = (1 - chance) / (players - 1)
    return *(chance if seat == winner else rest for seat in range(players)), 0


def percentages(chances: Chances) -> list[int]:
    """Rounds so that they still add up to 100: those that lose most by rounding down go up instead."""
    exact = [100 * chance for chance in chances]
    rounded = [math.floor(share) for share in exact]
    losing_most = sorted(range(len(exact)), key=lambda index: rounded[index] - exact[index])
    for index in losing_most[: 100 - sum(rounded)]:
        rounded[index] += 1
    return rounded
