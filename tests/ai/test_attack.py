import random

from hypothesis import given, settings, strategies

from game import Position, Rules
from game.ai.budget import Budget
from game.ai.decision import Basis
from game.ai.players.levels import HARD
from game.ai.search.attacker import Attacker
from game.ai.search.deepening import Search
from game.ai.search.selective_root import deepen_selectively
from game.ai.values import WIN, is_proven
from game.coach.wins import Theme, deep_win, forced_win
from game.modes import GOMOKU
from game.rules import position_after, winning_cells
from tests.coach import puzzle_checker

# X is to move, and wins with (4, 7), which is neither a three nor a four.
QUIET_WIN = position_after(
    GOMOKU.rules,
    [
        (int(row) - 1, int(col) - 1)
        for row, col in map(
            str.split,
            [
                "4 8",
                "3 9",
                "5 8",
                "5 7",
                "5 9",
                "6 9",
                "6 6",
                "6 10",
                "6 7",
                "7 6",
                "6 8",
                "7 7",
                "7 5",
                "7 8",
                "7 10",
                "7 9",
                "8 7",
                "8 4",
                "8 8",
                "8 6",
            ],
        )
    ],
)
# X has two open twos that do not cross, and no four to make.
TWO_PAIRS = Position.arranged(GOMOKU.rules, {(7, 5): 0, (7, 6): 0, (5, 8): 0, (4, 8): 0, (0, 0): 1, (0, 14): 1}, 0)


@strategies.composite
def crowded(draw):
    """A small duel in which nobody can win at once, so that brute force can judge it."""
    rng, position = (
        random.Random(draw(strategies.integers(0, 10**6))),
        Position(Rules(rows=5, cols=6, line=4, players=2)),
    )
    for _ in range(draw(strategies.integers(4, 14))):
        after = position.play(rng.choice(position.legal_moves()))
        position = position if winning_cells(after, after.turn) else after
    return position


def holds(position, attacker, plies):
    """Against every defence, by the checker that shares no code with the search."""
    return position.winner == attacker or puzzle_checker.fastest_win_in(position, attacker, (plies + 1) // 2, False)


@settings(max_examples=60)
@given(crowded(), strategies.integers(0, 2))
def test_a_win_by_threats_holds_against_every_defence(position, quiet_moves):
    me = position.turn
    win = Attacker(Search(position), me, quiet_moves).win(800)
    assert not win or holds(position.play(win.move), me, win.depth - 2)
    plies = Attacker(Search(position), 1 - me, quiet_moves).plies(800)
    assert not plies or holds(position, 1 - me, plies - 1)


@settings(max_examples=120)
@given(crowded())
def test_a_proven_value_of_the_selective_search_holds_too(position):
    search = Search(position, Budget(depth=3), HARD.duel)
    best = deepen_selectively(search, search.root_moves()).candidates[0]
    winner, plies = position.turn if best.value > 0 else 1 - position.turn, WIN - abs(best.value)
    assert not is_proven(best.value) or holds(position.play(best.cell), winner, plies - 1 - (best.value > 0))


def test_hard_and_the_coach_find_a_win_that_starts_with_threes():
    assert forced_win(TWO_PAIRS, 0, 5) is None and deep_win(TWO_PAIRS, 0, 5, 2000).theme is Theme.QUIET
    assert HARD(TWO_PAIRS, Budget(nodes=3000), random.Random(0)).basis is Basis.PROOF


def test_hard_drops_a_move_that_loses_by_threats():
    search = Search(QUIET_WIN.play((0, 0)), Budget(depth=4), HARD.duel)
    moves = search.root_moves()[:6]
    liked = deepen_selectively(search, moves).move
    assert deepen_selectively(search, moves, loses=lambda cell: search.cell_at(cell) == liked).move != liked


def test_a_quiet_move_inside_a_win_is_found_only_where_one_is_allowed():
    position = QUIET_WIN.play((3, 6)).play((5, 3))
    assert [bool(Attacker(Search(position), 0, quiet_moves).win(8000)) for quiet_moves in (0, 1)] == [False, True]
