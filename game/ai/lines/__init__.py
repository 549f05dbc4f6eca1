"""The engine for games without captures. The door, ../__init__.py, says what each of these functions promises."""

import random
from collections import defaultdict
from dataclasses import replace

from game.ai import evaluation
from game.ai.decision import FULL_WEIGHT, INFINITY, Basis, Branch, Budget, Decision, immediate_wins
from game.ai.findings import Breakdown, Harm, Proof, Tactic, Tactics, Win, window_terms
from game.ai.levels import Level
from game.ai.lines import duel, trio
from game.ai.lines.attack import Attacker
from game.ai.lines.proofs import ANY_MOVES, FOURS, THREES, Prover
from game.ai.lines.search import UNLIMITED, Search
from game.core.lines import forks, fours, live_windows, winning_cells
from game.core.player import Weights
from game.core.position import Position, seat_after, turn_order
from game.core.rules import Cell

SEARCH_NAME = "Minimax"
HAS_COMPILED_SEARCH = True
WEIGHTS = Weights(evaluation.WINDOW_WORTH)
# The score of a draw, to weigh against the players' scores.
DRAW_AMONG_THREE = 400
DRAW_IN_A_DUEL = 2500  # divided by the number of cells, since a larger board is drawn less often
SOLVED_CELLS = 9  # on boards up to this size, every move is searched to the end
LONGEST_BY_THREES = 3  # moves, among three players


def choose_move(level: Level, position: Position, budget: Budget, rng: random.Random) -> Decision:
    """Hard's move, or the analyst's. Tricky does not come here."""
    choose = trio.choose_move if position.rules.players == 3 else duel.choose_move
    decision = choose(Search(position, budget), rng, level.is_analysing)
    if level.is_analysing and decision.basis is Basis.WIN:
        wins = immediate_wins(position)
        return replace(decision, move=wins[0].cell, candidates=wins, line=(wins[0].cell,), depth=1)
    return decision


def solved_moves(position: Position) -> tuple[Branch, ...]:
    if position.rules.rows * position.rules.cols > SOLVED_CELLS or position.rules.players != 2:
        return ()
    wins = immediate_wins(position)
    winning = {win.cell for win in wins}
    search = Search(position)
    others = [cell for cell in search.root_moves() if search.cell_at(cell) not in winning]
    if not others:
        return wins
    return wins + search.deepen(others, duel.value_moves, [search.empty_cells], margin=2 * INFINITY).candidates


def ranked_moves(position: Position) -> list[Cell]:
    search = Search(position, defence=1)
    return list(map(search.cell_at, search.root_moves()))


def harms(position: Position) -> dict[Cell, Harm]:
    following, *previous = (set(winning_cells(position, seat)) for seat in turn_order(position)[1:])

    def harm(cell: Cell) -> Harm:
        if following - {cell}:
            return Harm.NEXT_PLAYER_WINS
        if previous and len(previous[0] - {cell}) > 1:
            return Harm.PREVIOUS_PLAYER_WINS
        return Harm.NONE

    return {cell: harm(cell) for cell in position.legal_moves()}


def tactics(position: Position) -> Tactics:
    players = position.rules.players
    overloads = tuple(forks(position, seat, players) for seat in range(players))
    if players == 2 or position.is_over:
        return Tactics(overloads)
    single_fours = [cell for cell, made in fours(position, position.turn).items() if len(made) == 1]
    gifts = tuple(cell for cell in single_fours if _free_moves(position.play(cell)))
    return Tactics(overloads, _free_moves(position), gifts)


def _free_moves(position: Position) -> tuple[Cell, ...]:
    me, following, previous = turn_order(position)
    pending = winning_cells(position, previous)
    if len(pending) != 1 or winning_cells(position, following):
        return ()
    return forks(position, me, 2, pending[0])


def prove_win(position: Position, seat: int, most_moves: int, budget: Budget, selfish: bool) -> Proof | None:
    prover = Prover(Search(position, budget), ANY_MOVES, seat, selfish)
    moves = prover.fastest_win(most_moves)
    if not moves:
        return None
    key = prover.key_move() if seat == position.turn else None
    return Proof(moves, key)


