"""A tournament as web pages: the teacher's report, and each student's feedback."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import takewhile
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.arena.download.entries import Download, Fate, Submission
from game.arena.folder import TournamentFolder
from game.arena.matches import ArenaResult
from game.arena.originals import notebook_texts
from game.arena.ranking import StandingsRow
from game.arena.tournament import Tournament
from game.checks.failure import Failure, other_errors
from game.checks.groups import NEEDS_BLOCKS
from game.core.drawing import COLOURS, as_svg
from game.core.lines import first_winning_cells, winning_lines
from game.core.match import Match
from game.core.modes import marker
from game.core.position import owners_of
from game.core.rules import describe_fully
from game.records.files import read_file
from game.system.folders import assets_folder
from game.system.plain import plain

FINALISTS = 20  # at most, of the quarter of the decided games that have the strongest players
FILES_SHOWN = 6  # of an entry's with the same fate
PAGE_ENDINGS = (".html", ".htm", ".shtml", ".xhtml", ".xht", ".mhtml", ".mht", ".svg", ".svgz", ".xml")
SOMEBODY_ELSE = "another entry"


@dataclass(frozen=True)
class RecordedGame:
    path: Path
    match: Match
    names: Sequence[str]  # by seat

    @classmethod
    def kept_in(cls, folder: TournamentFolder, number: int) -> "RecordedGame":
        match = read_file(folder.record(number)).match
        return cls(folder.record(number), match, match.labels)

    @property
    def board(self) -> str:
        position = self.match.position
        lit = [cell for line in winning_lines(position) for cell in line] or position.moves[-1:]
        return as_svg(position.rules, owners_of(position), position.captured, lit)

    @property
    def seats(self) -> list[tuple[str, str, str, bool]]:
        """The marker, the colour and the name of each, and whether they won."""
        match = self.match
        return [
            (marker(match.rules, seat), COLOURS[seat], name, seat == match.outcome.winner)
            for seat, name in enumerate(self.names)
        ]

    @property
    def moves(self) -> str:
        return ", ".join(f"{row + 1}\u00a0{col + 1}" for row, col in self.match.position.moves)

    @property
    def threats(self) -> int:
        """The moves that were made while somebody was one move from winning."""
        return sum(bool(first_winning_cells(position)) for position in self.match.positions)


def best_game(tournament: Tournament, standings: Sequence[StandingsRow]) -> RecordedGame | None:
    """The game with the most threats, of the decided games that have the strongest players."""
    folder = tournament.among_entries
    strength = {standing.place: standing.field.rate for standing in standings}
    won = [number for number, result in folder.results.items() if result.winner is not None and not result.forfeits]
    won.sort(key=lambda number: (-sum(strength[place] for place in folder.seatings[number]), number))
    finalists = won[: min(FINALISTS, 1 + len(won) // 4)]
    games = (RecordedGame.kept_in(folder, number) for number in finalists)
    return max(games, key=lambda game: game.threats, default=None)


def as_html(
    title: str,
    tournament: Tournament,
    standings: Sequence[StandingsRow],
    download: Download,
    method: str,
    originals: Mapping[str, Path],
) -> str:
    def within_results(path: Path) -> str:
        return path.relative_to(tournament.among_entries.folder).as_posix()

    return _page(
        "report.html",
        title,
        tournament,
        method=method,
        standings=standings,
        left_out=download.left_out,
        files=_grouped(download.files),
        example=partial(_example, tournament, names_others=True),
        within_results=within_results,
        links={file: quote(within_results(path)) for file, path in originals.items()},
        notebooks=notebook_texts(download.submissions),
    )


def feedback_for(
    student: Submission, tournament: Tournament, standings: Sequence[StandingsRow], download: Download
) -> str:
    """A page that names no classmate. It leaves out the files that the entry has borrowed, whose paths might."""
    own_files = {plain(file.origin) for file in student.files}
    return _page(
        "feedback.html",
        student.name,
        tournament,
        one=next((one for one in standings if one.name == student.name), None),
        reason=next((one.reason for one in download.left_out if one.name == student.name), ""),
        files=_grouped([fate for fate in download.files if fate.file in own_files])[student.name],
        example=partial(_example, tournament, names_others=False),
    )


def _page(template: str, title: str, tournament: Tournament, **contents: object) -> str:
    rules = tournament.settings.rules
    page = _templates().get_template(template)
    return page.render(
        title=plain(title), rules=describe_fully(rules), seats=rules.players, tournament=tournament, **contents
    )


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(assets_folder() / "results")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.globals.update(files_shown=FILES_SHOWN, errors=lambda standing: Counter(standing.causes).most_common())
    pages.globals["shared_folder"] = _shared_folder
    pages.globals.update(needs_blocks=NEEDS_BLOCKS, other_errors=other_errors)
    pages.filters["board"] = _failure_board
    pages.tests["a_notebook"] = lambda name: name.lower().endswith(".ipynb")
    pages.tests["a_web_page"] = lambda link: link.lower().endswith(PAGE_ENDINGS)
    return pages


def _failure_board(failure: Failure) -> str:
    position = failure.position
    right = failure.attempt.check.right_moves
    return as_svg(position.rules, owners_of(position), position.captured, right, failure.signs, failure.idle_markers)


def _example(tournament: Tournament, standing: StandingsRow, won: bool, names_others: bool) -> RecordedGame | None:
    """The shortest won or lost game, among entries if there is one. A forfeit shows the least, and so comes last."""
    place = standing.place
    if place is None:
        return None

    def fits(result: ArenaResult) -> bool:
        if won:
            return result.winner == place
        return result.winner not in (place, None) or place in result.forfeits

    def shortest_first(game: tuple[TournamentFolder, int]) -> tuple[bool, bool, int, int]:
        folder, number = game
        result = folder.results[number]
        return bool(result.forfeits), folder is tournament.field, result.moves, number

    games = [
        (folder, number)
        for folder in (tournament.among_entries, tournament.field)
        for number, result in folder.games_of(place).items()
        if fits(result)
    ]
    if not games:
        return None
    folder, number = min(games, key=shortest_first)
    game = RecordedGame.kept_in(folder, number)
    if names_others or folder is tournament.field:
        return game
    return replace(game, names=[standing.name if one == place else SOMEBODY_ELSE for one in folder.seatings[number]])


def _shared_folder(files: Sequence[str]) -> str:
    """The folder that holds all the files. A site's long name for a student would fill the list."""
    levels = zip(*(file.split("/")[:-1] for file in files), strict=False)
    shared = takewhile(lambda names: len(set(names)) == 1, levels)
    return "".join(f"{names[0]}/" for names in shared)


def _grouped(files: Sequence[Fate]) -> dict[str, dict[tuple[str, str], list[str]]]:
    """The files' names, grouped by entry and then by use and reason."""
    groups: dict[str, dict[tuple[str, str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for fate in files:
        groups[fate.entry][fate.use.value, fate.reason].append(fate.file)
    return groups
