"""What the players, the lab and the bots add to the textbook's two searches."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from game.ai import minimax
from game.ai.decision import EXACT, FULL_WEIGHT, LIKELY_WIN, PROVEN_WIN, Basis, Branch, Budget, Decision, Iteration
from game.ai.maxn import MaxN
from game.ai.minimax import Evaluation, Minimax, deepen, promising_moves
from game.core.lines import captures_on_offer, forced_cells, winning_cells
from game.core.player import Weights
from game.core.position import Position, most_moves_left, turn_order
from game.core.rules import Cell, distance
from game.core.thought import Thought

Looks = Callable[[Position, int], Mapping[Cell, float]]  # how good each legal move looks for a seat
BotSearch = Callable[[Evaluation, Position, Budget], Decision]  # how a bot's `evaluate` becomes a move
FAVOURITES = 12  # moves. With only six, a few threes would fill the list with fours.


@dataclass(frozen=True)
class Switches:
    depth: int = 3
    width: int | None = 3  # the moves tried at each node; None is all
    prunes: bool = True
    orders: bool = True
    maxn: bool = False  # in place of minimax. It cannot prune.
    weights: Weights | None = None  # in place of the evaluation's own
    thought: Thought | None = None  # Tricky's, whose evaluation and moves then replace the weights and the width

    @property
    def has_alpha_beta(self) -> bool:
        return self.prunes and not self.maxn


def narrowed_moves(root: Position, switches: Switches, looks_of: Looks, position: Position) -> list[Cell]:
    """Winning cells, and then the moves that look best. With a width, a forced move is forced, as in minimax.py.

    Without ordering, the same moves come row by row. So neither that nor pruning changes minimax's value.
    """
    judge = position.turn if switches.maxn else root.turn
    is_last_choice = len(position.moves) == len(root.moves) + switches.depth - 1
    if switches.width or (switches.orders and not is_last_choice):
        looks = looks_of(position, judge)
    else:
        looks = dict.fromkeys(position.legal_moves(), 0)  # ordering the leaves would evaluate each of them twice
    sign = -1 if position.turn == judge else 1
    # At full width the previous player's cells are tried anyway, and it is mostly the next player who must block them.
    seats = turn_order(position) if switches.width else turn_order(position)[:2]
    urgent = [winning_cells(position, seat) for seat in seats]

    def urgent_then_best(cell: Cell) -> tuple[list[bool], float]:
        return [cell not in cells for cells in urgent], sign * looks[cell]

    moves = sorted(position.legal_moves(), key=urgent_then_best)
    if switches.width and (forced := forced_cells(position)):
        moves = [move for move in moves if move in forced or move in captures_on_offer(position, position.turn)]
    moves = moves[: switches.width]
    if not switches.orders:
        return sorted(moves)
    if not is_last_choice and not (switches.width and any(urgent)):
        # A threat looks better than it is, since the reply blocks it.
        moves.sort(key=lambda move: len(winning_cells(position.play(move), position.turn)) == 1)
    return moves


def looks_by(evaluation: Evaluation, position: Position, me: int) -> dict[Cell, float]:
    return {cell: evaluation(position.play(cell), me) for cell in position.legal_moves()}


def with_evaluation(evaluation: Evaluation, position: Position, budget: Budget) -> Decision:
    """A bot's `evaluate` chooses among all the moves, so that it decides its games and we do not."""
    # The best move so far is noted, in case a slow evaluation does not finish even the first depth.
    best_value = -inf
    best_so_far: Cell | None = None

    def noting(after: Position, me: int) -> float:
        nonlocal best_value, best_so_far
        value = evaluation(after, me)
        if value > best_value:
            best_value = value
            best_so_far = after.moves[-1]
        return value

    decision = best_move(Minimax(position.turn, noting, _forced_or_any), position, budget, width=None)
    return decision if decision.depth else replace(decision, move=best_so_far or decision.move)


def one_round_with(evaluation: Evaluation, position: Position, budget: Budget) -> Decision:
    """A search that no clock cuts short, unless `evaluate` is too slow even to see every move once.

    The moves that it likes best are followed for one round, with each opponent's most promising reply. At one ply, any
    evaluation that knows the worth of a four would spend its threes on fours that are blocked at once.
    """
    me = position.turn
    is_spent = budget.stopwatch()
    looks: dict[Cell, float] = {}
    for move in _forced_or_any(position):
        if looks and is_spent(0):
            return Decision(max(looks, key=looks.__getitem__), Basis.GLANCE, nodes=len(looks))
        after = position.play(move)
        looks[move] = 0 if after.is_over else evaluation(after, me)
    favourites = sorted(looks, key=lambda move: -looks[move])[:FAVOURITES]

    def moves_to_try(later: Position) -> list[Cell]:
        return favourites if later is position else promising_moves(later)[:1]

    search = Minimax(me, evaluation, moves_to_try)
    depth = min(position.rules.players, len(position.legal_moves()))
    _, best = search.value(position, depth)
    return Decision(best or favourites[0], Basis.SEARCH, depth=depth, nodes=len(looks) + search.nodes)


def _forced_or_any(position: Position) -> list[Cell]:
    """The forced moves, or else all moves, with those near the last one first."""
    last = position.moves[-1] if position.moves else (position.rules.rows // 2, position.rules.cols // 2)
    return forced_cells(position) or sorted(position.legal_moves(), key=partial(distance, last))


def best_move(
    search: Minimax | MaxN, position: Position, budget: Budget, width: int | None = minimax.WIDTH, least_depth: int = 0
) -> Decision:
    """Searches by iterative deepening, within the budget. `width` is that of the search's own choice of moves.

    The budget stops no search until `least_depth` is finished.
    """
    started = budget.clock()
    is_spent = budget.stopwatch()
    moves = search.moves_to_try(position)
    move = moves[0]
    depth = 0
    search.out_of_time = lambda: depth >= least_depth and is_spent(search.nodes)
    proves = position.rules.players == 2 and (width or inf) >= most_moves_left(position)
    best: tuple[Branch, ...] = ()
    iterations: list[Iteration] = []
    for depth, (value, found) in deepen(search.value, position):
        budget.report_depth(depth)
        move = found or move
        best = (Branch(move, in_tenths(value, depth, proves), EXACT),)
        iterations.append(Iteration(depth, search.nodes - sum(done.nodes for done in iterations)))
        if depth == budget.depth or (len(moves) == 1 and depth == position.rules.players):
            break
    return Decision(
        move,
        Basis.SEARCH if best else Basis.GLANCE,
        best,
        (move,),
        depth,
        iterations=tuple(iterations),
        nodes=search.nodes,
        seconds=budget.clock() - started,
        solved=proves and depth >= most_moves_left(position),
    )


def in_tenths(value: float, depth: int, tries_all: bool = True) -> int:
    """A value of the textbook's search to `depth`, as decision.py counts. Leaving moves out proves nothing."""
    if abs(value) < minimax.WIN:
        return round(value * FULL_WEIGHT)
    plies = depth - round(abs(value) - minimax.WIN)
    won = (PROVEN_WIN if tries_all else LIKELY_WIN) - plies
    return won if value > 0 else -won
