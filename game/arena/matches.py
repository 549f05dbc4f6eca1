"""Seeded matches between computer players, to measure their strength."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median_low

from game.ai import Budget, Decision, Strategy
from game.bots.bot import Bot
from game.bots.failures import Forfeit
from game.core.lines import no_line_possible
from game.core.match import Match, game_seed, rotated
from game.core.player import Player
from game.core.rules import Cell, Rules, all_cells
from game.players.computers import Computers
from game.players.roster import Role, kinds
from game.records import text

OPENING_REACH = 2  # random opening moves lie this close to the centre
SMALL_BOARD = 25  # cells; up to here a second random move could already lose the game
Z_95 = 1.96  # standard deviations, within which 95% of a normal distribution lies


@dataclass(frozen=True)
class ArenaResult:
    winner: int | None  # a place in the line-up, not a seat
    moves: int
    forfeits: dict[int, str] = field(default_factory=dict)  # their causes, by place
    depths: dict[int, int] = field(default_factory=dict)  # the median that each search finished, by place

    @classmethod
    def of(cls, match: Match, places: Sequence[int], depths: Mapping[int, list[int]] | None = None) -> "ArenaResult":
        """The result of a match that is over. `places` and `depths` are by seat."""
        forfeits = {places[seat]: match.players[seat].forfeit for seat in match.forfeited_seats}
        medians = {places[seat]: median_low(reached) for seat, reached in (depths or {}).items()}
        winner = match.outcome.winner
        return cls(None if winner is None else places[winner], len(match.moves), forfeits, medians)


def usual_depth(results: Sequence[ArenaResult], place: int) -> int | None:
    """The median depth, or None for a player who does not search or who does so in its own way."""
    depths = [result.depths[place] for result in results if place in result.depths]
    return median_low(depths) if depths else None


@dataclass(frozen=True)
class Share:
    """A count out of `games`."""

    count: float
    games: int

    @classmethod
    def of_points(cls, wins: int, draws: int, games: int, players: int) -> "Share":
        """A win is a point, and a draw shares it out."""
        return cls(wins + draws / players, games)

    @property
    def rate(self) -> float:
        return self.count / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval, which stays honest near 0% and 100%."""
        spread = Z_95 * math.sqrt(self.count * (1 - self.rate) + Z_95**2 / 4)
        middle = self.count + Z_95**2 / 2
        scale = self.games + Z_95**2
        return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)

    @property
    def bracket(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} [{100 * low:.0f}-{100 * high:.0f}]"


def random_opening(rules: Rules, rng: random.Random) -> list[Cell]:
    def is_near_the_centre(cell: Cell) -> bool:
        row, col = cell
        return max(abs(row - (rules.rows - 1) / 2), abs(col - (rules.cols - 1) / 2)) <= OPENING_REACH

    near = [cell for cell in all_cells(rules) if is_near_the_centre(cell)]
    moves = rules.players if rules.rows * rules.cols > SMALL_BOARD else 1
    return rng.sample(near, moves)


def play_out(
    match: Match,
    budget: Budget,
    on_trial: Mapping[str, Strategy] | None = None,
    new_bot: Callable[[Path], Bot] = Bot,
    note: Callable[[Decision], object] = bool,
) -> Match:
    """Stand-ins count as people. A kind that is `on_trial` plays that strategy in place of the roster's."""
    people = [seat for seat, player in enumerate(match.players) if player.kind in kinds(Role.STAND_IN)]
    with closing(Computers(new_bot)) as computers:
        while not (match.is_over or budget.cancelled()):
            if no_line_possible(match.position):
                match.finish_early()
                continue
            try:
                tried = None if match.mover.forfeit else (on_trial or {}).get(match.mover.kind)
                strategy = tried or computers.to_move(match, people)
                decision = strategy(match.position, budget, match.rng())
                note(decision)
                match.play(decision.move)
            except Forfeit as forfeit:
                match.forfeit(str(forfeit))
    return match


def numbered_match(rules: Rules, lineup: Sequence[Player], seed: int, number: int) -> Match:
    """The start of game `number` of a match. Each opening is played once from every rotation of the seats."""
    opening = random_opening(rules, random.Random(f"{seed}/{number // rules.players}"))
    return Match(rules, rotated(lineup, number), game_seed(seed, number), opening)


def measured(
    match: Match, places: Sequence[int], budget: Budget, new_bot: Callable[[Path], Bot] = Bot
) -> tuple[ArenaResult, str]:
    """Plays a match out, and returns its result and its record."""
    depths = defaultdict[int, list[int]](list)

    def note(decision: Decision) -> None:
        if decision.nodes and not match.mover.forfeit:
            depths[match.position.turn].append(decision.depth)

    play_out(match, budget, new_bot=new_bot, note=note)
    return ArenaResult.of(match, places, depths), text.write(match)


def play_game(
    rules: Rules, lineup: Sequence[Player], budget: Budget, seed: int, number: int
) -> tuple[ArenaResult, str]:
    return measured(numbered_match(rules, lineup, seed, number), rotated(range(rules.players), number), budget)


def shares(results: Sequence[ArenaResult], place: int) -> dict[str, Share]:
    """The wins, draws and losses of one place in the line-up."""
    winners = [result.winner for result in results if place not in result.forfeits]
    wins = winners.count(place)
    draws = winners.count(None)
    games = len(results)
    return {"wins": Share(wins, games), "draws": Share(draws, games), "losses": Share(games - wins - draws, games)}
