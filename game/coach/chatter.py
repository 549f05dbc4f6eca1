"""How the cast take what everybody has just seen: a face, and words from assets/voices.json to go with it."""

import json
from functools import cache
from typing import Any, NamedTuple

from game.ai import sure_winner
from game.coach.moments import Moment
from game.coach.threats import threats
from game.core.match import Match
from game.system.folders import assets_folder

MOODS = {  # by occasion, unless a character has "moods" of its own
    "hello": "calm",
    "capture": "smug",
    "robbed": "cross",
    "threat": "smug",
    "block": "smug",
    "foiled": "worried",
    "win": "happy",
    "loss": "worried",
    "draw": "calm",
    "doomed": "panic",
    "gloat": "smug",
}


class Reaction(NamedTuple):
    mood: str
    words: str = ""


@cache
def voices() -> dict[str, dict[str, Any]]:
    """By name, and then by occasion."""
    return dict(json.loads((assets_folder() / "voices.json").read_bytes()))


def reactions(match: Match, moment: Moment | None = None) -> dict[int, Reaction]:
    """By seat: to the move that has just been made, or else to the start or the end of the game."""
    turn = match.seed + len(match.steps) // match.rules.players  # so that no line comes in two rounds running

    def reaction(seat: int, occasion: str) -> Reaction:
        player = match.players[seat]
        voice = voices().get(player.name, {}) if player.is_computer else {}
        lines = voice.get(occasion, [""])
        return Reaction(voice.get("moods", {}).get(occasion, MOODS[occasion]), lines[turn % len(lines)])

    return {seat: reaction(seat, occasion) for seat, occasion in _occasions(match, moment).items()}


def _occasions(match: Match, moment: Moment | None) -> dict[int, str]:
    seats = range(match.rules.players)
    if match.is_over and (winner := match.outcome.winner) is not None:
        is_praised = not match.players[winner].is_computer  # a loser's words are for a person
        return {seat: "win" if seat == winner else "loss" for seat in seats if is_praised or seat == winner}
    if match.is_over:
        return dict.fromkeys(seats, "draw")
    if moment is None:
        return {seat: "hello" for seat in seats if not match.has_begun}
    mover = moment.move.seat
    if (winner := sure_winner(match.position)) is not None:
        if sure_winner(match.positions[-2]) == winner:
            return {}  # it has been said, and a block that comes too late is nothing to boast of
        is_earned = mover == winner  # and not just given away
        return {seat: "gloat" if seat == winner else "doomed" for seat in seats if is_earned or seat == winner}
    if moment.move.pairs:
        return {seat: "robbed" for pair in moment.move.pairs for seat in pair.seats} | {mover: "capture"}
    if moment.blocked and not match.players[mover].is_computer:
        return {moment.blocked[0]: "foiled"}
    return {mover: "block" if moment.blocked else "threat"} if moment.blocked or moment.threats else {}


def resting_mood(match: Match, seat: int) -> str:
    """Between reactions, a face shows what its player can see on the board."""
    if match.outcome.winner is not None:
        return "happy" if seat == match.outcome.winner else "worried"
    if match.is_over:
        return "calm"
    if (winner := sure_winner(match.position)) is not None:
        return "smug" if seat == winner else "panic"
    if threatening := {owner for threat in threats(match.position) for owner in threat.seats}:
        return "smug" if seat in threatening else "worried"
    return "thinking" if seat == match.position.turn and match.players[seat].is_computer else "calm"
