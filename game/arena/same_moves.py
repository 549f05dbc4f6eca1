"""Finds the entries that play alike. All meet the same games in the field, so only their own moves can differ."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from game.arena.folder import TournamentFolder
from game.records.common import RecordError
from game.records.files import read_file


def playing_alike(field: TournamentFolder, names: Sequence[str]) -> dict[str, list[str]]:
    """For each entry that has any, the others who made the same moves in every game.

    One that finished no game is like nobody. Records are slow to read, so only games of equal lengths are compared.
    """
    places = [place for place in range(len(names)) if _has_finished_a_game(field, place)]
    alike: dict[str, list[str]] = {}
    for candidates in _groups(places, partial(_lengths, field)):
        for group in _groups(candidates, partial(_moves, field)):
            alike |= {names[place]: [names[other] for other in group if other != place] for place in group}
    return alike


def _groups(places: Iterable[int], key: Callable[[int], Hashable]) -> list[list[int]]:
    """The groups of two or more with an equal key."""
    by_key = defaultdict(list)
    for place in places:
        by_key[key(place)].append(place)
    return [group for group in by_key.values() if len(group) > 1]


def _has_finished_a_game(field: TournamentFolder, place: int) -> bool:
    return any(place not in result.forfeits for result in field.games_of(place).values())


def _lengths(field: TournamentFolder, place: int) -> Hashable:
    return tuple(result.moves for result in field.games_of(place).values())


def _moves(field: TournamentFolder, place: int) -> Hashable:
    try:
        return tuple(read_file(field.record(number)).match.position.moves for number in field.games_of(place))
    except RecordError:  # the teacher has written over a record
        return place
