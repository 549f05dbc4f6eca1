import random

import pytest

from game.ai import (
    AT_LEAST,
    AT_MOST,
    DRAW_OF_THREE,
    EXACT,
    PROVEN_WIN,
    Basis,
    Branch,
    Budget,
    Decision,
    evaluate,
    solved_moves,
)
from game.ai.decision import LIKELY_WIN, Iteration
from game.coach.wording import (
    counted,
    effort_words,
    goal_sentence,
    how_it_chose,
    line_words,
    match_news,
    moves_to_end,
    rematch_words,
    threat_words,
    value_words,
)
from game.core.modes import CAPTURE, TRIO
from game.core.series import HouseRules, Series
from game.players.lineup import players_labelled
from game.players.roster import strategy_of
from tests.coach.games import trio
from tests.helpers import (
    all_classic_positions,
    random_position,
    solve,
)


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
        (4 - PROVEN_WIN, EXACT, 2, "proven loss in 2"),
        (4 - PROVEN_WIN, AT_LEAST, 2, "at least loss in 2"),
        (3 - PROVEN_WIN, EXACT, 2, "proven loss in 1"),
        (9 - LIKELY_WIN, AT_MOST, 3, "at most likely loss"),
        (DRAW_OF_THREE, AT_LEAST, 3, "at least draw"),
        (0, EXACT, 2, "proven draw"),
        (0, AT_MOST, 2, "at most draw"),
        (50, EXACT, 2, "+5.0"),
    ],
)
def test_a_loss_and_a_draw_are_worded_in_a_search_that_saw_every_end(value, bound, players, words):
    assert value_words(Branch((0, 0), value, bound), players, solved=True) == words


def test_a_count_agrees_with_its_noun():
    assert [counted(number, "node") for number in (0, 1, 1200)] == ["0 nodes", "1 node", "1,200 nodes"]


def test_few_threats_are_counted_in_words():
    assert [threat_words(count) for count in (1, 3, 4)] == ["a threat", "three threats", "4 threats"]


def test_the_goal_explains_captures_only_where_there_are_any():
    assert goal_sentence(TRIO.rules) == "Get 5 in a row: across, down or diagonally."
    assert goal_sentence(CAPTURE.rules).startswith("Get 5 in a row or 5 pairs. Trap two markers")


def test_a_line_of_play_names_each_mover_and_a_pass():
    assert line_words(trio("", turn=1), [(4, 4), None, (0, 1)]) == "B 5 5, C elsewhere, A 1 2"


@pytest.mark.parametrize(("value", "depth"), [(10, "Depth 3"), (PROVEN_WIN - 7, "Depth 3, threats to 7")])
def test_a_search_tells_how_far_it_followed_threats_past_its_depth(value, depth):
    candidates = (Branch((0, 0), value, EXACT),)
    decision = Decision((0, 0), Basis.SEARCH, candidates, depth=3, iterations=(Iteration(3, 40),), nodes=40)
    assert effort_words(decision) == f"{depth}, 40 nodes, 0.00 s"


@pytest.mark.parametrize(
    ("basis", "words"),
    [(Basis.SEARCH, "It searched 3 moves ahead."), (Basis.CHANCE, "It was picked at random."), (Basis.BLOCK, "")],
)
def test_a_computer_accounts_for_its_move_unless_the_board_does(basis, words):
    assert how_it_chose(Decision((0, 0), basis, depth=3)) == words


def series_at(wins, first_to):
    return Series(list(players_labelled(["human", "tricky"])), wins, house=HouseRules(first_to))


@pytest.mark.parametrize(
    ("wins", "news"),
    [
        ([0, 1], ("First to 2", "It stands 1 to 0. Everybody moves one seat on.")),
        ([1, 2], ("The match goes to Vix!", "It ended 2 to 1.")),
    ],
)
def test_the_news_of_a_match_has_its_score(wins, news):
    assert match_news(series_at(wins, first_to=2)) == news


@pytest.mark.parametrize(("first_to", "words"), [(0, "Rematch"), (2, "Rematch"), (3, "Next game")])
def test_a_rematch_is_the_next_game_while_a_match_is_undecided(first_to, words):
    assert rematch_words(series_at([2, 0], first_to)) == words
