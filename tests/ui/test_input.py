import pygame
import pytest

from game.core.match import Match
from game.core.modes import TRIO
from game.core.series import HouseRules, Series
from game.players.lineup import players_labelled
from game.ui.controller import Controllers
from game.ui.draw import lettering
from game.ui.scenes.starting import play_on


def tap(device, button=pygame.CONTROLLER_BUTTON_DPAD_UP):
    kinds = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
    return [pygame.Event(kind, button=button, instance_id=device) for kind in kinds]


def stick(value, device=0):
    return [
        pygame.Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value, instance_id=device)
    ]


def keys_from(*frames):
    """Each frame is its time and its events."""
    controllers = Controllers()
    return [key.key for now, events in frames for key in controllers.keys(events, now)]


@pytest.mark.parametrize("lag", [0, 0.016, 0.1])
def test_a_controller_that_is_shown_twice_presses_once(lag):
    assert keys_from((1, tap(3)), (1 + lag, tap(4)), (1.15, tap(3)), (1.15 + lag, tap(4))) == [pygame.K_UP] * 2
    flick = [*stick(30_000, 3), *stick(0, 3)], [*stick(30_000, 4), *stick(0, 4)]
    assert keys_from((1, flick[0]), (1 + lag, flick[1])) == [pygame.K_RIGHT]


def test_a_second_controller_takes_over_when_the_first_rests():
    assert keys_from((1, tap(3)), (2, tap(4))) == [pygame.K_UP] * 2


def test_a_stick_that_is_flicked_across_changes_direction():
    assert keys_from((1, stick(30_000)), (1.02, stick(-30_000)), (2, [])) == [pygame.K_RIGHT, *[pygame.K_LEFT] * 2]
    assert keys_from((1, stick(30_000)), (1.02, stick(-15_000)), (2, [])) == [pygame.K_RIGHT]


def test_the_keypads_arrows_move_the_cursor(launch):
    game = launch()
    game.keys("return", "[8]", "[8]", "[6]", "enter")
    assert game.moves == ((2, 5),)


def test_the_turn_clock_stands_still_while_the_window_is_minimised(launch):
    game, people = launch(), players_labelled(["human"] * 3)
    play_on(game.app.go, game.app.profile, Match(TRIO.rules, people), Series(list(people), house=HouseRules(0, 10)))
    game.post(pygame.WINDOWMINIMIZED)
    game.wait(300, frames=30)
    assert game.moves == ()
    game.post(pygame.WINDOWRESTORED)
    game.wait(12, frames=12)
    assert len(game.moves) == 1


@pytest.mark.parametrize("file", ["Arial Unicode", "PingFang", "Hiragino Sans GB", "AppleSDGothicNeo", "GeezaPro"])
def test_the_fonts_of_macos_are_asked_for_by_the_names_of_their_files(file):
    assert file.replace(" ", "").lower() in lettering.SYSTEM_FONTS


def enter_twice(game, apart=0.3):
    for _ in range(2):
        game.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        game.wait(0.01, frames=1)
        game.wait(apart)


@pytest.mark.parametrize(("apart", "moves"), [(0.4, ()), (0.6, ((4, 4),))])
def test_a_double_enter_on_play_plays_no_move_but_a_later_enter_does(launch, apart, moves):
    game = launch(seats=["human"] * 3)
    enter_twice(game, apart)
    assert game.moves == moves


def test_a_double_enter_on_give_up_plays_no_move_in_the_next_game(launch):
    game = launch(seats=["human"] * 3)
    game.keys("return", "return", "e", "right", "right")
    enter_twice(game)
    assert (game.where, game.moves) == ("Play", ())


def test_a_double_enter_on_undo_plays_no_move_though_the_board_takes_the_focus(launch):
    game = launch(seats=["human"] * 3)
    game.keys("return", "return", "up")
    game.scene.focus = "undo"
    enter_twice(game)
    assert game.moves == ()


def test_a_double_click_on_undo_takes_back_two_moves(launch):
    game = launch(seats=["human"] * 3)
    game.keys("return", "return", "up", "return", "up", "return")
    for _ in range(2):
        game.click_at(game.widget("undo").rect.center)
    assert game.moves == ((4, 4),)


@pytest.mark.parametrize(("shift", "moves"), [(2, 0), (20, 1)])
def test_a_quick_second_click_plays_a_move_only_if_the_pointer_has_moved(launch, shift, moves):
    game = launch(seats=["human"] * 3)
    game.keys("return", "return", "e")
    x, y = game.widget("Give up").rect.midleft
    game.click_at((x + 5, y))
    game.click_at((x + 5, y - shift))
    assert (game.where, len(game.moves)) == ("Play", moves)
