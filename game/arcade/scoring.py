"""Points for a stage."""

from collections.abc import Iterator
from typing import NamedTuple

from game.arcade.stages import ACT_STEPS, STEPS, Stage, is_cleared
from game.arcade.strikes import parries
from game.arcade.turns import SEAT, chain_after, pairs_gained
from game.core.match import Match

PAIR = 100  # times the square of the pairs that one move or power captures
LONGEST_CHAIN = 5  # A capture counts once for each turn in a row that has had one.
STRIKE_STOPPED = 200
SPARE_TURN = 100
PRIZE = 300  # for a stage of the first act. It grows with the acts, and doubles for a boss.
HEART = 3000  # for each that is left at the end, so that to fail a stage and play it again does not pay


class Award(NamedTuple):
    label: str
    points: int


class Capture(NamedTuple):
    number: int  # of the steps before it
    pairs: int
    chain: int

    @property
    def plain_points(self) -> int:
        return PAIR * self.pairs**2

    @property
    def points(self) -> int:
        return self.plain_points * min(LONGEST_CHAIN, self.chain)


def captures(match: Match) -> Iterator[Capture]:
    """Yields the player's captures, by a move or by a power."""
    for number, step in enumerate(match.steps):
        pairs = pairs_gained(match, number)
        if step.seat == SEAT and pairs > 0:
            yield Capture(number, pairs, chain_after(match, number + 1))


def prize_for(stage: Stage, step: int) -> int:
    act = 1 + step // ACT_STEPS
    return 2 * PRIZE * act if stage.boss else PRIZE * act


def awards(stage: Stage, step: int, match: Match, hearts: int) -> list[Award]:
    """Returns what a game has earned so far."""
    made = list(captures(match))
    earned = [
        Award("Captures", sum(capture.plain_points for capture in made)),
        Award("Chains", sum(capture.points - capture.plain_points for capture in made)),
        Award("Strikes stopped", STRIKE_STOPPED * parries(match)),
    ]
    if is_cleared(match):
        earned.append(Award("Turns to spare", SPARE_TURN * (stage.turns_left(match) or 0)))
        earned.append(Award("Cleared", prize_for(stage, step)))
        if step == STEPS - 1:
            earned.append(Award("Hearts left", HEART * hearts))
    return [award for award in earned if award.points > 0]
