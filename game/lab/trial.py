"""The lab's weights and the built-in ones play the same games against the fixed field, and are compared."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.ai import Watch, built_in_weights, evaluate
from game.arena.field import games_in_field, play_with_evaluation
from game.arena.matches import Z_95, ArenaResult
from game.arena.ranking import Tally
from game.core.player import TUNED, Player, Weights
from game.core.rules import Rules
from game.players.lineup import MACHINE_FACE
from game.players.worker import Job

Opening = list[ArenaResult]  # one game from each seat
Played = dict[tuple[Rules, Weights], list[Opening]]


def tuned_player(weights: Weights, name: str = "Your weights") -> Player:
    return Player(name, TUNED, face=MACHINE_FACE, weights=weights)


def play_opening(rules: Rules, weights: Weights, number: int, watch: Watch) -> Opening:
    evaluation = partial(evaluate, weights=weights)
    games = range(number * rules.players, (number + 1) * rules.players)
    return [play_with_evaluation(rules, tuned_player(weights), evaluation, game, watch) for game in games]


@dataclass(frozen=True)
class Comparison:
    tried: Tally
    built_in: Tally
    margin: float  # of the gain's 95% interval, to either side

    @classmethod
    def of(cls, tried: Sequence[Opening], built_in: Sequence[Opening]) -> "Comparison":
        """Compares them opening by opening, so that the luck of an opening, which both share, cancels out."""
        pairs = zip(tried, built_in, strict=True)
        gains = [_tally([one]).rate - _tally([other]).rate for one, other in pairs]
        # The spread is taken around 0, as in McNemar's test, so that a few openings which agree prove nothing.
        margin = Z_95 * math.hypot(*gains) / len(gains)
        return cls(_tally(tried), _tally(built_in), margin)

    @property
    def gain(self) -> float:
        return self.tried.rate - self.built_in.rate

    @property
    def gain_words(self) -> str:
        if not self.margin:
            return "Both scored the same in every opening."
        low = 100 * (self.gain - self.margin)
        high = 100 * (self.gain + self.margin)
        return f"The difference is {100 * self.gain:+.1f} points, with a 95% interval from {low:+.1f} to {high:+.1f}."

    @property
    def words(self) -> str:
        if not self.margin:
            return "No difference in these games"
        if abs(self.gain) <= self.margin:
            return "These games cannot tell which is better"
        return f"{'Better' if self.gain > 0 else 'Worse'} than the built-in weights"


class Trial:
    """The games never vary, so those that are in `played` already are not played again."""

    def __init__(self, rules: Rules, weights: Weights, played: Played) -> None:
        self.rules = rules
        self.games = games_in_field(rules)
        self._both = weights, built_in_weights(rules)
        self._openings = {one: played.setdefault((rules, one), []) for one in self._both}

    @property
    def games_compared(self) -> int:
        return self._compared * self.rules.players

    @property
    def is_finished(self) -> bool:
        return self.games_compared == self.games

    @property
    def comparison(self) -> Comparison | None:
        """Only the openings that both have played count, so a trial can be stopped at any time."""
        tried, built_in = (self._openings[weights][: self._compared] for weights in self._both)
        return Comparison.of(tried, built_in) if tried else None

    def next_job(self) -> Job[Opening]:
        return partial(play_opening, self.rules, self._behind, self._compared)

    def add(self, opening: Opening) -> None:
        """Takes the result of `next_job`."""
        self._openings[self._behind].append(opening)

    @property
    def _behind(self) -> Weights:
        return min(self._both, key=lambda weights: len(self._openings[weights]))

    @property
    def _compared(self) -> int:
        return len(self._openings[self._behind])


def _tally(openings: Sequence[Opening]) -> Tally:
    return Tally.of([result for opening in openings for result in opening], 0, len(openings[0]))
