"""How a game stands or ended: one value, which the window, the console, the records and the tallies all read."""

from dataclasses import dataclass
from enum import Enum

from game.core.modes import marker
from game.core.rules import Rules


class Result(Enum):
    WIN = "win"
    DRAW = "draw"
    UNFINISHED = "unfinished"


class Reason(Enum):
    """The values are written in records."""

    LINE = "a line"
    PAIRS = "pairs"
    FULL_GRID = "a full grid"
    NO_LINE = "no line possible"
    FORFEIT = "forfeit"
    AGREEMENT = "agreement"
    STAGE = "the stage's rules"  # the player met an arcade stage's goal, or else did not meet it in time
    # Only a file can give these.
    TIME = "time"
    RESIGNATION = "resignation"
    DECLARED = "declared"  # instead of a reason that it does not give


@dataclass(frozen=True)
class Outcome:
    result: Result = Result.UNFINISHED
    winner: int | None = None
    reason: Reason | None = None

    @classmethod
    def of(cls, winner: int | None, reason: Reason) -> "Outcome":
        return cls(Result.DRAW if winner is None else Result.WIN, winner, reason)


NO_WINNER = Outcome.of(None, Reason.FORFEIT)  # Easy made a line in the seat of a bot that had forfeited


def result_in_letters(rules: Rules, outcome: Outcome) -> str:
    """Words a result as records do: "A wins", "Draw" or "Unfinished"."""
    if outcome.winner is None:
        return outcome.result.value.capitalize()
    return f"{marker(rules, outcome.winner)} wins"
