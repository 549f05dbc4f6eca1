import json
import re
import shutil
import sys
from xml.etree import ElementTree

import pytest

from game.ai.capture.board import board_for
from game.ai.capture.evaluation import CaptureEvaluation, Style
from game.ai.evaluation import WINDOW_WORTH
from game.ai.strategies.attention import ODDS
from game.net import protocol
from game.records import text
from game.records.files import read_text
from tests.helpers import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language=""):
    return [body for kind, body in re.findall(r"```(\w*)\n(.*?)```", page(name), re.DOTALL) if kind == language]


@pytest.mark.parametrize("transcript", [block for block in blocks("evaluation.md") if block.startswith("$")], ids=len)
def test_the_worked_examples_are_what_analyze_prints(transcript):
    command, shown = transcript.split("\n", 1)
    assert shown in run(*command.split()[3:], cwd=ROOT)[1]


def test_the_notebook_prints_what_it_shows(capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    names = {}
    for cell in json.loads(page("minimax.ipynb"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
            assert capsys.readouterr().out == "".join("".join(shown.get("text", "")) for shown in cell["outputs"])
    assert ElementTree.fromstring(names["sample"]._repr_svg_()).tag.endswith("svg")


def test_the_table_of_weights_is_the_codes():
    rows = re.findall(r"^\| (\d) \| (\d+) \|", page("evaluation.md"), re.MULTILINE)
    assert [(int(missing), int(worth)) for missing, worth in rows] == list(enumerate(WINDOW_WORTH))


def test_the_table_of_ranks_is_the_codes():
    rows = re.findall(r"^\| Overlooks .*?\| (.*) \|", page("opponents.md"), re.MULTILINE)
    chances = [" | ".join(f"{100 * odds / (1 + odds):.0f}" for odds in row) for row in zip(*ODDS.values(), strict=True)]
    assert rows == chances


def test_the_library_example_runs():
    names = {}
    exec(blocks("code.md", "python")[0], names)
    assert len(names["position"].moves) == 2


def test_the_sample_files_read():
    record, grid = blocks("files.md", "record")
    assert text.write(read_text(record).match) == record
    assert read_text(grid).match.rules.line == 4


def test_the_console_dialogue_is_real():
    (dialogue,) = blocks("console.md")
    typed = re.findall(r"(?<=: ).*\n", dialogue)
    assert run("console", typed="".join(typed).encode())[1] == re.sub(r"(?<=: ).*\n", "", dialogue)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", path.read_text(encoding="utf-8")):
        target = path.parent / name if name else path
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
        assert target.exists()
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]


def test_a_student_gets_from_a_starter_to_the_arena_and_a_teacher_to_a_ranking(tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    for command in "".join(blocks("lab.md", "sh") + blocks("tournament.md", "sh")).splitlines():
        if "--tournament" in command:
            (tmp_path / "class" / "example.py").write_text(blocks("lab.md", "python")[0])
        unhurried = ["--nodes", 82] if " arena " in command else []  # in place of the clock
        quick = ["--field-games", 1] if " score " in command or "--tournament" in command else []
        quick += ["--trust"] if "--tournament" in command else []
        status, output, _ = run(*command.split()[2:], *unhurried, *quick, cwd=tmp_path)
        assert status == 0 and "forfeit:" not in output and "forfeits:" not in output
        assert "easy,easy --games" not in command or re.search(r"mine.py +6 = 100.0%", output)
    assert len((tmp_path / "ranking.csv").read_text().splitlines()) == 1 + 4


def test_the_protocols_page_has_every_message_with_its_fields():
    rows = dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", page("protocol.md"), re.MULTILINE))
    kinds = (*protocol.Request.__args__, *protocol.Reply.__args__)
    assert rows == {
        kind.__name__.lower(): ", ".join(f"`{name}`" for name in kind.__dataclass_fields__) for kind in kinds
    }


def test_the_sample_of_capture_is_what_the_evaluation_gives():
    start = read_text(blocks("capture.md", "record")[0]).match.position
    board = board_for(start.rules)
    evaluation = CaptureEvaluation(board, Style())
    for name, cell in (("nothing yet", None), ("3 6", (2, 5)), ("4 7", (3, 6)), ("5 8", (4, 7))):
        state = board.state_of(start.play(cell) if cell else start)
        parts = [", ".join(f"{part:g}" for part in evaluation.parts(state, seat)) for seat in range(3)]
        assert f"| {name} | {' | '.join(parts)} | {evaluation.values(evaluation.scores(state)[0])[0]:g} |" in page(
            "capture.md"
        )
