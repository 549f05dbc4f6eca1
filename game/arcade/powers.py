"""The table of all powers, and what each can do in a position."""

from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum
from functools import lru_cache
from typing import Literal, NamedTuple

from game.arcade import effects
from game.arcade.boards import drawn
from game.arcade.effects import Effect, Picks, Use
from game.arcade.turns import SEAT
from game.core.position import Change, Position, changed, pairs_taken
from game.core.rules import ENDLESS_PAIRS, Cell, Rules

SLOTS = 4
THEIR_LINE = "That would finish an opponent's line."


class Target(Enum):
    """What the player points at."""

    OWN = "one of your markers"
    RIVAL = "an opponent's marker"
    FREE = "a free cell"

    def fits(self, owner: int | None) -> bool:
        if owner is None:
            return self is Target.FREE
        return self is (Target.OWN if owner == SEAT else Target.RIVAL)


class Example(NamedTuple):
    """A use for a power's card. The rules work out what comes of it, so that the picture is true."""

    grid: str
    picks: Picks

    @property
    def rows(self) -> list[str]:
        return self.grid.split()


class PowerLevel(NamedTuple):
    amount: int  # that the effect gets
    words: str  # for the gap in the power's sentence
    example: Example  # of what the level below cannot do


@dataclass(frozen=True)
class Power:
    name: str  # Runs and records store it.
    sentence: str  # with a gap for the words of its level
    levels: tuple[PowerLevel, ...]
    _: KW_ONLY
    effect: Effect
    targets: tuple[Target, ...]
    build: Literal["lines", "pairs", "tricks"]  # the powers that are most like it
    level: int = 1

    @property
    def current(self) -> PowerLevel:
        return self.levels[self.level - 1]

    @property
    def words(self) -> str:
        return self.sentence.format(self.current.words)

    @property
    def stronger(self) -> "Power | None":
        return replace(self, level=self.level + 1) if self.level < len(self.levels) else None

    @property
    def icon(self) -> str:
        return f"powers/{self.name.lower()}"


# A run's offers are shuffled from this order, so a change to it changes every seeded run.
_TABLE = (
    Power(
        "Glide",
        "Move one of your markers {}.",
        (
            PowerLevel(1, "one or two free cells, in a line", Example("AA.A. ..A..", ((1, 2), (0, 2)))),
            PowerLevel(2, "any number of free cells, in a line", Example("A.... .....", ((0, 0), (0, 4)))),
            PowerLevel(3, "to any free cell", Example("AA.A. ....A", ((1, 4), (0, 2)))),
        ),
        effect=effects.slide,
        targets=(Target.OWN, Target.FREE),
        build="lines",
    ),
    Power(
        "Encore",
        "Place an extra marker {}.",
        (
            PowerLevel(2, "where it touches two of yours", Example(".A.A. .....", ((0, 2),))),
            PowerLevel(1, "where it touches one of yours", Example("AA... .....", ((0, 2),))),
            PowerLevel(0, "on any free cell", Example("A.... .....", ((1, 4),))),
        ),
        effect=effects.extra_marker,
        targets=(Target.FREE,),
        build="lines",
    ),
    Power(
        "Turncoat",
        "Turn a marker to your side{}.",
        (
            PowerLevel(2, ", if it touches two of yours", Example(".ABA. .....", ((0, 2),))),
            PowerLevel(1, ", if it touches one of yours", Example("AAB.. .....", ((0, 2),))),
            PowerLevel(0, ", anywhere", Example("A...B .....", ((0, 4),))),
        ),
        effect=effects.convert,
        targets=(Target.RIVAL,),
        build="lines",
    ),
    Power(
        "Hook",
        "Place a marker that captures two round {}.",
        (
            PowerLevel(1, "a right angle, with no diagonal", Example(".ABC. .....", ((1, 3),))),
            PowerLevel(2, "any right angle", Example("..B.. .C.A. .....", ((2, 0),))),
            PowerLevel(3, "any corner", Example("ABC.. .....", ((1, 3),))),
        ),
        effect=effects.hook,
        targets=(Target.FREE,),
        build="pairs",
    ),
    Power(
        "Net",
        "Place a marker that captures a row of {}.",
        (
            PowerLevel(3, "three", Example("ABCB. .....", ((0, 4),))),
            PowerLevel(4, "three or four", Example("ABCBC. ......", ((0, 5),))),
            PowerLevel(9, "three or more", Example("ABCBCB. .......", ((0, 6),))),
        ),
        effect=effects.net,
        targets=(Target.FREE,),
        build="pairs",
    ),
    Power(
        "Pin",
        "Place a marker that captures a row of {} against the edge.",
        (
            PowerLevel(2, "two", Example("...BC .....", ((0, 2),))),
            PowerLevel(3, "two or three", Example("..CBC .....", ((0, 1),))),
            PowerLevel(9, "two or more", Example(".BCBC .....", ((0, 0),))),
        ),
        effect=effects.pin,
        targets=(Target.FREE,),
        build="pairs",
    ),
    Power(
        "Leap",
        "Jump one of your markers over one of theirs to remove it{}.",
        (
            PowerLevel(1, "", Example(".AB.. .....", ((0, 1), (0, 3)))),
            PowerLevel(2, ", or over two to capture them", Example("ABC.. .....", ((0, 0), (0, 3)))),
            PowerLevel(9, ", or over more to capture them", Example("ABCB. .....", ((0, 0), (0, 4)))),
        ),
        effect=effects.leap,
        targets=(Target.OWN, Target.FREE),
        build="pairs",
    ),
    Power(
        "Shove",
        "Push an opponent's marker {}.",
        (
            PowerLevel(1, "to a free cell that touches it", Example("AABA. .....", ((0, 2), (1, 2)))),
            PowerLevel(2, "one or two free cells, in a line", Example("AAB.. .....", ((0, 2), (0, 4)))),
            PowerLevel(9, "any number of free cells, in a line", Example("AB... .....", ((0, 1), (0, 4)))),
        ),
        effect=effects.push,
        targets=(Target.RIVAL, Target.FREE),
        build="tricks",
    ),
    Power(
        "Swap",
        "Swap one of your markers with an opponent's {}.",
        (
            PowerLevel(1, "that shares a side with it", Example("AABA. ..A..", ((1, 2), (0, 2)))),
            PowerLevel(2, "that touches it", Example("AABA. ...A.", ((1, 3), (0, 2)))),
            PowerLevel(3, "anywhere in a line with it", Example("A...B .....", ((0, 0), (0, 4)))),
        ),
        effect=effects.swap,
        targets=(Target.OWN, Target.RIVAL),
        build="tricks",
    ),
    Power(
        "Pluck",
        "Remove an opponent's marker {}.",
        (
            PowerLevel(2, "that touches two of yours", Example(".ABA. .....", ((0, 2),))),
            PowerLevel(1, "that touches one of yours", Example("AAB.. .....", ((0, 2),))),
            PowerLevel(0, "anywhere", Example("A...B .....", ((0, 4),))),
        ),
        effect=effects.remove,
        targets=(Target.RIVAL,),
        build="tricks",
    ),
)
POWERS = {power.name: power for power in _TABLE}


