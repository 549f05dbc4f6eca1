"""The messages, as docs/protocol.md describes them. Whatever arrives is checked here, at either end."""

import json
import logging
from dataclasses import dataclass, field
from typing import Any

import dacite

from game.core.rules import Rules, rule_fields
from game.core.series import HouseRules

VERSION = 2
REACTIONS = ("Nice!", "Oops!", "Hmm?", "Good game")
REFUSED = 4000  # the close code that says not to try again
RUSHED = "The server is busy, so its computers think less than usual."
OTHER_VERSION = "This device and the room have different versions of the game. Reload the page, or update the game."

# The library would report every dropped phone, and could quote a secret.
SILENT_LOGGER = logging.Logger("websockets", logging.CRITICAL)


class Refused(Exception):
    """Why a message changed nothing, in words for the person who sent it."""


# What a client sends. A `place` is a seat of the first game, and stays with its player as the seats rotate.
# `at` repeats the counter of the latest state, so that a late or repeated message can be refused.


@dataclass
class Create:
    version: int
    name: str
    mode: str
    against: str | None = None  # a level: start at once, alone


@dataclass
class Hello:
    version: int
    room: str
    secret: str | None = None


@dataclass
class Join:
    name: str
    place: int | None = None


@dataclass
class Move:
    at: int
    row: int
    col: int


@dataclass
class Ask:
    at: int
    what: str  # "hint", "undo" or "rematch"


@dataclass
class React:
    reaction: str


@dataclass
class Ping:
    """Asks for a pong, since a browser cannot use the socket's own ping."""


@dataclass
class Claim:
    place: int
    name: str = ""  # by which the host is to know the asker
    is_new: bool = False  # The asker is somebody else, and not the seat's own player on another device.


@dataclass
class Resume:
    """Takes the sender's seat back from a computer that stands in."""


@dataclass
class Leave:
    """The sender is going on purpose, so nobody need wait for them as the host."""


@dataclass
class Answer:
    member: int  # who has claimed a seat
    agrees: bool


@dataclass
class Configure:
    rules: Rules
    house: HouseRules


@dataclass
class Computer:
    place: int
    level: str | None


@dataclass
class Remove:
    member: int


@dataclass
class Command:
    what: str  # "start", "again", "restart", "lobby" or "close"


# What the server sends.


@dataclass
class Finished:
    id: str
    played: str  # ISO 8601
    record: str
    members: list[int | None]  # by seat
    rotation: int = 0  # the seat of the player whose place is 0


@dataclass
class Welcome:
    version: int
    room: str
    secret: str
    you: int
    link: str
    code: list[str]  # the link as a QR code, a row of 0 and 1 each
    finished: list[Finished]  # the latest games that this member played
    notice: str = ""  # why the secret that was given no longer counts


@dataclass
class Seat:
    marker: str
    place: int
    name: str = ""
    member: int | None = None
    computer: str | None = None  # its level, also while it stands in for the member
    face: str = ""
    is_away: bool = False
    is_ready: bool = False  # for a rematch
    wins: int = 0
    person: str = ""  # the member's own name, whoever plays for them
    may_stand_in: bool = False  # The member is away or idle, so the host may let a computer play.
    has_played: bool = True  # False for somebody who took the seat after the game on the board had ended
    shape: str = ""  # of the marker: "a" is a triangle, "b" a square and "c" a circle; in a duel, "x" or "o"


@dataclass
class Participant:
    """A player of one game. Once that is over, somebody else may have the seat."""

    name: str
    computer: str | None
    face: str


@dataclass
class Person:
    member: int
    name: str


@dataclass
class Claimant:
    member: int
    place: int
    name: str = ""
    code: str = ""  # that the asker sees too, so that the host can tell two askers apart
    is_new: bool = False
    question: str = ""  # for the host


@dataclass
class Wait:
    what: str  # "host" or "rematch"
    words: str  # which the time that is left completes
    seconds_left: float


@dataclass
class Taken:
    """A captured pair."""

    move: int  # its index in the game's moves
    markers: list[list[int]]  # row, column and seat
    flank: list[int]  # the captor's marker beyond them


@dataclass
class Capturing:
    pairs: list[int]  # by seat
    taken: list[Taken]  # in the last round
    offers: list[list[int]]  # row, column, seat, and 1 if that capture wins; only where help is allowed
    risky: list[list[int]]  # the cells on which the mover would leave a pair; only against a learner's computers
    opening: list[list[int]] = field(default_factory=list)  # those of them on which that pair would be the last


@dataclass
class ReplayStep:
    title: str
    board: list[str]
    move: list[int]  # the last on that board, as row, column and seat; or empty
    cells: list[list[int]] = field(default_factory=list)  # to mark
    slip: list[int] = field(default_factory=list)  # the cell of the bad move, or empty
    better: list[int] = field(default_factory=list)  # the cell of the better one, or empty
    pairs: list[int] = field(default_factory=list)  # by seat
    taken: list[Taken] = field(default_factory=list)  # by the `move`
    # The rest is empty unless that board is won.
    winner: int | None = None
    lines: list[list[list[int]]] = field(default_factory=list)
    headlines: list[str] = field(default_factory=list)  # for each seat and last for a watcher


