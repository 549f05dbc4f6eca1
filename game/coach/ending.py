"""What decided a game: the moves that lost it, and its story in a sentence."""

from itertools import takewhile

from game.ai import sure_winner
from game.coach.forced import holding_moves, holds
from game.coach.horizon import why_it_missed
from game.coach.moments import FREE_MOVE, moment_of, moments
from game.coach.remarks import Remark, joined, say, verbatim
from game.coach.stages import hides_its_result, verdict_on
from game.coach.verdicts import Slip, Verdict, missed_block_words
from game.coach.wording import threat_words
from game.core.lines import winning_cells
from game.core.match import STAGE_SEAT, Match
from game.core.outcome import NO_WINNER, Reason
from game.core.position import Change, Position, turn_order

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
    """By their numbers, from 0. For each loser it is the last move that could have held, if it did not."""
    found = {}
    for seat in set(range(match.rules.players)) - {match.outcome.winner} if is_won_on_the_board(match) else ():
        for number in reversed(range(match.plain_from, len(match.steps))):
            before, move = match.positions[number], match.move_at(number)
            if move.seat == seat and (holds(before, move.cell) or any(holding_moves(before))):
                if not holds(before, move.cell) and (verdict := verdict_on(match, number)).slip:
                    found[number] = verdict
                break
    return dict(sorted(found.items()))


def deciding_move(match: Match) -> int:
    """The number of moves before the winner's last move but one."""
    return len(match.steps) - 1 - match.rules.players


def winning_finish(match: Match) -> list[Position]:
    """Returns the positions from before the deciding move to the end, if only moves lie between them."""
    first = deciding_move(match)
    return match.positions[first:] if is_won_on_the_board(match) and first >= match.plain_from else []


def story(match: Match) -> Remark:
    """A person who beats computers gets the credit, and a loser the lesson. It takes a search: see `plain_story`."""
    lost, winner = losing_moves(match), match.outcome.winner
    if not lost or winner is None:
        return plain_story(match)
    number = max(lost, key=lambda number: (not match.players[match.steps[number].seat].is_computer, number))
    before, move, verdict = match.positions[number], match.move_at(number), lost[number]
    rival, better = (before.turn + len(verdict.line)) % match.rules.players, verdict.other_line[0]
    if verdict.slip is Slip.MISSED_BLOCK and (last := match.moves[-1].cell) in winning_cells(before, rival):
        better = last if holds(before, last) else better  # on the last board, any other cell would puzzle
    is_block = verdict.slip is Slip.MISSED_BLOCK and better in winning_cells(before, rival)
    if match.players[move.seat].is_computer and not match.players[winner].is_computer:
        return joined(" ", (plain_story(match), why_it_missed(match, number)))
    if verdict.slip is Slip.MISSED_WIN:
        words = "{me:'s} move {number} missed a forced win {better}, and allowed {rival} one."
    elif is_block and list(holding_moves(before)) == [better]:
        words = "{me} had to block {rival} {better}, and did not."
    elif verdict.slip is Slip.MISSED_BLOCK:
        words = missed_block_words(before, rival, better)
    elif verdict.slip is Slip.GIFT:
        words = "{me:'s} threat {cell} gave {rival} a free move."
    else:
        words = "{me:'s} move {number}, {cell}, allowed {rival} a forced win."
    told = say(
        words,
        me=move.seat,
        next=turn_order(before)[1],
        rival=rival,
        better=better,
        cell=move.cell,
        number=str(match.move_number(number)),
    )
    return joined(" ", (told, _how(match, winner) if rival != winner or match.rules.captures else Remark()))


def plain_story(match: Match) -> Remark:
    """What anybody can see, which takes no search and blames nobody."""
    winner, reason = match.outcome.winner, match.outcome.reason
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
    return joined(" ", (credit, _how(match, winner) if match.rules.captures or not credit else Remark()))


def _last_change(match: Match, winner: int) -> Remark:
    match match.steps:
        case [*_, Change(name=name, seat=seat), _] if seat == winner:
            return say("{winner} used {name}.", winner=winner, name=name)
    return Remark()


def _how(match: Match, winner: int) -> Remark:
    by_pairs = match.outcome.reason is Reason.PAIRS
    return say("{winner} " + ("took the last pair." if by_pairs else "completed a line."), winner=winner)


def _credit(match: Match, winner: int) -> Remark:
    """For the winner's last move but one, if it made a threat."""
    number = deciding_move(match)
    after, decisive = match.positions[number + 1], moment_of(*match.positions[number : number + 2])
    if not decisive.threats:
        return Remark()
    made = threat_words(len(decisive.threats))
    if decisive.tactic == FREE_MOVE:
        words = "{winner} took a free move {cell}: " + made + ", while {next} had to stop {other}."
    elif sure_winner(after) != winner:
        words = "{winner} broke through with " + made + " {cell}."
    elif len(decisive.threats) == 1:
        words = "{winner} made a threat {cell} that nobody could stop."
    else:
        words = (
            "{winner} made "
            + ("a triple threat" if len(decisive.threats) >= 3 else made)
            + " {cell}, too many to stop."
        )
    earlier = [moment for moment in moments(match) if moment.move.seat == winner][:-2]
    chain = 1 + len(list(takewhile(lambda moment: moment.threats, reversed(earlier))))
    if chain > 1 and decisive.tactic:
        words += f" It crowned a chain of {chain} threats."
    return say(words, winner=winner, cell=decisive.move.cell, next=after.turn, other=turn_order(after)[1])


def forfeits(match: Match) -> Remark:
    causes = [f"{match.players[seat].forfeit}." for seat in match.forfeited_seats]
    if match.outcome == NO_WINNER and match.position.winner is not None:
        causes.append("A line made in a forfeited seat wins nothing.")
    return verbatim(" ".join(causes))
