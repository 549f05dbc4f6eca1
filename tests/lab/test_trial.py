from dataclasses import replace

import pytest

from game.ai import Watch, built_in_weights
from game.arena.contestant import Contestant
from game.arena.field import field_seatings, play_batch
from game.arena.matches import ArenaResult
from game.core.modes import BLITZ, TRIO
from game.lab.trial import Comparison, Trial, play_opening
from game.players.lineup import players_typed

WON = ArenaResult(winner=0, moves=9)
DRAWN = ArenaResult(winner=None, moves=9)
LOST = ArenaResult(winner=1, moves=9)
BUILT_IN = built_in_weights(TRIO.rules)


def test_weights_get_the_results_that_score_gives_a_bot_with_the_same_evaluation(write):
    rules = BLITZ.rules
    weights = replace(built_in_weights(rules), share=7)
    path = write(f"""
        from game import ai
        from game.core.player import Weights
        def evaluate(position, me): return ai.evaluate(position, me, {weights!r})
    """)
    games = list(enumerate(field_seatings(rules, 1, 9)))
    scored = [result for result, _ in play_batch(rules, Contestant(players_typed([str(path)])[0]), None, games)]
    tried = [result for number in range(3) for result in play_opening(rules, weights, number, Watch())]
    assert [(one.winner == 0, one.moves) for one in tried] == [(one.winner == 0, one.moves) for one in scored]


def compared(gained, lost, shared):
    """Openings that only the tried weights win, that only the built-in ones win, and that go alike for both."""
    alike = [[WON] * 3, [LOST] * 3] * (shared // 2)
    tried = [[WON] * 3] * gained + [[LOST] * 3] * lost
    built_in = [[LOST] * 3] * gained + [[WON] * 3] * lost
    return Comparison.of(tried + alike, built_in + alike)


@pytest.mark.parametrize(
    ("gained", "lost", "words"),
    [
        (6, 0, "Better than the built-in weights"),
        (0, 6, "Worse than the built-in weights"),
        (9, 3, "These games cannot tell which is better"),
        (0, 0, "No difference in these games"),
    ],
)
def test_the_luck_of_an_opening_hides_no_difference_and_makes_none(gained, lost, words):
    assert compared(gained, lost, shared=54).words == words


def test_three_openings_prove_nothing_even_if_they_agree():
    assert "cannot tell" in compared(3, 0, shared=0).words


def test_the_gain_is_told_in_points_with_its_interval():
    words = compared(9, 0, shared=36).gain_words
    assert words == "The difference is +20.0 points, with a 95% interval from +6.9 to +33.1."


def test_a_draw_counts_as_in_score():
    assert Comparison.of([[DRAWN] * 3], [[LOST] * 3]).gain == pytest.approx(1 / 3)


def jobs_of(trial):
    jobs = []
    while not trial.is_finished:
        jobs.append(trial.next_job().args[1:])
        trial.add([WON] * 3)
    return jobs


def test_both_play_every_opening_and_the_built_in_weights_only_in_the_first_trial():
    played = {}
    first = replace(BUILT_IN, share=5)
    second = replace(BUILT_IN, share=6)
    assert jobs_of(Trial(TRIO.rules, first, played)) == [(one, n) for n in range(60) for one in (first, BUILT_IN)]
    assert jobs_of(Trial(TRIO.rules, second, played)) == [(second, n) for n in range(60)]


def test_an_opening_counts_once_both_have_played_it():
    trial = Trial(TRIO.rules, replace(BUILT_IN, share=5), {})
    trial.add([WON] * 3)
    assert trial.comparison is None
    trial.add([LOST] * 3)
    trial.add([LOST] * 3)
    assert (trial.games_compared, trial.comparison.gain) == (3, 1)
