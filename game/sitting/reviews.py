"""Reviews each game in the background, so that its mistakes are kept even if nobody looks.

The game that is being played is reviewed after every move, by a worker that does nothing else. That worker remembers
its verdicts, so each review costs only the new moves, and the last one is ready soon after the result.
"""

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
        """Returns as much of the review as is known by now."""
        return self.whole.result[0] if self.whole.result else self.first.result


def _review_with_puzzles(match: Match, watch: Watch) -> tuple[Review, list[Puzzle]]:
    found = review(match, watch)
    return found, own_puzzles(match, found)


class Reviews:
    def __init__(self, thinker: Thinker, store: Store, follower: Thinker | None = None) -> None:
        """Without a `follower`, the `thinker` reviews a game only once it is over."""
        self._thinker = thinker
        self._follower = follower
        self._followed: Match | None = None
        self._following: Task[Review] | None = None
        self._store = store
        self._kept: dict[Match, Reviewing] = {}
        self._own: list[Match] = []

    def follow(self, match: Match) -> None:
        """Call it whenever the game that is being played changes."""
        if self._follower is None:
            return
        if self._following:
            self._following.cancel()
        self._followed = match
        self._following = self._follower.submit(partial(review, match))

    def of(self, match: Match, is_own: bool = False) -> Reviewing:
        if match not in self._kept or self._kept[match].whole.error:
            thinker = self._follower if self._follower and match is self._followed else self._thinker
            first = thinker.submit(partial(first_look, match), urgent=True)
            self._kept[match] = Reviewing(first, thinker.submit(partial(_review_with_puzzles, match)))
            if is_own:
                self._own.append(match)
        for old in list(self._kept)[:-KEPT]:
            self._kept.pop(old).whole.cancel()
        return self._kept[match]

    def poll(self) -> None:
        if self._follower:
            self._follower.poll()
        for match in list(self._own):
            reviewing = self._kept.get(match)
            if reviewing and not reviewing.whole.done:
                continue
            self._own.remove(match)
            if reviewing and reviewing.whole.result:
                self._keep_mistakes(match, *reviewing.whole.result)

    def _keep_mistakes(self, match: Match, found: Review, puzzles: list[Puzzle]) -> None:
        slips = own_slips(match, found)
        if slips and len(match.human_seats) == 1:
            with self._store.editing(Progress) as progress:
                progress.note_mistakes(slips.values(), puzzles)
