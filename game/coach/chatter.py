"""How the cast take what everybody has just seen: a face, and words from assets/voices.json to go with it."""

import json
import random
from collections.abc import Collection, Mapping
from copy import copy
from functools import cache
from typing import Any, NamedTuple

from game.coach.moments import Moment, moment_at
from game.coach.occasions import MOODS, occasions
from game.core.match import Match
from game.core.player import Player
from game.core.position import PlayedMove
from game.system.folders import assets_folder


class Expression(NamedTuple):
    """The face that a player makes, and what they say with it."""

    mood: str
    words: str = ""


@cache
def voices() -> dict[str, dict[str, Any]]:
    """Returns the characters' lines by name, and then by occasion."""
    return dict(json.loads((assets_folder() / "voices.json").read_bytes()))


def voice_of(player: Player) -> dict[str, Any]:
    """A person who is named as a character has no voice."""
    return voices().get(player.name, {}) if player.is_computer else {}


def lines_for(player: Player, occasion: str, seed: int) -> list[str]:
    """Returns a player's lines in the order in which the game of that seed uses them."""
    lines = voice_of(player).get(occasion, [])
    return random.Random(f"{seed}/{player.name}/{occasion}").sample(lines, len(lines))


def reactions(match: Match, moment: Moment | None = None, said: Collection[str] = ()) -> dict[int, Expression]:
    """Returns how each seat takes the move that has just been made, or else the start or the end of the game.

    Whoever has `said` all their lines for an occasion only makes the face.
    """

    def reaction(seat: int, occasion: str) -> Expression:
        player = match.players[seat]
        fresh = (line for line in lines_for(player, occasion, match.seed) if line not in said)
        mood = voice_of(player).get("moods", {}).get(occasion, MOODS[occasion])
        return Expression(mood, next(fresh, ""))

    return {seat: reaction(seat, occasion) for seat, occasion in occasions(match, moment).items()}


class Chatter:
    """The talk at one table, in which no line comes twice in a game."""

    def __init__(self, match: Match, greetings: Mapping[int, str] | None = None) -> None:
        """A game that is taken up again is gone through once, to find the lines that it has used."""
        self._greetings = dict(greetings or {})  # by seat
        self._said: set[str] = set()
        if match.is_over:
            return
        for number in range(match.setup, len(match.steps)):
            if isinstance(match.steps[number], PlayedMove):
                self.react(_as_it_stood(match, number + 1), moment_at(match, number))

    def react(self, match: Match, moment: Moment | None = None) -> dict[int, Expression]:
        found = reactions(match, moment, self._said)
        for seat, words in self._greetings.items():
            found[seat] = found[seat]._replace(words=words)
        self._greetings.clear()
        self._said.update(expression.words for expression in found.values())
        if match.is_over:
            self._said.clear()  # A room's table goes on to the next game.
        return found


def _as_it_stood(match: Match, steps: int) -> Match:
    earlier = copy(match)
    earlier.steps = match.steps[:steps]
    earlier.positions = match.positions[: steps + 1]
    return earlier
