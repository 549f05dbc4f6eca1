from functools import cache

import pytest
from hypothesis import given, settings

from game import Position, Rules
from game.ai import Budget, analyse
from game.ai.decision import DRAW_OF_THREE, INFINITY, LIKELY_WIN, PROVEN_WIN, is_proven
from game.ai.lines.board import lift, place
from game.ai.lines.proofs import ANY_MOVES, FOURS, Prover
from game.ai.lines.search import Search
from game.ai.lines.threats import NOBODY, can_overload, can_win_now, must_block
from game.ai.lines.trio import depth_after, list_moves, value_moves
from game.ai.lines.workspace import PASS, moves_start, seat_at, static_value
from game.coach.wording import moves_to_end
from game.core.lines import winning_cells
from game.core.modes import TRIO
from tests.helpers import TRIPLE_THREAT, drawn, random_position, unfinished


def unpruned(work, ply, depth):
    """Minimax on the search's own moves and horizon, without alpha-beta or the table."""
    board, seat = work.board, seat_at(work, ply)
    sign = 1 if seat == work.me else -1
    if can_win_now(board, seat) or can_overload(board, seat):
        return sign * (PROVEN_WIN - ply - 1 if can_win_now(board, seat) else LIKELY_WIN - ply - 4)
    if depth <= 0 and must_block(board, seat) == NOBODY:
        return static_value(work, seat)
    count, complete = list_moves(work, ply, -1)
    values = [-(INFINITY if complete else LIKELY_WIN - ply) if count else sign * DRAW_OF_THREE]
    for cell in work.moves[moves_start(work, ply) :][:count]:
        deeper = depth_after(work, ply, depth, cell)
        if cell != PASS:
            place(board, cell, seat)
        values.append(sign * unpruned(work, ply + 1, deeper))
        if cell != PASS:
            lift(board, cell)
    return sign * max(values)


@cache
def wins_within(position, attacker, moves):
    if position.is_over or moves == 0:
        return position.winner == attacker
    if position.turn == attacker:
        return any(wins_within(position.play(cell), attacker, moves - 1) for cell in position.legal_moves())
    return all(wins_within(position.play(cell), attacker, moves) for cell in position.legal_moves())


@pytest.mark.parametrize("seed", range(8))
def test_pruning_and_the_table_do_not_change_a_three_player_value(seed):
    position = random_position(TRIO.rules, 18, seed)
    search = Search(position)
    moves = search.root_moves()[:4]
    decision = search.deepen(moves, value_moves, [3, 6], 2 * INFINITY)
    for branch in decision.candidates:
        deeper = depth_after(search.work, 0, 6, cell := search.index_of(branch.cell))
        search.place(cell, position.turn)
        assert branch.value == unpruned(search.work, 1, deeper)
        search.lift(cell)
    assert Search(position).deepen(moves, value_moves, [6]).candidates[0].value == decision.candidates[0].value


@settings(max_examples=100)
@given(unfinished(largest=4, most_empty=9))
def test_the_prover_agrees_with_brute_force(position):
    for attacker in range(position.rules.players):
        expected = next((moves for moves in (1, 2, 3) if wins_within(position, attacker, moves)), None)
        assert Prover(Search(position), ANY_MOVES, attacker).fastest_win(3) == expected


@pytest.mark.parametrize(("players", "side", "moves", "least"), [(2, 4, 4, 10), (3, 5, 9, 5)])
def test_a_win_that_the_search_calls_proven_is_one(players, side, moves, least):
    rules, proven = Rules(rows=side, cols=side, line=3, players=players), 0
    for position in (random_position(rules, moves, seed) for seed in range(120)):
        if not position.is_over and not winning_cells(position, position.turn):
            best = analyse(position, Budget(depth=2 * players + 1)).candidates[0]
            if best.value > 0 and is_proven(best.value):
                proven += 1
                assert wins_within(position.play(best.cell), position.turn, moves_to_end(best.value, players) - 1)
    assert proven >= least


def test_three_threats_are_a_forced_win_against_two_opponents():
    decision = Prover(Search(drawn(TRIPLE_THREAT)), FOURS).decision(3)
    assert (decision.move, moves_to_end(decision.candidates[0].value, 3)) == ((4, 4), 2)


def test_two_threats_win_a_duel_but_not_against_two_opponents():
    duel = drawn(". . . . . . .\n. . X X X . .\n. . . . . . .\nO . . O . . O")
    trio = drawn("C . . C . . C\n. . A A A . .\n. . . . . . .\nB . . B . . B")
    assert [Prover(Search(p), ANY_MOVES).fastest_win(2) for p in (duel, trio)] == [2, None]


@pytest.mark.parametrize("cols", [3, 4])
def test_the_first_player_wins_three_in_a_row_on_four_rows(cols):
    value = analyse(Position(Rules(rows=4, cols=cols, line=3, players=2)), Budget()).candidates[0].value
    assert value > 0
    assert is_proven(value)
