"""What is to be said of one move. Each claim comes with the moves that show it, and says whether they prove it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache, reduce
from itertools import accumulate

from game.ai import Tactic, Win, ranked_moves, tactics
from game.coach.chances import Outlook, best_move, outlook
from game.coach.descriptions import move_words, what_it_achieves
from game.coach.forced import (
    LONGEST_WIN,
    MOVES_KEPT,
    decisive_win,
    holding_moves,
    holds,
    is_solved,
    win_of,
    winner_by_force,
    winning_line,
)
from game.coach.remarks import Remark, joined, say
from game.coach.wording import counted
from game.core.lines import captures_on_offer, forced_cells, winning_cells
from game.core.position import Position, pairs_taken, turn_order
from game.core.rules import Cell

MISTAKE_DROP = 0.1  # of a player's chances
BLUNDER_DROP = 0.2
EASY_WIN = 2  # moves; to miss a longer win is only a mistake
SECOND_LOOK_NODES = 4000  # for a win after the move, before we say that it missed one


class Quality(Enum):
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Slip(Enum):
    """The values are stored. Players read the `words`."""

    MISSED_WIN = "missed win"
    MISSED_BLOCK = "missed block"
    GIFT = "free move given"
    ALLOWED = "forced win allowed"
    LEFT_PAIR = "pair left"
    MISSED_PAIR = "capture missed"
    WEAK = "weak move"

    @property
    def words(self) -> str:
        return SLIP_WORDS[self]


SLIP_WORDS = {
    Slip.MISSED_WIN: "missed a win",
    Slip.MISSED_BLOCK: "missed a block",
    Slip.GIFT: "gave a free move",
    Slip.ALLOWED: "missed the danger",
    Slip.LEFT_PAIR: "left a pair",
    Slip.MISSED_PAIR: "missed a capture",
    Slip.WEAK: "weak move",
}
ROOM_FOR = {
    Tactic.FORK: "two threats at once",
    Tactic.TRIPLE_THREAT: "a triple threat",
    Tactic.FREE_MOVE: "a free move",
    Tactic.CHAIN: "one threat after another",
}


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
    other_line: tuple[Cell, ...] = ()  # instead of it: from the better move, or from one that shows why it was needed

    @property
    def better(self) -> Cell | None:
        return self.other_line[0] if self.slip else None

    def variations(self, before: Position, after: Position) -> list[Variation]:
        """Returns the evidence: what follows the move, and then what follows another instead."""
        is_forced = self.is_proven and Variation("", after, self.line).positions[-1].winner is not None
        lines = [
            Variation("The sure win" if is_forced else "Likely next", after, self.line),
            Variation("The better move" if self.better else "Any other move", before, self.other_line),
        ]
        return [line for line in lines if line.cells]


@lru_cache(maxsize=MOVES_KEPT)
def judge(before: Position, cell: Cell) -> Verdict:
    what_it_does = move_words(before, cell)
    found = _finding(before, cell)
    if found is None:
        return Verdict(what_it_does)
    if found.slip and not what_it_achieves(before, cell):
        return found
    return replace(found, remark=joined(" ", (what_it_does, found.remark)))


def _finding(before: Position, cell: Cell) -> Verdict | None:
    """Returns what there is to say beyond what the move does on the board."""
    after = before.play(cell)
    winner_before = winner_by_force(before)
    winner_after = winner_by_force(after)
    if winner_after == before.turn:
        return _winning(after)
    if winner_before == before.turn:
        return _missed_win(before, after)
    if winner_before is not None:
        remark = say("{rival} already had a sure win.", rival=winner_before)
        return Verdict(remark, is_proven=True, line=winning_line(after))
    if winner_after is not None:
        return _losing(before, cell, winner_after)
    if after.is_over:
        return None
    return _only_move(before, cell) or _weak(before, after)


def _win_words(position: Position) -> str:
    """A quiet win is not given a length, since the search for one does not look for the quickest."""
    win = decisive_win(position)
    if win and win.moves > 1 and win.tactic is not Tactic.QUIET:
        return f"a sure win in {counted(win.moves, 'move')}"
    return "a sure win"


def _winning(after: Position) -> Verdict | None:
    line = winning_line(after)
    if not line:
        return None
    remark = say("{me} now {me:has|have} {win}.", me=turn_order(after)[-1], win=_win_words(after))
    return Verdict(remark, Quality.GOOD, is_proven=True, line=line)


def _missed_win(before: Position, after: Position) -> Verdict | None:
    win = decisive_win(before)
    line = winning_line(before)
    if not (win and line) or _may_win_as_well(after, win):
        return None
    words = "{me} missed a win at {better:name}." if win.moves == 1 else "{me} missed {win}, from {better:name}."
    remark = say(words, me=before.turn, win=_win_words(before), better=line[0])
    punishment = winning_line(after)
    rival = winner_by_force(after)
    if punishment and rival is not None:
        remark = say("{missed} Now {rival} {rival:has|have} a sure win.", missed=remark, rival=rival)
    elif win.moves > 1 and not is_solved(after):
        remark = say("{missed} That chance seems to be gone.", missed=remark)
    return Verdict(
        remark,
        Quality.BLUNDER if win.moves <= EASY_WIN or punishment else Quality.MISTAKE,
        Slip.MISSED_WIN,
        is_proven=True,
        line=punishment or outlook(after).line,
        other_line=line,
    )


def _may_win_as_well(after: Position, win: Win) -> bool:
    """Whether the move may keep its player's `win`, although the brief search finds none after it."""
    if after.moves[-1] == win.key:
        return True
    if after.is_over or winner_by_force(after) is not None:
        return False
    has_defence = any(holding_moves(after))
    return not has_defence or win_of(after, win.seat, LONGEST_WIN, SECOND_LOOK_NODES) is not None


