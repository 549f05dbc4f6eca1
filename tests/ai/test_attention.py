import random
from itertools import pairwise

import pytest
from hypothesis import given

from game import Position, choose_move
from game.ai.budget import Budget
from game.ai.decision import Basis, Decision
from game.ai.search.board import board_of, conceal
from game.ai.search.patterns import WINNING
from game.ai.search.worths import WINDOW_WORTH
from game.ai.strategies.attention import chance_to_overlook, overlooked_rows
from game.ai.values import is_proven
from game.arena.matches import play_out
from game.core.lines import live_windows
from game.core.match import Match
from game.core.modes import CLASSIC, GOMOKU, TRIO
from game.core.position import markers_of, position_after
from game.core.rank import RANKS
from game.players.lineup import players_labelled
from game.players.roster import strategy_of
from tests.ai.test_racer import A_HAS_A_FOUR
from tests.helpers import drawn, unfinished

SEEDS = range(40)
FOUR_TO_BLOCK = Position.arranged(TRIO.rules, markers_of(drawn(A_HAS_A_FOUR)) | {(8, 4): 0}, turn=2)


class Careless(random.Random):
    """Overlooks whatever can be overlooked."""

    def random(self):
        return 0.0


def misses(rank, people):
    moves = (choose_move(FOUR_TO_BLOCK, "tricky", 60, seed, rank=rank, people=people) for seed in SEEDS)
    return sum(move != (2, 4) for move in moves)


def test_low_ranks_miss_a_persons_four_and_high_ranks_never_do():
    assert len(SEEDS) / 2 > misses(1, [0]) > misses(4, [0]) > misses(10, [0]) == 0


@pytest.mark.parametrize("people", [(), [1], [2]])
def test_a_computers_four_is_never_missed(people):
    assert misses(1, people) == 0


def test_a_rank_can_be_part_of_the_name():
    def moves(level, **rank):
        return [choose_move(FOUR_TO_BLOCK, level, 60, seed, people=[0], **rank) for seed in range(12)]

    assert moves("tricky:1") == moves("tricky", rank=1) != moves("tricky:10")


def chance(*cells, last, rank=3):
    """Of overlooking A's `cells` in a duel, where O has just played `last`."""
    others = [(14, 2 * index) for index in range(len(cells) - 1)] + [last]
    position = position_after(GOMOKU.rules, [cell for pair in zip(cells, others, strict=True) for cell in pair])
    (row,) = overlooked_rows(position.play((0, 14)), [0], 1, Careless())
    return chance_to_overlook(row, position, rank)


def test_gapped_diagonal_and_distant_lines_are_missed_sooner_than_a_solid_row():
    solid = chance((5, 5), (5, 6), (5, 7), last=(6, 5))
    assert solid < chance((5, 5), (5, 6), (5, 8), last=(6, 5))
    assert solid < chance((5, 5), (6, 6), (7, 7), last=(6, 5))
    assert solid < chance((5, 5), (5, 6), (5, 7), last=(10, 5))
    assert solid > chance((5, 5), (5, 6), (5, 7), (5, 8), last=(6, 5))


def test_a_players_only_line_is_seldom_missed():
    alone = Position.arranged(TRIO.rules, markers_of(drawn(A_HAS_A_FOUR)), turn=2)
    (row,) = overlooked_rows(alone, [0], 1, Careless())
    assert 3 * chance_to_overlook(row, alone, 1) < chance_to_overlook(row, FOUR_TO_BLOCK, 1)


def test_every_rank_notices_more_than_the_one_below_and_no_oversight_is_certain():
    chances = [chance((5, 5), (6, 6), (8, 8), last=(12, 1), rank=rank) for rank in RANKS]
    assert all(1 > lower > higher > 0 for lower, higher in pairwise(chances))


@given(unfinished(largest=9))
def test_the_board_that_is_searched_lacks_the_overlooked_lines_and_nothing_else(position):
    rows, board = overlooked_rows(position, range(3), 1, random.Random(len(position.moves))), board_of(position)
    conceal(board, position, rows)
    seen = [window for window in live_windows(position) if not any(row.overlaps(window.cells) for row in rows)]
    for seat in range(board.players):
        own = [window.gaps for window in seen if window.seat == seat]
        threats = {
            (r, c): board.threat[seat * board.cells + r * position.rules.cols + c] for r, c in position.legal_moves()
        }
        assert board.score[seat] == sum(WINDOW_WORTH[len(gaps)] for gaps in own)
        assert {cell for cell in threats if threats[cell] >= WINNING} == {gaps[0] for gaps in own if len(gaps) == 1}
        assert board.all_threats[seat] == sum(threats.values())
    assert position.turn not in {row.seat for row in rows}


def test_nothing_is_called_proven_on_a_board_with_lines_missing():
    position = position_after(CLASSIC.rules, [(0, 0), (1, 1), (0, 1)])
    decision = strategy_of("tricky", TRIO.rules, people=[0])(position, Budget(), Careless())
    assert decision.overlooked
    assert not decision.solved
    assert not any(is_proven(branch.value) for branch in decision.candidates)


@pytest.mark.parametrize("rules", [TRIO.rules, GOMOKU.rules])
def test_just_laying_five_in_a_row_seldom_wins(rules):
    def layer(position, budget, rng):
        free = [(1, col) for col in (4, 3, 5, 2, 6, 1) if position[1, col] is None]
        return Decision(free[0], Basis.CHANCE) if free else strategy_of("easy", position.rules)(position, budget, rng)

    lineup, players = ["random", "tricky", "tricky"][: rules.players], {"random": layer}
    games = [play_out(Match(rules, players_labelled(lineup), seed), Budget(nodes=200), players) for seed in range(14)]
    assert sum(game.position.winner == 0 for game in games) <= 4


def test_an_oversight_follows_the_seed_and_so_is_not_there_in_every_game():
    def moves():
        return [choose_move(FOUR_TO_BLOCK, "tricky:1", 60, seed, people=[0]) == (2, 4) for seed in range(12)]

    blocked = moves()
    assert (set(blocked), moves()) == ({True, False}, blocked)
