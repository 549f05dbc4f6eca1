"""Every kind of computer player: where it is offered, and the characters who play that way. ai/ says how it thinks."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from game import ai
from game.players.standins import STAND_INS


class Role(Enum):
    DIFFICULTY = auto()  # a level on the menu, in a room and in `choose_move`
    LESSON = auto()  # a level too, but no step on that scale
    ARCADE = auto()  # known by its character
    STAND_IN = auto()  # stands for a person in a measured match


@dataclass(frozen=True)
class Character:
    name: str  # with its lines in assets/voices.json
    face: str  # in assets/faces
    title: str
    habit: str


@dataclass(frozen=True)
class Kind:
    role: Role
    pitch: str = ""  # {search} is the name of the rules' search, and {ahead} how far the player's rank looks
    cast: tuple[Character, ...] = ()  # they play alike, and are seated in this order


ROSTER = {
    "easy": Kind(
        Role.DIFFICULTY,
        "No search: it plays anywhere at all.",
        (
            Character("Pip", "chick", "Dreamer", "Plays wherever looks nice."),
            Character("Dot", "mouse", "Wanderer", "Scurries to any cell at all."),
        ),
    ),
    "medium": Kind(
        Role.DIFFICULTY,
        "No search: it takes a win or blocks one, and plans nothing.",
        (
            Character("Moss", "frog", "Watcher", "Sees one move ahead, and no further."),
            Character("Bao", "panda", "Napper", "Wakes up just in time to block."),
        ),
    ),
    "tricky": Kind(
        Role.DIFFICULTY,
        "{search}, looking {ahead} ahead. It looks further at high ranks.",
        (
            Character("Vix", "fox", "Schemer", "Rushes into fours at first, and learns patience by rank."),
            Character("Hoot", "owl", "Scholar", "Knows every trick that Vix does, from books."),
        ),
    ),
    "hard": Kind(
        Role.DIFFICULTY,
        "{search} at full strength, as far ahead as its time allows.",
        (
            Character("Max", "robot", "Master", "Follows every threat, to stop a win in time."),
            Character("Min", "android", "Master", "Turns any slip of yours into a win."),
        ),
    ),
    "textbook": Kind(
        Role.LESSON,
        "The textbook's minimax, as far ahead as its time allows.",
        (Character("Paige", "book", "Pessimist", "Plain minimax: expects all to play against her."),),
    ),
    "maxn": Kind(
        Role.LESSON,
        "The textbook's max-n, as far ahead as its time allows.",
        (Character("Nash", "pig", "Egoist", "Plain max-n: expects all to play for themselves."),),
    ),
    "racer": Kind(
        Role.ARCADE,
        cast=(Character("Dash", "rabbit", "Racer", "Races ahead, and blocks only when he must."),),
    ),
    "blocker": Kind(
        Role.ARCADE,
        cast=(Character("Brick", "bear", "Blocker", "Would rather spoil your line than build one."),),
    ),
    "gambler": Kind(
        Role.ARCADE,
        cast=(Character("Lucky", "cat", "Gambler", "Saves his threes for one big triple threat."),),
    ),
    "attacker": Kind(
        Role.ARCADE,
        cast=(Character("Toro", "bull", "Attacker", "Makes a threat whenever he can."),),
    ),
    **dict.fromkeys(STAND_INS, Kind(Role.STAND_IN)),
}
USUAL_LEVEL = "tricky"


def kinds(*roles: Role) -> list[str]:
    return [name for name, kind in ROSTER.items() if kind.role in roles]


def difficulties() -> list[str]:
    return kinds(Role.DIFFICULTY)


def levels() -> list[str]:
    return kinds(Role.DIFFICULTY, Role.LESSON)


def strategy_of(kind: str, rank: int | None = None, people: Iterable[int] = ()) -> ai.Strategy:
    return STAND_INS.get(kind) or ai.player(kind, rank, people)
