import io
import json
import os
import shutil
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies

from game.arena.download.entries import Use, read_download
from game.arena.download.listing import Unusable
from game.arena.download.notebooks import script_of
from tests.helpers import FIRST_CELL_BOT, ROOT, run

USES_HELPER = "from helper import pick\ndef choose_move(position, seconds): return pick(position)"
HELPER = "def pick(position): return position.legal_moves()[0]"
DOWNLOADS = Path(__file__).with_name("downloads")
STARTER = (ROOT / "assets" / "starter_bot.py").read_text()


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]}, ensure_ascii=False)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def folder_of(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def read(files, folder, as_zip=False):
    source = folder_of({"all.zip": zipped(files)} if as_zip else files, folder / "class")
    return read_download(source / "all.zip" if as_zip else source, folder / "entries")


def playing(download):
    """The code of each entry's bot."""
    return {entry.name: entry.bot.read_text(encoding="utf-8").strip() for entry in download.entries}


def bot(mark):
    return f"def evaluate(position, me): return {mark!r}"


HANDED_IN = {
    "doejane_123_455_bot.py": "def",
    "doejane_123_456_bot-1.py": USES_HELPER,
    "doejane_123_457_helper.py": HELPER,
    "doejane_124_458_bot.py": FIRST_CELL_BOT,
    "leebo_125_99_bot.py": "def choose_move(",
    "leebo_LATE_125_459_bot_fixed.py.txt": FIRST_CELL_BOT,
    "ngcy_126_460_work.ipynb": notebook(["!pip install numpy\n", FIRST_CELL_BOT]),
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


@pytest.mark.parametrize("as_zip", [False, True])
def test_everybody_is_ranked_under_their_name_or_listed_with_the_reason(tmp_path, as_zip):
    wrapped = {"all.zip": zipped({f"submissions/{name}": content for name, content in HANDED_IN.items()})}
    folder = folder_of(wrapped if as_zip else HANDED_IN, tmp_path / "class")
    before = set(folder.iterdir())
    command = ("arena", "--tournament", folder / "all.zip" if as_zip else folder, "--mode", "classic", "--games", 1)
    found = json.loads(run(*command, "--field-games", 1, "--seconds", 30, "--json", "--trust")[1])
    names = {"doejane 123", "doejane 124", "leebo", "ngcy", "roy", "Al Diaz", "kim", "eve", "loose.py"}
    assert {row["name"]: row["causes"] for row in found["players"]} == {name: [] for name in names}
    assert [tuple(row.values()) for row in found["left_out"]] == [
        ("poe", "128", "there is no Python file, only report.pdf"),
        ("sue", "130", "there is no Python file, only link.html"),
        ("torn", "129", "bot.zip cannot be unpacked (File is not a zip file)"),
    ]
    assert [str(path) for path in set(folder.iterdir()) - before] == [found["records"]]


@pytest.mark.parametrize(
    ("name", "students"),
    [
        ("blackboard-underscores", {"bo_ray": "bo_ray", "cy_ray": "cy_ray", "dfox": "dfox"}),
        ("brightspace", {"Ann Lee": "1001", "Bo Ray": "1002", "Cy Fox": "1003"}),
        ("gradescope", {"Ann Lee": "1001", "Bo Ray": "1002", "Cy Fox": "1003"}),
        ("google-form", {"Ann Lee": "Ann Lee", "Bo Ray": "Bo Ray", "Cy Fox": "Cy Fox"}),
        ("mac-names", {"Jos\u00e9 N\u00fa\u00f1ez": "", "\u738b\u82b3": "", "Zo\u00eb.py": ""}),
    ],
)
@pytest.mark.parametrize("is_unpacked", [False, True])
def test_a_sites_download_gives_its_students(tmp_path, name, students, is_unpacked):
    source = DOWNLOADS / f"{name}.zip"
    if is_unpacked and name != "mac-names":  # only macOS unpacks those names rightly
        shutil.unpack_archive(source, source := tmp_path / "class")
    download = read_download(source, tmp_path / "entries")
    assert {entry.name: entry.id for entry in download.entries} == students and not download.left_out


def test_google_forms_gives_each_student_their_helper_and_their_second_upload(tmp_path):
    ann, bo, _ = read_download(DOWNLOADS / "google-form.zip", tmp_path).entries
    assert {path.name for path in ann.folder.iterdir()} == {"bot.py", "helper.py"} and ann.bot.name == "bot.py"
    assert "return 2 if" in bo.bot.read_text()


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (
            ["bot - Ann J. Lee.py", "my - bot - Bo Ray.py", "bot - Bo Ray (1).py", "a - cy.py"],
            ["Ann J. Lee", "Bo Ray", "cy"],
        ),
        (["Bots (File responses)/bot - ann.py"], ["ann"]),
        (["Ann - Bot.py", "Bo - Bot.py", "Cy - Minimax.py"], None),
        (["Ann - alpha.py", "Bo - beta.py"], None),
        (["ann.py", "ann - Copy.py", "bo.py"], None),
    ],
)
def test_only_names_that_end_in_students_are_taken_for_googles(tmp_path, names, students):
    assert list(playing(read(dict.fromkeys(names, bot(1)), tmp_path))) == (students or sorted(names))


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["all/ann/bot.py", "all/bo/src/mine.py"], ["ann", "bo"]),
        (["term/all/ann/bot.py", "term/all/bo/bot.py", "marks.txt"], ["ann", "bo"]),
        (
            ["all/Ann_11_assignsubmission_file/bot.py", "all/Bo_12_assignsubmission_file/a.py", "marks.txt"],
            ["Ann", "Bo"],
        ),
        (["Bot (File responses)/bot - Ann.py", "Essay (File responses)/essay - Ann.pdf"], ["Ann"]),
        (["ann/src/bot.py", "ann/old/bot.py", "ann/examples/a.py", "bo.pdf"], ["ann"]),
        (["ann/bot.py", "ann/v1/bot.py", "ann/v2/bot.py", "bo.pdf"], ["ann"]),
    ],
)
def test_the_class_is_found_inside_its_wrapping_but_one_student_is_no_class(tmp_path, names, students, as_zip):
    assert list(playing(read(dict.fromkeys(names, bot(1)), tmp_path, as_zip))) == students


