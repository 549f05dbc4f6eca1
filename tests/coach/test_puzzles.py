import random
from dataclasses import asdict, replace
from datetime import date, timedelta

import pytest
from hypothesis import given, settings, strategies

from game.ai import Tactic, Watch
from game.coach.puzzles import Grade, Judge, Puzzle, all_puzzles, by_difficulty, daily_puzzle
from game.core.modes import BLITZ, GOMOKU
from game.core.position import position_after
from game.core.rules import Rules
from tests.coach import puzzle_checker
from tests.coach.games import classic, trio
from tests.coach.puzzle_generator import find, shape_of, tactic_of
from tests.grids import arranged
from tests.helpers import ROOT, TRIPLE_THREAT, drawn, in_letters, unfinished


def test_no_two_puzzles_have_one_id_or_one_shape():
    assert len({puzzle.id for puzzle in all_puzzles()}) == len(set(map(shape_of, all_puzzles()))) == len(all_puzzles())


def test_the_shortest_puzzles_come_first():
    lengths = [puzzle.win_in for puzzle in all_puzzles()]
    assert lengths == sorted(lengths)


def test_400_puzzles_hold_even_against_opponents_who_cooperate():
    assert sum(not puzzle.is_selfish for puzzle in all_puzzles()) >= 400


@pytest.mark.parametrize(
    ("tactic", "least"), [(Tactic.CAPTURE, 100), (Tactic.TRIPLE_THREAT, 20), (Tactic.FREE_MOVE, 20), (Tactic.CHAIN, 20)]
)
def test_each_tactic_has_many_puzzles(tactic, least):
    assert sum(puzzle.tactic is tactic for puzzle in all_puzzles()) >= least


def test_the_puzzles_of_the_first_release_keep_their_ids():
    assert set((ROOT / "tests" / "coach" / "released_puzzles.txt").read_text().split()) <= {p.id for p in all_puzzles()}


def test_a_puzzles_id_follows_from_its_position():
    assert all(Puzzle.at(puzzle.position, puzzle.win_in, puzzle.tactic) == puzzle for puzzle in all_puzzles())


def test_the_stream_of_puzzles_has_no_duels():
    assert {puzzle.rules.players for puzzle in by_difficulty()} == {3}


def test_a_fuller_board_counts_as_harder():
    markers = [len(puzzle.moves) for puzzle in by_difficulty() if puzzle.win_in == 2]
    assert markers == sorted(markers)


def test_a_longer_win_counts_as_harder():
    lengths = [puzzle.win_in for puzzle in by_difficulty() if len(puzzle.moves) == 18]
    assert lengths == sorted(lengths) != lengths[::-1]


def test_todays_puzzle_is_neither_a_win_in_one_nor_of_capture():
    puzzles = [daily_puzzle(date(2030, 1, 1) + timedelta(days=day)) for day in range(100)]
    assert not any(puzzle.win_in == 1 or puzzle.rules.captures for puzzle in puzzles)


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
    position = puzzle.position
    judge = Judge(position.turn, puzzle.is_selfish)
    grades = []
    for moves_left in range(puzzle.win_in, 0, -1):
        assert judge.fastest_win(position, moves_left, Watch()) == moves_left
        cell = judge.solution(position, moves_left, Watch())
        judgement = judge.judge(position, cell, moves_left, Watch())
        grades.append(judgement.grade)
        position = position_after(position.rules, (*position.moves, cell, *judgement.replies))
    assert grades == [Grade.RIGHT] * (puzzle.win_in - 1) + [Grade.SOLVED]


@pytest.mark.parametrize("puzzle", all_puzzles()[::20], ids=lambda puzzle: puzzle.id)
def test_a_puzzle_is_named_for_its_tactic(puzzle):
    assert puzzle.tactic is (Tactic.CAPTURE if puzzle.rules.captures else tactic_of(puzzle.position, puzzle.win_in))


def test_a_wrong_move_is_shown_its_refutation():
    assert (4, 4) in Judge(0).judge(drawn(TRIPLE_THREAT), (7, 7), 2, Watch()).replies


@pytest.mark.parametrize(
    ("position", "cell", "why"),
    [
        (trio("A"), (8, 8), "it threatens nothing, so B has time to defend."),
        (trio("A A A"), (0, 3), "one block is enough for it, so C has time to defend."),
        (trio(". A A A"), (0, 4), "its 2 threats are blocked, and no win is left in time."),
        (arranged("X X X", rules=GOMOKU.rules), (0, 3), "its only threat is blocked, and no win is left in time."),
        (trio("A A A / . / B B B B"), (0, 3), "it leaves B the win."),
        (
            arranged("X X X / . . . . O / . . . . O / . . . . O", rules=GOMOKU.rules),
            (0, 3),
            "B's block makes a four of its own.",
        ),
        (classic("X / . O / O X"), (0, 1), "it leaves B the win."),
        (classic("X / . O"), (0, 1), "B's block makes a threat of its own."),
    ],
)
def test_a_wrong_move_is_told_why_it_fails(position, cell, why):
    judgement = Judge(0).judge(position, cell, 2, Watch())
    assert (judgement.grade, in_letters(judgement.remark.without_cells())) == (Grade.WRONG, f"Not that one: {why}")


def test_the_last_move_must_win_at_once():
    judgement = Judge(0).judge(classic("X X / O O"), (2, 2), 1, Watch())
    assert in_letters(judgement.remark) == "Not that one: another move wins at once."


def test_a_right_move_is_told_how_many_are_left():
    judgement = Judge(0).judge(drawn(TRIPLE_THREAT), (4, 4), 2, Watch())
    assert (judgement.headline, in_letters(judgement.remark)) == ("", "Right. Now win in 1 move.")


def test_a_selfish_opponent_blocks_the_next_player_and_not_you():
    position = trio(". A A A / A / A / A / . / . / C C C C")
    assert Judge(0, selfish=True).judge(position, (0, 0), 2, Watch()).replies[0] == (6, 4)


def test_a_slower_win_is_called_too_slow():
    judgement = Judge(0).judge(drawn("X X . .\n. . . .\n. . . .\nO . . O", line=3), (1, 1), 1, Watch())
    assert (judgement.grade, in_letters(judgement.remark)) == (Grade.TOO_SLOW, "Too slow: that wins in 2 moves, not 1.")


def test_the_generator_is_seeded():
    assert find(BLITZ.rules, 2, random.Random(1)) == find(BLITZ.rules, 2, random.Random(1))


def test_the_generator_finds_true_puzzles():
    assert puzzle_checker.fastest_win(asdict(find(BLITZ.rules, 2, random.Random(1)))) == 2


def test_a_wrong_move_is_told_of_the_capture_that_spoils_its_threat():
    rules = Rules(rows=5, cols=5, line=4, players=2, captures=2)
    position = arranged("X . O . O / . . X / . . . X / . . . X O / X . . . O", turn=1, rules=rules)
    words = in_letters(Judge(1).judge(position, (0, 1), 2, Watch()).remark, rules)
    assert words == "Not that one: X captures a pair at (1, 4), and your threat goes with it."


def test_a_selfish_opponent_takes_a_win_before_blocking():
    position = trio(". A A A / A / A / A / . / . / C C C C / . / B B B B")
    assert Judge(0, selfish=True).judge(position, (0, 0), 2, Watch()).replies == ((8, 4),)
