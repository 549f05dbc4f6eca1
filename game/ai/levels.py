"""What each level, rank and character is. Both engines read these tables. docs/opponents.md explains them.

A weaker player sees the true board and uses the same search. It only looks less far, and chooses less surely.
"""

import random
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.ai.evaluation import CAUTION
from game.core.rules import Rules

UNLIMITED_DEPTH = 64


class Skill(NamedTuple):
    depth: int = UNLIMITED_DEPTH  # in plies
    haste: float = 0  # the chance, on each move, that it looks only one ply ahead
    noise: float = 0  # in points: what is added to each move's value, on average, before it chooses
    misses_split: float = 0  # the chance that it misses a person's split four, among three players
    follows_threats: bool = True  # deeper than its search, for as long as it may think
    capture_depth: int = UNLIMITED_DEPTH
    capture_noise: float = 1
    nodes: int | None = None  # without captures, so that it is the same opponent on every computer


FULL_SKILL = Skill()
RANKED_NODES = 2000
RANKS = {
    #        depth, haste, noise, split, follows; in Capture: depth, noise
    1: Skill(3, 0.97, 70, 0.95, False, 1, 500, RANKED_NODES),
    2: Skill(3, 0.92, 55, 0.90, False, 1, 260, RANKED_NODES),
    3: Skill(3, 0.75, 35, 0.60, False, 1, 150, RANKED_NODES),
    4: Skill(6, 0.55, 15, 0.00, False, 1, 95, RANKED_NODES),
    5: Skill(6, 0.42, 8, 0.00, False, 1, 65, RANKED_NODES),
    6: Skill(6, 0.33, 4, 0.00, False, 1, 42, RANKED_NODES),
    7: Skill(6, 0.26, 2, 0.00, False, 1, 20, RANKED_NODES),
    8: Skill(9, 0.20, 1, 0.00, True, 2, 18, RANKED_NODES),
    9: Skill(9, 0.15, 1, 0.00, True, 3, 6, RANKED_NODES),
    10: Skill(9, 0.11, 0, 0.00, True, 5, 1, RANKED_NODES),
}  # fmt: skip


def share_of_slips(rules: Rules) -> float:
    """Of a rank's haste and noise. In a duel no third player makes up for a slip, but three in a row forgives most."""
    return 0.35 if rules.players == 2 and rules.line > 3 else 1


class Fours(Enum):
    """When it makes a four that does not win. Each may be missed by a blocker, but uses up a three."""

    SAVED = auto()  # never for its own sake
    WHEN_SPARE = auto()  # unless it has an open three to keep for a free move
    AT_ONCE = auto()


class Style(NamedTuple):
    # Among three players, without captures:
    plan: int = 6  # plies. A longer plan punishes fewer mistakes, since it is spoiled before it has made a threat.
    defence: float = CAUTION  # how much a cell's use to the opponents counts in choosing the moves to try
    caution: float = CAUTION  # how much their scores count
    fours: Fours = Fours.WHEN_SPARE
    # In Capture, as factors of the evaluation's own numbers:
    lines: float = 1
    pairs: float = 1
    wariness: float = 1


STYLES = {  # of the kinds that have ranks
    "tricky": Style(),
    "racer": Style(plan=3, defence=0, caution=0, lines=1.5, wariness=0.5),
    "blocker": Style(plan=3, defence=1.5, caution=1, wariness=1.8),
    "gambler": Style(plan=9, fours=Fours.SAVED, pairs=0.6),
    "attacker": Style(fours=Fours.AT_ONCE, pairs=1.6, wariness=0.7),
}


@dataclass(frozen=True)
class Level:
    style: Style = STYLES["tricky"]
    skill: Skill = FULL_SKILL
    people: frozenset[int] = frozenset()  # their seats. Even in haste, it hands no other computer the game.
    is_analysing: bool = False  # it then searches a forced move too, and leaves nothing to chance
    is_hasty: bool = False

    def on_this_move(self, rules: Rules, rng: random.Random) -> "Level":
        """In haste it looks one ply ahead, and minds the others' lines only if that is its character."""
        if rng.random() >= self.skill.haste * share_of_slips(rules):
            return self
        defence, caution = (max(0, weight - CAUTION) for weight in (self.style.defence, self.style.caution))
        return replace(self, style=self.style._replace(defence=defence, caution=caution), is_hasty=True)


HARD, ANALYST = Level(), Level(is_analysing=True)
