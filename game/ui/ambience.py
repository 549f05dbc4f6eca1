"""What lies behind a scene, and what is heard with it. The looks are listed in assets/looks.json."""

import json
from dataclasses import dataclass
from functools import cache

from game.core.modes import mode_of
from game.core.rules import Rules
from game.system.folders import assets_folder

MENU_MUSIC = "welcome"
BOSS_MUSIC = "showdown"
READING_VEIL = 0.86  # enough for text that stands on the backdrop itself


@dataclass(frozen=True)
class Ambience:
    look: str = "garden"
    music: str = MENU_MUSIC
    veil: float = READING_VEIL  # the share of the look that the theme's own backdrop hides
    is_tense: bool = False  # the music then has one layer more

    @classmethod
    def at_table(cls, look: str, is_boss: bool = False) -> "Ambience":
        return cls(look, BOSS_MUSIC if is_boss else looks()[look]["music"], veil=0)


@cache
def looks() -> dict[str, dict[str, str]]:
    return dict(json.loads((assets_folder() / "looks.json").read_bytes()))


def look_for(rules: Rules) -> str:
    return next(name for name, look in looks().items() if look.get("mode") == mode_of(rules).name)
