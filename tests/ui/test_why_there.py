"""The review opens the very tree that Tricky searched, in a game that has just ended or in a stored one."""

import json

import pytest

from game.storage.games import SavedGame
from game.storage.store import as_json


def finished_game(launch, mode="trio"):
    game = launch(mode=mode)
    game.click("Play")
    game.play_to_the_end(game.click_cell)
    return game


def test_a_stored_games_move_opens_its_own_tree_and_leaves_the_lab_alone(launch):
    played = finished_game(launch).scene.match
    game = launch()
    library = game.app.profile.library
    match = library.past_game(library.past_names()[0]).match
    assert match.thoughts == played.thoughts and len(match.thoughts) > 4
    number = max(match.thoughts)
    game.app.go.review(match, at=number + 1)
    game.click("Why there?")
    game.wait_until(lambda: game.scene.stepper)
    tree = game.scene.stepper.root.tree
    assert (tree.position, tree.best_move) == (match.positions[number], match.moves[number].cell)
    name = match.players[match.moves[number].seat].name
    assert f"{name} looked 3 moves ahead. Only its own lines count." in game.written()
    assert "which is worth" in game.written()

    game.keys("home", "right", "right", "right")
    assert "for starting at" in game.written()
    game.click("depth", across=0.95)
    assert "looked 3 moves ahead, and this search looks 4." in game.written()
    game.click("Back")
    assert game.where == "Review"
    game.keys("l")
    assert game.scene.lab.switches.thought is None


def test_it_is_not_offered_for_a_persons_move_nor_while_the_game_goes_on(launch):
    game = launch()
    game.click("Play")
    game.click_cell((4, 4))
    game.await_turn()
    game.keys("r")
    assert game.where == "Review" and "Why there?" not in game.written()
    game.keys("escape")
    game.play_to_the_end(game.click_cell)
    game.app.go.review(game.scene.match, at=1)
    assert not game.widget("Why there?").enabled


def test_undo_forgets_the_searches_of_the_moves_that_it_takes_back(launch):
    game = launch()
    game.click("Play")
    for cell in ((0, 0), (8, 8)):
        game.click_cell(cell)
        game.await_turn()
    game.keys("u")
    assert list(game.scene.match.thoughts) == [1, 2]


@pytest.mark.parametrize("damage", [{"cells": [0], "lucks": [0]}, {"lucks": []}, {"depth": 99}, {"caution": 1e300}])
def test_a_stored_search_that_cannot_be_its_moves_is_refused(launch, damage):
    game = finished_game(launch)
    fields = json.loads(as_json(SavedGame.of(game.scene.match, 1)))
    store = game.app.profile.store
    (path := store.folder / "game.json").write_text(json.dumps(fields))
    assert store.load(path, SavedGame)
    fields["thoughts"][1] |= damage
    path.write_text(json.dumps(fields))
    assert store.load(path, SavedGame) is None
