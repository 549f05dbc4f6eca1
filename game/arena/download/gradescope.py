"""Gradescope names its folders by number, and lists their authors in a file beside them."""

from collections.abc import Sequence

import yaml

from game.arena.download.listing import ListedFile, Unusable

METADATA = "submission_metadata.yml"


def authors_in(files: Sequence[ListedFile]) -> dict[str, tuple[str, str]]:
    """For each folder, the names and the ids of those who handed it in. A download of another site's has none."""
    metadata = next((file for file in files if file.parts == (METADATA,)), None)
    if metadata is None:
        return {}
    try:
        submissions = yaml.load(metadata.read(), yaml.BaseLoader)  # it builds only text, lists and dicts
        return {folder: _joined(submission[":submitters"]) for folder, submission in submissions.items()}
    except (yaml.YAMLError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unusable(f"has a {METADATA} that is not as Gradescope writes it. Download it again") from None


def _joined(group: list[dict[str, str]]) -> tuple[str, str]:
    names = [student[":name"] for student in group]
    ids = [student.get(":sid") or student.get(":email") or "" for student in group]
    return " and ".join(names), ", ".join(ids)
