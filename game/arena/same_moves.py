"""Finds the entries that play alike. All meet the same games in the field, so only their own moves can differ."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from game.arena.folder import TournamentFolder
from game.records.text import WRITTEN_MOVES


def playing_alike(field: TournamentFolder, names: Sequence[str]) -> dict[str, list[str]]:
    """For each entry that has any, the others who made the same moves in every game.

    One that finished no game is like nobody.
    """
    by_moves = defaultdict(list)
    for place, name in enumerate(names):
        games = field.games_of(place)
        has_finished_one = any(place not in result.forfeits for result in games.values())
        moves = tuple(_moves_in(field.record(number)) for number in games)
        if has_finished_one and all(moves):
            by_moves[moves].append(name)
    groups = [group for group in by_moves.values() if len(group) > 1]
    return {name: [other for other in group if other != name] for group in groups for name in group}


def _moves_in(record: Path) -> bytes:
    """It is empty if the teacher has written over the record. Replaying a class's games would take a minute."""
    return b"".join(WRITTEN_MOVES.findall(record.read_bytes()))
