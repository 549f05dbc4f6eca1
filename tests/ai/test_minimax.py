import random
from itertools import count

import pytest
from hypothesis import given, strategies

from game import Position, evaluate
from game.ai import evaluation
from game.ai.budget import Budget
from game.ai.minimax import Minimax
from game.ai.strategies.textbook import textbook
from game.core.modes import CLASSIC, TRIO
from game.records.files import read_file
from tests.helpers import ROOT, all_classic_positions, run, solve, unfinished

SAMPLE = read_file(ROOT / "docs" / "sample.txt").match.position


class Unpruned(Minimax):
    def can_cut_off(self, alpha, beta):
        return False


def move_of(position, budget):
    return textbook(position, budget, random.Random(0)).move


def test_it_fits_on_one_page():
    assert len((ROOT / "game" / "ai" / "minimax.py").read_text().splitlines()) < 100


def test_the_sample_has_its_documented_value():
    assert (evaluate(SAMPLE, 0), evaluate(SAMPLE, 1)) == (55.4, 108.2)
    with pytest.raises(ValueError, match="seat"):
        evaluate(SAMPLE, 3)


@given(unfinished(largest=4, most_empty=7), strategies.integers(1, 4))
def test_pruning_changes_neither_the_value_nor_the_move(position, depth):
    pruned, whole = Minimax(position.turn, evaluate), Unpruned(position.turn, evaluate)
    assert pruned.value(position, depth) == whole.value(position, depth)
    assert pruned.nodes <= whole.nodes


def test_pruning_saves_nodes():
    pruned, whole = Minimax(0, evaluate), Unpruned(0, evaluate)
    for search in (pruned, whole):
        search.value(Position(CLASSIC.rules), 4)
    assert 4 * pruned.nodes < whole.nodes == 1 + 9 + 9 * 8 + 9 * 8 * 7 + 9 * 8 * 7 * 6


def test_it_is_perfect_on_the_classic_board():
    for position in [position for position in all_classic_positions() if not position.is_over][1::23]:
        best = min(solve(position.play(cell)) for cell in position.legal_moves())
        assert solve(position.play(move_of(position, Budget()))) == best, position


def test_the_evaluation_is_an_argument():
    def loves_the_corner(position, me):
        return position[0, 0] == me

    assert Minimax(0, loves_the_corner).value(Position(TRIO.rules), 1) == (1, (0, 0))


def test_editing_the_terms_changes_the_move(monkeypatch):
    before = move_of(SAMPLE, Budget(depth=1))
    monkeypatch.setattr(evaluation, "terms", lambda *a, terms=evaluation.terms: [t for t in terms(*a) if t.markers < 4])
    assert move_of(SAMPLE, Budget(depth=1)) != before


def test_the_last_finished_search_stands_when_the_clock_stops():
    ticks = count()
    decision = textbook(SAMPLE, Budget(seconds=100, clock=lambda: next(ticks)), random.Random(0))
    assert (decision.depth, decision.move) == (1, move_of(SAMPLE, Budget(depth=1)))
    assert move_of(SAMPLE, Budget(seconds=0)) == Minimax(0, evaluate).moves_to_try(SAMPLE)[0]


def test_it_plays_in_the_console():
    output = run("console", "--seconds", 60, typed=b"start textbook hard\n")[1]
    assert 'Making move level "textbook"' in output
    assert "Draw" in output


def test_a_search_that_cannot_finish_one_depth_plays_the_best_move_that_it_saw():
    seen = Minimax(0, evaluate).moves_to_try(SAMPLE)[:19]
    assert move_of(SAMPLE, Budget(nodes=20)) == max(seen, key=lambda move: evaluate(SAMPLE.play(move), 0)) != seen[0]
