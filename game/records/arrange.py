"""Finds an order in which markers could have been played."""

from collections.abc import Mapping

from game.modes import marker
from game.records.common import RecordError
from game.rules import Cell, Rules, windows


def legal_order(rules: Rules, owners: Mapping[Cell, int]) -> list[Cell]:
    """Moves that lead to exactly these markers, or a RecordError that says why none do."""
    held = [sorted(cell for cell, owner in owners.items() if owner == seat) for seat in range(rules.players)]
    total = len(owners)
    if [len(cells) for cells in held] != [len(range(seat, total, rules.players)) for seat in range(rules.players)]:
        counts = ", ".join(f"{len(cells)} {marker(rules, seat)}" for seat, cells in enumerate(held))
        raise RecordError(f"no game has these counts ({counts}): players take turns, and {marker(rules, 0)} starts")

    lines = [window for window in windows(rules) if window[0] in owners and len(set(map(owners.get, window))) == 1]
    winners = sorted({owners[line[0]] for line in lines})
    if len(winners) > 1:
        raise RecordError(
            f"no game has two winners: {' and '.join(marker(rules, seat) for seat in winners)} have lines"
        )
    if winners:
        name = marker(rules, winners[0])
        if winners[0] != (total - 1) % rules.players:
            raise RecordError(f"{name} has a line, but the counts show that somebody moved after that win")
        finishing = set(lines[0]).intersection(*lines)
        if not finishing:
            raise RecordError(f"{name} has two winning lines that no single move could have completed")
        held[winners[0]].sort(key=min(finishing).__eq__)
    return [held[number % rules.players][number // rules.players] for number in range(total)]
