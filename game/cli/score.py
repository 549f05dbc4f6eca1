"""Gives one bot the results that a class tournament would: the checks of its search, and its score in the field."""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from game.ai import Budget
from game.arena.contestant import Contestant, fault_in
from game.arena.download.choosing import PYTHON_ENDING
from game.arena.download.listing import Unusable
from game.arena.download.single import copy_as_an_entry, copy_with_its_files, script_in
from game.arena.examination import Examination, check_search, examine
from game.arena.field import OPPONENTS, batches, field_seatings, games_in_field, opponents_in, play_batch
from game.arena.folder import record_name
from game.arena.matches import ArenaResult
from game.arena.ranking import NOT_MEASURED, TOO_SLOW_FOR_THE_FIELD, Tally
from game.bots.scratch import Quarantine
from game.bots.source import SIGNATURES
from game.bots.trial import why_not_confined
from game.checks.answers import GroupResult, marked
from game.checks.failure import first_failure
from game.checks.groups import MOST_EMPTY_CELLS
from game.cli.arguments import Refusal, chosen_mode, program
from game.cli.checks import check_lines, checks_as_json
from game.cli.files import new_folder_in
from game.cli.move_limit import BOT_SECONDS, search_times
from game.cli.pool import on_all_cores
from game.cli.standings import forfeit_lines, tally_as_json
from game.cli.tables import table_lines
from game.core.match import Match
from game.core.modes import TRIO
from game.core.player import HUMAN
from game.core.rules import Rules, describe_fully, rule_fields
from game.players.lineup import is_bot_file, players_labelled, players_typed
from game.records import text
from game.system.disk import write_atomically
from game.system.plain import plain

FAILED_CHECK = "failed-check.txt"
TOO_SLOW_AMONG_ENTRIES = (
    f"Its own search is too slow for whole games at {BOT_SECONDS:g} s a move, "
    f"so among a tournament's entries it is {NOT_MEASURED}. That costs no rank."
)


def run(arguments: argparse.Namespace) -> None:
    rules = chosen_mode(arguments, TRIO).rules
    times = search_times(arguments, Budget(BOT_SECONDS))
    with TemporaryDirectory(prefix="trio-", ignore_cleanup_errors=True) as temporary:
        contestant = _as_an_entry(arguments.file.absolute(), Path(temporary))
        if fault := fault_in(contestant):
            raise Refusal(fault)
        folder = arguments.records and new_folder_in(arguments.records)
        job = check_search if arguments.only_checks else examine
        [(_, examination)] = on_all_cores(partial(job, rules, times), [contestant])
        checks = marked(rules, examination.answers)
        if arguments.only_checks and not checks:
            raise Refusal(f"{contestant.name} has no search to check: it does not define {SIGNATURES['choose_move']}")
        failed = _keep_failure(checks, folder)
        if not arguments.json:
            print(describe_fully(rules), *_search_lines(checks, failed, arguments.file), sep="\n", flush=True)
        results = {}
        if not (arguments.only_checks or examination.too_slow_for_field):
            games = games_in_field(rules, arguments.field_games)
            results = _play(rules, contestant, examination.field_seconds, games, folder)

    found = {"rules": rule_fields(rules), "name": contestant.name, **checks_as_json(checks)}
    lines: list[str] = []
    if not arguments.only_checks:
        in_order = [results[game] for game in sorted(results)]
        tally = Tally.of(in_order, 0, rules.players, examination.too_slow_for_field)
        found |= tally_as_json(tally)
        lines += _field_lines(rules, contestant, examination, tally, results)
    if examination.too_slow_among_entries:
        lines.append(TOO_SLOW_AMONG_ENTRIES)
    if folder:
        found["records"] = str(folder)
    if folder and results:
        lines.append(f"The games are in {plain(str(folder))}")
    for line in [json.dumps(found)] if arguments.json else lines:
        print(line)


def _keep_failure(checks: Sequence[GroupResult], folder: Path | None) -> Path | None:
    """Writes the position of the first failure, if there is a folder for records."""
    failure = first_failure(checks)
    if not (failure and folder):
        return None
    position = failure.position
    players = players_labelled([HUMAN] * position.rules.players)
    write_atomically(folder / FAILED_CHECK, text.write(Match(position.rules, players, 0, position.moves)))
    return folder / FAILED_CHECK


def _search_lines(checks: Sequence[GroupResult], failed: Path | None, handed_in: Path) -> Iterator[str]:
    if not checks:
        return
    yield from check_lines(checks)
    failure = first_failure(checks)
    if failure and failed:
        bot = handed_in
        if not is_bot_file(bot.name):
            bot = Path("mine.py")
            yield f"Only a .py file can be debugged, so save your code as {bot}."
        as_in_the_proof = f"--depth {failure.group.depth} --width {MOST_EMPTY_CELLS}"
        yield plain(f'To debug it: {program()} analyze "{failed}" --bot "{bot}" {as_in_the_proof}')
    elif failure:
        yield "Add --records FOLDER to keep that position, for analyze and the lab."
    yield ""


def _field_lines(
    rules: Rules, contestant: Contestant, examination: Examination, tally: Tally, results: dict[int, ArenaResult]
) -> Iterator[str]:
    if examination.why_no_evaluation:
        yield f"Its evaluation cannot be measured alone ({examination.why_no_evaluation})."
    if tally.score is None:
        yield f"{contestant.name} is {NOT_MEASURED} against the fixed field, since it is too slow for it."
        yield tally.why_not_measured
        if examination.field_seconds:
            yield "Unless that is an endless loop, it is no error. --field-seconds S allows more."
        return
    if examination.field_seconds:
        yield f"Its own search plays the field, with {examination.field_seconds:g} s a move."
    elif examination.answers:
        yield "Its evaluation plays the field, in the same search as everybody's."
    yield from _scores_by_opponents(rules, results)
    yield from forfeit_lines(tally.causes)
    yield f"{contestant.name} scores {tally.score.bracket} against the fixed field."
    yield f"{len(results)} games. A win scores 1, and a draw 1/{rules.players}. Brackets are 95% intervals."
    if tally.met_the_clock:
        yield f"{TOO_SLOW_FOR_THE_FIELD.capitalize()}."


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


def _play(
    rules: Rules, contestant: Contestant, own_seconds: float | None, games: int, folder: Path | None
) -> dict[int, ArenaResult]:
    """The results by their games' numbers. The records go to `folder`, if there is one."""
    seatings = field_seatings(rules, 1, games)
    work = [tuple((game, seatings[game]) for game in batch) for batch in batches(1, games)]
    results = {}
    with tqdm(total=games, unit="game", leave=False, disable=None) as bar:
        for batch, played in on_all_cores(partial(play_batch, rules, contestant, own_seconds), work):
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
        rows.append((table, tally.words, tally.wins, tally.draws, tally.counts["losses"]))
    return table_lines(("against", "score", "wins", "draws", "losses"), rows)
