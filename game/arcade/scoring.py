"""Points for a stage. Each move that scores straight after another is worth one time more."""

from collections.abc import Iterator
from typing import NamedTuple

from game.arcade.powers import SEAT
from game.arcade.stages import ACT_STEPS, STEPS, Stage, is_cleared
from game.coach.moments import FREE_MOVE, TRIPLE_THREAT, moment_at
from game.core.match import Match
from game.core.position import PlayedMove

POINTS = {TRIPLE_THREAT: 300, FREE_MOVE: 300, "fork": 100, "block": 30, "threat": 30}
PAIR = 100  # times the square of the pairs that one step gains
WINNING_MOVE = 100
LONGEST_CHAIN = 5
PRIZE = 300  # for a stage of the first act. It grows with the acts, and doubles for a risk or a boss.
SPARE_TURN = 50
HEART = 3000  # for each that is left at the end, so that to fail a stage and play it again does not pay


class Award(NamedTuple):
    label: str
    points: int


class Scored(NamedTuple):
    number: int  # of the steps before it
    points: int  # before the chain multiplies them
    chain: int  # 0 for a move that has broken it
    pairs: int  # that it gained


def scored_moves(match: Match) -> Iterator[Scored]:
    """Scores each of the player's moves. A power scores if it gains a pair, and never breaks a chain."""
    chain = 0
    for number in range(match.setup, len(match.steps)):
        step = match.steps[number]
        before, after = match.positions[number : number + 2]
        pairs = after.captured[SEAT] - before.captured[SEAT]
        is_move = isinstance(step, PlayedMove)
        if step.seat != SEAT or not (is_move or pairs):
            continue
        points = PAIR * pairs**2
        if is_move:
            points += POINTS.get(moment_at(match, number).name, 0)
        if after.winner == SEAT:
            points += WINNING_MOVE
        chain = min(LONGEST_CHAIN, chain + 1) if points else 0
        yield Scored(number, points, chain, pairs)


def prize_for(stage: Stage, step: int) -> int:
    act = 1 + step // ACT_STEPS
    return 2 * PRIZE * act if stage.pays_more else PRIZE * act


def awards(stage: Stage, step: int, match: Match, hearts: int) -> list[Award]:
    """Returns what a game has earned so far."""
    scored = list(scored_moves(match))
    earned = [
        Award("Moves", sum(move.points for move in scored)),
        Award("Chains", sum(move.points * (move.chain - 1) for move in scored)),
    ]
    if is_cleared(match):
        earned.append(Award("Speed", SPARE_TURN * (stage.turns_left(match) or 0)))
        earned.append(Award("Stage cleared", prize_for(stage, step)))
        if step == STEPS - 1:
            earned.append(Award("Hearts left", HEART * hearts))
    return [award for award in earned if award.points > 0]
