"""Reviews each finished game in the background, so that its mistakes are kept even if nobody looks."""

from dataclasses import dataclass
from functools import partial

from game.ai import Watch
from game.coach.mistakes import own_puzzles
from game.coach.puzzles import Puzzle
from game.coach.review import Review, first_look, own_slips, review
from game.core.match import Match
from game.players.worker import Task, Thinker
from game.storage.progress import Progress
from game.storage.store import Store

KEPT = 3  # an older one that has not had its turn is dropped


@dataclass
class Reviewing:
    first: Task[Review]
    whole: Task[tuple[Review, list[Puzzle]]]

    @property
    def found(self) -> Review | None:
        """As much as is known by now."""
        return self.whole.result[0] if self.whole.result else self.first.result


def _review_with_puzzles(match: Match, watch: Watch) -> tuple[Review, list[Puzzle]]:
    found = review(match, watch)
    return found, own_puzzles(match, found)


class Reviews:
    def __init__(self, thinker: Thinker, store: Store) -> None:
        self._thinker, self._store = thinker, store
        self._kept: dict[Match, Reviewing] = {}
        self._own: list[Match] = []

    def of(self, match: Match, is_own: bool = False) -> Reviewing:
        if match not in self._kept or self._kept[match].whole.error:
            first = self._thinker.submit(partial(first_look, match), urgent=True)
            self._kept[match] = Reviewing(first, self._thinker.submit(partial(_review_with_puzzles, match)))
            if is_own:
                self._own.append(match)
        for old in list(self._kept)[:-KEPT]:
            self._kept.pop(old).whole.cancel()
        return self._kept[match]

    def poll(self) -> None:
        for match in [match for match in self._own if match not in self._kept or self._kept[match].whole.done]:
            self._own.remove(match)
            result = self._kept[match].whole.result if match in self._kept else None
            if result and len(match.human_seats) == 1 and (slips := own_slips(match, result[0])):
                with self._store.editing(Progress) as progress:
                    progress.note_mistakes(slips.values(), result[1])
