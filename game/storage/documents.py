"""What the player has set: the settings, and the menu as it was left."""

from dataclasses import dataclass, field
from typing import ClassVar

from game.ai import DEFAULT_SECONDS, LONGEST_THINK
from game.core.modes import CUSTOM, MODES, TRIO, mode_of
from game.core.player import HUMAN
from game.core.rules import Rules
from game.players.lineup import is_among, players_typed, seat_choices
from game.players.roster import USUAL_LEVEL, levels

# Seconds before a computer's move is shown, by pace. Three moves a second is the most, so that nothing flashes.
PAUSES = {"relaxed": 1.0, "normal": 0.5, "quick": 0.34}
LOUDEST = 10


@dataclass
class Settings:
    FILE: ClassVar = "settings.json"
    VERSION: ClassVar = 3  # it has the music's volume

    volume: int = 7  # of the effects
    muted: bool = False
    fullscreen: bool = False
    reduced_motion: bool = False
    theme: str = "dark"
    show_threats: bool = False
    pace: str = "normal"
    coach: bool = True  # names the tactics as they arise
    chatter: bool = True  # the opponents' remarks
    music: int = -1  # a file from before there was music has it as loud as its effects, and so silent if they are

    def __post_init__(self) -> None:
        if self.music == -1:
            self.music = self.volume
        if not (0 <= self.volume <= LOUDEST and 0 <= self.music <= LOUDEST and self.pace in PAUSES):
            raise ValueError("a setting is out of range")


@dataclass
class Choices:
    """The menu as it was left."""

    FILE: ClassVar = "choices.json"
    VERSION: ClassVar = 5  # it may have the characters Paige and Nash

    mode: str = TRIO.name
    seats: list[str] = field(default_factory=lambda: [HUMAN, USUAL_LEVEL, USUAL_LEVEL])  # a duel uses the first two
    seconds: float = DEFAULT_SECONDS
    custom: Rules = CUSTOM.rules

    def __post_init__(self) -> None:
        are_seats_known = len(self.seats) == 3 and all(is_among(seat, seat_choices()) for seat in self.seats)
        if not (self.mode in MODES and are_seats_known and 0 < self.seconds <= LONGEST_THINK):
            raise ValueError("a choice is out of range")

    @property
    def rules(self) -> Rules:
        return self.custom if MODES[self.mode].adjustable else MODES[self.mode].rules

    @property
    def lineup(self) -> list[str]:
        return self.seats[: self.rules.players]

    @property
    def level(self) -> str | None:
        """The level that all the computers share, if they do."""
        seated = {player.kind for player in players_typed(self.lineup)} - {HUMAN}
        return seated.pop() if len(seated) == 1 and seated <= set(levels()) else None

    def seats_at(self, level: str) -> list[str]:
        """The seats with every computer at `level`. With nobody but humans, that would do nothing."""
        if set(self.lineup) == {HUMAN}:
            return [HUMAN, level, level]
        return [HUMAN if seat == HUMAN else level for seat in self.seats]

    def set_rules(self, rules: Rules) -> None:
        self.mode = mode_of(rules).name
        if MODES[self.mode].adjustable:
            self.custom = rules
