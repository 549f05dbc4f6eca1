"""How the player's games have gone: ranks, totals and streaks."""

from dataclasses import dataclass, field
from typing import ClassVar

from game.core.match import Match
from game.core.modes import MODES, mode_of
from game.core.player import HUMAN
from game.core.rank import RANKS, Standing
from game.core.rules import Rules, describe

LONGEST_HISTORY = 1000  # games


@dataclass
class Ranks:
    FILE: ClassVar = "ranks.json"
    VERSION: ClassVar = 2

    modes: dict[str, Standing] = field(default_factory=dict)
    history: dict[str, list[int]] = field(default_factory=dict)  # by mode: the rank, and then after each game

    def __post_init__(self) -> None:
        if not all(rank in RANKS for ranks in self.history.values() for rank in ranks):
            raise ValueError("a rank is out of range")

    def of(self, rules: Rules) -> Standing:
        return self.modes.get(mode_of(rules).name, Standing())

    def count(self, rules: Rules, seat: int, winner: int | None) -> None:
        mode, before = mode_of(rules).name, self.of(rules)
        self.modes[mode] = before.after(seat, winner)
        self.history[mode] = [*self.history.get(mode, [before.earned]), self.modes[mode].earned][-LONGEST_HISTORY:]


@dataclass
class Totals:
    games: int = 0
    draws: int = 0
    wins: dict[str, int] = field(default_factory=dict)  # by kind of player


@dataclass
class Statistics:
    FILE: ClassVar = "statistics.json"
    VERSION: ClassVar = 2

    lineups: dict[str, Totals] = field(default_factory=dict)
    streak: int = 0  # of wins, by one person against computers
    best_streak: int = 0

    def of(self, match: Match) -> Totals:
        """The totals for these kinds of player under these rules, in whichever seats and at whichever ranks."""
        kinds = ", ".join(sorted(player.kind for player in match.players))
        return self.lineups.setdefault(f"{describe(match.rules)}: {kinds}", Totals())

    def add(self, match: Match) -> None:
        totals, winner = self.of(match), match.outcome.winner
        totals.games += 1
        if len(match.human_seats) == 1:
            self.streak = self.streak + 1 if match.human_seats == [winner] else 0
            self.best_streak = max(self.best_streak, self.streak)
        if winner is None:
            totals.draws += 1
        else:
            kind = match.players[winner].kind
            totals.wins[kind] = totals.wins.get(kind, 0) + 1

    def against_computers(self) -> list[tuple[str, list[str], Totals]]:
        """The results of one person, the most played first: the mode's name, the opponents' kinds, and the totals."""
        modes = {(describe(mode.rules), mode.rules.players): mode for mode in MODES.values() if not mode.adjustable}
        found = []
        for key, totals in self.lineups.items():
            board, _, listed = key.partition(": ")
            kinds = listed.split(", ")
            if kinds.count(HUMAN) == 1 and totals.games > 0:
                mode = modes.get((board, len(kinds)))
                found.append((mode.caption if mode else board, [kind for kind in kinds if kind != HUMAN], totals))
        return sorted(found, key=lambda row: -row[2].games)
