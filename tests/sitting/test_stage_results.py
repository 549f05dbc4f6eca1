"""A stage is stored and counted as what it was: the player's win, or a loss."""

from dataclasses import replace

import pytest
from game.arcade.parts import HARVEST, Twist

from game.arcade.run import Run
from game.arcade.stages import Stage
from game.coach.remarks import Reader
from game.core.match import Match
from game.core.modes import CAPTURE
from game.core.outcome import Outcome, Reason
from game.core.position import Position
from game.records import text
from game.records.claims import notes_on, outcome_words
from game.records.common import RecordError
from game.sitting.arcade import ArcadeSitting
from game.storage.profile import Profile
from game.storage.results import Statistics, Totals
from game.storage.store import Store
from tests.arcade.playing import DRAW, DUEL

CONTEST = Stage("Short contest", "den", CAPTURE.rules, ("Vix", "Hoot"), 1, twist=Twist("", turns=1))
SHORT_HARVEST = replace(CONTEST, title="Short harvest", goal=HARVEST)
QUIET_ROUND = [(0, 0), (0, 4), (0, 8)]


@pytest.fixture
def profile(home):
    profile = Profile(Store(home))
    with profile.store.editing(Statistics) as statistics:
        statistics.streak = 7
    return profile


def played(profile, stage, pairs, moves=QUIET_ROUND):
    """Plays a stage that begins with so many pairs, until it is over."""
    start = Match(stage.rules, stage.match([]).players, start=Position.arranged(stage.rules, {}, 0, pairs))
    sitting = ArcadeSitting(profile, Run(seed=1, choice=0), stage)
    sitting.match = Run(seed=1, choice=0, record=text.write(start)).match(stage)
    for cell in moves:
        if not sitting.match.is_over:
            sitting.submit(sitting.match.position.turn, cell)
    return sitting


def stored_match(profile):
    (name,) = profile.library.past_names()
    return profile.library.past_game(name).match


def test_a_cleared_stage_is_stored_and_counted_as_the_players_win(profile):
    played(profile, CONTEST, (2, 1, 0))
    match, statistics = stored_match(profile), profile.store.get(Statistics)
    assert (match.outcome, match.stage, match.is_over) == (Outcome.of(0, Reason.STAGE), "Short contest", True)
    assert (statistics.streak, statistics.of(match)) == (8, Totals(games=1, wins={"human": 1}))


def test_a_failed_stage_is_stored_and_counted_as_a_loss_to_the_opponent_with_the_most_pairs(profile):
    played(profile, CONTEST, (1, 0, 2))
    match, statistics = stored_match(profile), profile.store.get(Statistics)
    assert match.outcome == Outcome.of(2, Reason.STAGE)
    assert (statistics.streak, statistics.of(match)) == (0, Totals(games=1, wins={"tricky": 1}))


@pytest.mark.parametrize(("shortfall", "winner"), [(0, 1), (1, 0)])
def test_a_stage_that_fills_its_board_is_no_draw_either(profile, shortfall, winner):
    played(profile, replace(DUEL, twist=Twist("", turns=0, shortfall=shortfall)), None, DRAW)
    assert stored_match(profile).outcome == Outcome.of(winner, Reason.STAGE)


@pytest.mark.parametrize(
    ("stage", "pairs", "story"),
    [
        (CONTEST, (2, 0, 1), "The turns ran out. You had 2 pairs, and Hoot had 1."),
        (CONTEST, (1, 1, 0), "The turns ran out. You had 1 pair, and Vix had 1. A tie is not enough."),
        (replace(CONTEST, twist=Twist("")), (3, 0, 0), "You ran away with it. You had 3 pairs, and Vix had 0."),
        (SHORT_HARVEST, (4, 0, 0), "You gathered the 4 pairs that you needed."),
        (SHORT_HARVEST, (3, 0, 0), "The turns ran out. You had 3 of the 4 pairs that you needed."),
    ],
)
def test_a_stage_says_why_it_ended(profile, stage, pairs, story):
    sitting = played(profile, stage, pairs)
    assert Reader.of(sitting.match).words(sitting.story) == story


def test_the_record_of_a_cleared_harvest_names_the_stage_and_the_winner(profile):
    record = text.write(played(profile, SHORT_HARVEST, (4, 0, 0)).match)
    lines = record.splitlines()
    assert (lines[0], lines[2]) == ("Tic-Tac-Trio record 5", "Arcade stage: Short harvest")
    assert lines[-1] == "Result: A wins (the stage's rules)"
    match = text.read(record).match
    assert (text.write(match), outcome_words(match), notes_on(match)) == (record, "A wins by the stage's rules", [])


@pytest.mark.parametrize("ending", ["1 1\nResult: Draw", "1 1, 2 1, 1 2, 2 2, 1 3\nResult: O wins"])
def test_a_stages_rules_neither_draw_a_game_nor_overrule_a_line(ending):
    with pytest.raises(RecordError, match="line 3: a stage's rules give a winner"):
        text.read(f"Rules: classic\nMoves: {ending} (the stage's rules)")
