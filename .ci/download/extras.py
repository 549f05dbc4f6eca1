"""What the download needs beside the program: its icon, the licences of what is inside, and the zip."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, distributions
from pathlib import Path

import pygame

LICENCE = re.compile(r"(licen[cs]e|copying|notice|ofl|lgpl)[^/]*(?<!\.py)(?<!\.pyc)$", re.IGNORECASE)
READ_ME = """Tic-Tac-Trio

Unpack this whole folder, and double-click Tic-Tac-Trio. F1 shows the keys. Nothing needs to be installed.
The folder "licences" has the terms of the programs, libraries and fonts inside.
"""


def draw_icon(root, folder):
    """The window's own."""
    theme = json.loads((root / "assets" / "themes.json").read_bytes())["dark"]
    art = (root / "assets" / "art" / "marker-a.svg").read_text(encoding="utf-8")
    (folder / "icon.svg").write_text(art.replace("magenta", theme["seats"][0]).replace("navy", theme["ink"]))
    pygame.image.save(pygame.image.load_sized_svg(folder / "icon.svg", (256, 256)), folder / "icon.png")
    return folder / "icon.png"


def licences(sources):
    """Each licence file, with the name of what it covers."""
    unclaimed = set(map(os.path.realpath, sources))
    for package in distributions():
        own = {os.path.realpath(file.locate()) for file in package.files or ()}
        if own & unclaimed or package.name == distribution("pyinstaller").name:
            texts = [file for file in package.files if LICENCE.match(file.name)]
            assert texts, f"{package.name} comes with no licence"
            yield from ((package.name, file.locate()) for file in texts)
        unclaimed -= own
    yield "pygame-ce", Path(__file__).with_name("pygame-libraries.txt")
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    yield "Python", next(path for place in places for path in place.glob("LICENSE*"))
    # The libraries that Python needs. The Windows Python from python.org has them in its own licence.
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] != "python" and unclaimed & {
            os.path.realpath(record.parents[1] / name) for name in package["files"]
        }:
            texts = Path(package["extracted_package_dir"], "info", "licenses").glob("*")
            yield from (
                (package["name"], path)
                for path in texts
                if path.suffix.lower() not in (".rtf", ".docx") and path.is_file()
            )
    if shutil.which("dpkg"):
        patterns = [f"*/{Path(path).name}" for path in unclaimed if Path(path).name.startswith("lib") and ".so" in path]
        owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True).stdout
        for name in {line.partition(":")[0] for line in owners.splitlines()}:
            yield from ((name, path) for path in Path("/usr/share/doc", name).glob("copyright"))


def finish(folder, icon, sources):
    shutil.copy(icon, folder)
    (folder / "Read me.txt").write_text(READ_ME)
    (folder / "licences").mkdir()
    for name, path in licences(sources):
        with (folder / "licences" / f"{name}.txt").open("ab") as file:
            file.write(Path(path).read_bytes() + b"\n\n")
    archive = shutil.make_archive(f"{folder}-{platform.system().lower()}", "zip", folder.parent, folder.name)
    print(f"{archive}: {os.path.getsize(archive) / 1e6:.1f} MB")
