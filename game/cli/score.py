"""Plays one bot against the fixed field, for the score that a class tournament would give it."""

import argparse
import json
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from game.arena.contestant import Contestant, fault_in
from game.arena.download.choosing import PYTHON_ENDING
from game.arena.download.listing import Unusable
from game.arena.download.single import copy_as_an_entry, copy_with_its_files, script_in
from game.arena.field import OPPONENTS, batches, field_seatings, games_in_field, opponents_in, play_batch
from game.arena.folder import record_name
from game.arena.matches import ArenaResult
from game.arena.ranking import TOO_SLOW_FOR_THE_FIELD, Tally
from game.bots.scratch import Quarantine
from game.bots.trial import why_not_confined
from game.cli.arguments import Refusal, chosen_mode
from game.cli.files import new_folder_in
from game.cli.pool import on_all_cores
from game.cli.standings import forfeit_lines, tally_as_json
from game.cli.tables import table_lines
from game.core.modes import TRIO
from game.core.rules import Rules, describe_fully, rule_fields
from game.players.lineup import players_typed
from game.system.disk import write_atomically
from game.system.plain import plain


def run(arguments: argparse.Namespace) -> None:
    rules = chosen_mode(arguments, TRIO).rules
    with TemporaryDirectory(prefix="trio-", ignore_cleanup_errors=True) as temporary:
        contestant = _as_an_entry(arguments.file.absolute(), Path(temporary))
        if fault := fault_in(contestant):
            raise Refusal(fault)
        folder = arguments.records and new_folder_in(arguments.records)
        results = _play(rules, contestant, games_in_field(rules, arguments.field_games), folder)

    tally = Tally.of([results[game] for game in sorted(results)], 0, rules.players)
    if arguments.json:
        kept = {"records": str(folder)} if folder else {}
        print(json.dumps({"rules": rule_fields(rules), "name": contestant.name, **tally_as_json(tally), **kept}))
        return
    print(describe_fully(rules), *_scores_by_opponents(rules, results), *forfeit_lines(tally.causes), sep="\n")
    print(f"{contestant.name} scores {tally.score.bracket} against the fixed field.")
    print(f"{len(results)} games. A win scores 1, and a draw 1/{rules.players}. Brackets are 95% intervals.")
    if tally.met_the_clock:
        print(f"{TOO_SLOW_FOR_THE_FIELD.capitalize()}.")
    if folder:
        print(f"The games are in {plain(str(folder))}")


def _as_an_entry(source: Path, temporary: Path) -> Contestant:
    """It runs as in a tournament, so that its author is the first to meet any trouble there."""
    files = temporary / "files"
    if source.is_dir() or source.suffix.lower() == ".zip":
        copy = _bot_among(source, files)
    else:
        copy = _named_bot(source, files)
    if cause := why_not_confined(temporary):
        print(f"It runs unconfined here ({cause}). A tournament may confine it.", file=sys.stderr)
    return Contestant(players_typed([str(copy)])[0], Quarantine(files, temporary, is_confined=not cause))


def _bot_among(source: Path, files: Path) -> Path:
    try:
        entry = copy_as_an_entry(source, files)
    except Unusable as error:
        raise Refusal(plain(f"{source.name}: {error}")) from None
    print(plain(f"{entry.plays} plays."), *entry.notes, sep="\n", file=sys.stderr)
    return entry.bot


def _named_bot(bot: Path, files: Path) -> Path:
    if not PYTHON_ENDING.search(bot.name):
        raise Refusal(f"{plain(bot.name)} is not a .py file, a notebook, a zip or a folder")
    script = script_in(bot)
    if script.fault:
        raise Refusal(plain(script.fault_words))
    if script.notebook:
        print(plain(f"The code cells of {bot.name} play, as one file named {script.name}."), file=sys.stderr)
    try:
        return copy_with_its_files(bot, files)
    except Unusable as error:
        raise Refusal(plain(f"{bot.name}, with the files that it names, {error}")) from None


def _play(rules: Rules, contestant: Contestant, games: int, folder: Path | None) -> dict[int, ArenaResult]:
    """The results by their games' numbers. The records go to `folder`, if there is one."""
    seatings = field_seatings(rules, 1, games)
    work = [tuple((game, seatings[game]) for game in batch) for batch in batches(1, games)]
    results = {}
    with tqdm(total=games, unit="game", leave=False, disable=None) as bar:
        for batch, played in on_all_cores(partial(play_batch, rules, contestant), work):
            for (game, seating), (result, record) in zip(batch, played, strict=True):
                results[game] = result
                if folder:
                    names = [(contestant.name, *OPPONENTS)[place] for place in seating]
                    write_atomically(folder / record_name(game, [_result_word(result), *names]), record)
            bar.update(len(batch))
    return results


def _result_word(result: ArenaResult) -> str:
    """The word for a record's name, by which a student can pick a lost game."""
    if result.winner == 0:
        return "won"
    if result.winner is None and not result.forfeits:
        return "drawn"
    return "lost"


def _scores_by_opponents(rules: Rules, results: dict[int, ArenaResult]) -> list[str]:
    by_table = defaultdict(list)
    for game, result in sorted(results.items()):
        by_table[", then ".join(opponents_in(rules, game))].append(result)
    rows = []
    for table, own in by_table.items():
        tally = Tally.of(own, 0, rules.players)
        rows.append((table, tally.score.bracket, tally.wins, tally.draws, tally.counts["losses"]))
    return table_lines(("against", "score", "wins", "draws", "losses"), rows)
