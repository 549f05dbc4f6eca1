"""Finds the class inside the folders that a site, a zip or a teacher has put around it."""

import re
from dataclasses import replace

from game.arena.download.choosing import as_python, current_files
from game.arena.download.listing import ListedFile, Unusable
from game.arena.download.playing import is_a_students_bot
from game.arena.download.reading import imported_names
from game.arena.download.sites import GOOGLES_FOLDER, by_student, is_a_sites_download, is_from_a_site

RUNNABLE_ENDINGS = (".py", ".py.txt", ".ipynb", ".zip")
MOST_NAMES_OF_A_STUDENT = 2  # for their own bot and a rival to try it on. More bots than that are taken for a class.


def unwrapped(files: list[ListedFile], is_a_zip: bool) -> list[ListedFile]:
    """A zip's only folder is always a wrapping. Any other may be one student's, unless it holds a class."""
    files = list(map(_without_googles_folders, files))
    inner = files
    while (folder := _only_folder_with_code(inner)) is not None:
        is_alone = all(file.fault or file.parts[0] == folder for file in inner)
        inner = [_without(folder, file) for file in inner]
        is_a_zip = is_a_zip and is_alone
        if is_a_zip or _is_a_class(inner):
            files = inner
    return files


def holds_a_class(files: list[ListedFile]) -> bool:
    """Whether these seem to be the files of several students, and not one student's."""
    files = unwrapped(files, is_a_zip=True)
    students = [student for student in by_student(files) if student.site]
    if students:
        return len(students) > 1
    return _is_a_class(files) or len(_names_of_loose_bots(files)) > MOST_NAMES_OF_A_STUDENT


def _names_of_loose_bots(files: list[ListedFile]) -> set[str]:
    """Only the first word counts, which one bot's versions share. What another file imports is a helper."""
    loose = [as_python(file) for file in files if len(file.parts) == 1]
    imported = {name for file in loose for name in imported_names(file.source)}
    bots = [file for file in loose if file.name.removesuffix(".py") not in imported and _holds_a_bot(file)]
    return {re.split(r"[\W\d_]", file.name.lower())[0] for file in bots}


def _without_googles_folders(file: ListedFile) -> ListedFile:
    """Google Forms makes a folder for each question, and a student's files may lie in several."""
    if not any(part.endswith(GOOGLES_FOLDER) for part in file.parts[:-1]):
        return file
    return replace(file, parts=file.parts[-1:])


def _only_folder_with_code(files: list[ListedFile]) -> str | None:
    """A teacher's notes may lie beside it, but no other folder."""
    usable = [file for file in files if not file.fault]
    folders = {file.parts[0] for file in usable if len(file.parts) > 1}
    has_loose_code = any(len(file.parts) == 1 and file.name.lower().endswith(RUNNABLE_ENDINGS) for file in usable)
    if len(folders) != 1 or has_loose_code or any(is_from_a_site(file.parts[0]) for file in usable):
        return None
    return folders.pop()


def _without(folder: str, file: ListedFile) -> ListedFile:
    is_inside = len(file.parts) > 1 and file.parts[0] == folder
    return replace(file, parts=file.parts[1:]) if is_inside else file


def _is_a_class(files: list[ListedFile]) -> bool:
    """Whether a site has named the files, or several folders or zips hold a bot each."""
    if is_a_sites_download(files):
        return True
    bots = list(filter(_holds_a_bot, files))
    has_loose_bot = any(len(file.parts) == 1 and not file.name.lower().endswith(".zip") for file in bots)
    return len({file.parts[0] for file in bots}) > 1 and not has_loose_bot  # with one, they are a student's versions


def _holds_a_bot(file: ListedFile) -> bool:
    try:
        return any(map(is_a_students_bot, current_files([file], may_repeat=False)))
    except Unusable:
        return False
