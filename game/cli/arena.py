"""Plays seeded matches on all cores, and prints their results."""

import argparse
import json
import math
import multiprocessing
import statistics
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from multiprocessing.pool import Pool
from typing import Any, TypeVar

from tqdm import tqdm

from game.ai.budget import PLAIN_INSTALL_NODES, Budget
from game.ai.jit.loading import warm_up
from game.arcade.ladder import STAGES
from game.arena import Share, clears_stage, play_game, shares
from game.cli.arguments import chosen_mode, rules_for
from game.modes import TRIO, describe
from game.rules import Rules
from game.worker import end_with_parent, start_deaf

T = TypeVar("T")


def run(arguments: argparse.Namespace) -> None:
    rules = None if arguments.ladder else rules_for(chosen_mode(arguments, TRIO), arguments.players)
    nodes = arguments.nodes or (None if arguments.seconds else PLAIN_INSTALL_NODES)
    budget, seed = Budget(arguments.seconds or math.inf, nodes), arguments.seed or 0
    compiled = warm_up()  # once, here, so that the workers find it in the cache
    with start_deaf(partial(multiprocessing.get_context("spawn").Pool, initializer=_prepare)) as pool:
        if rules:
            results, lines = _match(pool, rules, arguments.players, budget, seed, arguments.games)
        else:
            results, lines = _ladder(pool, budget, seed, arguments.games)
    method = {
        "games": arguments.games,
        "seed": seed,
        "nodes": nodes,
        "seconds": arguments.seconds,
        "compiled": compiled,
    }
    limits = [f"{nodes:,} nodes"] if nodes else []
    limits += [f"{arguments.seconds:g} s"] if arguments.seconds else []
    footer = f"{arguments.games} games, seed {seed}, at most {' and '.join(limits)} a move. Brackets are 95% intervals."
    print(json.dumps(method | results) if arguments.json else "\n".join([*lines, footer]))


def _prepare() -> None:
    end_with_parent()
    warm_up()


def _play_all(pool: Pool, play: Callable[[int], T], games: int) -> list[T]:
    return list(tqdm(pool.imap(play, range(games)), total=games, unit="game", leave=False, disable=None))


def _match(
    pool: Pool, rules: Rules, lineup: list[str], budget: Budget, seed: int, games: int
) -> tuple[dict[str, Any], list[str]]:
    outcomes = _play_all(pool, partial(play_game, rules, lineup, budget, seed), games)
    by_place = [shares(outcomes, place) for place in range(len(lineup))]
    lengths = [outcome.moves for outcome in outcomes]
    mean = statistics.fmean(lengths)
    results = {
        "rules": asdict(rules),
        "players": [
            {"name": name}
            | {kind: share.count for kind, share in row.items()}
            | {"intervals": {kind: share.interval for kind, share in row.items()}}
            for name, row in zip(lineup, by_place, strict=True)
        ],
        "moves": {"mean": mean, "shortest": min(lengths), "longest": max(lengths)},
    }
    lines = [describe(rules), " " * 11 + "".join(f"{kind:>26}" for kind in by_place[0])]
    for name, row in zip(lineup, by_place, strict=True):
        lines.append(f"{name:<11}" + "".join(f"{_words(share):>26}" for share in row.values()))
    lines.append(f"Games last {mean:.1f} moves ({min(lengths)} to {max(lengths)}), or until no line is possible.")
    return results, lines


def _ladder(pool: Pool, budget: Budget, seed: int, games: int) -> tuple[dict[str, Any], list[str]]:
    stages, lines = [], ["Stages cleared by the careful stand-in"]
    for number, stage in enumerate(STAGES, 1):
        share = Share(sum(_play_all(pool, partial(clears_stage, stage, budget, seed), games)), games)
        stages.append({"title": stage.title, "cleared": share.count, "interval": share.interval})
        lines.append(f"{number:>2} {stage.title:<20}{_words(share):>26}")
    return {"stages": stages}, lines


def _words(share: Share) -> str:
    low, high = share.interval
    return f"{share.count} = {share.rate:.1%} [{100 * low:.0f}-{100 * high:.0f}]"