def test_gradescope_enters_a_group_once_and_keeps_an_id_as_it_is_written(tmp_path):
    metadata = """
        submission_1:
          :submitters:
          - {":name": Zo\u00eb No, ":sid": 007}
          - {":name": No, ":sid": '', ":email": no@example.edu}
          :created_at: !ruby/object:ActiveSupport::TimeWithZone {utc: 2026-10-02 10:15:00.000000000 Z}
    """
    files = {"submission_metadata.yml": metadata, "submission_1/bot.py": bot(1), "submission_2/bot.py": bot(2)}
    assert [(entry.name, entry.id) for entry in read(files, tmp_path).entries] == [
        ("Zo\u00eb No and No", "007, no@example.edu"),
        ("submission_2", ""),
    ]


@pytest.mark.parametrize("metadata", ["", "a: [", "a: b", "a: {':submitters': [{':name': [1]}]}", "[" * 999], ids=len)
def test_damaged_metadata_is_refused_with_its_name(tmp_path, metadata):
    with pytest.raises(Unusable, match="not as Gradescope writes it"):
        read({"submission_metadata.yml": metadata, "submission_1/bot.py": bot(1)}, tmp_path)


TIMES = ("Sep 9, 2026 1205 AM", "Sep 9, 2026 926 AM", "Sep 9, 2026 1201 PM", "Oct 1, 2026 100 PM")
SITES = {  # the name of a file, from the title, the user, the id, the attempt, a running number and its own name
    "Blackboard": "{title}_{user}_attempt_2026-09-2{attempt}-09-10-00_{name}",
    "Brightspace": "{id}-77 - {user} - {time} - {name}",
    "Brightspace, in folders": "{id}-77 - {user} - {time}/{name}",
    "Canvas": "{letters}_{late}{id}_{running}_{name}",
    "Canvas, anonymous": "{late}anon_{id}_{running}_{name}",
    "Moodle": "{user}_{id}_assignsubmission_file/{name}",
    "folders": "{user}/{name}",
}
BOTS = {
    "bot.py": str,
    "mine.py": str,
    "bot.py.txt": str,
    "bot.ipynb": notebook,
    "work.zip": lambda code: zipped({"work/bot.py": code, "work/.history/bot_2.py": bot("hidden")}),
}
EXTRAS = {
    "helper.py": HELPER,
    "scratch.ipynb": "",
    "old.zip": zipped({"bot.py": bot("old"), "mine.py": bot("old")}),
    "empty.zip": b"",
    "report.pdf": "%PDF",
    "starter.py": STARTER,
}
USERS = ("bo_ray", "cy_ray", "ray", "1234", "1235", "s_12_b", "Ann Lee-Fox", "Zo\u00eb")
attempts = strategies.lists(strategies.sampled_from(sorted(BOTS)), max_size=len(TIMES))
handins = strategies.tuples(attempts, strategies.sets(strategies.sampled_from(sorted(EXTRAS)), max_size=3))


