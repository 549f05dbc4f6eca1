"""The one door to the computer players: play, analyse, prove, and explain a value.

Only this file picks the engine for the rules: lines/ without captures, and capture/ with them. Without captures Tricky
needs neither, since tricky.py plays by minimax.py and evaluation.py. The rest of the game imports nothing of this
folder but this door, those two files and maxn.py, which are the three that a student reads.
"""

import random
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Protocol

from game.ai import capture, lines, textbook, tricky
from game.ai.decision import (
    AT_LEAST,
    AT_MOST,
    DEFAULT_SECONDS,
    DRAW,
    DRAW_OF_THREE,
    EXACT,
    FULL_WEIGHT,
    LONGEST_THINK,
    PLAIN_INSTALL_NODES,
    PROVEN_WIN,
    Basis,
    Branch,
    Budget,
    Decision,
    Iteration,
    Strategy,
    Watch,
    decide,
    is_decisive,
    is_proven,
    never,
)  # fmt: skip
from game.ai.findings import Breakdown, Harm, Proof, Tactic, Tactics, Term, Win, least_harmful
from game.ai.levels import ANALYST, HARD, STYLES, UNLIMITED_DEPTH, Level
from game.ai.lines import jit
from game.ai.maxn import MaxN
from game.ai.minimax import Evaluation, Minimax, promising_moves
from game.ai.textbook import BotSearch, Switches, in_tenths, one_round_with, with_evaluation
from game.core.lines import first_winning_cells, winning_cells
from game.core.player import Weights
from game.core.position import Position, turn_order
from game.core.rank import NEWCOMER_RANK
from game.core.rules import Cell, Rules
from game.core.thought import Thought

__all__ = [  # with the functions below  # noqa: RUF022
    "Budget", "Watch", "never", "DEFAULT_SECONDS", "LONGEST_THINK", "PLAIN_INSTALL_NODES", "UNLIMITED_DEPTH",
    "Strategy", "decide", "Decision", "Basis", "Branch", "Iteration",
    "FULL_WEIGHT", "PROVEN_WIN", "DRAW", "DRAW_OF_THREE", "EXACT", "AT_LEAST", "AT_MOST", "is_decisive", "is_proven",
    "Breakdown", "Term", "Proof", "Tactic", "Tactics", "Win",
    "Switches", "in_tenths", "BotSearch", "with_evaluation", "one_round_with", "jit",
]  # fmt: skip


class _Engine(Protocol):
    """What a new rule's engine must provide. Each function is explained by the one below that calls it."""

    SEARCH_NAME: str
    HAS_COMPILED_SEARCH: bool
    WEIGHTS: Weights

    def choose_move(self, level: Level, position: Position, budget: Budget, rng: random.Random) -> Decision: ...
    def solved_moves(self, position: Position) -> tuple[Branch, ...]: ...
    def ranked_moves(self, position: Position) -> list[Cell]: ...
    def harms(self, position: Position) -> dict[Cell, Harm]: ...
    def tactics(self, position: Position) -> Tactics: ...
    def prove_win(
        self, position: Position, seat: int, most_moves: int, budget: Budget, selfish: bool
    ) -> Proof | None: ...
    def forced_win(
        self, position: Position, seat: int, most_moves: int, nodes: int | None, quiet_moves: int | None
    ) -> Win | None: ...
    def evaluate(self, position: Position, me: int, weights: Weights) -> float: ...
    def breakdown(self, position: Position, me: int, weights: Weights) -> Breakdown: ...
    def looks(self, position: Position, me: int, weights: Weights) -> dict[Cell, float]: ...
    def prospects(self, position: Position) -> list[float]: ...
    def usual_caution(self, players: int) -> float: ...


def _engine(rules: Rules) -> _Engine:
    return capture if rules.captures else lines


# Playing


def player(kind: str, rank: int | None = None, people: Iterable[int] = ()) -> Strategy:
    """Only a kind that `has_ranks` is told the seats where `people` sit, and that only makes it gentler."""
    if has_ranks(kind):
        return partial(_searching, Level(STYLES[kind], rank or NEWCOMER_RANK, frozenset(people)))
    unranked: dict[str, Strategy] = {"easy": _easy, "medium": _medium, "textbook": _minimax, "maxn": _maxn}
    return partial(_searching, HARD) if kind == "hard" else unranked[kind]


def has_ranks(kind: str) -> bool:
    return kind in STYLES


def rank_depth(rank: int, rules: Rules) -> int:
    """How many plies Tricky looks ahead, if it has the time."""
    return Level(rank=rank).skill(rules).depth


def tuned_player(weights: Weights) -> Strategy:
    """The lab's search, as it is first set, with the lab's weights."""
    return partial(_tuned, weights)


def search_name(rules: Rules) -> str:
    """The name of the search that Tricky and Hard use."""
    return _engine(rules).SEARCH_NAME


def has_compiled_search(rules: Rules) -> bool:
    """Whether numba, which `jit` loads, would make the players faster."""
    return _engine(rules).HAS_COMPILED_SEARCH


def _searching(level: Level, position: Position, budget: Budget, rng: random.Random) -> Decision:
    if level.rank and not position.rules.captures:
        return tricky.choose_move(level, position, budget, rng)
    return _engine(position.rules).choose_move(level, position, budget, rng)


def _easy(position: Position, _budget: Budget, rng: random.Random) -> Decision:
    return Decision(rng.choice(position.legal_moves()), Basis.CHANCE)


