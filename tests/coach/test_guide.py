"""What a newcomer is told, and when."""

import pytest

from game.coach.guide import Help, is_guided, tips_for
from game.coach.remarks import Reader
from game.core.lines import fours
from game.core.match import Match
from game.core.modes import BLITZ, CAPTURE, TRIO
from game.core.position import Position
from game.players.lineup import players_labelled
from tests.benchmarks.first_game import first_game

PLAYERS = ("human", "tricky:1", "tricky:1")
# Markers so far apart that they make no row.
B_IDLE = [(0, 0), (0, 8), (2, 0), (1, 7), (3, 8)]
C_IDLE = [(8, 0), (8, 8), (7, 1), (6, 8), (6, 0)]
OPEN_THREE = [(4, 3), (4, 4), (4, 5)]
OWN_IDLE = [(2, 2), (6, 5), (1, 4), (5, 7)]
B_FOUR = [(0, 0), (0, 1), (0, 2), (0, 3)]
C_FOUR = [(8, 0), (8, 1), (8, 2), (8, 3)]
C_OPEN_FOUR = [(8, 1), (8, 2), (8, 3), (8, 4)]
TWO_THREES = [(4, 1), (4, 2), (4, 3), (1, 4), (2, 4), (3, 4)]


def game(mine, of_b=B_IDLE, of_c=C_IDLE, rules=TRIO.rules):
    """It is the person's turn, after as many rounds as they have moves."""
    moves = [cell for one_round in zip(mine, of_b, of_c, strict=False) for cell in one_round]
    return Match(rules, players_labelled(PLAYERS), moves=moves)


def told(match, degree=Help.CELL):
    tip = tips_for(match).get(degree)
    return (Reader.of(match).words(tip.remark), tip.cell) if tip else None


def notes(match):
    return {cell: Reader.of(match).words(word) for cell, word in tips_for(match)[Help.CELL].notes}


def test_it_begins_with_the_rule_and_the_middle():
    assert told(game([])) == ("Get five in a row: across, down or diagonally. Start here.", (4, 4))


def test_the_first_two_tips_give_nothing_away():
    assert [tips_for(game(OPEN_THREE[:moves]))[Help.CELL].is_help for moves in range(3)] == [False, False, True]


def test_an_open_three_is_explained_as_it_is_made():
    words, cell = told(game(OPEN_THREE[:2]))
    assert words.startswith("Three in a line with free ends are an open three.") and cell[0] == 4


def test_an_open_three_is_kept_since_two_would_block_its_four():
    match = game(OPEN_THREE)
    words, cell = told(match)
    assert "Vix and Hoot would block a four, one end each" in words and cell not in fours(match.position, 0)


def test_the_cells_that_would_waste_the_three_are_marked():
    assert notes(game(OPEN_THREE)) == {(4, 2): "not yet", (4, 6): "not yet"}


def test_then_it_says_what_the_three_waits_for():
    assert told(game([*OPEN_THREE, (2, 2)]))[0].startswith("Keep your open three until Hoot makes four")


def test_a_rival_s_open_three_is_explained_once_the_player_knows_their_own():
    match = game([*OPEN_THREE, (2, 2)], of_c=[(8, 8), (7, 2), (7, 3), (7, 4)])
    assert told(match)[0] == "Let Hoot's open three be: you and Vix can block an end each. Build here."


def test_a_blocked_three_is_noticed():
    match = game([(1, 1), (4, 3), (4, 4), (4, 5)], [*B_IDLE[:3], (4, 2)], [*C_IDLE[:3], (4, 6)])
    assert told(match)[0].startswith("Your three has been blocked.")


def test_an_open_four_that_both_have_blocked_is_the_lesson():
    match = game([*OPEN_THREE, (4, 6)], [*B_IDLE[:3], (4, 2)], [*C_IDLE[:3], (4, 7)])
    assert told(match)[0].startswith("Vix and Hoot blocked one cell each")


def test_the_previous_player_s_four_is_the_chance():
    match = game([*OPEN_THREE, (2, 2)], of_c=C_FOUR)
    words, cell = told(match)
    assert words.startswith("Your chance! Vix must block Hoot's four.") and cell == (4, 2)
    assert notes(match) == {(8, 4): "Vix blocks"}


def test_the_free_move_is_named_once_it_has_worked():
    match = game([*OPEN_THREE, (2, 2), (4, 2)], [*B_IDLE[:4], (8, 4)], [*C_FOUR, (4, 1)])
    assert told(match) == ("Vix was too busy to stop you: that is a free move. Now win here!", (4, 6))


