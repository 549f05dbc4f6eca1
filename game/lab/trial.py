"""A seeded match of the lab's weights against the built-in ones. Nothing else differs between the players."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai import Budget, Watch, built_in_weights
from game.arena.matches import ArenaResult, Share, play_game, shares
from game.core.player import TUNED, Player, Weights
from game.core.rules import Rules
from game.players.lineup import MACHINE_FACE

GAMES = 180  # which two seats and three both divide
SEED = 1  # always the same, so that two tests differ only in their weights


def tuned_player(weights: Weights, name: str = "Your weights") -> Player:
    return Player(name, TUNED, face=MACHINE_FACE, weights=weights)


def play_trial_game(rules: Rules, weights: Weights, number: int, watch: Watch) -> ArenaResult:
    """The tried weights are the first place in the line-up."""
    lineup = [tuned_player(weights), *[tuned_player(built_in_weights(rules))] * (rules.players - 1)]
    return play_game(rules, lineup, Budget().watched(watch), SEED, number)[0]


@dataclass(frozen=True)
class Conclusion:
    wins: int
    draws: int
    losses: int
    score: Share
    even: float  # what equal weights score

    @property
    def words(self) -> str:
        low, high = self.score.interval
        if low <= self.even <= high:
            return "Too close to call"
        return f"{'Better' if low > self.even else 'Worse'} than the built-in weights"


def conclusion(rules: Rules, results: Sequence[ArenaResult]) -> Conclusion | None:
    """Only openings that have been played from every seat count, so a match can be stopped at any time."""
    fair = results[: len(results) - len(results) % rules.players]
    if not fair:
        return None
    wins, draws, losses = (int(share.count) for share in shares(fair, 0).values())
    return Conclusion(wins, draws, losses, Share.of_points(wins, draws, len(fair), rules.players), 1 / rules.players)
