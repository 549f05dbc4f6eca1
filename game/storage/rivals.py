"""What each of the cast remembers of the player."""

from dataclasses import dataclass, field
from typing import ClassVar

from game.coach.ending import winning_finish
from game.coach.moments import TACTICS, moment_of
from game.core.match import Match
from game.core.outcome import Reason
from game.players.lineup import character_of

PAIRS = "pairs"
BEATEN = "beaten"  # in a way that has no name
RIVAL_WON = "won"
ENDINGS = (*TACTICS, PAIRS, BEATEN, RIVAL_WON)


@dataclass
class Rivalry:
    """A draw, or a game that the other rival won, counts for neither."""

    wins: int = 0  # the player's
    losses: int = 0
    ending: str = ""  # of their last game, if either of them won it
    greeting: str = ""  # the last, which is not to open the next game too

    def __post_init__(self) -> None:
        if min(self.wins, self.losses) < 0 or self.ending not in ("", *ENDINGS):
            raise ValueError("a rivalry makes no sense")


@dataclass
class Rivals:
    FILE: ClassVar = "rivals.json"
    VERSION: ClassVar = 1

    by_name: dict[str, Rivalry] = field(default_factory=dict)

    def of(self, name: str) -> Rivalry:
        return self.by_name.setdefault(name, Rivalry())

    def add(self, match: Match) -> None:
        """Counts a game of one person that is over or given up."""
        winner = match.outcome.winner
        for seat, player in enumerate(match.players):
            if not character_of(player):
                continue
            rivalry = self.of(player.name)
            if winner in match.human_seats:
                rivalry.wins += 1
                rivalry.ending = _way_of_winning(match)
            elif winner == seat:
                rivalry.losses += 1
                rivalry.ending = RIVAL_WON
            else:
                rivalry.ending = ""


def _way_of_winning(match: Match) -> str:
    if match.outcome.reason is Reason.PAIRS:
        return PAIRS
    finish = winning_finish(match)
    if not finish:
        return BEATEN
    return moment_of(finish[0], finish[1]).tactic or BEATEN
