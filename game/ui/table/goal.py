"""A stage's goal and its turns, which stand large in the table's top corners."""

from pygame import FRect

from game.activity.view import GoalView
from game.ui.draw.fonts import Size
from game.ui.draw.layout import beside, head_of, named_rows
from game.ui.draw.painter import CENTRE, Painter
from game.ui.table.corner import BAR_HEIGHT
from game.ui.widgets import cards

GOAL_HEIGHT = 104
FEW_TURNS = 2


def goal_area(left: FRect) -> FRect:
    return head_of(left, GOAL_HEIGHT)


def draw_goal(paint: Painter, left: FRect, goal: GoalView, subtitle: str) -> None:
    plate = goal_area(left)
    paint.plate(plate)
    areas = named_rows(plate.inflate(-14, -10).move(0, -1), subtitle=17, words=None, count=38, bar=7, gap=0)
    paint.note(subtitle, areas.subtitle, Size.SMALL, CENTRE)
    paint.heading(goal.words, areas.words, Size.LARGE, align=CENTRE)
    picture, count = beside(areas.count.inflate(-12, 0), 32, None, gap=2)
    paint.picture(goal.picture, picture.center, 30, paint.theme.accent)
    paint.heading(f"{goal.progress} of {goal.needed}", count, Size.HEADING, paint.theme.accent, CENTRE)
    cards.draw_bar(paint, areas.bar.inflate(-8, 0), min(1, goal.progress / goal.needed))


def draw_turns(paint: Painter, right: FRect, turns_left: int) -> None:
    """They hang under the score."""
    gap = 8
    plate = head_of(right.move(0, BAR_HEIGHT + gap), GOAL_HEIGHT - BAR_HEIGHT - gap)
    colour = paint.theme.danger if turns_left <= FEW_TURNS else None
    paint.plate(plate, colour)
    number, words = beside(plate.inflate(-14, -4), 50, None, gap=2)
    paint.heading(str(turns_left), number, Size.TITLE, colour, CENTRE)
    paint.heading("turn left" if turns_left == 1 else "turns left", words, Size.LARGE, colour)
