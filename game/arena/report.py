"""A tournament as one web page that needs no other file."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from game.arena.download.entries import Download, Fate
from game.arena.folder import TournamentFolder
from game.arena.matches import ArenaResult
from game.arena.ranking import StandingsRow
from game.arena.tournament import Tournament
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


@dataclass(frozen=True)
class RecordedGame:
    path: Path
    match: Match

    @classmethod
    def kept_in(cls, folder: TournamentFolder, number: int) -> "RecordedGame":
        return cls(folder.record(number), read_file(folder.record(number)).match)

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
            for seat, name in enumerate(match.labels)
        ]

    @property
    def threats(self) -> int:
        """The moves that were made while somebody was one move from winning."""
        return sum(bool(first_winning_cells(position)) for position in self.match.positions)


def best_game(tournament: Tournament, standings: Sequence[StandingsRow]) -> RecordedGame | None:
    """The game with the most threats, of the decided games that have the strongest players."""
    folder = tournament.among_entries
    strength = {standing.place: standing.field.score.rate for standing in standings}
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
) -> str:
    pages = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return pages.from_string((assets_folder() / "report.html").read_text(encoding="utf-8")).render(
        title=plain(title),
        rules=describe_fully(tournament.settings.rules),
        seats=tournament.settings.rules.players,
        method=method,
        standings=standings,
        left_out=download.left_out,
        files=_grouped(download.files),
        files_shown=FILES_SHOWN,
        errors=lambda standing: Counter(standing.causes).most_common(),
        example=lambda standing, won: _example(tournament, standing, won),
        within_results=lambda path: path.relative_to(tournament.among_entries.folder).as_posix(),
    )


def _example(tournament: Tournament, standing: StandingsRow, won: bool) -> RecordedGame | None:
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
    return RecordedGame.kept_in(*min(games, key=shortest_first)) if games else None


def _grouped(files: Sequence[Fate]) -> dict[str, dict[tuple[str, str], list[str]]]:
    """The files' names, grouped by entry and then by use and reason."""
    groups: dict[str, dict[tuple[str, str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for fate in files:
        groups[fate.entry][fate.use.value, fate.reason].append(fate.file)
    return groups
