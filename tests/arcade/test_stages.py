"""The doors of a run, their boards, and how a stage ends."""

from itertools import pairwise

import pytest

from game.ai import Budget
from game.ai.capture.board import Bitboard
from game.arcade.bosses import FINALE, FIRST_ACT, SECOND_ACT, bosses_of
from game.arcade.doors import offers
from game.arcade.goals import Bridge, Flags, Harvest, Lead, Line, Parries
from game.arcade.levels import LEVELS
from game.arcade.run import Run
from game.arcade.stages import ACT_STEPS, STEPS, is_cleared
from game.arcade.strikes import COUNTDOWN
from game.arena.runs import play_run
from game.core.lines import captures_on_offer, live_windows, winning_cells
from game.core.outcome import Outcome, Reason
from game.core.position import Position
from game.records import text
from game.records.common import RecordError
from game.system.folders import assets_folder
from tests.arcade.playing import RULES, WITHOUT_OWN_LINES, seeded_games, stage_of, take_turns, use
from tests.grids import arranged


def stages():
    return [stage for stage, _ in seeded_games()]


@pytest.mark.parametrize("seed", range(3))
def test_two_doors_differ_in_goal_look_and_opponents_and_each_act_ends_with_a_boss(seed):
    for step in range(STEPS):
        doors = offers(seed, step)
        if step % ACT_STEPS == ACT_STEPS - 1:
            assert [door.boss for door in doors] == [bosses_of(seed)[step // ACT_STEPS]]
            continue
        left, right = doors
        assert left.goal.NAME != right.goal.NAME and left.look != right.look
        assert not set(left.opponents) & set(right.opponents)


def test_a_run_begins_with_a_harvest_and_a_step_that_is_failed_offers_the_other_goals():
    first, second = ({door.goal.NAME for door in offers(4, 0, tries)} for tries in (0, 1))
    assert "harvest" in first and len(first | second) == 4


def test_no_two_boards_are_alike():
    assert len({stage.start for stage in stages()}) == len(stages())


def test_nobody_can_capture_or_win_with_the_first_move():
    for stage in stages():
        seats = range(stage.rules.players)
        assert not any(winning_cells(stage.start, seat) for seat in seats)
        assert stage.boss or not any(captures_on_offer(stage.start, seat) for seat in seats)


def test_a_goal_is_a_few_words_with_a_picture():
    for goal in (stage.goal for stage in stages()):
        assert len(goal.words.split()) <= 5 and (assets_folder() / f"{goal.picture}.svg").exists()


def test_the_opponents_hold_every_flag_at_first_and_one_is_to_spare():
    for stage in (stage for stage in stages() if isinstance(stage.goal, Flags)):
        assert len(stage.goal.flags) > stage.goal.needed and all(stage.start[flag] for flag in stage.goal.flags)


def test_ranks_rise_by_one_at_most_from_step_to_step():
    ranks = [offers(1, step)[0].rank for step in range(STEPS)]
    assert {later - earlier for earlier, later in pairwise(ranks)} == {0, 1}


def test_each_boss_has_a_board_a_goal_and_a_strike_of_its_own():
    bosses = (*FIRST_ACT, *SECOND_ACT, FINALE)
    for part in (lambda boss: boss.board, lambda boss: boss.goal.NAME, lambda boss: boss.strikes):
        assert len(set(map(part, bosses))) == len(bosses)


def test_the_finale_brings_back_the_strikes_of_the_runs_other_bosses():
    first, second, last = bosses_of(3)
    assert (last.name, last.strikes) == ("Max", (*first.strikes, *second.strikes))


def test_each_level_adds_one_rule_and_a_rank():
    assert [len(level.rules) for level in LEVELS] == [0, 1, 2, 3]
    doors = [offers(1, 0, level=level)[0] for level in range(len(LEVELS))]
    easiest = doors[0]
    assert [door.rank - easiest.rank for door in doors] == [0, 1, 2, 3]
    assert [door.level.only_own_captures for door in doors] == [False, True, True, True]
    assert [door.level.strike_cost for door in doors] == [3, 3, 4, 4]
    assert [easiest.turns - door.turns for door in doors] == [0, 0, 0, 1]


def test_the_hardest_level_leaves_the_time_for_every_strike_that_must_be_stopped():
    [boss] = (boss for boss in SECOND_ACT if isinstance(boss.goal, Parries))
    assert boss.turns - LEVELS[-1].turns_fewer >= boss.goal.needed * COUNTDOWN


def test_a_goal_that_is_met_with_the_last_move_clears_the_stage():
    assert take_turns(stage_of("A B B", Harvest(1), turns=1), (0, 3)).outcome == Outcome.of(0, Reason.STAGE)


def test_a_power_clears_a_stage_at_once():
    stage = stage_of("A B B B", Harvest(1))
    match = use(stage.match(), "Net", (0, 4))
    stage.settle(match)
    assert is_cleared(match) and stage.turns_left(match) == stage.turns


def test_a_stage_whose_turns_run_out_goes_to_the_opponent_with_the_most_pairs():
    match = take_turns(stage_of(goal=Lead(1), turns=2, captured=(0, 1, 2)), None, None)
    assert (match.outcome, len(match.moves)) == (Outcome.of(2, Reason.STAGE), 4)


def test_an_opponents_line_ends_a_stage():
    stage = stage_of("B B B B B", Line(6))
    match = stage.match()
    for cell in [(4, 4), (0, 5)]:
        match.play(cell)
        stage.settle(match)
    assert match.outcome == Outcome.of(1, Reason.LINE)


def test_the_players_line_wins_only_where_it_is_the_goal_and_the_card_says_so():
    for stage in stages():
        row = {(0, col): 0 for col in range(1, stage.rules.line)}
        position = Position.arranged(stage.rules, row, 0)
        is_the_goal = isinstance(stage.goal, Line)
        assert (position.play((0, 0)).winner == 0) == is_the_goal
        assert bool(winning_cells(position, 0)) == is_the_goal
        assert any(window.seat == 0 for window in live_windows(position)) == is_the_goal
        assert ("but not for you" in stage.small_print) != is_the_goal


@pytest.mark.parametrize("rules", [RULES, WITHOUT_OWN_LINES])
def test_the_opponents_search_fears_the_players_line_only_where_it_counts(rules):
    board = Bitboard(rules)
    state = board.state_of(arranged("A A A A A / . / B B B B B", rules=rules))
    assert (bool(board.wins(state, 0)), bool(board.wins(state, 1))) == (rules is RULES, True)


def test_only_a_stage_may_discount_a_players_lines():
    with pytest.raises(RecordError, match="line 1: everybody's lines count"):
        text.read("Rules: 9x9, 5 in a row, 3 players, no lines for the first player\nMoves: 5 5")


def test_markers_are_linked_at_their_corners_but_not_over_a_gap():
    assert Bridge(9).progress(stage_of("A / . A / A / . / A").match()) == 3


def test_the_stand_in_plays_a_run_to_its_end_and_grows_on_the_way():
    run = Run(2)
    play_run(Budget(nodes=20), run, "lines")
    assert run.is_over and run.games == len(run.path) and len(run.build) > 1
