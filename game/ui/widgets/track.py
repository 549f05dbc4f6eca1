"""A run's steps in a row, with the boss at the end of each act."""

from collections.abc import Sequence

from pygame import FRect

from game.arcade.run import Run
from game.arcade.stages import ACT_STEPS, STEPS
from game.players.lineup import cast
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Point, columns
from game.ui.draw.painter import CENTRE, Painter


def draw_track(paint: Painter, area: FRect, run: Run) -> None:
    """A boss is in view from the start of its act. A cross marks each game that was lost at a step."""
    theme = paint.theme
    spots = [spot.center for spot in columns(area, STEPS)]
    paint.line(spots[0], spots[-1], theme.hover, 4)
    for step, (x, y) in enumerate(spots):
        is_boss = step % ACT_STEPS == ACT_STEPS - 1
        if step < run.stage:
            colour = theme.accent
        elif step == run.stage:
            colour = theme.text
        else:
            colour = theme.hover
        paint.line((x, y), (x, y), colour, area.h if is_boss else 26)
        if is_boss and step // ACT_STEPS <= run.stage // ACT_STEPS:
            face = cast()[run.bosses[step // ACT_STEPS].name].face
            paint.face(face, "worried" if step < run.stage else "smug", (x, y - 2), area.h - 2)
        else:
            ink = theme.muted if step > run.stage else theme.panel
            label = "?" if is_boss else str(step + 1)
            paint.heading(label, FRect(0, 0, 26, 22).move_to(center=(x, y)), Size.BODY, ink, CENTRE)
    _draw_crosses(paint, spots, run)


def _draw_crosses(paint: Painter, spots: Sequence[Point], run: Run) -> None:
    step = run.stage - sum(visit.is_cleared for visit in run.path)
    lost = 0  # at this step so far
    for visit in run.path:
        if visit.is_cleared:
            step += 1
            lost = 0
            continue
        if 0 <= step < STEPS:
            x, y = spots[step]
            paint.picture("art/cross", (x + 26 + 12 * lost, y - 14), 16, paint.theme.danger)
        lost += 1
