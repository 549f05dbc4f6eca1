"""The lab's search, opened on the very tree that Tricky searched for one move of a game."""

from math import ceil

from pygame import FRect

from game.ai import Switches
from game.core.match import Match
from game.core.modes import cell_name
from game.lab.state import LabState
from game.lab.stepper import Stepper
from game.lab.steps import taste_words
from game.players.worker import Thinker
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Areas, columns, rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.lab.search import SearchScene
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Widget

LUCKS_IN_A_ROW = 3
LUCK_HEIGHT = 24
LINE_HEIGHT = 22


class ThoughtScene(SearchScene):
    """It has a lab of its own, so that the player's position and weights in the lab stay as they are."""

    def __init__(self, go: Navigator, thinker: Thinker, match: Match, number: int) -> None:
        self._game = match
        self._thought = match.thoughts[number]
        self._name = match.players[match.steps[number].seat].name
        lab = LabState()
        lab.load(match.positions[number])
        lab.switches = Switches(depth=self._thought.depth, thought=self._thought)
        super().__init__(go, thinker, lab)

    @property
    def pictured_match(self) -> Match:
        return self._game

    def _compared(self) -> list[Switches]:
        return []

    def _start(self, stepper: Stepper) -> None:
        """The question is why it moved there, so the answer comes first."""
        self._do(Stepper.show_result)

    def _switches(self, areas: Areas) -> list[Widget]:
        return [self._depth_choice().at(areas.method)]

    def _draw_switches(self, paint: Painter, areas: Areas) -> None:
        panel = areas.depth.union(areas.counts)
        paint.panel(panel)
        bonuses = list(self._thought.bonuses(self._lab.position).items())[: LUCKS_IN_A_ROW**2]
        lines = ceil(len(bonuses) / LUCKS_IN_A_ROW)
        taste = taste_words(self._name, self._thought, self._lab.switches.depth)
        inside = panel.inflate(-20, -14)
        height = min(
            inside.h - lines * LUCK_HEIGHT - 4, LINE_HEIGHT * paint.lines_needed(taste, inside.w, Size.BODY) + 6
        )
        words, table, _ = stack(inside, height, lines * LUCK_HEIGHT, None, gap=2)
        paint.text(taste, words, Size.BODY)
        spots: list[FRect] = [spot for row in rows(table, lines, gap=2) for spot in columns(row, LUCKS_IN_A_ROW, gap=4)]
        for (cell, bonus), spot in zip(bonuses, spots, strict=False):
            paint.box(spot, paint.theme.raised, radius=6)
            paint.text(f"{cell_name(cell)}: {bonus:+.1f}", spot.inflate(-6, 0), Size.SMALL, align=CENTRE)
