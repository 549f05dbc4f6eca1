"""The limit on a move in a match or a tournament."""

import argparse
import math

from game.ai import DEFAULT_SECONDS, PLAIN_INSTALL_NODES, Budget
from game.arena.examination import SearchTimes
from game.checks.answers import CHECK_SECONDS

BOT_SECONDS = 0.05  # short, since many games say more about a bot than deep ones


def budget_of(arguments: argparse.Namespace, has_bots: bool) -> Budget:
    """Nodes make a match the same on every computer. A bot's own search can only be held to the clock."""
    if arguments.seconds or arguments.nodes:
        return Budget(arguments.seconds or math.inf, arguments.nodes)
    return Budget(BOT_SECONDS) if has_bots else Budget(nodes=PLAIN_INSTALL_NODES)


def search_times(arguments: argparse.Namespace, among_entries: Budget) -> SearchTimes:
    return SearchTimes(
        among_entries=among_entries.seconds if among_entries.seconds < math.inf else DEFAULT_SECONDS,
        check=arguments.check_seconds or CHECK_SECONDS,
        field=arguments.field_seconds,
    )


def method_words(budget: Budget, seed: int) -> str:
    limits = []
    if budget.nodes:
        limits.append(f"{budget.nodes:,} nodes")
    if budget.seconds < math.inf:
        limits.append(f"{budget.seconds:g} s")
    return f"seed {seed}, at most {' and '.join(limits)} a move. Brackets are 95% intervals."
