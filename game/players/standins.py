"""Scripted stand-ins for people in matches. They are a fixed yardstick, and share no code or weights with the search.

docs/benchmarks.md says how each plays. `defence` is what an opponent's window is worth beside one's own.
"""

import math
import random
from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.ai import Basis, Budget, Decision, Strategy
from game.core.lines import (
    captures_on_offer,
    first_winning_cells,
    forced_cells,
    live_windows,
    pairs_left_open,
    winning_cells,
)
from game.core.position import Position, markers_of, turn_order
from game.core.rules import Cell

CAREFUL_WEIGHTS = (5000, 90, 16, 4, 1, 1)  # counting back from a full line
CAREFUL_DEFENCE = 2 / 3
LAPSES = 0.2  # the share of its moves that the casual player makes at random
HEEDS_TACTICS = 0.4  # the share of its moves that the learner plays as the tactician
LEARNERS_CHOICE = 3  # on the others, it takes one of so many of the careful player's best cells
PLANS = 6  # the moves that the planner plays through
TACTICIAN_WEIGHTS = (1, 5, 25, 25, 25, 25)  # counting up from an empty window
TACTICIAN_DEFENCE = 0.3


def at_random(position: Position, _budget: Budget, rng: random.Random) -> Decision:
    return Decision(rng.choice(position.legal_moves()), Basis.CHANCE)


def drifter(position: Position, budget: Budget, rng: random.Random) -> Decision:
    """Wins, or makes the block that falls to it, and otherwise plays anywhere."""
    return _win_or_block(position, rng) or at_random(position, budget, rng)


def careful(position: Position, _budget: Budget, rng: random.Random, defence: float = CAREFUL_DEFENCE) -> Decision:
    """Wins, or makes the block that falls to it, or takes the cell that does most in the windows through it."""
    if urgent := _win_or_block(position, rng):
        return urgent
    weights = CAREFUL_WEIGHTS[position.rules.line - 1 :: -1]
    return Decision(_ranked_cells(position, weights, defence, rng)[0], Basis.GLANCE)


def casual(position: Position, budget: Budget, rng: random.Random, defence: float = CAREFUL_DEFENCE) -> Decision:
    """Takes a win. Otherwise plays like `careful`, but one move in five at random."""
    if not winning_cells(position, position.turn) and rng.random() < LAPSES:
        return at_random(position, budget, rng)
    return careful(position, budget, rng, defence)


def tactician(position: Position, budget: Budget, rng: random.Random, defence: float = TACTICIAN_DEFENCE) -> Decision:
    """Knows the triple threat, passing the block and the free move, but does not search."""
    me, *rivals = turn_order(position)
    pending = winning_cells(position, rivals[-1])  # the previous player's
    if winning_cells(position, me) or winning_cells(position, rivals[0]):
        return careful(position, budget, rng)
    threes = {seat: _gaps_of_threes(position, seat) for seat in (me, *rivals)}
    ranked = _ranked_cells(position, TACTICIAN_WEIGHTS, defence, rng)
    if len(pending) > 1:
        return Decision(next(cell for cell in ranked if cell in pending), Basis.BLOCK)

    # A block that the previous player's four demands is one that is not spent on me.
    made = _threats_made(threes[me], *pending)
    if shots := [cell for cell in ranked if made[cell] > len(rivals) - len(pending)]:
        return Decision(shots[0], Basis.GLANCE)

    def risks(cell: Cell) -> tuple[bool, bool]:
        most = [max(_threats_made(threes[seat], cell).values(), default=0) for seat in rivals]
        return max(most) > len(rivals), most[0] > 0 and most[-1] > 1

    fours = _threats_made(threes[me])
    return Decision(min([cell for cell in ranked if not fours[cell]] or ranked, key=risks), Basis.GLANCE)


def learner(position: Position, budget: Budget, rng: random.Random) -> Decision:
    """Makes every block that falls to it, but has the tactics in mind on only some of its moves."""
    if urgent := _win_or_block(position, rng):
        return urgent
    if rng.random() < HEEDS_TACTICS:
        return tactician(position, budget, rng)
    weights = CAREFUL_WEIGHTS[position.rules.line - 1 :: -1]
    return Decision(rng.choice(_ranked_cells(position, weights, CAREFUL_DEFENCE, rng)[:LEARNERS_CHOICE]), Basis.GLANCE)


