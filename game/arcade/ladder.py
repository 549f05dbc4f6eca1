"""The stages. docs/benchmarks.md shows that they get harder in order."""

from dataclasses import dataclass

from game.arcade.scoring import SEAT
from game.core.match import Match
from game.core.modes import BLITZ, CLASSIC, TRIO
from game.core.outcome import Result
from game.core.player import YOU, Player
from game.core.rules import Rules
from game.players.lineup import at_rank, cast


@dataclass(frozen=True)
class Stage:
    title: str
    look: str  # in assets/looks.json
    rules: Rules
    opponents: tuple[str, ...]  # characters of the roster
    rank: int = 1  # of the attention of those opponents who have one
    draw_clears: bool = False  # where the opponents are too good to be beaten at will

    @property
    def players(self) -> tuple[Player, ...]:
        return (YOU, *(at_rank(cast()[name], self.rank) for name in self.opponents))

    @property
    def goal(self) -> str:
        return "Hold the draw, or better." if self.draw_clears else f"Win with {self.rules.line} in a row."

    def is_cleared_by(self, finished: Match) -> bool:
        return finished.outcome.winner == SEAT or (self.draw_clears and finished.outcome.result is Result.DRAW)


# A stored run names its stage by number, so a stage must keep its rules.
STAGES = (
    Stage("First steps", "meadow", CLASSIC.rules, ("Pip",)),
    Stage("Company", "pond", TRIO.rules, ("Pip", "Moss")),
    Stage("Place your bets", "cards", TRIO.rules, ("Dash", "Lucky"), rank=1),
    Stage("Outfoxed", "den", TRIO.rules, ("Vix", "Brick"), rank=2),
    Stage("Quick draw", "storm", BLITZ.rules, ("Dash", "Toro"), rank=1),
    Stage("Stampede", "arena", BLITZ.rules, ("Vix", "Toro"), rank=2),
    Stage("The long race", "track", TRIO.rules, ("Vix", "Lucky"), rank=4),
    Stage("High stakes", "casino", BLITZ.rules, ("Lucky", "Toro"), rank=4),
    Stage("The wall", "wall", BLITZ.rules, ("Dash", "Brick"), rank=4),
    Stage("Minimax", "circuit", BLITZ.rules, ("Min", "Max"), draw_clears=True),
)
