"""The page's files. They are read once, so no request ever names a path."""

import html
import json
import re
from typing import Any, NamedTuple

from game.activity.teaching import OWN_WIN
from game.core.modes import MODES
from game.core.player import LONGEST_NAME
from game.core.rules import rule_fields
from game.core.series import TURN_SECONDS, WINS_TO_PLAY_FOR
from game.net.protocol import REACTIONS, REFUSED, RUSHED, VERSION
from game.players.roster import USUAL_LEVEL, difficulties
from game.system.folders import assets_folder, font_file
from game.system.pictures import PERSON_FACE, bodies, by_day, face_layers

TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
}
PICTURES = (
    *(f"art/{kind}-{shape}" for kind in ("marker", "gone") for shape in "abcxo"),
    *(f"art/letter-{letter}" for letter in "abc"),
)
WRONG_ADDRESS = "wrong-address.html"
MOODS = ("calm", "thinking", "happy", "worried")


class File(NamedTuple):
    type: str
    body: bytes


def site(creates_rooms: bool) -> dict[str, File]:
    """The files by their paths. The art, themes and sounds are made from the window's own assets."""
    files = {path.name: path.read_bytes() for path in (assets_folder() / "web").iterdir() if path.suffix[1:] in TYPES}
    del files[WRONG_ADDRESS]
    files["index.html"] = files["index.html"].replace(b"<!-- art -->", _symbols().encode())
    files["themes.css"] = _themes().encode()
    files["facts.js"] = f"export default {json.dumps(_facts(creates_rooms))};\n".encode()
    files["icon.svg"] = _picture("art/icon").replace("magenta", _asset("themes")["dark"]["seats"][0]).encode()
    for look in _looks_by_mode().values():
        files[f"{look}.svg"] = _picture(f"looks/{look}").encode()
        files[f"{look}-by-day.svg"] = by_day(_picture(f"looks/{look}")).encode()
    font = font_file("font_fredoka_one", "FredokaOne-Regular.ttf")
    files |= {"display.ttf": font.read_bytes()} if font else {}
    return {
        f"/{name}".removesuffix("index.html"): File(TYPES[name.rpartition(".")[2]], body)
        for name, body in files.items()
    }


def wrong_address(root: str) -> File:
    """It may be shown at any depth, so its links start from `root`."""
    page = (assets_folder() / "web" / WRONG_ADDRESS).read_text(encoding="utf-8")
    return File(TYPES["html"], page.replace('href="/', f'href="{html.escape(root)}').encode())


def _asset(name: str) -> Any:
    return json.loads((assets_folder() / f"{name}.json").read_bytes())


def _looks_by_mode() -> dict[str, str]:
    return {look["mode"]: name for name, look in _asset("looks").items() if "mode" in look}


def _picture(name: str) -> str:
    return (assets_folder() / f"{name}.svg").read_text(encoding="utf-8")


def _symbols() -> str:
    def symbol(name: str) -> str:
        shapes = re.sub(r"</?svg[^>]*>", "", _picture(name))
        tinted = shapes.replace('"magenta"', '"currentColor"').replace('"navy"', '"var(--ink)"')
        return f'<symbol id="{name.partition("/")[2]}" viewBox="0 0 100 100">{tinted}</symbol>'

    layers = {f"faces/{layer}" for face in bodies() for mood in MOODS for layer in face_layers(face, mood)}
    return "".join(map(symbol, (*PICTURES, *sorted(layers))))


def _themes() -> str:
    def rule(name: str, colours: dict[str, Any]) -> str:
        named = {key: value for key, value in colours.items() if isinstance(value, str)}
        named |= {f"seat-{seat}": colour for seat, colour in enumerate(colours["seats"])}
        for key in ("accent", "danger", "seat-0", "seat-1", "seat-2"):
            named[f"{key}-text"] = colours.get("as_text", {}).get(named[key], named[key])
        named["wash"] = colours["wash"]
        lines = "".join(f"--{key.replace('_', '-')}:{value};" for key, value in named.items())
        return f'[data-theme="{name}"]{{{lines}}}\n'

    return "".join(rule(name, colours) for name, colours in _asset("themes").items())


def _facts(creates_rooms: bool) -> dict[str, object]:
    return {
        "version": VERSION,
        "refused": REFUSED,
        "rushed": RUSHED,
        "ownWin": OWN_WIN,
        "looks": _looks_by_mode(),
        "faces": {face: {mood: face_layers(face, mood) for mood in MOODS} for face in bodies()},
        "personFace": PERSON_FACE,
        "createsRooms": creates_rooms,
        "modes": [
            {"name": mode.name, "title": mode.title, "tag": mode.tag, "rules": rule_fields(mode.rules)}
            for mode in MODES.values()
        ],
        "levels": difficulties(),
        "usualLevel": USUAL_LEVEL,
        "firstTo": WINS_TO_PLAY_FOR,
        "turnSeconds": TURN_SECONDS,
        "reactions": REACTIONS,
        "longestName": LONGEST_NAME,
        "themes": list(_asset("themes")),
        "sounds": _asset("sounds"),
        "instruments": _asset("instruments"),
    }
