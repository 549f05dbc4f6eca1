from dataclasses import replace

import pytest

from game.ai import Budget, Watch
from game.coach.remarks import Reader
from game.coach.review import review
from game.core.match import Match
from game.players.lineup import players_labelled
from game.players.standins import tactician
from game.sitting.sitting import Sitting
from tests.ai.test_trio import C_HAS_AN_OPEN_THREE_TOO
from tests.helpers import (
    drawn,
)


def lost_to_a_free_move(rank):
    """Tricky, as B, makes a four, and the person in seat C wins by the free move that this gives."""
    position = drawn(C_HAS_AN_OPEN_THREE_TOO)
    match = Match(position.rules, players_labelled(["tricky:1", f"attacker:{rank}", "human"]), 1, position.moves)
    sitting = Sitting(match, Budget())
    while not match.is_over:
        if match.awaits_person:
            sitting.submit(2, tactician(match.position, Budget(), match.rng()).move)
        else:
            sitting.answer(sitting.question()(Watch()))
    return match, len(position.moves)


@pytest.mark.parametrize(("rank", "depth"), [(1, 3), (4, 4)])
def test_the_review_and_the_story_say_what_lay_past_trickys_horizon(rank, depth):
    match, number = lost_to_a_free_move(rank)
    found, reader = review(match, Watch()), Reader.of(match)
    horizon = f"Toro looked {depth} moves ahead, but needed 5 to see your free move."
    assert len(match.moves) - number == 5
    assert reader.words(found.story).startswith("You took a free move") and reader.words(found.story).endswith(horizon)
    assert reader.words(found.verdicts[number].remark).endswith(horizon)


def test_no_horizon_is_named_for_a_search_that_is_unknown_or_was_deep_enough():
    match, number = lost_to_a_free_move(1)
    for thoughts in ({}, {number: replace(match.thoughts[number], depth=5)}):
        match.thoughts = thoughts
        assert "looked" not in Reader.of(match).words(review(match, Watch()).story)


def test_where_no_move_that_it_tried_held_the_horizon_is_not_blamed():
    match, number = lost_to_a_free_move(1)
    row, col = match.moves[number].cell
    match.thoughts[number] = replace(match.thoughts[number], cells=(9 * row + col,), lucks=(0,))
    story = Reader.of(match).words(review(match, Watch()).story)
    assert story.endswith("Toro tried only 1 move, and no defence was among them.")
