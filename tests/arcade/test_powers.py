"""Each power does what its card says."""

from dataclasses import replace

import pytest

from game.arcade.bosses import BOSSES
from game.arcade.powers import (
    POWERS,
    Passive,
    Power,
    captures_to_wake,
    charges_left,
    ends_the_game,
    options,
    why_unusable,
)
from game.arcade.run import Run
from game.core.lines import captures_on_offer
from game.core.position import changed
from game.system.folders import assets_folder
from tests.arcade.playing import CONTEST, DUEL, WIN_BY_FORK, after_turns, build_of, play, played
from tests.grids import arranged, grid_of, match_from

GLIDE = POWERS["Glide"]
PAIRS_TO_TAKE = "A B B / . / A C C / . / A B C"
TAKE_THEM = [(0, 3), (2, 3), (4, 3)]

# By a power's sentence: a board, the cells that are picked, the board after that, and the pairs that the player gains.
CARDS = {
    "Slide one of your markers to a free cell beside it.": ("A B", [(0, 0), (1, 1)], ". B / . A", 0),
    "Place an extra marker before you move.": ("A B", [(0, 3)], "A B . A", 0),
    "Turn a marker beside one of yours to your side.": ("A B C", [(0, 1)], "A A C", 0),
    "Make your move, and the next player misses a turn.": ("A B", [(0, 3)], "A B . A", 0),
    "Capture any two of the others' markers that touch.": ("A B / . . C", [(0, 1), (1, 2)], "A", 1),
    "Point at a marker, and take a pair from its owner.": ("A B", [(0, 1)], "A B", 1),
    "Give up one of your markers for a pair.": ("A B", [(0, 0)], ". B", 1),
    "Push another player's marker to a free cell beside it.": ("A B", [(0, 1), (0, 2)], "A . B", 0),
    "Swap one of your markers with another player's beside it.": ("A C", [(0, 0), (0, 1)], "C A", 0),
    "Remove another player's marker.": ("A B C", [(0, 2)], "A B", 0),
    "Capture the others' markers in a cross of five cells, two to a pair.": (
        "C B / B A C B / . C",
        [(1, 1)],
        "C / . A . B",
        2,
    ),
}
WITH_CHARGES = [name for name, power in POWERS.items() if power.charges]


def used(name, position, picks):
    return changed(position, options(position, POWERS[name])[tuple(picks)])


@pytest.mark.parametrize("name", WITH_CHARGES)
def test_a_power_with_charges_does_what_its_card_says(name):
    before, picks, after, pairs = CARDS[POWERS[name].words]
    position = used(name, arranged(before, captured=(0, 1, 1)), picks)
    assert (grid_of(position), position.captured[0]) == (after, pairs)


@pytest.mark.parametrize("name", WITH_CHARGES)
def test_you_still_move_after_any_power_but_lullaby_which_skips_the_next_player(name):
    before, picks, *_ = CARDS[POWERS[name].words]
    assert used(name, arranged(before, captured=(0, 1, 1)), picks).turn == (2 if name == "Lullaby" else 0)


@pytest.mark.parametrize(
    ("name", "picks"),
    [
        ("Glide", [[(0, 0), (1, 0)], [(0, 0), (1, 1)]]),
        ("Turncoat", [[(0, 1)]]),
        ("Lasso", [[(0, 1), (0, 2)], [(0, 2), (0, 1)]]),
        ("Pickpocket", [[(0, 1)]]),
        ("Trade", [[(0, 0)]]),
        ("Swap", [[(0, 0), (0, 1)]]),
        ("Pluck", [[(0, 1)], [(0, 2)]]),
    ],
)
def test_a_power_can_be_used_only_where_its_card_says(name, picks):
    assert list(map(list, options(arranged("A B C", captured=(0, 1, 0)), POWERS[name]))) == picks


def test_pickpocket_takes_the_pair_from_the_markers_owner():
    assert used("Pickpocket", arranged("A B C", captured=(0, 2, 2)), [(0, 2)]).captured == (1, 2, 1)


