"""What the others did while a player waited, in one line."""

from game.coach.moments import Moment, moment_of
from game.coach.remarks import Advice, Remark, joined, listed, say
from game.core.lines import captures_on_offer
from game.core.match import Match
from game.core.position import PlayedMove, Position

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def last_round(match: Match) -> list[Moment]:
    """The moves since the player to move last had the turn."""
    first = max(match.setup, len(match.moves) - match.rules.players + 1)
    return [moment_of(*match.positions[number : number + 2]) for number in range(first, len(match.moves))]


def round_account(match: Match) -> Advice:
    """For the player to move. Its cells are those moves'. A duel's quiet move needs no words."""
    made = last_round(match)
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
