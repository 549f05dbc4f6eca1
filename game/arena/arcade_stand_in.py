"""A stand-in for a sensible player of the arcade. It looks one turn ahead: a power, if one helps, and then a move."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.arcade import goals
from game.arcade.charges import why_unusable
from game.arcade.powers import Power, options
from game.arcade.stages import Stage
from game.arcade.strikes import SWOOP, MarkedStrike
from game.arcade.turns import BOSS_SEAT, SEAT
from game.core.lines import captures_on_offer, winning_cells
from game.core.match import Match
from game.core.position import Change, Position, changed, owners_of
from game.core.rules import Cell, distance, windows

# What a position is worth to it counts in steps towards the goal.
WIN = 100
SIDE_PAIR = 0.3  # a pair, where the goal needs none. It still recharges the powers.
THREAT = 0.3  # the share of a pair that it could capture next turn
DANGER = 0.25  # each capture that an opponent could make
CHARGE = 0.35  # what a power must add, if it captures nothing
STRIKE = 2.5  # a strike that lands
BLOCKER = 2.2  # the moves that it takes to get rid of an opponent's marker, and to stand on its cell
USES_TRIED = 3  # the uses of powers after which it looks at every move
COUNT_PAIRS = (goals.Harvest, goals.Lead, goals.CapturingTurns, goals.Hunt)

Turn = tuple[Change | None, Cell | None]


@dataclass
class StandIn:
    stage: Stage
    build: Sequence[Power]
    heeds_strikes: bool = True

    def __call__(self, match: Match) -> Turn:
        """Returns the power to use, if any, and the move, unless that power has ended the game."""
        position = match.position
        rng = match.rng()
        strike = self.stage.strike(match) if self.heeds_strikes else None
        usable = self.usable_powers(match)
        after = {change: changed(position, change) for power in usable for change in options(position, power).values()}
        promise = {change: self._promise(after[change], strike) + rng.random() / 100 for change in after}
        best_worth, best_move = self._best_move(position, strike, rng)
        best_change = None
        for change in sorted(promise, key=promise.__getitem__, reverse=True)[:USES_TRIED]:
            worth, move = self._best_move(after[change], strike, rng)
            has_captured = move and after[change].play(move).captured[SEAT] > position.captured[SEAT]
            if not has_captured:
                worth -= CHARGE
            if worth > best_worth:
                best_worth = worth
                best_move = move
                best_change = change
        return best_change, best_move

    def usable_powers(self, match: Match) -> list[Power]:
        return [power for power in self.build if not why_unusable(match, power, self.stage.level.only_own_captures)]

    def _promise(self, position: Position, strike: MarkedStrike | None) -> float:
        """A quick look at a position in which it has yet to move."""
        if position.winner == SEAT:
            return WIN
        taken = [position.play(cell) for cell in captures_on_offer(position, SEAT)]
        return max(self._standing(one, strike) for one in (position, *taken))

    def _best_move(
        self, position: Position, strike: MarkedStrike | None, rng: random.Random
    ) -> tuple[float, Cell | None]:
        if position.is_over:
            return WIN if position.winner == SEAT else -WIN, None
        worth = {move: self._worth(position.play(move), strike) + rng.random() / 100 for move in position.legal_moves()}
        best = max(worth, key=worth.__getitem__)
        return worth[best], best

    def _worth(self, position: Position, strike: MarkedStrike | None) -> float:
        """What a position is worth once it has moved."""
        if position.winner == SEAT:
            return WIN
        rivals = range(1, position.rules.players)
        pair = 1 if isinstance(self.stage.goal, COUNT_PAIRS) else SIDE_PAIR
        worth = self._standing(position, strike)
        worth += pair * THREAT * min(3, len(captures_on_offer(position, SEAT)))
        worth -= DANGER * sum(len(captures_on_offer(position, seat)) for seat in rivals)
        return worth - WIN / 2 * any(winning_cells(position, seat) for seat in rivals)

    def _standing(self, position: Position, strike: MarkedStrike | None) -> float:
        worth = _closeness(self.stage.goal, position)
        if strike and not strike.strike.is_stopped(position, strike.cells):
            worth -= STRIKE / strike.countdown * _answer_left(position, strike)
        return worth


def _closeness(goal: goals.Goal, position: Position) -> float:
    pairs = position.captured[SEAT]
    owners = owners_of(position)
    cols = position.rules.cols
    cost_by_owner = {SEAT: 0, None: 1}
    costs = [cost_by_owner.get(owner, BLOCKER) for owner in owners]
    match goal:
        case goals.Hunt():
            return SIDE_PAIR * pairs - owners.count(BOSS_SEAT) / 2
        case goals.Line():
            cheapest = sorted(sum(costs[window]) for window in windows(position.rules))
            return SIDE_PAIR * pairs - cheapest[0] - sum(cheapest[1:4]) / 10
        case goals.Flags():
            return SIDE_PAIR * pairs - sum(sorted(_flag_cost(position, flag) for flag in goal.flags)[: goal.needed])
        case goals.Bridge():
            return SIDE_PAIR * pairs - _cheapest_way_down(costs, cols)
    return pairs if isinstance(goal, COUNT_PAIRS) else SIDE_PAIR * pairs


def _flag_cost(position: Position, flag: Cell) -> float:
    """An opponent's marker is the easier to get rid of, the more of its own markers stand around it."""
    if position[flag] is None:
        return 1
    if position[flag] == SEAT:
        return 0
    return 1 + BLOCKER - 0.3 * _own_near(position, (flag,), most=3)


def _own_near(position: Position, cells: Sequence[Cell], most: int) -> int:
    cols = position.rules.cols
    own = [divmod(index, cols) for index, owner in enumerate(owners_of(position)) if owner == SEAT]
    return min(most, sum(any(distance(marker, cell) <= 1 for cell in cells) for marker in own))


def _cheapest_way_down(costs: Sequence[float], cols: int) -> float:
    reached: list[float] = [0] * cols
    for first in range(0, len(costs), cols):
        reached = [costs[first + col] + min(reached[max(0, col - 1) : col + 2]) for col in range(cols)]
    return min(reached)


def _answer_left(position: Position, strike: MarkedStrike) -> float:
    """The share of a strike's harm that it still fears. Its markers on or beside the marked cells lessen that."""
    if strike.strike is SWOOP:
        left = [cell for cell in strike.cells if position[cell] == BOSS_SEAT]
        return sum(_left_at(position, cell) for cell in left) / len(strike.cells)
    if len(strike.cells) == 1:
        return _left_at(position, strike.cells[0])
    return 1 - 0.25 * min(2, sum(position[cell] == SEAT for cell in strike.cells))


def _left_at(position: Position, cell: Cell) -> float:
    on_offer = captures_on_offer(position, SEAT).values()
    could_capture = any(cell in pair.cells for pairs in on_offer for pair in pairs)
    return 1 - 0.2 * _own_near(position, (cell,), most=2) - 0.3 * could_capture
