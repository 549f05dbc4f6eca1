import pytest

from game.coach.chances import Outlook, favouring
from game.coach.forced import decisive_win
from game.coach.verdicts import Quality, Slip, judge
from game.core.modes import CAPTURE, GOMOKU, TRIO
from game.core.position import Position
from tests.coach.games import (
    after,
    classic,
    trio,
)
from tests.grids import arranged, match_from
from tests.helpers import (
    TRIPLE_THREAT,
    all_classic_positions,
    drawn,
    in_letters,
    solve,
)


def judged(position, cell):
    verdict = judge(position, cell)
    return verdict.quality, verdict.slip, in_letters(verdict.remark, position.rules)


def test_a_move_that_allows_a_forced_win_is_a_blunder():
    words = "O left X room for one threat after another, and so a sure win in 3 moves. Better was (2, 2)."
    assert judged(classic("X", turn=1), (0, 1)) == (Quality.BLUNDER, Slip.ALLOWED, words)


def test_to_miss_a_win_in_one_is_a_blunder():
    words = "X's move blocks O. X missed a win at (1, 3)."
    assert judged(classic("X X / O O"), (1, 2)) == (Quality.BLUNDER, Slip.MISSED_WIN, words)


def test_to_miss_a_win_in_two_is_a_blunder():
    words = "A missed a sure win in 2 moves, from (5, 5). That chance seems to be gone."
    assert judged(drawn(TRIPLE_THREAT), (7, 7)) == (Quality.BLUNDER, Slip.MISSED_WIN, words)


def test_to_miss_a_longer_win_is_a_mistake():
    words = "X missed a sure win in 3 moves, from (2, 2)."
    assert judged(classic("X O"), (2, 1)) == (Quality.MISTAKE, Slip.MISSED_WIN, words)


def test_a_missed_win_that_loses_says_so():
    assert judged(classic("X X / O O"), (2, 2))[2] == "X missed a win at (1, 3). Now O has a sure win."


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (trio("B B B B"), "A did not stop B's threat. A block at (1, 5) would have held."),
        (
            trio(". C C C C"),
            "A did not stop C's threats, and B could not do it alone. A block at (1, 1) would have held.",
        ),
        (arranged(". A / . B B B B / . C"), "A did not stop B's threats. A capture at (4, 2) would have held."),
    ],
)
def test_a_missed_block_names_the_move_that_would_have_held(position, words):
    assert judged(position, (8, 8)) == (Quality.BLUNDER, Slip.MISSED_BLOCK, words)


def test_a_four_that_gives_a_free_move_is_called_a_gift():
    _, slip, words = judged(trio("A A A / . / . / . . B B B"), (0, 3))
    assert slip is Slip.GIFT
    assert words.startswith("A's move makes a threat. That gives B a free move, and a sure win in 2 moves.")


def test_the_only_move_that_holds_is_good():
    words = "O's move starts a new line. Every other move loses."
    assert judged(classic("X", turn=1), (1, 1)) == (Quality.GOOD, None, words)


@pytest.mark.parametrize(
    ("grid", "cell", "words"),
    [
        ("X O", (1, 1), "X's move makes a threat. X now has a sure win in 2 moves."),
        ("X O / . X / . . O", (1, 0), "X's move makes two threats. X now has a sure win."),
    ],
)
def test_the_move_from_which_a_win_is_forced_is_good(grid, cell, words):
    assert judged(classic(grid), cell) == (Quality.GOOD, None, words)


def test_a_player_who_was_lost_already_is_not_blamed():
    words = "X's move blocks O. O already had a sure win."
    assert judged(classic("O O / O X / . . X"), (2, 0))[::2] == (None, words)


@pytest.mark.parametrize(("grid", "cell"), [("X X / O O", (0, 2)), ("", (0, 0)), ("X O X / X O O / O X", (2, 2))])
def test_a_winning_move_one_of_several_sound_ones_and_the_last_one_have_no_grade(grid, cell):
    assert judge(classic(grid), cell).quality is None


@pytest.mark.parametrize(
    ("now", "at_best", "quality"),
    [
        (0.39, 0.6, None),
        (0.6, 0.39, None),
        (0.41, 0.6, Quality.MISTAKE),
        (0.6, 0.49, Quality.MISTAKE),
        (0.51, 0.51, Quality.BLUNDER),
    ],
)
def test_a_move_that_costs_10_points_is_a_mistake_and_one_that_costs_20_a_blunder(opinion, now, at_best, quality):
    assert opinion(trio("A"), now, at_best).quality is quality


@pytest.fixture
def opinion(monkeypatch):
    """Judges (9, 9), which leaves the mover 30 points, if the search gave those chances and preferred (1, 4)."""

    def opinion(position, now, at_best):
        chances = {position: now, position.play((0, 3)): at_best, position.play((8, 8)): 0.3}
        monkeypatch.setattr("game.coach.verdicts.best_move", lambda _: (0, 3))
        monkeypatch.setattr(
            "game.coach.verdicts.outlook",
            lambda one: Outlook(favouring(one, 0, chances[one]), ((2, 3), (6, 6), (0, 3))),
        )
        return judge(position, (8, 8))

    return opinion


