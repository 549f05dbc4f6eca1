"""Serves the page and the rooms on one port."""

import asyncio
import secrets
import socket
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path

from websockets.asyncio.server import Server as Listening
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from game.core.modes import MODES
from game.core.series import FRIENDS_HOUSE_RULES, HouseRules
from game.net.journal import PATTERN, last_line
from game.net.limits import MESSAGE_BYTES, Limits
from game.net.links import qr_code
from game.net.listening import tracked_connection_class
from game.net.live_room import LiveRoom
from game.net.members import name_or_refusal
from game.net.peer import Peer
from game.net.protocol import (
    SILENT_LOGGER,
    VERSION,
    Command,
    Computer,
    Create,
    Hello,
    Join,
    Notice,
    Ping,
    Pong,
    Refused,
    Welcome,
    encode,
    read_request,
)
from game.net.room import KeepPriority
from game.net.saved_room import SECRET_BYTES, Member, SavedRoom
from game.net.web_requests import WebRequests
from game.players.roster import difficulties
from game.players.shared_thinkers import SharedThinkers
from game.storage.store import Store
from game.system.cores import usable_cores
from game.system.disk import clear_temporary_files

TICK_SECONDS = 0.04
THINKING_TICK_SECONDS = 0.005  # a worker is idle until its answer has been collected
PING_SECONDS = 6  # between pings. A member who does not answer within as long again is away.
CLOSING_SECONDS = 0.1  # for the closing handshakes, before the connections are cut
MOST_THINKERS = 4
NO_SEAT_ANY_MORE = "This device has no seat here any more. To play, ask for one under your old name."


def _seat_the_maker(live: LiveRoom, maker: Member, request: Create) -> None:
    live.handle(maker, Join(request.name, 0))
    if request.against:
        for place in live.room.seating.places[1:]:
            live.handle(maker, Computer(place, request.against))
        live.handle(maker, Command("start"))