def forced_win(
    position: Position, seat: int, most_moves: int, nodes: int | None, quiet_moves: int | None
) -> Win | None:
    nodes = nodes or UNLIMITED
    win = named_win(position, seat, most_moves, nodes, FOURS)
    if win or quiet_moves is None:
        return win
    if position.rules.players == 3:
        return named_win(position, seat, min(most_moves, LONGEST_BY_THREES), nodes, THREES)
    for quiet in range(quiet_moves + 1):
        attacker = Attacker(Search(position), seat, quiet)
        effort = nodes * max(1, quiet)
        if seat == position.turn:
            if first := attacker.win(effort):
                return Win(seat, (first.depth + 1) // 2, Tactic.QUIET, first.move)
        elif plies := attacker.plies(effort):
            return Win(seat, (plies + 1) // 2, Tactic.QUIET, None)
    return None


def named_win(position: Position, seat: int, most_moves: int, nodes: int, attack: int) -> Win | None:
    search = Search(position)
    prover = Prover(search, attack, seat, selfish=True)
    moves = prover.fastest_win(most_moves, nodes)
    if not moves:
        return None
    key = prover.key_move() if seat == position.turn else None

    def holds(attack: int) -> bool:
        """Whether the win holds even if the opponents cooperate."""
        return bool(Prover(search, attack, seat).fastest_win(moves, nodes))

    is_trio = position.rules.players == 3
    if moves == 1:
        tactic = Tactic.LAST_MOVE
    elif is_trio and not holds(attack):
        tactic = Tactic.FREE_MOVE
    elif moves == 2:
        tactic = Tactic.TRIPLE_THREAT if is_trio else Tactic.FORK
    else:
        tactic = Tactic.CHAIN if attack == FOURS or holds(FOURS) else Tactic.QUIET
    return Win(seat, moves, tactic, key)


def evaluate(position: Position, me: int, weights: Weights) -> float:
    return evaluation.evaluate(position, me, weights.worth, _caution(weights))


def prospects(position: Position) -> list[float]:
    """A four counts only as a three, since it will be blocked. An empty window is room for everybody."""
    rules = position.rules
    worth = [min(points, evaluation.WINDOW_WORTH[2]) for points in evaluation.WINDOW_WORTH]
    room = sum(window.seat is None for window in live_windows(position))
    draw = DRAW_AMONG_THREE if rules.players == 3 else DRAW_IN_A_DUEL / (rules.rows * rules.cols)
    wins = [(score + room) ** 2 for score in evaluation.scores(position, worth)]
    return [*wins, draw**2]


def breakdown(position: Position, me: int, weights: Weights) -> Breakdown:
    by_seat = evaluation.seat_weights(position.rules.players, me, position.turn, _caution(weights))
    return Breakdown(window_terms(position, weights.worth), by_seat)


def usual_caution(players: int) -> float:
    return -evaluation.seat_weights(players, me=0, turn=0)[1]


def looks(position: Position, me: int, weights: Weights) -> dict[Cell, float]:
    """What each move would add to the evaluation. This is far quicker than evaluating every move."""
    mover = position.turn
    worth = weights.worth
    by_seat = evaluation.seat_weights(position.rules.players, me, seat_after(position, 1), _caution(weights))
    by_seat = [round(FULL_WEIGHT * weight, 6) for weight in by_seat]  # whole, so that equal moves stay equal
    change = defaultdict[Cell, float](float)
    for _, seat, gaps in live_windows(position):
        before = 0 if seat is None else by_seat[seat] * worth[len(gaps)]
        after = by_seat[mover] * worth[len(gaps) - 1] if seat in (None, mover) else 0
        for cell in gaps:
            change[cell] += after - before
    return change


def _caution(weights: Weights) -> float | None:
    return None if weights.share is None else weights.share / FULL_WEIGHT
