"""A game looked at again: the wins and blocks that were missed, and the move that lost."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

from game.ai import Tactic, Watch, Win, forced_win, ranked_moves, tactics
from game.coach.puzzles import LONGEST_PUZZLE, Puzzle
from game.coach.remarks import Remark, say
from game.coach.wins import quickest_win
from game.coach.wording import counted
from game.core.lines import pairs_left_open, winning_cells
from game.core.match import Match
from game.core.position import Position, turn_order
from game.core.rules import Cell

LONGEST_WIN = 5  # moves
NODES_PER_QUESTION = 2000
MOST_QUIET_MOVES = 2  # in a duel, in a win that was missed
ALTERNATIVES = 12


class Slip(Enum):
    MISSED_WIN = "missed win"
    MISSED_BLOCK = "missed block"
    GIFT = "gave a free move"
    ALLOWED = "allowed a win"
    LEFT_PAIR = "left a pair"


@dataclass(frozen=True)
class TurningPoint:
    number: int  # of the moves made before it
    seat: int
    slip: Slip
    win: Win | None  # that was missed or allowed
    better: Cell
    remark: Remark
    lost: bool = False  # whether it is the move that lost the game

    @property
    def label(self) -> str:
        return "the move that lost" if self.lost else self.slip.value


@dataclass(frozen=True)
class Review:
    turning_points: list[TurningPoint]
    summary: str


def review(match: Match, watch: Watch) -> Review:
    """Of the people's moves, or of everybody's if no person played."""
    seats, moves = match.human_seats or list(range(match.rules.players)), match.position.moves
    numbers = [number for number in range(match.setup, len(moves)) if match.moves[number].seat in seats]
    points = []
    for done, number in enumerate(numbers, 1):
        if watch.cancelled():
            break
        if point := _turning_point(match, number):
            points.append(point)
        watch.report(done / len(numbers))
    points = _with_the_loss_marked(match, points)
    return Review(points, _summary(match, points))


def missed_puzzles(match: Match, found: Review) -> list[Puzzle]:
    """The wins that the game's only person missed. One that was missed again and again counts once."""
    missed = [
        point for point in found.turning_points if point.slip is Slip.MISSED_WIN and match.human_seats == [point.seat]
    ]
    fitting = {
        point.better: Puzzle.at(match.positions[point.number], point.win.moves, point.win.tactic)
        for point in reversed(missed)
        if point.win and point.win.moves <= LONGEST_PUZZLE and not match.is_arranged
    }
    return list(fitting.values())


def _turning_point(match: Match, number: int) -> TurningPoint | None:
    before, after = match.positions[number : number + 2]
    cell, (me, *rivals) = after.moves[-1], turn_order(before)
    if after.winner is not None:
        return None

    def point(slip: Slip, win: Win, what: str, better: Cell) -> TurningPoint:
        words = "{me} " + what + ". It was better to play {better}."
        return TurningPoint(
            number, me, slip, win, better, say(words, me=me, rival=win.seat, win=win.words, better=better)
        )

    def danger(position: Position) -> Win | None:
        return quickest_win(position, rivals, LONGEST_WIN, NODES_PER_QUESTION)

    deepest = partial(forced_win, quiet_moves=MOST_QUIET_MOVES)
    find = forced_win if match.outcome.winner == me else deepest  # a winner is not troubled with a subtler way
    own = find(before, me, LONGEST_WIN, NODES_PER_QUESTION)
    if (
        own
        and own.key
        and own.key != cell
        and (own.moves == 1 or not deepest(after, me, LONGEST_WIN, NODES_PER_QUESTION))
    ):
        return point(Slip.MISSED_WIN, own, "missed {win}", own.key)

    allowed = danger(after)
    if allowed is None:
        return _pair_left(match, number)
    for better in ranked_moves(before)[:ALTERNATIVES]:
        remaining = danger(before.play(better))
        if better in winning_cells(before, allowed.seat) and (remaining is None or remaining.moves > allowed.moves):
            return point(Slip.MISSED_BLOCK, allowed, "did not block {rival}", better)
        if remaining is None and allowed.tactic is Tactic.FREE_MOVE and cell in tactics(before).gifts:
            return point(Slip.GIFT, allowed, "made a single threat, which gave {rival} a free move", better)
        if remaining is None:
            return point(Slip.ALLOWED, allowed, "allowed {rival} {win}", better)
    return None  # it was lost already


def _pair_left(match: Match, number: int) -> TurningPoint | None:
    """A marker that completed a pair beside an enemy, and that was captured before its player's next turn."""
    before, move = match.positions[number], match.moves[number]
    replies = match.moves[number + 1 : number + match.rules.players]
    captor = next((reply.seat for reply in replies for pair in reply.pairs if move.cell in pair.cells), None)
    if captor is None or move.pairs or not pairs_left_open(before, move.cell):
        return None
    better = ranked_moves(before)[0]
    if pairs_left_open(before, better):
        return None
    words = "{me} completed a pair beside {rival}, who captured it. It was better to play {better}."
    return TurningPoint(
        number, move.seat, Slip.LEFT_PAIR, None, better, say(words, me=move.seat, rival=captor, better=better)
    )


def _with_the_loss_marked(match: Match, points: list[TurningPoint]) -> list[TurningPoint]:
    """The first slip that the winner then carried through."""
    winner, last = match.outcome.winner, len(match.position.moves) - 1
    for point in points:
        win = point.win
        is_carried_through = win and win.seat == winner and last - point.number <= win.moves * match.rules.players
        if point.slip is not Slip.MISSED_WIN and is_carried_through:
            return [replace(other, lost=True) if other is point else other for other in points]
    return points


def _summary(match: Match, points: list[TurningPoint]) -> str:
    slips = Counter(point.slip for point in points)
    wins, blocks, risks = slips[Slip.MISSED_WIN], slips[Slip.MISSED_BLOCK], slips[Slip.GIFT] + slips[Slip.ALLOWED]
    found = [
        (wins, "missed win"),
        (blocks, "missed block"),
        (risks, "risky move"),
        (slips[Slip.LEFT_PAIR], "open pair"),
    ]
    faults = ", ".join(counted(count, noun) for count, noun in found if count) or "no slip"
    if len(match.human_seats) != 1:
        return f"The review found {faults}."
    (me,) = match.human_seats
    words = f"The review found {faults}."
    if match.outcome.winner not in (None, me) and not any(point.lost for point in points):
        words += " No move of yours that it can see lost the game."
    return words
