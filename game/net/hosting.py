"""A server for one room, in a thread of the window."""

import asyncio
import os
import socket
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.net.limits import USUAL_PORT, Limits
from game.net.links import own_addresses, page_at
from game.net.listening import listen, run_server
from game.net.room import Room
from game.net.server import Server
from game.storage.friends import Hosted
from game.system.disk import PRIVATE_FOLDER

LISTEN_VARIABLE = "TIC_TAC_TRIO_LISTEN"  # the one address to offer and listen on
THIS_COMPUTER = "127.0.0.1"
STOPPING_SECONDS = 3


class Hosting:
    def __init__(self, folder: Path, hosted: Hosted | None, keep: Callable[[Room], None]) -> None:
        """Listens from now on, or raises OSError. `hosted` is the room that was left open, if one was.

        `keep` is given each room that cannot be reopened, before its file goes.
        """
        only = os.environ.get(LISTEN_VARIABLE)
        self.addresses = [only] if only else own_addresses()
        self._own = only or THIS_COMPUTER
        self.address = hosted.address if hosted and hosted.address in self.addresses else self.addresses[0]
        with ExitStack() as held:
            try:
                folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)  # the lock would make it open to all
                held.enter_context(FileLock(folder / "lock", timeout=0, thread_local=False))
            except Timeout:
                raise OSError("another window is hosting already") from None
            except OSError:
                pass  # the room will say that it cannot be saved
            try:
                listener = self._listen(hosted.port if hosted else USUAL_PORT)
            except OSError:
                listener = self._listen(0)
            server = self._server = Server(folder, Limits(rooms=1, connections=100, host_seconds=None))
            for name, live in list(server.rooms.items()):
                if live.has_expired or not hosted or name != hosted.room:  # then nobody holds its host's secret
                    keep(live.room)
                    server.rooms.pop(name).journal.remove()
            self._held = held.pop_all()
        self.port: int = listener.getsockname()[1]
        self.reopens = hosted if hosted and hosted.room in server.rooms else None
        self.own_page = page_at(self._own, self.port)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=run_server, args=(self._serve(server, listener),), daemon=True)
        self._thread.start()

    def _listen(self, port: int) -> socket.socket:
        """Listens for this computer and at the invitation's address, and nowhere else. Returns the first socket."""
        with ExitStack() as held:
            own = held.enter_context(listen(self._own, port))
            self._invited = None if self.address == self._own else listen(self.address, own.getsockname()[1])
            held.pop_all()
        return own

    @property
    def page(self) -> str:
        """The address of the page that the invitation names."""
        return page_at(self.address, self.port)

    def try_another_address(self) -> None:
        """Raises OSError, and changes nothing, if it cannot listen there. Guests who have arrived stay connected."""
        address = self.addresses[(self.addresses.index(self.address) + 1) % len(self.addresses)]
        self._invited = listen(address, self.port)
        self.address = address

    async def _serve(self, server: Server, listener: socket.socket) -> None:
        invited, listening = None, None
        async with server.running(listener):
            while not self._stopping.is_set():
                if self._invited and self._invited is not invited:
                    if listening:
                        listening.server.close()  # Its connections stay open.
                    invited = self._invited
                    listening = await server.listen_on(invited)
                await asyncio.sleep(0.02)

    def take_closed_room(self) -> Room | None:
        """Returns the room, only once, after it has been closed or has expired."""
        live = self._server.latest
        if live is None or not live.is_closed:
            return None
        self._server.latest = None
        return live.room

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(STOPPING_SECONDS)
        with suppress(OSError):
            self._held.close()
