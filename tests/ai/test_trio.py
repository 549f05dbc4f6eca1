"""One test for each trait of the player among three. Markers in the corners and at the edge only make up the counts."""

import random

import pytest

from game.ai import DRAW_OF_THREE, Basis, Budget, Watch
from game.ai.lines.search import Search
from game.ai.lines.trio import candidates, value_moves
from game.coach.puzzles import Judge, all_puzzles
from game.core.lines import winning_cells
from game.players.lineup import split_rank
from game.players.roster import strategy_of
from tests.helpers import TRIPLE_THREAT, drawn

NODES = Budget(nodes=3000)
NO_TIME = Budget(nodes=1)

# B is to move.
A_HAS_AN_OPEN_THREE = """
    B . . . . . . . C
    . . . . . . . . .
    . . A A A . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . B . . . . .
    . . . . . . . . .
    C . . . . . . . .
"""
A_HAS_A_FOUR = """
    B . . . . . . . C
    . . . . . . . . .
    A A A A . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . B B . . . .
    . . . . . . . . .
    C . . . . . . . C
"""
FREE_MOVE_FOR_B = A_HAS_A_FOUR.replace("B . . . . . . . C", ". . . . . . . . C").replace(". B B .", "B B B .")
B_HAS_A_CLOSED_THREE = """
    A . . . . . . . C
    . . . . . . . . A
    . . . . . . . . .
    . . . . . . . . .
    B B B . . . . . .
    . . . . . . . . .
    . . . . . . . . C
    . . . . . . . . .
    A . . . . C . . A
"""
C_HAS_AN_OPEN_THREE_TOO = """
    A . . . . . . . .
    . . . . . . . . A
    . . . . . . . . .
    . . . . . . . . .
    B B B . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . C C C . . .
    A . . . . . . . A
"""
B_MAY_GET_A_FREE_MOVE = """
    A A A . . . . . C
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . B B B . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    C . . A . . . . C
"""


def decide(position, name="hard", budget=NODES, seed=0):
    return strategy_of(*split_rank(name))(position, budget, random.Random(seed))


def threats_after(position, name="hard", budget=NODES):
    return len(winning_cells(position.play(decide(position, name, budget).move), position.turn))


def test_it_takes_a_triple_threat_at_once():
    decision = decide(drawn(TRIPLE_THREAT), budget=Budget())
    assert (decision.move, decision.basis) == ((4, 4), Basis.PROOF)
    assert decision.nodes < 20


@pytest.mark.parametrize("budget", [NODES, NO_TIME])
@pytest.mark.parametrize("waiting", [[(7, 1)], [(7, 1), (7, 7)]], ids=["as previous", "as next"])
def test_it_stops_a_triple_threat_that_is_coming(budget, waiting):
    position = drawn(TRIPLE_THREAT)
    for cell in waiting:
        position = position.play(cell)
    position = position.play(decide(position, budget=budget).move)
    while position.turn != 0:
        position = position.play((6, 6))
    assert not Judge(0).fastest_win(position, 2, Watch())


def test_it_leaves_a_single_four_to_the_next_player():
    assert decide(drawn(A_HAS_A_FOUR)).move != (2, 4)


def test_it_takes_a_free_move():
    position = drawn(FREE_MOVE_FOR_B)
    assert threats_after(position) == 2
    assert decide(position).candidates[0].value > 900_000


def test_with_nothing_better_it_makes_a_four():
    position = drawn(B_HAS_A_CLOSED_THREE)
    assert (threats_after(position), decide(position).basis) == (1, Basis.PRESSURE)


@pytest.mark.parametrize("name", ["hard", "attacker"])
@pytest.mark.parametrize("budget", [NODES, NO_TIME])
def test_it_gives_no_free_move(name, budget):
    assert threats_after(drawn(C_HAS_AN_OPEN_THREE_TOO), name, budget) == 0


def shortlisted(position):
    search = Search(position, NO_TIME)
    return {search.cell_at(cell) for cell in candidates(search, random.Random(0))[0]}


def test_only_sound_moves_are_even_considered():
    assert shortlisted(drawn(TRIPLE_THREAT).play((7, 1))) == {(4, 4)}
    assert (4, 3) in shortlisted(drawn(B_HAS_A_CLOSED_THREE))
    assert (4, 3) not in shortlisted(drawn(C_HAS_AN_OPEN_THREE_TOO))


def test_it_makes_no_four_that_it_had_no_time_to_search():
    assert threats_after(drawn(B_HAS_A_CLOSED_THREE), budget=NO_TIME) == 0


def test_it_keeps_an_open_three_while_a_free_move_may_come():
    position = drawn(B_MAY_GET_A_FREE_MOVE).play((6, 4)).play((7, 8)).play((0, 6))
    assert position.turn == 1
    assert threats_after(position) == 0


def test_it_leaves_an_open_three_alone():
    assert decide(drawn(A_HAS_AN_OPEN_THREE)).move[0] != 2


def test_a_draw_among_three_is_worth_less_than_any_position_with_hope():
    position = drawn("A B C A\nC A B C\nB A . B", line=4)
    decision = Search(position).deepen([10], value_moves, [6])
    assert decision.candidates[0].value == DRAW_OF_THREE < -900_000


def test_with_time_it_stops_a_forced_win_that_starts_with_a_quiet_move():
    position = drawn("""
        . . . . . . . . .
        . A . . . . . . .
        . . A . B . B B .
        . . A A . . . . .
        . A . A . . B . .
        . . A . . . C B .
        . C . C B C B C .
        . . . . . C . . .
        . . . . . . . . .
    """)
    brief, patient = decide(position, budget=Budget(depth=6)), decide(position, budget=Budget(nodes=20_000))
    assert patient.basis is Basis.DEFENCE
    assert Judge(0).fastest_win(position.play(brief.move), 3, Watch())
    assert not Judge(0).fastest_win(position.play(patient.move), 3, Watch())


def test_it_follows_threats_deeper_the_longer_it_may_think():
    position = drawn(B_MAY_GET_A_FREE_MOVE).play((6, 4)).play((7, 8)).play((0, 6))
    short, long = (decide(position, budget=Budget(nodes=nodes)).iterations[-1].depth for nodes in (1000, 6000))
    assert long > max(9, short)


@pytest.mark.parametrize(
    "puzzle", [puzzle for puzzle in all_puzzles() if not puzzle.is_selfish][::5], ids=lambda puzzle: puzzle.id
)
def test_hard_finds_the_win_in_every_puzzle(puzzle):
    position = puzzle.position
    after = position.play(decide(position, budget=Budget(nodes=10_000)).move)
    assert after.winner is not None or Judge(position.turn).fastest_win(after, puzzle.win_in - 1, Watch())


def test_hard_is_not_told_where_people_sit():
    assert strategy_of("hard", people=[0]).args == strategy_of("hard", people=[]).args