class Server:
    def __init__(
        self,
        folder: Path,
        limits: Limits,
        public_url: str = "",
        names: tuple[str, ...] = (),
        log: Callable[[str], None] = lambda _line: None,
    ) -> None:
        self._folder = folder
        self._limits = limits
        self._public_url = public_url
        self._log = log
        self._web = WebRequests(limits.rooms > 1, public_url, names)
        self._thinkers = SharedThinkers(min(MOST_THINKERS, usable_cores()))
        self._numbers = count(1)
        self._connections = 0
        self._listening: list[Listening] = []
        self._transports: set[asyncio.Transport] = set()
        self.rooms: dict[str, LiveRoom] = {}
        self.latest: LiveRoom | None = None  # the room that was entered last
        clear_temporary_files(folder)
        store = Store(folder)
        for path in sorted(folder.glob(PATTERN)):
            saved = store.load(path, SavedRoom, last_line)
            if saved and saved.id == path.stem:
                self._open(saved)
        self.notices = store.notices

    async def listen_on(self, listener: socket.socket) -> Listening:
        """Until `running` ends, or until what this returns is closed."""
        server = await serve(
            self._serve_connection,
            sock=listener,
            backlog=1024,
            create_connection=tracked_connection_class(self._transports),
            process_request=self._web.answer,
            max_size=MESSAGE_BYTES,
            compression=None,
            server_header=None,
            logger=SILENT_LOGGER,
            open_timeout=self._limits.hello_seconds,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=1,
        )
        self._listening.append(server)
        return server

    @asynccontextmanager
    async def running(self, listener: socket.socket) -> AsyncIterator[None]:
        loops = [asyncio.create_task(loop) for loop in (self._poll_rooms(), self._poll_thinkers())]
        await self.listen_on(listener)
        try:
            yield
        finally:
            for server in self._listening:
                server.close()
            await asyncio.sleep(CLOSING_SECONDS)
            for transport in list(self._transports):  # a browser's spare connection, or a phone that has gone silent
                transport.abort()
            for server in self._listening:
                await server.wait_closed()
            for loop in loops:
                loop.cancel()
            await asyncio.wait(loops)
            self._thinkers.close()
            for live in list(self.rooms.values()):
                await live.wait_until_published()

    def _open(self, saved: SavedRoom) -> LiveRoom:
        number = next(self._numbers)  # for the log, since the id is the key to the room
        self.rooms[saved.id] = LiveRoom(
            saved, self._folder, self._thinkers, self._limits, lambda line: self._log(f"room {number}: {line}")
        )
        return self.rooms[saved.id]

    async def _poll_rooms(self) -> None:
        while True:
            now = time.monotonic()
            for name, live in list(self.rooms.items()):
                if not live.is_closed:
                    live.poll(now)
                elif live.is_published:
                    del self.rooms[name]
            await asyncio.sleep(TICK_SECONDS)

    async def _poll_thinkers(self) -> None:
        while True:
            await asyncio.sleep(THINKING_TICK_SECONDS if self._thinkers.is_busy else TICK_SECONDS)
            try:
                self._thinkers.poll()
            except Exception as error:  # or no computer would ever move again
                self._log(f"thinking failed: {error!r}")

    async def _serve_connection(self, connection: ServerConnection) -> None:
        if self._connections >= self._limits.connections:
            return await connection.close(CloseCode.TRY_AGAIN_LATER, "This server is full. Trying again...")
        self._connections += 1
        peer = Peer(connection, self._limits)
        live = None
        writing = asyncio.create_task(peer.write())
        try:
            with suppress(ConnectionClosed):
                try:
                    live, member = await self._greet(connection, peer)
                    await self._listen_to(connection, peer, live, member)
                except Refused as refusal:
                    peer.dismiss(str(refusal))
                    await asyncio.wait([writing], timeout=PING_SECONDS)
        finally:
            self._connections -= 1
            writing.cancel()
            if live:
                live.disconnect(peer)
        return None

    async def _greet(self, connection: ServerConnection, peer: Peer) -> tuple[LiveRoom, Member]:
        try:
            request = read_request(await asyncio.wait_for(connection.recv(), self._limits.hello_seconds))
        except asyncio.TimeoutError:
            raise Refused("No hello came in time.") from None
        if isinstance(request, Create):
            live = self._create(request)
        elif not isinstance(request, Hello):
            raise Refused("The first message must be hello or create.")
        elif request.room not in self.rooms or self.rooms[request.room].is_closed:
            raise Refused("There is no such room. It may have closed: ask for a new link.")
        else:
            live = self.rooms[request.room]
        given = request.secret if isinstance(request, Hello) else None
        member, secret = live.admit(peer, given)
        self.latest = live
        if isinstance(request, Create):
            _seat_the_maker(live, member, request)
        assert connection.request
        saved = live.room.saved
        link = f"{self._public_url or 'http://' + connection.request.headers['Host'] + '/'}#{saved.id}"
        own = [game for game in saved.finished if member.id in game.members]
        notice = NO_SEAT_ANY_MORE if given and given != secret else ""
        peer.welcome = encode(Welcome(VERSION, saved.id, secret, member.id, link, qr_code(link), own, notice))
        return live, member

    def _create(self, request: Create) -> LiveRoom:
        if request.mode not in MODES or request.against not in (None, *difficulties()):
            raise Refused("There is no such mode or level.")
        name_or_refusal(request.name)
        self._close_a_room_if_full()
        house = HouseRules() if request.against else FRIENDS_HOUSE_RULES
        room_id = secrets.token_urlsafe(SECRET_BYTES)
        return self._open(SavedRoom.empty(room_id, MODES[request.mode].rules, house, time.time()))

    def _close_a_room_if_full(self) -> None:
        """A class leaves many games behind. At the limit, the empty room with the lowest priority is closed."""
        rooms = [live for live in self.rooms.values() if not live.is_closed]
        if len(rooms) < self._limits.rooms:
            return
        spare = [
            live
            for live in rooms
            if not live.peers
            and (live.room.keep_priority < KeepPriority.HIGH or live.idle_seconds >= self._limits.unused_seconds)
        ]
        if not spare:
            raise Refused("This server has as many rooms as it allows. Try again later.")
        min(spare, key=lambda live: (live.room.keep_priority, -live.idle_seconds)).close("")

    async def _listen_to(self, connection: ServerConnection, peer: Peer, live: LiveRoom, member: Member) -> None:
        async for text in connection:
            if peer.is_too_fast():
                raise Refused("Too many messages came too quickly. Reload to go on.")
            try:
                if isinstance(request := read_request(text), Ping):
                    peer.send(encode(Pong()))
                elif not peer.is_dismissed:
                    live.handle(member, request)
            except Refused as refusal:
                peer.send(encode(Notice(str(refusal))))