@dataclass
class DecidingMoment:
    number: int  # its index in the game's moves
    titles: list[str]  # like the `words`, for each seat and last for a watcher
    words: list[str]
    steps: list[ReplayStep]  # the move itself, and then the lines that show what is said of it


@dataclass
class CellNote:
    row: int
    col: int
    word: str


@dataclass
class GuideTip:
    wins: int  # that a person has, for whom it is meant
    words: str
    cell: list[int]  # to play, as row and column; or empty
    notes: list[CellNote]
    is_warning: bool
    is_help: bool  # A win is then not the person's own.


@dataclass
class Game:
    moves: list[list[int]]  # row, column and seat
    turn: int | None  # None once it is over
    seconds_left: float | None
    kind: str  # of the last move: "threat", "fork", "block", "capture" or nothing
    may_undo: int | None  # a seat
    draws: int
    id: int  # differs from one game to the next
    board: list[str]  # a row of markers' letters and dots for each of its rows
    threats: list[list[int]]  # the winning cells that the last move made
    tactic: str  # by which the last move wins a game of three
    capturing: Capturing | None  # None under any other rule
    warnings: list[str] = field(default_factory=list)  # of who can win, for each seat and last for a watcher
    dangers: list[list[int]] = field(default_factory=list)  # winning cells with their seats; only where help is allowed
    account: str = ""  # of the last round, for the person to move
    tips: list[GuideTip] = field(default_factory=list)  # for a newcomer who plays alone
    is_rushed: bool = False  # the server is so busy that its computers get less than half of their time
    players: list[Participant] = field(default_factory=list)  # by seat
    headlines: list[str] = field(default_factory=list)  # whose turn it is, or the result; for the same readers
    statuses: list[list[str]] = field(default_factory=list)  # for the same readers, the words under each seat's name
    # The rest is empty until the game is over.
    winner: int | None = None
    lines: list[list[list[int]]] = field(default_factory=list)
    stories: list[str] = field(default_factory=list)  # how it ended, worded for each seat and last for a watcher
    story_cells: list[list[int]] = field(default_factory=list)  # to mark while a story is shown
    champion: int | None = None  # the seat that has won the match
    news: str = ""  # of the match
    match_headlines: list[str] = field(default_factory=list)  # that news, for each seat and last for a watcher
    onward: str = ""  # what to call the rematch
    finished: Finished | None = None
    moments: list[DecidingMoment] = field(default_factory=list)  # they come a little after the end


@dataclass
class State:
    at: int
    rules: Rules
    house: HouseRules
    host: int
    seats: list[Seat]
    watchers: list[Person]
    game: Game | None  # None in the lobby
    claims: list[Claimant]
    is_alone: bool  # one person against the computers
    waits: list[Wait] = field(default_factory=list)

    @property
    def people(self) -> list[Person]:
        return [*(Person(seat.member, seat.person) for seat in self.seats if seat.member), *self.watchers]


@dataclass
class Hint:
    at: int
    row: int
    col: int
    words: str


@dataclass
class Reaction:
    member: int
    reaction: str


@dataclass
class Notice:
    words: str


@dataclass
class Pong:
    """The answer to a ping."""


HostsRequest = Configure | Computer | Remove | Answer | Command
Request = Create | Hello | Join | Move | Ask | React | Ping | Claim | Resume | Leave | HostsRequest
Reply = Welcome | State | Hint | Reaction | Notice | Pong


def encode(message: Request | Reply) -> str:
    whole = {"type": type(message).__name__.lower(), **vars(message)}
    return json.dumps(whole, default=_fields_of, separators=(",", ":"))


def _fields_of(part: object) -> dict[str, Any]:
    return rule_fields(part) if isinstance(part, Rules) else vars(part)


def read_request(text: str | bytes) -> Request:
    request: Request = _decode(text, Request)
    return request


def read_reply(text: str | bytes) -> Reply:
    reply: Reply = _decode(text, Reply)
    return reply


def _decode(text: str | bytes, kinds: Any) -> Any:
    """Fields that we do not know are ignored, so that a later version can add some."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise Refused("That message is not JSON.") from None
    fields = fields if isinstance(fields, dict) else {}
    if fields.get("version", VERSION) != VERSION:
        raise Refused(OTHER_VERSION)
    named = (kind for kind in kinds.__args__ if fields.get("type") == kind.__name__.lower())
    if (kind := next(named, None)) is None:
        raise Refused("That message has no type that is known here.")
    try:
        return dacite.from_dict(kind, fields, WHOLE_NUMBERS)
    except dacite.DaciteFieldError as error:
        raise Refused(f"That message lacks a fitting {error.field_path}.") from None
    except (ValueError, TypeError, dacite.DaciteError) as error:
        raise Refused(f"That message cannot be used: {str(error)[:100]}.") from None


def _whole_number(value: object) -> object:
    """Refuses JSON's true and false, which Python would take for 1 and 0."""
    return None if isinstance(value, bool) else value


WHOLE_NUMBERS = dacite.Config(type_hooks={int: _whole_number})
