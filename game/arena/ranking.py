"""From the games to a ranking, and that as a spreadsheet."""

import csv
import dataclasses
import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from game.arena.download.entries import Entry, LeftOut
from game.arena.examination import Examination
from game.arena.folder import TournamentFolder
from game.arena.matches import ArenaResult, Share, shares, usual_depth
from game.arena.same_moves import playing_alike
from game.arena.tournament import Tournament
from game.bots.limits import TOO_SLOW
from game.checks.answers import GroupResult, groups_passed, marked
from game.checks.failure import Failure, first_failure

FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")
COUNTS = ("games", "wins", "draws", "losses", "forfeits")
NOT_MEASURED = "not measured"
MOST_TIMEOUTS = 0.1  # of its games. With more, a score would tell of the speed and not of the play.
TOO_SLOW_FOR_THE_FIELD = (
    "its evaluation is too slow to see every move in a second, so its score depends on the computer"
)


@dataclass(frozen=True)
class Tally:
    score: Share | None  # none if it is too slow to be measured
    wins: int = 0
    draws: int = 0
    causes: Sequence[str] = ()  # one for each forfeit
    depth: int | None = None
    met_the_clock: bool = False  # before it had seen every move
    why_not_measured: str = ""
    rate_of_draws: float = 0.0  # One that is not measured ranks as if it had drawn every game, far above random moves.

    @classmethod
    def of(cls, results: Sequence[ArenaResult], place: int, seats: int, too_slow: str = "") -> "Tally":
        """`too_slow` is the cause for which a search was spared these games."""
        causes = [result.forfeits[place] for result in results if place in result.forfeits]
        timeouts = [cause for cause in causes if TOO_SLOW in cause]
        if too_slow or len(timeouts) > MOST_TIMEOUTS * len(results):
            return cls(None, why_not_measured=too_slow or timeouts[0], rate_of_draws=round(1 / seats, 9))
        wins, draws, _ = (int(share.count) for share in shares(results, place).values())
        score = Share.of_points(wins, draws, len(results), seats)
        met_the_clock = any(result.depths.get(place) == 0 for result in results)
        return cls(score, wins, draws, causes, usual_depth(results, place), met_the_clock)

    @property
    def counts(self) -> dict[str, int]:
        games = self.score.games if self.score else 0
        numbers = (games, self.wins, self.draws, games - self.wins - self.draws, len(self.causes))
        return dict(zip(COUNTS, numbers, strict=True))

    @property
    def words(self) -> str:
        return self.score.bracket if self.score else NOT_MEASURED

    @property
    def rate(self) -> float:
        return round(self.score.rate, 9) if self.score else self.rate_of_draws


@dataclass(frozen=True)
class StandingsRow:
    name: str
    field: Tally
    among_entries: Tally
    place: int | None = None  # in the seatings. One that did not load has none.
    entry: Entry | None = None  # if it came in the download
    twins: Sequence[str] = ()  # the others with the same code
    same_moves_as: Sequence[str] = ()  # in every game against the field. It is empty if those are the starter's.
    plays_like_the_starter: bool = False  # though its code differs
    examination: Examination = dataclasses.field(default_factory=Examination)
    checks: Sequence[GroupResult] = ()  # none if it has no search of its own
    rank: int = 0

    @property
    def groups_passed(self) -> int:
        return groups_passed(self.checks)

    @property
    def failure(self) -> Failure | None:
        return first_failure(self.checks)

    @property
    def id(self) -> str:
        return self.entry.id if self.entry else ""

    @property
    def causes(self) -> list[str]:
        return [*self.field.causes, *self.among_entries.causes]

    @property
    def remarks(self) -> list[str]:
        """What a teacher should know before giving a mark."""
        return [*self.own_remarks, *self.comparisons]

    @property
    def comparisons(self) -> list[str]:
        """The remarks that name classmates, and so are for the teacher alone."""
        alike = [name for name in self.same_moves_as if name not in self.twins]
        facts = {
            f"identical to {_some(self.twins)}": self.twins,
            f"plays the same moves as {_some(alike)} in every game against the field": alike,
        }
        return [words for words, holds in facts.items() if holds]

    @property
    def own_remarks(self) -> list[str]:
        """The remarks that the student may see too."""
        entry = self.entry
        missing = entry.missing_packages if entry else ()
        facts = {
            "it does not load": self.place is None,
            f"imports what is not installed: {_some(missing)}": missing,
            "the untouched starter": entry and entry.is_starter,
            "plays the same moves as the untouched starter": self.plays_like_the_starter,
            "calls the game's own players": entry and entry.calls_our_players,
            "calls the game's own evaluation": entry and entry.calls_our_evaluation,
            TOO_SLOW_FOR_THE_FIELD: self.field.met_the_clock,
            "too slow for the field, and ranked as if it had drawn every game": not self.field.score,
            "its own search played the field": self.field.score and self.examination.field_seconds,
        }
        return [words for words, holds in facts.items() if holds]


