"""How the cast take what everybody has just seen: a face, and words from assets/voices.json to go with it."""

import json
from functools import cache
from typing import Any, NamedTuple

from game.coach.moments import Moment
from game.coach.occasions import MOODS, occasions
from game.core.match import Match
from game.system.folders import assets_folder


class Expression(NamedTuple):
    """The face that a player makes, and what they say with it."""

    mood: str
    words: str = ""


@cache
def voices() -> dict[str, dict[str, Any]]:
    """Returns the characters' lines by name, and then by occasion."""
    return dict(json.loads((assets_folder() / "voices.json").read_bytes()))


def reactions(match: Match, moment: Moment | None = None) -> dict[int, Expression]:
    """Returns how each seat takes the move that has just been made, or else the start or the end of the game."""
    turn = match.seed + len(match.steps) // match.rules.players  # so that no line comes in two rounds running

    def reaction(seat: int, occasion: str) -> Expression:
        player = match.players[seat]
        voice = voices().get(player.name, {}) if player.is_computer else {}
        lines = voice.get(occasion, [""])
        mood = voice.get("moods", {}).get(occasion, MOODS[occasion])
        return Expression(mood, lines[turn % len(lines)])

    return {seat: reaction(seat, occasion) for seat, occasion in occasions(match, moment).items()}
