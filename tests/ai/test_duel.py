import random
from itertools import count

import pytest
from hypothesis import assume, given, settings

from game import choose_move, evaluate
from game.ai import PROVEN_WIN, Budget, is_proven
from game.ai.decision import INFINITY
from game.ai.lines.board import NO_CELL
from game.ai.lines.duel import TEMPO, _keep_table, kept_table, list_best, value_moves
from game.ai.lines.search import Search
from game.core.lines import winning_cells
from game.core.modes import GOMOKU
from game.core.position import position_after
from tests.ai.test_attack import QUIET_WIN, crowded, holds
from tests.helpers import HARD, solve, unfinished

OPENING = position_after(GOMOKU.rules, [(7, 7), (7, 8), (9, 10)])


@pytest.fixture(autouse=True)
def _no_memory():
    kept_table.cache_clear()


def searched(position, depth, remembers=False):
    search = Search(position)
    if remembers:
        _keep_table(search)
    return search.deepen(search.root_moves()[:30], value_moves, range(1, depth + 1), margin=0)


def test_a_leaf_is_worth_the_evaluation_and_the_tempo():
    best = searched(OPENING, 1).candidates[0]
    assert best.value == round(10 * evaluate(OPENING.play(best.cell), OPENING.turn)) - TEMPO


@settings(max_examples=80)
@given(crowded())
def test_a_proven_value_holds_against_every_defence_also_with_the_last_moves_table(position):
    for _ in range(3):
        best = searched(position, 3, remembers=True).candidates[0]
        winner, plies = position.turn if best.value > 0 else 1 - position.turn, PROVEN_WIN - abs(best.value)
        position = position.play(best.cell)
        assert not is_proven(best.value) or holds(position, winner, plies - 1 - (best.value > 0))
        if position.is_over:
            break


def test_the_kept_table_saves_work_two_moves_on():
    first, second = searched(OPENING, 7, remembers=True).line[:2]
    later = OPENING.play(first).play(second)
    assert searched(later, 5, remembers=True).nodes < searched(later, 5).nodes


def test_only_a_search_against_the_clock_without_a_seed_keeps_its_table():
    for budget in (Budget(nodes=200), Budget(9, nodes=200), Budget(9, depth=2)):
        HARD(OPENING, budget, random.Random(0))
    choose_move(OPENING, "hard", 0.01, seed=0)
    assert kept_table.cache_info().currsize == 0
    HARD(OPENING, Budget(20, clock=count().__next__), random.Random(0))
    assert kept_table.cache_info().currsize == 1


def test_the_order_has_the_favourite_and_then_the_best_looking_cells():
    search = Search(QUIET_WIN)
    work = search.work
    everything = work.moves[: list_best(work, 0, search.board.cells, NO_CELL)]
    assert sorted(everything) == sorted(search.root_moves())
    assert work.moves[: list_best(work, 0, 12, everything[-1])] == [everything[-1], *everything[:11]]


@given(unfinished(largest=4, most_empty=8, quiet=True))
def test_near_the_end_every_move_gets_its_true_value(position):
    assume(position.rules.players == 2 and not winning_cells(position, position.turn))
    search = Search(position)
    for branch in search.deepen(search.root_moves(), value_moves, [search.empty_cells], 2 * INFINITY).candidates:
        value = -solve(position.play(branch.cell))
        plies = 101 - abs(value)
        assert branch.value == (value and (PROVEN_WIN - plies) * (1 if value > 0 else -1))
