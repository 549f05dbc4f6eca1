import csv
import io
import json
import shutil
import sys
import zipfile
from collections import Counter
from html.parser import HTMLParser
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies

from game.arena.contestant import Contestant
from game.arena.field import field_seatings, games_in_field, play_batch
from game.arena.folder import TournamentFolder, record_name
from game.arena.matches import ArenaResult
from game.arena.schedule import schedule
from game.bots import bot, trial
from game.bots.confinement import why_unavailable
from game.cli import main
from game.core.match import rotated
from game.core.modes import CLASSIC, TRIO
from game.players.lineup import players_typed
from game.records.files import read_file
from tests.helpers import FAILING_BOT, FIRST_CELL_BOT, ROOT, run

QUICK = ("--mode", "classic", "--games", 1, "--field-games", 1, "--seconds", 30, "--trust")


@settings(max_examples=20)
@given(strategies.integers(3, 31), strategies.integers(2, 3), strategies.integers(1, 14))
def test_everybody_has_every_seat_and_both_orders_equally_often(entries, seats, games):
    seatings = schedule(entries, seats, games, seed=1)
    sittings = Counter((entry, seat) for seating in seatings for seat, entry in enumerate(seating))
    follows = Counter(pair for seating in seatings for pair in pairwise((*seating, seating[0])))
    assert len(sittings) == entries * seats and set(sittings.values()) == {2 * -(-games // (2 * seats))}
    assert all(len(set(seating)) == seats for seating in seatings)
    assert all(count == follows[second, first] for (first, second), count in follows.items())


def test_a_class_is_ranked_and_an_interrupted_tournament_resumes(write, tmp_path):
    folder = write(FIRST_CELL_BOT, "=1+1.py").parent
    for name, source in {"fails.py": FAILING_BOT, "typo.py": "def", "_shared.py": "", "notes.txt": ""}.items():
        write(source, name)
    flags = (*QUICK, "--games", 4, "--players", "hard", "--nodes", 10**5, "--csv", tmp_path / "out.csv", "--json")
    first = json.loads(run("arena", "--tournament", folder, *flags)[1])
    rows = [(row["rank"], row["name"], row["games"], row["forfeits"]) for row in first["players"]]
    assert rows == [(1, "hard", 4, 0), (2, "=1+1.py", 4, 0), (3, "fails.py", 4, 4), (3, "typo.py", 4, 4)]
    sheet = list(csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert (sheet[1]["name"], sheet[3]["cause"]) == ("'=1+1.py", "typo.py, line 1: SyntaxError: invalid syntax")

    results = Path(first["records"])
    assert [read_file(path).match.outcome.result.value for path in results.glob("0*.txt")] == ["win"] * 6
    for journal in (results / "journal.jsonl", results / "field" / "journal.jsonl"):
        journal.write_text(journal.read_text()[:-9])
    for output in (results / "ranking.csv", results / "report.html", tmp_path / "out.csv"):
        output.unlink()
    (comment := results / "entries" / "well done.txt").touch()
    _, output, errors = run("arena", "--tournament", folder, *flags)
    assert "22 of 24 games are played already" in errors and json.loads(output) == first and comment.exists()


def test_a_second_run_needs_force_and_loses_nothing_that_the_teacher_wrote(write, tmp_path):
    command = ("arena", "--tournament", write(FIRST_CELL_BOT).parent, *QUICK, "--csv", tmp_path / "marks.csv", "--json")
    results = Path(json.loads(run(*command)[1])["records"])
    assert run(*command, "--force")[0] == 0 and not (results / "replaced").exists()

    entry = results / "entries" / "0001_mine"
    notes = [entry / "mine.py", entry / "feedback.txt", results / "notes.txt"]
    rewritten = [tmp_path / "marks.csv", results / "ranking.csv", results / "report.html", *results.glob("0001_*")]
    for path in (*notes, *rewritten):
        path.write_text(f"marked {path.name}")
    (results / "journal.jsonl").unlink()
    status, _, errors = run(*command)
    assert status == 1 and "exists already. Add --force" in errors

    status, _, errors = run(*command, "--force")
    assert status == 0 and f"The old ranking.csv differed, and is kept as {results / 'replaced'}" in errors
    assert all(path.read_text() == f"marked {path.name}" for path in notes)
    assert not any(path.read_bytes().startswith(b"marked") for path in rewritten)
    kept = {path.read_text() for path in (results / "replaced").iterdir()}
    assert kept == {f"marked {path.name}" for path in rewritten}


def test_a_bot_that_is_corrected_behind_a_large_file_plays_afresh(tmp_path):
    def results(source):
        with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
            archive.writestr("ann_101_201_essay.pdf", bytes(9 << 20))
            archive.writestr("ann_101_202_bot.py", source)
        found = json.loads(run("arena", "--tournament", tmp_path / "all.zip", *QUICK, "--json")[1])
        return next(row["forfeits"] for row in found["players"] if row["id"] == "101")

    assert (results(FAILING_BOT), results(FIRST_CELL_BOT)) == (4, 0)


@pytest.mark.skipif(bool(why_unavailable()), reason="this system cannot confine a process")
def test_entries_are_confined_in_every_game_and_a_named_file_is_not(write, tmp_path):
    scribbles = "def choose_move(position, seconds):\n    open({!r}, 'w')\n    return position.legal_moves()[0]"
    folder = write(f"open({str(tmp_path / 'loading')!r}, 'w')", "ann.py").parent
    write(scribbles.format(str(tmp_path / "playing")), "bo.py")
    (named := tmp_path / "teachers.py").write_text(scribbles.format(str(tmp_path / "named")))
    assert run("arena", "--tournament", folder, "--players", named, *QUICK)[1].count("PermissionError") == 2
    assert {path.name for path in tmp_path.iterdir()} == {"class", "teachers.py", "named"}


@pytest.mark.parametrize(
    ("typed", "flags", "runs"), [(None, [], False), ("\n", [], False), ("y\n", [], True), (None, ["--trust"], True)]
)
def test_without_confinement_nothing_runs_until_the_teacher_agrees(write, monkeypatch, capsys, typed, flags, runs):
    keyboard = io.StringIO(typed or "y\n")
    keyboard.isatty = lambda: typed is not None
    monkeypatch.setattr(sys, "stdin", keyboard)
    monkeypatch.setattr(trial, "why_unavailable", lambda: "that takes Linux")
    trace = write("").parent.parent / "ran"
    folder = write(f"open({str(trace)!r}, 'w')\n{FIRST_CELL_BOT}").parent
    status = main(["arena", "--tournament", str(folder), *map(str, QUICK[:-1]), *flags])
    assert (status == 0) == trace.exists() == bool(list(folder.glob("results-*"))) == runs
    assert runs or "Add --trust" in capsys.readouterr().err


def test_the_same_evaluation_has_the_same_score_in_a_class_and_alone(write):
    source = """
        import random
        TASTE = {name: random.random() for name in {"a", "b", "c"}}
        def evaluate(position, me): return random.random() * next(iter(TASTE.values())) + sum(position.moves[-1]) % 3
    """
    folder = write(source, "ann.py").parent
    write(source, "bo.py")
    flags = ("--size", "5x5", "--line", 3, "--field-games", 40, "--json")
    found = json.loads(run("arena", "--tournament", folder, *flags, "--games", 1, "--seed", 7, "--trust")[1])
    ann, bo = sorted((row for row in found["players"] if row["identical_to"]), key=lambda row: row["name"])
    alone = json.loads(run("score", folder / "bo.py", *flags)[1])
    assert ann["field"] == bo["field"] == {key: alone[key] for key in ann["field"]}
    assert (ann["rank"], ann["identical_to"], alone["games"]) == (bo["rank"], ["bo.py"], 45) and 0 < alone["score"] < 1


@pytest.mark.parametrize("mode", [TRIO, CLASSIC], ids=lambda mode: mode.name)
def test_the_field_gives_every_seat_at_every_table_equally_often(mode):
    seatings = field_seatings(mode.rules, 1, games_in_field(mode.rules))
    counts = Counter(seatings)
    assert len(counts) == 3 * mode.rules.players and len(set(counts.values())) == 1
    assert all(rotated(seating, 1) in counts for seating in counts)


def test_an_endless_loop_does_not_hold_up_the_class(write, monkeypatch):
    monkeypatch.setattr(bot, "SPARE_SECONDS", 0.01)
    path = write("def choose_move(position, seconds):\n    print(file=open('starts', 'a'))\n    while True: pass")
    games = list(enumerate(field_seatings(CLASSIC.rules, 1, 12)))
    played = play_batch(CLASSIC.rules, Contestant(players_typed([str(path)])[0]), 0.02, games)
    assert all("too long" in result.forfeits[0] for result, _ in played)
    assert len(path.with_name("starts").read_text()) <= 3


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = Counter(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def test_the_report_stands_alone_and_keeps_text_as_text(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("<img src=x>_11_assignsubmission_file/<u>.py", "raise ValueError('<script>{{ 7 * 7 }}')")
        archive.writestr("Bo_12_assignsubmission_file/bot.py", (ROOT / "assets" / "starter_bot.py").read_text())
        archive.writestr("<s>_13_assignsubmission_file/bot.py", FIRST_CELL_BOT)
    found = json.loads(run("arena", "--tournament", tmp_path / "all.zip", *QUICK, "--nodes", 500, "--json")[1])
    page = Page(Path(found["report"]))
    assert not page.tags.keys() & {"img", "script", "u", "s", "link"} and page.tags["svg"] >= 2
    assert all(value.startswith(("#", "handed-in/")) for name, value in page.attributes if name in ("href", "src"))
    for words in ("<img src=x>", "<script>{{ 7 * 7 }}", "the untouched starter", "Won in", "Lost in", "Depth"):
        assert words in page.text
    assert "projector" not in page.text and "best game" not in page.text
    assert Path(found["best_game"]).name == "best-game.txt" and read_file(Path(found["best_game"])).match.is_over
    sheet = csv.DictReader(Path(found["records"], "ranking.csv").read_text(encoding="utf-8-sig").splitlines())
    assert {row["name"]: row["id"] for row in sheet} == {"<img src=x>": "11", "Bo": "12", "<s>": "13"}


@pytest.mark.parametrize("version", [1, 2])
def test_a_journal_of_each_version_resumes(tmp_path, version):
    shutil.copy(ROOT / "tests" / "storage" / f"version-{version}" / "journal.jsonl", tmp_path)
    (tmp_path / record_name(0, ["easy", "a.py"])).touch()
    assert list(TournamentFolder(tmp_path, ["a.py", "easy"], [(1, 0)]).results) == [0]


def test_a_forfeit_for_a_missing_package_is_played_again_and_any_other_stands(tmp_path):
    def reopened():
        return TournamentFolder(tmp_path, ["a.py", "easy"], [(0, 1), (1, 0)])

    for number, error in enumerate(("ModuleNotFoundError: No module named 'pandas'", "ZeroDivisionError")):
        reopened().add(number, ArenaResult(1, 2, {0: f"a.py, line 2: {error}"}), "")
    assert list(reopened().results) == [1]


def test_levels_fill_the_table_when_too_few_entries_load(write):
    status, output, errors = run("arena", "--tournament", write("def").parent, *QUICK)
    assert status == 0 and "Also playing: easy, medium" in errors and "10 forfeits: mine.py, line 1" in output


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--tournament", "nowhere"], "nowhere: "),
        (["--tournament", "../empty"], "holds no .py file"),
        (["--tournament", "mine.py"], "cannot be unpacked"),
        (["--tournament", ".", "--csv", "mine.py"], "which the ranking would replace"),
        (["--tournament", ".", "--csv", "nowhere/out.csv"], "a folder that exists"),
        (["--tournament", ".", "--ladder"], "or else --ladder"),
        (["--players", "easy,easy,easy", "--csv", "out.csv"], "--csv needs --tournament"),
        (["--tournament", ".", "--csv", "../marks.csv"], "marks.csv exists already. Add --force"),
    ],
)
def test_a_mistake_is_refused_before_any_game(write, tmp_path, flags, words):
    (tmp_path / "empty").mkdir()
    (tmp_path / "marks.csv").touch()
    status, _, errors = run("arena", *flags, cwd=write(FIRST_CELL_BOT).parent)
    assert status and words in errors and errors.count("\n") == 1
