from hypothesis import given

from game import evaluate
from game.ai.lines.board import board_of, lift, place
from game.ai.lines.patterns import WINNING
from game.ai.lines.search import Search
from game.ai.lines.workspace import static_value
from game.core.lines import winning_cells
from tests.helpers import unfinished


@given(unfinished(largest=10))
def test_the_search_board_agrees_with_the_rules_and_the_evaluation(position):
    board, cols = board_of(position), position.rules.cols
    for seat in range(board.players):
        threats = {cell: board.threat[seat * board.cells + cell[0] * cols + cell[1]] for cell in position.legal_moves()}
        assert [cell for cell, threat in threats.items() if threat >= WINNING] == winning_cells(position, seat)
        assert board.all_threats[seat] == sum(threats.values())


@given(unfinished())
def test_lifting_a_marker_restores_the_board(position):
    board = board_of(position)
    for row, col in position.legal_moves():
        place(board, row * position.rules.cols + col, position.turn)
        lift(board, row * position.rules.cols + col)
    assert board == board_of(position)


@given(unfinished(largest=10))
def test_the_running_sums_give_the_value_of_evaluate(position):
    search = Search(position)
    assert static_value(search.work, position.turn) / 10 == evaluate(position, position.turn)
    cell = position.legal_moves()[0]
    search.place(search.index_of(cell), position.turn)
    after = position.play(cell)
    assert static_value(search.work, after.turn) / 10 == evaluate(after, position.turn)
