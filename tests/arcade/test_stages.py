from dataclasses import replace

import pytest
from game.arcade.parts import HARVEST, LINE_GOALS, PAIR_GOALS, RISKY_TWISTS, SAFE_TWISTS, Twist

from game.arcade.bosses import BOSSES
from game.arcade.stages import ACT_STEPS, STEPS, boss_of, is_cleared, offers
from game.core.lines import captures_on_offer, longest_line
from game.core.outcome import Outcome, Reason
from game.core.position import markers_of
from tests.arcade.playing import CONTEST, DRAW, DUEL, build_of, play, play_idly
from tests.grids import arranged, match_from

TWISTS = {twist.title: twist for twist in (*SAFE_TWISTS, *RISKY_TWISTS)}
HARVEST_STAGE = replace(CONTEST, goal=HARVEST)
BOSS_STAGE = replace(CONTEST, boss=BOSSES[4])
ORDINARY_STEPS = (0, 1, 3, 4, 6, 7)
PAIRS_ON_OFFER = [offers(seed, step) for seed in range(6) for step in ORDINARY_STEPS]


def after_moves(stage, pairs, moves):
    return play_idly(match_from(arranged("", captured=pairs)), moves, stage)


@pytest.mark.parametrize(
    ("stage", "pairs", "shortfall", "winner"),
    [
        (CONTEST, (2, 1, 1), 0, 0),
        (CONTEST, (1, 1, 0), 0, 1),
        (CONTEST, (1, 1, 2), 0, 2),
        (CONTEST, (1, 1, 0), 1, 0),
        (CONTEST, (0, 1, 0), 1, 1),
        (HARVEST_STAGE, (3, 0, 1), 0, 2),
    ],
)
def test_when_the_turns_run_out_the_pairs_decide(stage, pairs, shortfall, winner):
    stage = replace(stage, twist=Twist("", turns=1, shortfall=shortfall))
    assert after_moves(stage, pairs, 3).outcome == Outcome.of(winner, Reason.STAGE)


def test_the_opponents_reply_to_your_last_turn():
    assert not after_moves(replace(CONTEST, twist=Twist("", turns=1)), (2, 1, 1), 2).is_over


@pytest.mark.parametrize(("moves", "turns"), [(0, 12), (1, 11), (3, 11), (4, 10)])
def test_a_stage_has_twelve_turns(moves, turns):
    assert CONTEST.turns_left(after_moves(CONTEST, None, moves)) == turns


@pytest.mark.parametrize(
    ("stage", "pairs", "clears"),
    [
        (CONTEST, (3, 0, 0), True),
        (CONTEST, (3, 0, 1), False),
        (BOSS_STAGE, (3, 0, 0), False),
        (BOSS_STAGE, (4, 0, 0), True),
    ],
)
def test_a_lead_of_three_pairs_or_four_against_a_boss_clears_a_stage_at_once(stage, pairs, clears):
    assert is_cleared(after_moves(stage, pairs, 1)) == clears


@pytest.mark.parametrize(("pairs", "clears"), [((4, 4, 4), True), ((3, 0, 0), False)])
def test_a_harvest_asks_for_four_pairs_whatever_the_others_have(pairs, clears):
    assert is_cleared(after_moves(HARVEST_STAGE, pairs, 1)) == clears


@pytest.mark.parametrize(
    ("lead", "twist", "quota"), [(1, "Open", 5), (0, "Uphill", 5), (1, "Uphill", 5), (0, "Besieged", 3)]
)
def test_a_harvests_quota_follows_the_start_but_never_passes_the_winning_pairs(lead, twist, quota):
    assert replace(HARVEST_STAGE, lead=lead, twist=TWISTS[twist]).quota == quota


@pytest.mark.parametrize(("grid", "turn"), [("A A A A", 0), ("B B B B", 1)])
def test_a_line_decides_a_stage_whatever_the_pairs(grid, turn):
    match = play(match_from(arranged(grid, turn, captured=(1, 0, 3))), (0, 4))
    assert match.outcome == Outcome.of(turn, Reason.LINE)


def test_a_full_board_fails_a_stage():
    assert play(DUEL.match([]), *DRAW, stage=DUEL).outcome == Outcome.of(1, Reason.STAGE)


@pytest.mark.parametrize(
    ("stage", "task"),
    [
        (CONTEST, "After 12 turns, have the most pairs. You win sooner with 5 in a row or 5 pairs, or a lead of 3."),
        (HARVEST_STAGE, "Gather 4 pairs within 12 turns. Anybody wins at once with 5 in a row or 5 pairs."),
        (
            replace(CONTEST, goal=LINE_GOALS[0], twist=TWISTS["Besieged"]),
            "Be first to 5 in a row or 5 pairs. Failing that, have no fewer pairs than anybody after 12 turns, "
            "or lead by 3.",
        ),
        (DUEL, "Get 3 in a row, or hold the draw."),
    ],
)
def test_a_stage_says_its_goal(stage, task):
    assert stage.task == task


@pytest.mark.parametrize(
    ("stage", "words"),
    [
        (CONTEST, ""),
        (replace(CONTEST, twist=TWISTS["Uphill"], lead=1), "Each opponent starts with 2 pairs."),
        (
            replace(CONTEST, twist=TWISTS["Besieged"], lead=1),
            "You start with fewer markers. Each opponent starts with a pair.",
        ),
        (
            BOSS_STAGE,
            "Every three turns, Vix takes over your marker on the marked cell, unless you capture from Vix first.",
        ),
    ],
)
def test_a_stage_says_what_sets_it_apart(stage, words):
    assert stage.conditions == words


