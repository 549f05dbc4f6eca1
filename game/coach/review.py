"""A finished game looked at again: how everybody stood, and where it turned."""

from dataclasses import dataclass

from game.ai.budget import Budget, Watch
from game.ai.evaluation import scores
from game.ai.search.deepening import Search
from game.ai.search.proof import FOURS, Prover
from game.modes import cell_name, marker
from game.rules import Cell, Position, lines_completed_by, turn_order

LONGEST_WIN = 5  # moves
NODES_PER_QUESTION = 2000
ALTERNATIVES = 12


@dataclass(frozen=True)
class TurningPoint:
    number: int  # of the moves made before it
    seat: int
    label: str
    sentence: str
    better: Cell


@dataclass(frozen=True)
class Review:
    shares: list[list[float]]  # after each move from the set-up on: every seat's share of all the scores
    turning_points: list[TurningPoint]


def review(final: Position, setup: int, watch: Watch, start: Position | None = None) -> Review:
    position, shares, turning_points = start or Position(final.rules), [], []
    for number, cell in enumerate(final.moves):
        if watch.cancelled():
            break
        if number >= setup:
            shares.append(_shares(position))
            if point := _turning_point(position, cell):
                turning_points.append(point)
            watch.report((number + 1 - setup) / (len(final.moves) - setup))
        position = position.play(cell)
    return Review([*shares, _shares(position)], turning_points)


def _search(position: Position) -> Search:
    return Search(position, Budget(nodes=3 * NODES_PER_QUESTION + 1))


def _shares(position: Position) -> list[float]:
    seats = range(position.rules.players)
    if position.winner is not None:
        return [float(seat == position.winner) for seat in seats]
    by_seat = scores(position)
    return [score / sum(by_seat) if any(by_seat) else 1 / len(seats) for score in by_seat]


def _forced_win(position: Position, seats: list[int]) -> tuple[int, int] | None:
    """The moves and the seat of the fastest proven win among `seats`."""
    if position.is_over:
        return None
    search = _search(position)
    wins = ((Prover(search, FOURS, seat).fastest_win(LONGEST_WIN, NODES_PER_QUESTION), seat) for seat in seats)
    return min(((moves, seat) for moves, seat in wins if moves), default=None)


def _turning_point(before: Position, cell: Cell) -> TurningPoint | None:
    after, (me, *rivals) = before.play(cell), turn_order(before)
    if after.winner is not None:
        return None

    def point(label: str, what: str, better: Cell) -> TurningPoint:
        sentence = f"{marker(before.rules, me)} {what}. {cell_name(better)} was better."
        return TurningPoint(len(before.moves), me, label, sentence, better)

    search = _search(before)
    prover = Prover(search, FOURS)
    moves = prover.fastest_win(LONGEST_WIN, NODES_PER_QUESTION)
    if moves and (key := prover.key_move()) and key != cell and (moves == 1 or not _forced_win(after, [me])):
        return point("missed win", "missed a win" if moves == 1 else f"passed up a forced win in {moves}", key)

    danger = _forced_win(after, rivals)
    if danger is None:
        return None
    moves, rival = danger
    name = marker(before.rules, rival)
    for better in map(search.cell_at, search.root_moves()[:ALTERNATIVES]):
        remaining = _forced_win(before.play(better), rivals)
        if lines_completed_by(before, better, rival) and (remaining is None or remaining[0] > moves):
            return point("missed block", f"did not block {name}", better)
        if remaining is None:
            return point("allowed a win", f"allowed {name} a forced win in {moves}", better)
    return None  # it was lost already
