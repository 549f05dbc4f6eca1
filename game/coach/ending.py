"""What decided a game that somebody won."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from game.ai.decision import Decision
from game.ai.rows import Row
from game.coach.wording import oversight_words
from game.match import Match
from game.modes import cell_words, marker
from game.rules import Cell, turn_order, winning_cells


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
    winner, moves, players = match.position.winner, match.position.moves, match.rules.players
    number = len(moves) - 1 - players  # of the winner's last move but one
    if winner is None or number + 1 < match.setup or number < 0:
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
            if row.seat == match.position.winner and row.passes_through(ending.cell):
                return number, row
    return None


def story(match: Match, decisions: Mapping[int, Decision]) -> str:
    """How the game was won, in a sentence or two."""
    rules, winner, ending = match.rules, match.position.winner, ending_of(match)
    if winner is None or ending is None:
        return ""
    who, won, cell = marker(rules, ending.seat), marker(rules, winner), cell_words(ending.cell)
    if ending.cause is Cause.MISSED_BLOCK:
        words = f"It fell to {who} to block {won}, who won at {cell}."
    elif ending.cause is Cause.FREE_MOVE:
        blocker = marker(rules, (winner + 1) % rules.players)
        words = f"{blocker} had to block {who}'s threat, which gave {won} a free move: two threats at {cell}."
    else:
        threats = "two threats" if rules.players == 2 else "a triple threat"
        words = f"{won} made {threats} at {cell}: too many to block."
    if oversight := fatal_oversight(match, ending, decisions):
        words += " " + oversight_words(rules, match.positions[oversight[0]].turn, [oversight[1]], match.human_seats)
    return words
