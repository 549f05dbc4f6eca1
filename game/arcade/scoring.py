"""Points for a stage. The player always has the first seat."""

from collections import Counter
from dataclasses import dataclass

from game.coach.moments import FREE_MOVE, TRIPLE_THREAT, Moment, moments
from game.core.match import Match

SEAT = 0
WIN = 500
PER_STEP = 100  # more for a win, with every step climbed
SPARE_MOVE = 40  # for each move fewer than par
PAR_LINES = 3  # par is this many times the line's length, unless the stage has a limit
MOMENTS = {TRIPLE_THREAT: 500, FREE_MOVE: 400, "capture": 100, "fork": 50, "block": 30}


@dataclass(frozen=True)
class Award:
    label: str
    points: int


def points_for(moment: Moment) -> int:
    return MOMENTS.get(moment.name, 0) if moment.move.seat == SEAT else 0


def for_moves(match: Match) -> list[Award]:
    made = Counter(moment.name for moment in moments(match) if points_for(moment))
    return [
        Award(name.capitalize() + (f" x{made[name]}" if made[name] > 1 else ""), made[name] * points)
        for name, points in MOMENTS.items()
        if made[name]
    ]


def for_clearing(match: Match, step: int, limit: int, is_risky: bool) -> list[Award]:
    spare = (limit or PAR_LINES * match.rules.line) - sum(move.seat == SEAT for move in match.moves)
    prize = prize_at(step)
    earned = [
        Award("Stage cleared", prize),
        Award("Risk", prize if is_risky else 0),
        Award("Speed", SPARE_MOVE * spare),
    ]
    return [award for award in earned if award.points > 0]


def prize_at(step: int) -> int:
    return WIN + PER_STEP * step
