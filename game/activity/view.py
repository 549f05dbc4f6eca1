"""All that is to be seen of a table, as plain values. Whoever draws it decides nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum

from game.arcade.powers import Power
from game.arcade.scoring import Award
from game.coach.remarks import Advice, Reader
from game.core.match import Match
from game.core.position import Change, PlayedMove
from game.core.rules import Cell


@dataclass(frozen=True)
class Action:
    """Something that the person can do, other than choosing a cell."""

    name: str  # stays the same when the label changes
    label: str
    do: Callable[[], object]
    key: str = ""
    is_enabled: bool = True
    is_primary: bool = False


@dataclass(frozen=True)
class SeatView:
    status: str  # a few words under the player's name
    is_alarming: bool


class Tone(Enum):
    PLAIN = "plain"
    ADVICE = "advice"
    WARNING = "warning"


class Picture(Enum):
    RULE = "rule"
    OPEN_THREE = "open three"
    COUNTDOWN = "countdown"  # of the strike that is marked


@dataclass(frozen=True)
class Caption:
    """Words about the game, with the cells of which they speak."""

    words: str = ""
    tone: Tone = Tone.PLAIN
    cells: tuple[Cell, ...] = ()
    cell_label: str = ""  # to write on each of the cells
    notes: tuple[tuple[Cell, str], ...] = ()  # other cells, each with a word to write there
    picture: Picture | None = None
    offer: Action | None = None  # what follows from the words

    @classmethod
    def of(cls, advice: Advice, reader: Reader) -> "Caption":
        tone = Tone.WARNING if advice.is_warning else Tone.ADVICE
        cells = advice.cells if advice.label else (*advice.remark.cells, *advice.cells)
        return cls(reader.words(advice.remark), tone, cells, advice.label)


@dataclass(frozen=True)
class Aim:
    """A power that is being aimed."""

    picked: tuple[Cell, ...]
    targets: Mapping[Cell, Change | None]  # the cells to pick from, each with its effect if it is the last pick


@dataclass(frozen=True)
class StrikeView:
    """A boss's strike that is counting down."""

    cells: tuple[Cell, ...]
    countdown: int  # the person's moves until it falls
    is_stopped: bool  # as the board stands


@dataclass(frozen=True)
class GoalView:
    words: str
    picture: str
    progress: int  # A lead may be below 0.
    needed: int
    turns_left: int | None
    small_print: str  # for whoever points at the goal


@dataclass(frozen=True)
class Marks:
    """What lies on the board, beside the markers."""

    recent_moves: tuple[PlayedMove, ...] = ()  # their captures are still shown
    framed_moves: tuple[PlayedMove, ...] = ()  # the others' since the person's own
    hint: Cell | None = None
    shows_threats: bool = False
    hidden_seat: int | None = None  # whose winning cells are not given away
    warns_of_pairs: bool = False  # as the person points at a cell
    strike: StrikeView | None = None
    flags: tuple[Cell, ...] = ()
    struck: tuple[tuple[Cell, int], ...] = ()  # the cells that a power has just emptied, each with its marker's seat
    aim: Aim | None = None


@dataclass(frozen=True)
class Sign:
    """What a result means beyond its game."""

    title: str
    note: str
    is_bad: bool = False
    ranks: tuple[int, int] | None = None  # before and after, if the rank has moved


@dataclass(frozen=True)
class Pitch:
    """A sentence about the opponents."""

    words: str


@dataclass(frozen=True)
class Score:
    lives: int
    points: int
    awards: tuple[Award, ...] = ()  # to count out. The points include them.


@dataclass(frozen=True)
class Clock:
    lives: int
    seconds_left: float


@dataclass(frozen=True)
class PowerSlot:
    power: Power
    action: Action  # It is primary while the power can be used.
    is_charged: bool
    words: str  # for whoever points at it: what it does, and why it cannot be used if it cannot


@dataclass(frozen=True)
class TableView:
    match: Match
    own_seats: tuple[int, ...]  # those of the people who look at this view
    title: str
    subtitle: str
    seats: tuple[SeatView, ...]
    takes_a_move: bool
    turn: str  # says whose turn it is
    account: Caption  # of what the others did in the last round
    headline: str  # the result, once there is one
    caption: Caption  # advice during a game, and its story afterwards
    marks: Marks
    is_tense: bool  # somebody is one step from winning
    is_match_point: bool
    look: str = ""  # a backdrop of its own, in place of the mode's
    is_boss: bool = False
    has_chatter: bool = True
    corner: Sign | Pitch | Score | Clock | None = None
    goal: GoalView | None = None
    powers: tuple[PowerSlot, ...] = ()
    actions: tuple[Action, ...] = ()  # the most needed first
    elsewhere: tuple[Action, ...] = ()  # lead to other things to do, and stand apart in the top corner
    more_label: str = "More"  # leads to the actions for which there is no room
    default_action: str = ""  # the name of the one that Enter takes. Without one, Enter chooses a cell.

    @property
    def lit_seat(self) -> int | None:
        """Returns the seat of the player to move, or of the winner."""
        return self.match.outcome.winner if self.match.is_over else self.match.position.turn
