"""A room and its games. Every decision is made from here, with no socket involved."""

import secrets
from collections.abc import Callable
from enum import IntEnum

from game.coach.ending import plain_story
from game.coach.moments import Moment, moment_of
from game.coach.remarks import Remark
from game.coach.review import Review
from game.core.lines import no_line_possible
from game.core.match import Match
from game.core.position import IllegalMove
from game.net.claims import Claims
from game.net.limits import THINKING, Limits
from game.net.members import Members
from game.net.protocol import Answer, Ask, Claim, Command, Computer, Configure, Finished, Join, Move, Refused, Wait
from game.net.saved_room import Member, SavedRoom
from game.net.seating import Seating
from game.net.waits import Absences, HostRole, RematchVote
from game.players.roster import USUAL_LEVEL, difficulties
from game.sitting.sitting import Ended, Event, Moved, Sitting, TakenBack
from game.storage.games import SavedGame

GAMES_KEPT = 10  # for a window that was away when one ended
SEED_BITS = 32


class KeepPriority(IntEnum):
    """Which of the empty rooms a full server closes last."""

    LOW = 0  # a game that has hardly begun, or a finished one
    MEDIUM = 1  # a lobby, or one person's game
    HIGH = 2  # a match between friends


class Room:
    """A method that raises Refused has changed nothing."""

    def __init__(self, saved: SavedRoom, is_present: Callable[[int], bool], limits: Limits) -> None:
        self.saved = saved
        self.notices: list[str] = []  # for everybody, once the change is stored
        self.seating = Seating(saved)
        self.members = Members(saved, self.seating, is_present)
        self.claims = Claims(saved, self.seating, self.members, self.notices.append)
        self.absences = Absences(self.members)
        self.rematch = RematchVote(self.seating, self.members, self.absences)
        self._host_role = HostRole(saved, self.members, self.absences, limits.host_seconds, self.notices.append)
        self._limits = limits
        self.sitting: Sitting | None = None  # None in the lobby
        self.last_moment: Moment | None = None
        self.story = Remark()  # of a game that is over
        self.review: Review | None = None  # of that game, a little later
        if saved.game:
            self._take_up(saved.game.match)

    def as_saved(self) -> SavedRoom:
        self.saved.game = SavedGame.of(self.sitting.match, THINKING.seconds) if self.sitting else None
        return self.saved

    @property
    def is_under_way(self) -> bool:
        return self.sitting is not None and not self.sitting.match.is_over

    @property
    def is_alone(self) -> bool:
        """Whether it is one person's game against the computers. Friends play to a number of wins."""
        return bool(self.sitting) and not self.saved.house.first_to and len(self.seating.people) == 1

    @property
    def keep_priority(self) -> KeepPriority:
        if self.sitting is None:
            return KeepPriority.MEDIUM
        is_well_begun = self.is_under_way and self.sitting.match.is_past_its_opening
        if len(self.seating.people) == 1:
            return KeepPriority.MEDIUM if is_well_begun else KeepPriority.LOW
        series = self.seating.series
        has_a_tally = any(series.wins) and series.champion is None
        return KeepPriority.HIGH if is_well_begun or has_a_tally else KeepPriority.LOW

    # Coming, going and waiting.

    def enter(self, secret: str | None) -> tuple[Member, str]:
        member, secret = self.members.enter(secret, self._limits.watchers)
        self.resume(member)
        self._host_role.note_return(member)
        return member, secret

    def resume(self, member: Member) -> None:
        """The member is at the table, so no computer need play for them."""
        self.absences.note_activity(member)
        self.seating.end_stand_in(member)
        self._show_seating_in_match()

    def leave(self, member: Member) -> None:
        """A seat is freed in the lobby, and kept in a match. The host's role passes on at once."""
        place = self.seating.place_of(member)
        if place is not None and not self.sitting:
            self.seating.open_place(place)
        member.awaits_seat = False
        member.claim = None
        self._host_role.note_leaving(member)
        self._end_waits()

    @property
    def waits(self) -> list[Wait]:
        running = self._host_role.wait(is_in_lobby=not self.sitting), self.rematch.wait()
        return [wait for wait in running if wait]

    def pass_time(self, now: float) -> bool:
        """Returns whether that has changed what the members see, apart from the seconds that are left."""

        def seen() -> tuple[object, ...]:
            return self.saved.host, self.saved.at, list(map(self.may_stand_in, self.seating.people))

        before = seen()
        self.absences.update(now, self._person_to_move)
        self._end_waits()
        return seen() != before

    def _end_waits(self) -> None:
        self._host_role.pass_on_if_due(is_in_lobby=not self.sitting)
        wait = self.rematch.wait()
        if wait and wait.seconds_left == 0:
            self._next_game()

    @property
    def _person_to_move(self) -> Member | None:
        if not self.sitting or not self.sitting.match.awaits_person:
            return None
        return self.seating.member_at(self.seating.place_at(self.sitting.match.position.turn))

    # Seats.

    def join(self, member: Member, request: Join) -> None:
        name = self.members.unused_name(member, request.name)
        old_place = self.seating.place_of(member)
        if self.sitting:
            if request.place != old_place:
                raise Refused("The game has begun. You can watch.")
            if self.seating.place_of_computer(name) is not None:
                raise Refused("A computer at this table has that name. Choose another.")
        elif request.place != old_place:
            self._change_place(member, old_place, request.place)
        member.name = name
        self.seating.rename_namesakes()
        self._show_seating_in_match()
        self._end_waits()

    def _change_place(self, member: Member, old_place: int | None, new_place: int | None) -> None:
        if new_place is not None:
            if self.seating.member_at(self.seating.checked_place(new_place)):
                raise Refused("That seat is taken.")
            self.seating.seat_person(new_place, member)
        if old_place is not None:
            self.seating.open_place(old_place)

    def claim(self, member: Member, request: Claim) -> None:
        holder = self.seating.member_at(self.seating.checked_place(request.place))
        if self._limits.host_seconds is None and holder and holder.id == self.saved.host:
            raise Refused("That seat belongs to the computer that runs this room.")
        self.claims.make(member, request)

    def _show_seating_in_match(self) -> None:
        """A match only mirrors the seating. Once it is over, it keeps the names of those who played it."""
        if self.sitting and self.is_under_way:
            self.sitting.match.players = self.seating.players_by_seat()

    def has_played(self, seat: int) -> bool:
        """Whether the seat's present owner is the one of the game on the board, and did not come after its end."""
        if not self.sitting or self.is_under_way:
            return True
        place = self.seating.place_at(seat)
        member_then = self.saved.finished[-1].members[seat]
        if member := self.seating.member_at(place):
            return member.id == member_then
        return self.seating.owner_of(place) == self.sitting.match.players[seat]

    # The game.

    def move(self, member: Member, request: Move) -> None:
        sitting, seat = self._sitting_and_seat(member, request.at)
        if self.is_under_way and sitting.match.players[seat].is_computer:
            raise Refused("A computer is playing for you. Take your seat back first.")
        try:
            self.apply_events(sitting.submit(seat, (request.row, request.col)))
        except IllegalMove as error:
            raise Refused(f"No move: {error}.") from None
        self.absences.note_activity(member)

    def ask(self, member: Member, request: Ask) -> None:
        """A hint is only checked here, since it takes thinking."""
        sitting, seat = self._sitting_and_seat(member, request.at)
        may_have_hint = sitting.allows_help and member is self._person_to_move
        if request.what == "rematch" and not self.is_under_way:
            self.resume(member)
            self.rematch.add(member)
            self._end_waits()
        elif request.what == "undo" and self.may_undo == seat:
            self.apply_events(sitting.undo())
        elif request.what != "hint" or not may_have_hint:
            raise Refused("That cannot be done now.")

    @property
    def may_undo(self) -> int | None:
        """The seat of the person who moved last. Nobody takes back another's move."""
        if not self.sitting or not self.sitting.allows_help or not self.is_under_way:
            return None
        number = self.sitting.match.last_human_move()
        return None if number is None else self.sitting.match.moves[number].seat

    def apply_events(self, events: list[Event]) -> None:
        """Call it with whatever the sitting returns. A game that nobody can win ends at once."""
        sitting = self.sitting
        if not events or not sitting:
            return
        match = sitting.match
        if not match.is_over and no_line_possible(match.position):
            events = [*events, *sitting.finish_early()]
        self.saved.at += 1
        for event in events:
            match event:
                case Moved():
                    self.last_moment = event.moment
                case TakenBack():
                    self._recompute_remarks(match)
                case Ended():
                    self.seating.count(match.outcome.winner)
                    self.story = plain_story(match)
                    self.saved.finished = [*self.saved.finished, self.as_finished(match)][-GAMES_KEPT:]

    def as_finished(self, match: Match) -> Finished:
        game = SavedGame.of(match, THINKING.seconds)
        places = map(self.seating.place_at, range(match.rules.players))
        members = [self.seating.occupants[place].member for place in places]
        return Finished(secrets.token_hex(8), game.played, game.record, members, self.seating.rotation)

    def _recompute_remarks(self, match: Match) -> None:
        """No event tells of the last move or the ending after an undo, or when a game is taken up."""
        self.last_moment = moment_of(*match.positions[-2:]) if match.moves else None
        self.story = plain_story(match) if match.is_over else Remark()

    def _sitting_and_seat(self, member: Member, at: int) -> tuple[Sitting, int]:
        seat = self.seating.seat_of(member)
        if not self.sitting or seat is None:
            raise Refused("You are not playing.")
        if at != self.saved.at:
            raise Refused("The game has moved on since.")
        return self.sitting, seat

    def _take_up(self, match: Match) -> None:
        self.sitting = Sitting(match, THINKING)
        self.sitting.allows_help = self.saved.house.allows_help
        self.sitting.turn_seconds = self.saved.house.turn_seconds
        self._show_seating_in_match()
        self._recompute_remarks(match)

    def _start_game(self) -> None:
        self._put_game_away()
        self._take_up(Match(self.saved.rules, self.seating.players_by_seat(), secrets.randbits(SEED_BITS)))

    def _next_game(self) -> None:
        self.seating.move_on()
        self._start_game()

    def _put_game_away(self) -> None:
        self.sitting = None
        self.review = None
        self.rematch.ready.clear()
        self.saved.at += 1

    # What only the host may do.

    def configure(self, request: Configure) -> None:
        if self.sitting:
            raise Refused("The game has begun.")
        self.saved.rules = request.rules
        self.saved.house = request.house
        seats = request.rules.players
        for member in self.seating.resize(seats):
            self.notices.append(f"This game has {seats} seats, so {member.name} watches until there is another.")
        self.seating.rename_namesakes()

    def seat_computer(self, request: Computer) -> None:
        member = self.seating.member_at(self.seating.checked_place(request.place))
        opens_the_seat = request.level is None and not self.sitting
        if not opens_the_seat and request.level not in difficulties():
            raise Refused(f"A computer is one of {', '.join(difficulties())}.")
        if member and not self.may_stand_in(member):
            raise Refused(f"{member.name} has that seat.")
        if request.level is None:
            self.seating.open_place(request.place)
        elif member:
            self.seating.stand_in(request.place, request.level)
        else:
            self.seating.seat_computer(request.place, request.level)
        self._show_seating_in_match()

    def may_stand_in(self, member: Member) -> bool:
        """Whether the host may let a computer play for this player."""
        if not self.sitting or member.id == self.saved.host:
            return False
        return not self.members.is_present(member.id) or self.absences.is_idle(member)

    def remove(self, member_id: int) -> None:
        member = self.members.with_id(member_id)
        if member.id == self.saved.host:
            raise Refused("There is no such guest.")
        place = self.seating.place_of(member)
        if place is not None and self.sitting:
            stand_in = self.seating.occupants[place].computer
            self.seating.seat_computer(place, stand_in.kind if stand_in else USUAL_LEVEL)
        elif place is not None:
            self.seating.open_place(place)
        member.claim = None
        self.members.forget(member)
        self._show_seating_in_match()

    def answer(self, request: Answer) -> tuple[Member, str] | None:
        """Returns the member who must leave the room, if there is one, and what to tell them."""
        dismissal = self.claims.answer(request)
        self._show_seating_in_match()
        return dismissal

    def command(self, request: Command) -> None:
        match request.what:
            case "lobby":
                if self.is_under_way:
                    self.notices.append("The host has ended the game.")
                self.seating.end_match()
                self._put_game_away()
            case "start" if self.is_under_way:
                raise Refused("A game is under way.")
            case "again" if self.is_under_way:
                self._start_game()
            case "start" | "again" if self.sitting:
                self._next_game()
            case "start" | "restart":
                self._start_match()
            case _:
                raise Refused("There is no such command.")

    def _start_match(self) -> None:
        self.seating.end_match()
        for place in self.seating.places:
            if self.seating.occupants[place].is_open:
                self.seating.seat_computer(place, USUAL_LEVEL)
        self._start_game()
