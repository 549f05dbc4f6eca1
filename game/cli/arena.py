"""Plays seeded matches on all cores, and prints their results."""

import argparse
import json
import math
import statistics
from collections.abc import Callable
from functools import partial
from multiprocessing.pool import Pool
from typing import Any, TypeVar

from tqdm import tqdm

from game.ai.budget import Budget
from game.ai.jit.loading import warm_up
from game.arcade.ladder import STAGES
from game.arena.matches import Share, clears_stage, play_game, shares
from game.cli import tournament
from game.cli.arguments import BAD_USAGE, MATCH_GAMES, Refusal, chosen_mode, rules_for
from game.cli.pool import all_cores, budget_of, method_words
from game.core.modes import TRIO
from game.core.rules import Rules, describe, rule_fields
from game.players.lineup import is_bot_file, players_typed

T = TypeVar("T")


def run(arguments: argparse.Namespace) -> None:
    if arguments.ladder == bool(arguments.players or arguments.tournament):
        raise Refusal("give --players, --tournament or both, or else --ladder", BAD_USAGE)
    if arguments.tournament:
        tournament.run(arguments)
        return
    if arguments.csv or arguments.records:
        raise Refusal("--csv and --records are for a --tournament", BAD_USAGE)
    rules = None if arguments.ladder else rules_for(chosen_mode(arguments, TRIO), arguments.players)
    has_bots = any(map(is_bot_file, arguments.players or ()))
    budget, seed, games = budget_of(arguments, has_bots), arguments.seed or 0, arguments.games or MATCH_GAMES
    compiled = not has_bots and warm_up()  # once, here, so that the workers find it in the cache
    with all_cores(compiled) as pool:
        if rules:
            results, lines = _match(pool, rules, arguments.players, budget, seed, games)
        else:
            results, lines = _ladder(pool, budget, seed, games)
    seconds = budget.seconds if budget.seconds < math.inf else None
    method = {"games": games, "seed": seed, "nodes": budget.nodes, "seconds": seconds, "compiled": compiled}
    footer = f"{games} games, {method_words(budget, seed)}"
    print(json.dumps(method | results) if arguments.json else "\n".join([*lines, footer]))


def _play_all(pool: Pool, play: Callable[[int], T], games: int) -> list[T]:
    return list(tqdm(pool.imap(play, range(games)), total=games, unit="game", leave=False, disable=None))


def _match(
    pool: Pool, rules: Rules, lineup: list[str], budget: Budget, seed: int, games: int
) -> tuple[dict[str, Any], list[str]]:
    players = players_typed(lineup)
    outcomes = _play_all(pool, partial(play_game, rules, players, budget, seed), games)
    by_place = [shares(outcomes, place) for place in range(len(lineup))]
    lengths = [outcome.moves for outcome in outcomes]
    causes = [
        [outcome.forfeits[place] for outcome in outcomes if place in outcome.forfeits] for place in range(len(lineup))
    ]
    mean = statistics.fmean(lengths)
    results = {
        "rules": rule_fields(rules),
        "players": [
            {"name": player.label}
            | {kind: share.count for kind, share in row.items()}
            | {"intervals": {kind: share.interval for kind, share in row.items()}}
            | ({"forfeits": len(own), "causes": list(dict.fromkeys(own))} if player.file else {})
            for player, row, own in zip(players, by_place, causes, strict=True)
        ],
        "moves": {"mean": mean, "shortest": min(lengths), "longest": max(lengths)},
    }
    width = max(11, *(len(player.label) for player in players))
    lines = [describe(rules), " " * width + "".join(f"{kind:>26}" for kind in by_place[0])]
    for player, row in zip(players, by_place, strict=True):
        lines.append(f"{player.label:<{width}}" + "".join(f"{_words(share):>26}" for share in row.values()))
    lines += tournament.forfeit_lines([cause for own in causes for cause in own])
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
    return f"{share.count} = {share.bracket}"
