"""The screen of a game: what it shows, when, and what it keeps to itself."""

from itertools import groupby
from unittest.mock import patch

import pygame
import pytest

from game.arcade.bosses import FINALE
from game.arcade.run import Run
from game.arcade.stages import STEPS
from game.core.match import Match
from game.core.modes import CAPTURE, CLASSIC, MODES, TRIO
from game.core.position import Position
from game.players.lineup import players_labelled
from game.ui.ambience import looks
from game.ui.audio import music, synth
from game.ui.draw.painter import Painter
from game.ui.draw.theme import theme_named
from game.ui.scenes.result import REPLAY_WAIT
from game.ui.scenes.starting import play_from
from game.ui.table.marks import draw_marks
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button
from game.ui.widgets.rule_picture import RulePicture
from tests.ui.driver import at_rank_two
from tests.ui.test_play import HOT_SEAT, seasoned
from tests.ui.test_scenes import best_move

ONE_PAIR = {(4, 3): 0, (4, 4): 1, (4, 5): 2}  # for A, at (4, 6)
TWO_PAIRS = ONE_PAIR | {(5, 6): 1, (6, 6): 1, (7, 6): 0}
CLASSIC_WIN = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr("game.ui.audio.speaker.Speaker.play", lambda _speaker, name: names.append(name))
    yield names
    assert set(names) <= synth.EFFECTS.keys()


def at(game, markers, turn=0, rules=CAPTURE.rules, captured=None):
    play_from(game.app.go, game.app.profile, Position.arranged(rules, markers, turn, captured))
    game.wait(0.01, frames=1)
    return game


def point_at(game, point):
    game.post(pygame.MOUSEMOTION, pos=game.app.screen.view.to_pixels(point))
    game.wait(0.01, frames=1)


def test_three_buttons_are_in_view_and_the_rest_are_behind_a_pause_that_stops_the_computers(launch):
    game = launch()
    game.keys("return", "return", "p")
    game.wait(5, frames=10)
    assert {"End game", "Settings", "Menu"} <= {button.label for button in game.scene.widgets()}
    game.keys("p")
    assert len(game.moves) == 1
    assert [one.label for one in game.scene.widgets() if isinstance(one, Button)] == ["Hint", "Undo", "Pause"]


def test_a_double_capture_shakes_more_and_a_click_ends_the_show(launch, heard):
    def hardest_shake(markers):
        game = at(launch(), markers)
        game.app.thinker.is_held = True
        game.click_cell((4, 6))
        shakes = [(game.wait(0.02, frames=1), max(map(abs, game.board.effects.shake)))[1] for _ in range(25)]
        assert shakes[0] == 0 and game.board.effects.pairs_in_flight(0)
        game.click_at((1, 1))
        assert game.board.effects.shake == (0, 0) and not game.board.effects.pairs_in_flight(0)
        return max(shakes)

    assert 0 < hardest_shake(ONE_PAIR) < hardest_shake(TWO_PAIRS)
    assert [name for name in heard if "capture" in name] == ["capture", "double capture"]


def test_with_reduced_motion_nothing_shakes_or_blinks(launch, monkeypatch):
    game = launch(seats=HOT_SEAT)
    game.app.profile.change_setting("reduced_motion", True)
    at(game, TWO_PAIRS).click_cell((4, 6))
    game.wait(0.5)
    assert game.board.effects.shake == (0, 0)
    game.wait(4, frames=8)
    monkeypatch.setattr(game.app, "draw", pytest.fail)
    game.wait(10, frames=100)


def test_a_waiting_game_is_drawn_only_when_somebody_blinks(launch, monkeypatch):
    game = seasoned(launch())
    game.keys("return")
    game.wait(4, frames=8)
    drawn, draw = [], game.app.draw
    monkeypatch.setattr(game.app, "draw", lambda: drawn.append(draw()))
    game.wait(4.3, frames=258)
    assert 4 <= len(drawn) <= 9


def test_the_round_is_told_and_pointing_at_it_shows_where(launch, heard, monkeypatch):
    game = at(launch(), {(4, 3): 1, (4, 4): 0, (3, 4): 2}, captured=(0, 3, 0))
    game.click_cell((4, 5))
    point_at(game, game.board.centre((4, 5)))
    game.app.thinker.is_held = True
    for seat, cell in ((1, (4, 6)), (2, (8, 8))):
        game.activity._take(game.activity.sitting.submit(seat, cell))
        game.wait(0.01, frames=1)
    game.wait(2)
    assert "Vix took your pair." in game.written() and "This leaves a pair" not in game.written()
    assert "robbed" in heard and "capture" not in heard and "match point" in heard
    assert game.scene.ambience.is_tense and game.scene.ambience.veil and "One pair to go!" in game.written()
    lit = set()
    monkeypatch.setattr(BoardView, "light", lambda _board, _paint, cells, *_: lit.update(cells))
    point_at(game, game.widget("round").rect.center)
    assert lit == {(4, 6), (8, 8)}


def test_a_captured_marker_leaves_its_outline_under_the_pointer_too(launch, monkeypatch):
    game = at(launch(seats=HOT_SEAT), ONE_PAIR)
    game.click_cell((4, 6))
    point_at(game, game.board.centre((4, 4)))
    game.wait(2)
    pictures = []
    monkeypatch.setattr("game.ui.draw.painter.Painter.picture", lambda _paint, name, *_, **__: pictures.append(name))
    draw_marks(painter_of(game), game.board, game.view)
    assert [name for name in pictures if "gone" in name] == ["art/gone-c", "art/gone-b"]


def painter_of(game):
    return Painter(game.app.window.get_surface(), game.app.screen.view, theme_named(""))


