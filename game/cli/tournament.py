"""Runs a class tournament on all cores, and writes its results."""

import argparse
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from game.arena.contestant import Contestant, fault_in
from game.arena.download.entries import Download, read_download
from game.arena.download.listing import Unusable
from game.arena.examination import Examination, examine, keep_examinations, kept_examinations
from game.arena.feedback import FEEDBACK_FOLDER, page_paths, write_feedback
from game.arena.field import games_in_field
from game.arena.folder import REPLACED, write_keeping_old
from game.arena.originals import keep_originals
from game.arena.ranking import StandingsRow, as_csv, ranking
from game.arena.report import as_html, best_game, feedback_for
from game.arena.tournament import Tournament, TournamentSettings, contestants_of, fillers_for, is_output, results_name
from game.bots.trial import why_not_confined
from game.cli.arguments import BAD_USAGE, GAMES_EACH, MOST_GAMES_EACH, Refusal, chosen_mode, program
from game.cli.files import protect, refuse_to_replace
from game.cli.move_limit import budget_of, method_words, search_times
from game.cli.pool import call, on_all_cores
from game.cli.standings import files_line, left_out_lines, missing_package_lines, ranking_lines, standing_as_json
from game.coach.wording import counted
from game.core.modes import TRIO
from game.core.player import HUMAN, Player
from game.core.rules import describe_fully, rule_fields
from game.players.lineup import is_bot_file, players_typed
from game.players.roster import ROSTER
from game.records import text
from game.system.plain import plain

SHEET = "ranking.csv"
REPORT = "report.html"
ENTRIES = "entries"
BEST_GAME = "best-game.txt"  # for the projector, which must not show the report


def run(arguments: argparse.Namespace) -> None:
    _check_flags(arguments)
    rules = chosen_mode(arguments, TRIO).rules
    budget = budget_of(arguments, has_bots=True)
    field_games = games_in_field(rules, arguments.field_games)
    times = search_times(arguments, budget)
    settings = TournamentSettings(rules, budget, arguments.seed or 0, arguments.games or GAMES_EACH, field_games, times)
    source = arguments.tournament
    named = players_typed(list(dict.fromkeys(arguments.players or ())))
    with TemporaryDirectory(prefix="trio-", ignore_cleanup_errors=True) as temporary:
        unpacked = Path(temporary, ENTRIES)
        download = _read_entries(arguments, unpacked, named)
        parent = arguments.records or (source if source.is_dir() else source.parent)
        folder = parent / results_name(settings, download, named)
        for name in (SHEET, REPORT):
            refuse_to_replace(folder / name, arguments.force, f"{SHEET} and {REPORT}. What you wrote in them is kept")
        for line in missing_package_lines(download):
            print(line, file=sys.stderr)
        is_confined = _can_confine(Path(temporary), arguments.trust)
        _copy_entries(unpacked, folder / ENTRIES)
        originals = keep_originals(download.submissions, folder)
        everybody = [*contestants_of(download, Path(temporary), is_confined), *map(Contestant, named)]
        contestants, unloadable = _load_all(everybody)
        examinations = _examine_all(contestants, settings, folder)
        contestants += _fillers(contestants, examinations, rules.players)
        tournament = Tournament(folder, settings, contestants, examinations)
        _play(tournament)

    standings = ranking(tournament, unloadable, download.entries)
    method = method_words(budget, settings.seed).partition(" Brackets")[0]
    sheet = as_csv(standings, download.left_out)
    report = as_html(source.resolve().name, tournament, standings, download, method, originals)
    if arguments.csv:
        _write(arguments.csv, sheet, folder)
    best = None
    if game := best_game(tournament, standings):
        best = folder / BEST_GAME
        _write(best, text.write(game.match), folder)
    _hand_back(tournament, standings, download)
    _write(folder / REPORT, report, folder)
    _write(folder / SHEET, sheet, folder)
    if arguments.json:
        _print_json(tournament, standings, download, best)
    else:
        _print_text(tournament, standings, download, best)


