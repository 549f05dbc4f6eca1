"""Every kind of computer player: how it thinks, where it is offered, and the characters who play that way."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from game.ai.capture.evaluation import Style
from game.ai.capture.player import CapturePlayer, planless
from game.ai.decision import Strategy
from game.ai.strategies import standins
from game.ai.strategies.levels import HARD, TRICKY, easy, medium
from game.ai.strategies.racer import Fours, Racer
from game.ai.strategies.textbook import maxn, textbook
from game.core.rules import Rules


class Role(Enum):
    DIFFICULTY = auto()  # a level on the menu, in a room and in `choose_move`
    LESSON = auto()  # a level too, but no step on that scale
    ARCADE = auto()  # known by its character
    STAND_IN = auto()  # takes a person's place in a measured match


@dataclass(frozen=True)
class Character:
    name: str  # with its lines in assets/voices.json
    face: str  # in assets/faces
    title: str
    habit: str


@dataclass(frozen=True)
class Kind:
    role: Role
    strategy: Strategy
    pitch: str = ""
    cast: tuple[Character, ...] = ()  # they play alike, and are seated in this order
    in_capture: Strategy | None = None  # for a `strategy` that does not know that rule

    @property
    def has_ranks(self) -> bool:
        return isinstance(self.strategy, Racer) and self.strategy.rank is not None


ROSTER = {
    "easy": Kind(
        Role.DIFFICULTY,
        easy,
        "Plays anywhere at all.",
        (
            Character("Pip", "chick", "Dreamer", "Plays wherever looks nice."),
            Character("Dot", "mouse", "Wanderer", "Scurries to any cell at all."),
        ),
    ),
    "medium": Kind(
        Role.DIFFICULTY,
        medium,
        "Takes a win and blocks yours, but plans nothing.",
        (
            Character("Moss", "frog", "Watcher", "Sees one move ahead, and no further."),
            Character("Bao", "panda", "Napper", "Wakes up just in time to block."),
        ),
        planless,
    ),
    "tricky": Kind(
        Role.DIFFICULTY,
        TRICKY,
        "Races you, and may overlook your lines.",
        (
            Character("Vix", "fox", "Schemer", "Keeps an open three, and waits for a free move."),
            Character("Hoot", "owl", "Scholar", "Knows every trick that Vix does, but nods off too."),
        ),
        CapturePlayer(),
    ),
    "hard": Kind(
        Role.DIFFICULTY,
        HARD,
        "Notices everything. A draw is a good result.",
        (
            Character("Max", "robot", "Master", "Notices every line, and stops every forced win."),
            Character("Min", "android", "Master", "Turns any slip of yours into a win."),
        ),
        CapturePlayer(),
    ),
    "textbook": Kind(Role.LESSON, textbook, "Plain minimax, exactly as a student reads it."),
    "maxn": Kind(Role.LESSON, maxn, "Textbook, but it expects everybody to play for themselves."),
    "racer": Kind(
        Role.ARCADE,
        replace(TRICKY, trio=TRICKY.trio._replace(depth=3, defence=0, caution=0)),
        cast=(Character("Dash", "rabbit", "Racer", "Grabs the best cell now, and never minds your lines."),),
        in_capture=CapturePlayer(Style(lines=1.5, caution=0.25)),
    ),
    "blocker": Kind(
        Role.ARCADE,
        replace(
            TRICKY, duel=TRICKY.duel._replace(defence=30), trio=TRICKY.trio._replace(depth=3, defence=15, caution=10)
        ),
        cast=(Character("Brick", "bear", "Blocker", "Would rather spoil your line than build one."),),
        in_capture=CapturePlayer(Style(caution=0.9)),
    ),
    "gambler": Kind(
        Role.ARCADE,
        replace(TRICKY, trio=TRICKY.trio._replace(depth=9), fours=Fours.SAVED),
        cast=(Character("Lucky", "cat", "Gambler", "Saves every three for one big triple threat."),),
        in_capture=CapturePlayer(Style(pairs=0.6)),
    ),
    "attacker": Kind(
        Role.ARCADE,
        replace(TRICKY, fours=Fours.AT_ONCE),
        cast=(Character("Toro", "bull", "Attacker", "Makes a threat whenever he safely can."),),
        in_capture=CapturePlayer(Style(pairs=1.6, caution=0.35)),
    ),
    "random": Kind(Role.STAND_IN, standins.at_random),
    "drifter": Kind(Role.STAND_IN, standins.drifter),
    "casual": Kind(Role.STAND_IN, standins.casual),
    "careful": Kind(Role.STAND_IN, standins.careful),
    "builder": Kind(Role.STAND_IN, partial(standins.careful, defence=0)),
    "tactician": Kind(Role.STAND_IN, standins.tactician),
}
USUAL_LEVEL = "tricky"


def kinds(*roles: Role) -> list[str]:
    return [name for name, kind in ROSTER.items() if kind.role in roles]


def difficulties() -> list[str]:
    return kinds(Role.DIFFICULTY)


def levels() -> list[str]:
    return kinds(Role.DIFFICULTY, Role.LESSON)


def has_ranks(kind: str) -> bool:
    return kind in ROSTER and ROSTER[kind].has_ranks


def strategy_of(kind: str, rules: Rules, rank: int | None = None, people: Iterable[int] = ()) -> Strategy:
    """Only a kind with ranks is told where `people` sit, and that only makes it gentler."""
    usual, in_capture = ROSTER[kind].strategy, ROSTER[kind].in_capture
    strategy = in_capture if rules.captures and in_capture else usual
    if isinstance(usual, Racer) and usual.rank and isinstance(strategy, Racer | CapturePlayer):
        return replace(strategy, rank=rank or usual.rank, people=frozenset(people))
    return strategy
