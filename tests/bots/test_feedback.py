import json
from pathlib import Path

import pytest

from game.arena.feedback import page_paths, write_feedback
from tests.bots.test_download import bot, folder_of, notebook, read
from tests.bots.test_tournament import QUICK, Page
from tests.helpers import FAILING_BOT, FIRST_CELL_BOT, run

CLASS = {
    "Annika.py": FIRST_CELL_BOT + "\nDATA = 'weights.json'",
    "Bogdan.py": FIRST_CELL_BOT,
    "Cyrus.ipynb": notebook(FIRST_CELL_BOT),
    "Dagny.py": FAILING_BOT,
    "Emeka.py": "def evaluate(position, me): pass\nraise ValueError('<script>')",
    "Fenna/essay.pdf": "%PDF",
    "Gustav/weights.json": "{}",
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = folder_of(CLASS, tmp_path_factory.mktemp("class"))
    return json.loads(run("arena", "--tournament", folder, *QUICK, "--json")[1])


def page_of(name, results):
    return Path(results["feedback"], f"{name}_feedback.html")


def test_each_student_has_a_page_that_names_no_classmate(results):
    names = {"Annika", "Bogdan", "Cyrus", "Dagny", "Emeka", "Fenna", "Gustav"}
    students = names - {"Gustav"}  # whose only file Annika's bot borrows
    assert set(Path(results["feedback"]).iterdir()) == {page_of(name, results) for name in students}
    for name in students:
        html = page_of(name, results).read_text(encoding="utf-8")
        assert {one for one in names if one in html} == {name}
    assert "identical to Cyrus.ipynb" in Page(Path(results["report"])).text


def test_a_page_stands_alone_with_its_students_games_or_the_reason_for_none(results):
    played, broken, left_out = (Page(page_of(name, results)) for name in ("Bogdan", "Emeka", "Fenna"))
    assert played.tags["svg"] and "another entry" in played.text and "Against the field" in played.text
    assert "line 2: ValueError: <script>" in broken.text and not broken.tags["script"]
    assert "there is no Python file, only essay.pdf" in left_out.text and "Fenna/" not in left_out.text
    assert not any(name in ("href", "src") for name, _ in played.attributes)


@pytest.mark.parametrize(
    ("files", "pages"),
    [
        (["Al Diaz_77_assignsubmission_file/a.py"], ["Al Diaz_77_assignsubmission_file_feedback.html"]),
        (["Al_77_assignsubmission_onlinetext_a.py"], ["Al_77_assignsubmission_file_feedback.html"]),
        (["lee_1250_99000_a.py", "lee_LATE_1250_100000_b_1.py"], ["lee_LATE_1250_100000_feedback.html"]),
        (["anon_x7Yz_4567_a.py"], ["anon_x7Yz_4567_feedback.html"]),
        (["1-2 - Bo - Sep 24, 2026 926 PM - a.py"], ["1-2 - Bo - Sep 24, 2026 926 PM - feedback.html"]),
        (["1-2 - Bo - Sep 24, 2026 926 PM/a.py"], ["1-2 - Bo - Sep 24, 2026 926 PM/feedback.html"]),
        (["Lab_kim_attempt_2030-01-01-12-00-00_a.py"], ["kim_feedback.html"]),
        (["ANN.py", "ann.py", "ann.py.txt"], ["ANN_feedback.html", "ann_feedback-2.html", "ann_feedback-3.html"]),
        (["~<b>?.py"], ["-b--_feedback.html"]),
    ],
)
def test_a_page_has_the_name_by_which_its_site_knows_the_student(tmp_path, files, pages):
    download = read({name: bot(name) for name in files}, tmp_path, as_zip=True)
    assert [path.as_posix() for path in page_paths(download.submissions).values()] == pages


def test_a_second_run_leaves_only_pages_to_hand_back_and_loses_nothing(tmp_path):
    pages = {Path("ann.html"): "Ann", Path("bo/feedback.html"): "Bo"}
    write_feedback({**pages, Path("gone/feedback.html"): "Cy"}, tmp_path)
    folder = folder_of({"ann.html": "Well done", "marks.txt": "Marks"}, tmp_path / "feedback")
    kept = write_feedback(pages, tmp_path)
    assert sorted(path.read_text() for path in kept) == ["Cy", "Marks", "Well done"]
    assert {path.relative_to(folder) for path in folder.rglob("*")} == {*pages, Path("bo")}
    assert write_feedback(pages, tmp_path) == []
