import errno
import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.arcade.records import Arcade
from game.core.modes import CAPTURE
from game.core.outcome import Outcome, Reason
from game.core.player import HUMAN
from game.core.rank import Standing
from game.records import text
from game.storage.documents import Choices, Settings
from game.storage.friends import Friends
from game.storage.games import Library, SavedGame, new_name
from game.storage.pending import Pending
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.results import Ranks, Statistics
from game.storage.rivals import Rivalry, Rivals
from game.storage.store import Store
from game.system import disk
from tests.helpers import ROOT, drawn, match_of

DOCUMENTS = [Settings, Choices, Progress, Ranks, Rivals, Statistics, Arcade, Friends, Pending]
RELEASED = ROOT / "tests" / "storage" / "version-1"
X_WINS = "X X X\nO O .\n. . ."


def test_files_of_version_1_open_whole():
    store = Store(RELEASED)
    assert store.get(Settings) == Settings(3, True, False, True, "light", True, "quick")
    assert (store.get(Choices).rules.cols, store.get(Choices).lineup) == (9, ["hard", HUMAN])
    assert store.get(Progress).lessons_seen == ["place"]
    assert store.get(Statistics).of(match_of(drawn(X_WINS), [HUMAN, "easy"])).wins == {HUMAN: 1}
    assert store.get(Arcade).run.match().position.moves == ((1, 1),)
    assert store.get(Arcade).scores[0].initials == "ABC"
    assert (store.get(Friends).names, store.get(Friends).house.turn_seconds) == (["Ann", "Bo", ""], 20)
    library = Library(store)
    assert library.to_continue()[1].match.position.moves == ((4, 4), (3, 3))
    assert library.past_game(library.past_names()[0]).match.outcome.winner == 0
    assert not store.notices


def test_files_of_version_2_open_whole():
    store = Store(RELEASED.with_name("version-2"))
    game = Library(store).to_continue()[1]
    assert store.get(Choices).lineup == [HUMAN, "tricky:7", "hard"]
    assert store.get(Ranks).modes == {"classic": Standing(3), "trio": Standing(2, pinned=7)}
    assert [(player.name, player.rank) for player in game.match.players] == [("Tricky", 3), ("You", None)]
    assert (game.series.wins, game.series.rematches, game.is_ranked, store.notices) == ([1, 0], 1, True, [])


def test_the_newest_documents_open_whole():
    store = Store(RELEASED.with_name("version-2"))
    assert store.get(Friends).hosted.address == "192.168.1.5"
    assert (store.get(Settings).chatter, store.get(Statistics).best_streak) == (False, 4)
    assert (store.get(Arcade).run.score, store.get(Arcade).run.lives, store.get(Arcade).scores[0].day) == (
        2300,
        2,
        "2029-12-31",
    )
    assert (store.get(Progress).best_streak, store.get(Progress).missed_wins[0].puzzle.win_in) == (2, 1)
    store = Store(RELEASED.with_name("version-3"))
    assert (store.get(Choices).lineup, store.get(Ranks).history) == ([HUMAN, "min", "brick"], {"trio": [2, 3]})
    assert store.get(Statistics).of(match_of(drawn(X_WINS), [HUMAN, "easy"])).wins == {HUMAN: 1}


def test_files_with_captures_open_whole():
    store = Store(RELEASED.with_name("version-4"))
    assert (store.get(Choices).rules, Library(store).to_continue()[1].match.position.captured) == (
        CAPTURE.rules,
        (1, 0, 0),
    )
    assert Store(RELEASED.with_name("version-3")).get(Progress).missed_wins[0].puzzle.rules.captures == 1


def test_a_run_with_powers_opens_whole():
    arcade = Store(RELEASED.with_name("version-5")).get(Arcade)
    assert (arcade.run.build, arcade.run.match().steps[3].name, arcade.run.best.points) == (
        ["Glide"],
        "Glide",
        100,
    )
    assert (arcade.high_scores[0].level, arcade.kits, arcade.has_tried("2030-01-01")) == (1, ["Glide", "Hook"], True)


def test_a_run_and_a_game_that_name_their_stage_open_whole():
    store = Store(RELEASED.with_name("version-6"))
    library = Library(store)
    match = library.past_game(library.past_names()[-1]).match
    assert (match.stage, match.outcome) == ("Crowded harvest", Outcome.of(0, Reason.STAGE))
    assert text.read(store.get(Arcade).run.best.record).match.outcome == match.outcome
    assert not store.notices


def test_a_run_with_goals_and_its_statistics_open_whole():
    store = Store(RELEASED.with_name("version-7"))
    run = store.get(Arcade).run
    assert (run.build, run.points["Chains"], run.path[0].goal) == (["Glide", "Shove"], 600, "harvest")
    assert (run.match().rules.no_first_lines, run.match().position.captured) == (True, (2, 0, 1))
    assert store.get(Statistics).in_the_arcade().wins == {HUMAN: 1}
    assert not store.notices


