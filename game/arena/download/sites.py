"""How course sites put a student's name into the names of files, and so whose each file is."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from game.arena.download.listing import File

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


class Student(NamedTuple):
    name: str
    id: str = ""  # the site's
    site: str = ""  # none for a file or a folder that goes by its own name


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,20}", text)))


def _written_time(text: str) -> tuple[int, ...]:
    """Of "Sep 24, 2026 926 PM", or "24 September 2026 2126"."""
    month = next((number for number, name in enumerate(MONTHS) if name in text.lower()), 0)
    day, year, time = (*_numbers(text.replace(":", "")), 0, 0, 0)[:3]
    if half := re.search(r"([AP])\.?M", text.upper()):
        time = time % 1200 + 1200 * (half[1] == "P")
    return year, month, day, time


@dataclass(frozen=True)
class Form:
    site: str
    pattern: str  # with the groups student, id, attempt and file
    attempt: Callable[[str], tuple[int, ...]] = _numbers
    is_unmistakable: bool = True  # nobody would give a file such a name by chance

    def match(self, name: str) -> re.Match[str] | None:
        return re.fullmatch(self.pattern, name, re.IGNORECASE)


BLACKBOARD = Form("Blackboard", r"(?P<student>.+?)_attempt_(?P<id>)(?P<attempt>\d{4}(?:-\d\d){5})_?(?P<file>.*)")
CANVAS = (
    r"(?P<student>[^_]+(?:_[^_\d]+)*?)(?:_late)?_(?P<id>{0})_(?:(?P<attempt>{1})_|(?=(?:link|text)\.html))(?P<file>.+)"
)
FORMS = (
    BLACKBOARD,
    Form(
        "Brightspace",
        r"(?P<id>\d+)-\d+ - (?P<student>.+?) ?- (?P<attempt>[^-]{0,30}\d{4}[^-]{0,30}?)(?: - (?P<file>.+))?",
        _written_time,
    ),
    Form("Moodle", r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_(?P<attempt>)(?:file|onlinetext)_?(?P<file>.*)"),
    Form(
        "Canvas", r"(?:late_)?(?P<student>anon)_(?P<id>\w+?)_(?:(?P<attempt>\d+)_|(?=(?:link|text)\.html))(?P<file>.+)"
    ),
    Form("Canvas", CANVAS.format(r"\d{4,}", r"\d{5,}")),
    Form("Canvas", CANVAS.format(r"\d{2,}", r"\d{2,}"), is_unmistakable=False),  # so is "bot_12_30_final.py"
)


def is_from_a_site(name: str) -> bool:
    return any(form.match(name) for form in FORMS)


def by_student(files: Sequence[File]) -> dict[Student, list[File]]:
    """Each with the path that its author gave it. A name that fits no form stands for itself."""
    matches = _matches({file.parts[0] for file in files})
    title = _title(match["student"] for form, match in matches.values() if form is BLACKBOARD)
    students: dict[tuple[str, str], Student] = {}
    found = defaultdict(list)
    for file in files:
        top, *below = file.parts
        if top not in matches:
            found[Student(top)].append(replace(file, parts=tuple(below) or (top,)))
            continue
        form, match = matches[top]
        name = match["student"].removeprefix(title) if form is BLACKBOARD else match["student"]
        site_id = match["id"] or name
        student = Student(f"anon {site_id}" if name == "anon" else name, site_id, form.site)
        own_name = "receipt.txt" if match["file"] == ".txt" else (match["file"] or "").strip(". ") or top
        found[students.setdefault((form.site, site_id), student)].append(
            replace(file, parts=tuple(below) or (own_name,), attempt=form.attempt(match["attempt"] or ""))
        )
    return dict(sorted(found.items()))


def _matches(names: set[str]) -> dict[str, tuple[Form, re.Match[str]]]:
    """The form that fits most of the download reads every name that it can. A teacher may have added others."""
    usual = [form for form in FORMS if 2 * sum(bool(form.match(name)) for name in names) > len(names)][:1]
    forms = usual + [form for form in FORMS if form.is_unmistakable or (usual and usual[0].site == form.site)]
    return {name: (form, match) for form in reversed(forms) for name in names if (match := form.match(name))}


def _title(heads: Iterable[str]) -> str:
    """Blackboard joins the assignment's title and the user with "_", which both may hold. Only the title is shared."""
    words = zip(*(head.split("_")[:-1] for head in heads), strict=False)
    return "".join(f"{column[0]}_" for column in takewhile(lambda column: len(set(column)) == 1, words))
