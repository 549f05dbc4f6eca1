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

WIN_IN_ONE, LONGER_WIN, SOLVED_DRAW = 0.99, 0.85, 0.94  # short of certain, since players slip
NODES = 500  # for each move that is expected


class Outlook(NamedTuple):
    chances: Chances
    line: tuple[Cell, ...] = ()  # the round that the search expects, where nothing is proven

    def worth(self, seat: int) -> float:
        """A draw is shared among the players."""
        return self.chances[seat] + self.chances[-1] / (len(self.chances) - 1)


@lru_cache(maxsize=POSITIONS_KEPT)
def best_move(position: Position) -> Cell:
    return analyse(position, Budget(nodes=NODES)).move


def outlook(position: Position) -> Outlook:
    """A position flatters whoever has just moved, so this is the mean over the next round of best play."""
    if position.is_over:
        return Outlook(_at_a_glance(position))
    if win := decisive_win(position):
        return Outlook(favouring(position, win.seat, WIN_IN_ONE if win.moves == 1 else LONGER_WIN))
    if is_solved(position):
        return Outlook(favouring(position, None, SOLVED_DRAW))
    start, glances = len(position.moves), []
    for _ in range(position.rules.players):
        position = position if position.is_over else position.play(best_move(position))
        glances.append(_at_a_glance(position))
    return Outlook(tuple(map(fmean, zip(*glances, strict=True))), position.moves[start:])


def _at_a_glance(position: Position) -> Chances:
    if position.is_over:
        return favouring(position, position.winner, 1)
    if (winner := sure_winner(position)) is not None:
        return favouring(position, winner, LONGER_WIN)
    weights = prospects(position)
    return tuple(weight / sum(weights) for weight in weights)


def favouring(position: Position, winner: int | None, chance: float) -> Chances:
    """The other players share the rest. None stands for the draw."""
    seats = range(position.rules.players)
    rest = (1 - chance) / (len(seats) - (winner is not None))
    return *(chance if seat == winner else rest for seat in seats), chance if winner is None else 0


def percentages(chances: Chances) -> list[int]:
    """Rounds so that they still add up to 100: those that lose most by rounding down go up instead."""
    exact = [100 * chance for chance in chances]
    rounded = [math.floor(share) for share in exact]
    losing_most = sorted(range(len(exact)), key=lambda index: rounded[index] - exact[index])
    for index in losing_most[: 100 - sum(rounded)]:
        rounded[index] += 1
    return rounded