def test_a_game_with_trickys_searches_opens_whole():
    library = Library(Store(RELEASED.with_name("version-6")))
    thoughts = library.past_game(library.past_names()[0]).match.thoughts
    assert list(thoughts) == [1, 2, 4, 5, 7, 8, 10, 11, 14]
    assert (thoughts[1].depth, thoughts[1].caution, thoughts[1].eagerness, len(thoughts[1].lucks)) == (3, 0, 200, 6)


def test_what_the_rivals_remember_opens_whole():
    rivals = Store(RELEASED.with_name("version-6")).get(Rivals)
    assert rivals.by_name == {"Vix": Rivalry(wins=2, losses=1, ending="free move", greeting="Watch my paws.")}


def test_stored_mistakes_open_whole():
    progress = Store(RELEASED.with_name("version-5")).get(Progress)
    assert (progress.missed_wins[0].puzzle.goal, progress.commonest_mistake.value) == (
        "Find the defence",
        "forced win allowed",
    )


def test_changes_that_a_crash_left_pending_are_seen_at_once_and_made_with_the_next_one(home):
    shutil.copytree(RELEASED / "interrupted", home)
    for _ in range(2):
        profile = Profile(Store(home))
        assert (profile.library.to_continue(), len(profile.library.past_names())) == (None, 1)
        assert (profile.store.get(Ranks).history, profile.store.get(Statistics).streak) == ({"classic": [2, 3]}, 1)
        profile.change_setting("volume", 1)
        assert not (home / Pending.FILE).exists()


def test_older_statistics_go_on_counting(home):
    shutil.copytree(RELEASED, home)
    for _ in range(2):
        with Store(home).editing(Statistics) as statistics:
            statistics.add(match_of(drawn(X_WINS), [HUMAN, "easy"]))
    assert [results.totals.wins for results in Store(home).get(Statistics).against_computers()] == [{HUMAN: 3}]


def test_files_of_version_3_open_whole():
    _, bot, tuned = Library(Store(RELEASED.with_name("version-3"))).to_continue()[1].match.players
    assert (bot.file, bot.forfeit) == ("/class/mine.py", "mine.py, line 2: it called sys.exit()")
    assert (tuned.weights.worth[1], tuned.weights.share) == (250, 5)


@pytest.mark.parametrize("kind", DOCUMENTS)
@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "vol', b"[]", b"{}", b"\xff\x00\x01", b"[" * 100_000])
def test_a_damaged_file_is_set_aside_with_a_notice(home, kind, damage):
    home.mkdir()
    (home / kind.FILE).write_bytes(damage)
    store = Store(home)
    assert store.get(kind) == kind()
    with store.editing(Settings if kind is Pending else kind):
        pass
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [damage]
    assert len(store.notices) == 1


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (Settings, {"volume": "loud"}),
        (Settings, {"volume": 99}),
        (Choices, {"seats": ["human"]}),
        (Choices, {"custom": {"rows": 99, "cols": 3, "line": 3, "players": 2}}),
        (Choices, {"seconds": float("nan")}),
        (Choices, {"seats": ["human", "tricky:11", "hard:2"]}),
        (Ranks, {"modes": {"trio": {"earned": 11}}}),
        (Statistics, {"lineups": {"x": 3}}),
        (Statistics, {"lineups": {"x": {}}}),
        (Statistics, {"lineups": [1]}),
        (Arcade, {"run": {"seed": 1, "stage": 99}}),
        (Arcade, {"run": {"seed": 1, "record": "Rules: trio\nMoves: 10 9"}}),
        (Arcade, {"scores": [None]}),
        (Pending, {"files": {"../thesis.json": None}}),
        (Pending, {"files": {"/thesis.json": ""}}),
        (Pending, {"files": {"lock": 3}}),
    ],
)
def test_values_that_make_no_sense_count_as_damage(home, kind, fields):
    home.mkdir()
    (home / kind.FILE).write_text(json.dumps({"version": 1} | fields))
    assert Store(home).get(kind) == kind()
    assert list(home.glob("*.damaged-*"))


def test_a_file_from_a_newer_version_is_left_untouched(home):
    home.mkdir()
    (home / Settings.FILE).write_text('{"version": 99, "volume": "eleven"}')
    store = Store(home)
    with store.editing(Settings) as settings:
        settings.volume = 1
    assert store.get(Settings).volume == 1
    assert (home / Settings.FILE).read_text() == '{"version": 99, "volume": "eleven"}'
    assert ["newer version" in notice for notice in store.notices] == [True]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_costs_only_the_saving_and_is_told_once(home, monkeypatch, code):
    store = Store(home)
    with store.editing(Settings) as settings:
        settings.volume = 2

    def fail(_descriptor):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    for _ in range(2):
        with store.editing(Settings) as settings:
            settings.volume += 1
        Library(store).save(name := new_name(), SavedGame.of(match_of(drawn(X_WINS)), 1.0))
        assert not Library(store).is_saved(name)
    assert (store.get(Settings).volume, Store(home).get(Settings).volume) == (4, 2)
    assert len(store.notices) == 1
    assert not list(home.rglob("*.tmp"))


