"""Plays seeded matches on all cores, and prints their results."""

import argparse
import json
import math
import statistics
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

from game import warm_up
from game.ai import Budget, has_compiled_search
from game.arcade.doors import offers
from game.arcade.stages import STEPS
from game.arena.folder import record_name
from game.arena.matches import ArenaResult, Share, play_game, shares, usual_depth
from game.arena.runs import clears_offer
from game.cli import tournament
from game.cli.arguments import BAD_USAGE, MATCH_GAMES, Refusal, chosen_mode, rules_for
from game.cli.files import new_folder_in
from game.cli.move_limit import budget_of, method_words
from game.cli.pool import on_all_cores
from game.cli.standings import forfeit_lines
from game.cli.tables import table_lines
from game.core.match import rotated
from game.core.modes import TRIO
from game.core.player import Player
from game.core.rules import Rules, describe, rule_fields
from game.players.lineup import is_bot_file, players_typed
from game.system.disk import write_atomically
from game.system.plain import plain

T = TypeVar("T")
R = TypeVar("R")


def run(arguments: argparse.Namespace) -> None:
    if arguments.ladder == bool(arguments.players or arguments.tournament):
        raise Refusal("give --players, --tournament or both, or else --ladder", BAD_USAGE)
    if arguments.tournament:
        tournament.run(arguments)
        return
    for flag in ("csv", "field_games", "field_seconds", "check_seconds", "force", "trust"):
        if getattr(arguments, flag):
            raise Refusal(f"--{flag.replace('_', '-')} needs --tournament", BAD_USAGE)
    if arguments.records and arguments.ladder:
        raise Refusal("--records needs --players or --tournament", BAD_USAGE)
    rules = None if arguments.ladder else rules_for(chosen_mode(arguments, TRIO), arguments.players)
    has_bots = any(map(is_bot_file, arguments.players or ()))
    budget = budget_of(arguments, has_bots)
    seed = arguments.seed or 0
    games = arguments.games or MATCH_GAMES
    # It compiles once, here, so that the workers find it in the cache.
    compiled = not has_bots and has_compiled_search(rules or TRIO.rules) and warm_up()
    if rules:
        players = players_typed(arguments.players)
        folder = arguments.records and new_folder_in(arguments.records)
        played = _play_all(partial(play_game, rules, players, budget, seed), range(games), compiled)
        results, lines = _match(rules, players, _write_records(played, players, folder))
        if folder:
            results["records"] = str(folder)
            lines.append(f"The games are in {plain(str(folder))}")
    else:
        results, lines = _ladder(budget, seed, games, compiled)
    seconds = budget.seconds if budget.seconds < math.inf else None
    method = {"games": games, "seed": seed, "nodes": budget.nodes, "seconds": seconds, "compiled": compiled}
    footer = f"{games} games, {method_words(budget, seed)}"
    print(json.dumps(method | results) if arguments.json else "\n".join([*lines, footer]))


def _play_all(play: Callable[[T], R], games: Sequence[T], compiled: bool) -> Iterator[tuple[T, R]]:
    yield from tqdm(on_all_cores(play, games, compiled), total=len(games), unit="game", leave=False, disable=None)


def _write_records(
    played: Iterable[tuple[int, tuple[ArenaResult, str]]], players: Sequence[Player], folder: Path | None
) -> list[ArenaResult]:
    """Returns the results in the order of the games. Without a folder, it writes nothing."""
    results = {}
    for number, (result, record) in played:
        results[number] = result
        if folder:
            write_atomically(folder / record_name(number, [who.label for who in rotated(players, number)]), record)
    return [results[number] for number in sorted(results)]


def _match(rules: Rules, players: Sequence[Player], games: list[ArenaResult]) -> tuple[dict[str, Any], list[str]]:
    """The match's results as JSON, and as lines."""
    by_place = [_player_as_json(player, place, games) for place, player in enumerate(players)]
    lengths = [game.moves for game in games]
    mean = statistics.fmean(lengths)
    results: dict[str, Any] = {
        "rules": rule_fields(rules),
        "players": by_place,
        "moves": {"mean": mean, "shortest": min(lengths), "longest": max(lengths)},
    }

    titles = ["", *shares(games, place=0)]
    has_depths = any(fields.get("depth") is not None for fields in by_place)
    if has_depths:
        titles.append("depth")
    rows = []
    causes = []
    for place, player in enumerate(players):
        row: list[object] = [player.label, *map(_count_and_share, shares(games, place).values())]
        if has_depths:
            row.append(by_place[place].get("depth"))
        rows.append(row)
        causes += _causes(games, place)
    lines = [describe(rules), *table_lines(titles, rows), *forfeit_lines(causes)]
    lines.append(f"Games last {mean:.1f} moves ({min(lengths)} to {max(lengths)}), or until no line is possible.")
    return results, lines


def _player_as_json(player: Player, place: int, games: list[ArenaResult]) -> dict[str, Any]:
    own = shares(games, place)
    fields: dict[str, Any] = {"name": player.label}
    fields |= {kind: share.count for kind, share in own.items()}
    fields["intervals"] = {kind: share.interval for kind, share in own.items()}
    if player.file:
        causes = _causes(games, place)
        fields |= {"forfeits": len(causes), "causes": list(dict.fromkeys(causes)), "depth": usual_depth(games, place)}
    return fields


def _causes(games: list[ArenaResult], place: int) -> list[str]:
    return [game.forfeits[place] for game in games if place in game.forfeits]


def _ladder(budget: Budget, seed: int, games: int, compiled: bool) -> tuple[dict[str, Any], list[str]]:
    stages = []
    lines = ["Stages cleared by the stand-in, with the powers of a first run"]
    choices = [(step, choice) for step in range(STEPS) for choice in range(len(offers(seed, step)))]
    all_games = [(step, choice, number) for step, choice in choices for number in range(games)]
    played = _play_all(partial(clears_offer, budget, seed), all_games, compiled)
    cleared = Counter(game[:2] for game, is_cleared in played if is_cleared)
    for step, choice in choices:
        share = Share(cleared[step, choice], games)
        title = "The boss" if offers(seed, step)[0].boss else ("The left door", "The right door")[choice]
        stages.append({"title": title, "step": step + 1, "cleared": share.count, "interval": share.interval})
        lines.append(f"{step + 1:>2} {title:<20}{_count_and_share(share):>26}")
    return {"stages": stages}, lines


def _count_and_share(share: Share) -> str:
    return f"{share.count} = {share.bracket}"
