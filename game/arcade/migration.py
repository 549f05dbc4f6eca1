"""Brings what earlier releases stored in arcade.json into the present format.

Whatever has the wrong shape is left as it is, so that the store refuses it as damage.
"""

import math
from typing import Any

from game.arcade.stages import STEPS

OLD_STEPS = 10  # of a run from before the powers

Fields = dict[str, Any]


def migrated(fields: Fields) -> Fields:
    run = fields.get("run")
    if not isinstance(run, dict) or type(run.get("stage")) is not int:
        return fields
    if fields["version"] <= 2:
        run = _from_before_the_powers(run)
    elif fields["version"] == 3:
        run = _from_version_3(run)
    return fields | {"run": run}


def _from_before_the_powers(run: Fields) -> Fields:
    """The run keeps its share of the way. If it has ended, its score belongs with the older ones."""
    cleared = run["stage"]
    if cleared > OLD_STEPS:
        return run
    has_ended = run.get("lives") == 0 or cleared == OLD_STEPS
    return run | {"stage": cleared * STEPS // OLD_STEPS, "old_stages": cleared if has_ended else None}


def _from_version_3(run: Fields) -> Fields:
    """That version only marked a run that had ended before the powers, and a visit's story was named `told`."""
    if run.get("is_old") and 0 <= run["stage"] <= STEPS:
        run = run | {"old_stages": math.ceil(run["stage"] * OLD_STEPS / STEPS)}
    path = run.get("path")
    if isinstance(path, list) and all(isinstance(visit, dict) for visit in path):
        run = run | {"path": [visit | {"story": visit.get("told", "")} for visit in path]}
    return run