def test_two_windows_lose_none_of_each_others_games_or_progress(home):
    code = f"""
import sys
from tests.storage.test_store import *
import game.storage.store
game.storage.store.LOCK_SECONDS = 600  # on a busy machine, one may keep the other waiting throughout
store = Store(ROOT / {str(home)!r})
for number in range(25):
    Library(store).save(new_name(), SavedGame.of(match_of(drawn(X_WINS)), 1.0))
    with store.editing(Progress) as progress:
        progress.puzzles_solved.append(sys.argv[1] + str(number))
"""
    windows = [subprocess.Popen([sys.executable, "-c", code, name], cwd=ROOT) for name in "ab"]
    assert [window.wait() for window in windows] == [0, 0]
    store = Store(home)
    assert len(Library(store).past_names()) == len(set(store.get(Progress).puzzles_solved)) == 50
    assert store.get(Statistics).of(match_of(drawn(X_WINS))).games == 50


def test_a_game_killed_again_and_again_loses_no_move_that_was_announced(home, without_numba):
    """The real window, with no pause between moves, on a board where random play takes long to win."""
    code = """
import random
from game import Rules
from game.system.folders import data_folder
from game.storage import documents, store
from game.storage.profile import Profile
from game.ui.display import start_pygame
start_pygame()
from game.ui.app import App
documents.PAUSES["normal"] = 0
profile = Profile(store.Store(data_folder()))
profile.choices = documents.Choices("custom", ["medium"] * 3, custom=Rules(rows=20, cols=20, line=6, players=3))
app = App(profile, verbose=True)
from game.ui.scenes.starting import continue_game, new_game
(continue_game if profile.library.to_continue() else new_game)(app.go, profile)
while True:
    app.frame(0.001)
"""
    rng, kept = random.Random(1), ()
    for _ in range(8):
        with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stderr=subprocess.PIPE, text=True) as window:
            lines = [window.stderr.readline() for _ in range(3)]
            time.sleep(rng.random() / 40)
            window.kill()
            lines += window.stderr.readlines()
        played = kept + tuple((int(line.split()[1]) - 1, int(line.split()[2]) - 1) for line in lines)
        store = Store(home)
        kept = Library(store).to_continue()[1].match.position.moves
        assert played in (kept, kept[:-1])  # a move is saved first, and then announced
        assert not store.notices


def test_old_temporary_files_are_cleared_away_and_nothing_else_is(home):
    (home / "playing").mkdir(parents=True)
    old = [home / ".0123456789ab.tmp", home / "playing" / ".0123456789ab.tmp", home / ".notes.tmp"]
    for path in old:
        path.touch()
        os.utime(path, (10**9, 10**9))
    (home / ".ba9876543210.tmp").touch()
    Profile(Store(home))
    assert sorted(path.name for path in home.rglob("*.tmp")) == [".ba9876543210.tmp", ".notes.tmp"]


def test_a_file_that_is_briefly_held_open_is_saved_all_the_same(home, monkeypatch):
    refusals = [PermissionError(errno.EACCES, "in use")] * 2

    def held(path, target, replace=Path.replace):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(disk, "PAUSES", (0, 0, 0))
    Profile(Store(home)).change_setting("volume", 1)
    assert (Store(home).get(Settings).volume, refusals) == (1, [])


@pytest.mark.filterwarnings("ignore:flock")
def test_saving_works_on_a_file_system_without_flock(home, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOSYS, "Function not implemented")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", unsupported)
    with Store(home).editing(Settings) as settings:
        settings.volume = 3
    assert Store(home).get(Settings).volume == 3


def test_the_files_of_version_5_open_with_their_characters(home):
    store = Store(shutil.copytree(RELEASED.with_name("version-5"), home))
    players = Library(store).to_continue()[1].match.players
    assert [(player.name, player.kind) for player in players[1:]] == [("Paige", "textbook"), ("Nash", "maxn")]
    assert store.get(Choices).seats == ["human", "paige", "nash"] and not store.notices
    assert (store.get(Settings).volume, store.get(Settings).music) == (9, 2)


def test_somebody_who_had_turned_the_sound_down_hears_no_music_after_the_upgrade(home):
    home.mkdir()
    (home / Settings.FILE).write_text('{"version": 2, "volume": 0}')
    assert Store(home).get(Settings).music == 0
