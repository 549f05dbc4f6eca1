"""The parts from which a stage is built."""

from dataclasses import dataclass

from game.arcade.powers import SEAT

PLACES = ("garden", "meadow", "pond", "den", "storm", "city", "wall", "circuit")
SIDES, PAIRS = (7, 8, 9), (5, 6)


@dataclass(frozen=True)
class Goal:
    title: str
    players: int = 3
    lines: tuple[int, ...] = (5, 6)  # the lengths that a winning line may have
    quota: int = 0  # pairs that clear the stage, whatever the others have. With none, the player must lead.
    must_move_first: bool = False  # where the others would be about to win
    ranks: int = 0  # added to the opponents', so that the goals are about as hard as each other


CONTEST, HARVEST = PAIR_GOALS = Goal("contest"), Goal("harvest", quota=4)
LINE_GOALS = Goal("duel", players=2, lines=(5,), ranks=1), Goal("sprint", lines=(4,), must_move_first=True, ranks=-2)


@dataclass(frozen=True)
class Twist:
    title: str
    words: str = ""
    markers: tuple[int, int] = (0, 0)  # at the start: the player's, and each opponent's
    pairs: int = 0  # that each opponent has besides
    turns: int = 12  # that the player gets; 0 is no limit
    shortfall: int = 0  # by so many pairs, the player may fall short of the goal at the end
    first: int = SEAT


OPEN, BOSS_FIGHT = Twist("Open"), Twist("", turns=15)
SAFE_TWISTS = (
    OPEN,
    Twist("Crowded", "Everybody starts with three markers.", markers=(3, 3)),
    Twist("Long", turns=16),
    Twist("Besieged", "You start with fewer markers.", markers=(1, 3), shortfall=1),
)
RISKY_TWISTS = (
    Twist("Hurried", markers=(1, 1), turns=8),
    Twist("Uphill", pairs=1),
    Twist("Hostile", "You start two markers behind, and move last.", markers=(0, 2), first=1),
)
