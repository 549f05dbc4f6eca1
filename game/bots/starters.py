"""The files that students start from."""

from pathlib import Path

from game.core.rules import Rules
from game.system.folders import assets_folder


def starter_for(rules: Rules) -> Path:
    return assets_folder() / ("starter_capture_bot.py" if rules.captures else "starter_bot.py")


def starters() -> list[Path]:
    return sorted(assets_folder().glob("starter_*.py"))
