import json

import pytest

from game.arena.download.listing import Unusable
from game.arena.download.single import copy_as_an_entry, copy_with_its_files
from tests.bots.test_download import HELPER, USES_HELPER, bot, folder_of, notebook, zipped
from tests.bots.test_tournament import QUICK
from tests.helpers import run

FIELD = ("--mode", "classic", "--field-games", 1, "--json")
PROJECT = {"src/work.ipynb": notebook("%pip install x", USES_HELPER), "src/helper.py": HELPER, "old.py": bot(1)}


def test_a_zip_and_its_notebook_score_as_in_a_tournament(tmp_path):
    folder = folder_of({"ann.zip": zipped(PROJECT)}, tmp_path / "class")
    players = json.loads(run("arena", "--tournament", folder, *QUICK, "--json")[1])["players"]
    field = next(row["field"] for row in players if row["name"] == "ann.zip")
    sources = {
        folder / "ann.zip": "ann.zip/src/work.ipynb plays.",
        folder_of(PROJECT, tmp_path / "ann") / "src/work.ipynb": "The code cells of work.ipynb play",
    }
    for source, words in sources.items():
        _, output, errors = run("score", source, *FIELD)
        assert field.items() <= json.loads(output).items() and words in errors and not field["forfeits"]


@pytest.mark.parametrize("name", ["mine.ipynb", "mine.py.txt"])
def test_the_named_file_plays_and_not_its_export(tmp_path, name):
    files = {"mine.ipynb": notebook(bot("mine.ipynb")), "mine.py.txt": bot("mine.py.txt"), "mine.py": bot("export")}
    folder = folder_of({**files, "helper.py.txt": HELPER}, tmp_path / "ann")
    copy = copy_with_its_files(folder / name, tmp_path / "copy")
    assert (copy.read_text().strip(), copy.with_name("helper.py").read_text()) == (bot(name), HELPER)


@pytest.mark.parametrize(
    ("files", "plays"),
    [
        ({"bot1.py": bot(1), "bot_v2.py": bot(2), "rival.py": bot(3)}, "bot_v2.py"),
        ({"bot.py": bot(2), "lines.py": bot(1), "rival.py": f"import lines\n{bot(3)}"}, "bot.py"),
        ({"mine/old/bot.py": bot(1), "mine/src/bot.py": bot(2)}, "mine/src/bot.py"),
        ({"ann_1234_56789_bot.py": bot(1), "ann_1234_56790_bot-1.py": bot(2)}, "bot.py"),
    ],
)
def test_one_students_versions_are_no_class(tmp_path, files, plays):
    entry = copy_as_an_entry(folder_of(files, tmp_path / "ann"), tmp_path / "copy")
    assert (entry.bot, entry.bot.read_text()) == (tmp_path / "copy" / plays, bot(2))


@pytest.mark.parametrize(
    "names",
    [
        ("all/ann/bot.py", "all/bo/bot.py"),
        ("ann_1234_56789_bot.py", "bo_1235_56790_bot.py"),
        ("ann.py", "bo.py.txt", "cy.py"),
    ],
)
def test_a_whole_class_is_refused(tmp_path, names):
    folder_of({"all.zip": zipped({name: bot(name) for name in names})}, tmp_path)
    with pytest.raises(Unusable, match="several students"):
        copy_as_an_entry(tmp_path / "all.zip", tmp_path / "copy")


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("torn.zip", "PK", "torn.zip: it cannot be unpacked"),
        ("essay.zip", zipped({"essay.pdf": "%PDF"}), "essay.zip: there is no Python file, only essay.pdf"),
        ("torn.ipynb", "{", "torn.ipynb is not a notebook that can be read"),
    ],
    ids=["torn zip", "no code", "torn notebook"],
)
def test_what_cannot_play_is_refused_with_the_reason(tmp_path, name, content, words):
    status, _, errors = run("score", folder_of({name: content}, tmp_path) / name)
    assert status == 1 and words in errors and errors.count("\n") == 1
