"""School, My record, and what the lists and the puzzles offer."""

import pytest

from game.core.modes import CAPTURE, TRIO
from game.core.rank import Standing
from game.storage.results import Ranks, Results, Statistics, Totals
from game.ui.draw.painter import Painter
from game.ui.widgets.thumbnail import Thumbnail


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


@pytest.mark.parametrize("size", [(640, 480), (1152, 720)])
def test_every_card_in_school_has_its_title_on_one_line_at_one_size(launch, monkeypatch, size):
    game, heights = launch(), {}
    game.resize(*size)
    game.click("School")
    monkeypatch.setattr(Painter, "put_text", lambda _paint, line, image, _: heights.update({line: image.height}))
    game.app.draw()
    assert len({heights[card.label] for card in game.scene.widgets() if isinstance(card, Thumbnail)}) == 1


@pytest.fixture
def record(launch):
    game = launch()
    store = game.app.profile.store
    with store.editing(Ranks) as ranks:
        ranks.modes["trio"] = Standing(2)
        ranks.history["trio"] = [1, 3, 2]
    with store.editing(Statistics) as statistics:
        levels = ("easy", "medium", "tricky", "hard", "racer")
        statistics.results = [Results(TRIO.rules, [kind, kind, "human"], Totals(6, 1, {"human": 2})) for kind in levels]
        statistics.results.append(Results(CAPTURE.rules, ["hard", "hard", "human"], Totals(7)))
    game.click("More", "My record")
    return game


def test_my_record_hangs_at_my_table_and_keeps_my_best_rank(record):
    assert record.scene.ambience.look == "meadow"
    assert "Rank 2: Meadow 10 wins in 30 games, best rank 3" in record.written()


def test_my_record_lists_the_rivals_of_one_mode_from_its_first_page(record):
    assert record.written().count("Won 2, drew 1, lost 3") == 4 and "lost 7" not in record.written()
    record.click("page")
    record.click("mode", across=0.25)
    assert "Won 0, drew 0, lost 7" in record.written() and "Won 2" not in record.written()