@settings(max_examples=200)
@given(
    strategies.sampled_from(sorted(SITES)),
    strategies.sampled_from(["Bots", "Lab_3", "Week 2_part_10"]),
    strategies.dictionaries(strategies.sampled_from(USERS), handins, min_size=2, max_size=5),
    strategies.booleans(),
)
def test_each_students_latest_bot_plays_and_every_file_is_accounted_for(site, title, students, as_zip):
    files, owners, expected = {}, {}, []
    for number, (user, (kinds, extras)) in enumerate(students.items()):
        kinds = kinds[:1] if site in ("Moodle", "folders") else kinds  # they keep one attempt
        own = [(attempt, name, BOTS[name](bot(f"{user} {attempt}"))) for attempt, name in enumerate(kinds)]
        own += [(max(0, len(kinds) - 1), name, EXTRAS[name]) for name in sorted(extras) if kinds]
        for at, (attempt, name, content) in enumerate(own or [(0, "essay.pdf", "%PDF")]):
            if site.startswith("Canvas") and (repeats := [one[1] for one in own[:at]].count(name)):
                name = f"-{repeats}.".join(name.rsplit(".", 1))
            fields = {"title": title, "user": user, "id": 501 + number, "attempt": attempt, "time": TIMES[attempt]}
            fields |= {"letters": "doe", "late": "LATE_" * (attempt % 2), "running": 95 + len(files), "name": name}
            files[path := SITES[site].format(**fields)], owners[path] = content, user
        expected += [bot(f"{user} {len(kinds) - 1}")] if kinds else []

    with tempfile.TemporaryDirectory() as folder:
        download = read(files, Path(folder), as_zip)
        assert sorted(playing(download).values()) == sorted(expected)
    assert len(download.entries) + len(download.left_out) == len(students)
    entries_of = {user: set() for user in students}
    for path, user in owners.items():
        fates = [fate for fate in download.files if f"{fate.file}/".startswith(f"{path}/")]
        assert fates and all(bool(fate.reason) == (fate.use is Use.UNUSED) for fate in fates)
        entries_of[user] |= {fate.entry for fate in fates}
    assert sorted(map(sorted, entries_of.values())) == sorted(
        [one.name] for one in download.entries + download.left_out
    )
    assert len({fate.file for fate in download.files}) == len(download.files)
    assert sum(fate.use is Use.PLAYS for fate in download.files) == len(expected)


def test_a_name_that_only_looks_like_canvas_stays_a_file(tmp_path):
    files = {"ann.py": bot(1), "bo.py": bot(2), "team_12_30_a.py": bot(3), "team_12_31_b.py": bot(4)}
    assert playing(read(files, tmp_path)) == files


def test_a_loose_bot_gets_only_its_helpers_its_data_and_what_is_shared(tmp_path):
    files = {"ann.py": f"import helper, bo\nopen('data/w.json')\n{bot(1)}", "bo.py": bot(2), "_all.py": ""}
    files |= {
        "helper.py": "open('book.txt')",
        "book.txt": "",
        "data/w.json": "",
        "marks.csv": "",
        "_late/cy.py": bot(3),
    }
    download = read(files, tmp_path)
    held = {
        entry.name: {path.relative_to(entry.folder).as_posix() for path in entry.folder.rglob("*.*")}
        for entry in download.entries
    }
    assert held == {
        "ann.py": {"ann.py", "helper.py", "book.txt", "data/w.json", "_all.py"},
        "bo.py": {"bo.py", "_all.py"},
    }
    assert {fate.file for fate in download.files if fate.use is Use.UNUSED} == {"marks.csv", "_late/cy.py"}


