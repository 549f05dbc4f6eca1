"""What decided a game: the moves that lost it, and its story in a sentence."""

from collections.abc import Iterable
from itertools import takewhile

from game.ai import sure_winner
from game.coach.descriptions import change_words
from game.coach.forced import holding_moves, holds
from game.coach.horizon import why_it_missed
from game.coach.moments import FREE_MOVE, Moment, moment_at, moments
from game.coach.remarks import Remark, joined, say, verbatim
from game.coach.stages import hides_its_result, verdict_on
from game.coach.verdicts import Slip, Verdict, missed_block, opening_left
from game.coach.wording import threat_words
from game.core.lines import winning_cells
from game.core.match import STAGE_SEAT, Match
from game.core.outcome import NO_WINNER, Reason
from game.core.position import Change, Position, turn_order
from game.core.rules import Cell

ENDS_OFF_THE_BOARD: dict[Reason | None, str] = {
    Reason.AGREEMENT: "The result was agreed.",
    Reason.TIME: "{loser} ran out of time.",
    Reason.RESIGNATION: "{loser} resigned.",
    Reason.FORFEIT: "{loser} forfeited.",
    Reason.DECLARED: "No reason is given.",
}


def is_won_on_the_board(match: Match) -> bool:
    return match.outcome.winner is not None and match.outcome.winner == match.position.winner


def losing_moves(match: Match) -> dict[int, Verdict]:
    """Returns the slips that lost the game, by their indexes. A loser has one at most, and may have none."""
    if not is_won_on_the_board(match):
        return {}
    losers = [seat for seat in range(match.rules.players) if seat != match.outcome.winner]
    last_chances = [_last_chance_missed(match, seat) for seat in losers]
    numbers = sorted(number for number in last_chances if number is not None)
    verdicts = {number: verdict_on(match, number) for number in numbers}
    return {number: verdict for number, verdict in verdicts.items() if verdict.slip}


def _last_chance_missed(match: Match, seat: int) -> int | None:
    """Returns the index of the last move at which a player could have held, unless that move did hold."""
    for number in reversed(range(match.plain_from, len(match.steps))):
        before = match.positions[number]
        if before.turn != seat:
            continue
        if holds(before, match.move_at(number).cell):
            return None
        if any(holding_moves(before)):
            return number
    return None


def most_telling(match: Match, numbers: Iterable[int]) -> int:
    """Picks the last of some moves that a person made, or else the last of all."""
    return max(numbers, key=lambda number: (not match.players[match.steps[number].seat].is_computer, number))


def deciding_move(match: Match) -> int:
    """Returns the index of the winner's last move but one."""
    return len(match.steps) - 1 - match.rules.players


def winning_finish(match: Match) -> list[Position]:
    """Returns the positions from before the deciding move to the end, if only moves lie between them."""
    first = deciding_move(match)
    return match.positions[first:] if is_won_on_the_board(match) and first >= match.plain_from else []


def story(match: Match) -> Remark:
    """A person who beats computers gets the credit, and a loser the lesson. It takes a search: see `plain_story`."""
    lost = losing_moves(match)
    winner = match.outcome.winner
    if not lost or winner is None:
        return plain_story(match)
    number = most_telling(match, lost)
    loser = match.steps[number].seat
    if match.players[loser].is_computer and not match.players[winner].is_computer:
        return joined(" ", (plain_story(match), why_it_missed(match, number)))
    rival = (loser + len(lost[number].line)) % match.rules.players  # The line ends with that player's win.
    blame = _blame(match, number, lost[number], rival)
    if rival == winner and not match.rules.captures:
        return blame
    return joined(" ", (blame, _how_it_was_won(match, winner)))


def _blame(match: Match, number: int, verdict: Verdict, rival: int) -> Remark:
    move = match.move_at(number)
    better = verdict.other_line[0]
    if verdict.slip is Slip.MISSED_BLOCK:
        return _blame_for_missed_block(match, match.positions[number], rival, better)
    if verdict.slip is Slip.MISSED_WIN:
        words = "{me:'s} move {number} missed a sure win {better}, and left {rival} one."
    elif verdict.slip is Slip.GIFT:
        words = "{me:'s} threat {cell} gave {rival} a free move."
    else:
        opening = opening_left(match.positions[number + 1], rival) or "a sure win"
        words = "{me:'s} move {number}, {cell}, left {rival} " + opening + "."
    return say(words, me=move.seat, rival=rival, better=better, cell=move.cell, number=str(match.move_number(number)))


