import random

import pytest
from hypothesis import given

from game.ai import AT_MOST, EXACT, PROVEN_WIN, Branch, Budget, Watch, evaluate, solved_moves, sure_winner
from game.ai.decision import LIKELY_WIN
from game.coach.chatter import reactions, resting_mood, voices
from game.coach.descriptions import what_it_achieves
from game.coach.ending import story
from game.coach.hints import hint
from game.coach.moments import moment_of
from game.coach.pairs import MoveWarning, move_warning
from game.coach.remarks import Reader
from game.coach.rounds import round_account
from game.coach.school import lessons
from game.coach.threats import Threat, threats, warning
from game.coach.wording import moves_to_end, value_words
from game.core.lines import forks, has_open_three, no_line_possible, nobody_can_force
from game.core.match import Match
from game.core.modes import CAPTURE, TRIO
from game.core.position import Position
from game.players.lineup import players_labelled
from game.players.roster import strategy_of
from tests.ai.test_ranks import SPLIT_FOUR
from tests.ai.test_trio import FREE_MOVE_FOR_B
from tests.helpers import (
    OPEN_FOUR,
    TRIPLE_THREAT,
    all_classic_positions,
    drawn,
    in_letters,
    match_of,
    random_position,
    solve,
    unfinished,
)


@pytest.mark.parametrize(
    ("grid", "sentence"),
    [
        ("C C . A .\n. . . . B\nA . B . .", "C wins at (1, 3) unless you or B block it."),
        ("B B . A .\n. . . . C\nA . C . .", "B wins at (1, 3) unless you block it."),
        (". C C . A\n. . . . B\nA B . . .", "C wins at (1, 1) or (1, 4) unless you and B block both."),
        (". B B . A\n. . . . C\nA C . . .", "B wins at (1, 1) or (1, 4): too many to block."),
        ("B B . C C\n. . . . .\nA . . . A", "B wins at (1, 3) unless you block it. So would C, but B is first."),
        ("A A . C C\n. . . . .\nB . . . B", "You win at (1, 3), and get there before C."),
        ("A . . . .\n. . . . .\n. . . . .", ""),
    ],
)
def test_the_warning_says_who_must_block(grid, sentence):
    advice = warning(drawn(grid, line=3))
    assert (in_letters(advice.remark), advice.is_warning) == (sentence, sentence[:1] in ("B", "C"))


def test_a_shared_winning_cell_lists_its_owners_in_turn_order():
    assert threats(drawn("A A . C C\n. . . . .\nB . A . B", line=3).play((2, 1)))[0] == Threat((0, 2), (2, 0))


@pytest.mark.parametrize(
    ("grid", "ending"),
    [
        ("X X .\nO O .\n. . .", "The marked move wins."),
        (OPEN_FOUR, "blocks A."),
        (TRIPLE_THREAT, "makes a triple threat: too many to block."),
        ("X O .\n. . .\n. . .", "starts a forced win in 3."),
    ],
)
def test_a_hint_says_what_its_move_does(grid, ending):
    position = drawn(grid)
    found = hint(position, Budget(nodes=5000), Watch())
    assert in_letters(found.remark, position.rules).endswith(ending)
    assert "wins" not in ending or found.cell == (0, 2)


def test_every_classic_cell_gets_its_true_value():
    for position in [position for position in all_classic_positions() if not position.is_over][::7]:
        found = {branch.cell: branch.value for branch in solved_moves(position)}
        assert found.keys() == set(position.legal_moves())
        for cell, given_value in found.items():
            value = -solve(position.play(cell))
            assert (given_value > 0, given_value < 0) == (value > 0, value < 0)
            assert not value or moves_to_end(given_value, 2) == (100 - abs(value)) // 2 + 1


@pytest.mark.parametrize(
    ("value", "bound", "players", "words"),
    [
        (PROVEN_WIN - 7, EXACT, 3, "proven win in 3"),
        (PROVEN_WIN - 7, AT_MOST, 3, "at most win in 3"),
        (4 - PROVEN_WIN, AT_MOST, 2, "proven loss in 2 or less"),
        (5 - PROVEN_WIN, EXACT, 3, "risks loss in 2"),
        (LIKELY_WIN - 9, EXACT, 3, "win if unanswered"),
        (LIKELY_WIN - 9, EXACT, 2, "likely win"),
        (1234, AT_MOST, 3, "at most +123.4"),
        (0, EXACT, 2, "+0.0"),
    ],
)
def test_only_a_proof_is_called_proven_and_a_bound_is_a_bound(value, bound, players, words):
    assert value_words(Branch((0, 0), value, bound), players) == words


