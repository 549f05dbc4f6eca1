from collections import Counter
from dataclasses import replace

import pytest

from game.ai import Budget
from game.coach.chatter import Chatter, reactions, voices
from game.coach.moments import moment_of
from game.coach.occasions import MOODS, resting_mood
from game.coach.school import lessons
from game.core.match import Match
from game.core.modes import CAPTURE, TRIO
from game.core.player import YOU
from game.core.position import Position
from game.players.standins import STAND_INS
from game.players.tables import TABLES
from tests.coach.games import classic, trio
from tests.grids import arranged, match_from
from tests.helpers import (
    TRIPLE_THREAT,
    drawn,
)


def occasions(match):
    """Returns the occasion that each computer speaks of, after the last move or before the first."""
    moment = moment_of(*match.positions[-2:]) if match.steps else None
    found = {}
    for seat, (_, words) in reactions(match, moment).items():
        if match.players[seat].is_computer:
            voice = voices()[match.players[seat].name]
            found[seat] = next(occasion for occasion in MOODS if words in voice[occasion])
    return found


@pytest.mark.parametrize(
    ("grid", "turn", "said"),
    [
        (". B", 1, {}),
        (". B B B", 1, {1: "threat"}),
        (". C C C C A", 1, {1: "block"}),
        (". C C C C A", 0, {2: "foiled"}),
        (". A C B", 1, {1: "capture", 2: "robbed"}),
        (". A A A / A A / A . A / A . . A", 0, {1: "doomed", 2: "doomed"}),
        (". B B B / B B / B . B / B . . B", 1, {1: "gloat", 2: "doomed"}),
        (". / . / B B B B", 0, {1: "gloat"}),
        (". A A A A", 0, {1: "loss", 2: "loss"}),
        (". B B B B", 1, {1: "win"}),
    ],
)
def test_the_characters_speak_of_what_a_move_did(grid, turn, said):
    assert occasions(match_from(arranged(grid, turn), (0, 0))) == said


def test_the_characters_say_hello_only_before_a_game_has_begun():
    assert (occasions(match_from(trio(""))), occasions(match_from(trio("A")))) == ({1: "hello", 2: "hello"}, {})


def test_a_character_speaks_of_a_draw():
    assert occasions(match_from(classic("X O X / X O O / O X"), (2, 2))) == {1: "draw"}


def test_nobody_boasts_of_a_block_that_comes_too_late():
    assert occasions(match_from(drawn(TRIPLE_THREAT), (4, 4), (4, 0))) == {}


def test_a_face_goes_with_its_words_unless_the_character_has_a_way_of_its_own():
    match = match_from(arranged(". A C B", turn=1), (0, 0))
    moods = {seat: mood for seat, (mood, _) in reactions(match, moment_of(*match.positions)).items()}
    assert moods == {0: "cross", 1: "smug", 2: "worried"}


def test_a_person_who_is_named_as_a_character_says_nothing():
    match = match_from(trio(""))
    match.players = (replace(match.players[0], name="Vix"), *match.players[1:])
    assert reactions(match)[0].words == ""


def lines_of_a_game(table, rules, seed, taken_up_every):
    """Returns all that is said in a game between quick players, who are given the rivals' names."""
    match = Match(rules, [YOU, *table.rivals], seed)
    said = []
    while not match.is_over:
        if len(match.steps) % taken_up_every == 0:
            chatter = Chatter(match)
        match.play(STAND_INS["casual"](match.position, Budget(), match.rng()).move)
        said += [words for _, words in chatter.react(match, moment_of(*match.positions[-2:])).values() if words]
    return said


@pytest.mark.parametrize("seed", range(10))
def test_no_line_comes_twice_in_a_game_even_if_it_is_left_and_continued(seed):
    rules = (TRIO, CAPTURE)[seed % 2].rules
    said = lines_of_a_game(TABLES[seed], rules, seed, taken_up_every=25)
    assert len(set(said)) == len(said) > 1


def test_a_rival_who_has_run_out_of_lines_only_makes_the_face():
    match = match_from(trio(". B B B", turn=1), (0, 0))
    lines = voices()[match.players[1].name]["threat"]
    assert reactions(match, moment_of(*match.positions), said=lines) == {1: ("smug", "")}


def test_the_next_game_at_a_table_has_all_the_lines_again():
    match = match_from(trio(". B B B B", turn=1), (0, 0))
    chatter = Chatter(match)
    assert chatter.react(match) == chatter.react(match)


def test_no_line_is_written_twice():
    lines = [line for voice in voices().values() for occasion in MOODS for line in voice.get(occasion, ())]
    lines += [line for voice in voices().values() for line in voice["memories"].values()]
    assert [line for line, count in Counter(lines).items() if count > 1] == []


@pytest.mark.parametrize(
    ("grid", "turn", "moods"),
    [
        ("A", 0, ["calm", "calm", "calm"]),
        ("A", 1, ["calm", "thinking", "calm"]),
        (". . C C C", 0, ["calm", "calm", "smug"]),
        ("C C C C", 0, ["worried", "worried", "smug"]),
        (". B B B B", 0, ["panic", "smug", "panic"]),
        ("B B B B B", 2, ["worried", "happy", "worried"]),
    ],
)
def test_a_face_at_rest_shows_what_its_player_can_see(grid, turn, moods):
    match = match_from(trio(grid, turn))
    assert [resting_mood(match, seat) for seat in range(3)] == moods


def test_nobody_thinks_on_after_a_draw():
    assert resting_mood(match_from(classic("X O X / X O O / O X"), (2, 2)), 1) == "calm"


@pytest.mark.parametrize("cols", [(2, 3, 5, 6), range(4)], ids=["split", "solid"])
def test_even_the_weakest_rank_frets_at_any_four(cols):
    position = Position.arranged(TRIO.rules, {(4, col): 0 for col in cols}, turn=1)
    match = match_from(position, players=["human", "tricky:1", "tricky:1"])
    assert resting_mood(match, 2) == "worried"


@pytest.mark.parametrize("seed", range(2))
def test_a_character_who_is_handed_a_win_does_not_claim_to_have_planned_it(seed):
    match = match_from(lessons()[4].tasks[0].position)
    match.seed, said = seed, []
    for cell in [(2, 5), (6, 2), (2, 6), (6, 1), (6, 6)]:
        match.play(cell)
        said += [reaction.words for reaction in reactions(match, moment_of(*match.positions[-2:])).values()]
    assert "plan" not in " ".join(said) and set(said) & set(voices()["Vix"]["gloat"])


@pytest.mark.parametrize(("grid", "speaks"), [(". A A A / A A / A . A / A . . A", True), (". A A A", False)])
def test_faces_show_a_plan_that_is_stopped_but_only_a_triple_threat_is_worth_words(grid, speaks):
    match = match_from(trio(grid, turn=1), (0, 0) if speaks else (0, 4))
    shown = reactions(match, moment_of(*match.positions))
    assert (shown[0].mood, shown[1].mood, bool(shown[1].words)) == ("cross", "smug", speaks)
