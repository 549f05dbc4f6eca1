import pytest

from game.ai import Watch
from game.coach.chances import outlook
from game.coach.review import review
from game.coach.verdicts import judge
from game.core.match import Match
from game.core.rules import Rules
from game.players.lineup import players_labelled
from game.sitting.reviews import Reviews
from game.storage.store import Store
from tests.coach.audit import seeded_game
from tests.helpers import InlineThinker


def forget_verdicts():
    judge.cache_clear()
    outlook.cache_clear()


@pytest.mark.parametrize("captures", [0, 2])
def test_a_game_that_was_followed_needs_no_move_judged_again_and_gets_the_same_review(home, captures):
    played = seeded_game(Rules(rows=5, cols=5, line=4, players=3, captures=captures), 1, 0)
    match = Match(played.rules, played.players)
    reviews = Reviews(InlineThinker(), Store(home), follower=InlineThinker())
    forget_verdicts()
    for move in played.moves:
        match.play(move.cell)
        reviews.follow(match)
        reviews.poll()
    judged = judge.cache_info().misses
    reviewing = reviews.of(match)
    reviews.poll()
    assert judge.cache_info().misses == judged
    forget_verdicts()
    assert reviewing.found == review(match, Watch())


def test_a_game_is_followed_only_from_its_latest_move_and_never_by_the_computers_thinker(home):
    thinker = InlineThinker()
    follower = InlineThinker()
    reviews = Reviews(thinker, Store(home), follower)
    match = Match(Rules(rows=3, cols=3, line=3, players=2), players_labelled(["human", "easy"]))
    reviews.follow(match)
    reviews.follow(match)
    assert ([task.cancelled for task in follower.tasks], thinker.tasks) == ([True, False], [])


def test_any_other_game_is_reviewed_by_the_thinker_that_may_be_compiled(home):
    thinker = InlineThinker()
    follower = InlineThinker()
    match = Match(Rules(rows=3, cols=3, line=3, players=2), players_labelled(["human", "easy"]))
    Reviews(thinker, Store(home), follower).of(match)
    assert thinker.tasks and not follower.tasks
