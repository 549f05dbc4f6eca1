"""A room: who is in it, who sits where, and their games. It alone decides, and knows no socket."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

from game.coach.ending import story
from game.coach.moments import Moment, moment_of
from game.coach.remarks import Remark, say
from game.core.lines import no_line_possible
from game.core.match import Match
from game.core.player import HUMAN, Player, checked_name
from game.core.position import IllegalMove
from game.core.rules import Rules
from game.core.series import HouseRules, Series
from game.net.limits import THINKING
from game.net.protocol import Ask, Command, Computer, Configure, Finished, Join, Move, Refused
from game.players.lineup import players_labelled
from game.players.roster import USUAL_LEVEL, difficulties
from game.sitting.series import SeriesSitting
from game.sitting.sitting import Ended, Event, Moved, TakenBack
from game.storage.games import SavedGame

HOST = 1  # the first member
SECRET_BYTES = 16
GAMES_KEPT = 10  # for a window that was away when one ended


def key_of(secret: str) -> str:
    """All that is kept of a secret."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def name_of(text: str) -> str:
    try:
        return checked_name(text)
    except ValueError as error:
        raise Refused(error) from None


def _story_of(match: Match) -> Remark:
    """Who came closest in a draw is left out: working it out would hold up every other room."""
    return say("Every line was blocked in time.") if match.outcome.winner is None else story(match)


@dataclass
class Member:
    id: int
    key: str
    name: str = ""
    place: int | None = None


@dataclass
class SavedRoom:
    VERSION: ClassVar = 2  # its rules may have captures

    id: str
    rules: Rules
    house: HouseRules
    computers: list[str | None]  # by place
    members: list[Member] = field(default_factory=list)
    members_ever: int = 0
    at: int = 0  # counts the changes of the game
    touched: float = 0.0  # seconds since 1970
    game: SavedGame | None = None
    finished: list[Finished] = field(default_factory=list)

    def __post_init__(self) -> None:
        places, game = range(self.rules.players), self.game
        are_known = len(self.computers) == len(places) and set(self.computers) <= {None, *difficulties()}
        if not are_known or any(member.place not in (None, *places) for member in self.members):
            raise ValueError("the seats do not fit the game")
        if game and (game.series is None or game.match.rules != self.rules):
            raise ValueError("the game does not fit the room")