def _check_flags(arguments: argparse.Namespace) -> None:
    """Refuses a bad flag before the games are played, and not ten minutes later."""
    if (arguments.games or 0) > MOST_GAMES_EACH:
        raise Refusal(f"argument --games: a tournament takes at most {MOST_GAMES_EACH} for each entry", BAD_USAGE)
    if sheet := arguments.csv:
        if is_bot_file(os.path.realpath(sheet)):
            raise Refusal(f"{plain(str(sheet))} is a Python file, which the ranking would replace", BAD_USAGE)
        if os.path.isdir(sheet) or not os.path.isdir(sheet.parent):
            raise Refusal(f"{plain(str(sheet))}: --csv takes a file in a folder that exists", BAD_USAGE)
        protect(arguments.tournament, sheet)
        refuse_to_replace(sheet, arguments.force)


def _read_entries(arguments: argparse.Namespace, unpacked: Path, named: Sequence[Player]) -> Download:
    source = arguments.tournament
    files = [Path(player.file) for player in named if player.file]
    ours = partial(is_output, outputs=[path for path in (arguments.records, arguments.csv, *files) if path])
    try:
        download = read_download(source, unpacked, ours, [*(player.label for player in named), *ROSTER, HUMAN])
    except Unusable as error:
        raise Refusal(plain(f"{source}: it {error}")) from None
    if not download.entries:
        raise Refusal(" ".join([f"{plain(str(source))} holds no .py file to enter.", *left_out_lines(download)[:3]]))
    return download


def _can_confine(temporary: Path, is_trusted: bool) -> bool:
    """Where entries cannot be confined, it returns False if the teacher agrees to run them, and else refuses."""
    cause = why_not_confined(temporary)
    if not cause:
        return True
    danger = f"the entries cannot be confined here ({cause}), so they could read, change or delete any file of yours"
    if not is_trusted and sys.stdin and sys.stdin.isatty():
        print(f"Warning: {danger}.\nRun them all the same? [y/N] ", end="", file=sys.stderr, flush=True)
        is_trusted = sys.stdin.readline().strip().lower() in ("y", "yes")
    if not is_trusted:
        raise Refusal(f"{danger}. Nothing was run. Add --trust to run them all the same")
    return False


def _copy_entries(unpacked: Path, kept: Path) -> None:
    """Makes a copy for the teacher to annotate, which we never touch again. The games use the temporary one."""
    if not kept.exists():
        unfinished = kept.with_name(f".{ENTRIES}")
        shutil.copytree(unpacked, unfinished, dirs_exist_ok=True)
        unfinished.rename(kept)


def _write(path: Path, content: str, results: Path) -> None:
    try:
        copy = write_keeping_old(path, content, results)
    except OSError as error:
        raise _cannot_write(path, error) from None
    if copy:
        print(plain(f"The old {path.name} differed, and is kept as {copy}"), file=sys.stderr)


def _hand_back(tournament: Tournament, standings: list[StandingsRow], download: Download) -> None:
    results = tournament.among_entries.folder
    paths = page_paths(download.submissions)
    pages = {paths[one.name]: feedback_for(one, tournament, standings, download) for one in download.submissions}
    try:
        kept = write_feedback(pages, results)
    except OSError as error:
        raise _cannot_write(results / FEEDBACK_FOLDER, error) from None
    if kept:
        old = counted(len(kept), "old file")
        print(plain(f"Moved {old} from {FEEDBACK_FOLDER} to {results / REPLACED}"), file=sys.stderr)


def _cannot_write(path: Path, error: OSError) -> Refusal:
    return Refusal(f"{plain(str(path))}: {error.strerror}. The games are kept: just run this again")


def _load_all(everybody: list[Contestant]) -> tuple[list[Contestant], dict[str, str]]:
    """Returns the contestants who can play, and why each of the others cannot."""
    faults = dict(tqdm(on_all_cores(fault_in, everybody), "Loading", len(everybody), leave=False, disable=None))
    contestants = [one for one in everybody if not faults[one]]
    return contestants, {one.name: faults[one] for one in everybody if faults[one]}


