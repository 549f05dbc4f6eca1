"""The bosses. Each has a board, a goal and a strike of its own. docs/benchmarks.md measures them."""

import random
from dataclasses import dataclass, replace

from game.arcade import strikes
from game.arcade.goals import Bridge, CapturingTurns, Flags, Goal, Harvest, Hunt, Lead, Parries
from game.arcade.strikes import Strike


@dataclass(frozen=True, kw_only=True)
class Boss:
    title: str
    opponents: tuple[str, ...]  # characters of the roster. The first is the boss.
    look: str
    board: str  # A few more markers are dealt onto it.
    goal: Goal
    turns: int
    strikes: tuple[Strike, ...]

    @property
    def name(self) -> str:
        return self.opponents[0]


FIRST_ACT = (
    Boss(
        title="Toro's stampede",
        opponents=("Toro", "Lucky"),
        look="arena",
        board="""
            .........
            ..B...B..
            ...B.B...
            ....B....
            .........
            .........
        """,
        goal=Hunt(13),
        turns=12,
        strikes=(strikes.STAMPEDE,),
    ),
    Boss(
        title="Dash's sprint",
        opponents=("Dash",),
        look="storm",
        board="""
            .........
            .BB...BB.
            ....B....
            ....B....
            .BB...BB.
            .........
        """,
        goal=Lead(9),
        turns=12,
        strikes=(strikes.SPRINT,),
    ),
    Boss(
        title="Lucky's seven",
        opponents=("Lucky", "Dash"),
        look="city",
        board="""
            .......
            .B...C.
            .C...B.
            ...B...
            .B...C.
            .C...B.
            .......
        """,
        goal=CapturingTurns(7),
        turns=10,
        strikes=(strikes.DICE,),
    ),
)
SECOND_ACT = (
    Boss(
        title="Brick's wall",
        opponents=("Brick", "Toro"),
        look="wall",
        board="""
            .......
            .......
            BBCBBCB
            .......
            .......
            CBBCBBC
            .......
            .......
            BCBBCBB
            .......
        """,
        goal=Bridge(10),
        turns=12,
        strikes=(strikes.WALL,),
    ),
    Boss(
        title="Vix's den",
        opponents=("Vix", "Hoot"),
        look="den",
        board="""
            .......
            ...B...
            ..C.C..
            .B.B.B.
            ..C.C..
            ...B...
            .......
        """,
        goal=Flags(8, flags=((1, 3), (2, 2), (2, 4), (3, 1), (3, 3), (3, 5), (4, 2), (4, 4), (5, 3))),
        turns=12,
        strikes=(strikes.CHARM,),
    ),
    Boss(
        title="Hoot's swoop",
        opponents=("Hoot", "Vix"),
        look="circuit",
        board="""
            ........
            ..BC....
            .....B..
            .....C..
            ..C.....
            ..B.....
            ....CB..
            ........
        """,
        goal=Parries(3),
        turns=15,
        strikes=(strikes.SWOOP,),
    ),
)
FINALE = Boss(
    title="The masters' table",
    opponents=("Max", "Min"),
    look="circuit",
    board="""
        .........
        ....B....
        ...C.C...
        ..B...B..
        .C..A..C.
        ..B...B..
        ...C.C...
        ....B....
        .........
    """,
    goal=Harvest(14),
    turns=15,
    strikes=(),
)


def bosses_of(seed: int) -> tuple[Boss, Boss, Boss]:
    """Returns a run's boss for each act. In the finale, Max uses the strikes of the other two in turn."""
    rng = random.Random(f"{seed}/bosses")
    first = rng.choice(FIRST_ACT)
    second = rng.choice(SECOND_ACT)
    return first, second, replace(FINALE, strikes=(*first.strikes, *second.strikes))