def _medium(position: Position, _budget: Budget, rng: random.Random) -> Decision:
    if wins := winning_cells(position, position.turn):
        return Decision(rng.choice(wins), Basis.WIN)
    safe = safe_moves(position)
    blocks = [cell for cell in first_winning_cells(position) if cell in safe]
    return Decision(rng.choice(blocks or safe), Basis.BLOCK if blocks else Basis.CHANCE)


def _minimax(position: Position, budget: Budget, _rng: random.Random) -> Decision:
    return textbook.best_move(Minimax(position.turn, evaluate), position, budget)


def _maxn(position: Position, budget: Budget, _rng: random.Random) -> Decision:
    return textbook.best_move(MaxN(evaluate, partial(promising_moves, me=position.turn)), position, budget)


def _tuned(weights: Weights, position: Position, budget: Budget, _rng: random.Random) -> Decision:
    started = budget.clock()
    switches = Switches(weights=weights)
    search = Minimax(position.turn, partial(evaluate, weights=weights), moves_to_try(position, switches))
    value, move = search.value(position, switches.depth)
    assert move
    best = (Branch(move, in_tenths(value, switches.depth, tries_all=False), EXACT),)
    seconds = budget.clock() - started
    return Decision(move, Basis.SEARCH, best, (move,), switches.depth, nodes=search.nodes, seconds=seconds)


# Analysing


def analyse(position: Position, budget: Budget) -> Decision:
    """Hard's search. Unlike Hard, it searches a forced move too, and always gives the same answer."""
    return _searching(ANALYST, position, budget, random.Random(0))


def solved_moves(position: Position) -> tuple[Branch, ...]:
    """The true value of every move, in a duel that is small enough to solve at once. Otherwise there are none."""
    return _engine(position.rules).solved_moves(position)


def ranked_moves(position: Position) -> list[Cell]:
    """Every legal move, the most natural first, without a search."""
    return _engine(position.rules).ranked_moves(position)


def trickys_search(root: Position, thought: Thought) -> Minimax:
    """The very search that chose Tricky's move from `root`."""
    return tricky.search_for(root, thought)


def moves_to_try(root: Position, switches: Switches, own: Evaluation | None = None) -> Callable[[Position], list[Cell]]:
    """The moves that the lab's searches try: those that look best by the weights, or by a bot's `own` evaluation."""
    engine = _engine(root.rules)
    looks: textbook.Looks
    if own:
        looks = partial(textbook.looks_by, own)
    else:
        looks = partial(engine.looks, weights=switches.weights or engine.WEIGHTS)
    return partial(textbook.narrowed_moves, root, switches, looks)


# Proving


def safe_moves(position: Position) -> list[Cell]:
    """The moves that let nobody win in this round, or else the least bad. The mover must be unable to win at once."""
    return least_harmful(position, _engine(position.rules).harms(position))


@lru_cache(maxsize=16)
def sure_winner(position: Position) -> int | None:
    """Who wins within a round, as long as nobody lets an earlier player win."""
    if not first_winning_cells(position):
        return position.winner
    me, following, *previous = turn_order(position)
    if winning_cells(position, me):
        return me
    harm = min(_engine(position.rules).harms(position).values())
    if harm is Harm.NEXT_PLAYER_WINS:
        return following
    if harm is Harm.PREVIOUS_PLAYER_WINS:
        return previous[0]
    return None


@lru_cache(maxsize=4)
def tactics(position: Position) -> Tactics:
    return _engine(position.rules).tactics(position)


def forced_win(
    position: Position, seat: int, most_moves: int, nodes: int | None = None, quiet_moves: int | None = None
) -> Win | None:
    """The quickest win that is found within `nodes`, with its name, against opponents who block each other.

    It is quick, since it looks only at fours. With `quiet_moves` it tries threes too, and in a duel a longer win with
    up to so many moves that threaten nothing.
    """
    if position.is_over:
        return None
    return _engine(position.rules).forced_win(position, seat, most_moves, nodes, quiet_moves)


def prove_win(position: Position, seat: int, most_moves: int, budget: Budget, selfish: bool = False) -> Proof | None:
    """The quickest win by any moves at all. None means that there is none, unless the budget ran out.

    The opponents work together, unless they are `selfish` and so block each other.
    """
    if position.is_over:
        return None
    return _engine(position.rules).prove_win(position, seat, most_moves, budget, selfish)


# Explaining a value


def evaluate(position: Position, me: int, weights: Weights | None = None) -> float:
    """The value of `position` for the seat `me`, without a search. The higher, the better."""
    engine = _engine(position.rules)
    return engine.evaluate(position, me, weights or engine.WEIGHTS)


def prospects(position: Position) -> list[float]:
    """A weight for each seat's win, and last for the draw, from the evaluation's scores. Only their ratios count."""
    return _engine(position.rules).prospects(position)


def terms(position: Position, me: int, weights: Weights | None = None) -> Breakdown:
    """The terms that `evaluate` adds up."""
    engine = _engine(position.rules)
    return engine.breakdown(position, me, weights or engine.WEIGHTS)


def built_in_weights(rules: Rules) -> Weights:
    return _engine(rules).WEIGHTS


def usual_share(rules: Rules) -> int:
    """What an opponent's score counts where the weights do not say, in tenths."""
    return round(FULL_WEIGHT * _engine(rules).usual_caution(rules.players))