class Room:
    """A method that raises Refused has changed nothing."""

    def __init__(self, saved: SavedRoom, is_present: Callable[[int], bool]) -> None:
        self.saved, self.is_present = saved, is_present
        self.ready: set[int] = set()  # the members who want a rematch
        self.sitting: SeriesSitting | None = None
        self.last_moment: Moment | None = None
        self.story = Remark()  # of a game that is over
        if saved.game and saved.game.series:
            self.sitting = SeriesSitting(saved.game.match, THINKING, saved.game.series)
            self._reseat()
            self._look_back(saved.game.match)

    def as_saved(self) -> SavedRoom:
        sitting = self.sitting
        self.saved.game = SavedGame.of(sitting.match, THINKING.seconds, sitting.series) if sitting else None
        return self.saved

    def member_at(self, place: int) -> Member | None:
        return next((member for member in self.saved.members if member.place == place), None)

    def place_at(self, seat: int) -> int:
        return self.sitting.series.place_at(seat) if self.sitting else seat

    def lineup(self) -> list[Player]:
        """By place. A seat that is still open holds a person with no name."""
        players = players_labelled([level or HUMAN for level in self.saved.computers])
        names = (member.name if member else "" for member in map(self.member_at, range(len(players))))
        return [player if player.is_computer else Player(name) for player, name in zip(players, names, strict=True)]

    def enter(self, secret: str | None, most_watchers: int) -> tuple[Member, str]:
        """The member whose secret it is, or else a new one. A computer that stood in for them gets up."""
        saved = self.saved
        if secret and (member := next((known for known in saved.members if known.key == key_of(secret)), None)):
            if member.place is not None and saved.computers[member.place]:
                self._set_computer(member.place, None)
            return member, secret
        needed = self._regulars()
        if len(needed) >= most_watchers + saved.rules.players:
            raise Refused("This room is full.")
        if len(saved.members) >= most_watchers + saved.rules.players:
            saved.members = needed
        secret, saved.members_ever = secrets.token_urlsafe(SECRET_BYTES), saved.members_ever + 1
        saved.members.append(Member(saved.members_ever, key_of(secret)))
        return saved.members[-1], secret

    def join(self, member: Member, request: Join) -> None:
        place = request.place
        name = name_of(request.name)
        if any(other is not member and other.name.casefold() == name.casefold() for other in self._regulars()):
            raise Refused("Somebody here has that name already.")
        if place != member.place:
            if self.sitting:
                raise Refused("The game has begun. You can watch.")
            if place is not None and self.member_at(self._checked(place)):
                raise Refused("That seat is taken.")
        member.name, member.place = name, place
        if place is not None:
            self.saved.computers[place] = None
        self._reseat()

    def move(self, member: Member, request: Move) -> None:
        sitting, seat = self._turn_of(member, request.at)
        try:
            self.take_in(sitting.submit(seat, (request.row, request.col)))
        except IllegalMove as error:
            raise Refused(f"No move: {error}.") from None

    def ask(self, member: Member, request: Ask) -> None:
        """A hint is only checked here, since it takes thinking."""
        sitting, seat = self._turn_of(member, request.at)
        match = sitting.match
        if request.what == "rematch" and match.is_over:
            self.ready.add(member.id)
            self.rematch_if_agreed()
        elif request.what == "undo" and self.may_undo == seat:
            self.take_in(sitting.undo())
        elif not (
            request.what == "hint" and sitting.allows_help and match.awaits_person and match.position.turn == seat
        ):
            raise Refused("That cannot be done now.")

    @property
    def may_undo(self) -> int | None:
        """The seat of the person who moved last. Nobody takes back another's move."""
        if not self.sitting or not self.sitting.allows_help or self.sitting.match.is_over:
            return None
        number = self.sitting.match.last_human_move()
        return None if number is None else self.sitting.match.moves[number].seat

    def rematch_if_agreed(self) -> None:
        """By everybody who plays and is here."""
        asked = {member.id for member in self.saved.members if member.place is not None and self.is_present(member.id)}
        if self.sitting and self.sitting.match.is_over and asked and asked <= self.ready:
            self._next_game()

    def take_in(self, events: list[Event]) -> None:
        """Call with whatever the sitting returns. A game that nobody can win ends at once."""
        sitting = self.sitting
        if not (events and sitting):
            return
        if not sitting.match.is_over and no_line_possible(sitting.match.position):
            events = [*events, *sitting.finish_early()]
        self.saved.at += 1
        for event in events:
            match event:
                case Moved():
                    self.last_moment = event.moment
                case TakenBack():
                    self._look_back(sitting.match)
                case Ended():
                    self.story = _story_of(sitting.match)
                    self._keep_finished(sitting.match)

    def _look_back(self, match: Match) -> None:
        """For a position that no event has brought about."""
        self.last_moment = moment_of(*match.positions[-2:]) if match.moves else None
        self.story = _story_of(match) if match.is_over else Remark()

    def _keep_finished(self, match: Match) -> None:
        game, places = SavedGame.of(match, THINKING.seconds), map(self.place_at, range(match.rules.players))
        members = [member.id if member else None for member in map(self.member_at, places)]
        finished = Finished(secrets.token_hex(8), game.played, game.record, members)
        self.saved.finished = [*self.saved.finished, finished][-GAMES_KEPT:]

    # What only the host may do.

    def configure(self, request: Configure) -> None:
        saved, players = self.saved, request.rules.players
        if self.sitting:
            raise Refused("The game has begun.")
        saved.rules, saved.house, saved.computers = request.rules, request.house, [*saved.computers, None][:players]
        for member in saved.members:
            member.place = member.place if member.place in range(players) else None

    def seat_computer(self, request: Computer) -> None:
        member = self.member_at(self._checked(request.place))
        opens_the_seat = request.level is None and not self.sitting
        if not (opens_the_seat or request.level in difficulties()):
            raise Refused(f"A computer is one of {', '.join(difficulties())}.")
        if member and (self.is_present(member.id) or not self.sitting):
            raise Refused(f"{member.name} has that seat.")
        self._set_computer(request.place, request.level)

    def remove(self, member_id: int) -> None:
        member = next((member for member in self.saved.members if member.id == member_id != HOST), None)
        if member is None:
            raise Refused("There is no such guest.")
        self.saved.members.remove(member)
        if self.sitting and member.place is not None:
            self._set_computer(member.place, self.saved.computers[member.place] or USUAL_LEVEL)

    def command(self, request: Command) -> None:
        saved, sitting = self.saved, self.sitting
        if sitting and not sitting.match.is_over:
            raise Refused("A game is under way.")
        if request.what == "lobby":
            self.sitting, self.ready, saved.at = None, set(), saved.at + 1
            saved.computers = [None if self.member_at(place) else level for place, level in enumerate(saved.computers)]
        elif request.what != "start":
            raise Refused("There is no such command.")
        elif sitting:
            self._next_game()
        else:
            saved.computers = [
                None if self.member_at(place) else level or USUAL_LEVEL for place, level in enumerate(saved.computers)
            ]
            match = Match(saved.rules, self.lineup(), secrets.randbits(32))
            self.sitting = SeriesSitting(match, THINKING, Series(self.lineup(), house=saved.house))
            self._begin()

    def _regulars(self) -> list[Member]:
        """All but the watchers who have left."""
        return [one for one in self.saved.members if one.place is not None or one.id == HOST or self.is_present(one.id)]

    def _next_game(self) -> None:
        assert self.sitting
        self.sitting.rematch(secrets.randbits(32))
        self._begin()

    def _begin(self) -> None:
        self.ready, self.last_moment, self.story = set(), None, Remark()
        self.saved.at += 1

    def _set_computer(self, place: int, level: str | None) -> None:
        self.saved.computers[place] = level
        self._reseat()

    def _reseat(self) -> None:
        """From the room's own seats, so that no saved file can name any other player."""
        if self.sitting:
            self.sitting.series.lineup = self.lineup()
            self.sitting.match.players = self.sitting.series.seating

    def _checked(self, place: int) -> int:
        if place not in range(self.saved.rules.players):
            raise Refused("There is no such seat.")
        return place

    def _turn_of(self, member: Member, at: int) -> tuple[SeriesSitting, int]:
        if not self.sitting or member.place is None:
            raise Refused("You are not playing.")
        if at != self.saved.at:
            raise Refused("The game has moved on since.")
        return self.sitting, next(
            seat for seat in range(self.saved.rules.players) if self.place_at(seat) == member.place
        )