def _losing(before: Position, cell: Cell, rival: int) -> Verdict | None:
    """Judges a move after which `rival` has a forced win, where none was found before it."""
    after = before.play(cell)
    line = winning_line(after)
    if not line:
        return None
    is_at_once = len(line) < before.rules.players
    threats = winning_cells(before, rival) if is_at_once else []
    blocks = sorted(threats, key=lambda block: block != line[-1])
    better = _holding_move(before, preferred=blocks)
    if better is None:
        return Verdict(say("It was too late: every move loses."), is_proven=True, line=line)
    if better in threats or (threats and pairs_taken(before, better, before.turn)):
        slip = Slip.MISSED_BLOCK
        remark = missed_block(before, rival, better, where=say("at {better:name}", better=better))
    else:
        slip, reason = _why_it_loses(before, cell, rival)
        remark = joined(" ", (reason, _instead(before, cell, better)))
    return Verdict(remark, Quality.BLUNDER, slip, is_proven=True, line=line, other_line=_line_from(before, better))


def _instead(before: Position, cell: Cell, better: Cell) -> Remark:
    """Names the better move. If it seems to do just what the played one did, the words say where the two differ."""
    does = what_it_achieves(before, better)
    if not does or does != what_it_achieves(before, cell):
        return _naming(before, better, "Better was {better:name}")
    following = turn_order(before)[1]
    if cell in forced_cells(before) and better in forced_cells(before) and before.rules.players == 3:
        words = "Better was {better:name}, which leaves the other block to {next}."
        return say(words, better=better, next=following)
    return say("Better was {better:name}.", better=better)


def _why_it_loses(before: Position, cell: Cell, rival: int) -> tuple[Slip, Remark]:
    after = before.play(cell)
    if cell in tactics(before).gifts and rival == after.turn:
        return Slip.GIFT, say("That gives {rival} a free move, and {win}.", rival=rival, win=_win_words(after))
    opening = opening_left(after, rival)
    words = "{me} left {rival} {opening}, and so {win}." if opening else "{me} left {rival} {win}."
    slip = Slip.LEFT_PAIR if _starts_with_a_capture(after, rival) else Slip.ALLOWED
    return slip, say(words, me=before.turn, rival=rival, opening=opening, win=_win_words(after))


def opening_left(position: Position, rival: int) -> str:
    """Says what the forced win of `rival` is made of, if that has a name which a player knows."""
    if _starts_with_a_capture(position, rival):
        return "a pair to capture"
    win = decisive_win(position)
    return f"room for {ROOM_FOR[win.tactic]}" if win and win.tactic in ROOM_FOR else ""


