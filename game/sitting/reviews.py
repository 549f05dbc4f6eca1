"""Reviews each finished game in the background, so that its missed wins become puzzles even if nobody looks."""

from functools import partial

from game.coach.review import Review, missed_puzzles, review
from game.core.match import Match
from game.players.worker import Task, Thinker
from game.storage.progress import Progress
from game.storage.store import Store

KEPT = 3  # an older one that has not had its turn is dropped


class Reviews:
    def __init__(self, thinker: Thinker, store: Store) -> None:
        self._thinker, self._store = thinker, store
        self._tasks: dict[Match, Task[Review]] = {}
        self._own: list[Match] = []

    def of(self, match: Match, is_own: bool = False) -> Task[Review]:
        if match not in self._tasks or self._tasks[match].error:
            self._tasks[match] = self._thinker.submit(partial(review, match))
            if is_own:
                self._own.append(match)
        for old in list(self._tasks)[:-KEPT]:
            self._tasks.pop(old).cancel()
        return self._tasks[match]

    def poll(self) -> None:
        for match in [match for match in self._own if match not in self._tasks or self._tasks[match].done]:
            self._own.remove(match)
            found = self._tasks[match].result if match in self._tasks else None
            if puzzles := found and missed_puzzles(match, found):
                with self._store.editing(Progress) as progress:
                    progress.note_missed(puzzles)
