import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from game.net.hosting import Hosting
from game.storage.friends import Friends
from game.storage.store import Store
from game.system.folders import cache_folder, data_folder, documents_folder
from tests.helpers import ROOT
from tests.storage.test_store import DOCUMENTS

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def serve():
    command = [sys.executable, "main.py", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        server.kill()


def keep_a_secret():
    with Store(data_folder()).editing(Friends) as friends:
        friends.note_seat("link", "secret")


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("route", [keep_a_secret, serve, cache_folder, documents_folder])
def test_the_data_folder_is_private_by_every_route(home, route, is_old):
    if is_old:
        for name in ("playing", "games", "hosted", "rooms", "cache", "documents"):
            (home / name).mkdir(parents=True)
        for name in ("lock", "ranks.json.damaged-0a1b2c", ".0123456789ab.tmp", *(kind.FILE for kind in DOCUMENTS)):
            (home / name).touch()
    route()
    assert mode_of(home) == 0o700


def test_the_usual_folder_is_private_whatever_it_holds(home, monkeypatch):
    monkeypatch.delenv("TIC_TAC_TRIO_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: home)
    (home / "my notes").mkdir(parents=True)
    assert mode_of(data_folder()) == 0o700


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(("mode", "others"), [(0o755, ["thesis.tex"]), (0o1777, [])])
def test_a_folder_with_other_uses_keeps_its_mode_and_the_secrets_in_it_are_private(home, mode, others, is_old):
    home.mkdir()
    home.chmod(mode)
    for name in others:
        (home / name).touch()
    if is_old:
        (home / "hosted").mkdir()
        (home / Friends.FILE).write_text('{"version": 1}')
    keep_a_secret()
    Hosting(home / "hosted", None, print).stop()
    assert [mode_of(home / name) for name in (".", Friends.FILE, "hosted")] == [mode, 0o600, 0o700]
    assert all(mode_of(home / name) == 0o644 for name in others)


def test_what_is_not_the_data_folder_keeps_its_mode(home, tmp_path, monkeypatch):
    (tmp_path / "elsewhere").mkdir()
    home.mkdir()
    (home / "rooms").symlink_to(tmp_path / "elsewhere")
    data_folder()
    (tmp_path / "file").touch()
    monkeypatch.setenv("TIC_TAC_TRIO_HOME", str(tmp_path / "file"))
    keep_a_secret()
    assert (mode_of(tmp_path / "elsewhere"), mode_of(tmp_path / "file")) == (0o755, 0o644)


def test_a_file_system_without_modes_saves_all_the_same(home, monkeypatch):
    def unsupported(*_, **__):
        raise OSError(errno.EPERM, "Operation not permitted")

    for owner in (os, Path):
        monkeypatch.setattr(owner, "chmod", unsupported)
    for _ in range(2):
        keep_a_secret()
    assert Store(home).get(Friends).secrets == {"link": "secret"}


def test_a_tilde_that_names_nobody_is_an_ordinary_letter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TIC_TAC_TRIO_HOME", "~nobody-at-all/trio")
    assert data_folder().resolve() == (tmp_path / "~nobody-at-all" / "trio").resolve()