def test_an_odd_marker_in_a_quake_is_removed_but_makes_no_pair():
    position = used("Quake", arranged("B C B"), [(0, 1)])
    assert (grid_of(position), position.captured) == ("", (1, 0, 0))


@pytest.mark.parametrize(
    ("name", "before", "picks", "after"),
    [
        ("Glide", "A . B C A", [(0, 0), (0, 1)], ". A . . A"),
        ("Encore", "A B C", [(0, 3)], "A . . A"),
        ("Swap", "A B A C", [(0, 2), (0, 3)], "A . . A"),
        ("Turncoat", "A B B C A", [(0, 1)], "A A . . A"),
    ],
)
def test_a_marker_that_a_power_brings_captures_as_a_move_does(name, before, picks, after):
    position = used(name, arranged(before), picks)
    assert (grid_of(position), position.captured) == (after, (1, 0, 0))


def test_a_marker_that_is_shoved_captures_nothing():
    assert grid_of(used("Shove", arranged("B A A . B"), [(0, 4), (0, 3)])) == "B A A B"


def test_foothold_starts_with_a_pair_that_only_you_can_capture():
    start = CONTEST.match(build_of("Foothold")).position
    assert grid_of(start) == "A B C"
    assert [list(captures_on_offer(start, seat)) for seat in range(3)] == [[(0, 3)], [], []]


def test_footholds_pair_wakes_no_power():
    assert captures_to_wake(after_turns(arranged("A B C"), (0, 3)), build_of("Foothold", "Glide"), GLIDE) == 2


def test_early_bird_wakes_your_powers_one_capture_sooner():
    assert captures_to_wake(match_from(arranged("")), build_of("Early bird", "Glide"), GLIDE) == 1


def test_nest_egg_starts_with_a_pair():
    assert CONTEST.match(build_of("Nest egg")).position.captured == (1, 0, 0)


def test_momentum_moves_again_after_each_of_your_first_three_captures():
    match = match_from(arranged(PAIRS_TO_TAKE + " / . / A C B", captured=(0, 2, 2)))
    turns = [play(match, cell, build=build_of("Momentum")).position.turn for cell in (*TAKE_THEM, (6, 3))]
    assert turns == [0, 0, 0, 1]


@pytest.mark.parametrize("name", ["Momentum", "Thorns"])
@pytest.mark.parametrize(("grid", "turn"), [("A", 0), ("A", 1), ("B C C", 1)])
def test_neither_a_quiet_move_nor_a_capture_among_the_others_is_answered(name, grid, turn):
    assert play(match_from(arranged(grid, turn)), (0, 3), build=build_of(name)).changes == []


def test_thorns_lets_the_first_two_captures_from_you_score_no_pair():
    match = match_from(arranged("B A A / . / C A B / . / B A C", turn=1))
    play(match, (0, 3), (2, 3), (8, 8), (4, 3), build=build_of("Thorns"))
    assert [position.captured for position in match.positions[-2:]] == [(0, 0, 0), (0, 1, 0)]


def test_thorns_does_not_undo_a_capture_that_wins():
    match = match_from(arranged("B A A", turn=1, captured=(0, 4, 0)))
    assert play(match, (0, 3), build=build_of("Thorns")).outcome.winner == 1


def test_deep_pockets_gives_one_more_charge_to_each_power_that_has_any():
    build = build_of("Deep pockets", "Glide", "Lasso")
    assert [charges_left(match_from(arranged("")), build, power) for power in build] == [0, 3, 2]


@pytest.mark.parametrize(("captures", "charges"), [(0, 2), (1, 3), (2, 3)])
def test_bounty_earns_a_charge_with_your_first_capture(captures, charges):
    match = after_turns(arranged(PAIRS_TO_TAKE), *TAKE_THEM[:captures])
    assert charges_left(match, build_of("Bounty", "Glide"), GLIDE) == charges


@pytest.mark.parametrize(("lives", "healed"), [(1, 2), (3, 3)])
def test_second_wind_takes_a_lost_heart_back_at_once(lives, healed):
    run = Run(1, stage=1, lives=lives)
    run.pick(POWERS["Second wind"])
    assert run.lives == healed


