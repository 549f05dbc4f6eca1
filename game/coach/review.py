"""The one analysis of a finished game, which the window, the page and the terminal all show."""

from dataclasses import dataclass, replace

from game.ai import Watch
from game.coach.chances import UNKNOWN, Chances, favouring, outlook
from game.coach.ending import deciding_move, is_won_on_the_board, losing_moves, story
from game.coach.forced import winner_by_force
from game.coach.merits import step_name
from game.coach.remarks import Remark, say
from game.coach.stages import hides_its_result, is_stage, verdict_on
from game.coach.verdicts import Quality, Slip, Verdict
from game.core.match import Match
from game.core.outcome import Result

MOMENTS = 3


@dataclass(frozen=True)
class Review:
    """A move's number is that of the moves before it."""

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
        return verdict.slip.value if verdict.slip else ""


def first_look(match: Match, _watch: Watch) -> Review:
    """Only what decided the game, which is soon known."""
    lost = sorted(losing_moves(match), key=lambda number: match.steps[number].seat not in match.human_seats)
    set_up = _set_up(match)
    numbers = [*lost, *set_up]
    if set_up and match.outcome.winner in match.human_seats:
        numbers = [*set_up, *lost]
    verdicts = {number: verdict_on(match, number) for number in numbers}
    return Review(story(match), verdicts, tuple(lost), tuple(number for number in numbers if verdicts[number].quality))


def _set_up(match: Match) -> list[int]:
    """The winner's move from which the win was forced to the end, if there is one."""
    number, found = deciding_move(match), []
    while is_won_on_the_board(match) and number >= match.plain_from:
        if winner_by_force(match.positions[number + 1]) != match.outcome.winner:
            break
        number, found = number - match.rules.players, [number]
    return found


def review(match: Match, watch: Watch) -> Review:
    first, verdicts = first_look(match, watch), {}
    chances, players = [_chances_after(match, match.setup)], match.rules.players
    for number in range(match.setup, len(match.steps)):
        if watch.cancelled():
            return first
        move = match.steps[number]
        verdict = verdict_on(match, number)
        was_winning = (
            number - players >= match.setup and winner_by_force(match.positions[number - players + 1]) == move.seat
        )
        verdicts[number] = (
            replace(verdict, quality=None) if verdict.line and not verdict.slip and was_winning else verdict
        )
        chances.append(_chances_after(match, number + 1))
        watch.report((number + 1 - match.setup) / (len(match.steps) - match.setup))
    moments = _moments(match, first, verdicts, chances)  # first, since a resignation is no swing of the last move's
    if match.outcome.result is not Result.UNFINISHED and not hides_its_result(match):
        chances[-1] = favouring(match.position, match.outcome.winner, 1)
    told = _missed_win_story(match, verdicts) or first.story
    return replace(first, story=told, verdicts=verdicts, chances=tuple(chances), moments=moments)


def _missed_win_story(match: Match, verdicts: dict[int, Verdict]) -> Remark:
    """Tells of the last win that was missed in a drawn game, a person's before a computer's."""
    missed = [number for number, verdict in verdicts.items() if verdict.slip is Slip.MISSED_WIN]
    if match.outcome.result is not Result.DRAW or not missed:
        return Remark()
    last = max(missed, key=lambda number: (not match.players[match.steps[number].seat].is_computer, number))
    words = "{step} missed a forced win {cell}."
    return say(words, step=step_name(match, last), cell=verdicts[last].other_line[0])


def _chances_after(match: Match, steps: int) -> Chances:
    """In a stage they depend on its goal and on the turns that are left, which its record does not hold."""
    return UNKNOWN if is_stage(match) else outlook(match.positions[steps]).chances


def _moments(match: Match, first: Review, verdicts: dict[int, Verdict], chances: list[Chances]) -> tuple[int, ...]:
    """After those of the `first` look: slips before praise, a person's before a computer's, and the largest swing."""

    def weight(number: int) -> tuple[bool, bool, float]:
        before, after = chances[number - match.setup : number - match.setup + 2]
        swing = max((abs(new - old) for old, new in zip(before, after, strict=True)), default=0)
        return bool(verdicts[number].slip), match.steps[number].seat in match.human_seats, swing

    graded = sorted((number for number, verdict in verdicts.items() if verdict.quality), key=weight, reverse=True)
    return tuple(dict.fromkeys([*first.moments, *graded]))[:MOMENTS]


def own_slips(match: Match, found: Review) -> dict[int, Slip]:
    """The people's, or everybody's if no person played."""
    seats = match.human_seats or range(match.rules.players)
    slips = {number: verdict.slip for number, verdict in found.verdicts.items() if match.steps[number].seat in seats}
    return {number: slip for number, slip in slips.items() if slip}
