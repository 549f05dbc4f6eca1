"""A room's table and its games. It alone decides, and knows no socket."""

import secrets
from collections.abc import Callable
from enum import IntEnum

from game.coach.ending import story
from game.coach.moments import Moment, moment_of
from game.coach.remarks import Remark
from game.core.lines import no_line_possible
from game.core.match import Match
from game.core.player import HUMAN, Player
from game.core.position import IllegalMove
from game.core.series import Series
from game.net.limits import THINKING
from game.net.members import Members
from game.net.protocol import Answer, Ask, Command, Computer, Configure, Finished, Join, Move, Refused
from game.net.saved_room import Member, SavedRoom
from game.players.lineup import players_labelled
from game.players.roster import USUAL_LEVEL, difficulties
from game.sitting.series import SeriesSitting
from game.sitting.sitting import Ended, Event, Moved, TakenBack
from game.storage.games import SavedGame

GAMES_KEPT = 10  # for a window that was away when one ended


class Worth(IntEnum):
    """Of a room that everybody has left."""

    NOTHING = 0  # a game that has hardly begun, or a finished one
    LITTLE = 1  # a lobby, or one person's game
    KEEPING = 2  # a match between friends


class Room:
    """A method that raises Refused has changed nothing."""

    def __init__(self, saved: SavedRoom, is_present: Callable[[int], bool]) -> None:
        self.saved = saved
        self.news: list[str] = []  # for everybody, once the change is stored
        self.members = Members(saved, is_present, self.news.append)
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

    @property
    def is_alone(self) -> bool:
        """Whether it is one person's game against the computers. Friends play to a number of wins."""
        return bool(self.sitting) and not self.saved.house.first_to and len(self.members.seated) == 1

    @property
    def worth(self) -> Worth:
        sitting = self.sitting
        if sitting is None:
            return Worth.LITTLE
        is_under_way = sitting.match.is_past_its_opening and not sitting.match.is_over
        if len(self.members.seated) == 1:
            return Worth.LITTLE if is_under_way else Worth.NOTHING
        has_a_tally = any(sitting.series.wins) and sitting.series.champion is None
        return Worth.KEEPING if is_under_way or has_a_tally else Worth.NOTHING

    def place_at(self, seat: int) -> int:
        return self.sitting.series.place_at(seat) if self.sitting else seat

    def lineup(self) -> list[Player]:
        """By place. A seat that is still open holds a person with no name."""
        names = [member.name if member else "" for member in map(self.members.at, range(self.saved.rules.players))]
        players = players_labelled([level or HUMAN for level in self.saved.computers], taken=names)
        return [player if player.is_computer else Player(name) for player, name in zip(players, names, strict=True)]

    def enter(self, secret: str | None, most_watchers: int) -> tuple[Member, str]:
        member, secret = self.members.enter(secret, most_watchers)
        self._end_standing_in(member)
        return member, secret

    def mind_absences(self, now: float, host_seconds: float) -> bool:
        """Whether that has changed anything."""
        self.members.note_absences(now)
        return self.members.replace_host(host_seconds) | self._rematch_if_agreed()

    def join(self, member: Member, request: Join) -> None:
        place, name = request.place, self.members.free_name(member, request.name)
        if place != member.place:
            if self.sitting:
                raise Refused("The game has begun. You can watch.")
            if place is not None and self.members.at(self._checked(place)):
                raise Refused("That seat is taken.")
        member.name, member.place, member.awaits_seat = name, place, member.awaits_seat and place is None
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
            self._rematch_if_agreed()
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

    def _rematch_if_agreed(self) -> bool:
        """By everybody who plays and is here, or may only be reloading the page."""
        members = self.members
        is_agreed = any(map(members.is_present, self.ready)) and all(
            member.id in self.ready or self.saved.computers[member.place or 0] or not members.is_expected(member)
            for member in members.seated
        )
        if is_agreed:
            self._next_game()
        return is_agreed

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
                    self.story = story(sitting.match)
                    self.saved.finished = [*self.saved.finished, self.as_finished(sitting.match)][-GAMES_KEPT:]

    def _look_back(self, match: Match) -> None:
        """For a position that no event has brought about."""
        self.last_moment = moment_of(*match.positions[-2:]) if match.moves else None
        self.story = story(match) if match.is_over else Remark()

    def as_finished(self, match: Match) -> Finished:
        game, places = SavedGame.of(match, THINKING.seconds), map(self.place_at, range(match.rules.players))
        members = [member.id if member else None for member in map(self.members.at, places)]
        return Finished(secrets.token_hex(8), game.played, game.record, members)

    # What only the host may do.

    def configure(self, request: Configure) -> None:
        saved, players = self.saved, request.rules.players
        if self.sitting:
            raise Refused("The game has begun.")
        saved.rules, saved.house, saved.computers = request.rules, request.house, [*saved.computers, None][:players]
        self.members.fit_the_table()
        self._seat_computers(None)

    def seat_computer(self, request: Computer) -> None:
        member = self.members.at(self._checked(request.place))
        opens_the_seat = request.level is None and not self.sitting
        if not (opens_the_seat or request.level in difficulties()):
            raise Refused(f"A computer is one of {', '.join(difficulties())}.")
        if member and (self.members.is_present(member.id) or not self.sitting):
            raise Refused(f"{member.name} has that seat.")
        self._set_computer(request.place, request.level)

    def remove(self, member_id: int) -> None:
        member = self.members.remove(member_id)
        if self.sitting and member.place is not None:
            self._set_computer(member.place, self.saved.computers[member.place] or USUAL_LEVEL)

    def answer(self, request: Answer) -> Member | None:
        """Returns the member who has lost the seat."""
        holder = self.members.answer(request)
        self._end_standing_in(self.members.with_id(request.member))
        return holder

    def command(self, request: Command) -> None:
        saved, is_under_way = self.saved, self.sitting and not self.sitting.match.is_over
        match request.what:
            case "lobby":
                if is_under_way:
                    self.news.append("The host has ended the game.")
                self.sitting = None
                self._seat_computers(None)
                self._begin()
            case "start" if is_under_way:
                raise Refused("A game is under way.")
            case "start" if self.sitting:
                self._next_game()
            case "start" | "restart":
                self._seat_computers(USUAL_LEVEL)
                first = Match(saved.rules, self.lineup(), secrets.randbits(32))
                self.sitting = SeriesSitting(first, THINKING, Series(self.lineup(), house=saved.house))
                self._begin()
            case _:
                raise Refused("There is no such command.")

    def _seat_computers(self, usual: str | None) -> None:
        """In the places that no member has."""
        levels = enumerate(self.saved.computers)
        self.saved.computers = [None if self.members.at(place) else level or usual for place, level in levels]

    def _end_standing_in(self, member: Member) -> None:
        if member.place is not None and self.saved.computers[member.place]:
            self._set_computer(member.place, None)

    def _next_game(self) -> None:
        assert self.sitting
        self.sitting.series.lineup = self.lineup()
        self.sitting.rematch(secrets.randbits(32))
        self._begin()

    def _begin(self) -> None:
        self.ready, self.last_moment, self.story = set(), None, Remark()
        self.saved.at += 1

    def _set_computer(self, place: int, level: str | None) -> None:
        self.saved.computers[place] = level
        self._reseat()

    def _reseat(self) -> None:
        """From the room's own seats, so that no saved file can set another player going. A result keeps its names."""
        if self.sitting and not self.sitting.match.is_over:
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
