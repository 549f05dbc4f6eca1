"""Brings a room that an earlier release stored into the present format."""

import json
from dataclasses import asdict
from typing import Any

from game.net.saved_room import Occupant, SavedSeating
from game.net.seating import new_computer

FIRST_WITH_SEATING = 4


def migrated(content: bytes) -> bytes:
    """Raises ValueError for an old room that is damaged. Anything else is left for the store to judge."""
    room = json.loads(content)
    if not isinstance(room, dict) or room.get("version") not in range(FIRST_WITH_SEATING):
        return content
    try:
        room["seating"] = asdict(_seating_of(room))
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("the seats cannot be read") from error
    return json.dumps(room).encode()


def _seating_of(room: dict[str, Any]) -> SavedSeating:
    """Versions 1 to 3 kept a place with each member, a level for each place, and the tally with the game."""
    seating = SavedSeating([Occupant() for _ in room["computers"]])
    names = []
    for member in room["members"]:
        if member["place"] is not None:
            seating.occupants[member["place"]].member = member["id"]
            names.append(member["name"])
    for occupant, level in zip(seating.occupants, room["computers"], strict=True):
        if level:
            occupant.computer = new_computer(level, names)
            names.append(occupant.computer.name)
    if room["game"]:
        series = room["game"].pop("series")
        seating.draws = series["draws"]
        seating.rematches = series["rematches"]
        for occupant, wins in zip(seating.occupants, series["wins"], strict=True):
            occupant.wins = wins
    return seating