@pytest.mark.parametrize(
    ("twist", "markers", "pairs", "first"),
    [
        ("Open", [0, 0, 0], (0, 0, 0), 0),
        ("Crowded", [3, 3, 3], (0, 0, 0), 0),
        ("Besieged", [1, 3, 3], (0, 0, 0), 0),
        ("Uphill", [0, 0, 0], (0, 1, 1), 0),
        ("Hostile", [0, 2, 2], (0, 0, 0), 1),
    ],
)
def test_a_stage_starts_as_its_twist_says(twist, markers, pairs, first):
    start = replace(CONTEST, twist=TWISTS[twist]).match([]).position
    owners = list(markers_of(start).values())
    assert ([owners.count(seat) for seat in range(3)], start.captured, start.turn) == (markers, pairs, first)


@pytest.mark.parametrize("seed", range(8))
def test_no_stage_starts_with_a_threat_or_a_capture_in_reach(seed):
    rules = replace(CONTEST.rules, line=4)
    start = replace(CONTEST, rules=rules, twist=TWISTS["Crowded"], seed=seed).match([]).position
    assert [(longest_line(start, seat), captures_on_offer(start, seat)) for seat in range(3)] == [(1, {})] * 3


def test_no_stage_is_over_before_it_starts_whatever_the_powers_add():
    for stage in (stage for step in range(STEPS) for stage in offers(1, step, level=3)):
        assert not stage.match(build_of("Foothold", "Nest egg")).is_over


def test_the_last_stage_of_each_act_is_its_boss():
    bosses = [[stage.boss for stage in offers(1, step)] for step in range(STEPS)]
    assert bosses == [both for act in range(3) for both in ([None, None], [None, None], [boss_of(1, act)])]


def test_a_run_has_three_different_bosses():
    assert {len({boss_of(seed, act) for act in range(3)}) for seed in range(20)} == {3}


@pytest.mark.parametrize("seed", range(6))
def test_a_boss_plays_fifteen_turns_beside_another_character(seed):
    (stage,) = offers(seed, ACT_STEPS - 1)
    assert stage.twist.turns == 15
    assert stage.opponents[0] == stage.boss.name != stage.opponents[1]


def test_the_two_stages_on_offer_have_the_same_goal():
    assert all(safe.goal is risky.goal for safe, risky in PAIRS_ON_OFFER)


def test_the_two_stages_on_offer_share_no_look_or_opponent():
    for safe, risky in PAIRS_ON_OFFER:
        assert not {safe.look, *safe.opponents} & {risky.look, *risky.opponents}


def test_the_riskier_stage_has_a_higher_rank_and_a_harder_twist():
    for safe, risky in PAIRS_ON_OFFER:
        assert (risky.rank - safe.rank, safe.is_risky, risky.is_risky) == (1, False, True)
        assert (safe.twist in SAFE_TWISTS, risky.twist in RISKY_TWISTS) == (True, True)


def test_each_goal_has_the_opponents_and_the_lines_of_the_manual():
    stages = [stage for both in PAIRS_ON_OFFER for stage in both]
    assert {(stage.goal.title, len(stage.opponents), stage.rules.line) for stage in stages} == {
        ("contest", 2, 5),
        ("contest", 2, 6),
        ("harvest", 2, 5),
        ("harvest", 2, 6),
        ("duel", 1, 5),
        ("sprint", 2, 4),
    }


def test_you_move_last_in_some_stages_but_never_in_a_sprint():
    risky_stages = [offers(seed, step)[1] for seed in range(20) for step in (0, 1)]
    assert {stage.goal.title for stage in risky_stages if stage.twist.first} == {"contest", "harvest", "duel"}


@pytest.mark.parametrize("seed", range(4))
def test_a_run_meets_every_goal_with_pairs_and_lines_by_turns(seed):
    goals = [offers(seed, step)[0].goal for step in ORDINARY_STEPS[:4]]
    assert (set(goals[::2]), set(goals[1::2])) == (set(PAIR_GOALS), set(LINE_GOALS))


def test_a_step_that_is_failed_comes_back_with_the_next_goal():
    assert offers(1, 0, tries=1)[0].goal is offers(1, 1)[0].goal


def test_in_the_third_act_the_opponents_start_with_a_pair():
    assert [offers(1, step)[0].match([]).position.captured[:2] for step in (4, 5, 6, 8)] == [
        (0, 0),
        (0, 0),
        (0, 1),
        (0, 1),
    ]


def test_a_duel_has_a_higher_rank_and_a_sprint_a_lower_one():
    ranks = {offers(1, 3, tries)[0].goal.title: offers(1, 3, tries)[0].rank for tries in range(4)}
    assert ranks == {"contest": 6, "harvest": 6, "duel": 7, "sprint": 4}


def test_each_level_raises_the_opponents_rank_by_one_up_to_the_highest():
    assert [offers(1, STEPS - 1, level=level)[0].rank for level in range(4)] == [8, 9, 10, 10]


def test_two_runs_share_few_stages():
    def stages_of(seed):
        return {(stage.title, stage.rules, stage.opponents) for step in range(STEPS) for stage in offers(seed, step)}

    assert len(stages_of(1) & stages_of(2)) <= 1