def _starts_with_a_capture(position: Position, rival: int) -> bool:
    """Whether the forced win of `rival` starts by taking a pair that is open to capture already."""
    wait = turn_order(position).index(rival)
    line = winning_line(position)
    if line[wait] not in captures_on_offer(position, rival):
        return False
    return bool(pairs_taken(reduce(Position.play, line[:wait], position), line[wait], rival))


def _holding_move(position: Position, preferred: list[Cell]) -> Cell | None:
    """Returns a move that holds, if there is any: a `preferred` one, the search's own, or else the most natural."""
    most_natural = next(holding_moves(position), None)
    if most_natural is None:
        return None
    return next((cell for cell in (*preferred, best_move(position)) if holds(position, cell)), most_natural)


def missed_block(before: Position, rival: int, better: Cell, where: Remark) -> Remark:
    """Tells of a threat that the mover did not stop. `where` names the `better` cell."""
    threats = winning_cells(before, rival)
    following = turn_order(before)[1]
    words = "{me} did not stop {rival:'s} " + ("threats" if len(threats) > 1 else "threat")
    if rival != following:
        words += ", and {next} could not do it alone"
    words += ". A {answer} {where} would have held."
    answer = "block" if better in threats else "capture"
    return say(words, me=before.turn, rival=rival, next=following, answer=answer, where=where)


def _line_from(before: Position, cell: Cell) -> tuple[Cell, ...]:
    after = before.play(cell)
    return cell, *(winning_line(after) or outlook(after).line)


def _only_move(before: Position, cell: Cell) -> Verdict | None:
    others = [other for other in ranked_moves(before) if other != cell]
    if not others or any(other != cell for other in holding_moves(before)):
        return None
    line = _line_from(before, others[0])
    return Verdict(say("Every other move loses."), Quality.GOOD, is_proven=True, other_line=line)


def _weak(before: Position, after: Position) -> Verdict | None:
    """Both the graph and a comparison with the search's own move must show the drop, since either alone is noisy."""
    me = before.turn
    played = outlook(after)
    drop = outlook(before).worth(me) - played.worth(me)
    if drop < MISTAKE_DROP or not played.line:
        return None
    better = best_move(before)
    if not holds(before, better):
        return None
    gain = outlook(before.play(better)).worth(me) - played.worth(me)
    if gain < MISTAKE_DROP:
        return None
    slip, reason = _reason(before, after, better, played)
    remark = joined(" ", (reason, preference(before, better)))
    quality = Quality.BLUNDER if min(drop, gain) >= BLUNDER_DROP else Quality.MISTAKE
    return Verdict(remark, quality, slip, is_proven=False, line=played.line, other_line=_line_from(before, better))


def preference(position: Position, better: Cell) -> Remark:
    return _naming(position, better, "It looks better to play {better:name}")


def _naming(position: Position, better: Cell, start: str) -> Remark:
    """Ends a sentence about a `better` move with what it does."""
    does = what_it_achieves(position, better)
    return say(start + (": it {does}." if does else "."), better=better, does=does)


def _reason(before: Position, after: Position, better: Cell, played: Outlook) -> tuple[Slip, Remark]:
    me = before.turn
    position = after
    for reply in played.line[: before.rules.players - 1]:
        rival = position.turn
        pairs = pairs_taken(position, reply, rival)
        taken_anyway = captures_on_offer(before.play(better), rival).get(reply, ())
        if len(pairs) > len(taken_anyway):
            taken = "a pair" if len(pairs) == 1 else counted(len(pairs), "pair")
            words = "{rival} may soon capture {taken} at {reply:name}."
            if pairs == captures_on_offer(after, rival).get(reply):
                words = "{me} left {taken} for {rival} to capture at {reply:name}."
            return Slip.LEFT_PAIR, say(words, me=me, rival=rival, taken=taken, reply=reply)
        position = position.play(reply)
    if len(pairs_taken(before, better, me)) > len(pairs_taken(before, after.moves[-1], me)):
        return Slip.MISSED_PAIR, say("{me} passed a capture by.", me=me)
    return Slip.WEAK, say("{me:'s} chances seem to fall.", me=me)
