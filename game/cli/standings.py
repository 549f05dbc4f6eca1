"""A tournament's ranking for the terminal, and for programs."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.arena.download.entries import Download, Use
from game.arena.ranking import COUNTS, Standing, Tally
from game.cli.tables import table_lines
from game.coach.wording import counted

CAUSES_SHOWN = 3  # for each entry


def ranking_lines(standings: Sequence[Standing]) -> Iterator[str]:
    titles = ("", "", "against the field", "among entries", *COUNTS, "depth")
    yield from table_lines(titles, map(_row, standings), name_column=1)
    for one in standings:
        if one.remarks:
            yield f"{one.name}: {'; '.join(one.remarks)}."
        yield from (f"{one.name}: {note}" for note in (one.entry.notes if one.entry else ()))
    for one in standings:
        yield from forfeit_lines(
            [cause if cause.startswith(one.name) else f"{one.name}: {cause}" for cause in one.causes]
        )


def _row(one: Standing) -> tuple[object, ...]:
    tally = one.among_entries
    return one.rank, one.name, one.field.score.bracket, tally.score.bracket, *tally.counts.values(), tally.depth


def left_out_lines(download: Download) -> list[str]:
    return [f"Not entered: {one.name}: {one.reason}." for one in download.left_out]


def files_line(download: Download) -> str:
    uses = Counter(Use.UNUSED if fate.use is Use.UNUSED else Use.BELONGS for fate in download.files)
    return (
        f"The entries hold {counted(uses[Use.BELONGS], 'file')}. Unused, and listed in the report: {uses[Use.UNUSED]}."
    )


def forfeit_lines(causes: Sequence[str]) -> list[str]:
    return [f"{counted(count, 'forfeit')}: {cause}" for cause, count in Counter(causes).most_common(CAUSES_SHOWN)]


def tally_as_json(tally: Tally) -> dict[str, object]:
    score = {"score": tally.score.rate, "interval": tally.score.interval}
    return {**score, **tally.counts, "causes": list(dict.fromkeys(tally.causes))}


def standing_as_json(one: Standing) -> dict[str, object]:
    entry = one.entry
    return {
        "rank": one.rank,
        "name": one.name,
        "id": one.id,
        **tally_as_json(one.among_entries),
        "depth": one.among_entries.depth,
        "field": tally_as_json(one.field),
        "identical_to": one.twins,
        "is_starter": bool(entry and entry.is_starter),
        "calls_our_players": bool(entry and entry.calls_our_players),
        "calls_our_evaluation": bool(entry and entry.calls_our_evaluation),
        "notes": entry.notes if entry else [],
    }