@lru_cache(maxsize=2 * SLOTS)
def options(position: Position, power: Power) -> dict[Picks, Change]:
    """Returns every use of a power that is allowed in a position, by the cells that the player picks for it."""
    changes = {use.picks: _change_by(position, power, use) for use in sorted(uses(position, power), key=_picks_of)}
    return {picks: change for picks, change in changes.items() if change}


def uses(position: Position, power: Power) -> list[Use]:
    """Unlike `options`, these include any that would finish an opponent's line."""
    return list(power.effect(position, power.current.amount))


def why_not_there(position: Position, power: Power, picks: Picks) -> str:
    """Says why no use of the power begins with those cells, or nothing if one does."""
    made = len(picks)
    if any(allowed[:made] == picks for allowed in options(position, power)):
        return ""
    target = power.targets[made - 1]
    if not target.fits(position[picks[-1]]):
        return f"That is not {target.value}."
    if any(use.picks[:made] == picks for use in uses(position, power)):
        return THEIR_LINE
    return f"It does not fit there. {power.words}"


def demonstration(power: Power) -> tuple[Position, Change]:
    """Returns the position of a power's example, and what the power does there."""
    example = power.current.example
    rules = Rules(rows=3, cols=len(example.rows[0]), line=5, players=3, captures=ENDLESS_PAIRS)
    position = Position.arranged(rules, drawn(example.grid), SEAT)
    return position, options(position, power)[example.picks]


def _picks_of(use: Use) -> Picks:
    return use.picks


def _change_by(position: Position, power: Power, use: Use) -> Change | None:
    """However a marker of the player's comes to a cell, it captures as a move there would."""
    cells = dict(use.cells)
    pairs = use.pairs
    try:
        for arrival in [cell for cell, owner in use.cells.items() if owner == SEAT]:
            moved = changed(position, _change(position, power, cells, 0))
            trapped = pairs_taken(moved, arrival, SEAT)
            cells |= dict.fromkeys(cell for pair in trapped for cell in pair.cells)
            pairs += len(trapped)
        change = _change(position, power, cells, pairs)
        return change if changed(position, change).winner in (None, SEAT) else None
    except ValueError:  # Both the player and an opponent would have a line.
        return None


def _change(position: Position, power: Power, cells: dict[Cell, int | None], pairs: int) -> Change:
    mine, *others = position.captured
    return Change(power.name, SEAT, tuple(cells.items()), (mine + pairs, *others), SEAT)
