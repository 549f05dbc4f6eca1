"""Points for a stage. The player always has the first seat."""

from dataclasses import dataclass

from game.coach.moments import Moment, closest, efforts, moments
from game.core.match import Match
from game.core.outcome import Result

SEAT = 0
WIN = 500
PER_STAGE = 100  # more for a win, with every stage climbed
SPARE_MOVE = 40  # for each move fewer than par
PAR_LINES = 3  # par is this many times the line's length
FORK = 150
BLOCK = 50
DRAW = 200
CLOSEST = 150


@dataclass(frozen=True)
class Award:
    label: str
    points: int


def points_for(moment: Moment) -> int:
    if moment.move.seat != SEAT:
        return 0
    return (FORK if moment.is_fork else 0) + (BLOCK if moment.blocked else 0)


def awards(match: Match, stage_number: int) -> list[Award]:
    """What the game has earned so far."""
    own = [moment for moment in moments(match) if moment.move.seat == SEAT]
    earned = []
    if match.outcome.winner == SEAT:
        spare = max(0, PAR_LINES * match.rules.line - len(own))
        earned += [Award("Win", WIN + PER_STAGE * stage_number), Award("Speed", SPARE_MOVE * spare)]
    elif match.outcome.result is Result.DRAW:
        earned += [Award("Draw", DRAW), Award("Came closest", CLOSEST if closest(efforts(match)) == SEAT else 0)]
    earned.append(Award("Forks", FORK * sum(moment.is_fork for moment in own)))
    earned.append(Award("Blocks", BLOCK * sum(bool(moment.blocked) for moment in own)))
    return [award for award in earned if award.points]
