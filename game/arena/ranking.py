"""From the games to a ranking, and that as a spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.arena.matches import GameResult, Share, shares, usual_depth
from game.arena.schedule import Seating

FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")
COUNTS = ("games", "wins", "draws", "losses", "forfeits")


@dataclass(frozen=True)
class Entry:
    name: str
    score: Share
    wins: int = 0
    draws: int = 0
    causes: Sequence[str] = field(default_factory=list)  # one for each forfeit
    depth: int | None = None

    @property
    def counts(self) -> dict[str, int]:
        games = self.score.games
        numbers = (games, self.wins, self.draws, games - self.wins - self.draws, len(self.causes))
        return dict(zip(COUNTS, numbers, strict=True))


def ranking(
    names: Sequence[str], seatings: Sequence[Seating], results: Mapping[int, GameResult], unloadable: Mapping[str, str]
) -> list[tuple[int, Entry]]:
    """Each with its rank, the best first. Level entries share a rank. One that did not load forfeits every game."""
    own: list[list[GameResult]] = [[] for _ in names]
    for number, seating in enumerate(seatings):
        for place in seating:
            own[place].append(results[number])
    games, entries = len(own[0]), []
    for place, name in enumerate(names):
        wins, draws, _ = (int(share.count) for share in shares(own[place], place).values())
        causes = [result.forfeits[place] for result in own[place] if place in result.forfeits]
        score = Share.of_points(wins, draws, games, len(seatings[0]))
        entries.append(Entry(name, score, wins, draws, causes, usual_depth(own[place], place)))
    entries += [Entry(name, Share(0, games), causes=[cause] * games) for name, cause in unloadable.items()]

    def merit(entry: Entry) -> tuple[float, int]:
        return round(entry.score.count, 6), -len(entry.causes)

    entries.sort(key=merit, reverse=True)
    merits = list(map(merit, entries))
    return [(1 + merits.index(merit(entry)), entry) for entry in entries]


def as_csv(ranked: Sequence[tuple[int, Entry]], left_out: Mapping[str, str]) -> str:
    """With a byte order mark, or Excel takes it for a local encoding."""
    sheet = io.StringIO()
    csv.writer(sheet).writerow(["rank", "name", "score", "low", "high", *COUNTS, "cause", "depth"])
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    for rank, entry in ranked:
        scores = (round(share, 4) for share in (entry.score.rate, *entry.score.interval))
        cause = _as_text("".join(entry.causes[:1]))
        writer.writerow([rank, _as_text(entry.name), *scores, *entry.counts.values(), cause, entry.depth])
    for name, reason in left_out.items():
        writer.writerow(["", _as_text(name), *[""] * (3 + len(COUNTS)), _as_text(reason), ""])
    return "\ufeff" + sheet.getvalue()


def _as_text(words: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{words}" if words.startswith(FORMULA_STARTS) else words
