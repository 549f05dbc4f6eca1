import os

import pygame
import pytest

from game.ui.display import start_pygame


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("wayland", None), ("cocoa", None)])
def test_frames_go_round_opengl_only_where_the_system_has_another_way(monkeypatch, driver, hint):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    start_pygame()
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == hint