def project(**changes):
    paths = [path for folder in ("game", "assets", "docs", "tests") for path in (ROOT / folder).rglob("*.*")]
    paths = [path for path in (*paths, ROOT / "main.py") if path.suffix in (".py", ".ipynb", ".zip", ".md")]
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    for name, extra in changes.items():
        known = (path for path in files if path in (f"game/ai/{name}.py", f"assets/{name}.py"))
        path = next(known, f"{name.replace('__', '/')}.py")
        files[path] = files.get(path, b"") + extra.encode()
    return zipped({f"trio-main/{path}": content for path, content in files.items()})


def test_in_a_copy_of_the_project_only_the_students_work_plays(tmp_path):
    edit = "\nWIDTH = 9\n"
    files = {"ann.zip": project(mine=bot(1)), "bo.zip": project(mine=bot(2), minimax=edit), "cy.zip": project()}
    files |= {"di.zip": project(minimax=edit), "ed.zip": project(starter_bot=edit), "fay.zip": project(evaluation=edit)}
    files["gil.zip"] = project(docs__mine=USES_HELPER, docs__helper=HELPER)
    download = read(files, tmp_path)
    assert download.entries[-1].bot.with_name("helper.py").exists()
    ignored = "minimax.py differs from the game's own, but is not used: only evaluate() or choose_move() can play"
    assert [(entry.bot.name, entry.notes) for entry in download.entries] == [
        ("mine.py", []),
        ("mine.py", [f"{ignored}."]),
        ("starter_bot.py", []),
        (
            "evaluation.py",
            ["Its game/ai/evaluation.py plays, since that differs from ours. It may only be another release's."],
        ),
        ("mine.py", []),
    ]
    assert [one.reason for one in download.left_out] == [
        "there is only a copy of the game, with no bot of the student's own",
        ignored,
    ]


def test_python_that_does_not_play_is_named(tmp_path):
    files = {"ann/bot.py": f"from game.ai import minimax\n{bot(1)}", "ann/minimax.py": "WIDTH = 9", "ann/v1.py": bot(2)}
    files["ann/test_bot.py"] = "from bot import evaluate"
    assert read(files, tmp_path).entries[0].notes == [
        "minimax.py is not imported by bot.py.",
        "bot.py plays, and not test_bot.py.",
        "bot.py plays, and not v1.py.",
    ]


def file_that_plays(files, folder):
    (entry,) = read({f"ann/{name}": code for name, code in files.items()}, folder).entries
    return entry.bot.relative_to(entry.folder).as_posix()


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize(
    ("hours", "latest"),
    [
        ({"bot_v1.py": 9, "bot_v3.py": 11, "bot_v2.py": 10}, "bot_v3.py"),
        ({"bot_v9.py": 9, "mine.py": 10}, "mine.py"),
        ({"bot.py": 9, "old.py": 10, "example.py": 10, "test_all.py": 10}, "bot.py"),
        ({"bot_v1.py": 9, "bot_v10.py": 9, "bot_v9.py": 9}, "bot_v10.py"),
        ({"bot_2.py": 9, "bot_final.py": 9}, "bot_final.py"),
    ],
)
def test_the_bot_that_was_saved_last_plays_and_among_those_of_one_age_the_name_tells(tmp_path, hours, latest, as_zip):
    files = {f"ann/{name}": bot(name) for name in hours} | {"bo/bot.py": bot("bo")}
    source = folder_of(files, tmp_path / "class")
    for jitter, (name, hour) in enumerate(hours.items()):
        os.utime(source / "ann" / name, (0, 1_800_000_000 + 3600 * hour + jitter / 10))
    if as_zip:
        source = Path(shutil.make_archive(source, "zip", source))
    assert playing(read_download(source, tmp_path / "entries"))["ann"] == bot(latest)


@pytest.mark.parametrize(
    ("code", "seconds_later", "plays"), [(bot(2), 60, bot(2)), (bot(2), 1, bot(1)), ("import bot", 60, bot(1))]
)
def test_a_notebook_plays_in_place_of_its_export_if_it_is_newer(tmp_path, code, seconds_later, plays):
    source = folder_of({"ann/bot.py": bot(1), "ann/bot.ipynb": notebook(code)}, tmp_path / "class")
    os.utime(source / "ann" / "bot.py", (0, 1000))
    os.utime(source / "ann" / "bot.ipynb", (0, 1000 + seconds_later))
    download = read_download(source, tmp_path / "entries")
    assert playing(download) == {"ann": plays}
    assert ("bot.ipynb is replaced by ann/bot.py." in download.entries[0].notes) == (plays == bot(1))


