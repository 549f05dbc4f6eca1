"""Plays one bot against the fixed field, for the score that a class tournament would give it."""

import argparse
import json
from collections import defaultdict
from functools import partial

from tqdm import tqdm

from game.arena.contestant import Contestant, fault_in
from game.arena.field import OPPONENTS, batches, field_seatings, games_in_field, opponents_in, play_batch
from game.arena.folder import record_name
from game.arena.matches import GameResult
from game.arena.ranking import TOO_SLOW_FOR_THE_FIELD, Tally
from game.cli.arguments import Refusal, chosen_mode
from game.cli.files import new_folder_in
from game.cli.pool import on_all_cores
from game.cli.standings import forfeit_lines, tally_as_json
from game.cli.tables import table_lines
from game.core.modes import TRIO
from game.core.rules import Rules, describe_fully, rule_fields
from game.players.lineup import is_bot_file, players_typed
from game.system.disk import write_atomically
from game.system.plain import plain


def run(arguments: argparse.Namespace) -> None:
    if not is_bot_file(arguments.file.name):
        raise Refusal(f"{plain(arguments.file.name)} is not a .py file")
    rules, contestant = chosen_mode(arguments, TRIO).rules, Contestant(players_typed([str(arguments.file)])[0])
    if fault := fault_in(contestant):
        raise Refusal(fault)
    folder = arguments.records and new_folder_in(arguments.records)
    seatings = field_seatings(rules, 1, games_in_field(rules, arguments.field_games))
    work = [tuple((game, seatings[game]) for game in batch) for batch in batches(1, len(seatings))]
    results: dict[int, GameResult] = {}
    with tqdm(total=len(seatings), unit="game", leave=False, disable=None) as bar:
        for games, played in on_all_cores(partial(play_batch, rules, contestant), work):
            for (game, seating), (results[game], record) in zip(games, played, strict=True):
                if folder:
                    names = [(contestant.name, *OPPONENTS)[place] for place in seating]
                    write_atomically(folder / record_name(game, [_result_word(results[game]), *names]), record)
            bar.update(len(games))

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


def _result_word(result: GameResult) -> str:
    """For the record's name, so that a student can pick a lost game."""
    return "won" if result.winner == 0 else "drawn" if result.winner is None and not result.forfeits else "lost"


def _scores_by_opponents(rules: Rules, results: dict[int, GameResult]) -> list[str]:
    by_table = defaultdict(list)
    for game, result in sorted(results.items()):
        by_table[", then ".join(opponents_in(rules, game))].append(result)
    tallies = {table: Tally.of(own, 0, rules.players) for table, own in by_table.items()}
    rows = [(table, one.score.bracket, one.wins, one.draws, one.counts["losses"]) for table, one in tallies.items()]
    return table_lines(("against", "score", "wins", "draws", "losses"), rows)
