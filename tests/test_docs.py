import json
import re
import shutil
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest

from game.ai import evaluate, levels, terms
from game.ai.evaluation import WINDOW_WORTH
from game.net import protocol
from game.records import text
from game.records.files import read_text
from tests.helpers import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def source_code():
    return "".join(path.read_text(encoding="utf-8") for path in (ROOT / "game").rglob("*.py"))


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


@pytest.mark.parametrize("title", ["Depth", "Noise", "Caution", "Eagerness"])
def test_the_table_of_ranks_is_the_codes(title):
    numbers = [f"{getattr(skill, title.lower()):g}" for skill in levels.AMONG_THREE.values()]
    assert f"| {title} | {' | '.join(numbers)} |" in page("opponents.md")


def test_the_library_example_runs():
    names = {}
    exec(blocks("code.md", "python")[0], names)
    assert len(names["position"].moves) == 2


def test_the_sample_files_read():
    record, grid, listed = blocks("files.md", "record")
    assert text.write(read_text(record).match) == record
    assert read_text(grid).match.rules.line == 4
    assert read_text(listed).match.position[0, 1] == 1


def test_the_console_dialogue_is_real():
    (dialogue,) = blocks("console.md")
    typed = re.findall(r"(?<=: ).*\n", dialogue)
    assert run("console", typed="".join(typed).encode())[1] == re.sub(r"(?<=: ).*\n", "", dialogue)


@pytest.mark.parametrize("path", [*PAGES, ROOT / "docs" / "minimax.ipynb"], ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", path.read_text(encoding="utf-8")):
        target = path.parent / name if name else path
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
        assert target.exists()
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]


def test_the_readme_sends_a_reader_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [path.name for path in PAGES[1:] if f"(docs/{path.name})" not in readme] == []


def test_every_page_that_the_code_names_exists():
    assert set(re.findall(r"docs/(\w+\.md)", source_code())) <= {path.name for path in PAGES}


def test_every_file_and_folder_that_the_map_of_the_code_names_exists():
    paths = [path for top in ("game", "assets", "tests", "docs") for path in (ROOT / top).rglob("*")]
    known = [path.as_posix() + ("/" if path.is_dir() else "") for path in (*paths, *ROOT.iterdir())]
    named = re.findall(r"(?<![\w./])[\w/]+(?:\.(?:py|json|toml|ipynb)\b|/(?!\w))", page("code.md"))
    assert "activity/plain.py" in named
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in known)] == []


def test_every_word_of_the_glossary_is_a_name_in_the_code():
    defined = re.findall(r"^(?:class )?(\w+)", source_code(), re.MULTILINE)
    words = re.findall(r"`(_?[A-Z][a-z]\w+)[`.]", page("code.md"))
    assert "TableView" in words
    assert set(words) <= set(defined)


def test_a_student_gets_from_a_starter_to_the_arena_and_a_teacher_to_a_ranking(tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    for command in "".join(blocks("bots.md", "sh") + blocks("tournament.md", "sh")).splitlines():
        if "--tournament" in command:
            (tmp_path / "class" / "example.py").write_text(blocks("bots.md", "python")[0])
        unhurried = ["--nodes", 82] if " arena " in command else []  # in place of the clock
        quick = ["--field-games", 1] if " score " in command or "--tournament" in command else []
        quick += ["--trust"] if "--tournament" in command else []
        status, output, _ = run(*command.split()[2:], *unhurried, *quick, cwd=tmp_path)
        assert status == 0 and "forfeit:" not in output and "forfeits:" not in output
        assert "easy,easy --games" not in command or re.search(r"mine.py +6 = 100.0%", output)
    assert len((tmp_path / "ranking.csv").read_text().splitlines()) == 1 + 4


def test_the_protocols_page_has_every_message_with_its_fields():
    messages = page("protocol.md").partition("## A state")[0]
    rows = dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", messages, re.MULTILINE))
    kinds = (*protocol.Request.__args__, *protocol.Reply.__args__)
    assert rows == {
        kind.__name__.lower(): ", ".join(f"`{name}`" for name in kind.__dataclass_fields__) for kind in kinds
    }


@pytest.mark.parametrize("part", ["Seat", "Claimant", "Wait", "Game", "Capturing", "ReplayStep"])
def test_the_protocols_page_names_every_field_of_a_state(part):
    fields = getattr(protocol, part).__dataclass_fields__
    assert [name for name in fields if f"`{name}`" not in page("protocol.md")] == []


def test_the_sample_of_capture_is_what_the_evaluation_gives():
    start = read_text(blocks("opponents.md", "record")[0]).match.position
    for name, cell in (("nothing yet", None), ("3 6", (2, 5)), ("4 7", (3, 6)), ("5 8", (4, 7))):
        position = start.play(cell) if cell else start
        points = Counter()
        for term in terms(position, 0).terms:
            points[term.seat, term.kind] += term.points
        parts = [", ".join(f"{points[seat, kind]:g}" for kind in ("window", "pair", "offer")) for seat in range(3)]
        assert f"| {name} | {' | '.join(parts)} | {evaluate(position, 0):g} |" in page("opponents.md")
