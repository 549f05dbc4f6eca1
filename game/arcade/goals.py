"""The goals of stages. Each is a few words, and one number that must reach another."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from game.arcade.effects import own_markers, touching
from game.arcade.strikes import parries
from game.arcade.turns import BOSS_SEAT, SEAT, chain_after
from game.core.lines import longest_line
from game.core.match import Match
from game.core.position import owners_of
from game.core.rules import Cell


@dataclass(frozen=True)
class Goal(ABC):
    NAME: ClassVar[str]  # Runs store it, and it names the goal's picture.
    WORDS: ClassVar[str]  # with a gap for `needed`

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

    def progress(self, match: Match) -> int:
        return match.position.captured[SEAT]


class Lead(Goal):
    NAME = "contest"
    WORDS = "Lead by {} pairs"

    def progress(self, match: Match) -> int:
        mine, *others = match.position.captured
        return mine - max(others)


class Line(Goal):
    NAME = "line"
    WORDS = "Get {} in a row"

    def progress(self, match: Match) -> int:
        return longest_line(match.position, SEAT)


class Flags(Goal):
    NAME = "flags"
    WORDS = "Stand on {} flags"

    def progress(self, match: Match) -> int:
        return sum(match.position[cell] == SEAT for cell in self.flags)


class Hunt(Goal):
    """A marker counts however the player takes it: by capturing it, removing it or turning it."""

    NAME = "hunt"
    WORDS = "Take {} of Toro's markers"

    def progress(self, match: Match) -> int:
        held = [owners_of(position).count(BOSS_SEAT) for position in match.positions]
        return sum(held[number] - held[number + 1] for number, step in enumerate(match.steps) if step.seat == SEAT)


class Streak(Goal):
    NAME = "streak"
    WORDS = "Capture on {} turns running"

    def progress(self, match: Match) -> int:
        return chain_after(match, len(match.steps))


class Bridge(Goal):
    """Its progress is the most rows that one group of touching markers spans, and all of them are needed."""

    NAME = "bridge"
    WORDS = "Link top to bottom"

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

    def progress(self, match: Match) -> int:
        return parries(match)