@pytest.mark.parametrize(
    ("grid", "slip", "words"),
    [
        ("A", Slip.WEAK, "A's chances seem to fall. It looks better to play (1, 4)."),
        ("A B C", Slip.MISSED_PAIR, "A passed a capture by. It looks better to play (1, 4): it captures a pair."),
        (". / . / B A A", Slip.WEAK, "A's chances seem to fall. It looks better to play (1, 4)."),
    ],
)
def test_an_opinion_gives_a_reason_that_the_better_move_would_have_mended(opinion, grid, slip, words):
    verdict = opinion(arranged(grid), now=0.6, at_best=0.6)
    assert (verdict.slip, verdict.is_proven, in_letters(verdict.remark)) == (slip, False, words)


def test_an_opinion_names_the_pair_that_the_better_move_would_have_saved(opinion):
    verdict = opinion(arranged(". / . . . . C / . . . . A C B / . . . . . . A"), now=0.6, at_best=0.6)
    assert in_letters(verdict.remark).startswith("A left a pair for B to capture at (3, 4).")


def test_no_opinion_is_given_unless_the_searchs_own_move_holds(opinion):
    assert opinion(trio("A A A / . / . / . . B B B"), now=0.6, at_best=0.6).quality is None


@pytest.mark.parametrize(
    ("position", "cell", "titles"),
    [
        (classic("X", turn=1), (0, 1), ["The sure win", "The better move"]),
        (classic("X", turn=1), (1, 1), ["Any other move"]),
        (drawn(TRIPLE_THREAT), (7, 7), ["Likely next", "The better move"]),
    ],
)
def test_a_verdict_shows_what_follows_its_move_and_what_follows_another(position, cell, titles):
    assert [line.title for line in judge(position, cell).variations(position, position.play(cell))] == titles


def test_walking_into_a_double_capture_is_graded_as_an_opinion_with_its_line():
    markers = {(4, 2): 1, (4, 3): 0, (1, 5): 1, (2, 5): 2, (3, 5): 0}
    verdict = judge(Position.arranged(CAPTURE.rules, markers, 0), (4, 4))
    assert (verdict.slip, verdict.is_proven, verdict.line[0]) == (Slip.LEFT_PAIR, False, (4, 5))
    assert "left 2 pairs for B to capture" in in_letters(verdict.remark)


def test_in_classic_a_move_is_a_slip_exactly_if_it_changes_the_result():
    def result(position):
        return max(-1, min(1, solve(position)))

    for position in sorted(all_classic_positions(), key=str)[::40]:
        for cell in position.legal_moves():
            assert bool(judge(position, cell).slip) == (-result(position.play(cell)) < result(position))


def test_a_move_is_not_said_to_miss_the_long_win_that_it_begins():
    position = after(GOMOKU.rules, "9 7, 8 6, 7 7, 6 7, 8 8, 6 6, 7 9, 6 10, 6 8, 7 6, 9 6, 5 8, 8 5")
    assert judge(position, (0, 0)).better == (4, 5)
    assert judge(position, (4, 5)).slip is None


def test_to_miss_a_longer_win_is_a_blunder_if_the_move_loses():
    assert judged(classic(". . O / X"), (0, 1))[:2] == (Quality.BLUNDER, Slip.MISSED_WIN)


def test_a_win_by_a_quiet_move_is_given_no_length():
    assert "X missed a sure win, from (1, 3)." in judged(classic(". / X . O / . X O"), (0, 0))[2]


def test_a_win_that_only_a_second_look_finds_after_the_move_is_not_missed(monkeypatch):
    position = classic("X O")
    monkeypatch.setattr("game.coach.verdicts.win_of", lambda *_: decisive_win(position))
    assert judge(position, (2, 1)).slip is None


def test_the_only_move_is_shown_beside_another_that_loses():
    position = classic("X", turn=1)
    assert match_from(position, *judge(position, (1, 1)).other_line).outcome.winner == 0


def test_the_better_move_is_followed_by_the_round_that_the_search_expects():
    assert len(judge(trio("B B B B"), (8, 8)).other_line) == 1 + 3


def test_of_two_blocks_the_better_one_is_told_by_what_it_leaves_to_the_next_player():
    grid = """
        . . . . . . . . .
        . . . B B . . . .
        . . . B B B . . .
        . C . A A A . . .
        . C . B A A B . .
        . C B . A A A . .
        . C . C C . C . C
        . . . . . . . . .
        . . . . . . . . .
    """
    rows = [row.split() for row in grid.strip().splitlines()]
    cells = {(row, col): letter for row, letters in enumerate(rows) for col, letter in enumerate(letters)}
    markers = {cell: "ABC".index(letter) for cell, letter in cells.items() if letter != "."}
    verdict = judge(Position.arranged(TRIO.rules, markers, turn=0), (7, 1))
    assert in_letters(verdict.remark).endswith("Better was (3, 2), which leaves the other block to B.")
