import json
from pathlib import Path

from game.arena.field import OPPONENTS, field_seatings
from game.arena.folder import TournamentFolder
from game.arena.matches import ArenaResult
from game.arena.same_moves import playing_alike
from game.core.match import Match
from game.core.modes import CLASSIC
from game.core.rules import Rules
from game.players.lineup import players_labelled
from game.records import text
from tests.bots.test_download import STARTER, folder_of
from tests.bots.test_tournament import QUICK, Page
from tests.helpers import FIRST_CELL_BOT, run

OPENING = [(row, col) for row in range(2) for col in range(7)]  # longer than a record's first line of moves


def field_of(folder, last_moves, forfeits=()):
    """Each entry has two games, which differ only in the last move. `forfeits` are the numbers of some games."""
    seatings = field_seatings(CLASSIC.rules, len(last_moves) // 2, 2)
    field = TournamentFolder(folder, [*"abc"[: len(last_moves) // 2], *OPPONENTS], seatings)
    for number, move in enumerate(last_moves):
        record = text.write(
            Match(
                Rules(rows=9, cols=9, line=5, players=2), players_labelled(["easy", "easy"]), 0, [*OPENING, (8, move)]
            )
        )
        field.add(number, ArenaResult(None, 15, {number // 2: "an error"} if number in forfeits else {}), record)
    return field


def test_one_other_move_tells_two_entries_apart(tmp_path):
    assert playing_alike(field_of(tmp_path, [0, 1, 0, 2, 0, 1]), "abc") == {"a": ["c"], "c": ["a"]}


def test_entries_are_not_alike_for_forfeiting_every_game(tmp_path):
    assert playing_alike(field_of(tmp_path / "all", [0] * 4, forfeits=range(4)), "ab") == {}
    assert playing_alike(field_of(tmp_path / "some", [0] * 4, forfeits=(0, 2)), "ab") == {"a": ["b"], "b": ["a"]}


def test_a_record_that_cannot_be_read_is_like_no_other(tmp_path):
    field = field_of(tmp_path, [0] * 4)
    for number in (0, 2):
        field.record(number).write_text("marked")
    assert playing_alike(field, "ab") == {}


def test_a_renamed_copy_is_pointed_out_to_the_teacher_alone_also_after_resuming(tmp_path):
    files = {
        "Annika.py": FIRST_CELL_BOT,
        "Bogdan.py": FIRST_CELL_BOT.replace("position", "board"),
        "Cyrus.py": STARTER,
        "Dagny.py": STARTER.replace("position", "board").replace("core.board", "core.position"),
    }
    command = ("arena", "--tournament", folder_of(files, tmp_path), *QUICK, "--nodes", 50, "--force")
    found = json.loads(run(*command, "--json")[1])
    flags = {row["name"]: (row["same_moves_as"], row["plays_like_the_starter"]) for row in found["players"]}
    assert [flags[name] for name in files] == [(["Bogdan.py"], False), (["Annika.py"], False), ([], False), ([], True)]
    sheet = Path(found["records"], "ranking.csv").read_text(encoding="utf-8")
    for words in (run(*command)[1], sheet, Page(Path(found["report"])).text):
        assert "plays the same moves as Annika.py in every game against the field" in words
        assert "plays the same moves as the untouched starter" in words
    assert "same moves" not in Page(Path(found["feedback"], "Bogdan_feedback.html")).text