def _blame_for_missed_block(match: Match, before: Position, rival: int, better: Cell) -> Remark:
    threats = winning_cells(before, rival)
    winning_cell = match.moves[-1].cell
    if winning_cell in threats and holds(before, winning_cell):
        better = winning_cell  # The story is shown beside the last board, where any other cell would puzzle.
    if better in threats and list(holding_moves(before)) == [better]:
        return say("{me} had to block {rival} {better}, and did not.", me=before.turn, rival=rival, better=better)
    return missed_block(before, rival, better, where=say("{better}", better=better))


def plain_story(match: Match) -> Remark:
    """Tells what anybody can see, which takes no search and blames nobody."""
    winner = match.outcome.winner
    reason = match.outcome.reason
    if reason is None:
        return Remark()
    if reason is Reason.FORFEIT and (causes := forfeits(match)):
        return causes
    if hides_its_result(match):
        return say("This record does not tell whether the stage was cleared.")
    if reason is Reason.STAGE:
        words = "{me} met the goal." if winner == STAGE_SEAT else "{me} did not meet the goal in time."
        return say(words, me=STAGE_SEAT)
    if reason in ENDS_OFF_THE_BOARD and not is_won_on_the_board(match):
        loser = 1 - winner if winner is not None and match.rules.players == 2 else "Somebody"
        return say(ENDS_OFF_THE_BOARD[reason], loser=loser)
    if winner is None:
        return say("Every line was blocked in time.")
    credit = _credit(match, winner) if deciding_move(match) >= match.plain_from else _last_change(match, winner)
    if credit and not match.rules.captures:
        return credit
    return joined(" ", (credit, _how_it_was_won(match, winner)))


def _last_change(match: Match, winner: int) -> Remark:
    match match.steps:
        case [*_, Change() as change] | [*_, Change() as change, _] if change.seat == winner:
            return change_words(change)
    return Remark()


def _how_it_was_won(match: Match, winner: int) -> Remark:
    words = "{winner} took the last pair." if match.outcome.reason is Reason.PAIRS else "{winner} completed a line."
    return say(words, winner=winner)


def _credit(match: Match, winner: int) -> Remark:
    """Praises the winner's last move but one, if it made a threat."""
    number = deciding_move(match)
    decisive = moment_at(match, number)
    if not decisive.threats:
        return Remark()
    after = match.positions[number + 1]
    words = _credit_words(decisive, is_unstoppable=sure_winner(after) == winner)
    own_moves = [moment for moment in moments(match) if moment.move.seat == winner]
    chain = list(takewhile(lambda moment: moment.threats, reversed(own_moves[:-1])))
    if len(chain) > 1 and decisive.tactic:
        words += f" It crowned a chain of {len(chain)} threats."
    return say(words, winner=winner, cell=decisive.move.cell, next=after.turn, other=turn_order(after)[1])


def _credit_words(decisive: Moment, is_unstoppable: bool) -> str:
    count = len(decisive.threats)
    if decisive.tactic == FREE_MOVE:
        return "{winner} took a free move {cell}: " + threat_words(count) + ", while {next} had to stop {other}."
    if not is_unstoppable:
        return "{winner} broke through with " + threat_words(count) + " {cell}."
    if count == 1:
        return "{winner} made a threat {cell} that nobody could stop."
    if count == 2:
        return "{winner} made two threats {cell}, too many to stop."
    return "{winner} made a triple threat {cell}, too many to stop."


def forfeits(match: Match) -> Remark:
    causes = [f"{match.players[seat].forfeit}." for seat in match.forfeited_seats]
    if match.outcome == NO_WINNER and match.position.winner is not None:
        causes.append("A line made in a forfeited seat wins nothing.")
    return verbatim(" ".join(causes))
