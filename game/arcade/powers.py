"""The table of all powers, and when each can be used. All that is known of a power's use is read from the match."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Literal

from game.arcade import effects
from game.arcade.effects import Effect, Option, Picks, change_by, would_end_the_game
from game.core.match import STAGE_SEAT, Match
from game.core.position import Change, PlayedMove, Position, Step

SEAT = STAGE_SEAT
SLOTS = 4
WAKING_CAPTURES = 2  # A power that could finish a line from the start would win every stage by a recipe.
CORNER = (0, 0)  # A marker there cannot be captured.
CORNER_PAIR = ((0, 1), (0, 2))
NO_LAST_BLOW = "No power may complete a line or take the winning pair: that takes a move."


class Passive(Enum):
    """The effect of a power that works by itself. Each comment says what the power's `amount` counts."""

    PAIR_IN_THE_CORNER = auto()  # pairs that lie ready to be captured, of which the corner holds one
    EARLIER_WAKING = auto()  # captures fewer that the other powers need to wake
    STARTING_PAIRS = auto()  # pairs with which the player starts
    MOVES_AGAIN = auto()  # captures after which the player moves again
    SPOILED_CAPTURES = auto()  # captures from the player that score nothing
    MORE_CHARGES = auto()  # charges more for every power that has any
    EARNED_CHARGES = auto()  # captures that earn every such power a charge
    HEARTS = auto()  # hearts that come back when the power is taken, and after each boss


@dataclass(frozen=True)
class Power:
    name: str  # Runs and records store it.
    words: str
    _: KW_ONLY
    build: Literal["lines", "pairs", "tricks", "any"]  # the powers with which it works best
    effect: Effect | Passive
    charges: int = 0  # in each stage, unless it is passive
    amount: int = 0  # of a passive effect
    is_rare: bool = False
    unlock: str = ""  # the feat that adds it to later runs

    def __post_init__(self) -> None:
        is_passive = isinstance(self.effect, Passive)
        if bool(self.amount) != is_passive or bool(self.charges) == is_passive:
            raise ValueError(f"{self.name} needs an amount if it is passive, or else charges")

    @property
    def wakes_at(self) -> int:
        """The captures that the player's moves must make in a stage before the power can be used."""
        return WAKING_CAPTURES if self.charges else 0

    @property
    def icon(self) -> str:
        return f"powers/{self.name.lower().replace(' ', '-')}"


# A run's rewards are shuffled from this order, so a change to it changes every seeded run.
_TABLE = (
    Power(
        "Glide",
        "Slide one of your markers to a free cell beside it.",
        build="lines",
        effect=effects.slide,
        charges=2,
    ),
    Power(
        "Encore",
        "Place an extra marker before you move.",
        build="lines",
        effect=effects.extra_marker,
        charges=1,
        is_rare=True,
    ),
    Power(
        "Turncoat",
        "Turn a marker beside one of yours to your side.",
        build="lines",
        effect=effects.convert,
        charges=1,
        is_rare=True,
    ),
    Power(
        "Foothold",
        "Start with a pair to capture in the corner, which wakes no power.",
        build="lines",
        effect=Passive.PAIR_IN_THE_CORNER,
        amount=1,
    ),
    Power(
        "Early bird",
        "Your powers wake one capture sooner.",
        build="lines",
        effect=Passive.EARLIER_WAKING,
        amount=1,
        is_rare=True,
    ),
    Power(
        "Lullaby",
        "Make your move, and the next player misses a turn.",
        build="lines",
        effect=effects.move_and_skip,
        charges=2,
        unlock="chain",
    ),
    Power(
        "Lasso",
        "Capture any two of the others' markers that touch.",
        build="pairs",
        effect=effects.lasso,
        charges=1,
    ),
    Power(
        "Nest egg",
        "Start with a pair, and so need one fewer to win.",
        build="pairs",
        effect=Passive.STARTING_PAIRS,
        amount=1,
    ),
    Power(
        "Momentum",
        "After each of your first three captures, move again.",
        build="pairs",
        effect=Passive.MOVES_AGAIN,
        amount=3,
        is_rare=True,
    ),
    Power(
        "Pickpocket",
        "Point at a marker, and take a pair from its owner.",
        build="pairs",
        effect=effects.steal,
        charges=1,
        is_rare=True,
    ),
    Power(
        "Trade",
        "Give up one of your markers for a pair.",
        build="pairs",
        effect=effects.trade,
        charges=1,
    ),
    Power(
        "Thorns",
        "The first two captures from you score no pair, unless they win.",
        build="pairs",
        effect=Passive.SPOILED_CAPTURES,
        amount=2,
        unlock="double",
    ),
    Power(
        "Shove",
        "Push another player's marker to a free cell beside it.",
        build="tricks",
        effect=effects.push,
        charges=2,
    ),
    Power(
        "Swap",
        "Swap one of your markers with another player's beside it.",
        build="tricks",
        effect=effects.swap,
        charges=2,
    ),
    Power(
        "Pluck",
        "Remove another player's marker.",
        build="tricks",
        effect=effects.remove,
        charges=2,
    ),
    Power(
        "Quake",
        "Capture the others' markers in a cross of five cells, two to a pair.",
        build="tricks",
        effect=effects.quake,
        charges=2,
        is_rare=True,
        unlock="act 1",
    ),
    Power(
        "Deep pockets",
        "Each power that has charges has one more.",
        build="tricks",
        effect=Passive.MORE_CHARGES,
        amount=1,
        is_rare=True,
    ),
    Power(
        "Bounty",
        "Your first capture earns every power a charge.",
        build="tricks",
        effect=Passive.EARNED_CHARGES,
        amount=1,
    ),
    Power(
        "Second wind",
        "Take a lost heart back now, and another after each boss.",
        build="any",
        effect=Passive.HEARTS,
        amount=1,
        is_rare=True,
        unlock="act 2",
    ),
)
POWERS = {power.name: power for power in _TABLE}


