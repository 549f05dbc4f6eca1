"""What runs unlock for later ones, in the order in which they do."""

from typing import NamedTuple

from game.arcade.powers import POWERS

FIRST_KIT = "Glide"  # A kit is the power with which a run starts.
FEAT_CHAIN = 4
FEAT_PARRIES = 6
FEAT_SCORE = 25_000


class Unlock(NamedTuple):
    feat: str  # Runs store it.
    task: str
    power: str
    is_kit: bool  # Otherwise the power joins the offers.

    @property
    def words(self) -> str:
        return f"Start with {self.power}" if self.is_kit else f"A new power: {self.power}"

    @property
    def icon(self) -> str:
        return POWERS[self.power].icon


UNLOCKS = (
    Unlock("act 1", "Beat the first boss", "Hook", is_kit=True),
    Unlock("double", "Capture two pairs at once", "Leap", is_kit=False),
    Unlock("act 2", "Beat the second boss", "Swap", is_kit=True),
    Unlock("chain", f"Capture on {FEAT_CHAIN} turns running", "Pin", is_kit=False),
    Unlock("parries", f"Stop {FEAT_PARRIES} strikes in a run", "Shove", is_kit=True),
    Unlock("score", f"Score {FEAT_SCORE:,} points", "Encore", is_kit=True),
)
ALL_FEATS = [unlock.feat for unlock in UNLOCKS]


def kits(feats: list[str]) -> list[str]:
    return [FIRST_KIT, *(unlock.power for unlock in UNLOCKS if unlock.is_kit and unlock.feat in feats)]


def locked_powers(feats: list[str]) -> set[str]:
    return {unlock.power for unlock in UNLOCKS if not unlock.is_kit and unlock.feat not in feats}
