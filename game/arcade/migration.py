"""Brings what earlier releases stored in arcade.json into the present format.

Whatever has the wrong shape is left as it is, so that the store refuses it as damage.
"""

import math
from typing import Any

from game.arcade.stages import STEPS

OLD_STEPS = 10  # of a run from before the powers
DROPPED_POWERS = (
    *("Foothold", "Early bird", "Lullaby", "Lasso", "Nest egg", "Momentum", "Pickpocket", "Trade", "Thorns"),
    *("Quake", "Deep pockets", "Bounty", "Second wind"),
)

Fields = dict[str, Any]


def migrated(fields: Fields) -> Fields:
    version = fields["version"]
    if version >= 5:
        return fields
    fields = _with_renamed_feats(fields, "feats") | {"has_captured": bool(fields.get("high_scores"))}
    run = fields.get("run")
    if not isinstance(run, dict) or type(run.get("stage")) is not int:
        return fields
    if version <= 2:
        run = _from_before_the_powers(run)
    elif version == 3:
        run = _from_version_3(run)
    return fields | {"run": _from_before_the_goals(run)}


def _with_renamed_feats(fields: Fields, key: str) -> Fields:
    """A win once unlocked a start as well as a level. That start now belongs to a high score."""
    feats = fields.get(key)
    if not isinstance(feats, list):
        return fields
    return fields | {key: ["score" if feat == "win" else feat for feat in feats]}


def _from_before_the_goals(run: Fields) -> Fields:
    """No offer leads to its game under way any more, and it is owed a pick for each power that has been dropped."""
    run = _with_renamed_feats(_with_renamed_feats(run, "feats"), "known") | {"choice": None}
    if run.get("score"):
        run["points"] = {"Before the update": run["score"]}
    build = run.get("build")
    picks = run.get("picks", 0)
    if isinstance(build, list) and type(picks) is int:
        kept = [name for name in build if name not in DROPPED_POWERS]
        run |= {"build": kept, "picks": picks - (len(build) - len(kept))}
    return run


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
