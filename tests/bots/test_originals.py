import json
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from game.arena import originals
from game.arena.download.listing import UnpackedSize
from game.arena.originals import LONGEST_TEXT, keep_originals, notebook_texts
from tests.bots.test_download import bot, folder_of, read, zipped
from tests.bots.test_tournament import QUICK, Page
from tests.helpers import FIRST_CELL_BOT, run


def essay(*texts, code=FIRST_CELL_BOT):
    cells = [{"cell_type": "markdown", "source": text} for text in texts]
    return json.dumps({"cells": [*cells, {"cell_type": "code", "source": code}]})


def test_the_report_shows_a_notebooks_text_and_links_to_every_file_as_it_was_handed_in(tmp_path):
    files = {"work.ipynb": essay("I chose <b>threes</b>\x1b\ud800"), "why #1 100%.pdf": "%PDF", "plot.SVG": "<svg/>"}
    folder = folder_of({"ann.zip": zipped(files), "bo/only text.ipynb": essay("No time", code="")}, tmp_path)
    report = Path(json.loads(run("arena", "--tournament", folder, *QUICK, "--json")[1])["report"])
    page = Page(report)
    assert "I chose <b>threes</b>" in page.text and "No time" in page.text
    assert page.text.count("it can run scripts") == 1
    links = {urlsplit(value).path for name, value in page.attributes if name == "href"} - {""}
    linked = {(report.parent / unquote(link)).read_text() for link in links}
    assert linked == {*files.values(), essay("No time", code="")}


def test_a_file_that_the_teacher_wrote_in_stays_and_its_original_goes_beside_it(tmp_path):
    students = read({"ann/bot.py": bot(1)}, tmp_path).submissions
    first = keep_originals(students, tmp_path)["ann/bot.py"]
    assert keep_originals(students, tmp_path) == {"ann/bot.py": first}
    first.write_text("marked")
    second = keep_originals(students, tmp_path)["ann/bot.py"]
    assert (first.read_text(), second.name, second.read_text()) == ("marked", "bot-2.py", bot(1))


def test_what_a_link_leads_to_is_not_copied(tmp_path):
    folder_of({"marks.txt": "secret", "class/ann/__init__.py": ""}, tmp_path)
    try:
        (tmp_path / "class/ann/link.txt").symlink_to(tmp_path / "marks.txt")
    except OSError:
        pytest.skip("this system makes no links")
    students = read({"ann/bot.py": bot(1)}, tmp_path).submissions
    assert keep_originals(students, tmp_path).keys() == {"ann/bot.py", "ann/__init__.py"}


def test_a_file_that_cannot_be_kept_costs_no_other_its_copy(tmp_path, monkeypatch):
    monkeypatch.setattr(originals, "LARGEST_ARCHIVES", UnpackedSize(bytes=100, files=10))
    files = {"ann/film.mp4": bytes(101), "ann/a": "", "ann/a/b": "", "ann/bot.py": bot(1), "bo/bot.py": bot(2)}
    students = read(files, tmp_path, as_zip=True).submissions
    assert keep_originals(students, tmp_path).keys() == {"ann/a", "ann/bot.py", "bo/bot.py"}


def test_the_text_that_the_teacher_handed_out_is_left_out(tmp_path):
    own = {"ann": "- One\n  - Two", "bo": "Same", "cy": "Same", "di": f"![](data:image/png;base64,{'A' * 200})"}
    files = {f"{name}.ipynb": essay("Explain your weights.", text, " ") for name, text in own.items()}
    texts = notebook_texts(read(files, tmp_path).submissions)
    assert [one.text for [one] in texts.values()] == [
        "- One\n  - Two",
        "Same",
        "Same",
        "![](data:image/png;base64,...)",
    ]
    assert {(one.shared_cells, one.is_cut) for [one] in texts.values()} == {(1, False)}


def test_a_long_text_is_cut(tmp_path):
    [text] = notebook_texts(read({"ann.ipynb": essay("a" * (LONGEST_TEXT + 1))}, tmp_path).submissions)["ann.ipynb"]
    assert (len(text.text), text.is_cut) == (LONGEST_TEXT, True)
