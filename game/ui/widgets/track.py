"""A run's steps in a row, with the boss at the end of each act."""

from collections.abc import Sequence

from pygame import FRect

from game.arcade.run import Run, Visit
from game.arcade.stages import ACT_STEPS, STEPS
from game.players.lineup import cast
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Point, columns
from game.ui.draw.painter import CENTRE, Painter


def draw_track(paint: Painter, area: FRect, run: Run) -> None:
    """A boss is in view from the start of its act. A grey heart marks each that was lost at a step."""
    theme = paint.theme
    spots = [spot.center for spot in columns(area, STEPS)]
    paint.line(spots[0], spots[-1], theme.hover, 4)
    for step, (spot, visits) in enumerate(zip(spots, _visits_by_step(run), strict=True)):
        _draw_step(paint, spot, area.h, run, step, visits)
        x, y = spot
        for lost in range(sum(not visit.is_cleared for visit in visits)):
            heart = (x + 0.5 * area.h + 8 + 16 * lost, y - 0.3 * area.h)
            paint.picture("art/heart", heart, 16, theme.muted)


def _draw_step(paint: Painter, spot: Point, size: float, run: Run, step: int, visits: Sequence[Visit]) -> None:
    theme = paint.theme
    act, step_in_act = divmod(step, ACT_STEPS)
    is_boss = step_in_act == ACT_STEPS - 1
    if step < run.stage:
        colour = theme.accent
    else:
        colour = theme.text if step == run.stage else theme.hover
    ink = theme.muted if step > run.stage else theme.panel
    paint.line(spot, spot, colour, size if is_boss else 0.72 * size)
    if is_boss and act <= run.stage // ACT_STEPS:
        face = cast()[run.bosses[act].name].face
        paint.face(face, "worried" if step < run.stage else "smug", (spot[0], spot[1] - 2), size - 2)
    elif visits and visits[-1].goal and (step < run.stage or run.is_over):
        paint.picture(f"goals/{visits[-1].goal}", spot, 0.46 * size, ink)
    else:
        paint.heading(
            "?" if is_boss else str(step + 1), FRect(0, 0, 26, 22).move_to(center=spot), Size.BODY, ink, CENTRE
        )


def _visits_by_step(run: Run) -> list[list[Visit]]:
    """The path of a run from an earlier release may begin at a later step."""
    found: list[list[Visit]] = [[] for _ in range(STEPS)]
    step = run.stage - sum(visit.is_cleared for visit in run.path)
    for visit in run.path:
        if 0 <= step < STEPS:
            found[step].append(visit)
        step += visit.is_cleared
    return found
