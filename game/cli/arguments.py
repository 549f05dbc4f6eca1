"""The command line: its flags, and one-line errors that name the valid values."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.ai import LONGEST_THINK, UNLIMITED_DEPTH
from game.core.modes import MODES, Mode, mode_of
from game.core.rank import RANKS
from game.core.rules import LINE_LENGTHS, PLAYER_COUNTS, SIDES, Rules
from game.net.limits import USUAL_PORT
from game.players.lineup import is_among, is_bot_file, seat_choices
from game.players.roster import ROSTER, levels
from game.system.download import IS_DOWNLOAD
from game.system.plain import plain

PROGRAM = "tic-tac-trio"
BAD_USAGE = 2  # the status that argparse gives too
MOST_GAMES_EACH = 6000  # for an entry of a tournament
MATCH_GAMES = 120  # by default. Two seats and three both divide it.
GAMES_EACH = 24  # by default, for an entry among the others


class Refusal(Exception):
    """Why a command cannot go on, in one line."""

    def __init__(self, message: object, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


def program() -> str:
    """The command by which the user started the game, for the commands that we suggest."""
    if IS_DOWNLOAD:
        return sys.argv[0]
    return "python main.py" if Path(sys.argv[0]).name == "main.py" else PROGRAM


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)  # any new flag could change what a short one means

    def error(self, message: str) -> NoReturn:
        raise Refusal(" ".join(message.split()), BAD_USAGE)


def _one_of(names: Collection[str]) -> Callable[[str], str]:
    def check(text: str) -> str:
        if text.strip().lower() not in names:
            raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(names)}")
        return text.strip().lower()

    return check


def _lineup(kinds: Collection[str]) -> Callable[[str], list[str]]:
    def check(text: str) -> list[str]:
        try:
            names = [name for part in text.split(",") for name in _names_in(part.strip())]
            return [player_typed(name, kinds) for name in names]
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return check


def _names_in(text: str) -> list[str]:
    """Commas or spaces separate the names, but a file's name may hold spaces."""
    if os.path.isfile(os.path.expanduser(text)):
        return [text]
    return text.split() or [""]


def player_typed(name: str, kinds: Collection[str]) -> str:
    """Returns one of `kinds` in small letters, or a bot's file by its whole path."""
    if is_bot_file(name):
        path = os.path.expanduser(name)
        if not os.path.isfile(path):
            raise ValueError(f'{plain(name)}: there is no such file. "{PROGRAM} new-bot FILE" writes one')
        return os.path.abspath(path)
    if not is_among(name.lower(), kinds):
        raise ValueError(f"{name!r} is not one of {_listed(kinds)}")
    return name.lower()


def _bot_file(name: str) -> Path:
    path = os.path.expanduser(name)
    if not os.path.isfile(path):
        raise argparse.ArgumentTypeError(f"{plain(name)}: there is no such file")
    return Path(os.path.abspath(path))


def _python_file(name: str) -> Path:
    if name.lower().endswith((".ipynb", ".zip")):
        raise argparse.ArgumentTypeError(
            f"{plain(name)}: save your code as a .py file, since only that can be debugged"
        )
    return _bot_file(name)


def _handed_in(name: str) -> Path:
    path = os.path.expanduser(name)
    return Path(os.path.abspath(path)) if os.path.isdir(path) else _bot_file(name)


def _listed(kinds: Collection[str]) -> str:
    return f"{', '.join(kinds)}, tricky:{RANKS[0]} to tricky:{RANKS[-1]}, or a bot's .py file"


def _whole(allowed: range) -> Callable[[str], int]:
    def check(text: str) -> int:
        if not re.fullmatch(r"\s*-?[0-9]{1,20}\s*", text) or int(text) not in allowed:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {allowed[0]} to {allowed[-1]}")
        return int(text)

    return check


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) <= LONGEST_THINK:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0 and up to {LONGEST_THINK:g}")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[x\u00d7]\s*([0-9]{1,3}))?\s*", text.lower())
    if found:
        rows = int(found[1])
        cols = int(found[2] or found[1])
        if rows in SIDES and cols in SIDES:
            return rows, cols
    raise argparse.ArgumentTypeError(f"{text!r} is not ROWSxCOLUMNS, each from {SIDES[0]} to {SIDES[-1]}")


def _url(text: str) -> str:
    if not text:
        return ""
    found = re.fullmatch(r"(https?://[\w.:\[\]-]{1,200})(/[\w./~-]{0,200})?", text.strip(), re.ASCII | re.IGNORECASE)
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://games.example.org/")
    server, path = found.groups(default="")
    return f"{server.lower()}{path.rstrip('/')}/"


