"""What the checks say of correct searches, of faulty ones, and of the skeleton as it is filled in."""

import math
from types import SimpleNamespace

import pytest

from game.ai import Basis, Decision
from game.bots.starters import skeleton_for, starter_for
from game.checks import watching
from game.checks.answers import Answer, marked
from game.checks.causes import Cause
from game.checks.failure import first_failure, other_errors
from game.checks.groups import groups_for
from game.core.modes import CAPTURE, CLASSIC, TRIO
from game.core.position import Position
from tests.checks.searches import FAULTY, KNOWS_NOTHING, LECTURE, MAXN, OUR_MINIMAX, OWN_BOARD, STEPS, bot, changed

PLAIN_PLAY = Position.play


def answer_of(names, position, seed=0, seconds=math.inf):
    """The bot runs in this process, and with no clock."""

    def decide(position, budget, seed):
        watching.random.seed(seed)
        move = names["choose_move"](position, budget.seconds)
        return Decision(position.play(move).moves[-1], Basis.FILE)

    try:
        return Answer(**watching.watched_move(SimpleNamespace(decide=decide), position, seconds, seed))
    except (ValueError, IndexError) as error:
        return Answer(error=f"{type(error).__name__}: {error}")


def names_in(source):
    names = {}
    exec(source, names)
    return names


def results_of(source, mode=TRIO):
    names = names_in(source)
    checks = [check for group in groups_for(mode.rules) for check in group.checks]
    return marked(mode.rules, [answer_of(names, check.position, seed) for seed, check in enumerate(checks)])


def passed(results):
    return [result.group.name for result in results if not result.failures]


def within(mode, depth, counts_on_blocks):
    groups = [group for group in groups_for(mode.rules) if counts_on_blocks or not group.counts_on_blocks]
    return [group.name for group in groups if group.depth <= depth]


@pytest.mark.parametrize("depth", [1, 2, 3, 4, 5, 6])
@pytest.mark.parametrize("mode", [TRIO, CAPTURE, CLASSIC], ids=lambda mode: mode.name)
def test_a_lectures_minimax_passes_exactly_the_groups_within_its_depth(mode, depth):
    assert passed(results_of(bot(LECTURE, depth), mode)) == within(mode, depth, counts_on_blocks=False)


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
@pytest.mark.parametrize("mode", [TRIO, CAPTURE], ids=lambda mode: mode.name)
def test_the_starters_evaluation_takes_it_past_no_group(mode, depth):
    results = results_of(bot(LECTURE, depth, starter_for(mode.rules)), mode)
    assert passed(results) == within(mode, depth, counts_on_blocks=False)


@pytest.mark.parametrize(
    ("search", "depth"), [(MAXN, 3), (MAXN, 4), (OUR_MINIMAX, 3), (OUR_MINIMAX, 4), (OUR_MINIMAX, 6)]
)
@pytest.mark.parametrize("mode", [TRIO, CAPTURE], ids=lambda mode: mode.name)
def test_a_search_that_expects_blocks_takes_free_moves_too(mode, search, depth):
    assert passed(results_of(bot(search, depth), mode)) == within(mode, depth, counts_on_blocks=True)


