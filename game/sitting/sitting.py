"""The one way by which a move gets into a game, and what comes of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.ai import Budget, Decision, Watch, decide
from game.coach.draws import has_chances
from game.coach.moments import Moment, moment_of
from game.core.lines import no_line_possible
from game.core.match import Match
from game.core.modes import marker, mode_of
from game.core.outcome import Reason
from game.core.position import Change, IllegalMove, Position
from game.core.rules import Cell
from game.players.computers import Computers
from game.players.roster import Role, kinds, strategy_of


@dataclass(frozen=True)
class Moved:
    moment: Moment
    points: int  # in the arcade


@dataclass(frozen=True)
class PowerUsed:
    change: Change
    before: Position
    note: str  # on what it earns or costs


class TakenBack:
    """Moves have been undone."""


class Ended:
    """The game is over, and has been counted."""


@dataclass(frozen=True)
class Announcement:
    """Something that the players should be told."""

    text: str


class Superseded:
    """Another window has taken over what this game belongs to, so it cannot go on here."""


Event = Moved | PowerUsed | TakenBack | Ended | Announcement | Superseded


class Sitting:
    """Keeps turns, and nothing else. Its subclasses keep the game and what it counts for."""

    allows_help = True  # hints, undo and starting again
    turn_seconds = 0  # for a person; 0 is no clock
    is_saved: bool | None = None  # None until there is a change to save

    def __init__(self, match: Match, budget: Budget) -> None:
        self.match = match
        self.budget = budget
        self.decisions: dict[int, Decision] = {}  # the computers', by the number of moves before them
        self._computers = Computers()

    @property
    def title(self) -> str:
        return mode_of(self.match.rules).title

    @property
    def is_at_stake(self) -> bool:
        """Whether starting again counts as a loss."""
        return False

    @property
    def is_scored(self) -> bool:
        """Whether the result counts for something, so that nothing may give the player's win away."""
        return not self.allows_help

    @property
    def bot_files(self) -> list[str]:
        """Lists every bot's file that this sitting could come to run."""
        return [player.file for player in self.match.players if player.file]

    def caption(self, seat: int) -> str:
        """A word about the player, beyond the name."""
        kind = self.match.players[seat].kind
        return kind.capitalize() if kind in kinds(Role.DIFFICULTY, Role.LESSON, Role.ARCADE) else ""

    def submit(self, seat: int, cell: Cell) -> list[Event]:
        """Raises IllegalMove, and changes nothing, unless `seat` may play `cell` now."""
        before = self.match.position
        if seat != before.turn:
            raise IllegalMove(f"it is {marker(before.rules, before.turn)}'s turn")
        self.match.play(cell)
        moment = moment_of(before, self.match.position)
        return self._changed(Moved(moment, self._points_for(moment)))

    def question(self) -> Callable[[Watch], Decision] | None:
        """The thinking that is due, if a computer is to move. It can be sent to a worker, unless it is a bot's."""
        match = self.match
        if match.is_over or not match.mover.is_computer:
            return None
        strategy = self._computers.to_move(match, match.human_seats)
        return partial(decide, strategy, match.position, self.budget, match.rng())

    def answer(self, decision: Decision) -> list[Event]:
        """Play what came of the latest `question`."""
        self.decisions[len(self.match.steps)] = decision
        if decision.thought:
            self.match.thoughts[len(self.match.steps)] = decision.thought
        return self.submit(self.match.position.turn, decision.move)

    def answer_failed(self, cause: str) -> list[Event]:
        """The thinking came to nothing, so the computer plays Medium's move, which takes no time. A bot forfeits."""
        match = self.match
        if match.awaits_bot:
            match.forfeit(cause)
            sequel = "." if match.is_over else ", and Easy plays on."
            return self._changed(Announcement(f"{cause}. It forfeits{sequel}"))
        notice = Announcement(f"{match.mover.name} could not think ({cause}), and made a simple move.")
        return [notice, *self.answer(self._simple_decision())]

    def time_out(self) -> list[Event]:
        """A person's clock has run out, so Medium moves for them."""
        notice = Announcement(f"Time was up for {self.match.mover.name}, so a simple move was made.")
        return [notice, *self.submit(self.match.position.turn, self._simple_decision().move)]

    def _simple_decision(self) -> Decision:
        return strategy_of("medium")(self.match.position, self.budget, self.match.rng())

    def undo(self) -> list[Event]:
        """Go back to the latest turn of a person. A finished game has been counted, and so stays finished."""
        if not self.allows_help or self.match.is_over or self.match.last_human_move() is None:
            return []
        self.note_help()
        self.match.undo()
        made = len(self.match.steps)
        self.decisions = {number: decision for number, decision in self.decisions.items() if number < made}
        return self._changed(TakenBack())

    def finish_early(self) -> list[Event]:
        self.match.finish_early()
        return self._changed()

    def offer_draw(self) -> list[Event]:
        """The people have agreed. A computer does too, once it has no real chances."""
        match = self.match
        if no_line_possible(match.position):
            return self.finish_early()
        for seat, player in enumerate(match.players):
            if player.is_computer and has_chances(match.position, seat):
                return [Announcement(f"{player.name} still has chances, and plays on.")]
        match.call_draw(Reason.AGREEMENT)
        return self._changed()

    def note_help(self) -> None:
        """A person has had a hint, or taken a move back."""

    def restart(self, seed: int) -> None:
        self.close()
        self.match = Match(self.match.rules, self.match.players, seed)
        self.decisions = {}

    def close(self) -> None:
        """Stop the bots' processes. They start again if the game goes on."""
        self._computers.close()

    def _changed(self, *events: Event) -> list[Event]:
        """Called once after every change to the match."""
        if not self.match.is_over:
            return list(events)
        self.close()
        return [*events, Ended()]

    def _points_for(self, moment: Moment) -> int:
        return 0
