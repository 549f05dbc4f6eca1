"""A weak opponent sees the true board. It errs past its horizon, and never by missing a win in one."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from game import Position, Rules, choose_move, evaluate
from game.ai import Basis, Branch, Budget, Decision, Switches, Watch, levels, minimax, player, sure_winner, tactics
from game.ai.decision import AT_MOST, EXACT, LIKELY_WIN, chosen_with_noise
from game.ai.levels import STYLES
from game.arena.matches import play_out
from game.core.lines import captures_on_offer, forced_cells, live_windows, winning_cells
from game.core.match import Match
from game.core.modes import BLITZ, CAPTURE, CLASSIC, GOMOKU, TRIO
from game.core.position import markers_of, turn_order
from game.core.rank import RANKS
from game.core.rules import distance
from game.lab.tree import grow
from game.players.lineup import players_labelled
from game.players.roster import strategy_of
from tests.ai.test_trio import A_HAS_AN_OPEN_THREE, B_HAS_A_CLOSED_THREE, C_HAS_AN_OPEN_THREE_TOO, FREE_MOVE_FOR_B
from tests.helpers import TRIPLE_THREAT, drawn

SEEDS = range(40)
FEW_NODES = Budget(nodes=60)
EVERYBODY = (0, 1, 2)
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


def moves_of(position, kind="tricky", rank=1, people=(0,), seeds=SEEDS):
    return [player(kind, rank, people)(position, Budget(), random.Random(seed)).move for seed in seeds]


def share_of_fours(position, **who):
    moves = moves_of(position, **who, seeds=range(10))
    return sum(bool(winning_cells(position.play(move), position.turn)) for move in moves) / len(moves)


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
def test_nobody_above_easy_misses_a_win_in_one(rules):
    kinds = [("medium", None), ("hard", None), ("textbook", None), ("maxn", None)]
    kinds += [("tricky", rank) for rank in RANKS] + [(kind, 1) for kind in STYLES]
    positions = list(threatened(rules))[:25]
    assert len(positions) >= 5
    for position, person in positions:
        for kind, rank in kinds:
            move = player(kind, rank, [person])(position, Budget(depth=3, nodes=300), random.Random(0)).move
            assert not wins_anyway(position.play(move), person), (kind, rank, position)


def test_the_weakest_rank_always_blocks_a_split_four():
    assert set(moves_of(drawn(SPLIT_FOUR).play((6, 5)))) == {(2, 2)}


def test_a_rank_can_be_part_of_the_name_and_is_two_if_left_out():
    def moves(level, **rank):
        return [choose_move(drawn(A_HAS_AN_OPEN_THREE), level, 60, seed, people=[0], **rank) for seed in range(12)]

    assert moves("tricky:1") == moves("tricky", rank=1) != moves("tricky:8")
    assert moves("tricky") == moves("tricky:2")


@pytest.mark.parametrize("mode", [TRIO, BLITZ, CLASSIC, GOMOKU], ids=lambda mode: mode.name)
def test_every_move_that_is_not_forced_is_minimaxs_and_the_lab_grows_the_same_tree(mode, monkeypatch):
    lineup = players_labelled(["tricky:1", "tricky:5", "racer:2"][: mode.rules.players])
    decisions = []
    match = play_out(Match(mode.rules, lineup, seed=3), Budget(), note=decisions.append)
    for position, decision in zip(match.positions, decisions, strict=False):
        if decision.thought is None:
            assert winning_cells(position, position.turn) or forced_cells(position) == [decision.move]
        else:
            arranged = Position.arranged(mode.rules, markers_of(position), position.turn)
            tree = grow(arranged, Switches(depth=decision.depth, thought=decision.thought), Budget(), Watch())
            assert (tree.best_move, tree.nodes) == (decision.move, decision.iterations[-1].nodes)
    monkeypatch.setattr(minimax.Minimax, "maximise", lambda *_: (0, (1, 2)))
    assert moves_of(Position(mode.rules), seeds=[0]) == [(1, 2)]


def test_a_leaf_is_the_evaluation_with_the_first_moves_luck_and_eagerness():
    position = drawn(B_HAS_A_CLOSED_THREE)
    thought = player("tricky", 1, EVERYBODY)(position, Budget(), random.Random(0)).thought
    tree = grow(position, Switches(depth=1, thought=replace(thought, caution=0.1)), Budget(), Watch())
    assert len(tree.root.children) == 6
    for child, tenths in zip(tree.root.children, thought.lucks, strict=True):
        after = position.play(child.move)
        eagerness = 200 if winning_cells(after, position.turn) else 0
        assert child.value == pytest.approx(evaluate(after, position.turn) + tenths / 10 + eagerness)


@pytest.mark.parametrize(("rank", "seconds", "depth"), [(1, 60, 3), (4, 60, 4), (10, 60, 6), (10, 0, 3)])
def test_it_looks_as_far_as_its_rank_and_its_time_allow_but_at_least_a_round(rank, seconds, depth):
    reported = []
    budget = Budget(seconds, report_depth=reported.append)
    decision = player("tricky", rank)(Position(TRIO.rules).play((4, 4)), budget, random.Random(0))
    assert (decision.depth, decision.thought.depth, reported) == (depth, depth, list(range(1, depth + 1)))


def test_a_free_move_is_given_only_to_a_person_and_only_from_past_the_horizon():
    position = drawn(C_HAS_AN_OPEN_THREE_TOO)

    def gifts(**who):
        return sum(move in tactics(position).gifts for move in moves_of(position, seeds=range(10), **who))

    assert (gifts(people=[2]), gifts(people=[0]), gifts(people=[2], kind="attacker", rank=8)) == (10, 0, 0)


def test_every_rank_takes_a_free_move():
    position = drawn(FREE_MOVE_FOR_B)
    assert {moves_of(position, rank=rank, seeds=[rank])[0] for rank in RANKS} <= set(tactics(position).free_moves)


def test_it_leaves_a_persons_triple_threat_but_not_a_computers():
    position = drawn(TRIPLE_THREAT).play((7, 1)).play((7, 7))

    def always_stops_it(people):
        return not any(tactics(position.play(move)).overloads[0] for move in set(moves_of(position, people=people)))

    assert (always_stops_it([0]), always_stops_it([1])) == (False, True)


def test_it_makes_no_open_four_that_the_other_computer_blocks_with_its_own():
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
    assert [(5, 4) in moves_of(position, people=people) for people in ([1], [2])] == [True, False]


def test_it_passes_on_no_block_that_would_hand_the_other_computer_a_triple_threat():
    person = dict.fromkeys([(4, 5), (5, 6), (6, 7), (7, 8)], 0)
    other = dict.fromkeys([(3, 1), (3, 2), (3, 3), (0, 4), (1, 4), (2, 4)], 2)
    position = Position.arranged(TRIO.rules, person | other | {(8, 0): 1, (8, 1): 1}, turn=1)
    assert all(sure_winner(position.play(move).play((3, 4))) != 2 for move in set(moves_of(position)) - {(3, 4)})
    assert (3, 4) in moves_of(position)


def test_the_characters_are_tastes():
    closed_three = drawn(B_HAS_A_CLOSED_THREE)
    fours = {kind: share_of_fours(closed_three, kind=kind, rank=6) for kind in ("attacker", "gambler")}
    assert fours == {"attacker": 1, "gambler": 0}
    assert share_of_fours(closed_three, rank=1) > 0.8 > share_of_fours(closed_three, rank=6)
    open_three = drawn(A_HAS_AN_OPEN_THREE)
    spoils = {kind: sum(row == 2 for row, _ in moves_of(open_three, kind, 6, seeds=range(10))) for kind in STYLES}
    assert spoils["blocker"] > 5 and spoils["racer"] == 0


@pytest.mark.parametrize("table", ["AMONG_THREE", "IN_A_DUEL", "IN_A_DUEL_TO_THREE", "IN_CAPTURE"])
def test_no_rank_looks_less_far_or_less_soberly_than_the_one_below(table):
    skills = getattr(levels, table)
    assert list(skills) == list(RANKS)
    for lower, higher in pairwise(skills.values()):
        assert lower != higher and lower.depth <= higher.depth and lower.caution <= higher.caution
        assert lower.eagerness >= higher.eagerness and (lower.noise >= higher.noise or lower.depth < higher.depth)


@pytest.mark.parametrize("rules", [TRIO.rules, BLITZ.rules, CAPTURE.rules], ids=str)
def test_the_weakest_rank_plays_near_the_markers_and_hands_the_other_computer_nothing(rules):
    for seed in range(5):
        match = play_out(Match(rules, players_labelled(["casual", "tricky:1", "tricky:1"]), seed), FEW_NODES)
        for before, after in pairwise(match.positions[3:30]):
            if before.turn:
                assert min(distance(after.moves[-1], cell) for cell in markers_of(before)) < rules.line
                assert sure_winner(after) != 3 - before.turn or sure_winner(before) is not None
                assert before.turn == 2 or after.moves[-1] not in tactics(before).gifts or forced_cells(before)


def test_noise_gives_up_no_win_and_trusts_no_bound():
    def chosen(*branches):
        return {chosen_with_noise(branches, 50, random.Random(seed)).cell[0] for seed in SEEDS}

    assert chosen(Branch((0, 0), 100, EXACT), Branch((1, 0), 0, EXACT), Branch((2, 0), 0, AT_MOST)) == {0, 1}
    assert chosen(Branch((0, 0), LIKELY_WIN - 3, EXACT), Branch((1, 0), LIKELY_WIN - 6, EXACT)) == {0}
    assert chosen(Branch((0, 0), 0, EXACT), Branch((1, 0), 3 - LIKELY_WIN, EXACT)) == {0}


@pytest.mark.parametrize("order", [(4, 3, 5, 2, 6, 1), (2, 3, 5, 6, 4)], ids=["solid", "split"])
@pytest.mark.parametrize(("rules", "others"), [(TRIO.rules, "tricky:1"), (GOMOKU.rules, "tricky:1")], ids=str)
def test_just_laying_five_in_a_row_seldom_wins(rules, others, order):
    def layer(position, budget, rng):
        free = [(1, col) for col in order if position[1, col] is None]
        return Decision(free[0], Basis.CHANCE) if free else strategy_of("easy")(position, budget, rng)

    lineup = players_labelled(["random", others, others][: rules.players])
    games = [play_out(Match(rules, lineup, seed), Budget(nodes=200), {"random": layer}) for seed in range(14)]
    assert sum(game.position.winner == 0 for game in games) <= 4


@pytest.mark.parametrize("rank", RANKS)
def test_every_rank_mostly_takes_a_pair_that_is_left_to_it(rank):
    position = Position.arranged(CAPTURE.rules, {(4, 4): 0, (4, 5): 0, (4, 3): 1, (1, 1): 2}, turn=1)
    moves = [player("tricky", rank, [0])(position, FEW_NODES, random.Random(seed)).move for seed in SEEDS]
    assert moves.count((4, 6)) > 0.7 * len(moves)


def test_the_first_marker_in_capture_is_never_on_the_edge():
    moves = set(moves_of(Position(CAPTURE.rules).play((4, 4)).play((5, 4))))
    assert len(moves) > 3 and not any({0, 8} & set(move) for move in moves)


def has_a_motive(before, cell):
    """By the rules alone: it builds, blocks, captures, threatens a pair or saves one."""
    (me, *rivals), after = turn_order(before), before.play(cell)
    through = [window for window in live_windows(before) if cell in window.gaps]
    return (
        any(seat == me or (seat in rivals and len(gaps) <= 2) for _, seat, gaps in through)
        or after.captured != before.captured
        or bool(captures_on_offer(after, me).keys() - captures_on_offer(before, me).keys())
        or any(cell in captures_on_offer(before, rival) for rival in rivals)
    )


def test_every_weak_move_in_capture_has_a_motive():
    for seed in range(4):
        match = play_out(Match(CAPTURE.rules, players_labelled(["tricky:1"] * 3), seed), Budget())
        for before, move in list(zip(match.positions, match.moves, strict=False))[3:36]:
            assert has_a_motive(before, move.cell) or move.seat not in markers_of(before).values(), before


def test_facing_two_open_threes_in_capture_it_never_wanders_to_the_edge():
    markers = {(1, 1): 0, (2, 2): 0, (3, 3): 0, (7, 2): 2, (7, 3): 2, (7, 4): 2, (1, 5): 1, (4, 6): 1}
    moves = set(moves_of(Position.arranged(CAPTURE.rules, markers, turn=1), rank=2, seeds=range(150)))
    assert len(moves) > 6 and {move for move in moves if {0, 8} & set(move)} <= {(0, 0), (7, 0)}
