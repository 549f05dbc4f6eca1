"""Where the game finds its own files and keeps the user's."""

import os
from importlib.util import find_spec
from pathlib import Path

from game.system.privacy import make_private

APP_NAME = "tic-tac-trio"
HOME_VARIABLE = "TIC_TAC_TRIO_HOME"


def assets_folder() -> Path:
    """A wheel carries the assets inside the package; a checkout has them beside it."""
    package = Path(__file__).resolve().parents[1]
    return package / "_assets" if (package / "_assets").is_dir() else package.parent / "assets"


def font_file(package: str, name: str) -> Path | None:
    spec = find_spec(package)
    if not (spec and spec.origin):
        return None
    path = Path(spec.origin).parent / "files" / name
    return path if path.is_file() else None


def data_folder() -> Path:
    """Creates the folder and makes it private. Nothing else looks its path up."""
    if home := os.environ.get(HOME_VARIABLE):
        folder = Path(os.path.expanduser(home))  # Path's own raises for an unknown "~name"
    else:
        import platformdirs  # here, so that the console and the library run without it

        folder = platformdirs.user_data_path(APP_NAME, appauthor=False)
    make_private(folder, may_be_shared=bool(home))
    return folder


def documents_folder() -> Path:
    """The folder for what the user saves to take away."""
    if os.environ.get(HOME_VARIABLE):
        return data_folder().absolute() / "documents"
    import platformdirs

    return platformdirs.user_documents_path() / "Tic-Tac-Trio"


def cache_folder() -> Path:
    if os.environ.get(HOME_VARIABLE):
        return data_folder() / "cache"
    import platformdirs

    return platformdirs.user_cache_path(APP_NAME, appauthor=False)
