"""What the cast say, from assets/voices.json. They speak only of what everybody has just seen."""

import json
from functools import cache

from game.ai import sure_winner
from game.coach.moments import Moment
from game.core.match import Match
from game.system.folders import assets_folder


@cache
def voices() -> dict[str, dict[str, list[str]]]:
    """By name, and then by occasion."""
    return dict(json.loads((assets_folder() / "voices.json").read_bytes()))


def chatter(match: Match, moment: Moment | None = None) -> dict[int, str]:
    """By seat: on the move that has just been made, or else on the start or the end of the game."""
    seats = range(match.rules.players)
    if match.is_over and (winner := match.outcome.winner) is not None:
        # A loser's words are for the person who won.
        occasions = {winner: "win"} if match.players[winner].is_computer else dict.fromkeys(seats, "loss")
    elif match.is_over:
        occasions = dict.fromkeys(seats, "draw")
    elif moment is None:
        occasions = {seat: "hello" for seat in seats if not match.has_begun}
    elif (winner := sure_winner(match.position)) is not None:
        if sure_winner(match.positions[-2]) == winner:
            return {}  # it has been said, and a block that comes too late is nothing to boast of
        is_earned = moment.move.seat == winner  # and not just given away
        occasions = {seat: "gloat" if seat == winner else "doomed" for seat in seats if is_earned or seat == winner}
    elif moment.move.pairs:
        occasions = {moment.move.pairs[0].seats[0]: "robbed", moment.move.seat: "capture"}
    elif moment.blocked and not match.players[moment.move.seat].is_computer:
        occasions = {moment.blocked[0]: "foiled"}
    else:
        occasions = (
            {moment.move.seat: "block" if moment.blocked else "threat"} if moment.blocked or moment.threats else {}
        )
    turn = match.seed + len(match.moves) // match.rules.players  # so that no line comes in two rounds running
    speakers = {seat: voices().get(match.players[seat].name) for seat in occasions if match.players[seat].is_computer}
    lines = {seat: voice[occasions[seat]] for seat, voice in speakers.items() if voice}
    return {seat: own[turn % len(own)] for seat, own in lines.items()}
