"""A result counts exactly once, whenever the game is killed and whatever another window does."""

import errno
import os
import random
import shutil
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from game.activity.plain import result_words
from game.arcade.records import Arcade
from game.arcade.run import Run
from game.core.modes import CLASSIC
from game.net.joined_room import JoinedRoom
from game.net.protocol import Welcome
from game.sitting.arcade import ArcadeSitting
from game.sitting.free import FreeSitting
from game.sitting.puzzles import Daily, Rush, Stream
from game.storage.friends import Friends
from game.storage.games import SavedGame, new_name
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.results import Ranks, Statistics
from game.storage.store import Store
from tests.arcade.playing import DRAW, DUEL, LOSS, WIN_BY_FORK
from tests.net.helpers import FIRST_SEAT_WINS, serving, table_of_three
from tests.net.helpers import play as play_in_room
from tests.sitting.test_sitting import match_between, play


def window(folder):
    return Profile(Store(folder))


def all_that_counts(folder):
    profile = window(folder)
    library, under_way = profile.library, profile.library.to_continue()
    return (
        [profile.store.get(kind) for kind in (Ranks, Statistics, Arcade, Progress)],
        sorted(library.past_game(name).record for name in library.past_names()),
        under_way and (under_way[1].record, under_way[1].series, under_way[1].is_ranked),
        profile.store.notices,
    )


@pytest.fixture
def kills(tmp_path_factory, monkeypatch):
    """Copies a folder before each change to a file in it, and at the end: all that a kill could leave."""
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)

    @contextmanager
    def watching(folder):
        copies = []

        def copy():
            copies.append(shutil.copytree(folder, tmp_path_factory.mktemp("killed"), dirs_exist_ok=True))

        def copying_first(change):
            def changed(path, *arguments, **options):
                if folder in path.parents and path.name != "lock" and path.exists():
                    copy()
                return change(path, *arguments, **options)

            return changed

        with monkeypatch.context() as patch:
            for name in ("replace", "rename", "unlink"):
                patch.setattr(Path, name, copying_first(getattr(Path, name)))
            yield copies
        copy()

    return watching


@pytest.fixture
def check_every_kill(home, kills):
    def check(go_on, in_a_row=1):
        """`go_on` does what the user set out to do, from wherever the folder says that they are."""

        def ends(folder, kills_left):
            with kills(folder) as copies:
                go_on(window(folder))
            yield all_that_counts(folder)
            for copy in copies if kills_left else ():
                yield from ends(copy, kills_left - 1)

        home.mkdir(exist_ok=True)
        before = all_that_counts(home)
        unkilled, *killed = ends(home, in_a_row)
        assert killed
        assert unkilled != before
        for end in killed:
            assert end == unkilled

    return check


def ranked_game(profile, moves):
    sitting = FreeSitting(profile, match_between("human", "tricky"), 1.0)
    play(sitting, moves)
    return sitting


def finish(sitting, moves):
    play(sitting, moves[len(sitting.match.position.moves) :])


@pytest.mark.parametrize(("moves", "in_a_row"), [(WIN_BY_FORK, 2), (LOSS, 1), (DRAW, 1)])
def test_a_free_game(home, check_every_kill, moves, in_a_row):
    def go_on(profile):
        if sitting := FreeSitting.continued(profile):
            finish(sitting, moves)
        profile.change_setting("volume", 3)

    ranked_game(window(home), moves[:-1])
    check_every_kill(go_on, in_a_row)


def test_giving_up_from_the_menu(home, check_every_kill):
    def go_on(profile):
        if under_way := profile.library.to_continue():
            profile.library.give_up(*under_way)

    ranked_game(window(home), WIN_BY_FORK[:4])
    check_every_kill(go_on)
    assert window(home).store.get(Ranks).history == {"classic": [1, 1]}


def test_giving_up_a_rematch_keeps_the_tally(home, check_every_kill):
    def go_on(profile):
        if (sitting := FreeSitting.continued(profile)) and sitting.match.has_begun:
            sitting.restart(seed=2)

    sitting = ranked_game(window(home), WIN_BY_FORK)
    sitting.rematch(seed=1)
    play(sitting, WIN_BY_FORK[:4])
    check_every_kill(go_on)
    assert window(home).store.get(Ranks).history == {"classic": [1, 2, 1]}


def test_an_arcade_game(check_every_kill, monkeypatch):
    def go_on(profile):
        run = profile.store.get(Arcade).run or Run(seed=1)
        if not run.games:
            finish(ArcadeSitting(profile, run, DUEL), WIN_BY_FORK)

    monkeypatch.setattr("game.arcade.run.offers", lambda *_: (DUEL,))
    check_every_kill(go_on)


@pytest.mark.parametrize("course", [Stream, Rush, lambda store, rng: Daily(store, date(2030, 1, 1), rng)])
def test_a_puzzle(check_every_kill, course):
    def go_on(profile):
        if not profile.store.get(Progress).puzzles_solved:
            course(profile.store, random.Random(1)).note_solved()

    check_every_kill(go_on)