def test_any_other_win_is_only_a_win():
    assert told(game([*OPEN_THREE, (4, 6)]))[0] == "You win here!"


def test_without_a_three_that_four_is_left_to_the_next_player():
    words, cell = told(game(OWN_IDLE, of_c=C_FOUR))
    assert words.startswith("Hoot has four, but Vix moves first and must block it.") and cell != (8, 4)


def test_the_next_player_s_four_is_blocked_even_when_the_chance_has_come():
    match = game([*OPEN_THREE, (2, 2)], B_FOUR, C_FOUR)
    assert told(match) == ("Vix moves next, and would make five. Block that here.", (0, 4))


def test_an_open_four_takes_two_to_block():
    match = game(OWN_IDLE, of_c=C_OPEN_FOUR)
    assert (told(match)[1], notes(match)) == ((8, 0), {(8, 5): "Vix blocks"})


def test_a_lost_game_has_no_tip():
    assert tips_for(game(OWN_IDLE, of_b=[(0, 1), (0, 2), (0, 3), (0, 4)])) == {}


def test_three_ways_to_win_are_a_chance_too():
    match = game(TWO_THREES, [*B_IDLE, (7, 4)], [*C_IDLE, (5, 6)])
    assert told(match)[1] == (4, 4) and "three ways to win" in told(match)[0]


@pytest.mark.parametrize(("seat", "name"), [(1, "Vix"), (2, "Hoot")])
def test_a_rival_s_three_ways_to_win_are_stopped(seat, name):
    others = [TWO_THREES, [*C_IDLE, (5, 0)]]
    match = game([(7, 6), (0, 0), (0, 8), (2, 0), (1, 7), (7, 7)], *(others if seat == 1 else others[::-1]))
    assert told(match)[0].startswith(f"{name} is about to get three ways")
    assert told(match, Help.CHANCE) == (f"Watch out: {name} has a plan.", None)


def test_fading_help_tells_only_that_there_is_a_chance():
    words, cell = told(game([*OPEN_THREE, (2, 2)], of_c=C_FOUR), Help.CHANCE)
    assert words.endswith("a chance. Can you find it?") and cell is None


def test_fading_help_recalls_the_plan_without_counting_as_help():
    tip = tips_for(game(OPEN_THREE))[Help.CHANCE]
    assert (tip.cell, tip.is_help, tip.shows_open_three) == (None, False, True)


def test_fading_help_does_not_distract_from_a_block():
    assert told(game(OWN_IDLE, of_b=B_FOUR), Help.CHANCE) is None


def test_the_plan_is_recalled_only_early():
    mine = [*OWN_IDLE, (3, 5), (5, 2)]
    assert told(game(mine, [*B_IDLE, (7, 4)], [*C_IDLE, (4, 0)]), Help.CHANCE) is None


def test_in_capture_it_shows_a_pair_and_then_only_that_there_is_one():
    match = game([(4, 4)], [(4, 5)], [(4, 6)], CAPTURE.rules)
    assert told(match) == ("You can capture a pair here.", (4, 7))
    assert told(match, Help.CHANCE) == ("You can capture a pair.", None)


def test_the_help_fades_with_each_win():
    assert [Help.after(wins) for wins in range(4)] == [Help.CELL, Help.CHANCE, Help.NONE, Help.NONE]


@pytest.mark.parametrize(
    ("rules", "players", "is_taught"),
    [
        (TRIO.rules, ["racer:2", "human", "attacker:2"], True),
        (TRIO.rules, ["human", "tricky:3", "tricky:3"], False),
        (TRIO.rules, ["human", "medium", "tricky:1"], False),
        (TRIO.rules, ["human", "human", "tricky:1"], False),
        (BLITZ.rules, PLAYERS, False),
    ],
)
def test_only_a_lone_person_at_the_first_ranks_is_guided(rules, players, is_taught):
    assert is_guided(Match(rules, players_labelled(players))) is is_taught


def test_an_arranged_position_is_not_guided():
    start = Position.arranged(TRIO.rules, {(0, 0): 1}, 0)
    assert not is_guided(Match(TRIO.rules, players_labelled(PLAYERS), start=start))


def test_there_is_no_tip_while_a_computer_moves():
    assert tips_for(Match(TRIO.rules, players_labelled(PLAYERS), moves=[(4, 4)])) == {}


def test_whoever_follows_the_tips_wins_real_games():
    assert [first_game(number).outcome.winner for number in range(4)] == [0] * 4
