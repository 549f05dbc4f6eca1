"""A weak opponent sees the true board. It errs early, and never by missing a plain win in one."""

import random
from itertools import pairwise

import pytest

from game import Position, Rules, choose_move
from game.ai import Basis, Branch, Budget, Decision, player, sure_winner
from game.ai.decision import AT_MOST, EXACT, LIKELY_WIN, chosen_with_noise
from game.ai.levels import RANKS, STYLES
from game.arena.matches import play_out
from game.core.lines import is_split_four, winning_cells
from game.core.match import Match
from game.core.modes import BLITZ, CAPTURE, CLASSIC, GOMOKU, TRIO
from game.core.position import markers_of, turn_order
from game.core.rules import distance
from game.players.lineup import players_labelled
from game.players.roster import strategy_of
from tests.helpers import TRIPLE_THREAT, drawn

SEEDS = range(40)
FEW_NODES = Budget(nodes=60)
# B is to move.
SPLIT_FOUR = """
    B . . . . . . . C
    . . . . . . . . .
    A A . A A . . . .
    . . . . . . . . .
    . . . . . . . . C
    . . . . . . . . .
    . . . B B . . . .
    . . . . . . . . .
    C . B . A . . . C
"""
LAST_CHANCE = drawn(SPLIT_FOUR).play((6, 5))


class Careless(random.Random):
    """Makes every slip that its rank allows."""

    def random(self):
        return 0.0


def misses(position, rank, people=(0,)):
    moves = (choose_move(position, "tricky", 60, seed, rank=rank, people=people) for seed in SEEDS)
    return sum(bool(winning_cells(position.play(move), 0)) for move in moves)


def can_be_stopped(position, seat):
    """By the rules alone: the mover has a move after which `seat` has no win that the others cannot take away."""
    return any(not wins_anyway(position.play(cell), seat) for cell in position.legal_moves())


def wins_anyway(position, seat):
    if position.is_over or not winning_cells(position, seat):
        return False
    return position.turn == seat or not can_be_stopped(position, seat)


def threatened(rules):
    """Positions from careless games in which exactly one rival of the mover could win at once."""
    for seed in range(8):
        lineup = players_labelled(["builder", "casual", "builder"][: rules.players])
        for position in play_out(Match(rules, lineup, seed), FEW_NODES).positions[:-1]:
            seats = [seat for seat in turn_order(position) if winning_cells(position, seat)]
            if len(seats) == 1 and seats != [position.turn] and can_be_stopped(position, seats[0]):
                yield position, seats[0]


@pytest.mark.parametrize(
    "rules", [TRIO.rules, CAPTURE.rules, BLITZ.rules, CLASSIC.rules, Rules(rows=9, cols=9, line=5, players=2)], ids=str
)
def test_nobody_above_easy_misses_a_plain_win_in_one(rules):
    kinds = [("medium", None), ("hard", None), ("textbook", None), ("maxn", None)]
    kinds += [("tricky", rank) for rank in RANKS] + [(kind, 1) for kind in STYLES]
    positions = list(threatened(rules))
    assert len(positions) >= 5
    for position, person in positions:
        is_split = all(is_split_four(position, person, cell) for cell in winning_cells(position, person))
        for kind, rank in kinds:
            move = player(kind, rank, [person])(position, Budget(depth=3, nodes=300), Careless()).move
            is_excused = is_split and rank in (1, 2, 3) and rules.players == 3 and not rules.captures
            assert is_excused or not wins_anyway(position.play(move), person), (kind, rank, position)


def test_only_ranks_one_to_three_miss_a_split_four_and_never_for_certain():
    assert len(SEEDS) > misses(LAST_CHANCE, 1) > misses(LAST_CHANCE, 3) > misses(LAST_CHANCE, 4) == 0


@pytest.mark.parametrize("people", [(), [1], [2]])
def test_a_computers_split_four_is_never_missed(people):
    assert misses(LAST_CHANCE, 1, people) == 0


def test_a_split_four_that_is_all_of_a_players_markers_is_never_missed():
    markers = {cell: seat for cell, seat in markers_of(LAST_CHANCE).items() if cell != (8, 4)}
    assert misses(Position.arranged(TRIO.rules, markers, turn=2), 1) == 0


def test_a_rank_can_be_part_of_the_name():
    def moves(level, **rank):
        return [choose_move(LAST_CHANCE, level, 60, seed, people=[0], **rank) for seed in range(12)]

    assert moves("tricky:1") == moves("tricky", rank=1) != moves("tricky:10")


def test_in_haste_it_allows_a_persons_triple_threat_but_not_a_computers():
    position = drawn(TRIPLE_THREAT).play((7, 1)).play((7, 7))
    position = Position.arranged(position.rules, markers_of(position), turn=2)
    hasty = [player("tricky", 5, people)(position, FEW_NODES, Careless()) for people in ([0], [])]
    assert (hasty[0].basis, hasty[0].depth) == (Basis.HASTE, 1)
    assert [decision.move == (4, 4) for decision in hasty] == [False, True]


