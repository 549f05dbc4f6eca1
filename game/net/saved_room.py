"""What is stored of a room."""

import hashlib
from dataclasses import dataclass, field
from typing import ClassVar

from game.core.player import Player
from game.core.rules import Rules
from game.core.series import HouseRules
from game.net import migration
from game.net.protocol import Claim, Finished
from game.players.lineup import check_known
from game.players.roster import difficulties
from game.storage.games import SavedGame

SECRET_BYTES = 16
FIRST_MEMBER = 1
LATEST_TIME = 10**10  # seconds since 1970


def key_of(secret: str) -> str:
    """Returns the hash that is kept in place of a secret."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass
class Member:
    id: int
    key: str
    name: str = ""
    awaits_seat: bool = False  # They lost theirs when the rules changed to fewer seats.
    claim: Claim | None = None  # until the host answers it, or that seat changes hands


@dataclass
class Occupant:
    """Whoever has a place: a member or a computer. With both, the computer stands in for the member."""

    member: int | None = None
    computer: Player | None = None
    wins: int = 0

    def __post_init__(self) -> None:
        if self.computer:
            check_known(self.computer)
            if self.computer.kind not in difficulties():  # A file must not be able to name a bot to run.
                raise ValueError("a room has no such computer")

    @property
    def is_open(self) -> bool:
        return self.member is None and self.computer is None


@dataclass
class FormerPlayer:
    """Somebody who has left the match with wins, and gets them back on returning."""

    player: Player
    wins: int


@dataclass
class SavedSeating:
    occupants: list[Occupant]  # by place
    former: list[FormerPlayer] = field(default_factory=list)
    draws: int = 0
    rematches: int = 0


@dataclass
class SavedRoom:
    VERSION: ClassVar = 4
    migrated: ClassVar = staticmethod(migration.migrated)

    id: str
    rules: Rules
    house: HouseRules
    seating: SavedSeating
    members: list[Member] = field(default_factory=list)
    members_ever: int = 0
    at: int = 0  # counts the changes of the game
    touched: float = 0.0  # seconds since 1970
    game: SavedGame | None = None
    finished: list[Finished] = field(default_factory=list)
    host: int = FIRST_MEMBER
    maker: int = FIRST_MEMBER  # who is the host again on returning
    has_host_left: bool = False  # They pressed Leave, and nobody was there to take over.

    def __post_init__(self) -> None:
        places = range(self.rules.players)
        seated = {occupant.member for occupant in self.seating.occupants} - {None}
        if len(self.seating.occupants) != len(places) or not seated <= {member.id for member in self.members}:
            raise ValueError("the seats do not fit the game")
        if any(member.claim and member.claim.place not in places for member in self.members):
            raise ValueError("somebody asks for a seat that is not there")
        if self.game and self.game.match.rules != self.rules:
            raise ValueError("the game does not fit the room")
        if self.game and self.game.match.is_over and not self._has_result():
            raise ValueError("the game is over, but is not among the finished ones")
        if not 0 <= self.touched < LATEST_TIME:
            raise ValueError("the time is out of range")

    def _has_result(self) -> bool:
        return bool(self.finished) and len(self.finished[-1].members) == self.rules.players

    @classmethod
    def empty(cls, room_id: str, rules: Rules, house: HouseRules, touched: float = 0.0) -> "SavedRoom":
        seating = SavedSeating([Occupant() for _ in range(rules.players)])
        return cls(room_id, rules, house, seating, touched=touched)
