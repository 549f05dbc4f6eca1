"""A run's steps in a row, with the boss at the end of each act."""

from pygame import FRect

from game.arcade.run import Run
from game.arcade.stages import ACT_STEPS, STEPS, boss_of
from game.players.lineup import cast
from game.ui.draw.layout import columns
from game.ui.draw.painter import CENTRE, Painter


def draw_track(paint: Painter, area: FRect, run: Run) -> None:
    """A boss is in view from the start of its act. A cross marks each game that was lost at a step."""
    theme, spots = paint.theme, [spot.center for spot in columns(area, STEPS)]
    paint.line(spots[0], spots[-1], theme.hover, 4)
    for step, (x, y) in enumerate(spots):
        is_boss = step % ACT_STEPS == ACT_STEPS - 1
        colour = theme.accent if step < run.stage else theme.text if step == run.stage else theme.hover
        paint.line((x, y), (x, y), colour, area.h if is_boss else 26)
        if is_boss and step // ACT_STEPS <= run.stage // ACT_STEPS:
            face = cast()[boss_of(run.seed, step // ACT_STEPS).name].face
            paint.face(face, "worried" if step < run.stage else "smug", (x, y - 2), area.h - 2)
        else:
            ink = theme.muted if step > run.stage else theme.panel
            paint.heading(
                "?" if is_boss else str(step + 1), FRect(0, 0, 26, 22).move_to(center=(x, y)), 15, ink, CENTRE
            )
    step, lost = run.stage - sum(visit.is_cleared for visit in run.path), 0
    for visit in run.path:
        if not visit.is_cleared and 0 <= step < STEPS:
            paint.picture("art/cross", (spots[step][0] + 26 + 12 * lost, spots[step][1] - 14), 16, theme.danger)
        step, lost = (step + 1, 0) if visit.is_cleared else (step, lost + 1)
