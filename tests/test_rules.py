import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from functools import cache

import numpy
import pytest
from hypothesis import given

import game
from game import IllegalMove, Position, Rules
from game.ai import sure_winner
from game.coach.draws import is_dead
from game.core.lines import has_open_three, no_line_possible, winning_cells, winning_lines
from game.core.modes import CLASSIC, TRIO
from game.core.position import position_after
from game.core.rules import all_cells, rule_fields
from tests.helpers import ROOT, all_classic_positions, drawn, positions, solve, unfinished


def naive_winners(position):
    rules = position.rules
    owners = {cell: position[cell] for cell in all_cells(rules)}
    return {
        seat
        for (row, col), seat in owners.items()
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        if seat is not None and all(owners.get((row + i * down, col + i * right)) == seat for i in range(rules.line))
    }


@cache
def somebody_can_win(position):
    return position.winner is not None or any(somebody_can_win(position.play(c)) for c in position.legal_moves())


@given(positions(largest=12))
def test_the_winner_is_whoever_a_naive_checker_finds(position):
    assert naive_winners(position) == {position.winner} - {None}
    assert not naive_winners(position_after(position.rules, position.moves[:-1]))
    assert position.is_over == (not position.legal_moves())


def test_classic_has_the_known_numbers_of_positions():
    assert len(all_classic_positions()) == 5478
    assert Counter(p.winner for p in all_classic_positions() if p.is_over) == {0: 626, 1: 316, None: 16}


def test_no_line_possible_is_exact_on_the_classic_board():
    for position in all_classic_positions():
        assert no_line_possible(position) == (not somebody_can_win(position))


def test_more_than_five_in_a_row_wins():
    position = drawn("""
        A A A . A A
        B B . B . .
        C C . C . B
        . C . C . B
    """).play((0, 3))
    assert position.winner == 0
    assert [len(line) for line in winning_lines(position)] == [6]


def test_a_cell_that_wins_for_several_goes_to_whoever_takes_it_first():
    position = drawn(
        """
        . . . B . C
        . . . B C .
        . A A . . .
        """,
        line=3,
    )
    assert all((2, 3) in winning_cells(position, seat) for seat in range(3))
    assert position.play((2, 3)).winner == 0
    assert position.play((0, 0)).play((2, 3)).winner == 1


def test_a_move_that_completes_two_lines_is_one_win_with_both_lines():
    position = drawn("""
        . X X
        X O O
        X O O
    """).play((0, 0))
    assert position.winner == 0
    assert len(winning_lines(position)) == 2


@pytest.mark.parametrize("cell", [(4, 4), (9, 0), (0, -1), (1.0, 2), (1,), "ab", None])
def test_an_illegal_move_changes_nothing(cell):
    position = Position(TRIO.rules).play((4, 4))
    with pytest.raises(IllegalMove):
        position.play(cell)
    assert position.moves == ((4, 4),)


def test_no_move_follows_a_win():
    with pytest.raises(IllegalMove, match="over"):
        drawn("X X X\nO O .\n. . .").play((2, 2))


@pytest.mark.parametrize("change", [{"rows": 2}, {"cols": 21}, {"line": 7}, {"line": 5}, {"players": 4}, {"rows": 4.0}])
def test_impossible_rules_are_refused(change):
    with pytest.raises(ValueError, match=next(iter(change))):
        Rules(**{"rows": 4, "cols": 4, "line": 3, "players": 2} | change)


def test_positions_are_equal_whatever_the_order_of_the_moves():
    first = position_after(CLASSIC.rules, [(0, 0), (1, 1), (2, 2)])
    second = position_after(CLASSIC.rules, [(2, 2), (1, 1), (0, 0)])
    assert len({first, second, pickle.loads(pickle.dumps(first))}) == 1


def test_the_public_surface_is_six_names():
    assert game.__all__ == ["IllegalMove", "Position", "Rules", "choose_move", "evaluate", "warm_up"]


def test_the_library_loads_nothing_heavy():
    code = "import game, sys; print(sorted({'pygame', 'numba', 'numpy'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "[]"


