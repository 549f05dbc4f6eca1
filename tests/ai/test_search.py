from functools import cache

import pytest
from hypothesis import given, settings

from game import Position, Rules
from game.ai.budget import Budget
from game.ai.evaluation import evaluate
from game.ai.players.levels import HARD
from game.ai.search.board import lift, place
from game.ai.search.deepening import Search
from game.ai.search.move_lists import list_moves
from game.ai.search.proof import ANY_MOVES, FOURS, Prover
from game.ai.search.threats import can_win_now
from game.ai.search.workspace import DRAW_OF_THREE, INFINITY, LIKELY_WIN, PASS, WIN, Style, is_proven, moves_start
from game.coach.analysis import analyse, breakdown
from game.coach.wording import moves_to_end
from game.rules import windows, winning_cells
from tests.helpers import TRIPLE_THREAT, drawn, positions, random_position


def textbook(position, me, ply, depth):
    """Minimax on the rules alone: no pruning, no table, every move."""
    sign = 1 if position.turn == me else -1
    if winning_cells(position, position.turn):
        return sign * (WIN - ply - 1)
    if depth == 0 or all(len({position[cell] for cell in w} - {None}) > 1 for w in windows(position.rules)):
        return breakdown(position, me).value
    # A mover who does not block loses at once, which the horizon must not hide.
    moves = winning_cells(position, 1 - position.turn) or position.legal_moves()
    return sign * max(sign * textbook(position.play(cell), me, ply + 1, depth - 1) for cell in moves)


def unpruned(search, ply, depth):
    """Minimax on the search's own candidates, without alpha-beta or the table."""
    board, seat = search.board, (search.me + ply) % search.board.players
    sign = 1 if seat == search.me else -1
    if can_win_now(board, seat):
        return sign * (WIN - ply - 1)
    if depth == 0:
        return evaluate(board.score, search.me, seat, board.players, search.style.caution)
    count, complete = list_moves(search, ply, -1)
    values = [-(INFINITY if complete else LIKELY_WIN - ply) if count else DRAW_OF_THREE]
    for cell in search.moves[moves_start(search, ply) :][:count]:
        if cell != PASS:
            place(board, cell, seat)
        values.append(sign * unpruned(search, ply + 1, depth - 1))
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


def quiet(rules, moves, seeds):
    found = (random_position(rules, moves, seed) for seed in range(seeds))
    return [p for p in found if not p.is_over and not winning_cells(p, p.turn)]


@pytest.mark.parametrize("position", quiet(Rules(rows=4, cols=4, line=4, players=2), 7, 8))
def test_alpha_beta_with_its_table_gives_the_values_of_textbook_minimax(position):
    search = Search(position, Style(width=99), Budget())
    for branch in search.deepen(search.root_moves(), range(1, 4), exact=True).candidates:
        assert branch.value == textbook(position.play(branch.cell), position.turn, 1, 2)


@pytest.mark.parametrize("position", quiet(Rules(rows=6, cols=6, line=4, players=3), 10, 12))
def test_pruning_and_the_table_do_not_change_a_three_player_value(position):
    search = Search(position, Style(width=4, defence=1, caution=1), Budget())
    moves = search.root_moves()[:4]
    decision = search.deepen(moves, [3, 6], exact=True)
    for branch in decision.candidates:
        search.place(cell := branch.cell[0] * 6 + branch.cell[1], position.turn)
        assert branch.value == unpruned(search.work, 1, 5)
        search.lift(cell)
    pruned = Search(position, search.work.style, Budget()).deepen(moves, [6])
    assert pruned.candidates[0].value == decision.candidates[0].value


@settings(max_examples=250)
@given(positions(largest=4))
def test_the_prover_agrees_with_brute_force(position):
    if position.is_over or len(position.legal_moves()) > 10:
        return
    for attacker in range(position.rules.players):
        expected = next((moves for moves in (1, 2, 3) if wins_within(position, attacker, moves)), None)
        assert Prover(Search(position, HARD.duel, Budget(nodes=40_000)), ANY_MOVES, attacker).fastest_win(3) == expected


@settings(max_examples=250)
@given(positions(largest=4))
def test_a_win_that_the_search_calls_proven_is_one(position):
    if position.is_over or len(position.legal_moves()) > 10:
        return
    for branch in analyse(position, Budget(nodes=3000)).candidates[:1]:
        if branch.value > 0 and is_proven(branch.value):
            moves = moves_to_end(branch.value, position.rules.players)
            assert wins_within(position.play(branch.cell), position.turn, moves - 1)


def test_three_threats_are_a_forced_win_against_two_opponents():
    decision = Prover(Search(drawn(TRIPLE_THREAT), HARD.trio, Budget()), FOURS).decision(3)
    assert (decision.move, moves_to_end(decision.candidates[0].value, 3)) == ((4, 4), 2)


def test_two_threats_win_a_duel_but_not_against_two_opponents():
    duel = drawn(". . . . . . .\n. . X X X . .\n. . . . . . .\nO . . O . . O")
    trio = drawn("C . . C . . C\n. . A A A . .\n. . . . . . .\nB . . B . . B")
    assert [Prover(Search(p, HARD.duel, Budget()), ANY_MOVES).fastest_win(2) for p in (duel, trio)] == [2, None]


@pytest.mark.parametrize("cols", [3, 4])
def test_the_first_player_wins_three_in_a_row_on_four_rows(cols):
    value = analyse(Position(Rules(rows=4, cols=cols, line=3, players=2)), Budget()).candidates[0].value
    assert value > 0
    assert is_proven(value)
