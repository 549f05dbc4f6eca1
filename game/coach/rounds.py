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
    steps = {number: match.steps[number] for number in _last_round(match)}
    made = [moment_at(match, number) for number, step in steps.items() if isinstance(step, PlayedMove)]
    if changes := [step for step in steps.values() if isinstance(step, Change)]:
        used = (say("{seat} used {name}.", seat=change.seat, name=change.name) for change in changes)
        taken = (
            say("{seat} {did}.", seat=one.move.seat, did=_capture(one.move, match.position.turn))
            for one in made
            if one.move.pairs
        )
        return Advice(joined(" ", (*taken, *used)), cells=tuple(cell for change in changes for cell, _ in change.cells))
    cells = tuple(moment.move.cell for moment in made)
    deeds = {moment.move.seat: _deeds(moment, match.position) for moment in made}
    if len(made) > 1 and len(set(deeds.values())) == 1:
        shared = say("each {deeds}", deeds=deeds[made[0].move.seat]) if any(deeds.values()) else say("made quiet moves")
        return Advice(say("{all} {deeds}.", all=listed(deeds), deeds=shared), cells=cells)
    told = (say("{seat} {deeds}.", seat=seat, deeds=done) for seat, done in deeds.items() if done)
    return Advice(joined(" ", told), cells=cells)


def _deeds(moment: Moment, now: Position) -> Remark:
    deeds = [
        _capture(moment.move, now.turn),
        say("blocked {others}", others=listed(moment.blocked)) if moment.blocked else Remark(),
        say("made a threat" if len(moment.threats) == 1 else f"made {len(moment.threats)} threats")
        if moment.threats
        else Remark(),
    ]
    done = [deed for deed in deeds if deed]
    offers = captures_on_offer(now, moment.move.seat).values()
    if not done and any(pair.flank == moment.move.cell for pairs in offers for pair in pairs):
        return say("set up a capture")
    return joined(" and ", done[:1] + done[1:][-1:])  # a line has room for two


def _capture(move: PlayedMove, me: int) -> Remark:
    owners = [set(pair.seats) for pair in move.pairs]
    if len(owners) == 1:
        if len(owners[0]) == 1:
            return say("took {owner:'s} pair", owner=min(owners[0]))
        return say("took a pair from {owners}", owners=listed(sorted(owners[0], key=lambda seat: seat != me)))
    mine = sum(pair.seats.count(me) for pair in move.pairs)
    share = f", with {NUMBERS[mine]} of your markers" if 0 < mine < len(NUMBERS) else ""
    return say(f"took {NUMBERS[len(owners)]} pairs{share}") if owners else Remark()
