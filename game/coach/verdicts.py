"""What is to be said of one move. Each claim comes with the moves that show it, and says whether they prove it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import accumulate

from game.ai import Tactic, ranked_moves, tactics
from game.coach.chances import Outlook, best_move, outlook
from game.coach.forced import (
    LONGEST_WIN,
    decisive_win,
    holding_moves,
    holds,
    is_solved,
    win_of,
    winner_by_force,
    winning_line,
)
from game.coach.merits import deed, merit
from game.coach.remarks import Remark, joined, say
from game.coach.wording import counted
from game.core.lines import captures_on_offer, winning_cells
from game.core.position import Position, pairs_taken, turn_order
from game.core.rules import Cell

MISTAKE_DROP, BLUNDER_DROP = 0.1, 0.2  # of a player's chances
EASY_WIN = 2  # moves; to miss a longer win is only a mistake
SECOND_LOOK_NODES = 4000  # for a win after the move, before we say that it missed one


class Quality(Enum):
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Slip(Enum):
    """The values are stored."""

    MISSED_WIN = "missed win"
    MISSED_BLOCK = "missed block"
    GIFT = "free move given"
    ALLOWED = "forced win allowed"
    LEFT_PAIR = "pair left"
    MISSED_PAIR = "capture missed"
    WEAK = "weak move"


@dataclass(frozen=True)
class Variation:
    """Moves that were never played."""

    title: str
    start: Position
    cells: Sequence[Cell]

    @property
    def positions(self) -> list[Position]:
        return list(accumulate(self.cells, Position.play, initial=self.start))


@dataclass(frozen=True)
class Verdict:
    remark: Remark
    quality: Quality | None = None
    slip: Slip | None = None
    is_proven: bool = False  # or else it is the search's opinion
    line: tuple[Cell, ...] = ()  # what follows the move
    other_line: tuple[Cell, ...] = ()  # in its place: from the better move, or from one that shows why it was needed

    @property
    def better(self) -> Cell | None:
        return self.other_line[0] if self.slip else None

    def variations(self, before: Position, after: Position) -> list[Variation]:
        """The evidence: what follows the move, and then what follows another in its place."""
        is_forced = self.is_proven and Variation("", after, self.line).positions[-1].winner is not None
        lines = [
            Variation("The forced win" if is_forced else "Likely next", after, self.line),
            Variation("The better move" if self.better else "Any other move", before, self.other_line),
        ]
        return [line for line in lines if line.cells]


def judge(before: Position, cell: Cell) -> Verdict:
    me, after = before.turn, before.play(cell)
    was, now = winner_by_force(before), winner_by_force(after)
    found = None
    if now == me:
        found = None if after.is_over else _winning(after)
    elif was == me:
        found = _missed_win(before, after)
    elif was is not None:
        found = Verdict(say("{rival} already had a forced win.", rival=was), is_proven=True, line=winning_line(after))
    elif now is not None:
        found = _losing(before, cell)
    elif not after.is_over:
        found = _only_move(before, cell) or _weak(before, after)
    if found is None:
        return Verdict(deed(before, cell))
    is_worth_telling = not found.slip or merit(before, cell)
    return replace(found, remark=joined(" ", (deed(before, cell), found.remark))) if is_worth_telling else found


def _win_words(position: Position) -> str:
    win = decisive_win(position)
    is_counted = win and win.moves > 1 and win.tactic is not Tactic.QUIET  # that search does not look for the quickest
    return "a forced win" if not (win and is_counted) else f"a forced win in {counted(win.moves, 'move')}"


def _winning(after: Position) -> Verdict | None:
    line, me = winning_line(after), turn_order(after)[-1]
    remark = say("{me} now {me:has|have} {win}.", me=me, win=_win_words(after))
    return Verdict(remark, Quality.GOOD, is_proven=True, line=line) if line else None


def _missed_win(before: Position, after: Position) -> Verdict | None:
    win, line, rival = decisive_win(before), winning_line(before), winner_by_force(after)
    if not (win and line and (rival is not None or after.is_over or any(holding_moves(after)))):
        return None  # the move may win as well, by a way that is longer
    if after.moves[-1] == win.key or (rival is None and win_of(after, win.seat, LONGEST_WIN, SECOND_LOOK_NODES)):
        return None  # the first, brief search ran out of nodes
    words = "{me} missed a win at {better:name}." if win.moves == 1 else "{me} missed {win}, from {better:name}."
    if punishment := winning_line(after):
        words += " Now {rival} {rival:has|have} a forced win."
    elif win.moves > 1 and not is_solved(after):
        words += " After this move, the search finds none."
    return Verdict(
        say(words, me=before.turn, win=_win_words(before), better=line[0], rival=rival or 0),
        Quality.BLUNDER if win.moves <= EASY_WIN or punishment else Quality.MISTAKE,
        Slip.MISSED_WIN,
        is_proven=True,
        line=punishment or outlook(after).line,
        other_line=line,
    )


def _losing(before: Position, cell: Cell) -> Verdict | None:
    """For a move after which an opponent has a forced win, where none was found before it."""
    me, after, line = before.turn, before.play(cell), winning_line(before.play(cell))
    rival, better = winner_by_force(after), next(holding_moves(before), None)
    if rival is None or not line:
        return None
    if better is None:
        return Verdict(say("Every move allowed a forced win."), is_proven=True, line=line)
    threats, is_at_once = winning_cells(before, rival), len(line) < before.rules.players
    preferred = [*(sorted(threats, key=lambda cell: cell != line[-1]) if is_at_once else ()), best_move(before)]
    better = next((other for other in preferred if holds(before, other)), better)
    if threats and is_at_once and (better in threats or pairs_taken(before, better, me)):
        slip, words = (
            Slip.MISSED_BLOCK,
            missed_block_words(before, rival, better).replace("{better}", "at {better:name}"),
        )
    else:
        is_gift = cell in tactics(before).gifts and rival == after.turn
        slip = Slip.GIFT if is_gift else Slip.ALLOWED
        words = "That gives {rival} a free move, and {win}." if is_gift else "{me} allowed {rival} {win}."
        words += " With {better:name} instead, the search finds none."
    remark = say(words, me=me, next=after.turn, rival=rival, win=_win_words(after), better=better)
    return Verdict(remark, Quality.BLUNDER, slip, True, line, _line_from(before, better))


def missed_block_words(before: Position, rival: int, better: Cell) -> str:
    """A template that names `me`, the `rival`, the `next` player and the `better` cell."""
    threats, is_shared = winning_cells(before, rival), rival != turn_order(before)[1]
    words = "{me} did not stop {rival:'s} " + ("threats" if threats[1:] else "threat")
    words += ", and {next} could not do it alone." if is_shared else "."
    return f"{words} A {'block' if better in threats else 'capture'} {{better}} would have held."


def _line_from(before: Position, cell: Cell) -> tuple[Cell, ...]:
    return cell, *(winning_line(before.play(cell)) or outlook(before.play(cell)).line)


def _only_move(before: Position, cell: Cell) -> Verdict | None:
    others = [other for other in ranked_moves(before) if other != cell]
    if not others or any(other != cell for other in holding_moves(before)):
        return None
    line = _line_from(before, others[0])
    return Verdict(say("Every other move allowed a forced win."), Quality.GOOD, is_proven=True, other_line=line)


def _weak(before: Position, after: Position) -> Verdict | None:
    """Both the graph and a comparison with the search's own move must show the drop, since either alone is noisy."""
    me, played = before.turn, outlook(after)
    if (drop := outlook(before).worth(me) - played.worth(me)) < MISTAKE_DROP or not played.line:
        return None
    better = best_move(before)
    if not holds(before, better) or (gain := outlook(before.play(better)).worth(me) - played.worth(me)) < MISTAKE_DROP:
        return None
    slip, reason = _reason(before, after, better, played)
    prefers = preference(before, better)
    quality = Quality.BLUNDER if min(drop, gain) >= BLUNDER_DROP else Quality.MISTAKE
    return Verdict(joined(" ", (reason, prefers)), quality, slip, False, played.line, _line_from(before, better))


def preference(position: Position, better: Cell) -> Remark:
    does = merit(position, better)
    return say("The search prefers {better:name}" + (", which {does}." if does else "."), better=better, does=does)


def _reason(before: Position, after: Position, better: Cell, played: Outlook) -> tuple[Slip, Remark]:
    me, position = before.turn, after
    for reply in played.line[: before.rules.players - 1]:
        pairs, rival = pairs_taken(position, reply, position.turn), position.turn
        if len(pairs) > len(captures_on_offer(before.play(better), rival).get(reply, ())):
            taken = "a pair" if len(pairs) == 1 else counted(len(pairs), "pair")
            words = "The search expects {rival} to capture {taken} at {reply:name}."
            return Slip.LEFT_PAIR, say(words, rival=rival, taken=taken, reply=reply)
        position = position.play(reply)
    if len(pairs_taken(before, better, me)) > len(pairs_taken(before, after.moves[-1], me)):
        return Slip.MISSED_PAIR, say("{me} passed a capture by.", me=me)
    return Slip.WEAK, say("In the search's opinion, {me:'s} chances fall.", me=me)
