import random
from collections import Counter
from itertools import count

import pytest
from hypothesis import given, settings

from game import Position, Rules, choose_move
from game.ai import Budget
from game.arena.matches import play_out
from game.core.lines import winning_cells
from game.core.modes import CLASSIC, GOMOKU, TRIO
from game.core.position import position_after, turn_order
from game.players.roster import ROSTER, levels, strategy_of
from tests.helpers import (
    HARD,
    OPEN_FOUR,
    all_classic_positions,
    drawn,
    match_of,
    random_position,
    solve,
    unfinished,
)

FEW_NODES = Budget(nodes=400)


def move_of(name, position, seed=0, budget=FEW_NODES):
    return strategy_of(name)(position, budget, random.Random(seed)).move


def test_hard_is_perfect_on_every_classic_position_with_the_fastest_win_and_the_slowest_loss():
    unfinished = [position for position in all_classic_positions() if not position.is_over]
    assert len(unfinished) == 4520
    for seed, position in enumerate(unfinished):
        best = min(solve(position.play(cell)) for cell in position.legal_moves())
        assert solve(position.play(move_of("hard", position, seed, Budget()))) == best, position


@pytest.mark.parametrize("name", ROSTER)
@settings(max_examples=20)
@given(position=unfinished())
def test_every_player_moves_legally_and_all_but_the_random_ones_take_a_win(name, position):
    wins = winning_cells(position, position.turn) if name not in ("easy", "random") else []
    assert move_of(name, position) in (wins or position.legal_moves())


@pytest.mark.parametrize("name", ["medium", "tricky", "hard", "textbook"])
@pytest.mark.parametrize("players", [2, 3])
def test_the_next_players_win_is_always_blocked(name, players):
    found = (random_position(Rules(rows=5, cols=5, line=4, players=players), 14, seed) for seed in range(150))
    threatened = [p for p in found if len(winning_cells(p, turn_order(p)[1])) == 1 and not winning_cells(p, p.turn)]
    assert len(threatened) >= 10
    for position in threatened:
        assert [move_of(name, position, budget=Budget(depth=2))] == winning_cells(position, turn_order(position)[1])


@pytest.mark.parametrize("name", ["medium", "hard"])
def test_an_open_four_is_blocked_at_both_ends(name):
    position = drawn(OPEN_FOUR)
    first = move_of(name, position)
    assert {first, move_of(name, position.play(first))} == {(4, 1), (4, 6)}


def test_easy_is_uniform():
    replies = Counter(move_of("easy", Position(CLASSIC.rules).play((1, 1)), seed) for seed in range(800))
    assert len(replies) == 8
    assert min(replies.values()) > 70


def test_hard_varies_among_equal_moves_by_seed():
    position = Position(CLASSIC.rules).play((1, 1))
    assert {choose_move(position, seconds=60, seed=seed) for seed in range(30)} == {(0, 0), (0, 2), (2, 0), (2, 2)}


@pytest.mark.parametrize("rules", [TRIO.rules, GOMOKU.rules])
def test_the_clock_stops_a_search_that_still_has_a_move(rules):
    ticks = count()
    position = random_position(rules, 9, seed=1)
    decision = HARD(position, Budget(seconds=20, clock=lambda: next(ticks)), random.Random(0))
    assert decision.move in position.legal_moves()
    assert next(ticks) < 30


def test_a_search_with_no_limit_can_be_cancelled():
    polls = count()
    position = position_after(GOMOKU.rules, [(7, 7), (7, 8)])
    assert HARD(position, Budget(cancelled=lambda: next(polls) > 50), random.Random(0)).move in position.legal_moves()


def test_a_forced_move_takes_no_search():
    assert HARD(drawn("X X .\nO . .\n. . ."), Budget(), random.Random(0)).nodes == 0


def test_a_game_between_levels_is_the_same_for_the_same_seed():
    def game(seed):
        match = match_of(Position(TRIO.rules), ["tricky", "medium", "tricky"])
        match.seed = seed
        return play_out(match, FEW_NODES).position.moves

    assert game(1) == game(1) != game(2)


def test_choose_move_refuses_what_makes_no_sense():
    with pytest.raises(ValueError, match="over"):
        choose_move(drawn("X X X\nO O .\n. . ."))
    with pytest.raises(ValueError, match=", ".join(levels())):
        choose_move(Position(TRIO.rules), level="expert")
    with pytest.raises(ValueError, match="seconds"):
        choose_move(Position(TRIO.rules), seconds=float("nan"))


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"level": "hard", "rank": 3}, "only tricky"),
        ({"level": "easy:3"}, "only tricky"),
        ({"level": "tricky:11"}, "level must be"),
        ({"level": "tricky:2", "rank": 3}, "disagree"),
        *(({"level": "tricky", "rank": rank}, "from 1 to 10") for rank in (0, 11, 2.0, "2")),
        *(({"people": people}, "people") for people in ([3], [-1], 0, "A")),
    ],
)
def test_choose_move_refuses_a_rank_or_people_that_make_no_sense(arguments, named):
    with pytest.raises(ValueError, match=named):
        choose_move(Position(TRIO.rules), **arguments)