def _examine_all(contestants: list[Contestant], settings: TournamentSettings, folder: Path) -> dict[str, Examination]:
    examinations = kept_examinations(folder)
    left = [one for one in contestants if one.name not in examinations]
    examined = on_all_cores(partial(examine, settings.rules, settings.times), left)
    with _resumable(lambda: f"{len(examinations)} of {len(contestants)} entries were checked"):
        for contestant, examination in tqdm(examined, "Checking searches", len(left), leave=False, disable=None):
            examinations[contestant.name] = examination
            keep_examinations(folder, examinations)
    return examinations


def _fillers(contestants: list[Contestant], examinations: dict[str, Examination], seats: int) -> list[Contestant]:
    fillers = fillers_for(contestants, examinations, seats)
    if fillers:
        names = ", ".join(one.name for one in fillers)
        print(f"Too few entries can play to fill {seats} seats. Also playing: {names}.", file=sys.stderr)
    return fillers


def _play(tournament: Tournament) -> None:
    if tournament.played:
        print(f"Resuming: {tournament.played} of {tournament.games} games are played already.", file=sys.stderr)
    left = {work.play: work for work in tournament.work_left()}
    with (
        _resumable(lambda: f"{tournament.played} of {tournament.games} games"),
        tqdm(total=tournament.games, initial=tournament.played, unit="game", leave=False, disable=None) as bar,
    ):
        for play, played in on_all_cores(call, list(left)):
            left[play].keep(played)
            bar.update(tournament.played - bar.n)


@contextmanager
def _resumable(progress: Callable[[], str]) -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, Refusal, OSError):
        print(f"\nStopped after {progress()}. The same command resumes.", file=sys.stderr)
        raise


def _print_text(tournament: Tournament, standings: list[StandingsRow], download: Download, best: Path | None) -> None:
    settings = tournament.settings
    folder = tournament.among_entries.folder
    print(describe_fully(settings.rules), *ranking_lines(standings), *left_out_lines(download), sep="\n")
    print(f"\nA win scores 1, and a draw 1/{settings.rules.players}.", end=" ")
    print(f"The rank follows the {settings.field_games} games that each played against the fixed field.")
    if any(standing.checks for standing in standings):
        print("The search is a separate result: the groups of checks that an entry's own choose_move passes.")
    if not all(standing.field.score for standing in standings):
        print("One that is too slow for the field ranks as if it had drawn every game. --field-seconds allows more.")
    if not all(standing.among_entries.score for standing in standings):
        print("A search that is too slow for the games among entries is not measured there. --seconds allows more.")
    games = len(tournament.among_entries.seatings)
    print(f"Among entries: {games} games, {method_words(settings.budget, settings.seed)}")
    print("The table counts the games among entries. The lines under it count all forfeits.")
    print(files_line(download), f"The games are in {plain(str(folder))}", sep="\n")
    print(f"The report is {plain(str(folder / REPORT))}")
    print(f"A page for each student, to hand back, is in {plain(str(folder / FEEDBACK_FOLDER))}")
    if best:
        print(f'The best game, for the projector: {program()} open --from-start "{plain(str(best))}"')


def _print_json(tournament: Tournament, standings: list[StandingsRow], download: Download, best: Path | None) -> None:
    settings = tournament.settings
    folder = tournament.among_entries.folder
    found = {
        "rules": rule_fields(settings.rules),
        "games": len(tournament.among_entries.seatings),
        "seed": settings.seed,
        "records": str(folder),
        "report": str(folder / REPORT),
        "feedback": str(folder / FEEDBACK_FOLDER),
        "best_game": best and str(best),
        "players": list(map(standing_as_json, standings)),
        "left_out": list(map(asdict, download.left_out)),
        "files": list(map(asdict, download.files)),
    }
    print(json.dumps(found))
