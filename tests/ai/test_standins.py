import pytest

from game.core.lines import winning_cells
from game.players.standins import STAND_INS
from tests.ai.test_trio import A_HAS_A_FOUR, B_HAS_A_CLOSED_THREE, FREE_MOVE_FOR_B, decide, threats_after
from tests.helpers import OPEN_FOUR, TRIPLE_THREAT, drawn


def test_the_tactician_takes_a_triple_threat_and_a_free_move_and_makes_no_other_four():
    made = [threats_after(drawn(grid), "tactician") for grid in (TRIPLE_THREAT, FREE_MOVE_FOR_B, B_HAS_A_CLOSED_THREE)]
    assert made == [4, 2, 0]


def test_the_tactician_blocks_an_open_four_and_stops_a_triple_threat():
    assert decide(drawn(OPEN_FOUR), "tactician").move in ((4, 1), (4, 6))
    position = drawn(TRIPLE_THREAT).play((7, 1))
    position = position.play(decide(position, "tactician").move).play((7, 7))
    assert max(len(winning_cells(position.play(cell), 0)) for cell in position.legal_moves()) < 3


def test_careful_blocks_the_previous_players_four_and_the_builder_only_the_next_players():
    position = drawn(A_HAS_A_FOUR)
    assert decide(position, "careful").move == (2, 4)
    built = decide(position, "builder").move
    assert built[0] == 6
    assert decide(position.play(built), "builder").move == (2, 4)


@pytest.mark.parametrize("name", sorted(STAND_INS.keys() - {"random", "casual"}))
def test_a_stand_in_takes_the_first_end_of_the_previous_players_open_four(name):
    assert {decide(drawn(OPEN_FOUR), name, seed=seed).move for seed in range(8)} <= {(4, 1), (4, 6)}


def test_the_learner_takes_a_free_move_only_now_and_then():
    position = drawn(FREE_MOVE_FOR_B)
    moves = [decide(position, "learner", seed=seed).move for seed in range(60)]
    taken = sum(len(winning_cells(position.play(move), position.turn)) == 2 for move in moves)
    assert 24 <= taken < 60
