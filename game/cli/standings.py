"""A tournament's ranking for the terminal, and for programs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from game.arena.download.entries import Download, Use
from game.arena.ranking import COUNTS, StandingsRow, Tally
from game.cli.checks import checks_as_json
from game.cli.tables import table_lines
from game.coach.wording import counted

CAUSES_SHOWN = 3  # for each entry


def ranking_lines(standings: Sequence[StandingsRow]) -> Iterator[str]:
    titles = ("", "", "against the field", "search", "among entries", *COUNTS, "depth")
    yield from table_lines(titles, map(_row, standings), name_column=1)
    for standing in standings:
        if standing.remarks:
            yield f"{standing.name}: {'; '.join(standing.remarks)}."
        if standing.entry:
            yield from (f"{standing.name}: {note}" for note in standing.entry.notes)
    for standing in standings:
        failure = standing.failure
        if failure and failure.cause:
            yield f'{standing.name}: its search fails "{failure.group.name}". Likely cause: {failure.cause.title}.'
    for standing in standings:
        name = standing.name
        yield from forfeit_lines([cause if cause.startswith(name) else f"{name}: {cause}" for cause in standing.causes])


def _row(standing: StandingsRow) -> tuple[object, ...]:
    tally = standing.among_entries
    search = f"{standing.groups_passed} of {len(standing.checks)}" if standing.checks else None
    scores = standing.field.words, search, tally.words
    return standing.rank, standing.name, *scores, *tally.counts.values(), tally.depth


def left_out_lines(download: Download) -> list[str]:
    return [f"Not entered: {one.name}: {one.reason}." for one in download.left_out]


def missing_package_lines(download: Download) -> list[str]:
    """It offers no command to paste, since a student has chosen each name, and anybody may publish under it."""
    users = defaultdict(list)
    for entry in download.entries:
        for package in entry.missing_packages:
            users[package].append(entry.name)
    if not users:
        return []
    return [
        "These are imported, but are neither installed nor handed in:",
        *(f"  {package}, by {', '.join(names)}" for package, names in sorted(users.items())),
        "An entry forfeits when it reaches such an import. To allow a package, press Ctrl+C, install it in this",
        "Python, and run the same command again. Check each name first: it may be a typo, or a forgotten file.",
    ]


def files_line(download: Download) -> str:
    unused = sum(fate.use is Use.UNUSED for fate in download.files)
    used = len(download.files) - unused
    return f"The entries hold {counted(used, 'file')}. Unused, and listed in the report: {unused}."


def forfeit_lines(causes: Sequence[str]) -> list[str]:
    return [f"{counted(count, 'forfeit')}: {cause}" for cause, count in Counter(causes).most_common(CAUSES_SHOWN)]


def tally_as_json(tally: Tally) -> dict[str, object]:
    if tally.score is None:
        score: dict[str, object] = {"score": None, "interval": None, "not_measured": tally.why_not_measured}
    else:
        score = {"score": tally.score.rate, "interval": tally.score.interval}
    return {**score, **tally.counts, "causes": list(dict.fromkeys(tally.causes))}


def standing_as_json(standing: StandingsRow) -> dict[str, object]:
    entry = standing.entry
    return {
        "rank": standing.rank,
        "name": standing.name,
        "id": standing.id,
        **tally_as_json(standing.among_entries),
        "depth": standing.among_entries.depth,
        "field": tally_as_json(standing.field),
        **checks_as_json(standing.checks),
        "identical_to": standing.twins,
        "same_moves_as": standing.same_moves_as,
        "plays_like_the_starter": standing.plays_like_the_starter,
        "is_starter": bool(entry and entry.is_starter),
        "calls_our_players": bool(entry and entry.calls_our_players),
        "calls_our_evaluation": bool(entry and entry.calls_our_evaluation),
        "missing_packages": entry.missing_packages if entry else [],
        "notes": entry.notes if entry else [],
    }