def planner(position: Position, budget: Budget, rng: random.Random) -> Decision:
    """Looks a round ahead. It plays through `careful`'s best few moves, with `careful`'s replies to each."""
    if wins := winning_cells(position, position.turn):
        return Decision(rng.choice(wins), Basis.WIN)
    weights = CAREFUL_WEIGHTS[position.rules.line - 1 :: -1]
    threats = first_winning_cells(position)
    cells = [*threats, *captures_on_offer(position, position.turn)] if threats else []
    cells += _ranked_cells(position, weights, CAREFUL_DEFENCE, rng)[:PLANS]

    def prospects(cell: Cell) -> float:
        after = position.play(cell)
        while not after.is_over and after.turn != position.turn:
            after = after.play(careful(after, budget, rng).move)
        return _lead(after, position.turn, weights)

    return Decision(max(dict.fromkeys(cells), key=prospects), Basis.GLANCE)


def _lead(position: Position, me: int, weights: Sequence[int]) -> float:
    """How far ahead `me` is, on its turn. A pair counts twice a four, and half that while it is on offer."""
    if position.winner is not None:  # another player has just won
        return -math.inf
    if winning_cells(position, me):
        return math.inf
    line = position.rules.line
    pair = 2 * weights[line - 2]
    worth = [
        pair * (pairs + len(captures_on_offer(position, seat)) / 2) for seat, pairs in enumerate(position.captured)
    ]
    for _, seat, gaps in live_windows(position):
        if seat is not None:
            worth[seat] += weights[line - len(gaps) - 1]
    return worth[me] - CAREFUL_DEFENCE * (sum(worth) - worth[me])


def _win_or_block(position: Position, rng: random.Random) -> Decision | None:
    if cells := forced_cells(position):
        return Decision(rng.choice(cells), Basis.WIN if winning_cells(position, position.turn) else Basis.BLOCK)
    return None


def _ranked_cells(position: Position, weights: Sequence[int], defence: float, rng: random.Random) -> list[Cell]:
    """The empty cells, best first. `weights` go by the markers that a window holds."""
    own = Counter[Cell]()
    others = Counter[Cell]()
    for window in live_windows(position):
        sums = own if window.seat in (None, position.turn) else others
        for cell in window.gaps:
            sums[cell] += weights[position.rules.line - len(window.gaps)]
    cells = list(position.legal_moves())
    if position.rules.captures:
        _sense_captures(position, own, others, pair=2 * weights[position.rules.line - 2])  # twice what a four is worth
    rng.shuffle(cells)
    return sorted(cells, key=lambda cell: -round(own[cell] + defence * others[cell], 6))


def _sense_captures(position: Position, own: Counter[Cell], others: Counter[Cell], pair: int) -> None:
    """Adds a look one move deep: take a pair, take the cell on which another would, and leave no pair open."""
    for seat in turn_order(position):
        sums = own if seat == position.turn else others
        for cell, pairs in captures_on_offer(position, seat).items():
            sums[cell] += pair * len(pairs)
    markers = markers_of(position)
    for cell in position.legal_moves():
        if any((cell[0] + down, cell[1] + right) in markers for down in (-1, 0, 1) for right in (-1, 0, 1)):
            own[cell] -= pair * len(pairs_left_open(position, cell))


def _gaps_of_threes(position: Position, seat: int) -> set[tuple[Cell, ...]]:
    return {window.gaps for window in live_windows(position) if window.seat == seat and len(window.gaps) == 2}


def _threats_made(threes: set[tuple[Cell, ...]], taken: Cell | None = None) -> Counter[Cell]:
    """How many winning cells a marker on each cell would make, once somebody else has `taken` a cell."""
    return Counter(cell for gaps in threes if taken not in gaps for cell in gaps)


STAND_INS: dict[str, Strategy] = {
    "random": at_random,
    "drifter": drifter,
    "casual": casual,
    "careful": careful,
    "builder": partial(careful, defence=0),
    "learner": learner,
    "tactician": tactician,
    "planner": planner,
}