def test_a_decisions_value_is_the_documented_evaluation():
    position = random_position(TRIO.rules, 9, seed=3)
    decision = strategy_of("textbook")(position, Budget(depth=1), random.Random(0))
    assert evaluate(position.play(decision.move), position.turn) * 10 == pytest.approx(decision.candidates[0].value)


def test_a_fork_and_a_block_are_noticed():
    before = drawn("X O O\n. . .\n. . X").play((2, 0))
    assert moment_of(before, before.play((1, 1))).blocked == (0,)
    position = drawn(TRIPLE_THREAT)
    assert set(moment_of(position, position.play((4, 4))).threats) == {(4, 0), (4, 5), (0, 4), (5, 4)}


def test_the_winning_tactics_have_names_of_their_own_and_an_open_four_has_not():
    def name(position, cell):
        return moment_of(position, position.play(cell)).name

    open_three = lessons()[0].tasks[0].position
    assert name(drawn(TRIPLE_THREAT), (4, 4)) == "triple threat"
    assert name(drawn(FREE_MOVE_FOR_B), (6, 5)) == "free move"
    assert {name(open_three, cell) for cell in forks(open_three, 0, 2)} == {"fork"}


def test_characters_know_when_they_are_lost_and_do_not_boast_of_a_block_then():
    match = match_of(drawn(TRIPLE_THREAT), ["human", "tricky", "tricky"])

    def said_after(cell):
        match.play(cell)
        return {seat: words for seat, (_, words) in reactions(match, moment_of(*match.positions[-2:])).items()}

    said = said_after((4, 4))
    assert (said[1] in voices()["Vix"]["doomed"], said[2] in voices()["Hoot"]["doomed"]) == (True, True)
    assert said_after((4, 0)) == said_after((4, 5)) == {}


def from_start(position, level="tricky"):
    return Match(position.rules, players_labelled(["human", level, level]), start=position)


def test_a_face_and_its_words_come_from_one_event():
    position = Position.arranged(CAPTURE.rules, {(4, 3): 1, (4, 4): 0, (4, 5): 2}, turn=1)
    match = from_start(position)
    match.play((4, 6))
    _, vix, hoot = (found for _, found in sorted(reactions(match, moment_of(*match.positions[-2:])).items()))
    assert (vix.mood, vix.words in voices()["Vix"]["capture"]) == ("smug", True)
    assert (hoot.mood, hoot.words in voices()["Hoot"]["robbed"]) == ("worried", True)


@pytest.mark.parametrize("cols", [(2, 3, 5, 6), range(4)], ids=["split", "solid"])
def test_even_the_weakest_rank_frets_at_any_four(cols):
    position = Position.arranged(TRIO.rules, {(4, col): 0 for col in cols}, turn=1)
    match = from_start(position, "tricky:1")
    assert resting_mood(match, 2) == "worried"


@pytest.mark.parametrize(
    ("markers", "cells", "words"),
    [
        ({(4, 4): 0, (4, 5): 0}, [(0, 0), (4, 3)], "Hoot set up a capture."),
        ({}, [(0, 0), (8, 8)], "Vix and Hoot made quiet moves."),
        ({(4, 3): 1, (4, 4): 2, (4, 5): 0}, [(4, 6), (8, 8)], "Vix took a pair from you and Hoot."),
        ({(4, 3): 2, (4, 4): 1, (4, 5): 1}, [(0, 0), (4, 6)], "Hoot took Vix's pair."),
        (
            {(4, 3): 1, (4, 4): 0, (4, 5): 2, (5, 6): 2, (6, 6): 2, (7, 6): 1},
            [(4, 6), (0, 0)],
            "Vix took two pairs, with one of your markers.",
        ),
        ({(4, col): 0 for col in range(2, 6)}, [(4, 1), (4, 6)], "Vix and Hoot each blocked you."),
        ({(0, col): 1 for col in range(3)}, [(0, 3), (0, 4)], "Vix made a threat. Hoot blocked Vix."),
    ],
)
def test_a_round_is_told_in_a_line(markers, cells, words):
    match = from_start(Position.arranged(CAPTURE.rules, markers, turn=1))
    for cell in cells:
        match.play(cell)
    account = round_account(match)
    assert Reader.of(match).words(account.remark) == words and set(cells) <= set(account.cells)


@given(unfinished(largest=4, most_empty=8))
def test_in_a_duel_where_nobody_can_force_anything_best_play_draws(position):
    if position.rules.players == 2 and nobody_can_force(position):
        assert solve(position) == 0
    if position.rules.players == 2 and (winner := sure_winner(position)) is not None:
        assert (solve(position) > 0) == (winner == position.turn)


