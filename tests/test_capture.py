import json
import math
import random
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, strategies

from game.ai import Budget, analyse, evaluate
from game.ai.capture.board import board_for
from game.arena.matches import numbered_match, play_out
from game.coach.chatter import reactions
from game.coach.moments import moment_of
from game.coach.verdicts import judge
from game.core.lines import captures_on_offer, winning_cells
from game.core.match import Match
from game.core.modes import CAPTURE
from game.core.outcome import Outcome, Reason
from game.core.player import HUMAN
from game.core.position import Position, markers_of, position_after
from game.core.rules import Rules
from game.players.lineup import players_labelled, split_rank
from game.players.roster import Role, kinds, strategy_of
from game.records import text
from tests.benchmarks.capture import was_handed
from tests.grids import arranged, match_from
from tests.helpers import in_letters, match_of, positions, run

RULES = CAPTURE.rules
SAMPLE = [(4, 4), (4, 5), (4, 6), (3, 3), (3, 4), (2, 2), (5, 5), (3, 5), (6, 6)]


@pytest.mark.parametrize(("row", "left"), [("A B B", 2), ("A B C", 2), ("A B", 3), ("A B B B", 5), ("A A B", 4)])
def test_exactly_two_markers_of_others_are_captured(row, left):
    after = arranged(row).play((0, len(row.split())))
    assert (len(markers_of(after)), after.captured) == (left, (int(left == 2), 0, 0))


def test_moving_in_between_is_safe():
    assert arranged("B A . B").play((0, 2)).captured == (0, 0, 0)


def test_a_freed_cell_can_be_played():
    assert arranged("A B C").play((0, 3)).play((0, 1))[0, 1] == 1


def test_one_move_may_take_several_pairs():
    assert arranged(". B C A / B / B / A").play((0, 0)).captured == (2, 0, 0)


def test_the_fifth_pair_wins():
    match = match_from(arranged(". B C A", captured=(4, 0, 0)), (0, 0))
    assert match.outcome == Outcome.of(0, Reason.PAIRS)


@pytest.mark.parametrize(("pairs", "cells"), [(2, []), (3, [(0, 0)])])
def test_a_cell_that_takes_the_last_pairs_is_a_winning_cell(pairs, cells):
    assert winning_cells(arranged(". B C A / B / B / A", captured=(pairs, 0, 0)), 0) == cells


@pytest.mark.parametrize(("row", "is_over"), [("X O O .", False), ("X X O .", True)])
def test_a_grid_is_a_draw_only_if_it_is_full_after_the_captures(row, is_over):
    rules = Rules(rows=3, cols=4, line=4, players=2, captures=5)
    after = arranged(f"{row} / O X O X / X O X O", rules=rules).play((0, 3))
    assert (after.is_over, after.winner) == (is_over, None)


def test_five_in_a_row_win_even_if_they_could_be_broken():
    assert arranged("A A A A\nC . . .\nB . . .").play((0, 4)).winner == 0


def test_the_pairs_taken_are_part_of_a_position():
    assert arranged("A", captured=(1, 0, 0)) != arranged("A") == arranged("A", captured=(0, 0, 0))


def test_an_arrangement_needs_the_pairs_of_every_seat():
    with pytest.raises(ValueError, match="each of the 3 seats"):
        arranged("A", captured=(1, 0))


