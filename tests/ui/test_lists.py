"""School, My record, and what the lists and the puzzles offer."""

import pytest


@pytest.mark.parametrize("path", ["More/Games", "More/My record", "Puzzles/My games"])
def test_a_single_page_has_no_number(launch, path):
    game = launch()
    game.click(*path.split("/"))
    assert "Page" not in game.written()


@pytest.mark.parametrize("door", ["Puzzles", "Today's puzzle"])
def test_rush_is_in_plain_view_of_a_puzzle(launch, door):
    game = launch()
    game.click(door)
    assert "Rush" in game.written() and game.written().count("More") == 1
