"""What the review can know of an arcade stage, whose record holds neither its goal nor its last turn.

The goal may be met by any move of the player's, and the turns may run out before any. So a longer win and the search's
opinion prove nothing there. Only a win in one move does, and only if the stage was sure to last until that move.
"""

from dataclasses import replace

from game.ai import Win
from game.coach.descriptions import step_words
from game.coach.forced import decisive_win
from game.coach.horizon import why_it_missed
from game.coach.remarks import joined
from game.coach.verdicts import Slip, Verdict, judge
from game.core.match import STAGE_SEAT, Match
from game.core.outcome import Outcome, Reason
from game.core.position import Change, turn_order


def is_stage(match: Match) -> bool:
    """A record before version 5 does not name its stage, but its powers or its result give it away."""
    return bool(match.stage) or bool(match.changes) or match.outcome.reason is Reason.STAGE or hides_its_result(match)


def hides_its_result(match: Match) -> bool:
    """Whether it is a stage in a record before version 5, which calls it a draw on time, cleared or not."""
    is_against_computers = all(player.is_computer for player in match.players[1:])
    return match.outcome == Outcome.of(None, Reason.TIME) and bool(match.rules.captures) and is_against_computers


def verdict_on(match: Match, number: int) -> Verdict:
    """Judges the step that has so many before it. Where nothing is sure, it only says what the step did."""
    before = match.positions[number]
    move = match.steps[number]
    if isinstance(move, Change):
        return Verdict(step_words(match, number))
    if not is_stage(match):
        verdict = judge(before, move.cell)
        if verdict.slip in (Slip.GIFT, Slip.ALLOWED):
            return replace(verdict, remark=joined(" ", (verdict.remark, why_it_missed(match, number))))
        return verdict
    if _can_be_judged(match, number):
        verdict = judge(before, move.cell)
        if verdict.quality:
            return _without_expected_moves(match, number, verdict)
    return Verdict(step_words(match, number))


def _can_be_judged(match: Match, number: int) -> bool:
    """Whether there is a win to tell of, and each that the verdict would tell of was in time."""
    its_round = match.steps[number : number + match.rules.players + 1]
    has_power_in_its_round = any(isinstance(step, Change) for step in its_round)
    if has_power_in_its_round or _may_have_cleared_it(match, number):
        return False
    win_before = decisive_win(match.positions[number])
    win_after = decisive_win(match.positions[number + 1])
    if win_after and not _comes_in_time(match, number + 1, win_after):
        return False
    if win_after and win_after.seat == match.steps[number].seat:
        return True
    if win_before:
        return _comes_in_time(match, number, win_before)
    return win_after is not None


def _may_have_cleared_it(match: Match, number: int) -> bool:
    is_lost = match.outcome.winner not in (None, STAGE_SEAT)
    return match.steps[number].seat == STAGE_SEAT and not _player_moves_again(match, number + 1) and not is_lost


def _comes_in_time(match: Match, steps: int, win: Win) -> bool:
    """The player needs another turn for a win. An opponent must win before the player can meet the goal."""
    if win.moves > 1:
        return False
    if win.seat == STAGE_SEAT:
        return _player_moves_again(match, steps)
    order = turn_order(match.positions[steps])
    return order.index(win.seat) < order.index(STAGE_SEAT)


def _player_moves_again(match: Match, steps: int) -> bool:
    return match.moves_by(STAGE_SEAT) > match.moves_by(STAGE_SEAT, within=steps)


def _without_expected_moves(match: Match, number: int, verdict: Verdict) -> Verdict:
    """The moves that the search merely expects may lie past the last turn."""
    if verdict.slip is not Slip.MISSED_WIN:
        return replace(verdict, other_line=verdict.other_line[:1])
    return verdict if decisive_win(match.positions[number + 1]) else replace(verdict, line=())
