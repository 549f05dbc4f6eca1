"""Brings a room that an earlier release stored into the present format."""

from dataclasses import asdict
from typing import Any

from game.net.characters import new_computer

FIRST_WITH_SEATING = 4

Fields = dict[str, Any]


def migrated(room: Fields) -> Fields:
    """Raises ValueError for an old room that is damaged."""
    if room["version"] >= FIRST_WITH_SEATING:
        return room
    try:
        return room | {"seating": _seating_of(room)}
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("the seats cannot be read") from error


def _seating_of(room: Fields) -> Fields:
    """Versions 1 to 3 kept a place with each member, a level for each place, and the tally with the game."""
    occupants: list[Fields] = [{} for _ in room["computers"]]
    names = []
    for member in room["members"]:
        if member["place"] is not None:
            occupants[member["place"]]["member"] = member["id"]
            names.append(member["name"])
    for occupant, level in zip(occupants, room["computers"], strict=True):
        if level:
            computer = new_computer(level, names)
            occupant["computer"] = asdict(computer)
            names.append(computer.name)
    if not room["game"]:
        return {"occupants": occupants}
    series = room["game"].pop("series")
    for occupant, wins in zip(occupants, series["wins"], strict=True):
        occupant["wins"] = wins
    return {"occupants": occupants, "draws": series["draws"], "rematches": series["rematches"]}
