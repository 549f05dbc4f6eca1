"""Small stages for the tests, and ways to play them."""

import random
from dataclasses import replace
from functools import cache

from game.arcade.bosses import FIRST_ACT
from game.arcade.charges import why_unusable
from game.arcade.doors import offers
from game.arcade.goals import Harvest, Line
from game.arcade.powers import POWERS, options
from game.arcade.records import Arcade
from game.arcade.run import Run
from game.arcade.stages import STEPS, Stage
from game.core.lines import captures_on_offer
from game.core.modes import CLASSIC
from game.core.position import Position
from game.core.rules import ENDLESS_PAIRS, Rules
from game.records import text
from game.sitting.arcade import ArcadeSitting
from tests.grids import arranged

RULES = Rules(rows=9, cols=9, line=6, players=3, captures=ENDLESS_PAIRS)
WITHOUT_OWN_LINES = replace(RULES, no_first_lines=True)
DUEL = Stage(
    title="Duel", look="meadow", start=Position(CLASSIC.rules), opponents=("Pip",), rank=1, goal=Line(3), turns=9
)
WIN_BY_FORK = [(0, 0), (0, 1), (1, 1), (2, 2), (1, 0), (1, 2), (2, 0)]
LOSS = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (1, 2)]
DRAW = [(1, 1), (0, 0), (0, 1), (2, 1), (1, 0), (1, 2), (0, 2), (2, 0), (2, 2)]
SEEDS = (0, 1, 2, 5, 8, 11, 14, 15)  # Between them, they meet every boss.
# No marker on these cells touches another, or the five columns at the left.
IDLE_CELLS = [(row, col) for row in (8, 6, 4, 2, 0) for col in (8, 6)] + [(8, 4), (8, 2), (8, 0), (6, 4)]


def position_of(grid, captured=None):
    return arranged(grid, captured=captured, rules=RULES)


def stage_of(grid=".", goal=None, turns=8, captured=None, **fields):
    start = position_of(grid, captured)
    goal = goal or Harvest(9)
    return Stage(
        title="Test", look="den", start=start, opponents=("Vix", "Hoot"), rank=1, goal=goal, turns=turns, **fields
    )


def boss_with(*strikes):
    return replace(FIRST_ACT[0], opponents=("Vix", "Hoot"), strikes=strikes)


def power(name, level=1):
    return replace(POWERS[name], level=level)


def use(match, name, *picks, level=1):
    match.change(options(match.position, power(name, level))[picks])
    return match


def take_turns(stage, *own_moves, match=None):
    """The player makes these moves, and the opponents answer each of them idly. None is an idle move too."""
    match = match or stage.match()
    for cell in own_moves:
        for move in (cell, None, None):
            if not match.is_over:
                match.play(move or next(idle for idle in IDLE_CELLS if match.position[idle] is None))
                stage.settle(match)
    return match


def under_way(stage, **fields):
    """A run in which that stage has been opened."""
    return Run(seed=1, choice=0, record=text.write(stage.match()), **fields)


def sitting_at(profile, stage, **fields):
    run = under_way(stage, **fields)
    with profile.store.editing(Arcade) as arcade:
        arcade.run = run
    return ArcadeSitting(profile, run, stage)


def played(run, moves, stage=DUEL):
    """Plays moves in a run's game, as the window does."""
    if not run.record:
        run.record = text.write(stage.match())
        run.choice = 0
    match = run.match(stage)
    for cell in moves:
        match.play(cell)
        stage.settle(match)
        run.note(stage, match, "So it went.")
    return match


@cache
def seeded_games():
    """Returns real stages, each played to its end at random, with a liking for captures and with any power."""
    games = []
    for seed in SEEDS:
        for step in range(STEPS):
            for stage in offers(seed, step, level=seed % 4):
                games.append((stage, _played_at_random(stage)))
    return games


def _played_at_random(stage):
    rng = random.Random(stage.seed)
    match = stage.match()
    while not match.is_over:
        chosen = power(rng.choice(sorted(POWERS)), rng.randint(1, 3))
        position = match.position
        if why_unusable(match, chosen, stage.level.only_own_captures):
            match.play(rng.choice(sorted(captures_on_offer(position, position.turn)) or position.legal_moves()))
        else:
            match.change(rng.choice(list(options(position, chosen).values())))
        stage.settle(match)
    return match
