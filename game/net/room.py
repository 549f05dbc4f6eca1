"""A room's seats and its games. Every decision is made here, with no socket involved."""

import secrets
from collections.abc import Callable
from enum import IntEnum

from game.coach.ending import plain_story
from game.coach.moments import Moment, moment_of
from game.coach.remarks import Remark
from game.coach.review import Review
from game.core.lines import no_line_possible
from game.core.match import Match
from game.core.player import HUMAN, Player
from game.core.position import IllegalMove
from game.core.series import Series
from game.net.limits import THINKING
from game.net.members import Members
from game.net.protocol import Answer, Ask, Claim, Command, Computer, Configure, Finished, Join, Move, Refused
from game.net.saved_room import Member, SavedRoom
from game.players.lineup import players_labelled
from game.players.roster import USUAL_LEVEL, difficulties
from game.sitting.series import SeriesSitting
from game.sitting.sitting import Ended, Event, Moved, TakenBack
from game.storage.games import SavedGame

GAMES_KEPT = 10  # for a window that was away when one ended
REMATCH_SECONDS = 45  # for which the first who is ready waits for the others
LOBBY_PATIENCE = 10  # times a game's, for a host who has gone to send the link


class KeepPriority(IntEnum):
    """Which of the empty rooms a full server closes last."""

    LOW = 0  # a game that has hardly begun, or a finished one
    MEDIUM = 1  # a lobby, or one person's game
    HIGH = 2  # a match between friends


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
        self.review: Review | None = None  # of that game, a little later
        self._first_ready_at: float | None = None
        if saved.game and saved.game.series:
            self.sitting = SeriesSitting(saved.game.match, THINKING, saved.game.series)
            self._update_players()
            self._recompute_remarks(saved.game.match)

    def as_saved(self) -> SavedRoom:
        sitting = self.sitting
        self.saved.game = SavedGame.of(sitting.match, THINKING.seconds, sitting.series) if sitting else None
        return self.saved

    @property
    def is_alone(self) -> bool:
        """Whether it is one person's game against the computers. Friends play to a number of wins."""
        return bool(self.sitting) and not self.saved.house.first_to and len(self.members.seated) == 1

    @property
    def keep_priority(self) -> KeepPriority:
        sitting = self.sitting
        if sitting is None:
            return KeepPriority.MEDIUM
        is_under_way = sitting.match.is_past_its_opening and not sitting.match.is_over
        if len(self.members.seated) == 1:
            return KeepPriority.MEDIUM if is_under_way else KeepPriority.LOW
        has_a_tally = any(sitting.series.wins) and sitting.series.champion is None
        return KeepPriority.HIGH if is_under_way or has_a_tally else KeepPriority.LOW

    def place_at(self, seat: int) -> int:
        return self.sitting.series.place_at(seat) if self.sitting else seat

    def lineup(self) -> list[Player]:
        """The players, by place. A seat that is still open holds a person with no name."""
        names = [member.name if member else "" for member in map(self.members.at, range(self.saved.rules.players))]
        players = players_labelled([level or HUMAN for level in self.saved.computers], taken=names)
        return [player if player.is_computer else Player(name) for player, name in zip(players, names, strict=True)]

    def enter(self, secret: str | None, most_watchers: int) -> tuple[Member, str]:
        member, secret = self.members.enter(secret, most_watchers)
        self._return_seat_to(member)
        self.members.return_role_to(member)
        return member, secret

    def update_absences(self, now: float, host_seconds: float) -> bool:
        """Replaces an absent host, and starts a rematch without the absent. Returns whether there is news."""
        self.members.note_absences(now)
        if self.ready and self._first_ready_at is None:
            self._first_ready_at = now
            self.news.append(f"The next game starts in {REMATCH_SECONDS} seconds, or when everybody is ready.")
        is_overdue = self._first_ready_at is not None and now >= self._first_ready_at + REMATCH_SECONDS
        patience = host_seconds if self.sitting else LOBBY_PATIENCE * host_seconds
        return self.members.replace_host(patience) | self._rematch_if_agreed(is_overdue) | bool(self.news)

    def join(self, member: Member, request: Join) -> None:
        place, name = request.place, self.members.unused_name(member, request.name)
        if place != member.place:
            if self.sitting:
                raise Refused("The game has begun. You can watch.")
            if place is not None and self.members.at(self._checked_place(place)):
                raise Refused("That seat is taken.")
        member.name, member.place, member.awaits_seat = name, place, member.awaits_seat and place is None
        if place is not None:
            self.saved.computers[place] = None
        self._update_players()

    def move(self, member: Member, request: Move) -> None:
        sitting, seat = self._sitting_and_seat(member, request.at)
        try:
            self.apply_events(sitting.submit(seat, (request.row, request.col)))
        except IllegalMove as error:
            raise Refused(f"No move: {error}.") from None

    def ask(self, member: Member, request: Ask) -> None:
        """A hint is only checked here, since it takes thinking."""
        sitting, seat = self._sitting_and_seat(member, request.at)
        match = sitting.match
        if request.what == "rematch" and match.is_over:
            self.ready.add(member.id)
            self._rematch_if_agreed()
        elif request.what == "undo" and self.may_undo == seat:
            self.apply_events(sitting.undo())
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

    def _rematch_if_agreed(self, is_overdue: bool = False) -> bool:
        """Every player has to agree who is here, or who has been away so briefly that it may be a reload.

        Once it `is_overdue`, one will do.
        """
        members = self.members
        is_agreed = any(map(members.is_present, self.ready)) and all(
            is_overdue
            or member.id in self.ready
            or self.saved.computers[member.place or 0]
            or not members.is_expected(member)
            for member in members.seated
        )
        if is_agreed:
            self._next_game()
        return is_agreed

    def apply_events(self, events: list[Event]) -> None:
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
                    self._recompute_remarks(sitting.match)
                case Ended():
                    self.story = plain_story(sitting.match)
                    self.saved.finished = [*self.saved.finished, self.as_finished(sitting.match)][-GAMES_KEPT:]

    def _recompute_remarks(self, match: Match) -> None:
        """After an undo or a restart, where no event tells of the last move or the ending."""
        self.last_moment = moment_of(*match.positions[-2:]) if match.moves else None
        self.story = plain_story(match) if match.is_over else Remark()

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
        self.members.fit_to_seat_count()
        self._seat_computers(None)

    def seat_computer(self, request: Computer) -> None:
        member = self.members.at(self._checked_place(request.place))
        opens_the_seat = request.level is None and not self.sitting
        if not (opens_the_seat or request.level in difficulties()):
            raise Refused(f"A computer is one of {', '.join(difficulties())}.")
        if member and (self.members.is_present(member.id) or not self.sitting):
            raise Refused(f"{member.name} has that seat.")
        self._set_computer(request.place, request.level)

    def remove(self, member_id: int) -> None:
        place = self.members.with_id(member_id).place
        self.members.remove(member_id)
        if self.sitting and place is not None:
            self._set_computer(place, self.saved.computers[place] or USUAL_LEVEL)

    def claim(self, member: Member, request: Claim) -> None:
        self.members.claim(member, self._checked_place(request.place), request.name)

    def answer(self, request: Answer) -> Member | None:
        """Returns the member who has lost the seat."""
        holder = self.members.answer(request)
        self._return_seat_to(self.members.with_id(request.member))
        return holder

    def command(self, request: Command) -> None:
        saved, is_under_way = self.saved, self.sitting and not self.sitting.match.is_over
        match request.what:
            case "lobby":
                if is_under_way:
                    self.news.append("The host has ended the game.")
                self.sitting = None
                self._seat_computers(None)
                self._reset_for_new_game()
            case "start" if is_under_way:
                raise Refused("A game is under way.")
            case "again" if is_under_way and self.sitting:
                self.sitting.restart(secrets.randbits(32))
                self._reset_for_new_game()
            case "start" | "again" if self.sitting:
                self._next_game()
            case "start" | "restart":
                self._seat_computers(USUAL_LEVEL)
                first = Match(saved.rules, self.lineup(), secrets.randbits(32))
                self.sitting = SeriesSitting(first, THINKING, Series(self.lineup(), house=saved.house))
                self._reset_for_new_game()
            case _:
                raise Refused("There is no such command.")

    def _seat_computers(self, usual: str | None) -> None:
        """Each place without a member keeps its computer, or gets `usual`. With None, it stays open."""
        levels = enumerate(self.saved.computers)
        self.saved.computers = [None if self.members.at(place) else level or usual for place, level in levels]

    def _return_seat_to(self, member: Member) -> None:
        if member.place is not None and self.saved.computers[member.place]:
            self._set_computer(member.place, None)

    def _next_game(self) -> None:
        assert self.sitting
        self.sitting.series.lineup = self.lineup()
        self.sitting.rematch(secrets.randbits(32))
        self._reset_for_new_game()

    def _reset_for_new_game(self) -> None:
        self.ready, self.story = set(), Remark()
        self.last_moment = self.review = self._first_ready_at = None
        self.saved.at += 1

    def _set_computer(self, place: int, level: str | None) -> None:
        self.saved.computers[place] = level
        self._update_players()

    def _update_players(self) -> None:
        """Takes the players from the room's seats, so that a saved file cannot name a bot to run."""
        if self.sitting and not self.sitting.match.is_over:  # a finished game keeps its names
            self.sitting.series.lineup = self.lineup()
            self.sitting.match.players = self.sitting.series.seating

    def _checked_place(self, place: int) -> int:
        if place not in range(self.saved.rules.players):
            raise Refused("There is no such seat.")
        return place

    def _sitting_and_seat(self, member: Member, at: int) -> tuple[SeriesSitting, int]:
        if not self.sitting or member.place is None:
            raise Refused("You are not playing.")
        if at != self.saved.at:
            raise Refused("The game has moved on since.")
        return self.sitting, next(
            seat for seat in range(self.saved.rules.players) if self.place_at(seat) == member.place
        )
