"""Writes a folder for each entry, and notes what became of every file."""

import errno
import hashlib
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.arena.download.choosing import current_files, is_python, needed_by
from game.arena.download.gradescope import METADATA
from game.arena.download.listing import ListedFile, Unusable, files_in
from game.arena.download.packages import missing_packages
from game.arena.download.playing import Code, code_of, is_bot, likeliest_bot, template_of
from game.arena.download.reading import bare_code, calls_our_evaluation, calls_our_players, is_starter
from game.arena.download.sites import Student, by_student, path_for_feedback
from game.arena.download.wrapping import unwrapped
from game.arena.folder import safe_name
from game.system.plain import plain

NOTES_SHOWN = 5  # for each entry. The account of the files has the rest.
SITES_OWN = ("index.html", METADATA)  # the first is Brightspace's table of contents
BAD_NAMES = (errno.ENAMETOOLONG, errno.EINVAL, errno.EILSEQ, errno.ENOENT)  # the last, for a long path on Windows


class Use(str, Enum):
    PLAYS = "plays"
    BELONGS = "belongs"
    UNUSED = "unused"


@dataclass(frozen=True)
class Fate:
    file: str  # its path in the download. A folder stands for all that is in it.
    entry: str
    use: Use
    reason: str = ""


@dataclass(frozen=True)
class Entry:
    name: str
    id: str  # the site's
    folder: Path
    bot: Path  # inside it
    plays: str  # the bot's path in the download
    contents: str  # a hash of all its files
    code: str  # a hash of those that the bot needs, without their comments or its own name
    is_starter: bool
    calls_our_players: bool
    calls_our_evaluation: bool
    missing_packages: Sequence[str]
    notes: Sequence[str]


@dataclass(frozen=True)
class LeftOut:
    name: str
    id: str
    reason: str


@dataclass(frozen=True)
class Submission:
    """All that one student has handed in, whether or not it is entered."""

    name: str
    id: str
    files: Sequence[ListedFile]
    path_for_feedback: tuple[str, ...]  # if their site takes feedback by its name


@dataclass
class Download:
    entries: list[Entry] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    files: list[Fate] = field(default_factory=list)
    submissions: list[Submission] = field(default_factory=list)


def read_download(
    source: Path, unpacked: Path, ours: Callable[[Path], bool] = lambda _: False, taken: Collection[str] = ()
) -> Download:
    """Every entry is copied into `unpacked`. `ours` tells the tournament's outputs, and `taken` are names in use."""
    download = Download()
    handed_in = by_student(unwrapped(files_in(source, ours), is_a_zip=source.is_file()))
    names = _names(list(handed_in), taken)
    own: dict[Student, list[ListedFile]] = {}
    for student, its_files in handed_in.items():
        if not student.site and all(file.fault and not file.is_surprising for file in its_files):
            download.files += [_fate(file, "") for file in its_files]
            continue
        try:
            own[student] = current_files(its_files, may_repeat=bool(student.site))
        except Unusable as error:
            _leave_out(download, LeftOut(names[student], plain(student.id), str(error)), its_files)

    spare = _spare_files(own, handed_in)
    template = template_of([files for student, files in own.items() if student not in spare])
    borrowed = {student: _borrowed(files, spare, _is_loose(student, handed_in)) for student, files in own.items()}
    lent = {file.origin for student, files in borrowed.items() if student not in spare for file in files}
    for student, its_files in own.items():
        name = names[student]
        site_id = plain(student.id)
        if student in spare and (_is_no_student(student) or lent.intersection(file.origin for file in its_files)):
            download.files += [_fate(_as_unwanted(file), "") for file in its_files if file.origin not in lent]
            continue
        try:
            folder = unpacked / f"{len(download.entries) + 1:04}_{safe_name(name)}"
            gets = [] if student in spare else borrowed[student]
            _enter(download, Student(name, site_id), its_files, gets, template, folder)
        except Unusable as error:
            _leave_out(download, LeftOut(name, site_id, plain(str(error))), its_files)
    accounted = {fate.file for fate in download.files}
    orphans = (file for files in spare.values() for file in files if plain(file.origin) not in accounted)
    download.files += [_fate(_as_unwanted(file), "") for file in orphans]
    students = {one.name for one in download.entries} | {one.name for one in download.left_out}
    download.submissions = [
        Submission(names[student], plain(student.id), own.get(student, files), path_for_feedback(student, files))
        for student, files in handed_in.items()
        if names[student] in students
    ]
    return download


def read_entry(name: str, files: list[ListedFile], folder: Path, may_repeat: bool = False) -> Entry:
    """Enters one student's files by themselves. It raises Unusable if they hold nothing that can play."""
    download = Download()
    _enter(download, Student(name), current_files(files, may_repeat), [], set(), folder)
    return download.entries[0]


def _names(students: Sequence[Student], taken: Collection[str]) -> dict[Student, str]:
    namesakes = Counter(student.name for student in students)
    names = {}
    used = set(taken)
    for student in students:
        wanted = plain(f"{student.name} {student.id}" if namesakes[student.name] > 1 else student.name) or "?"
        name = wanted
        numbers = count(2)
        while name in used:
            name = f"{wanted} ({next(numbers)})"
        names[student] = name
        used.add(name)
    return names


def _is_loose(student: Student, handed_in: dict[Student, list[ListedFile]]) -> bool:
    """Whether the student is a single file among the others, and not a folder or a zip."""
    return not student.site and [file.name for file in handed_in[student]] == [student.name]


