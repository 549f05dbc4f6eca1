"""Hard's search and the evaluation, opened up for one position."""

import random
from dataclasses import dataclass

from game.ai.budget import Budget
from game.ai.decision import Basis, Decision
from game.ai.evaluation import Term, evaluate, terms, weight_of
from game.ai.players.levels import HARD
from game.ai.players.shortlist import shortlist
from game.ai.search.deepening import Search
from game.ai.search.trace import Branch
from game.ai.search.workspace import EXACT, WIN
from game.rules import Position, winning_cells

SOLVED_CELLS = 9  # boards up to this size get a verdict on every cell


@dataclass(frozen=True)
class Breakdown:
    """The static evaluation of a position for one player."""

    terms: list[Term]
    scores: list[int]  # by seat
    weights: list[int]  # by seat, in tenths
    value: int  # in tenths


def breakdown(position: Position, me: int, caution: int = HARD.trio.caution) -> Breakdown:
    found, seats, players = terms(position), range(position.rules.players), position.rules.players
    scores = [sum(term.points for term in found if term.seat == seat) for seat in seats]
    weights = [weight_of(seat, me, position.turn, players, caution) for seat in seats]
    return Breakdown(found, scores, weights, evaluate(scores, me, position.turn, players, caution))


def verdicts(position: Position) -> tuple[Branch, ...]:
    rules = position.rules
    if rules.rows * rules.cols > SOLVED_CELLS or rules.players != 2:
        return ()
    wins = _immediate_wins(position)
    search = Search(position, HARD.style_for(position), Budget())
    others = [cell for cell in search.root_moves() if search.cell_at(cell) not in {win.cell for win in wins}]
    return wins + (search.deepen(others, [search.empty_cells], exact=True).candidates if others else ())


def analyse(position: Position, budget: Budget, tree_plies: int = 0) -> Decision:
    """Hard's search. Unlike Hard, it searches forced moves too."""
    search = Search(position, HARD.style_for(position), budget)
    if tree_plies:
        search.record_tree(tree_plies)
    moves, basis = shortlist(search, random.Random(0))
    if basis is Basis.WIN:
        wins = _immediate_wins(position)
        move = winning_cells(position, position.turn)[0]
        return search.signed(Decision(move, basis, wins, (move,), depth=1))
    return HARD.choose(search, moves, basis)


def _immediate_wins(position: Position) -> tuple[Branch, ...]:
    return tuple(Branch(cell, WIN - 1, EXACT) for cell in winning_cells(position, position.turn))
