"""All that one window knows about its user: settings, the menu's choices, ranks and games."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from game.core.modes import mode_of
from game.core.rank import Standing
from game.core.rules import Rules
from game.players.lineup import is_bot_file
from game.players.roster import USUAL_LEVEL
from game.storage.documents import Choices, Settings
from game.storage.games import Library
from game.storage.results import Ranks
from game.storage.store import Store
from game.system.disk import clear_temporary_files


class Profile:
    """A change stores only its own fields, so that what another window has changed stays."""

    def __init__(self, store: Store, today: Callable[[], date] = date.today, seed: int | None = None) -> None:
        self._seeds = random.Random(seed)
        self.store = store
        self.today = today
        self.library = Library(store)
        for folder in (store.folder, self.library.playing, self.library.past):
            clear_temporary_files(folder)
        self.settings = store.get(Settings)
        self.choices = store.get(Choices)
        self.bots_allowed: set[str] = set()  # the files that the user has named, dropped or agreed to in this window

    def new_seed(self) -> int:
        """The seed for the next game or run."""
        return self._seeds.getrandbits(32)

    def change_setting(self, name: str, value: Any) -> None:
        setattr(self.settings, name, value)
        with self.store.editing(Settings) as stored:
            setattr(stored, name, value)

    def change_choices(self, **changes: Any) -> None:
        vars(self.choices).update(changes)
        with self.store.editing(Choices) as stored:
            vars(stored).update(changes)
            stored.seats = [USUAL_LEVEL if is_bot_file(seat) else seat for seat in stored.seats]  # no file runs unasked

    def take_seat(self, seat: int, player: str) -> None:
        """`player` is a level, "human", or the whole path of a bot's file."""
        self.bots_allowed.add(player)
        seats = [player if other == seat else old for other, old in enumerate(self.choices.seats)]
        self.change_choices(seats=seats)

    @property
    def level(self) -> str:
        """The computers' level in a game that the menu has not seated."""
        return self.choices.level or USUAL_LEVEL

    def standing(self, rules: Rules) -> Standing:
        return self.store.get(Ranks).of(rules)

    def visit(self, rank: int) -> None:
        """Chooses Tricky at that rank. Any but the player's own is pinned, so that its games do not count."""
        rules = self.choices.rules
        self.change_choices(seats=self.choices.seats_at(USUAL_LEVEL))
        self.pin_rank(rules, None if rank == self.standing(rules).earned else rank)

    def pin_rank(self, rules: Rules, rank: int | None) -> None:
        with self.store.editing(Ranks) as ranks:
            ranks.modes[mode_of(rules).name] = replace(ranks.of(rules), pinned=rank)
