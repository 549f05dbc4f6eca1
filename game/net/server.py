"""Serves the page and the rooms on one port."""

import asyncio
import os
import secrets
import socket
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from ipaddress import ip_address
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from game.core.modes import MODES
from game.core.series import FRIENDS_HOUSE_RULES, HouseRules
from game.net.journal import PATTERN, last_line
from game.net.limits import MESSAGE_BYTES, Limits
from game.net.links import qr_code
from game.net.live_room import LiveRoom, has_expired
from game.net.peer import Peer
from game.net.protocol import (
    QUIET,
    VERSION,
    Command,
    Create,
    Hello,
    Join,
    Notice,
    Refused,
    Welcome,
    encode,
    read_request,
)
from game.net.room import HOST, SECRET_BYTES, Member, SavedRoom, name_of
from game.net.site import HEADERS, site
from game.players.roster import difficulties
from game.players.worker import Thinker
from game.storage.store import Store
from game.system.disk import clear_temporary_files

TICK_SECONDS = 0.04
PING_SECONDS = 10  # and as long again for the answer, after which a member is away
MOST_THINKERS = 4
LONGEST_HOST = 260


def listen(address: str, port: int) -> socket.socket:
    family = socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0][0]
    listener = socket.create_server((address, port), family=family, backlog=1024)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a second message waits 40 ms for the first
    return listener


class Server:
    def __init__(
        self,
        folder: Path,
        limits: Limits,
        public_url: str = "",
        names: tuple[str, ...] = (),
        log: Callable[[str], None] = lambda _line: None,
    ) -> None:
        """`names` are what this computer may be called, besides its numbers, "localhost" and `public_url`."""
        self._folder, self._limits, self._public_url, self._log = folder, limits, public_url, log
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own}.local", urlsplit(public_url).hostname, *names} - {None}
        self._files = site(creates_rooms=limits.rooms > 1)
        self._thinkers = [Thinker() for _ in range(min(MOST_THINKERS, os.cpu_count() or 1))]  # each starts when needed
        self._numbers = count(1)
        self._connections = 0
        self.rooms: dict[str, LiveRoom] = {}
        clear_temporary_files(folder)
        store = Store(folder)
        for path in sorted(folder.glob(PATTERN)):
            saved = store.load(path, SavedRoom, last_line)
            if saved and has_expired(saved, limits, is_empty=True):
                with suppress(OSError):
                    path.unlink()
            elif saved and saved.id == path.stem:
                self._open(saved)
        self.notices = store.notices

    @asynccontextmanager
    async def running(self, listener: socket.socket) -> AsyncIterator[None]:
        ticking = asyncio.create_task(self._tick())
        try:
            async with serve(
                self._attend,
                sock=listener,
                backlog=1024,
                process_request=self._answer_request,
                max_size=MESSAGE_BYTES,
                compression=None,
                server_header=None,
                logger=QUIET,
                open_timeout=self._limits.hello_seconds,
                ping_interval=PING_SECONDS,
                ping_timeout=PING_SECONDS,
                close_timeout=1,
            ):
                yield
        finally:
            ticking.cancel()
            for thinker in self._thinkers:
                thinker.close()
            for live in list(self.rooms.values()):
                await live.settled()

    def _open(self, saved: SavedRoom) -> LiveRoom:
        number = next(self._numbers)  # for the log, since the id is the key to the room
        thinker = self._thinkers[number % len(self._thinkers)]
        self.rooms[saved.id] = LiveRoom(
            saved, self._folder, thinker, self._limits, lambda line: self._log(f"room {number}: {line}")
        )
        return self.rooms[saved.id]

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            for thinker in self._thinkers:
                thinker.poll()
            now = time.monotonic()
            for name, live in list(self.rooms.items()):
                if live.is_closed:
                    await live.settled()
                    del self.rooms[name]
                else:
                    live.poll(now)

    def _answer_request(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a socket through."""
        path, (host, *others) = request.path.partition("?")[0], request.headers.get_all("Host") or [""]
        if others or not self._is_called(host):
            return connection.respond(HTTPStatus.FORBIDDEN, "This server does not go by that name. See --public-url.\n")
        if path in self._files:
            kind, body = self._files[path]
            headers = Headers({"Content-Type": kind, "Content-Length": str(len(body)), "Connection": "close"} | HEADERS)
            return Response(HTTPStatus.OK, "OK", headers, body)
        if path != "/ws":
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        public = urlsplit(self._public_url)
        ours = {f"http://{host}", f"https://{host}", f"{public.scheme}://{public.netloc}"} - {"://"}
        if not ours.issuperset(request.headers.get_all("Origin")):
            return connection.respond(HTTPStatus.FORBIDDEN, "Only this server's own page may connect.\n")
        return None

    def _is_called(self, host: str) -> bool:
        """Another site's name that has been pointed at this computer would otherwise pass for our own origin."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return len(host) < LONGEST_HOST and (name in self._names or bool(ip_address(name)))
        return False

    async def _attend(self, connection: ServerConnection) -> None:
        if self._connections >= self._limits.connections:
            return await connection.close(CloseCode.TRY_AGAIN_LATER, "This server is full. Trying again...")
        self._connections += 1
        peer, live = Peer(connection, self._limits), None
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
                live.part(peer)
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
        member, secret = live.admit(peer, request.secret if isinstance(request, Hello) else None)
        if isinstance(request, Create):
            live.handle(member, Join(request.name, 0))
            if request.against:
                live.handle(member, Command("start"))
        assert connection.request
        saved = live.room.saved
        link = f"{self._public_url or 'http://' + connection.request.headers['Host'] + '/'}#{saved.id}"
        own = [game for game in saved.finished if member.id in game.members]
        peer.welcome = encode(
            Welcome(VERSION, saved.id, secret, member.id, link, qr_code(link) if member.id == HOST else [], own)
        )
        return live, member

    def _create(self, request: Create) -> LiveRoom:
        if request.mode not in MODES or request.against not in (None, *difficulties()):
            raise Refused("There is no such mode or level.")
        name_of(request.name)
        self._make_room()
        rules, house = MODES[request.mode].rules, HouseRules() if request.against else FRIENDS_HOUSE_RULES
        computers = [None, *[request.against] * (rules.players - 1)]
        return self._open(SavedRoom(secrets.token_urlsafe(SECRET_BYTES), rules, house, computers, touched=time.time()))

    def _make_room(self) -> None:
        """A class leaves many games behind. At the limit, the one that was left longest ago makes way."""
        rooms = [live for live in self.rooms.values() if not live.is_closed]
        if len(rooms) < self._limits.rooms:
            return
        oldest = min((live for live in rooms if not live.peers), key=lambda live: live.room.saved.touched, default=None)
        if oldest is None or time.time() - oldest.room.saved.touched < self._limits.unused_seconds:
            raise Refused("This server has as many rooms as it allows. Try again later.")
        oldest.close("")

    async def _listen_to(self, connection: ServerConnection, peer: Peer, live: LiveRoom, member: Member) -> None:
        async for text in connection:
            if peer.is_too_fast():
                raise Refused("Too many messages came too quickly. Reload to go on.")
            try:
                if not peer.is_dismissed:
                    live.handle(member, read_request(text))
            except Refused as refusal:
                peer.send(encode(Notice(str(refusal))))
