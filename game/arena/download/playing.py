"""Which of a student's files plays."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from game.arena.download.choosing import COPY_OF_THE_GAME, is_discarded, is_python
from game.arena.download.listing import SAME_TIME, ListedFile, Unusable
from game.arena.download.reading import (
    DEFINES_BOT,
    IMPORTS_BOT,
    bare_code,
    imported_names,
    imported_whole,
    is_starter,
    only_imports,
    takes_other_arguments,
)

TEST = re.compile(r"(^|/)(tests?[/_.]|conftest)|_test\.py$", re.IGNORECASE)
SIDE_WORK = re.compile(
    r"(?<![a-z])(example|sample|template|opponent|baseline|train|tune|compare|benchmark)s?(?![a-z])", re.IGNORECASE
)
Code = tuple[str, str]  # a file's name, and its text without what does not run


def is_bot(file: ListedFile) -> bool:
    return is_python(file) and bool(DEFINES_BOT.search(file.source) or IMPORTS_BOT.search(file.source))


def is_a_students_bot(file: ListedFile) -> bool:
    """Whether it defines a bot, and its name does not mark it as anything else."""
    return is_python(file) and bool(DEFINES_BOT.search(file.source)) and not _is_set_aside(file)


def template_of(students: Collection[Sequence[ListedFile]]) -> set[Code]:
    """The code that most of the class has handed in unchanged, which must be what the teacher handed out."""
    holders = Counter(code for files in students for code in {code_of(file) for file in files if is_python(file)})
    return {code for code, count in holders.items() if count > max(1, len(students) / 2)}


def code_of(file: ListedFile) -> Code:
    """Only a bot is parsed, which is slow."""
    return file.name, bare_code(file.source) if is_bot(file) else "".join(file.source.split())


def likeliest_bot(files: Sequence[ListedFile], template: Collection[Code]) -> ListedFile:
    """The file that plays. If none looks like a bot, it is the one whose error will say so."""
    python = [file for file in files if is_python(file)]
    if not python or (not any(map(is_bot, python)) and any(file.is_surprising for file in files)):
        raise Unusable(_why_none(files))
    definers = {file.name.removesuffix(".py") for file in python if DEFINES_BOT.search(file.source)}
    bots = [file for file in python if _is_meant_to_play(file, definers)]
    own = [file for file in python if code_of(file) not in template]
    own_bots = [file for file in bots if _is_own_work(file, own)]
    helpers = _helpers(python, own_bots or bots)

    def role(file: ListedFile) -> tuple[object, ...]:
        """A key by which the likeliest file is the highest. Its first entry counts the most."""
        return (
            file in own_bots,
            file in bots,
            not _is_set_aside(file),
            file not in helpers,
            is_bot(file),
            file.attempt,
            -len(file.archives),
        )

    best_role = max(map(role, python))
    rivals = [file for file in python if role(file) == best_role]
    last_saved = max(file.saved for file in rivals)
    return max((file for file in rivals if file.saved >= last_saved - SAME_TIME), key=_promise_of_name)


def _is_meant_to_play(file: ListedFile, definers: set[str]) -> bool:
    """A file that imports its function may offer it to the game, or may only try it out."""
    if DEFINES_BOT.search(file.source):
        return True
    if not is_bot(file) and definers.isdisjoint(imported_whole(file.source)):
        return False
    if file.name.lower() == "bot.py":
        return True
    return "bot" not in definers and only_imports(file.source) and not _is_set_aside(file)


def _is_own_work(bot: ListedFile, own: Sequence[ListedFile]) -> bool:
    """A template's bot.py may be complete as it is, and import the file in which the student works."""
    if bot in own:
        return not is_starter(bot.source)
    return bot.name.lower() == "bot.py" and bool(_imported_by(bot, own))


def _helpers(python: Sequence[ListedFile], bots: Sequence[ListedFile]) -> set[ListedFile]:
    """What a bot imports, and what is made to be imported. A helper may import its bot in turn, to try it out."""
    imports = {bot: _imported_by(bot, python) for bot in bots if not _is_set_aside(bot)}
    imported = {file for files in imports.values() for file in files}
    imported -= {bot for bot in imports if bot.name.lower() == "bot.py" and _is_in_a_circle(bot, imports)}
    packages = {file.parts[:-1] for file in python if file.name == "__init__.py" and file.parts[:-1]}
    return imported | {file for file in python if file.parts[:-1] in packages}


def _is_in_a_circle(bot: ListedFile, imports: dict[ListedFile, list[ListedFile]]) -> bool:
    return any(bot in imports.get(helper, ()) for helper in imports[bot])


def _imported_by(user: ListedFile, files: Sequence[ListedFile]) -> list[ListedFile]:
    names = imported_names(user.source)
    return [file for file in files if file is not user and file.name.removesuffix(".py") in names]


def _is_set_aside(file: ListedFile) -> bool:
    """Whether it is private, discarded, a test, or work on the side."""
    path = "/".join(file.parts)
    if file.name.startswith("_") or is_discarded(file) or TEST.search(path) or SIDE_WORK.search(path):
        return True
    return is_bot(file) and takes_other_arguments(file.source)


def _promise_of_name(file: ListedFile) -> tuple[object, ...]:
    """Among files of one age, "bot_final.py" comes before "bot_v10.py", and that before "bot_v9.py"."""
    name = file.name.lower()
    is_in_the_game = "game" in file.parts[:-1] or file.parts[-2:-1] == ("assets",)
    numbers = [int(number) for number in re.findall(r"\d{1,9}", name)]
    return not is_in_the_game, "bot" in name, -len(file.parts), "final" in name, numbers


def _why_none(files: Sequence[ListedFile]) -> str:
    if faults := [file for file in files if file.is_surprising]:
        return faults[0].fault_words
    if any(file.fault == COPY_OF_THE_GAME for file in files):
        return "there is only a copy of the game, with no bot of the student's own"
    names = [file.name for file in files if not file.fault]
    if not names:
        return "there is no Python file"
    return f"there is no Python file, only {', '.join(names[:3])}"
