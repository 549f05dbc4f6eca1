"""What the cast have cause to react to, and the face that goes with it. chatter.py finds their words."""

from game.ai import sure_winner
from game.coach.moments import Moment
from game.coach.plans import Plan, holds_open_three, plan_stopped
from game.coach.threats import threats
from game.core.match import Match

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
    "spoiler": "smug",  # This one and the next are faces without words.
    "spoiled": "cross",
}


def occasions(match: Match, moment: Moment | None) -> dict[int, str]:
    """Returns what each seat has cause to react to: the move just made, or else the start or the end of the game."""
    if match.is_over:
        return _occasions_at_the_end(match)
    if moment is not None:
        return _occasions_after(match, moment)
    return {} if match.has_begun else dict.fromkeys(range(match.rules.players), "hello")


def _occasions_at_the_end(match: Match) -> dict[int, str]:
    seats = range(match.rules.players)
    winner = match.outcome.winner
    if winner is None:
        return dict.fromkeys(seats, "draw")
    if match.players[winner].is_computer:
        return {winner: "win"}  # A loser's words are praise for a person.
    return dict.fromkeys(seats, "loss") | {winner: "win"}


def _occasions_after(match: Match, moment: Moment) -> dict[int, str]:
    mover = moment.move.seat
    if (winner := sure_winner(match.position)) is not None:
        if sure_winner(match.positions[-2]) == winner:
            return {}  # It has been said, and a block that comes too late is nothing to boast of.
        if mover != winner:
            return {winner: "gloat"}  # The others do not admire a win that was given away.
        return dict.fromkeys(range(match.rules.players), "doomed") | {winner: "gloat"}
    if moment.move.pairs:
        robbed = [seat for pair in moment.move.pairs for seat in pair.seats]
        return dict.fromkeys(robbed, "robbed") | {mover: "capture"}
    if moment.blocked:
        return _occasion_of_a_block(match, mover, moment.blocked[0])
    stopped = plan_stopped(*match.positions[-2:])
    faces = {mover: "spoiler", stopped.seat: "spoiled"} if stopped else {}
    if stopped and stopped.plan is Plan.TRIPLE_THREAT:
        return faces | _occasion_of_a_block(match, mover, stopped.seat)
    return faces | {mover: "threat"} if moment.threats else faces


def _occasion_of_a_block(match: Match, mover: int, blocked: int) -> dict[int, str]:
    return {mover: "block"} if match.players[mover].is_computer else {blocked: "foiled"}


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
    if seat == match.position.turn and match.players[seat].is_computer:
        return "thinking"
    return "smug" if holds_open_three(match.position, seat) else "calm"
