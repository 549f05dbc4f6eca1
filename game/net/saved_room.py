"""What is stored of a room."""

import hashlib
from dataclasses import dataclass, field
from typing import ClassVar

from game.core.rules import Rules
from game.core.series import HouseRules
from game.net.protocol import Finished
from game.players.roster import difficulties
from game.storage.games import SavedGame

SECRET_BYTES = 16
FIRST_MEMBER = 1


def key_of(secret: str) -> str:
    """All that is kept of a secret."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass
class Member:
    id: int
    key: str
    name: str = ""
    place: int | None = None
    awaits_seat: bool = False  # they lost theirs when the rules changed to fewer seats


@dataclass
class SavedRoom:
    VERSION: ClassVar = 3  # 2 adds captures, and a host other than the first member; 3 adds the maker

    id: str
    rules: Rules
    house: HouseRules
    computers: list[str | None]  # by place
    members: list[Member] = field(default_factory=list)
    members_ever: int = 0
    at: int = 0  # counts the changes of the game
    touched: float = 0.0  # seconds since 1970
    game: SavedGame | None = None
    finished: list[Finished] = field(default_factory=list)
    host: int = FIRST_MEMBER
    maker: int = FIRST_MEMBER  # who is the host again on returning

    def __post_init__(self) -> None:
        places, game = range(self.rules.players), self.game
        are_known = len(self.computers) == len(places) and set(self.computers) <= {None, *difficulties()}
        if not are_known or any(member.place not in (None, *places) for member in self.members):
            raise ValueError("the seats do not fit the game")
        if game and (game.series is None or game.match.rules != self.rules):
            raise ValueError("the game does not fit the room")
        if not 0 <= self.touched < 10**10:
            raise ValueError("the time is out of range")
