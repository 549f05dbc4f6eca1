"""What each level, rank and character is. docs/opponents.md explains them.

A weaker player sees the true board and uses the same search. It looks less far, likes other things, and has more luck.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.rules import Rules

UNLIMITED_DEPTH = 64


class Skill(NamedTuple):
    depth: int  # in plies
    noise: float  # in points: the luck that a move gets, on average
    caution: float = 1  # what an opponent's lines count beside its own
    eagerness: float = 0  # in points, for a move that makes a four


# By rank. Below depth 5 it cannot see that its own four gives the next player a free move.
AMONG_THREE = {
    1: Skill(depth=3, noise=30, caution=0, eagerness=200),
    2: Skill(depth=3, noise=25, caution=0, eagerness=80),
    3: Skill(depth=3, noise=20, caution=0, eagerness=40),
    4: Skill(depth=4, noise=15, caution=0, eagerness=20),
    5: Skill(depth=4, noise=10, caution=0.03, eagerness=10),
    6: Skill(depth=4, noise=10, caution=0.06),
    7: Skill(depth=4, noise=8, caution=0.09),
    8: Skill(depth=5, noise=8, caution=0.09),
    9: Skill(depth=5, noise=3, caution=0.1),
    10: Skill(depth=6, noise=3, caution=0.1),
}
IN_A_DUEL = {
    1: Skill(depth=2, noise=200),
    2: Skill(depth=2, noise=140),
    3: Skill(depth=2, noise=100),
    4: Skill(depth=2, noise=70),
    5: Skill(depth=3, noise=60),
    6: Skill(depth=3, noise=40),
    7: Skill(depth=3, noise=20),
    8: Skill(depth=4, noise=15),
    9: Skill(depth=4, noise=3),
    10: Skill(depth=5, noise=3),
}
# Few slips lose with three in a row, so it takes far more noise to give a newcomer a chance.
IN_A_DUEL_TO_THREE = {
    1: Skill(depth=2, noise=2000, caution=0),
    2: Skill(depth=2, noise=300, caution=0),
    3: Skill(depth=2, noise=200, caution=0.5),
    4: Skill(depth=2, noise=150),
    5: Skill(depth=3, noise=100),
    6: Skill(depth=3, noise=60),
    7: Skill(depth=3, noise=30),
    8: Skill(depth=4, noise=30),
    9: Skill(depth=5, noise=10),
    10: Skill(depth=6, noise=3),
}
# No taste makes a weak enough opponent here, so the low ranks have much noise.
IN_CAPTURE = {
    1: Skill(depth=1, noise=800),
    2: Skill(depth=1, noise=250),
    3: Skill(depth=1, noise=130),
    4: Skill(depth=1, noise=85),
    5: Skill(depth=1, noise=55),
    6: Skill(depth=1, noise=35),
    7: Skill(depth=1, noise=18),
    8: Skill(depth=2, noise=22),
    9: Skill(depth=3, noise=8),
    10: Skill(depth=5, noise=1),
}
FULL_SKILL = Skill(depth=UNLIMITED_DEPTH, noise=1)  # Hard's, in Capture


class Style(NamedTuple):
    """A character's taste."""

    # Among three players without captures, in place of its rank's numbers:
    caution: float | None = None
    eagerness: float | None = None
    # In Capture, as factors of the evaluation's own numbers:
    lines: float = 1
    pairs: float = 1
    wariness: float = 1


STYLES = {  # of the kinds that have ranks
    "tricky": Style(),
    "racer": Style(caution=0, lines=1.5, wariness=0.5),
    "blocker": Style(caution=1, wariness=1.8),
    "gambler": Style(eagerness=-100, pairs=0.6),
    "attacker": Style(eagerness=200, pairs=1.6, wariness=0.7),
}


@dataclass(frozen=True)
class Level:
    style: Style = STYLES["tricky"]
    rank: int | None = None  # Hard has none
    people: frozenset[int] = frozenset()  # their seats. It hands the game to nobody else.
    is_analysing: bool = False  # it then searches a forced move too, and leaves nothing to chance

    def skill(self, rules: Rules) -> Skill:
        if self.rank is None:
            return FULL_SKILL
        if rules.captures:
            return IN_CAPTURE[self.rank]
        if rules.players == 2:
            return IN_A_DUEL_TO_THREE[self.rank] if rules.line == 3 else IN_A_DUEL[self.rank]
        skill = AMONG_THREE[self.rank]
        if self.style.caution is not None:
            skill = skill._replace(caution=self.style.caution)
        if self.style.eagerness is not None:
            skill = skill._replace(eagerness=self.style.eagerness)
        return skill


HARD = Level()
ANALYST = Level(is_analysing=True)
