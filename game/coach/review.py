"""The one analysis of a finished game, which the window, the page and the terminal all show."""

from dataclasses import dataclass, replace

from game.ai import Watch
from game.coach.chances import UNKNOWN, Chances, favouring, outlook
from game.coach.descriptions import step_name
from game.coach.ending import deciding_move, is_won_on_the_board, losing_moves, most_telling, story
from game.coach.forced import winner_by_force
from game.coach.moments import moment_at
from game.coach.remarks import Remark, say
from game.coach.stages import hides_its_result, is_stage, verdict_on
from game.coach.verdicts import Quality, Slip, Verdict
from game.core.match import Match
from game.core.outcome import Result

MOMENTS = 3


@dataclass(frozen=True)
class Review:
    """Each move is known by its index among the match's steps."""

    story: Remark
    verdicts: dict[int, Verdict]
    lost_by: tuple[int, ...]  # the moves that lost the game
    moments: tuple[int, ...]  # those that decided it, the weightiest first
    chances: tuple[Chances, ...] = ()  # from before the first move to after the last; a `first_look` has none

    def label(self, number: int) -> str:
        verdict = self.verdicts[number]
        if number in self.lost_by:
            return "lost the game"
        if verdict.quality is Quality.GOOD:
            return "set up a win" if verdict.line else "the only move"
        return verdict.slip.words if verdict.slip else ""


def first_look(match: Match, _watch: Watch) -> Review:
    """Finds only what decided the game, which is soon known."""
    lost = sorted(losing_moves(match), key=lambda number: match.steps[number].seat not in match.human_seats)
    set_up = _move_that_set_up_the_win(match)
    numbers = list(lost)
    if set_up is not None:
        numbers = [set_up, *lost] if match.outcome.winner in match.human_seats else [*lost, set_up]
    verdicts = {number: verdict_on(match, number) for number in numbers}
    graded = tuple(number for number in numbers if _is_a_moment(match, number, verdicts[number]))
    return Review(story(match), verdicts, lost_by=tuple(lost), moments=graded)


def _is_a_moment(match: Match, number: int, verdict: Verdict) -> bool:
    """Any graded move may be one, except a plain block: one that neither captures nor makes a winning threat."""
    if verdict.quality is not Quality.GOOD:
        return verdict.quality is not None
    moment = moment_at(match, number)
    does_more = moment.move.pairs or (moment.threats and verdict.line)
    return not moment.blocked or bool(does_more)


def _move_that_set_up_the_win(match: Match) -> int | None:
    """Returns the winner's move from which the win was forced to the end, if there is one."""
    if not is_won_on_the_board(match):
        return None
    earliest = None
    for number in range(deciding_move(match), match.plain_from - 1, -match.rules.players):
        if winner_by_force(match.positions[number + 1]) != match.outcome.winner:
            break
        earliest = number
    return earliest


def review(match: Match, watch: Watch) -> Review:
    first = first_look(match, watch)
    numbers = range(match.setup, len(match.steps))
    verdicts = {}
    chances = [_chances_after(match, match.setup)]
    for number in numbers:
        if watch.cancelled():
            return first
        verdicts[number] = _verdict_praising_once(match, number)
        chances.append(_chances_after(match, number + 1))
        watch.report(len(verdicts) / len(numbers))
    moments = _moments(match, first, verdicts, chances)  # This comes first, since a resignation is no move's swing.
    if match.outcome.result is not Result.UNFINISHED and not hides_its_result(match):
        chances[-1] = favouring(match.position, match.outcome.winner, 1)
    whole_story = _missed_win_story(match, verdicts) or first.story
    return replace(first, story=whole_story, verdicts=verdicts, chances=tuple(chances), moments=moments)


def _verdict_praising_once(match: Match, number: int) -> Verdict:
    """A forced win is praised at the move that set it up, and not again at those that carry it out."""
    verdict = verdict_on(match, number)
    earlier = number - match.rules.players
    if verdict.slip or not verdict.line or earlier < match.setup:
        return verdict
    was_winning = winner_by_force(match.positions[earlier + 1]) == match.steps[number].seat
    return replace(verdict, quality=None) if was_winning else verdict


def _missed_win_story(match: Match, verdicts: dict[int, Verdict]) -> Remark:
    """Tells of the last win that was missed in a drawn game, a person's before a computer's."""
    missed = [number for number, verdict in verdicts.items() if verdict.slip is Slip.MISSED_WIN]
    if match.outcome.result is not Result.DRAW or not missed:
        return Remark()
    last = most_telling(match, missed)
    words = "{step} missed a sure win {cell}."
    return say(words, step=step_name(match, last), cell=verdicts[last].other_line[0])


def _chances_after(match: Match, steps: int) -> Chances:
    """In a stage the chances depend on its goal and on the turns that are left, which its record does not hold."""
    return UNKNOWN if is_stage(match) else outlook(match.positions[steps]).chances


def _moments(match: Match, first: Review, verdicts: dict[int, Verdict], chances: list[Chances]) -> tuple[int, ...]:
    """The `first` look's moments lead. Then slips go before praise, people before computers, large swings first."""

    def weight(number: int) -> tuple[bool, bool, float]:
        before = chances[number - match.setup]
        after = chances[number - match.setup + 1]
        swing = max((abs(new - old) for old, new in zip(before, after, strict=True)), default=0)
        return bool(verdicts[number].slip), match.steps[number].seat in match.human_seats, swing

    graded = [number for number, verdict in verdicts.items() if _is_a_moment(match, number, verdict)]
    graded.sort(key=weight, reverse=True)
    return tuple(dict.fromkeys([*first.moments, *graded]))[:MOMENTS]


def own_slips(match: Match, found: Review) -> dict[int, Slip]:
    """Returns the people's slips, or everybody's if no person played."""
    seats = match.human_seats or range(match.rules.players)
    slips = {number: verdict.slip for number, verdict in found.verdicts.items() if match.steps[number].seat in seats}
    return {number: slip for number, slip in slips.items() if slip}
