"""Plays a class tournament on all cores, and prints its ranking."""

import argparse
import json
import os
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from game.arena.download import Download, items_in, read_download
from game.arena.folder import TournamentFolder, fingerprint
from game.arena.matches import GameResult
from game.arena.ranking import COUNTS, Entry, as_csv, ranking
from game.arena.schedule import Seating, schedule
from game.arena.tournament import fault_in, play_seating
from game.arena.unpacking import Unusable
from game.cli.arguments import BAD_USAGE, GAMES_EACH, Refusal, chosen_mode
from game.cli.pool import budget_of, method_words, on_all_cores
from game.coach.wording import counted
from game.core.modes import TRIO
from game.core.player import HUMAN, Player
from game.core.rules import describe_fully, rule_fields
from game.players.lineup import is_bot_file, players_labelled, players_typed
from game.players.roster import ROSTER
from game.system.disk import write_atomically
from game.system.plain import plain

FILLERS = ("easy", "medium", "textbook")  # when too few entries load to fill one seating
MOST_GAMES_EACH = 6000
CAUSES_SHOWN = 3  # for each entry


def run(arguments: argparse.Namespace) -> None:
    rules, seed, budget = chosen_mode(arguments, TRIO).rules, arguments.seed or 0, budget_of(arguments, has_bots=True)
    source, games_each, named = arguments.tournament, arguments.games or GAMES_EACH, arguments.players or []
    _check(arguments)
    parent = arguments.records or (source if source.is_dir() else source.parent)
    ours = [path.absolute() for path in (arguments.records, arguments.csv) if path]
    settings = rules, budget.seconds, budget.nodes, seed
    folder = parent / f"results-{fingerprint((*settings, games_each, named), _files_of(source, ours, named))}"
    download = _download(source, folder / "entries", ours, named)

    entries = _entries(download, named)
    faults = dict(tqdm(on_all_cores(fault_in, entries), "Loading", len(entries), leave=False, disable=None))
    unloadable = {entry.label: faults[entry] for entry in entries if faults[entry]}
    entries = _filled([entry for entry in entries if entry.label not in unloadable], rules.players)
    names, seatings = [entry.label for entry in entries], schedule(len(entries), rules.players, games_each, seed)
    if not folder.exists():  # nothing had to be unpacked. This is the name under which any release resumes.
        code = sorted({*source.absolute().glob("*.py"), *(Path(entry.file) for entry in entries if entry.file)})
        folder = parent / f"results-{fingerprint((*settings, names, seatings), code)}"
    saved = TournamentFolder(folder, names, seatings)
    _play(partial(play_seating, rules, entries, budget, seed), seatings, saved)

    ranked = ranking(names, seatings, saved.results, unloadable)
    if arguments.json:
        report = {"rules": rule_fields(rules), "games": len(seatings), "seed": seed, "records": str(folder)}
        left_out = [{"name": name, "reason": reason} for name, reason in download.left_out.items()]
        print(json.dumps(report | {"players": [_as_json(rank, entry) for rank, entry in ranked], "left_out": left_out}))
    else:
        print(describe_fully(rules), *_ranking_lines(ranked), *_left_out_lines(download), sep="\n")
        print(f"A win scores 1, and a draw 1/{rules.players}. {len(seatings)} games, {method_words(budget, seed)}")
        print(f"The games are in {plain(str(saved.folder))}")
    for path in filter(None, (saved.folder / "ranking.csv", arguments.csv)):
        try:
            write_atomically(path, as_csv(ranked, download.left_out))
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


def _files_of(source: Path, ours: list[Path], named: Sequence[str]) -> Iterator[Path]:
    """All that decides who plays."""
    yield from (Path(name) for name in named if is_bot_file(name))
    for item in items_in(source, ours) if source.is_dir() else [source]:
        yield from sorted(filter(Path.is_file, [item, *item.rglob("*")]))


def _download(source: Path, unpacked: Path, ours: list[Path], named: Sequence[str]) -> Download:
    shutil.rmtree(unpacked, ignore_errors=True)  # of an interrupted run, whose bots may have written there
    try:
        download = read_download(source, unpacked, ours, taken=[*named, *ROSTER, HUMAN])
    except Unusable as error:
        raise Refusal(f"{plain(str(source))}: {plain(str(error))}") from None
    for note in download.notes:
        print(note, file=sys.stderr)
    if not download.entries:
        shutil.rmtree(unpacked, ignore_errors=True)
        with suppress(OSError):
            unpacked.parent.rmdir()
        raise Refusal(" ".join([f"{plain(str(source))} holds no .py file to enter.", *_left_out_lines(download)[:3]]))
    return download


def _entries(download: Download, named: Sequence[str]) -> list[Player]:
    files = {os.path.abspath(path): name for name, path in download.entries.items()}
    players = players_typed(list(dict.fromkeys([*files, *named])))
    keeps_its_name = {name for name in files.values() if is_bot_file(name)}
    return [
        replace(player, name=files[player.file]) if files.get(player.file) not in (None, *keeps_its_name) else player
        for player in players
    ]


def _left_out_lines(download: Download) -> list[str]:
    return [f"Not entered: {name}: {reason}." for name, reason in download.left_out.items()]


def _filled(entries: list[Player], seats: int) -> list[Player]:
    missing = [name for name in FILLERS if name not in [entry.label for entry in entries]]
    fillers = missing[: max(0, seats - len(entries))]
    if fillers:
        print(f"Too few entries load to fill {seats} seats. Also playing: {', '.join(fillers)}.", file=sys.stderr)
    return [*entries, *players_labelled(fillers)]


def _play(
    play: Callable[[tuple[int, Seating]], tuple[GameResult, str]], seatings: list[Seating], saved: TournamentFolder
) -> None:
    played = saved.results
    if played:
        print(f"Resuming: {len(played)} of {len(seatings)} games are played already.", file=sys.stderr)
    due = [(number, seating) for number, seating in enumerate(seatings) if number not in played]
    games = tqdm(
        on_all_cores(play, due), total=len(seatings), initial=len(played), unit="game", leave=False, disable=None
    )
    try:
        for (number, _), (result, record) in games:
            saved.add(number, result, record)
    except KeyboardInterrupt:
        print(f"\nStopped after {len(played)} of {len(seatings)} games. The same command resumes.", file=sys.stderr)
        raise


def _ranking_lines(ranked: Sequence[tuple[int, Entry]]) -> Iterator[str]:
    width = max(len(entry.name) for _, entry in ranked)
    yield f"{'':>4} {'':<{width}} {'score':>17}" + "".join(f"{title:>9}" for title in (*COUNTS, "depth"))
    for rank, entry in ranked:
        counts = "".join(
            f"{count:>9}" for count in (*entry.counts.values(), "-" if entry.depth is None else entry.depth)
        )
        yield f"{rank:>4} {entry.name:<{width}} {entry.score.bracket:>17}{counts}"
    for _, entry in ranked:
        yield from forfeit_lines(
            [cause if cause.startswith(entry.name) else f"{entry.name}: {cause}" for cause in entry.causes]
        )


def forfeit_lines(causes: Sequence[str]) -> list[str]:
    return [f"{counted(count, 'forfeit')}: {cause}" for cause, count in Counter(causes).most_common(CAUSES_SHOWN)]


def _as_json(rank: int, entry: Entry) -> dict[str, object]:
    score = {"score": entry.score.rate, "interval": entry.score.interval}
    return {
        "rank": rank,
        "name": entry.name,
        **score,
        **entry.counts,
        "causes": list(dict.fromkeys(entry.causes)),
        "depth": entry.depth,
    }
