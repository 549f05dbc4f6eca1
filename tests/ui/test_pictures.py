import pygame
import pytest

from game.players.lineup import faces
from game.system.folders import assets_folder
from game.system.pictures import PERSON_FACE, bodies, by_day, face_layers

MOODS = [file.stem.removeprefix("mood-") for file in (assets_folder() / "faces").glob("mood-*.svg")]


def test_every_player_has_a_body():
    assert set(bodies()) == {PERSON_FACE, *faces()}


@pytest.mark.parametrize("face", bodies())
def test_no_face_is_cut_off_in_any_mood(face):
    for layer in {layer for mood in MOODS for layer in face_layers(face, mood)}:
        image = pygame.image.load_sized_svg(assets_folder() / f"faces/{layer}.svg", (400, 400))
        assert pygame.Rect(1, 1, 398, 398).contains(image.get_bounding_rect(128)), layer


def test_a_bird_has_a_beak_in_place_of_a_mouth():
    assert face_layers("owl", "calm") == ("owl", "mood-calm", "beak-shut")
    assert face_layers("owl", "happy") == ("owl", "mood-happy", "beak-open")
    assert face_layers("fox", "happy") == ("fox", "mood-happy", "mouth-happy")


def test_by_day_a_night_sky_is_bright_and_keeps_its_hue():
    night = pygame.Color("#1b1155")
    day = pygame.Color(by_day('<stop offset="0" stop-color="#1b1155"/>').split('"')[3])
    assert day.hsla[0] == pytest.approx(night.hsla[0], abs=2)
    assert day.hsla[1] >= night.hsla[1] and day.hsla[2] > 65
