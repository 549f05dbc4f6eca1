"""How course sites put a student's name into the names of files, and so whose each file is."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from game.arena.download.gradescope import METADATA, authors_in
from game.arena.download.listing import HIDDEN, ListedFile

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


class Student(NamedTuple):
    name: str
    id: str = ""  # the site's
    site: str = ""  # none for a file or a folder that goes by its own name


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,20}", text)))


def _written_time(text: str) -> tuple[int, ...]:
    """Reads a time such as "Sep 24, 2026 926 PM", or "24 September 2026 2126"."""
    month = next((number for number, name in enumerate(MONTHS) if name in text.lower()), 0)
    day, year, time = (*_numbers(text.replace(":", "")), 0, 0, 0)[:3]
    if half := re.search(r"([AP])\.?M", text.upper()):
        time %= 1200
        if half[1] == "P":
            time += 1200
    return year, month, day, time


@dataclass(frozen=True)
class Form:
    site: str
    pattern: str  # with the groups student, id, attempt and file, and with ending if that stands apart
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
GOOGLE_FORMS = Form(
    "Google Forms",
    r"(?P<file>.+) - (?P<student>.+?)(?P<id>)(?P<attempt>)(?P<ending> ?(?:\(\d\d?\))?\.\w+)",
    is_unmistakable=False,
)
GOOGLES_FOLDER = "(File responses)"
FEEDBACK = "feedback.html"


def is_from_a_site(name: str) -> bool:
    return any(form.match(name) for form in FORMS)


def is_a_sites_download(files: Sequence[ListedFile]) -> bool:
    return any(file.parts == (METADATA,) for file in files) or bool(_usual_form(files))


def by_student(files: Sequence[ListedFile]) -> dict[Student, list[ListedFile]]:
    """Each student's files, with the paths that their author gave them. A name that fits no form stands for itself."""
    authors = authors_in(files)
    matches = _matches(files)
    title = _title(match["student"] for form, match in matches.values() if form is BLACKBOARD)
    students: dict[tuple[str, str], Student] = {}
    found = defaultdict(list)
    for file in files:
        top, *below = file.parts
        if top in authors:
            name, site_id = authors[top]
            student = Student(name or top, site_id or top, "Gradescope")
            found[student].append(replace(file, parts=tuple(below) or (top,), attempt=_numbers(top)))
        elif top in matches:
            form, match = matches[top]
            name = match["student"].removeprefix(title) if form is BLACKBOARD else match["student"]
            site_id = match["id"] or name
            student = Student(f"anon {site_id}" if name == "anon" else name, site_id, form.site)
            own = replace(file, parts=tuple(below) or (_own_name(match),), attempt=form.attempt(match["attempt"] or ""))
            found[students.setdefault((form.site, site_id), student)].append(own)
        else:
            found[Student(top)].append(replace(file, parts=tuple(below) or (top,)))
    return dict(sorted(found.items()))


def path_for_feedback(student: Student, files: Sequence[ListedFile]) -> tuple[str, ...]:
    """The path by which the student's site knows whose a file of feedback is. It is empty if the site has none.

    It is that of the latest file that they handed in, with our name in place of the one that they gave it.
    """
    latest = max(files, key=lambda file: file.attempt)
    matches = (form.match(name) for name in latest.origin.split("/") for form in FORMS if form.site == student.site)
    match = next(filter(None, matches), None)
    if match is None or student.site == BLACKBOARD.site:
        return ()
    if student.site == "Moodle":
        return (f"{match['student']}_{match['id']}_assignsubmission_file_{FEEDBACK}",)
    if match["file"]:
        return (match.string[: match.start("file")] + FEEDBACK,)
    return match.string, FEEDBACK


def _own_name(match: re.Match[str]) -> str:
    """The name that the student gave the file."""
    name = (match["file"] or "") + match.groupdict().get("ending", "")
    if name == ".txt":
        return "receipt.txt"  # Blackboard's own
    return name.strip(". ") or match.string


def _matches(files: Sequence[ListedFile]) -> dict[str, tuple[Form, re.Match[str]]]:
    """The form that fits most of the download reads every name that it can. A teacher may have added others."""
    forms = [form for form in FORMS if form.is_unmistakable]
    if usual := _usual_form(files):
        forms = [usual, *(form for form in FORMS if form.is_unmistakable or form.site == usual.site)]
    names = {file.parts[0] for file in files}
    matches: dict[str, tuple[Form, re.Match[str]]] = {}
    for form in forms:
        for name in names:
            if match := form.match(name):
                matches.setdefault(name, (form, match))
    return matches


def _usual_form(files: Sequence[ListedFile]) -> Form | None:
    names = {file.parts[0] for file in files if file.fault != HIDDEN}
    forms = list(FORMS)
    if any(GOOGLES_FOLDER in file.origin for file in files) or _end_in_students(names):
        forms.append(GOOGLE_FORMS)
    for form in forms:
        fitting = [name for name in names if form.match(name)]
        if 2 * len(fitting) > len(names):
            return form
    return None


def _end_in_students(names: Collection[str]) -> bool:
    """Tells "bot - Ann.py" from "Ann - Bot.py". People's names have capitals, and none is on most of the files."""
    students = [match["student"] for name in names if (match := GOOGLE_FORMS.match(name))]
    capitalised = [student for student in students if not student[0].islower()]
    most_of_one = max(Counter(students).values(), default=0)
    return 2 * len(capitalised) > len(students) >= 2 * most_of_one


def _title(heads: Iterable[str]) -> str:
    """Blackboard joins the assignment's title and the user with "_", which both may hold. Only the title is shared."""
    words = zip(*(head.split("_")[:-1] for head in heads), strict=False)
    return "".join(f"{column[0]}_" for column in takewhile(lambda column: len(set(column)) == 1, words))
