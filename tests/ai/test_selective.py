import random
from itertools import count

import pytest
from hypothesis import given, settings

from game import choose_move, evaluate
from game.ai.budget import Budget
from game.ai.search.board import NO_CELL
from game.ai.search.deepening import Search
from game.ai.search.ordering import list_best
from game.ai.search.selective import TEMPO
from game.ai.search.selective_root import deepen_selectively, kept_table
from game.ai.search.workspace import NODE_LIMIT
from game.ai.strategies.levels import HARD
from game.ai.values import WIN, is_proven
from game.core.modes import GOMOKU
from game.core.position import position_after
from tests.ai.test_attack import QUIET_WIN, crowded, holds

OPENING = position_after(GOMOKU.rules, [(7, 7), (7, 8), (9, 10)])


@pytest.fixture(autouse=True)
def _no_memory():
    kept_table.cache_clear()


def searched(position, depth, remembers=False):
    search = Search(position, Budget(depth=depth), HARD.duel)
    return deepen_selectively(search, search.root_moves()[:30], remembers)


def test_a_leaf_is_worth_the_evaluation_and_the_tempo():
    best = searched(OPENING, 1).candidates[0]
    assert best.value == round(10 * evaluate(OPENING.play(best.cell), OPENING.turn)) - TEMPO


@settings(max_examples=80)
@given(crowded())
def test_a_proven_value_holds_against_every_defence_also_with_the_last_moves_table(position):
    for _ in range(3):
        best = searched(position, 3, remembers=True).candidates[0]
        winner, plies = position.turn if best.value > 0 else 1 - position.turn, WIN - abs(best.value)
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


def test_a_move_that_loses_by_threats_is_dropped():
    search = Search(OPENING, Budget(depth=4), HARD.duel)
    moves = search.root_moves()[:6]
    liked = deepen_selectively(search, moves).move
    assert deepen_selectively(search, moves, loses=lambda cell: search.cell_at(cell) == liked).move != liked


def test_the_order_has_the_favourite_and_then_the_best_looking_cells():
    search = Search(QUIET_WIN)
    work = search.work
    everything = work.moves[: list_best(work, 0, search.board.cells, NO_CELL)]
    assert sorted(everything) == sorted(search.root_moves())
    assert work.moves[: list_best(work, 0, 12, everything[-1])] == [everything[-1], *everything[:11]]


def test_a_move_that_loses_is_not_played_even_if_the_budget_ends_with_its_check():
    search = Search(OPENING, Budget(nodes=10**6), HARD.duel)
    dropped = []

    def loses(cell):
        if search.depth == 3:
            dropped.append(search.cell_at(cell))
            search.work.counters[NODE_LIMIT] = 0
        return search.depth == 3

    assert deepen_selectively(search, search.root_moves()[:6], loses=loses).move != dropped[0]


def test_an_open_three_is_still_blocked_when_every_block_loses_in_the_end():
    three = position_after(GOMOKU.rules, [(7, 6), (0, 0), (7, 7), (0, 14), (7, 8)])
    search = Search(three, Budget(depth=4), HARD.duel)
    assert deepen_selectively(search, search.root_moves()[:30], loses=lambda _: True).move in {(7, 5), (7, 9)}