def ranking(tournament: Tournament, unloadable: Mapping[str, str], entries: Sequence[Entry]) -> list[StandingsRow]:
    """Ranks everybody by their score against the field, and those with the same score by their checks."""
    by_name = {entry.name: entry for entry in entries}
    alike = playing_alike(tournament.field, tournament.names)
    starters = {entry.name for entry in entries if entry.is_starter}
    standings = [_standing(tournament, place) for place in range(len(tournament.names))]
    standings += [_all_forfeited(tournament, name, cause) for name, cause in unloadable.items()]

    def rank_key(standing: StandingsRow) -> tuple[float, int, int]:
        """Entries with equal keys share a rank."""
        return standing.field.rate, standing.groups_passed, -len(standing.field.causes)

    def completed(standing: StandingsRow) -> StandingsRow:
        entry = by_name.get(standing.name)
        twins = [other.name for other in entries if entry and other is not entry and other.code == entry.code]
        others = alike.get(standing.name, [])
        has_the_starters_moves = not starters.isdisjoint([standing.name, *others])
        return replace(
            standing,
            entry=entry,
            twins=twins,
            same_moves_as=[] if has_the_starters_moves else others,
            plays_like_the_starter=has_the_starters_moves and standing.name not in starters,
            rank=1 + keys.index(rank_key(standing)),
        )

    standings.sort(key=lambda standing: (rank_key(standing), standing.among_entries.rate), reverse=True)
    keys = list(map(rank_key, standings))
    return list(map(completed, standings))


def _standing(tournament: Tournament, place: int) -> StandingsRow:
    rules = tournament.settings.rules
    examination = tournament.examinations[place]

    def tally_in(folder: TournamentFolder, too_slow: str) -> Tally:
        return Tally.of(list(folder.games_of(place).values()), place, rules.players, too_slow)

    return StandingsRow(
        tournament.names[place],
        tally_in(tournament.field, examination.too_slow_for_field),
        tally_in(tournament.among_entries, examination.too_slow_among_entries),
        place,
        examination=examination,
        checks=marked(rules, examination.answers),
    )


def _all_forfeited(tournament: Tournament, name: str, cause: str) -> StandingsRow:
    """The row of one that did not load."""
    games = tournament.settings.field_games, tournament.games_each
    field, among_entries = (Tally(Share(0, count), causes=[cause] * count) for count in games)
    return StandingsRow(name, field, among_entries)


def as_csv(standings: Sequence[StandingsRow], left_out: Sequence[LeftOut]) -> str:
    """The spreadsheet. It starts with a byte order mark, or Excel would take it for a local encoding."""
    titles = ["rank", "name", "id", "field_score", "field_low", "field_high", "field_forfeits"]
    titles += ["score", "low", "high", *COUNTS, "cause", "depth", "remarks"]
    titles += dict.fromkeys(title for standing in standings for title in _search_columns(standing))
    sheet = io.StringIO()
    csv.writer(sheet).writerow(titles)
    writer = csv.DictWriter(sheet, titles, quoting=csv.QUOTE_NONNUMERIC)
    rows = list(map(_row, standings))
    rows += [{"name": student.name, "id": student.id, "cause": student.reason} for student in left_out]
    for row in rows:
        writer.writerow({title: _as_text(value) if isinstance(value, str) else value for title, value in row.items()})
    return "\ufeff" + sheet.getvalue()


def _row(standing: StandingsRow) -> Mapping[str, object]:
    def scores(prefix: str, share: Share | None) -> Iterator[tuple[str, object]]:
        if share is None:
            yield f"{prefix}score", NOT_MEASURED
            return
        for title, value in zip(("score", "low", "high"), (share.rate, *share.interval), strict=True):
            yield prefix + title, round(value, 4)

    notes = standing.entry.notes if standing.entry else ()
    return {
        "rank": standing.rank,
        "name": standing.name,
        "id": standing.id,
        "depth": standing.among_entries.depth,
        **dict(scores("", standing.among_entries.score)),
        **dict(scores("field_", standing.field.score)),
        **standing.among_entries.counts,
        "field_forfeits": len(standing.field.causes),
        "cause": standing.causes[0] if standing.causes else "",
        "remarks": "; ".join([*standing.remarks, *(note.removesuffix(".") for note in notes)]),
        **_search_columns(standing),
    }


def _search_columns(standing: StandingsRow) -> dict[str, object]:
    if not standing.checks:
        return {}
    failure = standing.failure
    return {
        "search_groups_passed": standing.groups_passed,
        "search_groups": len(standing.checks),
        "search_likely_cause": failure.cause.title if failure and failure.cause else "",
        **{f"search: {one.group.name} (of {len(one.attempts)})": one.passed for one in standing.checks},
    }


def _as_text(words: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{words}" if words.startswith(FORMULA_STARTS) else words


def _some(names: Sequence[str], most: int = 4) -> str:
    listed = ", ".join(names[:most])
    return f"{listed} and {len(names) - most} more" if len(names) > most else listed
