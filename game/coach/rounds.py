"""What the others did while a player waited, in one line."""

from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

from game.ai import sure_winner
from game.coach.descriptions import change_words
from game.coach.moments import FREE_MOVE, Moment, moment_at
from game.coach.plans import Plan, Stopped, holds_open_three, plan_made, plan_stopped
from game.coach.remarks import Advice, Reader, Remark, joined, listed, say
from game.coach.wording import open_three_words, threat_words
from game.core.lines import (
    captures_on_offer,
    first_winning_cells,
    last_gaps_through,
    longest_run_through,
    winning_cells,
)
from game.core.match import Match
from game.core.position import Change, PlayedMove, Position, Step, turn_order
from game.core.rules import Cell

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
LONGEST_LINE = 72  # in letters, which the strip of the smallest window holds


class Weight(IntEnum):
    NONE = 0
    STANDING = 1
    PLAN = 2
    FOUR = 3
    DECISIVE = 4


class News(NamedTuple):
    remark: Remark
    weight: Weight


NO_NEWS = News(Remark(), Weight.NONE)


def _last_round(match: Match) -> list[int]:
    """Returns the indexes of the steps since the player to move last moved."""

    def was_waiting(number: int) -> bool:
        return isinstance(match.steps[number], Change) or match.positions[number].turn != match.position.turn

    latest_first = reversed(range(match.setup, len(match.steps)))
    return sorted(takewhile(was_waiting, latest_first))


def round_account(match: Match) -> Advice:
    """Tells the player to move what the round did and how things stand, but never where to play.

    Its cells are those that were played. A round in which nothing happened has no words.
    """
    numbers = _last_round(match)
    steps = [match.steps[number] for number in numbers]
    if any(isinstance(step, Change) for step in steps):
        return _account_with_powers(steps, match.position.turn)
    if not steps:
        return Advice()
    news = [*_news_of_moves(match, numbers), _who_must_block(match.position), _who_holds_open_three(match, numbers)]
    cells = tuple(match.move_at(number).cell for number in numbers)
    return Advice(_what_fits(news, Reader.of(match, match.position.turn)), cells=cells)


def _what_fits(news: list[News], reader: Reader) -> Remark:
    """Leaves out the lightest news until the rest fits the line. Among equals, the oldest goes first."""
    kept = [one for one in news if one.remark]
    while True:
        line = joined(" ", (one.remark for one in kept))
        if len(kept) <= 1 or len(reader.words(line)) <= LONGEST_LINE:
            return line
        kept.remove(min(kept, key=lambda one: one.weight))


def _news_of_moves(match: Match, numbers: list[int]) -> list[News]:
    did = {match.steps[number].seat: _what_it_did(match, number) for number in numbers}
    did = {seat: news for seat, news in did.items() if news.remark}
    if len(did) > 1 and len(set(did.values())) == 1:
        shared = next(iter(did.values()))
        return [News(say("{all} each {did}.", all=listed(did), did=shared.remark), shared.weight)]
    return [News(say("{seat} {did}.", seat=seat, did=news.remark), news.weight) for seat, news in did.items()]


def _who_must_block(position: Position) -> News:
    """It is silent where the mover can win instead, and where it is too late."""
    me, following, *previous = turn_order(position)
    if sure_winner(position) is not None:
        return NO_NEWS
    block = "stop" if position.rules.captures else "block"  # A capture may do as well.
    if winning_cells(position, following):
        return News(say("{me} must " + block + " {rival}.", me=me, rival=following), Weight.DECISIVE)
    if not previous or not (cells := winning_cells(position, previous[0])):
        return NO_NEWS
    if len(cells) == 1:
        words = "{me} or {next} must " + block + " {rival}."
    elif position.rules.captures:
        words = "{me} and {next} must stop {rival}."
    else:
        words = "{me} and {next} must both block."
    return News(say(words, me=me, next=following, rival=previous[0]), Weight.DECISIVE)


