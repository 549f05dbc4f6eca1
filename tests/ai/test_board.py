from hypothesis import given

from game.ai.search.board import board_of, lift, place
from game.ai.search.patterns import WINNING
from game.coach.analysis import breakdown
from game.rules import winning_cells
from tests.helpers import positions


@given(positions(largest=10))
def test_the_search_board_agrees_with_the_rules_and_the_evaluation(position):
    if position.winner is not None:
        return
    board, cols = board_of(position), position.rules.cols
    assert board.score == breakdown(position, 0).scores
    for seat in range(board.players):
        threats = {cell: board.threat[seat * board.cells + cell[0] * cols + cell[1]] for cell in position.legal_moves()}
        assert [cell for cell, threat in threats.items() if threat >= WINNING] == winning_cells(position, seat)
        assert board.all_threats[seat] == sum(threats.values())


@given(positions())
def test_lifting_a_marker_restores_the_board(position):
    board = board_of(position)
    for row, col in position.legal_moves():
        place(board, row * position.rules.cols + col, position.turn)
        lift(board, row * position.rules.cols + col)
    assert board == board_of(position)
