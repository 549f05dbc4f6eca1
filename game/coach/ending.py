"""What decided a game that somebody won."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from game.ai.capture.board import board_for
from game.ai.capture.proof import gifts_after, soundest_moves
from game.ai.decision import Decision
from game.ai.rows import Row
from game.coach.moments import closest, efforts
from game.coach.remarks import Remark, say, verbatim
from game.coach.wording import oversight_remark
from game.core.lines import winning_cells
from game.core.match import Match
from game.core.outcome import NO_WINNER, Reason
from game.core.rules import Cell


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
    winner, moves, players = match.outcome.winner, match.position.moves, match.rules.players
    number = len(moves) - 1 - players  # of the winner's last move but one
    is_played = match.outcome.reason in (Reason.LINE, Reason.PAIRS)
    if winner is None or not is_played or number + 1 < match.setup or number < 0:
        return None
    if match.rules.captures:
        return _ending_with_captures(match, winner, number)
    threatened = match.positions[number + 1]
    threats, following, previous = winning_cells(threatened, winner), threatened.turn, match.moves[-2].seat
    if len(threats) >= players:
        return Ending(Cause.TOO_MANY_THREATS, winner, number, moves[number])
    if len(threats) > 1 and moves[number + 1] not in threats:
        if moves[number + 1] in winning_cells(threatened, previous):
            return Ending(Cause.FREE_MOVE, previous, number - 1, moves[number])
        return Ending(Cause.MISSED_BLOCK, following, number + 1, moves[-1])
    return Ending(Cause.MISSED_BLOCK, previous, len(moves) - 2, moves[-1])


def _ending_with_captures(match: Match, winner: int, threatened_at: int) -> Ending:
    """The first opponent who had a move that gave nothing away is to blame, if there was one."""
    board = board_for(match.rules)
    for number in range(threatened_at + 1, len(match.moves) - 1):
        before, played = match.positions[number], match.moves[number]
        state, threats = board.state_of(before), winning_cells(before, winner)
        sound = [board.cell_of[move] for move in soundest_moves(board, state)]
        is_slip = played.cell not in sound and not gifts_after(board, state, board.move_at[sound[0]])
        if is_slip and winning_cells(match.positions[number + 1], winner):
            if not threats:
                return Ending(Cause.LEFT_PAIR, played.seat, number, played.cell)
            return Ending(Cause.MISSED_BLOCK, played.seat, number, next((c for c in threats if c in sound), sound[0]))
    return Ending(Cause.TOO_MANY_THREATS, winner, threatened_at, match.moves[threatened_at].cell)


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


def story(match: Match, decisions: Mapping[int, Decision]) -> Remark:
    """What decided the game, in one sentence."""
    winner, ending = match.outcome.winner, ending_of(match)
    if match.outcome.reason is Reason.FORFEIT:
        return forfeits(match)
    if winner is None:
        return _story_of_a_draw(match)
    if ending is None:
        how = "took the last pair" if match.outcome.reason is Reason.PAIRS else "completed a line"
        return say("{winner} {how}.", winner=winner, how=how)
    if ending.cause is Cause.MISSED_BLOCK:
        words = "{seat} had to block {winner} {cell}, and did not"
    elif ending.cause is Cause.FREE_MOVE:
        words = "{seat:'s} threat gave {winner} a free move {cell}, since {blocker} had to block it"
    elif ending.cause is Cause.LEFT_PAIR:
        words = "{seat:'s} move {cell} opened the way for {winner:'s} " + _winning_blow(match)
    elif match.rules.captures:
        words = "After {winner:'s} move {cell}, nobody could stop " + f"the {_winning_blow(match)}"
    elif match.rules.players == 2:
        words = "{winner} made two threats {cell}, too many to block"
    else:
        words = "{winner} made a triple threat {cell}, too many to block"
    cause = say(words, seat=ending.seat, winner=winner, cell=ending.cell, blocker=match.position.turn)
    if oversight := fatal_oversight(match, ending, decisions):
        number, row = oversight
        return say("{cause}: {unseen}", cause=cause, unseen=oversight_remark(match.moves[number].seat, [row]))
    return say("{cause}.", cause=cause)


def _winning_blow(match: Match) -> str:
    return "last pair" if match.outcome.reason is Reason.PAIRS else "line"


def forfeits(match: Match) -> Remark:
    causes = [f"{match.players[seat].forfeit}." for seat in match.forfeited_seats]
    if match.outcome == NO_WINNER:
        causes.append("A line made in a forfeited seat wins nothing.")
    return verbatim(" ".join(causes))


def _story_of_a_draw(match: Match) -> Remark:
    by_seat = efforts(match)
    if (best := closest(by_seat)) is None:
        return say("Every line was blocked in time, and nobody came closer than the others.")
    words = "Every line was blocked in time, and {best} came closest, with {markers} in a live line."
    return say(words, best=best, markers=str(by_seat[best].longest_line))
