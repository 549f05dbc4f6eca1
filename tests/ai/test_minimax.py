import random
from itertools import count

import pytest
from hypothesis import assume, given, strategies

from game import Position, evaluate
from game.ai import Budget, is_decisive, minimax, player, tactics, with_evaluation
from game.ai.maxn import MaxN
from game.ai.minimax import Minimax
from game.arena.matches import play_game, play_out
from game.core.lines import winning_cells
from game.core.match import Match
from game.core.modes import CLASSIC, TRIO
from game.core.position import turn_order
from game.core.rules import all_cells, windows
from game.players.lineup import players_labelled
from game.records.files import read_file
from tests.ai.test_trio import FREE_MOVE_FOR_B
from tests.helpers import OPEN_FOUR, ROOT, all_classic_positions, drawn, run, solve, unfinished

textbook, maxn = player("textbook"), player("maxn")
SAMPLE = read_file(ROOT / "docs" / "sample.txt").match.position


class Unpruned(Minimax):
    def can_cut_off(self, alpha, beta):
        return False


def move_of(position, budget):
    return textbook(position, budget, random.Random(0)).move


def every_move(position):
    return list(position.legal_moves())


@pytest.mark.parametrize("name", ["minimax.py", "maxn.py", "evaluation.py"])
def test_it_fits_on_one_page(name):
    assert len((ROOT / "game" / "ai" / name).read_text().splitlines()) <= 100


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
    pruned, whole = Minimax(0, evaluate, every_move), Unpruned(0, evaluate, every_move)
    for search in (pruned, whole):
        search.value(Position(CLASSIC.rules), 4)
    assert 4 * pruned.nodes < whole.nodes == 1 + 9 + 9 * 8 + 9 * 8 * 7 + 9 * 8 * 7 * 6


@pytest.mark.parametrize("level", [textbook, maxn])
def test_it_is_perfect_on_the_classic_board(level):
    early = [position for position in all_classic_positions() if len(position.moves) < 3]  # where moves are left out
    for position in early + [position for position in all_classic_positions() if not position.is_over][1::23]:
        best = min(solve(position.play(cell)) for cell in position.legal_moves())
        chosen = solve(position.play(level(position, Budget(), random.Random(0)).move))
        assert (chosen > 0, chosen < 0) == (best > 0, best < 0), position


@pytest.mark.parametrize("level", [textbook, maxn])
@pytest.mark.parametrize("nodes", [1, 8, 60])
def test_two_of_them_stop_any_straight_line_however_little_they_think(level, nodes):
    rng, cells = random.Random(nodes), all_cells(TRIO.rules)
    for window in windows(TRIO.rules)[::3]:
        position = Position(TRIO.rules)
        for cell in rng.choice([cells[window], cells[window][2:4] + cells[window][1::-1] + cells[window][4:]]):
            if position[cell] is not None or position.is_over:
                break
            position = position.play(cell)
            while position.turn and not position.is_over:
                position = position.play(level(position, Budget(nodes=nodes), rng).move)
        assert position.winner != 0, position.moves


@given(unfinished(), strategies.sampled_from([textbook, maxn]), strategies.integers(1, 50))
def test_it_takes_a_win_or_else_makes_the_block_that_falls_to_it(position, level, nodes):
    mine, nexts, *previous = (winning_cells(position, seat) for seat in turn_order(position))
    two_of_the_previous = next((cells for cells in previous if len(cells) > 1), [])
    move = level(position, Budget(nodes=nodes), random.Random(0)).move
    assert move in (mine or nexts or two_of_the_previous or position.legal_moves())


@pytest.mark.parametrize("level", [textbook, maxn])
def test_it_passes_a_block_on_and_sees_the_free_move_at_depth_four(level):
    position = drawn(FREE_MOVE_FOR_B)
    shallow, deep = (level(position, Budget(depth=depth), random.Random(0)) for depth in (3, 4))
    assert not is_decisive(shallow.candidates[0].value) and is_decisive(deep.candidates[0].value)
    assert deep.move in tactics(position).free_moves


def test_among_three_it_tries_six_moves_of_its_own_and_two_of_each_opponents():
    search = Unpruned(0, evaluate)
    search.value(Position(TRIO.rules), 4)
    assert search.nodes == 1 + 6 + 6 * 2 + 6 * 2 * 2 + 6 * 2 * 2 * 6


@pytest.mark.parametrize("level", ["textbook", "maxn"])
def test_it_beats_random_moves(level):
    lineup = players_labelled([level, "random", "random"])
    assert {play_game(TRIO.rules, lineup, Budget(nodes=60), 1, number)[0].winner for number in range(6)} == {0}


def test_the_choice_of_moves_can_be_switched_off(monkeypatch):
    monkeypatch.setattr(minimax, "WIDTH", None)
    position = drawn(OPEN_FOUR)
    assert sorted(minimax.promising_moves(position)) == every_move(position)


@given(unfinished(largest=4, most_empty=6), strategies.integers(1, 4))
def test_for_two_players_maxn_is_minimax(position, depth):
    assume(position.rules.players == 2)
    assert MaxN(evaluate).value(position, depth) == Minimax(position.turn, evaluate).value(position, depth)


def test_the_evaluation_is_an_argument():
    def loves_the_corner(position, me):
        return position[0, 0] == me

    assert Minimax(0, loves_the_corner, every_move).value(Position(TRIO.rules), 1) == (1, (0, 0))


@pytest.mark.parametrize("level", [textbook, maxn])
def test_two_of_them_punish_a_player_who_moves_at_random(level):
    """They must race, and not only spoil each other's lines."""
    games = (Match(TRIO.rules, players_labelled(["random", "hard", "hard"]), seed) for seed in range(4))
    assert {play_out(game, Budget(depth=3), {"hard": level}).outcome.winner for game in games} <= {1, 2}


def test_the_last_finished_search_stands_when_the_clock_stops():
    ticks = count()
    decision = textbook(SAMPLE, Budget(seconds=12, clock=lambda: next(ticks)), random.Random(0))
    assert (decision.depth, decision.move) == (1, move_of(SAMPLE, Budget(depth=1)))
    assert move_of(SAMPLE, Budget(seconds=0)) == Minimax(0, evaluate).moves_to_try(SAMPLE)[0]


def test_it_plays_in_the_console():
    output = run("console", "--seconds", 60, typed=b"start textbook hard\n")[1]
    assert 'Making move level "textbook"' in output
    assert "Draw" in output


def test_a_search_that_cannot_finish_one_depth_plays_the_best_move_that_it_saw():
    seen = {}

    def noting(position, me):
        return seen.setdefault(position.moves[-1], evaluate(position, me))

    assert with_evaluation(noting, SAMPLE, Budget(nodes=20)).move == max(seen, key=seen.get) != next(iter(seen))
