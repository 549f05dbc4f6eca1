"""Opens the window."""

import argparse
import os
import random

from game.cli.arguments import Refusal, chosen_mode, rules_for
from game.cli.files import load
from game.folders import data_folder
from game.modes import CLASSIC, TRIO
from game.storage.documents import Choices
from game.storage.store import Store


def run(arguments: argparse.Namespace) -> None:
    store = Store(data_folder())
    choices = _choices(arguments, store.get(Choices))
    replay = load(arguments.file) if arguments.file else None

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.display import DisplayError, start_pygame

    try:
        start_pygame()
        from game.ui.app import App  # after the check: it uses what only pygame-ce has

        app = App(store, choices, random.Random(arguments.seed), arguments.verbose)
    except DisplayError as error:
        raise Refusal(error) from None
    try:
        if replay:
            app.go.replay(replay)
        elif arguments.players:
            app.go.new_game()
        app.run()
    finally:
        app.close()


def _choices(arguments: argparse.Namespace, choices: Choices) -> Choices:
    """The menu as it was left, with the flags on top."""
    if arguments.players:
        default = CLASSIC if len(arguments.players) == CLASSIC.rules.players else TRIO
        choices.set_rules(rules_for(chosen_mode(arguments, default), arguments.players))
        choices.seats[: len(arguments.players)] = arguments.players
    elif arguments.size or arguments.line:
        choices.set_rules(chosen_mode(arguments, TRIO).rules)
    elif arguments.mode:
        choices.mode = arguments.mode
    choices.seconds = arguments.seconds or choices.seconds
    return choices
