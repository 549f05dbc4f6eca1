"""Says why Tricky allowed a forced win: the win lay past its horizon, or it tried no move that held."""

from game.ai import Tactic
from game.coach.forced import decisive_win, holds, winning_line
from game.coach.moments import moment_at
from game.coach.remarks import Remark, say
from game.coach.wording import counted
from game.core.match import Match


def why_it_missed(match: Match, number: int) -> Remark:
    """Explains the move with that index, which allowed a forced win. Both depths count that move."""
    thought = match.thoughts.get(number)
    before, after = match.positions[number : number + 2]
    win = decisive_win(after) if thought else None
    if not (thought and win):
        return Remark()
    tried = thought.luck_by_move(before)
    if not any(holds(before, cell) for cell in tried):
        count = counted(len(tried), "move")
        return say("{me} tried only {count}, and no defence was among them.", me=before.turn, count=count)
    needed = 1 + len(winning_line(after))
    if needed <= thought.depth:
        return Remark()
    return say(
        "{me} looked {depth} ahead, but needed {needed} to see {winner:'s} {tactic}.",
        me=before.turn,
        depth=counted(thought.depth, "move"),
        winner=win.seat,
        tactic=_name_of(match, number + needed, win.tactic),
        needed=str(needed),
    )


def _name_of(match: Match, end: int, tactic: Tactic) -> str:
    """The game itself may have been won in another way, and its story must not give the win two names."""
    deciding = end - 1 - match.rules.players
    was_played = len(match.steps) == end and deciding >= 0 and moment_at(match, deciding).name == tactic.value
    return tactic.value if was_played else "win"
