"""Which character plays when a room needs a computer of some level."""

from collections.abc import Collection
from dataclasses import replace

from game.core.player import Player
from game.players.lineup import cast

NUMERALS = ("II", "III", "IV", "V", "VI")  # enough for three people and their three stand-ins


def new_computer(level: str, taken: Collection[str]) -> Player:
    """Returns the first character of that level whose name is not taken."""
    characters = [player for player in cast().values() if player.kind == level]
    first = characters[0]
    namesakes = [replace(first, name=f"{first.name} {numeral}") for numeral in NUMERALS]
    used = {name.casefold() for name in taken}
    return next(player for player in characters + namesakes if player.name.casefold() not in used)
