"""Finds the class inside the folders that a site, a zip or a teacher has put around it."""

from dataclasses import replace

from game.arena.download.choosing import current_files
from game.arena.download.listing import ListedFile, Unusable
from game.arena.download.playing import is_a_students_bot
from game.arena.download.sites import GOOGLES_FOLDER, is_a_sites_download, is_from_a_site

RUNNABLE_ENDINGS = (".py", ".py.txt", ".ipynb", ".zip")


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
