import csv
import json
import shutil
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings, strategies

from game.arena.folder import TournamentFolder, record_name
from game.arena.schedule import schedule
from game.records.files import read_file
from tests.helpers import FAILING_BOT, FIRST_CELL_BOT, ROOT, run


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
    flags = ("--mode", "classic", "--games", 4, "--players", "hard", "--nodes", 10**5, "--csv", tmp_path / "out.csv")
    first = json.loads(run("arena", "--tournament", folder, *flags, "--json")[1])
    rows = [(row["rank"], row["name"], row["games"], row["forfeits"]) for row in first["players"]]
    assert rows == [(1, "hard", 4, 0), (2, "=1+1.py", 4, 0), (3, "fails.py", 4, 4), (3, "typo.py", 4, 4)]
    sheet = list(csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert (sheet[1]["name"], sheet[3]["cause"]) == ("'=1+1.py", "typo.py, line 1: SyntaxError: invalid syntax")

    records = sorted(folder.glob("results-*/0*.txt"))
    assert [read_file(path).match.outcome.result.value for path in records] == ["win"] * 6
    journal = records[0].with_name("journal.jsonl")
    journal.write_text(journal.read_text()[:-9])
    _, output, errors = run("arena", "--tournament", folder, *flags, "--json")
    assert "5 of 6 games are played already" in errors and json.loads(output) == first


@pytest.mark.parametrize("version", [1, 2])
def test_a_journal_of_each_version_resumes(tmp_path, version):
    shutil.copy(ROOT / "tests" / "storage" / f"version-{version}" / "journal.jsonl", tmp_path)
    (tmp_path / record_name(0, ["easy", "a.py"])).touch()
    assert list(TournamentFolder(tmp_path, ["a.py", "easy"], [(1, 0)]).results) == [0]


def test_levels_fill_the_table_when_too_few_entries_load(write):
    status, output, errors = run("arena", "--tournament", write("def").parent, "--mode", "classic", "--games", 1)
    assert status == 0 and "Also playing: easy, medium" in errors and "4 forfeits: mine.py, line 1" in output


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--tournament", "nowhere"], "nowhere: "),
        (["--tournament", "../empty"], "holds no .py file"),
        (["--tournament", "mine.py"], "cannot be unpacked"),
        (["--tournament", ".", "--csv", "mine.py"], "which the ranking would replace"),
        (["--tournament", ".", "--csv", "nowhere/out.csv"], "a folder that exists"),
        (["--tournament", ".", "--ladder"], "or else --ladder"),
        (["--players", "easy,easy,easy", "--csv", "out.csv"], "are for a --tournament"),
    ],
)
def test_a_mistake_is_refused_before_any_game(write, tmp_path, flags, words):
    (tmp_path / "empty").mkdir()
    status, _, errors = run("arena", *flags, cwd=write(FIRST_CELL_BOT).parent)
    assert status and words in errors and errors.count("\n") == 1
