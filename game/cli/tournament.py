"""Plays a class tournament on all cores, and prints its ranking."""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing.pool import Pool
from pathlib import Path

from tqdm import tqdm

from game.ai.budget import Budget
from game.arena.folder import TournamentFolder, fingerprint
from game.arena.ranking import COUNTS, Entry, as_csv, ranking
from game.arena.schedule import Seating, schedule
from game.arena.tournament import entries_in, fault_in, play_seating
from game.cli.arguments import BAD_USAGE, GAMES_EACH, Refusal, chosen_mode
from game.cli.pool import all_cores, budget_of, method_words
from game.coach.wording import counted
from game.core.modes import TRIO
from game.core.player import Player
from game.core.rules import Rules, describe_fully, rule_fields
from game.players.lineup import is_bot_file, players_labelled, players_typed
from game.system.disk import write_atomically
from game.system.plain import plain

FILLERS = ("easy", "medium", "textbook")  # when too few entries load to fill one seating
MOST_GAMES_EACH = 6000
CAUSES_SHOWN = 3  # for each entry


def run(arguments: argparse.Namespace) -> None:
    rules, seed, budget = chosen_mode(arguments, TRIO).rules, arguments.seed or 0, budget_of(arguments, has_bots=True)
    folder, games_each = arguments.tournament, arguments.games or GAMES_EACH
    _check(arguments)
    entries = _entries(folder, arguments.players or [])
    with all_cores(compiled=False) as pool:
        faults = list(tqdm(pool.imap(fault_in, entries), "Loading", len(entries), leave=False, disable=None))
        unloadable = {entry.label: fault for entry, fault in zip(entries, faults, strict=True) if fault}
        entries = _filled([entry for entry in entries if entry.label not in unloadable], rules.players)
        names, seatings = [entry.label for entry in entries], schedule(len(entries), rules.players, games_each, seed)
        code = sorted({*folder.absolute().glob("*.py"), *(Path(entry.file) for entry in entries if entry.file)})
        name = f"results-{fingerprint((rules, budget.seconds, budget.nodes, seed, names, seatings), code)}"
        saved = TournamentFolder((arguments.records or folder) / name, names, seatings)
        _play(pool, rules, entries, budget, seed, seatings, saved)

    ranked = ranking(names, seatings, saved.results, unloadable)
    if arguments.json:
        rows = [_as_json(rank, entry) for rank, entry in ranked]
        where = str(saved.folder)
        print(
            json.dumps(
                {"rules": rule_fields(rules), "games": len(seatings), "seed": seed, "records": where, "players": rows}
            )
        )
    else:
        print(f"{describe_fully(rules)}", *_ranking_lines(ranked), sep="\n")
        print(f"A win scores 1, and a draw 1/{rules.players}. {len(seatings)} games, {method_words(budget, seed)}")
        print(f"The games are in {plain(str(saved.folder))}")
    for path in filter(None, (saved.folder / "ranking.csv", arguments.csv)):
        try:
            write_atomically(path, as_csv(ranked))
        except OSError as error:
            raise Refusal(f"{plain(str(path))}: {error.strerror}. The games are kept: just run this again") from None


def _check(arguments: argparse.Namespace) -> None:
    """Now, and not after ten minutes."""
    if (arguments.games or 0) > MOST_GAMES_EACH:
        raise Refusal(f"argument --games: a tournament takes at most {MOST_GAMES_EACH} for each entry", BAD_USAGE)
    if sheet := arguments.csv:
        if is_bot_file(os.path.realpath(sheet)):
            raise Refusal(f"{plain(str(sheet))} is a Python file, which the ranking would replace", BAD_USAGE)
        if os.path.isdir(sheet) or not os.path.isdir(sheet.parent):
            raise Refusal(f"{plain(str(sheet))}: --csv takes a file in a folder that exists", BAD_USAGE)


def _entries(folder: Path, named: Sequence[str]) -> list[Player]:
    files = [os.path.abspath(path) for path in entries_in(folder)]
    if not files:
        raise Refusal(f"{plain(str(folder))} holds no .py file to enter")
    return list(players_typed(list(dict.fromkeys([*files, *named]))))


def _filled(entries: list[Player], seats: int) -> list[Player]:
    missing = [name for name in FILLERS if name not in [entry.label for entry in entries]]
    fillers = missing[: max(0, seats - len(entries))]
    if fillers:
        print(f"Too few entries load to fill {seats} seats. Also playing: {', '.join(fillers)}.", file=sys.stderr)
    return [*entries, *players_labelled(fillers)]


def _play(
    pool: Pool,
    rules: Rules,
    entries: list[Player],
    budget: Budget,
    seed: int,
    seatings: list[Seating],
    saved: TournamentFolder,
) -> None:
    played = saved.results
    if played:
        print(f"Resuming: {len(played)} of {len(seatings)} games are played already.", file=sys.stderr)
    due = [(number, seating) for number, seating in enumerate(seatings) if number not in played]
    games = pool.imap_unordered(partial(play_seating, rules, entries, budget, seed), due)
    try:
        for game in tqdm(games, total=len(seatings), initial=len(played), unit="game", leave=False, disable=None):
            saved.add(*game)
    except KeyboardInterrupt:
        print(f"\nStopped after {len(played)} of {len(seatings)} games. The same command resumes.", file=sys.stderr)
        raise


def _ranking_lines(ranked: Sequence[tuple[int, Entry]]) -> Iterator[str]:
    width = max(len(entry.name) for _, entry in ranked)
    yield f"{'':>4} {'':<{width}} {'score':>17}" + "".join(f"{title:>9}" for title in COUNTS)
    for rank, entry in ranked:
        counts = "".join(f"{count:>9}" for count in entry.counts.values())
        yield f"{rank:>4} {entry.name:<{width}} {entry.score.bracket:>17}{counts}"
    for _, entry in ranked:
        yield from forfeit_lines(entry.causes)


def forfeit_lines(causes: Sequence[str]) -> list[str]:
    return [f"{counted(count, 'forfeit')}: {cause}" for cause, count in Counter(causes).most_common(CAUSES_SHOWN)]


def _as_json(rank: int, entry: Entry) -> dict[str, object]:
    score = {"score": entry.score.rate, "interval": entry.score.interval}
    return {"rank": rank, "name": entry.name, **score, **entry.counts, "causes": list(dict.fromkeys(entry.causes))}
