"""A rule or a tip as a row of cells that plays itself."""

from dataclasses import dataclass

from pygame import FRect

from game.core.rules import Rules
from game.ui.draw.layout import columns
from game.ui.draw.painter import Painter
from game.ui.screen import Screen

STEP_SECONDS = 0.55
CELL = 30  # units


@dataclass(frozen=True)
class RulePicture:
    """In its `frames`, 0 is the player's marker, 1 and 2 the others', and x a marker that has been captured."""

    frames: tuple[str, ...]
    telling: int  # the frame that says most, which stays longest and stands in for all where nothing may move

    @classmethod
    def of_rules(cls, rules: Rules) -> "RulePicture":
        if rules.captures:
            pair = f"1{rules.players - 1}"  # among three, a mixed one
            return cls((f"0{pair}.", f"0{pair}.", f"0{pair}0", "0xx0"), 3)
        return cls(tuple(("0" * count).ljust(rules.line, ".") for count in range(1, rules.line + 1)), rules.line - 1)

    @classmethod
    def of_open_three(cls) -> "RulePicture":
        return cls((".000.",), 0)

    @property
    def width(self) -> float:
        return CELL * len(self.frames[0])

    def draw(self, paint: Painter, screen: Screen, rect: FRect, rules: Rules, seat: int) -> None:
        theme = paint.theme
        frame = self._frame(screen)
        for index, spot in enumerate(columns(rect, len(frame), gap=0)):
            is_taken = frame[index] == "x"
            owner = self.frames[0][index] if is_taken else frame[index]
            is_won = set(frame) == {"0"}
            paint.picture("art/cell", spot.center, CELL, theme.hover if is_won else theme.cell, theme.cell_shade)
            if owner != ".":
                draw = paint.gone_marker if is_taken else paint.marker
                draw(rules, (seat + int(owner)) % rules.players, spot.center, CELL - 4)

    def _frame(self, screen: Screen) -> str:
        if len(self.frames) == 1 or screen.settings.reduced_motion or not screen.has_focus:
            return self.frames[self.telling]
        step = int(screen.now / STEP_SECONDS)
        shown = (*self.frames, *[self.frames[self.telling]] * 2)
        screen.redraw_at((step + 1) * STEP_SECONDS)
        return shown[step % len(shown)]
