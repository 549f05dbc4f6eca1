"""What decided a game that somebody won."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from game.ai.decision import Decision
from game.ai.rows import Row
from game.coach.moments import closest, efforts
from game.coach.wording import called, oversight_words, sentence
from game.core.lines import winning_cells
from game.core.match import Match
from game.core.modes import cell_words
from game.core.outcome import Reason
from game.core.position import turn_order
from game.core.rules import Cell


class Cause(Enum):
    MISSED_BLOCK = auto()
    FREE_MOVE = auto()
    TOO_MANY_THREATS = auto()  # a fork in a duel, and a triple threat among three


@dataclass(frozen=True)
class Ending:
    cause: Cause
    seat: int  # who missed the block, gave the free move, or made the threats
    number: int  # of the moves before that one
    cell: Cell  # the block that was missed, or else the winner's decisive move


def ending_of(match: Match) -> Ending | None:
    """None for a draw, and for a win that was on the board from the start."""
    winner, moves, players = match.outcome.winner, match.position.moves, match.rules.players
    number = len(moves) - 1 - players  # of the winner's last move but one
    if winner is None or match.outcome.reason is not Reason.LINE or number + 1 < match.setup or number < 0:
        return None
    threatened = match.positions[number + 1]
    threats, (following, *_) = winning_cells(threatened, winner), turn_order(threatened)
    previous = (winner - 1) % players
    if len(threats) >= players:
        return Ending(Cause.TOO_MANY_THREATS, winner, number, moves[number])
    if len(threats) > 1 and moves[number + 1] not in threats:
        if moves[number + 1] in winning_cells(threatened, previous):
            return Ending(Cause.FREE_MOVE, previous, number - 1, moves[number])
        return Ending(Cause.MISSED_BLOCK, following, number + 1, moves[-1])
    return Ending(Cause.MISSED_BLOCK, previous, len(moves) - 2, moves[-1])


def fatal_oversight(match: Match, ending: Ending, decisions: Mapping[int, Decision]) -> tuple[int, Row] | None:
    """The number of moves before the one that missed the line that decided the game, and that line."""
    blamed = [ending.number]
    if ending.cause is Cause.TOO_MANY_THREATS:
        blamed = [ending.number - wait for wait in range(1, match.rules.players)]
    for number in blamed:
        for row in decisions[number].overlooked if number in decisions else ():
            if row.seat == match.outcome.winner and row.passes_through(ending.cell):
                return number, row
    return None


def story(match: Match, decisions: Mapping[int, Decision]) -> str:
    """What decided the game, in one sentence. The only person at the table is "you"."""
    winner, ending = match.outcome.winner, ending_of(match)
    if winner is None:
        return _story_of_a_draw(match)
    if ending is None:
        return sentence(f"{called(match, winner)} completed a line.")
    who, won, cell = called(match, ending.seat), called(match, winner), cell_words(ending.cell)
    if ending.cause is Cause.MISSED_BLOCK:
        words = f"{who} had to block {won} at {cell}, and did not"
    elif ending.cause is Cause.FREE_MOVE:
        blocker, whose = called(match, (winner + 1) % 3), "your" if who == "you" else f"{who}'s"
        words = f"{whose} threat gave {won} a free move at {cell}, since {blocker} had to block it"
    else:
        threats = "two threats" if match.rules.players == 2 else "a triple threat"
        words = f"{won} made {threats} at {cell}, too many to block"
    if oversight := fatal_oversight(match, ending, decisions):
        unseen = oversight_words(match.rules, match.positions[oversight[0]].turn, [oversight[1]], match.human_seats)
        return sentence(f"{words}: {unseen}")
    return sentence(f"{words}.")


def _story_of_a_draw(match: Match) -> str:
    by_seat = efforts(match)
    if (best := closest(by_seat)) is None:
        return "Every line was blocked in time, and nobody came closer than the others."
    lines = f"{by_seat[best].longest_line} in a live line"
    return f"Every line was blocked in time, and {called(match, best)} came closest, with {lines}."
