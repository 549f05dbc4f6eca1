import re

import pytest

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


def outline(dot, node="n0", move="", depth=0):
    """A Graphviz tree as the indented text that the page shows."""
    label = re.search(rf'{node} \[shape=\w+, label="(.*)"', dot)[1].replace("\\n", " ")
    children = re.findall(rf'{node} -> (\w+) \[(?:label=" (.*?)")?', dot)
    line = "  " * depth + (f"{move} -> " if move else "") + label + "\n"
    return line + "".join(outline(dot, child, move, depth + 1) for child, move in children)


def test_the_worked_example_is_what_analyze_prints(tmp_path):
    transcript, tree = blocks("evaluation.md")
    command, shown = transcript.split("\n", 1)
    arguments = command.replace("tree.dot", str(tmp_path / "tree.dot")).split()[3:]
    assert shown in run(*arguments, cwd=ROOT)[1]
    assert outline((tmp_path / "tree.dot").read_text()).startswith(tree)


def test_the_table_of_weights_is_the_codes():
    rows = re.findall(r"^\| (\d) \| (\d+) \|", page("evaluation.md"), re.MULTILINE)
    assert [(int(missing), int(worth)) for missing, worth in rows] == list(enumerate(WINDOW_WORTH))


def test_the_table_of_ranks_is_the_codes():
    rows = re.findall(r"^\| Overlooks .*?\| (.*) \|", page("evaluation.md"), re.MULTILINE)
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
    targets = re.findall(r"\]\(([^)#:]+)[)#]", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_the_labs_tree_is_what_analyze_prints():
    command, shown = blocks("lab.md")[0].split("\n", 1)
    assert shown in run(*command.split()[3:], cwd=ROOT)[1]


def test_a_student_gets_from_a_starter_to_the_arena_and_a_teacher_to_a_ranking(tmp_path):
    for command in "".join(blocks("lab.md", "sh")).splitlines():
        if "--tournament" in command:
            (tmp_path / "class" / "example.py").write_text(blocks("lab.md", "python")[0])
        unhurried = ["--nodes", 82] if " arena " in command else []  # in place of the clock
        status, output, _ = run(*command.split()[2:], *unhurried, cwd=tmp_path)
        assert status == 0 and "forfeit:" not in output and "forfeits:" not in output
        assert "easy,easy --games" not in command or re.search(r"mine.py +6 = 100.0%", output)
    assert len((tmp_path / "ranking.csv").read_text().splitlines()) == 1 + 4


def test_the_protocols_page_has_every_message_with_its_fields():
    rows = dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", page("protocol.md"), re.MULTILINE))
    kinds = (*protocol.Request.__args__, *protocol.Reply.__args__)
    assert rows == {
        kind.__name__.lower(): ", ".join(f"`{name}`" for name in kind.__dataclass_fields__) for kind in kinds
    }