def test_a_game_with_friends(home, tmp_path, check_every_kill):
    def go_on(profile):
        with closing(JoinedRoom(profile, link)) as room:
            while not any(isinstance(news, Welcome) for news in room.poll()):
                assert not room.trouble

    with serving(tmp_path / "rooms") as port:
        ann, *_ = guests = table_of_three(port)
        play_in_room(guests, FIRST_SEAT_WINS)
        link = f"http://127.0.0.1:{port}/#{ann.welcome['room']}"
        with Store(home).editing(Friends) as friends:
            friends.note_seat(link, ann.welcome["secret"])
        check_every_kill(go_on)


def test_the_unfinished_game_of_a_room_that_comes_back_is_kept_once(home, tmp_path):
    with serving(tmp_path / "rooms") as port:
        play_in_room(table_of_three(port), FIRST_SEAT_WINS[:2])
    for _ in range(2):  # as if killed before the room's file was removed
        shutil.copytree(tmp_path / "rooms", home / "hosted", dirs_exist_ok=True)
        JoinedRoom(window(home), None).close()
    assert len(window(home).library.past_names()) == 1


def counted(folder):
    """The games that have moved the rank, and those in the statistics."""
    store = Store(folder)
    return len(store.get(Ranks).history.get(CLASSIC.name, [0])) - 1, sum(
        results.totals.games for results in store.get(Statistics).results
    )


def win(sitting):
    finish(sitting, WIN_BY_FORK)


def lose(sitting):
    finish(sitting, [*WIN_BY_FORK[:4], (1, 0), (1, 2), (2, 1), (0, 2)])


def give_up(sitting):
    sitting.restart(seed=1)


@pytest.mark.parametrize(
    ("first", "second", "games"),
    [(give_up, give_up, 1), (win, give_up, 1), (give_up, win, 2), (win, lose, 2)],
)
def test_a_game_in_two_windows_moves_the_rank_once(home, first, second, games):
    one, other = ranked_game(window(home), WIN_BY_FORK[:4]), FreeSitting.continued(window(home))
    first(one)
    second(other)
    assert counted(home) == (1, games)


def test_a_game_that_was_given_up_is_stored_so_and_one_that_made_way_is_not(home):
    give_up(ranked_game(window(home), WIN_BY_FORK[:4]))
    ranked_game(window(home), WIN_BY_FORK[:1])
    ranked_game(window(home), WIN_BY_FORK[:1])
    library = window(home).library
    assert [result_words(library.past_game(name).match) for name in library.past_names()] == ["Unfinished", "Given up"]


def test_the_same_last_move_in_two_windows_is_one_result(home):
    for sitting in ranked_game(window(home), WIN_BY_FORK[:-1]), FreeSitting.continued(window(home)):
        win(sitting)
    assert (counted(home), len(window(home).library.past_names())) == ((1, 1), 1)


def test_a_window_that_stays_open_builds_on_what_a_killed_one_left(home, kills):
    sitting = ranked_game(window(home), WIN_BY_FORK[:-1])
    with kills(home) as copies:
        win(sitting)
    for copy in copies:
        shutil.rmtree(home)
        shutil.copytree(copies[0], home)
        other = FreeSitting.continued(window(home))
        shutil.rmtree(home)
        shutil.copytree(copy, home)
        win(other)
        assert counted(home) == (1, 1)


@pytest.mark.parametrize("afterwards", [FreeSitting.note_help, lambda sitting: (sitting.undo(), win(sitting))])
def test_a_finished_game_cannot_be_counted_again(home, afterwards):
    afterwards(ranked_game(window(home), WIN_BY_FORK))
    assert counted(home) == (1, 1)


@pytest.mark.parametrize("writes_that_succeed", range(5))
@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_disk_that_is_full_for_a_while(home, monkeypatch, writes_that_succeed, is_restarted):
    profile, room_left = window(home), iter(range(writes_that_succeed))
    sitting = ranked_game(profile, WIN_BY_FORK[:-1])

    def fill_up(_descriptor):
        if next(room_left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_up)
        win(sitting)
    profile = window(home) if is_restarted else profile
    if sitting := FreeSitting.continued(profile):
        win(sitting)
    profile.change_setting("volume", 3)
    assert counted(home) == (1, 1)


def test_ctrl_c_in_the_middle_of_counting_counts_nothing(home, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    sitting = ranked_game(profile := window(home), WIN_BY_FORK[:-1])
    monkeypatch.setattr(Ranks, "count", interrupt)
    with pytest.raises(KeyboardInterrupt):
        win(sitting)
    profile.change_setting("volume", 3)
    assert counted(home) == (0, 0)


def test_a_finished_game_that_an_earlier_release_left_under_way_gets_into_the_statistics(home):
    profile, game = window(home), SavedGame.of(match_between("human", "tricky:2", moves=WIN_BY_FORK), 1.0)
    profile.store.save(profile.library.playing / new_name(), replace(game, is_ranked=True))
    assert (profile.library.to_continue(), counted(home)) == (None, (0, 1))
