"""Scripted stand-ins for people in matches. They are a fixed yardstick, and share no weights with the levels."""

import random

from game.ai.budget import Budget
from game.ai.decision import Basis, Decision, Player
from game.rules import Position, all_cells, windows, winning_cells

WEIGHTS = (5000, 90, 16, 4, 1, 1)  # counting back from a full line
OWN_LINES = 1.5
LAPSES = 0.2


def careful(position: Position, _budget: Budget, rng: random.Random) -> Decision:
    """Wins, or blocks the next player's win, or takes the cell that does most in the windows through it."""
    rules, me = position.rules, position.turn
    for seat, basis in ((me, Basis.WIN), ((me + 1) % rules.players, Basis.BLOCK)):
        if cells := winning_cells(position, seat):
            return Decision(rng.choice(cells), basis)

    owners = {cell: position[cell] for cell in all_cells(rules)}
    sums = dict.fromkeys(position.legal_moves(), 0.0)
    for window in windows(rules):
        held = [owners[cell] for cell in window if owners[cell] is not None]
        if len(set(held)) <= 1 and len(held) < rules.line:
            weight = WEIGHTS[rules.line - len(held) - 1] * (OWN_LINES if not held or held[0] == me else 1)
            for cell in window:
                if cell in sums:
                    sums[cell] += weight
    best = max(sums.values())
    return Decision(rng.choice([cell for cell, total in sums.items() if total == best]), Basis.GLANCE)


def casual(position: Position, budget: Budget, rng: random.Random) -> Decision:
    """Takes a win. Otherwise plays like `careful`, but one move in five at random."""
    if not winning_cells(position, position.turn) and rng.random() < LAPSES:
        return Decision(rng.choice(position.legal_moves()), Basis.CHANCE)
    return careful(position, budget, rng)


STAND_INS: dict[str, Player] = {"careful": careful, "casual": casual}
