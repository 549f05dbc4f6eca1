"""A stage is stored and counted as what it was: the player's win, or a loss."""

from dataclasses import replace

import pytest

from game.arcade.goals import Harvest, Lead
from game.arcade.records import Arcade
from game.arcade.run import Run
from game.coach.remarks import Reader
from game.core.modes import CAPTURE
from game.core.outcome import Outcome, Reason
from game.core.position import IllegalMove
from game.records import text
from game.records.claims import notes_on, outcome_words
from game.records.common import RecordError
from game.sitting.arcade import ArcadeSitting
from game.storage.profile import Profile
from game.storage.results import Results, Statistics, Totals
from game.storage.store import Store
from tests.arcade.playing import DRAW, DUEL, RULES, power, sitting_at, stage_of


@pytest.fixture
def profile(home):
    profile = Profile(Store(home))
    with profile.store.editing(Statistics) as statistics:
        statistics.streak = 7
    return profile


def played(profile, pairs, goal=None):
    """Plays the only turn of a stage that begins with so many pairs."""
    sitting = sitting_at(profile, stage_of(goal=goal or Lead(1), turns=1, captured=pairs))
    sitting.submit(0, (0, 0))
    return sitting


def stored_match(profile):
    (name,) = profile.library.past_names()
    return profile.library.past_game(name).match


def test_a_cleared_stage_is_stored_and_counted_as_the_players_win(profile):
    played(profile, (2, 1, 0))
    match, statistics = stored_match(profile), profile.store.get(Statistics)
    assert (match.outcome, match.stage, match.is_over) == (Outcome.of(0, Reason.STAGE), "Test", True)
    assert (statistics.streak, statistics.of(match)) == (8, Totals(games=1, wins={"human": 1}))


def test_a_failed_stage_is_stored_and_counted_as_a_loss_to_the_opponent_with_the_most_pairs(profile):
    played(profile, (1, 0, 2))
    match, statistics = stored_match(profile), profile.store.get(Statistics)
    assert match.outcome == Outcome.of(2, Reason.STAGE)
    assert (statistics.streak, statistics.of(match)) == (0, Totals(games=1, wins={"tricky": 1}))


def test_a_stage_that_fills_its_board_is_no_draw_either(profile):
    sitting = sitting_at(profile, DUEL)
    for cell in DRAW:
        sitting.submit(sitting.match.position.turn, cell)
    assert stored_match(profile).outcome == Outcome.of(1, Reason.STAGE)
    assert Reader.of(sitting.match).words(sitting.story) == "The board is full, at 2 of 3."


@pytest.mark.parametrize(("pairs", "story"), [(4, "Capture 4 pairs: done."), (3, "The turns ran out, at 3 of 4.")])
def test_a_stage_says_why_it_ended(profile, pairs, story):
    sitting = played(profile, (pairs, 0, 0), Harvest(4))
    assert Reader.of(sitting.match).words(sitting.story) == story


def test_a_door_that_has_been_opened_cannot_be_declined(profile):
    run = Run(seed=1)
    ArcadeSitting(profile, run, run.offered[1])
    assert profile.store.get(Arcade).run.offered == (run.offered[1],)


@pytest.mark.parametrize(
    ("name", "picks", "cause"),
    [
        ("Net", ((0, 4),), "not yours"),
        ("Glide", ((0, 0), (5, 5)), "does not fit there"),
        ("Glide", ((0, 0),), "other cells"),
    ],
)
def test_a_power_that_is_refused_changes_nothing(profile, name, picks, cause):
    sitting = sitting_at(profile, stage_of("A B B B"))
    with pytest.raises(IllegalMove, match=cause):
        sitting.use(power(name), picks)
    assert sitting.match.steps == []


def test_the_stages_of_this_and_earlier_releases_add_up_to_one_row_and_leave_the_other_games_alone():
    old_stage = replace(CAPTURE.rules, rows=8, cols=8)
    stages = [(RULES, "tricky"), (old_stage, "racer"), (replace(old_stage, captures=6), "tricky")]
    others = [(CAPTURE.rules, "racer"), (old_stage, "tricky"), (replace(old_stage, captures=0), "racer")]
    totals = Totals(games=3, wins={"human": 1})
    statistics = Statistics([Results(rules, ["human", kind, kind], totals) for rules, kind in stages + others])
    assert statistics.in_the_arcade() == Totals(games=9, wins={"human": 3})
    assert [(results.rules, results.kinds[1]) for results in statistics.against_computers()] == others


def test_the_record_of_a_cleared_harvest_names_the_stage_and_the_winner(profile):
    record = text.write(played(profile, (4, 0, 0), Harvest(4)).match)
    lines = record.splitlines()
    assert (lines[0], lines[2]) == ("Tic-Tac-Trio record 5", "Arcade stage: Test")
    assert lines[-1] == "Result: A wins (the stage's rules)"
    match = text.read(record).match
    assert (text.write(match), outcome_words(match), notes_on(match)) == (record, "A wins by the stage's rules", [])


@pytest.mark.parametrize("ending", ["1 1\nResult: Draw", "1 1, 2 1, 1 2, 2 2, 1 3\nResult: O wins"])
def test_a_stages_rules_neither_draw_a_game_nor_overrule_a_line(ending):
    with pytest.raises(RecordError, match="line 3: a stage's rules give a winner"):
        text.read(f"Rules: classic\nMoves: {ending} (the stage's rules)")