def test_no_classic_position_is_called_dead_while_somebody_can_force_a_win():
    dead = [position for position in all_classic_positions() if not position.is_over and nobody_can_force(position)]
    assert {solve(position) for position in dead} == {0}
    assert not all(map(no_line_possible, dead))


def won(grid, *moves, players=("human", "tricky", "tricky")):
    position = drawn(grid)
    match = match_of(position, players[: position.rules.players])
    for cell in moves:
        match.play(cell)
    return in_letters(story(match), position.rules, you=0)


def test_the_story_of_a_win_names_its_cause():
    assert won(TRIPLE_THREAT, (4, 4), (4, 0), (4, 5), (5, 4)) == "You made a triple threat at (5, 5), too many to stop."
    people = ["human"] * 3
    assert (
        won(OPEN_FOUR, (7, 7), (4, 1), (4, 6), players=people)
        == "B did not stop your threats, and C could not do it alone. A block at (5, 7) would have held."
    )
    assert won(OPEN_FOUR, (4, 1), (7, 7), (4, 6), players=people) == "C had to block you at (5, 7), and did not."
    assert won(OPEN_FOUR, (4, 1), (7, 7), (4, 6)).startswith("You broke through with two threats")
    assert won(FREE_MOVE_FOR_B, (6, 5), (2, 4), (6, 1), (6, 6)).endswith("gave B a free move.")
    assert won("X O .\n. X .\n. . O", (1, 0), (1, 2), (2, 0)) == "You made two threats at (2, 1), too many to stop."


def test_a_missed_block_is_told_with_its_cell():
    assert (
        won(SPLIT_FOUR, (6, 5), (7, 7), (2, 2), players=["human"] * 3) == "C had to block you at (3, 3), and did not."
    )


def test_a_move_is_warned_of_if_it_leaves_a_pair_or_opens_a_win():
    def warned(rules, **more):
        return move_warning(Position.arranged(rules, {(0, 0): 1, (0, 1): 0}, turn=0, **more), (0, 2))

    assert warned(CAPTURE.rules) == MoveWarning("This leaves a pair", ((0, 2), (0, 1)))
    assert warned(CAPTURE.rules, captured=(0, 4, 0)) == MoveWarning("This opens a win", ((0, 3),))
    assert warned(TRIO.rules) is None
    four = {(0, 0): 1, (0, 1): 0} | {(row, 2): 0 for row in range(1, 5)}
    assert move_warning(Position.arranged(CAPTURE.rules, four, turn=0), (0, 2)) is None


def test_a_move_that_caps_an_open_three_is_called_so_and_one_that_does_nothing_gets_no_words():
    three = Position.arranged(TRIO.rules, {(4, 3): 0, (4, 4): 0, (4, 5): 0}, turn=1)
    assert [in_letters(what_it_achieves(three, cell)) for cell in ((4, 6), (0, 0))] == ["caps A's open three", ""]


def test_two_closed_threes_that_cross_are_not_called_an_open_three():
    across, down = [(4, 1), (4, 2), (4, 3)], [(1, 4), (2, 4), (3, 4)]
    markers = dict.fromkeys(across + down, 0) | {(4, 0): 1, (0, 4): 2}
    stopping = what_it_achieves(Position.arranged(TRIO.rules, markers, turn=1), (4, 4))
    del markers[3, 4]
    making = what_it_achieves(Position.arranged(TRIO.rules, markers, turn=0), (3, 4))
    assert in_letters(stopping) == "keeps A from making two threats at once"
    assert in_letters(making) == "prepares two threats at once"


@pytest.mark.parametrize(
    ("row", "is_open"),
    [("..AAA....", True), (".A.AA....", True), ("B.AAA..B.", True), ("B.AAA.B..", False), ("A.A.A.A..", False),
     ("AAA......", False), ("..BBB....", False), ("..AA.....", False)],
)  # fmt: skip
def test_a_three_is_open_if_it_can_become_a_four_with_two_free_ends(row, is_open):
    markers = {(4, col): "AB".index(letter) for col, letter in enumerate(row) if letter != "."}
    assert has_open_three(Position.arranged(TRIO.rules, markers, turn=0), 0) == is_open


@pytest.mark.parametrize("seed", range(2))
def test_a_character_who_is_handed_a_win_does_not_claim_to_have_planned_it(seed):
    match = from_start(lessons()[4].tasks[0].position)
    match.seed, said = seed, []
    for cell in [(2, 5), (6, 2), (2, 6), (6, 1), (6, 6)]:
        match.play(cell)
        said += [reaction.words for reaction in reactions(match, moment_of(*match.positions[-2:])).values()]
    assert "plan" not in " ".join(said) and set(said) & set(voices()["Vix"]["gloat"])