def test_a_zip_without_dates_is_read(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo("ann.py", (1980, 0, 0, 0, 0, 0)), bot(1))
    assert playing(read_download(tmp_path / "all.zip", tmp_path / "entries")) == {"ann.py": bot(1)}


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("bot.py", "from helper import evaluate"),
        ("bot.py", "from helper import *"),
        ("bot.py", "from helper import evaluate\nprint(evaluate(None, 0))"),
        ("bot.py", "import helper\nevaluate = helper.evaluate"),
        ("bot.py", "try:\n    from .helper import evaluate\nexcept ImportError:\n    from helper import evaluate"),
        ("player.py", "from helper import (\n    evaluate,\n)"),
        ("player.py", "import helper\ndef choose_move(position, seconds): return helper.evaluate"),
    ],
)
def test_a_bot_plays_and_not_the_helper_that_it_imports(tmp_path, name, code):
    assert file_that_plays({name: code, "helper.py": bot(1)}, tmp_path) == name


def test_bot_py_plays_even_if_its_helper_imports_it_in_turn(tmp_path):
    helper = f"{bot(1)}\nif __name__ == '__main__':\n    import bot"
    assert file_that_plays({"a_bot_2.py": helper, "bot.py": "from a_bot_2 import evaluate"}, tmp_path) == "bot.py"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("try_bot.py", "from mine import evaluate\nprint(evaluate(None, 0))"),
        ("main.py", "from mine import *\nMinimax(0, evaluate)"),
        ("play.py", "from mine import *\nmain()"),
        ("__init__.py", "from .mine import evaluate"),
        ("bot_weights.py", "import mine\ndef evaluate(weights): return 0"),
        ("train_bot.py", "import mine\ndef evaluate(model, data): return 0"),
        ("opponent_bot.py", FIRST_CELL_BOT),
        ("tests/check.py", "from mine import evaluate"),
        ("mine_test.py", f"import mine\n{bot(2)}"),
    ],
)
def test_a_script_that_tries_a_bot_out_does_not_play(tmp_path, name, code):
    assert file_that_plays({name: code, "mine.py": bot(1)}, tmp_path) == "mine.py"


def repositories(template, **own_files):
    return {
        f"task-{student}/{name}": code for student, own in own_files.items() for name, code in (template | own).items()
    }


def test_what_a_template_gave_everybody_plays_only_for_a_student_with_nothing_else(tmp_path):
    template = {
        "random_bot.py": FIRST_CELL_BOT,
        "play.py": f"import src.player\n{FIRST_CELL_BOT}",
        "tests/test_bot.py": "from src.player import evaluate",
    }
    files = repositories(template, ann={"src/player.py": bot(1)}, bo={"src/player.py": bot(2)}, cy={})
    files["task-bo/random_bot.py"] = "# A later revision\r\n" + FIRST_CELL_BOT.replace("\n", "\r\n")
    download = read(files, tmp_path)
    assert [entry.bot.name for entry in download.entries] == ["player.py", "player.py", "random_bot.py"]
    assert [entry.notes for entry in download.entries[:2]] == [[], []]


def test_a_templates_bot_py_plays_if_it_imports_the_students_work(tmp_path):
    template = {"bot.py": f"import mine\n{FIRST_CELL_BOT}"}
    download = read(repositories(template, ann={"mine.py": bot(1)}, bo={"mine.py": bot(2)}), tmp_path)
    assert [entry.bot.name for entry in download.entries] == ["bot.py"] * 2


def test_two_students_who_share_a_bot_do_not_make_it_a_template(tmp_path):
    twin = {"bot.py": bot(1)}
    files = repositories({}, ann=twin | {"v1.py": bot(2)}, bo=twin, cy={"bot.py": bot(3)}, di={"bot.py": bot(4)})
    assert playing(read(files, tmp_path))["task-ann"] == bot(1)


def test_a_later_attempt_that_cannot_play_is_named(tmp_path):
    attempts = {("bo", 1, "bot.py"): bot(1), ("bo", 2, "final.rar"): "", ("cy", 1, "bot.py"): bot(2)}
    attempts["cy", 2, "final.py"] = "def evalute(position, me): return 3"
    files = {"Lab_{}_attempt_2026-09-0{}-10-00-00_{}".format(*key): code for key, code in attempts.items()}
    assert [entry.notes for entry in read(files, tmp_path).entries] == [
        ["final.rar cannot be unpacked, since it is not a zip."],
        ["final.py came later, but has no evaluate() or choose_move(), and bot.py does not import it."],
    ]


