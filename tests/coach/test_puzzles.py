import random
from dataclasses import asdict

import pytest

from game.ai.budget import Watch
from game.coach.puzzle_generator import find
from game.coach.puzzles import Grade, all_puzzles, fastest_win, judge, solution
from game.modes import BLITZ
from game.rules import position_after
from tests.coach import puzzle_checker
from tests.helpers import TRIPLE_THREAT, drawn


def test_the_collection_is_large_varied_and_in_rising_order():
    lengths = [puzzle.win_in for puzzle in all_puzzles()]
    assert len({puzzle.id for puzzle in all_puzzles()}) == len(lengths) >= 60
    assert lengths == sorted(lengths)
    assert (lengths.count(1) <= 10, set(lengths)) == (True, {1, 2, 3, 4})
    assert sum(puzzle.rules.players == 3 for puzzle in all_puzzles()) >= 40


@pytest.mark.parametrize("puzzle", puzzle_checker.PUZZLES, ids=lambda puzzle: puzzle["id"])
def test_the_independent_checker_confirms_every_puzzle(puzzle):
    assert puzzle_checker.fastest_win(puzzle) == puzzle["win_in"]


def test_the_checker_rejects_an_open_three_against_two_defenders():
    position = drawn("C . . C . . C\n. . A A A . .\n. . . . . . .\nB . . B . . B")
    assert puzzle_checker.fastest_win({"rules": asdict(position.rules), "moves": position.moves, "win_in": 2}) is None


@pytest.mark.parametrize("puzzle", all_puzzles()[::5], ids=lambda puzzle: puzzle.id)
def test_the_defence_holds_out_for_exactly_the_stated_moves(puzzle):
    position, grades = puzzle.position, []
    for moves_left in range(puzzle.win_in, 0, -1):
        assert fastest_win(position, position.turn, moves_left, Watch()) == moves_left
        cell = solution(position, moves_left, Watch())
        judgement = judge(position, cell, moves_left, Watch())
        grades.append(judgement.grade)
        position = position_after(position.rules, (*position.moves, cell, *judgement.replies))
    assert grades == [Grade.RIGHT] * (puzzle.win_in - 1) + [Grade.SOLVED]


def test_a_wrong_move_is_shown_its_refutation():
    position = drawn(TRIPLE_THREAT)
    judgement = judge(position, (7, 7), 2, Watch())
    assert judgement.grade is Grade.WRONG
    assert (4, 4) in judgement.replies
    first, second = (f"{row + 1} {col + 1}" for row, col in judgement.replies)
    assert judgement.sentence == f"Not that one. After B {first} and C {second}, there is no win in time."


def test_a_slower_win_is_called_too_slow():
    judgement = judge(drawn("X X . .\n. . . .\n. . . .\nO . . O", line=3), (1, 1), 1, Watch())
    assert (judgement.grade, judgement.sentence) == (Grade.TOO_SLOW, "Too slow: that wins in 2 moves, not 1.")


def test_the_generator_is_seeded_and_finds_true_puzzles():
    _, puzzle = find(BLITZ.rules, 2, random.Random(1))
    assert puzzle == find(BLITZ.rules, 2, random.Random(1))[1]
    assert puzzle_checker.fastest_win(asdict(puzzle)) == 2
