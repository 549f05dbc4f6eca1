"""The failed check that a student should look at first, as a board and in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.checks.answers import Attempt, GroupResult
from game.checks.causes import Cause, likely_cause
from game.checks.groups import Group
from game.core.lines import live_windows
from game.core.modes import cell_name, marker
from game.core.position import Position, owners_of
from game.core.rules import Cell, all_cells, flanks

ITS_MOVE = "?"
RIGHT_MOVE = "!"


@dataclass(frozen=True)
class Failure:
    group: Group
    attempt: Attempt
    cause: Cause | None

    @property
    def position(self) -> Position:
        return self.attempt.check.position

    @property
    def signs(self) -> dict[Cell, str]:
        """What to write on the board's empty cells."""
        signs = dict.fromkeys(self.attempt.check.right_moves, RIGHT_MOVE)
        if self.attempt.answer.move:
            signs[self.attempt.answer.move] = ITS_MOVE
        return signs

    @property
    def idle_markers(self) -> set[Cell]:
        """The markers that can be in no line or capture as the board stands. Drawn faintly, they show the others."""
        position = self.position
        if position.rules.players == 2:
            return set()
        in_lines = {cell for window in live_windows(position) for cell in window.cells}
        return set(all_cells(position.rules)) - in_lines - _in_captures(position)

    @property
    def sentences(self) -> list[str]:
        position = self.position
        answer = self.attempt.answer
        sentences = [f"{marker(position.rules, position.turn)} is to move. {self.group.lesson_for(position)}"]
        right = " or ".join(map(cell_name, self.attempt.check.right_moves))
        if answer.move:
            sentences.append(f"It played {cell_name(answer.move)} ({ITS_MOVE}). Right is {right} ({RIGHT_MOVE}).")
        else:
            sentences.append(f"Right is {right} ({RIGHT_MOVE}). It gave no move: {answer.error}")
        return sentences

    @property
    def advice(self) -> str:
        """What to do about the likely cause."""
        if self.cause is None:
            return ""
        advice = self.cause.advice.format(depth=self.group.depth)
        answer = self.attempt.answer
        if self.cause is not Cause.SHALLOW:
            return advice
        if answer.met_the_clock:
            return f"{advice} Its time ran out at depth {answer.depth}. Prune, or allow more with --check-seconds."
        if answer.depth:
            return f"{advice} It reached depth {answer.depth}."
        return f"{advice} It never calls position.play, so its depth is unknown."


def first_failure(results: Sequence[GroupResult]) -> Failure | None:
    """A group that counts on blocks comes last, since a correct search may fail it."""
    failed = [result for result in results if result.failures]
    if not failed:
        return None
    first = min(failed, key=lambda result: result.group.counts_on_blocks)
    return Failure(first.group, first.failures[0], likely_cause(results, first))


def other_errors(results: Sequence[GroupResult]) -> dict[str, str]:
    """Each error that the first failure does not show, with the first group in which it came."""
    errors: dict[str, str] = {}
    for result in results:
        error = next((attempt.answer.error for attempt in result.failures if attempt.answer.error), "")
        errors.setdefault(error, result.group.name)
    failure = first_failure(results)
    shown = ("", failure and failure.attempt.answer.error)
    return {error: group for error, group in errors.items() if error not in shown}


def _in_captures(position: Position) -> set[Cell]:
    """The cells of each pair that lies beside an empty cell and could be taken from there, and of its far end."""
    if not position.rules.captures:
        return set()
    owners = owners_of(position)
    found = set()
    for owner, ways in zip(owners, flanks(position.rules), strict=True):
        for first, second, far_end in ways:
            pair = owners[first], owners[second]
            if owner is None and None not in pair and owners[far_end] not in pair:
                found |= {first, second, far_end}
    return {divmod(index, position.rules.cols) for index in found}