def test_one_bad_member_of_a_zip_stops_nobody_else(tmp_path):
    files = {"ann/bot.py": bot("x" * 99), "bo/bot.py": bot(2), f"bo/{'n' * 300}.txt": "", f"{'c' * 300}/bot.py": bot(3)}
    files |= {"di/data": "", "di/data/table": "", "di/bot.py": bot(4), "di": ""}
    data = bytearray(zipped(files, zipfile.ZIP_LZMA))
    data[55:65] = b"\xff" * 10
    (source := tmp_path / "all.zip").write_bytes(data)
    download = read_download(source, tmp_path / "entries")
    assert list(playing(download).values()) == [bot(2), bot(3), bot(4)]
    assert download.left_out[0].reason.startswith("bot.py cannot be unpacked")
    assert download.entries[2].notes == ["table has the name of another file or folder."]


def test_an_archive_stays_inside_its_folder_and_its_limit(tmp_path):
    large = zipped({"bot.py": FIRST_CELL_BOT, "table": bytes(51 << 20)})
    download = read({"climber.zip": zipped({"../../../out.py": FIRST_CELL_BOT}), "large.zip": large}, tmp_path)
    assert list(tmp_path.rglob("*.py")) == [download.entries[0].bot] == [tmp_path / "entries/0001_climberzip/out.py"]
    assert download.left_out[0].reason == "it is too large: the limit is 50 MB and 1,000 files, unpacked"


def test_a_notebook_runs_as_jupyter_would_run_its_python():
    cells = [
        "%matplotlib inline\n!pip install a \\\n  b\npip install numpy\nlen?\nfiles = !ls 'it",
        "%%html\n<b>Not Python</b>",
        "%%time\ngr\u00f6\u00dfe = (7\n  % 4)\nis_odd = (gr\u00f6\u00dfe\n  != 2)",
        'text = """\n%s\n!\n"""\n%time late = 1\nif late:\n    %timeit late',
    ]
    saved = json.loads(notebook(*cells))
    saved["cells"].insert(0, {"cell_type": "markdown", "source": "A" * 500_000})
    exec(script_of(json.dumps(saved, ensure_ascii=False).encode()), names := {})
    assert [names[name] for name in ("gr\u00f6\u00dfe", "is_odd", "text", "late")] == [3, True, "\n%s\n!\n", 1]


@pytest.mark.parametrize(
    ("source", "players", "evaluation"),
    [
        ("import game\ndef choose_move(p, s): return game.choose_move(p, 'hard', s)", True, False),
        ("from game import choose_move as best\ndef choose_move(p, s): return best(p)", True, False),
        ("import game.ai as l\ndef choose_move(p, s): return l.player('hard')(p)", True, False),
        ("def choose_move(p, s): return __import__('game').choose_move(p)", True, False),
        ("from game import evaluate", False, True),
        ("from game import *\ndef choose_move(p, s): return max(p.legal_moves(), key=evaluate)", False, True),
        (f"from game import Position, choose_move\n{bot(1)}\nif __name__ == '__main__': choose_move(1)", False, False),
        (f"# game.choose_move\nfrom game.ai.minimax import Minimax\n{bot(1)}\nMinimax(0, evaluate)", False, False),
    ],
)
def test_a_bot_that_calls_the_game_is_found(tmp_path, source, players, evaluation):
    (entry,) = read({"ann.py": source}, tmp_path).entries
    assert (entry.calls_our_players, entry.calls_our_evaluation) == (players, evaluation)


def test_comments_and_names_make_no_new_code_but_a_helper_does(tmp_path):
    files = {"a.py": STARTER, "b.py": f"# By Bo\r\n{STARTER.replace('My Tic', 'Our Tic')}", "c.py": STARTER + "X = 1"}
    for student, helper in (("d", HELPER), ("e", HELPER), ("f", HELPER.replace("0", "1"))):
        files |= {f"{student}/{student}.py": USES_HELPER, f"{student}/helper.py": helper, f"{student}/me.pdf": student}
    entries = read(files, tmp_path).entries
    codes = [entry.code for entry in entries]
    assert [codes.index(code) for code in codes] == [0, 0, 2, 3, 3, 5]
    assert [entry.is_starter for entry in entries] == [True, True, False, False, False, False]
