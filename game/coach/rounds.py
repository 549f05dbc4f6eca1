"""What the others did while a player waited, in one line."""

from game.coach.moments import Moment, moment_of
from game.coach.remarks import Advice, Remark, joined, listed, say
from game.core.match import Match
from game.core.position import PlayedMove

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def last_round(match: Match) -> list[Moment]:
    """The moves since the player to move last had the turn."""
    first = max(match.setup, len(match.moves) - match.rules.players + 1)
    return [moment_of(*match.positions[number : number + 2]) for number in range(first, len(match.moves))]


def round_account(match: Match) -> Advice:
    """For the player to move. Its cells are where it happened. A duel's quiet move needs no words."""
    made, me = last_round(match), match.position.turn
    cells = tuple(
        cell
        for moment in made
        for cell in (moment.move.cell, *(taken for pair in moment.move.pairs for taken in pair.cells))
    )
    deeds = {moment.move.seat: _deeds(moment, me) for moment in made}
    if len(made) > 1 and len(set(deeds.values())) == 1:
        shared = say("each {deeds}", deeds=deeds[made[0].move.seat]) if any(deeds.values()) else say("made quiet moves")
        return Advice(say("{all} {deeds}.", all=listed(deeds), deeds=shared), cells=cells)
    told = (say("{seat} {deeds}.", seat=seat, deeds=done) for seat, done in deeds.items() if done)
    return Advice(joined(" ", told), cells=cells)


def _deeds(moment: Moment, me: int) -> Remark:
    deeds = [
        _capture(moment.move, me),
        say("blocked {others}", others=listed(moment.blocked)) if moment.blocked else Remark(),
        say("made a threat" if len(moment.threats) == 1 else f"made {len(moment.threats)} threats")
        if moment.threats
        else Remark(),
    ]
    done = [deed for deed in deeds if deed]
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
