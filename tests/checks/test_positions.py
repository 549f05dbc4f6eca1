"""Proves the right moves of every check by brute force, with nothing of the game's but its rules."""

from functools import cache

import pytest

from game.ai import Budget, Switches
from game.checks.groups import MOST_EMPTY_CELLS, groups_for
from game.core.modes import BLITZ, CAPTURE, CLASSIC, GOMOKU, TRIO
from game.lab import analysis

TO_THE_END = 99
GROUPS = {
    f"{mode.name}: {group.name}": group
    for mode in (TRIO, CAPTURE, CLASSIC)
    for group in groups_for(mode.rules)
    if group.checks[0].position.rules == mode.rules
}
each_group = pytest.mark.parametrize("group", GROUPS.values(), ids=GROUPS)


@cache
def following(position):
    return {move: position.play(move) for move in position.legal_moves()}


def can_win_at_once(position):
    return any(after.winner is not None for after in following(position).values())


@cache
def sensible(position):
    """Everybody takes a win, and nobody lets the next player win at once if they can help it."""
    after = list(following(position).values())
    wins = [one for one in after if one.winner is not None]
    return wins or [one for one in after if not can_win_at_once(one)] or after


@cache
def forces_win(position, seat, depth):
    if position.is_over or depth == 0:
        return position.winner == seat
    left = depth if depth == TO_THE_END else depth - 1
    if position.turn == seat:
        return any(forces_win(after, seat, left) for after in following(position).values())
    return all(forces_win(after, seat, left) for after in sensible(position))


@cache
def is_safe(position, me):
    """Whether `me` can avoid a loss to the end of the game, whatever the others do together."""
    if position.is_over:
        return position.winner in (me, None)
    choose = any if position.turn == me else all
    return choose(is_safe(after, me) for after in following(position).values())


def wins(position, depth):
    return {move for move, after in following(position).items() if forces_win(after, position.turn, depth)}


def losses(position, depth):
    others = [seat for seat in range(position.rules.players) if seat != position.turn]
    return {move for move, after in following(position).items() if any(forces_win(after, one, depth) for one in others)}


@pytest.fixture(autouse=True)
def forget():
    yield
    for function in (following, sensible, forces_win, is_safe):
        function.cache_clear()


@each_group
def test_the_right_moves_are_the_only_wins_or_the_only_moves_that_do_not_lose(group):
    for position, right_moves in ((check.position, set(check.right_moves)) for check in group.checks):
        if wins(position, group.depth - 1):
            assert wins(position, group.depth - 1) == wins(position, TO_THE_END) == right_moves
        else:
            wrong_moves = set(position.legal_moves()) - right_moves
            assert losses(position, group.depth - 1) == losses(position, TO_THE_END) == wrong_moves
            assert any(is_safe(position.play(move), position.turn) for move in right_moves)


@each_group
def test_a_group_has_a_few_empty_cells_and_a_wrong_move_in_each_position(group):
    assert all(len(check.right_moves) < len(check.position.legal_moves()) <= MOST_EMPTY_CELLS for check in group.checks)


@pytest.mark.parametrize("mode", [TRIO, CAPTURE], ids=lambda mode: mode.name)
def test_among_three_each_group_has_every_seat_to_move_twice(mode):
    for group in groups_for(mode.rules)[:-1]:
        assert sorted(check.position.turn for check in group.checks) == [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize("mode", [TRIO, CAPTURE, CLASSIC], ids=lambda mode: mode.name)
def test_the_groups_rise_in_depth_and_end_on_3x3(mode):
    groups = groups_for(mode.rules)
    depths = [group.depth for group in groups]
    assert depths == sorted(depths) and groups[-1].name == "never lose on 3x3"


def test_other_rules_get_the_groups_for_their_number_of_players():
    assert (groups_for(BLITZ.rules), groups_for(GOMOKU.rules)) == (groups_for(TRIO.rules), groups_for(CLASSIC.rules))


def test_a_lesson_names_the_players_by_their_markers():
    free_move = GROUPS["trio: take a free move"]
    position = next(check.position for check in free_move.checks if check.position.turn == 1)
    assert free_move.lesson_for(position) == "C must block the four of A, so B wins with two winning cells."


@each_group
def test_the_search_that_score_suggests_for_debugging_finds_a_right_move(group):
    for check in group.checks:
        _, decision = analysis.search(
            check.position, Switches(width=MOST_EMPTY_CELLS), lambda *_: 0, Budget(depth=group.depth)
        )
        assert decision.move in check.right_moves
