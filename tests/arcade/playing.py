"""Small stages for the tests, and ways to play them."""

from dataclasses import replace

from game.arcade.parts import OPEN

from game.arcade.powers import POWERS
from game.arcade.stages import Stage
from game.core.modes import CAPTURE, CLASSIC
from tests.grids import match_from

CONTEST = Stage("Contest", "den", CAPTURE.rules, ("Vix", "Hoot"), 1)
DUEL = Stage("Duel", "meadow", CLASSIC.rules, ("Pip",), 1, twist=replace(OPEN, turns=0))
WIN_BY_FORK = [(0, 0), (0, 1), (1, 1), (2, 2), (1, 0), (1, 2), (2, 0)]
LOSS = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (1, 2)]
DRAW = [(1, 1), (0, 0), (0, 1), (2, 1), (1, 0), (1, 2), (0, 2), (2, 0), (2, 2)]
# No marker on these cells touches another, or the four columns at the left.
IDLE_CELLS = [(row, col) for row in (8, 6, 4, 2, 0) for col in (8, 6)]


def build_of(*names):
    return [POWERS[name] for name in names]


def play(match, *moves, stage=CONTEST, build=()):
    for cell in moves:
        match.play(cell)
        stage.settle(match, build)
    return match


def play_idly(match, count, stage=CONTEST, build=()):
    """Makes so many moves that achieve nothing."""
    free = [cell for cell in IDLE_CELLS if match.position[cell] is None]
    return play(match, *free[:count], stage=stage, build=build)


def after_turns(position, *own_moves, stage=CONTEST, build=()):
    """The player makes these moves, and the opponents answer each of them idly."""
    match = match_from(position)
    for cell in own_moves:
        play(match, cell, stage=stage, build=build)
        while match.position.turn != 0 and not match.is_over:
            play_idly(match, 1, stage, build)
    return match


def played(run, moves, stage=DUEL):
    """Plays moves in a run's game, as the window does."""
    match = run.match(stage)
    for cell in moves:
        play(match, cell, stage=stage, build=run.powers)
        run.note(stage, match)
    return match