def test_even_in_haste_it_makes_no_open_four_that_the_other_computer_blocks_with_its_own():
    position = drawn("""
        C . . . . . . . .
        . . . . . . . . .
        . . . . B B B . .
        . . . . . . A . .
        . . . . . A . . .
        . . . . . . . . .
        . . . A . . . . .
        . . . . . . . . .
        C . . . . . . . C
    """)
    moves = [player("tricky", 5, people)(position, FEW_NODES, Careless()).move for people in ([1], [2])]
    assert [move == (5, 4) for move in moves] == [True, False]


def test_even_in_haste_it_makes_no_four_that_gives_the_other_computer_a_free_move():
    grid = """
        .......C. .CCACC... ...AAAB.. CAAAACC.. .AA.CBB.. .A.CBB... BCCBBBBA. .AA..C... .BC.BB.B.
    """
    cells = {(row, col): letter for row, line in enumerate(grid.split()) for col, letter in enumerate(line)}
    position = Position.arranged(TRIO.rules, {cell: "ABC".index(one) for cell, one in cells.items() if one != "."}, 0)
    decision = player("tricky", 5, people=[2])(position, FEW_NODES, Careless())
    assert decision.basis is Basis.HASTE and (0, 3) not in [branch.cell for branch in decision.candidates]


def test_no_rank_is_more_careless_than_the_one_below():
    for lower, higher in pairwise(RANKS.values()):
        assert lower.haste > higher.haste and lower.capture_noise > higher.capture_noise
        assert lower.noise >= higher.noise and lower.misses_split >= higher.misses_split
        assert lower.depth <= higher.depth and lower.capture_depth <= higher.capture_depth


@pytest.mark.parametrize("rules", [TRIO.rules, CAPTURE.rules], ids=str)
def test_the_weakest_rank_plays_near_the_markers_and_hands_the_other_computer_nothing(rules):
    for seed in range(5):
        match = play_out(Match(rules, players_labelled(["casual", "tricky:1", "tricky:1"]), seed), FEW_NODES)
        for before, after in pairwise(match.positions[3:30]):
            if before.turn:
                assert min(distance(after.moves[-1], cell) for cell in markers_of(before)) < rules.line
                assert sure_winner(after) != 3 - before.turn or sure_winner(before) is not None


def test_noise_gives_up_no_win_and_trusts_no_bound():
    def chosen(*branches):
        return {chosen_with_noise(branches, 50, random.Random(seed)).cell[0] for seed in SEEDS}

    assert chosen(Branch((0, 0), 100, EXACT), Branch((1, 0), 0, EXACT), Branch((2, 0), 0, AT_MOST)) == {0, 1}
    assert chosen(Branch((0, 0), LIKELY_WIN - 3, EXACT), Branch((1, 0), LIKELY_WIN - 6, EXACT)) == {0}
    assert chosen(Branch((0, 0), 0, EXACT), Branch((1, 0), 3 - LIKELY_WIN, EXACT)) == {0}


@pytest.mark.parametrize("rules", [TRIO.rules, GOMOKU.rules], ids=str)
@pytest.mark.parametrize("order", [(4, 3, 5, 2, 6, 1), (2, 3, 5, 6, 4)], ids=["solid", "split"])
def test_just_laying_five_in_a_row_seldom_wins(rules, order):
    def layer(position, budget, rng):
        free = [(1, col) for col in order if position[1, col] is None]
        return Decision(free[0], Basis.CHANCE) if free else strategy_of("easy")(position, budget, rng)

    lineup = players_labelled(["random", "tricky", "tricky"][: rules.players])
    games = [play_out(Match(rules, lineup, seed), Budget(nodes=200), {"random": layer}) for seed in range(14)]
    assert sum(game.position.winner == 0 for game in games) <= 4


def test_even_in_haste_it_leaves_a_block_that_would_hand_the_other_computer_a_triple_threat():
    person = dict.fromkeys([(8, 0), (8, 1), (8, 2), (8, 3), (0, 8)], 0)
    other = dict.fromkeys([(4, 1), (4, 2), (4, 3), (1, 4), (2, 4), (3, 4)], 2)
    position = Position.arranged(TRIO.rules, person | other | {(0, 0): 1}, turn=1)
    assert player("tricky", 5, people=[0])(position, FEW_NODES, Careless()).move != (8, 4)


@pytest.mark.parametrize("rank", RANKS)
def test_every_rank_mostly_takes_a_pair_that_is_left_to_it(rank):
    position = Position.arranged(CAPTURE.rules, {(4, 4): 0, (4, 5): 0, (4, 3): 1, (1, 1): 2}, turn=1)
    moves = [player("tricky", rank, [0])(position, FEW_NODES, random.Random(seed)).move for seed in SEEDS]
    assert moves.count((4, 6)) > 0.7 * len(moves)


def test_the_first_marker_in_capture_is_never_on_the_edge():
    position = Position(CAPTURE.rules).play((4, 4)).play((5, 4))
    moves = {player("tricky", 1, [0])(position, FEW_NODES, random.Random(seed)).move for seed in SEEDS}
    assert len(moves) > 3 and not any({0, 8} & set(move) for move in moves)
