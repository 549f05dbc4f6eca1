"""What every activity offers to the scene that shows it, and what it may ask of the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.activity.view import Action, TableView
from game.ai import Decision
from game.core.match import Match
from game.core.position import Position
from game.core.rules import Cell
from game.core.series import Series
from game.players.worker import Thinker
from game.sitting.arcade import ArcadeSitting
from game.sitting.free import FreeSitting
from game.sitting.reviews import Reviews
from game.sitting.sitting import Event
from game.storage.profile import Profile


@dataclass(frozen=True)
class Sound:
    name: str


@dataclass(frozen=True)
class Said:
    """A person at the table has said something."""

    seat: int
    words: str


class Updated:
    """The view has changed, in a way that no other event tells."""


TableEvent = Event | Sound | Said | Updated


class Activity:
    """A chosen cell or an action changes the activity at once, and the next `poll` tells what came of it."""

    def __init__(self) -> None:
        self._events: list[TableEvent] = []

    @abstractmethod
    def view(self) -> TableView: ...

    @abstractmethod
    def back(self) -> None:
        """The person has pressed Esc."""

    def submit(self, cell: Cell) -> None:
        """The person has chosen a cell. It is ignored unless the view takes a move."""

    def poll(self, now: float, is_in_view: bool = True) -> list[TableEvent]:
        """Lets time pass, and returns what has happened since the last call."""
        self._advance(now, is_in_view)
        events = self._events
        self._events = []
        return events

    @property
    def is_waiting(self) -> bool:
        """Whether the view may change without an event, as while a clock runs or a computer thinks."""
        return False

    def result(self) -> "Activity | None":
        """Returns what follows once the game has ended, unless the activity shows its end itself."""
        return None

    def open_lab(self) -> None:
        """The person wants to study the position, which not every activity allows."""

    def pause(self) -> None:
        """It is out of view until the next `poll`, so its thinking and its clocks stop."""

    def close(self) -> None:
        """It will not be shown again."""

    def _advance(self, now: float, is_in_view: bool) -> None:
        """Does whatever has become due."""

    def _tell(self, *events: TableEvent) -> None:
        self._events += events


class Window(ABC):
    """Where an activity can lead. Tests put a recorder in its place."""

    @abstractmethod
    def back(self) -> None: ...

    @abstractmethod
    def notify(self, words: str) -> None: ...

    @abstractmethod
    def ask(self, question: str, answers: Sequence[Action], way_back: str = "Cancel") -> None: ...

    @abstractmethod
    def copy(self, text: str, notice: str) -> None: ...

    @abstractmethod
    def begin(self, activity: Activity) -> None:
        """Shows an activity. One that is being played in front makes way, and a result stays below."""

    @abstractmethod
    def play(self, sitting: FreeSitting | ArcadeSitting) -> None: ...

    @abstractmethod
    def new_game(self, match: Match, series: Series) -> None: ...

    @abstractmethod
    def review(self, match: Match, decisions: Mapping[int, Decision] | None = None) -> None: ...

    @abstractmethod
    def look_back(self, match: Match, decisions: Mapping[int, Decision]) -> None:
        """Shows the moves of a game that is still being played, without judging them."""

    @abstractmethod
    def lab(self, position: Position | None = None) -> None: ...

    @abstractmethod
    def school(self) -> None: ...

    @abstractmethod
    def arcade(self) -> None: ...

    @abstractmethod
    def own_puzzles(self) -> None: ...

    @abstractmethod
    def settings(self) -> None: ...

    @abstractmethod
    def keys(self) -> None: ...


@dataclass(frozen=True)
class Services:
    """What the activities of one window share."""

    window: Window
    profile: Profile
    thinker: Thinker
    reviews: Reviews
    log: Callable[[str], None]
