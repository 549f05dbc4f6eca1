"""What a game in the window belongs to: a series of free games, or an arcade run. No drawing."""

from collections import Counter
from dataclasses import dataclass, replace

from game.ai.budget import DEFAULT_SECONDS, PLAIN_INSTALL_NODES, Budget
from game.arcade.characters import FACES
from game.arcade.ladder import STAGES
from game.arcade.run import Arcade, Run
from game.arcade.scoring import awards
from game.match import HUMAN, Match
from game.modes import mode_of
from game.series import Series
from game.storage.games import Library, new_name
from game.storage.store import Store


@dataclass(frozen=True)
class Contestant:
    name: str
    face: str | None = None
    caption: str = ""


class FreeSitting:
    def __init__(self, library: Library, match: Match, seconds: float, file: str | None = None) -> None:
        self.match = match
        self.budget = Budget(seconds)
        self.series = Series(match.players)
        self.title = mode_of(match.rules).title
        self.save_failed = False
        self._library = library
        self._file = file

    @property
    def contestants(self) -> list[Contestant]:
        """By seat. Players of the same kind are numbered by their place, which a rematch does not change."""
        lineup, kinds = self.series.lineup, Counter(self.series.lineup)

        def contestant(place: int) -> Contestant:
            kind = lineup[place]
            alone, one_of_several = ("You", "Player") if kind == HUMAN else (kind.capitalize(),) * 2
            name = alone if kinds[kind] == 1 else f"{one_of_several} {lineup[: place + 1].count(kind)}"
            return Contestant(name, FACES.get(kind))

        return [contestant(self.series.place_at(seat)) for seat in range(len(lineup))]

    def save(self) -> None:
        """Call once after every change to the match."""
        if self._file is None:
            if older := self._library.to_continue():  # it makes way, but stays among the past games
                self._library.shelve(older[0])
            self._file = new_name()
        if self.match.position.moves:
            self.save_failed = not self._library.save(self._file, self.match, self.budget.seconds)
        else:
            self._library.discard(self._file)
        if self.match.is_over:
            self.series.count(self.match)

    def restart(self, seed: int) -> None:
        if self._file:
            self._library.shelve(self._file)
        self.match, self._file = Match(self.match.rules, self.series.seating, seed), None

    def rematch(self, seed: int) -> None:
        self.series.move_round()
        self.restart(seed)


class ArcadeSitting:
    """One game of a run."""

    def __init__(self, store: Store, library: Library, run: Run) -> None:
        self.run = run
        self.before = replace(run)
        self.stage = STAGES[run.stage]
        self.match = run.match()
        self.budget = Budget(DEFAULT_SECONDS, PLAIN_INSTALL_NODES)  # the same ladder on every computer
        self.title = f"Stage {run.stage + 1}"
        self.contestants = [
            Contestant("You"),
            *(Contestant(who.name, who.face, who.style) for who in self.stage.opponents),
        ]
        self.save_failed = False  # the store keeps the run for as long as the window is open
        self._store = store
        self._library = library

    @property
    def score(self) -> int:
        return self.before.score + sum(award.points for award in awards(self.match, self.before.stage))

    def save(self) -> None:
        """Call once after every change to the match."""
        self.run.note(self.match)
        with self._store.editing(Arcade) as arcade:
            arcade.store_run(self.run)
        if self.match.is_over:
            self._library.save(new_name(), self.match, self.budget.seconds)


Sitting = FreeSitting | ArcadeSitting