@pytest.mark.parametrize("is_ranked", [True, False])
def test_threats_shows_the_players_own_win_only_where_nothing_is_at_stake(launch, is_ranked):
    game = at(launch(), {(0, col): 0 for col in range(4)} | {(8, col): 2 for col in range(4)}, rules=TRIO.rules)
    game.activity.sitting.is_ranked = is_ranked
    game.keys("t")
    marked = game.board.draw_threats(painter_of(game), game.view.marks.hidden_seat)
    assert marked == ({(8, 4)} if is_ranked else {(0, 4), (8, 4)})
    assert ("You win here" in game.written()) != is_ranked


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)], ids=str)
@pytest.mark.parametrize("mode", MODES)
def test_no_banner_notice_or_plate_lies_over_the_board_or_the_rule(launch, mode, size):
    game = launch(mode=mode)
    game.app.screen.is_visible = False
    game.keys("return")
    game.resize(*size)
    areas = game.scene.table.areas
    chairs = [rect for chair in game.scene.table.chairs.values() for rect in chair[:2]]
    others = [areas.strip, game.scene.notice_area(), *chairs]
    assert game.view.caption.picture
    assert game.widget("board").rect.collidelist([*others, areas.caption]) == areas.caption.collidelist(others) == -1


def test_only_the_first_game_of_a_mode_shows_its_rule_and_captures_pair_is_mixed(launch):
    game = launch(mode="capture")
    assert "one of each opponent" in game.written()
    game.keys("return")
    assert game.view.caption.picture and RulePicture.of_rules(game.scene.match.rules).frames[0] == "012."
    seasoned(game).keys("e")
    assert not game.view.caption.picture
    game.click_cell((0, 0))
    assert not game.view.caption.words


def test_the_result_replays_the_win_and_a_click_skips_it_and_still_counts(launch):
    game = launch(mode="classic", seats=HOT_SEAT)
    game.keys("return")
    for cell in CLASSIC_WIN:
        game.click_cell(cell)
    shown = [(game.wait(0.25, frames=1), len(game.board.position.moves))[1] for _ in range(24)]
    assert [count for count, _ in groupby(shown)] == [5, 2, 3, 4, 5]
    game.keys("return")
    for cell in CLASSIC_WIN:
        game.click_cell(cell)
    game.wait(REPLAY_WAIT + 0.2, frames=5)
    assert "How it was won" in game.written()
    game.click("Menu")
    assert game.where == "Menu"


def test_the_rank_is_seen_and_heard_to_move(launch, heard):
    game = at_rank_two(launch(mode="classic"), CLASSIC)
    game.keys("return")
    game.play_to_the_end(
        game.click_cell, lambda position: next(cell for cell in position.legal_moves() if cell != best_move(position))
    )
    assert "Rank down" in game.written() and " 2 " in game.written().partition("Rank down")[2]
    game.wait(2)
    assert " 1 " in game.written().partition("Rank down")[2] and heard.count("rank down") == 1


def test_menus_answer_and_each_place_has_its_music(launch, heard):
    game = launch()
    assert game.scene.ambience.music == "welcome"
    game.keys("up", "down", "return", "up", "escape")
    assert [name for name in heard if not name.startswith("voice")] == ["focus", "focus", "choose", "back"]
    game.open_arcade(Run(seed=1, stage=STEPS - 1, picks=STEPS - 1))
    game.click("stage 0")
    assert (game.scene.ambience.look, game.scene.ambience.music) == (FINALE.look, "showdown")
    assert {look["music"] for look in looks().values()} == set(music.PIECES) - {"welcome", "showdown"}


def test_enter_plays_the_hint_wherever_the_mouse_rests(launch):
    game = at(launch(), {(0, col): 0 for col in range(4)}, rules=TRIO.rules)
    point_at(game, game.board.centre((8, 8)))
    game.keys("h")
    game.wait()
    game.keys("return")
    assert game.moves == ((0, 4),)


def pictures_at(game, cell):
    """Returns the tint of each picture on a cell, by its name."""
    drawn = {}

    def picture(_paint, name, centre, _size, tint=None, *_, **__):
        if game.board.cell_rect(cell).collidepoint(centre):
            drawn[name.removeprefix("art/")] = tint

    game.board._layer = None
    with patch.object(Painter, "picture", picture):
        game.app.draw()
    return drawn


def at_a_rematch(game, rules, moves):
    match = Match(rules, players_labelled(HOT_SEAT[: rules.players]), moves=moves)
    match.rotation = 1
    game.play_on(match)
    game.wait()
    return game


@pytest.mark.parametrize("is_reviewed", [False, True])
def test_at_a_rematch_the_first_player_has_their_colour_and_shape_with_the_second_seat_s_letter(launch, is_reviewed):
    game = at_a_rematch(launch(), TRIO.rules, [(0, 0), (1, 1)])
    if is_reviewed:
        game.keys("r")
        assert game.where == "Review"
    drawn = pictures_at(game, (1, 1))
    assert drawn["marker-a"] == theme_named("").seats[0] and "letter-b" in drawn


def test_in_a_duel_only_the_colour_stays(launch):
    game = at_a_rematch(launch(), CLASSIC.rules, [(0, 0), (1, 1)])
    drawn = pictures_at(game, (0, 0)) | pictures_at(game, (1, 1))
    assert (drawn["marker-o"], drawn["marker-x"]) == theme_named("").seats[:2]


def test_both_opponents_last_moves_have_a_frame(launch):
    game = at_a_rematch(launch(), TRIO.rules, [(0, 0), (1, 1), (2, 2)])
    assert ["frame" in pictures_at(game, cell) for cell in game.moves] == [False, True, True]
