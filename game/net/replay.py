"""The moments that decided a room's game, as pictures that the page can show without knowing any rule."""

from collections.abc import Sequence
from itertools import pairwise

from game.activity.plain import win_remark
from game.coach.descriptions import step_name
from game.coach.remarks import Reader, Remark, say
from game.coach.review import Review
from game.core.lines import winning_lines
from game.core.match import Match
from game.core.modes import MARKERS
from game.core.position import PlayedMove, Position, move_between, owners_of
from game.net.protocol import DecidingMoment, ReplayStep, Taken


def board_rows(position: Position) -> list[str]:
    letters = MARKERS[position.rules.players]
    cols = position.rules.cols
    cells = "".join(["." if seat is None else letters[seat] for seat in owners_of(position)])
    return [cells[start : start + cols] for start in range(0, len(cells), cols)]


def lines_of(position: Position) -> list[list[list[int]]]:
    return [list(map(list, line)) for line in winning_lines(position)]


def pairs_taken_by(move: PlayedMove, index: int) -> list[Taken]:
    taken = []
    for pair in move.pairs:
        markers = [[*cell, seat] for cell, seat in zip(pair.cells, pair.seats, strict=True)]
        taken.append(Taken(index, markers, list(pair.flank)))
    return taken


def deciding_moments(match: Match, review: Review, readers: Sequence[Reader]) -> list[DecidingMoment]:
    return [_moment(match, review, index, readers) for index in sorted(review.moments)]


def _moment(match: Match, review: Review, index: int, readers: Sequence[Reader]) -> DecidingMoment:
    verdict = review.verdicts[index]
    before, after = match.positions[index : index + 2]
    better = list(verdict.better or ())
    first = _step(f"Move {match.move_number(index)}", before, after, readers)
    first.cells = list(map(list, verdict.remark.cells))
    first.slip = list(match.moves[index].cell) if verdict.slip else []
    first.better = better
    steps = [first]
    for line in verdict.variations(before, after):
        positions = line.positions
        start = _step(line.title, None, line.start, readers)
        moves = [_step(line.title, earlier, later, readers) for earlier, later in pairwise(positions)]
        if line.start is before:
            start.better = better
            moves[0].better = better
        else:
            start.slip = first.slip
        steps += [start, *moves]
    title = say("{step}: {label}", step=step_name(match, index), label=review.label(index))
    return DecidingMoment(index, _worded(title, readers), _worded(verdict.remark, readers), steps)


def _step(title: str, before: Position | None, after: Position, readers: Sequence[Reader]) -> ReplayStep:
    """A step with no position `before` it shows where a line starts."""
    step = ReplayStep(title, board_rows(after), move=[], pairs=list(after.captured), winner=after.winner)
    if before:
        move = move_between(before, after)
        step.move = [*move.cell, move.seat]
        step.taken = pairs_taken_by(move, len(before.moves))
    if after.winner is not None:
        step.lines = lines_of(after)
        step.headlines = _worded(win_remark(after.winner), readers)
    return step


def _worded(remark: Remark, readers: Sequence[Reader]) -> list[str]:
    return [reader.words(remark) for reader in readers]
