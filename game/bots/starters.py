"""The files that students start from."""

from game.core.modes import CAPTURE, TRIO
from game.core.rules import Rules
from game.system.folders import assets_folder

LAST_IMPORT = "from functools import cache\n"  # of a starter, whose evaluation follows it


def starter_for(rules: Rules) -> str:
    return _source_of("starter_capture_bot.py" if rules.captures else "starter_bot.py")


def skeleton_for(rules: Rules) -> str:
    """A minimax with parts left out, and under it the starter's evaluation."""
    _, _, evaluation = starter_for(rules).partition(LAST_IMPORT)
    return _source_of("search_skeleton.py") + evaluation


def starters() -> list[str]:
    return [source_for(mode.rules) for source_for in (starter_for, skeleton_for) for mode in (TRIO, CAPTURE)]


def _source_of(name: str) -> str:
    return (assets_folder() / name).read_text(encoding="utf-8")
