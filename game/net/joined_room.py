"""A window's stay in a room, as its host or as a guest. Each state that arrives is checked by the rules."""

import hashlib
from dataclasses import replace
from datetime import datetime, timezone

from game.coach.moments import KINDS, TACTICS, Moment
from game.core.match import Match
from game.core.modes import mode_of
from game.core.player import HUMAN, STRANGER, Player
from game.core.rules import on_board
from game.core.series import Series
from game.net.client import Client, Trouble
from game.net.hosting import Hosting
from game.net.limits import THINKING
from game.net.links import socket_and_room
from game.net.protocol import (
    VERSION,
    Configure,
    Create,
    Finished,
    Game,
    Hello,
    Participant,
    Reply,
    Seat,
    State,
    Welcome,
)
from game.net.room import Room
from game.net.saved_room import FIRST_MEMBER
from game.players.lineup import check_known
from game.players.roster import difficulties
from game.records import text
from game.sitting.sitting import Ended, Event, Moved, TakenBack
from game.storage.friends import Friends, Hosted
from game.storage.games import SavedGame
from game.storage.profile import Profile
from game.system.plain import plain

LONGEST_LABEL = 40
LONGEST_WAIT = 24 * 3600  # seconds


class JoinedRoom:
    def __init__(self, profile: Profile, link: str | None) -> None:
        """Without a link it hosts, which may raise OSError."""
        self._profile = profile
        self._link = link
        friends = profile.store.get(Friends)
        self.name = friends.names[0]
        self.id = ""
        self.you = FIRST_MEMBER
        self.hosting = None if link else Hosting(profile.store.folder / "hosted", friends.hosted, self._keep_games_of)
        if self.hosting and friends.hosted and not self.hosting.reopens:
            profile.store.notices.insert(0, "The old room had expired, so this is a new one with a new link.")
        self.state: State | None = None
        self.match: Match | None = None
        self.trouble: Trouble | None = None
        self._pending_config: Configure | None = None
        address, room = socket_and_room(self.hosting.own_page if self.hosting else link or "")
        greeting: Create | Hello = Hello(VERSION, room, friends.secrets.get(link or ""))
        if self.hosting:
            rules = profile.choices.rules
            if left_open := self.hosting.reopens:
                greeting = Hello(VERSION, left_open.room, left_open.secret)
            else:
                greeting = Create(VERSION, self.name, mode_of(rules).name)
            self._pending_config = Configure(rules, friends.house)
        self._client = Client(address, greeting)
        self.send = self._client.send

    @property
    def link(self) -> str:
        return f"{self.hosting.page}#{self.id}" if self.hosting else self._link or ""

    def try_another_address(self) -> None:
        """Moves a hosted room to this computer's next address, or raises OSError."""
        assert self.hosting
        self.hosting.try_another_address()
        with self._profile.store.editing(Friends) as friends:
            friends.hosted = friends.hosted and replace(friends.hosted, address=self.hosting.address)

    @property
    def is_host(self) -> bool:
        return self.state is not None and self.state.host == self.you

    @property
    def seat(self) -> int | None:
        seats = self.state.seats if self.state else []
        return next((seat for seat, shown in enumerate(seats) if shown.member == self.you), None)

    def poll(self) -> list[Reply | Trouble | Event]:
        """Returns what has arrived, after taking it in. A state is followed by the events that led to it."""
        arrived: list[Reply | Trouble | Event] = []
        for message in self._client.poll():
            before = self.match
            try:
                self._apply(message)
            except (ValueError, LookupError, OverflowError):
                self.trouble = Trouble("That server sent a game that breaks the rules.", is_final=True)
                return [*arrived, self.trouble]
            arrived.append(message)
            if isinstance(message, State) and message.game and before and self.match:
                arrived += _events(before, self.match, message.game)
        return arrived

    def close(self) -> None:
        self._client.close()
        if self.hosting:
            self.hosting.stop()

    def _apply(self, message: Reply | Trouble) -> None:
        if isinstance(message, Trouble):
            self.trouble = message
            if self.hosting and (closed := self.hosting.take_closed_room()):
                with self._profile.store.editing(Friends) as friends:
                    friends.hosted = None
                    self._keep_games_of(closed)
        elif isinstance(message, Welcome):
            self.id = message.room
            self.you = message.you
            if message.notice:
                self._profile.store.notices.append(plain(message.notice))
            with self._profile.store.editing(Friends) as friends:
                if self.hosting:
                    friends.hosted = Hosted(self.hosting.port, message.room, message.secret, self.hosting.address)
                else:
                    friends.note_seat(self._link or "", message.secret)
            for game in message.finished:
                self._save_to_library(game)
        elif isinstance(message, State):
            self.match = _match_in(message)
            self.state = message
            self.trouble = None
            if self._pending_config and not message.game:
                self.send(self._pending_config)
            self._pending_config = None
            if message.game and message.game.finished and self.you in message.game.finished.members:
                self._save_to_library(message.game.finished)

    def _keep_games_of(self, room: Room) -> None:
        """Saves the games of a room that this window hosted, and that has ended."""
        for game in room.saved.finished:
            if self.you in game.members:
                self._save_to_library(game)
        if room.sitting and room.sitting.match.moves and not room.sitting.match.is_over:
            # A crash may bring the room back, so the game's name must follow from the room alone.
            played = datetime.fromtimestamp(room.saved.touched, timezone.utc).isoformat(timespec="seconds")
            self._save_to_library(replace(room.as_finished(room.sitting.match), id=room.saved.id, played=played))
            self._profile.store.notices.append("The room's unfinished game is kept under Games.")

    def _save_to_library(self, finished: Finished) -> None:
        """A game is saved only once, however often the server sends it."""
        match = text.read(finished.record).match
        players = list(match.players)
        for seat, (player, member) in enumerate(zip(players, finished.members, strict=True)):
            if not player.is_computer:
                players[seat] = replace(player, kind=HUMAN if member == self.you else STRANGER)
        match.players = tuple(players)
        match.rotation = finished.rotation
        game = SavedGame.of(match, THINKING.seconds, Series.around(match))
        game.played = finished.played
        digest = hashlib.sha256(ascii(finished.id).encode()).hexdigest()[:12]
        name = f"{game.when.astimezone(timezone.utc):%Y%m%d-%H%M%S}-{digest}.json"
        with self._profile.store.together():  # another window may sit in the same room
            if not self._profile.library.past_game(name):
                self._profile.library.shelve(name, game)


