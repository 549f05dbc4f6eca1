"""What the window and the page both need to know of the pictures in assets/."""

import colorsys
import json
import re
from functools import cache
from typing import NamedTuple

from game.system.folders import assets_folder

PERSON_FACE = "pup"
OPEN_BEAKED_MOODS = ("happy", "panic")
DAY_FLOOR = 0.56  # the lightness that black takes by day
DAY_CURVE = 0.8  # below 1, so that dark colours stay apart
DAY_SATURATION = 0.72  # the most, so that a backdrop stays behind the players


class Body(NamedTuple):
    hands: str  # their colour
    is_bird: bool = False  # it has a beak and wings, in place of a mouth and paws


@cache
def bodies() -> dict[str, Body]:
    """The body that goes with each face."""
    entries = json.loads((assets_folder() / "faces.json").read_bytes())
    return {face: Body(**fields) for face, fields in entries.items()}


def face_layers(face: str, mood: str) -> tuple[str, str, str]:
    """The pictures in assets/faces that make a face: its head, its eyes, and its mouth or beak."""
    mouth = f"mouth-{mood}"
    if bodies()[face].is_bird:
        mouth = "beak-open" if mood in OPEN_BEAKED_MOODS else "beak-shut"
    return face, f"mood-{mood}", mouth


def by_day(svg: str) -> str:
    """Lightens every colour of a picture, but keeps its hue and strength. A white veil would turn it grey."""
    return re.sub(r'(?<=")#[0-9a-f]{6}(?=")', lambda found: _lightened(found[0]), svg)


def _lightened(colour: str) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    lightness = DAY_FLOOR + (1 - DAY_FLOOR) * lightness**DAY_CURVE
    channels = colorsys.hls_to_rgb(hue, lightness, min(DAY_SATURATION, 1.2 * saturation))
    return "#" + bytes(round(255 * channel) for channel in channels).hex()