def amount_of(build: Sequence[Power], effect: Passive) -> int:
    return sum(power.amount for power in build if power.effect is effect)


def _uses(match: Match, power: Power) -> int:
    return sum(change.name == power.name for change in match.changes)


def _captures(match: Match, build: Sequence[Power]) -> int:
    """Counts the player's moves that captured. Foothold's pair is left out, since it would open a win by rote."""
    given = set(CORNER_PAIR) if amount_of(build, Passive.PAIR_IN_THE_CORNER) else set()
    own_moves = [move for move in match.moves if move.seat == SEAT]
    return sum(any(set(pair.cells) != given for pair in move.pairs) for move in own_moves)


def charges_left(match: Match, build: Sequence[Power], power: Power) -> int:
    if not power.charges:
        return 0
    earned = min(_captures(match, build), amount_of(build, Passive.EARNED_CHARGES))
    return power.charges + amount_of(build, Passive.MORE_CHARGES) + earned - _uses(match, power)


def captures_to_wake(match: Match, build: Sequence[Power], power: Power) -> int:
    needed = power.wakes_at - amount_of(build, Passive.EARLIER_WAKING)
    return max(0, needed - _captures(match, build))


def power_behind(step: Step) -> Power | None:
    """Returns the player's power that made a step, or None for a move or a boss's strike."""
    return POWERS.get(step.name) if isinstance(step, Change) else None


def why_unusable(match: Match, build: Sequence[Power], power: Power) -> str:
    """Says why a power with charges cannot be used just now, or nothing if it can."""
    if charges_left(match, build, power) <= 0:
        return "It has no charge left in this stage."
    if missing := captures_to_wake(match, build, power):
        captures = "one more capture" if missing == 1 else f"{missing} more captures"
        return f"It wakes after {captures}."
    if match.is_over or match.position.turn != SEAT:
        return "Wait for your turn."
    just_used = power_behind(match.steps[-1]) if match.steps else None
    if just_used and just_used.charges:
        return "One power a turn: now make your move."
    if not options(match.position, power):
        return "There is nothing to use it on."
    return ""


def _ways_to_use(position: Position, power: Power) -> list[Option]:
    return [] if isinstance(power.effect, Passive) else list(power.effect(position))


@lru_cache(maxsize=2 * SLOTS)
def options(position: Position, power: Power) -> dict[Picks, Change]:
    """Returns every use of a power that is allowed in a position, by the cells that the player picks for it."""
    allowed = {}
    for option in _ways_to_use(position, power):
        if change := change_by(position, power.name, SEAT, option):
            allowed[option.picks] = change
    return allowed


def ends_the_game(position: Position, power: Power, picks: Picks) -> bool:
    """Whether the power is refused on those cells because it would end the game."""
    picked = [option for option in _ways_to_use(position, power) if option.picks == picks]
    return any(would_end_the_game(position, option) for option in picked)


def follow_up(match: Match, build: Sequence[Power]) -> Change | None:
    """Returns what a passive power does about the capture that has just been made, if there was one."""
    move = match.steps[-1]
    if match.is_over or not isinstance(move, PlayedMove) or not move.pairs:
        return None
    is_robbed = any(SEAT in pair.seats for pair in move.pairs)
    for power in build:
        if _uses(match, power) >= power.amount:
            continue
        if power.effect is Passive.MOVES_AGAIN and move.seat == SEAT:
            return change_by(match.position, power.name, SEAT, Option(turn=SEAT))
        if power.effect is Passive.SPOILED_CAPTURES and is_robbed:
            spoiled = Option(gains={move.seat: -len(move.pairs)}, turn=match.position.turn)
            return change_by(match.position, power.name, SEAT, spoiled)
    return None
