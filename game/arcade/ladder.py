"""The stages. docs/benchmarks.md shows that they get harder in order."""

from dataclasses import dataclass

from game.arcade.characters import BRICK, DASH, LUCKY, MAX, MIN, MOSS, PIP, TORO, VIX, Character
from game.arcade.scoring import SEAT
from game.core.match import Match
from game.core.modes import BLITZ, CLASSIC, TRIO
from game.core.outcome import Result
from game.core.player import YOU, Player
from game.core.rules import Rules


@dataclass(frozen=True)
class Stage:
    title: str
    look: str  # in assets/looks.json
    rules: Rules
    opponents: tuple[Character, ...]
    rank: int = 1  # of the attention of those opponents who have one
    draw_clears: bool = False  # where the opponents are too good to be beaten at will

    @property
    def players(self) -> tuple[Player, ...]:
        return (YOU, *(opponent.player.at_rank(self.rank) for opponent in self.opponents))

    @property
    def goal(self) -> str:
        return "Hold the draw, or better." if self.draw_clears else f"Win with {self.rules.line} in a row."

    def is_cleared_by(self, finished: Match) -> bool:
        return finished.outcome.winner == SEAT or (self.draw_clears and finished.outcome.result is Result.DRAW)


# A stored run names its stage by number, so a stage must keep its rules.
STAGES = (
    Stage("First steps", "meadow", CLASSIC.rules, (PIP,)),
    Stage("Company", "pond", TRIO.rules, (PIP, MOSS)),
    Stage("Place your bets", "cards", TRIO.rules, (DASH, LUCKY), rank=1),
    Stage("Outfoxed", "den", TRIO.rules, (VIX, BRICK), rank=2),
    Stage("Quick draw", "storm", BLITZ.rules, (DASH, TORO), rank=1),
    Stage("Stampede", "arena", BLITZ.rules, (VIX, TORO), rank=2),
    Stage("The long race", "track", TRIO.rules, (VIX, LUCKY), rank=4),
    Stage("High stakes", "casino", BLITZ.rules, (LUCKY, TORO), rank=4),
    Stage("The wall", "wall", BLITZ.rules, (DASH, BRICK), rank=4),
    Stage("Minimax", "circuit", BLITZ.rules, (MIN, MAX), draw_clears=True),
)
