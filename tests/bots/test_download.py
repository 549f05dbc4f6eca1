import io
import json
import zipfile

import pytest

from game.arena.download import read_download
from tests.helpers import FIRST_CELL_BOT, run

USES_HELPER = "from helper import pick\ndef choose_move(position, seconds): return pick(position)"
HELPER = "def pick(position): return position.legal_moves()[0]"
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": ["!pip install numpy\n", FIRST_CELL_BOT]}]})


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


HANDED_IN = {
    "doejane_123_455_bot.py": "def",
    "doejane_123_456_bot-1.py": USES_HELPER,
    "doejane_123_457_helper.py": HELPER,
    "doejane_124_458_bot.py": FIRST_CELL_BOT,
    "leebo_125_99_bot.py": "def choose_move(",
    "leebo_LATE_125_459_bot_fixed.py.txt": FIRST_CELL_BOT,
    "ngcy_126_460_work.ipynb": NOTEBOOK,
    "roy_127_461_all.zip": zipped({"mine/bot.py": USES_HELPER, "mine/helper.py": HELPER, "__MACOSX/._bot.py": "\0"}),
    "Al Diaz_77_assignsubmission_file/player.py": FIRST_CELL_BOT,
    "Lab 3_kim_attempt_2030-01-01-12-00-00_bot.py": FIRST_CELL_BOT,
    "Lab 3_kim_attempt_2030-01-01-12-00-00.txt": "A receipt",
    "eve/src/bot.py": USES_HELPER,
    "eve/src/helper.py": HELPER,
    "loose.py": USES_HELPER,
    "helper.py": HELPER,
    "eve/old.zip": zipped({"inner.zip": zipped({"notes.txt": ""})}),
    "poe_128_462_report.pdf": "%PDF",
    "sue_130_link.html": "",
    "torn_129_463_bot.zip": "PK",
}


def folder_of(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


@pytest.mark.parametrize("as_zip", [False, True])
def test_everybody_is_ranked_under_their_name_or_listed_with_the_reason(tmp_path, as_zip):
    wrapped = {"all.zip": zipped({f"submissions/{name}": content for name, content in HANDED_IN.items()})}
    folder = folder_of(wrapped if as_zip else HANDED_IN, tmp_path / "class")
    before = set(folder.iterdir())
    command = ("arena", "--tournament", folder / "all.zip" if as_zip else folder, "--mode", "classic", "--games", 1)
    found = json.loads(run(*command, "--seconds", 30, "--json")[1])
    names = {"doejane 123", "doejane 124", "leebo", "ngcy", "roy", "Al Diaz", "kim", "eve", "loose.py"}
    assert {row["name"]: row["causes"] for row in found["players"]} == {name: [] for name in names}
    assert found["left_out"] == [
        {"name": "poe", "reason": "there is no Python file, only report.pdf"},
        {"name": "sue", "reason": "there is no Python file, only link.html"},
        {"name": "torn", "reason": "torn_129_463_bot.zip cannot be unpacked (File is not a zip file)"},
    ]
    assert [str(path) for path in set(folder.iterdir()) - before] == [found["records"]]
    assert "18 of 18 games are played already" in run(*command, "--seconds", 30)[2]


def test_an_archive_stays_inside_its_folder_and_its_limit(tmp_path):
    archives = {
        "climber.zip": zipped({"../../../out.py": FIRST_CELL_BOT}),
        "large.zip": zipped({"bot.py": FIRST_CELL_BOT, "table": bytes(51 << 20)}),
    }
    download = read_download(folder_of(archives, tmp_path / "class"), tmp_path / "a" / "entries", [], [])
    assert (
        list(tmp_path.rglob("*.py"))
        == [download.entries["climber.zip"]]
        == [tmp_path / "a/entries/0001_climberzip/out.py"]
    )
    assert download.left_out == {"large.zip": "it is too large: the limit is 50 MB and 1,000 files, unpacked"}
