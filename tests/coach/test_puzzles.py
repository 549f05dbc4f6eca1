import random
from collections import Counter
from dataclasses import asdict, replace
from datetime import date, timedelta

import pytest
from hypothesis import given, settings, strategies

from game.ai import Tactic, Watch
from game.coach.puzzles import Grade, Judge, Puzzle, all_puzzles, daily_puzzle
from game.core.modes import BLITZ, TRIO, cell_words
from game.core.position import Position, position_after
from tests.coach import puzzle_checker
from tests.coach.puzzle_generator import find, shape_of, tactic_of
from tests.helpers import ROOT, TRIPLE_THREAT, drawn, in_letters, unfinished


def test_the_collection_is_large_varied_and_in_rising_order():
    lengths = [puzzle.win_in for puzzle in all_puzzles()]
    assert len({puzzle.id for puzzle in all_puzzles()}) == len(set(map(shape_of, all_puzzles()))) == len(lengths)
    assert sum(not puzzle.is_selfish for puzzle in all_puzzles()) >= 400
    assert lengths == sorted(lengths)
    tactics = Counter(puzzle.tactic for puzzle in all_puzzles())
    assert tactics[Tactic.CAPTURE] >= 100
    assert min(tactics[tactic] for tactic in (Tactic.TRIPLE_THREAT, Tactic.FREE_MOVE, Tactic.CHAIN)) >= 20


def test_the_puzzles_of_the_first_release_keep_their_ids():
    assert set((ROOT / "tests" / "coach" / "released_puzzles.txt").read_text().split()) <= {p.id for p in all_puzzles()}
    assert all(Puzzle.at(puzzle.position, puzzle.win_in, puzzle.tactic) == puzzle for puzzle in all_puzzles())


def test_a_turned_position_has_the_same_shape():
    puzzle = all_puzzles()[-1]
    assert shape_of(
        replace(puzzle, moves=tuple((col, puzzle.rules.rows - 1 - row) for row, col in puzzle.moves))
    ) == shape_of(puzzle)


def test_no_daily_puzzle_comes_twice_in_400_days():
    assert len({daily_puzzle(date(2030, 1, 1) + timedelta(days=day)).id for day in range(400)}) == 400


@settings(max_examples=150)
@given(unfinished(largest=5, most_empty=12), strategies.integers(0, 2), strategies.booleans())
def test_the_prover_agrees_with_the_checker_for_any_attacker(position, seat, selfish):
    seat %= position.rules.players
    found = Judge(seat, selfish).fastest_win(position, 3, Watch())
    assert found == puzzle_checker.fastest_win_in(position, seat, 3, selfish)


@pytest.mark.parametrize("puzzle", puzzle_checker.PUZZLES, ids=lambda puzzle: puzzle["id"])
def test_the_independent_checker_confirms_every_puzzle(puzzle):
    assert puzzle_checker.fastest_win(puzzle) == puzzle["win_in"]


def test_the_checker_rejects_an_open_three_against_two_defenders():
    position = drawn("C . . C . . C\n. . A A A . .\n. . . . . . .\nB . . B . . B")
    assert puzzle_checker.fastest_win({"rules": asdict(position.rules), "moves": position.moves, "win_in": 2}) is None


@pytest.mark.parametrize("puzzle", all_puzzles()[::20], ids=lambda puzzle: puzzle.id)
def test_the_defence_holds_out_for_exactly_the_stated_moves(puzzle):
    position, grades, judge = puzzle.position, [], Judge(puzzle.position.turn, puzzle.is_selfish)
    assert puzzle.tactic is (Tactic.CAPTURE if puzzle.rules.captures else tactic_of(position, puzzle.win_in))
    for moves_left in range(puzzle.win_in, 0, -1):
        assert judge.fastest_win(position, moves_left, Watch()) == moves_left
        cell = judge.solution(position, moves_left, Watch())
        judgement = judge.judge(position, cell, moves_left, Watch())
        grades.append(judgement.grade)
        position = position_after(position.rules, (*position.moves, cell, *judgement.replies))
    assert grades == [Grade.RIGHT] * (puzzle.win_in - 1) + [Grade.SOLVED]


def test_a_wrong_move_is_shown_its_refutation():
    position = drawn(TRIPLE_THREAT)
    judgement = Judge(0).judge(position, (7, 7), 2, Watch())
    assert judgement.grade is Grade.WRONG
    assert (4, 4) in judgement.replies
    first = cell_words(judgement.replies[0])
    assert in_letters(judgement.remark) == f"Not that one: it threatens nothing, so B has time to defend at {first}."


def test_a_wrong_move_is_told_why_it_fails():
    def told(markers, cell):
        return in_letters(Judge(0).judge(Position.arranged(TRIO.rules, markers, 0), cell, 2, Watch()).remark)

    three = {(4, 2): 0, (4, 3): 0, (4, 4): 0}
    assert told(three, (4, 5)) == "Not that one: its 2 threats are blocked, and no win is left in time."
    crossing = three | {(4, 1): 1, (1, 6): 1, (2, 6): 1, (3, 6): 1}
    assert told(crossing, (4, 5)).startswith(
        ("Not that one: B's block at (5, 7) makes a four", "Not that one: it leaves")
    )
    assert told(three | {(8, col): 1 for col in range(4)}, (4, 5)) == "Not that one: it leaves B the win at (9, 5)."


def test_a_slower_win_is_called_too_slow():
    judgement = Judge(0).judge(drawn("X X . .\n. . . .\n. . . .\nO . . O", line=3), (1, 1), 1, Watch())
    assert (judgement.grade, in_letters(judgement.remark)) == (Grade.TOO_SLOW, "Too slow: that wins in 2 moves, not 1.")


def test_the_generator_is_seeded_and_finds_true_puzzles():
    puzzle = find(BLITZ.rules, 2, random.Random(1))
    assert puzzle == find(BLITZ.rules, 2, random.Random(1))
    assert puzzle_checker.fastest_win(asdict(puzzle)) == 2
