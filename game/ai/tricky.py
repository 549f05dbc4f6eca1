"""How Tricky moves in games without captures: by minimax.py over evaluation.py, with the numbers of its rank."""

import random
from dataclasses import replace

from game.ai.decision import FULL_WEIGHT, Basis, Budget, Decision, luck
from game.ai.evaluation import evaluate
from game.ai.levels import Level, Skill
from game.ai.minimax import WIN, Minimax, promising_moves
from game.ai.textbook import best_move
from game.core.lines import forced_cells, forks, fours, winning_cells
from game.core.position import Position, owners_of, seat_after
from game.core.rules import Cell
from game.core.thought import Thought

SMALL_BOARD = 9  # cells. It tries every move there.
LEAST_CAUTION = 0.01  # in choosing the moves to try, so that it spoils a line once it has none of its own to build
OPENING_MOVES = 4  # of its own
OPENING_NOISE = 10  # points
PLIES_OF_A_TACTIC = 4  # the fork, the two blocks and the win


def choose_move(level: Level, position: Position, budget: Budget, rng: random.Random) -> Decision:
    # 1. Win, or make the one block that falls to it.
    if wins := winning_cells(position, position.turn):
        return Decision(wins[0], Basis.WIN)
    blocks = forced_cells(position)
    if len(blocks) == 1:
        return Decision(blocks[0], Basis.BLOCK)

    # 2. List the moves to try, and give each a little luck.
    skill = level.skill(position.rules)
    moves = blocks or _moves_to_try(position, skill.caution)
    if position.rules.players == 3 and seat_after(position, 1) not in level.people:
        moves = _handing_nothing_over(position, moves)
    noise = _noise(skill, position)
    lucks = {move: round(FULL_WEIGHT * luck(noise, rng)) for move in moves}
    moves = sorted(moves, key=lambda move: -lucks[move])  # so that luck also decides among moves that end a game alike
    cells = tuple(row * position.rules.cols + col for row, col in moves)
    thought = Thought(skill.depth, skill.caution, skill.eagerness, cells, tuple(lucks[move] for move in moves))

    # 3. Search them, deeper and deeper: at least one round, and then as far as its rank and its time allow.
    budget = replace(budget, depth=min(skill.depth, budget.depth or skill.depth))
    decision = best_move(search_for(position, thought), position, budget, least_depth=position.rules.players)
    return replace(decision, thought=replace(thought, depth=decision.depth))


def search_for(root: Position, thought: Thought) -> Minimax:
    """Plain minimax. Only the evaluation knows the taste and the luck, so neither can outweigh a win or a loss."""
    bonuses = thought.bonuses(root)
    first_move = len(root.moves)

    def to_its_taste(position: Position, me: int) -> float:
        bonus = bonuses[position.moves[first_move]] if len(position.moves) > first_move else 0
        return round(evaluate(position, me, caution=thought.caution) + bonus, 6)

    def moves_to_try(position: Position) -> list[Cell]:
        if len(position.moves) == first_move:
            return list(bonuses)
        return promising_moves(position, root.turn, max(LEAST_CAUTION, thought.caution))

    return Minimax(root.turn, to_its_taste, moves_to_try)


def _noise(skill: Skill, position: Position) -> float:
    """Without more luck at the start, a high rank would answer the same moves alike in game after game."""
    is_opening = position.rules.players == 3 and owners_of(position).count(position.turn) < OPENING_MOVES
    return max(skill.noise, OPENING_NOISE) if is_opening else skill.noise


def _moves_to_try(position: Position, caution: float) -> list[Cell]:
    if position.rules.rows * position.rules.cols <= SMALL_BOARD:
        return list(position.legal_moves())
    return promising_moves(position, position.turn, max(LEAST_CAUTION, caution))


def _handing_nothing_over(position: Position, moves: list[Cell]) -> list[Cell]:
    """Leaves out the moves after which the next player, a computer, wins by force. A person could do nothing about it.

    If that leaves none, it tries the cells of that player's threes.
    """
    rival = seat_after(position, 1)
    if not forks(position, rival):
        return moves
    spoilers = [] if forced_cells(position) else list(fours(position, rival))
    for cells in (moves, spoilers):
        if safe := [cell for cell in cells if not _wins_by_a_fork(position.play(cell))]:
            return safe
    return moves


def _wins_by_a_fork(position: Position) -> bool:
    """Whether the mover has a triple threat or a free move. Every reply is forced, so this is quickly searched."""

    def forcing_moves(later: Position) -> list[Cell]:
        own_forks = forks(later, later.turn) if later is position else ()
        return forced_cells(later) or [*own_forks, *later.legal_moves()[:1]]

    value, _ = Minimax(position.turn, lambda _position, _me: 0, forcing_moves).value(position, PLIES_OF_A_TACTIC)
    return value >= WIN
