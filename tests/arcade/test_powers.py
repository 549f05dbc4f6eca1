from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai import Budget, Watch
from game.arcade.bosses import BOSSES, omen
from game.arcade.powers import EFFECTS, charges_left, ends_the_game, follow_up, hindrance, options, powers
from game.arcade.stages import STEPS, Stage, offers
from game.arena.runs import play_stage
from game.coach.review import review
from game.core.lines import captures_on_offer
from game.core.match import Match
from game.core.modes import CAPTURE
from game.core.position import Position, changed, markers_of
from game.players.lineup import players_labelled
from game.records import text
from game.records.common import RecordError
from game.records.files import write_file
from game.system.folders import assets_folder

RULES = CAPTURE.rules
MARKERS = {(4, 4): 0, (4, 5): 1, (4, 6): 2, (5, 5): 1}
RECORD = """Tic-Tac-Trio record 4
Rules: 9x9, 5 in a row or 5 pairs, 3 players
Moves: 5 5, 1 1, 9 9, 5 7
Changes:
  after 3: Glide by A; 5 5 empty, 5 6 A; pairs 0 0 0; A to move
Result: Unfinished
"""


def match_at(markers, turn=0, pairs=None):
    players = players_labelled(["human", "tricky", "tricky"])
    return Match(RULES, players, start=Position.arranged(RULES, markers, turn, pairs))


def test_each_power_has_an_icon_a_sentence_and_a_build():
    assert len(powers()) >= 16 and {power.effect for power in powers().values() if power.charges} == set(EFFECTS)
    for power in powers().values():
        assert (assets_folder() / f"{power.icon}.svg").exists() and power.words.count(".") == 1


@pytest.mark.parametrize(
    ("name", "picks", "cells", "pairs", "turn"),
    [
        ("Glide", [(4, 4), (3, 3)], {(4, 4): None, (3, 3): 0}, (0, 1, 0), 0),
        ("Encore", [(4, 7)], {(4, 7): 0, (4, 5): None, (4, 6): None}, (1, 1, 0), 0),
        ("Lullaby", [(0, 0)], {(0, 0): 0}, (0, 1, 0), 2),
        ("Turncoat", [(5, 5)], {(5, 5): 0}, (0, 1, 0), 0),
        ("Lasso", [(4, 6), (5, 5)], {(4, 6): None, (5, 5): None}, (1, 1, 0), 0),
        ("Pickpocket", [(4, 5)], {}, (1, 0, 0), 0),
        ("Trade", [(4, 4)], {(4, 4): None}, (1, 1, 0), 0),
        ("Shove", [(4, 6), (3, 7)], {(4, 6): None, (3, 7): 2}, (0, 1, 0), 0),
        ("Swap", [(4, 4), (5, 5)], {(4, 4): 1, (5, 5): 0}, (0, 1, 0), 0),
        ("Pluck", [(4, 6)], {(4, 6): None}, (0, 1, 0), 0),
        ("Quake", [(4, 5)], {(4, 5): None, (4, 6): None, (5, 5): None}, (1, 1, 0), 0),
    ],
)
def test_a_power_does_what_it_says(name, picks, cells, pairs, turn):
    change = options(match_at(MARKERS, pairs=(0, 1, 0)).position, powers()[name])[tuple(picks)]
    assert (dict(change.cells), change.pairs, change.turn) == (cells, pairs, turn)


@pytest.mark.parametrize(
    ("name", "owners", "picks"),
    [("Glide", (0, None, 1, 2, 0), [0, 1]), ("Swap", (0, 1, 0, 2), [2, 3]), ("Turncoat", (0, 1, 1, 2, 0), [1])],
)
def test_a_marker_that_a_power_brings_captures_as_a_move_does(name, owners, picks):
    position = match_at({(4, col): seat for col, seat in enumerate(owners) if seat is not None}).position
    assert options(position, powers()[name])[tuple((4, col) for col in picks)].pairs == (1, 0, 0)


def test_the_pair_that_foothold_gives_is_safe_and_wakes_nothing():
    build = [powers()[name] for name in ("Foothold", "Early bird", "Encore")]
    match = Stage("Open", "den", RULES, ("Vix", "Hoot"), 1).match(build)
    assert [list(captures_on_offer(match.position, seat)) for seat in range(3)] == [[(0, 3)], [], []]
    for cell in ((0, 3), (8, 8), (8, 0)):
        match.play(cell)
    assert hindrance(match, build, build[-1]) == "It wakes after one more capture."


