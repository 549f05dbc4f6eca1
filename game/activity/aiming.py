"""Aiming a power: the cells that have been picked, and those that can be picked next."""

from dataclasses import dataclass, replace

from game.activity.view import Aim
from game.arcade.effects import Picks
from game.arcade.powers import Power, options, why_not_there
from game.core.position import Position
from game.core.rules import Cell


@dataclass(frozen=True)
class Aiming:
    position: Position
    power: Power
    picked: Picks = ()
    refusal: str = ""  # of the last pick

    @property
    def is_complete(self) -> bool:
        return self.picked in options(self.position, self.power)

    @property
    def words(self) -> str:
        target = self.power.targets[len(self.picked)].value
        request = f"Now choose {target}." if self.picked else f"Choose {target}."
        return self.refusal or f"{self.power.words} {request}"

    def view(self) -> Aim:
        made = len(self.picked)
        uses = options(self.position, self.power)
        next_cells = [picks[made] for picks in uses if picks[:made] == self.picked]
        return Aim(self.picked, {cell: uses.get((*self.picked, cell)) for cell in next_cells})

    def after(self, cell: Cell) -> "Aiming":
        """A cell that cannot be picked next begins the aim afresh if it can, and otherwise changes no pick."""
        next_picks = (*self.picked, cell)
        for picks in (next_picks, (cell,)):
            if not why_not_there(self.position, self.power, picks):
                return replace(self, picked=picks, refusal="")
        return replace(self, refusal=why_not_there(self.position, self.power, next_picks))
