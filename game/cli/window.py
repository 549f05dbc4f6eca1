"""Opens the window."""

import argparse
import os
import signal
import sys

from game.cli.arguments import PROGRAM, Refusal, chosen_mode, rules_for
from game.cli.files import load
from game.core.modes import CLASSIC, TRIO
from game.storage.documents import Choices
from game.storage.profile import Profile
from game.storage.store import Store
from game.system.folders import data_folder


def run(arguments: argparse.Namespace) -> None:
    profile = Profile(Store(data_folder()), seed=arguments.seed)
    _apply_flags(arguments, profile.choices)
    profile.bots_allowed.update(arguments.players or ())
    has_folder = arguments.file and os.path.isdir(arguments.file)
    replay = load(arguments.file) if arguments.file and not has_folder else None

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.display import DisplayError, start_pygame

    try:
        start_pygame()
        from game.ui.app import App  # after the check: it uses what only pygame-ce has
        from game.ui.scenes.starting import new_game

        app = App(profile, arguments.verbose)
    except DisplayError as error:
        raise Refusal(error) from None
    try:
        _treat_hangup_as_interrupt()
        app.go.opener.starts_at_first_move = arguments.from_start
        if has_folder:
            app.go.opener.show_folder(arguments.file.resolve())
        elif replay:
            app.go.opener.show_record(replay)
        elif arguments.players:
            new_game(app.go, profile)
        app.run()
    finally:
        app.close()
        store = profile.store
        if not store.save_again():  # After Ctrl+C or a crash, there is no window in which to ask.
            print(f"{PROGRAM}: your latest progress could not be saved ({store.fault}).", file=sys.stderr)


def _treat_hangup_as_interrupt() -> None:
    """Closing the terminal would otherwise end the game before its last try at saving. `nohup` still works."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)


def _apply_flags(arguments: argparse.Namespace, choices: Choices) -> None:
    """The flags go on top of the menu as it was left."""
    if arguments.players:
        default = CLASSIC if len(arguments.players) == CLASSIC.rules.players else TRIO
        choices.set_rules(rules_for(chosen_mode(arguments, default), arguments.players))
        choices.seats[: len(arguments.players)] = arguments.players
    elif arguments.size or arguments.line:
        choices.set_rules(chosen_mode(arguments, TRIO).rules)
    elif arguments.mode:
        choices.mode = arguments.mode
    choices.seconds = arguments.seconds or choices.seconds