def _is_no_student(student: Student) -> bool:
    return student.name.startswith("_") or student.name in SITES_OWN


def _spare_files(
    own: dict[Student, list[ListedFile]], handed_in: dict[Student, list[ListedFile]]
) -> dict[Student, list[ListedFile]]:
    """What lies among the entries without being a bot, and may be a loose bot's helper or data."""
    spare = {}
    for student, files in own.items():
        if student.site or (any(map(is_bot, files)) and not _is_no_student(student)):
            continue
        if _is_loose(student, handed_in):
            spare[student] = files
        else:
            spare[student] = [replace(file, parts=(student.name, *file.parts)) for file in files]
    return spare


def _borrowed(files: list[ListedFile], spare: dict[Student, list[ListedFile]], is_loose: bool) -> list[ListedFile]:
    """Everybody gets the teacher's "_shared.py". A loose bot also gets what it imports or names."""
    others = [file for group in spare.values() for file in group]
    shared = [file for file in others if is_python(file) and file.name.startswith("_") and len(file.parts) == 1]
    if not is_loose or not is_bot(files[0]):
        return shared
    borrowed = list(shared)
    for user in (files[0], *shared):
        _, *helpers = needed_by(user, others)
        borrowed += helpers
    return list(dict.fromkeys(borrowed))


def _as_unwanted(file: ListedFile) -> ListedFile:
    return file if file.fault else file.unused("is no student's bot, and no entry needs it")


class _Written(NamedTuple):
    file: ListedFile  # with a fault, if it could not be written
    digest: str = ""  # of what was written


def _enter(
    download: Download,
    student: Student,
    own: list[ListedFile],
    borrowed: list[ListedFile],
    template: set[Code],
    folder: Path,
) -> None:
    bot = likeliest_bot(own, template)
    own_paths = {file.parts for file in own if not file.fault}
    beside = [replace(file, parts=(*bot.parts[:-1], *file.parts)) for file in borrowed]
    files = [*own, *(file for file in beside if file.parts not in own_paths)]
    needed = needed_by(bot, files)
    written = {file: _write(file, folder) for file in dict.fromkeys([*needed, *files])}
    if written[bot].file.fault:
        raise Unusable(written[bot].file.fault_words)
    download.files += [_fate(written[file].file, student.name, plays=file is bot) for file in files]
    sources = [file.source for file in needed if is_python(file)]
    copies = {file: written[file].file for file in own if file.fault or code_of(file) not in template}
    digests = sorted((file.parts, copy.digest) for file, copy in written.items() if copy.digest)
    entry = Entry(
        student.name,
        student.id,
        folder,
        folder.joinpath(*bot.parts),
        plays=plain(bot.origin),
        contents=_hash([bot.parts, digests]),
        code=_hash(sorted(bare_code(file.source) if is_python(file) else written[file].digest for file in needed)),
        is_starter=is_starter(bot.source),
        calls_our_players=any(map(calls_our_players, sources)),
        calls_our_evaluation=any(map(calls_our_evaluation, sources)),
        missing_packages=missing_packages(bot, files),
        notes=list(map(plain, _notes(bot, needed, copies)))[:NOTES_SHOWN],
    )
    download.entries.append(entry)


def _write(file: ListedFile, folder: Path) -> _Written:
    if file.fault:
        return _Written(file)
    path = folder.joinpath(*file.parts)
    try:
        data = file.read()
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as copy:
            copy.write(data)
    except Unusable as error:
        return _Written(file.unused(error))
    except (FileExistsError, NotADirectoryError, IsADirectoryError):
        return _Written(file.unused("has the name of another file or folder"))
    except OSError as error:
        if error.errno not in BAD_NAMES:
            raise OSError(error.errno, error.strerror, str(folder)) from None  # a full disk must cost nobody a file
        return _Written(file.unused(f"cannot be copied ({error.strerror})"))
    return _Written(file, hashlib.sha256(data).hexdigest())


def _notes(bot: ListedFile, needed: list[ListedFile], copies: dict[ListedFile, ListedFile]) -> Iterator[str]:
    """A note on whatever the entry's author may expect to count, and does not."""
    if bot.parts[-3:] == ("game", "ai", "evaluation.py"):
        yield "Its game/ai/evaluation.py plays, since that differs from ours. It may only be another release's."
    for file, copy in copies.items():
        if copy.is_surprising:
            yield f"{copy.fault_words}."
        elif is_python(file) and file not in needed and file.name != "__init__.py":
            plays = _name_in_entry(bot)
            other = _name_in_entry(file)
            if is_bot(file):
                yield f"{plays} plays, and not {other}."
            elif file.attempt > bot.attempt:
                yield f"{other} came later, but has no evaluate() or choose_move(), and {plays} does not import it."
            else:
                yield f"{other} is not imported by {plays}."


def _name_in_entry(file: ListedFile) -> str:
    return file.origin.partition("/")[2] or file.name


def _leave_out(download: Download, student: LeftOut, files: Sequence[ListedFile]) -> None:
    download.left_out.append(student)
    download.files += [_fate(file if file.fault else file.unused("is not entered"), student.name) for file in files]


def _fate(file: ListedFile, entry: str, plays: bool = False) -> Fate:
    if file.fault:
        use = Use.UNUSED
    elif plays:
        use = Use.PLAYS
    else:
        use = Use.BELONGS
    return Fate(plain(file.origin), entry, use, plain(file.fault))


def _hash(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()