def _events(before: Match, after: Match, game: Game) -> list[Event]:
    """Several moves may come at once, after a lost connection. Only the last one is animated."""
    if len(after.moves) <= len(before.moves):
        return [] if after.position == before.position else [TakenBack()]
    threats = tuple((row, col) for row, col in game.threats)
    moved = Moved(Moment(after.moves[-1], game.kind, threats, tactic=game.tactic), points=0)
    return [moved, Ended()] if after.is_over else [moved]


def _match_in(state: State) -> Match:
    """Raises ValueError unless the state is one that the rules allow."""
    game = state.game
    if len(state.seats) != state.rules.players:
        raise ValueError("the seats do not fit the game")
    if not all(0 <= wait.seconds_left <= LONGEST_WAIT for wait in state.waits):
        raise ValueError("a wait is out of range")
    shown = game.players if game and game.players else state.seats
    match = Match(state.rules, [_player(one) for one in shown])
    match.rotation = -state.seats[0].place % state.rules.players
    if game:
        _check_remarks(state, game)
        for row, col, _seat in game.moves:
            match.play((row, col))
        if game.turn is None and not match.is_over:
            match.finish_early()
    return match


def _player(shown: Participant | Seat) -> Player:
    if shown.computer not in (None, *difficulties()):
        raise ValueError("no such computer")
    player = Player(plain(shown.name[:LONGEST_LABEL]), shown.computer or HUMAN, face=shown.face)
    check_known(player)
    return player


def _check_remarks(state: State, game: Game) -> None:
    checks = (
        all(on_board(state.rules, (row, col)) for row, col in game.threats + game.story_cells),
        game.kind in ("", *KINDS),
        game.tactic in ("", *TACTICS),
        len(game.stories) in (0, state.rules.players + 1),
        0 <= (game.seconds_left or 0) <= state.house.turn_seconds,
    )
    if not all(checks):
        raise ValueError("the game does not fit its rules")