def test_numpys_integers_work_wherever_whole_numbers_do():
    small = numpy.int8
    position = Position(Rules(rows=small(15), cols=small(15), line=5, players=2)).play((small(10), small(3)))
    assert (position[small(10), small(3)], game.evaluate(position, small(0))) == (0, game.evaluate(position, 0))
    assert game.choose_move(position, "easy", seed=numpy.int64(1)) == game.choose_move(position, "easy", seed=1)


FOUR_FOR_A = {(4, 1): 0, (4, 2): 0, (4, 3): 0, (4, 4): 0, (4, 0): 1, (0, 0): 1}


def test_any_arrangement_is_a_position_without_moves():
    position = Position.arranged(TRIO.rules, FOUR_FOR_A, turn=2)
    assert (position.turn, position.moves, len(position.legal_moves()), position[4, 0]) == (2, (), 75, 1)


def test_the_seat_to_move_is_part_of_a_position():
    assert Position.arranged(TRIO.rules, FOUR_FOR_A, turn=2) != Position.arranged(TRIO.rules, FOUR_FOR_A, turn=1)


def test_the_computers_play_from_an_arrangement():
    position = Position.arranged(TRIO.rules, FOUR_FOR_A, turn=2)
    assert {game.choose_move(position, level, 60) for level in ("medium", "tricky", "hard")} == {(4, 5)}


def test_arranged_markers_count_in_a_line():
    assert Position.arranged(TRIO.rules, FOUR_FOR_A, turn=0).play((4, 5)).winner == 0


def test_an_arrangement_equals_the_position_that_moves_lead_to():
    assert Position.arranged(CLASSIC.rules, {(1, 1): 0}, 1) == Position(CLASSIC.rules).play((1, 1))


def test_an_arrangement_may_be_won_already():
    position = Position.arranged(CLASSIC.rules, {(0, col): 1 for col in range(3)}, turn=1)
    assert (position.winner, position.is_over, winning_lines(position)) == (1, True, [((0, 0), (0, 1), (0, 2))])


@pytest.mark.parametrize(
    ("markers", "turn", "cause"),
    [
        ({(row, col): row for row in range(2) for col in range(3)}, 0, "two winners"),
        ({(3, 0): 0}, 0, "off the"),
        ({"a1": 0}, 0, "pair of whole numbers"),
        ({(0, 0): 2}, 0, "seat"),
        ({}, 2, "seat"),
    ],
)
def test_an_arrangement_that_makes_no_sense_is_refused(markers, turn, cause):
    with pytest.raises(ValueError, match=cause):
        Position.arranged(CLASSIC.rules, markers, turn)


def test_a_rule_at_its_default_is_written_nowhere():
    @dataclass(frozen=True, kw_only=True)
    class Grown(Rules):
        gravity: int = 0

    four = {"rows": 3, "cols": 3, "line": 3, "players": 2}
    assert rule_fields(Grown(**four)) == four
    assert rule_fields(Grown(**four, gravity=1)) == four | {"gravity": 1}


@given(unfinished(largest=4, most_empty=8))
def test_in_a_duel_where_nobody_can_force_anything_best_play_draws(position):
    if position.rules.players == 2 and is_dead(position):
        assert solve(position) == 0


@given(unfinished(largest=4, most_empty=8))
def test_in_a_duel_a_sure_winner_wins_with_best_play(position):
    if position.rules.players == 2 and (winner := sure_winner(position)) is not None:
        assert (solve(position) > 0) == (winner == position.turn)


def test_no_classic_position_is_called_dead_while_somebody_can_force_a_win():
    dead = [position for position in all_classic_positions() if not position.is_over and is_dead(position)]
    assert {solve(position) for position in dead} == {0}
    assert not all(map(no_line_possible, dead))


@pytest.mark.parametrize(
    ("row", "is_open"),
    [("..AAA....", True), (".A.AA....", True), ("B.AAA..B.", True), ("B.AAA.B..", False), ("A.A.A.A..", False),
     ("AAA......", False), ("..BBB....", False), ("..AA.....", False)],
)  # fmt: skip
def test_a_three_is_open_if_it_can_become_a_four_with_two_free_ends(row, is_open):
    markers = {(4, col): "AB".index(letter) for col, letter in enumerate(row) if letter != "."}
    assert has_open_three(Position.arranged(TRIO.rules, markers, turn=0), 0) == is_open
