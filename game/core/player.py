"""Who a player is: one value that the cards, the tally, the saved game and the list of games all show."""

import re
import unicodedata
from dataclasses import dataclass

from game.core.rank import RANKS
from game.core.rules import LINE_LENGTHS
from game.system.plain import plain

HUMAN = "human"
STRANGER = ""  # the kind of somebody of whom a file gives only the name, or not even that
BOT = "bot"  # a student's file
TUNED = "tuned"  # the lab's search, with the lab's weights
LONGEST_NAME = 16
# To Unicode these are letters or symbols, but they show nothing.
BLANK_LETTERS = "[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]"
LARGEST_WEIGHT = 1_000_000


@dataclass(frozen=True)
class Weights:
    """The numbers that the lab's sliders set, instead of the evaluation's own."""

    worth: tuple[int, ...]  # of a live window, by the markers that it lacks
    share: int | None = None  # what an opponent's score counts, in tenths, if not the usual

    def __post_init__(self) -> None:
        numbers = (*self.worth, self.share or 0)
        if len(self.worth) != LINE_LENGTHS[-1] or not all(0 <= number <= LARGEST_WEIGHT for number in numbers):
            raise ValueError("a weight is out of range")


@dataclass(frozen=True)
class Player:
    name: str
    kind: str = HUMAN  # or STRANGER, BOT, TUNED, or a computer in players/roster.py
    rank: int | None = None  # for a kind that has ranks. Without one, it follows the person's results.
    face: str = ""
    file: str = ""  # a bot's, as an absolute path
    weights: Weights | None = None  # a tuned player's
    forfeit: str = ""  # why a bot has lost this game

    def __post_init__(self) -> None:
        has_what_its_kind_needs = bool(self.file) == (self.kind == BOT) and bool(self.weights) == (self.kind == TUNED)
        if not has_what_its_kind_needs or self.rank not in (None, *RANKS):
            raise ValueError("no such player")

    @property
    def is_computer(self) -> bool:
        return self.kind not in (HUMAN, STRANGER)

    @property
    def label(self) -> str:
        """The word by which the player is typed and recorded: "human", "hard", "tricky:7", or else the name."""
        if self.kind in (STRANGER, BOT, TUNED):
            return f"{self.name} (forfeited)" if self.forfeit else self.name
        if self.kind == HUMAN and not re.fullmatch(r"You|Player \d|", self.name):
            return self.name
        return f"{self.kind}:{self.rank}" if self.rank else self.kind


YOU = Player("You")


def checked_name(text: str) -> str:
    """Returns a person's name, on one line and of a length that fits a card."""
    visible = re.sub(BLANK_LETTERS, " ", text[: 10 * LONGEST_NAME])
    name = plain(visible)[:LONGEST_NAME].strip()
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise ValueError("A name needs at least one letter.")
    if name.casefold() == YOU.name.casefold():
        raise ValueError('The game calls each reader "You", so that name would mislead. Choose another.')
    return name