def test_sequences_of_moves_and_of_captures_are_counted_right():
    start = position_after(RULES, SAMPLE)
    board = board_for(RULES)
    assert sorted(captures_on_offer(start, 0)) == [(2, 5), (3, 6), (4, 7)]
    states = [board.state_of(start)]
    counts = []
    for is_last in (False, False, True):
        moves = sum(board.empty(state).bit_count() // 4 for state in states)
        counts.append((moves, sum(len(board.moves_in(board.offers(state, state.turn))) for state in states)))
        states = [board.play(one, move) for one in states if not is_last for move in board.moves_in(board.empty(one))]
    assert counts == [(72, 3), (5118, 6), (358_710, 5116)]


@given(positions(), strategies.integers(1, 5), strategies.integers(0, 10**6))
def test_the_bitboard_agrees_with_the_rules(any_position, captures, seed):
    position = Position(replace(any_position.rules, captures=captures))
    rng = random.Random(seed)
    board = board_for(position.rules)
    while not position.is_over:
        state = board.state_of(position)
        cell = rng.choice(position.legal_moves())
        for seat in range(position.rules.players):
            assert sorted(map(board.cell_of.get, board.moves_in(board.wins(state, seat)))) == winning_cells(
                position, seat
            )
        position = position.play(cell)
        assert board.play(state, board.move_at[cell]) == board.state_of(position)


def computers():
    return [*(f"tricky:{rank}" for rank in (1, 5)), "medium", "hard", *kinds(Role.ARCADE)]


def move_of(name, position, people=()):
    kind, rank = split_rank(name)
    return strategy_of(kind, rank, people)(position, Budget(nodes=200), random.Random(1)).move


@pytest.mark.parametrize("name", computers())
def test_a_computer_stops_a_fifth_pair(name):
    assert move_of(name, arranged("B C C\n.\n. . A A A", captured=(0, 4, 0))) == (0, 3)


@pytest.mark.parametrize("name", computers())
def test_a_computer_stops_what_the_next_player_cannot_stop_alone(name):
    assert move_of(name, arranged(". C C C C\n.\n.\n. . A A A")) in [(0, 0), (0, 5)]


@pytest.mark.parametrize("seed", range(6))
def test_medium_does_not_block_where_that_leaves_the_last_pair(seed):
    position = arranged(".\n. A A A A\nB\nC", turn=1, captured=(0, 0, 4))
    assert strategy_of("medium")(position, Budget(), random.Random(seed)).move == (1, 5)


@pytest.mark.parametrize("seed", range(4))
def test_no_computer_hands_the_other_a_game(seed):
    match = play_out(
        numbered_match(RULES, players_labelled(["casual", "tricky:1", "tricky:3"]), 1, seed), Budget(nodes=100)
    )
    assert match.is_over and not was_handed(match)


def test_hard_blends_the_depths_while_an_analysis_backs_values_up_as_they_are():
    position = position_after(RULES, SAMPLE[:6])
    plain = [{one.cell: one.value for one in analyse(position, Budget(depth=depth)).candidates} for depth in (1, 2)]
    blended = [
        one
        for one in strategy_of("hard")(position, Budget(depth=2), random.Random(0)).candidates
        if one.cell in plain[1]
    ]
    expected = [0.4 * plain[0][one.cell] + 0.6 * plain[1][one.cell] for one in blended]
    assert len(blended) > 5 and [one.value for one in blended] == pytest.approx(expected, abs=1)
    assert plain[0] == {cell: round(10 * evaluate(position.play(cell), position.turn)) for cell in plain[0]}


@pytest.mark.parametrize(("kind", "rank"), [("tricky", 2), ("tricky", 6), ("hard", None)])
def test_the_same_first_move_meets_many_openings_that_are_no_mirror_images(kind, rank):
    def distances(seed):
        """No mirror or turn of the board changes the distances between the three markers."""
        position = position_after(RULES, [(4, 4)])
        rng = random.Random(seed)
        for _ in range(2):
            position = position.play(strategy_of(kind, rank)(position, Budget(depth=2), rng).move)
        return tuple(math.dist(*pair) for pair in combinations(position.moves, 2))

    assert len(set(map(distances, range(40)))) >= 20


def test_an_analysis_of_a_first_move_still_compares_the_best_ones():
    assert len(analyse(position_after(RULES, [(4, 4)]), Budget(depth=2)).candidates) == 10


def test_undo_puts_a_captured_pair_back():
    match = match_of(position_after(RULES, [*SAMPLE, (4, 7)]), [HUMAN, "easy", "easy"])
    assert match.moves[-1].pairs[0].seats == (2, 1)
    match.undo()
    assert match.position == position_after(RULES, SAMPLE)


def test_a_record_keeps_the_rule_and_the_pairs():
    played = match_of(position_after(RULES, [*SAMPLE, (4, 7), (4, 5)]))
    set_out = Match(RULES, played.players, start=arranged("A B C", 2, (1, 4, 0)))
    for match in (played, set_out):
        assert text.read(text.write(match)).match.position == match.position


def test_the_commands_play_it_and_a_format_that_cannot_hold_it_refuses_by_name(tmp_path):
    (tmp_path / "game.txt").write_text(text.write(match_of(position_after(RULES, [*SAMPLE, (4, 7)]))))
    status, _, errors = run("convert", tmp_path / "game.txt", tmp_path / "game.sgf")
    assert status and "capture" in errors.lower() and not (tmp_path / "game.sgf").exists()
    assert json.loads(run("show", tmp_path / "game.txt", "--json")[1])["captured"] == [1, 0, 0]


def test_the_cell_that_takes_the_last_pair_must_be_blocked_like_any_other():
    position = arranged("A B B", turn=2, captured=(4, 0, 0))
    assert in_letters(judge(position, (8, 8)).remark).endswith("A block at (1, 4) would have held.")


def test_a_character_who_hands_a_person_the_game_praises_nobody():
    match = match_from(arranged("A B B", turn=2, captured=(4, 0, 0)), (8, 8))
    assert reactions(match, moment_of(*match.positions)) == {0: ("smug", "")}
