import random

from hypothesis import given, settings, strategies

from game import Position, Rules
from game.ai import Basis, Budget, Tactic, Watch, analyse, forced_win
from game.ai.lines.attack import Attacker
from game.ai.lines.board import NO_CELL
from game.ai.lines.search import Search
from game.ai.lines.threats import has_fork, list_answers, win_by_fours
from game.ai.lines.workspace import LONGEST_CHAIN
from game.coach.hints import hint
from game.core.lines import winning_cells
from game.core.modes import GOMOKU
from game.core.position import position_after
from game.core.rules import all_cells
from tests.coach import puzzle_checker
from tests.helpers import in_letters

# X is to move, and wins with (4, 7), which is neither a three nor a four.
QUIET_WIN = position_after(
    GOMOKU.rules,
    [divmod(cell, 15) for cell in (52, 38, 67, 66, 68, 83, 80, 84, 81, 95, 82, 96, 94, 97, 99, 98, 111, 108, 112, 110)],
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


def test_the_coach_finds_a_win_that_starts_with_threes():
    assert (
        forced_win(TWO_PAIRS, 0, 5) is None and forced_win(TWO_PAIRS, 0, 5, 2000, quiet_moves=1).tactic is Tactic.QUIET
    )
    assert analyse(TWO_PAIRS, Budget(nodes=3000)).basis is Basis.PROOF


def test_a_quiet_move_inside_a_win_is_found_only_where_one_is_allowed():
    position = QUIET_WIN.play((3, 6)).play((5, 3))
    assert [bool(Attacker(Search(position), 0, quiet_moves).win(8000)) for quiet_moves in (0, 1)] == [False, True]


def test_a_hint_finds_a_win_with_two_quiet_moves():
    found = hint(QUIET_WIN, Budget(nodes=6000), Watch())
    assert found.cell == (3, 6) and "starts a sure win" in in_letters(found.remark)


def test_no_cell_that_is_left_out_of_the_answers_to_a_quiet_threat_stops_it():
    rules, rng, threats = Rules(rows=8, cols=8, line=5, players=2), random.Random(1), 0
    while threats < 25:
        markers = {cell: index % 2 for index, cell in enumerate(rng.sample(all_cells(rules), 26))}
        search = Search(Position.arranged(rules, markers, 0))
        board, work = search.board, search.work
        if search.position.is_over or has_fork(board, 0) or has_fork(board, 1) or not win_by_fours(work, 1):
            continue
        threats += 1
        answers = work.moves[: list_answers(work, 0, NO_CELL)]
        assert len(answers) < search.empty_cells and not any(work.marks)
        for cell in set(search.root_moves()) - set(answers):
            assert forced_win(search.position.play(search.cell_at(cell)), 1, LONGEST_CHAIN)