@pytest.mark.parametrize(
    ("fault", "depth", "cause"),
    [
        ("takes the lowest move", 1, Cause.WRONG_SIGN),
        ("takes the lowest move", 2, Cause.WRONG_SIGN),
        ("counts a win as a loss", 2, Cause.WRONG_SIGN),
        ("lets the opponents maximise", 2, Cause.HELPFUL_OPPONENTS),
        ("minimises on its own turns", 2, Cause.HELPFUL_OPPONENTS),
        ("always searches for A", 2, Cause.WRONG_SEAT),
        ("searches for the previous seat", 2, Cause.FEARS_WINS),
        ("asks whose turn it is at the end", 2, Cause.FEARS_WINS),
        ("takes turns at maximising", 4, Cause.TWO_PLAYERS),
        ("knows one opponent", 2, Cause.TWO_PLAYERS),
        ("has two scores", 1, Cause.TWO_PLAYERS),
        ("is negamax", 4, Cause.TWO_PLAYERS),
        ("plays on in its loop", 2, Cause.NOT_TAKEN_BACK),
        ("plays on at the root", 2, Cause.NOT_TAKEN_BACK),
        ("leaves markers on its own board", 4, Cause.OWN_BOARD),
        ("values a win at little", 1, Cause.SMALL_WIN),
        ("moves at random", 1, Cause.CHANCE),
    ],
)
def test_a_usual_mistake_is_named(fault, depth, cause):
    evaluation = starter_for(TRIO.rules) if depth < 4 and fault != "knows one opponent" else KNOWS_NOTHING
    assert first_failure(results_of(bot(FAULTY[fault], depth, evaluation))).cause is cause


def test_a_correct_search_is_told_how_far_it_looked_and_how_far_it_must():
    failure = first_failure(results_of(bot(LECTURE, 3)))
    assert (failure.group.name, failure.cause) == ("make a triple threat", Cause.SHALLOW)
    assert failure.advice == "This group needs depth 4, which counts your own first move. It reached depth 3."


def test_the_depth_of_a_search_on_a_board_of_its_own_is_unknown():
    assert first_failure(results_of(bot(OWN_BOARD, 2))).advice.endswith("so its depth is unknown.")


def test_a_depth_that_the_clock_cut_short_is_not_taken_for_a_mistake():
    deepening = changed(LECTURE, "    return max(", "    [*map(worth, position.legal_moves())]\n    return max(")
    check = groups_for(TRIO.rules)[1].checks[0]
    assert answer_of(names_in(bot(deepening, 2)), check.position, seconds=0).met_the_clock
    assert not answer_of(names_in(bot(LECTURE, 2)), check.position, seconds=0).met_the_clock

    answers = [one.answer for result in results_of(bot(LECTURE, 3)) for one in result.attempts]
    cut_short = [Answer(answer.move, depth=4, first_moves=7, met_the_clock=True) for answer in answers]
    assert "Its time ran out at depth 4." in first_failure(marked(TRIO.rules, cut_short)).advice


def test_free_moves_are_the_last_thing_that_a_lectures_minimax_is_asked_to_mend():
    assert first_failure(results_of(bot(LECTURE, 4))).group.name == "stop an open four"
    assert first_failure(results_of(bot(LECTURE, 6))).cause is Cause.NO_BLOCKS


def test_a_search_that_fails_only_on_3x3_is_told_that_it_assumes_one_board():
    nine_by_nine = changed(OUR_MINIMAX, "    return Minimax", "    position[8, 8]\n    return Minimax")
    assert first_failure(results_of(bot(nine_by_nine, 5))).cause is Cause.ONE_BOARD
    [(error, group)] = other_errors(results_of(bot(nine_by_nine, 2))).items()
    assert "off the 3x3 board" in error and group == "never lose on 3x3"


def test_watching_leaves_positions_as_they_were_even_after_an_error():
    results_of(bot(FAULTY["plays on in its loop"], 2))
    assert Position.play is PLAIN_PLAY


def filled_in(steps, mode=TRIO):
    skeleton = skeleton_for(mode.rules) + KNOWS_NOTHING
    return changed(skeleton, *(text for step in STEPS[:steps] for text in step))


def test_the_untouched_skeleton_plays_but_passes_nothing():
    results = results_of(skeleton_for(CAPTURE.rules), CAPTURE)
    assert (passed(results), first_failure(results).cause) == ([], Cause.FIRST_CELL)


@pytest.mark.parametrize(("steps", "groups"), [(1, 1), (2, 2), (3, 3), (4, 6), (5, 7)])
def test_the_skeletons_checks_turn_green_step_by_step(steps, groups):
    assert len(passed(results_of(filled_in(steps)))) == groups
