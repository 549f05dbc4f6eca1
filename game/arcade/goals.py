"""The goals of stages. Each is a few words, and one number that must reach another."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from game.arcade.effects import own_markers, touching
from game.arcade.strikes import parries
from game.arcade.turns import BOSS_SEAT, SEAT, pairs_gained
from game.core.lines import longest_run_through
from game.core.match import Match
from game.core.position import owners_of
from game.core.rules import Cell


@dataclass(frozen=True)
class Goal(ABC):
    NAME: ClassVar[str]  # Runs store it, and it names the goal's picture.
    WORDS: ClassVar[str]  # with a gap for `needed`
    NOTE: ClassVar[str]  # on what counts

    needed: int
    flags: tuple[Cell, ...] = ()  # the cells that count, if only some do

    @property
    def words(self) -> str:
        return self.WORDS.format(self.needed)

    @property
    def picture(self) -> str:
        return f"goals/{self.NAME}"

    @abstractmethod
    def progress(self, match: Match) -> int: ...


class Harvest(Goal):
    NAME = "harvest"
    WORDS = "Capture {} pairs"
    NOTE = "Every two markers in a capture are a pair, by a move or by a power."

    def progress(self, match: Match) -> int:
        return match.position.captured[SEAT]


class Lead(Goal):
    NAME = "contest"
    WORDS = "Lead by {} pairs"
    NOTE = "Your lead is over the opponent with the most pairs."

    def progress(self, match: Match) -> int:
        mine, *others = match.position.captured
        return mine - max(others)


class Line(Goal):
    NAME = "line"
    WORDS = "Get {} in a row"
    NOTE = "Across, down or diagonally. Captures and powers clear the way."

    def progress(self, match: Match) -> int:
        position = match.position
        return max((longest_run_through(position, cell) for cell in own_markers(position)), default=0)


class Flags(Goal):
    NAME = "flags"
    WORDS = "Stand on {} flags"
    NOTE = "Get an opponent's marker off a flag, and put yours there."

    def progress(self, match: Match) -> int:
        return sum(match.position[cell] == SEAT for cell in self.flags)


class Hunt(Goal):
    NAME = "hunt"
    WORDS = "Take {} from Toro"
    NOTE = "Each of Toro's markers counts, whether you capture it, remove it or turn it."

    def progress(self, match: Match) -> int:
        held = [owners_of(position).count(BOSS_SEAT) for position in match.positions]
        return sum(held[number] - held[number + 1] for number, step in enumerate(match.steps) if step.seat == SEAT)


class CapturingTurns(Goal):
    NAME = "captures"
    WORDS = "{} capturing turns"
    NOTE = "A turn counts once, however much it captures."

    def progress(self, match: Match) -> int:
        own_steps = (number for number, step in enumerate(match.steps) if step.seat == SEAT)
        return len({match.moves_by(SEAT, within=number) for number in own_steps if pairs_gained(match, number) > 0})


class Bridge(Goal):
    """Its progress is the most rows that one group of touching markers spans, and all of them are needed."""

    NAME = "bridge"
    WORDS = "Link top to bottom"
    NOTE = "Markers that touch are linked, even at a corner."

    def progress(self, match: Match) -> int:
        left = own_markers(match.position)
        most_rows = 0
        while left:
            group = {left.pop()}
            while joining := {cell for cell in left if touching(cell, group)}:
                group |= joining
                left -= joining
            most_rows = max(most_rows, len({row for row, _ in group}))
        return most_rows


class Parries(Goal):
    NAME = "parries"
    WORDS = "Stop {} strikes"
    NOTE = "A strike that you stop is counted once its countdown ends."

    def progress(self, match: Match) -> int:
        return parries(match)
