"""What the window and the page both need to know of the pictures in assets/."""

import json
from functools import cache
from typing import NamedTuple

from game.system.folders import assets_folder

PERSON_FACE = "pup"
OPEN_BEAKED_MOODS = ("happy", "panic")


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
