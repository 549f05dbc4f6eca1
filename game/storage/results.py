"""How the player's games have gone: ranks, totals and streaks."""

import re
from collections.abc import Sequence
from dataclasses import InitVar, dataclass, field
from typing import ClassVar

from game.core.match import Match
from game.core.modes import CAPTURE, mode_of
from game.core.player import HUMAN
from game.core.rank import RANKS, Standing
from game.core.rules import Rules
from game.players import roster
from game.players.tables import has_road

LONGEST_HISTORY = 1000  # games
OLD_STAGE_SIDES = (7, 8, 9)
EARLY_GAMES = 3  # in which a win without the coach skips a table, so that a strong player soon meets a fight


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

    def count(self, rules: Rules, seat: int, winner: int | None, was_coached: bool = False) -> None:
        mode = mode_of(rules).name
        before = self.of(rules)
        history = self.history.get(mode, [before.earned])
        skips_a_table = has_road(rules) and len(history) <= EARLY_GAMES and not was_coached
        after = before.after(seat, winner, step_up=2 if skips_a_table else 1)
        self.modes[mode] = after
        self.history[mode] = [*history, after.earned][-LONGEST_HISTORY:]


@dataclass
class Totals:
    games: int = 0
    draws: int = 0
    wins: dict[str, int] = field(default_factory=dict)  # by kind of player


@dataclass
class Results:
    """The totals of some kinds of player under some rules, in whichever seats and at whichever ranks."""

    rules: Rules
    kinds: list[str]  # sorted
    totals: Totals = field(default_factory=Totals)


@dataclass
class Statistics:
    FILE: ClassVar = "statistics.json"
    VERSION: ClassVar = 4

    results: list[Results] = field(default_factory=list)
    streak: int = 0  # of wins, by one person against computers
    best_streak: int = 0

    lineups: InitVar[dict[str, Totals] | None] = None  # what versions 1 and 2 have in place of `results`

    def __post_init__(self, lineups: dict[str, Totals] | None) -> None:
        for key, totals in (lineups or {}).items():
            found = re.fullmatch(r"(\d+)x(\d+), (\d+) in a row: (.*)", key)
            if not found:
                raise ValueError("a line-up cannot be read")
            kinds = found[4].split(", ")
            rules = Rules(rows=int(found[1]), cols=int(found[2]), line=int(found[3]), players=min(3, len(kinds)))
            self.results.append(Results(rules, kinds, totals))

    def of(self, match: Match) -> Totals:
        kinds = sorted(player.kind for player in match.players)
        for results in self.results:
            if (results.rules, results.kinds) == (match.rules, kinds):
                return results.totals
        self.results.append(Results(match.rules, kinds))
        return self.results[-1].totals

    def add_given_up(self, match: Match) -> None:
        """Counts a loss that nobody has won."""
        self.of(match).games += 1
        self.streak = 0

    def add(self, match: Match) -> None:
        totals = self.of(match)
        winner = match.outcome.winner
        totals.games += 1
        if len(match.human_seats) == 1:
            self.streak = self.streak + 1 if match.human_seats == [winner] else 0
            self.best_streak = max(self.best_streak, self.streak)
        if winner is None:
            totals.draws += 1
        else:
            kind = match.players[winner].kind
            totals.wins[kind] = totals.wins.get(kind, 0) + 1

    def has_played(self, rules: Rules) -> bool:
        return any(results.rules == rules and results.totals.games for results in self.results)

    def against_computers(self) -> list[Results]:
        """Returns the results of one person against computers, the most played first, but for the arcade's."""
        alone = [results for results in self.results if results.kinds.count(HUMAN) == 1 and results.totals.games > 0]
        found = [results for results in alone if not fits_a_stage(results.rules, results.kinds)]
        return sorted(found, key=lambda results: -results.totals.games)

    def in_the_arcade(self) -> Totals:
        """Adds up the arcade's stages, whatever their rules and opponents."""
        stages = [results.totals for results in self.results if fits_a_stage(results.rules, results.kinds)]
        cleared = sum(totals.wins.get(HUMAN, 0) for totals in stages)
        return Totals(games=sum(totals.games for totals in stages), wins={HUMAN: cleared})


def fits_a_stage(rules: Rules, players: Sequence[str]) -> bool:
    """Whether rules and kinds of player are an arcade stage's.

    Earlier releases did not mark their stages, but they had six pairs, or else five and mostly an arcade character.
    """
    is_old_board = rules.rows == rules.cols and rules.rows in OLD_STAGE_SIDES and rules != CAPTURE.rules
    has_a_character = not set(players).isdisjoint(roster.kinds(roster.Role.ARCADE))
    is_old = is_old_board and (rules.captures == 6 or (rules.captures == 5 and has_a_character))
    return players.count(HUMAN) == 1 and (rules.needs_a_goal or is_old)
