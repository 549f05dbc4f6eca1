import os
import random
import tempfile

from game.ai import Budget
from game.arena.matches import play_out, random_opening
from game.core.match import Match
from game.players.lineup import players_labelled


def use_scratch_home():
    """Keeps benchmarks out of the user's data folder, with one compiled cache for them all."""
    os.environ["TIC_TAC_TRIO_HOME"] = os.path.join(tempfile.gettempdir(), "tic-tac-trio-benchmarks")


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def careful_game(rules, seed):
    opening = random_opening(rules, random.Random(seed))
    return play_out(Match(rules, players_labelled(["careful"] * rules.players), seed, opening), Budget())


def megabytes(pid=None):
    """Resident in a process, by default this one, and in its children."""
    import psutil

    parent = psutil.Process(pid)
    return sum(process.memory_info().rss for process in (parent, *parent.children(recursive=True))) / 2**20
