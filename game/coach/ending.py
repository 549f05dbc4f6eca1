"""What decided a game that somebody won."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from game.ai import safe_moves, sure_winner
from game.coach.moments import FREE_MOVE, moment_of, moments
from game.coach.remarks import Remark, say, verbatim
from game.coach.wording import split_four_words
from game.core.lines import is_split_four, winning_cells
from game.core.match import Match
from game.core.outcome import NO_WINNER, Reason
from game.core.position import turn_order
from game.core.rules import Cell

DRAW_STORIES: dict[Reason | None, str] = {
    Reason.AGREEMENT: "The draw was agreed.",
    Reason.TIME: "Time ran out.",
}


class Cause(Enum):
    MISSED_BLOCK = auto()
    FREE_MOVE = auto()
    LEFT_PAIR = auto()  # a move made the winning capture possible
    TOO_MANY_THREATS = auto()  # a fork in a duel, and a triple threat among three


@dataclass(frozen=True)
class Ending:
    cause: Cause
    seat: int  # who missed the block, gave the free move, or made the threats
    number: int  # of the moves before that one
    cell: Cell  # the block that was missed, or else the winner's decisive move


def ending_of(match: Match) -> Ending | None:
    """None for a draw, and for a win that was on the board from the start."""
    winner, moves = match.outcome.winner, match.position.moves
    number = deciding_move(match)
    is_played = match.outcome.reason in (Reason.LINE, Reason.PAIRS)
    if winner is None or not is_played or number < match.setup:
        return None
    for slip in range(number + 1, len(match.moves) - 1):
        before, played = match.positions[slip], match.moves[slip]
        if sure_winner(before) != winner == sure_winner(match.positions[slip + 1]):
            if not (threats := winning_cells(before, winner)):
                return Ending(Cause.LEFT_PAIR, played.seat, slip, played.cell)
            safe = safe_moves(before)
            return Ending(
                Cause.MISSED_BLOCK, played.seat, slip, next((c for c in (moves[-1], *threats) if c in safe), safe[0])
            )
    if moment_of(*match.positions[number : number + 2]).tactic == FREE_MOVE:
        return Ending(Cause.FREE_MOVE, match.moves[-2].seat, number - 1, moves[number])
    return Ending(Cause.TOO_MANY_THREATS, winner, number, moves[number])


def story(match: Match) -> Remark:
    """What decided the game, in one sentence. A person who beats computers gets the credit, and a loser the lesson."""
    winner, ending = match.outcome.winner, ending_of(match)
    if match.outcome.reason is Reason.FORFEIT:
        return forfeits(match)
    if winner is None:
        return say(DRAW_STORIES.get(match.outcome.reason, "Every line was blocked in time."))
    if ending is None:
        how = "took the last pair" if match.outcome.reason is Reason.PAIRS else "completed a line"
        return say("{winner} {how}.", winner=winner, how=how)
    beat_a_computer = match.players[ending.seat].is_computer and not match.players[winner].is_computer
    if beat_a_computer and _is_missed_split_four(match, winner, ending):
        words = "{winner:'s} trap worked: a " + split_four_words(match.rules) + "! {seat} missed the gap {cell}."
    elif beat_a_computer or ending.cause is Cause.TOO_MANY_THREATS:
        return _credit(match, winner)
    elif ending.cause is Cause.MISSED_BLOCK:
        words = "{seat} had to block {winner} {cell}, and did not."
    elif ending.cause is Cause.FREE_MOVE:
        was_forced = ending.number >= match.setup and moment_of(*match.positions[ending.number :][:2]).blocked
        cause = "block also made a threat, which" if was_forced else "threat"
        words = "{seat:'s} " + cause + " gave {winner} a free move {cell}, since {blocker} had to block it."
    else:
        words = "{seat:'s} move {cell} opened the way for {winner:'s} " + f"{_winning_blow(match)}."
    return say(words, seat=ending.seat, winner=winner, cell=ending.cell, blocker=match.position.turn)


def deciding_move(match: Match) -> int:
    """The number of moves before the winner's last move but one."""
    return len(match.moves) - 1 - match.rules.players


def _is_missed_split_four(match: Match, winner: int, ending: Ending) -> bool:
    """Whether the block that was missed was the winner's only winning cell, and a gap inside the line."""
    before = match.positions[ending.number]
    return (
        ending.cause is Cause.MISSED_BLOCK
        and list(winning_cells(before, winner)) == [ending.cell] == [match.moves[-1].cell]
        and is_split_four(before, winner, ending.cell)
    )


def _credit(match: Match, winner: int) -> Remark:
    """For the winner's last move but one."""
    *earlier, decisive, last = (moment for moment in moments(match) if moment.move.seat == winner)
    after, cell = match.positions[deciding_move(match) + 1], decisive.move.cell
    is_fork = len(winning_cells(after, winner)) > 1
    if decisive.tactic == FREE_MOVE:
        words = "{winner} took a free move {cell}: {next} had to block {other}, which left one block for two threats."
    elif decisive.tactic:
        words = "{winner} made a triple threat {cell}, too many to block."
    elif sure_winner(after) == winner:
        words = "{winner} made " + ("a fork {cell}, too many to block." if is_fork else "an unstoppable threat {cell}.")
    elif match.outcome.reason is Reason.PAIRS:
        words, cell = "{winner} won the race for pairs, with the last capture {cell}.", last.move.cell
    else:
        words = "{winner} broke through with " + ("a fork {cell}." if is_fork else "a threat {cell}.")
    chain = 1 + len(list(takewhile(lambda moment: moment.threats, reversed(earlier))))
    if chain > 1 and decisive.tactic:
        words += f" It crowned a chain of {chain} threats."
    return say(words, winner=winner, cell=cell, next=after.turn, other=turn_order(after)[1])


def _winning_blow(match: Match) -> str:
    return "last pair" if match.outcome.reason is Reason.PAIRS else "line"


def forfeits(match: Match) -> Remark:
    causes = [f"{match.players[seat].forfeit}." for seat in match.forfeited_seats]
    if match.outcome == NO_WINNER:
        causes.append("A line made in a forfeited seat wins nothing.")
    return verbatim(" ".join(causes))
