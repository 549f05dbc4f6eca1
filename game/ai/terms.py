"""The evaluation taken apart, for the lab: its terms, and the same sum with the sliders' weights."""

from dataclasses import dataclass
from functools import partial

from game.ai.evaluation import CAUTION, INITIATIVE, PAIR_WORTH, WINDOW_WORTH, evaluate
from game.ai.minimax import Evaluation
from game.ai.values import FULL_WEIGHT
from game.core.lines import live_windows
from game.core.player import LARGEST_WEIGHT, Weights
from game.core.position import Position
from game.core.rules import LINE_LENGTHS, Line

# Where the sliders start. A student may have written any numbers, but a slider holds only whole ones.
BUILT_IN = Weights(
    tuple(min(LARGEST_WEIGHT, max(0, round(worth))) for worth in (*WINDOW_WORTH, *[0] * 6)[: LINE_LENGTHS[-1]])
)


@dataclass(frozen=True)
class Term:
    """One player's live windows that hold the same number of markers."""

    seat: int
    markers: int
    worth: int
    windows: tuple[Line, ...]

    @property
    def points(self) -> int:
        return self.worth * len(self.windows)


@dataclass(frozen=True)
class Breakdown:
    terms: list[Term]
    scores: list[int]  # by seat
    weights: list[float]  # by seat, in tenths

    @property
    def total(self) -> float:
        return round(sum(map(float.__mul__, self.weights, self.scores)) / FULL_WEIGHT, 6)


def breakdown(position: Position, me: int, weights: Weights = BUILT_IN) -> Breakdown:
    line, players = position.rules.line, position.rules.players
    live: dict[tuple[int, int], list[Line]] = {}
    for window, seat, gaps in live_windows(position):
        if seat is not None:
            live.setdefault((seat, line - len(gaps)), []).append(window)
    terms = [Term(seat, held, weights.worth[line - held], tuple(found)) for (seat, held), found in sorted(live.items())]
    scores = [round(PAIR_WORTH * pairs) for pairs in position.captured]
    for term in terms:
        scores[term.seat] += term.points
    return Breakdown(terms, scores, seat_weights(weights, players, me, position.turn))


def seat_weights(weights: Weights, players: int, me: int, turn: int) -> list[float]:
    """How much each seat's score counts for `me`, in tenths, with `turn` to move."""
    share = usual_share(players) if weights.share is None else weights.share
    return [
        float(FULL_WEIGHT if seat == me else -share) * (INITIATIVE if players == 2 and seat == turn else 1)
        for seat in range(players)
    ]


def usual_share(players: int) -> float:
    return FULL_WEIGHT * (CAUTION if players == 3 else 1)


def evaluation_with(weights: Weights) -> Evaluation:
    """Until a slider has moved, that is evaluation.py itself, whatever has been made of it."""
    return evaluate if weights == BUILT_IN else partial(_weighed, weights)


def _weighed(weights: Weights, position: Position, me: int) -> float:
    return breakdown(position, me, weights).total
