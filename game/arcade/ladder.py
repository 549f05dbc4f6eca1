"""The stages. docs/benchmarks.md shows that they get harder in order."""

from dataclasses import dataclass

from game.arcade.characters import BRICK, DASH, LUCKY, MAX, MIN, MOSS, PIP, TORO, VIX, Character
from game.arcade.scoring import SEAT
from game.match import HUMAN, Match, Result
from game.modes import BLITZ, CLASSIC, TRIO
from game.rules import Rules


@dataclass(frozen=True)
class Stage:
    title: str
    rules: Rules
    opponents: tuple[Character, ...]
    draw_clears: bool = False  # where the opponents are too good to be beaten at will

    @property
    def players(self) -> tuple[str, ...]:
        return (HUMAN, *(opponent.player for opponent in self.opponents))

    @property
    def goal(self) -> str:
        return "Hold the draw, or better." if self.draw_clears else f"Win with {self.rules.line} in a row."

    def is_cleared_by(self, finished: Match) -> bool:
        return finished.position.winner == SEAT or (self.draw_clears and finished.result is Result.DRAW)


STAGES = (
    Stage("First steps", CLASSIC.rules, (PIP,)),
    Stage("Company", TRIO.rules, (PIP, DASH)),
    Stage("Place your bets", TRIO.rules, (LUCKY, MOSS)),
    Stage("Outfoxed", TRIO.rules, (VIX, MOSS)),
    Stage("Quick draw", BLITZ.rules, (DASH, TORO)),
    Stage("Stampede", BLITZ.rules, (VIX, TORO)),
    Stage("The long race", TRIO.rules, (LUCKY, DASH)),
    Stage("High stakes", BLITZ.rules, (LUCKY, TORO)),
    Stage("The wall", BLITZ.rules, (DASH, BRICK)),
    Stage("Minimax", BLITZ.rules, (MIN, MAX), draw_clears=True),
)
