"""Play with friends: the names and house rules as they were left, and the seats that this user holds in rooms."""

from dataclasses import dataclass, field
from typing import ClassVar

from game.core.player import checked_name
from game.core.series import FRIENDS_HOUSE_RULES, HouseRules

UNNAMED = ("Player 1", "Player 2", "Player 3")
SEATS_KEPT = 20  # the newest, so that the file does not grow without end


def _usable(name: str, otherwise: str) -> str:
    """Earlier releases stored names that a room refuses, such as an invisible one."""
    try:
        return checked_name(name)
    except ValueError:
        return otherwise


@dataclass
class Hosted:
    port: int
    room: str
    secret: str
    address: str = ""  # the one that its invitation names


@dataclass
class Friends:
    FILE: ClassVar = "friends.json"
    VERSION: ClassVar = 2  # a hosted room has its address

    names: list[str] = field(default_factory=lambda: list(UNNAMED))  # the user's first; an empty one is a computer
    house: HouseRules = FRIENDS_HOUSE_RULES
    hosted: Hosted | None = None  # until that room is closed
    secrets: dict[str, str] = field(default_factory=dict)  # by the room's link

    def __post_init__(self) -> None:
        self.names = [name and _usable(name, unnamed) for name, unnamed in zip(self.names, UNNAMED, strict=True)]
        if not self.names[0] or (self.hosted and self.hosted.port not in range(65536)):
            raise ValueError("a name or a port is out of range")

    def note_seat(self, link: str, secret: str) -> None:
        self.secrets = dict([*self.secrets.items(), (link, secret)][-SEATS_KEPT:])
