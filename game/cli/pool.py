"""What matches and tournaments share: the limit on a move, and playing on all cores."""

import argparse
import math
import multiprocessing
from functools import partial
from multiprocessing.pool import Pool

from game.ai.budget import PLAIN_INSTALL_NODES, Budget
from game.ai.jit.loading import warm_up
from game.players.worker import end_with_parent, start_ignoring_ctrl_c

BOT_SECONDS = 0.05  # short, since many games say more about a bot than deep ones


def budget_of(arguments: argparse.Namespace, has_bots: bool) -> Budget:
    """Nodes make a match the same on every computer. A bot's own search can only be held to the clock."""
    if arguments.seconds or arguments.nodes:
        return Budget(arguments.seconds or math.inf, arguments.nodes)
    return Budget(BOT_SECONDS) if has_bots else Budget(nodes=PLAIN_INSTALL_NODES)


def method_words(budget: Budget, seed: int) -> str:
    limits = [f"{budget.nodes:,} nodes"] if budget.nodes else []
    limits += [f"{budget.seconds:g} s"] if budget.seconds < math.inf else []
    return f"seed {seed}, at most {' and '.join(limits)} a move. Brackets are 95% intervals."


def all_cores(compiled: bool) -> Pool:
    return start_ignoring_ctrl_c(
        partial(multiprocessing.get_context("spawn").Pool, initializer=_prepare, initargs=(compiled,))
    )


def _prepare(compiled: bool) -> None:
    end_with_parent()
    if compiled:
        warm_up()