GAME_FLAGS: dict[str, dict[str, Any]] = {
    "--mode": {"type": _one_of(MODES), "metavar": "NAME", "help": ", ".join(MODES)},
    "--size": {"type": _size, "metavar": "RxC", "help": "rows and columns of a custom board, such as 7x9"},
    "--line": {"type": _whole(LINE_LENGTHS), "metavar": "N", "help": "how many in a row win on a custom board"},
    "--seconds": {"type": _seconds, "metavar": "S", "help": "a computer's thinking time for each move"},
    "--seed": {
        "type": _whole(range(-(2**63), 2**64)),
        "metavar": "N",
        "help": "makes the computers' choices repeatable",
    },
}

SCORING_FLAGS: dict[str, dict[str, Any]] = {
    "--field-games": {
        "type": _whole(range(1, MOST_GAMES_EACH + 1)),
        "metavar": "N",
        "help": "more or fewer games against the fixed field",
    },
    "--field-seconds": {
        "type": _seconds,
        "metavar": "S",
        "help": "let a bot's own search play the field, with this time for a move",
    },
    "--check-seconds": {
        "type": _seconds,
        "metavar": "S",
        "help": "the most time that a bot's own search may take for one check (default: 10)",
    },
}


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(prog=PROGRAM, description="Three-player tic-tac-toe. With no command, the window opens.")
    parser.set_defaults(module="window", file=None, from_start=False)
    for flag, options in GAME_FLAGS.items():
        parser.add_argument(flag, **options)
    parser.add_argument(
        "--players", type=_lineup(seat_choices()), metavar="P,P[,P]", help=f"start at once: {_listed(seat_choices())}"
    )
    parser.add_argument("--verbose", action="store_true", help="print each move and the result on stderr")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, summary: str, module: str = "", game_flags: bool = False) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=module or name)
        if game_flags:
            for flag, options in GAME_FLAGS.items():
                added.add_argument(flag, default=argparse.SUPPRESS, **options)  # keeps one given before the command
        return added

    console = command("console", "play in the terminal", game_flags=True)
    console.epilog = (
        f'Type "start" and one name for each seat (user, {_listed(levels())}), such as "start user hard". '
        'Then type each move as its row and column, such as "2 3". "exit" leaves. The default mode is classic.'
    )
    replay = command("open", "replay a game file in the window, or choose one from a folder", "window")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--from-start", action="store_true", help="begin at the first move and not at the last")

    show = command("show", "print the board and the result of a game file")
    show.add_argument("file", type=Path, metavar="FILE")
    show.add_argument("--json", action="store_true", help="print JSON")

    review = command("review", "grade every move of a game file, and say what decided the game")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--json", action="store_true", help="print JSON")

    convert = command("convert", "write a game file as .txt, .psq, .sgf or .moves")
    convert.add_argument("file", type=Path, metavar="IN")
    convert.add_argument("output", type=Path, metavar="OUT")
    convert.add_argument("--force", action="store_true", help="replace OUT if it exists")

    analyze = command("analyze", "show how minimax sees the last position of a game file")
    analyze.add_argument("file", type=Path, metavar="FILE")
    analyze.add_argument(
        "--depth", type=_whole(range(1, UNLIMITED_DEPTH + 1)), metavar="N", help="search this many plies"
    )
    analyze.add_argument(
        "--seconds", type=_seconds, metavar="S", default=argparse.SUPPRESS, help="search at most this long"
    )
    analyze.add_argument("--json", action="store_true", help="print JSON")
    analyze.add_argument("--tree", type=Path, metavar="OUT.dot", help="write the top of the tree for Graphviz")
    analyze.add_argument("--force", action="store_true", help="replace OUT.dot if it exists")
    lab = analyze.add_argument_group("the lab's search")
    lab.add_argument("--textbook", action="store_true", help="print plain minimax, with alpha and beta")
    lab.add_argument("--maxn", action="store_true", help="search with max^n, in which each player has a value")
    lab.add_argument("--bot", type=_python_file, metavar="FILE.py", help="use its evaluate, and run its choose_move")
    lab.add_argument("--no-pruning", action="store_true", help="cut nothing off")
    lab.add_argument("--no-ordering", action="store_true", help="try the moves row by row")
    lab.add_argument("--width", type=_whole(range(1, 401)), metavar="N", help="try only the N best-looking moves")

    new_bot = command("new-bot", "write a starter for a player of your own", "new_bot")
    new_bot.add_argument("file", type=Path, metavar="FILE.py")
    new_bot.add_argument("--search", action="store_true", help="write a minimax with parts for you to fill in")
    new_bot.add_argument("--mode", default=argparse.SUPPRESS, **GAME_FLAGS["--mode"])

    score = command("score", "check a bot's search and score its evaluation, as a class tournament does")
    score.add_argument("file", type=_handed_in, metavar="FILE", help="a .py file, a notebook, a zip or a folder")
    for flag in ("--mode", "--size", "--line"):
        score.add_argument(flag, default=argparse.SUPPRESS, **GAME_FLAGS[flag])
    for flag, options in SCORING_FLAGS.items():
        score.add_argument(flag, **options)
    score.add_argument("--only-checks", action="store_true", help="check the bot's own search, and play no games")
    score.add_argument("--records", type=Path, metavar="FOLDER", help="keep the games there, to replay them")
    score.add_argument("--json", action="store_true", help="print JSON")

    arena = command("arena", "measure computer players against each other", game_flags=True)
    arena.add_argument("--players", type=_lineup(ROSTER), metavar="P,P[,P]", help=_listed(ROSTER))
    arena.add_argument("--ladder", action="store_true", help="play a stand-in through each step of the arcade")
    tournament = arena.add_argument_group("a class tournament")
    tournament.add_argument("--tournament", type=Path, metavar="FOLDER", help="rank the bots in this folder or zip")
    tournament.add_argument("--csv", type=Path, metavar="FILE", help="write the ranking for a spreadsheet")
    for flag, options in SCORING_FLAGS.items():
        tournament.add_argument(flag, **options)
    tournament.add_argument("--force", action="store_true", help="replace the files of an earlier run")
    tournament.add_argument("--trust", action="store_true", help="run the entries even if they cannot be confined")
    arena.add_argument("--records", type=Path, metavar="FOLDER", help="keep the games there, to replay them")
    arena.add_argument(
        "--games",
        type=_whole(range(1, 1_000_001)),
        metavar="N",
        help=f"default: {MATCH_GAMES}, or {GAMES_EACH} for each entry of a tournament",
    )
    arena.add_argument("--nodes", type=_whole(range(1, 10**12)), metavar="N", help="the search's limit for each move")
    arena.add_argument("--json", action="store_true", help="print JSON")

    serve = command("serve", "run rooms that friends join from a browser, with no window")
    serve.add_argument("--host", default="127.0.0.1", metavar="H", help="the address to listen on; default: 127.0.0.1")
    serve.add_argument(
        "--port", type=_whole(range(65536)), default=USUAL_PORT, metavar="N", help=f"default: {USUAL_PORT}; 0 picks one"
    )
    serve.add_argument(
        "--public-url", type=_url, default="", metavar="URL", help="the address that guests use, behind a proxy"
    )
    serve.add_argument("--verbose", action="store_true", default=argparse.SUPPRESS, help="print who arrives on stderr")

    brain = command("brain", "play five in a row over the Gomocup protocol")
    brain.add_argument("--warm-up", action="store_true", help="compile the search into its cache, and leave")
    return parser.parse_args(argv)


def chosen_mode(arguments: argparse.Namespace, default: Mode) -> Mode:
    """The mode that the flags ask for. A size or a line makes it an adjustable one."""
    if not (arguments.size or arguments.line):
        return MODES[arguments.mode or default.name]
    mode = MODES[arguments.mode or "custom"]
    rows, cols = arguments.size or (mode.rules.rows, mode.rules.cols)
    line = arguments.line or min(mode.rules.line, max(rows, cols))
    try:
        rules = replace(mode.rules, rows=rows, cols=cols, line=line)
    except ValueError as error:
        raise Refusal(error, BAD_USAGE) from None
    return replace(mode_of(rules), rules=rules, adjustable=True)


def seat_counts(mode: Mode) -> Sequence[int]:
    return PLAYER_COUNTS if mode.adjustable else [mode.rules.players]


def rules_for(mode: Mode, lineup: Sequence[str]) -> Rules:
    if len(lineup) not in seat_counts(mode):
        wanted = " or ".join(map(str, seat_counts(mode)))
        raise Refusal(f"argument --players: {mode.name} takes {wanted} names, not {len(lineup)}", BAD_USAGE)
    return replace(mode.rules, players=len(lineup))
