"""What runs unlock for later ones, in the order in which they do."""

from typing import NamedTuple

from game.arcade.levels import LEVELS
from game.arcade.powers import POWERS

FIRST_KIT = "Glide"  # A kit is the power with which a run starts.
FEAT_CHAIN = 4
FEAT_PARRIES = 6
FEAT_SCORE = 25_000


class Unlock(NamedTuple):
    task: str  # what earns it
    words: str  # what it gives
    icon: str
    feat: str = ""  # Runs store it.
    kit: str = ""  # the power with which a run may then start
    power: str = ""  # that then joins the offers
    level: int = 0  # that is then open


def _kit(feat: str, task: str, name: str) -> Unlock:
    return Unlock(task, f"Start a run with {name}", POWERS[name].icon, feat, kit=name)


def _power(feat: str, task: str, name: str) -> Unlock:
    return Unlock(task, f"A new power: {name}", POWERS[name].icon, feat, power=name)


UNLOCKS = (
    _kit("act 1", "Beat the first boss.", "Hook"),
    _power("double", "Capture two pairs at once.", "Leap"),
    _kit("act 2", "Beat the second boss.", "Swap"),
    _power("chain", f"Capture on {FEAT_CHAIN} turns running.", "Pin"),
    _kit("parries", f"Stop {FEAT_PARRIES} strikes in a run.", "Shove"),
    _kit("score", f"Score {FEAT_SCORE:,} points.", "Encore"),
)
ALL_FEATS = [unlock.feat for unlock in UNLOCKS]


def level_unlock(level: int) -> Unlock:
    """Players count the levels from 1."""
    return Unlock(
        f"Win a run at level {level}.", f"Level {level + 1}: {LEVELS[level].rules[-1]}", "art/crown", level=level
    )


def kits(feats: list[str]) -> list[str]:
    return [FIRST_KIT, *(unlock.kit for unlock in UNLOCKS if unlock.kit and unlock.feat in feats)]


def locked_powers(feats: list[str]) -> set[str]:
    return {unlock.power for unlock in UNLOCKS if unlock.power and unlock.feat not in feats}