def _who_holds_open_three(match: Match, numbers: list[int]) -> News:
    """Names those who have kept one from an earlier round. Beside a four, it would only distract."""
    position = match.position
    if first_winning_cells(position):
        return NO_NEWS
    round_start = match.positions[numbers[0]]
    seats = [seat for seat in turn_order(position) if holds_open_three(position, seat)]
    seats = [seat for seat in seats if holds_open_three(round_start, seat)]
    if not seats:
        return NO_NEWS
    words = "{all} {first:holds|hold} an {three}." if len(seats) == 1 else "{all} each hold an {three}."
    return News(say(words, all=listed(seats), first=seats[0], three=open_three_words(position.rules)), Weight.STANDING)


def _account_with_powers(steps: list[Step], me: int) -> Advice:
    """Beside the powers, a line has room only for the captures."""
    sentences = []
    cells: list[Cell] = []
    for step in steps:
        if isinstance(step, Change):
            sentences.append(change_words(step))
            cells += [cell for cell, _ in step.cells]
        elif step.pairs:
            sentences.append(say("{seat} {did}.", seat=step.seat, did=_what_it_took(step, me)))
    return Advice(joined(" ", sentences), cells=tuple(cells))


def _what_it_did(match: Match, number: int) -> News:
    """Returns the rest of a sentence about a move."""
    moment = moment_at(match, number)
    before, after = match.positions[number : number + 2]
    if moment.tactic:
        return News(say("took a free move" if moment.tactic == FREE_MOVE else "made a triple threat"), Weight.DECISIVE)
    parts = [_defence(moment, before, after, match.position.turn), _attack(moment, before, after, match.position)]
    return News(joined(" and ", (part.remark for part in parts)), max(part.weight for part in parts))


def _defence(moment: Moment, before: Position, after: Position, me: int) -> News:
    if moment.move.pairs:
        return News(_what_it_took(moment.move, me), Weight.DECISIVE)
    if moment.blocked:
        return News(say("blocked {others}", others=listed(moment.blocked)), Weight.FOUR)
    match plan_stopped(before, after):
        case Stopped(rival, Plan.TRIPLE_THREAT):
            return News(say("stopped {rival:'s} triple threat", rival=rival), Weight.DECISIVE)
        case Stopped(rival, Plan.OPEN_THREE):
            return News(say("closed {rival:'s} " + open_three_words(before.rules), rival=rival), Weight.PLAN)
        case Stopped(rival, Plan.FORK):
            return News(say("spoiled {rival:'s} plan", rival=rival), Weight.PLAN)
    return NO_NEWS


def _attack(moment: Moment, before: Position, after: Position, now: Position) -> News:
    if moment.threats:
        return News(say(_threat_words(moment, after)), Weight.FOUR)
    match plan_made(before, after):
        case Plan.TRIPLE_THREAT:
            return News(say("prepared three threats"), Weight.FOUR)
        case Plan.OPEN_THREE:
            return News(say(f"made an {open_three_words(before.rules)}"), Weight.PLAN)
        case Plan.FORK:
            return News(say("prepared two threats"), Weight.STANDING)
    offers = captures_on_offer(now, moment.move.seat).values()
    is_flank = any(pair.flank == moment.move.cell for pairs in offers for pair in pairs)
    return News(say("set up a capture"), Weight.PLAN) if is_flank and not moment.move.pairs else NO_NEWS


def _threat_words(moment: Moment, after: Position) -> str:
    """Says what anybody can see on the board, where that is as short."""
    four = NUMBERS[after.rules.line - 1]
    if longest_run_through(after, moment.move.cell) == after.rules.line - 1:
        return f"made {four} in a row"
    if len(moment.threats) > 1:
        return f"made {threat_words(len(moment.threats))}"
    return f"made {four} with a gap" if last_gaps_through(after, moment.move.cell) else "threatened to win"


def _what_it_took(move: PlayedMove, me: int) -> Remark:
    if len(move.pairs) == 1:
        first, second = move.pairs[0].seats
        if first == second:
            return say("took {owner:'s} pair", owner=first)
        owners = sorted((first, second), key=lambda seat: (seat != me, seat))
        return say("took a pair from {owners}", owners=listed(owners))
    words = f"took {NUMBERS[len(move.pairs)]} pairs"
    mine = sum(pair.seats.count(me) for pair in move.pairs)
    if 0 < mine < len(NUMBERS):
        words += f", with {NUMBERS[mine]} of your markers"
    return say(words)
