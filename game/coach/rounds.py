"""What the others did while a player waited, in one line."""

from itertools import takewhile

from game.coach.moments import Moment, moment_at
from game.coach.remarks import Advice, Remark, joined, listed, say
from game.core.lines import captures_on_offer
from game.core.match import Match
from game.core.position import Change, PlayedMove, Position

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def _last_round(match: Match) -> list[int]:
    """Returns the indexes of the steps since the player to move last moved."""

    def was_waiting(number: int) -> bool:
        return isinstance(match.steps[number], Change) or match.positions[number].turn != match.position.turn

    latest_first = reversed(range(match.setup, len(match.steps)))
    return sorted(takewhile(was_waiting, latest_first))


def round_account(match: Match) -> Advice:
    """Tells the player to move what the round did, and on which cells. A duel's quiet move needs no words."""
    numbers = _last_round(match)
    made = [moment_at(match, number) for number in numbers if isinstance(match.steps[number], PlayedMove)]
    changes = [step for number in numbers if isinstance(step := match.steps[number], Change)]
    if changes:
        return _account_with_powers(made, changes, match.position.turn)
    cells = tuple(moment.move.cell for moment in made)
    did = {moment.move.seat: _what_it_did(moment, match.position) for moment in made}
    if len(made) > 1 and len(set(did.values())) == 1:
        shared = did[made[0].move.seat]
        words = "{all} each {did}." if shared else "{all} made quiet moves."
        return Advice(say(words, all=listed(did), did=shared), cells=cells)
    sentences = [say("{seat} {did}.", seat=seat, did=done) for seat, done in did.items() if done]
    return Advice(joined(" ", sentences), cells=cells)


def _account_with_powers(made: list[Moment], changes: list[Change], me: int) -> Advice:
    """Beside the powers, a line has room only for the captures."""
    captures = [moment.move for moment in made if moment.move.pairs]
    sentences = [say("{seat} {did}.", seat=move.seat, did=_what_it_took(move, me)) for move in captures]
    sentences += [say("{seat} used {name}.", seat=change.seat, name=change.name) for change in changes]
    cells = tuple(cell for change in changes for cell, _ in change.cells)
    return Advice(joined(" ", sentences), cells=cells)


def _what_it_did(moment: Moment, now: Position) -> Remark:
    parts = []
    if moment.move.pairs:
        parts.append(_what_it_took(moment.move, now.turn))
    if moment.blocked:
        parts.append(say("blocked {others}", others=listed(moment.blocked)))
    if moment.threats:
        parts.append(say("made a threat" if len(moment.threats) == 1 else f"made {len(moment.threats)} threats"))
    if len(parts) == 3:
        del parts[1]  # A line has room for two.
    if parts:
        return joined(" and ", parts)
    offers = captures_on_offer(now, moment.move.seat).values()
    is_flank = any(pair.flank == moment.move.cell for pairs in offers for pair in pairs)
    return say("set up a capture") if is_flank else Remark()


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
