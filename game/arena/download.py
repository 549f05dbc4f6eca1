"""Sorts what a course site delivers into one entry for each student. Nothing that was handed in is passed over."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

from game.arena.folder import record_name
from game.arena.unpacking import LARGEST_DOWNLOAD, Allowance, Unusable, is_clutter, take_in, unzip
from game.bots.source import LARGEST_FILE, BadAnswer, source_of
from game.players.lineup import is_bot_file
from game.system.plain import plain

SITE_NAMES = (  # how Canvas, Moodle and Blackboard put a student's name before that of the file
    re.compile(
        r"(?P<student>[^_]+?(?:_[^_\d]+?)*?)(?:_late)?_(?P<id>\d+)_(?:\d+_|(?=(?:link|text)\.html))(?P<file>.+)", re.I
    ),
    re.compile(r"(?P<student>.+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"),
    re.compile(r".+?_(?P<student>[^_]+)_attempt_(?P<id>)[\d-]{19}_?(?P<file>.*)"),
)
REPEAT = re.compile(r"(?:-(\d+)| ?\((\d+)\))(?=\.|$)")  # a site's or a browser's number for a file that came again
PLAYS = re.compile(r"^(?:def\s+|from\s(?!game\b).*\simport\s.*)?\b(?:evaluate|choose_move)\b", re.MULTILINE)
IMPORT = re.compile(r"^\s*(?:from\s+(\w+)|import\s+(.+))", re.MULTILINE)


@dataclass
class Download:
    entries: dict[str, Path] = field(default_factory=dict)  # the file to run, by name
    left_out: dict[str, str] = field(default_factory=dict)  # the reason, by name
    notes: list[str] = field(default_factory=list)


def items_in(folder: Path, ours: Collection[Path] = ()) -> list[Path]:
    """`ours` are the tournament's own outputs."""
    found = (path for path in folder.iterdir() if not is_clutter(path.name) and path.absolute() not in ours)
    return sorted(path for path in found if not re.fullmatch(r"results-[0-9a-f]{8}", path.name))


def read_download(source: Path, unpacked: Path, ours: Collection[Path], taken: Collection[str]) -> Download:
    """A loose .py file runs where it is. All else is copied into `unpacked`, under the names that its author gave."""
    if not source.is_dir():
        unzip(source, source := unpacked / "_download", Allowance(*LARGEST_DOWNLOAD))
        while len(items := items_in(source)) == 1 and items[0].is_dir() and not _site_name(items[0]):
            source = items[0]  # the folder that was zipped
    items, download = items_in(source, ours), Download()
    shared = [path for path in items if path.name.startswith("_") and is_bot_file(path.name)]
    loose = [path for path in items if path.is_file() and is_bot_file(path.name) and not _site_name(path)]
    helpers = {path for path in _imported(loose) if not PLAYS.search(_source(path))}
    download.entries = {plain(path.name): path for path in loose if path not in {*shared, *helpers}}
    download.notes = [
        f"{plain(path.name)} is a helper of another file, and is not entered." for path in sorted(helpers)
    ]

    handed_in = _by_student([path for path in items if path not in loose and not path.name.startswith("_")])
    namesakes = Counter(student for student, _ in handed_in)
    for number, ((student, site_id), files) in enumerate(handed_in.items(), 1):
        student += f" {site_id}" if namesakes[student] > 1 and site_id else ""
        used = {*taken, *download.entries, *download.left_out}
        name = next(name for name in chain([student], (f"{student} ({twin})" for twin in count(2))) if name not in used)
        try:
            allowance, folder = Allowance(), unpacked / record_name(number - 1, [name]).removesuffix(".txt")
            for path, own_name in [*((path, path.name) for path in shared), *files]:
                take_in(path, folder / own_name, allowance)
            download.entries[name], *others = _bots_in(folder, [own_name for _, own_name in files])
            if others:
                choice = f"{download.entries[name].name} plays, and not {others[0].name}"
                download.notes.append(plain(f"{name} has several bots: {choice}."))
        except Unusable as error:
            download.left_out[name] = plain(str(error))
    return download


def _site_name(path: Path) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(path.name) for form in SITE_NAMES)), None)


def _by_student(items: list[Path]) -> dict[tuple[str, str], list[tuple[Path, str]]]:
    """Their files, each with the name that they gave it. Of a file that came again, the latest comes last."""
    found = defaultdict(list)
    for path in sorted(items, key=lambda path: list(map(int, re.findall(r"\d{1,20}", path.name)))):
        if site := _site_name(path):
            own_name = "" if path.is_dir() else REPEAT.sub("", site["file"]).strip(". ") or "note.txt"
            found[plain(site["student"]), site["id"]].append((path, own_name))
        else:
            found[plain(path.name), ""].append((path, "" if path.is_dir() else path.name))
    return dict(sorted(found.items()))


def _bots_in(folder: Path, in_order: list[str]) -> list[Path]:
    """The latest or likeliest first. If no file looks like one, that is only the file whose error will say so."""
    everything = sorted(Path(root, name) for root, _, names in os.walk(folder) for name in names)
    files = [path for path in everything if is_bot_file(path.name) and not path.name.startswith(("_", "."))]
    if not files:
        names = [path.name for path in everything if not path.name.startswith("_")]
        raise Unusable(f"there is no Python file{', only ' if names else ''}{', '.join(names[:3])}")
    bots = [path for path in files if PLAYS.search(_source(path))]
    helpers = _imported(bots)
    order = {name.partition(".")[0]: number for number, name in enumerate(in_order)}

    def likelihood(path: Path) -> tuple[object, ...]:
        return path not in helpers, order.get(path.stem, -1), "bot" in path.name.lower(), -len(path.parts)

    ranked = sorted(bots or files, key=likelihood, reverse=True)
    return [path for path in ranked if bots and path not in helpers] or ranked[:1]


def _imported(files: list[Path]) -> set[Path]:
    """By another of them."""
    names = {path: set(re.findall(r"\w+", " ".join(map(" ".join, IMPORT.findall(_source(path)))))) for path in files}
    return {path for path in files if any(path.stem in names[other] for other in files if other != path)}


def _source(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return source_of(file.read(LARGEST_FILE))
    except (OSError, BadAnswer):  # loading it will say why
        return ""