def test_no_power_ends_a_game_or_takes_a_pair_that_is_not_there():
    position = match_at({(0, col): 0 for col in range(4)} | {(1, 4): 1, (1, 5): 2}, pairs=(4, 0, 0)).position
    assert not any(options(position, powers()[name]) for name in ("Lasso", "Trade", "Pickpocket"))
    tries = ("Encore", (0, 4)), ("Trade", (0, 0)), ("Pickpocket", (1, 4)), ("Quake", (8, 8))
    assert [ends_the_game(position, powers()[name], (cell,)) for name, cell in tries] == [True, True, False, False]
    for power in (power for power in powers().values() if power.charges):
        assert not any(changed(position, change).is_over for change in options(position, power).values())


def test_a_power_wakes_has_charges_and_is_used_once_a_turn():
    match, glide = match_at(MARKERS | {(0, 0): 0, (0, 1): 1, (0, 2): 1}), powers()["Glide"]
    build = [glide, powers()["Bounty"], powers()["Early bird"]]
    assert (hindrance(match, build, glide), charges_left(match, build, glide)) == (
        "It wakes after one more capture.",
        2,
    )
    for cell in ((4, 7), (8, 8), (8, 0)):
        match.play(cell)
    assert (hindrance(match, build, glide), charges_left(match, build, glide)) == ("", 3)
    match.change(next(iter(options(match.position, glide).values())))
    assert hindrance(match, build, glide).startswith("One power a turn") and charges_left(match, build, glide) == 2


def test_momentum_and_thorns_answer_a_capture():
    mine, theirs = match_at(MARKERS), match_at({(4, 4): 1, (4, 5): 0, (4, 6): 2}, turn=1)
    for match, name in ((mine, "Momentum"), (theirs, "Thorns")):
        match.play((4, 7))
        match.change(follow_up(match, [powers()[name]]))
    assert (mine.position.turn, theirs.position.captured, theirs.position.turn) == (0, (0, 0, 0), 2)


@pytest.mark.parametrize("boss", BOSSES, ids=lambda boss: boss.name)
def test_a_boss_strikes_only_where_it_said_two_turns_before(boss):
    stage = Stage("Boss", boss.look, RULES, (boss.name, "Pip"), 1, 3, boss=boss)
    match, warnings = stage.match([]), []
    for row in (0, 2, 4):
        warnings.append(omen(match, boss))
        for col in (0, 4, 8):
            match.play((row, (col + row // 2) % 9))
            stage.carry_on(match, [])
    assert [warning and warning.turns for warning in warnings] == [None, 2, 1]
    (strike,) = match.changes
    assert set(dict(strike.cells)) <= set(warnings[1].cells) == set(warnings[2].cells)
    assert match.position.turn == 0 and omen(match, boss) is None


@pytest.mark.parametrize(("robbed", "strikes"), [(1, False), (2, True)])
def test_a_capture_from_the_boss_calls_its_strike_off(robbed, strikes):
    stage = Stage("Boss", "den", RULES, ("Vix", "Pip"), 1, boss=next(boss for boss in BOSSES if boss.name == "Vix"))
    match = match_at({(4, 4): 0, (4, 5): robbed, (4, 6): robbed})
    for cell in ((0, 0), (8, 0), (8, 2), (4, 7), (8, 4), (8, 6), (0, 8), (6, 0), (6, 2)):
        match.play(cell)
        stage.carry_on(match, [])
    assert bool(match.changes) == strikes


@settings(max_examples=10)
@given(
    st.integers(0, 999), st.integers(0, STEPS - 1), st.lists(st.sampled_from(sorted(powers())), max_size=4, unique=True)
)
def test_a_stage_with_any_powers_is_written_and_read_back_whole(seed, step, names):
    stage = replace(offers(seed, step)[-1], rank=1)
    match = play_stage(Budget(nodes=50), stage, [powers()[name] for name in names])
    read = text.read(text.write(match)).match
    assert (read.positions, read.moves, read.outcome) == (match.positions, match.moves, match.outcome)


def test_a_record_with_a_change_is_reviewed_and_taken_up_but_not_converted(tmp_path):
    match = text.read(RECORD).match
    assert text.write(match) == RECORD and markers_of(match.position)[4, 5] == 0
    assert len(review(match, Watch()).verdicts) == 5
    assert [match.taken_up(steps, match.players, 0).position for steps in range(6)] == match.positions
    with pytest.raises(RecordError, match="only our own record"):
        write_file(tmp_path / "game.moves", match)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("after 3", "after 9", "more moves than there are"),
        ("5 6 A", "5 60 A", "off the board"),
        ("5 6 A", "5 6 X", "X"),
        ("pairs 0 0 0", "pairs 5 0 0", "only a move can end a game"),
        ("; A to move", "", "is not a change like"),
    ],
)
def test_a_bad_change_is_refused_with_its_line(old, new, cause):
    with pytest.raises(RecordError, match=f"line 5: .*{cause}"):
        text.read(RECORD.replace(old, new))
