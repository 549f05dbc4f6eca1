"""The parts from which a stage is built."""

from dataclasses import dataclass

from game.arcade.powers import SEAT

LOOKS = ("garden", "meadow", "pond", "den", "storm", "city", "wall", "circuit")
BOARD_SIDES = (7, 8, 9)
WINNING_PAIRS = (5, 6)


@dataclass(frozen=True)
class Goal:
    title: str
    players: int = 3
    lines: tuple[int, ...] = (5, 6)  # the lengths that a winning line may have
    quota: int = 0  # pairs that clear the stage, whatever the others have. With none, the player must lead.
    must_move_first: bool = False  # where the others would be about to win
    ranks: int = 0  # added to the opponents', so that the goals are about as hard as each other


CONTEST = Goal("contest")
HARVEST = Goal("harvest", quota=4)
PAIR_GOALS = (CONTEST, HARVEST)
LINE_GOALS = (
    Goal("duel", players=2, lines=(5,), ranks=1),
    Goal("sprint", lines=(4,), must_move_first=True, ranks=-2),
)


@dataclass(frozen=True)
class Twist:
    title: str
    words: str = ""
    own_markers: int = 0  # with which the player starts
    rival_markers: int = 0  # with which each opponent starts
    pairs: int = 0  # with which each opponent starts
    turns: int = 12  # that the player gets; 0 is no limit
    shortfall: int = 0  # the pairs by which the player may fall short of the goal at the end
    first: int = SEAT  # the seat that moves first


OPEN = Twist("Open")
BOSS_FIGHT = Twist("", turns=15)
SAFE_TWISTS = (
    OPEN,
    Twist("Crowded", "Everybody starts with three markers.", own_markers=3, rival_markers=3),
    Twist("Long", turns=16),
    Twist("Besieged", "You start with fewer markers.", own_markers=1, rival_markers=3, shortfall=1),
)
RISKY_TWISTS = (
    Twist("Hurried", own_markers=1, rival_markers=1, turns=8),
    Twist("Uphill", pairs=1),
    Twist("Hostile", "You start two markers behind, and move last.", rival_markers=2, first=1),
)