@pytest.mark.parametrize(("boss", "lives"), [(None, 1), (BOSSES[4], 2)])
def test_second_wind_takes_a_heart_back_after_a_boss(boss, lives):
    run = Run(1, stage=2, picks=2, lives=1, build=["Second wind"])
    run.note(replace(DUEL, boss=boss), played(Run(1), WIN_BY_FORK))
    assert run.lives == lives


def test_every_passive_effect_belongs_to_one_power():
    assert sorted(power.effect.name for power in POWERS.values() if not power.charges) == sorted(Passive.__members__)


@pytest.mark.parametrize(
    "fields",
    [{"effect": Passive.HEARTS}, {"effect": Passive.HEARTS, "amount": 1, "charges": 1}, {"effect": GLIDE.effect}],
)
def test_a_power_that_would_do_nothing_is_refused(fields):
    with pytest.raises(ValueError, match="Dud needs"):
        Power("Dud", "Nothing.", build="any", **fields)


@pytest.mark.parametrize("name", POWERS)
def test_each_power_has_an_icon(name):
    assert (assets_folder() / f"{POWERS[name].icon}.svg").exists()


def test_a_passive_power_cannot_be_used():
    assert options(arranged("A B"), POWERS["Thorns"]) == {}


NEARLY_WON = arranged("A A A A / . . . . B C", captured=(4, 0, 0))


@pytest.mark.parametrize("name", WITH_CHARGES)
def test_no_power_completes_a_line_or_takes_the_winning_pair(name):
    assert not any(changed(NEARLY_WON, change).is_over for change in options(NEARLY_WON, POWERS[name]).values())


@pytest.mark.parametrize(
    ("name", "cell", "would_win"),
    [("Encore", (0, 4), True), ("Encore", (8, 8), False), ("Trade", (0, 0), True), ("Pickpocket", (1, 4), False)],
)
def test_a_refusal_is_put_down_to_the_last_blow_only_if_it_would_be_one(name, cell, would_win):
    assert ends_the_game(NEARLY_WON, POWERS[name], (cell,)) == would_win


@pytest.mark.parametrize(
    ("captures", "words"), [(0, "It wakes after 2 more captures."), (1, "It wakes after one more capture."), (2, "")]
)
def test_a_power_wakes_after_two_captures(captures, words):
    assert why_unusable(after_turns(arranged(PAIRS_TO_TAKE), *TAKE_THEM[:captures]), [GLIDE], GLIDE) == words


def test_the_opponents_captures_wake_nothing():
    assert captures_to_wake(match_from(arranged("B C C", turn=1), (0, 3)), [GLIDE], GLIDE) == 2


def awake():
    return after_turns(arranged(PAIRS_TO_TAKE), *TAKE_THEM[:2])


def use(match, name):
    match.change(next(iter(options(match.position, POWERS[name]).values())))
    return match


def test_one_power_may_be_used_in_a_turn():
    assert why_unusable(use(awake(), "Pluck"), [GLIDE], GLIDE) == "One power a turn: now make your move."


def test_a_passive_power_does_not_use_up_the_turns_power():
    build = build_of("Momentum", "Glide")
    assert why_unusable(after_turns(arranged(PAIRS_TO_TAKE), *TAKE_THEM[:2], build=build), build, GLIDE) == ""


def test_a_use_spends_a_charge_of_that_power_alone():
    build = build_of("Glide", "Pluck")
    assert [charges_left(use(awake(), "Pluck"), build, power) for power in build] == [2, 1]


def test_a_power_without_a_charge_cannot_be_used():
    encore = POWERS["Encore"]
    assert why_unusable(use(awake(), "Encore"), [encore], encore) == "It has no charge left in this stage."


def test_a_power_waits_for_your_turn():
    assert why_unusable(play(awake(), (8, 0)), [GLIDE], GLIDE) == "Wait for your turn."


def test_a_power_needs_something_to_be_used_on():
    pickpocket = POWERS["Pickpocket"]
    assert why_unusable(awake(), [pickpocket], pickpocket) == "There is nothing to use it on."
